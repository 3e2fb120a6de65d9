//! Reading and searching the map of actions. A profile without semantic input has no map.

use std::ffi::{c_char, c_int};

use gua_host::InputActions;
use gua_host::protocol::{
    InputActionSearch, InputValueTypeCode, ObservationProfile, StateFilter, parse_fields,
};
use serde_json::json;

use crate::handle::{gua_runtime_t, guard};
use crate::memory::{Buffer, c_filled, c_texts, input};
use crate::profile::gua_runtime_get_observation_profile;
use crate::structs::gua_game_input_action_selector_v1_t;

/// Copies the result of `get_game_input_actions`. Returns the bytes needed, or 0 if it is denied.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_copy_game_input_actions_json(
    runtime: Option<&gua_runtime_t>,
    buffer: *mut c_char,
    size: c_int,
) -> c_int {
    // SAFETY: the contract.
    let buffer = unsafe { Buffer::new(buffer, size) };
    let profile = gua_runtime_get_observation_profile(runtime);
    guard(runtime, |runtime| buffer.json(&actions(runtime, profile)?.all(false)))
}

/// Copies the actions that a Player sees, or `{}` if they are denied. Returns the bytes needed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_copy_player_game_input_actions_json(
    runtime: Option<&gua_runtime_t>,
    buffer: *mut c_char,
    size: c_int,
) -> c_int {
    // SAFETY: the contract.
    let buffer = unsafe { Buffer::new(buffer, size) };
    guard(runtime, |runtime| match actions(runtime, ObservationProfile::Player.code()) {
        Some(actions) => buffer.json(&actions.all(false)),
        None => buffer.text("{}"),
    })
}

/// Copies a profile's actions with their schemas and examples. Returns the bytes needed, or 0 if they are denied.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_copy_game_input_actions_json_v2(
    runtime: Option<&gua_runtime_t>,
    profile: c_int,
    buffer: *mut c_char,
    size: c_int,
) -> c_int {
    // SAFETY: the contract.
    let buffer = unsafe { Buffer::new(buffer, size) };
    guard(runtime, |runtime| buffer.json(&actions(runtime, profile)?.all(true)))
}

/// Copies the result of `find_game_input_actions`. Returns the bytes needed, or 0 if denied or for a bad selector.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_query_game_input_actions_json(
    runtime: Option<&gua_runtime_t>,
    selector: *const gua_game_input_action_selector_v1_t,
    profile: c_int,
    buffer: *mut c_char,
    size: c_int,
) -> c_int {
    // SAFETY: the contract.
    guard(runtime, |runtime| unsafe {
        Buffer::new(buffer, size)
            .json(&actions(runtime, profile)?.find(&read_search(selector)?, false))
    })
}

/// `gua_runtime_query_game_input_actions_json` with schemas and examples.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_query_game_input_actions_json_v2(
    runtime: Option<&gua_runtime_t>,
    selector: *const gua_game_input_action_selector_v1_t,
    profile: c_int,
    buffer: *mut c_char,
    size: c_int,
) -> c_int {
    // SAFETY: the contract.
    guard(runtime, |runtime| unsafe {
        Buffer::new(buffer, size)
            .json(&actions(runtime, profile)?.find(&read_search(selector)?, true))
    })
}

fn actions(runtime: &gua_runtime_t, profile: c_int) -> Option<InputActions> {
    let profile = ObservationProfile::from_code(profile)?;
    runtime.host.with_session(|session, _| session.input_actions(profile))
}

/// # Safety
/// The selector keeps the crate's contract.
unsafe fn read_search(
    selector: *const gua_game_input_action_selector_v1_t,
) -> Option<InputActionSearch> {
    // SAFETY: the caller's promise.
    let search = unsafe {
        let selector = input(selector)?;
        InputActionSearch {
            action_id: c_filled(selector.id),
            query: c_filled(selector.query),
            value_type: match selector.value_type {
                0 => None,
                code => Some(InputValueTypeCode::from_code(code)?),
            },
            active: Some(StateFilter::from_code(selector.active)?),
            context: c_filled(selector.context),
            category: c_filled(selector.category),
            tags: c_texts(selector.tags, selector.tag_count)?,
            limit: (selector.limit != 0).then_some(selector.limit),
        }
    };
    // The schema has the limits.
    parse_fields("InputActionSearch", json!(search)).ok()
}
