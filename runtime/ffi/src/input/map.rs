//! Publishing the map of actions: in one call, or as Gua does, in a frame of descriptors.

use std::ffi::{c_char, c_int};

use gua_host::InputMapError;
use gua_host::protocol::{
    AgentExposure, AgentExposureCode, InputAction, InputRange, InputRisk, InputValueType,
    InputValueTypeCode,
};
use serde::de::DeserializeOwned;

use crate::handle::{gua_runtime_t, guard};
use crate::memory::{Buffer, c_bytes, c_filled, c_text, c_texts, covers, input};
use crate::structs::{
    gua_game_input_action_descriptor_v1_t, gua_game_input_action_descriptor_v2_t,
    gua_game_input_action_descriptor_v3_t,
};

const SHORT_STRUCT: &str = "it is null, or a struct_size in it is too small";

/// A map that is being registered.
pub(crate) struct InputFrame {
    context: String,
    /// The first bad descriptor dooms the frame.
    actions: Result<Vec<InputAction>, InputMapError>,
}

/// Replaces the map with a JSON array of `InputAction`. Holds on actions that are gone end.
///
/// After 0, the map is as it was and `gua_runtime_copy_game_input_frame_error` says why.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_publish_game_input_actions_json(
    runtime: Option<&gua_runtime_t>,
    context: *const c_char,
    actions_json: *const c_char,
) -> c_int {
    // SAFETY: the contract.
    let (context, json) = unsafe { (c_text(context), c_bytes(actions_json)) };
    guard(runtime, |runtime| {
        let actions = serde_json::from_slice(json.unwrap_or_default())
            .map_err(|error| format!("the input actions are malformed: {error}"));
        Some(publish(runtime, &context.unwrap_or_default(), actions))
    })
}

/// Opens a map. Returns 0 if the context is null or empty, or a map is open.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_begin_game_input_frame(
    runtime: Option<&gua_runtime_t>,
    context: *const c_char,
) -> c_int {
    guard(runtime, |runtime| {
        // SAFETY: the contract.
        let context = unsafe { c_filled(context) }?;
        let mut frame = runtime.input_frame.lock();
        let is_free = frame.is_none();
        frame.get_or_insert(InputFrame { context, actions: Ok(Vec::new()) });
        Some(is_free)
    })
}

/// Adds an action to the open map. Returns 0 if none is open, or if the descriptor cannot be read.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_register_game_input_action_v3(
    runtime: Option<&gua_runtime_t>,
    descriptor: *const gua_game_input_action_descriptor_v3_t,
) -> c_int {
    // SAFETY: the contract.
    unsafe { register(runtime, input(descriptor).copied()) }
}

/// `gua_runtime_register_game_input_action_v3` without a schema or examples.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_register_game_input_action_v2(
    runtime: Option<&gua_runtime_t>,
    descriptor: *const gua_game_input_action_descriptor_v2_t,
) -> c_int {
    // SAFETY: the contract.
    unsafe { register(runtime, input(descriptor).copied().map(as_v3)) }
}

/// `gua_runtime_register_game_input_action_v2` without a category, aliases, tags or exposure.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_register_game_input_action_v1(
    runtime: Option<&gua_runtime_t>,
    descriptor: *const gua_game_input_action_descriptor_v1_t,
) -> c_int {
    let struct_size = size_of::<gua_game_input_action_descriptor_v2_t>() as u32;
    let as_v2 =
        |&base| gua_game_input_action_descriptor_v2_t { struct_size, base, ..Default::default() };
    // SAFETY: the contract.
    unsafe { register(runtime, input(descriptor).map(as_v2).map(as_v3)) }
}

/// Publishes the open map. After 0, the map is as it was and `gua_runtime_copy_game_input_frame_error` says why.
#[unsafe(no_mangle)]
pub extern "C" fn gua_runtime_end_game_input_frame(runtime: Option<&gua_runtime_t>) -> c_int {
    guard(runtime, |runtime| {
        let frame = runtime.input_frame.lock().take();
        Some(match frame {
            Some(InputFrame { context, actions }) => {
                publish(runtime, &context, actions.map_err(|error| error.to_string()))
            }
            None => publish(runtime, "", Err("no map of input actions is open".to_owned())),
        })
    })
}

/// Discards the open map. Returns 0 if there is none.
#[unsafe(no_mangle)]
pub extern "C" fn gua_runtime_abort_game_input_frame(runtime: Option<&gua_runtime_t>) -> c_int {
    guard(runtime, |runtime| Some(runtime.input_frame.lock().take().is_some()))
}

