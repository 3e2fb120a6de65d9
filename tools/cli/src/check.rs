//! `gua check`: holds a running game against the spec's rules. Given a locator, it turns that
//! checkbox on instead.

use std::fmt::Write;
use std::process::ExitCode;
use std::time::Duration;

use anstyle::Style;
use anyhow::anyhow;
use clap::parser::ValueSource;
use clap::{ArgMatches, Args, Command, FromArgMatches};
use gua_client::Game;
use gua_client::text::{printable, word};
use gua_conformance::{Checkup, Finding};

use crate::drive::act::Act;
use crate::drive::interactions::Check;
use crate::drive::{Driving, failure};
use crate::game::Common;
use crate::terminal::{self, BAD, FAINT, GOOD, NOTABLE, counted};

const ABOUT: &str = "Turn a checkbox or radio on; with no locator, check the game against the spec";
const HELP: &str = "\
With no locator it only reads. It checks every reply against the schemas and the rules, and warns of
visible controls that a test could not tell apart. Warnings alone leave the exit status 0.

Examples:
  gua check
  gua check --name Music";

/// Long enough for the largest tree.
const PATIENCE: Duration = Duration::from_secs(20);
/// More warnings, or ids in one finding, than these are counted. `--json` lists them all.
const MOST_WARNINGS: usize = 20;
const MOST_IDS: usize = 4;

type Tick = Driving<Act<Check<true>>>;

pub enum CheckArgs {
    Control(Box<Tick>),
    Game(Common),
}

impl Args for CheckArgs {
    fn augment_args(command: Command) -> Command {
        Tick::augment_args(command).about(ABOUT).after_help(HELP)
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for CheckArgs {
    /// Any option of the action asks for the action, so that one without its locator is an error.
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let action = Act::<Check<true>>::augment_args(Command::new("check"));
        let mut sources =
            action.get_arguments().map(|it| matches.value_source(it.get_id().as_str()));
        Ok(if sources.any(|source| source == Some(ValueSource::CommandLine)) {
            Self::Control(Box::new(Tick::from_arg_matches(matches)?))
        } else {
            Self::Game(Common::from_arg_matches(matches)?)
        })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|args| *self = args)
    }
}

pub fn run(args: CheckArgs) -> anyhow::Result<ExitCode> {
    let common = match args {
        CheckArgs::Control(tick) => return tick.run(),
        CheckArgs::Game(common) => common,
    };
    let checkup = check(&common).inspect_err(|error| common.print_error(error))?;
    let shown = common.print(&checkup, || account(&checkup));
    Ok(if checkup.ok { shown.map(|()| ExitCode::SUCCESS)? } else { terminal::FAILED.into() })
}

fn check(common: &Common) -> anyhow::Result<Checkup> {
    let explain = |error| anyhow!(failure::account(&error, "that", None));
    let url = common.game.target().url().map_err(explain)?;
    // The client knows best why a game cannot be reached.
    Game::connect(&url).map_err(explain)?;
    Ok(gua_conformance::check(&url, PATIENCE)?)
}

fn account(checkup: &Checkup) -> String {
    let Checkup { violations, warnings, .. } = checkup;
    let mut text = String::new();
    for violation in violations {
        text += &finding(BAD, "BROKEN", violation);
        let _ = writeln!(text, "  {FAINT}{}{FAINT:#}\n", violation.rule_text());
    }
    text.extend(warnings.iter().take(MOST_WARNINGS).map(|it| finding(NOTABLE, "warning", it)));
    if let Some(rest @ 1..) = warnings.len().checked_sub(MOST_WARNINGS) {
        let _ = writeln!(text, "… and {rest} more, which --json lists");
    }
    if let Some(advice) = warnings.iter().find_map(|warning| warning.advice) {
        let _ = writeln!(text, "\n{advice}\n");
    }
    if !checkup.unchecked.is_empty() {
        let rules: Vec<_> = checkup.unchecked.keys().copied().collect();
        let _ =
            writeln!(text, "{FAINT}Not checked (--json says why): {}{FAINT:#}", rules.join(", "));
    }
    let style = if checkup.ok { GOOD } else { BAD };
    format!(
        "{text}Checked {} on {}: {style}{}{style:#}, {}",
        counted(checkup.checked.len(), "rule"),
        counted(checkup.nodes, "node"),
        counted(violations.len(), "violation"),
        counted(warnings.len(), "warning"),
    )
}

fn finding(style: Style, kind: &str, Finding { rule, message, nodes, .. }: &Finding) -> String {
    let message = printable(message).replace('\n', "\n  ");
    let mut text = format!("{style}{kind}{style:#} {rule}: {message}\n");
    text.extend(nodes.iter().take(MOST_IDS).map(|id| format!("  {}\n", word(id))));
    if let Some(rest @ 1..) = nodes.len().checked_sub(MOST_IDS) {
        let _ = writeln!(text, "  … and {rest} more");
    }
    text
}
