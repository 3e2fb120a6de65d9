//! Writes the repository's generated files, or checks that they are up to date.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Context;
use clap::Parser;

/// Generates the bindings, the C header and the protocol reference from the spec.
#[derive(Parser)]
struct Arguments {
    /// Write nothing, and fail if a generated file is missing, changed or stale
    #[arg(long)]
    check: bool,
    /// The repository
    #[arg(default_value = concat!(env!("CARGO_MANIFEST_DIR"), "/.."), hide_default_value = true)]
    root: PathBuf,
}

fn main() -> ExitCode {
    run(&Arguments::parse()).unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::from(2)
    })
}

fn run(Arguments { check, root }: &Arguments) -> anyhow::Result<ExitCode> {
    let output = gua_codegen::repository(root)?;
    let drift = if *check { output.drift(root) } else { output.write(root) };
    let drift = drift.with_context(|| format!("cannot use the files in {}", root.display()))?;
    for difference in &drift {
        println!("{difference}");
    }
    if *check && !drift.is_empty() {
        eprintln!("These generated files do not match the spec. Run `make generate`.");
        return Ok(ExitCode::FAILURE);
    }
    println!("{} generated files are up to date.", output.files().count());
    Ok(ExitCode::SUCCESS)
}
