//! Reads of the whole state: status and diagnostics.

use std::sync::Arc;

use gua_protocol::{
    Action, ContextStatus, Diagnostics, HistoryEntry, LogEntry, PendingRequest, Version,
};
use serde_json::{Map, Value};

use super::game::Game;
use crate::actions::{OpenRequest, name_of};
use crate::count;
use crate::image::Image;
use crate::ring::owned;
use crate::tree::Tree;

/// The state at one moment. It is quick to take, as it shares everything large.
pub struct Report {
    status: ContextStatus,
    version: Version,
    tree: Tree,
    open: Vec<OpenRequest>,
    history_limit: usize,
    operations: Vec<Arc<HistoryEntry>>,
    events: Vec<Arc<HistoryEntry>>,
    logs: Vec<Arc<LogEntry>>,
    environment: Arc<Map<String, Value>>,
    screenshot: Option<Image>,
}

impl Report {
    /// The wire form. This copies the tree, and may encode a PNG.
    pub fn into_diagnostics(self) -> Diagnostics {
        let pending = |open: &OpenRequest| PendingRequest {
            request_id: open.id,
            action: name_of(open.request.action),
            node_id: open.request.node_id.clone(),
            value: open.public_value(&open.request.value),
            sensitive: open.request.sensitive,
        };
        Diagnostics {
            schema_version: Diagnostics::SCHEMA_VERSION,
            session_epoch: self.status.session_epoch,
            frame_sequence: self.status.frame_sequence,
            revision: self.status.revision,
            history_limit: count(self.history_limit),
            pending_request_count: self.status.pending_request_count,
            in_flight_request_count: self.status.in_flight_request_count,
            unconsumed_event_count: self.status.unconsumed_event_count,
            environment: Arc::unwrap_or_clone(self.environment).into_iter().collect(),
            version: self.version,
            ui_tree: self.tree.to_wire(),
            pending_requests: self.open.iter().map(pending).collect(),
            operations: owned(self.operations),
            events: owned(self.events),
            logs: owned(self.logs),
            screenshot: self.screenshot.map(|image| Image::to_wire(Some(&image))),
        }
    }
}

impl Game {
    pub fn report(&self) -> Report {
        Report {
            status: self.status(),
            version: self.version(),
            tree: self.tree.clone(),
            open: self.queue.open().cloned().collect(),
            history_limit: self.history.operations.capacity(),
            operations: self.history.operations.all(),
            events: self.history.events.all(),
            logs: self.log.entries.all(),
            environment: if self.is_player() {
                Arc::default()
            } else {
                Arc::clone(&self.environment)
            },
            screenshot: self.screenshot().filter(|_| !self.is_player()),
        }
    }

    pub fn status(&self) -> ContextStatus {
        let named =
            |action: Action, node_id: &String| (action.code().cast_unsigned(), node_id.clone());
        let request =
            self.queue.open().next().map(|it| named(it.request.action, &it.request.node_id));
        let event = self.unread_events.oldest().map(|it| named(it.action, &it.node_id));
        let (first_pending_action, first_pending_node_id) =
            request.filter(|_| !self.is_player()).unwrap_or_default();
        let (first_event_action, first_event_node_id) =
            event.filter(|_| !self.is_player()).unwrap_or_default();
        ContextStatus {
            session_epoch: self.tree.stamp.epoch,
            frame_sequence: self.tree.stamp.frame,
            revision: self.tree.stamp.revision,
            node_count: count(self.tree.nodes().len()),
            pending_request_count: count(self.queue.queued().len()),
            in_flight_request_count: count(self.queue.in_flight().len()),
            unconsumed_event_count: count(self.unread_events.len()),
            log_count: count(self.log.entries.len()),
            has_screenshot: self.screenshot().is_some(),
            first_pending_action,
            first_pending_node_id,
            first_event_action,
            first_event_node_id,
            world_frame_sequence: self.world.debug.stamp.frame,
            world_revision: self.world.stamp(self.profile).revision,
            world_object_count: count(self.world.object_count(self.profile)),
        }
    }
}
