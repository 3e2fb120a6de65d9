//! The rows for the Godot adapter and for tests in GDScript, measured in the project in `godot/`.

use std::sync::mpsc;
use std::time::Duration;

use anyhow::Result;
use gua_client::godot::GodotGame;
use gua_client::launch::Launcher;

use crate::clients::Task;
use crate::gauges::{BALLAST_BYTES, median, median_time};
use crate::programs::source;
use crate::report::{Cost, Report, Target};
use crate::units::Unit;

const REPORTS: usize = 5;

pub fn figures(report: &mut Report) {
    let mut row = |work, target, measure: fn() -> Result<f64>| {
        report.figure(work, Unit::Seconds, Target::AtMost(target), measure);
    };
    row("Godot: 1,000 controls, a client connected", 1.3e-3, || reported(1_000, "still", true));
    row("Godot: 1,000 controls, nobody connected", 20e-6, || reported(1_000, "still", false));
    row("Godot: find a button and click it", 1e-3, click_time);
    row("GDScript: find a button and click it", 1e-3, || reported(20, "clicking", false));
}

pub fn growth(report: &mut Report) {
    for (work, small, behaviour) in [
        ("controls, 1% with new text", 1_000, "still"),
        ("controls, all moving", 1_000, "moving"),
        ("controls, all hidden", 1_000, "hidden"),
        ("controls, one inserted at the front", 1_000, "inserting"),
        ("rows of a list, at rest", 500, "list"),
        ("rows of a list, scrolling", 500, "scrolling"),
        ("World objects and observed values, all moving", 500, "objects"),
        ("observed values of one node", 500, "values"),
    ] {
        let measure = |count| {
            let cold = Some(reported_after(BALLAST_BYTES, count, behaviour, true)?);
            Ok(Cost { cold, ..reported(count, behaviour, true)?.into() })
        };
        report.growth(&format!("Godot: {work}"), [small, small * 10], measure);
    }
    report.growth("GDScript: observe so many values of one node", [500, 5_000], |count| {
        Ok(reported(count, "observing", false)?.into())
    });
}

pub fn game(arguments: &[&str]) -> GodotGame {
    GodotGame {
        project: source("godot"),
        headless: true,
        in_place: true,
        arguments: arguments.iter().map(Into::into).collect(),
        ..GodotGame::default()
    }
}

/// A listener for what the game prints, and the times in seconds that it finds there.
pub fn reported_times() -> (impl FnMut(&str) + Send, mpsc::Receiver<f64>) {
    let (sender, reports) = mpsc::channel();
    let listen = move |line: &str| {
        if let Some(Ok(time)) = line.strip_prefix("median_us ").map(|us| us.trim().parse::<f64>()) {
            let _ = sender.send(time * 1e-6);
        }
    };
    (listen, reports)
}

/// What `controls.gd` measures, given these arguments.
fn reported(count: usize, behaviour: &str, connected: bool) -> Result<f64> {
    reported_after(0, count, behaviour, connected)
}

fn reported_after(ballast: usize, count: usize, behaviour: &str, connected: bool) -> Result<f64> {
    let (listen, reports) = reported_times();
    // As Godot's own argument, the timestep comes without the adapter's rests.
    let flat_out =
        game(&["--fixed-fps", "60", "++", &count.to_string(), behaviour, &ballast.to_string()]);
    let running = Launcher::godot(flat_out).echo(listen).echo_after_start().launch()?;
    let _client = connected.then(|| running.connect()).transpose()?;
    reports.try_iter().for_each(drop);
    let times = (0..=REPORTS).map(|_| reports.recv_timeout(Duration::from_secs(60)));
    // The first report may cover frames from before the client came.
    Ok(median(&mut times.collect::<Result<Vec<_>, _>>()?[1..]))
}

/// One `act`, from the client's request to its reply, in a small scene with a fixed timestep.
fn click_time() -> Result<f64> {
    let paced = GodotGame { fixed_fps: Some(60), ..game(&["++", "20", "still"]) };
    let running = Launcher::godot(paced).launch()?;
    let mut game = running.connect()?;
    median_time(|| Task::Click.in_rust(&mut game))
}
