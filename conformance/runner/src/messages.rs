//! What must hold of every message, whichever case it comes in.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};

use gua_spec::{Schemas, Spec, Violation};
use serde_json::{Value, json};

use crate::failure::{Checked, failure};

const SNAPSHOT: &str = "InspectorSnapshot";

/// Checks `document` against one of the spec's definitions.
pub(crate) fn validate(definition: &str, document: &Value) -> Result<(), Violation> {
    let validator = Schemas::embedded().validator(definition);
    let validator = validator.unwrap_or_else(|| panic!("the spec defines {definition}"));
    validator.check(document)
}

/// The `{const, title}` members of one of the spec's enums.
pub(crate) fn choices(definition: &str) -> impl Iterator<Item = &'static Value> + use<> {
    let schemas = Schemas::embedded();
    let schema = schemas.locate(definition).and_then(|at| schemas.at(at));
    let members = schema.and_then(|schema| schema["oneOf"].as_array());
    members.into_iter().flatten()
}

/// The wire value of the member of an enum that has this title; null if there is none.
pub(crate) fn constant(definition: &str, title: &str) -> &'static Value {
    let choice = choices(definition).find(|choice| choice["title"] == title);
    choice.map_or(&Value::Null, |choice| &choice["const"])
}

/// Whether the command queues game input.
pub(crate) fn is_game_input(command: &str) -> bool {
    Spec::embedded().catalog.command(command).is_some_and(|it| it.result == "InputReceipt")
}

fn conform(what: &str, definition: &str, document: &Value) -> Checked {
    validate(definition, document).map_err(|violation| {
        failure(format!("{what} is not a valid {definition}: {violation}")).received(document)
    })
}

/// Checks a reply's envelope and, if the command is in the catalog, its result.
pub(crate) fn check_reply(command: Option<&str>, reply: &Value) -> Checked {
    if reply["ok"] != true {
        conform("the reply", "ErrorReply", reply)?;
        return match reply["error"].as_str().map(serde_json::from_str) {
            Some(Ok(why @ Value::Object(_))) => conform("the error", "CaptureFailure", &why),
            _ => Ok(()),
        };
    }
    conform("the reply", "SuccessReply", reply)?;
    let Some(command) = command.and_then(|name| Spec::embedded().catalog.command(name)) else {
        return Ok(());
    };
    let result = &reply["result"];
    let what = format!("the result of {}", command.name);
    conform(&what, &command.result, &with_a_world(&command.result, result))?;
    match command.result.as_str() {
        "UiTree" => check_tree(result),
        _ => Ok(()),
    }
}

pub(crate) fn check_push(push: &Value) -> Checked {
    let mut push = Cow::Borrowed(push);
    if let Some(Cow::Owned(whole)) = push.get("snapshot").map(|it| with_a_world(SNAPSHOT, it)) {
        push.to_mut()["snapshot"] = whole;
    }
    conform("a message without an id", "Push", &push)
}

/// Gua v0.18 predates the World tree. A document with none of the World's members is judged as if
/// it had an empty World, and cases of their own ask for those members.
fn with_a_world<'a>(definition: &str, document: &'a Value) -> Cow<'a, Value> {
    let empty = match definition {
        "ContextStatus" => {
            json!({ "worldFrameSequence": 0, "worldRevision": 0, "worldObjectCount": 0 })
        }
        "ResetReport" => json!({ "discardedWorldObjectCount": 0 }),
        SNAPSHOT => json!({ "worldObjectTree": {
            "schemaVersion": 1, "sessionEpoch": 1, "frameSequence": 0, "revision": 0,
            "scene": "unsupported", "objects": [],
        }}),
        _ => return Cow::Borrowed(document),
    };
    match (document, empty) {
        (Value::Object(own), Value::Object(world))
            if !world.keys().any(|k| own.contains_key(k)) =>
        {
            Cow::Owned(own.clone().into_iter().chain(world).collect())
        }
        _ => Cow::Borrowed(document),
    }
}

/// The nodes of a tree that has passed its schema.
pub(crate) fn nodes(tree: &Value) -> &[Value] {
    tree["nodes"].as_array().map_or(&[], Vec::as_slice)
}

/// The parts of `tree.shape` that a schema cannot say.
fn check_tree(tree: &Value) -> Checked {
    let broken = |node: &Value, why: &str| {
        let message = format!("the tree breaks tree.shape: node {} {why}", node["id"]);
        Err(failure(message).received(node))
    };
    let mut parents = HashMap::new();
    for node in nodes(tree) {
        if parents.insert(&node["id"], node.get("parentId")).is_some() {
            return broken(node, "appears twice");
        }
    }
    let mut rooted = HashSet::new();
    for node in nodes(tree) {
        let mut path = HashSet::new();
        let mut next = Some(&node["id"]);
        while let Some(id) = next.filter(|id| !rooted.contains(id)) {
            if !path.insert(id) {
                return broken(node, "is in or below a cycle of parents");
            }
            match parents.get(id) {
                Some(parent) => next = *parent,
                None => return broken(node, &format!("is below {id}, which is not in the tree")),
            }
        }
        rooted.extend(path);
    }
    let mut focused = nodes(tree).iter().filter(|n| n["state"]["focused"] == true);
    match focused.nth(1) {
        Some(second) => broken(second, "is not the only one with the focus"),
        None => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tree_with_a_bad_shape_is_refused_by_node() {
        let focused = json!({ "focused": true });
        let table = [
            (json!([{ "id": "a" }, { "id": "a" }]), "appears twice"),
            (json!([{ "id": "a", "parentId": "b" }]), "not in the tree"),
            (json!([{ "id": "a", "parentId": "b" }, { "id": "b", "parentId": "a" }]), "cycle"),
            (json!([{ "id": "b", "state": focused }, { "id": "a", "state": focused }]), "focus"),
        ];
        for (nodes, why) in table {
            let message = check_tree(&json!({ "nodes": nodes })).unwrap_err().message;
            assert!(message.contains("node \"a\"") && message.contains(why), "{message}");
        }
        let child_first = json!({ "nodes": [{ "id": "a", "parentId": "b" }, { "id": "b" }] });
        assert!(check_tree(&child_first).is_ok());
    }

    #[test]
    fn a_result_is_checked_against_its_commands_schema() {
        let reply = |result| json!({ "id": 1, "ok": true, "result": result });

        assert!(check_reply(Some("click_node"), &reply(json!({ "requestId": 1 }))).is_ok());
        assert!(check_reply(Some("click_node"), &reply(json!({ "requestId": "1" }))).is_err());
        assert!(check_reply(None, &json!({ "id": 1, "ok": true })).is_err());
    }
}
