//! A subscriber's copy of the tree, kept by applying pushes as `TreeChanges` describes.

use serde_json::{Value, json};

use crate::failure::{Checked, failure};
use crate::json::{items, nodes};

/// What a subscriber knows after `pushes`: the `nodes`, `screen` and `revision` of its tree, and
/// all the `logs` and `events` that it was sent.
pub(crate) fn replay(first_tree: &Value, pushes: &[Value]) -> Checked<Value> {
    let mut header = first_tree;
    let mut mirrored = nodes(first_tree).to_vec();
    let (mut logs, mut events) = (Vec::new(), Vec::new());
    for push in pushes {
        match push["type"].as_str() {
            Some("tree_snapshot") => {
                header = &push["tree"];
                mirrored = nodes(header).to_vec();
            }
            Some("tree_changes") => {
                header = &push["changes"];
                let unfit = || failure("a push does not fit the tree before it").received(push);
                apply(&mut mirrored, header).ok_or_else(unfit)?;
            }
            _ => continue,
        }
        logs.extend(items(&push["logs"]));
        events.extend(items(&push["events"]));
    }
    Ok(json!({
        "sessionEpoch": header["sessionEpoch"],
        "revision": header["revision"],
        "screen": header["screen"],
        "nodes": mirrored,
        "logs": logs,
        "events": events,
    }))
}

fn apply(nodes: &mut Vec<Value>, changes: &Value) -> Option<()> {
    let place = |nodes: &[Value], id: &Value| nodes.iter().position(|node| node["id"] == *id);
    for id in items(&changes["removed"]) {
        nodes.remove(place(nodes, id)?);
    }
    for node in items(&changes["changed"]) {
        let index = place(nodes, &node["id"])?;
        nodes[index] = node.clone();
    }
    if let Some(order) = changes["order"].as_array() {
        let ordered = order.iter().map(|id| Some(nodes[place(nodes, id)?].clone()));
        *nodes = ordered.collect::<Option<_>>()?;
    }
    for added in items(&changes["added"]) {
        let index = usize::try_from(added["index"].as_u64()?).ok()?;
        (index <= nodes.len()).then(|| nodes.insert(index, added["node"].clone()))?;
    }
    Some(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(changes: Value) -> Checked<Value> {
        let tree = json!({ "nodes": [{ "id": "a" }, { "id": "b" }, { "id": "c" }] });
        let push = json!({ "type": "tree_changes", "changes": changes });
        Ok(replay(&tree, &[push])?["nodes"].take())
    }

    #[test]
    fn changes_apply_in_the_specs_order() {
        let nodes = after(json!({
            "removed": ["b"],
            "changed": [{ "id": "a", "label": "new" }],
            "order": ["c", "a"],
            "added": [{ "index": 1, "node": { "id": "d" } }],
        }));

        let expected = json!([{ "id": "c" }, { "id": "d" }, { "id": "a", "label": "new" }]);
        assert_eq!(nodes.unwrap(), expected);
    }

    #[test]
    fn a_change_to_an_unknown_node_fails() {
        assert!(after(json!({ "removed": ["z"] })).is_err());
        assert!(after(json!({ "added": [{ "index": 9, "node": {} }] })).is_err());
    }
}
