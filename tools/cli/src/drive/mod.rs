//! The commands that drive a running game, and how their errors become exit statuses.

pub mod act;
mod actions;
mod call;
mod condition;
pub mod failure;
mod input;
pub mod interactions;
pub mod locator;
mod logs;
mod objects;
mod observed;
mod overlay;
mod physics;
mod play;
mod screenshot;
mod state_condition;
mod stepping;
mod tree;
mod wait;

use std::process::ExitCode;

use anyhow::anyhow;
use clap::{Args, Subcommand};
use gua_client::Error;

use self::interactions::{Check, Click, Drag, Fill, Focus, Hover, Press, Scroll, Select, Tap};
use crate::game::Common;
use crate::terminal;

#[derive(Subcommand)]
#[allow(clippy::large_enum_variant, reason = "there is one per process")]
pub enum DriveCommand {
    /// Show what is on screen, as an outline of roles and names
    #[command(after_help = tree::HELP)]
    Tree(Driving<tree::Tree>),
    /// Click a control, once it is visible, enabled, still and uncovered
    #[command(after_help = locator::HELP)]
    Click(Driving<act::Act<Click>>),
    /// Replace the text of a textbox, or move a slider
    Fill(Driving<act::Act<Fill>>),
    /// Press and release a key, in a textbox or wherever the focus is
    Press(Driving<act::Act<Press>>),
    Check(crate::check::CheckArgs),
    /// Turn a checkbox off
    Uncheck(Driving<act::Act<Check<false>>>),
    /// Choose an option of a combobox, list or tablist; or a row or tab itself
    Select(Driving<act::Act<Select>>),
    /// Scroll a list or scrollarea; other commands scroll to their target by themselves
    Scroll(Driving<act::Act<Scroll>>),
    /// Give a control the keyboard focus
    Focus(Driving<act::Act<Focus>>),
    /// Move the pointer onto a node
    Hover(Driving<act::Act<Hover>>),
    /// Touch a node and let go
    Tap(Driving<act::Act<Tap>>),
    /// Drag a node onto another, or by a distance
    Drag(Driving<act::Act<Drag>>),
    /// Wait for a node, a screen, an observed value or a World object
    #[command(after_help = wait::HELP)]
    Wait(Driving<wait::Wait>),
    /// List or search the actions that the game offers a player
    #[command(after_help = actions::HELP)]
    Actions(Driving<actions::Actions>),
    /// Press or hold an action, key or button; move the pointer; type
    #[command(subcommand, after_help = input::HELP)]
    Input(input::InputCommand),
    /// Play input frame by frame, such as: move_right+30 jump@12
    #[command(after_help = play::help())]
    Play(Driving<play::Play>),
    /// Stop the whole engine between two frames, until `gua resume`
    #[command(after_help = stepping::HELP)]
    Freeze(Driving<stepping::Freeze>),
    /// Run some frames of a frozen game, or run it until a condition holds
    #[command(after_help = stepping::HELP)]
    Step(Driving<stepping::Step>),
    /// Let a frozen game run on
    Resume(Driving<stepping::Resume>),
    /// Show the values that the game lets you observe, or watch them change
    #[command(after_help = observed::HELP)]
    Values(Driving<observed::Values>),
    /// List the game's World objects, with their places and state
    #[command(after_help = objects::HELP)]
    Objects(Driving<objects::Objects>),
    /// Cast a ray in the game's 3D physics, and show what it hits
    #[command(after_help = physics::HELP)]
    Ray(Driving<physics::Ray>),
    /// Show what a sphere, capsule or box touches in the game's 3D physics
    #[command(after_help = physics::HELP)]
    Overlap(Driving<physics::Overlap>),
    /// Slide a sphere, capsule or box through the game's 3D physics, and show what stops it
    #[command(after_help = physics::HELP)]
    Sweep(Driving<physics::Sweep>),
    /// Save a picture of the game
    Screenshot(Driving<screenshot::Screenshot>),
    /// Show what the game has printed, its warnings and its errors
    Logs(Driving<logs::Logs>),
    /// Send any command of the protocol, and print its result
    Call(Driving<call::Call>),
}

pub fn run(command: DriveCommand) -> anyhow::Result<ExitCode> {
    match command {
        DriveCommand::Tree(driving) => driving.run(),
        DriveCommand::Click(driving) => driving.run(),
        DriveCommand::Fill(driving) => driving.run(),
        DriveCommand::Press(driving) => driving.run(),
        DriveCommand::Check(args) => crate::check::run(args),
        DriveCommand::Uncheck(driving) => driving.run(),
        DriveCommand::Select(driving) => driving.run(),
        DriveCommand::Scroll(driving) => driving.run(),
        DriveCommand::Focus(driving) => driving.run(),
        DriveCommand::Hover(driving) => driving.run(),
        DriveCommand::Tap(driving) => driving.run(),
        DriveCommand::Drag(driving) => driving.run(),
        DriveCommand::Wait(driving) => driving.run(),
        DriveCommand::Actions(driving) => driving.run(),
        DriveCommand::Input(command) => input::run(command),
        DriveCommand::Play(driving) => driving.run(),
        DriveCommand::Freeze(driving) => driving.run(),
        DriveCommand::Step(driving) => driving.run(),
        DriveCommand::Resume(driving) => driving.run(),
        DriveCommand::Ray(driving) => driving.run(),
        DriveCommand::Overlap(driving) => driving.run(),
        DriveCommand::Sweep(driving) => driving.run(),
        DriveCommand::Values(driving) => driving.run(),
        DriveCommand::Objects(driving) => driving.run(),
        DriveCommand::Screenshot(driving) => driving.run(),
        DriveCommand::Logs(driving) => driving.run(),
        DriveCommand::Call(driving) => driving.run(),
    }
}

/// The arguments of one command, which know how to carry it out.
pub trait Task: Args {
    /// What the game must grant for it.
    const NEEDS: &str = "that";

    fn run(self, common: &Common) -> anyhow::Result<()>;

    /// The next step after an error that means something of its own for this command.
    fn advice(_error: &Error) -> Option<&'static str> {
        None
    }
}

#[derive(Args)]
pub struct Driving<T: Task> {
    #[command(flatten)]
    task: T,
    #[command(flatten)]
    common: Common,
}

impl<T: Task> Driving<T> {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        let Err(error) = self.task.run(&self.common) else { return Ok(ExitCode::SUCCESS) };
        self.common.print_error(&error);
        let Some(cause) = error.downcast_ref::<Error>() else {
            return Ok(terminal::report(&error, terminal::NOT_TRIED));
        };
        let account = failure::account(cause, T::NEEDS, T::advice(cause));
        Ok(terminal::report(&anyhow!(account), failure::status(cause)))
    }
}
