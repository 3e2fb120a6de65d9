use gua_core::{ActionFailure, NodeView};
use gua_protocol::{LogLevel, NodeState, Operation, Role};
use serde_json::{Value, json};

use crate::table::*;

const SECRET: &str = "hunter22";

pub fn field<'a>(label: &'a str, content: &'a str) -> NodeView<'a> {
    let state = NodeState {
        focused: Some(true),
        caret_position: Some(content.len() as u64),
        ..NodeState::default()
    };
    NodeView {
        text: Some(content),
        value: Some(content),
        state,
        ..NodeView::new("pin", Role::Textbox, label)
    }
}

pub fn password(content: &str) -> NodeView<'_> {
    NodeView { sensitive: true, ..field("Password", content) }
}

pub fn text<'a>(id: &'a str, text: &'a str) -> NodeView<'a> {
    NodeView { text: Some(text), ..NodeView::new(id, Role::Text, text) }
}

fn fill(table: &mut Table, value: &str, sensitive: bool) {
    table.ask(
        json!({ "type": "set_value", "nodeId": "pin", "value": value, "sensitive": sensitive }),
    );
    assert_eq!(table.perform(value).operation, Operation::SetText { text: value.to_owned() });
}

fn everything(table: &mut Table) -> String {
    Value::from(["get_diagnostics", "poll_events"].map(|command| table.read(command))).to_string()
}

#[test]
fn a_sensitive_value_reaches_the_game_and_nothing_else() {
    let mut table = Table::showing(&[field("", ""), text("greeting", "Hello")]);
    fill(&mut table, SECRET, true);
    table.session.add_log(LogLevel::Info, &format!("typed {SECRET}"), table.now);
    // Gua's adapters label a textbox with its content.
    table.show(&[field(SECRET, SECRET), text("greeting", &format!("Hello {SECRET}!"))]);

    assert!(!everything(&mut table).contains(SECRET));
    assert_eq!(&*table.session.tree().node("greeting").unwrap().label, "Hello [redacted]!");
    assert_eq!(table.log(), ["typed [redacted]"]);
}

#[test]
fn the_engines_secret_flag_is_enough() {
    let mut table = Table::showing(&[password("")]);
    fill(&mut table, SECRET, false);
    table.show(&[password(SECRET)]);
    table.ask(json!({ "type": "press_key", "key": "Backquote" }));

    let everything = everything(&mut table);
    assert!(!everything.contains(SECRET) && !everything.contains("Backquote"), "{everything}");
}

#[test]
fn what_a_player_types_into_a_password_stays_out_of_the_log_and_the_counters() {
    let mut table = Table::showing(&[password("")]);
    table.show(&[password(SECRET)]);
    table.session.add_log(LogLevel::Info, SECRET, table.now);

    assert_eq!(table.log(), ["[redacted]"]);
    assert_eq!(table.session.tree().stamp().revision, 1);
}

#[test]
fn text_that_was_there_before_the_secret_is_left_alone() {
    let mut table = Table::showing(&[password(""), button("help", "Forgot password?")]);
    fill(&mut table, "password", false);
    table.show(&[password("password"), at(5.0, button("help", "Forgot password?"))]);
    assert_eq!(&*table.session.tree().node("help").unwrap().label, "Forgot password?");
}

#[test]
fn a_control_stays_masked_across_a_reset_until_it_is_plainly_overwritten() {
    let mut table = Table::showing(&[field("PIN", "")]);
    fill(&mut table, "12", true);
    table.reset_in_process(255);
    table.show(&[field("PIN", "12")]);
    assert_eq!(table.session.tree().node("pin").unwrap().value, None);

    fill(&mut table, "open", false);
    table.show(&[field("PIN", "open")]);
    assert_eq!(table.session.tree().node("pin").unwrap().value.as_deref(), Some("open"));
}

#[test]
fn secrets_that_overlap_leave_nothing_of_either() {
    let mut table = Table::showing(&[password("")]);
    for secret in ["abcdef", "defghi"] {
        fill(&mut table, secret, true);
        table.show(&[password(secret)]);
    }
    table.session.add_log(LogLevel::Info, "<abcdefghi>", table.now);
    assert_eq!(table.log(), ["<[redacted]>"]);
}

#[test]
fn a_handlers_error_does_not_quote_even_a_short_secret() {
    let mut table = Table::showing(&[password("")]);
    table.send(json!({ "type": "act", "locator": { "id": "pin" }, "action": { "type": "set_value", "value": "77" } }));
    let id = table.take().unwrap().request_id;
    table.session.complete_request(id, Err(ActionFailure::handler_failed("bad pin 77")), table.now);
    table.show(&[password("77")]);

    assert!(table.error().ends_with("bad pin [redacted]"));
    assert!(table.log()[0].ends_with("bad pin [redacted]"));
}

