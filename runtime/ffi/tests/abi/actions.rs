//! Requests and events, through the ordered queue and through Gua's polling.

use std::ffi::{CStr, CString};
use std::ptr::null_mut;

use gua_host::protocol::{Action, ActionError, ActionStatus, ObservationProfile, ResetFlag};
use gua_runtime::structs::*;
use gua_runtime::*;
use serde_json::{Value, json};

use crate::game::*;

fn request(action: Action, node_id: &CStr) -> gua_action_request_descriptor_t {
    gua_action_request_descriptor_t { action: action.code(), node_id: node_id.as_ptr(), ..sized() }
}

fn typing(value: &CStr) -> gua_action_request_descriptor_t {
    gua_action_request_descriptor_t { value: value.as_ptr(), ..request(Action::SetValue, c"name") }
}

fn enqueue(game: &Game, request: gua_action_request_descriptor_t) -> u64 {
    let mut id = 0;
    assert_eq!(
        unsafe { gua_runtime_enqueue_action(game.handle(), &request, &mut id) },
        GUA_ACTION_ACCEPTED
    );
    id
}

fn consume(game: &Game, action: Action, node_id: &CStr) -> Option<gua_action_request_t> {
    let mut taken = sized();
    let found = unsafe {
        gua_runtime_consume_action_request(
            game.handle(),
            action.code(),
            node_id.as_ptr(),
            &mut taken,
        )
    };
    (found == 1).then_some(taken)
}

fn take(game: &Game) -> Value {
    game.document(gua_runtime_take_request_json)
}

#[test]
fn the_queue_hands_over_parsed_requests_of_any_length_in_order() {
    let (game, essay) = (Game::with_a_form(), "é".repeat(10_000));
    enqueue(&game, typing(&CString::new(&*essay).unwrap()));
    enqueue(
        &game,
        gua_action_request_descriptor_t { key: c"Esc".as_ptr(), ..request(Action::PressKey, c"") },
    );

    assert_eq!(take(&game)["operation"], json!({ "type": "set_text", "text": essay }));
    assert_eq!(take(&game)["operation"]["key"], "Escape");
    assert_eq!(take(&game), Value::Null);
    assert_eq!(unsafe { gua_runtime_complete_request(game.handle(), 1, text(&essay)) }, 1);
    assert_eq!(unsafe { gua_runtime_complete_request(game.handle(), 1, text("again")) }, 0);
    assert_eq!(game.event(1)["value"], essay);
    assert_eq!(game.event(1), Value::Null);
}

#[test]
fn a_request_that_was_only_measured_does_not_outlive_a_reset() {
    let game = Game::with_a_form();
    enqueue(&game, request(Action::Click, c"buy"));
    assert!(unsafe { gua_runtime_take_request_json(game.handle(), null_mut(), 0) } > 0);
    game.reset(ResetFlag::Requests.code() as u32);
    assert_eq!(take(&game), Value::Null);
}

#[test]
fn an_event_that_was_only_measured_keeps_its_place_and_does_not_outlive_a_reset() {
    let game = Game::with_a_form();
    for id in [(); 3].map(|()| enqueue(&game, request(Action::Click, c"buy"))) {
        take(&game);
        unsafe { gua_runtime_complete_request(game.handle(), id, text("")) };
    }
    assert!(unsafe { gua_runtime_poll_event_json(game.handle(), 3, null_mut(), 0) } > 0);
    assert_eq!(game.event(0)["requestId"], 1);

    assert_eq!(game.reset(ResetFlag::Events.code().cast_unsigned()).discarded_event_count, 2);
    assert_eq!(game.event(3), Value::Null);
}

