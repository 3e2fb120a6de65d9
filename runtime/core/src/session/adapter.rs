//! The game's side of a session: what an adapter publishes, takes and completes, and the reads and
//! requests of a test that runs inside the game.

use std::sync::Arc;
use std::time::Duration;

use gua_protocol::{
    Action, ActionError, ActionEvent, AdapterHook, AdapterRequest, CaptureUnavailable,
    ContextStatus, LogEntry, LogLevel, ObservationProfile, ResetOptions, ResetReport, Role,
    Version,
};
use serde_json::{Map, Value};

use super::game::Game;
use super::{Report, Session};
use crate::actions::{
    ActionFailure, ActionReport, ActionRequest, Audience, OpenRequest, Withdrawal,
};
use crate::captures::{Capture, CaptureRequest};
use crate::frame::{Frame, FrameBuilder, FrameError, FrameStart};
use crate::image::Image;
use crate::tree::Tree;

/// Frames.
impl Session {
    /// Whether anyone could use a tree. If not, a frame need only be counted.
    pub fn wants_tree(&self) -> bool {
        !self.connections.is_empty()
            || self.game.engine.is_frozen()
            || self.game.observations.needs_frames()
            || self.game.queue.open().next().is_some()
    }

    /// Whether someone is waiting for the game to run frames.
    pub fn is_awaited(&self) -> bool {
        self.game.has_open_requests()
            || self.game.captures.needs_the_game()
            || self
                .connections
                .values()
                .any(|it| it.blocked.is_some() || !it.waiters.is_empty() || !it.drives.is_empty())
    }

    /// To be called just before the adapter starts to read its widgets.
    pub fn start_frame(&mut self) -> FrameStart {
        self.game.start_frame()
    }

    /// To be called when the adapter has taken something sensitive, as the frame that it is
    /// building may go on to show it.
    pub fn share_secrets(&self, frames: &mut FrameBuilder) {
        frames.adopt(Arc::clone(&self.game.secrets));
    }

    /// Makes a frame the tree, or logs why the builder refused it.
    pub fn publish(
        &mut self,
        frame: Result<Frame, FrameError>,
        now: Duration,
    ) -> Result<(), FrameError> {
        self.change(now, |game| {
            let before = game.full_tree.clone();
            game.accept_frame(frame)?;
            // A new policy changes what a Player sees, but not the full tree's revision.
            if game.full_tree.stamp.revision != before.stamp.revision
                || !Arc::ptr_eq(&game.full_tree.content, &before.content)
            {
                game.fail_outdated_requests(now);
                game.forget_withheld_input();
            }
            Ok(())
        })
    }

    /// Counts a frame that was not collected.
    pub fn skip_frame(&mut self) {
        self.game.count_uncollected_frame();
    }

    /// The role to publish for a name that is no role's. Each name is logged once.
    pub fn stand_in_for_role(&mut self, name: &[u8], now: Duration) -> Role {
        self.change(now, |game| game.stand_in_for_role(name))
    }

    /// The last accepted frame, in the runtime's profile.
    pub fn tree(&self) -> Tree {
        self.game.tree.clone()
    }
}

/// Actions.
impl Session {
    /// Whether a request is waiting to be taken.
    pub fn has_queued_request(&self) -> bool {
        self.game.queue.queued().len() > 0
    }

    /// Takes the oldest request, with its arguments parsed.
    pub fn take_request(&mut self, now: Duration) -> Option<AdapterRequest> {
        self.change(now, |game| game.take_parsed(now))
    }

    /// Takes the oldest request for one action on one node, as it was sent, with its id.
    pub fn take_request_for(
        &mut self,
        action: Action,
        node_id: &str,
        now: Duration,
    ) -> Option<(u64, Arc<ActionRequest>)> {
        self.game.queue.oldest_queued_for(action, node_id)?;
        self.change(now, |game| game.take_as_sent(action, node_id, now))
    }

    /// The id of the oldest request in flight for one action on one node.
    pub fn request_in_flight_for(&self, action: Action, node_id: &str) -> Option<u64> {
        let mut in_flight = self.game.queue.in_flight();
        let open =
            in_flight.find(|it| it.request.action == action && it.request.node_id == node_id);
        open.map(|open| open.id)
    }

    /// The profile under which a request was made, while it is queued or in flight.
    pub fn request_profile(&self, id: u64) -> Option<ObservationProfile> {
        self.game.queue.open().find(|open| open.id == id).map(|open| open.profile)
    }

    /// Ends a request with the value for its event, or a failure. False if it is not in flight.
    pub fn complete_request(
        &mut self,
        id: u64,
        outcome: Result<&str, ActionFailure>,
        now: Duration,
    ) -> bool {
        self.change(now, |game| game.complete(id, outcome, now))
    }

    /// Ends a request, or reports a player's input. False if it matches no request in flight.
    pub fn report_action(&mut self, report: ActionReport, now: Duration) -> bool {
        self.change(now, |game| game.accept_report(report, now))
    }

