use gua_core::{FrameError, NodeView};
use gua_protocol::{Bounds, LogLevel, NodeState, Role, limits};
use serde_json::json;

use crate::table::*;

fn counters(table: &Table) -> (u64, u64) {
    let stamp = table.session.tree().stamp();
    (stamp.frame, stamp.revision)
}

#[test]
fn revision_moves_only_when_a_client_could_tell() {
    let mut table = Table::new();
    table.show(&[]);
    assert_eq!(counters(&table), (1, 1));
    table.show(&[at(1.0, button("a", "A"))]);
    table.show(&[at(1.000_01, button("a", "A"))]);
    assert_eq!(counters(&table), (3, 2));
    table.show(&[at(2.0, button("a", "A"))]);
    assert_eq!(counters(&table), (4, 3));
}

#[test]
fn a_change_to_any_one_member_is_published_and_spares_the_trees_that_readers_hold() {
    let changes: [fn(&mut NodeView<'static>); 14] = [
        |node| node.role = Role::Slider,
        |node| node.label = "Bu",
        |node| node.text = Some(""),
        |node| node.text = Some("y"),
        |node| (node.label, node.text) = ("B", Some("uy")),
        |node| (node.text, node.value) = (None, Some("uy")),
        |node| node.visible = false,
        |node| node.enabled = false,
        |node| node.bounds.h += 1.0,
        |node| node.state.checked = Some(false),
        |node| node.state.range_value = Some(1.0),
        |node| node.state.range_value = Some(2.0),
        |node| node.state.range_value = None,
        |node| node.sensitive = true,
    ];
    let mut nodes = [button("buy", "Buy")];
    let (mut table, mut held) = (Table::showing(&nodes), Vec::new());
    for change in changes {
        change(&mut nodes[0]);
        table.try_show(&nodes).unwrap();
        held.push((table.session.tree(), Table::showing(&nodes).session.tree()));
    }
    for (tree, from_scratch) in held {
        assert_eq!(tree.to_wire().nodes, from_scratch.to_wire().nodes);
    }
}

#[test]
fn a_node_that_moves_reads_as_if_it_had_always_been_there() {
    let like_its_bounds = r#"{"x":1.0,"y":0.0,"w":0.0,"h":0.0}"#;
    let node =
        |x, label| at(x, NodeView { sensitive: x > 4.0, text: Some("pin"), ..button("a", label) });
    let frames = [
        vec![node(0.0, like_its_bounds)],
        vec![node(1.0, like_its_bounds)],
        vec![node(2.5, like_its_bounds)],
        vec![node(2.5, "Renamed")],
        vec![button("first", ""), node(3.0, "Renamed")],
        vec![node(5.0, "Renamed")],
        vec![node(6.0, "Renamed")],
        vec![node(5.0, "Renamed")],
    ];
    let mut table = Table::new();
    for nodes in frames {
        table.show(&nodes);
        assert_eq!(
            table.read("get_ui_tree")["nodes"],
            Table::showing(&nodes).read("get_ui_tree")["nodes"]
        );
    }
    let refusal = table.try_show(&[node(f64::INFINITY, "Renamed")]).unwrap_err();
    assert_eq!(refusal.to_string(), r#"node "a" has bounds that are not finite"#);
}

#[test]
fn an_unchanged_frame_allocates_nothing() {
    let ids: Vec<_> = (0..100).map(|n| format!("node{n}")).collect();
    let nodes: Vec<_> = ids.iter().map(|id| button(id, "Label")).collect();
    let mut table = Table::showing(&nodes);
    table.send(json!({ "type": "wait", "until": { "locator": { "name": "Absent" } } }));

    assert_eq!(allocation_counter::measure(|| table.show(&nodes)).count_total, 0);
}

#[test]
fn a_bad_frame_is_refused_whole_and_names_the_node() {
    let sized = |w| NodeView { bounds: Bounds { w, ..Bounds::default() }, ..button("odd", "") };
    let with = |id, state| NodeView { state, ..button(id, "") };
    let focused = NodeState { focused: Some(true), ..NodeState::default() };
    let half_pair = NodeState { scroll_x: Some(1.0), ..NodeState::default() };
    let frames = [
        (vec![sized(f64::NAN)], r#"node "odd" has bounds that are not finite"#),
        (vec![sized(-1.0)], r#"node "odd" has a negative size"#),
        (vec![with("odd", half_pair)], r#"node "odd" has only one half of a pair in its state"#),
        (vec![button("", "")], r#"node "" has an empty id"#),
        (vec![button("ok", ""), button("ok", "")], r#"two nodes have the id "ok""#),
        (vec![panel("a", Some("b"))], r#"node "a" has the parent "b", which is not in the frame"#),
        (
            vec![panel("a", Some("b")), panel("b", Some("a"))],
            r#"the parents of node "a" form a cycle"#,
        ),
        (vec![with("a", focused), with("b", focused)], r#"nodes "a" and "b" are both focused"#),
    ];
    for (nodes, reason) in frames {
        let mut table = Table::showing(&[button("ok", "OK")]);
        let before = table.read("get_ui_tree");
        for _ in 0..2 {
            assert_eq!(table.try_show(&nodes).unwrap_err().to_string(), reason);
        }
        assert_eq!(table.read("get_ui_tree"), before);
        assert_eq!(table.log(), [format!("A frame was refused: {reason}")]);

        table.show(&[button("ok", "OK")]);
        assert_eq!(counters(&table), (3, 1));
    }
}

#[test]
fn bytes_that_are_not_utf8_refuse_the_frame() {
    let mut table = Table::new();
    table.begin();
    let node = NodeView::<[u8]> {
        id: b"a",
        parent_id: None,
        role: Role::Text,
        label: b"\xff",
        text: None,
        value: None,
        visible: true,
        enabled: true,
        bounds: Bounds::default(),
        state: NodeState::default(),
        sensitive: false,
        policy: None,
    };
    assert!(!table.frames.register(&node));
    assert_eq!(table.end().unwrap_err().to_string(), r#"node "a" has text that is not UTF-8"#);
}

#[test]
fn a_chain_as_deep_as_the_limit_is_accepted_and_one_more_node_is_not() {
    let ids: Vec<_> = (0..=limits::MAX_NODES).map(|n| n.to_string()).collect();
    let link = |n: usize| panel(&ids[n], n.checked_sub(1).map(|parent| &*ids[parent]));
    let chain: Vec<_> = (0..ids.len()).map(link).collect();
    let mut table = Table::new();

    assert_eq!(table.try_show(&chain), Err(FrameError::TooManyNodes));
    table.show(&chain[..limits::MAX_NODES]);
    let found = table.ask(json!({ "type": "query_nodes", "parentId": "0", "name": "199999" }));
    assert_eq!(found["matches"][0]["parentId"], "199998");
}

#[test]
fn the_tree_is_json_whatever_the_screen_is_called() {
    let mut table = Table::new();
    table.frames.begin(r#"a "nodes":[] b"#, table.session.start_frame());
    table.frames.register(&button("a", "]"));
    table.end().unwrap();

    let tree = table.session.tree();
    assert_eq!(tree.to_json(), serde_json::to_string(&tree.to_wire()).unwrap());
    assert_eq!(tree.to_json().len(), tree.json_len());
}

#[test]
fn an_unknown_role_becomes_a_panel_with_one_warning() {
    let mut table = Table::new();
    for _ in 0..2 {
        assert_eq!(table.session.stand_in_for_role(b"gauge", table.now), Role::Panel);
    }
    assert_eq!(table.log(), [r#"The unknown role "gauge" is published as panel"#]);
}

#[test]
fn a_read_after_uncollected_frames_waits_for_a_collected_one() {
    let mut table = Table::showing(&[button("old", "")]);
    table.session.skip_frame();
    table.send(json!({ "type": "get_ui_tree" }));
    assert!(table.message().is_none() && table.session.is_awaited());

    table.show(&[button("new", "")]);
    assert_eq!(table.result()["nodes"][0]["id"], "new");
}

#[test]
fn a_read_says_so_when_the_game_runs_no_frames() {
    let mut table = Table::new();
    table.session.skip_frame();
    table.send(json!({ "type": "get_ui_tree" }));
    table.pass_ms(limits::FRAME_TIMEOUT_MS);
    assert_eq!(table.error(), "no_frames: the game is not running frames");
}

#[test]
fn a_read_after_an_action_waits_for_a_frame_but_only_once_in_vain() {
    let mut table = Table::showing(&[button("a", "before")]);
    table.ask(json!({ "type": "click_node", "nodeId": "a" }));
    table.perform("");
    table.send(json!({ "type": "get_ui_tree" }));
    assert!(table.message().is_none());

    table.pass_ms(limits::CATCH_UP_TIMEOUT_MS);
    assert_eq!(table.result()["nodes"][0]["label"], "before");
    assert_eq!(table.read("get_ui_tree")["nodes"][0]["label"], "before");
}

#[test]
fn the_log_keeps_its_newest_entries_and_cuts_between_characters() {
    let mut table = Table::new();
    for n in 0..limits::MAX_LOG_ENTRIES {
        table.session.add_log(LogLevel::Info, &n.to_string(), table.now);
    }
    table.session.add_log(LogLevel::Info, &"語".repeat(limits::MAX_LOG_MESSAGE_BYTES), table.now);

    let log = table.log();
    assert_eq!((log.len(), &*log[0]), (limits::MAX_LOG_ENTRIES, "1"));
    let last = log.last().unwrap();
    assert!(last.ends_with("語…") && last.len() <= limits::MAX_LOG_MESSAGE_BYTES);
}
