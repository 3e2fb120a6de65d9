//! The most readable locator that finds one node and no other.

use std::collections::{HashMap, HashSet};

use gua_protocol::{Locator, Role, UiNode, UiTree};

/// Longer text makes a locator harder to read than an id, and is likelier to change.
const LONGEST_TEXT: usize = 80;
/// How many of the nearest ancestors are tried as a scope.
const MOST_SCOPES: usize = 16;

/// What a person would say, if that is enough: its role and name, or a label's text. Else the same
/// within an ancestor, and at last its id. None if the tree has no such node.
pub fn locator_for(tree: &UiTree, node_id: &str) -> Option<Locator> {
    let node = tree.nodes.iter().find(|node| node.id == node_id)?;
    let by_id = Locator { id: Some(node.id.clone()), ..Locator::default() };
    let Some(plain) = description(node) else { return Some(by_id) };
    if rivals(tree, &plain, node).next().is_none() {
        return Some(plain);
    }

    let nodes: HashMap<_, _> = tree.nodes.iter().map(|node| (node.id.as_str(), node)).collect();
    let parent = |node: &UiNode| nodes.get(node.parent_id.as_deref()?).copied();
    let mut around_a_rival = HashSet::new();
    for rival in rivals(tree, &plain, node) {
        let mut above = parent(rival);
        while let Some(ancestor) = above.filter(|it| around_a_rival.insert(&it.id)) {
            above = parent(ancestor);
        }
    }
    let scope = std::iter::successors(parent(node), |node| parent(node))
        .take(MOST_SCOPES)
        .take_while(|ancestor| !around_a_rival.contains(&ancestor.id))
        .filter(|ancestor| ancestor.role != Role::Text)
        .find_map(|it| description(it).filter(|scope| rivals(tree, scope, it).next().is_none()));
    Some(scope.map_or(by_id, |scope| Locator { within: Some(Box::new(scope)), ..plain }))
}

fn description(node: &UiNode) -> Option<Locator> {
    let readable = |text: &str| {
        Some(text.split_ascii_whitespace().collect::<Vec<_>>().join(" "))
            .filter(|text| (1..=LONGEST_TEXT).contains(&text.chars().count()))
    };
    let (role, name) = (Some(node.role), readable(label(node)));
    match node.role {
        Role::Text => Some(Locator { text: Some(readable(shown(node))?), ..Locator::default() }),
        Role::Panel if name.is_none() => None,
        _ => Some(Locator { role, name, ..Locator::default() }),
    }
}

/// The other nodes that the game could take for it. A hidden one is no rival to a visible one.
fn rivals<'a>(
    tree: &'a UiTree,
    wanted: &'a Locator,
    node: &'a UiNode,
) -> impl Iterator<Item = &'a UiNode> {
    let reads = |wanted: &Option<String>, text: &str| {
        wanted
            .as_ref()
            .is_none_or(|it| it.split_ascii_whitespace().eq(text.split_ascii_whitespace()))
    };
    tree.nodes.iter().filter(move |other| {
        other.id != node.id
            && (other.visible || !node.visible)
            && wanted.role.is_none_or(|role| role == other.role)
            && reads(&wanted.name, label(other))
            && reads(&wanted.text, shown(other))
    })
}

fn label(node: &UiNode) -> &str {
    node.label.as_deref().unwrap_or_default()
}

fn shown(node: &UiNode) -> &str {
    node.text.as_deref().unwrap_or(label(node))
}
