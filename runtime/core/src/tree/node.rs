//! One published node, shared by every frame in which it did not change.

use std::sync::{Arc, OnceLock};

use gua_protocol::{Action, Bounds, NodeBounds, NodeState, Role, UiNode};

use super::entries::Key;
use crate::actions::name_of;
use crate::policy::Policy;
use crate::prefetch::{LOOKAHEAD, prefetch, prefetch_count};
use crate::secrets::{Before, Censor};
use crate::wire::to_json;

/// A control as clients see it: valid, and with its secrets removed.
#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    /// Unique in its tree.
    pub id: Arc<str>,
    /// None on a root.
    pub parent_id: Option<Arc<str>>,
    /// What kind of control it is.
    pub role: Role,
    /// What a person would call it.
    pub label: Arc<str>,
    /// The text that it displays.
    pub text: Option<Arc<str>>,
    /// Its value.
    pub value: Option<Arc<str>>,
    /// Whether a player could see it.
    pub visible: bool,
    /// Whether it takes input.
    pub enabled: bool,
    /// Where it is, in physical pixels.
    pub bounds: Bounds,
    /// What else the adapter observes.
    pub state: NodeState,
    /// Nothing, except in a Player's tree.
    pub withheld: Withheld,
}

/// What an agent policy has left out of a node.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Withheld {
    pub(super) label: bool,
    /// `x`, `y`, `w` and `h`.
    pub(super) bounds: [bool; 4],
    /// In the order of `Action::ALL`.
    pub(super) actions: [bool; Action::ALL.len()],
}

impl Node {
    /// What text criteria compare with: the text, or else the label.
    pub fn shown_text(&self) -> &str {
        self.text.as_ref().unwrap_or(&self.label)
    }

    pub(crate) fn supports(&self, action: Action) -> bool {
        let mut withheld = Action::ALL.into_iter().zip(self.withheld.actions);
        self.role.actions().contains(&action) && !withheld.any(|it| it == (action, true))
    }

    /// What it takes while it is enabled.
    pub(crate) fn actions(&self) -> impl Iterator<Item = Action> {
        self.role.actions().iter().copied().filter(|&action| self.supports(action))
    }

    /// The fields that could repeat a secret.
    #[inline]
    pub(crate) fn texts(&self) -> impl Iterator<Item = &Arc<str>> {
        std::iter::once(&self.label).chain(&self.text).chain(&self.value)
    }

    fn prefetch_texts(&self) {
        self.texts()
            .chain([&self.id])
            .chain(&self.parent_id)
            .for_each(|text| prefetch::<str>(text));
    }

    /// False if [`Node::scrubbed`] is sure to change nothing. It allocates nothing.
    #[inline]
    pub(crate) fn needs_scrubbing(&self, before: Before<Self>, secrets: &impl Censor) -> bool {
        before.is_some_and(|(described, published)| !std::ptr::eq(described, published))
            || self.texts().any(|text| secrets.is_in(text))
    }

    pub(crate) fn scrubbed(&self, before: Before<Self>, secrets: &impl Censor) -> Self {
        let scrubbed = |field: fn(&Self) -> Option<&str>| {
            secrets.scrub_field(self, before, field).map(Arc::from)
        };
        Self {
            label: scrubbed(|it| Some(&it.label)).unwrap_or_default(),
            text: scrubbed(|it| it.text.as_deref()),
            value: scrubbed(|it| it.value.as_deref()),
            ..self.clone()
        }
    }

    pub(crate) fn wire_label(&self) -> Option<String> {
        (!self.withheld.label).then(|| self.label.to_string())
    }

    /// The node in its wire form.
    pub fn to_wire(&self) -> UiNode {
        let member = |index: usize, pixels| (!self.withheld.bounds[index]).then_some(pixels);
        let Bounds { x, y, w, h } = self.bounds;
        UiNode {
            id: self.id.to_string(),
            parent_id: self.parent_id.as_deref().map(str::to_owned),
            role: self.role,
            label: self.wire_label(),
            text: self.text.as_deref().map(str::to_owned),
            value: self.value.as_deref().map(str::to_owned),
            visible: self.visible,
            enabled: self.enabled,
            bounds: NodeBounds {
                x: member(0, x),
                y: member(1, y),
                w: member(2, w),
                h: member(3, h),
            },
            state: (self.state != NodeState::default()).then_some(self.state),
            actions: self.actions().filter(|_| self.enabled).map(name_of).collect(),
        }
    }
}

/// A node in a snapshot, with what the runtime keeps beside it.
#[derive(Debug)]
pub(crate) struct Entry {
    pub node: Node,
    /// The engine marks the control as secret, so every request for it is sensitive.
    pub is_secret: bool,
    pub policy: Option<Arc<Policy>>,
    /// What the policy makes of the node, if that is something else.
    redacted: Option<Arc<Entry>>,
    pub(super) key: Key,
    /// All of its JSON, or the part that `around_bounds` lacks.
    json: OnceLock<Box<str>>,
    /// For a node that has moved, shared with the entries of its other places.
    around_bounds: Option<Arc<OnceLock<Surroundings>>>,
}

