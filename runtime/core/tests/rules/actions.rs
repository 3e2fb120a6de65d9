use gua_core::{ActionFailure, ActionRequest, NodeView};
use gua_protocol::{Action, ActionError, Key, NodeState, Operation, Role, limits};
use serde_json::json;

use crate::table::*;

fn slider(min: f64, max: f64) -> NodeView<'static> {
    let state = NodeState { range_min: Some(min), range_max: Some(max), ..NodeState::default() };
    NodeView { state, ..NodeView::new("s", Role::Slider, "") }
}

fn pressed(key: &str, modifiers: u32) -> Option<(Key, String)> {
    let mut table = Table::new();
    table.ask(json!({ "type": "press_key", "key": key, "modifiers": modifiers }));
    match table.take()?.operation {
        Operation::PressKey { key, text, .. } => Some((key, text)),
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_request_for_a_node_that_vanishes_fails_at_the_next_frame_and_never_fires() {
    let mut table = Table::showing(&[button("a", "")]);
    table.ask(json!({ "type": "click_node", "nodeId": "a" }));
    table.show(&[]);
    table.show(&[button("a", "")]);

    assert!(table.take().is_none());
    assert_eq!(table.read("poll_events")["error"], ActionError::NodeNotFound.code());
    assert_eq!(table.read("poll_events"), json!(null));
}

#[test]
fn a_request_is_completed_once_and_only_after_it_was_taken() {
    let mut table = Table::showing(&[button("a", "")]);
    table.ask(json!({ "type": "click_node", "nodeId": "a" }));
    assert!(!table.session.complete_request(1, Ok(""), table.now));
    table.perform("");
    assert!(!table.session.complete_request(1, Ok(""), table.now));
    assert_eq!(table.session.status().unconsumed_event_count, 1);
}

#[test]
fn polling_by_node_is_a_view_on_the_same_queue() {
    let mut table = Table::showing(&[button("a", ""), button("b", "")]);
    for (command, id) in [("click_node", "a"), ("focus_node", "b"), ("click_node", "b")] {
        table.ask(json!({ "type": command, "nodeId": id }));
    }
    assert_eq!(table.session.take_request_for(Action::Click, "b", table.now).unwrap().0, 3);
    assert!(table.session.take_request_for(Action::Click, "b", table.now).is_none());
    let rest: Vec<_> = std::iter::from_fn(|| table.take()).map(|it| it.request_id).collect();
    assert_eq!(rest, [1, 2]);
}

#[test]
fn a_bad_number_fails_without_reaching_the_game() {
    let mut table = Table::showing(&[slider(0.0, 10.0)]);
    for value in ["", "ten", "NaN", "inf", "1,5", "10.5", "-1"] {
        table.ask(json!({ "type": "set_value", "nodeId": "s", "value": value }));
        assert!(table.take().is_none(), "{value}");
        assert_eq!(table.read("poll_events")["error"], ActionError::InvalidValue.code());
    }
}

#[test]
fn the_end_of_a_32_bit_range_can_be_reached() {
    let max = f64::from(0.7_f32);
    let mut table = Table::showing(&[slider(0.0, max)]);
    table.ask(json!({ "type": "set_value", "nodeId": "s", "value": "0.7" }));
    assert_eq!(table.take().unwrap().operation, Operation::SetNumber { number: max });
}

#[test]
fn a_key_is_found_by_name_alias_or_character_and_types_what_a_keyboard_would() {
    let typed = |key, text: &str| Some((key, text.to_owned()));
    assert_eq!(pressed("KeyA", 0), typed(Key::KeyA, "a"));
    assert_eq!(pressed("A", 0), typed(Key::KeyA, "A"));
    assert_eq!(pressed("a", 1), typed(Key::KeyA, "A"));
    assert_eq!(pressed("a", 4), typed(Key::KeyA, ""));
    assert_eq!(pressed("/", 0), typed(Key::Slash, "/"));
    assert_eq!(pressed(" ", 0), typed(Key::Space, " "));
    assert_eq!(pressed("ESC", 0), typed(Key::Escape, ""));
    assert_eq!(pressed("Hyper", 0), None);
}

#[test]
fn guas_adapters_get_a_key_as_it_was_sent() {
    let mut table = Table::new();
    table.ask(json!({ "type": "press_key", "key": "JoystickButton0" }));
    let (_, request) = table.session.take_request_for(Action::PressKey, "", table.now).unwrap();
    assert_eq!(request.key, "JoystickButton0");
}

#[test]
fn a_failed_handler_is_logged() {
    let mut table = Table::showing(&[button("a", "")]);
    table.ask(json!({ "type": "click_node", "nodeId": "a" }));
    table.take();
    table.session.complete_request(1, Err(ActionFailure::handler_failed("boom")), table.now);
    assert_eq!(table.log(), [r#"The game's handler failed during click on "a": boom"#]);
}

#[test]
fn the_queue_is_bounded_and_frees_its_room() {
    let mut table = Table::showing(&[button("a", "")]);
    let click = |table: &mut Table| {
        table.session.enqueue(ActionRequest::new(Action::Click, "a"), table.now)
    };
    for _ in 0..limits::MAX_OPEN_REQUESTS {
        click(&mut table).unwrap();
    }
    assert_eq!(click(&mut table), Err(ActionError::InvalidArgument));
    table.perform("");
    assert!(click(&mut table).is_ok());
}

#[test]
fn unread_events_are_a_ring() {
    let mut table = Table::showing(&[button("a", "")]);
    for _ in 0..=limits::MAX_UNREAD_EVENTS {
        table.session.enqueue(ActionRequest::new(Action::Click, "a"), table.now).unwrap();
        table.perform("");
    }
    assert_eq!(table.read("poll_events")["requestId"], 2);
}
