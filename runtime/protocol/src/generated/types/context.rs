// Generated from the spec by `make generate`. Do not edit.

//! How a test finds leftovers and starts clean.

#[allow(unused_imports)]
use {super::*, serde::{Deserialize, Serialize}};

/// What the runtime holds.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct ContextStatus {
    /// Starts at 1 and gains 1 with each successful reset. At least 1.
    #[serde(rename = "sessionEpoch")]
    pub session_epoch: u64,
    /// Frames accepted in this epoch. At least 0.
    #[serde(rename = "frameSequence")]
    pub frame_sequence: u64,
    /// Frames of this epoch that differed from the one before. At least 0.
    pub revision: u64,
    /// Nodes in the tree. At least 0.
    #[serde(rename = "nodeCount")]
    pub node_count: u32,
    /// Requests that are queued. At least 0.
    #[serde(rename = "pendingRequestCount")]
    pub pending_request_count: u32,
    /// Requests that the adapter has taken and not completed. At least 0.
    #[serde(rename = "inFlightRequestCount")]
    pub in_flight_request_count: u32,
    /// Events that nobody has polled. At least 0.
    #[serde(rename = "unconsumedEventCount")]
    pub unconsumed_event_count: u32,
    /// Log entries. At least 0.
    #[serde(rename = "logCount")]
    pub log_count: u32,
    /// Whether an image is stored.
    #[serde(rename = "hasScreenshot")]
    pub has_screenshot: bool,
    /// The action code of the oldest queued request, else of the oldest in flight, else 0. At
    /// least 0, at most 7.
    #[serde(rename = "firstPendingAction")]
    pub first_pending_action: u32,
    /// That request's node, or empty.
    #[serde(rename = "firstPendingNodeId")]
    pub first_pending_node_id: String,
    /// The action code of the oldest event, or 0. At least 0, at most 7.
    #[serde(rename = "firstEventAction")]
    pub first_event_action: u32,
    /// That event's node, or empty.
    #[serde(rename = "firstEventNodeId")]
    pub first_event_node_id: String,
    /// Frames of the World Object Tree. At least 0.
    #[serde(rename = "worldFrameSequence")]
    pub world_frame_sequence: u64,
    /// Its revision. At least 0.
    #[serde(rename = "worldRevision")]
    pub world_revision: u64,
    /// Its objects. At least 0.
    #[serde(rename = "worldObjectCount")]
    pub world_object_count: u32,
}

/// What to reset. Unknown fields are ignored.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct ResetOptions {
    /// The current epoch, so that one reset cannot undo the work that followed another. At
    /// least 1.
    #[serde(rename = "expectedSessionEpoch")]
    pub expected_session_epoch: u64,
    /// The sum of the reset flags; 207 by default. At least 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub flags: Option<u32>,
    /// 2 takes `flags` as they are. With 1, or with `flags` and no version, masks that once
    /// meant "everything" are widened. At least 1, at most 2.
    #[serde(
        rename = "flagsVersion",
        skip_serializing_if = "Option::is_none"
    )]
    pub flags_version: Option<u32>,
    /// Refuse if requests or events would be discarded.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub strict: Option<bool>,
}

/// The bits of `flags`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(serde_repr::Serialize_repr, serde_repr::Deserialize_repr)]
#[repr(i32)]
pub enum ResetFlag {
    /// The tree, and any half-built frame.
    Nodes = 1,
    /// Queued and in-flight requests, which get no event.
    Requests = 2,
    /// Events that nobody has polled.
    Events = 4,
    /// Both histories, their counter and their timer.
    History = 8,
    /// The logs and their counter.
    Logs = 16,
    /// The stored image.
    Screenshot = 32,
    /// The virtual clock.
    Clock = 64,
    /// The World Object Tree.
    World = 128,
}

impl ResetFlag {
    /// Every member, in the spec's order.
    pub const ALL: [Self; 8] = [
        Self::Nodes,
        Self::Requests,
        Self::Events,
        Self::History,
        Self::Logs,
        Self::Screenshot,
        Self::Clock,
        Self::World,
    ];
    /// The member's name in the spec.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Nodes => "nodes",
            Self::Requests => "requests",
            Self::Events => "events",
            Self::History => "history",
            Self::Logs => "logs",
            Self::Screenshot => "screenshot",
            Self::Clock => "clock",
            Self::World => "world",
        }
    }
    /// The member with this name.
    #[inline]
    pub const fn from_name(name: &str) -> Option<Self> {
        Self::from_bytes(name.as_bytes())
    }
    /// The member with this name, which need not be checked to be UTF-8 first.
    #[inline]
    pub const fn from_bytes(name: &[u8]) -> Option<Self> {
        match name {
            b"nodes" => Some(Self::Nodes),
            b"requests" => Some(Self::Requests),
            b"events" => Some(Self::Events),
            b"history" => Some(Self::History),
            b"logs" => Some(Self::Logs),
            b"screenshot" => Some(Self::Screenshot),
            b"clock" => Some(Self::Clock),
            b"world" => Some(Self::World),
            _ => None,
        }
    }
    /// The member's number on the wire.
    pub const fn code(self) -> i32 {
        self as i32
    }
    /// The member with this number.
    pub const fn from_code(code: i32) -> Option<Self> {
        match code {
            1 => Some(Self::Nodes),
            2 => Some(Self::Requests),
            4 => Some(Self::Events),
            8 => Some(Self::History),
            16 => Some(Self::Logs),
            32 => Some(Self::Screenshot),
            64 => Some(Self::Clock),
            128 => Some(Self::World),
            _ => None,
        }
    }
}

