//! What an adapter says about a node, and how it looks one up.

use std::ffi::{c_char, c_int};

/// The bit of `known_mask` for `parent_id`.
pub const GUA_NODE_KNOWN_PARENT_ID: u64 = 0x0001;
/// The bit of `known_mask` for `text`.
pub const GUA_NODE_KNOWN_TEXT: u64 = 0x0002;
/// The bit of `known_mask` for `value`.
pub const GUA_NODE_KNOWN_VALUE: u64 = 0x0004;
/// The bit of `known_mask` for `focused`.
pub const GUA_NODE_KNOWN_FOCUSED: u64 = 0x0008;
/// The bit of `known_mask` for `hovered`.
pub const GUA_NODE_KNOWN_HOVERED: u64 = 0x0010;
/// The bit of `known_mask` for `pressed`.
pub const GUA_NODE_KNOWN_PRESSED: u64 = 0x0020;
/// The bit of `known_mask` for `checked`.
pub const GUA_NODE_KNOWN_CHECKED: u64 = 0x0040;
/// The bit of `known_mask` for `selected`.
pub const GUA_NODE_KNOWN_SELECTED: u64 = 0x0080;
/// The bit of `known_mask` for `caret_position`.
pub const GUA_NODE_KNOWN_CARET_POSITION: u64 = 0x0100;
/// The bit of `known_mask` for `selection_start` and `selection_end`.
pub const GUA_NODE_KNOWN_SELECTION: u64 = 0x0200;
/// The bit of `known_mask` for `scroll_x` and `scroll_y`.
pub const GUA_NODE_KNOWN_SCROLL: u64 = 0x0400;
/// The bit of `known_mask` for `scroll_max_x` and `scroll_max_y`.
pub const GUA_NODE_KNOWN_SCROLL_MAX: u64 = 0x0800;
/// The bit of `known_mask` for `range_value`.
pub const GUA_NODE_KNOWN_RANGE_VALUE: u64 = 0x1000;
/// The bit of `known_mask` for `range_min`.
pub const GUA_NODE_KNOWN_RANGE_MIN: u64 = 0x2000;
/// The bit of `known_mask` for `range_max`.
pub const GUA_NODE_KNOWN_RANGE_MAX: u64 = 0x4000;
/// The bit of `known_mask` for `selected_index`.
pub const GUA_NODE_KNOWN_SELECTED_INDEX: u64 = 0x8000;

/// UTF-8 text of any length. It needs no terminator, and may hold NUL.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct gua_text_t {
    /// The first byte; null for text that is absent.
    pub data: *const u8,
    /// The number of bytes.
    pub size: usize,
}

/// A rectangle in the physical pixels of a screenshot: origin top left, y down.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct gua_bounds_t {
    /// The left edge.
    pub x: f32,
    /// The top edge.
    pub y: f32,
    /// The width.
    pub w: f32,
    /// The height.
    pub h: f32,
}

/// What an adapter observes of a control. A member counts only if its bit of `known_mask` is set.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct gua_state_t {
    /// The sum of the `GUA_NODE_KNOWN_` bits, from `FOCUSED` on.
    pub known_mask: u64,
    /// It has the keyboard focus.
    pub focused: c_int,
    /// The pointer is over it.
    pub hovered: c_int,
    /// It is held down.
    pub pressed: c_int,
    /// It is toggled on.
    pub checked: c_int,
    /// It is the chosen row or tab.
    pub selected: c_int,
    /// The characters before the caret.
    pub caret_position: i64,
    /// Where the selected text starts.
    pub selection_start: i64,
    /// Where the selected text ends.
    pub selection_end: i64,
    /// How far it is scrolled to the right.
    pub scroll_x: f64,
    /// How far it is scrolled down.
    pub scroll_y: f64,
    /// The largest `scroll_x`.
    pub scroll_max_x: f64,
    /// The largest `scroll_y`.
    pub scroll_max_y: f64,
    /// Its number.
    pub range_value: f64,
    /// Its least number.
    pub range_min: f64,
    /// Its greatest number.
    pub range_max: f64,
    /// The index of the chosen option; -1 for none.
    pub selected_index: i64,
}

/// A node for `gua_runtime_add_node`.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct gua_node_t {
    /// `sizeof(gua_node_t)`.
    pub struct_size: u32,
    /// Whether a player could see it.
    pub visible: c_int,
    /// Whether it takes input.
    pub enabled: c_int,
    /// It holds a secret: its text and value are withheld, and every request for it is sensitive.
    pub sensitive: c_int,
    /// Unique in the frame, and the same from frame to frame.
    pub id: gua_text_t,
    /// Absent on a root.
    pub parent_id: gua_text_t,
    /// The name of its role.
    pub role: gua_text_t,
    /// What a person would call it.
    pub label: gua_text_t,
    /// The text that it displays, if any.
    pub text: gua_text_t,
    /// Its value, if any.
    pub value: gua_text_t,
    /// Where it is.
    pub bounds: gua_bounds_t,
    /// What else is known of it.
    pub state: gua_state_t,
}

