//! `gua freeze`, `gua step` and `gua resume`. A freeze outlives its command, so each of them can be
//! a process of its own.

use clap::Args;
use gua_client::Error;
use gua_client::protocol::{Commands, FreezeOptions, Refusal};

use super::condition::ConditionArgs;
use super::{Common, Task};
use crate::terminal::{self, counted};

const NEEDS: &str = "stepping";
pub const HELP: &str = "\
Examples:
  gua freeze
  gua step 10
  gua step --object hero --field position.x --above 400
  gua step 3000 --text \"You win\"
  gua resume";

#[derive(Args)]
pub struct Freeze;

impl Task for Freeze {
    const NEEDS: &str = NEEDS;

    fn run(self, common: &Common) -> anyhow::Result<()> {
        let status = common.connect()?.engine_freeze(&FreezeOptions { stay: Some(true) })?;
        common.print(&status, || format!("frozen at frame {}", status.frame_sequence))
    }

    fn advice(error: &Error) -> Option<&'static str> {
        advice(error)
    }
}

#[derive(Args)]
pub struct Step {
    /// How many frames; with a condition, the most [default: 1, and with a condition 600]
    frames: Option<u32>,
    #[command(flatten)]
    until: ConditionArgs,
}

impl Task for Step {
    const NEEDS: &str = NEEDS;

    fn run(self, common: &Common) -> anyhow::Result<()> {
        let until = self.until.into_condition()?;
        let mut game = common.connect()?;
        let result = match until {
            Some(until) => game.step_until(until, self.frames)?,
            None => game.step(self.frames.unwrap_or(1))?,
        };
        if !result.frozen {
            terminal::note("note: the game runs on, as it is not frozen; `gua freeze` stops it");
        }
        common.print(&result, || {
            format!("ran {}, to frame {}", counted(result.frames, "frame"), result.frame_sequence)
        })
    }

    fn advice(error: &Error) -> Option<&'static str> {
        advice(error)
    }
}

#[derive(Args)]
pub struct Resume;

impl Task for Resume {
    const NEEDS: &str = NEEDS;

    fn run(self, common: &Common) -> anyhow::Result<()> {
        let status = common.connect()?.engine_resume()?;
        common.print(&status, || format!("running from frame {}", status.frame_sequence))
    }

    fn advice(error: &Error) -> Option<&'static str> {
        advice(error)
    }
}

fn advice(error: &Error) -> Option<&'static str> {
    (error.refusal() == Some(Refusal::Unsupported))
        .then_some("This game cannot be stepped: you are a Player, or its adapter cannot hold it.")
}