    /// Queues a request as a client would, and returns its id.
    pub fn enqueue(&mut self, request: ActionRequest, now: Duration) -> Result<u64, ActionError> {
        self.game.enqueue(OpenRequest::new(request, self.game.profile, Audience::Pollers), now)
    }

    /// Queues a request with a Player's rights, whatever the runtime's profile.
    pub fn enqueue_as_player(
        &mut self,
        request: ActionRequest,
        now: Duration,
    ) -> Result<u64, ActionError> {
        self.game
            .enqueue(OpenRequest::new(request, ObservationProfile::Player, Audience::Pollers), now)
    }

    /// Takes back a queued request, without an event.
    pub fn withdraw(&mut self, id: u64) -> Withdrawal {
        self.game.queue.withdraw(id, Audience::Pollers)
    }

    /// Removes the event of one request, or with id 0 the oldest.
    pub fn poll_event(&mut self, request_id: u64) -> Option<ActionEvent> {
        self.game.poll_event(request_id).map(Arc::unwrap_or_clone)
    }

    /// The event that [`Session::poll_event`] would remove.
    pub fn peek_event(&self, request_id: u64) -> Option<&ActionEvent> {
        self.game.peek_event(request_id)
    }

    /// Removes the oldest event of one of these actions.
    pub fn poll_event_of(&mut self, actions: &[Action]) -> Option<ActionEvent> {
        self.game.unread_events.take(|it| actions.contains(&it.action)).map(Arc::unwrap_or_clone)
    }
}

/// Screenshots.
impl Session {
    /// Takes every capture that is ready, as one request.
    pub fn take_capture(&mut self) -> Option<CaptureRequest> {
        self.game.captures.take(self.game.tree.stamp)
    }

    /// Answers a capture request. False if a reset or a timeout came first.
    pub fn complete_capture(
        &mut self,
        request_id: u64,
        outcome: Result<Image, CaptureUnavailable>,
        now: Duration,
    ) -> bool {
        self.change(now, |game| game.captures.complete(request_id, outcome, game.tree.stamp))
    }

    /// Asks for a capture as a client would. None if too many are open, or a Player may have none.
    pub fn enqueue_capture(&mut self, after_frame: u64) -> Option<u64> {
        self.game.allows_screenshots().then(|| self.game.captures.enqueue(after_frame))?
    }

    /// How a capture ended, until it is closed.
    pub fn capture_result(&self, id: u64) -> Option<Capture> {
        self.game.captures.result(id)
    }

    /// Forgets a capture at any stage. False if it is unknown.
    pub fn close_capture(&mut self, id: u64) -> bool {
        self.game.captures.close(id)
    }

    /// The stored image.
    pub fn screenshot(&self) -> Option<Image> {
        self.game.screenshot()
    }

    /// Replaces the stored image.
    pub fn set_screenshot(&mut self, image: Option<Image>) {
        self.game.captures.stored = image;
    }
}

/// Logs, settings and state.
impl Session {
    /// Adds an entry to the log, without the secrets that it holds.
    pub fn add_log(&mut self, level: LogLevel, message: &str, now: Duration) {
        self.change(now, |game| game.add_log(level, message));
    }

    /// Keeps the bridge's token out of what the game publishes from now on.
    pub fn withhold_token(&mut self, token: Option<&str>) {
        self.game.secrets.set_token(token);
    }

    /// The log, oldest first.
    pub fn logs(&self) -> Vec<Arc<LogEntry>> {
        self.game.log.entries.all()
    }

    /// An empty version removes the adapter. False if the name is not of `a-z`, `0-9` and `_`.
    pub fn set_adapter_version(&mut self, name: &str, version: &str) -> bool {
        self.game.versions.set_adapter(name, version)
    }

    /// Also sets the version of the adapter `godot`.
    pub fn set_godot_plugin_version(&mut self, version: &str) {
        self.game.versions.set_godot_plugin(version);
    }

    /// Declares what the adapter does beyond Gua's protocol.
    pub fn set_adapter_hooks(&mut self, hooks: &[AdapterHook]) {
        self.game.hooks = hooks.to_vec();
    }

    /// How many entries each diagnostics history keeps.
    pub fn set_history_limit(&mut self, limit: u32) {
        self.game.history.set_limit(limit as usize);
    }

    /// What diagnostics say of the game.
    pub fn set_environment(&mut self, environment: Map<String, Value>) {
        self.game.environment = Arc::new(environment);
    }

    /// The result of `get_version`.
    pub fn version(&self) -> Version {
        self.game.version()
    }

    /// The result of `get_context_status`.
    pub fn status(&self) -> ContextStatus {
        self.game.status()
    }

    /// The makings of `get_diagnostics`.
    pub fn report(&self) -> Report {
        self.game.report()
    }

    /// As `reset_context`, but an expected epoch of 0 matches any.
    pub fn reset(&mut self, options: &ResetOptions, now: Duration) -> ResetReport {
        self.change(now, |game| game.reset(options, now))
    }

    pub(super) fn change<T>(&mut self, now: Duration, change: impl FnOnce(&mut Game) -> T) -> T {
        let result = change(&mut self.game);
        self.advance(now);
        result
    }
}
