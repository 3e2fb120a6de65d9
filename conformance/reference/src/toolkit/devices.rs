//! The state of the player's devices, as a game polls it. It belongs to the engine, and so outlives
//! a scene.

use std::collections::{HashMap, HashSet};

use gua_host::protocol::{GamepadAxis, GamepadButton, Key, PointerButton};
use kurbo::{Point, Vec2};
use serde_json::Value;

/// What is held now, and what has happened since the last frame.
#[derive(Debug, Default)]
pub struct Devices {
    /// The value of each action that has ever been set.
    pub actions: HashMap<String, Value>,
    /// The keys that are down.
    pub keys: HashSet<Key>,
    /// The pointer's buttons that are down.
    pub pointer_buttons: HashSet<PointerButton>,
    /// The buttons that are down, each with its gamepad.
    pub gamepad_buttons: HashSet<(u32, GamepadButton)>,
    /// The position of each axis that has ever moved, by gamepad.
    pub gamepad_axes: HashMap<(u32, GamepadAxis), f64>,
    /// Where the pointer is, in the window.
    pub pointer: Point,
    /// The turns of the wheel since the last frame.
    pub wheel: Vec<Vec2>,
    /// The text typed since the last frame.
    pub typed: Vec<String>,
}
