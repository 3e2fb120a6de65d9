// Generated from the spec by `make generate`. Do not edit.

//! Everything that explains a failure, in one read that consumes nothing.

#[allow(unused_imports)]
use {super::*, serde::{Deserialize, Serialize}};

/// The state of the runtime.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Diagnostics {
    /// The version of this document. Always `1`.
    #[serde(rename = "schemaVersion")]
    pub schema_version: u32,
    /// Starts at 1 and gains 1 with each successful reset. At least 1.
    #[serde(rename = "sessionEpoch")]
    pub session_epoch: u64,
    /// Frames accepted in this epoch. At least 0.
    #[serde(rename = "frameSequence")]
    pub frame_sequence: u64,
    /// Frames of this epoch that differed from the one before. At least 0.
    pub revision: u64,
    /// How many entries each history keeps. At least 0.
    #[serde(rename = "historyLimit")]
    pub history_limit: u32,
    /// Requests that are queued. At least 0.
    #[serde(rename = "pendingRequestCount")]
    pub pending_request_count: u32,
    /// Requests that the adapter has taken and not completed. At least 0.
    #[serde(rename = "inFlightRequestCount")]
    pub in_flight_request_count: u32,
    /// Events that nobody has polled. At least 0.
    #[serde(rename = "unconsumedEventCount")]
    pub unconsumed_event_count: u32,
    /// Whatever the game says of itself.
    pub environment: serde_json::Map<String, serde_json::Value>,
    /// The versions and capabilities of a running game.
    pub version: Version,
    /// The last frame that the runtime accepted.
    #[serde(rename = "uiTree")]
    pub ui_tree: UiTree,
    /// Queued requests, then those in flight.
    #[serde(rename = "pendingRequests")]
    pub pending_requests: Vec<PendingRequest>,
    /// Requests as they were queued and taken.
    pub operations: Vec<HistoryEntry>,
    /// Events as they were emitted, polled or not.
    pub events: Vec<HistoryEntry>,
    /// The newest entries, oldest first.
    pub logs: Vec<LogEntry>,
    /// The stored image, if any.
    #[serde(deserialize_with = "Option::deserialize")]
    pub screenshot: Option<Screenshot>,
}

impl Diagnostics {
    /// What `schema_version` always is.
    pub const SCHEMA_VERSION: u32 = 1;
}

impl Default for Diagnostics {
    fn default() -> Self {
        Self {
            schema_version: Self::SCHEMA_VERSION,
            session_epoch: Default::default(),
            frame_sequence: Default::default(),
            revision: Default::default(),
            history_limit: Default::default(),
            pending_request_count: Default::default(),
            in_flight_request_count: Default::default(),
            unconsumed_event_count: Default::default(),
            environment: Default::default(),
            version: Default::default(),
            ui_tree: Default::default(),
            pending_requests: Default::default(),
            operations: Default::default(),
            events: Default::default(),
            logs: Default::default(),
            screenshot: Default::default(),
        }
    }
}

/// A request without a result yet.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct PendingRequest {
    /// Its id. At least 0.
    #[serde(rename = "requestId")]
    pub request_id: u64,
    /// An action, by its name.
    pub action: ActionName,
    /// Its target, or empty.
    #[serde(rename = "nodeId")]
    pub node_id: String,
    /// Its value; empty if sensitive.
    pub value: String,
    /// Whether the value was withheld.
    pub sensitive: bool,
}

/// A step in the life of a request.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Serialize, Deserialize)]
pub enum HistoryPhase {
    /// It was accepted.
    #[serde(rename = "enqueued")]
    Enqueued,
    /// The adapter took it.
    #[serde(rename = "consumed")]
    Consumed,
    /// Its event was emitted.
    #[serde(rename = "observed")]
    Observed,
}

impl HistoryPhase {
    /// Every member, in the spec's order.
    pub const ALL: [Self; 3] = [Self::Enqueued, Self::Consumed, Self::Observed];
    /// The member's name in the spec.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Enqueued => "enqueued",
            Self::Consumed => "consumed",
            Self::Observed => "observed",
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
            b"enqueued" => Some(Self::Enqueued),
            b"consumed" => Some(Self::Consumed),
            b"observed" => Some(Self::Observed),
            _ => None,
        }
    }
}

impl std::fmt::Display for HistoryPhase {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

/// One step of one request. From `deltaX` on, the members of an observed event are zero,
/// false or empty.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct HistoryEntry {
    /// Counts the entries of both histories from 1. At least 1.
    pub sequence: u64,
    /// Since the runtime was created or its history was reset. At least 0.
    #[serde(rename = "elapsedMilliseconds")]
    pub elapsed_milliseconds: u64,
    /// The tree's revision then. At least 0.
    pub revision: u64,
    /// A step in the life of a request.
    pub phase: HistoryPhase,
    /// The request's id; 0 for a real player's input. At least 0.
    #[serde(rename = "requestId")]
    pub request_id: u64,
    /// An action, by its name.
    pub action: ActionName,
    /// The target, or empty.
    #[serde(rename = "nodeId")]
    pub node_id: String,
    /// How an action ended.
    pub status: ActionStatus,
    /// 0, or the code of an action error. At least -7, at most 0.
    #[serde(rename = "errorCode")]
    pub error_code: i64,
    /// Empty if sensitive.
    pub value: String,
    /// Whether `value`, `key` and `boolValue` were withheld.
    pub sensitive: bool,
    /// As requested.
    #[serde(rename = "deltaX")]
    pub delta_x: f64,
    /// As requested.
    #[serde(rename = "deltaY")]
    pub delta_y: f64,
    /// The requested `checked`.
    #[serde(rename = "boolValue")]
    pub bool_value: bool,
    /// As requested.
    pub key: String,
    /// The sum of the modifier keys that are held. At least 0, at most 15.
    pub modifiers: u32,
    /// What a scroll distance counts.
    #[serde(rename = "scrollUnit")]
    pub scroll_unit: ScrollUnit,
}
