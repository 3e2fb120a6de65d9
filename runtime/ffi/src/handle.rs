//! The handle, and the guard that every export runs under.

use std::collections::HashMap;
use std::ffi::{CString, c_char, c_int};
use std::panic::{AssertUnwindSafe, catch_unwind};

use gua_host::Runtime;
use gua_host::protocol::{AdapterInput, AdapterRequest};
use parking_lot::Mutex;

use crate::input::InputFrame;

/// Rises whenever this library gains a call. A binding needs at least the revision of its header.
pub const GUA_ABI_REVISION: i32 = 3;

/// One game's runtime. Any thread may call it, and a null handle is harmless.
#[allow(non_camel_case_types, reason = "this is its name in C")]
#[derive(Default)]
pub struct gua_runtime_t {
    pub(crate) host: Runtime,
    pub(crate) frame_error: Mutex<Option<String>>,
    pub(crate) world_frame_error: Mutex<Option<String>>,
    pub(crate) bridge_error: Mutex<Option<String>>,
    pub(crate) input_frame: Mutex<Option<InputFrame>>,
    pub(crate) input_frame_error: Mutex<Option<String>>,
    // Taken from the runtime, but too large for the buffer that came: they wait for a larger one.
    pub(crate) uncopied_request: Mutex<Option<AdapterRequest>>,
    pub(crate) uncopied_input: Mutex<Option<AdapterInput>>,
    pub(crate) uncopied_observations: Mutex<HashMap<u64, String>>,
    pub(crate) lent_url: Lent,
    pub(crate) lent_tree: Lent,
    pub(crate) lent_logs: Lent,
    pub(crate) lent_screenshot: Lent,
    pub(crate) lent_diagnostics: Lent,
}

/// A string that the caller may read until it is replaced.
#[derive(Default)]
pub(crate) struct Lent(Mutex<CString>);

impl Lent {
    /// Lends `text`. An equal string keeps its address, so that asking twice is safe.
    pub fn lend(&self, text: String) -> Option<*const c_char> {
        let mut lent = self.0.lock();
        if lent.as_bytes() != text.as_bytes() {
            *lent = CString::new(text).ok()?;
        }
        Some(lent.as_ptr())
    }
}

/// Runs the body of an export. It gives `otherwise` for a null handle, for `None`, and for a panic.
#[inline]
pub(crate) fn guard_or<T>(
    otherwise: T,
    runtime: Option<&gua_runtime_t>,
    body: impl FnOnce(&gua_runtime_t) -> Option<T>,
) -> T {
    catch_unwind(AssertUnwindSafe(|| body(runtime?))).ok().flatten().unwrap_or(otherwise)
}

/// [`guard_or`] for the exports that fail with 0.
#[inline]
pub(crate) fn guard<T: Into<c_int>>(
    runtime: Option<&gua_runtime_t>,
    body: impl FnOnce(&gua_runtime_t) -> Option<T>,
) -> c_int {
    guard_or(0, runtime, |runtime| body(runtime).map(Into::into))
}

/// [`guard_or`] for the exports that return nothing.
#[inline]
pub(crate) fn guard_void(runtime: Option<&gua_runtime_t>, body: impl FnOnce(&gua_runtime_t)) {
    guard_or((), runtime, |runtime| {
        body(runtime);
        Some(())
    });
}

/// The library's `GUA_ABI_REVISION`, to compare with the header's.
#[unsafe(no_mangle)]
pub extern "C" fn gua_runtime_abi_revision() -> c_int {
    GUA_ABI_REVISION
}

/// Creates a runtime with no listener and no thread, in the profile that `GUA_OBSERVATION_PROFILE` asks for.
#[unsafe(no_mangle)]
pub extern "C" fn gua_runtime_create() -> *mut gua_runtime_t {
    catch_unwind(Box::<gua_runtime_t>::default).map(Box::into_raw).unwrap_or_default()
}

/// Stops the bridge and frees the runtime. It must not overlap another call on the same handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_destroy(runtime: *mut gua_runtime_t) {
    if !runtime.is_null() {
        // SAFETY: the contract; `gua_runtime_create` made this box, and nobody else is using it.
        let runtime = unsafe { Box::from_raw(runtime) };
        let _ = catch_unwind(AssertUnwindSafe(|| drop(runtime)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_fails_the_call_and_leaves_the_runtime_usable() {
        let runtime = gua_runtime_t::default();
        let result = guard::<bool>(Some(&runtime), |runtime| {
            runtime.host.with_session(|_, _| panic!("a bug, with the session locked"))
        });
        assert_eq!(result, 0);

        runtime.host.begin_frame("title");
        assert_eq!(runtime.host.end_frame(), Ok(()));
    }
}
