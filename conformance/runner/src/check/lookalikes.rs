//! Finds the visible controls that a locator of role and name cannot single out.
//!
//! Controls with one role and name are fine if each can be reached `within` an ancestor whose own
//! role and name are unique, as the "Buy" buttons of named rows can.

use std::collections::HashMap;
use std::ops::Range;

use gua_spec::Spec;
use serde_json::Value;

use super::Finding;
use crate::excerpt::shorten;

const RULE: &str = "locators.strict";
const MAX_NAME_CHARS: usize = 60;
const NAME_IT: &str = "Give each an accessible name of its own (Godot: accessibility_name; Unity: \
    GuaId), or put each in a container that has one. Until then a test needs an id or nth.";

/// A visible node. They are kept parents first, so that a subtree is a range of them.
struct Shown<'a> {
    id: &'a str,
    role: &'a str,
    name: String,
    parent: Option<usize>,
    subtree: Range<usize>,
}

/// One warning for each role and name that several controls share. The tree's shape must be sound.
pub(super) fn warnings(nodes: &[Value]) -> Vec<Finding> {
    let shown = in_depth_order(nodes);
    let mut alike = HashMap::<_, Vec<_>>::new();
    for (index, node) in shown.iter().enumerate() {
        alike.entry((node.role, node.name.as_str())).or_default().push(index);
    }
    // For each node, the nearest ancestor that a locator can name.
    let mut scopes: Vec<Option<usize>> = Vec::with_capacity(shown.len());
    for node in &shown {
        scopes.push(node.parent.and_then(|parent| {
            let Shown { role, name, .. } = &shown[parent];
            let is_unique = !name.is_empty() && alike[&(*role, name.as_str())].len() == 1;
            if is_unique { Some(parent) } else { scopes[parent] }
        }));
    }

    let roles = &Spec::embedded().catalog.roles;
    let is_control = |role: &str| roles.get(role).is_some_and(|actions| !actions.is_empty());
    let mut groups: Vec<_> = alike.iter().filter(|((role, _), _)| is_control(role)).collect();
    groups.sort_by_key(|(_, members)| members[0]);
    let warning = |(&(role, name), members): (&(&str, &str), &Vec<usize>)| {
        let has_company = |&place: &usize| {
            let scope =
                scopes[members[place]].map_or(0..shown.len(), |it| shown[it].subtree.clone());
            let neighbours = [place.checked_sub(1), Some(place + 1)].into_iter().flatten();
            neighbours.filter_map(|it| members.get(it)).any(|other| scope.contains(other))
        };
        let lost = (0..members.len()).filter(has_company);
        let nodes: Vec<_> = lost.map(|place| shown[members[place]].id.to_owned()).collect();
        let count = members.len();
        let mut message = match name {
            "" => format!("{count} controls of role {role} have no name"),
            _ => {
                let name = Value::from(shorten(name, MAX_NAME_CHARS));
                format!("{count} controls of role {role} are named {name}")
            }
        };
        if nodes.len() < count {
            message += &format!(", and a named ancestor sets only {} apart", count - nodes.len());
        }
        (!nodes.is_empty()).then_some(Finding { rule: RULE, message, nodes, advice: Some(NAME_IT) })
    };
    groups.into_iter().filter_map(warning).collect()
}

fn in_depth_order(nodes: &[Value]) -> Vec<Shown<'_>> {
    let mut children = HashMap::<_, Vec<_>>::new();
    for node in nodes.iter().rev().filter(|node| node["visible"] == true) {
        children.entry(node["parentId"].as_str()).or_default().push(node);
    }
    let mut below = |id, parent| {
        let children = children.remove(&id).unwrap_or_default();
        children.into_iter().map(move |child| (child, parent))
    };
    let (mut pending, mut shown): (Vec<_>, Vec<_>) = (below(None, None).collect(), Vec::new());
    while let Some((node, parent)) = pending.pop() {
        let text = |member: &str| node[member].as_str().unwrap_or_default();
        let index = shown.len();
        // As a locator compares names.
        let name = text("label").split_ascii_whitespace().collect::<Vec<_>>().join(" ");
        let subtree = index..index + 1;
        shown.push(Shown { id: text("id"), role: text("role"), name, parent, subtree });
        pending.extend(below(Some(text("id")), Some(index)));
    }
    for index in (0..shown.len()).rev() {
        if let Some(parent) = shown[index].parent {
            shown[parent].subtree.end = shown[parent].subtree.end.max(shown[index].subtree.end);
        }
    }
    shown
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn node(id: &str, parent: Option<&str>, role: &str, label: &str) -> Value {
        json!({ "id": id, "parentId": parent, "role": role, "label": label, "visible": true })
    }

    fn lost(nodes: &[Value]) -> Vec<Vec<String>> {
        warnings(nodes).into_iter().map(|warning| warning.nodes).collect()
    }

    #[test]
    fn controls_are_alike_when_visible_with_one_role_and_name() {
        let mut hidden = node("hidden", None, "button", "Go on");
        hidden["visible"] = false.into();
        let nodes = [
            node("a", None, "button", "Go on"),
            node("box", None, "checkbox", "Go on"),
            node("b", None, "button", " Go\non "),
            node("words", None, "text", "Go on"),
            node("more words", None, "text", "Go on"),
            hidden,
        ];
        assert_eq!(lost(&nodes), [["a", "b"]]);
    }

    #[test]
    fn only_an_ancestor_with_a_name_of_its_own_sets_a_control_apart() {
        let shop = |second_row: &str| {
            vec![
                node("buy 1", Some("inner"), "button", "Buy"),
                node("row 1", None, "panel", "Sword"),
                node("row 2", None, "panel", second_row),
                node("inner", Some("row 1"), "panel", ""),
                node("buy 2", Some("row 2"), "button", "Buy"),
            ]
        };
        assert!(lost(&shop("Shield")).is_empty());
        assert_eq!(lost(&shop("Sword")), [["buy 1", "buy 2"]]);
        assert_eq!(lost(&shop("")), [["buy 2"]]);
    }

    #[test]
    fn the_deepest_tree_is_walked_without_recursion() {
        let ids: Vec<_> = (0..50_000).map(|depth| depth.to_string()).collect();
        let parents = [None].into_iter().chain(ids.iter().map(|id| Some(id.as_str())));
        let chain: Vec<_> =
            ids.iter().zip(parents).map(|(id, up)| node(id, up, "tab", "")).collect();

        assert_eq!(lost(&chain), [ids]);
    }
}
