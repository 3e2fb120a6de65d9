//! One node as a Player sees it.

use gua_protocol::scrubbing::REDACTED;
use gua_protocol::{Action, AgentPolicy, Bounds, NodeState, Role};

use super::node::{Node, Withheld};
use crate::actions::name_of;
use crate::policy::{FieldKind, Policy, Rule};

/// Why a frame would be refused for a node with this policy, worded to follow the node's name.
pub fn check_node_policy(policy: &AgentPolicy) -> Result<(), &'static str> {
    Policy::for_node(policy).map(drop)
}

impl Policy {
    pub fn for_node(source: &AgentPolicy) -> Result<Self, &'static str> {
        Self::new(source, |path| {
            Some(match path {
                "label" | "text" | "value" => FieldKind::Text,
                "state.focused" | "state.hovered" | "state.pressed" | "state.checked"
                | "state.selected" => FieldKind::Flag,
                "bounds.x" | "bounds.y" | "state.scrollX" | "state.scrollY"
                | "state.rangeValue" | "state.rangeMin" | "state.rangeMax" => FieldKind::ANY_NUMBER,
                "bounds.w" | "bounds.h" | "state.scrollMaxX" | "state.scrollMaxY" => {
                    FieldKind::Number { min: 0.0 }
                }
                "state.caretPosition" | "state.selectionStart" | "state.selectionEnd" => {
                    FieldKind::Integer { min: 0 }
                }
                "state.selectedIndex" => FieldKind::Integer { min: -1 },
                _ => return None,
            })
        })
    }

    /// What is left out is also blanked, so that nothing downstream can react to it.
    pub fn redact(&self, node: &Node) -> Node {
        let label = self.rule("label").text(Some(&node.label), REDACTED);
        let Bounds { x, y, w, h } = node.bounds;
        let bounds = [("bounds.x", x), ("bounds.y", y), ("bounds.w", w), ("bounds.h", h)]
            .map(|(path, pixels)| self.rule(path).number(Some(pixels)));
        let [x, y, w, h] = bounds.map(Option::unwrap_or_default);
        let allowed = self.source.allowed_actions.as_ref();
        Node {
            withheld: Withheld {
                label: label.is_none(),
                bounds: bounds.map(|pixels| pixels.is_none()),
                actions: Action::ALL.map(|action| {
                    node.supports(action)
                        && allowed.is_some_and(|it| !it.actions.contains(&name_of(action)))
                }),
            },
            label: label.unwrap_or_default(),
            text: self.rule("text").text(node.text.as_ref(), REDACTED),
            value: self.rule("value").text(node.value.as_ref(), ""),
            bounds: Bounds { x, y, w, h },
            state: self.redact_state(&node.state),
            ..node.clone()
        }
    }

    /// The rule for the field that an action writes, which its value must not give away.
    pub fn rule_for(&self, action: Action, role: Role) -> &Rule {
        match action {
            Action::SetChecked => self.rule("state.checked"),
            Action::SetValue if role == Role::Slider => self.rule("state.rangeValue"),
            Action::SetValue | Action::Select => self.rule("value"),
            // An adapter may report any field as the value of the other actions.
            _ if self.source.field_rules.is_empty() => &Rule::Keep,
            _ => &Rule::Omit,
        }
    }

    fn redact_state(&self, state: &NodeState) -> NodeState {
        let flag = |path, flag| self.rule(path).flag(flag);
        let number = |path, number| self.rule(path).number(number);
        let position =
            |path, it: Option<u64>| number(path, it.map(|it| it as f64)).map(|it| it as u64);
        let index = number("state.selectedIndex", state.selected_index.map(|it| it as f64));
        NodeState {
            focused: flag("state.focused", state.focused),
            hovered: flag("state.hovered", state.hovered),
            pressed: flag("state.pressed", state.pressed),
            checked: flag("state.checked", state.checked),
            selected: flag("state.selected", state.selected),
            caret_position: position("state.caretPosition", state.caret_position),
            selection_start: position("state.selectionStart", state.selection_start),
            selection_end: position("state.selectionEnd", state.selection_end),
            scroll_x: number("state.scrollX", state.scroll_x),
            scroll_y: number("state.scrollY", state.scroll_y),
            scroll_max_x: number("state.scrollMaxX", state.scroll_max_x),
            scroll_max_y: number("state.scrollMaxY", state.scroll_max_y),
            range_value: number("state.rangeValue", state.range_value),
            range_min: number("state.rangeMin", state.range_min),
            range_max: number("state.rangeMax", state.range_max),
            selected_index: index.map(|it| (it.floor() as i64).max(-1)),
        }
    }
}
