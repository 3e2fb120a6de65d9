//! Game input and the virtual clock, in Gua's fixed-size forms.

use std::ffi::{c_char, c_int};

/// An action that the game publishes.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct gua_game_input_action_descriptor_v1_t {
    /// `sizeof(gua_game_input_action_descriptor_v1_t)`.
    pub struct_size: u32,
    /// An identifier, unique in the map.
    pub id: *const c_char,
    /// What it does, for people and agents.
    pub description: *const c_char,
    /// An input value type.
    pub value_type: c_int,
    /// The least value of an axis, or of each of a vector's.
    pub minimum: f64,
    /// The greatest.
    pub maximum: f64,
    /// Whether `minimum` and `maximum` count.
    pub has_range: c_int,
    /// Whether a button can be held, and not only pressed.
    pub holdable: c_int,
    /// Whether it can be used now.
    pub active: c_int,
    /// The names of its keys and buttons, as a JSON array; null for none.
    pub bindings_json: *const c_char,
    /// `safe`, `caution` or `dangerous`; null for `safe`.
    pub risk: *const c_char,
    /// Whether a request must say that it is confirmed.
    pub requires_confirmation: c_int,
}

/// An action with what a search goes by.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct gua_game_input_action_descriptor_v2_t {
    /// `sizeof(gua_game_input_action_descriptor_v2_t)`.
    pub struct_size: u32,
    /// The action.
    pub base: gua_game_input_action_descriptor_v1_t,
    /// An identifier; null or empty for none.
    pub category: *const c_char,
    /// Other words for it.
    pub aliases: *const *const c_char,
    /// How many aliases there are.
    pub alias_count: u32,
    /// Its tags.
    pub tags: *const *const c_char,
    /// How many tags there are.
    pub tag_count: u32,
    /// 0 automatic, 1 private.
    pub agent_exposure: c_int,
}

/// An action with a description of its values.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct gua_game_input_action_descriptor_v3_t {
    /// `sizeof(gua_game_input_action_descriptor_v3_t)`.
    pub struct_size: u32,
    /// The action.
    pub base: gua_game_input_action_descriptor_v2_t,
    /// A JSON Schema for its values; null for none.
    pub value_schema_json: *const c_char,
    /// A JSON array of valid values; null for none.
    pub examples_json: *const c_char,
}

/// A search for actions. A null or empty string, and 0, ask for nothing.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct gua_game_input_action_selector_v1_t {
    /// `sizeof(gua_game_input_action_selector_v1_t)`.
    pub struct_size: u32,
    /// The exact id.
    pub id: *const c_char,
    /// A part of the id, the description or an alias.
    pub query: *const c_char,
    /// An input value type.
    pub value_type: c_int,
    /// A state filter.
    pub active: c_int,
    /// Nothing matches unless this is the current context.
    pub context: *const c_char,
    /// The exact category.
    pub category: *const c_char,
    /// Tags that an action must all have.
    pub tags: *const *const c_char,
    /// How many tags there are.
    pub tag_count: u32,
    /// The most to return; 0 for the default.
    pub limit: u32,
}

/// Game input to queue.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct gua_game_input_request_descriptor_v1_t {
    /// `sizeof(gua_game_input_request_descriptor_v1_t)`.
    pub struct_size: u32,
    /// Who gets the result, and the hold.
    pub owner_id: u64,
    /// An input kind.
    pub kind: c_int,
    /// An input operation.
    pub operation: c_int,
    /// The action, key, button or axis; `absolute:SPACE` or `delta:` for a move; the wheel's unit.
    pub target: *const c_char,
    /// For an action, an axis or text; null is `null`.
    pub value_json: *const c_char,
    /// For a move or the wheel.
    pub x: f64,
    /// For a move or the wheel.
    pub y: f64,
    /// How long a hold lasts; 0 for the default.
    pub lease_ms: u32,
    /// The gamepad, else 0.
    pub device_index: c_int,
    /// Only the game may see the value.
    pub sensitive: c_int,
}

/// `gua_game_input_request_descriptor_v1_t`, with a confirmation in what was its padding.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct gua_game_input_request_descriptor_v2_t {
    /// `sizeof(gua_game_input_request_descriptor_v2_t)`.
    pub struct_size: u32,
    /// Who gets the result, and the hold.
    pub owner_id: u64,
    /// An input kind.
    pub kind: c_int,
    /// An input operation.
    pub operation: c_int,
    /// The action, key, button or axis; `absolute:SPACE` or `delta:` for a move; the wheel's unit.
    pub target: *const c_char,
    /// For an action, an axis or text; null is `null`.
    pub value_json: *const c_char,
    /// For a move or the wheel.
    pub x: f64,
    /// For a move or the wheel.
    pub y: f64,
    /// How long a hold lasts; 0 for the default.
    pub lease_ms: u32,
    /// The gamepad, else 0.
    pub device_index: c_int,
    /// Only the game may see the value.
    pub sensitive: c_int,
    /// For an action that requires it.
    pub confirmed: c_int,
}

/// A change for the adapter to inject.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct gua_game_input_request_v1_t {
    /// `sizeof(gua_game_input_request_v1_t)`.
    pub struct_size: u32,
    /// The id to complete.
    pub request_id: u64,
    /// Always `GUA_GAME_INPUT_MERGED_OWNER`.
    pub owner_id: u64,
    /// An input kind.
    pub kind: c_int,
    /// An input operation.
    pub operation: c_int,
    /// The action, key, button or axis; `absolute:SPACE` or `delta:` for a move; the wheel's unit.
    pub target: [c_char; 128],
    /// For an action, an axis or text; otherwise `null`.
    pub value_json: [c_char; 512],
    /// For a move or the wheel.
    pub x: f64,
    /// For a move or the wheel.
    pub y: f64,
    /// Always 0: the runtime counts leases, and sends the release.
    pub lease_ms: u32,
    /// The gamepad, else 0.
    pub device_index: c_int,
    /// The value is a secret: never log it.
    pub sensitive: c_int,
}

/// Where the virtual clock stands.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct gua_clock_status_t {
    /// `sizeof(gua_clock_status_t)`.
    pub struct_size: u32,
    /// Whether it has been started.
    pub installed: c_int,
    /// Whether it moves only when it is told to.
    pub paused: c_int,
    /// Its time.
    pub now_ms: f64,
    /// The length of a step, unless a run names another.
    pub default_step_ms: f64,
    /// Time that is queued, and not yet stepped.
    pub pending_ms: f64,
    /// Rises with each install and reset.
    pub generation: u64,
}

/// One step of the virtual clock.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct gua_clock_step_t {
    /// `sizeof(gua_clock_step_t)`.
    pub struct_size: u32,
    /// How far the clock moved.
    pub delta_ms: f64,
    /// Whether it ends its run.
    pub final_step: c_int,
    /// Work that was scheduled under another generation is void.
    pub generation: u64,
}
