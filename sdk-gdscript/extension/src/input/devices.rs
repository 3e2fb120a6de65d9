//! The events that a keyboard, a mouse and four gamepads would send.

use std::collections::{HashMap, HashSet};

use godot::classes::input::MouseMode;
use godot::classes::{
    Input, InputEvent, InputEventJoypadButton, InputEventJoypadMotion, InputEventKey,
    InputEventWithModifiers,
};
use godot::global::MouseButton;
use godot::prelude::*;
use gua_host::protocol::{CoordinateSpace, InputChange, Key, WheelUnit};

use super::Events;
use super::codes::{PadControl, mouse_button, pad_axis, pad_button};
use crate::actions::{Spot, Stage, engine_key, key_event, keyboard_window};

/// What browsers scroll for one notch of a wheel.
const PIXELS_PER_NOTCH: f64 = 100.0;

#[derive(Default)]
pub struct Devices {
    keys: HashSet<Key>,
    /// The buttons and axes that are away from neutral, by gamepad.
    pads: HashMap<(u32, PadControl), f32>,
}

impl Devices {
    pub fn apply(&mut self, change: &InputChange, stage: &Stage) -> Events {
        let (here, point) = (stage.pointer.position(), |x, y| Vector2::new(x as f32, y as f32));
        match *change {
            InputChange::Key { code, down } => {
                _ = if down { self.keys.insert(code) } else { self.keys.remove(&code) };
                vec![self.key(code, down, stage)]
            }
            InputChange::Text { ref text } => {
                let window_id = keyboard_window(stage);
                let strokes = text.chars().flat_map(|it| [(it, true), (it, false)]);
                strokes.map(|(character, down)| stroke(character, down, window_id)).collect()
            }
            InputChange::PointerTo { space: CoordinateSpace::ViewportPixels, x, y } => {
                self.move_to(point(x, y), stage)
            }
            InputChange::PointerTo { space: CoordinateSpace::ViewportNormalized, x, y } => {
                self.move_to(point(x, y) * stage.root.get_size().to_vector2(), stage)
            }
            InputChange::PointerBy { x, y } => self.move_to(here + point(x, y), stage),
            InputChange::PointerButton { button, down } => {
                vec![self.button(mouse_button(button), down, 1.0, stage)]
            }
            InputChange::Wheel { delta_x, delta_y, unit } => {
                let notch = if unit == WheelUnit::Pixels { PIXELS_PER_NOTCH } else { 1.0 };
                let across = [MouseButton::WHEEL_LEFT, MouseButton::WHEEL_RIGHT];
                let along = [MouseButton::WHEEL_UP, MouseButton::WHEEL_DOWN];
                let turns = [(delta_x, across), (delta_y, along)].into_iter();
                let turns = turns.filter(|(delta, _)| *delta != 0.0).flat_map(|(delta, sides)| {
                    let (side, factor) = (sides[usize::from(delta > 0.0)], delta.abs() / notch);
                    [true, false].map(|down| self.button(side, down, factor as f32, stage))
                });
                turns.collect()
            }
            InputChange::GamepadButton { gamepad_index, button, down } => {
                self.set_pad((gamepad_index, pad_button(button)), down.into())
            }
            InputChange::GamepadAxis { gamepad_index, axis, value } => {
                self.set_pad((gamepad_index, pad_axis(axis)), value as f32)
            }
            InputChange::Action { .. } => Vec::new(),
        }
    }

    /// The holds that the engine has forgotten. It never forgets a mouse button.
    pub fn lost(&self, stage: &Stage) -> Events {
        let input = Input::singleton();
        let keys = self.keys.iter().filter(|&&it| !input.is_physical_key_pressed(engine_key(it).0));
        let pads = self.pads.iter().filter(|&(&(pad, control), _)| match control {
            PadControl::Button(button) => !input.is_joy_button_pressed(pad.cast_signed(), button),
            PadControl::Axis(axis) => input.get_joy_axis(pad.cast_signed(), axis) == 0.0,
        });
        let keys = keys.map(|&key| self.key(key, true, stage));
        keys.chain(pads.map(|(&control, &value)| pad_event(control, value))).collect()
    }

    /// A key types what a US layout has on it, unless it is part of a shortcut.
    fn key(&self, key: Key, down: bool, stage: &Stage) -> Gd<InputEvent> {
        let mut event = key_event(key, down, 0, "", keyboard_window(stage));
        self.modify(event.upcast_mut());
        let is_shortcut =
            event.is_ctrl_pressed() || event.is_alt_pressed() || event.is_meta_pressed();
        if let Some((plain, shifted)) = key.characters().filter(|_| down && !is_shortcut) {
            let character = if event.is_shift_pressed() { shifted } else { plain };
            event.set_unicode(character.into());
        }
        event.upcast()
    }

    fn move_to(&self, point: Vector2, stage: &Stage) -> Events {
        let from = stage.pointer.position();
        let mut event = if Input::singleton().get_mouse_mode() == MouseMode::CAPTURED {
            stage.pointer.motion(&Spot::under(from, &stage.root), point - from)
        } else {
            let mut spot = Spot::under(point, &stage.root);
            spot.polled = true;
            stage.pointer.moving(&spot)
        };
        self.modify(event.upcast_mut());
        vec![event.upcast()]
    }

    fn button(
        &self,
        button: MouseButton,
        down: bool,
        factor: f32,
        stage: &Stage,
    ) -> Gd<InputEvent> {
        let spot = Spot::under(stage.pointer.position(), &stage.root);
        let mut event = stage.pointer.pressing(&spot, button, down);
        event.set_factor(factor);
        self.modify(event.upcast_mut());
        event.upcast()
    }

    fn set_pad(&mut self, control: (u32, PadControl), value: f32) -> Events {
        _ = if value == 0.0 {
            self.pads.remove(&control)
        } else {
            self.pads.insert(control, value)
        };
        vec![pad_event(control, value)]
    }

    fn modify(&self, event: &mut InputEventWithModifiers) {
        let holds = |left, right| self.keys.contains(&left) || self.keys.contains(&right);
        event.set_shift_pressed(holds(Key::ShiftLeft, Key::ShiftRight));
        event.set_alt_pressed(holds(Key::AltLeft, Key::AltRight));
        event.set_ctrl_pressed(holds(Key::ControlLeft, Key::ControlRight));
        event.set_meta_pressed(holds(Key::MetaLeft, Key::MetaRight));
    }
}

/// A character comes from no key, as an input method's does, so it triggers no action. Text fields
/// take a new line and a tab only from their keys.
fn stroke(character: char, down: bool, window_id: i32) -> Gd<InputEvent> {
    let mut event = match character {
        '\n' => return key_event(Key::Enter, down, 0, "", window_id).upcast(),
        '\t' => return key_event(Key::Tab, down, 0, "", window_id).upcast(),
        _ => InputEventKey::new_gd(),
    };
    event.set_window_id(window_id.into());
    event.set_unicode(character.into());
    event.set_pressed(down);
    event.upcast()
}

fn pad_event((pad, control): (u32, PadControl), value: f32) -> Gd<InputEvent> {
    let mut event: Gd<InputEvent> = match control {
        PadControl::Button(button) => {
            let mut event = InputEventJoypadButton::new_gd();
            event.set_button_index(button);
            event.set_pressed(value != 0.0);
            event.upcast()
        }
        PadControl::Axis(axis) => {
            let mut event = InputEventJoypadMotion::new_gd();
            event.set_axis(axis);
            event.set_axis_value(value);
            event.upcast()
        }
    };
    event.set_device(pad.cast_signed());
    event
}
