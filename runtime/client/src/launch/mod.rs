//! Starts a game, waits until it runs frames, and ends it with everything that it started.

mod bridge;
mod error;
mod family;
mod output;
mod process;
mod underway;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use std::{env, fs};

use gua_protocol::{Condition, Refusal, RunningGame};
use parking_lot::Mutex;
use tempfile::TempDir;

use self::bridge::BridgeSettings;
pub(crate) use self::error::IoContext;
pub use self::error::{Excerpt, LaunchError};
use self::output::Listener;
use self::process::Process;
pub(crate) use self::process::Supervisor;
pub use self::process::{Ending, Stopper};
pub(crate) use self::underway::running_or_starting_games;
use crate::godot::{GodotGame, ScriptErrors};
use crate::{Error, Game};

/// How long a game has to start, apart from importing, unless [`Launcher::timeout`] says otherwise.
pub const DEFAULT_START_TIMEOUT: Duration = Duration::from_secs(60);
/// A game announces itself with a file, so there is no socket to wait on yet.
const ANNOUNCEMENT_INTERVAL: Duration = Duration::from_millis(10);
/// The longest that waiting for a first frame delays noticing a stop.
const FIRST_FRAME_INTERVAL: Duration = Duration::from_millis(250);
const ERROR_PLACE_TIMEOUT: Duration = Duration::from_secs(2);

enum Target {
    Godot(GodotGame),
    Command(Command),
}

/// How to start a game.
pub struct Launcher {
    target: Target,
    user_folder: Option<PathBuf>,
    moves_user_folder: bool,
    timeout: Duration,
    stopper: Stopper,
    echo: Option<Listener>,
    echoes_after_start: bool,
}

impl Launcher {
    /// Runs a Godot project, which needs no addon. None of its files is changed.
    pub fn godot(game: GodotGame) -> Self {
        Self::new(Target::Godot(game))
    }

    /// Runs any command that starts a game with Gua in it. Its standard streams are replaced.
    pub fn command(command: Command) -> Self {
        Self::new(Target::Command(command))
    }

    fn new(target: Target) -> Self {
        Self {
            target,
            user_folder: None,
            moves_user_folder: true,
            timeout: DEFAULT_START_TIMEOUT,
            stopper: Stopper::default(),
            echo: None,
            echoes_after_start: false,
        }
    }

    /// Keeps the game's saves and settings in this folder, in place of a temporary one.
    pub fn user_folder(self, folder: impl Into<PathBuf>) -> Self {
        Self { user_folder: Some(folder.into()), ..self }
    }

    /// Leaves the user's own folders in place, as an editor needs for its licence.
    pub fn real_user_folder(self) -> Self {
        Self { moves_user_folder: false, ..self }
    }

    /// Sets how long the game has to run its first frame.
    pub fn timeout(self, timeout: Duration) -> Self {
        Self { timeout, ..self }
    }

    /// Passes on each line that the game writes while it starts, and a line before an import. Errors
    /// then do not repeat them.
    pub fn echo(self, listener: impl FnMut(&str) + Send + 'static) -> Self {
        Self { echo: Some(Box::new(listener)), ..self }
    }

    /// Goes on with the [`echo`](Self::echo) once the game is ready. Unlike the game's log, those
    /// lines are not scrubbed: they may hold a secret that a client has typed.
    pub fn echo_after_start(self) -> Self {
        Self { echoes_after_start: true, ..self }
    }

    /// A handle that ends the launch, or later the game.
    pub fn stopper(&self) -> Stopper {
        self.stopper.clone()
    }

    /// Returns once the game has run a frame and takes connections. If it fails, no process
    /// remains.
    pub fn launch(self) -> Result<LaunchedGame, LaunchError> {
        let scratch = tempfile::Builder::new()
            .prefix("gua-")
            .tempdir()
            .trying_to("write to", env::temp_dir())?;
        let bridge = BridgeSettings::from_env()?;
        let supervisor = Supervisor {
            scratch: scratch.path(),
            stopper: &self.stopper,
            secret: bridge.token.as_deref(),
        };
        let quotes_output = self.echo.is_none();
        let mut echo = self.echo.unwrap_or_else(|| Box::new(|_| ()));
        let (mut command, watches_scripts) = match self.target {
            Target::Godot(game) => {
                (game.prepare(&supervisor, &mut echo)?, !game.ignore_script_errors)
            }
            Target::Command(command) => (command, false),
        };
        if self.moves_user_folder {
            let folder = self.user_folder.unwrap_or_else(|| scratch.path().join("user"));
            move_user_folder(&mut command, &folder)?;
        }
        bridge.apply(&mut command);

        let script_errors = Arc::new(Mutex::new(ScriptErrors::default()));
        let errors = Arc::clone(&script_errors);
        let is_muted = Arc::new(AtomicBool::new(false));
        let mute = Arc::clone(&is_muted);
        let listener = move |line: &str| {
            if watches_scripts {
                errors.lock().read(line);
            }
            if !is_muted.load(Ordering::Acquire) {
                echo(line);
            }
        };
        let process = supervisor.spawn(command, Box::new(listener))?;
        let start = Start {
            process: &process,
            bridge: &bridge,
            script_errors: &script_errors,
            quotes_output,
        };
        let announcement = start.finish_within(self.timeout)?;
        mute.store(!self.echoes_after_start, Ordering::Release);
        Ok(LaunchedGame { announcement, process, _scratch: scratch })
    }
}

