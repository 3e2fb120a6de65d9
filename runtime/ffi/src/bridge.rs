//! Starting and stopping the WebSocket bridge.

use std::ffi::{c_char, c_int};

use gua_host::BridgeOptions;

use crate::handle::{gua_runtime_t, guard, guard_or, guard_void};
use crate::memory::Buffer;

/// Listens on loopback. Port 0 takes `GUA_BRIDGE_PORT`, or else a free port with a random token.
///
/// Returns 1 if it is listening. After 0, `gua_runtime_copy_bridge_error` says why not.
#[unsafe(no_mangle)]
pub extern "C" fn gua_runtime_start_inspector_bridge(
    runtime: Option<&gua_runtime_t>,
    port: c_int,
) -> c_int {
    guard(runtime, |runtime| {
        let mut error = runtime.bridge_error.lock();
        *error = start(runtime, port).err().map(|error| error.to_string());
        Some(error.is_none())
    })
}

fn start(runtime: &gua_runtime_t, port: c_int) -> Result<String, Box<dyn std::error::Error>> {
    let port = port.try_into().map_err(|_| format!("{port} is not a port from 0 to 65535"))?;
    Ok(runtime.host.start_bridge(BridgeOptions::from_env(port)?)?)
}

/// Disconnects every client and frees the port. It does nothing if the bridge is not running.
#[unsafe(no_mangle)]
pub extern "C" fn gua_runtime_stop_inspector_bridge(runtime: Option<&gua_runtime_t>) {
    guard_void(runtime, |runtime| runtime.host.stop_bridge());
}

/// Returns 1 while the bridge is listening.
#[unsafe(no_mangle)]
pub extern "C" fn gua_runtime_inspector_bridge_running(runtime: Option<&gua_runtime_t>) -> c_int {
    guard(runtime, |runtime| Some(runtime.host.bridge_url().is_some()))
}

/// The bridge's URL, or the empty string. It is borrowed until the next start or stop.
#[unsafe(no_mangle)]
pub extern "C" fn gua_runtime_inspector_bridge_url(
    runtime: Option<&gua_runtime_t>,
) -> *const c_char {
    guard_or(c"".as_ptr(), runtime, |runtime| runtime.lent_url.lend(runtime.host.bridge_url()?))
}

/// Copies the bridge's URL, which may end in a token. Returns the bytes needed, or 0 if there is none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_copy_bridge_url(
    runtime: Option<&gua_runtime_t>,
    buffer: *mut c_char,
    size: c_int,
) -> c_int {
    // SAFETY: the contract.
    let buffer = unsafe { Buffer::new(buffer, size) };
    guard(runtime, |runtime| buffer.text(&runtime.host.bridge_url()?))
}

/// Copies the reason why the last start failed. Returns the bytes needed, or 0 if it did not fail.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_copy_bridge_error(
    runtime: Option<&gua_runtime_t>,
    buffer: *mut c_char,
    size: c_int,
) -> c_int {
    // SAFETY: the contract.
    let buffer = unsafe { Buffer::new(buffer, size) };
    guard(runtime, |runtime| buffer.text(runtime.bridge_error.lock().as_ref()?))
}

/// Does nothing: the bridge's own thread sends Gua's Inspector a snapshot whenever there is news.
#[unsafe(no_mangle)]
pub extern "C" fn gua_runtime_publish_inspector_snapshot(_runtime: Option<&gua_runtime_t>) {}
