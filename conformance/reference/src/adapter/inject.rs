//! Turns a change of game input into what a player's devices would do. The runtime has already
//! merged the owners' holds, so nothing is counted or remembered here.

use std::collections::HashSet;
use std::hash::Hash;

use gua_host::protocol::{CoordinateSpace, InputChange, Key, Modifier, PointerButton};
use kurbo::{Point, Vec2};

use crate::toolkit::{Button, HEIGHT, Input, WIDTH};
use crate::{Bug, Game};

/// Applies a change, and runs the handlers that it sets off.
pub fn inject(game: &mut Game, change: InputChange) -> Result<(), Bug> {
    let devices = &mut game.devices;
    match change {
        InputChange::Action { action_id, value, .. } => {
            devices.actions.insert(action_id, value.clone());
            return game.on_action_changed(&value);
        }
        InputChange::Key { code, down } => return key(game, code, down),
        InputChange::PointerButton { button, down } => return click(game, button, down),
        InputChange::GamepadButton { gamepad_index, button, down } => {
            set(&mut devices.gamepad_buttons, (gamepad_index, button), down);
        }
        InputChange::GamepadAxis { gamepad_index, axis, value } => {
            devices.gamepad_axes.insert((gamepad_index, axis), value);
        }
        InputChange::PointerTo { space: CoordinateSpace::ViewportPixels, x, y } => {
            return game.input(Input::Move(Point::new(x, y)));
        }
        InputChange::PointerTo { space: CoordinateSpace::ViewportNormalized, x, y } => {
            let point = Point::new(x * f64::from(WIDTH), y * f64::from(HEIGHT));
            return game.input(Input::Move(point));
        }
        InputChange::PointerBy { x, y } => {
            let point = devices.pointer + Vec2::new(x, y);
            return game.input(Input::Move(point));
        }
        InputChange::Wheel { delta_x, delta_y, .. } => {
            devices.wheel.push(Vec2::new(delta_x, delta_y));
        }
        InputChange::Text { text } => {
            devices.typed.push(text.clone());
            return game.input(Input::Text(text));
        }
    }
    Ok(())
}

fn key(game: &mut Game, key: Key, down: bool) -> Result<(), Bug> {
    set(&mut game.devices.keys, key, down);
    if modifier(key).is_some() {
        return Ok(());
    }
    let held = game.devices.keys.iter().filter_map(|&key| modifier(key));
    let bits = held.fold(0, |bits, modifier| bits | modifier.code().cast_unsigned());
    game.input(if down {
        Input::KeyDown(key, bits, String::new())
    } else {
        Input::KeyUp(key, bits)
    })
}

fn modifier(key: Key) -> Option<Modifier> {
    match key {
        Key::ShiftLeft | Key::ShiftRight => Some(Modifier::Shift),
        Key::AltLeft | Key::AltRight => Some(Modifier::Alt),
        Key::ControlLeft | Key::ControlRight => Some(Modifier::Control),
        Key::MetaLeft | Key::MetaRight => Some(Modifier::Meta),
        _ => None,
    }
}

fn click(game: &mut Game, button: PointerButton, down: bool) -> Result<(), Bug> {
    set(&mut game.devices.pointer_buttons, button, down);
    let button = match button {
        PointerButton::Primary => Button::Left,
        PointerButton::Secondary => Button::Right,
        // No widget listens to the others.
        _ => return Ok(()),
    };
    game.input(if down { Input::Down(button) } else { Input::Up(button) })
}

fn set<T: Eq + Hash>(held: &mut HashSet<T>, control: T, down: bool) {
    if down {
        held.insert(control);
    } else {
        held.remove(&control);
    }
}
