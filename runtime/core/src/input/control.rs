//! The things that can be held, and what the adapter is told when one changes.

use std::sync::Arc;

use gua_protocol::{
    GamepadAxis, GamepadButton, InputChange, InputGrant, InputKind, InputValueType, Key,
    PointerButton,
};
use serde_json::{Value, json};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Control {
    /// With its type, so that it can return to neutral after it has left the map.
    Action(Arc<str>, InputValueType),
    Key(Key),
    PointerButton(PointerButton),
    GamepadButton(u32, GamepadButton),
    GamepadAxis(u32, GamepadAxis),
}

impl Control {
    pub fn kind(&self) -> InputKind {
        match self {
            Self::Action(..) => InputKind::Semantic,
            Self::Key(_) => InputKind::Keyboard,
            Self::PointerButton(_) => InputKind::Pointer,
            Self::GamepadButton(..) | Self::GamepadAxis(..) => InputKind::Gamepad,
        }
    }

    pub fn target(&self) -> &str {
        match self {
            Self::Action(id, _) => id,
            Self::Key(key) => key.name(),
            Self::PointerButton(button) => button.name(),
            Self::GamepadButton(_, button) => button.name(),
            Self::GamepadAxis(_, axis) => axis.name(),
        }
    }

    pub fn gamepad(&self) -> Option<u32> {
        match *self {
            Self::GamepadButton(index, _) | Self::GamepadAxis(index, _) => Some(index),
            _ => None,
        }
    }

    /// The change to this value, or with None to neutral.
    pub fn change_to(&self, value: Option<&Value>) -> InputChange {
        let down = value.is_some();
        match *self {
            Self::Action(ref id, value_type) => InputChange::Action {
                action_id: id.to_string(),
                value: value.cloned().unwrap_or_else(|| neutral(value_type)),
                held: down,
            },
            Self::Key(code) => InputChange::Key { code, down },
            Self::PointerButton(button) => InputChange::PointerButton { button, down },
            Self::GamepadButton(gamepad_index, button) => {
                InputChange::GamepadButton { gamepad_index, button, down }
            }
            Self::GamepadAxis(gamepad_index, axis) => {
                let value = value.and_then(Value::as_f64).unwrap_or(0.0);
                InputChange::GamepadAxis { gamepad_index, axis, value }
            }
        }
    }
}

fn neutral(value_type: InputValueType) -> Value {
    match value_type {
        InputValueType::Button => json!(false),
        InputValueType::Axis1d => json!(0),
        InputValueType::Vector2 => json!({ "x": 0, "y": 0 }),
        InputValueType::Text => json!(""),
    }
}

/// Which of an owner's holds a release ends.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Selection {
    Control(Control),
    Action(String),
    Gamepad(u32),
    All,
}

impl Selection {
    /// All that it can include, if that is only a few.
    pub fn named(&self) -> Option<Vec<Control>> {
        match self {
            Self::Control(control) => Some(vec![control.clone()]),
            Self::Action(id) => Some(
                InputValueType::ALL
                    .iter()
                    .map(|&it| Control::Action(id.as_str().into(), it))
                    .collect(),
            ),
            Self::Gamepad(_) | Self::All => None,
        }
    }

    pub fn includes(&self, control: &Control) -> bool {
        match self {
            Self::Control(selected) => selected == control,
            Self::Action(selected) => {
                matches!(control, Control::Action(id, _) if **id == **selected)
            }
            Self::Gamepad(index) => control.gamepad() == Some(*index),
            Self::All => true,
        }
    }
}

/// The kinds of input that a profile may use.
#[derive(Clone, Copy, Default)]
pub(crate) struct Grants(pub u32);

impl Grants {
    pub fn has(self, grant: InputGrant) -> bool {
        self.0 & grant.code().cast_unsigned() != 0
    }

    pub fn allows(self, kind: InputKind) -> bool {
        match kind {
            InputKind::Semantic => self.has(InputGrant::Semantic),
            InputKind::Keyboard => self.has(InputGrant::Keyboard),
            InputKind::Pointer => self.has(InputGrant::Pointer),
            InputKind::Gamepad => self.has(InputGrant::Gamepad),
            InputKind::TextInput => self.has(InputGrant::Text),
            InputKind::Cleanup => true,
        }
    }
}
