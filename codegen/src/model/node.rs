//! One schema and its place in the spec: the cursor that the reader moves around.

use gua_spec::{Location, Schemas, SpecError};
use serde_json::Value;

use crate::doc::Doc;

/// Keywords that may stand anywhere, as they change no type.
const ANNOTATIONS: [&str; 5] = ["title", "description", "default", "examples", "$comment"];

/// The keywords that only narrow a value, and how to say each one.
const LIMITS: [(&str, &str); 11] = [
    ("minimum", "at least {}"),
    ("exclusiveMinimum", "greater than {}"),
    ("maximum", "at most {}"),
    ("exclusiveMaximum", "less than {}"),
    ("minLength", "at least {} characters"),
    ("maxLength", "at most {} characters"),
    ("minItems", "at least {} items"),
    ("maxItems", "at most {} items"),
    ("maxProperties", "at most {} fields"),
    ("multipleOf", "a multiple of {}"),
    ("pattern", "matching `{}`"),
];

#[derive(Clone)]
pub struct Node<'a> {
    pub schemas: &'a Schemas,
    pub json: &'a Value,
    pub at: Location,
}

impl<'a> Node<'a> {
    pub fn get(&self, keyword: &str) -> Option<Self> {
        Some(self.child(keyword, self.json.get(keyword)?))
    }

    pub fn has(&self, keyword: &str) -> bool {
        self.json.get(keyword).is_some()
    }

    pub fn text(&self, keyword: &str) -> Option<&'a str> {
        self.json[keyword].as_str()
    }

    /// The items of the array under `keyword`.
    pub fn items(&self, keyword: &str) -> Vec<Self> {
        let items = self.json[keyword].as_array().into_iter().flatten();
        let list = self.child(keyword, self.json);
        items.enumerate().map(|(n, item)| list.child(n, item)).collect()
    }

    /// The members of the object under `keyword`.
    pub fn members(&self, keyword: &str) -> Vec<(&'a str, Self)> {
        let members = self.json[keyword].as_object().into_iter().flatten();
        let map = self.child(keyword, self.json);
        members.map(|(name, json)| (&**name, map.child(name, json))).collect()
    }

    fn child(&self, step: impl std::fmt::Display, json: &'a Value) -> Self {
        Self { schemas: self.schemas, json, at: self.at.join(step) }
    }

    /// The name and schema of the definition that this node's `$ref` points to.
    pub fn target(&self) -> Result<Option<(&'a str, Self)>, SpecError> {
        let Some(reference) = self.text("$ref") else {
            return Ok(None);
        };
        let schemas = self.schemas;
        let name = schemas.resolve(reference, &self.at.join("$ref"))?;
        Ok(schemas.locate(name).and_then(|at| {
            let (json, at) = (schemas.at(at)?, at.clone());
            Some((name, Self { schemas, json, at }))
        }))
    }

    /// `oneOf` or `anyOf`, if this is a whole definition that only lists others under it.
    pub fn choice_of_documents(&self) -> Option<&'static str> {
        let is_definition = self.at.pointer.matches('/').count() == 2;
        ["oneOf", "anyOf"].into_iter().find(|keyword| {
            let branches = self.items(keyword);
            is_definition && branches.len() > 1 && branches.iter().all(|branch| branch.has("$ref"))
        })
    }

    /// Refuses any keyword that is neither an annotation nor one of `understood`.
    pub fn allow(&self, understood: &[&str]) -> Result<(), SpecError> {
        let mut keywords = self.json.as_object().into_iter().flat_map(|map| map.keys());
        let known = |keyword: &str| ANNOTATIONS.contains(&keyword) || understood.contains(&keyword);
        match keywords.find(|keyword| !known(keyword)) {
            None => Ok(()),
            Some(keyword) => Err(self.at.join(keyword).error(format!(
                "bindings cannot be generated for `{keyword}` here; spec/README.md lists what can be used"
            ))),
        }
    }

    pub fn description(&self) -> Option<Doc> {
        self.text("description").map(Doc::new)
    }

    pub fn required_description(&self) -> Result<Doc, SpecError> {
        let missing = || self.at.error("needs a `description`");
        self.description().ok_or_else(missing)
    }

    /// This node's own limits in words, such as `at least 1`.
    pub fn limits(&self) -> Vec<String> {
        let say = |(keyword, phrase): &(&str, &str)| {
            Some(match self.json.get(keyword)? {
                one if one == 1 && matches!(*keyword, "minLength" | "minItems") => {
                    "not empty".to_owned()
                }
                // A bound that only keeps the number in a machine's word tells a reader nothing.
                bound if bound.as_f64() >= Some(f64::from(i32::MAX)) => return None,
                Value::String(text) => phrase.replace("{}", text),
                number => phrase.replace("{}", &number.to_string()),
            })
        };
        let unique = (self.json["uniqueItems"] == true).then(|| "without repeats".to_owned());
        self.choice().into_iter().chain(LIMITS.iter().filter_map(say)).chain(unique).collect()
    }

    /// What a value that bindings leave as plain JSON can be.
    fn choice(&self) -> Option<String> {
        let documents = self.choice_of_documents().map(|keyword| self.items(keyword));
        let references = documents.iter().flatten().filter_map(|branch| branch.text("$ref"));
        let documents = references.filter_map(|reference| reference.rsplit('/').next());
        let types = self.json["type"].as_array().into_iter().flatten().filter_map(Value::as_str);
        let names: Vec<_> = documents.chain(types).collect();
        let is_a_choice = names.iter().filter(|name| **name != "null").count() > 1;
        match self.text("type") {
            Some("null") => Some("always `null`".to_owned()),
            _ => is_a_choice.then(|| format!("one of `{}`", names.join("`, `"))),
        }
    }
}
