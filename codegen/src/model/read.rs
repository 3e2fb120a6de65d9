//! Reads JSON Schema into the model's types.
//!
//! Each form lists the keywords that it understands. Anything else is an error with its file and
//! JSON pointer, so a construct is never turned into a type that means something different.

use gua_spec::{SchemaFile, Schemas, SpecError, union_tag};
use serde_json::Value;

use super::conditions;
use super::node::Node;
use super::types::{Definition, Enum, Field, Member, Module, Record, Shape, Type, Union, Variant};
use crate::doc::Doc;

/// No real type nests this deep, so an alias that does must contain itself.
const MAX_TYPE_DEPTH: usize = 16;

const NUMBER_KEYWORDS: &[&str] =
    &["type", "const", "minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf"];

const TEXT_KEYWORDS: &[&str] = &["type", "const", "minLength", "maxLength", "pattern"];

pub fn module(schemas: &Schemas, file: &SchemaFile) -> Result<Module, SpecError> {
    let root = Node { schemas, json: &file.json, at: file.location.clone() };
    root.allow(&["$schema", "$id", "$ref", "$defs"])?;
    root.target()?;
    let members = root.members("$defs");
    let definitions = members.iter().map(|(name, node)| definition(name, node));
    Ok(Module {
        name: file.name.clone(),
        title: Doc::new(root.text("title").unwrap_or(&file.name)),
        doc: root.required_description()?,
        location: file.location.clone(),
        definitions: definitions.collect::<Result<_, _>>()?,
    })
}

/// Which shape a schema has, judged without following any reference.
#[derive(PartialEq)]
enum Form {
    Record,
    Enum,
    Union,
    Plain,
}

fn form(node: &Node) -> Form {
    let branches = node.items("oneOf");
    let any_branch_has = |keyword| branches.iter().any(|branch| branch.has(keyword));
    let others = &node.json["additionalProperties"];
    let is_bare_object = node.json["type"] == "object" && others.is_null();
    if node.has("enum") || any_branch_has("const") {
        Form::Enum
    } else if any_branch_has("properties") {
        Form::Union
    } else if node.has("properties") || others == false || is_bare_object {
        Form::Record
    } else {
        Form::Plain
    }
}

fn definition(name: &str, node: &Node) -> Result<Definition, SpecError> {
    let shape = match form(node) {
        Form::Record => Shape::Record(record(node, None)?),
        Form::Enum => Shape::Enum(enumeration(node)?),
        Form::Union => Shape::Union(union(node)?),
        Form::Plain => Shape::Alias(value_type(node, 0)?),
    };
    Ok(Definition {
        name: name.to_owned(),
        doc: node
            .required_description()?
            .and(&sentence(&node.limits()))
            .and(&conditions::describe(node)?),
        location: node.at.clone(),
        shape,
    })
}

fn record(node: &Node, tag: Option<&str>) -> Result<Record, SpecError> {
    node.allow(&[
        "type",
        "properties",
        "required",
        "dependentRequired",
        "minProperties",
        "maxProperties",
        "allOf",
        "additionalProperties",
    ])?;
    if node.json["type"] != "object" {
        return Err(node.at.error("a record needs `\"type\": \"object\"`"));
    }
    let others = node.get("additionalProperties");
    if let Some(others) = others.as_ref().filter(|others| !others.json.is_boolean()) {
        return Err(others.at.error("an object is a record or a map, not both"));
    }
    let properties = node.members("properties");
    let required = node.items("required");
    let is_declared = |name: &&Node| properties.iter().any(|(known, _)| name.json == known);
    if let Some(name) = required.iter().find(|name| !is_declared(name)) {
        return Err(name.at.error("is required, but is not in `properties`"));
    }
    let fields = properties
        .iter()
        .filter(|(name, _)| Some(*name) != tag)
        .map(|(name, node)| field(name, node, required.iter().any(|r| r.json == name)));
    Ok(Record {
        fields: fields.collect::<Result<_, _>>()?,
        closed: others.is_some_and(|others| others.json == false),
    })
}

