//! Tells what a document is from the names of its members, even if it has a few faults.
//!
//! The candidates come from the spec: each file's main definition, and each command's result.

use std::cmp::Reverse;
use std::ptr;
use std::sync::LazyLock;

use gua_spec::{Schemas, Spec};
use serde_json::{Map, Value};

use crate::reading::{branches, items, main_definition, members, referent};

/// A document is plainly of a shape if it has this many of its members for each that is amiss.
const MATCHES_PER_MISS: usize = 2;

/// One record that a whole document can be.
struct Shape {
    /// What such a document is checked as: the record, or a union or list of it.
    definition: &'static str,
    record: &'static Value,
    is_listed: bool,
    fields: &'static Map<String, Value>,
    required: Vec<&'static str>,
}

static SHAPES: LazyLock<Vec<Shape>> = LazyLock::new(|| {
    let (schemas, catalog) = (Schemas::embedded(), &Spec::embedded().catalog);
    let mains = schemas.files().iter().filter_map(main_definition);
    let mut shapes = Vec::new();
    for definition in mains.chain(catalog.commands.iter().map(|command| command.result.as_str())) {
        let schema = schemas.definition(definition).unwrap_or(&Value::Null);
        collect(definition, schema, false, &mut shapes);
        // A list may be saved as one item to a line.
        if let Some(item) = referent(&schema["items"]) {
            collect(definition, &schema["items"], true, &mut shapes);
            collect(item, &schema["items"], false, &mut shapes);
        }
    }
    shapes
});

fn collect(
    definition: &'static str,
    schema: &'static Value,
    is_listed: bool,
    all: &mut Vec<Shape>,
) {
    let record =
        referent(schema).and_then(|it| Schemas::embedded().definition(it)).unwrap_or(schema);
    branches(record).for_each(|branch| collect(definition, branch, is_listed, all));
    let required: Vec<_> = items(&record["required"]).iter().filter_map(Value::as_str).collect();
    let is_new = !all.iter().any(|it| ptr::eq(it.record, record) && it.is_listed == is_listed);
    // Nearly anything could be a record that requires nothing.
    if let Some(fields) =
        record["properties"].as_object().filter(|_| is_new && !required.is_empty())
    {
        all.push(Shape { definition, record, is_listed, fields, required });
    }
}

/// The wanted definitions that `document` is closest to; none if it is far from all.
pub(super) fn closest(document: &Value, is_wanted: impl Fn(&str) -> bool) -> Vec<&'static str> {
    let (object, is_listed) = (document.get(0).unwrap_or(document), document.is_array());
    let shapes = SHAPES.iter().filter(|it| it.is_listed == is_listed && is_wanted(it.definition));
    let near: Vec<_> =
        shapes.filter_map(|it| Some((it.distance(object)?, it.definition))).collect();
    let least = near.iter().map(|(distance, _)| *distance).min();
    let mut closest: Vec<_> = near.iter().filter(|it| Some(it.0) == least).map(|it| it.1).collect();
    closest.dedup();
    closest
}

impl Shape {
    /// How many members are missing, unknown or the wrong constant, if that is few enough; and for
    /// a tie, how many it knows.
    fn distance(&self, object: &Value) -> Option<(usize, Reverse<usize>)> {
        let (mut matches, mut misses) = (0, 0);
        for (name, value) in members(object) {
            let field = self.fields.get(name);
            matches += usize::from(field.is_some());
            misses +=
                usize::from(field.is_none_or(|it| it.get("const").is_some_and(|it| it != value)));
            if misses * MATCHES_PER_MISS > self.fields.len() {
                return None;
            }
        }
        if matches == 0 {
            return None;
        }
        misses += self.required.iter().filter(|name| object.get(name).is_none()).count();
        (misses * MATCHES_PER_MISS <= matches).then_some((misses, Reverse(matches)))
    }
}