/// Copies the reason why the last map was refused. Returns the bytes needed, or 0 if it was accepted.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_copy_game_input_frame_error(
    runtime: Option<&gua_runtime_t>,
    buffer: *mut c_char,
    size: c_int,
) -> c_int {
    // SAFETY: the contract.
    let buffer = unsafe { Buffer::new(buffer, size) };
    guard(runtime, |runtime| buffer.text(runtime.input_frame_error.lock().as_ref()?))
}

fn publish(
    runtime: &gua_runtime_t,
    context: &str,
    actions: Result<Vec<InputAction>, String>,
) -> bool {
    let outcome = actions.and_then(|actions| {
        runtime.host.publish_input_actions(context, &actions).map_err(|error| error.to_string())
    });
    let mut error = runtime.input_frame_error.lock();
    *error = outcome.err();
    error.is_none()
}

fn as_v3(base: gua_game_input_action_descriptor_v2_t) -> gua_game_input_action_descriptor_v3_t {
    gua_game_input_action_descriptor_v3_t { base, ..Default::default() }
}

/// # Safety
/// The descriptor's pointers keep the crate's contract.
unsafe fn register(
    runtime: Option<&gua_runtime_t>,
    descriptor: Option<gua_game_input_action_descriptor_v3_t>,
) -> c_int {
    let whole = descriptor.filter(|gua_game_input_action_descriptor_v3_t { base, .. }| {
        covers(base.struct_size, base) && covers(base.base.struct_size, &base.base)
    });
    guard(runtime, |runtime| {
        let mut frame = runtime.input_frame.lock();
        let actions = &mut frame.as_mut()?.actions;
        // SAFETY: the caller's promise.
        let id = whole.and_then(|it| unsafe { c_filled(it.base.base.id) }).unwrap_or_default();
        // SAFETY: the caller's promise.
        match whole.ok_or(SHORT_STRUCT).and_then(|it| unsafe { read_action(id.clone(), &it) }) {
            Ok(action) => actions.as_mut().ok()?.push(action),
            Err(_) if actions.is_err() => {}
            Err(fault) => *actions = Err(InputMapError::BadAction { id, fault: fault.into() }),
        }
        Some(actions.is_ok())
    })
}

/// # Safety
/// The descriptor's pointers keep the crate's contract.
unsafe fn read_action(
    id: String,
    v3: &gua_game_input_action_descriptor_v3_t,
) -> Result<InputAction, &'static str> {
    let (v2, v1) = (&v3.base, &v3.base.base);
    // SAFETY: the caller's promise.
    unsafe {
        Ok(InputAction {
            id,
            description: c_filled(v1.description).unwrap_or_default(),
            value_type: InputValueTypeCode::from_code(v1.value_type)
                .and_then(|code| InputValueType::from_name(code.name()))
                .ok_or("its value type is unknown")?,
            range: (v1.has_range != 0)
                .then_some(InputRange { minimum: v1.minimum, maximum: v1.maximum }),
            holdable: v1.holdable != 0,
            active: v1.active != 0,
            bindings: parse(c_bytes(v1.bindings_json).filter(|json| !json.is_empty()))
                .map_err(|_| "its bindings are not a JSON array of strings")?
                .unwrap_or_default(),
            risk: c_filled(v1.risk)
                .map_or(Some(InputRisk::Safe), |name| InputRisk::from_name(&name))
                .ok_or("its risk is unknown")?,
            requires_confirmation: v1.requires_confirmation != 0,
            category: c_filled(v2.category),
            aliases: c_texts(v2.aliases, v2.alias_count).ok_or("an alias is null")?,
            tags: c_texts(v2.tags, v2.tag_count).ok_or("a tag is null")?,
            agent_exposure: AgentExposureCode::from_code(v2.agent_exposure)
                .and_then(|code| AgentExposure::from_name(code.name()))
                .ok_or("its exposure is unknown")?,
            value_schema: parse(c_bytes(v3.value_schema_json))
                .map_err(|_| "its value schema is not JSON")?,
            examples: parse(c_bytes(v3.examples_json))
                .map_err(|_| "its examples are not a JSON array")?,
        })
    }
}

fn parse<T: DeserializeOwned>(json: Option<&[u8]>) -> serde_json::Result<Option<T>> {
    json.map(serde_json::from_slice).transpose()
}