fn field(name: &str, node: &Node, required: bool) -> Result<Field, SpecError> {
    let ty = value_type(node, 0)?;
    let target = node.target()?.map(|(_, target)| target);
    let doc = match (node.description(), &target) {
        (None, Some(target)) => target.required_description()?,
        _ => node.required_description()?,
    };
    let mut limits = node.limits();
    limits.extend(target.iter().flat_map(Node::limits));
    let constant = node.json.get("const");
    let default = node.json.get("default").filter(|value| !value.is_null());
    limits.extend(constant.map(|value| format!("always `{value}`")));
    limits.extend(default.map(|value| format!("`{value}` if left out")));
    Ok(Field {
        name: name.to_owned(),
        doc: doc.and(&sentence(&limits)),
        location: node.at.clone(),
        ty,
        required,
        constant: constant.filter(|_| required).cloned(),
        default: default.filter(|_| !required).cloned(),
    })
}

fn sentence(clauses: &[String]) -> String {
    let mut text = clauses.join(", ");
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
        text.push('.');
    }
    text
}

fn union(node: &Node) -> Result<Union, SpecError> {
    node.allow(&["oneOf", "type"])?;
    let Some(tag_field) = union_tag(node.json) else {
        return Err(node.at.join("oneOf").error(
            "the variants must be inline objects that share a required field, each with its own constant string",
        ));
    };
    let variant = |branch: &Node| {
        let tag = branch.json["properties"][tag_field]["const"].as_str();
        Ok(Variant {
            tag: tag.unwrap_or_default().to_owned(),
            doc: branch.required_description()?.and(&conditions::describe(branch)?),
            location: branch.at.clone(),
            record: record(branch, Some(tag_field))?,
        })
    };
    let variants = node.items("oneOf").iter().map(variant).collect::<Result<_, SpecError>>()?;
    Ok(Union { tag_field: tag_field.to_owned(), variants })
}

fn enumeration(node: &Node) -> Result<Enum, SpecError> {
    let listed = node.has("enum");
    let keyword = if listed { "enum" } else { "oneOf" };
    node.allow(&[keyword, "type"])?;
    if node.json["type"].is_array() {
        return Err(node.at.join("type").error("an enum has one type"));
    }
    let read = |item: &Node| member(item, if listed { item.json } else { &item.json["const"] });
    let members: Vec<_> = node.items(keyword).iter().map(read).collect::<Result<_, _>>()?;
    let Some(first) = members.first() else {
        return Err(node.at.error("an enum needs a member"));
    };
    for (index, member) in members.iter().enumerate() {
        if member.code.is_some() != first.code.is_some() {
            return Err(member.location.error("an enum cannot mix strings and integers"));
        }
        if members[..index].iter().any(|m| m.wire() == member.wire()) {
            return Err(member.location.error("this value is in the enum twice"));
        }
    }
    Ok(Enum { members })
}

fn member(node: &Node, value: &Value) -> Result<Member, SpecError> {
    node.allow(&["const"])?;
    let title = node.text("title");
    let code = value.as_i64().and_then(|code| i32::try_from(code).ok());
    let Some(name) = value.as_str().or(code.and(title)) else {
        let why = "a member must be a string, or a 32-bit integer `const` with a `title`";
        return Err(node.at.error(why));
    };
    let quoted = || Doc::new(&format!("`{name}`."));
    Ok(Member {
        name: name.to_owned(),
        words: title.unwrap_or(name).to_owned(),
        code,
        doc: node.description().unwrap_or_else(quoted),
        location: node.at.clone(),
    })
}

