//! The rows for timers on the virtual clock, which `godot/timers.gd` measures.

use std::time::Duration;

use anyhow::{Result, ensure};
use gua_client::godot::GodotGame;
use gua_client::launch::Launcher;

use crate::godot::reported_times;
use crate::programs::source;
use crate::report::{Cost, Report};

pub fn growth(report: &mut Report) {
    let work = "Godot: run the clock for as many steps as it has timers";
    report.growth(work, [1_000, 10_000], |count| run(count, count));
    let work = "Godot: timers that are all due in one step of the clock";
    report.growth(work, [1_000, 10_000], |count| run(count, 1));
}

fn run(timers: usize, steps: usize) -> Result<Cost> {
    let game = GodotGame {
        project: source("godot"),
        scene: Some("res://timers.tscn".into()),
        headless: true,
        in_place: true,
        arguments: vec!["++".into(), timers.to_string().into(), steps.to_string().into()],
        ..GodotGame::default()
    };
    let (listen, reports) = reported_times();
    let _running = Launcher::godot(game).echo(listen).echo_after_start().launch()?;
    let seconds = reports.recv_timeout(Duration::from_secs(60))?;
    ensure!(seconds.is_finite(), "a timer was not called once in each run");
    Ok(seconds.into())
}
