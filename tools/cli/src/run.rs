//! `gua run`: starts a game, prints its URL, and stays until one of the two ends.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::{Command, ExitCode};
use std::time::Duration;

use anyhow::{Context, anyhow, bail, ensure};
use clap::{Args, ValueHint};
use gua_client::godot::{GodotGame, observed_property};
use gua_client::launch::{DEFAULT_START_TIMEOUT, Ending, LaunchError, Launcher};
use gua_client::protocol::{Publication, RunningGame};

use crate::{signals, terminal, values};

const SHOW_OUTPUT: &str = "\nTo see what it prints, run it again with --show-output.";
const ONLY_FOR_PROJECTS: &str = "options such as --headless and --seed need the folder of a Godot \
                                 project. A program takes its own options after its name, as in: \
                                 gua run -- ./game --headless";
const USAGE: &str = "gua run [OPTIONS] <PROJECT> [SCENE] [-- <GODOT ARGUMENTS>...]\n       gua run [OPTIONS] -- <COMMAND>...";

/// Start a game, print its URL, and end the game when this command ends
///
/// A Godot project needs no addon, and none of its files is changed: if it needs importing, a copy
/// in your cache folder is imported and run. Godot is taken from GODOT_EXECUTABLE, else from the
/// PATH.
///
/// Standard output gets the URL, once the game has run a frame, and nothing else. What the game
/// prints until then goes to standard error; `gua logs` has the rest, without secrets.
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
    /// Leave the user's own folders in place, as an editor needs for its licence
    #[arg(long, conflicts_with = "user_dir")]
    real_user_dir: bool,
    /// How long the game has to run its first frame, in seconds [default: 60]
    #[arg(long, value_name = "TIME", value_parser = values::duration, allow_negative_numbers = true)]
    timeout: Option<Duration>,
    /// Show what the game prints only if it fails to start
    #[arg(long, short)]
    quiet: bool,
    /// Print the URL and the game's process id as JSON
    #[arg(long)]
    json: bool,
    /// End when standard input closes, so that the game cannot outlive the program that started it
    #[arg(long)]
    end_with_stdin: bool,
    /// Go on showing what the game prints after it has started, even a secret that it was given
    #[arg(long, conflicts_with = "quiet")]
    show_output: bool,
    #[command(flatten, next_help_heading = "Godot projects")]
    godot: GodotArgs,
}

#[derive(Args, Default, PartialEq)]
struct GodotArgs {
    /// Run with no window and no sound; there are then no screenshots
    #[arg(long)]
    headless: bool,
    /// Make every frame 1/N of a second long, and run flat out while a command waits
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    fixed_fps: Option<u32>,
    /// Seed the engine's global random generator
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<i64>,
    /// Start frozen after the first frame, for `gua step`; implies --fixed-fps 60 and --seed 0
    #[arg(long)]
    frozen: bool,
    /// Publish an action of the InputMap: NAME is a button, ID=NEGATIVE/POSITIVE an axis, and
    /// ID=LEFT/RIGHT/UP/DOWN a vector
    #[arg(long = "action", value_name = "SPEC", value_delimiter = ',')]
    actions: Vec<String>,
    /// Grant raw keyboard, pointer, gamepad and text input
    #[arg(long)]
    raw_input: bool,
    /// Make every client a Player, who sees and does only what the game allows a player's agent
    #[arg(long, conflicts_with_all = ["frozen", "physics"])]
    player: bool,
    /// Publish these nodes as World objects: a name with * and ?, a class, a script's file or a group
    #[arg(long = "object", value_name = "NODE", value_parser = values::nodes)]
    objects: Vec<Publication>,
    /// Observe a property of such nodes, such as Player:health or Player:velocity:x
    #[arg(long = "observe", value_name = "NODE:PROPERTY", value_parser = observed_property)]
    observed: Vec<Publication>,
    /// Grant physics queries of every body and area, for `gua ray`, `gua overlap` and `gua sweep`
    #[arg(long)]
    physics: bool,
    /// Run the project's own folder as it is, never an imported copy
    #[arg(long)]
    in_place: bool,
    /// Carry on even if a script does not load at the start
    #[arg(long)]
    ignore_script_errors: bool,
}

pub fn run(args: RunArgs) -> anyhow::Result<ExitCode> {
    let advice = if args.show_output { "" } else { SHOW_OUTPUT };
    let RunArgs { json, end_with_stdin, .. } = args;
    let launcher = args.into_launcher()?;
    if end_with_stdin {
        let stopper = launcher.stopper();
        signals::on_end_of_input(move || stopper.stop());
    }
    let stopper = launcher.stopper();
    signals::on_stop(move || stopper.stop())?;
    let game = match launcher.launch() {
        Err(error @ LaunchError::BrokenScript(_)) => {
            bail!("{error}\nTo run it all the same, add --ignore-script-errors.")
        }
        launched => launched?,
    };
    let running = RunningGame { url: game.url().into(), pid: game.pid() };
    terminal::print(&if json { serde_json::to_string(&running)? } else { running.url })?;
    match game.wait() {
        Ending::Exited(status) if !status.success() => {
            Ok(terminal::report(&anyhow!("the game failed ({status}){advice}"), terminal::FAILED))
        }
        _ => Ok(ExitCode::SUCCESS),
    }
}

impl RunArgs {
    fn into_launcher(self) -> anyhow::Result<Launcher> {
        let Self { scene, arguments, godot, .. } = self;
        let mut launcher = match self.project {
            Some(project) => {
                Launcher::godot(GodotGame { project, scene, arguments, ..godot.into() })
            }
            None => {
                ensure!(godot == GodotArgs::default(), ONLY_FOR_PROJECTS);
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
        if self.real_user_dir {
            launcher = launcher.real_user_folder();
        }
        if !self.quiet {
            // Colours would only be spelled out, so they are dropped first.
            launcher = launcher
                .echo(|line| terminal::note(&anstream::adapter::strip_str(line).to_string()));
        }
        if self.show_output {
            launcher = launcher.echo_after_start();
        }
        Ok(launcher.timeout(self.timeout.unwrap_or(DEFAULT_START_TIMEOUT)))
    }
}

impl From<GodotArgs> for GodotGame {
    fn from(args: GodotArgs) -> Self {
        Self {
            publications: [args.objects, args.observed].concat(),
            headless: args.headless,
            fixed_fps: args.fixed_fps,
            seed: args.seed,
            frozen: args.frozen,
            actions: args.actions,
            raw_input: args.raw_input,
            player: args.player,
            physics: args.physics,
            in_place: args.in_place,
            ignore_script_errors: args.ignore_script_errors,
            ..Self::default()
        }
    }
}
