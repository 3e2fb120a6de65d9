use gua_protocol::{InputChange, InputError, ObservationProfile};
use serde_json::{Value, json};

use crate::arcade::*;
use crate::table::*;

fn steer(value: f64) -> Value {
    json!({ "type": "set_game_input_action", "actionId": "steer", "value": value })
}

#[test]
fn success_comes_only_after_the_game_has_processed_the_input_and_is_read_once() {
    let mut arcade = Arcade::new();
    let id = arcade.submit(key("key_down", "KeyW"));
    arcade.serve();
    assert_eq!(arcade.poll(id), json!({ "completed": false }));

    arcade.run(1);
    assert_eq!(
        arcade.poll(id),
        json!({ "completed": true, "requestId": id, "succeeded": true, "errorCode": 0 })
    );
    assert_eq!(arcade.poll(id), json!({ "completed": false }));
}

#[test]
fn every_press_gets_a_frame_of_its_own_however_fast_they_come() {
    let mut arcade = Arcade::new();
    for command in ["press_physical_key", "key_down", "key_up"] {
        arcade.submit(key(command, "KeyW"));
    }
    arcade.run(5);
    assert_eq!(arcade.seen, ["KeyW", "", "KeyW", "", ""]);
}

#[test]
fn a_press_lasts_a_frame_even_for_an_adapter_that_completes_at_once() {
    let mut arcade = Arcade::new();
    arcade.submit(json!({ "type": "press_game_input_action", "actionId": "jump" }));
    let (session, now) = (&mut arcade.table.session, arcade.table.now);
    let down = session.take_input(now).unwrap();
    session.complete_input(down.request_id, None, now);
    assert_eq!(session.take_input(now), None);

    session.tick_input(FRAME_MS, now);
    let up = InputChange::Action { action_id: "jump".into(), value: json!(false), held: false };
    assert_eq!(session.take_input(now).unwrap().change, up);
}

#[test]
fn a_lease_ends_its_hold_and_a_renewal_replaces_it() {
    let mut arcade = Arcade::new();
    let hold = |lease_ms| json!({ "type": "key_down", "code": "KeyW", "leaseMs": lease_ms });
    arcade.submit(hold(1000));
    arcade.run(1);
    arcade.submit(hold(20));
    arcade.run(3);
    assert_eq!(arcade.seen, ["KeyW", "KeyW", "KeyW", ""]);
}

#[test]
fn the_latest_value_wins_and_the_one_before_comes_back() {
    let mut arcade = Arcade::new();
    arcade.submit(steer(-1.0));
    arcade.run(1);
    arcade.table.client = arcade.table.session.connect(false);
    arcade.submit(steer(0.5));
    arcade.run(1);
    assert_eq!(arcade.held["steer"], 0.5);

    arcade.table.session.disconnect(arcade.table.client);
    arcade.run(1);
    assert_eq!(arcade.held["steer"], -1);
}

#[test]
fn a_failed_change_leaves_the_earlier_hold_in_force() {
    let mut arcade = Arcade::new();
    arcade.submit(steer(0.25));
    arcade.run(1);
    let id = arcade.submit(steer(0.75));
    let taken = arcade.table.session.take_input(arcade.table.now).unwrap();
    arcade.table.session.complete_input(taken.request_id, Some(-6), arcade.table.now);
    arcade.held.clear();
    arcade.run(1);

    assert_eq!((&arcade.poll(id)["errorCode"], &arcade.held["steer"]), (&json!(-6), &json!(0.25)));
    assert_eq!(arcade.table.read("get_game_input_state")["held"][0]["value"], 0.25);
}

#[test]
fn a_release_whose_handler_fails_is_not_taken_back() {
    let mut arcade = Arcade::new();
    arcade.submit(key("key_down", "KeyW"));
    arcade.run(1);
    let id = arcade.submit(key("key_up", "KeyW"));
    arcade.serve();
    arcade.table.session.note_input_handler_failure(id);
    arcade.run(2);

    assert_eq!(arcade.poll(id)["errorCode"], InputError::InvalidLease.code());
    assert_eq!(arcade.seen, ["KeyW", "", ""]);
}

#[test]
fn a_press_that_ends_the_scene_succeeds_and_what_waited_behind_it_fails() {
    let mut arcade = Arcade::new();
    let ids = [(); 2].map(|()| arcade.submit(key("press_physical_key", "Enter")));
    arcade.run(1);
    arcade.table.session.release_all_input(arcade.table.now);
    arcade.run(1);

    assert_eq!(ids.map(|id| arcade.poll(id)["succeeded"].clone()), [true, false]);
    assert_eq!(arcade.seen, ["Enter", ""]);
}

