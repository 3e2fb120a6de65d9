//! The recent past of requests and events, for diagnostics.

use std::time::Duration;

use gua_protocol::{ActionEvent, ActionStatus, HistoryEntry, HistoryPhase, limits};

use super::{ActionRequest, name_of};
use crate::ring::Ring;

pub(crate) struct History {
    pub operations: Ring<HistoryEntry>,
    pub events: Ring<HistoryEntry>,
    last_sequence: u64,
    started: Duration,
}

impl History {
    pub fn new() -> Self {
        let ring = || Ring::new(limits::DEFAULT_HISTORY_LIMIT);
        Self { operations: ring(), events: ring(), last_sequence: 0, started: Duration::ZERO }
    }

    pub fn set_limit(&mut self, limit: usize) {
        self.operations.set_capacity(limit);
        self.events.set_capacity(limit);
    }

    pub fn note_request(
        &mut self,
        phase: HistoryPhase,
        request_id: u64,
        request: &ActionRequest,
        revision: u64,
        now: Duration,
    ) {
        let entry = self.entry(phase, request_id, request, revision, now);
        self.operations.push(entry, request.bytes());
    }

    pub fn note_event(&mut self, event: &ActionEvent, now: Duration) {
        let as_request = ActionRequest {
            value: event.value.clone(),
            sensitive: event.sensitive,
            ..ActionRequest::new(event.action, &event.node_id)
        };
        let entry = HistoryEntry {
            status: if event.succeeded { ActionStatus::Succeeded } else { ActionStatus::Failed },
            error_code: event.error,
            ..self.entry(HistoryPhase::Observed, event.request_id, &as_request, event.revision, now)
        };
        self.events.push(entry, as_request.bytes());
    }

    pub fn restart(&mut self, now: Duration) {
        self.operations.clear();
        self.events.clear();
        self.last_sequence = 0;
        self.started = now;
    }

    fn entry(
        &mut self,
        phase: HistoryPhase,
        request_id: u64,
        request: &ActionRequest,
        revision: u64,
        now: Duration,
    ) -> HistoryEntry {
        self.last_sequence += 1;
        let elapsed = now.saturating_sub(self.started).as_millis();
        HistoryEntry {
            sequence: self.last_sequence,
            elapsed_milliseconds: u64::try_from(elapsed).unwrap_or(u64::MAX),
            revision,
            phase,
            request_id,
            action: name_of(request.action),
            node_id: request.node_id.clone(),
            status: ActionStatus::Succeeded,
            error_code: 0,
            value: request.public(&request.value).to_owned(),
            sensitive: request.sensitive,
            delta_x: request.delta_x,
            delta_y: request.delta_y,
            bool_value: request.checked && !request.sensitive,
            key: request.public(&request.key).to_owned(),
            modifiers: request.modifiers,
            scroll_unit: request.scroll_unit,
        }
    }
}
