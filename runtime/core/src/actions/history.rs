//! The recent past of requests and events, for diagnostics.

use std::time::Duration;

use gua_protocol::{ActionEvent, ActionStatus, HistoryEntry, HistoryPhase, limits};

use super::{ActionRequest, OpenRequest, name_of};
use crate::policy::Rule;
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
        open: &OpenRequest,
        revision: u64,
        now: Duration,
    ) {
        let request = &*open.request;
        let entry = HistoryEntry {
            value: open.public_value(&request.value),
            bool_value: request.checked && !request.sensitive && open.value_rule == Rule::Keep,
            key: if request.sensitive { String::new() } else { request.key.clone() },
            ..self.entry(phase, open.id, request, revision, now)
        };
        self.operations.push(entry, request.bytes());
    }

    pub fn note_event(&mut self, event: &ActionEvent, now: Duration) {
        let as_request = ActionRequest {
            sensitive: event.sensitive,
            ..ActionRequest::new(event.action, &event.node_id)
        };
        let entry = HistoryEntry {
            status: if event.succeeded { ActionStatus::Succeeded } else { ActionStatus::Failed },
            error_code: event.error,
            value: event.value.clone(),
            ..self.entry(HistoryPhase::Observed, event.request_id, &as_request, event.revision, now)
        };
        self.events.push(entry, event.node_id.len() + event.value.len());
    }

    pub fn restart(&mut self, now: Duration) {
        self.operations.clear();
        self.events.clear();
        self.last_sequence = 0;
        self.started = now;
    }

    /// Without the arguments that may be secret.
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
            value: String::new(),
            sensitive: request.sensitive,
            delta_x: request.delta_x,
            delta_y: request.delta_y,
            bool_value: false,
            key: String::new(),
            modifiers: request.modifiers,
            scroll_unit: request.scroll_unit,
        }
    }
}
