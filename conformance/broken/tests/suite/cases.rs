//! The cases cover the spec, and a badly written one is refused with its place.

use std::collections::HashMap;
use std::fs;

use gua_conformance::{AfterFailures, Options, Subject, Suite, SuiteError};
use gua_spec::Spec;
use serde_json::{Value, json};

use crate::SUITE;

#[test]
fn every_rule_has_a_case() {
    let rules = Spec::embedded().rules.iter().map(|rule| &rule.id);
    let bare: Vec<_> =
        rules.filter(|&id| !SUITE.cases().iter().any(|case| case.rule == *id)).collect();

    assert!(bare.is_empty(), "no case cites {bare:?}");
}

/// What is left of a step when every value but the name of its command is taken out.
fn form(part: &Value) -> Value {
    let member = |(key, value): (&String, &Value)| {
        let names_a_command = ["do", "call", "send", "spawn"].contains(&key.as_str());
        (key.clone(), if names_a_command { value.clone() } else { form(value) })
    };
    match part {
        Value::Object(members) => members.iter().map(member).collect(),
        Value::Array(items) => items.iter().map(form).collect(),
        _ => Value::Null,
    }
}

/// Cases of one rule count once if their steps differ only in values, whatever their scenes.
#[test]
fn at_least_250_cases_are_distinct_and_half_of_those_test_the_adapter() {
    let mut distinct = HashMap::new();
    for case in SUITE.cases() {
        let steps: Vec<_> = case.written_steps().map(form).collect();
        *distinct.entry((&case.rule, steps)).or_insert(true) &= case.tests == Subject::Adapter;
    }
    let (all, of_adapters) = (distinct.len(), distinct.values().filter(|&&it| it).count());

    println!("{all} of {} are distinct; {of_adapters} test the adapter", SUITE.cases().len());
    assert!(all >= 250 && of_adapters * 2 >= all);
}

/// Reads a suite of these cases, each completed by a sound one, from a file as Windows saves it.
pub fn read(cases: &[Value]) -> Result<Suite, SuiteError> {
    let complete = |case: &Value| {
        let mut sound = json!({ "id": "area/promise", "steps": [{ "frames": 1 }] });
        sound.as_object_mut().unwrap().extend(case.as_object().unwrap().clone());
        sound
    };
    let cases: Vec<_> = cases.iter().map(complete).collect();
    let file = json!({ "rule": "tree.frames", "tests": "adapter", "level": "gua", "cases": cases });
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("cases")).unwrap();
    let text = format!("\u{feff}{file:#}").replace('\n', "\r\n");
    fs::write(folder.path().join("cases/mine.json"), text).unwrap();
    Suite::read(folder.path())
}

#[test]
fn a_case_overrides_its_files_defaults() {
    let suite = read(&[json!({}), json!({ "id": "area/other", "rule": "tree.text" })]).unwrap();

    let rules: Vec<_> = suite.cases().iter().map(|case| &case.rule).collect();
    assert_eq!(rules, ["tree.frames", "tree.text"]);
}

#[test]
fn a_slip_in_a_case_is_refused_by_file_and_cause() {
    let slips = [
        (vec![json!({ "rule": "tree.dances" })], "no rule `tree.dances`"),
        (vec![json!({}), json!({})], "\"area/promise\" is taken"),
        (vec![json!({ "requires": ["colour"] })], "no capability, role or feature `colour`"),
        (vec![json!({ "scene": "nowhere" })], "no scenes/nowhere.json"),
        (vec![json!({ "scene": { "widgets": [{ "id": "a" }] } })], "`widgets/0/role` is required"),
        (vec![json!({ "steps": [{ "call": "get_logs", "except": [] }] })], "steps/0/except"),
        (
            vec![json!({ "steps": [{ "call": "dance", "error": "timeout", "expect": 1 }] })],
            "no result for `expect`",
        ),
    ];
    for (cases, cause) in slips {
        let message = read(&cases).unwrap_err().to_string();
        assert!(message.starts_with("cases/mine.json: ") && message.contains(cause), "{message}");
    }
}

#[test]
fn a_suite_with_no_case_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("cases")).unwrap();

    assert!(Suite::read(folder.path()).unwrap_err().to_string().contains("has no case"));
}

#[test]
fn every_kind_of_check_can_fail() {
    let rect = json!({ "x": 0, "y": 0, "w": 90, "h": 30 });
    let scene = json!({ "widgets": [{ "id": "start", "role": "button", "rect": rect }] });
    let wrong_steps = json!([
        [{ "do": "click_node", "node": "nowhere" }],
        [{ "do": "click_node", "node": "start", "error": "hidden" }],
        [{ "do": "click_node", "node": "nowhere", "error": "hidden" }],
        [{ "do": "click_node", "node": "start", "expect": { "sensitive": true } }],
        [{ "call": "dance" }],
        [{ "call": "get_logs", "expect": null }],
        [{ "call": "get_logs", "error": "timeout" }],
        [{ "call": "dance", "error": "timeout" }],
        [{ "send": "get_logs", "as": "it" }, { "unanswered": "it" }],
        [{ "send": "get_logs", "as": "it" }, { "receive": "it", "expect": 1 }],
        [{ "node": "start", "count": 0 }],
        [{ "pixels": "start", "color": "#ff0000" }],
        [{ "connect": "other", "refused": 403 }],
        [{ "connect": "other", "path": "/" }],
        [{ "raw": "hello", "reply": { "ok": true } }],
        [{ "raw": "hello" }, { "call": "get_logs" }],
        [{ "frame": "close" }, { "closed": 1009 }],
        [{ "pushes": [{}] }],
        [{ "do": "key_down", "with": { "code": "KeyW" } }],
        [{ "do": "release_all_game_inputs", "error": "unsupported" }],
        [{ "probe": "start" }],
        [{ "kill": "nobody" }],
        [{ "call": "subscribe_tree" }, { "call": "unsubscribe_tree" },
         { "do": "click_node", "node": "start" }, { "mirror": {} }],
    ]);
    let case =
        |(index, steps)| json!({ "id": format!("wrong/{index}"), "scene": scene, "steps": steps });
    let cases: Vec<_> = wrong_steps.as_array().unwrap().iter().enumerate().map(case).collect();
    let after_failures = AfterFailures::KeepGoing;
    let options = Options { after_failures, ..crate::fixture(&["faithful"], &[]) };
    let report = gua_conformance::run(&read(&cases).unwrap(), &options, |_, _| {}).unwrap();

    for (result, steps) in report.cases.iter().zip(wrong_steps.as_array().unwrap()) {
        let failed_at = result.failure.as_ref().and_then(|failure| failure.step.as_ref());
        let last = format!("{}: ", steps.as_array().unwrap().len());
        assert!(failed_at.is_some_and(|step| step.starts_with(&last)), "{steps}: {result:?}");
    }
}
