//! Compares the keywords of two schemas, but for those that lead to other schemas.

use std::cmp::Ordering;
use std::collections::BTreeSet;

use gua_spec::standalone::for_each_schema;
use serde_json::Value;

use super::change::{Effect, Finding};
use crate::reading::{items, members};

/// The keywords that neither a validator nor a binding's code depends on.
pub(super) const ANNOTATIONS: [&str; 4] = ["description", "examples", "$comment", "deprecated"];

/// The keywords that this module or the walk can judge.
const CLASSIFIED: [&str; 24] = [
    "type",
    "const",
    "enum",
    "default",
    "properties",
    "required",
    "additionalProperties",
    "propertyNames",
    "items",
    "allOf",
    "dependentRequired",
    "uniqueItems",
    "pattern",
    "multipleOf",
    "minimum",
    "exclusiveMinimum",
    "maximum",
    "exclusiveMaximum",
    "minLength",
    "maxLength",
    "minItems",
    "maxItems",
    "minProperties",
    "maxProperties",
];

pub(super) fn compare(old: &Value, new: &Value) -> Vec<Finding> {
    let mut found = Vec::new();
    for bound in &BOUNDS {
        found.extend(bound.compare(old, new));
    }
    for keyword in ["pattern", "multipleOf", "uniqueItems"] {
        let [before, after] = [old, new].map(|it| it.get(keyword).filter(|value| **value != false));
        let effect = match (before, after) {
            _ if before == after => continue,
            (None, _) => Effect::NARROWS,
            (_, None) => Effect::WIDENS,
            _ => Effect::UNKNOWN,
        };
        found.push((effect, changed(keyword, before, after)));
    }
    let (before, after) = (obligations(old), obligations(new));
    let words = |(field, with): &(&str, Option<&str>), state| match with {
        Some(other) => format!("`{field}` is {state} required with `{other}`"),
        None => format!("`{field}` is {state} required"),
    };
    // A field that comes or goes is reported as that.
    let stays = |it: &&(&str, Option<&str>)| {
        old["properties"].get(it.0).is_some() == new["properties"].get(it.0).is_some()
            || it.1.is_some()
    };
    found.extend(
        after.difference(&before).filter(stays).map(|it| (Effect::NARROWS, words(it, "now"))),
    );
    found.extend(
        before.difference(&after).filter(stays).map(|it| (Effect::WIDENS, words(it, "no longer"))),
    );
    found.extend(conditions(old, new));
    found.extend(unclassified(old, new, &CLASSIFIED));
    found
}

/// Each keyword that differs, and is neither `handled` nor an annotation.
pub(super) fn unclassified(old: &Value, new: &Value, handled: &[&str]) -> Vec<Finding> {
    let names: BTreeSet<_> = members(old).chain(members(new)).map(|(name, _)| name).collect();
    let open =
        names.into_iter().filter(|name| !handled.contains(name) && !ANNOTATIONS.contains(name));
    let alone = |schema: &Value, name: &str| {
        bare(&schema.get(name).map(|value| (name, value.clone())).into_iter().collect())
    };
    let differing = open.filter(|name| alone(old, name) != alone(new, name));
    differing.map(|name| (Effect::UNKNOWN, changed(name, old.get(name), new.get(name)))).collect()
}

pub(super) fn changed(keyword: &str, before: Option<&Value>, after: Option<&Value>) -> String {
    let is_short = |value: &Value| !value.is_object() && !value.is_array();
    match (before, after) {
        (Some(a), Some(b)) if is_short(a) && is_short(b) => {
            format!("`{keyword}` went from {a} to {b}")
        }
        (None, Some(b)) if is_short(b) => format!("`{keyword}` was added, as {b}"),
        (None, _) => format!("`{keyword}` was added"),
        (_, None) => format!("`{keyword}` was removed"),
        _ => format!("`{keyword}` changed"),
    }
}

/// A schema without its annotations.
fn bare(schema: &Value) -> Value {
    let mut schema = schema.clone();
    for_each_schema(&mut schema, &mut |it| {
        it.retain(|name, _| !ANNOTATIONS.contains(&name.as_str()))
    });
    schema
}

