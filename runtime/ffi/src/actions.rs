//! Gua's view of the queue: an adapter asks node by node, and gets each request as it was sent.

use std::ffi::{c_char, c_int};
use std::time::Duration;

use gua_host::protocol::{Action, ActionError, ActionStatus, Modifier, ScrollUnit};
use gua_host::{ActionFailure, ActionReport, ActionRequest, Runtime, Session, Withdrawal};

use crate::handle::{gua_runtime_t, guard, guard_or};
use crate::memory::{Output, c_text, inline, input, slot};
use crate::queue::error_of;
use crate::structs::{gua_action_request_descriptor_t, gua_action_request_t, gua_action_result_t};

/// What `gua_runtime_enqueue_action` returns in place of an action error.
pub const GUA_ACTION_ACCEPTED: i32 = 1;

/// Takes the oldest request for one action on one node; a null id is a key for the focused control.
///
/// Returns 0 if there is none. A request that does not fit the struct fails with `invalid_value`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_consume_action_request(
    runtime: Option<&gua_runtime_t>,
    action: c_int,
    node_id: *const c_char,
    request: *mut gua_action_request_t,
) -> c_int {
    guard(runtime, |runtime| {
        // SAFETY: the contract. The id is done with before the output, which may hold it, is written.
        let (node_id, output) =
            unsafe { (c_text(node_id).unwrap_or_default(), Output::new(request)?) };
        output.fill(&take_fitting(&runtime.host, Action::from_code(action)?, &node_id)?);
        Some(true)
    })
}

fn take_fitting(host: &Runtime, action: Action, node_id: &str) -> Option<gua_action_request_t> {
    loop {
        let (request_id, request) = host.take_request_for(action, node_id)?;
        if let Some(fitting) = fixed_size(request_id, &request) {
            return Some(fitting);
        }
        let reason = "its id, value or key does not fit the adapter's fixed-size struct";
        host.complete_request(
            request_id,
            Err(ActionFailure::new(ActionError::InvalidValue, reason)),
        );
    }
}

fn fixed_size(request_id: u64, request: &ActionRequest) -> Option<gua_action_request_t> {
    Some(gua_action_request_t {
        struct_size: 0,
        request_id,
        action: request.action.code(),
        node_id: inline(&request.node_id)?,
        value: inline(&request.value)?,
        delta_x: request.delta_x as f32,
        delta_y: request.delta_y as f32,
        bool_value: request.checked.into(),
        key: inline(&request.key)?,
        modifiers: request.modifiers,
        sensitive: request.sensitive.into(),
        scroll_unit: request.scroll_unit.code(),
    })
}

/// Ends a request, or with id 0 reports what a real player did.
///
/// Returns 0 unless the id, the action and the node are those of a request in flight.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_emit_action_result(
    runtime: Option<&gua_runtime_t>,
    result: *const gua_action_result_t,
) -> c_int {
    guard(runtime, |runtime| {
        // SAFETY: the contract.
        let (result, node_id, value) = unsafe {
            let result = input(result)?;
            (result, c_text(result.node_id), c_text(result.value))
        };
        let report = ActionReport {
            request_id: result.request_id,
            action: Action::from_code(result.action)?,
            node_id: &node_id.unwrap_or_default(),
            value: &value.unwrap_or_default(),
            failure: match ActionStatus::from_code(result.status)? {
                ActionStatus::Succeeded => None,
                ActionStatus::Failed => Some(error_of(result.error_code).into()),
            },
            sensitive: result.sensitive != 0,
        };
        Some(runtime.host.with_session(|session, now| session.report_action(report, now)))
    })
}

/// Queues an action as a client would. Returns `GUA_ACTION_ACCEPTED` and sets the id, or an action error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_enqueue_action(
    runtime: Option<&gua_runtime_t>,
    descriptor: *const gua_action_request_descriptor_t,
    request_id: *mut u64,
) -> c_int {
    // SAFETY: the contract.
    unsafe { enqueue(runtime, descriptor, request_id, Session::enqueue) }
}

/// `gua_runtime_enqueue_action` with a Player's rights, whatever the runtime's profile.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_enqueue_player_action(
    runtime: Option<&gua_runtime_t>,
    descriptor: *const gua_action_request_descriptor_t,
    request_id: *mut u64,
) -> c_int {
    // SAFETY: the contract.
    unsafe { enqueue(runtime, descriptor, request_id, Session::enqueue_as_player) }
}

