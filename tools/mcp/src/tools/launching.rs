//! `launch`, `restart` and `stop`.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use gua_client::godot::{GodotGame, observed_property};
use gua_client::launch::{DEFAULT_START_TIMEOUT, Launcher};
use gua_client::protocol::Publication;
use gua_client::text::printable;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::call::{Arguments, Call, Reply, parse, take_timeout};
use crate::{catalog, news};

const NO_COMMAND: &str =
    "name a Godot `project`. Another game needs a server that was started as `gua mcp -- COMMAND`";
const NO_OBJECTS: &str = concat!(
    "It publishes no World object yet. To follow what moves in 2D, `restart` with ",
    r#"{"options":{"objects":["CollisionObject2D"]}}"#
);

/// What only the person who starts the server can choose of a launch. A game's text reaches the
/// agent, so the agent is not trusted to name a program, nor to put the real saves at risk.
pub struct Launching {
    /// The program and arguments that `launch` runs if it is given no project. It may be empty.
    pub command: Vec<OsString>,
    /// Whether games keep the user's own folders, unless a launch names a `userDir`.
    pub real_user_folder: bool,
}

impl Launching {
    fn launcher(&self, options: &Arguments) -> Result<Launcher> {
        let (program, arguments) = self.command.split_first().context(NO_COMMAND)?;
        if let Some(option) = options.keys().next() {
            bail!("`{option}` is for a Godot `project`, and not for this server's command");
        }
        let mut command = Command::new(program);
        command.args(arguments);
        Ok(Launcher::command(command))
    }
}

/// How to run a Godot project.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
struct Options {
    project: PathBuf,
    scene: Option<String>,
    actions: Vec<String>,
    raw_input: bool,
    objects: Vec<String>,
    observe: Vec<String>,
    frozen: bool,
    headless: bool,
    fixed_fps: Option<u32>,
    seed: Option<i64>,
    physics: bool,
    player: bool,
    in_place: bool,
    ignore_script_errors: bool,
    arguments: Vec<String>,
}

impl Options {
    fn into_game(self) -> Result<GodotGame> {
        ensure!(
            !(self.player && (self.frozen || self.physics)),
            "a player can neither freeze a game nor query its physics"
        );
        let objects = self.objects.into_iter().map(|node| Ok(Publication { node, property: None }));
        let publications = objects.chain(self.observe.iter().map(|it| observed_property(it)));
        Ok(GodotGame {
            project: self.project,
            scene: self.scene,
            headless: self.headless,
            fixed_fps: self.fixed_fps,
            seed: self.seed,
            frozen: self.frozen,
            actions: self.actions,
            raw_input: self.raw_input,
            player: self.player,
            publications: publications
                .collect::<Result<_, _>>()
                .map_err(|why| anyhow!("in `observe`, {why}"))?,
            physics: self.physics,
            in_place: self.in_place,
            ignore_script_errors: self.ignore_script_errors,
            arguments: self.arguments.into_iter().map(OsString::from).collect(),
            ..GodotGame::default()
        })
    }
}

pub fn launch(call: &Call, arguments: Arguments) -> Result<Reply> {
    let mut options = arguments.clone();
    let timeout = take_timeout(&mut options, DEFAULT_START_TIMEOUT);
    let user_dir = options.shift_remove("userDir");
    let (launcher, project) = if options.contains_key("project") {
        let game = parse::<Options>(options)?.into_game()?;
        // A slip in the path shows here, before it can cost the game that is running.
        let input_map = game.input_map()?;
        (Launcher::godot(game.clone()), Some((game, input_map)))
    } else {
        (call.session.launching.launcher(&options)?, None)
    };
    let launcher = match user_dir.as_ref().and_then(Value::as_str) {
        Some(name) => launcher.user_folder(call.session.folder.folder(&["user", name])?),
        None if call.session.launching.real_user_folder => launcher.real_user_folder(),
        None => launcher,
    };

    *call.session.launch_arguments.lock() = Some(arguments);
    let progress = call.session.launch(launcher.timeout(timeout))?;
    call.poll(Duration::MAX, || Ok((!progress.is_starting()).then_some(())))
        .inspect_err(|_| progress.stop())?;
    progress.url()?;
    first_look(call, project)
}

/// All that an agent needs for its next call, which for many a project is a restart that grants more.
fn first_look(call: &Call, project: Option<(GodotGame, Vec<String>)>) -> Result<Reply> {
    let (mut game, seen) = call.game_and_seen()?;
    let is_frozen = project.as_ref().is_some_and(|(project, _)| project.frozen);
    let mut lines = vec![format!("The game is {}.", if is_frozen { "frozen" } else { "running" })];
    let state = news::state(&mut game)?;
    if let Some((project, input_map)) = project.filter(|(project, _)| !project.player) {
        if project.actions.is_empty() && !input_map.is_empty() {
            let arguments = printable(&json!({ "options": { "actions": input_map } }).to_string());
            lines.push(format!("To `play` its InputMap, `restart` with {arguments}"));
        }
        if project.publications.is_empty() && state.is_empty() {
            lines.push(NO_OBJECTS.to_owned());
        }
    }
    lines.extend(news::news(&mut game, &mut seen.lock())?);
    lines.extend(state);
    lines.extend(news::actions(&mut game)?);
    Ok(Reply::lines(lines))
}

pub fn restart(call: &Call, arguments: Arguments) -> Result<Reply> {
    let last = call.session.launch_arguments.lock().clone();
    let mut merged = last.context("nothing has been launched; `launch` starts a project")?;
    merged.extend(
        arguments.get("options").and_then(|it| it.as_object()).cloned().unwrap_or_default(),
    );
    launch(call, catalog::checked("launch", merged)?)
}

pub fn stop(call: &Call) -> Result<Reply> {
    ensure!(call.session.stop(), "no game is launched, and one that others started is left alone");
    Ok(Reply::Text("The game has ended.".to_owned()))
}
