//! The JSON documents, which are the same as on the wire. They are written outside any lock.

use std::ffi::{c_char, c_int};

use gua_host::protocol::{Diagnostics, Screenshot};
use gua_host::{Image, Tree};
use serde::Serialize;
use serde_json::json;

use crate::handle::{gua_runtime_t, guard, guard_or};
use crate::memory::Buffer;

/// Copies the last accepted frame. Returns the bytes needed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_copy_ui_tree_json(
    runtime: Option<&gua_runtime_t>,
    buffer: *mut c_char,
    size: c_int,
) -> c_int {
    // SAFETY: the contract.
    let buffer = unsafe { Buffer::new(buffer, size) };
    guard(runtime, |runtime| copy_tree(&runtime.host.tree(), buffer))
}

/// Copies the last accepted frame as a Player sees it, whatever the runtime's profile. Returns the bytes needed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_copy_player_ui_tree_json(
    runtime: Option<&gua_runtime_t>,
    buffer: *mut c_char,
    size: c_int,
) -> c_int {
    // SAFETY: the contract.
    let buffer = unsafe { Buffer::new(buffer, size) };
    guard(runtime, |runtime| {
        copy_tree(&runtime.host.with_session(|session, _| session.player_tree()), buffer)
    })
}

/// Copies the log. Returns the bytes needed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_copy_logs_json(
    runtime: Option<&gua_runtime_t>,
    buffer: *mut c_char,
    size: c_int,
) -> c_int {
    // SAFETY: the contract.
    let buffer = unsafe { Buffer::new(buffer, size) };
    guard(runtime, |runtime| buffer.json(&logs(runtime)))
}

/// Copies the stored image. Returns the bytes needed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_copy_screenshot_json(
    runtime: Option<&gua_runtime_t>,
    buffer: *mut c_char,
    size: c_int,
) -> c_int {
    // SAFETY: the contract.
    let buffer = unsafe { Buffer::new(buffer, size) };
    guard(runtime, |runtime| buffer.json(&screenshot(runtime)))
}

/// Copies everything that the runtime holds. Returns the bytes needed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_copy_diagnostics_json(
    runtime: Option<&gua_runtime_t>,
    buffer: *mut c_char,
    size: c_int,
) -> c_int {
    // SAFETY: the contract.
    let buffer = unsafe { Buffer::new(buffer, size) };
    guard(runtime, |runtime| buffer.json(&diagnostics(runtime)))
}

/// Copies the versions and capabilities. Returns the bytes needed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_copy_version_json(
    runtime: Option<&gua_runtime_t>,
    buffer: *mut c_char,
    size: c_int,
) -> c_int {
    // SAFETY: the contract.
    let buffer = unsafe { Buffer::new(buffer, size) };
    guard(runtime, |runtime| {
        buffer.json(&runtime.host.with_session(|session, _| session.version()))
    })
}

/// Copies what kind of build this library is. Returns the bytes needed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_copy_build_info_json(
    buffer: *mut c_char,
    size: c_int,
) -> c_int {
    // SAFETY: the contract.
    let buffer = unsafe { Buffer::new(buffer, size) };
    guard(Some(&gua_runtime_t::default()), |runtime| {
        buffer.json(&json!({
            "flavor": "testing",
            "configuration": if cfg!(debug_assertions) { "Debug" } else { "Release" },
            "remoteEnabled": true,
            "remotePermissionCeiling": "debug",
            "transports": ["websocket"],
            "sourceCommit": option_env!("GUA_SOURCE_COMMIT").unwrap_or("unknown"),
            "buildId": runtime.host.with_session(|session, _| session.version()).build_id,
        }))
    })
}

/// What `gua_runtime_copy_ui_tree_json` copies, borrowed until this function's next call.
#[unsafe(no_mangle)]
pub extern "C" fn gua_runtime_get_ui_tree_json(runtime: Option<&gua_runtime_t>) -> *const c_char {
    guard_or(c"".as_ptr(), runtime, |runtime| runtime.lent_tree.lend(runtime.host.tree().to_json()))
}

/// What `gua_runtime_copy_logs_json` copies, borrowed until this function's next call.
#[unsafe(no_mangle)]
pub extern "C" fn gua_runtime_get_logs_json(runtime: Option<&gua_runtime_t>) -> *const c_char {
    guard_or(c"".as_ptr(), runtime, |runtime| runtime.lent_logs.lend(text(&logs(runtime))?))
}

/// What `gua_runtime_copy_screenshot_json` copies, borrowed until this function's next call.
#[unsafe(no_mangle)]
pub extern "C" fn gua_runtime_get_screenshot_json(
    runtime: Option<&gua_runtime_t>,
) -> *const c_char {
    guard_or(c"".as_ptr(), runtime, |runtime| {
        runtime.lent_screenshot.lend(text(&screenshot(runtime))?)
    })
}

/// What `gua_runtime_copy_diagnostics_json` copies, borrowed until this function's next call.
#[unsafe(no_mangle)]
pub extern "C" fn gua_runtime_get_diagnostics_json(
    runtime: Option<&gua_runtime_t>,
) -> *const c_char {
    guard_or(c"".as_ptr(), runtime, |runtime| {
        runtime.lent_diagnostics.lend(text(&diagnostics(runtime))?)
    })
}

fn copy_tree(tree: &Tree, mut buffer: Buffer) -> Option<c_int> {
    if buffer.size() == 0 {
        return c_int::try_from(tree.json_len() + 1).ok();
    }
    tree.write_json(|piece| buffer.push(piece.as_bytes()));
    buffer.finish()
}

fn logs(runtime: &gua_runtime_t) -> impl Serialize {
    runtime.host.with_session(|session, _| session.logs())
}

fn screenshot(runtime: &gua_runtime_t) -> Screenshot {
    Image::to_wire(runtime.host.with_session(|session, _| session.screenshot()).as_ref())
}

fn diagnostics(runtime: &gua_runtime_t) -> Diagnostics {
    runtime.host.with_session(|session, _| session.report()).into_diagnostics()
}

fn text(document: &impl Serialize) -> Option<String> {
    serde_json::to_string(document).ok()
}