/// A node with its flags.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct gua_node_descriptor_v2_t {
    /// `sizeof(gua_node_descriptor_v2_t)`.
    pub struct_size: u32,
    /// The sum of the `GUA_NODE_KNOWN_` bits of the members that count.
    pub known_mask: u64,
    /// Unique in the frame, and the same from frame to frame.
    pub id: *const c_char,
    /// The parent's id.
    pub parent_id: *const c_char,
    /// The name of its role.
    pub role: *const c_char,
    /// What a person would call it; null is empty.
    pub label: *const c_char,
    /// The text that it displays.
    pub text: *const c_char,
    /// Its value.
    pub value: *const c_char,
    /// Where it is.
    pub bounds: gua_bounds_t,
    /// Whether a player could see it.
    pub visible: c_int,
    /// Whether it takes input.
    pub enabled: c_int,
    /// It has the keyboard focus.
    pub focused: c_int,
    /// The pointer is over it.
    pub hovered: c_int,
    /// It is held down.
    pub pressed: c_int,
    /// It is toggled on.
    pub checked: c_int,
    /// It is the chosen row or tab.
    pub selected: c_int,
}

/// A node with its caret, scroll position and range as well.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct gua_node_descriptor_v3_t {
    /// `sizeof(gua_node_descriptor_v3_t)`.
    pub struct_size: u32,
    /// The rest of the node. Its `known_mask` covers the members below too.
    pub base: gua_node_descriptor_v2_t,
    /// The characters before the caret.
    pub caret_position: i64,
    /// Where the selected text starts.
    pub selection_start: i64,
    /// Where the selected text ends.
    pub selection_end: i64,
    /// How far it is scrolled to the right.
    pub scroll_x: f64,
    /// How far it is scrolled down.
    pub scroll_y: f64,
    /// The largest `scroll_x`.
    pub scroll_max_x: f64,
    /// The largest `scroll_y`.
    pub scroll_max_y: f64,
    /// Its number.
    pub range_value: f64,
    /// Its least number.
    pub range_min: f64,
    /// Its greatest number.
    pub range_max: f64,
    /// The index of the chosen option; -1 for none.
    pub selected_index: i64,
}

/// What a player's agent may see and do. The Debug profile ignores it.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct gua_agent_policy_v1_t {
    /// `sizeof(gua_agent_policy_v1_t)`.
    pub struct_size: u32,
    /// 0 automatic, 1 private.
    pub exposure: c_int,
    /// Whether `allowed_actions` counts.
    pub has_allowed_actions: c_int,
    /// The sum of `1 << action` for each action that is allowed.
    pub allowed_actions: u64,
    /// The rules for single fields.
    pub field_rules: *const gua_agent_field_rule_v1_t,
    /// How many rules there are.
    pub field_rule_count: u32,
}

/// What a player's agent gets for one field.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct gua_agent_field_rule_v1_t {
    /// `sizeof(gua_agent_field_rule_v1_t)`.
    pub struct_size: u32,
    /// The field, such as `label` or `position.x`.
    pub path: *const c_char,
    /// 0 keep, 1 omit, 2 redact, 3 replace, 4 quantize.
    pub mode: c_int,
    /// 0 null, 1 string, 2 number, 3 bool.
    pub replacement_type: c_int,
    /// The replacement, if it is a string.
    pub string_value: *const c_char,
    /// The replacement, if it is a number.
    pub number_value: f64,
    /// The replacement, if it is a bool.
    pub bool_value: c_int,
    /// For quantize: above 0.
    pub quantum: f64,
}

/// A node with an agent policy as well.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct gua_node_descriptor_v4_t {
    /// `sizeof(gua_node_descriptor_v4_t)`.
    pub struct_size: u32,
    /// The node.
    pub base: gua_node_descriptor_v3_t,
    /// Its policy.
    pub agent_policy: gua_agent_policy_v1_t,
}

/// The two flags that every node has.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct gua_node_state_t {
    /// Whether a player could see it.
    pub visible: c_int,
    /// Whether it takes input.
    pub enabled: c_int,
}

/// A published node's flags and texts.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct gua_node_state_v2_t {
    /// `sizeof(gua_node_state_v2_t)`.
    pub struct_size: u32,
    /// The sum of the `GUA_NODE_KNOWN_` bits of the members that count.
    pub known_mask: u64,
    /// Whether a player could see it.
    pub visible: c_int,
    /// Whether it takes input.
    pub enabled: c_int,
    /// It has the keyboard focus.
    pub focused: c_int,
    /// The pointer is over it.
    pub hovered: c_int,
    /// It is held down.
    pub pressed: c_int,
    /// It is toggled on.
    pub checked: c_int,
    /// It is the chosen row or tab.
    pub selected: c_int,
    /// The parent's id.
    pub parent_id: [c_char; 128],
    /// The text that it displays.
    pub text: [c_char; 256],
    /// Its value.
    pub value: [c_char; 256],
}

/// Criteria that must all hold. Null and the empty string mean no criterion.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct gua_selector_v1_t {
    /// `sizeof(gua_selector_v1_t)`.
    pub struct_size: u32,
    /// Compared with the node's id.
    pub id: *const c_char,
    /// The match mode of `id`.
    pub id_match: c_int,
    /// Compared with its role.
    pub role: *const c_char,
    /// The match mode of `role`.
    pub role_match: c_int,
    /// Compared with its label.
    pub name: *const c_char,
    /// The match mode of `name`.
    pub name_match: c_int,
    /// Compared with its text, or its label if it has none.
    pub text: *const c_char,
    /// The match mode of `text`.
    pub text_match: c_int,
    /// Only descendants of this node.
    pub parent_id: *const c_char,
    /// Only the children of `parent_id`.
    pub direct_child: c_int,
    /// A state filter on the node's own flag.
    pub visible: c_int,
    /// A state filter on the node's own flag.
    pub enabled: c_int,
}
