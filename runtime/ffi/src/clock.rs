//! The virtual clock. A call that changes it returns `GUA_CLOCK_OK` or a clock error.

use std::ffi::{c_char, c_int};

use gua_host::Clock;
use gua_host::protocol::{ClockError, ClockState, ClockStatus};

use crate::handle::{gua_runtime_t, guard, guard_or, guard_void};
use crate::memory::{Buffer, Output};
use crate::structs::{gua_clock_status_t, gua_clock_step_t};

/// What a call that changes the clock returns in place of a clock error.
pub const GUA_CLOCK_OK: i32 = 1;

/// Offers the clock to clients. An adapter does so if it takes the clock's steps in every frame.
#[unsafe(no_mangle)]
pub extern "C" fn gua_runtime_set_virtual_clock_enabled(
    runtime: Option<&gua_runtime_t>,
    enabled: c_int,
) {
    guard_void(runtime, |runtime| {
        runtime.host.with_session(|session, _| session.enable_clock(enabled != 0));
    });
}

/// Starts the clock, running. Returns `GUA_CLOCK_OK` or a clock error, as the calls below do.
#[unsafe(no_mangle)]
pub extern "C" fn gua_runtime_clock_install(
    runtime: Option<&gua_runtime_t>,
    initial_ms: f64,
    step_ms: f64,
) -> c_int {
    change(runtime, |clock| clock.install(initial_ms, Some(step_ms)))
}

/// Pauses the clock. It does not wait: while time is pending, the state is invalid.
#[unsafe(no_mangle)]
pub extern "C" fn gua_runtime_clock_pause(runtime: Option<&gua_runtime_t>) -> c_int {
    change(runtime, |clock| clock.set_paused(true))
}

/// Lets the clock run again. While time is pending, the state is invalid.
#[unsafe(no_mangle)]
pub extern "C" fn gua_runtime_clock_resume(runtime: Option<&gua_runtime_t>) -> c_int {
    change(runtime, |clock| clock.set_paused(false))
}

/// Queues time on the paused clock.
#[unsafe(no_mangle)]
pub extern "C" fn gua_runtime_clock_run_for(
    runtime: Option<&gua_runtime_t>,
    duration_ms: f64,
    step_ms: f64,
) -> c_int {
    change(runtime, |clock| clock.run_for(duration_ms, Some(step_ms)).map(drop))
}

/// Queues real time that has passed on the running clock, in its default steps.
#[unsafe(no_mangle)]
pub extern "C" fn gua_runtime_clock_advance(
    runtime: Option<&gua_runtime_t>,
    duration_ms: f64,
) -> c_int {
    change(runtime, |clock| clock.advance(duration_ms))
}

/// Moves the clock by one step of the queued time; 0 if there is none. Take them all in each frame, paused or not.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_clock_consume_step(
    runtime: Option<&gua_runtime_t>,
    step: *mut gua_clock_step_t,
) -> c_int {
    guard(runtime, |runtime| {
        // SAFETY: the contract.
        let output = unsafe { Output::new(step) }?;
        let step = runtime.host.with_session(|session, _| session.clock().take_step())?;
        output.fill(&gua_clock_step_t {
            struct_size: 0,
            delta_ms: step.delta_ms,
            final_step: step.is_final.into(),
            generation: step.generation,
        });
        Some(true)
    })
}

/// Reads where the clock stands.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_clock_get_status(
    runtime: Option<&gua_runtime_t>,
    status: *mut gua_clock_status_t,
) -> c_int {
    guard(runtime, |runtime| {
        // SAFETY: the contract.
        let (output, status) = (unsafe { Output::new(status) }?, status_of(runtime));
        output.fill(&gua_clock_status_t {
            struct_size: 0,
            installed: status.installed.into(),
            paused: (status.state == ClockState::Paused).into(),
            now_ms: status.now_ms,
            default_step_ms: status.default_step_ms,
            pending_ms: status.pending_ms,
            generation: status.generation,
        });
        Some(true)
    })
}

/// Copies the result of `get_clock`. Returns the bytes needed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_clock_copy_status_json(
    runtime: Option<&gua_runtime_t>,
    buffer: *mut c_char,
    size: c_int,
) -> c_int {
    // SAFETY: the contract.
    let buffer = unsafe { Buffer::new(buffer, size) };
    guard(runtime, |runtime| buffer.json(&status_of(runtime)))
}

fn status_of(runtime: &gua_runtime_t) -> ClockStatus {
    runtime.host.with_session(|session, _| session.clock().status())
}

fn change(
    runtime: Option<&gua_runtime_t>,
    change: impl FnOnce(&mut Clock) -> Result<(), ClockError>,
) -> c_int {
    guard_or(ClockError::InvalidDuration.code(), runtime, |runtime| {
        let outcome = runtime.host.with_session(|session, _| change(session.clock()));
        Some(outcome.map_or_else(ClockError::code, |()| GUA_CLOCK_OK))
    })
}
