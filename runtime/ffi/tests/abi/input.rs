//! Game input: the map, owners, and the changes that an adapter takes.

use std::ffi::{CStr, c_int};
use std::ptr::{null, null_mut};

use gua_host::protocol::{InputError, InputKind as Kind, InputOperation as Op, ObservationProfile};
use gua_runtime::structs::*;
use gua_runtime::*;
use serde_json::{Value, json};

use crate::game::*;

type Descriptor = gua_game_input_request_descriptor_v2_t;

const EVERY_GRANT: u32 = 31;
const DEBUG: c_int = ObservationProfile::Debug.code();
const PLAYER: c_int = ObservationProfile::Player.code();

fn button(id: &'static CStr) -> gua_game_input_action_descriptor_v3_t {
    let base = gua_game_input_action_descriptor_v1_t {
        id: id.as_ptr(),
        value_type: 1,
        holdable: 1,
        active: 1,
        ..sized()
    };
    let base = gua_game_input_action_descriptor_v2_t { base, ..sized() };
    gua_game_input_action_descriptor_v3_t { base, ..sized() }
}

fn publish(game: &Game, actions: &[gua_game_input_action_descriptor_v3_t]) -> bool {
    assert_eq!(unsafe { gua_runtime_begin_game_input_frame(game.handle(), c"cave".as_ptr()) }, 1);
    for action in actions {
        unsafe { gua_runtime_register_game_input_action_v3(game.handle(), action) };
    }
    gua_runtime_end_game_input_frame(game.handle()) == 1
}

/// A game that takes all input, with the actions `jump`, `quit` (confirmed) and `fly` (private).
fn arcade() -> (Game, u64) {
    let (game, mut quit, mut fly) = (Game::empty(), button(c"quit"), button(c"fly"));
    (quit.base.base.requires_confirmation, fly.base.agent_exposure) = (1, 1);
    gua_runtime_set_game_input_capabilities(game.handle(), EVERY_GRANT);
    assert!(publish(&game, &[button(c"jump"), quit, fly]));
    let owner = gua_runtime_create_game_input_owner(game.handle());
    (game, owner)
}

fn request(owner_id: u64, kind: Kind, operation: Op, target: &'static CStr) -> Descriptor {
    let (kind, operation) = (kind.code(), operation.code());
    Descriptor { owner_id, kind, operation, target: target.as_ptr(), ..sized() }
}

fn hold_w(owner: u64) -> Descriptor {
    request(owner, Kind::Keyboard, Op::Down, c"KeyW")
}

fn enqueue(game: &Game, descriptor: Descriptor) -> Result<u64, InputError> {
    let mut id = 0;
    let status = unsafe { gua_runtime_enqueue_game_input_v2(game.handle(), &descriptor, &mut id) };
    InputError::from_code(status).map_or(Ok(id), Err)
}

fn consume(game: &Game) -> Option<gua_game_input_request_v1_t> {
    let mut change = sized();
    (unsafe { gua_runtime_consume_game_input_request(game.handle(), &mut change) } == 1)
        .then_some(change)
}

/// Takes and completes every change, as Gua's adapters do.
fn pump(game: &Game) -> Vec<String> {
    let changes = std::iter::from_fn(|| consume(game)).map(|change| {
        assert_eq!(change.owner_id, GUA_GAME_INPUT_MERGED_OWNER);
        let id = change.request_id;
        assert_eq!(gua_runtime_complete_game_input_request(game.handle(), id, 1, 0), 1);
        format!("{} {}", Op::from_code(change.operation).unwrap(), read(&change.target))
    });
    changes.collect()
}

fn result(game: &Game, owner: u64, id: u64) -> Value {
    parse(
        game.copy(|h, b, s| unsafe { gua_runtime_copy_game_input_result_json(h, owner, id, b, s) }),
    )
}

fn ids(map: &Value) -> Vec<&str> {
    map["actions"].as_array().unwrap().iter().map(|it| it["id"].as_str().unwrap()).collect()
}

