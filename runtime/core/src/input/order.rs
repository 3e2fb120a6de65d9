//! What a request means, if it means anything: the checks of the rule `input.check-order`.

use gua_protocol::{
    CoordinateSpace, GamepadAxis, GamepadButton, InputChange, InputError, InputKind,
    InputOperation, InputValueType, Key, PointerButton, PointerMode, WheelUnit, limits,
};
use serde_json::Value;

use super::action::is_identifier;
use super::control::{Control, Grants, Selection};
use super::map::MapView;
use super::request::{InputRequest, gamepad};
use crate::wire::to_json;

pub(super) enum Order {
    /// Hold the control at the value. A key's value is null.
    Hold(Control, Value),
    /// Hold it only until the game has seen it.
    Pulse(Control, Value),
    Release(Selection),
    /// Something that leaves nothing to undo.
    Event(InputChange),
}

impl InputRequest {
    /// The checks that need neither the grants nor the map.
    pub(crate) fn check_form(&self) -> Result<(), InputError> {
        self.check_arguments()?;
        match self.kind {
            InputKind::Semantic if is_identifier(&self.target) => Ok(()),
            _ => self.raw_order().map(drop).ok_or(InputError::InvalidValue),
        }
    }

    pub(super) fn order(&self, grants: Grants, map: MapView) -> Result<Order, InputError> {
        if !self.is_release() && !grants.allows(self.kind) {
            return Err(InputError::Unsupported);
        }
        self.check_arguments()?;
        match (self.kind, self.operation) {
            (InputKind::Semantic, InputOperation::Press | InputOperation::Set) => {
                self.semantic_order(map)
            }
            _ => self.raw_order().ok_or(InputError::InvalidValue),
        }
    }

    pub(super) fn lease(&self) -> f64 {
        self.lease_ms.map_or(limits::DEFAULT_LEASE_MS as f64, |lease| lease as f64)
    }

    /// Letting go is always allowed.
    pub(crate) fn is_release(&self) -> bool {
        use InputOperation::{Release, ReleaseAll, Reset, Up};
        matches!(self.operation, Release | Up | Reset | ReleaseAll)
    }

    fn check_arguments(&self) -> Result<(), InputError> {
        if !(1.0..=limits::MAX_LEASE_MS as f64).contains(&self.lease())
            || (self.kind != InputKind::Gamepad && self.device_index != 0)
            || ![self.x, self.y].iter().all(|&it| (it as f32).is_finite())
        {
            Err(InputError::InvalidArgument)
        } else if to_json(&self.value).len() > limits::MAX_INPUT_VALUE_BYTES {
            Err(InputError::InvalidValue)
        } else {
            Ok(())
        }
    }

    fn semantic_order(&self, map: MapView) -> Result<Order, InputError> {
        let action = map.action(&self.target).ok_or(InputError::ActionNotFound)?;
        let published = &action.published;
        if !published.active {
            return Err(InputError::Inactive);
        }
        if published.requires_confirmation && !self.confirmed {
            return Err(InputError::ConfirmationRequired);
        }
        let control = Control::Action(published.id.as_str().into(), published.value_type);
        match (self.operation == InputOperation::Press, published.value_type) {
            (true, InputValueType::Button) => Ok(Order::Pulse(control, true.into())),
            (true, _) => Err(InputError::Unsupported),
            (false, InputValueType::Button) if !published.holdable => Err(InputError::Unsupported),
            _ if !action.accepts(&self.value) => Err(InputError::InvalidValue),
            (false, InputValueType::Text) => Ok(Order::Pulse(control, self.value.clone())),
            (false, _) => Ok(Order::Hold(control, self.value.clone())),
        }
    }

    fn raw_order(&self) -> Option<Order> {
        use {InputKind as Kind, InputOperation as Op};
        let (target, x, y) = (self.target.as_str(), self.x, self.y);
        Some(match (self.kind, self.operation) {
            (Kind::Cleanup, Op::ReleaseAll) => Order::Release(Selection::All),
            (Kind::Semantic, Op::Release) if is_identifier(target) => {
                Order::Release(Selection::Action(target.into()))
            }
            (Kind::Gamepad, Op::Reset) => {
                Order::Release(Selection::Gamepad(gamepad(self.device_index)?))
            }
            (_, Op::Up | Op::Release) => {
                Order::Release(Selection::Control(self.button().or_else(|| self.axis())?))
            }
            (_, Op::Down) => Order::Hold(self.button()?, Value::Null),
            (Kind::Keyboard, Op::Press) => Order::Pulse(self.button()?, Value::Null),
            (Kind::Gamepad, Op::Set) if self.value.as_f64()?.abs() <= 1.0 => {
                Order::Hold(self.axis()?, self.value.clone())
            }
            (Kind::Pointer, Op::Wheel) => Order::Event(InputChange::Wheel {
                delta_x: x,
                delta_y: y,
                unit: WheelUnit::from_name(target)?,
            }),
            (Kind::Pointer, Op::MoveDelta | Op::MoveAbsolute) => Order::Event(self.pointer_move()?),
            (Kind::TextInput, Op::Set) => {
                let text = self
                    .value
                    .as_str()
                    .filter(|it| it.chars().count() <= limits::MAX_INPUT_TEXT_CHARS)?;
                Order::Event(InputChange::Text { text: text.to_owned() })
            }
            _ => return None,
        })
    }

    fn button(&self) -> Option<Control> {
        match self.kind {
            InputKind::Keyboard => Key::from_name(&self.target).map(Control::Key),
            InputKind::Pointer => {
                PointerButton::from_name(&self.target).map(Control::PointerButton)
            }
            InputKind::Gamepad => Some(Control::GamepadButton(
                gamepad(self.device_index)?,
                GamepadButton::from_name(&self.target)?,
            )),
            _ => None,
        }
    }

    fn axis(&self) -> Option<Control> {
        let axis =
            GamepadAxis::from_name(&self.target).filter(|_| self.kind == InputKind::Gamepad)?;
        Some(Control::GamepadAxis(gamepad(self.device_index)?, axis))
    }

    fn pointer_move(&self) -> Option<InputChange> {
        let (x, y, (mode, space)) = (self.x, self.y, self.target.split_once(':')?);
        match (PointerMode::from_name(mode)?, self.operation) {
            (PointerMode::Delta, InputOperation::MoveDelta) if space.is_empty() => {
                Some(InputChange::PointerBy { x, y })
            }
            (PointerMode::Absolute, InputOperation::MoveAbsolute) => {
                let space = CoordinateSpace::from_name(space)?;
                let is_inside = [x, y].iter().all(|it| (0.0..=1.0).contains(it));
                (space == CoordinateSpace::ViewportPixels || is_inside)
                    .then_some(InputChange::PointerTo { space, x, y })
            }
            _ => None,
        }
    }
}
