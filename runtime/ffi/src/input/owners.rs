//! Game input from inside the game: an owner queues requests and reads results, as a connection does.

use std::ffi::{c_char, c_int};
use std::mem::MaybeUninit;

use gua_host::protocol::{
    GameInput, Guard, InputError, InputKind, InputOperation, ObservationProfile,
};
use gua_host::{InputOwner, InputRequest, Submission};

use crate::handle::{gua_runtime_t, guard, guard_or};
use crate::memory::{Buffer, c_bytes, c_text, input, slot};
use crate::profile::gua_runtime_get_observation_profile;
use crate::structs::{
    gua_game_input_request_descriptor_v1_t, gua_game_input_request_descriptor_v2_t,
};

/// What the calls that queue or validate game input return in place of an input error.
pub const GUA_GAME_INPUT_OK: i32 = 1;

/// Creates an owner of holds and results. Returns its id, or 0.
#[unsafe(no_mangle)]
pub extern "C" fn gua_runtime_create_game_input_owner(runtime: Option<&gua_runtime_t>) -> u64 {
    guard_or(0, runtime, |runtime| {
        Some(runtime.host.with_session(|session, _| session.add_input_owner()).0)
    })
}

/// Ends an owner as a disconnect would, so that its holds are released. Returns 0 if it is unknown.
#[unsafe(no_mangle)]
pub extern "C" fn gua_runtime_release_game_input_owner(
    runtime: Option<&gua_runtime_t>,
    owner_id: u64,
) -> c_int {
    guard(runtime, |gua_runtime_t { host, .. }| {
        Some(host.with_session(|session, _| session.remove_input_owner(InputOwner(owner_id))))
    })
}

/// Queues a `GameInput` in JSON. Returns `GUA_GAME_INPUT_OK` and sets the id, or an input error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_enqueue_game_input_json(
    runtime: Option<&gua_runtime_t>,
    owner_id: u64,
    profile: c_int,
    input_json: *const c_char,
    request_id: *mut u64,
) -> c_int {
    // SAFETY: the contract.
    let (json, id_slot) = unsafe { (c_bytes(input_json).unwrap_or_default(), slot(request_id)) };
    enqueue(runtime, id_slot, || {
        let input: GameInput =
            serde_json::from_slice(json).map_err(|_| InputError::InvalidValue)?;
        submission(owner_id, profile, InputRequest::of(&input))
    })
}

/// Queues game input with a profile's rights. Returns `GUA_GAME_INPUT_OK` and sets the id, or an input error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_enqueue_game_input_for_profile_v2(
    runtime: Option<&gua_runtime_t>,
    descriptor: *const gua_game_input_request_descriptor_v2_t,
    profile: c_int,
    request_id: *mut u64,
) -> c_int {
    // SAFETY: the contract.
    unsafe { enqueue(runtime, slot(request_id), || read_submission(descriptor, profile)) }
}

/// `gua_runtime_enqueue_game_input_for_profile_v2` in the runtime's profile.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_enqueue_game_input_v2(
    runtime: Option<&gua_runtime_t>,
    descriptor: *const gua_game_input_request_descriptor_v2_t,
    request_id: *mut u64,
) -> c_int {
    let profile = gua_runtime_get_observation_profile(runtime);
    // SAFETY: the contract.
    unsafe {
        gua_runtime_enqueue_game_input_for_profile_v2(runtime, descriptor, profile, request_id)
    }
}

/// `gua_runtime_enqueue_game_input_v2`, never confirmed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_enqueue_game_input(
    runtime: Option<&gua_runtime_t>,
    descriptor: *const gua_game_input_request_descriptor_v1_t,
    request_id: *mut u64,
) -> c_int {
    // SAFETY: the contract.
    let given = unsafe { input(descriptor) }.copied();
    let v1 = given.unwrap_or_default();
    let v2 = gua_game_input_request_descriptor_v2_t {
        struct_size: given
            .map_or(0, |_| size_of::<gua_game_input_request_descriptor_v2_t>() as u32),
        owner_id: v1.owner_id,
        kind: v1.kind,
        operation: v1.operation,
        target: v1.target,
        value_json: v1.value_json,
        x: v1.x,
        y: v1.y,
        lease_ms: v1.lease_ms,
        device_index: v1.device_index,
        sensitive: v1.sensitive,
        confirmed: 0,
    };
    // SAFETY: the contract, and the new struct is whole.
    unsafe { gua_runtime_enqueue_game_input_v2(runtime, &v2, request_id) }
}

/// `gua_runtime_enqueue_game_input_for_profile_v2`, unless the epoch or, for an action, the map's revision has moved on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_enqueue_game_input_guarded_v2(
    runtime: Option<&gua_runtime_t>,
    descriptor: *const gua_game_input_request_descriptor_v2_t,
    profile: c_int,
    session_epoch: u64,
    revision: u64,
    request_id: *mut u64,
) -> c_int {
    // SAFETY: the contract.
    unsafe {
        enqueue(runtime, slot(request_id), || {
            Ok(guarded(read_submission(descriptor, profile)?, session_epoch, revision))
        })
    }
}

