//! Godot's codes for the protocol's buttons and axes, and the way back.

use godot::classes::{
    InputEvent, InputEventJoypadButton, InputEventJoypadMotion, InputEventKey,
    InputEventMouseButton,
};
use godot::global::{JoyAxis, JoyButton, MouseButton};
use godot::prelude::*;
use gua_host::protocol::{GamepadAxis, GamepadButton, Key, PointerButton};

use crate::actions::engine_key;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum PadControl {
    Button(JoyButton),
    Axis(JoyAxis),
}

/// What raw input calls the control of an `InputMap` event, or else what Godot does.
pub fn name_of(event: &Gd<InputEvent>) -> String {
    let on_pad = |control| GamepadButton::ALL.into_iter().find(|&it| pad_button(it) == control);
    let name = match_class! { event.clone(),
        key @ InputEventKey => {
            let codes = [key.get_physical_keycode_with_modifiers(), key.get_keycode_with_modifiers()];
            Key::ALL.into_iter().find(|&it| codes.contains(&engine_key(it).0)).map(|it| it.to_string())
        },
        click @ InputEventMouseButton => {
            let mut buttons = PointerButton::ALL.into_iter();
            buttons.find(|&it| mouse_button(it) == click.get_button_index()).map(|it| it.to_string())
        },
        button @ InputEventJoypadButton => {
            on_pad(PadControl::Button(button.get_button_index())).map(|it| it.to_string())
        },
        motion @ InputEventJoypadMotion => {
            let control = PadControl::Axis(motion.get_axis());
            let side = if motion.get_axis_value() < 0.0 { '-' } else { '+' };
            let stick = GamepadAxis::ALL.into_iter().find(|&it| pad_axis(it) == control);
            stick.map(|it| format!("{it}{side}")).or(on_pad(control).map(|it| it.to_string()))
        },
        _ => None,
    };
    name.unwrap_or_else(|| event.as_text().to_string())
}

pub fn mouse_button(button: PointerButton) -> MouseButton {
    match button {
        PointerButton::Primary => MouseButton::LEFT,
        PointerButton::Secondary => MouseButton::RIGHT,
        PointerButton::Auxiliary => MouseButton::MIDDLE,
        PointerButton::Back => MouseButton::XBUTTON1,
        PointerButton::Forward => MouseButton::XBUTTON2,
    }
}

pub fn pad_button(button: GamepadButton) -> PadControl {
    PadControl::Button(match button {
        GamepadButton::LeftTrigger => return PadControl::Axis(JoyAxis::TRIGGER_LEFT),
        GamepadButton::RightTrigger => return PadControl::Axis(JoyAxis::TRIGGER_RIGHT),
        GamepadButton::South => JoyButton::A,
        GamepadButton::East => JoyButton::B,
        GamepadButton::West => JoyButton::X,
        GamepadButton::North => JoyButton::Y,
        GamepadButton::LeftShoulder => JoyButton::LEFT_SHOULDER,
        GamepadButton::RightShoulder => JoyButton::RIGHT_SHOULDER,
        GamepadButton::Back => JoyButton::BACK,
        GamepadButton::Start => JoyButton::START,
        GamepadButton::LeftStick => JoyButton::LEFT_STICK,
        GamepadButton::RightStick => JoyButton::RIGHT_STICK,
        GamepadButton::DpadUp => JoyButton::DPAD_UP,
        GamepadButton::DpadDown => JoyButton::DPAD_DOWN,
        GamepadButton::DpadLeft => JoyButton::DPAD_LEFT,
        GamepadButton::DpadRight => JoyButton::DPAD_RIGHT,
    })
}

pub fn pad_axis(axis: GamepadAxis) -> PadControl {
    PadControl::Axis(match axis {
        GamepadAxis::LeftStickX => JoyAxis::LEFT_X,
        GamepadAxis::LeftStickY => JoyAxis::LEFT_Y,
        GamepadAxis::RightStickX => JoyAxis::RIGHT_X,
        GamepadAxis::RightStickY => JoyAxis::RIGHT_Y,
    })
}
