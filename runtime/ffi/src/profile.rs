//! Observation profiles. This library passes on no agent policies, so whatever asks for Player fails.
//!
//! It fails closed: a game that asked for Player meant to hide things, so it gets no listener.

use std::ffi::{c_char, c_int};
use std::sync::atomic::Ordering;

use gua_host::protocol::{ActionError, ObservationProfile};

use crate::handle::{gua_runtime_t, guard, guard_or};
use crate::memory::Buffer;
use crate::structs::gua_action_request_descriptor_t;

const DEBUG: c_int = ObservationProfile::Debug.code();
const PLAYER: c_int = ObservationProfile::Player.code();

/// Returns 1 only for Debug. Asking for Player also stops the bridge, and it cannot be started again.
#[unsafe(no_mangle)]
pub extern "C" fn gua_runtime_set_observation_profile(
    runtime: Option<&gua_runtime_t>,
    profile: c_int,
) -> c_int {
    guard(runtime, |runtime| {
        if profile == PLAYER {
            // A start holds this lock too, so none can slip in between.
            let _starting = runtime.bridge_error.lock();
            runtime.asked_for_player.store(true, Ordering::Relaxed);
            runtime.host.stop_bridge();
        }
        Some(profile == DEBUG && !runtime.asked_for_player.load(Ordering::Relaxed))
    })
}

/// Returns Debug, or -1 for a null handle.
#[unsafe(no_mangle)]
pub extern "C" fn gua_runtime_get_observation_profile(runtime: Option<&gua_runtime_t>) -> c_int {
    runtime.map_or(-1, |_| DEBUG)
}

/// Returns Debug for a request that is queued or in flight, and otherwise -1.
#[unsafe(no_mangle)]
pub extern "C" fn gua_runtime_get_action_request_observation_profile(
    runtime: Option<&gua_runtime_t>,
    request_id: u64,
) -> c_int {
    guard_or(-1, runtime, |runtime| {
        let is_open =
            runtime.host.with_session(|session, _| session.request_profile(request_id).is_some());
        is_open.then_some(DEBUG)
    })
}

/// Returns 1 only for turning them off, as the Player profile is not offered.
#[unsafe(no_mangle)]
pub extern "C" fn gua_runtime_set_player_screenshot_enabled(
    runtime: Option<&gua_runtime_t>,
    enabled: c_int,
) -> c_int {
    (runtime.is_some() && enabled == 0).into()
}

/// Returns `GUA_ACTION_ERROR_UNSUPPORTED`, as the Player profile is not offered.
#[unsafe(no_mangle)]
pub extern "C" fn gua_runtime_enqueue_player_action(
    _runtime: Option<&gua_runtime_t>,
    _descriptor: *const gua_action_request_descriptor_t,
    _request_id: *mut u64,
) -> c_int {
    ActionError::Unsupported.code()
}

/// Empties the buffer and returns 0, as the Player profile is not offered.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_copy_player_ui_tree_json(
    _runtime: Option<&gua_runtime_t>,
    buffer: *mut c_char,
    size: c_int,
) -> c_int {
    // SAFETY: the contract.
    unsafe { Buffer::new(buffer, size) };
    0
}