/// What `gua_runtime_enqueue_game_input_guarded_v2` would return, whoever the owner is. It queues nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_validate_game_input_guarded_v2(
    runtime: Option<&gua_runtime_t>,
    descriptor: *const gua_game_input_request_descriptor_v2_t,
    profile: c_int,
    session_epoch: u64,
    revision: u64,
) -> c_int {
    status(runtime, |runtime| {
        // SAFETY: the contract.
        let submission = unsafe { read_submission(descriptor, profile) }?;
        let submission = guarded(submission, session_epoch, revision);
        runtime.host.with_session(|session, _| session.check_input(&submission))
    })
}

/// Copies what an owner holds, as `get_game_input_state` gives it. Returns the bytes needed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_copy_game_input_state_json(
    runtime: Option<&gua_runtime_t>,
    owner_id: u64,
    buffer: *mut c_char,
    size: c_int,
) -> c_int {
    // SAFETY: the contract.
    let buffer = unsafe { Buffer::new(buffer, size) };
    guard(runtime, |gua_runtime_t { host, .. }| {
        buffer.json(&host.with_session(|session, _| session.input_state(InputOwner(owner_id))))
    })
}

/// Copies the result of `poll_game_input`. Returns the bytes needed. It is forgotten once it has been copied in full.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_copy_game_input_result_json(
    runtime: Option<&gua_runtime_t>,
    owner_id: u64,
    request_id: u64,
    buffer: *mut c_char,
    size: c_int,
) -> c_int {
    // SAFETY: the contract.
    let (buffer, owner) = (unsafe { Buffer::new(buffer, size) }, InputOwner(owner_id));
    guard(runtime, |runtime| {
        // Under one lock, or a result that came in between would be taken unread.
        runtime.host.with_session(|session, _| {
            let copy = buffer.whole_json(&session.input_result(owner, request_id))?;
            if copy.is_whole {
                session.take_input_result(owner, request_id);
            }
            Some(copy.needed)
        })
    })
}

/// Reads the epoch, and whether any lease of the owner has ever expired. Returns 0 if the owner is unknown.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_get_game_input_owner_health(
    runtime: Option<&gua_runtime_t>,
    owner_id: u64,
    session_epoch: *mut u64,
    lease_expired: *mut c_int,
) -> c_int {
    guard(runtime, |runtime| {
        // SAFETY: the contract.
        let (epoch_slot, expired_slot) = unsafe { (slot(session_epoch)?, slot(lease_expired)?) };
        runtime.host.with_session(|session, _| {
            expired_slot.write(session.has_lease_expired(InputOwner(owner_id))?.into());
            epoch_slot.write(session.status().session_epoch);
            Some(true)
        })
    })
}

fn status(
    runtime: Option<&gua_runtime_t>,
    body: impl FnOnce(&gua_runtime_t) -> Result<(), InputError>,
) -> c_int {
    guard_or(InputError::InvalidArgument.code(), runtime, |runtime| {
        Some(body(runtime).map_or_else(InputError::code, |()| GUA_GAME_INPUT_OK))
    })
}

fn enqueue(
    runtime: Option<&gua_runtime_t>,
    id_slot: Option<&mut MaybeUninit<u64>>,
    read: impl FnOnce() -> Result<Submission, InputError>,
) -> c_int {
    status(runtime, |gua_runtime_t { host, .. }| {
        let queued =
            read().and_then(|it| host.with_session(|session, _| session.enqueue_input(it)));
        id_slot.map(|id_slot| id_slot.write(queued.unwrap_or(0)));
        queued.map(drop)
    })
}

fn submission(
    owner_id: u64,
    profile: c_int,
    request: InputRequest,
) -> Result<Submission, InputError> {
    let profile = ObservationProfile::from_code(profile).ok_or(InputError::InvalidArgument)?;
    Ok(Submission { owner: InputOwner(owner_id), profile, request, guard: None })
}

fn guarded(submission: Submission, session_epoch: u64, revision: u64) -> Submission {
    let guard = Guard {
        expected_session_epoch: session_epoch,
        expected_profile: submission.profile,
        expected_revision: revision,
    };
    Submission { guard: Some(guard), ..submission }
}

/// # Safety
/// The descriptor keeps the crate's contract.
unsafe fn read_submission(
    descriptor: *const gua_game_input_request_descriptor_v2_t,
    profile: c_int,
) -> Result<Submission, InputError> {
    // SAFETY: the caller's promise.
    let (descriptor, target, value) = unsafe {
        let descriptor = input(descriptor).ok_or(InputError::InvalidArgument)?;
        (descriptor, c_text(descriptor.target), c_bytes(descriptor.value_json))
    };
    let request = || {
        Some(InputRequest {
            kind: InputKind::from_code(descriptor.kind)?,
            operation: InputOperation::from_code(descriptor.operation)?,
            target: target.unwrap_or_default().into(),
            value: serde_json::from_slice(value.unwrap_or(b"null")).ok()?,
            x: descriptor.x,
            y: descriptor.y,
            lease_ms: (descriptor.lease_ms != 0).then_some(descriptor.lease_ms.into()),
            device_index: descriptor.device_index.into(),
            sensitive: descriptor.sensitive != 0,
            confirmed: descriptor.confirmed != 0,
        })
    };
    submission(descriptor.owner_id, profile, request().ok_or(InputError::InvalidValue)?)
}
