//! `gua conformance`: runs the suite against a fixture, and writes the reports.

mod progress;

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::atomic::Ordering;
use std::time::Duration;
use std::{env, fs, io};

use anyhow::{Context, bail, ensure};
use clap::{Args, ValueEnum};
use gua_client::artifacts::write_atomically;
use gua_client::text::printable;
use gua_conformance::{AfterFailures, Level, Options, Report, Suite};
use gua_reference::{Faithful, Fixture};

use self::progress::Progress;
use crate::{reading, signals, terminal};

/// The hidden subcommand with which `gua` starts itself as the built-in fixture.
pub const REFERENCE_FIXTURE: &str = "reference-fixture";

/// Check that an adapter obeys the spec; with no COMMAND, the built-in reference adapter
#[derive(Args)]
#[command(after_help = "Example:\n  gua conformance --html report.html -- ./my-fixture")]
pub struct ConformanceArgs {
    /// Write the report as JSON
    #[arg(long, value_name = "FILE")]
    json: Option<PathBuf>,
    /// Write the report as JUnit XML
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    /// Write the report as one HTML page, with the wire log of each failure
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Run only the cases whose id contains this; may be repeated
    #[arg(long, value_name = "TEXT")]
    filter: Vec<String>,
    /// Fail if cases of this capability, role or feature are skipped; may be repeated
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    require: Vec<String>,
    /// Let required cases be skipped for want of this one; may be repeated
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    excuse: Vec<String>,
    /// The ids of cases that are expected to fail, one to a line; `#` starts a comment
    #[arg(long, value_name = "FILE")]
    known_failures: Option<PathBuf>,
    /// Whose promises to check
    #[arg(long, value_enum, default_value = "strict")]
    level: Promises,
    /// Also run the cases that sit out one of the spec's timeouts
    #[arg(long)]
    slow: bool,
    /// Run every case; by default, after 20 failures a rule that has failed is not checked again
    #[arg(long)]
    keep_going: bool,
    /// End the run at the first failure
    #[arg(long, conflicts_with = "keep_going")]
    fail_fast: bool,
    /// Print the id and rule of each chosen case, and run none
    #[arg(long, conflicts_with_all = ["json", "junit", "html", "command"])]
    list: bool,
    /// Write the built-in cases, scenes, rules and schemas into a new folder, and run none
    #[arg(long, value_name = "DIR", exclusive = true)]
    export: Option<PathBuf>,
    /// Read `cases` and `scenes` from this folder, in place of the built-in suite
    #[arg(long, value_name = "DIR")]
    suite: Option<PathBuf>,
    /// How long the fixture may take to listen
    #[arg(long, value_name = "SECONDS", default_value = "60")]
    startup_timeout: u32,
    /// The command that starts the adapter's fixture
    #[arg(last = true)]
    command: Vec<OsString>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Promises {
    /// Only those that upstream Gua makes too
    Gua,
    /// All of them
    Strict,
}

pub fn run(args: ConformanceArgs) -> anyhow::Result<ExitCode> {
    if let Some(folder) = &args.export {
        return export(folder);
    }
    let options = args.options()?;
    let suite = args.suite.as_deref().map_or_else(Suite::embedded, Suite::read)?;
    if args.list {
        return list(&suite, &options);
    }
    interrupt_on_signals(&options)?;

    let mut progress = Progress::start();
    let report = gua_conformance::run(&suite, &options, |case, total| progress.show(case, total));
    progress.clear();
    let report = report?;

    let written = args.write_reports(&report);
    let shown = args.show(&report, written.as_deref().unwrap_or_default());
    written?;
    terminal::verdict(shown, if report.ok { 0 } else { terminal::FAILED })
}

fn list(suite: &Suite, options: &Options) -> anyhow::Result<ExitCode> {
    for case in gua_conformance::choose(suite, options)? {
        terminal::print(format_args!("{}  # {}", case.id, case.rule))?;
    }
    Ok(ExitCode::SUCCESS)
}

fn export(folder: &Path) -> anyhow::Result<ExitCode> {
    let is_in_use = fs::read_dir(folder).is_ok_and(|mut entries| entries.next().is_some());
    let place = folder.display();
    ensure!(!is_in_use, "{place} is not empty; name a new folder, so that nothing is overwritten");
    for (path, bytes) in Suite::embedded_files() {
        write_atomically(&folder.join(path), &bytes)?;
    }
    terminal::print(format_args!("Wrote the cases, scenes, rules and schemas into {place}"))?;
    Ok(ExitCode::SUCCESS)
}

pub fn reference_fixture() -> anyhow::Result<ExitCode> {
    match Fixture::new(Faithful).serve()? {}
}

pub fn client() -> anyhow::Result<ExitCode> {
    gua_conformance::run_client()?;
    Ok(ExitCode::SUCCESS)
}

impl ConformanceArgs {
    fn options(&self) -> anyhow::Result<Options> {
        let command = match self.command.as_slice() {
            // A script whose variable is empty must not pass on the reference adapter's merits.
            [] if env::args_os().any(|argument| argument == "--") => {
                bail!("no command follows `--`; leave it out to check the reference adapter")
            }
            [] => vec![env::current_exe()?.into(), REFERENCE_FIXTURE.into()],
            command => command.to_vec(),
        };
        let known_failures = self.known_failures.as_deref().map(read_known_failures);
        Ok(Options {
            filters: self.filter.clone(),
            level: match self.level {
                Promises::Gua => Level::Gua,
                Promises::Strict => Level::Strict,
            },
            required: self.require.clone(),
            excused: self.excuse.clone(),
            known_failures: known_failures.transpose()?.unwrap_or_default(),
            slow: self.slow,
            after_failures: match (self.fail_fast, self.keep_going) {
                (true, _) => AfterFailures::Stop,
                (_, true) => AfterFailures::KeepGoing,
                _ => AfterFailures::SkipBrokenRules,
            },
            startup_timeout: Duration::from_secs(self.startup_timeout.into()),
            ..Options::new(command)
        })
    }

