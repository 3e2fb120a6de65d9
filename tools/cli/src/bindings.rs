//! `gua bindings`: writes the protocol's types in a language.
//!
//! A ledger beside them tells a later run what this one wrote, so that it removes nothing else.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::{Args, ValueEnum, ValueHint};
use gua_client::artifacts::write_atomically;
use gua_client::text::printable;
use gua_codegen::{Model, Output, standalone};
use gua_schemas::ledger::read;
use gua_spec::Spec;

use crate::ledger::{self, Ledger};
use crate::terminal;

/// Write the protocol's types and constants in a language
#[derive(Args)]
pub struct BindingsArgs {
    /// The language to write them in
    language: Language,
    /// The folder to write into; only files that Gua generated are replaced
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    out: PathBuf,
    /// Use the spec in this folder, such as a changed copy from `gua spec export`
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    spec: Option<PathBuf>,
}

#[derive(Debug, Clone, Copy, ValueEnum)]
enum Language {
    /// A crate
    Rust,
    /// The header of the runtime library
    C,
    /// A project
    Csharp,
    /// Scripts to preload
    Gdscript,
    /// One module
    Typescript,
    /// A package, named after the folder
    Python,
}

pub fn run(BindingsArgs { language, out, spec }: BindingsArgs) -> Result<ExitCode> {
    let given = spec.map(|folder| {
        Spec::load(&folder).with_context(|| format!("cannot use the spec in {}", folder.display()))
    });
    let given = given.transpose()?;
    let model = Model::new(given.as_ref().unwrap_or_else(|| Spec::embedded()))?;
    let output = match language {
        Language::Rust => standalone::rust(&model)?,
        Language::C => standalone::c(&model)?,
        Language::Csharp => standalone::csharp(&model)?,
        Language::Gdscript => standalone::gdscript(&model)?,
        Language::Typescript => standalone::typescript(&model)?,
        Language::Python => standalone::python(&model)?,
    };
    // Several languages may share a folder.
    write(&output, &out, &out.join(format!(".gua-{language:?}.json").to_lowercase()))?;
    terminal::print(format!("Wrote the bindings to {}.", printable(&out.display().to_string())))?;
    Ok(ExitCode::SUCCESS)
}

fn write(output: &Output, folder: &Path, ledger_path: &Path) -> Result<()> {
    output.files().try_for_each(|(name, _)| ensure_replaceable(&folder.join(name)))?;
    let ledger = Ledger::of(output.files());
    // What an earlier spec left would declare its types again.
    for path in ledger::load(ledger_path)?.unwrap_or_default().leftovers(&ledger, folder)? {
        fs::remove_file(&path).with_context(|| format!("cannot remove {}", path.display()))?;
        terminal::note(&format!("Removed {}, which this spec lacks.", path.display()));
    }
    ledger::save(&ledger, ledger_path)?;
    for (name, text) in output.files() {
        write_atomically(&folder.join(name), text.as_bytes())?;
    }
    Ok(())
}

fn ensure_replaceable(path: &Path) -> Result<()> {
    ensure!(
        read(path)?.is_none_or(|old| standalone::is_generated(&old)),
        "Gua did not generate {}. Move it, or choose another folder.",
        path.display()
    );
    Ok(())
}
