//! `gua bindings`: writes the protocol's types in a language.

use std::collections::BTreeSet;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::{Args, ValueEnum, ValueHint};
use gua_client::artifacts::write_atomically;
use gua_client::text::printable;
use gua_codegen::{Model, NOTICE, standalone, typescript};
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
    /// Use the spec in this folder, such as a changed copy from `gua spec export`
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    spec: Option<PathBuf>,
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
        Language::Typescript => typescript::bindings(&model)?,
        Language::Python => standalone::python(&model)?,
    };
    let files: Vec<_> = output.files().map(|(name, text)| (out.join(name), text)).collect();
    files.iter().try_for_each(|(path, _)| ensure_replaceable(path))?;
    for (path, text) in &files {
        write_atomically(path, text.as_bytes())?;
    }
    // The others always write the same files, so any further one is the user's copy.
    if matches!(language, Language::Rust | Language::Csharp | Language::Gdscript) {
        remove_stale(&files.iter().map(|(path, _)| &**path).collect())?;
    }
    terminal::print(format!("Wrote the bindings to {}.", printable(&out.display().to_string())))?;
    Ok(ExitCode::SUCCESS)
}

/// Removes what an earlier spec left beside these files, which would declare its types again.
fn remove_stale(written: &BTreeSet<&Path>) -> Result<()> {
    let kinds: BTreeSet<_> =
        written.iter().filter_map(|it| it.parent().zip(it.extension())).collect();
    for (folder, extension) in kinds {
        for entry in fs::read_dir(folder)? {
            let path = entry?.path();
            let is_other = path.extension() == Some(extension) && !written.contains(&*path);
            if is_other && fs::read_to_string(&path).is_ok_and(|text| is_generated(&text)) {
                fs::remove_file(&path)
                    .with_context(|| format!("cannot remove {}", path.display()))?;
                terminal::note(&format!("Removed {}, which this spec lacks.", path.display()));
            }
        }
    }
    Ok(())
}

fn is_generated(text: &str) -> bool {
    text.lines().next().is_some_and(|line| line.contains(NOTICE))
}

fn ensure_replaceable(path: &Path) -> Result<()> {
    let old = match fs::read_to_string(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(()),
        read => read.with_context(|| format!("cannot read {}", path.display()))?,
    };
    let path = path.display();
    ensure!(is_generated(&old), "Gua did not generate {path}. Move it, or choose another folder.");
    Ok(())
}
