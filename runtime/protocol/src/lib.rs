//! The types and commands of Gua's protocol, generated from the spec.
//!
//! Reading a type is not validating it: unknown fields are ignored and limits are not checked.
//! [`Command::parse`] validates first, and is how a request enters the runtime.

mod bounds;
mod changes;
#[rustfmt::skip]
#[allow(clippy::large_enum_variant, clippy::match_like_matches_macro)]
mod generated;
pub mod reasons;
mod request;
pub mod scrubbing;
mod spatial;
mod spelling;
mod timing;

pub use generated::*;
pub use request::{InvalidRequest, parse_fields, read_checked};
