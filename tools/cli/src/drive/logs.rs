//! `gua logs`: the game's log so far, and with `--follow` each new entry as it is pushed.

use std::time::Duration;

use clap::Args;
use gua_client::Error;
use gua_client::protocol::{Commands, LogEntry, LogLevel};

use super::{Common, Task};
use crate::terminal;
use crate::values::one_of;

/// Silence is no fault while following, so any length would do.
const SILENCE: Duration = Duration::from_secs(3600);

#[derive(Args)]
pub struct Logs {
    /// Go on showing new entries until the game ends; the JSON then has one entry on each line
    #[arg(long, short)]
    follow: bool,
    /// Leave out what matters less than this
    #[arg(long, value_parser = one_of(LogLevel::ALL, LogLevel::name))]
    level: Option<LogLevel>,
}

impl Task for Logs {
    fn run(self, common: &Common) -> anyhow::Result<()> {
        let matters = |entry: &&LogEntry| self.level.is_none_or(|least| entry.level >= least);
        let print = |entry: &LogEntry| match common.json {
            true => terminal::print_json(entry),
            false => terminal::print(terminal::log_entry(entry)),
        };
        let mut game = common.connect()?;
        if !self.follow {
            let logs = game.get_logs()?;
            let logs: Vec<_> = logs.iter().filter(matters).collect();
            return Ok(if common.json {
                terminal::print_json(&logs)
            } else {
                logs.into_iter().try_for_each(print)
            }?);
        }

        // Subscribing first loses nothing, but the first pushes may repeat the end of the backlog.
        let mut subscription = game.subscribe()?;
        let mut backlog = subscription.game().get_logs()?;
        backlog.iter().filter(matters).try_for_each(print)?;
        loop {
            let news = match subscription.receive(SILENCE) {
                Err(Error::Disconnected) => return Ok(()),
                news => news?,
            };
            for entry in news.iter().flat_map(|news| &news.logs).filter(matters) {
                if !backlog.contains(entry) {
                    backlog.clear();
                    print(entry)?;
                }
            }
        }
    }
}