/// # Safety
/// The pointers keep the crate's contract.
unsafe fn enqueue(
    runtime: Option<&gua_runtime_t>,
    descriptor: *const gua_action_request_descriptor_t,
    request_id: *mut u64,
    queue: fn(&mut Session, ActionRequest, Duration) -> Result<u64, ActionError>,
) -> c_int {
    guard_or(ActionError::InvalidArgument.code(), runtime, |runtime| {
        // SAFETY: the caller's promise.
        let (request, id_slot) = unsafe { (read_request(descriptor)?, slot(request_id)) };
        let queued = runtime.host.with_session(|session, now| queue(session, request, now));
        id_slot.map(|id_slot| id_slot.write(queued.unwrap_or(0)));
        Some(queued.map_or_else(ActionError::code, |_| GUA_ACTION_ACCEPTED))
    })
}

/// # Safety
/// The descriptor keeps the crate's contract.
unsafe fn read_request(
    descriptor: *const gua_action_request_descriptor_t,
) -> Option<ActionRequest> {
    let all_modifiers = Modifier::ALL.iter().map(|it| it.code().cast_unsigned()).sum();
    // SAFETY: the caller's promise.
    unsafe {
        let (descriptor, text) = (input(descriptor)?, |string| c_text(string).unwrap_or_default());
        Some(ActionRequest {
            value: text(descriptor.value).into(),
            checked: descriptor.bool_value != 0,
            delta_x: descriptor.delta_x.into(),
            delta_y: descriptor.delta_y.into(),
            scroll_unit: ScrollUnit::from_code(descriptor.scroll_unit)?,
            key: text(descriptor.key).into(),
            modifiers: Some(descriptor.modifiers).filter(|&held| held <= all_modifiers)?,
            sensitive: descriptor.sensitive != 0,
            ..ActionRequest::new(Action::from_code(descriptor.action)?, text(descriptor.node_id))
        })
    }
}

/// Takes back a queued request, without an event. Returns 1 if it did, 0 if unknown, -1 if in flight.
#[unsafe(no_mangle)]
pub extern "C" fn gua_runtime_cancel_action_request(
    runtime: Option<&gua_runtime_t>,
    request_id: u64,
) -> c_int {
    guard(runtime, |runtime| {
        match runtime.host.with_session(|session, _| session.withdraw(request_id)) {
            Withdrawal::Withdrawn => Some(1),
            Withdrawal::InFlight => Some(-1),
            Withdrawal::Unknown => None,
        }
    })
}

/// Queues a click. Returns 1 if it was accepted.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_enqueue_click(
    runtime: Option<&gua_runtime_t>,
    node_id: *const c_char,
) -> c_int {
    guard(runtime, |runtime| {
        // SAFETY: the contract.
        let request = ActionRequest::new(Action::Click, unsafe { c_text(node_id) }?);
        Some(runtime.host.with_session(|session, now| session.enqueue(request, now)).is_ok())
    })
}

/// Takes the oldest click on a node. Returns 0 if there is none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_consume_click_request(
    runtime: Option<&gua_runtime_t>,
    node_id: *const c_char,
) -> c_int {
    // SAFETY: the contract.
    let node_id = unsafe { c_text(node_id) };
    guard(runtime, |runtime| {
        Some(runtime.host.take_request_for(Action::Click, &node_id?).is_some())
    })
}

/// Ends the node's click that is in flight, or else reports a real player's.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_emit_click(
    runtime: Option<&gua_runtime_t>,
    node_id: *const c_char,
) -> c_int {
    // SAFETY: the contract.
    let node_id = unsafe { c_text(node_id) };
    guard(runtime, |runtime| {
        let (action, node_id) = (Action::Click, &*node_id?);
        Some(runtime.host.with_session(|session, now| {
            let request_id = session.request_in_flight_for(action, node_id).unwrap_or(0);
            let report = ActionReport {
                request_id,
                action,
                node_id,
                value: "",
                failure: None,
                sensitive: false,
            };
            session.report_action(report, now)
        }))
    })
}
