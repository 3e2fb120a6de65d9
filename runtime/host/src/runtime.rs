//! The adapter's handle on the runtime.

use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;
use std::time::Duration;

use gua_core::{
    ActionFailure, ActionRequest, CaptureRequest, FrameBuilder, FrameError, Image, NodeView,
    Session, Tree, WorldBuilder,
};
use gua_protocol::{
    Action, AdapterHook, AdapterRequest, CaptureUnavailable, LogLevel, ObservationProfile, Role,
    environment,
};
use parking_lot::Mutex;
use spin::Yield;
use spin::mutex::SpinMutex;

use crate::bridge::{Bridge, BridgeError, BridgeOptions, variable};
use crate::shared::Shared;

/// One game's runtime. Any thread may call it, and no call waits for a client or calls back.
///
/// Dropping it stops the bridge.
pub struct Runtime {
    pub(crate) shared: Arc<Shared>,
    /// Apart from the session, so that registering a node never meets a client at a lock. Only the
    /// game takes this one, once for each node, and a spin lock needs half the atomic operations.
    frames: SpinMutex<FrameBuilder, Yield>,
    pub(crate) world_frames: Mutex<WorldBuilder>,
    bridge: Mutex<Option<Bridge>>,
}

impl Default for Runtime {
    fn default() -> Self {
        Self::new()
    }
}

impl Drop for Runtime {
    fn drop(&mut self) {
        self.stop_bridge();
    }
}

impl Runtime {
    /// A runtime with no listener and no thread, in the profile that the environment asks for.
    pub fn new() -> Self {
        let shared = Arc::new(Shared::new());
        // It tells one run from another, and guards nothing.
        let source_id = [0, 1].map(|half| format!("{:016x}", RandomState::new().hash_one(half)));
        shared.with(|session, _| session.set_source_id(&source_id.concat()));
        let player = ObservationProfile::Player.name();
        if variable(environment::OBSERVATION_PROFILE)
            .is_some_and(|it| it.eq_ignore_ascii_case(player))
        {
            shared.with(|session, _| session.restrict_to_player());
        }
        Self {
            shared,
            frames: SpinMutex::default(),
            world_frames: Mutex::default(),
            bridge: Mutex::default(),
        }
    }

    /// False for a change back to Debug, or a change while the bridge listens.
    pub fn set_profile(&self, profile: ObservationProfile) -> bool {
        let bridge = self.bridge.lock();
        self.with_session(|session, _| {
            if profile == ObservationProfile::Player && bridge.is_none() {
                session.restrict_to_player();
            }
            session.profile() == profile
        })
    }

    /// Lets a Player have screenshots, which are never redacted. False while the bridge listens.
    pub fn allow_player_screenshots(&self, is_allowed: bool) -> bool {
        let bridge = self.bridge.lock();
        if bridge.is_none() {
            self.with_session(|session, _| session.allow_player_screenshots(is_allowed));
        }
        bridge.is_none()
    }

    /// Starts to listen, and returns the URL. Asking again for the same or any port changes nothing.
    pub fn start_bridge(&self, options: BridgeOptions) -> Result<String, BridgeError> {
        let mut bridge = self.bridge.lock();
        let running = match &mut *bridge {
            Some(running) if [0, running.port].contains(&options.port) => running,
            Some(running) => return Err(BridgeError::AlreadyListening(running.port)),
            None => {
                let started = Bridge::start(Arc::clone(&self.shared), options)?;
                self.freeze_if_asked_to();
                bridge.insert(started)
            }
        };
        Ok(running.url.clone())
    }

    /// Sends the replies that are ready, closes every connection, and frees the port and the thread.
    pub fn stop_bridge(&self) {
        self.with_session(Session::conclude);
        *self.bridge.lock() = None;
        self.with_session(|session, _| session.thaw());
    }

    /// Where the bridge listens. It holds the token, so never log it.
    pub fn bridge_url(&self) -> Option<String> {
        self.bridge.lock().as_ref().map(|bridge| bridge.url.clone())
    }

    /// An empty version removes the adapter. False if the name is not of `a-z`, `0-9` and `_`.
    pub fn set_adapter_version(&self, name: &str, version: &str) -> bool {
        self.with_session(|session, _| session.set_adapter_version(name, version))
    }

    /// Also sets the version of the adapter `godot`.
    pub fn set_godot_plugin_version(&self, version: &str) {
        self.with_session(|session, _| session.set_godot_plugin_version(version));
    }

    /// Declares what the adapter does beyond Gua's protocol.
    pub fn set_adapter_hooks(&self, hooks: &[AdapterHook]) {
        self.with_session(|session, _| session.set_adapter_hooks(hooks));
    }

    /// Whether this frame is worth collecting. If not, call [`Runtime::skip_frame`].
    pub fn wants_tree(&self) -> bool {
        self.shared.wants_tree()
    }

