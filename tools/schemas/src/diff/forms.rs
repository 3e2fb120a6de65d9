//! A schema as the list of the forms that its value may take.
//!
//! References, unions, enums and lists of types are all spelled out, so that two schemas compare
//! alike however they are written.

use std::collections::HashSet;
use std::fmt;

use gua_spec::examples::is_same_json;
use gua_spec::standalone::for_each_schema;
use gua_spec::{Location, Schemas, Spec, SpecError, union_tag};
use serde_json::{Value, json};

use super::keywords::ANNOTATIONS;
use crate::messages::exchanges;
use crate::reading::{items, members, referent, requires};

/// A schema, and its place. An absent one is null, and allows anything.
#[derive(Clone)]
pub(super) struct Node<'a> {
    pub json: &'a Value,
    pub at: Location,
}

impl<'a> Node<'a> {
    pub fn definition(schemas: &'a Schemas, name: &str) -> Option<Self> {
        Some(Self { json: schemas.definition(name)?, at: schemas.locate(name)?.clone() })
    }

    pub fn get(&self, name: &str) -> Self {
        Self { json: &self.json[name], at: self.at.join(name) }
    }

    /// Whether `keyword` is all that constrains the value.
    fn is_only(&self, keyword: &str) -> bool {
        let is_inert = |name| ANNOTATIONS.contains(&name) || matches!(name, "default" | "title");
        self.json.get(keyword).is_some()
            && members(self.json).all(|(name, _)| name == keyword || is_inert(name))
    }

    /// The definition that this schema merely refers to.
    pub fn target(&self, schemas: &'a Schemas) -> Option<Self> {
        Self::definition(schemas, referent(self.json).filter(|_| self.is_only("$ref"))?)
    }

    /// The keyword of the union that this schema is.
    pub fn union(&self) -> Option<&'static str> {
        ["oneOf", "anyOf"].into_iter().find(|keyword| self.is_only(keyword))
    }
}

#[derive(Clone, Copy)]
pub(super) enum Kind<'a> {
    Constant(&'a Value),
    Type(&'a str),
    Any,
}

pub(super) struct Form<'a> {
    pub kind: Kind<'a>,
    /// The schema whose other keywords constrain this form.
    pub node: Node<'a>,
    /// The field and constant that pick it, if it is a variant of a tagged union.
    pub tag: Option<(&'a str, &'a Value)>,
}

pub(super) fn of<'a>(schemas: &'a Schemas, node: &Node<'a>) -> Vec<Form<'a>> {
    let (mut forms, mut seen) = (Vec::new(), HashSet::new());
    let mut next = vec![(node.clone(), None)];
    while let Some((node, tag)) = next.pop() {
        if *node.json == false || !seen.insert(node.at.clone()) {
            continue;
        }
        if let Some(target) = node.target(schemas) {
            next.push((target, tag));
        } else if let Some(keyword) = node.union() {
            let field = union_tag(node.json);
            for (index, json) in items(&node.json[keyword]).iter().enumerate().rev() {
                let tag = field.map(|field| (field, &json["properties"][field]["const"]));
                next.push((Node { json, at: node.at.join(keyword).join(index) }, tag));
            }
        } else {
            let kinds = kinds(node.json).into_iter();
            forms.extend(kinds.map(|kind| Form { kind, node: node.clone(), tag }));
        }
    }
    forms
}

fn kinds(schema: &Value) -> Vec<Kind<'_>> {
    match (schema.get("const"), schema["enum"].as_array(), &schema["type"]) {
        (Some(constant), _, _) => vec![Kind::Constant(constant)],
        (_, Some(constants), _) => {
            let typed = json!({ "type": schema["type"] });
            let fits = |it: &&Value| schema["type"].is_null() || allows(&typed, it);
            constants.iter().filter(fits).map(Kind::Constant).collect()
        }
        (_, _, Value::String(name)) => vec![Kind::Type(name)],
        (_, _, Value::Array(names)) => {
            names.iter().filter_map(Value::as_str).map(Kind::Type).collect()
        }
        _ => vec![Kind::Any],
    }
}