fn value_type(node: &Node, depth: usize) -> Result<Type, SpecError> {
    if depth > MAX_TYPE_DEPTH {
        return Err(node.at.error("only a record or a union may contain itself"));
    }
    if let Some((name, target)) = node.target()? {
        node.allow(&["$ref"])?;
        return match form(&target) {
            Form::Record | Form::Union => Ok(Type::Object(name.to_owned())),
            Form::Enum => Ok(Type::Enum(name.to_owned())),
            Form::Plain => value_type(&target, depth + 1),
        };
    }
    if form(node) != Form::Plain {
        let why = "name this record, enum or union in `$defs`, and refer to it";
        return Err(node.at.error(why));
    }
    if let Some(keyword) = node.choice_of_documents() {
        node.allow(&[keyword])?;
        node.items(keyword).iter().try_for_each(|branch| branch.target().map(drop))?;
        return Ok(Type::Json);
    }
    if let Some(choice) = node.get("oneOf") {
        node.allow(&["oneOf"])?;
        return match node.items("oneOf").as_slice() {
            [inner, null] | [null, inner] if null.json["type"] == "null" => {
                Ok(nullable(value_type(inner, depth + 1)?))
            }
            _ => Err(choice.at.error(
                "`oneOf` must list constants, inline objects with a constant tag, or one type and null",
            )),
        };
    }
    match &node.json["type"] {
        _ if node.json == false => Err(node.at.error("no value fits the schema `false`")),
        Value::String(name) => named_type(name, node, depth),
        Value::Array(names) => match names.as_slice() {
            [Value::String(name), null] | [null, Value::String(name)] if null == "null" => {
                Ok(nullable(named_type(name, node, depth)?))
            }
            _ if names.iter().all(|name| name != "array" && name != "object") => {
                node.allow(&[NUMBER_KEYWORDS, TEXT_KEYWORDS].concat()).map(|()| Type::Json)
            }
            _ => Err(node.at.join("type").error("must be one type, one type and null, or scalars")),
        },
        _ => match &node.json["const"] {
            Value::Bool(_) => named_type("boolean", node, depth),
            Value::String(_) => named_type("string", node, depth),
            Value::Number(number) if !number.is_f64() => named_type("integer", node, depth),
            _ => node.allow(&[]).map(|()| Type::Json),
        },
    }
}

fn nullable(inner: Type) -> Type {
    match inner {
        Type::Json | Type::Nullable(_) => inner,
        _ => Type::Nullable(Box::new(inner)),
    }
}

fn named_type(name: &str, node: &Node, depth: usize) -> Result<Type, SpecError> {
    let contents = |keyword| match node.get(keyword) {
        Some(inner) => value_type(&inner, depth + 1).map(Box::new),
        None => Ok(Box::new(Type::Json)),
    };
    let (ty, keywords): (_, &[&str]) = match name {
        "null" => (Type::Json, &["type"]),
        "boolean" => (Type::Bool, &["type", "const"]),
        "integer" => (integer_type(node.json), NUMBER_KEYWORDS),
        "number" => (Type::Number, NUMBER_KEYWORDS),
        "string" => (Type::String, TEXT_KEYWORDS),
        "array" => (
            Type::List(contents("items")?),
            &["type", "items", "minItems", "maxItems", "uniqueItems"],
        ),
        "object" => (
            Type::Map(contents("additionalProperties")?),
            &["type", "additionalProperties", "propertyNames", "minProperties", "maxProperties"],
        ),
        _ => return Err(node.at.join("type").error("has no type in the bindings")),
    };
    node.allow(keywords)?;
    Ok(ty)
}

fn integer_type(schema: &Value) -> Type {
    let bound = |keywords: [&str; 3]| keywords.iter().find_map(|k| schema[k].as_f64());
    let lowest = bound(["const", "minimum", "exclusiveMinimum"]);
    let highest = bound(["const", "maximum", "exclusiveMaximum"]);
    match (lowest, highest) {
        (Some(0.0..), Some(highest)) if highest <= f64::from(u32::MAX) => Type::U32,
        (Some(0.0..), _) => Type::U64,
        _ => Type::I64,
    }
}