#[test]
fn each_way_to_fail_gives_its_own_error() {
    let game = Game::with_a_form();
    for _ in 0..4 {
        enqueue(&game, request(Action::Click, c"buy"));
        take(&game);
    }
    unsafe {
        gua_runtime_fail_request(game.handle(), 1, ActionError::Disabled.code(), text("paused"));
        gua_runtime_fail_request_as_covered(game.handle(), 2, text("list"));
        gua_runtime_fail_request_in_handler(game.handle(), 3, text("out of gold"));
        gua_runtime_fail_request(game.handle(), 4, 0, gua_text_t::default());
    }
    assert_eq!([1, 2, 3, 4].map(|id| game.event(id)["error"].take()), [-4, -3, -6, -1]);
    assert!(game.document(gua_runtime_copy_logs_json).to_string().contains("out of gold"));
}

#[test]
fn polling_gives_a_request_as_it_was_sent() {
    let game = Game::with_a_form();
    let scroll = request(Action::Scroll, c"list");
    enqueue(
        &game,
        gua_action_request_descriptor_t { delta_x: 1.5, delta_y: -2.0, scroll_unit: 1, ..scroll },
    );
    let press = request(Action::PressKey, c"");
    enqueue(
        &game,
        gua_action_request_descriptor_t {
            key: c"Esc".as_ptr(),
            modifiers: 5,
            sensitive: 1,
            ..press
        },
    );

    assert!(consume(&game, Action::Scroll, c"buy").is_none());
    let key = consume(&game, Action::PressKey, c"").unwrap();
    assert_eq!((key.request_id, read(&key.key), key.modifiers, key.sensitive), (2, "Esc", 5, 1));
    let it = consume(&game, Action::Scroll, c"list").unwrap();
    assert_eq!((read(&it.node_id), it.delta_x, it.delta_y, it.scroll_unit), ("list", 1.5, -2.0, 1));
}

#[test]
fn a_request_too_long_for_the_struct_fails_and_the_next_is_served() {
    let game = Game::with_a_form();
    let [too_long, longest] = [256, 255].map(|length| CString::new("x".repeat(length)).unwrap());
    let refused = enqueue(&game, typing(&too_long));
    enqueue(&game, typing(&longest));

    assert_eq!(read(&consume(&game, Action::SetValue, c"name").unwrap().value).len(), 255);
    assert_eq!(game.event(refused)["error"], ActionError::InvalidValue.code());
}

#[test]
fn an_event_too_long_for_the_struct_reads_as_invalid_value() {
    let (game, mut event) = (Game::with_a_form(), sized::<gua_event_v3_t>());
    let id = enqueue(&game, request(Action::Click, c"buy"));
    take(&game);
    unsafe { gua_runtime_complete_request(game.handle(), id, text(&"x".repeat(256))) };

    assert_eq!(unsafe { gua_runtime_poll_event_v3(game.handle(), &mut event) }, 1);
    let event = event.base;
    assert_eq!((event.status, event.error_code), (ActionStatus::Failed.code(), -6));
    assert_eq!((event.request_id, read(&event.node_id), read(&event.value)), (id, "buy", ""));
}

#[test]
fn a_result_must_name_its_requests_action_and_node() {
    let (game, mut event) = (Game::with_a_form(), sized::<gua_event_v3_t>());
    let request_id = enqueue(&game, typing(c"Ada"));
    let result = gua_action_result_t {
        request_id,
        action: Action::SetValue.code(),
        status: ActionStatus::Succeeded.code(),
        node_id: c"name".as_ptr(),
        value: c"Ada".as_ptr(),
        ..sized()
    };
    let emit = |result| unsafe { gua_runtime_emit_action_result(game.handle(), &result) };

    assert_eq!(emit(result), 0, "it is not yet in flight");
    consume(&game, Action::SetValue, c"name").unwrap();
    assert_eq!(emit(gua_action_result_t { node_id: c"buy".as_ptr(), ..result }), 0);
    assert_eq!(emit(gua_action_result_t { action: Action::Focus.code(), ..result }), 0);
    assert_eq!(emit(gua_action_result_t { status: 0, ..result }), 0);
    assert_eq!(emit(result), 1);

    assert_eq!(unsafe { gua_runtime_poll_event_v3_for_request(game.handle(), 0, &mut event) }, 0);
    assert_eq!(
        unsafe { gua_runtime_poll_event_v3_for_request(game.handle(), request_id, &mut event) },
        1
    );
    assert_eq!((event.base.status, read(&event.base.value), event.frame_sequence), (1, "Ada", 1));
    assert_eq!((event.struct_size, event.base.struct_size), (448, 416));
}