fn allows(schema: &Value, value: &Value) -> bool {
    jsonschema::options().offline().build(schema).is_ok_and(|it| it.is_valid(value))
}

impl Form<'_> {
    pub fn is_record(&self) -> bool {
        matches!(self.kind, Kind::Type("object"))
    }

    /// Whether the two are beyond doubt the same form, in an older and a newer edition.
    pub fn is(&self, other: &Form) -> bool {
        match (self.kind, other.kind) {
            (Kind::Constant(a), Kind::Constant(b)) => {
                a == b || (a.is_number() && b.is_number() && is_same_json(a, b))
            }
            _ if self.tag.is_some() || other.tag.is_some() => {
                self.has_tag_of(other) || other.has_tag_of(self)
            }
            (Kind::Type(a), Kind::Type(b)) => a == b && self.node.at == other.node.at,
            _ => false,
        }
    }

    fn has_tag_of(&self, variant: &Form) -> bool {
        variant.tag.is_some_and(|(field, constant)| {
            requires(self.node.json, field)
                && self.node.json["properties"][field]["const"] == *constant
        })
    }

    /// Whether the two take the same sort of value, so that their keywords can be compared.
    pub fn is_like(&self, other: &Form) -> bool {
        let is_numeric = |name| matches!(name, "integer" | "number");
        match (self.kind, other.kind) {
            _ if self.tag.is_some() && other.tag.is_some() => false,
            (Kind::Type(a), Kind::Type(b)) => a == b || (is_numeric(a) && is_numeric(b)),
            (Kind::Any, Kind::Any) => true,
            _ => false,
        }
    }

    /// Whether this certainly allows all that `other` does.
    pub fn covers(&self, other: &Form) -> bool {
        let is_free = members(self.node.json).all(|(name, _)| ANNOTATIONS.contains(&name));
        match (self.kind, other.kind) {
            (Kind::Any, _) if is_free => true,
            (Kind::Any | Kind::Type(_), Kind::Constant(value)) => allows(self.node.json, value),
            _ => false,
        }
    }
}

impl fmt::Display for Form<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let definition =
            self.node.at.pointer.strip_prefix("/$defs/").filter(|it| !it.contains('/'));
        match (self.kind, self.tag, definition) {
            (_, Some((_, constant)), _) => write!(f, "the variant {constant}"),
            (Kind::Constant(value), _, _) => write!(f, "the value {value}"),
            (Kind::Type("object"), _, Some(name)) => write!(f, "the variant {name}"),
            (Kind::Type(name), _, _) => write!(f, "the type {name}"),
            (Kind::Any, _, _) => f.write_str("any type"),
        }
    }
}

/// Refuses a spec that is not JSON Schema, names a definition which it lacks, or repeats a command.
pub(super) fn check(spec: &Spec) -> Result<(), SpecError> {
    for file in spec.schemas.files() {
        if let Err(error) = jsonschema::draft202012::meta::validate(&file.json) {
            let pointer = error.instance_path().to_string();
            return Err(Location { pointer, ..file.location.clone() }.error(error.masked()));
        }
        let mut outcome = Ok(());
        for_each_schema(&mut file.json.clone(), &mut |keywords| {
            if let Some(Value::String(reference)) = keywords.get("$ref")
                && let Err(error) = spec.schemas.resolve(reference, &file.location)
            {
                outcome = Err(error);
            }
        });
        outcome?;
    }
    let (catalog, mut commands) = (Location::new("commands.json"), HashSet::new());
    for exchange in exchanges(spec) {
        if !commands.insert(exchange.name.clone()) {
            return Err(catalog.error(format!("`{}` is listed twice", exchange.name)));
        }
        let mut names = [exchange.fields, &exchange.command.result].into_iter();
        if let Some(name) = names.find(|name| spec.schemas.locate(name).is_none()) {
            let message = format!("`{}` names `{name}`, which is not defined", exchange.name);
            return Err(catalog.error(message));
        }
    }
    Ok(())
}