impl std::fmt::Display for ResetFlag {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

/// How a reset ended. Unless it is done, nothing changed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(serde_repr::Serialize_repr, serde_repr::Deserialize_repr)]
#[repr(i32)]
pub enum ResetResult {
    /// The epoch has risen.
    Done = 1,
    /// `flags` has an unknown bit.
    InvalidArgument = -1,
    /// It was strict, and there were requests or events to discard.
    Dirty = -2,
    /// The expected epoch is not the current one.
    StaleEpoch = -3,
}

impl ResetResult {
    /// Every member, in the spec's order.
    pub const ALL: [Self; 4] = [
        Self::Done,
        Self::InvalidArgument,
        Self::Dirty,
        Self::StaleEpoch,
    ];
    /// The member's name in the spec.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Done => "done",
            Self::InvalidArgument => "invalid_argument",
            Self::Dirty => "dirty",
            Self::StaleEpoch => "stale_epoch",
        }
    }
    /// The member with this name.
    #[inline]
    pub const fn from_name(name: &str) -> Option<Self> {
        Self::from_bytes(name.as_bytes())
    }
    /// The member with this name, which need not be checked to be UTF-8 first.
    #[inline]
    pub const fn from_bytes(name: &[u8]) -> Option<Self> {
        match name {
            b"done" => Some(Self::Done),
            b"invalid_argument" => Some(Self::InvalidArgument),
            b"dirty" => Some(Self::Dirty),
            b"stale_epoch" => Some(Self::StaleEpoch),
            _ => None,
        }
    }
    /// The member's number on the wire.
    pub const fn code(self) -> i32 {
        self as i32
    }
    /// The member with this number.
    pub const fn from_code(code: i32) -> Option<Self> {
        match code {
            1 => Some(Self::Done),
            -1 => Some(Self::InvalidArgument),
            -2 => Some(Self::Dirty),
            -3 => Some(Self::StaleEpoch),
            _ => None,
        }
    }
}

impl std::fmt::Display for ResetResult {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

/// What a reset found and what it discarded.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ResetReport {
    /// How a reset ended. Unless it is done, nothing changed.
    pub result: ResetResult,
    /// The epoch before. At least 0.
    #[serde(rename = "previousSessionEpoch")]
    pub previous_session_epoch: u64,
    /// The epoch now. At least 0.
    #[serde(rename = "sessionEpoch")]
    pub session_epoch: u64,
    /// Requests that are queued. At least 0.
    #[serde(rename = "pendingRequestCount")]
    pub pending_request_count: u32,
    /// Requests that the adapter has taken and not completed. At least 0.
    #[serde(rename = "inFlightRequestCount")]
    pub in_flight_request_count: u32,
    /// Events that nobody has polled. At least 0.
    #[serde(rename = "unconsumedEventCount")]
    pub unconsumed_event_count: u32,
    /// Nodes discarded. At least 0.
    #[serde(rename = "discardedNodeCount")]
    pub discarded_node_count: u32,
    /// Queued requests discarded. At least 0.
    #[serde(rename = "discardedPendingRequestCount")]
    pub discarded_pending_request_count: u32,
    /// In-flight requests discarded. At least 0.
    #[serde(rename = "discardedInFlightRequestCount")]
    pub discarded_in_flight_request_count: u32,
    /// Events discarded. At least 0.
    #[serde(rename = "discardedEventCount")]
    pub discarded_event_count: u32,
    /// Log entries discarded. At least 0.
    #[serde(rename = "discardedLogCount")]
    pub discarded_log_count: u32,
    /// World objects discarded. At least 0.
    #[serde(rename = "discardedWorldObjectCount")]
    pub discarded_world_object_count: u32,
    /// Whether a stored image was discarded.
    #[serde(rename = "discardedScreenshot")]
    pub discarded_screenshot: bool,
    /// The action code of the oldest queued request, else of the oldest in flight, else 0. At
    /// least 0, at most 7.
    #[serde(rename = "firstPendingAction")]
    pub first_pending_action: u32,
    /// That request's node, or empty.
    #[serde(rename = "firstPendingNodeId")]
    pub first_pending_node_id: String,
    /// The action code of the oldest event, or 0. At least 0, at most 7.
    #[serde(rename = "firstEventAction")]
    pub first_event_action: u32,
    /// That event's node, or empty.
    #[serde(rename = "firstEventNodeId")]
    pub first_event_node_id: String,
}
