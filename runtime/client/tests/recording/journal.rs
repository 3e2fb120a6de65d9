//! What a journal keeps, and what it must not.

use gua_client::journal::{self, Journal, REDACTED};
use gua_client::protocol::{JournalEntry, UiNode};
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
