//! Which generated files this repository holds, and where.

use std::fs;
use std::path::Path;

use anyhow::Context;
use gua_spec::{Files, Spec};

use crate::model::{AWKWARD_MODULE, Model, SCENE_MODULE};
use crate::output::Output;
use crate::tools::Tools;
use crate::{abi, csharp, examples, gdscript, python, reference, rust, typescript};

/// Every generated file of the repository at `root`, by its path from there.
pub fn repository(root: &Path) -> anyhow::Result<Output> {
    let files = Files::read(&root.join("spec"))?;
    let spec = Spec::parse(&files)?;
    let model = Model::new(&spec)?;
    let written_examples = gua_spec::examples::written(&files)?;
    let tools = Tools::new(&spec, &files)?;
    let ffi = root.join("runtime/ffi/src");

    let test_spec = Spec::parse(&with_awkward_types(&files, root)?)?;
    let tests = Model::new(&test_spec)?;
    let (scene, awkward) = (model.module(SCENE_MODULE)?, tests.module(AWKWARD_MODULE)?);

    let folders = [
        ("spec/examples", examples::derive(&model, &written_examples)),
        ("docs/protocol", reference::pages(&model)),
        ("runtime/protocol/src", rust::bindings(&model)?),
        ("runtime/protocol/tests", rust::round_trip_table(&tests, awkward)?),
        ("runtime/ffi", abi::c_header(&model, &ffi)?),
        ("sdk-csharp/Gua.Core", csharp::bindings(&model)?),
        ("sdk-csharp/Gua.Runtime", abi::p_invoke(&ffi)?),
        ("sdk-csharp/Gua.Tests", csharp::round_trip_table(&tests, awkward)),
        ("conformance/fixtures/csharp", csharp::types(&model, scene)),
        ("sdk-gdscript/addons/gua", gdscript::bindings(&model)?),
        ("sdk-python/src/gua", python::bindings(&model)?),
        ("conformance/fixtures/python", python::types(&model, scene)),
        ("tools/web", typescript::bindings(&model)?),
        ("tools/web", tools.typescript()),
        ("tools/mcp/src", tools.rust()),
    ];
    let mut output = Output::default();
    for (folder, files) in folders {
        output.merge(files.inside(&format!("{folder}/generated")));
    }
    Ok(output)
}

/// `files`, and the types and examples with which each language's tests try the generator's limits.
pub fn with_awkward_types(files: &Files, root: &Path) -> anyhow::Result<Files> {
    let mut files = files.clone();
    for name in ["schemas/awkward.schema.json", "examples/awkward.json"] {
        let path = root.join("codegen/tests/awkward").join(name);
        let text =
            fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))?;
        files.insert(name, &text);
    }
    Ok(files)
}
