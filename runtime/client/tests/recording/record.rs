//! What becomes of each command in a recording, judged by what its replay sends.

use std::collections::BTreeSet;

use gua_client::protocol::{GameInput, JournalEntry, Recording, Timeline, TimelineStep};
use gua_client::recording::{self, Recorded};
use gua_client::timeline::cue;
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::{Listener, done, entry, input, journal_of, seeded};

/// By way of its file.
fn recorded(entries: impl IntoIterator<Item = JournalEntry>) -> (Recording, Vec<String>) {
    let Recorded { recording, omitted } = recording::record(&journal_of(entries).entries());
    (recording::parse(recording::to_json(&recording).as_bytes()).unwrap(), omitted)
}

fn act(locator: Value, action: &str) -> JournalEntry {
    entry("act", json!({ "locator": locator, "action": { "type": action } }), done("found", ""))
}

fn wait(until: Value) -> JournalEntry {
    let mut result = done("found", "");
    result["nodes"] = json!([{
        "id": "hud/gems", "role": "text", "label": "1: 100%", "visible": true, "enabled": true,
        "bounds": {}, "actions": [],
    }]);
    entry("wait", json!({ "until": until }), result)
}

fn timeline(cues: &[&str]) -> Timeline {
    Timeline { steps: cues.iter().map(|text| cue(text).unwrap()).collect(), frames: None }
}

fn played(timeline: &Timeline, frames: u32, last_frame: u64) -> JournalEntry {
    let mut result = done("found", "");
    (result["frames"], result["frameSequence"]) = (frames.into(), last_frame.into());
    entry("play_input", json!(timeline), result)
}

#[test]
fn a_locator_stays_if_the_format_has_its_like_and_else_becomes_the_id_that_it_found() {
    let (recording, omitted) = recorded([
        act(json!({ "role": "button", "name": "OK", "within": { "id": "quit" } }), "click"),
        act(json!({ "role": "button", "name": "OK", "nth": 1 }), "click"),
        act(json!({ "role": "button", "name": "O", "match": "contains" }), "click"),
    ]);
    let targets: Vec<_> = recording.steps.iter().map(|step| json!(step.target)).collect();
    let (kept, by_id) =
        (json!({ "role": "button", "name": "OK", "scope": "quit" }), json!({ "id": "found" }));
    assert_eq!(targets, [kept, by_id.clone(), by_id]);
    assert_eq!((recording.schema_version, omitted.len()), (1, 0));
}

#[test]
fn what_the_format_cannot_hold_is_named_and_counted_and_a_failure_is_no_step() {
    let step = || entry("engine_step", json!({}), json!({}));
    let key = json!({ "action": { "type": "press_key", "key": "x" } });
    let (recording, omitted) = recorded([
        step(),
        act(json!({ "id": "ok" }), "click"),
        JournalEntry { error: Some("timeout".into()), ..act(json!({ "id": "no" }), "click") },
        act(json!({ "id": "ok" }), "hover"),
        step(),
        wait(json!({ "screen": "level" })),
        JournalEntry { textboxes: None, ..entry("act", key, done("pin", "")) },
        entry("click_node", json!({ "nodeId": "ok" }), json!({ "requestId": 1 })),
    ]);
    assert_eq!(recording.steps.len(), 1);
    let expected = [
        "`engine_step`, for which Gua's format has no step (2 times, first at the start)",
        "the gesture `hover`",
        "a wait for other than",
        "a `press_key` that may be secret",
        "`click_node`, as its result was never polled for (after step 1)",
    ];
    assert_eq!(omitted.len(), expected.len(), "{omitted:#?}");
    omitted
        .iter()
        .zip(expected)
        .for_each(|(said, start)| assert!(said.starts_with(start), "{said}"));
}

