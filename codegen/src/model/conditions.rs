//! A record's `allOf`: conditions on its fields that validators enforce and bindings ignore.
//!
//! Ignoring one is safe only if it narrows the record without adding to it, which is checked here.

use gua_spec::SpecError;

use super::node::Node;

const SUBSCHEMAS: [&str; 4] = ["if", "then", "else", "not"];
const LISTS: [&str; 3] = ["allOf", "anyOf", "oneOf"];

/// The descriptions of the conditions of `record`, as sentences.
pub fn describe(record: &Node) -> Result<String, SpecError> {
    let mut sentences = Vec::new();
    for condition in record.items("allOf") {
        condition.required_description()?;
        only_narrows(&condition, record)?;
        sentences.extend(condition.text("description"));
    }
    Ok(sentences.join(" "))
}

fn only_narrows(condition: &Node, record: &Node) -> Result<(), SpecError> {
    condition.allow(&[&SUBSCHEMAS[..], &LISTS, &["properties", "required"]].concat())?;
    let properties = condition.members("properties");
    let required = condition.items("required").into_iter();
    let required = required.map(|name| (name.json.as_str().unwrap_or_default(), name));
    for (name, mention) in required.chain(properties.clone()) {
        if record.json["properties"].get(name).is_none() {
            return Err(mention.at.error("is not in the record's own `properties`"));
        }
    }
    properties.iter().try_for_each(|(_, schema)| has_no_reference(schema))?;
    let nested = SUBSCHEMAS.iter().filter_map(|keyword| condition.get(keyword));
    let listed = LISTS.iter().flat_map(|keyword| condition.items(keyword));
    nested.chain(listed).try_for_each(|inner| only_narrows(&inner, record))
}

/// A failure behind a `$ref` would be reported without the condition's description.
fn has_no_reference(schema: &Node) -> Result<(), SpecError> {
    match schema.json.to_string().contains("\"$ref\":") {
        true => Err(schema.at.error("a condition cannot hold a `$ref`")),
        false => Ok(()),
    }
}
