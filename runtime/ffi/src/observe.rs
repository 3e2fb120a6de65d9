//! Observed values: owners, registrations, samples, and reading them from inside the game.
//!
//! The runtime calls no getter. A binding holds them, and samples each just before it ends a frame.

use std::ffi::{c_char, c_int};

use gua_host::protocol::{
    EnumDefinition, ObservationProfile, ObserveFault, ObserveSource, ValueError,
};
use gua_host::{Session, Timing, Visibility};
use smallvec::SmallVec;

use crate::handle::{gua_runtime_t, guard, guard_or};
use crate::memory::{Buffer, array, input, slot};
use crate::samples::read_sample;
use crate::structs::*;

/// Registers an enum type for good. Returns 0, or one of the `GUA_VALUE_ERROR_` values.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_observe_register_enum(
    runtime: Option<&gua_runtime_t>,
    enum_type: gua_text_t,
    members: *const gua_text_t,
    member_count: usize,
) -> c_int {
    // SAFETY: the contract.
    let read = || unsafe {
        let own = |it: &gua_text_t| text(*it).map(str::to_owned).or(Err(ValueError::Unicode));
        let members = array(members, member_count).ok_or(ValueError::Structure)?;
        let members = members.iter().map(own).collect::<Result<_, _>>()?;
        Ok(EnumDefinition { enum_type: own(&enum_type)?, members })
    };
    guard_or(ValueError::Internal.code(), runtime, |runtime| {
        let register = |it| runtime.host.with_session(|session, _| session.register_enum(it));
        Some(read().and_then(register).map_or_else(ValueError::code, |()| 0))
    })
}

/// Copies the catalog of every registered enum type. Returns the bytes needed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_observe_copy_enums_json(
    runtime: Option<&gua_runtime_t>,
    buffer: *mut c_char,
    size: c_int,
) -> c_int {
    // SAFETY: the contract.
    let buffer = unsafe { Buffer::new(buffer, size) };
    guard(runtime, |runtime| buffer.json(&runtime.host.with_session(|session, _| session.enums())))
}

/// Creates the owner of a node or object of the last frame, or the world's. It ends when a frame lacks the id, and at
/// any reset. Like the calls that follow, it returns `GUA_OBSERVE_OK` or a fault.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_observe_create_owner(
    runtime: Option<&gua_runtime_t>,
    source: c_int,
    runtime_id: gua_text_t,
    owner: *mut u64,
) -> c_int {
    // SAFETY: the contract.
    unsafe { creating(runtime, owner, |it| it.create_owner(source_of(source)?, text(runtime_id)?)) }
}

/// Ends an owner and its registrations.
#[unsafe(no_mangle)]
pub extern "C" fn gua_runtime_observe_destroy_owner(
    runtime: Option<&gua_runtime_t>,
    owner: u64,
) -> c_int {
    in_session(runtime, |session| session.destroy_owner(owner))
}

/// Registers a name under an owner, for as long as that lives. `flags` is a sum of `GUA_OBSERVE_ALLOW_PLAYER` and
/// `GUA_OBSERVE_SENSITIVE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_observe_register(
    runtime: Option<&gua_runtime_t>,
    owner: u64,
    name: gua_text_t,
    flags: u32,
    registration: *mut u64,
) -> c_int {
    // SAFETY: the contract.
    unsafe {
        creating(runtime, registration, |session| {
            session.register_value(owner, text(name)?, visibility(flags)?)
        })
    }
}

/// Registers a name until it is unregistered, and needs no owner. Clients see the value whenever a frame has its node or
/// object: also after a reset, or if the thing comes later. It may be sampled outside a frame.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_observe_register_standing(
    runtime: Option<&gua_runtime_t>,
    source: c_int,
    runtime_id: gua_text_t,
    name: gua_text_t,
    flags: u32,
    registration: *mut u64,
) -> c_int {
    // SAFETY: the contract.
    unsafe {
        creating(runtime, registration, |session| {
            let (source, id) = (source_of(source)?, text(runtime_id)?);
            session.register_standing_value(source, id, text(name)?, visibility(flags)?)
        })
    }
}

/// Ends a registration of either sort.
#[unsafe(no_mangle)]
pub extern "C" fn gua_runtime_observe_unregister(
    runtime: Option<&gua_runtime_t>,
    registration: u64,
) -> c_int {
    in_session(runtime, |session| session.unregister_value(registration))
}

/// Returns `GUA_OBSERVE_OK` unless the registration has ended.
#[unsafe(no_mangle)]
pub extern "C" fn gua_runtime_observe_check(
    runtime: Option<&gua_runtime_t>,
    registration: u64,
) -> c_int {
    status(runtime, |runtime| {
        runtime.host.is_value_alive(registration).then_some(()).ok_or(ObserveFault::Stale)
    })
}

/// Gives a registration its latest value: with the open frame of its owner's tree if `staged`, else at once. A value
/// that is not valid makes the registration unavailable, with the code of its fault.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_observe_publish(
    runtime: Option<&gua_runtime_t>,
    registration: u64,
    value: *const gua_value_t,
    staged: c_int,
) -> c_int {
    let timing = if staged == 0 { Timing::Immediate } else { Timing::Staged };
    status(runtime, |runtime| {
        let mut items = SmallVec::new();
        // SAFETY: the contract.
        let sample = unsafe { input(value).and_then(|value| read_sample(value, &mut items)) };
        runtime.host.sample(registration, &sample.ok_or(ObserveFault::BadArgument)?, timing)
    })
}

