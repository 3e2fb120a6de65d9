//! The adapter's side of game input: grants, and the changes that it injects.

use std::ffi::{c_char, c_int};

use gua_host::protocol::{AdapterInput, InputError, LogLevel, ObservationProfile};
use gua_host::{InputRequest, Runtime};

use crate::handle::{gua_runtime_t, guard, guard_or, guard_void};
use crate::memory::{Buffer, Output, inline};
use crate::structs::{gua_game_input_request_v1_t, gua_text_t};

/// The owner of every change that an adapter takes: the runtime has merged the real owners' holds.
pub const GUA_GAME_INPUT_MERGED_OWNER: u64 = 1;

/// Sets the kinds of input that the adapter can inject, as a sum of input grants. Holds of other kinds end.
#[unsafe(no_mangle)]
pub extern "C" fn gua_runtime_set_game_input_capabilities(
    runtime: Option<&gua_runtime_t>,
    mask: u32,
) {
    grant(runtime, ObservationProfile::Debug, mask);
}

/// Sets the kinds of input that a Player may use. They are cut down to the adapter's, so set those first.
#[unsafe(no_mangle)]
pub extern "C" fn gua_runtime_set_player_game_input_capabilities(
    runtime: Option<&gua_runtime_t>,
    mask: u32,
) {
    grant(runtime, ObservationProfile::Player, mask);
}

fn grant(runtime: Option<&gua_runtime_t>, profile: ObservationProfile, mask: u32) {
    guard_void(runtime, |runtime| {
        runtime.host.with_session(|session, _| session.grant_input(profile, mask));
    });
}

/// The sum of the input grants that are in force for a profile.
#[unsafe(no_mangle)]
pub extern "C" fn gua_runtime_get_game_input_capabilities(
    runtime: Option<&gua_runtime_t>,
    profile: c_int,
) -> u32 {
    guard_or(0, runtime, |runtime| {
        let profile = ObservationProfile::from_code(profile)?;
        Some(runtime.host.with_session(|session, _| session.input_grants(profile)))
    })
}

/// Counts one frame, which took this much unscaled time: call it once in each. Returns how many holds expired.
#[unsafe(no_mangle)]
pub extern "C" fn gua_runtime_tick_game_input_leases(
    runtime: Option<&gua_runtime_t>,
    elapsed_ms: f64,
) -> c_int {
    guard(runtime, |runtime| {
        let expired = runtime.host.with_session(|session, now| session.tick_input(elapsed_ms, now));
        c_int::try_from(expired).ok()
    })
}

/// Takes the next change, as an `AdapterInput` in JSON. Inject it, and complete it once the game has processed it.
///
/// Returns the bytes needed, or 0 if there is none. A change that did not fit comes again in the next call.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_take_game_input_json(
    runtime: Option<&gua_runtime_t>,
    buffer: *mut c_char,
    size: c_int,
) -> c_int {
    // SAFETY: the contract.
    let buffer = unsafe { Buffer::new(buffer, size) };
    guard(runtime, |gua_runtime_t { host, uncopied_input, .. }| {
        let mut uncopied = uncopied_input.lock();
        let input = uncopied.take().or_else(|| host.take_input())?;
        let copy = buffer.whole_json(&input)?;
        *uncopied = (!copy.is_whole).then_some(input);
        Some(copy.needed)
    })
}

/// Gua's form of `gua_runtime_take_game_input_json`. Returns 0 if there is no change.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_consume_game_input_request(
    runtime: Option<&gua_runtime_t>,
    request: *mut gua_game_input_request_v1_t,
) -> c_int {
    guard(runtime, |gua_runtime_t { host, uncopied_input, .. }| {
        // SAFETY: the contract.
        let output = unsafe { Output::new(request) }?;
        output.fill(&take_fitting(host, &mut uncopied_input.lock())?);
        Some(true)
    })
}

fn take_fitting(
    host: &Runtime,
    uncopied: &mut Option<AdapterInput>,
) -> Option<gua_game_input_request_v1_t> {
    loop {
        let input = uncopied.take().or_else(|| host.take_input())?;
        let request_id = input.request_id;
        if let Some(fitting) = fixed_size(input) {
            return Some(fitting);
        }
        host.complete_input(request_id, Err(InputError::InvalidValue));
    }
}

fn fixed_size(input: AdapterInput) -> Option<gua_game_input_request_v1_t> {
    let request = InputRequest::of_change(input.change);
    Some(gua_game_input_request_v1_t {
        struct_size: 0,
        request_id: input.request_id,
        owner_id: GUA_GAME_INPUT_MERGED_OWNER,
        kind: request.kind.code(),
        operation: request.operation.code(),
        target: inline(&request.target)?,
        value_json: inline(&request.value.to_string())?,
        x: request.x,
        y: request.y,
        lease_ms: 0,
        device_index: request.device_index.try_into().ok()?,
        sensitive: input.sensitive.into(),
    })
}

/// Ends a change, with an input error if it failed. Returns 0 if it is not in flight.
#[unsafe(no_mangle)]
pub extern "C" fn gua_runtime_complete_game_input_request(
    runtime: Option<&gua_runtime_t>,
    request_id: u64,
    succeeded: c_int,
    error_code: c_int,
) -> c_int {
    let error = (succeeded == 0).then_some(error_code);
    guard(runtime, |gua_runtime_t { host, .. }| {
        Some(host.with_session(|session, now| session.complete_input(request_id, error, now)))
    })
}

/// Says that a change was injected, but the game's handler threw. The message is logged. Complete the change as usual.
///
/// Its request fails, and a hold that it began ends. Unlike after a failed completion, a release stands.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_report_game_input_handler_failure(
    runtime: Option<&gua_runtime_t>,
    request_id: u64,
    message: gua_text_t,
) {
    guard_void(runtime, |gua_runtime_t { host, .. }| {
        host.with_session(|session, _| session.note_input_handler_failure(request_id));
        // SAFETY: the contract.
        host.add_log(LogLevel::Error, &unsafe { message.owned() });
    });
}

/// Ends every owner's holds and requests, before a shutdown or a change of scene. Then take the releases as usual.
#[unsafe(no_mangle)]
pub extern "C" fn gua_runtime_release_all_game_input(runtime: Option<&gua_runtime_t>) {
    guard_void(runtime, |runtime| runtime.host.release_all_input());
}
