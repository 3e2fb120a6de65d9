//! Captures, status and reset.

use std::ffi::{c_char, c_int};

/// All the captures that were ready, as one batch that one image answers.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct gua_screenshot_request_t {
    /// `sizeof(gua_screenshot_request_t)`.
    pub struct_size: u32,
    /// The id to complete.
    pub request_id: u64,
    /// The epoch in which it was asked for.
    pub session_epoch: u64,
    /// The image must show a later frame than this.
    pub after_frame_sequence: u64,
}

/// What the runtime holds.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct gua_context_status_t {
    /// `sizeof(gua_context_status_t)`, or the size without the `world_` members.
    pub struct_size: u32,
    /// The epoch.
    pub session_epoch: u64,
    /// Frames accepted in this epoch.
    pub frame_sequence: u64,
    /// Frames of this epoch that differed from the one before.
    pub revision: u64,
    /// Nodes in the tree.
    pub node_count: u32,
    /// Requests that are queued.
    pub pending_request_count: u32,
    /// Requests that the adapter has taken and not completed.
    pub in_flight_request_count: u32,
    /// Events that nobody has polled.
    pub unconsumed_event_count: u32,
    /// Log entries.
    pub log_count: u32,
    /// Whether an image is stored.
    pub has_screenshot: c_int,
    /// The action of the oldest queued request, else of the oldest in flight, else 0.
    pub first_pending_action: c_int,
    /// That request's node; empty if its id does not fit.
    pub first_pending_node_id: [c_char; 128],
    /// The action of the oldest event, or 0.
    pub first_event_action: c_int,
    /// That event's node; empty if its id does not fit.
    pub first_event_node_id: [c_char; 128],
    /// Frames of the World Object Tree.
    pub world_frame_sequence: u64,
    /// Its revision.
    pub world_revision: u64,
    /// Its objects.
    pub world_object_count: u32,
}

/// What to reset.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct gua_reset_options_t {
    /// `sizeof(gua_reset_options_t)`, or the size without `flags_version`.
    pub struct_size: u32,
    /// The sum of the reset flags.
    pub flags: u32,
    /// Refuse if requests or events would be discarded.
    pub strict: c_int,
    /// The current epoch; 0 skips the check.
    pub expected_session_epoch: u64,
    /// 2 takes `flags` as they are. With 0 or 1, masks that once meant "everything" are widened.
    pub flags_version: u32,
}

/// What a reset found and what it discarded.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct gua_reset_report_t {
    /// `sizeof(gua_reset_report_t)`, or the size without the last member.
    pub struct_size: u32,
    /// A reset result.
    pub result: c_int,
    /// The epoch before.
    pub previous_session_epoch: u64,
    /// The epoch now.
    pub session_epoch: u64,
    /// Requests that were queued.
    pub pending_request_count: u32,
    /// Requests that the adapter had taken and not completed.
    pub in_flight_request_count: u32,
    /// Events that nobody had polled.
    pub unconsumed_event_count: u32,
    /// Nodes discarded.
    pub discarded_node_count: u32,
    /// Queued requests discarded.
    pub discarded_pending_request_count: u32,
    /// In-flight requests discarded.
    pub discarded_in_flight_request_count: u32,
    /// Events discarded.
    pub discarded_event_count: u32,
    /// Log entries discarded.
    pub discarded_log_count: u32,
    /// Whether a stored image was discarded.
    pub discarded_screenshot: c_int,
    /// The action of the oldest queued request, else of the oldest in flight, else 0.
    pub first_pending_action: c_int,
    /// That request's node; empty if its id does not fit.
    pub first_pending_node_id: [c_char; 128],
    /// The action of the oldest event, or 0.
    pub first_event_action: c_int,
    /// That event's node; empty if its id does not fit.
    pub first_event_node_id: [c_char; 128],
    /// World objects discarded.
    pub discarded_world_object_count: u32,
}