/// Sets how many events, and bytes of them, each profile keeps. Both must be above 0.
#[unsafe(no_mangle)]
pub extern "C" fn gua_runtime_observe_set_history_limits(
    runtime: Option<&gua_runtime_t>,
    events: usize,
    bytes: usize,
) -> c_int {
    in_session(runtime, |session| session.set_observe_history(events, bytes))
}

/// Copies every value, as `get_observe_snapshot` gives them. The profile is one of the `GUA_OBSERVATION_PROFILE_` values; a runtime
/// in the Player profile gives no other view. Returns the bytes needed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_observe_copy_snapshot_json(
    runtime: Option<&gua_runtime_t>,
    profile: c_int,
    buffer: *mut c_char,
    size: c_int,
) -> c_int {
    // SAFETY: the contract.
    let buffer = unsafe { Buffer::new(buffer, size) };
    guard(runtime, |runtime| {
        let profile = ObservationProfile::from_code(profile)?;
        buffer.text(&runtime.host.with_session(|it, _| it.observe_snapshot(profile)).into_json())
    })
}

/// Starts a subscription, whose first document is a snapshot of this moment.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_observe_subscribe(
    runtime: Option<&gua_runtime_t>,
    profile: c_int,
    subscription: *mut u64,
) -> c_int {
    // SAFETY: the contract.
    let subscription = unsafe { slot(subscription) };
    status(runtime, |runtime| {
        let (profile, place) = ObservationProfile::from_code(profile)
            .zip(subscription)
            .ok_or(ObserveFault::BadArgument)?;
        let (id, snapshot) = runtime.host.with_session(|it, _| it.subscribe_observations(profile));
        runtime.uncopied_observations.lock().insert(*place.write(id), snapshot.into_json());
        Ok(())
    })
}

/// Copies a subscription's next document: first its snapshot, then the changes since the document before. One that did
/// not fit is given again. Returns the bytes needed, or 0 if there is no such subscription.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_observe_poll_json(
    runtime: Option<&gua_runtime_t>,
    subscription: u64,
    buffer: *mut c_char,
    size: c_int,
) -> c_int {
    // SAFETY: the contract.
    let buffer = unsafe { Buffer::new(buffer, size) };
    guard(runtime, |runtime| {
        let mut uncopied = runtime.uncopied_observations.lock();
        let json = uncopied.remove(&subscription).or_else(|| {
            let changes = runtime.host.with_session(|it, _| it.poll_observations(subscription));
            Some(changes.ok()?.to_json())
        })?;
        let (is_whole, needed) = (json.len() < buffer.size(), buffer.text(&json));
        if !is_whole {
            uncopied.insert(subscription, json);
        }
        needed
    })
}

/// Ends a subscription.
#[unsafe(no_mangle)]
pub extern "C" fn gua_runtime_observe_unsubscribe(
    runtime: Option<&gua_runtime_t>,
    subscription: u64,
) -> c_int {
    status(runtime, |runtime| {
        runtime.uncopied_observations.lock().remove(&subscription);
        runtime.host.with_session(|session, _| session.unsubscribe_observations(subscription))
    })
}

#[inline]
fn status(
    runtime: Option<&gua_runtime_t>,
    body: impl FnOnce(&gua_runtime_t) -> Result<(), ObserveFault>,
) -> c_int {
    let failure = runtime.map_or(ObserveFault::BadArgument, |_| ObserveFault::Internal);
    guard_or(failure.code(), runtime, |runtime| {
        Some(body(runtime).map_or_else(ObserveFault::code, |()| GUA_OBSERVE_OK))
    })
}

fn in_session(
    runtime: Option<&gua_runtime_t>,
    body: impl FnOnce(&mut Session) -> Result<(), ObserveFault>,
) -> c_int {
    status(runtime, |runtime| runtime.host.with_session(|session, _| body(session)))
}

/// # Safety
/// `id` is null or writable.
unsafe fn creating(
    runtime: Option<&gua_runtime_t>,
    id: *mut u64,
    create: impl FnOnce(&mut Session) -> Result<u64, ObserveFault>,
) -> c_int {
    // SAFETY: the caller's promise.
    let place = unsafe { slot(id) };
    in_session(runtime, |session| {
        place.ok_or(ObserveFault::BadArgument)?.write(create(session)?);
        Ok(())
    })
}

/// # Safety
/// The text keeps the crate's contract, and is alive for `'a`.
unsafe fn text<'a>(text: gua_text_t) -> Result<&'a str, ObserveFault> {
    // SAFETY: the caller's promise.
    str::from_utf8(unsafe { text.bytes() }.unwrap_or_default()).or(Err(ObserveFault::BadArgument))
}

fn source_of(source: c_int) -> Result<ObserveSource, ObserveFault> {
    match source {
        GUA_OBSERVE_SOURCE_UI => Ok(ObserveSource::Ui),
        GUA_OBSERVE_SOURCE_OBJECT => Ok(ObserveSource::Object),
        GUA_OBSERVE_SOURCE_WORLD => Ok(ObserveSource::World),
        _ => Err(ObserveFault::BadArgument),
    }
}

fn visibility(flags: u32) -> Result<Visibility, ObserveFault> {
    if flags & !(GUA_OBSERVE_ALLOW_PLAYER | GUA_OBSERVE_SENSITIVE) != 0 {
        return Err(ObserveFault::BadArgument);
    }
    let (allow_player, sensitive) =
        (flags & GUA_OBSERVE_ALLOW_PLAYER, flags & GUA_OBSERVE_SENSITIVE);
    Ok(Visibility { allow_player: allow_player != 0, sensitive: sensitive != 0 })
}
