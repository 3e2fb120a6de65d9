//! Reads `tools.json`, and fills in what each tool borrows from the commands and their schemas.

use gua_spec::{Files, Location, Spec, SpecError};
use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::flat::Flattener;
use crate::names::Scope;

const FILE: &str = "tools.json";
/// The handler of a tool that is a command and no more.
const FORWARD: &str = "forward";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    /// What stands for a definition that would cost an agent more to read than it tells.
    abridged: Map<String, Value>,
    tools: Vec<Declaration>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct Declaration {
    name: String,
    /// By default, the command's.
    description: Option<String>,
    /// By default, forwarding if there is a command, and else one of the tool's own.
    handler: Option<String>,
    /// By default, the one of the tool's name, if there is one.
    command: Option<String>,
    /// The record, or the union with a variant of the tool's name, whose fields the arguments are.
    /// By default, the command's request.
    fields: Option<String>,
    /// By default, all of the fields. Each is laid over the field of its name, unless it has a
    /// `type` or a `$ref`, which here is a definition's bare name.
    arguments: Option<Map<String, Value>>,
    #[serde(default)]
    required: Vec<String>,
    /// An earlier tool, whose arguments this one has too.
    extends: Option<String>,
    #[serde(default)]
    read_only: bool,
    /// Whether WebMCP offers it.
    #[serde(default)]
    web: bool,
}

pub struct Tool {
    pub name: String,
    pub description: String,
    pub handler: String,
    /// Its name and capability.
    pub command: Option<(String, String)>,
    pub schema: Value,
    pub read_only: bool,
    pub web: bool,
}

pub fn read(spec: &Spec, files: &Files) -> Result<Vec<Tool>, SpecError> {
    let file: File = files.json(FILE)?;
    let mut names = Scope::new("the list of tools", &[]);
    let mut tools = Vec::new();
    for (index, declared) in file.tools.into_iter().enumerate() {
        let at = Location::new(FILE).join("tools").join(index);
        names.claim_words(&declared.name, &at)?;
        let flattener = Flattener::new(&spec.schemas, &file.abridged);
        tools.push(declared.complete(spec, flattener, &tools).map_err(|why| at.error(why))?);
    }
    Ok(tools)
}

impl Declaration {
    fn complete(self, spec: &Spec, flattener: Flattener, earlier: &[Tool]) -> Result<Tool, String> {
        let command = spec.catalog.command(self.command.as_ref().unwrap_or(&self.name));
        if let (Some(name), None) = (&self.command, command) {
            return Err(format!("`{name}` is not a command"));
        }
        let fields = self.fields.as_ref().or(command.map(|command| &command.request));
        let schema = self.schema(fields, flattener, earlier)?;
        let description = self.description.or_else(|| Some(command?.description.clone()));
        let is_a_command = command.is_some_and(|command| command.name == self.name);
        let handler = if is_a_command { FORWARD } else { &self.name }.to_owned();
        Ok(Tool {
            description: description.ok_or("a tool that is no command needs a description")?,
            handler: self.handler.unwrap_or(handler),
            command: command.map(|command| (command.name.clone(), command.capability.clone())),
            name: self.name,
            schema,
            read_only: self.read_only,
            web: self.web,
        })
    }

    fn schema(
        &self,
        fields: Option<&String>,
        mut flattener: Flattener,
        earlier: &[Tool],
    ) -> Result<Value, String> {
        let record = fields.map(|name| flattener.record(name, &self.name)).transpose()?;
        let record = record.unwrap_or_default();
        let base = match &self.extends {
            Some(name) => earlier.iter().find(|tool| &tool.name == name).map(|tool| &tool.schema),
            None if self.arguments.is_some() => Some(&Value::Null),
            None => Some(&record),
        };
        let base = base.ok_or("`extends` names no earlier tool")?;

        let mut properties = base["properties"].as_object().cloned().unwrap_or_default();
        for (name, own) in self.arguments.iter().flatten() {
            let mut argument = own.clone();
            if own.get("type").is_none() && own.get("$ref").is_none() {
                let field = record["properties"].get(name);
                argument = field.ok_or(format!("`{name}` is no field, and has no type"))?.clone();
                for (keyword, value) in own.as_object().into_iter().flatten() {
                    argument[keyword] = value.clone();
                }
            }
            properties.insert(name.clone(), argument);
        }
        if let Some(name) = self.required.iter().find(|&name| !properties.contains_key(name)) {
            return Err(format!("`{name}` is required, but is no argument"));
        }
        let mut required = base["required"].as_array().cloned().unwrap_or_default();
        required.extend(self.required.iter().map(|name| json!(name)));

        let mut schema = json!({ "type": "object", "properties": properties });
        if !required.is_empty() {
            schema["required"] = required.into();
        }
        schema["additionalProperties"] = false.into();
        flattener.flatten(&schema)
    }
}