#[test]
fn a_refusal_has_the_right_code_and_leaves_held_input_as_it_was() {
    let mut arcade = Arcade::new();
    arcade.submit(key("key_down", "KeyW"));
    arcade.run(1);
    arcade.table.session.grant_input(ObservationProfile::Debug, 1 | 2 | 8);
    let before = arcade.table.read("get_game_input_state");

    for (request, error) in [
        (key("key_down", "W"), InputError::InvalidValue),
        (
            json!({ "type": "key_down", "code": "KeyW", "leaseMs": 60_001 }),
            InputError::InvalidArgument,
        ),
        (
            json!({ "type": "set_gamepad_axis", "axis": "left_stick_x", "value": 1.5 }),
            InputError::InvalidValue,
        ),
        (
            json!({ "type": "set_gamepad_axis", "axis": "left_stick_x", "value": "NaN" }),
            InputError::InvalidValue,
        ),
        (json!({ "type": "text_input", "text": "a", "leaseMs": 0 }), InputError::Unsupported),
        (
            json!({ "type": "press_game_input_action", "actionId": "steer" }),
            InputError::Unsupported,
        ),
        (
            json!({ "type": "press_game_input_action", "actionId": "fly" }),
            InputError::ActionNotFound,
        ),
        (steer(2.0), InputError::InvalidValue),
    ] {
        assert_eq!(arcade.table.refusal(request), format!("Gua game input rejected: {error}"));
    }
    assert_eq!(arcade.table.read("get_game_input_state"), before);
}

#[test]
fn a_hold_ends_with_its_grant_or_its_action() {
    let mut arcade = Arcade::new();
    arcade.submit(key("key_down", "KeyW"));
    arcade.submit(steer(1.0));
    arcade.run(1);
    arcade.table.session.grant_input(ObservationProfile::Debug, 1);
    arcade.run(1);
    arcade.table.session.publish_input_actions("menu", &[]).unwrap();
    arcade.run(1);
    assert_eq!(arcade.seen, ["KeyW+steer", "steer", ""]);
}

#[test]
fn release_all_completes_in_a_game_with_no_input() {
    let mut table = Table::new();
    let receipt = table.read("release_all_game_inputs");
    let result = table.ask(json!({ "type": "poll_game_input", "requestId": receipt["requestId"] }));
    assert_eq!(result["succeeded"], true);
}

#[test]
fn a_player_needs_a_grant_of_its_own_and_never_learns_of_a_private_action() {
    let mut arcade = Arcade::new();
    let table = &mut arcade.table;
    table.session.restrict_to_player();
    assert_eq!(table.refusal(steer(1.0)), "Gua game input rejected: unsupported");

    table.session.grant_input(ObservationProfile::Player, 1);
    assert_eq!(table.refusal(key("key_down", "KeyW")), "Gua game input rejected: unsupported");
    let cheat = |description| {
        action("cheat", "button", json!({ "agentExposure": "private", "description": description }))
    };
    let maps = ["a", "b"].map(|description| {
        table.session.publish_input_actions("level", &[cheat(description)]).unwrap();
        table.read("get_game_input_actions")
    });
    assert_eq!((&maps[0], &maps[0]["actions"]), (&maps[1], &json!([])));
    let press = json!({ "type": "press_game_input_action", "actionId": "cheat" });
    assert_eq!(table.refusal(press), "Gua game input rejected: action_not_found");
}

#[test]
fn a_value_schema_may_narrow_a_range_and_nothing_else() {
    let mut arcade = Arcade::new();
    let mut publish = |more: Value| {
        let mut more = more;
        more["range"] = json!({ "minimum": -1, "maximum": 1 });
        arcade.table.session.publish_input_actions("level", &[action("steer", "axis1d", more)])
    };
    for bad in [
        json!({ "valueSchema": { "type": "number", "maximum": 2 } }),
        json!({ "valueSchema": { "type": "number", "multipleOf": 2 } }),
        json!({ "valueSchema": { "type": "string" } }),
        json!({ "examples": [3] }),
        json!({ "id": "Steer" }),
    ] {
        assert!(publish(bad.clone()).is_err(), "{bad}");
    }
    publish(json!({ "valueSchema": { "type": "number", "maximum": 0.5 } })).unwrap();

    assert_eq!(arcade.table.refusal(steer(0.75)), "Gua game input rejected: invalid_value");
    assert!(arcade.table.read("get_game_input_actions")["actions"][0].get("valueSchema").is_none());
    assert_eq!(
        arcade.table.read("get_game_input_actions_v2")["actions"][0]["valueSchema"]["maximum"],
        0.5
    );
}

#[test]
fn a_guard_is_checked_again_when_the_game_takes_the_action() {
    let mut table = Table::showing(&[button("buy", "1 gold")]);
    let guarded = |command: &str, field: &str, value: Value| json!({ "id": 1, "type": command, field: value, "expectedSessionEpoch": 1, "expectedProfile": 0, "expectedRevision": 1 });
    table.ask(guarded("guarded_click_node", "nodeId", json!("buy")));
    table.show(&[button("buy", "900 gold")]);

    assert!(table.take().is_none());
    assert_eq!(table.read("poll_events"), Value::Null);
    assert_eq!(table.ask(guarded("guarded_poll_action", "requestId", json!(1)))["error"], -7);
    assert_eq!(
        table.refusal(guarded("guarded_click_node", "code", json!("KeyW"))),
        "invalid_request"
    );
    assert_eq!(
        table.refusal(guarded("guarded_click_node", "colour", json!("red"))),
        "invalid_guard"
    );
}
