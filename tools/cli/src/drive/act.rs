//! What every action and gesture shares: a locator, one `act` request, and the account of it.

use std::io;

use anyhow::ensure;
use clap::Args;
use gua_client::outline::{Difference, differences};
use gua_client::protocol::{ActRequest, ActResult, ActionError, Commands, Interaction, UiTree};
use gua_client::text::word;
use gua_client::{Error, Game};

use super::locator::LocatorArgs;
use super::tree::View;
use super::{Common, Task};
use crate::terminal::{self, BAD, FAINT, GOOD, NOTABLE};
use crate::values;

/// More of them than this are counted, since a whole screen that leaves is not news line by line.
const MOST_DEPARTURES: usize = 8;
const MOST_CHOICES: usize = 30;

/// The arguments that one kind of action has of its own.
pub trait Action: Args {
    /// Reports it, before the id of its target.
    const DONE: &str;

    fn into_interaction(self) -> anyhow::Result<Interaction>;

    fn is_secret(&self) -> bool {
        false
    }
}

#[derive(Args)]
pub struct Act<A: Action> {
    #[command(flatten)]
    action: A,
    /// Show what differs in the next frame, and what was logged
    #[arg(long, short)]
    changes: bool,
    /// Do not wait for the target to stand still, as one that pulses or floats never does
    #[arg(long)]
    allow_moving: bool,
    /// How long to wait for the target, in seconds [default: 5]
    #[arg(long, value_name = "TIME", value_parser = values::milliseconds, allow_negative_numbers = true)]
    timeout: Option<u32>,
    #[command(flatten)]
    locator: LocatorArgs,
}

impl<A: Action> Task for Act<A> {
    fn run(self, common: &Common) -> anyhow::Result<()> {
        let request = ActRequest {
            locator: self.locator.into_locator(),
            sensitive: self.action.is_secret().then_some(true),
            action: self.action.into_interaction()?,
            timeout_ms: self.timeout,
            allow_moving: self.allow_moving.then_some(true),
            return_changes: self.changes.then_some(true),
        };
        let needs_target = !matches!(request.action, Interaction::PressKey { .. });
        ensure!(
            request.locator.is_some() || !needs_target,
            "say which node, with --name, --role, --text or --id"
        );

        let mut game = common.connect()?;
        if common.json {
            return Ok(terminal::print_json(&game.act(&request)?)?);
        }
        // The reply's own changes lack what a node was before, which is half of what a person wants
        // to read.
        let before = self.changes.then(|| game.first_tree()).transpose()?;
        let result = game.act(&request).map_err(|it| with_choices(it, &request, &mut game))?;
        print_result(A::DONE, &result)?;
        if let Some(before) = before {
            match game.get_ui_tree() {
                Err(Error::Disconnected) => terminal::print("the game has ended")?,
                after => print_changes(&before, &after?)?,
            }
        }
        Ok(result.logs.iter().try_for_each(|entry| terminal::print(terminal::log_entry(entry)))?)
    }
}

/// Adds what there is to choose from, if the error is that of a choice which is not there.
fn with_choices(error: Error, request: &ActRequest, game: &mut Game) -> Error {
    let is_bad_choice = matches!(request.action, Interaction::Select { value: Some(_) })
        && error.to_string().starts_with(ActionError::InvalidValue.name());
    let Some(Ok(view)) = is_bad_choice.then(|| View::read(game, request.locator.clone())) else {
        return error;
    };
    let mut names = view.choices();
    if names.is_empty() {
        return error;
    } else if names.len() > MOST_CHOICES {
        names.splice(MOST_CHOICES.., ["…".to_owned()]);
    }
    Error::Refused(format!("{error}\nIts choices are {}.", names.join(", ")))
}

fn print_result(done: &str, result: &ActResult) -> io::Result<()> {
    for hook in &result.missing_hooks {
        terminal::note(&format!("note: this game's adapter has no {hook}, so that was left out"));
    }
    terminal::print(
        result
            .node_id
            .as_ref()
            .map_or_else(|| done.to_owned(), |id| format!("{done} {}", word(id))),
    )
}

fn print_changes(before: &UiTree, after: &UiTree) -> io::Result<()> {
    let differences = differences(before, after);
    if before.screen != after.screen {
        terminal::print(format!(
            "{NOTABLE}~{NOTABLE:#} the screen is now {}",
            word(&after.screen)
        ))?;
    } else if differences.is_empty() {
        terminal::print(format!("{FAINT}nothing visible has changed yet{FAINT:#}"))?;
    }
    let departures =
        differences.iter().filter(|difference| matches!(difference, Difference::Left(_))).count();
    if departures > MOST_DEPARTURES {
        terminal::print(format!("{BAD}-{BAD:#} {departures} nodes"))?;
    }
    differences.iter().try_for_each(|difference| match difference {
        Difference::Left(_) if departures > MOST_DEPARTURES => Ok(()),
        Difference::Left(line) => {
            terminal::print(format!("{BAD}-{BAD:#} {}", terminal::node(line)))
        }
        Difference::Came(line) => {
            terminal::print(format!("{GOOD}+{GOOD:#} {}", terminal::node(line)))
        }
        Difference::Changed { line, was } => {
            let was = if was.is_empty() {
                String::new()
            } else {
                format!(" {FAINT}(was {}){FAINT:#}", was.join(" "))
            };
            terminal::print(format!("{NOTABLE}~{NOTABLE:#} {}{was}", terminal::node(line)))
        }
    })
}