/// A node's JSON before and after its bounds.
type Surroundings = (Box<str>, Box<str>);

impl Entry {
    pub fn new(node: Node, is_secret: bool, policy: Option<Arc<Policy>>) -> Self {
        let key = Key::of(&node);
        Self::with_key(node, key, is_secret, policy)
    }

    fn with_key(node: Node, key: Key, is_secret: bool, policy: Option<Arc<Policy>>) -> Self {
        let entry = |key, node, redacted| Self {
            key,
            node,
            is_secret,
            policy: policy.clone(),
            redacted,
            json: OnceLock::new(),
            around_bounds: None,
        };
        let redacted = policy.as_ref().map(|policy| policy.redact(&node)).filter(|it| *it != node);
        entry(key, node, redacted.map(|it| Arc::new(entry(Key::of(&it), it, None))))
    }

    /// The same node somewhere else, as every node of a scrolling view is in each frame.
    pub fn moved(&self, bounds: Bounds) -> Self {
        let node = Node { bounds, ..self.node.clone() };
        let mut moved = Self::with_key(node, self.key, self.is_secret, self.policy.clone());
        moved.around_bounds = Some(self.around_bounds.clone().unwrap_or_default());
        moved
    }

    /// Only moves share `around_bounds`, so that proves the rest equal. A policy, though, could
    /// make more of the bounds.
    #[inline]
    pub(super) fn differs_only_in_bounds_from(&self, other: &Self) -> bool {
        let both = self.around_bounds.as_ref().zip(other.around_bounds.as_ref());
        self.policy.is_none() && both.is_some_and(|(ours, theirs)| Arc::ptr_eq(ours, theirs))
    }

    #[inline]
    pub(super) fn move_to(&mut self, bounds: Bounds) {
        self.node.bounds = bounds;
        self.json.take();
    }

    /// None if a Player sees neither this node nor its descendants.
    #[inline]
    pub fn for_players(self: &Arc<Self>) -> Option<&Arc<Self>> {
        let is_shown = self.node.visible && !self.policy.as_ref().is_some_and(|it| it.is_private());
        is_shown.then(|| self.redacted.as_ref().unwrap_or(self))
    }

    /// Each piece is made by the first reader that needs it, and never again.
    #[inline]
    pub fn write_json(&self, mut write: impl FnMut(&str)) {
        let whole = || to_json(&self.node.to_wire());
        let Some(around_bounds) = &self.around_bounds else {
            return write(self.json.get_or_init(|| whole().into()));
        };
        let bounds = || to_json(&NodeBounds::from(self.node.bounds));
        // A copy is quicker than shrinking the string in place.
        let bounds = self.json.get_or_init(|| bounds().as_str().into());
        let (before, after) = around_bounds.get_or_init(|| {
            // No text can hold the same characters, since its quotes are escaped.
            let whole = whole();
            let (before, after) = whole.split_once(&**bounds).expect("a node has its bounds");
            (before.into(), after.into())
        });
        [before, bounds, after].into_iter().for_each(|piece| write(piece));
    }

    pub fn looks_like(self: &Arc<Self>, other: &Arc<Self>) -> bool {
        Arc::ptr_eq(self, other) || self.node == other.node
    }
}

/// For loops over entries.
impl Entry {
    /// `later` gives the entry that comes so many turns after the present one.
    #[inline]
    pub fn prepare_to_write<'a>(later: impl Fn(usize) -> Option<&'a Arc<Self>>) {
        if let Some(entry) = later(3 * LOOKAHEAD) {
            prefetch(&entry.json);
            prefetch(&entry.around_bounds);
        }
        if let Some(entry) = later(2 * LOOKAHEAD) {
            match entry.json.get() {
                Some(json) => prefetch::<str>(json),
                None => prefetch(&entry.node),
            }
            entry.around_bounds.as_deref().inspect(|&pieces| prefetch(pieces));
        }
        if let Some(entry) = later(LOOKAHEAD) {
            match entry.around_bounds.as_ref().and_then(|it| it.get()) {
                Some((before, after)) => {
                    [before, after].into_iter().for_each(|it| prefetch::<str>(it))
                }
                None if entry.json.get().is_none() => entry.node.prefetch_texts(),
                None => {}
            }
        }
    }

    #[inline]
    pub fn prepare_to_move(self: &Arc<Self>) {
        prefetch_count(self);
        prefetch(&self.node.bounds);
        prefetch(&self.around_bounds);
        prefetch(&self.json);
    }

    #[inline]
    pub fn prepare_to_replace(self: &Arc<Self>) {
        prefetch_count(self);
        prefetch::<Self>(self);
    }
}
