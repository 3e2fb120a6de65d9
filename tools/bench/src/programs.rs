//! The other programs that take part, and the figures that they print.

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::OnceLock;

use anyhow::{Context, Result, anyhow, ensure};
use serde::de::DeserializeOwned;
use wait4::Wait4;

use crate::gauges::median_time;
use crate::report::Cost;

/// A file or folder of the benchmark's source.
pub fn source(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn this() -> PathBuf {
    std::env::current_exe().expect("the benchmark is a file")
}

pub fn gua() -> Command {
    Command::new(this().with_file_name(format!("gua{EXE_SUFFIX}")))
}

/// It uses the package in this checkout, with the libraries that `sdk-python/stage.sh` put there.
pub fn python(script: &str) -> Command {
    let mut python = Command::new("python3");
    python.arg(source("python").join(script)).env("PYTHONPATH", source("../../sdk-python/src"));
    python
}

/// The program in `csharp/`, which is built when it is first needed.
pub fn csharp() -> Result<Command> {
    static BUILD: OnceLock<Result<String>> = OnceLock::new();
    let mut build = Command::new("dotnet");
    build.args(["build", "--configuration", "Release"]).arg(source("csharp"));
    BUILD.get_or_init(|| output_of(&mut build)).as_ref().map_err(|error| anyhow!("{error}"))?;

    let mut dotnet = Command::new("dotnet");
    dotnet.arg(source("csharp/bin/Release/net8.0/Gua.Bench.dll"));
    dotnet.env("GUA_RUNTIME_NATIVE_DIR", this().with_file_name(""));
    Ok(dotnet)
}

/// What a command prints, provided that it succeeds.
pub fn output_of(command: &mut Command) -> Result<String> {
    output_with_status(command, 0)
}

/// The error names only the program, since the rest of a command may hold a game's token.
fn output_with_status(command: &mut Command, status: i32) -> Result<String> {
    let program = command.get_program().to_owned();
    let output = command.output().with_context(|| format!("cannot run {program:?}"))?;
    let [printed, errors] = [&output.stdout, &output.stderr].map(|it| String::from_utf8_lossy(it));
    ensure!(output.status.code() == Some(status), "{program:?} failed: {errors}{printed:.1000}");
    Ok(printed.into_owned())
}

/// The JSON on the first line that has the right kind. A library may print lines of its own.
pub fn figures_of<T: DeserializeOwned>(command: &mut Command) -> Result<T> {
    let output = output_of(command)?;
    output.lines().find_map(|line| serde_json::from_str(line).ok()).context("it printed no figure")
}

/// The median time of a command that ends with `status`, and the most memory that it holds.
pub fn cost_of(command: &mut Command, status: i32) -> Result<Cost> {
    let seconds = median_time(|| output_with_status(command, status))?;
    // Linux counts what the parent held too, so the parent is a fresh process.
    let mut parent = Command::new(this());
    parent.arg("--peak-memory-of").arg(command.get_program()).args(command.get_args());
    Ok(Cost { bytes: Some(figures_of(&mut parent)?), ..seconds.into() })
}

/// In bytes.
pub fn peak_memory(command: &mut Command) -> Result<u64> {
    Ok(command.stdout(Stdio::null()).spawn()?.wait4()?.rusage.maxrss)
}
