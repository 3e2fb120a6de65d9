//! What the adapter says of itself, the log, the status and resets.

use std::ffi::{c_char, c_int};
use std::mem::offset_of;

use gua_host::protocol::{
    AdapterHook, ContextStatus, LogLevel, LogLevelCode, ResetOptions, ResetReport, ResetResult,
};

use crate::handle::{gua_runtime_t, guard, guard_or, guard_void};
use crate::memory::{Output, c_bytes, c_text, declared_size, inline};
use crate::structs::{gua_context_status_t, gua_reset_options_t, gua_reset_report_t};

/// Lists an adapter in `adapterVersions`; a null or empty version removes it. A name is of `a-z`, `0-9`
/// and `_`, and any other is ignored.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_set_adapter_version(
    runtime: Option<&gua_runtime_t>,
    name: *const c_char,
    version: *const c_char,
) {
    // SAFETY: the contract.
    let [name, version] =
        [name, version].map(|string| unsafe { c_text(string) }.unwrap_or_default());
    guard_void(runtime, |runtime| {
        runtime.host.set_adapter_version(&name, &version);
    });
}

/// Sets `godotPluginVersion`, and the adapter `godot` with it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_set_godot_plugin_version(
    runtime: Option<&gua_runtime_t>,
    version: *const c_char,
) {
    // SAFETY: the contract.
    let version = unsafe { c_text(version) }.unwrap_or_default();
    guard_void(runtime, |runtime| runtime.host.set_godot_plugin_version(&version));
}

/// Declares what the adapter does beyond the seven actions: `AdapterHook` names, separated by commas.
///
/// Returns 0, and changes nothing, if a name is unknown.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_set_adapter_hooks(
    runtime: Option<&gua_runtime_t>,
    names: *const c_char,
) -> c_int {
    // SAFETY: the contract.
    let names = unsafe { c_text(names) }.unwrap_or_default();
    guard(runtime, |runtime| {
        let hooks = names.split_terminator(',').map(|name| AdapterHook::from_name(name.trim()));
        runtime.host.set_adapter_hooks(&hooks.collect::<Option<Vec<_>>>()?);
        Some(true)
    })
}

/// Sets how many entries each diagnostics history keeps.
#[unsafe(no_mangle)]
pub extern "C" fn gua_runtime_set_diagnostics_history_limit(
    runtime: Option<&gua_runtime_t>,
    limit: u32,
) -> c_int {
    guard(runtime, |runtime| {
        runtime.host.with_session(|session, _| session.set_history_limit(limit));
        Some(true)
    })
}

/// Sets the `environment` of diagnostics. Returns 0 unless the text is a JSON object.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_set_diagnostics_environment_json(
    runtime: Option<&gua_runtime_t>,
    json: *const c_char,
) -> c_int {
    guard(runtime, |runtime| {
        // SAFETY: the contract.
        let environment = serde_json::from_slice(unsafe { c_bytes(json) }?).ok()?;
        runtime.host.with_session(|session, _| session.set_environment(environment));
        Some(true)
    })
}

/// Adds an entry to the log. An unknown level is info, and a null message is ignored.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_add_log(
    runtime: Option<&gua_runtime_t>,
    level: c_int,
    message: *const c_char,
) {
    let level = LogLevelCode::from_code(level).and_then(|level| LogLevel::from_name(level.name()));
    // SAFETY: the contract.
    if let Some(message) = unsafe { c_text(message) } {
        guard_void(runtime, |runtime| {
            runtime.host.add_log(level.unwrap_or(LogLevel::Info), &message)
        });
    }
}

/// Reads what the runtime holds. Returns 0 if the struct is too short.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_get_context_status(
    runtime: Option<&gua_runtime_t>,
    status: *mut gua_context_status_t,
) -> c_int {
    let oldest_size = offset_of!(gua_context_status_t, world_frame_sequence);
    // SAFETY: the contract.
    let output = unsafe { Output::at_least(oldest_size, status) };
    guard(runtime, |runtime| {
        output?.fill(&runtime.host.with_session(|session, _| session.status()).into());
        Some(true)
    })
}

/// Clears the runtime, not the game, and starts a new epoch. Returns a reset result.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_reset_context(
    runtime: Option<&gua_runtime_t>,
    options: *const gua_reset_options_t,
    report: *mut gua_reset_report_t,
) -> c_int {
    let oldest_size = offset_of!(gua_reset_report_t, discarded_world_object_count);
    guard_or(ResetResult::InvalidArgument.code(), runtime, |runtime| {
        // SAFETY: the contract.
        let (options, output) =
            unsafe { (read_options(options)?, Output::at_least(oldest_size, report)?) };
        let report = runtime.host.with_session(|session, now| session.reset(&options, now));
        let result = report.result.code();
        output.fill(&report.into());
        Some(result)
    })
}

/// # Safety
/// The options keep the crate's contract.
unsafe fn read_options(options: *const gua_reset_options_t) -> Option<ResetOptions> {
    // SAFETY: the caller's promise; each member is read by itself, and only if the struct holds it.
    unsafe {
        let size = declared_size(options);
        (size >= offset_of!(gua_reset_options_t, flags_version)).then(|| ResetOptions {
            expected_session_epoch: (*options).expected_session_epoch,
            flags: Some((*options).flags),
            flags_version: (size >= size_of::<gua_reset_options_t>())
                .then(|| (*options).flags_version)
                .filter(|&version| version != 0),
            strict: Some((*options).strict != 0),
        })
    }
}

impl From<ContextStatus> for gua_context_status_t {
    fn from(status: ContextStatus) -> Self {
        Self {
            struct_size: 0,
            session_epoch: status.session_epoch,
            frame_sequence: status.frame_sequence,
            revision: status.revision,
            node_count: status.node_count,
            pending_request_count: status.pending_request_count,
            in_flight_request_count: status.in_flight_request_count,
            unconsumed_event_count: status.unconsumed_event_count,
            log_count: status.log_count,
            has_screenshot: status.has_screenshot.into(),
            first_pending_action: status.first_pending_action.cast_signed(),
            first_pending_node_id: inline(&status.first_pending_node_id).unwrap_or([0; _]),
            first_event_action: status.first_event_action.cast_signed(),
            first_event_node_id: inline(&status.first_event_node_id).unwrap_or([0; _]),
            world_frame_sequence: status.world_frame_sequence,
            world_revision: status.world_revision,
            world_object_count: status.world_object_count,
        }
    }
}

impl From<ResetReport> for gua_reset_report_t {
    fn from(report: ResetReport) -> Self {
        Self {
            struct_size: 0,
            result: report.result.code(),
            previous_session_epoch: report.previous_session_epoch,
            session_epoch: report.session_epoch,
            pending_request_count: report.pending_request_count,
            in_flight_request_count: report.in_flight_request_count,
            unconsumed_event_count: report.unconsumed_event_count,
            discarded_node_count: report.discarded_node_count,
            discarded_pending_request_count: report.discarded_pending_request_count,
            discarded_in_flight_request_count: report.discarded_in_flight_request_count,
            discarded_event_count: report.discarded_event_count,
            discarded_log_count: report.discarded_log_count,
            discarded_screenshot: report.discarded_screenshot.into(),
            first_pending_action: report.first_pending_action.cast_signed(),
            first_pending_node_id: inline(&report.first_pending_node_id).unwrap_or([0; _]),
            first_event_action: report.first_event_action.cast_signed(),
            first_event_node_id: inline(&report.first_event_node_id).unwrap_or([0; _]),
            discarded_world_object_count: report.discarded_world_object_count,
        }
    }
}
