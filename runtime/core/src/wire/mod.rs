//! Between text and commands. Both directions can be slow, so both run outside the session.

mod envelope;
pub(crate) mod lists;
mod reply;
mod request;

use std::fmt;

use serde::Serialize;
use serde_json::Value;

pub(crate) use envelope::Envelope;
pub(crate) use reply::Answer;
pub use reply::Message;
pub use request::Request;

use crate::LARGEST_EXACT_INTEGER;

/// An error text of ours: a code, then an explanation.
pub(crate) fn refuse(code: impl fmt::Display, explanation: impl fmt::Display) -> String {
    format!("{code}: {explanation}")
}

pub(crate) fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("the spec's types have only string keys")
}

/// A finite float as JSON, written without a fraction if it is whole.
pub(crate) fn json_number(number: f64) -> Value {
    let is_whole = number.fract() == 0.0 && number.abs() <= LARGEST_EXACT_INTEGER as f64;
    if is_whole { (number as i64).into() } else { number.into() }
}
