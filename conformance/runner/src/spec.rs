//! What the runner looks up in the spec, so that no wire name or number is written here.

use std::sync::LazyLock;

use gua_spec::{Schemas, Spec, Violation};
use regex::Regex;
use serde_json::Value;

use crate::json::items;

/// Checks `document` against one of the spec's definitions.
pub(crate) fn validate(definition: &str, document: &Value) -> Result<(), Violation> {
    let validator = Schemas::embedded().validator(definition);
    let validator = validator.unwrap_or_else(|| panic!("the spec defines {definition}"));
    validator.check(document)
}

/// The `{const, title}` members of one of the spec's enums.
pub(crate) fn choices(definition: &str) -> impl Iterator<Item = &'static Value> + use<> {
    let schemas = Schemas::embedded();
    let schema = schemas.locate(definition).and_then(|at| schemas.at(at));
    schema.into_iter().flat_map(|schema| items(&schema["oneOf"]))
}

/// The title of the member of an enum that has this wire value.
pub(crate) fn title(definition: &str, value: &Value) -> Option<&'static str> {
    choices(definition).find(|choice| choice["const"] == *value)?["title"].as_str()
}

/// What follows the opening words of this `Refusal`, if the reply is one.
pub(crate) fn refusal<'a>(reply: &'a Value, title: &str) -> Option<&'a str> {
    reply["error"].as_str()?.strip_prefix(constant("Refusal", title).as_str()?)
}

/// The wire value of the member of an enum that has this title; null if there is none.
pub(crate) fn constant(definition: &str, title: &str) -> &'static Value {
    let choice = choices(definition).find(|choice| choice["title"] == title);
    choice.map_or(&Value::Null, |choice| &choice["const"])
}

/// One of the spec's limits.
pub(crate) fn limit(name: &str) -> usize {
    Spec::embedded().catalog.limits[name].value as usize
}

/// Whether the command queues game input.
pub(crate) fn is_game_input(command: &str) -> bool {
    Spec::embedded().catalog.command(command).is_some_and(|it| it.result == "InputReceipt")
}

/// The name of one of the spec's environment variables.
pub(crate) fn variable(key: &str) -> &'static str {
    &Spec::embedded().catalog.environment[key].name
}

/// What a rule says, on one line, with the words of its links.
pub(crate) fn rule_text(id: &str) -> String {
    static LINK: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"\[([^\]]+)\]\([^)]+\)").expect("it is well formed"));
    let text = Spec::embedded().rule(id).map_or("", |rule| &rule.text);
    LINK.replace_all(text, "$1").replace('\n', " ")
}
