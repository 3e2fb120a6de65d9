//! World objects and observed values, through Gua's structs and ours.

use gua_host::protocol::{ObservationProfile, ObserveFault};
use gua_runtime::structs::*;
use gua_runtime::*;
use serde_json::json;

use crate::game::*;

fn object(id: &'static std::ffi::CStr, x: f64) -> gua_world_object_descriptor_v1_t {
    gua_world_object_descriptor_v1_t {
        id: id.as_ptr(),
        kind: c"thing".as_ptr(),
        label: id.as_ptr(),
        space: GUA_WORLD_SPACE_2D,
        position_x: x,
        visible_to_player: 1,
        active: 1,
        ..sized()
    }
}

fn publish(game: &Game, objects: &[gua_world_object_descriptor_v1_t]) -> bool {
    gua_runtime_set_world_object_tree_enabled(game.handle(), 1);
    assert_eq!(unsafe { gua_runtime_begin_world_frame(game.handle(), c"cave".as_ptr()) }, 1);
    for object in objects {
        unsafe { gua_runtime_register_world_object_v1(game.handle(), object) };
    }
    gua_runtime_end_world_frame(game.handle()) == 1
}

#[test]
fn each_form_of_query_finds_what_its_profile_sees() {
    let game = Game::empty();
    let private = gua_world_object_descriptor_v1_t { agent_exposure: 1, ..object(c"spy", 1.0) };
    assert!(publish(&game, &[object(c"hero", 0.0), object(c"bat", 3.0), private]));
    let near = gua_world_near_v1_t {
        relative_to_object_id: c"hero".as_ptr(),
        max_distance: 5.0,
        ..sized()
    };
    let selector = gua_world_selector_v2_t { base: sized(), near: &near, limit: 1, ..sized() };

    let debug =
        parse(game.copy(|h, b, s| unsafe {
            gua_runtime_query_world_objects_v2_json(h, &selector, b, s)
        }));
    assert_eq!(debug["spatial"]["distances"], json!([{ "objectId": "spy", "distance": 1.0 }]));
    let player = parse(game.copy(|h, b, s| unsafe {
        gua_runtime_query_player_world_objects_v2_json(h, &selector, b, s)
    }));
    assert_eq!(
        (&player["matches"][0]["id"], &player["spatial"]["truncated"]),
        (&json!("bat"), &json!(false))
    );

    let legacy =
        |selector| {
            parse(game.copy(|h, b, s| unsafe {
                gua_runtime_query_world_objects_json(h, &selector, b, s)
            }))
        };
    assert_eq!(
        legacy(sized()).as_object().unwrap().keys().collect::<Vec<_>>(),
        ["valid", "matches"]
    );
    assert_eq!(legacy(gua_world_selector_v1_t { kind: c"".as_ptr(), ..sized() })["valid"], false);
}

#[test]
fn a_null_where_an_object_needs_text_refuses_the_frame_with_a_reason() {
    let game = Game::empty();
    let no_tags = gua_world_object_descriptor_v1_t { tag_count: 2, ..object(c"bat", 0.0) };
    assert!(!publish(&game, &[no_tags]));
    let reason = game.copy(|h, b, s| unsafe { gua_runtime_copy_world_frame_error(h, b, s) });
    assert!(reason.unwrap().starts_with("object \"bat\" has tags"));
}

#[test]
fn changes_that_do_not_fit_the_buffer_are_not_lost() {
    let game = Game::empty();
    let (handle, [mut owner, mut id, mut feed]) = (game.handle(), [0; 3]);
    let scalar = gua_scalar_t { text: text("a\0b"), ..Default::default() };
    let value = gua_value_t { value_type: GUA_VALUE_TYPE_STRING, scalar, ..sized() };
    unsafe {
        gua_runtime_observe_create_owner(handle, GUA_OBSERVE_SOURCE_WORLD, text(""), &mut owner);
        gua_runtime_observe_register(handle, owner, text("cry"), 0, &mut id);
        gua_runtime_observe_subscribe(handle, ObservationProfile::Debug.code(), &mut feed);
        let both = gua_value_t { error: 100, ..value };
        assert_eq!(
            gua_runtime_observe_publish(handle, id, &both, 0),
            ObserveFault::BadArgument.code()
        );
        assert_eq!(gua_runtime_observe_publish(handle, id, &value, 0), GUA_OBSERVE_OK);
    }

    // Each of these measures first.
    let next =
        || parse(game.copy(|h, b, s| unsafe { gua_runtime_observe_poll_json(h, feed, b, s) }));
    assert_eq!(next()["document"]["entries"][0]["error"], 101);
    assert_eq!(next()["document"]["events"][0]["after"]["value"], "a\0b");
    assert_eq!(next()["document"]["events"], json!([]));
}
