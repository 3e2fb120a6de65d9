// Generated from the spec by `make generate`. Do not edit.

//! Everything that comes from the spec.

mod commands;
pub mod environment;
pub mod limits;
mod tables;
mod types;
pub use commands::*;
pub use types::*;
