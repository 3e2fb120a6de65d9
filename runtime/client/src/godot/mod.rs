//! Godot projects: the command that runs one with Gua loaded from outside, and installing the addon
//! in one.

mod addon;
mod engine;
mod import;
mod install;
mod mirror;
mod project;
mod script_errors;
mod settings;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;

use gua_protocol::{ObservationProfile, Publication, Publications, environment};

use self::addon::Addon;
use self::engine::Engine;
pub use self::install::{Installation, install};
use self::project::Project;
pub(crate) use self::script_errors::ScriptErrors;
use crate::launch::{LaunchError, Supervisor};

/// The timestep of a frozen game that names none: one frame to each of Godot's default physics ticks.
const FROZEN_FPS: u32 = 60;

/// Reads `NODE:PROPERTY`, such as `Player:health` or `Player:velocity:x`.
pub fn observed_property(text: &str) -> Result<Publication, &'static str> {
    let parts = text.split_once(':').filter(|(node, path)| !node.is_empty() && !path.is_empty());
    let (node, path) = parts.ok_or("expected a node and a property, such as Player:health")?;
    Ok(Publication { node: node.to_owned(), property: Some(path.to_owned()) })
}

/// A Godot project, and how to run it.
#[derive(Debug, Clone, Default)]
pub struct GodotGame {
    /// The project's folder, or its `project.godot`.
    pub project: PathBuf,
    /// A scene to run in place of the main one: a `res://` or `uid://` path, or a path within the
    /// project.
    pub scene: Option<String>,
    /// Run with no window and no sound. There are then no screenshots.
    pub headless: bool,
    /// Make every frame this fraction of a second long, however long it really takes.
    pub fixed_fps: Option<u32>,
    /// Seeds the engine's global random generator.
    pub seed: Option<i64>,
    /// Start frozen after the first frame. Unless they are given, the timestep is then 1/60 s and the
    /// seed 0.
    pub frozen: bool,
    /// Actions of the InputMap to publish: `NAME` is a button, `ID=NEGATIVE/POSITIVE` an axis, and
    /// `ID=LEFT/RIGHT/UP/DOWN` a vector.
    pub actions: Vec<String>,
    /// Grant raw keyboard, pointer, gamepad and text input, though the game itself does not.
    pub raw_input: bool,
    /// Make every client a Player, who sees and does only what the game allows a player's agent.
    pub player: bool,
    /// Nodes to publish as World objects, and their properties to observe.
    pub publications: Vec<Publication>,
    /// Grant physics queries of every body and area, though the game itself does not.
    pub physics: bool,
    /// Run the project's own folder as it is, even if it needs importing.
    pub in_place: bool,
    /// Count the game as started even if a script does not load.
    pub ignore_script_errors: bool,
    /// More arguments for Godot. Those after `++` are the game's own.
    pub arguments: Vec<OsString>,
    /// Godot itself. By default `GODOT_EXECUTABLE`, else `godot` or `godot4` on the `PATH`.
    pub executable: Option<PathBuf>,
    /// Gua's library for Godot. By default it is beside the running program.
    pub library: Option<PathBuf>,
}

impl GodotGame {
    /// The names that the project has added to its InputMap, which [`actions`](Self::actions) can
    /// publish.
    pub fn input_map(&self) -> Result<Vec<String>, LaunchError> {
        Ok(Project::open(&self.project)?.settings(project::SETTINGS_FILE)?.keys("input"))
    }

    /// Unpacks the addon, imports the project if it needs that, and returns the command that runs
    /// the game.
    pub(crate) fn prepare(
        &self,
        supervisor: &Supervisor,
        say: &mut dyn FnMut(&str),
    ) -> Result<Command, LaunchError> {
        let project = Project::open(&self.project)?;
        project.check_main_loop()?;
        let scene = self.scene.clone().map_or_else(|| project.main_scene(), Ok)?;
        let engine = Engine::find(self.executable.as_deref())?;
        let addon = supervisor.scratch.join("addon");
        Addon::find(self.library.as_deref())?.unpack(&addon)?;
        let folder = if self.in_place {
            project.folder
        } else {
            import::imported(&project, &engine, supervisor, say)?
        };

        let mut command = engine.command(&folder);
        command.arg("--script").arg(addon.join("boot.gd")).args(["--scene", &scene]);
        if self.headless {
            command.arg("--headless");
        }
        if let Some(fps) = self.fixed_fps.or(self.frozen.then_some(FROZEN_FPS)) {
            command
                .args(["--fixed-fps", &fps.to_string()])
                .env(environment::FIXED_FPS, fps.to_string());
        }
        if let Some(seed) = self.seed.or(self.frozen.then_some(0)) {
            command.env(environment::SEED, seed.to_string());
        }
        if !self.publications.is_empty() {
            let asked = Publications { publications: self.publications.clone() };
            command.env(environment::PUBLICATIONS, serde_json::json!(asked).to_string());
        }
        if !self.actions.is_empty() {
            command.env(environment::INPUT_ACTIONS, self.actions.join(","));
        }
        if self.player {
            command.env(environment::OBSERVATION_PROFILE, ObservationProfile::Player.name());
        }
        let switches = [
            (environment::PHYSICS_QUERIES, self.physics),
            (environment::RAW_INPUT, self.raw_input),
            (environment::FROZEN, self.frozen),
        ];
        command.envs(switches.into_iter().filter_map(|(name, is_on)| is_on.then_some((name, "1"))));
        command.args(&self.arguments);
        Ok(command)
    }
}
