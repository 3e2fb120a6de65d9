//! Input in Gua's flat form, to which every way of asking for it is reduced.

use gua_protocol::{
    CommandKind, GameInput, InputChange, InputFields, InputKind, InputOperation, PointerMode,
    Refusal, WheelUnit, limits,
};
use serde_json::Value;

/// An input request as Gua's C ABI states it. Nothing in it has been checked.
#[derive(Clone, Debug, PartialEq)]
pub struct InputRequest {
    /// The device.
    pub kind: InputKind,
    /// What to do with it.
    pub operation: InputOperation,
    /// The action, key, button or axis; `absolute:SPACE` or `delta:` for a move; the wheel's unit.
    pub target: String,
    /// For an action, an axis or text.
    pub value: Value,
    /// For a move or the wheel.
    pub x: f64,
    /// For a move or the wheel.
    pub y: f64,
    /// None is the default lease.
    pub lease_ms: Option<i64>,
    /// The gamepad, else 0.
    pub device_index: i64,
    /// Only the game may see the value.
    pub sensitive: bool,
    /// For an action that requires it.
    pub confirmed: bool,
}

impl InputRequest {
    /// A request with no value.
    pub fn new(kind: InputKind, operation: InputOperation, target: impl Into<String>) -> Self {
        Self {
            kind,
            operation,
            target: target.into(),
            value: Value::Null,
            x: 0.0,
            y: 0.0,
            lease_ms: None,
            device_index: 0,
            sensitive: false,
            confirmed: false,
        }
    }

    /// The request for a typed command.
    pub fn of(input: &GameInput) -> Self {
        let fields = serde_json::to_value(input).and_then(serde_json::from_value);
        let command = CommandKind::from_name(input.name()).zip(fields.ok());
        let request = command.and_then(|(kind, fields)| Self::from_wire(kind, fields).ok());
        // The types do not hold a gamepad's index to its range.
        request.unwrap_or_else(|| Self { device_index: -1, ..Self::release_all() })
    }

    /// A change in the form in which Gua's adapters take it.
    pub fn of_change(change: InputChange) -> Self {
        use {InputKind as Kind, InputOperation as Op};
        let button = |kind, name, down| Self::new(kind, if down { Op::Down } else { Op::Up }, name);
        let set = |kind, name, value, held| Self {
            value,
            ..Self::new(kind, if held { Op::Set } else { Op::Release }, name)
        };
        let pointer = |operation, target: String, x, y| Self {
            x,
            y,
            ..Self::new(Kind::Pointer, operation, target)
        };
        let on_gamepad = |index: u32, request| Self { device_index: index.into(), ..request };
        match change {
            InputChange::Action { action_id, value, held } => {
                set(Kind::Semantic, action_id, value, held)
            }
            InputChange::Key { code, down } => button(Kind::Keyboard, code.name(), down),
            InputChange::PointerButton { button: it, down } => {
                button(Kind::Pointer, it.name(), down)
            }
            InputChange::GamepadButton { gamepad_index, button: it, down } => {
                on_gamepad(gamepad_index, button(Kind::Gamepad, it.name(), down))
            }
            InputChange::GamepadAxis { gamepad_index, axis, value } => on_gamepad(
                gamepad_index,
                set(Kind::Gamepad, axis.to_string(), value.into(), value != 0.0),
            ),
            InputChange::PointerTo { space, x, y } => {
                pointer(Op::MoveAbsolute, format!("{}:{space}", PointerMode::Absolute), x, y)
            }
            InputChange::PointerBy { x, y } => {
                pointer(Op::MoveDelta, format!("{}:", PointerMode::Delta), x, y)
            }
            InputChange::Wheel { delta_x, delta_y, unit } => {
                pointer(Op::Wheel, unit.to_string(), delta_x, delta_y)
            }
            InputChange::Text { text } => {
                set(Kind::TextInput, "text".to_owned(), text.into(), true)
            }
        }
    }

    pub(crate) fn release_all() -> Self {
        Self::new(InputKind::Cleanup, InputOperation::ReleaseAll, "")
    }

    /// The request that ends the hold which this one makes, if it makes one.
    pub(crate) fn undone(&self) -> Option<Self> {
        let holds = matches!(self.operation, InputOperation::Set | InputOperation::Down);
        (holds && self.kind != InputKind::TextInput)
            .then(|| Self { operation: InputOperation::Release, ..self.clone() })
    }

    pub(crate) fn from_wire(command: CommandKind, fields: InputFields) -> Result<Self, Refusal> {
        use {CommandKind as Command, InputKind as Kind, InputOperation as Op};
        let (kind, operation, target) = match command {
            Command::PressGameInputAction => (Kind::Semantic, Op::Press, fields.action_id),
            Command::SetGameInputAction => (Kind::Semantic, Op::Set, fields.action_id),
            Command::ReleaseGameInputAction => (Kind::Semantic, Op::Release, fields.action_id),
            Command::KeyDown => (Kind::Keyboard, Op::Down, fields.code),
            Command::KeyUp => (Kind::Keyboard, Op::Up, fields.code),
            Command::PressPhysicalKey => (Kind::Keyboard, Op::Press, fields.code),
            Command::PointerMove => {
                let (mode, space) = (fields.mode.unwrap_or_default(), fields.coordinate_space);
                let operation = if mode == PointerMode::Delta.name() {
                    Op::MoveDelta
                } else {
                    Op::MoveAbsolute
                };
                (Kind::Pointer, operation, Some(format!("{mode}:{}", space.unwrap_or_default())))
            }
            Command::PointerButtonDown => (Kind::Pointer, Op::Down, fields.button),
            Command::PointerButtonUp => (Kind::Pointer, Op::Up, fields.button),
            Command::PointerWheel => (
                Kind::Pointer,
                Op::Wheel,
                fields.wheel_unit.or(Some(WheelUnit::Pixels.to_string())),
            ),
            Command::GamepadButtonDown => (Kind::Gamepad, Op::Down, fields.button),
            Command::GamepadButtonUp => (Kind::Gamepad, Op::Up, fields.button),
            Command::SetGamepadAxis => (Kind::Gamepad, Op::Set, fields.axis),
            Command::ResetGamepad => (Kind::Gamepad, Op::Reset, None),
            Command::TextInput => (Kind::TextInput, Op::Set, None),
            Command::ReleaseAllGameInputs => (Kind::Cleanup, Op::ReleaseAll, None),
            _ => return Err(Refusal::Unsupported),
        };
        let device_index = match fields.gamepad_index.map(|index| index.as_i64()) {
            None => 0,
            Some(Some(index)) if kind != Kind::Gamepad || gamepad(index).is_some() => index,
            Some(_) if kind == Kind::Gamepad => return Err(Refusal::BadGamepadIndex),
            Some(_) => -1,
        };
        Ok(Self {
            value: match kind {
                Kind::TextInput => fields.text.unwrap_or_default().into(),
                _ => fields.value.unwrap_or_default(),
            },
            x: fields.x.or(fields.delta_x).unwrap_or(0.0),
            y: fields.y.or(fields.delta_y).unwrap_or(0.0),
            lease_ms: fields.lease_ms,
            device_index,
            sensitive: fields.sensitive == Some(true),
            confirmed: fields.confirmed == Some(true),
            ..Self::new(kind, operation, target.unwrap_or_default())
        })
    }
}

pub(super) fn gamepad(index: i64) -> Option<u32> {
    u32::try_from(index).ok().filter(|&index| (index as usize) < limits::MAX_GAMEPADS)
}
