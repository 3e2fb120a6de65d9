//! Reads JSON: from a file, and out of a document that has passed its schema.

use serde_json::Value;

/// Parses a JSON file, with or without a byte order mark.
pub(crate) fn parse_json(bytes: &[u8]) -> Result<Value, String> {
    if matches!(bytes, [0xff, 0xfe, ..] | [0xfe, 0xff, ..]) {
        return Err("it is UTF-16; save it as UTF-8".into());
    }
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    serde_json::from_slice(bytes).map_err(|error| error.to_string())
}

/// A text as it stands between the quotes of a JSON string.
pub(crate) fn escaped(text: &str) -> String {
    let quoted = Value::from(text).to_string();
    quoted[1..quoted.len() - 1].to_owned()
}

/// The nodes of a tree that has passed its schema.
pub(crate) fn nodes(tree: &Value) -> &[Value] {
    items(&tree["nodes"])
}

/// The items of a member that has passed its schema as an array.
pub(crate) fn items(array: &Value) -> &[Value] {
    array.as_array().map_or(&[], Vec::as_slice)
}

/// The strings in an array.
pub(crate) fn strings(array: &Value) -> impl Iterator<Item = &str> {
    items(array).iter().filter_map(Value::as_str)
}

/// What the text widget with this id shows.
pub(crate) fn text_of<'a>(tree: &'a Value, id: &str) -> Option<&'a str> {
    let node = nodes(tree).iter().find(|node| node["id"] == id)?;
    node.get("text").or(node.get("label"))?.as_str()
}
