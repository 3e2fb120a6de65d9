//! Generates every language's bindings from the spec.
//!
//! The spec is read once into a [`Model`]. Each back end turns that into files in memory, already
//! formatted, and [`Output`] writes them or compares them with what is committed.

pub mod abi;
pub mod csharp;
mod doc;
pub mod gdscript;
pub mod model;
mod names;
mod output;
pub mod rust;
mod source;

use std::path::Path;

use gua_spec::Spec;

pub use doc::Doc;
pub use model::Model;
pub use output::{Drift, Output};

/// Every generated file of the repository at `root`, by its path from there.
pub fn repository(root: &Path) -> anyhow::Result<Output> {
    let spec = Spec::load(&root.join("spec"))?;
    let model = Model::new(&spec)?;
    let ffi = root.join("runtime/ffi/src");
    let folders = [
        ("runtime/protocol/src", rust::bindings(&model)?),
        ("runtime/protocol/tests", rust::round_trip_table(&model)),
        ("runtime/ffi", abi::c_header(&model, &ffi)?),
        ("sdk-csharp/Gua.Core", csharp::bindings(&model)?),
        ("sdk-csharp/Gua.Runtime", abi::p_invoke(&ffi)?),
        ("sdk-csharp/Gua.Tests", csharp::round_trip_table(&model)),
        (
            "conformance/fixtures/csharp",
            csharp::fixture_bindings(&model),
        ),
        ("sdk-gdscript/addons/gua", gdscript::bindings(&model)?),
    ];
    let mut output = Output::default();
    for (folder, files) in folders {
        output.nest(&format!("{folder}/generated"), files);
    }
    Ok(output)
}