#[test]
fn every_wait_is_replayed_even_the_last_and_none_lets_go_of_a_hold() {
    let gems = || wait(json!({ "locator": { "text": "1: 100%" } }));
    let (recording, omitted) = recorded([gems(), act(json!({ "id": "ok" }), "click"), gems()]);
    let game = Listener::of(&recording, &[]);
    assert_eq!(game.names(), ["wait", "wait", "act", "wait", "wait"]);
    assert_eq!(
        game.heard[4].1["until"],
        json!({ "locator": { "id": "hud/gems" }, "text": "1: 100%" })
    );
    assert!(omitted.is_empty(), "{omitted:?}");

    let (recording, omitted) =
        recorded(input("key_down", json!({ "code": "KeyW" })).into_iter().chain([gems()]));
    assert_eq!(recording.steps.len(), 1);
    assert!(omitted[0].starts_with("a wait during a hold"), "{omitted:?}");
}

#[test]
fn a_timeline_has_times_for_guas_tools_and_keeps_its_frames_for_ours() {
    let (first, second) = (timeline(&["run+30", "jump@12"]), timeline(&["key:E@3+2"]));
    let (recording, _) = recorded([played(&first, 31, 131), played(&second, 6, 146)]);

    let times = recording.steps.iter().map(|step| step.relative_milliseconds);
    assert_eq!(times.collect::<Vec<_>>(), [0, 200, 500, 550, 583]);
    let joined = timeline(&["run+30", "jump@12", "key:E@43+2"]);
    assert_eq!(Listener::of(&recording, &[]).heard, [("play_input", json!(joined))]);
}

/// The frames in which a game would see the button `a` or `b` down, and the presses.
fn seen(timeline: &Timeline) -> BTreeSet<(u32, String)> {
    let mut steps: Vec<&TimelineStep> = timeline.steps.iter().collect();
    steps.sort_by_key(|step| step.frame);
    let length = |step: &TimelineStep| match step.input {
        GameInput::ReleaseGameInputAction { .. } => 0,
        _ => step.frames.unwrap_or(1),
    };
    let end = steps.iter().map(|step| step.frame + length(step)).chain(timeline.frames).max();
    let mut seen = BTreeSet::from([(end.unwrap_or(0), "end".to_owned())]);
    for step in steps {
        let id = json!(step.input)["actionId"].as_str().unwrap().to_owned();
        let until = match step.input {
            GameInput::SetGameInputAction { .. } if step.frames.is_none() => end.unwrap(),
            _ => step.frame + length(step),
        };
        seen.retain(|(frame, other)| *other != id || *frame < step.frame);
        seen.extend((step.frame..until).map(|frame| (frame, id.clone())));
    }
    seen
}

fn any_step() -> impl Strategy<Value = TimelineStep> {
    ("[ab]", 0..12_u32, 1..6_u32, 0..5).prop_map(|(id, frame, frames, kind)| {
        let hold = cue(&format!("{id}@{frame}+{frames}")).unwrap();
        match kind {
            0 => cue(&format!("jump@{frame}")).unwrap(),
            1 => TimelineStep { frames: None, ..hold },
            2 => TimelineStep {
                frame,
                input: GameInput::ReleaseGameInputAction { action_id: id },
                frames: None,
            },
            _ => hold,
        }
    })
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_game_sees_the_same_frames_of_any_timeline_in_its_replay(
        steps in prop::collection::vec(any_step(), 1..7),
        frames in prop::option::of(0..24_u32),
    ) {
        let original = Timeline { steps, frames };
        let (recording, _) = recorded([played(&original, 0, 0)]);
        let game = Listener::of(&recording, &[]);
        prop_assert_eq!(game.names(), ["play_input"]);
        prop_assert_eq!(seen(&serde_json::from_value(game.heard[0].1.clone()).unwrap()), seen(&original));
    }

    #[test]
    fn any_id_and_text_come_back_from_a_condition(id in "(?s).{1,12}", text in "(?s)[:%+ ].{0,12}") {
        let until = json!({ "locator": { "id": id }, "value": text });
        let (recording, _) = recorded([wait(until.clone())]);
        prop_assert_eq!(&Listener::of(&recording, &[]).heard[0].1["until"], &until);
    }
}
