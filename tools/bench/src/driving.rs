//! The rows that every client has: find-and-click and reading a tree, in the game in `game/`.

use std::path::Path;
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result};
use gua_client::Game;
use gua_client::godot::GodotGame;
use gua_client::launch::Launcher;
use gua_protocol::{Commands, Interaction, Locator, Role, environment};

use crate::output_of;
use crate::report::{Row, Target, Unit};
use crate::workloads::median;

const BUTTON: &str = "Start";

#[derive(Clone, Copy)]
enum Task {
    Click,
    Tree,
}

struct Work {
    name: &'static str,
    task: Task,
    nodes: usize,
    /// A fixed timestep runs flat out while a client waits. Without one, the game runs at 60 Hz.
    fixed_fps: Option<u32>,
    repeats: usize,
}

const WORK: [Work; 4] = {
    const CLICK: Work =
        Work { name: "", task: Task::Click, nodes: 100, fixed_fps: Some(60), repeats: 300 };
    const TREE: Work = Work { task: Task::Tree, ..CLICK };
    [
        Work { name: "find and click, at 60 Hz", fixed_fps: None, repeats: 100, ..CLICK },
        Work { name: "find and click, flat out", ..CLICK },
        Work { name: "read 100 nodes", ..TREE },
        Work { name: "read 10,000 nodes", nodes: 10_000, repeats: 20, ..TREE },
    ]
};

/// The rows of a client in another language. Its program gets `click` or `tree` and a count as
/// arguments, finds the game by `GUA_BRIDGE_URL`, and prints the median time in seconds.
pub fn rows(client: &str, program: &mut Command) -> Result<Vec<Row>> {
    measure(client, |url, work| {
        let task = match work.task {
            Task::Click => "click",
            Task::Tree => "tree",
        };
        let mut command = Command::new(program.get_program());
        command.args(program.get_args()).args([task, &work.repeats.to_string()]);
        command.envs(program.get_envs().filter_map(|(name, value)| Some((name, value?))));
        let output = output_of(command.env(environment::BRIDGE_URL, url))?;
        output.lines().find_map(|line| line.parse().ok()).context("the client printed no figure")
    })
}

pub fn rust_rows() -> Result<Vec<Row>> {
    let button =
        Locator { role: Some(Role::Button), name: Some(BUTTON.into()), ..Locator::default() };
    measure("Rust", |url, work| {
        let mut game = Game::connect(url)?;
        time(work, || {
            match work.task {
                Task::Click => drop(game.perform(button.clone(), Interaction::Click)?),
                Task::Tree => drop(game.get_ui_tree()?),
            }
            Ok(())
        })
    })
}

/// Each figure includes starting `gua` and connecting.
pub fn command_line_rows() -> Result<Vec<Row>> {
    let gua = std::env::current_exe()?.with_file_name("gua");
    measure("Command line", |url, work| {
        let mut command = Command::new(&gua);
        command.env(environment::BRIDGE_URL, url).args(match work.task {
            Task::Click => &["click", "--role", "button", "--name", BUTTON][..],
            Task::Tree => &["tree", "--json"],
        });
        time(work, || output_of(&mut command).map(drop))
    })
}

fn measure(client: &str, seconds: impl Fn(&str, &Work) -> Result<f64>) -> Result<Vec<Row>> {
    eprintln!("{client}");
    let row = |work: &Work| {
        let game = GodotGame {
            project: Path::new(env!("CARGO_MANIFEST_DIR")).join("game"),
            headless: true,
            in_place: true,
            fixed_fps: work.fixed_fps,
            arguments: vec!["++".into(), work.nodes.to_string().into()],
            ..GodotGame::default()
        };
        let running = Launcher::godot(game).launch()?;
        Ok(Row {
            work: format!("{client}: {}", work.name),
            unit: Unit::Seconds,
            ours: seconds(running.url(), work)?,
            other: None,
            target: Target::Unset,
        })
    };
    WORK.iter().map(row).collect()
}

fn time(work: &Work, mut once: impl FnMut() -> Result<()>) -> Result<f64> {
    let timed = |_| {
        let began = Instant::now();
        once().map(|()| began.elapsed().as_secs_f64())
    };
    Ok(median(&mut (0..work.repeats).map(timed).collect::<Result<Vec<_>>>()?))
}
