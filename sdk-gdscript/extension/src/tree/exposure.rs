//! Which agent policy holds for each entry and part.
//!
//! `private` holds for all that is below a node. The rest of a control's policy holds for it, its
//! parts and the nodes that the engine has built into it. On any other node it holds for all below.

use std::rc::Rc;

use godot::prelude::*;
use gua_host::protocol::{AgentPolicy, FieldRule};

use super::ancestry;
use super::entry::{Body, Entry};
use crate::policy::{self, MEMBERS, PRIVATE};
use crate::widgets::{Part, PartKind, Widget};

type Shared = Option<Rc<AgentPolicy>>;

/// Reads the metadata `gua_agent_…`.
pub struct PolicyReader {
    keys: [StringName; 3],
    /// The runtime has the Player profile, so no client sees the ids of private nodes.
    pub is_player: bool,
}

#[derive(Default)]
pub struct Exposure {
    own: Shared,
    /// A copy of the metadata that gave `own`, if it was accepted.
    told: Option<VarArray>,
    /// Why it was last refused, so that the log says it once.
    complaint: Option<String>,
    /// What holds for all its children.
    handed_down: Shared,
    combined: Shared,
    /// It or an ancestor is private.
    pub is_private: bool,
    /// It is in a Player's tree, or would be if it were a control.
    pub is_seen: bool,
}

impl PolicyReader {
    pub fn new(is_player: bool) -> Self {
        Self { keys: MEMBERS.map(|member| StringName::from(&format!("gua_{member}"))), is_player }
    }

    /// The value of each member, or nil. None if the node has none of them.
    fn told(&self, node: &Gd<Node>) -> Option<VarArray> {
        let present = self.keys.each_ref().map(|key| node.has_meta(key));
        let value = |(key, present)| if present { node.get_meta(key) } else { Variant::nil() };
        present.contains(&true).then(|| self.keys.iter().zip(present).map(value).collect())
    }

    /// The policy of a node that may have no entry, or one that is yet to be refreshed.
    fn of(&self, node: &Gd<Node>) -> Option<AgentPolicy> {
        Some(read(&self.told(node)?).unwrap_or_else(|_| PRIVATE.clone()))
    }
}

/// Refuses whatever would make the runtime refuse the whole frame.
fn read(told: &VarArray) -> Result<AgentPolicy, String> {
    let mut policy = AgentPolicy::default();
    for (member, value) in MEMBERS.iter().zip(told.iter_shared()).filter(|it| !it.1.is_nil()) {
        policy::read_member(&mut policy, member, &value)
            .map_err(|error| format!("has a wrong gua_{member}: {error}"))?;
    }
    gua_host::check_node_policy(&policy)?;
    match policy::rule(&policy, "state.focused").and_then(|rule| rule.replacement.as_ref()) {
        Some(focused) if focused == true => Err("has a field rule that claims the focus".into()),
        _ => Ok(policy),
    }
}

fn combine(outer: &Shared, inner: &Shared) -> Shared {
    match (outer, inner) {
        (Some(outer), Some(inner)) => Some(policy::narrowed(outer, inner).into()),
        _ => outer.as_ref().or(inner.as_ref()).cloned(),
    }
}

impl Exposure {
    pub fn policy(&self) -> Option<&AgentPolicy> {
        if self.is_private { Some(&PRIVATE) } else { self.combined.as_deref() }
    }

    pub fn shows_words(&self) -> bool {
        self.is_seen && self.policy().is_none_or(policy::leaves_words)
    }

    /// A new value under an old key is not announced, nor is a change within an array.
    fn reread(&mut self, node: &Gd<Node>, reader: &PolicyReader) {
        let Some(told) = reader.told(node) else {
            (self.own, self.told, self.complaint) = (None, None, None);
            return;
        };
        if self.told.as_ref() == Some(&told) {
            return;
        }
        let policy = read(&told);
        self.told = policy.is_ok().then(|| told.duplicate_deep());
        let complaint = policy.as_ref().err().cloned();
        if let Some(fault) = complaint.as_ref().filter(|_| complaint != self.complaint) {
            godot_warn!("Gua hides {} from Players, as it {fault}", node.get_path());
        }
        self.complaint = complaint;
        self.own = Some(policy.unwrap_or_else(|_| PRIVATE.clone()).into());
    }
}

