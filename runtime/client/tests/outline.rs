//! What an outline shows and leaves out.

use gua_client::outline::{Detail, Difference, differences, outline};
use gua_client::protocol::{NodeBounds, NodeState, Role, UiNode, UiTree};

/// The id is a path, which names the parent.
fn node(id: &str, role: Role, label: &str) -> UiNode {
    UiNode {
        id: id.into(),
        parent_id: id.rsplit_once('/').map(|(parent, _)| parent.into()),
        role,
        label: Some(label.into()),
        text: None,
        value: None,
        visible: true,
        enabled: true,
        bounds: NodeBounds::default(),
        state: None,
        actions: Vec::new(),
    }
}

fn tree(nodes: impl IntoIterator<Item = UiNode>) -> UiTree {
    UiTree { nodes: nodes.into_iter().collect(), ..UiTree::default() }
}

fn text(tree: &UiTree, detail: Detail) -> Vec<String> {
    outline(tree, detail).iter().map(ToString::to_string).collect()
}

#[test]
fn containers_and_hidden_nodes_appear_only_when_everything_is_asked_for() {
    let tree = tree([
        node("d", Role::Dialog, "Quit?"),
        node("help", Role::Text, "Help"),
        node("d/row", Role::Panel, "Row"),
        UiNode { enabled: false, ..node("d/row/ok", Role::Button, "OK") },
        UiNode { visible: false, ..node("d/row/no", Role::Button, "No") },
    ]);
    assert_eq!(
        text(&tree, Detail::default()),
        [r#"dialog "Quit?""#, r#"  button "OK" disabled"#, r#"text "Help""#]
    );
    assert_eq!(
        text(&tree, Detail { all: true, ..Detail::default() })[1..4],
        [r#"  panel "Row""#, r#"    button "OK" disabled"#, r#"    button "No" hidden"#]
    );
}

#[test]
fn only_visible_namesakes_are_numbered() {
    let tree = tree([
        node("a", Role::Button, "Load"),
        node("b", Role::Button, "Load"),
        node("d", Role::Button, "Back"),
        UiNode { visible: false, ..node("e", Role::Button, "Back") },
    ]);
    assert_eq!(
        text(&tree, Detail::default()),
        [r#"button "Load" nth=0"#, r#"button "Load" nth=1"#, r#"button "Back""#]
    );
}

#[test]
fn a_closed_combobox_shows_its_options() {
    let hidden = |id, role, label| UiNode { visible: false, ..node(id, role, label) };
    let tree = tree([
        node("c", Role::Combobox, "Speed"),
        hidden("c/m", Role::Menu, ""),
        hidden("c/m/0", Role::Menuitem, "Slow"),
        hidden("c/m/1", Role::Menuitem, "Fast"),
    ]);
    assert_eq!(text(&tree, Detail::default()), [r#"combobox "Speed" options=Slow|Fast"#]);
}

#[test]
fn a_label_cannot_forge_a_line_or_reach_the_terminal() {
    let tree = tree([UiNode {
        value: Some("\x1b[2J".into()),
        ..node("a", Role::Textbox, "x\"\nbutton \"y\u{9b}")
    }]);
    assert_eq!(
        text(&tree, Detail::default()),
        [r#"textbox "x\"\nbutton \"y\u009b" value="\u001b[2J""#]
    );
}

#[test]
fn a_very_deep_tree_costs_neither_the_stack_nor_a_square_of_spaces() {
    let chain = (0..100_000_u32).map(|level| UiNode {
        parent_id: level.checked_sub(1).map(|parent| parent.to_string()),
        ..node(&level.to_string(), Role::List, "")
    });
    let lines = text(&tree(chain), Detail::default());
    assert_eq!(lines.len(), 100_000);
    assert!(lines.iter().all(|line| line.len() < 100));
}

#[test]
fn differences_are_those_that_a_player_would_see() {
    let with = |state, node| UiNode { state: Some(state), ..node };
    let [music, back, hint] = [
        node("m", Role::Checkbox, "Music"),
        node("b", Role::Button, "Back"),
        node("h", Role::Text, "Hint"),
    ];
    let focused = NodeState { focused: Some(true), ..NodeState::default() };
    let before = tree([music.clone(), with(focused, back.clone()), hint.clone()]);
    let after = tree([
        with(NodeState { checked: Some(true), ..NodeState::default() }, music),
        with(NodeState { hovered: Some(true), ..NodeState::default() }, back),
        UiNode { visible: false, ..hint },
        node("s", Role::Text, "Saved"),
    ]);
    let told = differences(&before, &after).into_iter().map(|difference| match difference {
        Difference::Left(line) => format!("- {line}"),
        Difference::Came(line) => format!("+ {line}"),
        Difference::Changed { line, .. } => format!("~ {line}"),
    });
    assert_eq!(
        told.collect::<Vec<_>>(),
        [r#"- text "Hint""#, r#"~ checkbox "Music" checked"#, r#"+ text "Saved""#]
    );
}
