//! A `gua_value_t` as the sample that it stands for. It borrows the caller's text.

use std::ffi::c_int;

use gua_host::protocol::{ScalarType, ValueError};
use gua_host::{Elements, Sample, Scalar};
use smallvec::SmallVec;

use crate::memory::array;
use crate::structs::*;

/// A collection's elements go into `items`. None unless the struct holds exactly one of a value and
/// an error.
///
/// # Safety
/// The struct keeps the crate's contract, and what it points at is alive for `'a`.
#[inline]
pub(crate) unsafe fn read_sample<'a: 'b, 'b>(
    value: &'a gua_value_t,
    items: &'b mut SmallVec<[Scalar<'a>; 16]>,
) -> Option<Sample<'b>> {
    if value.value_type == GUA_VALUE_TYPE_NONE {
        return ValueError::from_code(value.error).map(Sample::Failed);
    }
    if value.error != 0 {
        return None;
    }
    let is_collection = matches!(value.value_type, GUA_VALUE_TYPE_LIST | GUA_VALUE_TYPE_SET);
    let tag = if is_collection { value.element_type } else { value.value_type };
    let Some(element_type) = scalar_type(tag) else {
        return Some(Sample::Failed(ValueError::ForbiddenType));
    };
    // SAFETY: the caller's promise.
    let bytes = |text: gua_text_t| unsafe { text.bytes() }.unwrap_or_default();
    let scalar = |payload: &gua_scalar_t| match element_type {
        ScalarType::Bool => Scalar::Bool(payload.integer != 0),
        ScalarType::Integer => Scalar::Integer(payload.integer),
        ScalarType::Number => Scalar::Number(payload.number),
        ScalarType::String | ScalarType::Enum => Scalar::Text(bytes(payload.text)),
    };
    let enum_type = bytes(value.enum_type);
    if !is_collection {
        return Some(match element_type {
            ScalarType::Enum => Sample::Enum { enum_type, member: bytes(value.scalar.text) },
            _ => Sample::Scalar(scalar(&value.scalar)),
        });
    }
    // SAFETY: the caller's promise.
    items.extend(unsafe { array(value.items, value.item_count) }?.iter().map(scalar));
    let elements = Elements { element_type, enum_type, items };
    let is_set = value.value_type == GUA_VALUE_TYPE_SET;
    Some(if is_set { Sample::Set(elements) } else { Sample::List(elements) })
}

#[inline]
fn scalar_type(tag: c_int) -> Option<ScalarType> {
    match tag {
        GUA_VALUE_TYPE_BOOL => Some(ScalarType::Bool),
        GUA_VALUE_TYPE_INTEGER => Some(ScalarType::Integer),
        GUA_VALUE_TYPE_NUMBER => Some(ScalarType::Number),
        GUA_VALUE_TYPE_STRING => Some(ScalarType::String),
        GUA_VALUE_TYPE_ENUM => Some(ScalarType::Enum),
        _ => None,
    }
}
