//! `gua play`, and what all game input shares: one `play_input` request, and the account of it.

use std::path::{Path, PathBuf};

use anyhow::Context;
use clap::{ArgGroup, Args, ValueHint};
use gua_client::protocol::{
    Commands, GameInput, InputError, Timeline, TimelineResult, TimelineStep,
};
use gua_client::text::word;
use gua_client::{Error, timeline};

use super::{Common, Task, failure};
use crate::reading::{self, STANDARD_INPUT};
use crate::terminal::counted;

pub const NEEDS: &str = "game input";
pub const CONTROLS: &str = "\
Controls:
  jump, throttle=0.5, move=1,0     An action of `gua actions`, with its value unless it is a button
  key:W, key:Space, key:ArrowLeft  A physical key
  mouse:primary, mouse:secondary   A pointer button
  pad:south, pad:left_stick_x=-1   A gamepad's button or axis; pad1 to pad3 are the other gamepads";

pub fn help() -> String {
    format!(
        "{CONTROLS}
  pointer:120,40, pointer-by:8,0   The pointer moves to a place, or by a distance
  wheel:0,3, text:hello            The wheel turns by lines; text is typed

Examples:
  gua play move_right+30 jump@12   # hold right for 30 frames, and jump on frame 12
  gua play key:D@10+60 pad:south@40
  gua play --file level1.timeline"
    )
}

#[derive(Args)]
#[command(group(ArgGroup::new("source").required(true)))]
pub struct Play {
    /// CONTROL[@FRAME][+FRAMES]: pressed on that frame, counted from 0, or held for so many
    #[arg(value_name = "CUE", value_parser = timeline::cue, group = "source")]
    cues: Vec<TimelineStep>,
    /// A file with a cue on each line, or the protocol's Timeline as JSON; - is standard input
    #[arg(long, short, value_hint = ValueHint::FilePath, group = "source")]
    file: Option<PathBuf>,
    /// Last at least this many frames [default: until the last cue has ended]
    #[arg(long, value_name = "N")]
    frames: Option<u32>,
    /// Confirm the actions that ask for it
    #[arg(long)]
    confirm: bool,
}

impl Task for Play {
    const NEEDS: &str = NEEDS;

    fn run(self, common: &Common) -> anyhow::Result<()> {
        let (mut timeline, lines) = match self.file {
            Some(file) => read(&file).with_context(|| match file.as_path() == STANDARD_INPUT {
                true => "could not read the timeline on standard input".to_owned(),
                false => format!("could not read the timeline {}", file.display()),
            })?,
            None => (Timeline { steps: self.cues, frames: None }, Vec::new()),
        };
        timeline.frames = self.frames.or(timeline.frames);
        if self.confirm {
            timeline.steps.iter_mut().for_each(|step| timeline::confirm(&mut step.input));
        }
        let result = play(&timeline, &lines, common)?;
        common.print(&result, || format!("played {}", counted(result.frames, "frame")))
    }

    fn advice(error: &Error) -> Option<&'static str> {
        advice(error)
    }
}

/// The timeline, and the line that each of its steps is on.
fn read(file: &Path) -> anyhow::Result<(Timeline, Vec<u32>)> {
    let text = reading::text(file)?;
    Ok((timeline::read(&text)?, timeline::line_numbers(&text)))
}

/// The game tells of a step by its index. A person knows it by its action and its line.
fn play(timeline: &Timeline, lines: &[u32], common: &Common) -> Result<TimelineResult, Error> {
    let named = |text: &str| {
        let (code, rest) = text.split_once(": step ")?;
        let (index, rest) = rest.split_once(',')?;
        let index: usize = index.parse().ok()?;
        let action = match &timeline.steps.get(index)?.input {
            GameInput::PressGameInputAction { action_id, .. }
            | GameInput::SetGameInputAction { action_id, .. } => format!(" ({})", word(action_id)),
            _ => String::new(),
        };
        let place = lines.get(index).map_or(format!("step {index}"), |it| format!("line {it}"));
        Some(format!("{code}: {place}{action},{rest}"))
    };
    common.connect()?.play_input(timeline).map_err(|error| match error {
        Error::Refused(text) => Error::Refused(named(&text).unwrap_or(text)),
        other => other,
    })
}

/// Plays the steps, and reports that with a word.
pub fn steps(steps: Vec<TimelineStep>, done: &str, common: &Common) -> anyhow::Result<()> {
    let result = play(&Timeline { steps, frames: None }, &[], common)?;
    common.print(&result, || done.to_owned())
}

/// The next step after input was refused.
pub fn advice(error: &Error) -> Option<&'static str> {
    Some(match error.input_error()? {
        InputError::Unsupported if failure::is_withheld(error) => {
            "`gua run --action NAME` grants an action, and `gua run --raw-input` the devices."
        }
        InputError::Unsupported => {
            "Only a button is pressed without a value; `gua actions` shows what each takes."
        }
        InputError::ActionNotFound | InputError::Inactive | InputError::InvalidValue => {
            "`gua actions` shows what the game offers now, and the value that each action takes."
        }
        InputError::ConfirmationRequired => "If you mean it, add --confirm.",
        InputError::InvalidArgument | InputError::InvalidLease => return None,
    })
}
