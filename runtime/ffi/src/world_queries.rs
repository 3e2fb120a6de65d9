//! Reading and searching the last accepted World frame.

use std::ffi::{c_char, c_int};

use gua_host::protocol::{
    MatchMode, ObservationProfile, StateFilter, WorldQueryResult, WorldSelector, WorldStateType,
};
use gua_host::{StateValue, WorldTree};

use crate::handle::{gua_runtime_t, guard};
use crate::memory::{Buffer, c_text, input};
use crate::structs::*;
use crate::world::state_entry;

/// Copies the World Object Tree in the runtime's profile. Returns the bytes needed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_copy_world_object_tree_json(
    runtime: Option<&gua_runtime_t>,
    buffer: *mut c_char,
    size: c_int,
) -> c_int {
    // SAFETY: the contract.
    let buffer = unsafe { Buffer::new(buffer, size) };
    guard(runtime, |runtime| buffer.text(&tree(runtime, ObservationProfile::Debug).to_json()))
}

/// Searches the World Object Tree in the runtime's profile. A bad selector gives `valid: false`. Returns the bytes needed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_query_world_objects_v2_json(
    runtime: Option<&gua_runtime_t>,
    selector: *const gua_world_selector_v2_t,
    buffer: *mut c_char,
    size: c_int,
) -> c_int {
    // SAFETY: the contract.
    let (selector, buffer) = unsafe { (read_v2(selector), Buffer::new(buffer, size)) };
    guard(runtime, |runtime| buffer.json(&query(runtime, ObservationProfile::Debug, selector)))
}

/// `gua_runtime_query_world_objects_v2_json` without `near`, and without counters in the result.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_query_world_objects_json(
    runtime: Option<&gua_runtime_t>,
    selector: *const gua_world_selector_v1_t,
    buffer: *mut c_char,
    size: c_int,
) -> c_int {
    // SAFETY: the contract.
    let (selector, buffer) = unsafe { (read_v1(selector), Buffer::new(buffer, size)) };
    guard(runtime, |runtime| {
        buffer.json(&without_counters(query(runtime, ObservationProfile::Debug, selector)))
    })
}

/// Copies the World Object Tree as a Player client sees it. Returns the bytes needed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_copy_player_world_object_tree_json(
    runtime: Option<&gua_runtime_t>,
    buffer: *mut c_char,
    size: c_int,
) -> c_int {
    // SAFETY: the contract.
    let buffer = unsafe { Buffer::new(buffer, size) };
    guard(runtime, |runtime| buffer.text(&tree(runtime, ObservationProfile::Player).to_json()))
}

/// Searches the World Object Tree as a Player client sees it. A bad selector gives `valid: false`. Returns the bytes needed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_query_player_world_objects_v2_json(
    runtime: Option<&gua_runtime_t>,
    selector: *const gua_world_selector_v2_t,
    buffer: *mut c_char,
    size: c_int,
) -> c_int {
    // SAFETY: the contract.
    let (selector, buffer) = unsafe { (read_v2(selector), Buffer::new(buffer, size)) };
    guard(runtime, |runtime| buffer.json(&query(runtime, ObservationProfile::Player, selector)))
}

/// `gua_runtime_query_player_world_objects_v2_json` without `near`, and without counters in the result.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_query_player_world_objects_json(
    runtime: Option<&gua_runtime_t>,
    selector: *const gua_world_selector_v1_t,
    buffer: *mut c_char,
    size: c_int,
) -> c_int {
    // SAFETY: the contract.
    let (selector, buffer) = unsafe { (read_v1(selector), Buffer::new(buffer, size)) };
    guard(runtime, |runtime| {
        buffer.json(&without_counters(query(runtime, ObservationProfile::Player, selector)))
    })
}

/// Searches the World Object Tree with the fields of `query_world_objects`, as a JSON object. The profile is one of
/// the `GUA_OBSERVATION_PROFILE_` values. A bad selector gives `valid: false`. Returns the bytes needed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_find_world_objects_json(
    runtime: Option<&gua_runtime_t>,
    profile: c_int,
    selector: *const c_char,
    buffer: *mut c_char,
    size: c_int,
) -> c_int {
    // SAFETY: the contract.
    let (selector, buffer) = unsafe { (c_text(selector), Buffer::new(buffer, size)) };
    guard(runtime, |runtime| {
        let fields = selector.and_then(|json| serde_json::from_str(&json).ok());
        buffer.json(
            &tree(runtime, ObservationProfile::from_code(profile)?)
                .query_fields(fields.unwrap_or_default()),
        )
    })
}

fn tree(runtime: &gua_runtime_t, profile: ObservationProfile) -> WorldTree {
    runtime.host.with_session(|session, _| session.world_tree(profile))
}

/// The selector goes through the same check as a client's.
fn query(
    runtime: &gua_runtime_t,
    profile: ObservationProfile,
    selector: Option<WorldSelector>,
) -> WorldQueryResult {
    tree(runtime, profile).query_fields(serde_json::to_value(selector).unwrap_or_default())
}

fn without_counters(result: WorldQueryResult) -> WorldQueryResult {
    WorldQueryResult { session_epoch: None, frame_sequence: None, revision: None, ..result }
}

/// # Safety
/// The selector keeps the crate's contract.
unsafe fn read_v2(selector: *const gua_world_selector_v2_t) -> Option<WorldSelector> {
    // SAFETY: the caller's promise.
    unsafe {
        let selector = input(selector)?;
        let mut read = read_v1(&selector.base)?;
        read.limit = Some(selector.limit).filter(|&limit| limit > 0);
        if !selector.near.is_null() {
            let near = input(selector.near)?;
            read.relative_to_object_id = Some(c_text(near.relative_to_object_id)?.into());
            read.max_distance = Some(near.max_distance);
        }
        Some(read)
    }
}

/// # Safety
/// The selector keeps the crate's contract.
unsafe fn read_v1(selector: *const gua_world_selector_v1_t) -> Option<WorldSelector> {
    // SAFETY: the caller's promise.
    unsafe {
        let (selector, text) = (input(selector)?, |string| c_text(string).map(String::from));
        let mut read = WorldSelector {
            world_id: text(selector.id),
            world_id_match: Some(MatchMode::from_code(selector.id_match)?),
            kind: text(selector.kind),
            kind_match: Some(MatchMode::from_code(selector.kind_match)?),
            label: text(selector.label),
            label_match: Some(MatchMode::from_code(selector.label_match)?),
            tag: text(selector.tag),
            tag_match: Some(MatchMode::from_code(selector.tag_match)?),
            parent_id: text(selector.parent_id),
            direct_child: Some(selector.direct_child.cast_unsigned()),
            visible_to_player: Some(StateFilter::from_code(selector.visible_to_player)?),
            active: Some(StateFilter::from_code(selector.active)?),
            ..WorldSelector::default()
        };
        if !selector.state.is_null() {
            let state = input(selector.state)?;
            match state_entry(state)?.1 {
                StateValue::Null => {}
                StateValue::Text(_) => read.state_string = text(state.string_value),
                StateValue::Number(number) => read.state_number = Some(number),
                StateValue::Bool(flag) => read.state_bool = Some(flag),
            }
            read.state_key = text(state.key);
            read.state_type = WorldStateType::from_code(state.r#type);
        }
        Some(read)
    }
}
