//! Observation profiles: what every client of a runtime may see.

use std::ffi::c_int;

use gua_host::protocol::ObservationProfile;

use crate::handle::{gua_runtime_t, guard, guard_or};

/// Switches to Player for good. Returns 0 for a change back to Debug, or a change while the bridge listens.
#[unsafe(no_mangle)]
pub extern "C" fn gua_runtime_set_observation_profile(
    runtime: Option<&gua_runtime_t>,
    profile: c_int,
) -> c_int {
    guard(runtime, |runtime| {
        Some(runtime.host.set_profile(ObservationProfile::from_code(profile)?))
    })
}

/// Returns the runtime's profile, or -1 for a null handle.
#[unsafe(no_mangle)]
pub extern "C" fn gua_runtime_get_observation_profile(runtime: Option<&gua_runtime_t>) -> c_int {
    guard_or(-1, runtime, |runtime| {
        Some(runtime.host.with_session(|session, _| session.profile()).code())
    })
}

/// Returns the profile of a request that is queued or in flight, and otherwise -1.
#[unsafe(no_mangle)]
pub extern "C" fn gua_runtime_get_action_request_observation_profile(
    runtime: Option<&gua_runtime_t>,
    request_id: u64,
) -> c_int {
    guard_or(-1, runtime, |runtime| {
        Some(runtime.host.with_session(|session, _| session.request_profile(request_id))?.code())
    })
}

/// Lets a Player have screenshots, which are never redacted. Returns 0 while the bridge listens.
#[unsafe(no_mangle)]
pub extern "C" fn gua_runtime_set_player_screenshot_enabled(
    runtime: Option<&gua_runtime_t>,
    enabled: c_int,
) -> c_int {
    guard(runtime, |runtime| Some(runtime.host.allow_player_screenshots(enabled != 0)))
}
