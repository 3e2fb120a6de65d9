//! The structs of the C ABI. Their layouts never change; `tests/abi/layout.rs` holds them to that.
//!
//! A struct that begins with `struct_size` is refused unless the caller has set that to at least
//! the struct's size, also in an output and in a struct nested in an input.

#![allow(non_camel_case_types, reason = "these are the names in C")]

mod actions;
mod context;
mod input;
mod nodes;
mod observe;
mod spatial;
mod world;

pub use actions::*;
pub use context::*;
pub use input::*;
pub use nodes::*;
pub use observe::*;
pub use spatial::*;
pub use world::*;
