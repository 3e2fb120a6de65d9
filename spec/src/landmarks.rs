//! What a validator must know of the schemas to explain a failure: each union's tag, and each
//! condition's description.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::Location;

/// The field that tells the variants of a union apart: the first that each of them requires, with
/// a constant string of its own.
pub fn union_tag(schema: &Value) -> Option<&str> {
    let variants = schema["oneOf"].as_array()?;
    let tells_apart = |field: &&String| {
        let mut seen = Vec::new();
        variants.iter().all(|variant| {
            let constant = &variant["properties"][field]["const"];
            let is_required =
                variant["required"].as_array().is_some_and(|r| r.iter().any(|r| r == *field));
            let is_new = !seen.contains(&constant);
            seen.push(constant);
            constant.is_string() && is_required && is_new
        })
    };
    variants.first()?["properties"].as_object()?.keys().find(tells_apart).map(String::as_str)
}

#[derive(Debug, Default)]
pub(crate) struct Landmarks {
    /// By the place of the union's `oneOf`.
    tags: BTreeMap<Location, String>,
    /// By the place of the member of a record's `allOf`.
    conditions: BTreeMap<Location, String>,
}

impl Landmarks {
    /// Notes those of one definition.
    pub fn note(&mut self, schema: &Value, at: &Location) {
        let items = |keyword| schema[keyword].as_array().into_iter().flatten().enumerate();
        for (index, condition) in items("allOf") {
            let description = condition["description"].as_str().unwrap_or_default();
            self.conditions.insert(at.join("allOf").join(index), description.to_owned());
        }
        if let Some(tag) = union_tag(schema) {
            let at = at.join("oneOf");
            items("oneOf").for_each(|(index, variant)| self.note(variant, &at.join(index)));
            self.tags.insert(at, tag.to_owned());
        }
    }

    pub fn tag(&self, one_of: &Location) -> Option<&str> {
        self.tags.get(one_of).map(String::as_str)
    }

    /// The place and description of the condition that `keyword` is a part of.
    pub fn condition(&self, keyword: &Location) -> Option<(&Location, &str)> {
        let mut conditions = self.conditions.iter();
        let (at, description) = conditions.find(|(at, _)| at.contains(keyword))?;
        Some((at, description))
    }
}
