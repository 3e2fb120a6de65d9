use gua_protocol::limits;
use serde_json::json;

use crate::table::*;

fn reply_to(text: &str) -> serde_json::Value {
    let mut table = Table::showing(&[button("a", "A"), button("b", "B")]);
    table.send_text(text);
    table.message().unwrap()
}

#[test]
fn text_that_is_no_object_is_an_unsupported_command_without_a_name() {
    for text in ["", "[1]", "{", r#"{"id":3,"type":"get_logs"} x"#, "\u{0}"] {
        assert_eq!(
            reply_to(text),
            json!({ "id": 0, "ok": false, "error": "Unsupported command: " })
        );
    }
}

#[test]
fn a_request_with_an_unusable_id_runs_and_is_answered_with_zero() {
    for id in ["-1", "1.0", "1e3", "2147483648", r#""7""#, "null"] {
        let reply = reply_to(&format!(r#"{{"id":{id},"type":"get_logs"}}"#));
        assert_eq!(reply, json!({ "id": 0, "ok": true, "result": [] }));
    }
}

#[test]
fn the_first_of_two_members_with_one_name_counts() {
    let reply = reply_to(r#"{"id":1,"id":2,"type":"query_nodes","name":"A","name":"B"}"#);
    assert_eq!((&reply["id"], &reply["result"]["matches"][0]["id"]), (&json!(1), &json!("a")));
}

#[test]
fn a_bad_field_is_named_but_not_quoted_and_the_id_survives() {
    for value in [r#"["hunter2"]"#, "1e999", r#""\ud800""#] {
        let reply =
            reply_to(&format!(r#"{{"id":5,"type":"set_value","nodeId":"a","value":{value}}}"#));
        let error = reply["error"].as_str().unwrap();
        assert_eq!(reply["id"], 5);
        assert!(error.starts_with("invalid_request: ") && error.contains("value"), "{error}");
        assert!(!error.contains("hunter2"), "{error}");
    }
}

#[test]
fn nesting_is_refused_just_past_the_limit_and_brackets_in_text_do_not_count() {
    let nested = |depth: usize| {
        let (open, close) = ("[".repeat(depth - 1), "]".repeat(depth - 1));
        reply_to(&format!(r#"{{"id":1,"type":"get_logs","note":"\"{open}","x":{open}{close}}}"#))
    };
    assert_eq!(nested(limits::MAX_REQUEST_DEPTH)["ok"], true);
    for depth in [limits::MAX_REQUEST_DEPTH + 1, 100_000] {
        let error = "limit_exceeded: a request may nest 64 levels deep";
        assert_eq!(nested(depth), json!({ "id": 1, "ok": false, "error": error }));
    }
}
