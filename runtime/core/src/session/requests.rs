//! The life of a request: checked, queued, checked again, taken, and ended by exactly one event.

use std::sync::Arc;
use std::time::Duration;

use gua_protocol::{Action, ActionError, ActionEvent, AdapterRequest, HistoryPhase, LogLevel};

use super::game::Game;
use crate::actions::{
    ActionFailure, ActionReport, ActionRequest, Audience, Cause, OpenRequest, operation,
};

impl Game {
    pub fn enqueue(
        &mut self,
        mut request: ActionRequest,
        audience: Audience,
        now: Duration,
    ) -> Result<u64, ActionError> {
        request.check(&self.tree.content)?;
        request.sensitive |= self.touches_a_secret(&request);
        let open = self.queue.push(request, audience)?;
        self.note(HistoryPhase::Enqueued, &open, now);
        Ok(open.id)
    }

    /// An adapter that polls node by node would never ask about a node that has vanished.
    pub fn fail_outdated_requests(&mut self, now: Duration) {
        let outdated =
            |open: &OpenRequest| Some((open.id, open.request.check(&self.tree.content).err()?));
        for (id, error) in self.queue.queued().filter_map(outdated).collect::<Vec<_>>() {
            self.finish(id, Err(error.into()), now);
        }
    }

    /// The oldest request whose arguments parse. Those before it fail.
    pub fn take_parsed(&mut self, now: Duration) -> Option<AdapterRequest> {
        loop {
            let open = self.queue.queued().next()?.clone();
            let target = open.request.check(&self.tree.content).map_err(ActionFailure::from);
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
            if let Err(error) = open.request.check(&self.tree.content) {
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
            let sensitive = report.sensitive || self.is_masked(report.node_id);
            self.emit(ActionReport { sensitive, ..report }, Audience::Pollers, now);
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
        self.unread_events.take(|event| request_id == 0 || event.request_id == request_id)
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
        if report.action == Action::SetValue && report.failure.is_none() && !sensitive {
            self.secrets.unmask(report.node_id);
        }
        // The adapter's words may quote a secret that is too short to be scrubbed.
        let secret = Some(&open.request.value).filter(|value| sensitive && !value.is_empty());
        let failure = report.failure.clone().map(|it| it.censored(secret, |text| self.scrub(text)));
        self.emit(ActionReport { sensitive, failure, ..report }, open.audience, now);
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
            value: if report.sensitive { String::new() } else { self.scrub(report.value).into() },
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
            Audience::Act => {
                self.act_results.insert(report.request_id, report.failure.map_or(Ok(event), Err));
            }
            Audience::Nobody => {}
        }
    }

    fn hand_over(&mut self, open: &OpenRequest, now: Duration) {
        if open.request.sensitive && open.request.action == Action::SetValue {
            self.secrets.learn(&open.request.node_id, &open.request.value);
        }
        self.queue.hand_over(open.id);
        self.note(HistoryPhase::Consumed, open, now);
    }

    fn note(&mut self, phase: HistoryPhase, open: &OpenRequest, now: Duration) {
        self.history.note_request(phase, open.id, &open.request, self.tree.stamp.revision, now);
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

    fn is_masked(&self, node_id: &str) -> bool {
        self.secrets.masks(node_id) || self.is_marked_secret(node_id)
    }

    fn is_marked_secret(&self, node_id: &str) -> bool {
        self.tree.content.entry(node_id).is_some_and(|entry| entry.is_secret)
    }
}
