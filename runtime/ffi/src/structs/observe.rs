//! Observed values, as an adapter samples them.

use std::ffi::c_int;

use super::gua_text_t;

/// An Observe call succeeded. Any other result is one of the `GUA_OBSERVE_FAULT_` values.
pub const GUA_OBSERVE_OK: i32 = 0;
/// An owner that is a node of the UI tree.
pub const GUA_OBSERVE_SOURCE_UI: i32 = 1;
/// An owner that is an object of the World tree.
pub const GUA_OBSERVE_SOURCE_OBJECT: i32 = 2;
/// The owner that is the game as a whole. Its id is empty.
pub const GUA_OBSERVE_SOURCE_WORLD: i32 = 3;
/// A flag of a registration: Player clients see it too, while they see its owner.
pub const GUA_OBSERVE_ALLOW_PLAYER: u32 = 0x1;
/// A flag of a registration: its value is never shown.
pub const GUA_OBSERVE_SENSITIVE: u32 = 0x2;
/// There is no value, and `error` says why.
pub const GUA_VALUE_TYPE_NONE: i32 = 0;
/// `integer` is 0 for false.
pub const GUA_VALUE_TYPE_BOOL: i32 = 1;
/// `integer`, which must fit 53 bits.
pub const GUA_VALUE_TYPE_INTEGER: i32 = 2;
/// `number`, which must be finite.
pub const GUA_VALUE_TYPE_NUMBER: i32 = 3;
/// `text`.
pub const GUA_VALUE_TYPE_STRING: i32 = 4;
/// `text` names a member of `enum_type`.
pub const GUA_VALUE_TYPE_ENUM: i32 = 5;
/// `items`, in order.
pub const GUA_VALUE_TYPE_LIST: i32 = 6;
/// `items`, which must be distinct.
pub const GUA_VALUE_TYPE_SET: i32 = 7;

/// The payload of a value or of an element. Its type says which member counts.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct gua_scalar_t {
    /// A bool or an integer.
    pub integer: i64,
    /// A number.
    pub number: f64,
    /// A string, or the name of an enum's member.
    pub text: gua_text_t,
}

/// A sample of an observed value.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct gua_value_t {
    /// `sizeof(gua_value_t)`.
    pub struct_size: u32,
    /// One of the `GUA_VALUE_TYPE_` values.
    pub value_type: c_int,
    /// Of a list or set: one of those from `BOOL` to `ENUM`.
    pub element_type: c_int,
    /// With no value: 1 to 11, or 100 for a getter that threw.
    pub error: c_int,
    /// The registered type of an enum, or of elements that are one.
    pub enum_type: gua_text_t,
    /// The payload, unless it is a list or set.
    pub scalar: gua_scalar_t,
    /// The elements of a list or set.
    pub items: *const gua_scalar_t,
    /// How many there are.
    pub item_count: usize,
}
