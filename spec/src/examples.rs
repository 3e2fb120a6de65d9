//! Documents that each definition accepts and refuses.
//!
//! `examples/*.json` are written by people. `examples/generated/*.json` add the mechanical ones:
//! each member of an enum, and each wrong type, missing field and crossed bound.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Map, Value};

use crate::{Files, Location, SpecError};

/// The folder of the examples that the generator derives from the others.
pub const GENERATED_FOLDER: &str = "examples/generated/";

/// The examples of one definition.
#[derive(Debug, Default, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct Examples {
    /// Valid documents, which a binding reads and writes back unchanged.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub valid: Vec<Value>,
    /// Valid documents that a binding writes back in a plainer form.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub normalized: Vec<Normalized>,
    /// Documents that each break one constraint.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub invalid: Vec<Invalid>,
}

/// A valid document with unknown members, or optional ones that are null or empty.
#[derive(Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Normalized {
    /// The document.
    pub given: Value,
    /// What a binding writes after reading it.
    pub written: Value,
}

/// A document that breaks one constraint: given whole, or as a change to a valid one.
#[derive(Debug, Default, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Invalid {
    /// The constraint, as a JSON pointer from the definition, without the first slash.
    pub breaks: String,
    /// The whole document.
    #[serde(default, deserialize_with = "present", skip_serializing_if = "Option::is_none")]
    pub value: Option<Value>,
    /// The index of the valid example to change; the first, if absent.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub from: Option<usize>,
    /// The members to add or replace.
    #[serde(default, skip_serializing_if = "Map::is_empty")]
    pub set: Map<String, Value>,
    /// The member to remove.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub without: Option<String>,
}

/// Keeps `"value": null` apart from no `value`.
fn present<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Value>, D::Error> {
    Value::deserialize(deserializer).map(Some)
}

impl Examples {
    /// Each valid document, with what a binding writes after reading it.
    pub fn round_trips(&self) -> impl Iterator<Item = (&Value, &Value)> {
        let normalized = self.normalized.iter().map(|n| (&n.given, &n.written));
        self.valid.iter().map(|valid| (valid, valid)).chain(normalized)
    }

    /// The document that one of these invalid examples stands for; none if it changes a valid
    /// example that is missing or is not an object.
    pub fn document(&self, invalid: &Invalid) -> Option<Value> {
        if invalid.value.is_some() {
            return invalid.value.clone();
        }
        let mut members = self.valid.get(invalid.from.unwrap_or(0))?.as_object()?.clone();
        members.extend(invalid.set.clone());
        members.retain(|name, _| Some(name) != invalid.without.as_ref());
        Some(members.into())
    }
}

/// All the examples among `files`, by definition. Those that people wrote come first.
pub fn all(files: &Files) -> Result<BTreeMap<String, Examples>, SpecError> {
    let mut all = written(files)?;
    for (path, _) in files.matching(GENERATED_FOLDER, ".json") {
        for (name, more) in files.json::<BTreeMap<String, Examples>>(path)? {
            let examples = all.entry(name).or_default();
            examples.valid.extend(more.valid);
            examples.invalid.extend(more.invalid);
        }
    }
    Ok(all)
}

/// The examples among `files` that people wrote, by definition.
pub fn written(files: &Files) -> Result<BTreeMap<String, Examples>, SpecError> {
    let mut written = BTreeMap::new();
    let paths = files.matching("examples/", ".json").map(|(path, _)| path);
    for path in paths.filter(|path| !path.starts_with(GENERATED_FOLDER)) {
        for (name, examples) in files.json::<BTreeMap<String, Examples>>(path)? {
            let at = Location::new(path).join(&name);
            if written.insert(name, examples).is_some() {
                return Err(at.error("has examples in another file too"));
            }
        }
    }
    Ok(written)
}

/// Whether two documents are equal as JSON Schema sees it, for which `8` and `8.0` are one number.
pub fn is_same_json(left: &Value, right: &Value) -> bool {
    let only_left = jsonschema::validator_for(&serde_json::json!({ "const": left }));
    only_left.is_ok_and(|only_left| only_left.is_valid(right))
}