impl Entry {
    /// Call it once its place is known. `may_be_marked` is whether it may have gained metadata.
    pub(super) fn refresh_exposure(
        &mut self,
        parent: Option<&Entry>,
        reader: &PolicyReader,
        may_be_marked: bool,
    ) {
        if may_be_marked || self.exposure.own.is_some() {
            self.exposure.reread(&self.node, reader);
        }
        let above = parent.map(|parent| &parent.exposure);
        let inherited = match parent {
            Some(parent) if parent.exposure.combined.is_none() => &None,
            Some(parent) if self.is_built_into(&parent.node) => &parent.exposure.combined,
            Some(parent) => &parent.exposure.handed_down,
            None => &None,
        };
        let is_private = above.is_some_and(|above| above.is_private)
            || self.exposure.own.as_deref().is_some_and(policy::is_private)
            || self.is_on_a_private_display(reader);
        let is_hidden = self.is_published() && !self.shown;
        let exposure = &mut self.exposure;
        exposure.is_private = is_private;
        exposure.is_seen = !is_private && !is_hidden && above.is_none_or(|above| above.is_seen);
        exposure.combined = combine(inherited, &exposure.own);
        exposure.handed_down = match self.body {
            Body::Control(_) | Body::Window(_) => inherited.clone(),
            _ => exposure.combined.clone(),
        };
    }

    /// Whether it is an internal child, such as a drop-down's menu or a dialog's buttons.
    fn is_built_into(&self, parent: &Gd<Node>) -> bool {
        let count = if parent.is_instance_valid() { parent.get_child_count() } else { 0 };
        let first = (count > 0).then(|| parent.get_child(0)).flatten();
        let first = first.map_or(0, |first| super::structure::sibling_index(&first));
        !(first..first + count).contains(&self.sibling_index)
    }

    fn is_on_a_private_display(&self, reader: &PolicyReader) -> bool {
        let layers = self.surface.iter().filter(|it| it.forwarded).flat_map(|it| &it.layers);
        let mut holders = layers.filter_map(|layer| layer.host.clone()).flat_map(ancestry);
        holders.any(|node| reader.of(&node).as_ref().is_some_and(policy::is_private))
    }

    /// Gives each part its policy. Call it once the content is read.
    pub(super) fn expose_parts(&mut self, reader: &PolicyReader) {
        let mut private = 0;
        for part in &mut self.content.parts {
            let titled = self.widget.as_ref().and_then(|widget| titled_by(widget, part));
            let own = titled.and_then(|node| reader.of(&node)).map(|it| for_title(&it).into());
            part.policy = combine(&self.exposure.combined, &own);
            // A gap in the numbers would tell of a private tab.
            if let (true, &PartKind::Item(index)) = (reader.is_player, &part.kind) {
                if own.as_deref().is_some_and(policy::is_private) {
                    part.suffix = format!("$private:{index}");
                    private += 1;
                } else if let Some((kind, _)) = part.suffix.split_once(':').filter(|_| private > 0)
                {
                    part.suffix = format!("{kind}:{}", index - private);
                }
            }
        }
    }
}

/// The page or menu whose title a part is.
fn titled_by(widget: &Widget, part: &Part) -> Option<Gd<Node>> {
    let PartKind::Item(index) = part.kind else { return None };
    match widget {
        Widget::Tabs(tabs) if tabs.is_instance_valid() => {
            tabs.get_tab_control(index).map(Gd::upcast)
        }
        Widget::MenuBar(bar) if bar.is_instance_valid() => {
            bar.get_menu_popup(index).map(Gd::upcast)
        }
        _ => None,
    }
}

/// A title repeats the label of what it opens.
fn for_title(opened: &AgentPolicy) -> AgentPolicy {
    let copies = |rule: &FieldRule| {
        ["label", "text"].map(|path| FieldRule { path: path.into(), ..rule.clone() })
    };
    AgentPolicy {
        exposure: opened.exposure,
        allowed_actions: None,
        field_rules: policy::rule(opened, "label").into_iter().flat_map(copies).collect(),
    }
}