#[test]
fn no_ending_of_a_wait_quotes_a_secret_from_its_condition() {
    let mut table = Table::showing(&[field("PIN", "")]);
    fill(&mut table, SECRET, true);
    table.show(&[text("one", "Hello"), text("two", "Hello")]);
    let wait = |name| {
        let until = json!({ "locator": { "name": name }, "value": SECRET });
        json!({ "id": 1, "type": "wait", "until": until, "timeoutMs": 10 })
    };

    let mut errors = vec![table.refusal(wait("Hello"))];
    table.send(wait("Bye"));
    table.pass_ms(10);
    errors.push(table.error());
    table.send(wait("Bye"));
    errors.push(table.refusal(json!({ "type": "cancel", "commandId": 1 })));
    table.result();
    table.send(wait("Bye"));
    table.reset_in_process(0);
    errors.push(table.error());
    for error in errors {
        assert!(error.contains("have value \"[redacted]\""), "{error}");
    }
}

#[test]
fn a_wait_for_a_copy_of_a_secret_says_why_it_found_none() {
    let mut table = Table::showing(&[field("PIN", "")]);
    fill(&mut table, "admin", true);
    table.show(&[text("greeting", "Welcome, admin")]);
    let explains = ["Welcome, admin", "Welcome, guest"].map(|text| {
        table.send(
            json!({ "type": "wait", "until": { "locator": { "text": text } }, "timeoutMs": 10 }),
        );
        table.pass_ms(10);
        table.error().contains("holds a secret")
    });
    assert_eq!(explains, [true, false]);
}

#[test]
fn an_error_that_escapes_or_shortens_what_was_asked_for_keeps_no_piece_of_a_secret() {
    for secret in [format!("{SECRET}\"\\\u{1}"), SECRET.repeat(100)] {
        let mut table = Table::showing(&[field("PIN", "")]);
        fill(&mut table, &secret, true);
        for until in [
            json!({ "locator": { "id": "pin" }, "value": secret }),
            json!({ "observed": { "name": "pins", "is": { "contains": secret } } }),
            json!({ "observed": { "name": "pins", "is": { "equalTo": [secret] } } }),
        ] {
            table.send(json!({ "type": "wait", "until": until, "timeoutMs": 10 }));
            table.pass_ms(10);
            let error = table.error();
            assert!(error.starts_with("timeout") && !error.contains(SECRET), "{error}");
        }
    }
}

#[test]
fn a_client_cannot_test_a_guess_by_typing_it() {
    let name =
        |content| NodeView { id: "name", state: NodeState::default(), ..field("Name", content) };
    let mut table = Table::showing(&[password(""), name("")]);
    fill(&mut table, SECRET, true);
    table.show(&[password(SECRET), name("")]);

    table.ask(json!({ "type": "set_value", "nodeId": "name", "value": SECRET }));
    table.perform(SECRET);
    table.show(&[password(SECRET), name(SECRET)]);
    assert_eq!(table.session.tree().node("name").unwrap().value.as_deref(), Some(SECRET));
    assert_eq!(table.ask(json!({ "type": "poll_events", "requestId": 2 }))["value"], SECRET);
}

#[test]
fn a_plain_value_that_completes_late_does_not_unmask_the_secret_after_it() {
    let mut table = Table::showing(&[field("PIN", "")]);
    let in_flight = [("open", false), ("12", true)].map(|(value, sensitive)| {
        table.ask(
            json!({ "type": "set_value", "nodeId": "pin", "value": value, "sensitive": sensitive }),
        );
        table.take().unwrap().request_id
    });
    for id in in_flight {
        table.session.complete_request(id, Ok(""), table.now);
    }
    table.show(&[field("PIN", "12")]);
    assert_eq!(table.session.tree().node("pin").unwrap().value, None);
}

#[test]
fn a_handlers_error_does_not_quote_the_token() {
    let mut table = Table::showing(&[field("PIN", "")]);
    table.session.withhold_token(Some(SECRET));
    table.send(json!({ "type": "act", "locator": { "id": "pin" }, "action": { "type": "focus" } }));
    let id = table.take().unwrap().request_id;
    let failure = ActionFailure::handler_failed(format!("no /{SECRET}"));
    table.session.complete_request(id, Err(failure), table.now);
    table.show(&[]);

    assert!(table.error().ends_with("no /[redacted]"));
}