    fn show(&self, report: &Report, written: &[&Path]) -> io::Result<()> {
        terminal::print(printable(report.to_string().trim_end()))?;
        for path in written {
            terminal::print(format_args!("Report: {}", path.display()))?;
        }
        if !report.ok && self.html.is_none() && report.summary.failed > 0 {
            terminal::print(
                "For each failure's scene, wire log and picture, add --html report.html",
            )?;
        } else if report.ok && self.command.is_empty() {
            terminal::print("Next, check an adapter of your own: gua conformance -- COMMAND")?;
        }
        Ok(())
    }

    fn write_reports(&self, report: &Report) -> anyhow::Result<Vec<&Path>> {
        type Render = fn(&Report) -> String;
        let formats: [(_, Render); 3] = [
            (&self.json, Report::to_json),
            (&self.junit, Report::to_junit),
            (&self.html, Report::to_html),
        ];
        let mut written = Vec::new();
        for (path, render) in formats {
            let Some(path) = path.as_deref() else { continue };
            write_atomically(path, render(report).as_bytes())?;
            written.push(path);
        }
        Ok(written)
    }
}

fn read_known_failures(path: &Path) -> anyhow::Result<BTreeSet<String>> {
    let text = reading::text(path).with_context(|| format!("could not read {}", path.display()))?;
    let ids = text.lines().map(|line| line.split_once('#').map_or(line, |(id, _)| id).trim());
    Ok(ids.filter(|id| !id.is_empty()).map(str::to_owned).collect())
}

/// The fixture has a process group of its own, which Ctrl-C does not reach. So a signal ends the
/// run, which ends the fixture and writes the reports.
fn interrupt_on_signals(options: &Options) -> anyhow::Result<()> {
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGHUP, options.interrupted.clone())?;
    let interrupted = options.interrupted.clone();
    signals::on_stop(move || interrupted.store(true, Ordering::Relaxed))
}
