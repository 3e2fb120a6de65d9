//! What must hold of every message, whichever case it comes in.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};

use gua_spec::Spec;
use serde_json::{Value, json};

use crate::failure::{Checked, Failure, failure};
use crate::json::{items, nodes};
use crate::spec::validate;

/// The rule for the form of every message.
pub(crate) const ENVELOPE: &str = "transport.envelope";
const SNAPSHOT: &str = "InspectorSnapshot";

fn conform(what: &str, definition: &str, document: &Value) -> Checked {
    validate(definition, document).map_err(|violation| {
        failure(format!("{what} is not a valid {definition}: {violation}")).received(document)
    })
}

/// Checks a reply's envelope and, if the command is in the catalog, its result.
pub(crate) fn check_reply(command: Option<&str>, reply: &Value) -> Checked {
    let envelope = if reply["ok"] == true { "SuccessReply" } else { "ErrorReply" };
    conform("the reply", envelope, reply).map_err(|it| it.breaking(ENVELOPE))?;
    if reply["ok"] != true {
        return match reply["error"].as_str().map(serde_json::from_str) {
            Some(Ok(why @ Value::Object(_))) => conform("the error", "CaptureFailure", &why),
            _ => Ok(()),
        };
    }
    let Some(command) = command.and_then(|name| Spec::embedded().catalog.command(name)) else {
        return Ok(());
    };
    let result = &reply["result"];
    let what = format!("the result of {}", command.name);
    conform(&what, &command.result, &with_a_world(&command.result, result))?;
    match command.result.as_str() {
        "UiTree" => check_tree(result),
        "WorldObjectTree" => check_world(result),
        _ => Ok(()),
    }
}

pub(crate) fn check_push(push: &Value) -> Checked {
    let mut push = Cow::Borrowed(push);
    if let Some(Cow::Owned(whole)) = push.get("snapshot").map(|it| with_a_world(SNAPSHOT, it)) {
        push.to_mut()["snapshot"] = whole;
    }
    conform("a message without an id", "Push", &push).map_err(|it| it.breaking(ENVELOPE))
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

/// The parts of `tree.shape` that a schema cannot say.
fn check_tree(tree: &Value) -> Checked {
    let broken = |node: &Value, why: &str| {
        let message = format!("the tree breaks tree.shape: node {} {why}", node["id"]);
        failure(message).received(node).breaking("tree.shape")
    };
    check_parents(nodes(tree), broken)?;
    let mut focused = nodes(tree).iter().filter(|n| n["state"]["focused"] == true);
    focused.nth(1).map_or(Ok(()), |it| Err(broken(it, "is not the only one with the focus")))
}

/// The same for the World.
fn check_world(tree: &Value) -> Checked {
    check_parents(items(&tree["objects"]), |object, why| {
        let message = format!("the World breaks world.objects: object {} {why}", object["id"]);
        failure(message).received(object)
    })
}

/// Ids are unique, and every chain of parents ends.
fn check_parents(members: &[Value], broken: impl Fn(&Value, &str) -> Box<Failure>) -> Checked {
    let mut parents = HashMap::new();
    for member in members {
        if parents.insert(&member["id"], member.get("parentId")).is_some() {
            return Err(broken(member, "appears twice"));
        }
    }
    let mut rooted = HashSet::new();
    for member in members {
        let mut path = HashSet::new();
        let mut next = Some(&member["id"]);
        while let Some(id) = next.filter(|id| !rooted.contains(id)) {
            if !path.insert(id) {
                return Err(broken(member, "is in or below a cycle of parents"));
            }
            let orphaned = || broken(member, &format!("is below {id}, which is not in the tree"));
            next = *parents.get(id).ok_or_else(orphaned)?;
        }
        rooted.extend(path);
    }
    Ok(())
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
