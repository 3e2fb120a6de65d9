//! The C ABI's bindings, read from the source of `libgua_runtime` by cbindgen and csbindgen.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow};
use cbindgen::{Config, DocumentationStyle, Language};

use crate::model::Model;
use crate::output::{NOTICE, Output};

/// `gua_runtime.h`, for C and C++, from the library's `src` folder.
pub fn c_header(model: &Model, sources: &Path) -> anyhow::Result<Output> {
    let config = Config {
        language: Language::C,
        header: Some(format!("// {NOTICE}")),
        include_guard: Some("GUA_RUNTIME_H".into()),
        no_includes: true,
        sys_includes: vec!["stddef.h".into(), "stdint.h".into()],
        after_includes: Some(format!("\n{}", crate::c::constants(model)?)),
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
