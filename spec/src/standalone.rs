//! The form in which a schema is exported, and the way back from it.
//!
//! A standalone schema holds a marked copy of each definition that it needs from another file, and
//! respells two things for Ajv's strict mode. Every step can be undone, so an export is a spec too.

use std::collections::HashMap;

use serde_json::{Map, Value, json};

use crate::{Location, Schemas, SpecError};

const STANDALONE: &str = "Standalone: definitions from other files are copied into `$defs`.";
const COPY: &str = "A copy. Gua reads only the original, ";
const LOCAL: &str = "#/$defs/";

/// Makes `schema` standalone. Its references are written as in the file at `home`.
pub fn from_source(schemas: &Schemas, schema: Value, home: &Location) -> Result<Value, SpecError> {
    let mut needed = Vec::new();
    let mut schema = localize(schemas, schema, home, &mut needed)?;
    while let Some(name) = needed.pop() {
        if schema["$defs"].get(&name).is_some() {
            continue;
        }
        let at = schemas.locate(&name).expect("the name was resolved");
        let original = schemas.at(at).cloned().unwrap_or_default();
        let mut copy = localize(schemas, original, at, &mut needed)?;
        copy["$comment"] = format!("{COPY}{}", schemas.reference(&name).unwrap_or_default()).into();
        schema["$defs"][name] = copy;
    }
    schema["$comment"] = STANDALONE.into();
    Ok(schema)
}

/// Points every reference into the schema's own `$defs`, and notes the names.
fn localize(
    schemas: &Schemas,
    mut schema: Value,
    home: &Location,
    needed: &mut Vec<String>,
) -> Result<Value, SpecError> {
    let mut outcome = Ok(());
    for_each_schema(&mut schema, &mut |keywords| {
        if let Some(Value::String(reference)) = keywords.get_mut("$ref") {
            match schemas.resolve(reference, home).map(str::to_owned) {
                Ok(name) => {
                    *reference = format!("{LOCAL}{name}");
                    needed.push(name);
                }
                Err(error) => outcome = Err(error),
            }
        }
        respell_strictly(keywords);
    });
    outcome.map(|()| schema)
}

/// Strict mode wants no list of types, unless it only adds null, and each required field declared.
fn respell_strictly(keywords: &mut Map<String, Value>) {
    let list = |keyword| keywords.get(keyword).and_then(Value::as_array).cloned();
    let (types, required) = (list("type").unwrap_or_default(), list("required"));
    if types.iter().filter(|name| *name != "null").count() > 1 && !keywords.contains_key("anyOf") {
        keywords.shift_remove("type");
        keywords.insert("anyOf".into(), types.iter().map(|name| json!({ "type": name })).collect());
    }
    if !keywords.contains_key("additionalProperties") {
        for name in required.iter().flatten().filter_map(Value::as_str) {
            let properties = keywords.entry("properties").or_insert_with(|| json!({}));
            if let Some(properties) = properties.as_object_mut() {
                properties.entry(name).or_insert(true.into());
            }
        }
    }
}

/// The reference to the original, if `definition` is a copy.
pub fn original_of(definition: &Value) -> Option<&str> {
    definition["$comment"].as_str()?.strip_prefix(COPY)
}

/// The source of a schema file, which is the file itself unless it is standalone.
pub(crate) fn to_source(mut file: Value) -> Value {
    if file["$comment"] != STANDALONE {
        return file;
    }
    let mut originals = HashMap::new();
    if let Some(Value::Object(definitions)) = file.get_mut("$defs") {
        definitions.retain(|name, definition| {
            let Some(original) = original_of(definition) else { return true };
            originals.insert(format!("{LOCAL}{name}"), original.to_owned());
            false
        });
    }
    for_each_schema(&mut file, &mut |keywords| {
        if let Some(Value::String(reference)) = keywords.get_mut("$ref")
            && let Some(original) = originals.get(reference)
        {
            reference.clone_from(original);
        }
        respell_plainly(keywords);
    });
    file
}

fn respell_plainly(keywords: &mut Map<String, Value>) {
    let only_type = |branch: &Value| {
        let is_alone = branch.as_object()?.len() == 1;
        branch.get("type").filter(|name| is_alone && name.is_string()).cloned()
    };
    let branches = keywords.get("anyOf").and_then(Value::as_array);
    let types: Option<Value> = branches.and_then(|all| all.iter().map(only_type).collect());
    if let Some(types) = types.filter(|_| !keywords.contains_key("type")) {
        keywords.shift_remove("anyOf");
        keywords.insert("type".into(), types);
    }
    if !keywords.contains_key("additionalProperties")
        && let Some(Value::Object(properties)) = keywords.get_mut("properties")
    {
        properties.retain(|_, schema| *schema != true);
        if properties.is_empty() {
            keywords.shift_remove("properties");
        }
    }
}

/// Visits the keywords of `schema`, and then those of every schema inside it.
pub fn for_each_schema(schema: &mut Value, visit: &mut impl FnMut(&mut Map<String, Value>)) {
    let Value::Object(keywords) = schema else { return };
    visit(keywords);
    for (keyword, value) in keywords {
        match (keyword.as_str(), value) {
            ("$defs" | "properties", Value::Object(named)) => {
                named.values_mut().for_each(|inner| for_each_schema(inner, visit));
            }
            ("allOf" | "anyOf" | "oneOf", Value::Array(listed)) => {
                listed.iter_mut().for_each(|inner| for_each_schema(inner, visit));
            }
            ("items" | "additionalProperties" | "propertyNames", inner)
            | ("if" | "then" | "else" | "not", inner) => for_each_schema(inner, visit),
            _ => {}
        }
    }
}
