//! Scheduling a timeline's input, from the request to its reply.

use std::thread;
use std::time::Duration;

use anyhow::{Result, ensure};
use gua_client::Game;
use gua_host::{BridgeOptions, Runtime};
use gua_protocol::{Commands, InputGrant, ObservationProfile, Timeline};
use serde_json::json;

use crate::gauges::{cost_of_rounds, seconds};
use crate::report::Cost;

/// All are due at once, and each must wait for the one before it.
pub fn presses(count: usize) -> Result<Cost> {
    let runtime = Runtime::new();
    runtime.grant_input(ObservationProfile::Debug, &[InputGrant::Keyboard]);
    let mut game = Game::connect(&runtime.start_bridge(BridgeOptions::from_env(0)?)?)?;
    let press = json!({ "frame": 0, "input": { "type": "press_physical_key", "code": "KeyA" } });
    let timeline: Timeline = serde_json::from_value(json!({ "steps": vec![press; count] }))?;

    let mut play = || {
        thread::scope(|scope| {
            let client = scope.spawn(|| game.play_input(&timeline));
            let mut changes = 0;
            while !client.is_finished() {
                changes += run_frame(&runtime);
                runtime.rest(Duration::from_micros(50));
            }
            client.join().expect("the client does not panic")?;
            ensure!(changes == 2 * count, "a press was lost");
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
