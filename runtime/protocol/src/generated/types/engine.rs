// Generated from the spec by `make generate`. Do not edit.

//! Frame-exact control of the whole engine. Unknown fields are refused.

#[allow(unused_imports)]
use {super::*, serde::{Deserialize, Serialize}};

/// How long a freeze lasts.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct FreezeOptions {
    /// Outlive this connection. By default the freeze ends with it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stay: Option<bool>,
}

/// Where the engine stands.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct EngineStatus {
    /// Whether it is held between frames.
    pub frozen: bool,
    /// Starts at 1 and gains 1 with each successful reset. At least 1.
    #[serde(rename = "sessionEpoch")]
    pub session_epoch: u64,
    /// Frames accepted in this epoch. At least 0.
    #[serde(rename = "frameSequence")]
    pub frame_sequence: u64,
    /// The tree's revision. At least 0.
    pub revision: u64,
}

/// How far to run.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct StepRequest {
    /// How many frames; with `until`, the most. By default 1, and with `until` 600. At least 0,
    /// at most 1000000.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub frames: Option<u32>,
    /// Stop after the first frame in which this holds, or at once if it does.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub until: Option<Condition>,
}

/// The frames have run.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct StepResult {
    /// How many. At least 0.
    pub frames: u32,
    /// Whether the engine is held again. If not, it has run on since.
    pub frozen: bool,
    /// Starts at 1 and gains 1 with each successful reset. At least 1.
    #[serde(rename = "sessionEpoch")]
    pub session_epoch: u64,
    /// Frames accepted in this epoch. At least 0.
    #[serde(rename = "frameSequence")]
    pub frame_sequence: u64,
    /// The tree's revision. At least 0.
    pub revision: u64,
    /// With `until`: whether the condition held.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub met: Option<bool>,
    /// If it did not: what the last frame showed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seen: Option<String>,
}

/// Game input by frame. Whatever it still holds at its end is released.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Timeline {
    /// In any order. Those of one frame are applied in the order given. At most 10000 items.
    pub steps: Vec<TimelineStep>,
    /// Last at least this long. By default it ends with its last step. At least 0, at most
    /// 1000000\.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub frames: Option<u32>,
}

/// One input, and when.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct TimelineStep {
    /// The first frame that is to see it, counting from 0. At least 0, at most 1000000.
    pub frame: u32,
    /// One of the sixteen input commands, strictly typed. With an `id` beside its members, it
    /// is a request.
    pub input: GameInput,
    /// For a hold: release it after this many frames. At least 1, at most 1000000.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub frames: Option<u32>,
}

/// The game has processed every step, and the releases at the end.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct TimelineResult {
    /// How many frames that took. At least 0.
    pub frames: u32,
    /// Starts at 1 and gains 1 with each successful reset. At least 1.
    #[serde(rename = "sessionEpoch")]
    pub session_epoch: u64,
    /// Frames accepted in this epoch. At least 0.
    #[serde(rename = "frameSequence")]
    pub frame_sequence: u64,
    /// The tree's revision. At least 0.
    pub revision: u64,
    /// True if it has keys or text, and a frame showed a masked textbox meanwhile. Otherwise
    /// absent.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sensitive: Option<bool>,
}
