//! A request as a client sent it, and the checks that it must pass against the tree.

use gua_protocol::{Action, ActionError, ActionFields, Operation, Role, ScrollUnit};

use crate::tree::{Content, Node};

/// An action and its arguments. Each action uses its own and ignores the rest.
#[derive(Clone, Debug, PartialEq)]
pub struct ActionRequest {
    /// What to do.
    pub action: Action,
    /// The target; empty for a key that goes to the focused control.
    pub node_id: String,
    /// For `set_value` and `select`.
    pub value: String,
    /// For `set_checked`.
    pub checked: bool,
    /// For `scroll`.
    pub delta_x: f64,
    /// For `scroll`.
    pub delta_y: f64,
    /// For `scroll`.
    pub scroll_unit: ScrollUnit,
    /// For `press_key`: the name as it was sent.
    pub key: String,
    /// For `press_key`.
    pub modifiers: u32,
    /// Only the game may see `value`, `key` and `checked`.
    pub sensitive: bool,
    /// Set only by `act`. Gua's replies have no word for a gesture, so `action` is then a click.
    pub gesture: Option<Operation>,
}

impl ActionRequest {
    /// A request with no arguments.
    pub fn new(action: Action, node_id: impl Into<String>) -> Self {
        Self { node_id: node_id.into(), ..Self::from_fields(action, ActionFields::default()) }
    }

    pub(crate) fn from_fields(action: Action, fields: ActionFields) -> Self {
        Self {
            action,
            node_id: fields.node_id.unwrap_or_default(),
            value: fields.value.unwrap_or_default(),
            checked: fields.checked.unwrap_or_default(),
            delta_x: fields.delta_x.unwrap_or_default(),
            delta_y: fields.delta_y.unwrap_or_default(),
            scroll_unit: fields.scroll_unit.unwrap_or(ScrollUnit::Pixels),
            key: fields.key.unwrap_or_default(),
            modifiers: fields.modifiers.unwrap_or_default(),
            sensitive: fields.sensitive.unwrap_or_default(),
            gesture: None,
        }
    }

    pub(crate) fn bytes(&self) -> usize {
        self.node_id.len() + self.value.len() + self.key.len()
    }

    /// The checks of the rule `actions.check-order`. Returns the target, if the request names one.
    pub(crate) fn check<'a>(&self, tree: &'a Content) -> Result<Option<&'a Node>, ActionError> {
        let is_key = self.action == Action::PressKey;
        let fits = |delta: f64| (delta as f32).is_finite();
        let is_incomplete = if is_key { self.key.is_empty() } else { self.node_id.is_empty() };
        if is_incomplete || !fits(self.delta_x) || !fits(self.delta_y) {
            return Err(ActionError::InvalidValue);
        }
        if self.node_id.is_empty() {
            return Ok(None);
        }

        let node = &tree.entry(&self.node_id).ok_or(ActionError::NodeNotFound)?.node;
        if self.action == Action::Select && self.value.is_empty() && !is_an_option(node.role) {
            Err(ActionError::InvalidValue)
        } else if !node.visible {
            Err(ActionError::Hidden)
        } else if self.gesture.is_some() {
            Ok(Some(node))
        } else if !node.enabled {
            Err(ActionError::Disabled)
        } else if !node.supports(self.action) {
            Err(ActionError::Unsupported)
        } else {
            Ok(Some(node))
        }
    }
}

/// Whether `select` chooses the node itself, rather than one of its options.
pub(super) fn is_an_option(role: Role) -> bool {
    matches!(role, Role::Listitem | Role::Tab)
}
