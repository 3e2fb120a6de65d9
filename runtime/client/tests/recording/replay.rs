//! What a replay sends, and when it sends nothing.

use std::thread;
use std::time::{Duration, Instant};

use gua_client::protocol::{CommandKind, Point, Recording};
use gua_client::recording::{self, ReplayError, ReplayOptions, Timing};
use serde_json::json;

use crate::{Listener, sample};

const SECRETS: [(&str, &str); 3] = [("admin-pin", "hunter2"), ("chat", "1234"), ("dial", "0.5")];
const HOUR_MS: u64 = 3_600_000;

fn load(version: u32) -> Recording {
    recording::load(&sample(&format!("version-{version}.json"))).unwrap()
}

fn options(timing: Timing) -> ReplayOptions {
    let secrets = SECRETS.map(|(key, text)| (key.into(), text.into())).into();
    ReplayOptions { secrets, timing, ..ReplayOptions::default() }
}

#[test]
fn the_stored_version_1_plays_as_it_always_has() {
    let heard = Listener::of(&load(1), &SECRETS).heard.into_iter().map(|(_, mut fields)| {
        fields
            .as_object_mut()
            .unwrap()
            .retain(|name, _| name != "timeoutMs" && name != "allowMoving");
        fields
    });
    let form = json!({ "role": "textbox", "name": "Name", "within": { "id": "form" } });
    let expected = json!([
        { "until": { "locator": { "id": "title/log in" }, "enabled": true } },
        { "locator": { "id": "title/log in" }, "action": { "type": "click" } },
        { "locator": form, "action": { "type": "set_value", "value": "Åsa" } },
        { "locator": { "id": "pin" }, "action": { "type": "set_value", "value": "hunter2" }, "sensitive": true },
        { "locator": { "role": "checkbox" }, "action": { "type": "set_checked", "checked": false } },
        { "until": { "locator": { "id": "status" }, "text": "1:0 ahead" } },
        { "locator": { "id": "realm" }, "action": { "type": "select", "value": "North" } },
        { "locator": { "id": "terms" }, "action": { "type": "scroll", "deltaY": 3.0, "unit": 1 } },
        { "locator": { "id": "ok" }, "action": { "type": "focus" } },
        { "action": { "type": "press_key", "key": "Tab", "modifiers": 1 } },
    ]);
    assert_eq!(json!(heard.collect::<Vec<_>>()), expected);
}

#[test]
fn the_stored_version_2_plays_as_it_always_has() {
    let mut heard = Listener::of(&load(2), &SECRETS).heard;
    heard.retain(|(name, _)| !["act", "get_game_input_actions"].contains(name));
    let run = json!({ "type": "set_game_input_action", "actionId": "run", "value": true });
    let jump = json!({ "type": "press_game_input_action", "actionId": "jump" });
    let expected = json!([
        ["key_down", { "code": "KeyW", "leaseMs": 5000 }],
        ["text_input", { "text": "1234", "sensitive": true, "secretKey": "chat" }],
        ["set_game_input_action", { "actionId": "dial", "value": 0.5, "confirmed": true, "sensitive": true, "secretKey": "dial" }],
        ["play_input", { "steps": [{ "frame": 0, "input": run, "frames": 30 }, { "frame": 12, "input": jump }] }],
    ]);
    assert_eq!(json!(heard), expected);
    assert_eq!(recording::confirmed_actions(&load(2)), ["dial"]);
}

