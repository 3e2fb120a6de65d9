//! The life of a request: checked, queued, checked again, taken, and ended by exactly one event.

use std::sync::Arc;
use std::time::Duration;

use gua_protocol::{
    Action, ActionError, ActionEvent, AdapterRequest, Guard, HistoryPhase, LogLevel,
    ObservationProfile,
};

use super::game::Game;
use crate::actions::{
    ActionFailure, ActionReport, ActionRequest, Audience, Cause, OpenRequest, operation,
};
use crate::policy::Rule;
use crate::tree::Node;

impl Game {
    pub fn enqueue(&mut self, mut open: OpenRequest, now: Duration) -> Result<u64, ActionError> {
        let content = self.tree_for(open.profile).content;
        // A Player's key must not reach a control that is withheld.
        if self.check(&open)?.is_none() && open.profile == ObservationProfile::Player {
            let focused = content.focused.ok_or(ActionError::NodeNotFound)?;
            Arc::make_mut(&mut open.request).node_id = content.node_at(focused).id.to_string();
            self.check(&open)?;
        }
        let request = Arc::make_mut(&mut open.request);
        request.sensitive |= self.touches_a_secret(request);
        open.value_rule = self.value_rule(open.profile, request.action, &request.node_id);
        let open = self.queue.push(open)?;
        self.note(HistoryPhase::Enqueued, &open, now);
        Ok(open.id)
    }

    /// An adapter that polls node by node would never ask about a node that has vanished.
    pub fn fail_outdated_requests(&mut self, now: Duration) {
        let outdated = |open: &OpenRequest| Some((open.id, self.check(open).err()?));
        for (id, error) in self.queue.queued().filter_map(outdated).collect::<Vec<_>>() {
            self.finish(id, Err(error.into()), now);
        }
    }

    /// The oldest request whose arguments parse. Those before it fail.
    pub fn take_parsed(&mut self, now: Duration) -> Option<AdapterRequest> {
        loop {
            let open = self.queue.queued().next()?.clone();
            let target = self.check(&open).map_err(ActionFailure::from);
            match target.and_then(|target| operation(&open.request, target)) {
                Err(failure) => self.finish(open.id, Err(failure), now),
                Ok(operation) => {
                    self.hand_over(&open, now);
                    return Some(AdapterRequest {
                        request_id: open.id,
                        node_id: Some(open.request.node_id.clone()).filter(|id| !id.is_empty()),
                        sensitive: open.request.sensitive,
                        operation,
                    });
                }
            }
        }
    }

    /// The oldest request for the pair, as it was sent: Gua's adapters parse for themselves.
    pub fn take_as_sent(
        &mut self,
        action: Action,
        node_id: &str,
        now: Duration,
    ) -> Option<(u64, Arc<ActionRequest>)> {
        loop {
            let open = self.queue.oldest_queued_for(action, node_id)?.clone();
            if let Err(error) = self.check(&open) {
                self.finish(open.id, Err(error.into()), now);
            } else {
                self.hand_over(&open, now);
                return Some((open.id, open.request));
            }
        }
    }

    pub fn complete(
        &mut self,
        id: u64,
        outcome: Result<&str, ActionFailure>,
        now: Duration,
    ) -> bool {
        let is_in_flight = self.queue.find_in_flight(id).is_some();
        if is_in_flight {
            self.freshness.note_action();
            self.finish(id, outcome, now);
        }
        is_in_flight
    }

    pub fn accept_report(&mut self, report: ActionReport, now: Duration) -> bool {
        if report.request_id == 0 {
            self.emit_player_input(report, now);
            return true;
        }
        let is_for = |open: &OpenRequest| {
            open.request.action == report.action && open.request.node_id == report.node_id
        };
        let is_in_flight = self.queue.find_in_flight(report.request_id).is_some_and(is_for);
        if is_in_flight && let Some(open) = self.queue.close(report.request_id) {
            self.freshness.note_action();
            self.conclude(&open, report, now);
        }
        is_in_flight
    }

    /// Request id 0 takes the oldest.
    pub fn poll_event(&mut self, request_id: u64) -> Option<Arc<ActionEvent>> {
        self.unread_events.take(polled_by(request_id))
    }

    pub fn peek_event(&self, request_id: u64) -> Option<&ActionEvent> {
        self.unread_events.find(polled_by(request_id))
    }

    /// A Player hears of a real player's input only for as long as it can see the node.
    pub fn forget_withheld_input(&mut self) {
        if self.is_player() {
            let tree = &self.tree;
            self.unread_events.retain(|it| it.request_id != 0 || tree.node(&it.node_id).is_some());
        }
    }

    fn check(&self, open: &OpenRequest) -> Result<Option<&Node>, ActionError> {
        let projection =
            self.projection.as_ref().filter(|_| open.profile == ObservationProfile::Player);
        let tree = projection.map_or(&self.tree, |it| &it.tree);
        let actual = Guard {
            expected_session_epoch: tree.stamp.epoch,
            expected_profile: open.profile,
            expected_revision: tree.stamp.revision,
        };
        if open.guard.is_some_and(|guard| guard != actual) {
            return Err(ActionError::StaleGuard);
        }
        open.request.check(&tree.content)
    }

    fn value_rule(&self, profile: ObservationProfile, action: Action, node_id: &str) -> Rule {
        let entry =
            self.tree.content.entry(node_id).filter(|_| profile == ObservationProfile::Player);
        let rule = entry.and_then(|it| Some(it.policy.as_ref()?.rule_for(action, it.node.role)));
        rule.cloned().unwrap_or_default()
    }

