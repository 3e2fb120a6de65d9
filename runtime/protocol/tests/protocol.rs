//! Commands, tables and the helpers beside the generated types.

use gua_protocol::{
    Action, AddedNode, Bounds, CancelRequest, Command, CommandKind, Key, NodeBounds, Role,
    TreeChanges, TypingCommand, UiNode, UiTree,
};
use gua_spec::{Files, Spec, examples};
use serde_json::json;

#[test]
fn every_command_takes_its_valid_examples_and_refuses_its_invalid_ones() {
    let examples = examples::all(&Files::embedded()).unwrap();
    for command in &Spec::embedded().catalog.commands {
        let kind = CommandKind::from_name(&command.name).unwrap();
        let examples = &examples[&command.request];
        for (given, _) in examples.round_trips() {
            assert_eq!(Command::parse(kind, given.clone()).map(|c| c.kind()), Ok(kind));
        }
        for invalid in &examples.invalid {
            let parsed = Command::parse(kind, examples.document(invalid).unwrap());
            assert!(parsed.is_err(), "{kind} ignores {}", invalid.breaks);
        }
    }
}

#[test]
fn a_refusal_names_the_requests_own_field_and_the_place_inside_it() {
    let fields = json!({ "action": { "type": "set_value", "value": 4471 } });
    let refusal = Command::parse(CommandKind::Act, fields).unwrap_err();
    assert_eq!(refusal.field.as_deref(), Some("action"));
    assert_eq!(refusal.to_string(), "`action/value` must be a string");
}

#[test]
fn a_whole_float_counts_as_an_integer() {
    let parsed = Command::parse(CommandKind::Cancel, json!({ "commandId": 7.0 }));
    assert_eq!(parsed, Ok(Command::Cancel(CancelRequest { command_id: 7 })));
    assert!(Command::parse(CommandKind::Cancel, json!({ "commandId": 7.5 })).is_err());
}

#[test]
fn enums_are_found_by_exact_name_and_code() {
    assert_eq!(Role::from_bytes(b"listitem"), Some(Role::Listitem));
    assert_eq!(Role::from_name("Button"), None);
    assert_eq!(Action::from_code(Action::Scroll.code()), Some(Action::Scroll));
    assert_eq!(Action::from_code(0), None);
}

#[test]
fn each_typing_command_is_a_command() {
    for typing in TypingCommand::ALL {
        assert!(CommandKind::from_name(typing.name()).is_some(), "{typing}");
    }
}

#[test]
fn roles_and_keys_agree_with_their_tables() {
    let catalog = &Spec::embedded().catalog;
    for role in Role::ALL {
        let actions: Vec<_> = role.actions().iter().map(|action| action.name()).collect();
        assert_eq!(actions, catalog.roles[role.name()]);
    }
    for (name, row) in &catalog.keys {
        let key = Key::from_name(name).unwrap();
        assert_eq!(key.characters(), row.typed());
        assert!(
            row.aliases.iter().all(|alias| Key::from_alias(&alias.to_uppercase()) == Some(key))
        );
    }
}

#[test]
fn bounds_with_a_withheld_member_are_not_a_rectangle() {
    let whole = Bounds { x: 1.0, y: 2.0, w: 3.0, h: 4.0 };
    assert_eq!(NodeBounds::from(whole).complete(), Some(whole));
    assert_eq!(NodeBounds { y: None, ..whole.into() }.complete(), None);
}

fn node(id: &str, visible: bool) -> UiNode {
    let node = json!({ "id": id, "role": "text", "visible": visible, "enabled": true, "bounds": {}, "actions": [] });
    serde_json::from_value(node).unwrap()
}

#[test]
fn changes_remove_replace_reorder_and_then_add() {
    let nodes = ["a", "b", "c", "d"].map(|id| node(id, true)).into();
    let mut tree = UiTree { nodes, ..UiTree::default() };
    let added = |index, id| AddedNode { index, node: node(id, true) };
    tree.apply(TreeChanges {
        session_epoch: 1,
        frame_sequence: 9,
        revision: 2,
        screen: "shop".into(),
        removed: vec!["b".into()],
        changed: vec![node("c", false)],
        order: ["d", "a", "c"].map(String::from).into(),
        added: vec![added(0, "x"), added(2, "b"), added(5, "z")],
    });
    let nodes = ["x", "d", "b", "a", "c", "z"].map(|id| node(id, id != "c"));
    assert_eq!(tree.nodes, nodes);
    assert_eq!((tree.session_epoch, tree.frame_sequence, tree.revision), (1, 9, 2));
    assert_eq!(tree.screen, "shop");
}