#[test]
fn a_short_output_takes_nothing_from_the_queues() {
    let game = Game::with_a_form();
    let (runtime, buy) = (game.handle(), c"buy".as_ptr());
    enqueue(&game, request(Action::Click, c"buy"));
    unsafe {
        let mut short = gua_action_request_t { struct_size: 495, ..sized() };
        assert_eq!(
            gua_runtime_consume_action_request(runtime, Action::Click.code(), buy, &mut short),
            0
        );
        assert_eq!(gua_runtime_consume_click_request(runtime, buy), 1);
        assert_eq!(gua_runtime_emit_click(runtime, buy), 1);

        let mut short = gua_event_v3_t { struct_size: 447, ..sized() };
        assert_eq!(gua_runtime_poll_event_v3(runtime, &mut short), 0);
        assert_eq!(gua_runtime_poll_event_v2(runtime, null_mut()), 0);
        assert_eq!(gua_runtime_poll_event(runtime, null_mut()), 0);
        assert_eq!(gua_runtime_poll_event_v2_for_request(runtime, 1, &mut sized()), 1);
    }
}

#[test]
fn a_refused_action_returns_its_error() {
    let game = Game::with_a_form();
    let click = request(Action::Click, c"buy");
    let refusals = [
        (gua_action_request_descriptor_t { action: 8, ..click }, ActionError::InvalidArgument),
        (
            gua_action_request_descriptor_t { struct_size: 63, ..click },
            ActionError::InvalidArgument,
        ),
        (gua_action_request_descriptor_t { modifiers: 16, ..click }, ActionError::InvalidArgument),
        (gua_action_request_descriptor_t { delta_x: f32::NAN, ..click }, ActionError::InvalidValue),
        (request(Action::Click, c"sell"), ActionError::NodeNotFound),
        (request(Action::Click, c"name"), ActionError::Unsupported),
    ];
    for (request, error) in refusals {
        assert_eq!(
            unsafe { gua_runtime_enqueue_action(game.handle(), &request, null_mut()) },
            error.code()
        );
    }
}

#[test]
fn only_a_queued_request_can_be_cancelled() {
    let game = Game::with_a_form();
    let [taken, queued] = [(); 2].map(|()| enqueue(&game, request(Action::Click, c"buy")));
    take(&game);
    let cancelled =
        [taken, queued, queued].map(|id| gua_runtime_cancel_action_request(game.handle(), id));
    assert_eq!(cancelled, [-1, 1, 0]);
    let profile = |id| gua_runtime_get_action_request_observation_profile(game.handle(), id);
    assert_eq!([taken, queued].map(profile), [ObservationProfile::Debug.code(), -1]);
    assert_eq!(game.event(0), Value::Null);
}

#[test]
fn the_oldest_poll_takes_clicks_drops_failed_ones_and_leaves_other_events() {
    let game = Game::with_a_form();
    let mut event = gua_event_t { r#type: 0, node_id: [1; _] };
    let typed = enqueue(&game, typing(c"Ada"));
    take(&game);
    unsafe {
        gua_runtime_complete_request(game.handle(), typed, text(""));
        assert_eq!(gua_runtime_enqueue_click(game.handle(), c"buy".as_ptr()), 1);
        take(&game);
        gua_runtime_fail_request_as_covered(game.handle(), typed + 1, text("list"));
        // With no click in flight, this is a real player's.
        gua_runtime_emit_click(game.handle(), c"list".as_ptr());
        assert_eq!(gua_runtime_poll_event(game.handle(), &mut event), 1);
    }
    assert_eq!((event.r#type, read(&event.node_id)), (Action::Click.code(), "list"));
    assert_eq!(game.event(0)["requestId"], typed);
    assert_eq!(game.event(0), Value::Null);
}
