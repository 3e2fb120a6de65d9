//! A table whose game takes input, and keeps what it was told as an engine would.

use std::collections::BTreeMap;

use gua_core::{Gate, InputRequest};
use gua_protocol::{AdapterHook, InputAction, InputOperation, ObservationProfile};
use serde_json::{Value, json};

use crate::table::*;

pub const FRAME_MS: f64 = 10.0;
const EVERY_GRANT: u32 = 31;

pub struct Arcade {
    pub table: Table,
    /// What is not neutral, by its name.
    pub held: BTreeMap<String, Value>,
    /// The names in `held` during each frame that has run.
    pub seen: Vec<String>,
    injected: Vec<u64>,
}

pub fn action(id: &str, value_type: &str, more: Value) -> InputAction {
    let mut action = json!({
        "id": id, "description": "", "valueType": value_type, "holdable": true, "active": true, "bindings": [],
        "risk": "safe", "requiresConfirmation": false, "aliases": [], "tags": [], "agentExposure": "auto",
    });
    action.as_object_mut().unwrap().extend(more.as_object().cloned().unwrap_or_default());
    serde_json::from_value(action).unwrap()
}

pub fn key(command: &str, code: &str) -> Value {
    json!({ "type": command, "code": code })
}

impl Arcade {
    pub fn new() -> Self {
        let mut table = Table::showing(&[button("start", "Start")]);
        let range = json!({ "range": { "minimum": -1, "maximum": 1 } });
        let actions = [action("jump", "button", json!({})), action("steer", "axis1d", range)];
        table.session.grant_input(ObservationProfile::Debug, EVERY_GRANT);
        table.session.publish_input_actions("level", &actions).unwrap();
        table.session.set_adapter_hooks(&[AdapterHook::EngineStep]);
        Self { table, held: BTreeMap::new(), seen: Vec::new(), injected: Vec::new() }
    }

    pub fn apply(&mut self, change: InputRequest) {
        match change.operation {
            InputOperation::Up | InputOperation::Release => self.held.remove(&change.target),
            _ => self.held.insert(change.target, change.value),
        };
    }

    pub fn serve(&mut self) {
        while let Some(input) = self.table.session.take_input(self.table.now) {
            self.injected.push(input.request_id);
            self.apply(InputRequest::of_change(input.change));
        }
        while let Some(request) = self.table.take() {
            self.table.session.complete_request(request.request_id, Ok(""), self.table.now);
        }
    }

    /// Runs this many frames, or until the engine is held.
    pub fn run(&mut self, frames: usize) {
        for _ in 0..frames {
            loop {
                self.serve();
                match self.table.session.gate(self.table.now) {
                    Gate::Run => break,
                    Gate::Serve => {}
                    Gate::Hold => return,
                }
            }
            self.seen.push(Vec::from_iter(self.held.keys().cloned()).join("+"));
            self.table
                .show(&[button("start", "Start"), button("frames", &self.seen.len().to_string())]);
            self.table.session.tick_input(FRAME_MS, self.table.now);
            for id in self.injected.drain(..) {
                assert!(self.table.session.complete_input(id, None, self.table.now));
            }
        }
    }

    /// Sends an input command, and returns its request id.
    pub fn submit(&mut self, request: Value) -> u64 {
        self.table.ask(request)["requestId"].as_u64().unwrap()
    }

    pub fn poll(&mut self, request_id: u64) -> Value {
        self.table.ask(json!({ "type": "poll_game_input", "requestId": request_id }))
    }

    /// Freezes the engine, and forgets the frames so far.
    pub fn freeze(&mut self) {
        self.table.send(json!({ "type": "engine_freeze" }));
        self.run(10);
        assert_eq!(self.table.result()["frozen"], true);
        self.seen.clear();
    }
}