#[test]
fn a_descriptor_publishes_every_member_and_older_forms_have_defaults() {
    let (game, _) = arcade();
    let (aliases, tags) = ([c"turn".as_ptr()], [c"car".as_ptr(), c"analog".as_ptr()]);
    let mut steer = button(c"steer");
    let v1 = &mut steer.base.base;
    (v1.value_type, v1.has_range, v1.minimum, v1.maximum) = (2, 1, -1.0, 0.5);
    (v1.description, v1.risk) = (c"Steers".as_ptr(), c"caution".as_ptr());
    v1.bindings_json = cr#"["KeyA"]"#.as_ptr();
    let v2 = &mut steer.base;
    (v2.aliases, v2.alias_count, v2.tags, v2.tag_count) = (aliases.as_ptr(), 1, tags.as_ptr(), 2);
    v2.category = c"driving".as_ptr();
    steer.value_schema_json = cr#"{"type":"number"}"#.as_ptr();
    steer.examples_json = c"[0.25]".as_ptr();
    unsafe {
        let it = game.handle();
        assert_eq!(gua_runtime_begin_game_input_frame(it, c"road".as_ptr()), 1);
        assert_eq!(gua_runtime_begin_game_input_frame(it, c"nested".as_ptr()), 0);
        assert_eq!(gua_runtime_register_game_input_action_v3(it, &steer), 1);
        assert_eq!(gua_runtime_register_game_input_action_v2(it, &button(c"horn").base), 1);
        assert_eq!(gua_runtime_register_game_input_action_v1(it, &button(c"brake").base.base), 1);
        assert_eq!(gua_runtime_end_game_input_frame(it), 1);
    }

    let map =
        parse(game.copy(|h, b, s| unsafe {
            gua_runtime_copy_game_input_actions_json_v2(h, DEBUG, b, s)
        }));
    let expected = json!({
        "id": "steer", "description": "Steers", "valueType": "axis1d", "holdable": true,
        "range": { "minimum": -1.0, "maximum": 0.5 }, "active": true, "bindings": ["KeyA"],
        "risk": "caution", "requiresConfirmation": false, "category": "driving",
        "aliases": ["turn"], "tags": ["car", "analog"], "agentExposure": "auto",
        "valueSchema": { "type": "number" }, "examples": [0.25],
    });
    assert_eq!((&map["context"], &map["actions"][0]), (&json!("road"), &expected));
    assert_eq!(
        (ids(&map), &map["actions"][2]["risk"]),
        (vec!["steer", "horn", "brake"], &json!("safe"))
    );
    assert!(
        game.document(gua_runtime_copy_game_input_actions_json)["actions"][0]["examples"].is_null()
    );

    let find = |selector: gua_game_input_action_selector_v1_t| {
        parse(game.copy(|h, b, s| unsafe {
            gua_runtime_query_game_input_actions_json(h, &selector, DEBUG, b, s)
        }))
    };
    let all: gua_game_input_action_selector_v1_t = sized();
    assert_eq!(ids(&find(all)), ["brake", "horn", "steer"]);
    let by_alias = gua_game_input_action_selector_v1_t { query: c"tur".as_ptr(), ..all };
    assert_eq!(ids(&find(by_alias)), ["steer"]);
    assert!(find(gua_game_input_action_selector_v1_t { limit: 101, ..all }).is_null());
}

#[test]
fn a_bad_action_costs_the_map_and_says_why() {
    type Spoil = fn(&mut gua_game_input_action_descriptor_v3_t);
    let faults: [(Spoil, &str); 6] = [
        (|it| it.base.base.value_type = 9, "\"dash\" is not valid: its value type"),
        (|it| it.base.base.risk = c"daring".as_ptr(), "risk"),
        (|it| it.base.base.bindings_json = c"[1]".as_ptr(), "bindings"),
        (|it| it.base.base.id = c"walk".as_ptr(), "same id"),
        (|it| it.examples_json = c"".as_ptr(), "examples"),
        (|it| it.base.base.struct_size -= 1, "struct_size"),
    ];
    let (game, _) = arcade();
    let before = game.document(gua_runtime_copy_game_input_actions_json);
    for (spoil, reason) in faults {
        let mut dash = button(c"dash");
        spoil(&mut dash);
        assert!(!publish(&game, &[dash, button(c"walk")]));
        let error =
            game.copy(|h, b, s| unsafe { gua_runtime_copy_game_input_frame_error(h, b, s) });
        assert!(error.as_ref().unwrap().contains(reason), "{error:?}");
        assert_eq!(game.document(gua_runtime_copy_game_input_actions_json), before);
    }
}

