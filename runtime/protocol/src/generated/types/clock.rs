// Generated from the spec by `make generate`. Do not edit.

//! A clock for the game logic that is written against it. It does not move the engine's own
//! time.

#[allow(unused_imports)]
use {super::*, serde::{Deserialize, Serialize}};

/// Whether the clock follows real time.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Serialize, Deserialize)]
pub enum ClockState {
    /// It does.
    #[serde(rename = "running")]
    Running,
    /// It moves only when told to run.
    #[serde(rename = "paused")]
    Paused,
}

impl ClockState {
    /// Every member, in the spec's order.
    pub const ALL: [Self; 2] = [Self::Running, Self::Paused];
    /// The member's name in the spec.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Running => "running",
            Self::Paused => "paused",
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
            b"running" => Some(Self::Running),
            b"paused" => Some(Self::Paused),
            _ => None,
        }
    }
}

impl std::fmt::Display for ClockState {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

/// The state of the clock.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct ClockStatus {
    /// The version of this document. Always `1`.
    #[serde(rename = "schemaVersion")]
    pub schema_version: u32,
    /// Whether a client has installed it.
    pub installed: bool,
    /// Whether the clock follows real time.
    pub state: ClockState,
    /// Its time. At least 0.
    #[serde(rename = "nowMs")]
    pub now_ms: f64,
    /// The step of a run that names none. Greater than 0.
    #[serde(rename = "defaultStepMs")]
    pub default_step_ms: f64,
    /// Time that is queued and not yet stepped. At least 0.
    #[serde(rename = "pendingMs")]
    pub pending_ms: f64,
    /// Gains 1 with each install and each reset of the clock. At least 0.
    pub generation: u64,
    /// The last run whose steps have all been taken, and shown in a frame. At least 0.
    #[serde(rename = "completedOperationSequence")]
    pub completed_operation_sequence: u64,
}

impl ClockStatus {
    /// What `schema_version` always is.
    pub const SCHEMA_VERSION: u32 = 1;
}

/// How the clock starts. Unknown fields are ignored.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct ClockInstall {
    /// Its time; 0 by default. At least 0.
    #[serde(
        rename = "initialTimeMs",
        skip_serializing_if = "Option::is_none"
    )]
    pub initial_time_ms: Option<f64>,
    /// Its default step; a sixtieth of a second by default. Greater than 0.
    #[serde(rename = "stepMs", skip_serializing_if = "Option::is_none")]
    pub step_ms: Option<f64>,
}

/// How far to run the paused clock. Unknown fields are ignored.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct ClockRun {
    /// How far. At least 0.
    #[serde(rename = "durationMs")]
    pub duration_ms: f64,
    /// In steps of this size, the last perhaps shorter. Greater than 0.
    #[serde(rename = "stepMs", skip_serializing_if = "Option::is_none")]
    pub step_ms: Option<f64>,
}

/// The state of the clock with the run queued. The run is over once
/// `completedOperationSequence` reaches `operationSequence`.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct ClockRunReceipt {
    /// The version of this document. Always `1`.
    #[serde(rename = "schemaVersion")]
    pub schema_version: u32,
    /// Whether a client has installed it.
    pub installed: bool,
    /// Whether the clock follows real time.
    pub state: ClockState,
    /// Its time. At least 0.
    #[serde(rename = "nowMs")]
    pub now_ms: f64,
    /// The step of a run that names none. Greater than 0.
    #[serde(rename = "defaultStepMs")]
    pub default_step_ms: f64,
    /// Time that is queued and not yet stepped. At least 0.
    #[serde(rename = "pendingMs")]
    pub pending_ms: f64,
    /// Gains 1 with each install and each reset of the clock. At least 0.
    pub generation: u64,
    /// The last run whose steps have all been taken, and shown in a frame. At least 0.
    #[serde(rename = "completedOperationSequence")]
    pub completed_operation_sequence: u64,
    /// The number of this run. At least 0.
    #[serde(rename = "operationSequence")]
    pub operation_sequence: u64,
    /// The epoch in which it was queued. At least 1.
    #[serde(rename = "completionSessionEpoch")]
    pub completion_session_epoch: u64,
    /// The frame at which it was queued. At least 0.
    #[serde(rename = "completionAfterFrameSequence")]
    pub completion_after_frame_sequence: u64,
}

impl ClockRunReceipt {
    /// What `schema_version` always is.
    pub const SCHEMA_VERSION: u32 = 1;
}

/// Why the clock refused. On the wire the error is its name.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(serde_repr::Serialize_repr, serde_repr::Deserialize_repr)]
#[repr(i32)]
pub enum ClockError {
    /// A time that is negative, not finite, or too small to move the clock.
    InvalidDuration = -1,
    /// Install it first.
    NotInstalled = -2,
    /// It is already installed, is running, or has time pending.
    InvalidState = -3,
    /// The run has too many steps.
    ExecutionLimit = -4,
}

impl ClockError {
    /// Every member, in the spec's order.
    pub const ALL: [Self; 4] = [
        Self::InvalidDuration,
        Self::NotInstalled,
        Self::InvalidState,
        Self::ExecutionLimit,
    ];
    /// The member's name in the spec.
    pub const fn name(self) -> &'static str {
        match self {
            Self::InvalidDuration => "invalid_duration",
            Self::NotInstalled => "not_installed",
            Self::InvalidState => "invalid_state",
            Self::ExecutionLimit => "execution_limit",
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
            b"invalid_duration" => Some(Self::InvalidDuration),
            b"not_installed" => Some(Self::NotInstalled),
            b"invalid_state" => Some(Self::InvalidState),
            b"execution_limit" => Some(Self::ExecutionLimit),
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
            -1 => Some(Self::InvalidDuration),
            -2 => Some(Self::NotInstalled),
            -3 => Some(Self::InvalidState),
            -4 => Some(Self::ExecutionLimit),
            _ => None,
        }
    }
}

impl std::fmt::Display for ClockError {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}
