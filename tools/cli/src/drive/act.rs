//! What every action and gesture shares: a locator, one `act` request, and the account of it.

use std::io;

use anyhow::ensure;
use clap::Args;
use gua_client::Error;
use gua_client::outline::with_choices;
use gua_client::protocol::{ActRequest, ActResult, Commands, Interaction, UiTree};
use gua_client::summary::{Change, changes};
use gua_client::text::word;

use super::locator::LocatorArgs;
use super::{Common, Task};
use crate::terminal::{self, BAD, FAINT, GOOD, NOTABLE};
use crate::values;

/// The arguments that one kind of action has of its own.
pub trait Action: Args {
    /// Reports it, before the id of its target.
    const DONE: &str;

    fn into_interaction(self) -> anyhow::Result<Interaction>;

    fn is_secret(&self) -> bool {
        false
    }

    /// As for a [`Task`].
    fn advice(_error: &Error) -> Option<&'static str> {
        None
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

    fn advice(error: &Error) -> Option<&'static str> {
        A::advice(error)
    }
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
    let changes = changes(before, after);
    if changes.is_empty() {
        terminal::print(format!("{FAINT}nothing visible has changed yet{FAINT:#}"))?;
    }
    terminal::print_all(changes.iter().map(|change| {
        let (sign, was) = (change.sign(), change.was());
        let style = match sign {
            '+' => GOOD,
            '-' => BAD,
            _ => NOTABLE,
        };
        match change {
            Change::Node(node) => {
                let node = terminal::node(node.line());
                format!("{style}{sign}{style:#} {node}{FAINT}{was}{FAINT:#}")
            }
            _ => format!("{style}{change}{style:#}"),
        }
    }))
}
