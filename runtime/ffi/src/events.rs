//! Polling events from inside the game. Each call removes the event that it returns.

use std::ffi::{c_char, c_int};
use std::iter;

use gua_host::protocol::{Action, ActionError, ActionEvent, ActionStatus};

use crate::handle::{gua_runtime_t, guard};
use crate::memory::{Buffer, Output, inline, slot};
use crate::structs::{gua_event_t, gua_event_v2_t, gua_event_v3_t};

/// The request id that asks for the oldest event.
const OLDEST: u64 = 0;

/// Takes the event of one request, or with id 0 the oldest, as an `ActionEvent` in JSON of any length.
///
/// Returns the bytes needed, or 0 if there is none. An event that did not fit can be polled again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_poll_event_json(
    runtime: Option<&gua_runtime_t>,
    request_id: u64,
    buffer: *mut c_char,
    size: c_int,
) -> c_int {
    // SAFETY: the contract.
    let buffer = unsafe { Buffer::new(buffer, size) };
    guard(runtime, |runtime| {
        runtime.host.with_session(|session, _| {
            let copy = buffer.whole_json(session.peek_event(request_id)?)?;
            if copy.is_whole {
                session.poll_event(request_id);
            }
            Some(copy.needed)
        })
    })
}

/// Takes the oldest event; 0 if there is none. One that does not fit reads as failed with `invalid_value`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_poll_event_v3(
    runtime: Option<&gua_runtime_t>,
    event: *mut gua_event_v3_t,
) -> c_int {
    // SAFETY: the contract.
    guard(runtime, |runtime| poll_v3(runtime, OLDEST, unsafe { Output::new(event) }?))
}

/// `gua_runtime_poll_event_v3` for one request, whose id is not 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_poll_event_v3_for_request(
    runtime: Option<&gua_runtime_t>,
    request_id: u64,
    event: *mut gua_event_v3_t,
) -> c_int {
    // SAFETY: the contract.
    guard(runtime, |runtime| poll_v3(runtime, named(request_id)?, unsafe { Output::new(event) }?))
}

/// `gua_runtime_poll_event_v3` without the counters.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_poll_event_v2(
    runtime: Option<&gua_runtime_t>,
    event: *mut gua_event_v2_t,
) -> c_int {
    // SAFETY: the contract.
    guard(runtime, |runtime| poll_v2(runtime, OLDEST, unsafe { Output::new(event) }?))
}

/// `gua_runtime_poll_event_v3_for_request` without the counters.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_poll_event_v2_for_request(
    runtime: Option<&gua_runtime_t>,
    request_id: u64,
    event: *mut gua_event_v2_t,
) -> c_int {
    // SAFETY: the contract.
    guard(runtime, |runtime| poll_v2(runtime, named(request_id)?, unsafe { Output::new(event) }?))
}

/// Takes the oldest successful click or focus, and discards the failed ones before it. Returns 0 if there is none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_poll_event(
    runtime: Option<&gua_runtime_t>,
    event: *mut gua_event_t,
) -> c_int {
    guard(runtime, |runtime| {
        // SAFETY: the contract.
        let output = unsafe { slot(event) }?;
        let actions = [Action::Click, Action::Focus];
        let poll = || runtime.host.with_session(|session, _| session.poll_event_of(&actions));
        let mut events = iter::from_fn(poll).filter(|event| event.succeeded);
        output.write(events.find_map(|event| {
            Some(gua_event_t { r#type: event.action.code(), node_id: inline(&event.node_id)? })
        })?);
        Some(true)
    })
}

fn named(request_id: u64) -> Option<u64> {
    (request_id != OLDEST).then_some(request_id)
}

fn take(runtime: &gua_runtime_t, request_id: u64) -> Option<ActionEvent> {
    runtime.host.with_session(|session, _| session.poll_event(request_id))
}

fn poll_v3(
    runtime: &gua_runtime_t,
    request_id: u64,
    output: Output<gua_event_v3_t>,
) -> Option<bool> {
    let event = take(runtime, request_id)?;
    output.fill(&gua_event_v3_t {
        struct_size: 0,
        base: fixed_size(&event),
        session_epoch: event.session_epoch,
        frame_sequence: event.frame_sequence,
        revision: event.revision,
    });
    Some(true)
}

fn poll_v2(
    runtime: &gua_runtime_t,
    request_id: u64,
    output: Output<gua_event_v2_t>,
) -> Option<bool> {
    output.fill(&fixed_size(&take(runtime, request_id)?));
    Some(true)
}

fn fixed_size(event: &ActionEvent) -> gua_event_v2_t {
    let (node_id, value) = (inline(&event.node_id), inline(&event.value));
    let (status, error_code) = match event.succeeded {
        true if node_id.is_some() && value.is_some() => (ActionStatus::Succeeded, 0),
        true => (ActionStatus::Failed, ActionError::InvalidValue.code()),
        false => (ActionStatus::Failed, event.error as c_int),
    };
    gua_event_v2_t {
        struct_size: size_of::<gua_event_v2_t>() as u32,
        request_id: event.request_id,
        action: event.action.code(),
        status: status.code(),
        error_code,
        node_id: node_id.unwrap_or([0; _]),
        value: value.unwrap_or([0; _]),
        sensitive: event.sensitive.into(),
    }
}
