//! Generates every language's bindings from the spec.
//!
//! The spec is read once into a [`Model`]. Each back end turns that into files in memory, already
//! formatted, and [`Output`] writes them or compares them with what is committed.

pub mod abi;
pub mod csharp;
mod doc;
pub mod examples;
pub mod gdscript;
pub mod model;
mod names;
mod output;
pub mod reference;
mod repository;
pub mod rust;
mod source;

pub use doc::Doc;
pub use model::Model;
pub use output::{Drift, Output};
pub use repository::{repository, with_awkward_types};
