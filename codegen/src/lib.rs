//! Generates every language's bindings from the spec.
//!
//! The spec is read once into a [`Model`]. Each back end turns that into files in memory, already
//! formatted, and [`Output`] writes them or compares them with what is committed.

mod doc;
pub mod model;
mod names;
mod output;
pub mod rust;

use std::path::Path;

use gua_spec::Spec;

pub use doc::Doc;
pub use model::Model;
pub use output::{Drift, Output};

/// Every generated file of the repository at `root`, by its path from there.
pub fn repository(root: &Path) -> anyhow::Result<Output> {
    let spec = Spec::load(&root.join("spec"))?;
    let model = Model::new(&spec)?;
    let mut output = Output::default();
    output.nest("runtime/protocol/src/generated", rust::bindings(&model)?);
    output.nest(
        "runtime/protocol/tests/generated",
        rust::round_trip_table(&model),
    );
    Ok(output)
}