    /// Counts a frame without collecting it.
    pub fn skip_frame(&self) {
        self.with_session(|session, _| session.skip_frame());
    }

    /// Opens a frame. Call it before reading any widget: that is how a client is sure to see what
    /// its last action did.
    pub fn begin_frame(&self, screen: &str) {
        let mut frames = self.frames.lock();
        frames.begin(screen, self.with_session(|session, _| session.start_frame()));
    }

    /// Adds a node. False means that no frame is open, or that the frame will be refused.
    #[inline]
    pub fn register_node<Text: AsRef<[u8]> + ?Sized>(&self, node: &NodeView<Text>) -> bool {
        self.frames.lock().register(node)
    }

    /// Dooms the open frame, for a fault that a binding finds before it has a [`NodeView`].
    pub fn refuse_frame(&self, error: FrameError) {
        self.frames.lock().refuse(error);
    }

    /// The role with this name. Any other name is logged once, and stands for a panel.
    #[inline]
    pub fn role_named(&self, name: &[u8]) -> Role {
        Role::from_bytes(name).unwrap_or_else(|| {
            self.with_session(|session, now| session.stand_in_for_role(name, now))
        })
    }

    /// Publishes the open frame. A refusal is also logged.
    pub fn end_frame(&self) -> Result<(), FrameError> {
        let mut frames = self.frames.lock();
        let frame = frames.finish();
        self.with_session(|session, now| session.publish(frame, now))
    }

    /// Publishes the last frame again, for an adapter that has found nothing changed. False means
    /// that nothing was published, and the nodes must be registered after all.
    pub fn repeat_frame(&self) -> bool {
        let mut frames = self.frames.lock();
        self.with_session(|session, now| {
            let frame = frames.repeat(&session.start_frame());
            frame.is_some_and(|frame| session.publish(Ok(frame), now).is_ok())
        })
    }

    /// The last accepted frame.
    pub fn tree(&self) -> Tree {
        self.with_session(|session, _| session.tree())
    }

    /// Takes the oldest request. It must be completed, in this frame or a later one.
    pub fn take_request(&self) -> Option<AdapterRequest> {
        let request =
            self.shared.has_queued_request().then(|| self.with_session(Session::take_request))?;
        request.inspect(|it| self.guard_open_frame(it.sensitive))
    }

    /// Takes the oldest request for one action on one node, as it was sent, with its id.
    #[inline]
    pub fn take_request_for(
        &self,
        action: Action,
        node_id: &str,
    ) -> Option<(u64, Arc<ActionRequest>)> {
        let take = |session: &mut Session, now| session.take_request_for(action, node_id, now);
        let request = self.shared.has_queued_request().then(|| self.with_session(take))?;
        request.inspect(|(_, it)| self.guard_open_frame(it.sensitive))
    }

    /// An immediate-mode game takes a secret and shows it within one frame.
    pub(crate) fn guard_open_frame(&self, has_taken_a_secret: bool) {
        if has_taken_a_secret {
            let mut frames = self.frames.lock();
            self.with_session(|session, _| session.share_secrets(&mut frames));
            drop(frames);
            let mut frames = self.world_frames.lock();
            self.with_session(|session, _| session.share_secrets_with_world(&mut frames));
        }
    }

    /// Ends a request, after the game's handler has returned, with the value for its event or a
    /// failure. False if it is not in flight, as after a reset.
    pub fn complete_request(&self, id: u64, outcome: Result<String, ActionFailure>) -> bool {
        let outcome = outcome.as_deref().map_err(ActionFailure::clone);
        self.with_session(|session, now| session.complete_request(id, outcome, now))
    }

    /// Takes every capture that is ready, as one request.
    pub fn take_capture(&self) -> Option<CaptureRequest> {
        self.with_session(|session, _| session.take_capture())
    }

    /// Answers a capture request. False if a reset or a timeout came first.
    pub fn complete_capture(&self, id: u64, outcome: Result<Image, CaptureUnavailable>) -> bool {
        self.with_session(|session, now| session.complete_capture(id, outcome, now))
    }

    /// Adds an entry to the log, without the secrets that it holds.
    pub fn add_log(&self, level: LogLevel, message: &str) {
        self.with_session(|session, now| session.add_log(level, message, now));
    }

    /// Sleeps for `longest`, or until someone is waiting for the game. An engine with a fixed
    /// timestep calls this between frames, to idle at real speed and otherwise run flat out.
    pub fn rest(&self, longest: Duration) {
        self.shared.sleep_until(Session::is_awaited, longest);
    }

    /// Everything else: reads, resets and requests from inside the game. `call` also gets the time.
    /// It runs under a lock, so it must be quick, and must call neither the game nor this runtime.
    pub fn with_session<T>(&self, call: impl FnOnce(&mut Session, Duration) -> T) -> T {
        self.shared.with(call)
    }
}
