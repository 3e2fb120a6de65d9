//! The options that say which game a command reaches, and whether it answers in JSON.

use clap::Args;
use gua_client::{Error, Game, Target};
use serde::Serialize;
use serde_json::json;

use crate::terminal;

#[derive(Args)]
pub struct GameArgs {
    /// The URL that `gua run` printed [default: GUA_BRIDGE_URL, else the game that is running]
    #[arg(long)]
    url: Option<String>,
    /// The running game that has this process id
    #[arg(long, conflicts_with = "url")]
    pid: Option<u32>,
}

impl GameArgs {
    pub fn target(&self) -> Target {
        let named = self.url.clone().map(Target::Url).or(self.pid.map(Target::Process));
        named.unwrap_or(Target::Running)
    }
}

#[derive(Args)]
#[command(next_help_heading = "Game and output")]
pub struct Common {
    #[command(flatten)]
    pub game: GameArgs,
    /// Print the result, or the error, as JSON
    #[arg(long)]
    pub json: bool,
}

impl Common {
    pub fn connect(&self) -> Result<Game, Error> {
        Game::connect(&self.game.target().url()?)
    }

    /// Prints the result, or for people its account, which is already printable.
    pub fn print(
        &self,
        result: &impl Serialize,
        account: impl FnOnce() -> String,
    ) -> anyhow::Result<()> {
        Ok(if self.json { terminal::print_json(result) } else { terminal::print(account()) }?)
    }

    /// Gives a program the error as JSON. People read it on standard error.
    pub fn print_error(&self, error: &anyhow::Error) {
        if self.json {
            // The status must tell of the failure, even if nobody reads this.
            let _ = terminal::print_json(&json!({ "error": format!("{error:#}") }));
        }
    }
}
