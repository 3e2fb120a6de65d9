//! The built-in spec, as files for other tools. The export is itself a spec that Gua can read.

mod folder;

use std::collections::BTreeMap;

pub use folder::{Obstacle, Update};
use gua_spec::examples::{self, Examples};
use gua_spec::{Files, Location, SchemaFile, Spec, SpecError, standalone};
use serde_json::{Value, json};

use crate::messages::{SUCCESS_REPLY, exchanges};
use crate::reading::{self, main_definition, members};

/// The folder of every `$id`. `.invalid` is reserved, so nothing is ever fetched from it.
const ID_BASE: &str = "https://gua.invalid/spec/";
const DIALECT: &str = "https://json-schema.org/draft/2020-12/schema";
pub(crate) const MANIFEST: &str = "manifest.json";

/// The files of an export.
pub struct Export {
    /// The spec's version.
    pub version: String,
    /// The text of each file but the manifest, by its path with forward slashes.
    files: BTreeMap<String, String>,
    /// The manifest, still without its list of the files.
    index: Value,
}

impl Export {
    /// Exports the spec that was built into this program.
    pub fn new() -> Result<Self, SpecError> {
        let (sources, spec) = (Files::embedded(), Spec::embedded());
        let copied = sources.matching("", "").map(|(path, text)| (path.into(), text.into()));
        let version = reading::version(&sources)?;
        let index = json!({ "specVersion": version, "schemas": {}, "commands": {} });
        let mut export = Self { version, files: copied.collect(), index };

        let examples = examples::all(&sources)?;
        for file in spec.schemas.files() {
            let path = &file.location.file;
            let id = format!("{ID_BASE}{}.schema.json", file.name);
            export.add_schema(path, &id, &file.json, &file.location)?;
            let cases = format!("test-cases/{}.json", file.name);
            export.add(&cases, &test_cases(file, &id, &examples));
            export.index["schemas"][&file.name] = json!({ "id": id, "file": path, "main": main_definition(file), "testCases": cases });
        }
        for exchange in exchanges(spec) {
            let (request, reply) =
                (exchange.request_schema(&spec.schemas), exchange.reply_schema(&spec.schemas));
            export.index["commands"][&exchange.name] = json!({
                "request": export.add_message(&exchange.request_name(), request, exchange.fields)?,
                "reply": export.add_message(&exchange.reply_name(), reply, SUCCESS_REPLY)?,
            });
        }
        Ok(export)
    }

    /// Adds a schema whose references are as in the file of the definition `beside`, and gives its path.
    fn add_message(
        &mut self,
        name: &str,
        schema: Value,
        beside: &str,
    ) -> Result<String, SpecError> {
        let path = format!("messages/{name}.schema.json");
        let unknown = || Location::new("commands.json").error(format!("`{beside}` is not defined"));
        let home = Spec::embedded().schemas.locate(beside).ok_or_else(unknown)?;
        self.add_schema(&path, &format!("{ID_BASE}{path}"), &schema, home)?;
        Ok(path)
    }

    fn add_schema(
        &mut self,
        path: &str,
        id: &str,
        source: &Value,
        home: &Location,
    ) -> Result<(), SpecError> {
        // The comment, which the standalone form fills in, belongs at the top.
        let mut schema = json!({ "$schema": DIALECT, "$id": id, "$comment": "" });
        for (keyword, value) in members(source).filter(|(keyword, _)| *keyword != "$id") {
            schema[keyword] = value.clone();
        }
        self.add(path, &standalone::from_source(&Spec::embedded().schemas, schema, home)?);
        Ok(())
    }

    fn add(&mut self, path: &str, json: &Value) {
        self.files.insert(path.to_owned(), format!("{json:#}\n"));
    }
}

/// Each example of a file's definitions as a whole document, in the format of the JSON Schema Test
/// Suite.
fn test_cases(file: &SchemaFile, id: &str, examples: &BTreeMap<String, Examples>) -> Value {
    let case = |what: &str, data: &Value, valid: bool| json!({ "description": what, "data": data, "valid": valid });
    let groups = file.definitions().filter_map(|(name, _)| {
        let examples = examples.get(name)?;
        let valid = examples.round_trips().map(|(given, _)| case("is valid", given, true));
        let invalid = examples.invalid.iter().filter_map(|invalid| {
            Some(case(&format!("breaks {}", invalid.breaks), &examples.document(invalid)?, false))
        });
        Some(json!({
            "description": name,
            "schema": { "$ref": format!("{id}#/$defs/{name}") },
            "tests": valid.chain(invalid).collect::<Value>(),
        }))
    });
    groups.collect()
}
