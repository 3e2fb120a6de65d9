//! What a journal keeps, and what it must not.

use gua_client::Error;
use gua_client::journal::{self, Journal, REDACTED};
use gua_client::protocol::{JournalEntry, UiNode};
use gua_client::recording::record;
use serde_json::value::to_raw_value;
use serde_json::{Value, json};

use crate::{done, entry, input, journal_of};

fn fill(name: &str, text: &str, reported: &str) -> JournalEntry {
    let action = json!({ "type": "set_value", "value": text });
    entry(
        "act",
        json!({ "locator": { "name": name }, "action": action }),
        done("form/field", reported),
    )
}

fn textbox(text: Option<&str>) -> UiNode {
    let node = json!({
        "id": "field", "role": "textbox", "text": text, "visible": true, "enabled": true,
        "bounds": {}, "actions": [],
    });
    serde_json::from_value(node).unwrap()
}

fn keys(journal: &Journal) -> Vec<String> {
    journal.entries().into_iter().flat_map(|entry| entry.secret_keys).collect()
}

fn text(journal: &Journal) -> String {
    json!(journal.entries()).to_string()
}

#[test]
fn a_value_that_the_game_does_not_report_back_is_a_secret_with_one_key_for_each_text() {
    let journal = journal_of([
        fill("Name", "Ada", "Ada"),
        fill("Your PIN", "hunter2", ""),
        fill("Repeat", "hunter2", "hunter2"),
        fill("Your PIN", "12", ""),
    ]);
    assert_eq!(keys(&journal), ["your-pin", "your-pin", "your-pin-2"]);
    let text = text(&journal);
    assert!(text.contains("Ada") && !text.contains("hunter2") && !text.contains("12"), "{text}");
}

