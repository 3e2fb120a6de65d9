//! Cues and timeline files, as the requests that they become.

use gua_client::timeline::{cue, read};
use serde_json::{Value, json};

fn step(text: &str) -> Value {
    json!(cue(text).unwrap())
}

#[track_caller]
fn assert_names(error: impl ToString, parts: &[&str]) {
    let error = error.to_string();
    assert!(parts.iter().all(|part| error.contains(part)), "{error}");
}

#[test]
fn a_button_action_is_pressed_unless_the_cue_says_for_how_long() {
    let press = json!({ "type": "press_game_input_action", "actionId": "jump" });
    assert_eq!(step("jump@12"), json!({ "frame": 12, "input": press }));
    let hold = json!({ "type": "set_game_input_action", "actionId": "jump", "value": true });
    assert_eq!(step("jump+30"), json!({ "frame": 0, "frames": 30, "input": hold }));
}

#[test]
fn a_value_is_a_number_a_vector_or_text_and_only_text_is_not_held() {
    for (text, value, frames) in [
        ("move=-0.5@2+3", json!(-0.5), json!(3)),
        ("move=+1", json!(1), json!(1)),
        ("move=0,+1", json!({ "x": 0, "y": 1 }), json!(1)),
        ("say=well: me@home", json!("well: me@home"), Value::Null),
        (r#"say="12""#, json!("12"), Value::Null),
    ] {
        assert_eq!((&step(text)["input"]["value"], &step(text)["frames"]), (&value, &frames));
    }
}

#[test]
fn raw_input_is_named_by_its_device() {
    for (text, input) in [
        ("key:w", json!({ "type": "key_down", "code": "KeyW" })),
        ("key:=+4", json!({ "type": "key_down", "code": "Equal" })),
        ("key:Left", json!({ "type": "key_down", "code": "ArrowLeft" })),
        ("mouse:secondary", json!({ "type": "pointer_button_down", "button": "secondary" })),
        (
            "pad2:east",
            json!({ "type": "gamepad_button_down", "button": "east", "gamepadIndex": 2 }),
        ),
        (
            "pointer-by:8,-2",
            json!({ "type": "pointer_move", "mode": "delta", "x": 8.0, "y": -2.0 }),
        ),
        ("text:1+1@0", json!({ "type": "text_input", "text": "1+1" })),
    ] {
        assert_eq!(step(text)["input"], input);
    }
}

#[test]
fn a_bad_cue_says_what_would_do() {
    for (text, part) in [
        ("Space", "key:Space"),
        ("key:Hyper", "ArrowLeft"),
        ("pad:a", "south"),
        ("pad4:south", "gamepadIndex"),
        ("pad:left_stick_x=2", "value"),
        ("pad:left_stick_x=nan", "a number"),
        ("keys:W", "before the colon"),
        ("pointer:1", "two numbers"),
        ("jump+0", "at least 1"),
        ("jump+30@12", "@FRAME"),
        ("jump@99999999999", "too many"),
        ("text:hi+3", "cannot be held"),
    ] {
        assert_names(cue(text).unwrap_err(), &[part]);
    }
}

#[test]
fn a_file_saved_on_windows_reads_like_a_clean_one() {
    let cues = "# Over the gap\nmove_right+30\n\n  jump@12\n";
    let timeline = read(cues).unwrap();
    assert_eq!(timeline.steps, [cue("move_right+30").unwrap(), cue("jump@12").unwrap()]);
    for text in [cues, &format!("{:#}\n", json!(timeline))] {
        assert_eq!(read(&format!("\u{feff}{}", text.replace('\n', "\r\n"))).unwrap(), timeline);
    }
}

#[test]
fn an_error_in_a_file_names_its_place() {
    assert_names(read("jump\r\n\r\nkey:Hyper@3").unwrap_err(), &["line 3", "key:Hyper@3"]);
    assert_names(read("{\n\"steps\": [,]}").unwrap_err(), &["line 2 column 11"]);
    let misspelt = r#"{"steps": [{"frame": 0, "frmes": 2, "input": {"type": "reset_gamepad"}}]}"#;
    assert_names(read(misspelt).unwrap_err(), &["steps", "0", "frmes"]);
    assert_names(read("# nothing").unwrap_err(), &["no cue"]);
}

#[test]
fn a_cue_with_a_bad_frame_or_a_neighbour_is_told_its_form() {
    for text in ["jump@x", "jump@-1", "jump+", "move_right+3 jump@2"] {
        let why = cue(text).unwrap_err().to_string();
        assert!(why.contains("CONTROL@FRAME+FRAMES"), "{text}: {why}");
    }
}
