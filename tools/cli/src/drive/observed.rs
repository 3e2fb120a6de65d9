//! `gua values`: the game's observed values, and with `--watch` each change to them.

use std::thread::sleep;
use std::time::Duration;

use clap::Args;
use gua_client::protocol::{
    ChangesStatus, Commands, ObserveEntry, ObserveEvent, SubscriptionRequest,
};
use gua_client::summary::{self, Summary};
use gua_client::text::word;
use gua_client::{Error, Game};

use super::{Common, Task};
use crate::terminal::{self, FAINT};

/// Observe has no pushes. The game keeps the events, so a slow poll misses none.
const POLL_INTERVAL: Duration = Duration::from_millis(30);

pub const HELP: &str = "\
Examples:
  gua run --observe Player:health path/to/project &
  gua values
  gua values health --watch
  gua wait --observed health --below 10";

#[derive(Args)]
pub struct Values {
    /// Only the values with these names
    names: Vec<String>,
    /// Only those of the World object or UI node with this id
    #[arg(long, value_name = "ID")]
    owner: Option<String>,
    /// Go on showing changes until the game ends; the JSON then has one entry or event on each line
    #[arg(long, short)]
    watch: bool,
}

impl Task for Values {
    fn run(self, common: &Common) -> anyhow::Result<()> {
        let mut game = common.connect()?;
        if self.watch {
            let Err(ending) = self.watch(&mut game, common.json);
            let has_ended = matches!(ending.downcast_ref(), Some(Error::Disconnected));
            return if has_ended { Ok(()) } else { Err(ending) };
        }
        let mut entries = game.get_observe_snapshot()?.document.entries;
        let has_any = !entries.is_empty();
        entries.retain(|it| self.wants(&it.name, &it.runtime_id));
        if common.json {
            return Ok(terminal::print_json(&entries)?);
        }
        if entries.is_empty() {
            terminal::note(if has_any {
                "No such value is observed. `gua values` alone lists those that are."
            } else {
                "No value is observed now. Name one with `gua run --observe NODE:PROPERTY`."
            });
        }
        Ok(terminal::print_all(entries.iter().map(entry))?)
    }
}

impl Values {
    fn wants(&self, name: &String, owner: &str) -> bool {
        (self.names.is_empty() || self.names.contains(name))
            && self.owner.as_ref().is_none_or(|wanted| wanted == owner)
    }

    fn watch(&self, game: &mut Game, json: bool) -> anyhow::Result<std::convert::Infallible> {
        loop {
            let subscription = game.subscribe_observations()?;
            let entries = subscription.snapshot.document.entries;
            for it in entries.iter().filter(|it| self.wants(&it.name, &it.runtime_id)) {
                if json { terminal::print_json(it) } else { terminal::print(entry(it)) }?;
            }
            let request = SubscriptionRequest { subscription_id: subscription.subscription_id };
            let why = loop {
                sleep(POLL_INTERVAL);
                let changes = game.poll_observations(&request)?.document;
                for it in changes.events.iter().filter(|it| self.wants(&it.name, &it.runtime_id)) {
                    if json { terminal::print_json(it) } else { terminal::print(event(it)) }?;
                }
                match changes.status {
                    ChangesStatus::Ok => {}
                    ChangesStatus::Gap => break "Some changes were missed",
                    ChangesStatus::StaleSession => break "There has been a reset",
                }
            };
            terminal::note(&format!("{why}. These are the values now:"));
            game.unsubscribe_observations(&request)?;
        }
    }
}

pub fn entry(it: &ObserveEntry) -> String {
    terminal::summary(&summary::observed(it))
}

fn event(it: &ObserveEvent) -> String {
    let before = summary::value(it.before.as_ref(), it.before_error);
    let change = Summary {
        subject: format!("{}: {before} -> ", word(&it.name)),
        facts: summary::value(it.after.as_ref(), it.after_error),
        aside: summary::owner(it.source, &it.runtime_id),
        ..Summary::default()
    };
    format!("{FAINT}frame {}{FAINT:#}  {}", it.ui_frame, terminal::summary(&change))
}
