//! The rows for the C# SDK, which the program in `csharp/` measures.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};

use crate::report::{Row, Target, Unit};

pub fn rows(library: &Path) -> Result<Vec<Row>> {
    eprintln!("C#");
    let printed = crate::output_of(
        Command::new("dotnet")
            .args(["run", "--configuration", "Release", "--project"])
            .arg(Path::new(env!("CARGO_MANIFEST_DIR")).join("csharp"))
            .env("GUA_RUNTIME_NATIVE_DIR", library.parent().context("the library has no folder")?),
    )?;
    let [seconds, bytes]: [f64; 2] = serde_json::from_str(&printed)?;
    let row =
        |work: &str, unit, ours, target| Row { work: work.into(), unit, ours, other: None, target };
    Ok(vec![
        row("C#: publish 1,000 nodes, none changing", Unit::Seconds, seconds, Target::Unset),
        row("C#: managed allocation in such a frame", Unit::Bytes, bytes, Target::AtMost(0.0)),
    ])
}
