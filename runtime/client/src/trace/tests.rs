//! Which step a sight of the game belongs to, what a long test keeps, and how steps read.

use gua_protocol::{JournalEntry, LogEntry, LogLevel};
use serde_json::{Value, json};

use super::camera::Shot;
use super::page::render;
use super::story::{Look, Occasion, Story};
use super::wording::title;

fn step(story: &mut Story, command: &str, fields: Value, frame: u64) -> Occasion {
    let result = Some(json!({ "sessionEpoch": 1, "frameSequence": frame }));
    let entry = JournalEntry { command: command.into(), fields, result, ..JournalEntry::default() };
    story.note_step(&entry).unwrap()
}

fn click(story: &mut Story, frame: u64) -> Occasion {
    step(story, "act", json!({ "action": { "type": "click" } }), frame)
}

/// Sees the game on a screen that is named after the frame.
fn look(story: &mut Story, occasion: Occasion, frame: u64, logs: Vec<LogEntry>) {
    let tree = json!({
        "schemaVersion": 2, "sessionEpoch": 1, "frameSequence": frame, "revision": frame,
        "screen": format!("s{frame}"), "nodes": [],
    });
    let look = Look::between(story.tree.as_deref(), serde_json::from_value(tree).unwrap(), logs);
    story.note_look(occasion, look);
}

fn begun() -> Story {
    let mut story = Story::new();
    look(&mut story, Occasion::START, 1, Vec::new());
    story
}

fn change_counts(story: &Story) -> Vec<usize> {
    story.steps.iter().map(|step| step.changes.len()).collect()
}

#[test]
fn a_change_belongs_to_the_action_and_not_to_the_wait_that_saw_it() {
    let mut story = begun();
    let clicked = click(&mut story, 2);
    let waited = step(&mut story, "wait", json!({}), 3);
    look(&mut story, clicked.through(waited), 3, Vec::new());
    assert_eq!(change_counts(&story), [0, 1, 0]);
}

#[test]
fn a_late_look_belongs_to_the_last_action_that_it_may_show_and_says_so() {
    let mut story = begun();
    let first = click(&mut story, 2);
    click(&mut story, 4);
    click(&mut story, 6);
    look(&mut story, first, 6, Vec::new());
    assert_eq!(change_counts(&story), [0, 0, 1, 0]);
    assert_eq!((story.steps[1].shared_with, story.steps[2].shared_from), (Some(2), Some(1)));
}

#[test]
fn each_log_entry_is_kept_once_and_a_flood_spares_the_error() {
    let entry = |sequence| {
        let level = if sequence == 2 { LogLevel::Error } else { LogLevel::Info };
        LogEntry { sequence, level, message: String::new() }
    };
    let mut story = begun();
    for (frame, newest) in [(2, 1), (3, 500)] {
        let clicked = click(&mut story, frame);
        look(&mut story, clicked, frame + 1, (1..=newest).map(entry).collect());
    }
    let flooded = &story.steps[2];
    assert_eq!((flooded.logs.first(), flooded.logs.last()), (Some(&entry(2)), Some(&entry(500))));
    assert_eq!((flooded.logs.len(), flooded.left_out), (60, 439));
}

#[test]
fn a_long_test_keeps_its_last_steps_and_a_loop_is_one_of_them() {
    let mut story = begun();
    let forgotten = click(&mut story, 2);
    for frame in 3..1500 {
        click(&mut story, frame);
    }
    for frame in 1500..1600 {
        step(&mut story, "engine_step", json!({ "frames": 1 }), frame);
    }
    look(&mut story, forgotten, 1600, Vec::new());
    let last = story.steps.back().unwrap();
    assert_eq!((story.steps.len(), last.number, last.repeats), (1000, 1499, 99));
    assert_eq!(last.changes, ["~ the screen is now s1600"]);
}

#[test]
fn a_picture_that_may_show_a_secret_goes_however_late_the_trace_hears_of_it() {
    let mut story = begun();
    for frame in [2, 10] {
        let clicked = click(&mut story, frame);
        let (png, moment) = (frame.to_be_bytes().into(), (1, frame + 3));
        story.note_shot(clicked, Shot { number: frame, png, size: (1, 1), moment });
    }
    let action = json!({ "type": "set_value" });
    step(&mut story, "act", json!({ "action": action, "sensitive": true }), 14);
    let kept: Vec<_> = story.steps.iter().filter_map(|it| Some(it.shot.as_ref()?.number)).collect();
    assert_eq!(kept, [2]);
}

#[test]
fn the_compared_images_are_left_out_while_the_game_shows_a_secret_of_its_own() {
    let has_images = |label: &str| {
        let tree = json!({
            "schemaVersion": 2, "sessionEpoch": 1, "frameSequence": 1, "revision": 1, "screen": "s",
            "nodes": [{
                "id": "a", "role": "text", "label": label, "visible": true, "enabled": true,
                "bounds": { "x": 0, "y": 0, "w": 9, "h": 9 }, "actions": [],
            }],
        });
        let comparison = json!({
            "schemaVersion": 1, "name": "a", "variant": "b", "matched": false,
            "baselineCreated": false, "width": 1, "height": 1, "comparedPixels": 1,
            "differentPixels": 1, "differentPixelRatio": 1, "baselinePath": "a.png",
        });
        let request = json!({ "saveAs": "a.html", "title": "A test", "comparison": comparison });
        let mut story = Story::new();
        let look = Look::between(None, serde_json::from_value(tree).unwrap(), Vec::new());
        story.note_look(Occasion::START, look);
        let page = render(&story, &serde_json::from_value(request).unwrap(), &str::to_owned);
        page.contains(r#"id="comparison""#)
    };
    assert!(has_images("Welcome"));
    assert!(!has_images("Your code is [redacted]"));
}

#[test]
fn a_step_reads_like_the_line_of_the_test() {
    let said = |command, fields| {
        let mut story = begun();
        step(&mut story, command, fields, 2);
        let (verb, rest) = title(&story.steps[1], &|text| text.replace("a\"b", "*"));
        format!("{verb} {rest}")
    };
    let locator = json!({ "name": "Name", "role": "textbox", "within": { "id": "form" } });
    let action = json!({ "type": "set_value", "value": "a\"b" });
    assert_eq!(
        said("act", json!({ "action": action, "locator": locator, "allowMoving": false })),
        r#"set value textbox "Name" within id="form" value="*""#
    );
    let until = json!({ "visible": false, "locator": { "text": "Saving" } });
    assert_eq!(said("wait", json!({ "until": until })), r#"wait for text="Saving" not visible"#);
    let until = json!({ "observed": { "name": "alive", "is": { "equalTo": false } } });
    assert_eq!(
        said("wait", json!({ "until": until })),
        r#"wait for observed "alive" equalTo=false"#
    );
}
