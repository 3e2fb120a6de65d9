//! A frozen game ends up the same whether a client waits for each result or not.

use gua_protocol::limits;
use serde_json::{Value, json};

use crate::arcade::*;

fn step(frames: u32) -> Value {
    json!({ "type": "engine_step", "frames": frames })
}

fn timeline() -> Value {
    let hold = json!({ "frame": 1, "frames": 2, "input": key("key_down", "KeyD") });
    json!({ "type": "play_input", "steps": [hold] })
}

#[test]
fn a_step_counts_no_frame_that_an_earlier_command_needs() {
    assert_haste_changes_nothing(&step(3));
}

#[test]
fn a_timeline_counts_no_frame_that_an_earlier_command_needs() {
    assert_haste_changes_nothing(&timeline());
}

fn assert_haste_changes_nothing(later: &Value) {
    let click = json!({ "type": "click_node", "nodeId": "start" });
    let [hold, press] = ["key_down", "press_physical_key"].map(|command| key(command, "KeyW"));
    for earlier in [hold, press, click, step(2), timeline()] {
        let [patient, hasty] = [100, 0].map(|frames_between| {
            let mut arcade = Arcade::new();
            arcade.freeze();
            arcade.table.send(earlier.clone());
            arcade.run(frames_between);
            arcade.table.send(later.clone());
            arcade.run(100);
            arcade.seen
        });
        assert_eq!(hasty, patient, "{earlier}");
    }
}

#[test]
fn a_step_behind_an_action_that_never_ends_is_still_answered() {
    let mut arcade = Arcade::new();
    arcade.freeze();
    arcade.submit(json!({ "type": "click_node", "nodeId": "start" }));
    arcade.table.take().unwrap();
    arcade.table.send(step(1));
    for _ in 0..2 {
        arcade.run(1);
        arcade.table.pass_ms(limits::FRAME_STALL_TIMEOUT_MS / 2);
    }
    assert_eq!(arcade.table.error(), "no_frames: the game has not finished an earlier request");
}

#[test]
fn an_action_that_never_ends_does_not_keep_a_frozen_game_running() {
    let mut arcade = Arcade::new();
    arcade.freeze();
    arcade.submit(json!({ "type": "click_node", "nodeId": "start" }));
    arcade.table.take().unwrap();
    for _ in 0..4 {
        arcade.run(1);
        arcade.table.pass_ms(limits::FRAME_STALL_TIMEOUT_MS / 2);
    }
    assert_eq!(arcade.seen.len(), 2);

    let press = arcade.submit(key("press_physical_key", "KeyW"));
    arcade.run(5);
    assert_eq!(arcade.poll(press)["succeeded"], true);
}

#[test]
fn an_act_waits_if_the_game_is_about_to_move_again() {
    let late = json!({ "type": "act", "locator": { "name": "9" }, "action": { "type": "click" } });
    for is_stepped in [true, false] {
        let mut arcade = Arcade::new();
        arcade.freeze();
        if is_stepped {
            arcade.table.send(step(20));
        } else {
            arcade.table.session.disconnect(arcade.table.client);
            arcade.table.client = arcade.table.session.connect(false);
        }
        arcade.table.send(late.clone());
        arcade.run(20);
        assert_eq!(arcade.table.result()["nodeId"], "frames");
    }
}
