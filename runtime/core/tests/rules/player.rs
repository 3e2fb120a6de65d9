use gua_core::{ActionFailure, ActionReport, ActionRequest, NodeView};
use gua_protocol::{Action, ActionError, AgentPolicy, LogLevel, NodeState, Role};
use serde_json::{Value, json};

use crate::table::*;

fn policy(policy: Value) -> AgentPolicy {
    serde_json::from_value(policy).unwrap()
}

fn rules(rules: Value) -> AgentPolicy {
    policy(json!({ "fieldRules": rules }))
}

fn under<'a>(policy: &'a AgentPolicy, node: NodeView<'a>) -> NodeView<'a> {
    NodeView { policy: Some(policy), ..node }
}

fn player_at(nodes: &[NodeView]) -> Table {
    let mut table = Table::showing(nodes);
    table.session.restrict_to_player();
    table
}

fn gold() -> NodeView<'static> {
    let state =
        NodeState { range_value: Some(137.0), selected_index: Some(-1), ..NodeState::default() };
    NodeView { value: Some("137"), state, ..at(37.0, NodeView::new("gold", Role::Slider, "Gold")) }
}

#[test]
fn a_player_sees_no_hidden_or_private_node_and_nothing_under_one() {
    let private = policy(json!({ "exposure": "private" }));
    let nodes = [
        panel("cheat", Some("debug")),
        panel("root", None),
        under(&private, panel("debug", Some("root"))),
        hidden(panel("closed", Some("root"))),
        panel("inside", Some("closed")),
        panel("open", Some("root")),
    ];
    let ids = |table: &Table| {
        table.session.tree().nodes().map(|it| it.id.to_string()).collect::<Vec<_>>()
    };
    assert_eq!(ids(&player_at(&nodes)), ["root", "open"]);
    assert_eq!(ids(&Table::showing(&nodes)).len(), nodes.len());
}

#[test]
fn field_rules_rewrite_a_node_and_the_last_rule_for_a_path_wins() {
    let rules = rules(json!([
        { "path": "label", "mode": "redact" },
        { "path": "label", "mode": "omit" },
        { "path": "text", "mode": "redact" },
        { "path": "value", "mode": "replace", "replacement": "some" },
        { "path": "bounds.x", "mode": "quantize", "quantum": 16 },
        { "path": "bounds.y", "mode": "omit" },
        { "path": "state.rangeValue", "mode": "quantize", "quantum": 50 },
        { "path": "state.selectedIndex", "mode": "quantize", "quantum": 5 },
        { "path": "state.checked", "mode": "redact" },
        { "path": "state.scrollX", "mode": "replace", "replacement": 1 },
    ]));
    let tree = player_at(&[under(&rules, gold())]).read("get_ui_tree");
    assert_valid("UiTree", &tree);
    let expected = json!({
        "id": "gold", "role": "slider", "text": "[redacted]", "value": "some", "visible": true, "enabled": true,
        "bounds": { "x": 32.0, "w": 10.0, "h": 10.0 },
        "state": { "scrollX": 1.0, "rangeValue": 100.0, "selectedIndex": -1 },
        "actions": ["focus", "set_value"],
    });
    assert_eq!(tree["nodes"][0], expected);
}

#[test]
fn a_rule_that_does_not_suit_its_field_refuses_the_frame_even_in_debug() {
    for rule in [
        json!({ "path": "id", "mode": "omit" }),
        json!({ "path": "label", "mode": "quantize", "quantum": 1 }),
        json!({ "path": "label", "mode": "replace", "replacement": 1 }),
        json!({ "path": "bounds.w", "mode": "replace", "replacement": -1 }),
        json!({ "path": "bounds.x", "mode": "quantize", "quantum": 0 }),
        json!({ "path": "state.caretPosition", "mode": "replace", "replacement": 0.5 }),
    ] {
        let refusal = Table::new().try_show(&[under(&rules(json!([rule])), gold())]).unwrap_err();
        assert!(refusal.to_string().starts_with("node \"gold\" has a field rule"), "{rule}");
    }
}

