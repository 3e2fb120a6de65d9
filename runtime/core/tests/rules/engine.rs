use gua_protocol::ClockError;
use serde_json::{Value, json};

use crate::arcade::*;

/// Sends a command to a frozen game, and lets the game do all that it is going to.
fn finish(arcade: &mut Arcade, request: Value) {
    arcade.table.send(request);
    arcade.run(1000);
}

fn click(name: &str) -> Value {
    json!({ "type": "act", "locator": { "name": name }, "action": { "type": "click" } })
}

fn play(steps: Value) -> Value {
    json!({ "id": 1, "type": "play_input", "steps": steps })
}

#[test]
fn a_frozen_game_runs_the_frames_of_a_step_and_no_others() {
    let mut arcade = Arcade::new();
    arcade.freeze();
    finish(&mut arcade, json!({ "type": "get_ui_tree" }));
    arcade.table.result();
    finish(&mut arcade, json!({ "type": "engine_step", "frames": 7 }));
    assert_eq!((&arcade.table.result()["frames"], arcade.seen.len()), (&json!(7), 7));
}

#[test]
fn a_step_ends_in_the_first_frame_in_which_its_condition_holds() {
    let mut arcade = Arcade::new();
    arcade.freeze();
    let until = |text: &str| json!({ "type": "engine_step", "frames": 9, "until": { "locator": { "id": "frames" }, "text": text } });
    finish(&mut arcade, until("4"));
    assert_eq!((&arcade.table.result()["met"], arcade.seen.len()), (&json!(true), 4));

    finish(&mut arcade, until("never"));
    assert_eq!(arcade.table.result()["seen"], "matched \"frames\", but its text was \"13\"");
}

#[test]
fn a_click_and_a_step_take_the_same_frames_however_soon_the_step_comes() {
    for is_hasty in [false, true] {
        let mut arcade = Arcade::new();
        arcade.freeze();
        arcade.table.send(click("Start"));
        if is_hasty {
            arcade.serve()
        } else {
            arcade.run(1000)
        }
        arcade.table.result();
        finish(&mut arcade, json!({ "type": "engine_step", "frames": 3 }));
        assert_eq!(arcade.seen.len(), 4);
    }
}

#[test]
fn an_act_that_is_not_ready_does_not_run_a_frozen_game() {
    let mut arcade = Arcade::new();
    arcade.freeze();
    finish(&mut arcade, click("Strat"));
    assert!(arcade.table.error().starts_with("frozen: could not click node \"Strat\""));
    assert!(arcade.seen.is_empty());
}

#[test]
fn a_freeze_ends_with_its_connection_unless_it_is_to_stay() {
    for (stay, frames) in [(false, 5), (true, 0)] {
        let mut arcade = Arcade::new();
        finish(&mut arcade, json!({ "type": "engine_freeze", "stay": stay }));
        arcade.table.session.disconnect(arcade.table.client);
        arcade.run(5);
        assert_eq!(arcade.seen.len(), frames);
    }
}

#[test]
fn a_freeze_that_is_cancelled_freezes_nothing() {
    for stay in [false, true] {
        let mut arcade = Arcade::new();
        arcade.table.send(json!({ "id": 1, "type": "engine_freeze", "stay": stay }));
        arcade.table.send(json!({ "id": 2, "type": "cancel", "commandId": 1 }));
        arcade.run(5);
        assert_eq!(arcade.seen.len(), 5);
    }
}

#[test]
fn a_timeline_is_exact_to_the_frame() {
    let mut arcade = Arcade::new();
    arcade.freeze();
    let steer =
        |value| json!({ "type": "set_game_input_action", "actionId": "steer", "value": value });
    finish(
        &mut arcade,
        play(json!([
            { "frame": 2, "input": { "type": "press_game_input_action", "actionId": "jump" } },
            { "frame": 1, "frames": 2, "input": steer(1) },
            { "frame": 3, "frames": 1, "input": steer(-1) },
            { "frame": 5, "input": key("key_down", "KeyW") },
        ])),
    );

    assert_eq!(arcade.seen, ["", "steer", "jump+steer", "steer", "", "KeyW", ""]);
    assert_eq!(arcade.table.result()["frames"], 7);
}

#[test]
fn a_timeline_that_fails_releases_its_own_holds_and_not_its_connections() {
    let mut arcade = Arcade::new();
    arcade.submit(key("key_down", "KeyA"));
    arcade.table.send(play(json!([
        { "frame": 0, "frames": 50, "input": key("key_down", "KeyW") },
        { "frame": 2, "input": { "type": "press_game_input_action", "actionId": "fly" } },
    ])));
    arcade.run(4);

    assert_eq!(
        arcade.table.error(),
        "action_not_found: step 1, at frame 2, was refused. Nothing is held."
    );
    assert_eq!(arcade.seen, ["KeyA+KeyW", "KeyA+KeyW", "KeyA", "KeyA"]);
}

#[test]
fn the_clock_runs_in_whole_steps_and_completes_with_the_next_frame() {
    let mut arcade = Arcade::new();
    let table = &mut arcade.table;
    assert_eq!(
        table.refusal(json!({ "type": "clock_run_for", "durationMs": null })),
        "unsupported"
    );
    table.session.enable_clock(true);
    table.ask(json!({ "type": "clock_install", "stepMs": 0.1 }));
    assert_eq!(table.refusal(json!({ "type": "clock_run_for", "durationMs": 1 })), "invalid_state");
    table.read("clock_pause");
    assert_eq!(
        table.ask(json!({ "type": "clock_run_for", "durationMs": 0.3 }))["operationSequence"],
        1
    );

    let finals: Vec<_> =
        std::iter::from_fn(|| table.session.clock().take_step()).map(|it| it.is_final).collect();
    assert_eq!(finals, [false, false, true]);
    assert_eq!(table.read("get_clock")["completedOperationSequence"], 0);
    table.show(&[]);
    let status = table.read("get_clock");
    assert_eq!((&status["completedOperationSequence"], &status["nowMs"]), (&json!(1), &json!(0.3)));
}

#[test]
fn pausing_the_clock_waits_until_its_queued_time_is_shown() {
    let mut arcade = Arcade::new();
    let table = &mut arcade.table;
    table.session.enable_clock(true);
    table.read("clock_install");
    table.session.clock().advance(5.0).unwrap();
    table.send(json!({ "type": "clock_pause" }));
    table.session.clock().take_step();
    assert!(table.message().is_none());

    table.show(&[]);
    assert_eq!(table.result()["state"], "paused");
}

#[test]
fn the_clock_refuses_a_run_that_is_endless_or_would_not_move_it() {
    let mut clock = gua_core::Clock::default();
    clock.install(1e15, Some(1.0)).unwrap();
    clock.set_paused(true).unwrap();
    assert_eq!(clock.run_for(1_000_001.0, None), Err(ClockError::ExecutionLimit));
    assert_eq!(clock.run_for(1.0, Some(0.01)), Err(ClockError::InvalidDuration));
}

#[test]
fn a_capture_of_a_later_frame_runs_a_frozen_game_to_that_frame() {
    let mut arcade = Arcade::new();
    arcade.freeze();
    let frame = arcade.table.session.tree().stamp().frame;
    finish(&mut arcade, json!({ "type": "capture_screenshot", "afterFrameSequence": frame + 1 }));

    assert_eq!(arcade.seen.len(), 2);
    assert!(arcade.table.session.take_capture().is_some());
}
