//! The C ABI's bindings, read from the source of `libgua_runtime` by cbindgen and csbindgen.
//!
//! The library takes wire numbers as plain integers, so the header's constants come from the spec.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow};
use cbindgen::{Config, DocumentationStyle, Language};
use gua_spec::SpecError;
use heck::ToShoutySnakeCase;

use crate::model::{Model, Shape};
use crate::names::Scope;
use crate::output::{NOTICE, Output};
use crate::source::Source;

/// `gua_runtime.h`, for C and C++, from the library's `src` folder.
pub fn c_header(model: &Model, sources: &Path) -> anyhow::Result<Output> {
    let config = Config {
        language: Language::C,
        header: Some(format!("// {NOTICE}")),
        include_guard: Some("GUA_RUNTIME_H".into()),
        no_includes: true,
        sys_includes: vec!["stddef.h".into(), "stdint.h".into()],
        after_includes: Some(wire_constants(model)?),
        cpp_compat: true,
        usize_is_size_t: true,
        documentation_style: DocumentationStyle::C99,
        tab_width: 4,
        ..Config::default()
    };
    let builder = cbindgen::Builder::new().with_config(config);
    let bindings = builder.with_src(sources.join("lib.rs")).generate();
    let mut header = Vec::new();
    bindings.context("cbindgen cannot read the C ABI")?.write(&mut header);
    Ok(Output::of("gua_runtime.h", String::from_utf8(header)?))
}

/// A macro for each member of each of the spec's integer enums.
pub fn wire_constants(model: &Model) -> Result<String, SpecError> {
    let mut source = Source::new("");
    let mut names = Scope::new("C", &["GUA_RUNTIME_H"]);
    for definition in model.definitions() {
        let members = match &definition.shape {
            Shape::Enum(enumeration) if enumeration.is_integer() => &enumeration.members,
            _ => continue,
        };
        // In C every constant is a code, so `LogLevelCode` needs no suffix.
        let set = definition.name.trim_end_matches("Code").to_shouty_snake_case();
        source.gap(1);
        source.comment("//", definition.doc.c_lines(source.room() - "// ".len()));
        source.gap(1);
        for member in members {
            let name = format!("GUA_{set}_{}", member.words.to_shouty_snake_case());
            names.claim(&name, &member.location)?;
            source.comment("//", member.doc.c_lines(source.room() - "// ".len()));
            source.line(format!("#define {name} ({})", member.wire()));
        }
    }
    Ok(format!("\n{}", source.finish().trim()))
}

/// The P/Invoke declarations of `Gua.Runtime`, from the library's `src` folder.
pub fn p_invoke(sources: &Path) -> anyhow::Result<Output> {
    let builder = csbindgen::Builder::default()
        .csharp_file_header(format!("// {NOTICE}"))
        .csharp_namespace("Gua.Runtime.Interop")
        .csharp_class_name("NativeMethods")
        .csharp_dll_name("gua_runtime")
        .csharp_dll_name_if("(UNITY_IOS || UNITY_WEBGL) && !UNITY_EDITOR", "__Internal")
        .csharp_use_function_pointer(false)
        .csharp_generate_const_filter(|name| name.starts_with("GUA_"));
    let files =
        rust_files(sources).with_context(|| format!("cannot read {}", sources.display()))?;
    let builder = files.iter().fold(builder, |builder, file| builder.input_extern_file(file));

    // csbindgen only writes to a file.
    let scratch = tempfile::tempdir()?;
    let path = scratch.path().join("NativeMethods.g.cs");
    let generated = builder.generate_csharp_file(&path);
    generated.map_err(|error| anyhow!("csbindgen cannot read the C ABI: {error}"))?;
    // It also copies a raw identifier as it is, where C# has `@`.
    let text = fs::read_to_string(&path)?.replace(" r#", " @");
    let lines: Vec<_> = text.trim_end().lines().map(str::trim_end).collect();
    Ok(Output::of("NativeMethods.g.cs", lines.join("\n") + "\n"))
}

fn rust_files(folder: &Path) -> walkdir::Result<Vec<PathBuf>> {
    let entries = walkdir::WalkDir::new(folder).sort_by_file_name().into_iter();
    let mut paths: Vec<_> =
        entries.map(|entry| Ok(entry?.into_path())).collect::<walkdir::Result<_>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "rs"));
    Ok(paths)
}
