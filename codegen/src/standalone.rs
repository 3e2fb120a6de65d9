//! Bindings for use outside the repository: each language's generated files, with what they need
//! in order to build, and with the types of scenes for whoever writes a fixture.

use gua_spec::SpecError;

use crate::model::{Model, SCENE_MODULE};
use crate::output::{NOTICE, Output};

/// Their users have no Makefile of ours.
const OWN_NOTICE: &str = "Generated from the spec by `gua bindings`. Do not edit.";
const VERSION: &str = env!("CARGO_PKG_VERSION");

/// The named files of a folder of the repository, as they were when this was compiled.
macro_rules! embedded {
    ($folder:literal: $($name:literal),+) => {
        [$(($name, include_str!(concat!("../../", $folder, "/", $name)))),+]
    };
}

/// Whether a file says that it is one of these. Earlier ones had the repository's notice.
pub fn is_generated(text: &str) -> bool {
    let first_line = text.lines().next().unwrap_or_default();
    first_line.contains(OWN_NOTICE) || first_line.contains(NOTICE)
}

/// The header of `libgua_runtime`. Its functions come from the library's source, so they are the
/// ones that `make generate` wrote.
pub fn c(model: &Model) -> Result<Output, SpecError> {
    let [(name, header)] = embedded!("runtime/ffi/generated": "gua_runtime.h");
    let (before, after) =
        crate::c::around_constants(header).expect("the generator wrote the header");
    let text = [before, &crate::c::constants(model)?, after].concat();
    Ok(Output::of(name, text).with_notice(OWN_NOTICE))
}

/// A project that needs no package.
pub fn csharp(model: &Model) -> Result<Output, SpecError> {
    let mut output = crate::csharp::bindings(model)?;
    output.merge(crate::csharp::types(model, model.module(SCENE_MODULE)?));
    let json = embedded!("sdk-csharp/Gua.Core/Json": "GuaJsonDocument.cs", "GuaJsonException.cs",
        "GuaJsonKind.cs", "GuaJsonParser.cs", "GuaJsonValue.cs", "GuaJsonWriter.cs", "IGuaRecord.cs");
    for (name, text) in json {
        output.add(format!("Json/{name}"), format!("// {NOTICE}\n#nullable enable\n\n{text}"));
    }
    let project = format!(
        r#"<!-- {NOTICE} -->
<Project Sdk="Microsoft.NET.Sdk">
  <PropertyGroup>
    <TargetFramework>net8.0</TargetFramework>
    <Version>{VERSION}</Version>
  </PropertyGroup>
</Project>
"#
    );
    output.add("Gua.Protocol.csproj", project);
    Ok(output.with_notice(OWN_NOTICE))
}

/// Scripts that preload each other.
pub fn gdscript(model: &Model) -> Result<Output, SpecError> {
    let mut output = crate::gdscript::bindings(model)?;
    output.merge(crate::gdscript::types(model, model.module(SCENE_MODULE)?));
    Ok(output.with_notice(OWN_NOTICE))
}

/// A package that imports nothing outside Python's own library.
pub fn python(model: &Model) -> Result<Output, SpecError> {
    let mut output = crate::python::bindings(model)?;
    output.merge(crate::python::types_beside(".wire", model, model.module(SCENE_MODULE)?));
    Ok(output.with_notice(OWN_NOTICE))
}

/// A crate that needs only serde.
pub fn rust(model: &Model) -> Result<Output, SpecError> {
    let mut output = crate::rust::without_validation(model)?.inside("src");
    let manifest = format!(
        r#"# {NOTICE}

[package]
name = "gua-protocol"
version = "{VERSION}"
edition = "2024"

[lib]
path = "src/mod.rs"

[dependencies]
serde = {{ version = "1", features = ["derive"] }}
serde_json = "1"
serde_repr = "0.1"
"#
    );
    output.add("Cargo.toml", manifest);
    Ok(output.with_notice(OWN_NOTICE))
}

/// One module.
pub fn typescript(model: &Model) -> Result<Output, SpecError> {
    Ok(crate::typescript::bindings(model)?.with_notice(OWN_NOTICE))
}
