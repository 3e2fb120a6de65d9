//! `gua input`: one press, hold, motion or text. Each is over when the command returns, as a hold
//! belongs to its connection.

use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::{Context, bail, ensure};
use clap::{ArgGroup, Args, Subcommand};
use gua_client::protocol::{
    Commands, CoordinateSpace, GameInput, InputError, Point, PointerButton, PointerMode,
    TimelineStep, WheelUnit, limits,
};
use gua_client::text::word;
use gua_client::timeline::{self, Control};
use gua_client::{Error, Game};
use serde_json::json;

use super::act::Action;
use super::interactions::Fill;
use super::{Common, Driving, Task, play};
use crate::terminal::counted;
use crate::values::{self, one_of};

const LONGEST_HOLD: Duration = Duration::from_millis(limits::MAX_LEASE_MS);

pub const HELP: &str = "\
Examples:
  gua input press jump
  gua input hold move_right key:ShiftLeft --frames 30
  gua input hold pad:left_stick_x=-1 --for 2s
  gua input point 320,180 --click
  gua input type \"Hello, valley\"";

#[derive(Subcommand)]
pub enum InputCommand {
    /// Press actions, keys or buttons together, and let go
    #[command(after_help = play::CONTROLS)]
    Press(Driving<Input<Press>>),
    /// Hold actions, keys, buttons or sticks for some frames or some time
    #[command(after_help = play::CONTROLS)]
    Hold(Driving<Input<Hold>>),
    /// Move the pointer, and perhaps click
    Point(Driving<Input<Pointer>>),
    /// Turn the wheel, wherever the pointer is
    Wheel(Driving<Input<Wheel>>),
    /// Type text into whatever has the focus
    Type(Driving<Input<Fill>>),
}

pub fn run(command: InputCommand) -> anyhow::Result<ExitCode> {
    match command {
        InputCommand::Press(driving) => driving.run(),
        InputCommand::Hold(driving) => driving.run(),
        InputCommand::Point(driving) => driving.run(),
        InputCommand::Wheel(driving) => driving.run(),
        InputCommand::Type(driving) => driving.run(),
    }
}

/// The arguments of one kind of input.
pub trait Gesture: Args {
    fn make(self, common: &Common) -> anyhow::Result<()>;
}

#[derive(Args)]
pub struct Input<G: Gesture> {
    #[command(flatten)]
    gesture: G,
}

impl<G: Gesture> Task for Input<G> {
    const NEEDS: &str = play::NEEDS;

    fn run(self, common: &Common) -> anyhow::Result<()> {
        self.gesture.make(common)
    }

    fn advice(error: &Error) -> Option<&'static str> {
        play::advice(error)
    }
}

#[derive(Args)]
pub struct Press {
    /// Such as jump, key:Space or pad:south
    #[arg(value_name = "CONTROL", required = true)]
    controls: Vec<Control>,
    /// Confirm the actions that ask for it
    #[arg(long)]
    confirm: bool,
}

impl Press {
    fn steps(&self, frames: Option<u32>) -> anyhow::Result<Vec<TimelineStep>> {
        let step = |control: &Control| {
            let mut step = control.at(0, frames)?;
            if self.confirm {
                timeline::confirm(&mut step.input);
            }
            Ok(step)
        };
        self.controls.iter().map(step).collect()
    }
}

impl Gesture for Press {
    fn make(self, common: &Common) -> anyhow::Result<()> {
        play::steps(self.steps(None)?, "pressed", common)
    }
}

#[derive(Args)]
#[command(group(ArgGroup::new("length").required(true)))]
pub struct Hold {
    #[command(flatten)]
    what: Press,
    /// For exactly this many frames
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..), group = "length")]
    frames: Option<u32>,
    /// For this long on the clock, in seconds; 60 at the most
    #[arg(long = "for", value_name = "TIME", value_parser = values::duration, allow_negative_numbers = true, group = "length")]
    time: Option<Duration>,
}

impl Gesture for Hold {
    fn make(self, common: &Common) -> anyhow::Result<()> {
        let frames = self.frames.unwrap_or(1);
        let steps = self.what.steps(Some(frames))?;
        let Some(time) = self.time else {
            return play::steps(steps, &format!("held for {}", counted(frames, "frame")), common);
        };
        ensure!(time <= LONGEST_HOLD, "no hold lasts longer than {LONGEST_HOLD:?}");
        hold_for(time, steps.into_iter().map(|step| step.input), &mut common.connect()?)?;
        common.print(&json!({ "heldMs": time.as_millis() }), || format!("held for {time:?}"))
    }
}

