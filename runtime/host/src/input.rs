//! Game input and stepping, as an adapter drives them at the very end of each frame:
//!
//! ```
//! # use std::time::Duration;
//! # let runtime = gua_host::Runtime::new();
//! # let (mut injected, frame_ms) = (Vec::new(), 16.0);
//! # fn inject(_: &gua_host::protocol::InputChange) {}
//! // The tree is published, and the game has had a frame and a physics tick with these:
//! runtime.tick_input(frame_ms);
//! for id in injected.drain(..) {
//!     runtime.complete_input(id, Ok(()));
//! }
//! loop {
//!     // Actions and captures are served here too.
//!     while let Some(input) = runtime.take_input() {
//!         inject(&input.change);
//!         injected.push(input.request_id);
//!     }
//!     if runtime.may_run_frame(Duration::from_millis(20)) {
//!         break;
//!     }
//!     // The engine is frozen: keep its window alive.
//! }
//! ```

use std::time::Duration;

use gua_core::{Gate, InputMapError, Session};
use gua_protocol::{
    AdapterInput, InputAction, InputError, InputGrant, ObservationProfile, environment,
};

use crate::Runtime;
use crate::bridge::variable;

impl Runtime {
    /// Sets the kinds of input that a profile may use. Debug's are what the adapter can inject, so
    /// they come first. Holds that are no longer allowed end.
    pub fn grant_input(&self, profile: ObservationProfile, grants: &[InputGrant]) {
        let mask = grants.iter().fold(0, |mask, grant| mask | grant.code().cast_unsigned());
        self.with_session(|session, _| session.grant_input(profile, mask));
    }

    /// Replaces the map of actions. Holds on actions that are gone end.
    pub fn publish_input_actions(
        &self,
        context: &str,
        actions: &[InputAction],
    ) -> Result<(), InputMapError> {
        self.with_session(|session, _| session.publish_input_actions(context, actions))
    }

    /// Counts one frame, which took this much unscaled time. Leases and timelines go by it.
    pub fn tick_input(&self, elapsed_ms: f64) {
        self.with_session(|session, now| session.tick_input(elapsed_ms, now));
    }

    /// The next change to inject.
    pub fn take_input(&self) -> Option<AdapterInput> {
        self.with_session(Session::take_input).inspect(|it| self.guard_open_frame(it.sensitive))
    }

    /// Ends a change, once the game has processed it. False if it is not in flight.
    pub fn complete_input(&self, id: u64, outcome: Result<(), InputError>) -> bool {
        self.with_session(|session, now| {
            session.complete_input(id, outcome.err().map(InputError::code), now)
        })
    }

    /// Ends every hold. The adapter then takes the releases as usual, as it must before it stops.
    pub fn release_all_input(&self) {
        self.with_session(Session::release_all_input);
    }

    /// Whether the engine may go on to its next frame. If it is frozen, this waits until there is
    /// something to do, but no longer than `patience`, and says no.
    pub fn may_run_frame(&self, patience: Duration) -> bool {
        let gate = self.with_session(Session::gate);
        if gate == Gate::Hold {
            self.shared.sleep_until(Session::stirs, patience);
        }
        gate == Gate::Run
    }

    /// A game is started frozen only once there is a bridge through which to resume it.
    pub(crate) fn freeze_if_asked_to(&self) {
        if variable(environment::FROZEN).is_some_and(|it| it == "1") {
            self.with_session(|session, _| session.freeze());
        }
    }
}
