//! The one ordered queue: requests of any length, with their arguments parsed.
//!
//! Each way of ending a request returns 0 if it is not in flight, as after a reset.

use std::ffi::{c_char, c_int};

use gua_host::ActionFailure;
use gua_host::protocol::{ActionError, AdapterRequest};

use crate::handle::{gua_runtime_t, guard};
use crate::memory::Buffer;
use crate::structs::gua_text_t;

/// Takes the oldest request, as an `AdapterRequest` in JSON. End it once, in this frame or a later one.
///
/// Returns the bytes needed, or 0 if there is none. A request that did not fit comes again in the next call.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_take_request_json(
    runtime: Option<&gua_runtime_t>,
    buffer: *mut c_char,
    size: c_int,
) -> c_int {
    // SAFETY: the contract.
    let buffer = unsafe { Buffer::new(buffer, size) };
    guard(runtime, |gua_runtime_t { host, uncopied_request, .. }| {
        let mut uncopied = uncopied_request.lock();
        let is_open = |request: &AdapterRequest| {
            host.with_session(|session, _| session.request_profile(request.request_id).is_some())
        };
        let request = uncopied.take().filter(is_open).or_else(|| host.take_request())?;
        let copy = buffer.whole_json(&request)?;
        *uncopied = (!copy.is_whole).then_some(request);
        Some(copy.needed)
    })
}

/// Ends a request with success, after the game's handler has returned. The value goes into its event.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_complete_request(
    runtime: Option<&gua_runtime_t>,
    request_id: u64,
    value: gua_text_t,
) -> c_int {
    // SAFETY: the contract.
    end(runtime, request_id, Ok(unsafe { value.owned() }))
}

/// Ends a request with an action error, and a reason for people. An unknown error is `invalid_argument`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_fail_request(
    runtime: Option<&gua_runtime_t>,
    request_id: u64,
    error: c_int,
    reason: gua_text_t,
) -> c_int {
    // SAFETY: the contract.
    end(runtime, request_id, Err(ActionFailure::new(error_of(error), unsafe { reason.owned() })))
}

/// `gua_runtime_fail_request` once the game has had some of the input, such as a press. `act` does not try again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_fail_request_after_input(
    runtime: Option<&gua_runtime_t>,
    request_id: u64,
    error: c_int,
    reason: gua_text_t,
) -> c_int {
    // SAFETY: the contract.
    let failure = ActionFailure::new(error_of(error), unsafe { reason.owned() });
    end(runtime, request_id, Err(failure.after_input()))
}

/// Ends a request with `hidden`, because the node `cover_id` is in front of its target.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_fail_request_as_covered(
    runtime: Option<&gua_runtime_t>,
    request_id: u64,
    cover_id: gua_text_t,
) -> c_int {
    // SAFETY: the contract.
    end(runtime, request_id, Err(ActionFailure::covered_by(unsafe { cover_id.owned() })))
}

/// Ends a request with `invalid_value`, because the game's handler threw. The message is logged.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_fail_request_in_handler(
    runtime: Option<&gua_runtime_t>,
    request_id: u64,
    message: gua_text_t,
) -> c_int {
    // SAFETY: the contract.
    end(runtime, request_id, Err(ActionFailure::handler_failed(unsafe { message.owned() })))
}

fn end(
    runtime: Option<&gua_runtime_t>,
    request_id: u64,
    outcome: Result<String, ActionFailure>,
) -> c_int {
    guard(runtime, |runtime| Some(runtime.host.complete_request(request_id, outcome)))
}

/// A failure with a bad code must still end its request, or the client would wait for ever.
pub(crate) fn error_of(code: c_int) -> ActionError {
    ActionError::from_code(code).unwrap_or(ActionError::InvalidArgument)
}
