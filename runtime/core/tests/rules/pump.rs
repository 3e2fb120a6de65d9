//! What the adapter is handed when requests crowd each other, or it fails.

use gua_protocol::{InputChange, Key, limits};
use serde_json::json;

use crate::arcade::*;

#[test]
fn a_full_queue_of_pointer_moves_is_served_in_one_frame() {
    let mut arcade = Arcade::new();
    let nudge = json!({ "type": "pointer_move", "mode": "delta", "x": 1, "y": 0 });
    let ids = Vec::from_iter((0..limits::MAX_OPEN_REQUESTS).map(|_| arcade.submit(nudge.clone())));
    arcade.serve();
    assert_eq!(arcade.table.refusal(nudge), "Gua game input rejected: invalid_argument");

    arcade.run(1);
    assert_eq!(arcade.poll(ids[ids.len() - 1])["succeeded"], true);
}

#[test]
fn a_renewal_replaces_the_earlier_hold_even_if_it_runs_out_in_its_first_frame() {
    let mut arcade = Arcade::new();
    for (value, lease_ms) in [(1, 60_000), (-1, 1)] {
        arcade.submit(json!({ "type": "set_game_input_action", "actionId": "steer", "value": value, "leaseMs": lease_ms }));
        arcade.run(1);
    }
    arcade.run(2);
    assert_eq!(arcade.seen, ["steer", "steer", "", ""]);
}

#[test]
fn a_timelines_release_does_not_overtake_the_hold_that_it_ends() {
    let mut arcade = Arcade::new();
    arcade.table.send(json!({ "type": "play_input", "frames": 5, "steps": [
        { "frame": 0, "input": key("press_physical_key", "KeyW") },
        { "frame": 0, "input": key("key_down", "KeyW"), "frames": 1 },
    ] }));
    arcade.run(5);
    assert_eq!(arcade.seen, ["KeyW", "", "KeyW", "", ""]);
}

#[test]
fn a_release_that_fails_after_its_owner_has_gone_is_tried_once_more() {
    let mut arcade = Arcade::new();
    arcade.submit(key("key_down", "KeyW"));
    arcade.run(1);
    let (session, now) = (&mut arcade.table.session, arcade.table.now);
    session.disconnect(arcade.table.client);

    let fail = || {
        let input = session.take_input(now)?;
        session.complete_input(input.request_id, Some(-6), now);
        Some(input.change)
    };
    let up = InputChange::Key { code: Key::KeyW, down: false };
    assert_eq!(Vec::from_iter(std::iter::from_fn(fail).take(5)), [up.clone(), up]);
}

#[test]
fn a_frame_costs_the_same_however_many_presses_are_waiting() {
    let allocations_in_a_frame = |presses: usize| {
        let press = |code| json!({ "frame": 0, "input": key("press_physical_key", code) });
        let steps: Vec<_> = ["KeyA", "KeyB"].into_iter().cycle().take(presses).map(press).collect();
        let mut arcade = Arcade::new();
        arcade.table.send(json!({ "type": "play_input", "steps": steps }));
        arcade.run(1);
        let allocations = allocation_counter::measure(|| arcade.run(4)).count_total;
        assert_eq!(arcade.seen, ["KeyA+KeyB", "", "KeyA+KeyB", "", "KeyA+KeyB"]);
        allocations
    };
    assert!(allocations_in_a_frame(2000) < 2 * allocations_in_a_frame(20));
}

#[test]
fn a_press_costs_the_same_however_many_other_controls_are_pressed() {
    let allocations_for_each = |controls: usize| {
        let ids = Vec::from_iter((0..controls).map(|it| format!("a{it}")));
        let actions = Vec::from_iter(ids.iter().map(|id| action(id, "button", json!({}))));
        let press = |id| json!({ "frame": 0, "input": { "type": "press_game_input_action", "actionId": id } });
        let steps = Vec::from_iter(ids.iter().flat_map(|id| [press(id), press(id)]));
        let mut arcade = Arcade::new();
        arcade.table.session.publish_input_actions("level", &actions).unwrap();
        arcade.table.send(json!({ "type": "play_input", "steps": steps }));
        let allocations = allocation_counter::measure(|| arcade.run(4)).count_total;
        let held = arcade.seen.iter().map(|names| names.matches('a').count());
        assert_eq!(Vec::from_iter(held), [controls, 0, controls, 0]);
        allocations / controls as u64
    };
    assert!(allocations_for_each(400) < 2 * allocations_for_each(20));
}