/// Points the variables from which engines derive their save folders at `folder`.
pub(crate) fn move_user_folder(command: &mut Command, folder: &Path) -> Result<(), LaunchError> {
    let variables = if cfg!(windows) {
        ["APPDATA", "LOCALAPPDATA"]
    } else if cfg!(target_os = "macos") {
        ["HOME", "CFFIXED_USER_HOME"]
    } else {
        ["XDG_DATA_HOME", "XDG_CONFIG_HOME"]
    };
    // Engines ignore a relative path, and would fall back on the real saves.
    let folder = fs::create_dir_all(folder)
        .and_then(|()| dunce::canonicalize(folder))
        .trying_to("create", folder)?;
    command.envs(variables.map(|name| (name, &folder)));
    Ok(())
}

/// A game between its spawning and its first frame.
struct Start<'a> {
    process: &'a Process,
    bridge: &'a BridgeSettings,
    script_errors: &'a Mutex<ScriptErrors>,
    quotes_output: bool,
}

impl Start<'_> {
    fn finish_within(&self, timeout: Duration) -> Result<RunningGame, LaunchError> {
        let began = Instant::now();
        loop {
            let announced = self.bridge.announced()?;
            let ready = announced.as_ref().is_some_and(|game| runs_frames(&game.url));
            let ending =
                self.process.wait_for(if ready { Duration::ZERO } else { ANNOUNCEMENT_INTERVAL });
            self.check_scripts()?;
            match (announced, ending) {
                (_, Some(Ending::Stopped)) => return Err(LaunchError::Stopped),
                (Some(game), _) if ready => return Ok(game),
                (_, Some(Ending::Exited(status))) => {
                    return Err(LaunchError::Exited { status, output: self.output() });
                }
                (announced, None) if began.elapsed() >= timeout => {
                    let missing =
                        if announced.is_some() { "run a frame" } else { "start Gua's bridge" };
                    return Err(LaunchError::NotReady {
                        missing,
                        waited: timeout,
                        output: self.output(),
                    });
                }
                _ => {}
            }
        }
    }

    /// Godot carries on without a script that does not parse, so only its output tells.
    fn check_scripts(&self) -> Result<(), LaunchError> {
        self.process.output.catch_up();
        let deadline = Instant::now() + ERROR_PLACE_TIMEOUT;
        while self.script_errors.lock().lacks_a_place() && Instant::now() < deadline {
            std::thread::sleep(ERROR_PLACE_TIMEOUT / 100);
        }
        self.script_errors
            .lock()
            .found()
            .map_or(Ok(()), |errors| Err(LaunchError::BrokenScript(errors)))
    }

    fn output(&self) -> Excerpt {
        if self.quotes_output { self.process.output.excerpt() } else { Excerpt::default() }
    }
}

fn runs_frames(url: &str) -> bool {
    match Game::connect(url)
        .and_then(|mut game| game.wait_until(Condition::default(), FIRST_FRAME_INTERVAL))
    {
        Ok(_) => true,
        // Any other refusal, such as a reset by a client that came first, also shows that the game
        // is up.
        Err(error @ Error::Refused(_)) => error.refusal() != Some(Refusal::Timeout),
        Err(_) => false,
    }
}

/// A game that we started. Dropping it ends the game, and deletes its temporary user folder.
pub struct LaunchedGame {
    announcement: RunningGame,
    process: Process,
    _scratch: TempDir,
}

impl LaunchedGame {
    /// Where it listens. The URL holds the token.
    pub fn url(&self) -> &str {
        &self.announcement.url
    }

    /// The process that listens, which may be a descendant of the one that was started.
    pub fn pid(&self) -> u32 {
        self.announcement.pid
    }

    /// Opens a connection to it.
    pub fn connect(&self) -> Result<Game, Error> {
        Game::connect(self.url())
    }

    /// Blocks until the game ends or is stopped, then cleans up after it.
    pub fn wait(self) -> Ending {
        loop {
            if let Some(ending) = self.process.wait_for(Duration::MAX) {
                return ending;
            }
        }
    }
}
