//! `make bench`: measures every interface, and the runtime beside any other library with its C ABI.

mod adapters;
mod clients;
mod commands;
mod gauges;
mod godot;
mod library;
mod physics;
mod programs;
mod report;
mod runtime;
mod scene;
mod timers;
mod units;
mod visual;
mod webmcp;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::{Command, ExitCode};

use anyhow::{Result, ensure};
use clap::Parser;

use report::{FIGURES, GROWTH, Report};

/// Prints tables of figures, and fails if a target does not hold.
#[derive(Parser)]
struct Args {
    /// Another library with Gua's C ABI, to measure beside ours.
    other: Option<PathBuf>,
    /// Only the tables and rows whose names hold this text.
    #[arg(long, default_value = "")]
    only: String,
    /// Measure one row of the runtime on the given library in this process: for profilers.
    #[arg(long, value_name = "ROW", requires = "other")]
    measure: Option<String>,
    /// The size of that row's input, if it has two. The larger by default.
    #[arg(long, requires = "measure")]
    size: Option<usize>,
    /// Empty the processor's caches before each round of that row.
    #[arg(long, requires = "measure")]
    cold: bool,
    #[arg(long, hide = true, num_args = 1.., allow_hyphen_values = true)]
    peak_memory_of: Vec<OsString>,
}

fn main() -> Result<ExitCode> {
    let args = Args::parse();
    let other = args.other.as_deref().map(std::path::absolute).transpose()?;
    if let (Some(row), Some(library)) = (&args.measure, &other) {
        if args.cold {
            gauges::measure_cold();
        }
        println!("{:?}", runtime::measure_here(row, args.size, library)?);
        return Ok(ExitCode::SUCCESS);
    }
    if let [program, arguments @ ..] = &args.peak_memory_of[..] {
        println!("{}", programs::peak_memory(Command::new(program).args(arguments))?);
        return Ok(ExitCode::SUCCESS);
    }

    let mut report = Report::of(&args.only);
    report.begin_table("The runtime, through the C ABI", FIGURES);
    runtime::figures(&mut report, other.as_deref());
    report.begin_table("The runtime, at two sizes", GROWTH);
    runtime::growth(&mut report, other.as_deref());
    report.begin_table("Adapters and physics", FIGURES);
    adapters::figures(&mut report);
    godot::figures(&mut report);
    physics::figures(&mut report);
    report.begin_table("Adapters, at two sizes", GROWTH);
    adapters::growth(&mut report);
    godot::growth(&mut report);
    timers::growth(&mut report);
    webmcp::growth(&mut report);
    clients::table(&mut report);
    report.begin_table("Commands and traces, at two sizes", GROWTH);
    commands::growth(&mut report);
    visual::growth(&mut report);

    ensure!(!report.is_empty(), "no table's or row's name holds {:?}", args.only);
    print!("{report}");
    Ok(if report.has_misses() { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}