/// Each required field, with the field that makes it so, if any.
fn obligations(schema: &Value) -> BTreeSet<(&str, Option<&str>)> {
    let dependent = members(&schema["dependentRequired"]).map(|(with, list)| (Some(with), list));
    let lists = dependent.chain([(None, &schema["required"])]);
    lists
        .flat_map(|(with, list)| {
            items(list).iter().filter_map(move |it| Some((it.as_str()?, with)))
        })
        .collect()
}

/// Whether one condition implies another is not worked out.
fn conditions(old: &Value, new: &Value) -> Vec<Finding> {
    let only_in = |schema: &Value, other: &Value| -> Vec<String> {
        let others: Vec<_> = items(&other["allOf"]).iter().map(bare).collect();
        let own = items(&schema["allOf"]).iter().filter(|it| !others.contains(&bare(it)));
        own.map(|it| it["description"].as_str().unwrap_or("it has no description").to_owned())
            .collect()
    };
    let (effect, verb, conditions) = match (only_in(old, new), only_in(new, old)) {
        (removed, added) if removed.is_empty() => (Effect::NARROWS, "was added", added),
        (removed, added) if added.is_empty() => (Effect::WIDENS, "was removed", removed),
        (_, added) => (Effect::UNKNOWN, "changed", added),
    };
    conditions.iter().map(|it| (effect, format!("a condition {verb}: {it}"))).collect()
}

struct Bound {
    inclusive: &'static str,
    exclusive: Option<&'static str>,
    /// 1 for a lower bound and -1 for an upper one, so that a greater product is tighter.
    sign: f64,
    /// What its absence amounts to.
    loosest: f64,
}

const BOUNDS: [Bound; 8] = [
    Bound::of_number("minimum", "exclusiveMinimum", 1.0),
    Bound::of_number("maximum", "exclusiveMaximum", -1.0),
    Bound::least("minLength"),
    Bound::most("maxLength"),
    Bound::least("minItems"),
    Bound::most("maxItems"),
    Bound::least("minProperties"),
    Bound::most("maxProperties"),
];

impl Bound {
    const fn of_number(inclusive: &'static str, exclusive: &'static str, sign: f64) -> Self {
        Self { inclusive, exclusive: Some(exclusive), sign, loosest: f64::NEG_INFINITY }
    }

    const fn least(inclusive: &'static str) -> Self {
        Self { inclusive, exclusive: None, sign: 1.0, loosest: 0.0 }
    }

    const fn most(inclusive: &'static str) -> Self {
        Self { inclusive, exclusive: None, sign: -1.0, loosest: f64::NEG_INFINITY }
    }

    /// Its limit in `schema`, and whether the limit itself is refused. Greater is tighter.
    fn tightness(&self, schema: &Value) -> (f64, bool) {
        let limit = |keyword: &str| Some(schema[keyword].as_f64()? * self.sign);
        let inclusive = limit(self.inclusive).unwrap_or(self.loosest);
        match self.exclusive.and_then(limit).filter(|exclusive| *exclusive >= inclusive) {
            Some(exclusive) if schema["type"] == "integer" => (exclusive.floor() + 1.0, false),
            Some(exclusive) => (exclusive, true),
            None => (inclusive, false),
        }
    }

    fn compare(&self, old: &Value, new: &Value) -> Option<Finding> {
        let effect = match self.tightness(new).partial_cmp(&self.tightness(old))? {
            Ordering::Greater => Effect::NARROWS,
            Ordering::Less => Effect::WIDENS,
            Ordering::Equal => return None,
        };
        let keywords = [self.inclusive].into_iter().chain(self.exclusive);
        let differing = keywords.filter(|it| old.get(it) != new.get(it));
        let words: Vec<_> = differing.map(|it| changed(it, old.get(it), new.get(it))).collect();
        (!words.is_empty()).then(|| (effect, words.join(", and ")))
    }
}
