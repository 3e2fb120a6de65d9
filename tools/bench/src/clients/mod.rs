//! The table of clients: the same tasks in the same games, through every interface.

mod mcp;
mod tasks;
pub mod wire;

use std::cell::LazyCell;
use std::process::Command;

use anyhow::{Result, bail};
use gua_client::Game;
use gua_client::godot::GodotGame;
use gua_client::launch::Launcher;
use gua_client::trace::Tracer;
use gua_protocol::environment;

use crate::gauges::median_time;
use crate::programs::{csharp, figures_of, gua, output_of, python, source};
use crate::report::{Report, Target};
use crate::units::{Unit, times};
use crate::visual::in_a_still_game;
pub use tasks::Task;

/// The median time of a task in the game at a URL.
type Client = fn(Task, &str) -> Result<f64>;

const CLIENTS: [(&str, Client); 7] = [
    ("WebSocket", web_socket),
    ("Rust", |task, url| in_rust(task, Game::connect(url)?)),
    ("Rust, traced", traced),
    ("C#", |task, url| in_program(&mut csharp()?, task, url)),
    ("Python", |task, url| in_program(&mut python("drive.py"), task, url)),
    ("MCP", in_mcp),
    ("`gua`", in_a_shell),
];

const TREES: [usize; 2] = [1_000, 10_000];
/// One frame at 60 Hz.
const CLICK_IN_CSHARP: Target = Target::AtMost(0.017);

/// The game in `game/`, with so many nodes. It runs flat out while a client waits.
pub fn game_of(nodes: usize) -> GodotGame {
    GodotGame {
        project: source("game"),
        headless: true,
        in_place: true,
        fixed_fps: Some(60),
        arguments: vec!["++".into(), nodes.to_string().into()],
        ..GodotGame::default()
    }
}

pub fn table(report: &mut Report) {
    report.begin_table("Clients", &[&["Work"], &CLIENTS.map(|(name, _)| name)[..]].concat());
    let small = || game_of(100);
    let work = "Find and click, at 60 Hz";
    let clicks = row(report, work, Task::Click, Some(GodotGame { fixed_fps: None, ..small() }));
    for ((client, _), time) in CLIENTS.into_iter().zip(clicks) {
        if let ("C#", Some(time)) = (client, time) {
            report.judge(&format!("{client}: {work}"), Unit::Seconds, CLICK_IN_CSHARP, time, None);
        }
    }
    row(report, "Find and click", Task::Click, Some(small()));
    row(report, "Wait for what holds", Task::Wait, Some(small()));
    row(report, "Step a frame", Task::Step, Some(GodotGame { frozen: true, ..small() }));
    row(report, "Press a key", Task::Press, Some(GodotGame { raw_input: true, ..small() }));
    row(report, "Read observed values", Task::Value, Some(small()));
    row(report, "Cast a ray", Task::Ray, Some(GodotGame { physics: true, ..small() }));
    row(report, "Take a 1080p screenshot", Task::Screenshot, None);

    let [few, many] = TREES.map(|nodes| {
        let work = format!("Read {} nodes", Unit::Things.format(nodes as f64));
        row(report, &work, Task::Tree(nodes), Some(game_of(nodes)))
    });
    let growth = CLIENTS.iter().zip(few.into_iter().zip(many)).map(|((client, _), (few, many))| {
        let growth = many? / few?;
        report.judge_growth(&format!("{client}: Read nodes"), "time", growth, TREES);
        Some(times(growth))
    });
    let growth = growth.collect();
    add_line(report, "That time grows", growth);
}

/// A headless Godot has no pictures, so without `godot` the game is one that has only a picture.
fn row(report: &mut Report, work: &str, task: Task, godot: Option<GodotGame>) -> Vec<Option<f64>> {
    let running = LazyCell::new(|| godot.map(|godot| Launcher::godot(godot).launch()));
    let figures = CLIENTS.map(|(client, measure)| {
        report.attempt(&format!("{client}: {work}"), || match &*running {
            Some(Ok(game)) => measure(task, game.url()),
            Some(Err(error)) => bail!("{error}"),
            None => in_a_still_game(|url| measure(task, url)),
        })
    });
    add_line(
        report,
        work,
        figures.iter().map(|time| time.map(|it| Unit::Seconds.format(it))).collect(),
    );
    figures.into()
}

fn add_line(report: &mut Report, work: &str, cells: Vec<Option<String>>) {
    if cells.iter().any(Option::is_some) {
        report.add_line(
            [work.to_owned()].into_iter().chain(cells.into_iter().map(Option::unwrap_or_default)),
        );
    }
}

fn web_socket(task: Task, url: &str) -> Result<f64> {
    let (command, fields) = task.on_the_wire(&mut Game::connect(url)?)?;
    let mut wire = wire::Wire::connect(url)?;
    median_time(|| wire.call(command, &fields))
}

fn in_rust(task: Task, mut game: Game) -> Result<f64> {
    median_time(|| task.in_rust(&mut game))
}

fn traced(task: Task, url: &str) -> Result<f64> {
    let mut game = Game::connect(url)?;
    let tracer = Tracer::start(&game)?;
    game.keep_journal(tracer.journal().clone());
    in_rust(task, game)
}

/// The program is given the task's name and its fields on the wire, and prints the median time.
fn in_program(program: &mut Command, task: Task, url: &str) -> Result<f64> {
    let (_, fields) = task.on_the_wire(&mut Game::connect(url)?)?;
    figures_of(program.args([task.name(), &fields.to_string()]).env(environment::BRIDGE_URL, url))
}

fn in_mcp(task: Task, url: &str) -> Result<f64> {
    let (command, fields) = task.on_the_wire(&mut Game::connect(url)?)?;
    let ((tool, arguments), mut server) =
        (task.as_a_tool(command, fields), mcp::Server::start(url)?);
    median_time(|| server.call(tool, &arguments))
}

/// Each time includes starting `gua` and connecting.
fn in_a_shell(task: Task, url: &str) -> Result<f64> {
    let mut command = gua();
    command.args(task.in_a_shell()).env(environment::BRIDGE_URL, url);
    median_time(|| output_of(&mut command))
}
