//! Derives the mechanical examples: each member of an enum as a valid one, and an invalid one for
//! each type, required field, closed object, constant and bound.
//!
//! What takes thought, such as text that fails a pattern, is left to people. So is a field that no
//! valid example has yet; the spec's tests list whatever is missing.

use std::collections::BTreeMap;

use gua_spec::Location;
use gua_spec::examples::{Examples, Invalid};
use serde_json::{Map, Value, json};

use crate::model::{Definition, Enum, Model, Record, Shape, Type, Union, Variant};
use crate::output::Output;

const UNKNOWN: &str = "unheardOf";

/// A file of derived examples for each schema file, one example to a line. A constraint that
/// has a written example gets no other.
pub fn derive(model: &Model, written: &BTreeMap<String, Examples>) -> Output {
    let (mut output, none) = (Output::default(), Examples::default());
    for module in &model.modules {
        let entries = module.definitions.iter().map(|definition| {
            let written = written.get(&definition.name).unwrap_or(&none);
            let mut examples = Deriver { model, definition, valid: &written.valid }.examples();
            examples
                .invalid
                .retain(|new| written.invalid.iter().all(|old| old.breaks != new.breaks));
            format!("  {}: {}", json!(definition.name), layout(&examples))
        });
        let entries: Vec<_> = entries.collect();
        output.add(format!("{}.json", module.name), format!("{{\n{}\n}}\n", entries.join(",\n")));
    }
    output
}

fn layout(examples: &Examples) -> String {
    let valid = (!examples.valid.is_empty())
        .then(|| format!("    \"valid\": {},\n", json!(examples.valid)));
    let invalid: Vec<_> =
        examples.invalid.iter().map(|i| format!("\n      {}", json!(i))).collect();
    format!("{{\n{}    \"invalid\": [{}\n    ]\n  }}", valid.unwrap_or_default(), invalid.join(","))
}

struct Deriver<'a> {
    model: &'a Model<'a>,
    definition: &'a Definition,
    valid: &'a [Value],
}

/// The place of a constraint, and a value that breaks it.
type Breach = (Location, Value);

