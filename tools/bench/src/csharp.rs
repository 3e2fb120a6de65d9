//! The rows for the C# SDK, which the program in `csharp/` measures.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};

use crate::report::{Row, Target, Unit};

/// One frame at 60 Hz.
const CLICK_SECONDS: f64 = 0.017;

/// The rows of `Gua.Testing`, which need Godot too.
pub fn client_rows() -> Result<Vec<Row>> {
    let mut rows = crate::driving::rows("C#", program().arg("--"))?;
    rows[0].target = Target::AtMost(CLICK_SECONDS);
    Ok(rows)
}

pub fn rows(library: &Path) -> Result<Vec<Row>> {
    eprintln!("C#");
    let printed = crate::output_of(
        program()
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

fn program() -> Command {
    let mut dotnet = Command::new("dotnet");
    dotnet.args(["run", "--configuration", "Release", "--project"]);
    dotnet.arg(Path::new(env!("CARGO_MANIFEST_DIR")).join("csharp"));
    dotnet
}
