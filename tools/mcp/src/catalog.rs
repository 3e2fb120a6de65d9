//! The fixed list of tools, and the check of a call's arguments against it.

use std::sync::LazyLock;

use gua_spec::{Files, Schemas, Violation};
use rmcp::model::{JsonObject, ListToolsResult, Tool};
use serde_json::{Value, json};

include!("generated/handler.rs");

/// What `tools/list` answers.
pub static TOOLS: LazyLock<Vec<Tool>> = LazyLock::new(|| {
    let list: ListToolsResult = serde_json::from_str(include_str!("generated/tools.json"))
        .expect("the generator writes a list of tools");
    list.tools
});

/// As definitions of a spec, whose validators say what is wrong without quoting a value.
static SCHEMAS: LazyLock<Schemas> = LazyLock::new(|| {
    let definitions: JsonObject =
        TOOLS.iter().map(|tool| (tool.name.to_string(), tool.schema_as_json_value())).collect();
    let mut files = Files::default();
    files.insert("schemas/tools.schema.json", &json!({ "$defs": definitions }).to_string());
    Schemas::parse(&files).expect("the generator writes sound schemas")
});

pub fn handler_of(name: &str) -> Option<Handler> {
    HANDLERS.iter().find(|(tool, _)| *tool == name).map(|&(_, handler)| handler)
}

/// The arguments, if the tool takes them. Some clients write null for one that they leave out.
pub fn checked(name: &str, mut arguments: JsonObject) -> Result<JsonObject, Violation> {
    let tool = TOOLS.iter().find(|tool| tool.name == name).expect("a handler has a tool");
    arguments.retain(|argument, value| {
        let types = tool.input_schema["properties"][argument]["type"].as_array();
        !value.is_null() || types.is_some_and(|types| types.contains(&"null".into()))
    });
    let validator = SCHEMAS.validator(name).expect("a tool has a schema");
    validator.check(&Value::Object(arguments.clone())).map(|()| arguments)
}

#[cfg(test)]
mod tests {
    use gua_client::protocol::CommandKind;

    use super::*;

    #[test]
    fn every_schema_compiles() {
        SCHEMAS.compile().unwrap();
    }

    #[test]
    fn a_tool_that_is_sent_under_its_own_name_is_a_command() {
        use Handler::{ActionSearch, Forward, Input, NodeAction};
        for (name, handler) in HANDLERS {
            let is_sent = matches!(handler, Forward | NodeAction | Input | ActionSearch);
            assert!(!is_sent || CommandKind::from_name(name).is_some(), "{name}");
        }
    }

    #[test]
    fn null_is_left_out_unless_it_is_a_value() {
        let given = json!({ "kind": null, "stateKey": "owner", "stateValue": null });
        let kept = checked("find_world_objects", given.as_object().unwrap().clone()).unwrap();
        assert_eq!(Value::from(kept), json!({ "stateKey": "owner", "stateValue": null }));
    }
}
