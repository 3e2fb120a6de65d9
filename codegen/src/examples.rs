//! Derives the mechanical examples: each member of an enum as a valid one, and an invalid one for
//! each type, required field, closed object, constant and bound.
//!
//! What takes thought, such as text that fails a pattern, is left to people. So is a field that no
//! valid example has yet; the spec's tests list whatever is missing.

use std::collections::BTreeMap;

use gua_spec::examples::{Examples, Invalid};
use gua_spec::{Location, UNION_TAG};
use serde_json::{Map, Value, json};

use crate::model::{Definition, Enum, Model, Record, Shape, Type, Variant};
use crate::output::Output;

const UNKNOWN: &str = "unheardOf";

/// A file of derived examples for each schema file, one example to a line.
pub fn derive(model: &Model, written: &BTreeMap<String, Examples>) -> Output {
    let mut output = Output::default();
    for module in &model.modules {
        let entries = module.definitions.iter().map(|definition| {
            let valid = written.get(&definition.name).map_or(&[][..], |e| &e.valid);
            let examples = Deriver { model, definition, valid }.examples();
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
            Shape::Alias(of) => (self.breaches(at, of), Vec::new()),
            Shape::Record(record) => {
                (vec![(at.join("type"), json!([]))], self.changes(at, record, None))
            }
            Shape::Union(variants) => {
                let strangers = [json!([]), json!({}), json!({ UNION_TAG: UNKNOWN })];
                let changes = |v: &Variant| self.changes(&v.location, &v.record, Some(&v.tag));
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

    /// The changes to valid examples that break a record, or the variant with this `tag`.
    fn changes(&self, at: &Location, record: &Record, tag: Option<&str>) -> Vec<Invalid> {
        let base_with = |field: Option<&str>| {
            self.valid.iter().position(|valid| {
                tag.is_none_or(|tag| valid[UNION_TAG] == tag)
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
            let breaches = self.breaches(&field.location, &field.ty).into_iter();
            changes.extend(breaches.map(|(at, value)| set(&at, base, &field.name, value)));
        }
        if let Some(base) = base_with(None).filter(|_| record.closed) {
            changes.push(set(&at.join("additionalProperties"), base, UNKNOWN, json!(1)));
        }
        changes
    }

    /// A value for each mechanical constraint of the schema `at`, whose type is `of`.
    fn breaches(&self, at: &Location, of: &Type) -> Vec<Breach> {
        let mut breaches = Vec::new();
        for (keyword, limit) in self.schema(at).as_object().into_iter().flatten() {
            let at = at.join(keyword);
            let inside = |inner, wrap: fn(Value) -> Value| {
                self.breaches(&at, inner).into_iter().map(move |(at, value)| (at, wrap(value)))
            };
            match (keyword.as_str(), of.non_null()) {
                ("items", Type::List(item)) => breaches.extend(inside(item, |v| json!([v]))),
                ("additionalProperties", Type::Map(member)) => {
                    breaches.extend(inside(member, |v| json!({ "key": v })));
                }
                (_, of) => breaches.extend(breach(keyword, limit, of).map(|value| (at, value))),
            }
        }
        breaches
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
        (_, Type::Json) => None,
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

fn stranger_to(enumeration: &Enum) -> Value {
    let highest = enumeration.members.iter().filter_map(|member| member.code).max();
    highest.map_or(json!(UNKNOWN), |code| json!(i64::from(code) + 1))
}
