//! `make bench`: measures this runtime, beside any other library with the same C ABI.
//!
//! Each figure comes from a process of its own, so that no library inherits another's heap or threads.
//! The libraries take turns, so that both meet the same machine.

mod clients;
mod csharp;
mod driving;
mod godot;
mod library;
mod physics;
mod report;
mod scene;
mod state;
mod workloads;

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};

use anyhow::{Context, Result, ensure};
use clap::Parser;
use gua_protocol::environment;

use report::Row;
use workloads::Workload;

/// Measures the runtime, and fails if a target does not hold.
#[derive(Parser)]
struct Args {
    /// Another library with Gua's C ABI, to measure beside ours.
    other: Option<PathBuf>,
    /// Only the rows whose names hold this text.
    #[arg(long, default_value = "")]
    only: String,
    /// Measure one row on the given library in this process, and print the figure: for profilers.
    #[arg(long, value_name = "ROW", requires = "other")]
    measure: Option<String>,
}

fn main() -> Result<ExitCode> {
    let args = Args::parse();
    let other = args.other.as_deref().map(std::path::absolute).transpose()?;
    if let (Some(name), Some(library)) = (&args.measure, &other) {
        let workload = workloads::ALL.iter().find(|workload| workload.name == name);
        let measure = workload.context("no row has that name")?.measure;
        println!("{}", measure(&library::Runtime::load(library)?)?);
        return Ok(ExitCode::SUCCESS);
    }

    let ours = std::env::current_exe()?.with_file_name(libloading::library_filename("gua_runtime"));
    let mut rows = Vec::new();
    for workload in workloads::ALL.iter().filter(|workload| workload.name.contains(&args.only)) {
        eprintln!("{}", workload.name);
        rows.push(compare(workload, &ours, other.as_deref())?);
    }
    if "World objects".contains(&args.only) {
        rows.extend(state::rows()?);
    }
    if "C#".contains(&args.only) {
        rows.extend(csharp::rows(&ours)?);
        rows.extend(csharp::client_rows()?);
    }
    if "Godot".contains(&args.only) {
        rows.extend(godot::rows()?);
    }
    if "physics".contains(&args.only) {
        rows.extend(physics::rows()?);
    }
    if "Rust".contains(&args.only) {
        rows.extend(driving::rust_rows()?);
    }
    if "Python".contains(&args.only) {
        rows.extend(driving::rows("Python", &mut python_client())?);
    }
    if "Command line".contains(&args.only) {
        rows.extend(driving::command_line_rows()?);
    }
    ensure!(!rows.is_empty(), "no row's name holds {:?}", args.only);

    print!("\n{}", report::table(&rows));
    let missed = rows.iter().any(|row| row.holds() == Some(false));
    Ok(if missed { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

/// It uses the package in this checkout, with the libraries that `sdk-python/stage.sh` put there.
fn python_client() -> Command {
    let bench = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut python = Command::new("python3");
    python.arg(bench.join("python/drive.py")).env("PYTHONPATH", bench.join("../../sdk-python/src"));
    python
}

fn compare(workload: &Workload, ours: &Path, other: Option<&Path>) -> Result<Row> {
    let (mut our_figures, mut other_figures) = (Vec::new(), Vec::new());
    for _ in 0..workload.runs {
        our_figures.push(measure_apart(workload, ours)?);
        other_figures.extend(other.map(|other| measure_apart(workload, other)).transpose()?);
    }
    Ok(Row {
        work: workload.name.to_owned(),
        unit: workload.unit,
        ours: workloads::median(&mut our_figures),
        other: other.map(|_| workloads::median(&mut other_figures)),
        target: workload.target,
    })
}

fn measure_apart(workload: &Workload, library: &Path) -> Result<f64> {
    // The user's tools must not mistake the benchmark for their running game.
    let discovery = tempfile::tempdir()?;
    let mut command = Command::new(std::env::current_exe()?);
    command.args(["--measure", workload.name]).arg(library);
    let output = output_of(command.env(environment::DISCOVERY_DIR, discovery.path()))?;
    // A library may print lines of its own.
    output.lines().find_map(|line| line.parse().ok()).context("the measurement printed no figure")
}

/// What a command prints, provided that it succeeds.
fn output_of(command: &mut Command) -> Result<String> {
    let output = command.stderr(Stdio::inherit()).output();
    let output = output.with_context(|| format!("cannot run {command:?}"))?;
    let printed = String::from_utf8(output.stdout)?;
    ensure!(output.status.success(), "{command:?} failed\n{printed}");
    Ok(printed)
}
