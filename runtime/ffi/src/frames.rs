//! Opening, publishing, skipping and pacing frames.

use std::ffi::{c_char, c_int};
use std::time::Duration;

use crate::handle::{gua_runtime_t, guard, guard_or, guard_void};
use crate::memory::{Buffer, c_text};

/// Returns 0 while nobody is connected. The adapter may then call `gua_runtime_skip_frame`.
#[unsafe(no_mangle)]
pub extern "C" fn gua_runtime_wants_tree(runtime: Option<&gua_runtime_t>) -> c_int {
    guard(runtime, |runtime| Some(runtime.host.wants_tree()))
}

/// Opens a frame, and discards one that was left unfinished. A null screen is `unknown`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_begin_frame(
    runtime: Option<&gua_runtime_t>,
    screen: *const c_char,
) {
    // SAFETY: the contract.
    let screen = unsafe { c_text(screen) }.unwrap_or_default();
    guard_void(runtime, |runtime| runtime.host.begin_frame(&screen));
}

/// Publishes the open frame. After 0, the tree is as it was and `gua_runtime_copy_frame_error` says why.
#[unsafe(no_mangle)]
pub extern "C" fn gua_runtime_publish_frame(runtime: Option<&gua_runtime_t>) -> c_int {
    guard(runtime, |runtime| {
        let outcome = runtime.host.end_frame();
        *runtime.frame_error.lock() = outcome.as_ref().err().map(ToString::to_string);
        Some(outcome.is_ok())
    })
}

/// `gua_runtime_publish_frame` without its result.
#[unsafe(no_mangle)]
pub extern "C" fn gua_runtime_end_frame(runtime: Option<&gua_runtime_t>) {
    gua_runtime_publish_frame(runtime);
}

/// Copies the reason why the last frame was refused. Returns the bytes needed, or 0 if it was accepted.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_copy_frame_error(
    runtime: Option<&gua_runtime_t>,
    buffer: *mut c_char,
    size: c_int,
) -> c_int {
    // SAFETY: the contract.
    let buffer = unsafe { Buffer::new(buffer, size) };
    guard(runtime, |runtime| buffer.text(runtime.frame_error.lock().as_ref()?))
}

/// Counts a frame without collecting it.
#[unsafe(no_mangle)]
pub extern "C" fn gua_runtime_skip_frame(runtime: Option<&gua_runtime_t>) {
    guard_void(runtime, |runtime| runtime.host.skip_frame());
}

/// Publishes the last frame again, when nothing has changed. After 0, register the nodes after all.
#[unsafe(no_mangle)]
pub extern "C" fn gua_runtime_repeat_frame(runtime: Option<&gua_runtime_t>) -> c_int {
    guard(runtime, |runtime| Some(runtime.host.repeat_frame()))
}

/// Sleeps, but returns as soon as someone is waiting for the game: pacing for a fixed timestep.
#[unsafe(no_mangle)]
pub extern "C" fn gua_runtime_rest(runtime: Option<&gua_runtime_t>, milliseconds: f64) {
    guard_void(runtime, |runtime| runtime.host.rest(duration(milliseconds)));
}

/// For an adapter with the `engine_step` hook, at the very end of a frame: 1 if the engine may run the next.
///
/// A frozen engine waits here until there is something to do, or its patience is up, and gets 0. It then
/// serves requests, game input and captures, keeps its window alive, and asks again.
#[unsafe(no_mangle)]
pub extern "C" fn gua_runtime_may_run_frame(
    runtime: Option<&gua_runtime_t>,
    patience_ms: f64,
) -> c_int {
    // A call that fails must not hold the game for ever.
    guard_or(true, runtime, |runtime| Some(runtime.host.may_run_frame(duration(patience_ms))))
        .into()
}

/// A negative time or NaN is none, and one that is too long to count has no end.
fn duration(milliseconds: f64) -> Duration {
    Duration::try_from_secs_f64(milliseconds.max(0.0) / 1000.0).unwrap_or(Duration::MAX)
}