#[test]
fn a_policy_can_only_narrow_the_actions() {
    let narrow = policy(json!({ "allowedActions": { "actions": ["focus", "scroll"] } }));
    let mut table = player_at(&[under(&narrow, button("a", ""))]);
    assert_eq!(table.read("get_ui_tree")["nodes"][0]["actions"], json!(["focus"]));
    let click = json!({ "type": "click_node", "nodeId": "a" });
    assert_eq!(table.refusal(click), "Gua action rejected: unsupported");
}

#[test]
fn an_event_does_not_give_away_what_the_tree_withholds() {
    let coarse = rules(json!([{ "path": "state.rangeValue", "mode": "quantize", "quantum": 50 }]));
    let mut table = player_at(&[under(&coarse, gold())]);
    table.ask(json!({ "type": "set_value", "nodeId": "gold", "value": "160" }));
    table.perform("161");
    assert_eq!(table.read("poll_events")["value"], "150");
}

#[test]
fn a_players_key_needs_a_focused_node_that_it_can_see() {
    let state = NodeState { focused: Some(true), ..NodeState::default() };
    let console = || NodeView { state, ..NodeView::new("console", Role::Textbox, "") };
    let key = json!({ "type": "press_key", "key": "Enter" });
    assert_eq!(
        player_at(&[hidden(console())]).refusal(key.clone()),
        "Gua action rejected: node_not_found"
    );

    let mut table = player_at(&[console()]);
    table.ask(key);
    assert_eq!(table.take().unwrap().node_id.unwrap(), "console");
}

#[test]
fn a_player_request_in_a_debug_runtime_is_checked_again_against_the_projection() {
    let private = policy(json!({ "exposure": "private" }));
    let mut table = Table::showing(&[button("a", "")]);
    table.session.enqueue_as_player(ActionRequest::new(Action::Click, "a"), table.now).unwrap();
    table.show(&[under(&private, button("a", "")), button("b", "")]);

    assert!(table.take().is_none());
    assert_eq!(table.read("poll_events")["error"], ActionError::NodeNotFound.code());
}

#[test]
fn a_player_gets_no_log_no_screenshot_and_no_word_of_the_adapter() {
    let mut table = player_at(&[button("a", "")]);
    table.session.add_log(LogLevel::Info, "the key is under the mat", table.now);
    assert_eq!(table.read("get_logs"), json!([]));
    assert_eq!(table.refusal(json!({ "type": "capture_screenshot" })), "unsupported");

    table.send(json!({ "type": "act", "locator": { "id": "a" }, "action": { "type": "click" } }));
    let id = table.take().unwrap().request_id;
    table.session.complete_request(
        id,
        Err(ActionFailure::handler_failed("under the mat")),
        table.now,
    );
    assert!(!table.error().contains("mat"));
}

#[test]
fn what_a_real_player_did_is_withheld_once_the_nodes_policy_turns_private() {
    let mut table = player_at(&[button("a", "")]);
    let click = ActionReport {
        request_id: 0,
        action: Action::Click,
        node_id: "a",
        value: "",
        failure: None,
        sensitive: false,
    };
    table.session.report_action(click, table.now);
    assert_eq!(table.read("get_context_status")["unconsumedEventCount"], 1);

    table.show(&[under(&policy(json!({ "exposure": "private" })), button("a", ""))]);
    assert_eq!(table.read("poll_events"), Value::Null);
}

#[test]
fn a_players_act_says_that_its_key_had_nowhere_to_go() {
    let key = json!({ "type": "act", "action": { "type": "press_key", "key": "Enter" } });
    let error = player_at(&[button("a", "")]).refusal(key);
    assert!(error.ends_with("no control has the focus"), "{error}");
}
