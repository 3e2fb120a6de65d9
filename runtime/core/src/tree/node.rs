//! One published node, shared by every frame in which it did not change.

use std::sync::{Arc, OnceLock};

use gua_protocol::{Action, ActionName, Bounds, NodeState, Role, UiNode};

use crate::actions::name_of;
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
}

impl Node {
    /// What text criteria compare with: the text, or else the label.
    pub fn shown_text(&self) -> &str {
        self.text.as_ref().unwrap_or(&self.label)
    }

    pub(crate) fn supports(&self, action: Action) -> bool {
        self.role.actions().contains(&action)
    }

    /// The node in its wire form.
    pub fn to_wire(&self) -> UiNode {
        let actions: Vec<ActionName> = if self.enabled {
            self.role.actions().iter().copied().map(name_of).collect()
        } else {
            Vec::new()
        };
        UiNode {
            id: self.id.to_string(),
            parent_id: self.parent_id.as_deref().map(str::to_owned),
            role: self.role,
            label: Some(self.label.to_string()),
            text: self.text.as_deref().map(str::to_owned),
            value: self.value.as_deref().map(str::to_owned),
            visible: self.visible,
            enabled: self.enabled,
            bounds: self.bounds.into(),
            state: (self.state != NodeState::default()).then_some(self.state),
            actions,
        }
    }
}

/// A node in a snapshot, with what the runtime keeps beside it.
#[derive(Debug)]
pub(crate) struct Entry {
    pub node: Node,
    /// The engine marks the control as secret, so every request for it is sensitive.
    pub is_secret: bool,
    json: OnceLock<Box<str>>,
}

impl Entry {
    pub fn new(node: Node, is_secret: bool) -> Self {
        Self { node, is_secret, json: OnceLock::new() }
    }

    /// Written by the first reader that needs it, and never again.
    pub fn json(&self) -> &str {
        self.json.get_or_init(|| to_json(&self.node.to_wire()).into_boxed_str())
    }

    pub fn looks_like(self: &Arc<Self>, other: &Arc<Self>) -> bool {
        Arc::ptr_eq(self, other) || self.node == other.node
    }
}
