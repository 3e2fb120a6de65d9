//! The rows for the Godot adapter, measured in the project in `godot/`.

use std::path::Path;
use std::sync::mpsc;
use std::time::{Duration, Instant};

use anyhow::Result;
use gua_client::godot::GodotGame;
use gua_client::launch::Launcher;
use gua_protocol::{Interaction, Locator, Role};

use crate::report::{Row, Target, Unit};
use crate::workloads::median;

const REPORTS: usize = 7;
const CLICKS: usize = 2000;

pub fn rows() -> Result<Vec<Row>> {
    eprintln!("Godot");
    let row = |work: &str, ours, target| Row {
        work: format!("Godot: {work}"),
        unit: Unit::Seconds,
        ours,
        other: None,
        target,
    };
    let with_client = Target::AtMost(1.3e-3);
    Ok(vec![
        row("1,000 controls, a client connected", frame_time("still", true)?, with_client),
        row("the same, all moving", frame_time("moving", true)?, Target::Unset),
        row("the same, all hidden", frame_time("hidden", true)?, Target::Unset),
        row("1,000 controls, nobody connected", frame_time("still", false)?, Target::AtMost(20e-6)),
        row("find a button and click it", click_time()?, Target::AtMost(1e-3)),
    ])
}

fn game(arguments: &[&str]) -> GodotGame {
    GodotGame {
        project: Path::new(env!("CARGO_MANIFEST_DIR")).join("godot"),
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

/// The adapter's share of a frame in which 1% of the controls get new text.
fn frame_time(behaviour: &str, connected: bool) -> Result<f64> {
    let (listen, reports) = reported_times();
    // As Godot's own argument, the timestep comes without the adapter's rests.
    let flat_out = game(&["--fixed-fps", "60", "++", "1000", behaviour]);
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
    let start =
        Locator { role: Some(Role::Button), name: Some("Start".into()), ..Locator::default() };
    let mut times = Vec::new();
    for _ in 0..CLICKS {
        let began = Instant::now();
        game.perform(start.clone(), Interaction::Click)?;
        times.push(began.elapsed().as_secs_f64());
    }
    Ok(median(&mut times))
}
