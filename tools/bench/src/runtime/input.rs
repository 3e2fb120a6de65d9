//! Scheduling a timeline's input, from the request to its reply.

use std::thread;
use std::time::Duration;

use anyhow::{Result, ensure};
use gua_client::Game;
use gua_host::{BridgeOptions, Runtime};
use gua_protocol::{Commands, InputGrant, ObservationProfile, Timeline};
use serde_json::{Value, json};

use crate::gauges::{cost_of_rounds, seconds};
use crate::report::Cost;

/// Each must wait for the one before it.
pub fn presses_of_a_key(count: usize) -> Result<Cost> {
    play(&Runtime::new(), vec![json!({ "type": "press_physical_key", "code": "KeyA" }); count])
}

/// Each is of another action, so all are under way together.
pub fn presses_of_actions(count: usize) -> Result<Cost> {
    let ids = (0..count).map(|index| format!("spell{index}"));
    let action = |id| {
        serde_json::from_value(json!({
            "id": id, "description": "", "valueType": "button", "holdable": true, "active": true,
            "bindings": [], "risk": "safe", "requiresConfirmation": false, "aliases": [], "tags": [],
            "agentExposure": "auto",
        }))
    };
    let runtime = Runtime::new();
    runtime
        .publish_input_actions("level", &ids.clone().map(action).collect::<Result<Vec<_>, _>>()?)?;
    play(
        &runtime,
        ids.map(|id| json!({ "type": "press_game_input_action", "actionId": id })).collect(),
    )
}

/// All the presses are due in the first frame.
fn play(runtime: &Runtime, presses: Vec<Value>) -> Result<Cost> {
    runtime.grant_input(ObservationProfile::Debug, &[InputGrant::Keyboard, InputGrant::Semantic]);
    let mut game = Game::connect(&runtime.start_bridge(BridgeOptions::from_env(0)?)?)?;
    let steps = Vec::from_iter(presses.iter().map(|input| json!({ "frame": 0, "input": input })));
    let timeline: Timeline = serde_json::from_value(json!({ "steps": steps }))?;

    let mut play = || {
        thread::scope(|scope| {
            let client = scope.spawn(|| game.play_input(&timeline));
            let mut changes = 0;
            while !client.is_finished() {
                changes += run_frame(runtime);
                runtime.rest(Duration::from_micros(50));
            }
            client.join().expect("the client does not panic")?;
            ensure!(changes == 2 * presses.len(), "a press was lost");
            Ok(())
        })
    };
    cost_of_rounds(|| seconds(&mut play))
}

/// Returns how many changes the game was given.
fn run_frame(runtime: &Runtime) -> usize {
    let changes: Vec<_> = std::iter::from_fn(|| runtime.take_input()).collect();
    runtime.skip_frame();
    runtime.tick_input(1000.0 / 60.0);
    changes.iter().filter(|change| runtime.complete_input(change.request_id, Ok(()))).count()
}
