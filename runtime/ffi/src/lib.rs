//! `libgua_runtime`: Gua's C ABI over the runtime, with calls of our own beside it.
//!
//! This crate only translates. Every rule is the core's, and no panic leaves an export.
//!
//! # Safety
//!
//! All exports share one contract, which their `SAFETY` comments cite. Any pointer may be null.
//! Otherwise, for the length of the call:
//!
//! - the handle is from `gua_runtime_create`, and is not being destroyed;
//! - a C string is terminated, and a text, buffer or image is as large as its stated size;
//! - a struct is as large as its `struct_size`, and its own pointers keep this contract;
//! - nothing else writes to any of them.
//!
//! The exports' doc comments become the C header's, so they are written for C.

#![allow(clippy::missing_safety_doc, reason = "every export has the one contract above")]

mod actions;
mod bridge;
mod clock;
mod context;
mod documents;
mod events;
mod frames;
mod handle;
mod input;
mod memory;
mod nodes;
mod observe;
mod policy;
mod profile;
mod queries;
mod queue;
mod samples;
mod screenshots;
mod spatial;
pub mod structs;
mod world;
mod world_queries;

pub use actions::*;
pub use bridge::*;
pub use clock::*;
pub use context::*;
pub use documents::*;
pub use events::*;
pub use frames::*;
pub use handle::*;
pub use input::*;
pub use nodes::*;
pub use observe::*;
pub use profile::*;
pub use queries::*;
pub use queue::*;
pub use screenshots::*;
pub use spatial::*;
pub use world::*;
pub use world_queries::*;