/// If this fails, the end of the connection lets go.
fn hold_for(
    time: Duration,
    holds: impl Iterator<Item = GameInput>,
    game: &mut Game,
) -> anyhow::Result<()> {
    // A game that cannot be stepped cannot be frozen either.
    if game.step(0).is_ok_and(|status| status.frozen) {
        bail!("no time passes in a frozen game, so hold for a number of --frames");
    }
    let began = Instant::now();
    for mut hold in holds {
        *lease(&mut hold).context("that cannot be held")? =
            LONGEST_HOLD.as_millis().try_into().ok();
        game.send_input(&hold).map_err(|error| explained(error, &hold, game))?;
    }
    let held = game.get_game_input_state()?.held.len();
    game.idle(time)?;
    let was_cut_short =
        game.get_game_input_state()?.held.len() < held && began.elapsed() < LONGEST_HOLD;
    game.send_input(&GameInput::ReleaseAllGameInputs)?;
    if was_cut_short {
        let why = "a hold ended early, as the game changed its scene or withdrew that input";
        bail!(Error::Refused(format!("{}: {why}", InputError::InvalidLease)));
    }
    Ok(())
}

/// The protocol's refusal of one input names no action, and is the same for one that cannot be held
/// as for one that is not granted.
fn explained(error: Error, hold: &GameInput, game: &mut Game) -> Error {
    match (error.input_error(), hold) {
        (Some(why), GameInput::SetGameInputAction { action_id, .. }) => {
            let refused = Error::Refused(format!("{why}: could not hold {}", word(action_id)));
            game.get_game_input_actions_v2().err().unwrap_or(refused)
        }
        (Some(why @ InputError::Unsupported), _) => Error::Refused(why.to_string()),
        _ => error,
    }
}

fn lease(input: &mut GameInput) -> Option<&mut Option<u32>> {
    match input {
        GameInput::SetGameInputAction { lease_ms, .. }
        | GameInput::KeyDown { lease_ms, .. }
        | GameInput::PointerButtonDown { lease_ms, .. }
        | GameInput::GamepadButtonDown { lease_ms, .. }
        | GameInput::SetGamepadAxis { lease_ms, .. } => Some(lease_ms),
        _ => None,
    }
}

#[derive(Args)]
pub struct Pointer {
    /// Where to, in the pixels of `gua tree --bounds`
    #[arg(value_name = "X,Y", value_parser = values::point, allow_hyphen_values = true)]
    place: Point,
    /// Move by that distance instead, as for looking around
    #[arg(long, conflicts_with = "normalized")]
    by: bool,
    /// Count fractions of the width and height, from 0 to 1
    #[arg(long)]
    normalized: bool,
    /// Then press a button and let go [default: primary]
    #[arg(long, value_name = "BUTTON", require_equals = true, value_parser = one_of(PointerButton::ALL, PointerButton::name))]
    #[allow(clippy::option_option, reason = "this is how clap spells an optional value")]
    click: Option<Option<PointerButton>>,
}

impl Gesture for Pointer {
    fn make(self, common: &Common) -> anyhow::Result<()> {
        let (mode, coordinate_space) = match self {
            Self { by: true, .. } => (PointerMode::Delta, None),
            Self { normalized: true, .. } => {
                (PointerMode::Absolute, Some(CoordinateSpace::ViewportNormalized))
            }
            _ => (PointerMode::Absolute, Some(CoordinateSpace::ViewportPixels)),
        };
        let Point { x, y } = self.place;
        let mut steps = vec![once(0, GameInput::PointerMove { mode, coordinate_space, x, y })];
        steps.extend(self.click.map(|button| {
            let button = button.unwrap_or(PointerButton::Primary);
            let input = GameInput::PointerButtonDown { button, lease_ms: None };
            TimelineStep { frame: 1, input, frames: Some(1) }
        }));
        play::steps(steps, if self.click.is_some() { "clicked" } else { "moved" }, common)
    }
}

#[derive(Args)]
pub struct Wheel {
    /// How many lines to the right and down; negative is left and up
    #[arg(value_name = "X,Y", value_parser = values::point, allow_hyphen_values = true)]
    distance: Point,
    /// Count pixels in place of lines
    #[arg(long)]
    pixels: bool,
}

impl Gesture for Wheel {
    fn make(self, common: &Common) -> anyhow::Result<()> {
        let turn = GameInput::PointerWheel {
            delta_x: Some(self.distance.x),
            delta_y: Some(self.distance.y),
            wheel_unit: Some(if self.pixels { WheelUnit::Pixels } else { WheelUnit::Lines }),
        };
        play::steps(vec![once(0, turn)], "turned", common)
    }
}

impl Gesture for Fill {
    fn make(self, common: &Common) -> anyhow::Result<()> {
        let sensitive = self.is_secret().then_some(true);
        let characters: Vec<char> = self.into_text()?.chars().collect();
        let steps =
            characters.chunks(limits::MAX_INPUT_TEXT_CHARS).zip(0..).map(|(part, frame)| {
                let text = part.iter().collect();
                once(frame, GameInput::TextInput { text, sensitive, secret_key: None })
            });
        play::steps(steps.collect(), "typed", common)
    }
}

fn once(frame: u32, input: GameInput) -> TimelineStep {
    TimelineStep { frame, input, frames: None }
}
