//! The commands that work through a whole tree or file, and writing a recording or a trace.

use std::fs;

use anyhow::{Result, ensure};
use gua_client::journal::Journal;
use gua_client::launch::Launcher;
use gua_client::recording;
use gua_client::trace::Tracer;
use gua_protocol::{CommandKind, Commands, JournalEntry, TraceRequest};
use serde_json::{Value, json};
use tempfile::NamedTempFile;

use crate::clients::{Task, game_of};
use crate::gauges::median_time;
use crate::godot;
use crate::programs::{cost_of, gua};
use crate::report::{Cost, Report};

const NODES: [usize; 2] = [1_000, 10_000];
const CLICKS: [usize; 2] = [100, 1_000];

pub fn growth(report: &mut Report) {
    report.growth("`gua tree` of nodes, as an outline", NODES, |nodes| in_game(nodes, &["tree"]));
    for command in ["objects", "values"] {
        report.growth(&format!("`gua {command}`, as lines"), NODES, |count| state(count, command));
    }
    report.growth("`gua check` a game of nodes", NODES, |nodes| in_game(nodes, &["check"]));
    report.growth("`gua validate` a tree of nodes", NODES, validate);
    report.growth("`gua replay` clicks", CLICKS, replay);
    report.growth("Write the recording of clicks", CLICKS, record);
    report.growth("Write the trace of clicks", CLICKS, trace);
    report.growth("Journal a timeline of secret texts", NODES, journal);
}

fn in_game(nodes: usize, arguments: &[&str]) -> Result<Cost> {
    let running = Launcher::godot(game_of(nodes)).launch()?;
    cost_of(gua().args(arguments).args(["--url", running.url()]), 0)
}

/// The game is frozen, as its frames of so much state would compete with the command.
fn state(count: usize, command: &str) -> Result<Cost> {
    let running = Launcher::godot(godot::game(&["++", &count.to_string(), command])).launch()?;
    let mut game = running.connect()?;
    game.step(1)?;
    game.engine_freeze(&Default::default())?;
    cost_of(gua().args([command, "--url", running.url()]), 0)
}

fn file_of(document: &Value) -> Result<NamedTempFile> {
    let file = NamedTempFile::new()?;
    fs::write(&file, document.to_string())?;
    Ok(file)
}

fn validate(nodes: usize) -> Result<Cost> {
    let tree = Launcher::godot(game_of(nodes)).launch()?.connect()?.get_ui_tree()?;
    let file = file_of(&json!(tree))?;
    cost_of(gua().arg("validate").arg(file.path()), 0)
}

fn replay(clicks: usize) -> Result<Cost> {
    let click = json!({
        "action": "click", "target": { "role": "button", "name": "Start" },
        "sensitive": false, "relativeMilliseconds": 0, "preRevision": 1, "postRevision": 1,
    });
    let file = file_of(&json!({ "schemaVersion": 1, "steps": vec![click; clicks] }))?;
    in_game(100, &["replay", &file.path().to_string_lossy()])
}

/// From the journal of a session to the file.
fn record(clicks: usize) -> Result<Cost> {
    let running = Launcher::godot(game_of(100)).launch()?;
    let (mut game, journal) = (running.connect()?, Journal::of_actions());
    game.keep_journal(journal.clone());
    (0..clicks).try_for_each(|_| Task::Click.in_rust(&mut game))?;

    let folder = tempfile::tempdir()?;
    let write = || {
        let recording = recording::record(&journal.entries()).recording;
        ensure!(recording.steps.len() == clicks, "a click was not recorded");
        Ok(recording::save(&recording, &folder.path().join("clicks.json"))?)
    };
    Ok(median_time(write)?.into())
}

fn trace(clicks: usize) -> Result<Cost> {
    let running = Launcher::godot(game_of(100)).launch()?;
    let mut game = running.connect()?;
    let tracer = Tracer::start(&game)?;
    game.keep_journal(tracer.journal().clone());
    (0..clicks).try_for_each(|_| Task::Click.in_rust(&mut game))?;

    let folder = tempfile::tempdir()?;
    let save_as = folder.path().join("trace.html").display().to_string();
    let request = TraceRequest { save_as, title: "Clicks".into(), failure: None, comparison: None };
    Ok(median_time(|| Ok(tracer.save(&request)?))?.into())
}

fn journal(texts: usize) -> Result<Cost> {
    let step = |frame| {
        let text = format!("password {frame}");
        json!({ "frame": frame, "input": { "type": "text_input", "text": text, "sensitive": true } })
    };
    let entry = JournalEntry {
        command: CommandKind::PlayInput.name().into(),
        fields: json!({ "steps": Vec::from_iter((0..texts).map(step)) }),
        ..JournalEntry::default()
    };
    let note = || {
        let journal = Journal::of_actions();
        journal.note(entry.clone());
        ensure!(journal.entries()[0].secret_keys.len() == texts, "a text was not withheld");
        Ok(())
    };
    Ok(median_time(note)?.into())
}
