//! Publishing World frames.
//!
//! Registering runs for each object of each frame, so it borrows the caller's strings.

use std::ffi::{c_char, c_int};

use gua_host::protocol::{WorldSpace, WorldStateType};
use gua_host::{ObjectView, Runtime, StateValue, WorldError};
use smallvec::SmallVec;

use crate::handle::{gua_runtime_t, guard, guard_void};
use crate::memory::{Buffer, SHORT_STRUCT, array, c_bytes, c_text, covers, input};
use crate::policy::read_policy;
use crate::structs::*;

/// More tags or state keys than this cost an allocation.
type Few<T> = SmallVec<[T; 16]>;

/// Whether clients are given the World Object Tree. It is off at first.
#[unsafe(no_mangle)]
pub extern "C" fn gua_runtime_set_world_object_tree_enabled(
    runtime: Option<&gua_runtime_t>,
    enabled: c_int,
) {
    guard_void(runtime, |runtime| runtime.host.set_world_enabled(enabled != 0));
}

/// Opens a World frame. Returns 0 if the scene is null or empty, or if one is open already.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_begin_world_frame(
    runtime: Option<&gua_runtime_t>,
    scene: *const c_char,
) -> c_int {
    // SAFETY: the contract.
    let scene = unsafe { c_text(scene) };
    guard(runtime, |runtime| Some(runtime.host.begin_world_frame(&scene?).is_ok()))
}

/// Adds an object to the open World frame. Returns 0 if none is open, or if it will be refused.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_register_world_object_v2(
    runtime: Option<&gua_runtime_t>,
    descriptor: *const gua_world_object_descriptor_v2_t,
) -> c_int {
    // SAFETY: the contract.
    guard(runtime, |gua_runtime_t { host, .. }| unsafe {
        let gua_world_object_descriptor_v2_t { base, agent_policy, .. } = input(descriptor)?;
        if !covers(base.struct_size, base) || !covers(agent_policy.struct_size, agent_policy) {
            return refuse(host, None, SHORT_STRUCT);
        }
        register(host, base, agent_policy)
    })
}

/// `gua_runtime_register_world_object_v2` with no more of a policy than its exposure.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_register_world_object_v1(
    runtime: Option<&gua_runtime_t>,
    descriptor: *const gua_world_object_descriptor_v1_t,
) -> c_int {
    // SAFETY: the contract.
    guard(runtime, |runtime| unsafe {
        let object = input(descriptor)?;
        let policy =
            gua_agent_policy_v1_t { exposure: object.agent_exposure, ..Default::default() };
        register(&runtime.host, object, &policy)
    })
}

/// Publishes the open World frame. After 0, the tree is as it was and
/// `gua_runtime_copy_world_frame_error` says why.
#[unsafe(no_mangle)]
pub extern "C" fn gua_runtime_end_world_frame(runtime: Option<&gua_runtime_t>) -> c_int {
    guard(runtime, |runtime| {
        let outcome = runtime.host.end_world_frame();
        *runtime.world_frame_error.lock() = outcome.as_ref().err().map(ToString::to_string);
        Some(outcome.is_ok())
    })
}

/// Closes the open World frame, and publishes nothing. Returns 0 if none is open.
#[unsafe(no_mangle)]
pub extern "C" fn gua_runtime_abort_world_frame(runtime: Option<&gua_runtime_t>) -> c_int {
    guard(runtime, |runtime| Some(runtime.host.abort_world_frame()))
}

/// Copies the reason why the last World frame was refused. Returns the bytes needed, or 0 if it was accepted.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_copy_world_frame_error(
    runtime: Option<&gua_runtime_t>,
    buffer: *mut c_char,
    size: c_int,
) -> c_int {
    // SAFETY: the contract.
    let buffer = unsafe { Buffer::new(buffer, size) };
    guard(runtime, |runtime| buffer.text(runtime.world_frame_error.lock().as_ref()?))
}

/// # Safety
/// The structs keep the crate's contract.
#[inline]
unsafe fn register(
    host: &Runtime,
    object: &gua_world_object_descriptor_v1_t,
    policy: &gua_agent_policy_v1_t,
) -> Option<bool> {
    // SAFETY: the caller's promise.
    unsafe {
        let id = c_bytes(object.id);
        let Some(label) = c_bytes(object.label) else {
            return refuse(host, id, "has a null label");
        };
        let space = match object.space {
            GUA_WORLD_SPACE_2D => WorldSpace::World2d,
            GUA_WORLD_SPACE_3D => WorldSpace::World3d,
            _ => return refuse(host, id, "has an unknown space"),
        };
        let (mut tags, mut state) = (Few::new(), Few::new());
        let given_tags = array(object.tags, object.tag_count as usize);
        let given_state = array(object.state_values, object.state_value_count as usize);
        if read_all(given_tags, &mut tags, |&tag| c_bytes(tag)).is_none()
            || read_all(given_state, &mut state, |entry| state_entry(entry)).is_none()
        {
            return refuse(host, id, "has tags or state that are null, too short or of no type");
        }
        let policy = match read_policy(policy) {
            Ok(policy) => policy,
            Err(fault) => return refuse(host, id, fault),
        };
        let text = |string| c_bytes(string).unwrap_or_default();
        Some(host.register_object(&ObjectView {
            id: id.unwrap_or_default(),
            parent_id: c_bytes(object.parent_id),
            kind: text(object.kind),
            label,
            description: text(object.description),
            domain_id: text(object.domain_id),
            related_ui_node_id: text(object.related_ui_node_id),
            space,
            position: [object.position_x, object.position_y, object.position_z],
            visible_to_player: object.visible_to_player != 0,
            active: object.active != 0,
            tags: &tags,
            state: &state,
            policy: policy.as_ref(),
        }))
    }
}

/// `collect` would copy the whole inline buffer, twice for each object.
#[inline]
fn read_all<T, U>(
    given: Option<&[T]>,
    into: &mut Few<U>,
    read: impl Fn(&T) -> Option<U>,
) -> Option<()> {
    given?.iter().try_for_each(|item| read(item).map(|item| into.push(item)))
}

/// None if the struct is too short, a string is null or the type is unknown.
///
/// # Safety
/// The struct keeps the crate's contract, and its strings are alive for `'a`.
#[inline]
pub(crate) unsafe fn state_entry<'a>(
    entry: &gua_world_state_value_v1_t,
) -> Option<(&'a [u8], StateValue<&'a [u8]>)> {
    let value_type = covers(entry.struct_size, entry).then_some(entry.r#type)?;
    // SAFETY: the caller's promise.
    let text = |string| unsafe { c_bytes(string) };
    let value = match WorldStateType::from_code(value_type)? {
        WorldStateType::Null => StateValue::Null,
        WorldStateType::String => StateValue::Text(text(entry.string_value)?),
        WorldStateType::Number => StateValue::Number(entry.number_value),
        WorldStateType::Bool => StateValue::Bool(entry.bool_value != 0),
    };
    Some((text(entry.key)?, value))
}

#[cold]
fn refuse(host: &Runtime, id: Option<&[u8]>, fault: &'static str) -> Option<bool> {
    let id = String::from_utf8_lossy(id.unwrap_or_default()).into_owned();
    host.refuse_world_frame(WorldError::BadObject { id, fault });
    None
}
