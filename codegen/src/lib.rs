//! Generates every language's bindings from the spec.
//!
//! The spec is read once into a [`Model`]. Each back end turns that into files in memory, already
//! formatted, and [`Output`] writes them or compares them with what is committed.

#[cfg(feature = "repository")]
pub mod abi;
pub mod c;
pub mod csharp;
mod doc;
pub mod examples;
pub mod gdscript;
pub mod model;
mod names;
mod output;
pub mod python;
pub mod reference;
#[cfg(feature = "repository")]
mod repository;
pub mod rust;
mod source;
pub mod standalone;
mod tables;
#[cfg(feature = "repository")]
mod tools;
pub mod typescript;

pub use doc::Doc;
pub use model::Model;
pub use output::{Drift, Output};
#[cfg(feature = "repository")]
pub use repository::{repository, with_awkward_types};
