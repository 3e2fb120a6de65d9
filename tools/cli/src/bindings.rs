//! `gua bindings`: writes the protocol's types in a language, from the spec inside this program.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::{Args, ValueEnum, ValueHint};
use gua_client::text::printable;
use gua_codegen::{Model, NOTICE, gdscript, python, standalone};
use gua_spec::Spec;

use crate::terminal;

/// Write the protocol's types and constants in a language
#[derive(Args)]
pub struct BindingsArgs {
    /// The language to write them in
    language: Language,
    /// The folder to write into; only files that Gua generated are replaced
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    out: PathBuf,
}

#[derive(Clone, Copy, ValueEnum)]
enum Language {
    /// A crate
    Rust,
    /// The header of the runtime library
    C,
    /// A project
    Csharp,
    /// Scripts to preload
    Gdscript,
    /// A package, named after the folder
    Python,
}

pub fn run(BindingsArgs { language, out }: BindingsArgs) -> Result<ExitCode> {
    let model = Model::new(Spec::embedded())?;
    let output = match language {
        Language::Rust => standalone::rust(&model)?,
        Language::C => standalone::c(),
        Language::Csharp => standalone::csharp(&model)?,
        Language::Gdscript => gdscript::bindings(&model)?,
        Language::Python => python::bindings(&model),
    };
    let files: Vec<_> = output.files().map(|(name, text)| (out.join(name), text)).collect();
    files.iter().try_for_each(|(path, _)| ensure_replaceable(path))?;
    for (path, text) in &files {
        fs::create_dir_all(path.parent().unwrap_or(&out))
            .and_then(|()| fs::write(path, text))
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    terminal::print(format!("Wrote the bindings to {}.", printable(&out.display().to_string())))?;
    Ok(ExitCode::SUCCESS)
}

fn ensure_replaceable(path: &Path) -> Result<()> {
    let old = match fs::read_to_string(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(()),
        read => read.with_context(|| format!("cannot read {}", path.display()))?,
    };
    let path = path.display();
    ensure!(
        old.contains(NOTICE),
        "Gua did not generate {path}. Move it, or choose another folder."
    );
    Ok(())
}
