//! Small questions about a spec that the export, the diff and the validator all ask.

use gua_spec::{Files, SchemaFile, SpecError};
use serde::Deserialize;
use serde_json::Value;

/// The spec's own version.
pub(crate) fn version(files: &Files) -> Result<String, SpecError> {
    #[derive(Deserialize)]
    struct VersionFile {
        version: String,
    }
    Ok(files.json::<VersionFile>("version.json")?.version)
}

/// The name of the definition that `schema` refers to.
pub(crate) fn referent(schema: &Value) -> Option<&str> {
    schema["$ref"].as_str()?.rsplit('/').next()
}

/// The name of the file's main definition.
pub(crate) fn main_definition(file: &SchemaFile) -> Option<&str> {
    referent(&file.json)
}

/// The items of a list; none if it is something else.
pub(crate) fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

/// The members of an object; none if it is something else.
pub(crate) fn members(object: &Value) -> impl Iterator<Item = (&str, &Value)> {
    object.as_object().into_iter().flatten().map(|(name, value)| (name.as_str(), value))
}

/// The branches of a `oneOf` or an `anyOf`.
pub(crate) fn branches(schema: &Value) -> impl Iterator<Item = &Value> {
    items(&schema["oneOf"]).iter().chain(items(&schema["anyOf"]))
}

pub(crate) fn requires(record: &Value, field: &str) -> bool {
    items(&record["required"]).iter().any(|name| name == field)
}
