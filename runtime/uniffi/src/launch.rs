//! Starting a game, and ending it with everything that it started.

use std::process::Command;
use std::sync::Arc;

use gua_client::godot::GodotGame;
use gua_client::launch::{LaunchedGame, Launcher};
use parking_lot::Mutex;

use crate::error::{GuaError, Result, duration, from_json};

/// How to run a Godot project. The fields are those of [`GodotGame`].
#[derive(uniffi::Record)]
pub struct GodotOptions {
    project: String,
    godot_library: String,
    executable: Option<String>,
    scene: Option<String>,
    headless: bool,
    fixed_fps: Option<u32>,
    seed: Option<i64>,
    frozen: bool,
    actions: Vec<String>,
    raw_input: bool,
    player: bool,
    physics: bool,
    /// A JSON array of `Publication`.
    publications: String,
    arguments: Vec<String>,
}

/// How to start any game.
#[derive(uniffi::Record)]
pub struct StartOptions {
    /// Where its saves go; by default a temporary folder.
    user_folder: Option<String>,
    /// The seconds that it has to run its first frame.
    timeout: Option<f64>,
}

/// A game that we started. It ends when it is stopped or dropped, or when this process does.
#[derive(uniffi::Object)]
pub struct GameProcess {
    url: String,
    pid: u32,
    game: Mutex<Option<LaunchedGame>>,
}

#[uniffi::export]
impl GameProcess {
    /// Runs a Godot project, which needs no addon.
    #[uniffi::constructor]
    pub fn godot(godot: GodotOptions, options: StartOptions) -> Result<Arc<Self>> {
        let game = GodotGame {
            project: godot.project.into(),
            library: Some(godot.godot_library.into()),
            executable: godot.executable.map(Into::into),
            scene: godot.scene,
            headless: godot.headless,
            fixed_fps: godot.fixed_fps,
            seed: godot.seed,
            frozen: godot.frozen,
            actions: godot.actions,
            raw_input: godot.raw_input,
            player: godot.player,
            physics: godot.physics,
            publications: from_json(&godot.publications)?,
            arguments: godot.arguments.into_iter().map(Into::into).collect(),
            ..GodotGame::default()
        };
        start(Launcher::godot(game), options)
    }

    /// Runs a program, with its arguments, that has Gua in it.
    #[uniffi::constructor]
    pub fn command(words: Vec<String>, options: StartOptions) -> Result<Arc<Self>> {
        let (program, arguments) =
            words.split_first().ok_or_else(|| GuaError::invalid("the command is empty"))?;
        let mut command = Command::new(program);
        command.args(arguments);
        start(Launcher::command(command), options)
    }

    /// Where it listens. The URL holds the token.
    pub fn url(&self) -> String {
        self.url.clone()
    }

    /// The process that listens.
    pub fn pid(&self) -> u32 {
        self.pid
    }

    /// Ends it, and returns once it is gone.
    pub fn stop(&self) {
        *self.game.lock() = None;
    }
}

fn start(mut launcher: Launcher, options: StartOptions) -> Result<Arc<GameProcess>> {
    if let Some(folder) = options.user_folder {
        launcher = launcher.user_folder(folder);
    }
    if let Some(seconds) = options.timeout {
        launcher = launcher.timeout(duration(seconds)?);
    }
    let game = launcher.launch()?;
    let (url, pid) = (game.url().to_owned(), game.pid());
    Ok(Arc::new(GameProcess { url, pid, game: Mutex::new(Some(game)) }))
}