#[test]
fn an_adapter_sees_one_press_and_one_release_however_many_owners_hold_the_key() {
    let (game, first) = arcade();
    let second = gua_runtime_create_game_input_owner(game.handle());
    let id = enqueue(&game, hold_w(first)).unwrap();
    enqueue(&game, hold_w(second)).unwrap();
    assert_eq!(result(&game, first, id), json!({ "completed": false }));
    assert_eq!(pump(&game), ["down KeyW"]);
    assert_eq!(result(&game, first, id)["succeeded"], true);
    assert_eq!(result(&game, first, id), json!({ "completed": false }));

    assert_eq!(gua_runtime_release_game_input_owner(game.handle(), first), 1);
    assert_eq!(pump(&game), [""; 0]);
    let state = parse(
        game.copy(|h, b, s| unsafe { gua_runtime_copy_game_input_state_json(h, second, b, s) }),
    );
    assert_eq!(state["held"][0]["target"], "KeyW");
    gua_runtime_release_all_game_input(game.handle());
    assert_eq!(pump(&game), ["up KeyW"]);
}

#[test]
fn a_lease_ends_by_the_time_that_the_adapter_reports() {
    let (game, owner) = arcade();
    let health = || {
        let (mut epoch, mut expired) = (0, -1);
        let it = game.handle();
        unsafe { gua_runtime_get_game_input_owner_health(it, owner, &mut epoch, &mut expired) };
        (epoch, expired)
    };
    enqueue(&game, Descriptor { lease_ms: 100, ..hold_w(owner) }).unwrap();
    pump(&game);
    assert_eq!((gua_runtime_tick_game_input_leases(game.handle(), 99.0), health()), (0, (1, 0)));
    assert_eq!((gua_runtime_tick_game_input_leases(game.handle(), 1.0), health()), (1, (1, 1)));
    assert_eq!(pump(&game), ["up KeyW"]);
}

#[test]
fn the_longest_text_arrives_whole_and_a_failure_reaches_its_owner() {
    let (game, owner) = arcade();
    let text = "\0".repeat(40);
    let json = format!("{}\0", json!({ "type": "text_input", "text": text, "sensitive": true }));
    let (it, json, mut id) = (game.handle(), json.as_ptr().cast(), 0);
    let status = unsafe { gua_runtime_enqueue_game_input_json(it, owner, DEBUG, json, &mut id) };
    assert_eq!(status, GUA_GAME_INPUT_OK);
    // Measuring takes the change from the core, and must not lose it.
    assert!(unsafe { gua_runtime_take_game_input_json(it, null_mut(), 0) } > 0);

    let change = consume(&game).unwrap();
    assert_eq!((read(&change.value_json), change.sensitive), (&*json!(text).to_string(), 1));
    assert_eq!(gua_runtime_complete_game_input_request(it, change.request_id, 0, -6), 1);
    assert_eq!(gua_runtime_complete_game_input_request(it, change.request_id, 1, 0), 0);
    assert_eq!(result(&game, owner, id)["errorCode"], -6);
}

#[test]
fn a_release_whose_handler_threw_fails_and_is_not_taken_back() {
    let (game, owner) = arcade();
    enqueue(&game, hold_w(owner)).unwrap();
    pump(&game);
    let id = enqueue(&game, request(owner, Kind::Keyboard, Op::Up, c"KeyW")).unwrap();
    let (it, change) = (game.handle(), consume(&game).unwrap().request_id);
    unsafe { gua_runtime_report_game_input_handler_failure(it, change, text("no legs")) };
    gua_runtime_complete_game_input_request(it, change, 1, 0);

    assert_eq!((&result(&game, owner, id)["succeeded"], pump(&game)), (&json!(false), vec![]));
    assert_eq!(game.document(gua_runtime_copy_logs_json)[0]["message"], "no legs");
}

