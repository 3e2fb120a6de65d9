//! Requests, results and events in Gua's fixed-size forms.

use std::ffi::{c_char, c_int};

/// An action to queue.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct gua_action_request_descriptor_t {
    /// `sizeof(gua_action_request_descriptor_t)`.
    pub struct_size: u32,
    /// The action's code.
    pub action: c_int,
    /// The target; null for a key that goes to the focused control.
    pub node_id: *const c_char,
    /// The text or number to set, or the choice to select.
    pub value: *const c_char,
    /// How far to scroll to the right.
    pub delta_x: f32,
    /// How far to scroll down.
    pub delta_y: f32,
    /// The state for `set_checked`.
    pub bool_value: c_int,
    /// The key to press.
    pub key: *const c_char,
    /// The sum of the modifier keys that are held.
    pub modifiers: u32,
    /// Only the game may see the value or key.
    pub sensitive: c_int,
    /// What the deltas count.
    pub scroll_unit: c_int,
}

/// An action for the adapter to perform, as the client sent it.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct gua_action_request_t {
    /// `sizeof(gua_action_request_t)`.
    pub struct_size: u32,
    /// The id to complete.
    pub request_id: u64,
    /// The action's code.
    pub action: c_int,
    /// The target; empty for a key that goes to the focused control.
    pub node_id: [c_char; 128],
    /// The text or number to set, or the choice to select.
    pub value: [c_char; 256],
    /// How far to scroll to the right.
    pub delta_x: f32,
    /// How far to scroll down.
    pub delta_y: f32,
    /// The state for `set_checked`.
    pub bool_value: c_int,
    /// The key to press.
    pub key: [c_char; 64],
    /// The sum of the modifier keys that are held.
    pub modifiers: u32,
    /// The value or key is a secret: never log it.
    pub sensitive: c_int,
    /// What the deltas count.
    pub scroll_unit: c_int,
}

/// How a request ended, or what a real player did.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct gua_action_result_t {
    /// `sizeof(gua_action_result_t)`.
    pub struct_size: u32,
    /// The request's id; 0 for a real player's input.
    pub request_id: u64,
    /// The action's code.
    pub action: c_int,
    /// An action status.
    pub status: c_int,
    /// An action error, if it failed.
    pub error_code: c_int,
    /// The target; null if there was none.
    pub node_id: *const c_char,
    /// The value to report.
    pub value: *const c_char,
    /// The value is a secret, and is withheld.
    pub sensitive: c_int,
}

/// A click or a change of focus.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct gua_event_t {
    /// The action's code.
    pub r#type: c_int,
    /// The target.
    pub node_id: [c_char; 128],
}

/// The result of a request, or input by a real player.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct gua_event_v2_t {
    /// `sizeof(gua_event_v2_t)`.
    pub struct_size: u32,
    /// The request's id; 0 for a real player's input.
    pub request_id: u64,
    /// The action's code.
    pub action: c_int,
    /// An action status.
    pub status: c_int,
    /// 0, or an action error.
    pub error_code: c_int,
    /// The target; empty if there was none.
    pub node_id: [c_char; 128],
    /// What the adapter reported; empty if sensitive.
    pub value: [c_char; 256],
    /// Whether the value was withheld.
    pub sensitive: c_int,
}

/// An event with the counters of the moment when it was emitted.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct gua_event_v3_t {
    /// `sizeof(gua_event_v3_t)`.
    pub struct_size: u32,
    /// The event.
    pub base: gua_event_v2_t,
    /// The epoch.
    pub session_epoch: u64,
    /// Frames accepted in that epoch.
    pub frame_sequence: u64,
    /// Frames of that epoch that differed from the one before.
    pub revision: u64,
}
