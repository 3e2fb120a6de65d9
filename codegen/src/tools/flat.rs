//! Schemas as every MCP client can read them, and as short as will do: no `$ref`, `oneOf` or `allOf`.
//!
//! A flat schema may accept more than its source. The request that is made from it is still checked
//! against the source.

use std::collections::HashMap;

use gua_spec::Schemas;
use serde_json::{Map, Value, json};

const TAG: &str = "type";
const DROPPED: [&str; 4] = ["allOf", "dependentRequired", "minProperties", "title"];
/// Like the greatest value of an integer's type, it tells an agent nothing.
const ONLY_BARS_NUL: &str = r"^[^\u0000]*$";

pub struct Flattener<'a> {
    schemas: &'a Schemas,
    abridged: &'a Map<String, Value>,
    /// Each record that has been written out, and the path of the field that it was written for.
    written: HashMap<String, String>,
    path: Vec<String>,
}

impl<'a> Flattener<'a> {
    pub fn new(schemas: &'a Schemas, abridged: &'a Map<String, Value>) -> Self {
        Self { schemas, abridged, written: HashMap::new(), path: Vec::new() }
    }

    /// The record of this name as it is written, or from a union the variant with this tag.
    pub fn record(&self, name: &str, tag: &str) -> Result<Value, String> {
        let definition = self.definition(name)?;
        let Some(variants) = definition["oneOf"].as_array() else { return Ok(definition.clone()) };
        let variant = variants.iter().find(|variant| variant["properties"][TAG]["const"] == tag);
        let mut record = variant.ok_or(format!("`{name}` has no variant `{tag}`"))?.clone();
        if let Some(properties) = record["properties"].as_object_mut() {
            properties.shift_remove(TAG);
        }
        if let Some(required) = record["required"].as_array_mut() {
            required.retain(|field| field != TAG);
        }
        Ok(record)
    }

    fn definition(&self, name: &str) -> Result<&'a Value, String> {
        let written = || self.schemas.definition(name);
        self.abridged.get(name).or_else(written).ok_or(format!("`{name}` is not a definition"))
    }

    pub fn flatten(&mut self, schema: &Value) -> Result<Value, String> {
        let name = schema["$ref"].as_str().and_then(|reference| reference.rsplit('/').next());
        if let Some(first) = name.and_then(|name| self.written.get(name)) {
            let description = format!("{} Shaped like `{first}`.", text(&schema["description"]));
            return Ok(json!({ "description": description.trim_start(), "type": "object" }));
        }
        let mut flat = match (name, schema["oneOf"].as_array()) {
            (Some(name), _) => self.inline(name)?,
            (None, Some(choices)) => self.choice(choices)?,
            (None, None) => self.plain(schema)?,
        };
        if let Some(description) = schema.get("description") {
            flat["description"] = description.clone();
        }
        Ok(flat)
    }

    /// A tool spells a record out once, which also ends the recursion of one that holds itself.
    fn inline(&mut self, name: &str) -> Result<Value, String> {
        let definition = self.definition(name)?;
        if definition["type"] == "object" {
            self.written.insert(name.to_owned(), self.path.join("."));
        }
        self.flatten(definition)
    }

    fn field(&mut self, name: &str, schema: &Value) -> Result<Value, String> {
        self.path.push(name.to_owned());
        let flat = self.flatten(schema);
        self.path.pop();
        flat
    }

    fn plain(&mut self, schema: &Value) -> Result<Value, String> {
        let mut flat = json!({});
        for (keyword, value) in schema.as_object().into_iter().flatten() {
            match (keyword.as_str(), value) {
                ("properties", Value::Object(properties)) => {
                    flat[keyword] = json!({});
                    for (name, property) in properties {
                        flat[keyword][name] = self.field(name, property)?;
                    }
                }
                ("items", _) => flat[keyword] = self.flatten(value)?,
                ("const", _) => flat = enumeration(vec![value.clone()]),
                ("enum", Value::Array(members)) => flat = enumeration(members.clone()),
                // Null stands for absent here.
                ("type", Value::Array(types)) if types.len() == 2 && types[1] == "null" => {
                    flat[keyword] = types[0].clone();
                }
                ("maximum", _) if value.as_u64() >= Some(u32::MAX.into()) => {}
                ("pattern", _) if value == ONLY_BARS_NUL => {}
                _ if DROPPED.contains(&keyword.as_str()) => {}
                _ => flat[keyword] = value.clone(),
            }
        }
        Ok(flat)
    }

    fn choice(&mut self, choices: &[Value]) -> Result<Value, String> {
        let choices: Vec<_> = choices.iter().filter(|choice| choice["type"] != "null").collect();
        match choices[..] {
            [only] => self.flatten(only),
            _ if choices.iter().all(|choice| choice.get("const").is_some()) => {
                let mut flat = enumeration(choices.iter().map(|it| it["const"].clone()).collect());
                // Codes mean nothing without their names.
                if flat["type"] == "integer" {
                    let named =
                        choices.iter().map(|it| format!("{} {}", it["const"], text(&it["title"])));
                    flat["title"] = named.collect::<Vec<_>>().join(", ").into();
                }
                Ok(flat)
            }
            _ => self.merge(&choices),
        }
    }

    /// One record with the fields of every variant. Its tag says which belong to which.
    fn merge(&mut self, variants: &[&Value]) -> Result<Value, String> {
        let (mut tags, mut usages, mut properties) = (Vec::new(), Vec::new(), json!({ TAG: {} }));
        for variant in variants {
            let tag = variant["properties"][TAG].get("const").ok_or("a union has no `type`")?;
            let mut own = Vec::new();
            let fields = variant["properties"].as_object().into_iter().flatten();
            for (name, field) in fields.filter(|(name, _)| *name != TAG) {
                own.push(name.as_str());
                if properties.get(name).is_none() {
                    properties[name] = self.field(name, field)?;
                }
            }
            if !own.is_empty() {
                usages.push(format!("{}({})", text(tag), own.join(", ")));
            }
            tags.push(tag.clone());
        }
        properties[TAG] = enumeration(tags);
        properties[TAG]["description"] = format!("Fields: {}.", usages.join(", ")).into();
        Ok(json!({ "type": "object", "properties": properties, "required": [TAG] }))
    }
}

fn enumeration(members: Vec<Value>) -> Value {
    let kind = if members.iter().all(Value::is_string) { "string" } else { "integer" };
    json!({ "type": kind, "enum": members })
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}
