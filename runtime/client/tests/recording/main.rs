//! Journals, recordings and replays, against a game that is only a list of what it was sent. The
//! tests of `gua` and of the SDKs use real ones.
//!
//! Every later release must open the files in `samples`, so they are never rewritten.

mod files;
mod journal;
mod record;
mod replay;

use std::path::{Path, PathBuf};

use gua_client::Error;
use gua_client::journal::Journal;
use gua_client::protocol::{CommandKind, Commands, JournalEntry, Recording};
use gua_client::recording::{self, ReplayOptions, Timing};
use proptest::test_runner::{Config, RngSeed};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/recording/samples").join(name)
}

fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Has the members of the results of `act`, `wait` and `play_input`.
fn done(node_id: &str, value: &str) -> Value {
    json!({
        "nodeId": node_id, "value": value, "missingHooks": [], "screen": "title", "nodes": [],
        "frames": 0, "sessionEpoch": 1, "frameSequence": 0, "revision": 1,
    })
}

/// Sent with no textbox on screen.
fn entry(command: &str, fields: Value, result: Value) -> JournalEntry {
    JournalEntry {
        command: command.into(),
        fields,
        result: Some(result),
        textboxes: Some(Vec::new()),
        ..JournalEntry::default()
    }
}

/// An input and the poll that finds it done.
fn input(command: &str, fields: Value) -> [JournalEntry; 2] {
    let (ticket, polled) =
        (json!({ "requestId": 1 }), json!({ "completed": true, "succeeded": true }));
    [entry(command, fields, ticket.clone()), entry("poll_game_input", ticket, polled)]
}

fn journal_of(entries: impl IntoIterator<Item = JournalEntry>) -> Journal {
    let journal = Journal::of_actions();
    entries.into_iter().for_each(|entry| journal.note(entry));
    journal
}

#[derive(Default)]
struct Listener {
    /// Without the polls.
    heard: Vec<(&'static str, Value)>,
    refuses: Option<CommandKind>,
}

impl Listener {
    fn names(&self) -> Vec<&str> {
        self.heard.iter().map(|(name, _)| *name).collect()
    }

    /// What a replay sends before its final release.
    fn of(recording: &Recording, secrets: &[(&str, &str)]) -> Self {
        let secrets = secrets.iter().map(|&(key, text)| (key.into(), text.into())).collect();
        let options = ReplayOptions { secrets, timing: Timing::SkipDelays, ..Default::default() };
        let mut game = Self::default();
        recording::replay(&mut game, recording, &options, |_| {}).unwrap();
        assert_eq!(game.heard.pop().unwrap().0, "release_all_game_inputs");
        game
    }
}

impl Commands for Listener {
    type Error = Error;

    fn call<Fields: Serialize, Reply: DeserializeOwned>(
        &mut self,
        kind: CommandKind,
        fields: &Fields,
    ) -> Result<Reply, Error> {
        if kind != CommandKind::PollGameInput {
            self.heard.push((kind.name(), json!(fields)));
        }
        let result = match kind {
            _ if self.refuses == Some(kind) => return Err(Error::Refused("disabled: no".into())),
            CommandKind::Act | CommandKind::Wait | CommandKind::PlayInput => done("node", ""),
            CommandKind::GetGameInputActions => json!({
                "schemaVersion": 1, "sessionEpoch": 1, "revision": 1, "context": "play",
                "actions": [{
                    "id": "dial", "description": "", "valueType": "axis1d", "holdable": true,
                    "active": true, "bindings": [], "risk": "safe", "requiresConfirmation": true,
                    "aliases": [], "tags": [], "agentExposure": "auto",
                }],
            }),
            _ => json!({ "requestId": 1, "completed": true, "succeeded": true }),
        };
        Ok(serde_json::from_value(result)?)
    }
}
