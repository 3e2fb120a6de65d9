//! `gua run`: starts a game, prints its URL, and stays until one of the two ends.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::{Command, ExitCode};
use std::time::Duration;

use anyhow::{Context, anyhow, bail};
use clap::{Args, ValueHint};
use gua_client::godot::GodotGame;
use gua_client::launch::{DEFAULT_START_TIMEOUT, Ending, LaunchError, Launcher, Stopper};
use gua_client::protocol::Publication;

use crate::{terminal, values};

const GODOT: &str = "Godot projects";
const USAGE: &str = "gua run [OPTIONS] <PROJECT> [SCENE] [-- <GODOT ARGUMENTS>...]\n       gua run [OPTIONS] -- <COMMAND>...";

/// Start a game, print its URL, and end the game when this command ends
///
/// A Godot project needs no addon, and none of its files is changed: if it needs importing, a copy
/// in your cache folder is imported and run. Godot is taken from GODOT_EXECUTABLE, else from the
/// PATH.
///
/// Standard output gets the URL, once the game has run a frame, and nothing else. What the game
/// prints goes to standard error.
#[derive(Args)]
#[command(override_usage = USAGE)]
pub struct RunArgs {
    /// The folder of a Godot project
    #[arg(value_hint = ValueHint::DirPath, required_unless_present = "arguments")]
    project: Option<PathBuf>,
    /// A scene to run in place of the main one, such as res://levels/cave.tscn
    scene: Option<String>,
    /// More arguments for Godot; or with no project, any command that starts a game with Gua in it
    #[arg(last = true)]
    arguments: Vec<OsString>,

    /// Keep the game's saves and settings in this folder [default: a temporary one]
    #[arg(long, value_name = "FOLDER", value_hint = ValueHint::DirPath)]
    user_dir: Option<PathBuf>,
    /// How long the game has to run its first frame, in seconds [default: 60]
    #[arg(long, value_name = "TIME", value_parser = values::duration)]
    timeout: Option<Duration>,
    /// Show what the game prints only if it fails to start
    #[arg(long, short)]
    quiet: bool,

    /// Run with no window and no sound; there are then no screenshots
    #[arg(long, requires = "project", help_heading = GODOT)]
    headless: bool,
    /// Make every frame 1/N of a second long, and run flat out while a command waits
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..), requires = "project", help_heading = GODOT)]
    fixed_fps: Option<u32>,
    /// Seed the engine's global random generator
    #[arg(long, value_name = "N", allow_negative_numbers = true, requires = "project", help_heading = GODOT)]
    seed: Option<i64>,
    /// Start frozen after the first frame, for `gua step`; implies --fixed-fps 60 and --seed 0
    #[arg(long, requires = "project", help_heading = GODOT)]
    frozen: bool,
    /// Publish an action of the InputMap: NAME is a button, ID=NEGATIVE/POSITIVE an axis, and
    /// ID=LEFT/RIGHT/UP/DOWN a vector
    #[arg(long = "action", value_name = "SPEC", value_delimiter = ',', requires = "project", help_heading = GODOT)]
    actions: Vec<String>,
    /// Grant raw keyboard, pointer, gamepad and text input
    #[arg(long, requires = "project", help_heading = GODOT)]
    raw_input: bool,
    /// Make every client a Player, who sees and does only what the game allows a player's agent
    #[arg(long, conflicts_with_all = ["frozen", "physics"], requires = "project", help_heading = GODOT)]
    player: bool,
    /// Publish these nodes as World objects: a name with * and ?, a class, a script's file or a group
    #[arg(long = "object", value_name = "NODE", value_parser = values::nodes, requires = "project", help_heading = GODOT)]
    objects: Vec<Publication>,
    /// Observe a property of such nodes, such as Player:health or Player:velocity:x
    #[arg(long = "observe", value_name = "NODE:PROPERTY", value_parser = values::property, requires = "project", help_heading = GODOT)]
    observed: Vec<Publication>,
    /// Grant physics queries of every body and area, for `gua ray`, `gua overlap` and `gua sweep`
    #[arg(long, requires = "project", help_heading = GODOT)]
    physics: bool,
    /// Run the project's own folder as it is, never an imported copy
    #[arg(long, requires = "project", help_heading = GODOT)]
    in_place: bool,
    /// Carry on even if a script does not load at the start
    #[arg(long, requires = "project", help_heading = GODOT)]
    ignore_script_errors: bool,
}

pub fn run(args: RunArgs) -> anyhow::Result<ExitCode> {
    let launcher = args.into_launcher()?;
    stop_on_signals(launcher.stopper()).context("could not listen for signals")?;
    let game = match launcher.launch() {
        Err(error @ LaunchError::BrokenScript(_)) => {
            bail!("{error}\nTo run it all the same, add --ignore-script-errors.")
        }
        launched => launched?,
    };
    terminal::print(game.url())?;
    match game.wait() {
        Ending::Exited(status) if !status.success() => {
            Ok(terminal::report(&anyhow!("the game failed ({status})"), terminal::FAILED))
        }
        _ => Ok(ExitCode::SUCCESS),
    }
}

impl RunArgs {
    fn into_launcher(self) -> anyhow::Result<Launcher> {
        let Self {
            scene,
            arguments,
            headless,
            fixed_fps,
            seed,
            in_place,
            ignore_script_errors,
            ..
        } = self;
        let mut launcher = match self.project {
            Some(project) => Launcher::godot(GodotGame {
                project,
                publications: [self.objects, self.observed].concat(),
                scene,
                headless,
                fixed_fps,
                seed,
                frozen: self.frozen,
                actions: self.actions,
                raw_input: self.raw_input,
                player: self.player,
                physics: self.physics,
                in_place,
                ignore_script_errors,
                arguments,
                ..GodotGame::default()
            }),
            None => {
                let (program, arguments) =
                    arguments.split_first().context("name a project or a command")?;
                let mut command = Command::new(program);
                command.args(arguments);
                Launcher::command(command)
            }
        };
        if let Some(folder) = self.user_dir {
            launcher = launcher.user_folder(folder);
        }
        if !self.quiet {
            // Colours would only be spelled out, so they are dropped first.
            launcher = launcher
                .echo(|line| terminal::note(&anstream::adapter::strip_str(line).to_string()));
        }
        Ok(launcher.timeout(self.timeout.unwrap_or(DEFAULT_START_TIMEOUT)))
    }
}

/// A hang-up is left alone, so that `nohup` works. If it ends us, the game goes too, as it does
/// when we are killed.
#[cfg(unix)]
fn stop_on_signals(stopper: Stopper) -> anyhow::Result<()> {
    use signal_hook::consts::{SIGINT, SIGTERM};
    let mut signals = signal_hook::iterator::Signals::new([SIGINT, SIGTERM])?;
    std::thread::spawn(move || signals.forever().for_each(|_| stopper.stop()));
    Ok(())
}

#[cfg(windows)]
fn stop_on_signals(stopper: Stopper) -> anyhow::Result<()> {
    Ok(ctrlc::set_handler(move || stopper.stop())?)
}