#[test]
fn a_change_comes_typed_in_json() {
    let (game, owner) = arcade();
    let tilt = request(owner, Kind::Gamepad, Op::Set, c"left_stick_x");
    let tilt = Descriptor { value_json: c"-0.5".as_ptr(), device_index: 2, ..tilt };
    let id = enqueue(&game, tilt).unwrap();
    let change =
        json!({ "type": "gamepad_axis", "gamepadIndex": 2, "axis": "left_stick_x", "value": -0.5 });
    let expected = json!({ "requestId": id, "sensitive": false, "change": change });
    assert_eq!(game.document(gua_runtime_take_game_input_json), expected);
    assert!(game.document(gua_runtime_take_game_input_json).is_null());
}

#[test]
fn bad_input_is_refused_with_its_code_and_reaches_no_adapter() {
    use InputError::*;
    let (game, owner) = arcade();
    let (w, press) = (hold_w(owner), |id| request(owner, Kind::Semantic, Op::Press, id));
    for (descriptor, error) in [
        (Descriptor { struct_size: 71, ..w }, InvalidArgument),
        (Descriptor { owner_id: 99, ..w }, InvalidArgument),
        (Descriptor { lease_ms: 60_001, ..w }, InvalidArgument),
        (Descriptor { x: f64::NAN, ..w }, InvalidArgument),
        (Descriptor { kind: 9, ..w }, InvalidValue),
        (Descriptor { target: null(), ..w }, InvalidValue),
        (Descriptor { value_json: c"{".as_ptr(), ..w }, InvalidValue),
        (press(c"swim"), ActionNotFound),
        (press(c"quit"), ConfirmationRequired),
    ] {
        assert_eq!(enqueue(&game, descriptor), Err(error));
    }
    // The older descriptor has padding where the newer has its confirmation.
    let confirmed = Descriptor { confirmed: 1, ..press(c"quit") };
    let older = (&raw const confirmed).cast();
    let status = unsafe { gua_runtime_enqueue_game_input(game.handle(), older, null_mut()) };
    assert_eq!((status, pump(&game)), (ConfirmationRequired.code(), vec![]));
    assert!(enqueue(&game, confirmed).is_ok());
}

#[test]
fn a_guard_refuses_another_epoch_or_revision() {
    let (game, owner) = arcade();
    let (it, jump) = (game.handle(), request(owner, Kind::Semantic, Op::Press, c"jump"));
    let stale = InputError::InvalidArgument.code();
    for (epoch, revision, status) in [(2, 1, stale), (1, 2, stale), (1, 1, GUA_GAME_INPUT_OK)] {
        unsafe {
            let dry = gua_runtime_validate_game_input_guarded_v2(it, &jump, DEBUG, epoch, revision);
            assert_eq!((dry, consume(&game).is_none()), (status, true));
            let id = null_mut();
            let wet =
                gua_runtime_enqueue_game_input_guarded_v2(it, &jump, DEBUG, epoch, revision, id);
            assert_eq!(wet, status);
        }
    }
    assert_eq!(pump(&game), ["set jump"]);
}

#[test]
fn a_player_has_only_what_is_granted_to_players() {
    let (game, owner) = arcade();
    let as_player = |descriptor: Descriptor| unsafe {
        gua_runtime_enqueue_game_input_for_profile_v2(
            game.handle(),
            &descriptor,
            PLAYER,
            null_mut(),
        )
    };
    let press = |id| request(owner, Kind::Semantic, Op::Press, id);
    assert_eq!(game.document(gua_runtime_copy_player_game_input_actions_json), json!({}));
    assert_eq!(as_player(press(c"jump")), InputError::Unsupported.code());

    gua_runtime_set_player_game_input_capabilities(game.handle(), 1);
    assert_eq!(gua_runtime_get_game_input_capabilities(game.handle(), PLAYER), 1);
    assert_eq!(
        ids(&game.document(gua_runtime_copy_player_game_input_actions_json)),
        ["jump", "quit"]
    );
    assert_eq!(as_player(press(c"jump")), GUA_GAME_INPUT_OK);
    assert_eq!(as_player(press(c"fly")), InputError::ActionNotFound.code());
    assert_eq!(as_player(hold_w(owner)), InputError::Unsupported.code());
}