#[test]
fn text_whose_command_failed_or_has_no_result_yet_is_withheld() {
    let error = Some(r#"timeout: could not type "hunter\"2""#.to_owned());
    let journal = journal_of([
        JournalEntry { result: None, error, ..fill("Pasword", "hunter\"2", "") },
        entry(
            "set_value",
            json!({ "nodeId": "pin", "value": "hunter3" }),
            json!({ "requestId": 7 }),
        ),
    ]);
    assert_eq!(journal.entries().len(), 2);
    assert!(!text(&journal).contains("hunter"), "{}", text(&journal));
}

#[test]
fn raw_text_is_kept_only_if_no_password_field_was_on_screen() {
    let (plain, masked) = (textbox(Some("")), textbox(None));
    let screens = [
        (Some(vec![plain.clone()]), "hello"),
        (Some(vec![plain, masked]), REDACTED),
        (None, REDACTED),
    ];
    for (textboxes, kept) in screens {
        let [sent, polled] = input("text_input", json!({ "text": "hello" }));
        let step = json!({ "frame": 0, "input": { "type": "text_input", "text": "hello" } });
        let timeline = entry("play_input", json!({ "steps": [step] }), done("node", ""));
        let seeing = |entry| JournalEntry { textboxes: textboxes.clone(), ..entry };
        let entries = journal_of([seeing(sent), polled, seeing(timeline)]).entries();
        assert_eq!(entries[0].fields["text"], kept);
        assert_eq!(entries[1].fields["steps"][0]["input"]["text"], kept);
    }
}

#[test]
fn physical_keys_that_may_spell_a_password_are_withheld_and_the_recording_says_so() {
    let pressed = |code: &str, field: Option<&str>| {
        let step = json!({ "frame": 0, "input": { "type": "key_down", "code": code } });
        let timeline = entry("play_input", json!({ "steps": [step] }), done("node", ""));
        let singles = ["key_down", "key_up", "press_physical_key"]
            .map(|command| input(command, json!({ "code": code })));
        let seeing = |entry| JournalEntry { textboxes: Some(vec![textbox(field)]), ..entry };
        journal_of(singles.into_iter().flatten().chain([timeline]).map(seeing))
    };
    assert_eq!(text(&pressed("KeyQ", Some(""))).matches("KeyQ").count(), 4);
    assert_eq!(text(&pressed("Enter", None)).matches("Enter").count(), 4);

    let spelled = pressed("KeyQ", None);
    assert!(!text(&spelled).contains("KeyQ"), "{}", text(&spelled));
    let omitted = record(&spelled.entries()).omitted;
    assert!(omitted.len() == 2 && omitted.iter().all(|it| it.contains("password")), "{omitted:?}");
}

#[test]
fn text_amid_a_timeline_is_a_secret_as_a_password_field_may_have_come_and_gone() {
    let enter = |frame| json!({ "frame": frame, "input": { "type": "key_down", "code": "Enter" } });
    let typed = json!({ "frame": 5, "input": { "type": "text_input", "text": "hunter2" } });
    let is_kept = |steps| {
        let timeline = entry("play_input", json!({ "steps": steps }), done("node", ""));
        text(&journal_of([timeline])).contains("hunter2")
    };
    assert!(is_kept(json!([enter(0), typed])) && is_kept(json!([typed, enter(9)])));
    assert!(!is_kept(json!([enter(9), enter(0), typed])));
}

#[test]
fn a_timelines_keys_are_withheld_unless_each_of_its_frames_was_seen_to_have_no_password_field() {
    let spelling = |frames: [u32; 4]| {
        let press = |(frame, code)| json!({ "frame": frame, "input": { "type": "press_physical_key", "code": code } });
        let steps =
            Vec::from_iter(frames.into_iter().zip(["KeyQ", "KeyU", "KeyI", "KeyZ"]).map(press));
        entry("play_input", json!({ "steps": steps }), done("node", ""))
    };
    let is_kept = |timeline| {
        let journal = journal_of([timeline]);
        let recording = json!(record(&journal.entries()).recording);
        format!("{} {recording}", text(&journal)).contains("KeyQ")
    };
    let slowly = spelling([1, 2, 3, 3]);
    let mut with_a_field = slowly.clone();
    with_a_field.result.as_mut().unwrap()["sensitive"] = true.into();
    let failed = JournalEntry { result: None, error: Some("cancelled".into()), ..slowly.clone() };
    let within_one_frame = spelling([1; 4]);
    assert_eq!(
        [slowly, with_a_field, failed, within_one_frame].map(is_kept),
        [true, false, false, false]
    );
}

/// Whether the journal keeps `hunter2`, in a game whose tree shows a password field only once it has
/// been sent `opener`.
fn keeps_what_is_typed(command: &str, fields: Value, opener: &str) -> bool {
    let (journal, mut nodes) = (Journal::of_actions(), Vec::new());
    let send = |command: &str, _: &serde_json::Map<String, Value>| {
        nodes.extend((command == opener).then(|| textbox(None)));
        let mut reply = done("node", "");
        (reply["schemaVersion"], reply["nodes"]) = (2.into(), json!(nodes));
        let found = json!({ "id": "field", "role": "textbox", "parentId": null });
        (reply["valid"], reply["matches"]) = (true.into(), vec![found; nodes.len()].into());
        Ok(to_raw_value(&reply)?)
    };
    journal::exchange(std::slice::from_ref(&journal), command, fields.as_object().unwrap(), send)
        .unwrap();
    text(&journal).contains("hunter2")
}

#[test]
fn a_password_field_counts_that_a_slow_game_has_yet_to_show_or_that_a_timeline_opens() {
    let typing = json!({ "type": "text_input", "text": "hunter2" });
    let timeline = json!({ "steps": [{ "frame": 9, "input": typing }] });
    assert!(keeps_what_is_typed("play_input", timeline.clone(), "nothing"));
    // A read gives up on a late frame, and only a wait does not.
    let is_kept_when_slow = keeps_what_is_typed("text_input", typing, "wait");
    let is_kept_when_opened = keeps_what_is_typed("play_input", timeline, "play_input");
    assert_eq!((is_kept_when_slow, is_kept_when_opened), (false, false));
}

#[test]
fn a_caller_that_gives_up_during_the_look_at_the_screen_types_nothing() {
    let (fields, mut sent) = (json!({ "text": "hello" }), Vec::new());
    let send = |command: &str, _: &serde_json::Map<String, Value>| {
        sent.push(command.to_owned());
        Err(Error::Refused("cancelled: the caller gave up".into()))
    };
    journal::exchange(&[Journal::of_actions()], "text_input", fields.as_object().unwrap(), send)
        .unwrap_err();
    assert!(!sent.iter().any(|it| it == "text_input"), "{sent:?}");
}

#[test]
fn secrets_that_overlap_leave_no_piece_of_each_other() {
    let until = json!({ "locator": { "name": "Motto" }, "text": "open sesame seeds, acted out" });
    let journal = journal_of([
        fill("First", "open sesame", ""),
        fill("Second", "sesame seeds", ""),
        fill("Third", "acted", ""),
        entry("wait", json!({ "until": until }), done("node", "")),
    ]);
    assert_eq!(journal.entries()[3].fields["until"]["text"], "[redacted], [redacted] out");
}

#[test]
fn secrets_that_begin_alike_are_each_found_and_numbered() {
    let secrets = ["clé1", "clé1 à molette", "clé1 à pipe", "clé1", "clé2"];
    let journal = journal_of(secrets.map(|secret| fill("Key", secret, "")));
    assert_eq!(keys(&journal), ["key", "key-2", "key-3", "key", "key-4"]);
    assert_eq!(
        journal.scrub("clé1 à vis, clé1 à molette, clé3, clé, clé2"),
        "[redacted] à vis, [redacted], clé3, clé, [redacted]"
    );
}

#[test]
fn a_later_copy_of_a_secret_is_scrubbed_but_a_name_like_it_still_finds_its_node() {
    let until = json!({ "locator": { "name": "Password" }, "text": "it is Password" });
    let journal = journal_of([
        fill("Password", "Password", ""),
        entry("wait", json!({ "until": until }), done("node", "")),
    ]);
    let until = json!({ "locator": { "name": "Password" }, "text": "it is [redacted]" });
    assert_eq!(journal.entries()[1].fields["until"], until);
    assert_eq!(journal.scrub("my Password"), "my [redacted]");
}

#[test]
fn a_receipt_and_its_polls_become_one_entry_with_the_outcome() {
    let ticket = json!({ "requestId": 1 });
    let event = json!({ "requestId": 1, "succeeded": false, "error": -4 });
    let [key, key_done] = input("key_down", json!({ "code": "KeyW" }));
    let entries = journal_of([
        entry("click_node", json!({ "nodeId": "ok" }), ticket.clone()),
        entry("poll_events", ticket.clone(), Value::Null),
        JournalEntry { started_ms: 1, ..key },
        key_done,
        entry("get_ui_tree", json!({}), json!({})),
        JournalEntry { started_ms: 30, duration_ms: 2, ..entry("poll_events", ticket, event) },
    ])
    .entries();

    let outcomes: Vec<_> =
        entries.iter().map(|it| (&*it.command, it.duration_ms, it.error.as_deref())).collect();
    let failure = Some("disabled: the action failed in the game");
    assert_eq!(outcomes, [("click_node", 32, failure), ("key_down", 0, None)]);
}

#[test]
fn a_callers_key_names_the_secret_and_reaches_the_game_only_as_a_mark() {
    let journal = Journal::of_actions();
    let mut fields = fill("Name", "hunter2", "").fields;
    fields["secretKey"] = "admin".into();
    let send = |_: &str, sent: &serde_json::Map<String, Value>| {
        assert_eq!((sent.get("secretKey"), &sent["sensitive"]), (None, &json!(true)));
        Ok(to_raw_value(&done("name", "hunter2"))?)
    };
    journal::exchange(std::slice::from_ref(&journal), "act", fields.as_object().unwrap(), send)
        .unwrap();

    assert_eq!(keys(&journal), ["admin"]);
    assert!(!text(&journal).contains("hunter2"));
}

#[test]
fn a_line_that_is_no_entry_is_refused_without_being_quoted() {
    let error = Journal::read(r#"{"startedMs": "hunter2"}"#).err().unwrap().to_string();
    assert!(error.contains("not an entry") && !error.contains("hunter2"), "{error}");
}
