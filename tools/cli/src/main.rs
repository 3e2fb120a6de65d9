//! The `gua` command: its subcommands, and where each is carried out.

mod bindings;
mod check;
mod compare;
mod conformance;
mod drive;
mod game;
mod help;
mod inspect;
mod install;
mod ledger;
mod mcp;
mod reading;
mod replay;
mod run;
mod signals;
mod spec;
mod terminal;
mod trace;
mod validate;
mod values;

use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

const AFTER_HELP: &str = "\
Example:
  gua run path/to/project &
  gua tree
  gua click --role button --name Play
  gua wait --text \"Level 1\"

Exit status: 0 done, 1 the check or action failed, 2 it could not be tried.";

/// Playwright for running games: find controls by role and name, use them, and wait for what
/// follows
#[derive(Parser)]
#[command(name = "gua", version, after_help = AFTER_HELP, max_term_width = 110)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
#[allow(clippy::large_enum_variant, reason = "there is one per process")]
enum Command {
    Run(run::RunArgs),
    #[command(flatten)]
    Drive(drive::DriveCommand),
    Mcp(mcp::McpArgs),
    Inspect(inspect::InspectArgs),
    Replay(replay::ReplayArgs),
    Compare(compare::CompareArgs),
    Trace(trace::TraceArgs),
    /// Put Gua into a project, so that it also listens when the editor starts the game
    #[command(subcommand)]
    Install(install::InstallCommand),
    Conformance(conformance::ConformanceArgs),
    Bindings(bindings::BindingsArgs),
    Spec(spec::SpecArgs),
    Validate(validate::ValidateArgs),
    #[command(name = conformance::REFERENCE_FIXTURE, hide = true)]
    ReferenceFixture,
    #[command(name = gua_conformance::CLIENT_ARGUMENT, hide = true)]
    ConformanceClient,
    /// Print the script that completes these commands in a shell
    Completions {
        /// The shell that will read the script
        shell: clap_complete::Shell,
    },
}

fn dispatch(command: Command) -> anyhow::Result<ExitCode> {
    match command {
        Command::Run(args) => run::run(args),
        Command::Drive(command) => drive::run(command),
        Command::Mcp(args) => mcp::run(args),
        Command::Inspect(args) => inspect::run(args),
        Command::Replay(args) => replay::run(args),
        Command::Compare(args) => compare::run(args),
        Command::Trace(args) => trace::run(args),
        Command::Install(command) => install::run(command),
        Command::Conformance(args) => conformance::run(args),
        Command::Bindings(args) => bindings::run(args),
        Command::Spec(args) => spec::run(args),
        Command::Validate(args) => validate::run(args),
        Command::ReferenceFixture => conformance::reference_fixture(),
        Command::ConformanceClient => conformance::client(),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "gua", &mut script);
            terminal::print_bytes(&script)?;
            Ok(ExitCode::SUCCESS)
        }
    }
}

fn main() -> ExitCode {
    let matches = help::matches(Cli::command());
    dispatch(Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit()).command)
        .unwrap_or_else(|error| terminal::report(&error, terminal::NOT_TRIED))
}

#[test]
fn the_definitions_of_the_arguments_agree_with_each_other() {
    Cli::command().debug_assert();
}
