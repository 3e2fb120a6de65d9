//! Recording a real game through a `Game`'s journal, and `gua replay` of that.

use std::fs;

use gua_client::Game;
use gua_client::journal::Journal;
use gua_client::protocol::{GameInput, Interaction, Key, Locator, Role};
use gua_client::recording::{self, Recorded};
use serde_json::{Value, json};

use crate::harness::*;

/// What the form says of `hunter2`, and of `hunter2swordfish`.
const DIGESTS: [&str; 2] =
    ["digest 2ab96390c7dbe3439de74d0c9b0b1767", "digest 543840eb0f0f492aebb3a4597924df3d"];

fn write(user: &User, steps: Value) {
    let mut file = json!({ "schemaVersion": 2, "steps": steps });
    for step in file["steps"].as_array_mut().unwrap() {
        for member in ["relativeMilliseconds", "preRevision", "postRevision"] {
            step[member] = 0.into();
        }
        step["sensitive"] = step.get("secretKey").is_some().into();
    }
    user.write("play.json", file.to_string());
}

fn click(name: &str) -> Value {
    json!({ "action": "click", "target": { "role": "button", "name": name } })
}

#[test]
fn what_goes_into_an_unmarked_password_field_is_stored_as_keys_and_replayed_from_variables() {
    let user = User::new();
    let running = user.start(&["--raw-input", "--headless", "--in-place", "game"]);
    let (mut game, journal) = (Game::connect(&running.url).unwrap(), Journal::of_actions());
    game.keep_journal(journal.clone());
    let field = Locator { role: Some(Role::Textbox), ..Locator::default() };
    game.perform(field.clone(), Interaction::SetValue { value: "hunter2".into() }).unwrap();
    user.expect_said(DIGESTS[0]);
    let text = "swordfish".to_owned();
    game.send_input(&GameInput::TextInput { text, sensitive: None, secret_key: None }).unwrap();
    user.expect_said(DIGESTS[1]);
    game.perform(field, Interaction::PressKey { key: "~".into(), modifiers: None }).unwrap();
    game.send_input(&GameInput::PressPhysicalKey { code: Key::KeyQ, lease_ms: None }).unwrap();

    let Recorded { recording, omitted } = recording::record(&journal.entries());
    recording::save(&recording, &user.path("play.json")).unwrap();
    let kept =
        json!(journal.entries()).to_string() + &fs::read_to_string(user.path("play.json")).unwrap();
    assert!(
        ["hunter2", "swordfish", "~", "KeyQ", &running.url].iter().all(|it| !kept.contains(it)),
        "{kept}"
    );
    assert!(omitted.len() == 2 && omitted[0].contains("`press_key`"), "{omitted:?}");

    let mut replay = user.gua_command(&["replay", "play.json", "--timing", "skip_delays"]);
    replay.envs([("GUA_SECRET_PASSWORD", "hunter2"), ("GUA_SECRET_SECRET", "swordfish")]);
    let said = Outcome::of(&mut replay).succeeded();
    assert!(
        said.contains("set_value textbox secret=password") && said.ends_with("replayed 2 steps\n"),
        "{said}"
    );
    user.expect_said(DIGESTS[1]);
}

#[test]
fn a_recording_that_is_cut_short_newer_or_missing_a_secret_leaves_the_game_untouched() {
    let user = User::new();
    let _game = user.start_form();
    let password =
        json!({ "action": "set_value", "target": { "role": "textbox" }, "secretKey": "my pin" });
    write(&user, json!([click("Shout"), password]));
    user.gua(&["replay", "play.json"]).failed(2, "\"my pin\" in GUA_SECRET_MY_PIN");

    write(&user, json!([click("Shout"), click("Shout")]));
    let whole = fs::read_to_string(user.path("play.json")).unwrap();
    user.write("cut.json", &whole[..whole.len() - 20]);
    user.gua(&["replay", "cut.json"]).failed(2, "cut short");
    user.write("new.json", whole.replace("\"schemaVersion\":2", "\"schemaVersion\":3"));
    user.gua(&["replay", "new.json"]).failed(2, "version 3, which is newer");
    user.expect_said("nothing");

    write(&user, json!([click("Shout"), click("Locked")]));
    user.gua(&["replay", "play.json", "--timeout", "2s"])
        .failed(1, "step 2: click button \"Locked\"");
    write(&user, json!([click("Quit")]));
    assert_eq!(user.gua(&["replay", "play.json", "--json"]).json()["steps"][0]["action"], "click");
}

#[cfg(unix)]
#[test]
fn ctrl_c_ends_a_wait_and_lets_go_of_the_keys() {
    use rustix::process::{Pid, Signal, kill_process};
    let user = User::new();
    user.edit(
        "game/form.gd",
        "\tif event.is_pressed():",
        "\t_say(\"up\")\n\tif event.is_pressed():",
    );
    let _game = user.start(&["--raw-input", "--headless", "--in-place", "game"]);
    let arguments = json!({ "code": "KeyW", "leaseMs": 60000 });
    let hold = json!({ "action": "game_input", "operation": "key_down", "arguments": arguments });
    write(&user, json!([hold, click("Never")]));

    let mut replay = user.gua_command(&["replay", "play.json", "--timeout", "300s"]);
    let replay = replay
        .stdout(std::process::Stdio::null())
        .stderr(std::process::Stdio::piped())
        .spawn()
        .unwrap();
    user.expect_said("key W");
    kill_process(Pid::from_child(&replay), Signal::INT).unwrap();
    let output = replay.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8(output.stderr).unwrap().contains("the replay was cancelled"));
    user.expect_said("up");
}
