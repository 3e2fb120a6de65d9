//! What an adapter says about a World object, and how it looks one up.

use std::ffi::{c_char, c_int};

use super::gua_agent_policy_v1_t;

/// The `space` of an object in two dimensions.
pub const GUA_WORLD_SPACE_2D: i32 = 1;
/// The `space` of an object in three dimensions.
pub const GUA_WORLD_SPACE_3D: i32 = 2;

/// One key of an object's state, with its value.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct gua_world_state_value_v1_t {
    /// `sizeof(gua_world_state_value_v1_t)`.
    pub struct_size: u32,
    /// Not empty.
    pub key: *const c_char,
    /// 0 null, 1 string, 2 number, 3 bool.
    pub r#type: c_int,
    /// The value, if it is a string.
    pub string_value: *const c_char,
    /// The value, if it is a number. It must be finite.
    pub number_value: f64,
    /// The value, if it is a bool.
    pub bool_value: c_int,
}

/// A World object.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct gua_world_object_descriptor_v1_t {
    /// `sizeof(gua_world_object_descriptor_v1_t)`.
    pub struct_size: u32,
    /// Unique in the frame, and the same from frame to frame.
    pub id: *const c_char,
    /// An object of the same frame; null on a root.
    pub parent_id: *const c_char,
    /// A lower-case letter, then those, digits, `_`, `.` and `-`.
    pub kind: *const c_char,
    /// What a person would call it. Never null.
    pub label: *const c_char,
    /// More about it, or null.
    pub description: *const c_char,
    /// One of the `GUA_WORLD_SPACE_` values.
    pub space: c_int,
    /// In the engine's own units.
    pub position_x: f64,
    /// The second coordinate.
    pub position_y: f64,
    /// The third. It must be finite even in 2D.
    pub position_z: f64,
    /// Whether the game's rules let a player know of it.
    pub visible_to_player: c_int,
    /// Whether it takes part in the game at present.
    pub active: c_int,
    /// 0 auto, 1 private.
    pub agent_exposure: c_int,
    /// Its id in the game's own data, or null.
    pub domain_id: *const c_char,
    /// The UI node that belongs to it, or null.
    pub related_ui_node_id: *const c_char,
    /// Distinct, and none empty.
    pub tags: *const *const c_char,
    /// How many there are.
    pub tag_count: u32,
    /// With distinct keys, in any order.
    pub state_values: *const gua_world_state_value_v1_t,
    /// How many there are.
    pub state_value_count: u32,
}

/// A World object with an agent policy.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct gua_world_object_descriptor_v2_t {
    /// `sizeof(gua_world_object_descriptor_v2_t)`.
    pub struct_size: u32,
    /// The object.
    pub base: gua_world_object_descriptor_v1_t,
    /// Its exposure overrides the base's.
    pub agent_policy: gua_agent_policy_v1_t,
}

/// Criteria that must all hold. Null is no criterion, and an empty string is invalid.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct gua_world_selector_v1_t {
    /// `sizeof(gua_world_selector_v1_t)`.
    pub struct_size: u32,
    /// Compared with its id.
    pub id: *const c_char,
    /// 0 exact, 1 contains, 2 regex.
    pub id_match: c_int,
    /// Compared with its kind.
    pub kind: *const c_char,
    /// 0 exact, 1 contains, 2 regex.
    pub kind_match: c_int,
    /// Compared with its label.
    pub label: *const c_char,
    /// 0 exact, 1 contains, 2 regex.
    pub label_match: c_int,
    /// Compared with each of its tags.
    pub tag: *const c_char,
    /// 0 exact, 1 contains, 2 regex.
    pub tag_match: c_int,
    /// Only descendants of this object.
    pub parent_id: *const c_char,
    /// 1: only its children.
    pub direct_child: c_int,
    /// 0 any, 1 false, 2 true.
    pub visible_to_player: c_int,
    /// 0 any, 1 false, 2 true.
    pub active: c_int,
    /// A key that its state must have, with an equal type and value.
    pub state: *const gua_world_state_value_v1_t,
}

/// Keeps the objects that are near another, nearest first.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct gua_world_near_v1_t {
    /// `sizeof(gua_world_near_v1_t)`.
    pub struct_size: u32,
    /// The other object.
    pub relative_to_object_id: *const c_char,
    /// How near.
    pub max_distance: f64,
}

/// A World selector that can ask for what is near.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct gua_world_selector_v2_t {
    /// `sizeof(gua_world_selector_v2_t)`.
    pub struct_size: u32,
    /// The other criteria.
    pub base: gua_world_selector_v1_t,
    /// Null for any distance.
    pub near: *const gua_world_near_v1_t,
    /// The most matches to give, with `near`; 0 for all.
    pub limit: u32,
}