impl Deriver<'_> {
    fn examples(&self) -> Examples {
        let at = &self.definition.location;
        let mut examples = Examples::default();
        let (whole, changes) = match &self.definition.shape {
            Shape::Alias(of) => (self.breaches(at, of, self.valid.iter().collect()), Vec::new()),
            Shape::Record(record) => {
                (vec![(at.join("type"), json!([]))], self.changes(at, record, None))
            }
            Shape::Union(Union { tag_field, variants }) => {
                let strangers = [json!([]), json!({}), json!({ tag_field: UNKNOWN })];
                let changes =
                    |v: &Variant| self.changes(&v.location, &v.record, Some((tag_field, &v.tag)));
                let whole = strangers.map(|value| (at.join("oneOf"), value));
                (whole.into(), variants.iter().flat_map(changes).collect())
            }
            Shape::Enum(enumeration) => {
                examples.valid = enumeration.members.iter().map(|member| member.wire()).collect();
                let keyword = if self.schema(at).get("enum").is_some() { "enum" } else { "oneOf" };
                (vec![(at.join(keyword), stranger_to(enumeration))], Vec::new())
            }
        };
        let whole = whole
            .into_iter()
            .map(|(at, value)| Invalid { value: Some(value), ..self.breaking(&at, 0) });
        examples.invalid = whole.chain(changes).collect();
        examples
    }

    /// The changes to valid examples that break a record, or the variant with this tag field and tag.
    fn changes(&self, at: &Location, record: &Record, tag: Option<(&str, &str)>) -> Vec<Invalid> {
        let base_with = |field: Option<&str>| {
            self.valid.iter().position(|valid| {
                tag.is_none_or(|(tag_field, tag)| valid[tag_field] == tag)
                    && field.is_none_or(|f| valid.get(f).is_some())
            })
        };
        let set = |at: &Location, base, name: &str, value| Invalid {
            set: Map::from_iter([(name.to_owned(), value)]),
            ..self.breaking(at, base)
        };
        let required = self.schema(at)["required"].as_array().map_or(&[][..], Vec::as_slice);
        let mut changes = Vec::new();
        for field in &record.fields {
            let Some(base) = base_with(Some(&field.name)) else {
                continue;
            };
            if let Some(index) = required.iter().position(|name| *name == field.name) {
                changes.push(Invalid {
                    without: Some(field.name.clone()),
                    ..self.breaking(&at.join("required").join(index), base)
                });
            }
            let samples = self.valid.iter().filter_map(|valid| valid.get(&field.name)).collect();
            let breaches = self.breaches(&field.location, &field.ty, samples).into_iter();
            changes.extend(breaches.map(|(at, value)| set(&at, base, &field.name, value)));
        }
        if let Some(base) = base_with(None).filter(|_| record.closed) {
            changes.push(set(&at.join("additionalProperties"), base, UNKNOWN, json!(1)));
        }
        changes
    }

    /// A value for each mechanical constraint of the schema `at`, whose type is `of`. A collection
    /// of the wrong size is filled from `samples`, which are valid values of that schema.
    fn breaches(&self, at: &Location, of: &Type, samples: Vec<&Value>) -> Vec<Breach> {
        let items = samples.iter().filter_map(|sample| sample.as_array()).flatten();
        let members = samples.iter().filter_map(|sample| sample.as_object()).flatten();
        let contents: Vec<_> = items.chain(members.clone().map(|(_, value)| value)).collect();
        let key = members.map(|(key, _)| key.as_str()).next().unwrap_or("key");
        let mut breaches = Vec::new();
        for (keyword, limit) in self.schema(at).as_object().into_iter().flatten() {
            let at = at.join(keyword);
            let inside = |inner| self.breaches(&at, inner, contents.clone()).into_iter();
            match (keyword.as_str(), of.non_null()) {
                ("items", Type::List(item)) => {
                    breaches.extend(inside(item).map(|(at, value)| (at, json!([value]))));
                }
                ("additionalProperties", Type::Map(member)) => {
                    breaches.extend(inside(member).map(|(at, value)| (at, json!({ key: value }))));
                }
                ("$ref", Type::Json) if self.is_narrowed(limit, &at) => {
                    breaches.push((at, json!([])))
                }
                (_, of) => {
                    let value = breach(keyword, limit, of)
                        .or_else(|| wrong_size(keyword, limit, key, contents.first()?));
                    breaches.extend(value.map(|value| (at, value)));
                }
            }
        }
        breaches
    }

    /// Whether a reference to plain JSON leads to a schema that refuses something.
    fn is_narrowed(&self, reference: &Value, at: &Location) -> bool {
        let name = self.model.spec.schemas.resolve(reference.as_str().unwrap_or_default(), at);
        name.is_ok_and(|name| {
            let target = self.schema(&self.model.definition(name).location);
            ["type", "oneOf", "anyOf"].iter().any(|keyword| target.get(keyword).is_some())
        })
    }

    fn schema(&self, at: &Location) -> &Value {
        self.model.spec.schemas.at(at).unwrap_or(&Value::Null)
    }

    fn breaking(&self, constraint: &Location, base: usize) -> Invalid {
        Invalid {
            breaks: constraint.pointer[self.definition.location.pointer.len() + 1..].to_owned(),
            from: (base > 0).then_some(base),
            ..Invalid::default()
        }
    }
}

fn breach(keyword: &str, limit: &Value, of: &Type) -> Option<Value> {
    let beside = |step: i8| match limit.as_i64() {
        Some(limit) => Some(json!(limit.checked_add(step.into())?)),
        None => Some(json!(limit.as_f64()? + f64::from(step))),
    };
    let text_beside =
        |step| Some(json!("x".repeat(usize::try_from(beside(step)?.as_u64()?).ok()?)));
    match (keyword, of) {
        ("type" | "oneOf" | "anyOf", Type::Json) => Some(json!([])),
        ("$ref", Type::Json) => None,
        ("type" | "$ref" | "oneOf", Type::String) => Some(json!(1)),
        ("type" | "$ref" | "oneOf", _) => Some(json!("1")),
        ("const", Type::Bool) => Some(json!(limit == false)),
        ("const", Type::String) => Some(json!(UNKNOWN)),
        ("const" | "maximum", _) => beside(1),
        ("minimum", _) => beside(-1),
        ("exclusiveMinimum" | "exclusiveMaximum", _) => beside(0),
        ("minLength", _) => text_beside(-1),
        ("maxLength", _) => text_beside(1),
        _ => None,
    }
}

fn wrong_size(keyword: &str, limit: &Value, key: &str, content: &Value) -> Option<Value> {
    let limit = limit.as_u64()?;
    let list = |size| Value::from_iter((0..size).map(|_| content.clone()));
    match keyword {
        "minItems" => Some(list(limit.checked_sub(1)?)),
        "maxItems" => Some(list(limit + 1)),
        "maxProperties" => {
            Some((0..=limit).map(|n| (format!("{key}{n}"), content.clone())).collect())
        }
        _ => None,
    }
}

fn stranger_to(enumeration: &Enum) -> Value {
    let highest = enumeration.members.iter().filter_map(|member| member.code).max();
    highest.map_or(json!(UNKNOWN), |code| json!(i64::from(code) + 1))
}