#[test]
fn nothing_is_sent_if_a_secret_is_missing_or_too_long_or_a_step_has_only_coordinates() {
    let refusal = |recording: &Recording, options: &ReplayOptions| {
        let mut game = Listener::default();
        let error = recording::replay(&mut game, recording, options, |_| {}).unwrap_err();
        assert!(matches!(error, ReplayError::Refused(_)) && game.heard.is_empty(), "{error}");
        error.to_string()
    };
    let missing = refusal(&load(2), &ReplayOptions::default());
    assert_eq!(missing, r#"the recording needs a secret for "chat", "dial""#);

    let mut too_long = options(Timing::SkipDelays);
    too_long.secrets.insert("chat".into(), "hunter2".repeat(9));
    let error = refusal(&load(2), &too_long);
    assert!(error.contains(r#""chat" does not fit"#) && !error.contains("hunter2"), "{error}");

    let mut blind = load(1);
    (blind.steps[6].target, blind.steps[6].coordinate_fallback) = (None, Some(Point::default()));
    assert!(refusal(&blind, &options(Timing::SkipDelays)).contains("step 7"));
}

#[test]
fn nothing_is_sent_if_the_game_would_refuse_the_timeout() {
    let within =
        |ms| ReplayOptions { timeout: Duration::from_millis(ms), ..options(Timing::SkipDelays) };
    let mut game = Listener::default();
    let error = recording::replay(&mut game, &load(2), &within(300_001), |_| {}).unwrap_err();
    assert!(matches!(error, ReplayError::Refused(_)) && game.heard.is_empty(), "{error}");
    assert!(error.to_string().contains("300000"), "{error}");
    recording::check(&load(2), &within(300_000)).unwrap();
}

#[test]
fn a_step_that_fails_ends_the_replay_and_the_input_is_released() {
    let mut game = Listener { refuses: Some(CommandKind::Act), ..Listener::default() };
    let error =
        recording::replay(&mut game, &load(2), &options(Timing::default()), |_| {}).unwrap_err();
    assert_eq!(error.to_string(), "disabled: no\nThe replay stopped at step 2: click id=map");
    assert_eq!(game.names(), ["key_down", "act", "release_all_game_inputs"]);
}

#[test]
fn a_release_that_fails_fails_the_replay() {
    let mut game =
        Listener { refuses: Some(CommandKind::ReleaseAllGameInputs), ..Listener::default() };
    let outcome = recording::replay(&mut game, &load(2), &options(Timing::default()), |_| {});
    assert!(matches!(outcome, Err(ReplayError::NotReleased(_))));
}

#[test]
fn cancelling_ends_a_delay_and_the_input_is_released() {
    let (mut recording, options) = (load(2), options(Timing::SkipDelays));
    recording.steps[1..].iter_mut().for_each(|step| step.relative_milliseconds += HOUR_MS);
    let mut game = Listener::default();
    let outcome = recording::replay(&mut game, &recording, &options, |_| {
        let cancel = options.cancel.clone();
        thread::spawn(move || {
            thread::sleep(Duration::from_millis(50));
            cancel.cancel();
        });
    });
    assert!(matches!(outcome, Err(ReplayError::Cancelled { number: 2 })), "{outcome:?}");
    assert_eq!(game.names(), ["key_down", "release_all_game_inputs"]);
}

#[test]
fn each_timing_waits_for_what_it_says() {
    // A replay that waits where it should not takes an hour.
    let waits = |timing, delayed_from: usize, delay_ms| {
        let (mut recording, mut game) = (load(1), Listener::default());
        recording.steps[delayed_from..]
            .iter_mut()
            .for_each(|step| step.relative_milliseconds += delay_ms);
        let began = Instant::now();
        recording::replay(&mut game, &recording, &options(timing), |_| {}).unwrap();
        assert!(delay_ms == HOUR_MS || began.elapsed() >= Duration::from_millis(delay_ms));
        game.names().iter().filter(|&&name| name == "wait").count()
    };
    let (with_a_condition, without) = (4, 5);
    assert_eq!(waits(Timing::PreferConditions, with_a_condition, HOUR_MS), 2);
    assert_eq!(waits(Timing::PreferConditions, without, 200), 2);
    assert_eq!(waits(Timing::PreserveDelays, with_a_condition, 200), 0);
    assert_eq!(waits(Timing::SkipDelays, without, HOUR_MS), 2);
}
