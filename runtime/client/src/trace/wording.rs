//! A step in words, such as `click button "Play"`. It goes by the shape of the request, so that a
//! new command needs nothing here.

use gua_protocol::{CommandKind, ObserveEntry, UiNode};
use serde::Deserialize;
use serde_json::Value;

use super::story::{Kind, Step};
use crate::outline::{Detail, Line};
use crate::summary;
use crate::text::quoted;

/// Takes secrets out of a text. It comes before quoting, which would disguise them.
pub(super) type Scrub<'a> = &'a dyn Fn(&str) -> String;

/// Fields that the page shows elsewhere, or that say nothing of the test's intent.
const UNSAID: [&str; 4] = ["timeoutMs", "returnChanges", "sensitive", "secretKey"];
/// Fields whose truth is a state to wait for. Any other that is false is as good as absent.
const STATES: [&str; 6] = ["present", "visible", "enabled", "checked", "focused", "selected"];
/// Fields that hold the game's own values, whatever their type.
const VALUES: [&str; 4] = ["value", "equalTo", "notEqualTo", "contains"];
/// Fields whose content speaks for itself.
const UNNAMED: [&str; 7] = ["action", "type", "locator", "until", "input", "steps", "is"];
/// Of a locator, in the order in which they are read.
const CRITERIA: [&str; 7] = ["role", "name", "text", "id", "match", "nth", "within"];
const MOST_MATCHES: usize = 5;

/// The verb, and the rest.
pub(super) fn title(step: &Step, scrub: Scrub) -> (String, String) {
    if step.kind == Kind::Start {
        return ("start".to_owned(), "as the test found the game".to_owned());
    }
    let mut fields = step.fields.clone();
    let verb = match CommandKind::from_name(&step.command) {
        Some(CommandKind::Wait) => "wait for".to_owned(),
        Some(CommandKind::Act) => {
            let action = fields.pointer_mut("/action/type").map(Value::take);
            action.as_ref().and_then(Value::as_str).unwrap_or(&step.command).replace('_', " ")
        }
        _ => step.command.replace('_', " "),
    };
    (verb, words(&fields, scrub))
}

/// What a wait found.
pub(super) fn findings(step: &Step) -> Vec<String> {
    let nodes = step.result["nodes"].as_array().into_iter().flatten().take(MOST_MATCHES);
    let nodes = nodes.filter_map(|node| UiNode::deserialize(node).ok());
    let detail = Detail { ids: true, ..Detail::default() };
    let value = ObserveEntry::deserialize(&step.result["observed"]).ok();
    let values = value.map(|value| summary::observed(&value).to_string());
    nodes.map(|node| Line::new(&node, detail).to_string()).chain(values).collect()
}

/// `12 ms`, or `1.25 s`.
pub(super) fn time(milliseconds: u64) -> String {
    match milliseconds {
        ..1000 => format!("{milliseconds} ms"),
        _ => format!("{} s", summary::rounded(milliseconds as f64 / 1000.0)),
    }
}

/// `1 change`, or `2 changes`.
pub(super) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn words(value: &Value, scrub: Scrub) -> String {
    match value {
        Value::String(text) => quoted(&scrub(text)),
        Value::Array(items) => {
            items.iter().map(|item| words(item, scrub)).collect::<Vec<_>>().join(", ")
        }
        Value::Object(members) => {
            let is_said = |(name, value): &(&String, &Value)| {
                !value.is_null() && !UNSAID.contains(&name.as_str())
            };
            let mut members: Vec<_> = members.iter().filter(is_said).collect();
            members.sort_by_key(|(name, _)| match name.as_str() {
                "type" | "locator" => 0,
                name => CRITERIA.iter().position(|&it| it == name).unwrap_or(CRITERIA.len()) + 1,
            });
            let parts = members.into_iter().map(|(name, value)| member(name, value, scrub));
            parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
        }
        other => other.to_string(),
    }
}

fn member(name: &str, value: &Value, scrub: Scrub) -> String {
    match (name, value) {
        ("type" | "role", Value::String(word)) => word.clone(),
        ("name", Value::String(_)) => words(value, scrub),
        ("match", Value::String(how)) if how == "exact" => String::new(),
        _ if VALUES.contains(&name) => format!("{name}={}", words(value, scrub)),
        (_, Value::Bool(true)) => name.to_owned(),
        (_, Value::Bool(false)) if STATES.contains(&name) => format!("not {name}"),
        (_, Value::Bool(false)) => String::new(),
        _ if UNNAMED.contains(&name) => words(value, scrub),
        (_, Value::Object(_)) => format!("{name} {}", words(value, scrub)),
        _ => format!("{name}={}", words(value, scrub)),
    }
}