    fn emit_player_input(&mut self, report: ActionReport, now: Duration) {
        if !self.is_player() || self.tree.node(report.node_id).is_some() {
            let sensitive = report.sensitive || self.is_masked(report.node_id);
            let rule = self.value_rule(self.profile, report.action, report.node_id);
            let value = &rule.reported(&self.own_secrets.scrub(report.value));
            self.emit(ActionReport { sensitive, value, ..report }, Audience::Pollers, now);
        }
    }

    fn finish(&mut self, id: u64, outcome: Result<&str, ActionFailure>, now: Duration) {
        let Some(open) = self.queue.close(id) else { return };
        let report = ActionReport {
            request_id: id,
            action: open.request.action,
            node_id: &open.request.node_id,
            value: outcome.as_ref().map_or("", |value| value),
            failure: outcome.err(),
            sensitive: false,
        };
        self.conclude(&open, report, now);
    }

    fn conclude(&mut self, open: &OpenRequest, report: ActionReport, now: Duration) {
        let sensitive = report.sensitive || open.request.sensitive;
        let is_next_secret = |it: &OpenRequest| {
            it.request.sensitive
                && it.request.action == report.action
                && it.request.node_id == report.node_id
        };
        let is_overwritten = report.action == Action::SetValue && report.failure.is_none();
        if is_overwritten
            && !sensitive
            && self.secrets.masks(report.node_id)
            && !self.queue.in_flight().any(is_next_secret)
        {
            self.secrets.unmask(report.node_id);
        }
        // The adapter's words may quote a secret that is too short to be scrubbed.
        let secret = Some(&open.request.value).filter(|value| sensitive && !value.is_empty());
        let failure = report.failure.clone().map(|failure| match &failure.cause {
            _ if !self.is_player() => failure.censored(secret, |text| self.scrub(text)),
            Cause::Cover(id) if self.tree.node(id).is_some() => failure,
            // They may name anything, so a Player gets the code alone.
            _ => failure.unexplained(),
        });
        // A textbox that takes only so many characters echoes a part of what was sent.
        if is_overwritten && !sensitive && open.request.value.contains(report.value) {
            self.own_secrets.note_clear_text(report.value);
        }
        let value = open.public_value(report.value);
        let value = &match open.profile {
            ObservationProfile::Debug => self.own_secrets.scrub(&value).into_owned(),
            ObservationProfile::Player => value,
        };
        self.emit(ActionReport { sensitive, failure, value, ..report }, open.audience, now);
    }

    fn emit(&mut self, report: ActionReport, audience: Audience, now: Duration) {
        if let Some(ActionFailure { cause: Cause::Handler(message), .. }) = &report.failure {
            let (action, node_id) = (report.action, report.node_id);
            let entry =
                format!("The game's handler failed during {action} on {node_id:?}: {message}");
            self.add_log(LogLevel::Error, &entry);
        }
        let stamp = self.tree.stamp;
        let event = Arc::new(ActionEvent {
            request_id: report.request_id,
            action: report.action,
            succeeded: report.failure.is_none(),
            error: report.failure.as_ref().map_or(0, |failure| failure.error.code().into()),
            node_id: report.node_id.to_owned(),
            value: if report.sensitive {
                String::new()
            } else {
                self.secrets.scrub(report.value).into()
            },
            sensitive: report.sensitive,
            session_epoch: stamp.epoch,
            frame_sequence: stamp.frame,
            revision: stamp.revision,
        });
        let bytes = event.node_id.len() + event.value.len();
        self.history.note_event(&event, now);
        self.recent_events.push(Arc::clone(&event), bytes);
        match audience {
            Audience::Pollers => self.unread_events.push(event, bytes),
            Audience::Asker => {
                self.private_results.insert(report.request_id, (event, report.failure));
            }
            Audience::Nobody => {}
        }
    }

    fn hand_over(&mut self, open: &OpenRequest, now: Duration) {
        match (open.request.action, open.request.sensitive) {
            (Action::SetValue, true) => {
                self.secrets.learn(Some(&open.request.node_id), &open.request.value)
            }
            (Action::SetValue, false) => self.note_clear_text(&open.request.value),
            _ => {}
        }
        self.follow_request(&open.request);
        self.queue.hand_over(open.id);
        self.note(HistoryPhase::Consumed, open, now);
    }

    fn note(&mut self, phase: HistoryPhase, open: &OpenRequest, now: Duration) {
        self.history.note_request(phase, open, self.tree.stamp.revision, now);
    }

    /// A plain `set_value` is how a control that a client once masked becomes public again.
    fn touches_a_secret(&self, request: &ActionRequest) -> bool {
        let content = &self.tree.content;
        let focused = content.focused.map(|index| &*content.node_at(index).id);
        match Some(request.node_id.as_str()).filter(|id| !id.is_empty()).or(focused) {
            Some(id) if request.action == Action::SetValue => self.is_marked_secret(id),
            Some(id) => self.is_masked(id),
            None => false,
        }
    }

    pub fn is_masked(&self, node_id: &str) -> bool {
        self.secrets.masks(node_id) || self.is_marked_secret(node_id)
    }

    fn is_marked_secret(&self, node_id: &str) -> bool {
        self.tree.content.entry(node_id).is_some_and(|entry| entry.is_secret)
    }
}

fn polled_by(request_id: u64) -> impl Fn(&ActionEvent) -> bool {
    move |event| request_id == 0 || event.request_id == request_id
}
