// Generated from the spec by `make generate`. Do not edit.

//! What every message has in common. A request is one flat object: `id`, `type`, then the
//! fields of its command.

#[allow(unused_imports)]
use {super::*, serde::{Deserialize, Serialize}};

/// A count or id that every JSON parser reads exactly. At least 0.
pub type Counter = u64;

/// Starts at 1 and gains 1 with each successful reset. At least 1.
pub type Epoch = u64;

/// Chosen by the client to pair a reply with its request. A request without a usable one is
/// answered with 0. At least 0.
pub type MessageId = u32;

/// The members of a request that are not fields of its command.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct RequestHeader {
    /// Chosen by the client to pair a reply with its request. A request without a usable one is
    /// answered with 0. At least 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<u32>,
    /// The name of a command in the catalog.
    #[serde(rename = "type")]
    pub type_: String,
}

/// The reply to a command that succeeded.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SuccessReply {
    /// The `id` of the request, or 0. At least 0.
    pub id: u64,
    /// Always true. Always `true`.
    pub ok: bool,
    /// The result that the catalog names for the command. Present even when null.
    pub result: serde_json::Value,
}

impl SuccessReply {
    /// What `ok` always is.
    pub const OK: bool = true;
}

impl Default for SuccessReply {
    fn default() -> Self {
        Self {
            id: Default::default(),
            ok: Self::OK,
            result: Default::default(),
        }
    }
}

/// The reply to a command that was refused or failed.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ErrorReply {
    /// The `id` of the request, or 0. At least 0.
    pub id: u64,
    /// Always false. Always `false`.
    pub ok: bool,
    /// Starts with one of the texts that the catalog lists for the command. Not empty.
    pub error: String,
}

impl ErrorReply {
    /// What `ok` always is.
    pub const OK: bool = false;
}

impl Default for ErrorReply {
    fn default() -> Self {
        Self {
            id: Default::default(),
            ok: Self::OK,
            error: Default::default(),
        }
    }
}

/// The fields of one of Gua's commands that takes none. Unknown fields are ignored.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct NoFields {}

/// An object with no members.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Empty {}

/// How an error text starts. A code in snake case is followed by a colon and an explanation
/// for people.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Serialize, Deserialize)]
pub enum Refusal {
    /// The command, whose name follows, is unknown. The name is empty if the message was not a
    /// JSON object with a `type`.
    #[serde(rename = "Unsupported command: ")]
    UnsupportedCommand,
    /// The action was not queued. The name of an action error follows.
    #[serde(rename = "Gua action rejected: ")]
    ActionRejected,
    /// No image came in time, and the request was withdrawn.
    #[serde(rename = "capture_screenshot timed out")]
    CaptureTimedOut,
    /// Too many captures are open.
    #[serde(rename = "capture_screenshot request could not be queued")]
    CaptureNotQueued,
    /// `expectedSessionEpoch` is absent or not a positive integer.
    #[serde(rename = "reset_context requires expectedSessionEpoch")]
    ResetNeedsEpoch,
    /// `flagsVersion` is neither 1 nor 2.
    #[serde(rename = "reset_context requires a supported flagsVersion when supplied")]
    ResetBadFlagsVersion,
    /// The game does not offer the command's capability, or not in this profile.
    #[serde(rename = "unsupported")]
    Unsupported,
    /// The fields of `query_world_objects` break its schema.
    #[serde(rename = "invalid world selector")]
    InvalidWorldSelector,
    /// The subscription is not one of this connection's, or the connection has too many.
    #[serde(rename = "observe_rejected")]
    ObserveRejected,
    /// A field, which is named, is missing, unknown, mistyped or out of range.
    #[serde(rename = "invalid_request")]
    InvalidRequest,
    /// The request is past one of the stated limits.
    #[serde(rename = "limit_exceeded")]
    LimitExceeded,
    /// The game is not running frames, so there is no current tree.
    #[serde(rename = "no_frames")]
    NoFrames,
    /// The wait ended first. What was seen follows, frame by frame.
    #[serde(rename = "timeout")]
    Timeout,
    /// The locator matched several nodes, which are listed.
    #[serde(rename = "ambiguous")]
    Ambiguous,
    /// The client cancelled the command.
    #[serde(rename = "cancelled")]
    Cancelled,
    /// A reset came while the command was waiting.
    #[serde(rename = "stale_session")]
    StaleSession,
    /// The game's grant does not allow it, or has ended.
    #[serde(rename = "not_authorized")]
    NotAuthorized,
    /// The batch is unknown, delivered, dropped or another connection's.
    #[serde(rename = "stale")]
    Stale,
    /// The queue of batches is full.
    #[serde(rename = "capacity")]
    Capacity,
    /// The batch is past an advertised limit, or uses an id that is held.
    #[serde(rename = "spatial_rejected")]
    SpatialRejected,
    /// The runtime failed. This is a bug in it; the game is unharmed.
    #[serde(rename = "internal")]
    Internal,
    /// The input was not queued. The name of an input error follows.
    #[serde(rename = "Gua game input rejected: ")]
    InputRejected,
    /// It is not an integer from 0 to 3.
    #[serde(rename = "invalid gamepadIndex")]
    BadGamepadIndex,
    /// It is absent or not a positive integer.
    #[serde(rename = "poll_game_input requires requestId")]
    PollNeedsRequestId,
    /// The search breaks its schema.
    #[serde(rename = "invalid game input selector")]
    BadInputSearch,
    /// The command takes no fields.
    #[serde(rename = "invalid game input metadata request")]
    BadInputMetadataRequest,
    /// A bad guard, a repeated member, or a field that no guarded command has.
    #[serde(rename = "invalid_guard")]
    InvalidGuard,
    /// The guard is not the request's, or the epoch has moved. The outcome is unknown.
    #[serde(rename = "stale_guard")]
    StaleGuard,
    /// The connection has too many unread guarded requests.
    #[serde(rename = "guarded_request_limit")]
    GuardedRequestLimit,
    /// The request was guarded, so its poll must be.
    #[serde(rename = "guarded_poll_required")]
    GuardedPollRequired,
    /// The target is not ready, and cannot become so while the engine is frozen.
    #[serde(rename = "frozen")]
    Frozen,
}

impl Refusal {
    /// Every member, in the spec's order.
    pub const ALL: [Self; 31] = [
        Self::UnsupportedCommand,
        Self::ActionRejected,
        Self::CaptureTimedOut,
        Self::CaptureNotQueued,
        Self::ResetNeedsEpoch,
        Self::ResetBadFlagsVersion,
        Self::Unsupported,
        Self::InvalidWorldSelector,
        Self::ObserveRejected,
        Self::InvalidRequest,
        Self::LimitExceeded,
        Self::NoFrames,
        Self::Timeout,
        Self::Ambiguous,
        Self::Cancelled,
        Self::StaleSession,
        Self::NotAuthorized,
        Self::Stale,
        Self::Capacity,
        Self::SpatialRejected,
        Self::Internal,
        Self::InputRejected,
        Self::BadGamepadIndex,
        Self::PollNeedsRequestId,
        Self::BadInputSearch,
        Self::BadInputMetadataRequest,
        Self::InvalidGuard,
        Self::StaleGuard,
        Self::GuardedRequestLimit,
        Self::GuardedPollRequired,
        Self::Frozen,
    ];
    /// The member's name in the spec.
    pub const fn name(self) -> &'static str {
        match self {
            Self::UnsupportedCommand => "Unsupported command: ",
            Self::ActionRejected => "Gua action rejected: ",
            Self::CaptureTimedOut => "capture_screenshot timed out",
            Self::CaptureNotQueued => "capture_screenshot request could not be queued",
            Self::ResetNeedsEpoch => "reset_context requires expectedSessionEpoch",
            Self::ResetBadFlagsVersion => {
                "reset_context requires a supported flagsVersion when supplied"
            }
            Self::Unsupported => "unsupported",
            Self::InvalidWorldSelector => "invalid world selector",
            Self::ObserveRejected => "observe_rejected",
            Self::InvalidRequest => "invalid_request",
            Self::LimitExceeded => "limit_exceeded",
            Self::NoFrames => "no_frames",
            Self::Timeout => "timeout",
            Self::Ambiguous => "ambiguous",
            Self::Cancelled => "cancelled",
            Self::StaleSession => "stale_session",
            Self::NotAuthorized => "not_authorized",
            Self::Stale => "stale",
            Self::Capacity => "capacity",
            Self::SpatialRejected => "spatial_rejected",
            Self::Internal => "internal",
            Self::InputRejected => "Gua game input rejected: ",
            Self::BadGamepadIndex => "invalid gamepadIndex",
            Self::PollNeedsRequestId => "poll_game_input requires requestId",
            Self::BadInputSearch => "invalid game input selector",
            Self::BadInputMetadataRequest => "invalid game input metadata request",
            Self::InvalidGuard => "invalid_guard",
            Self::StaleGuard => "stale_guard",
            Self::GuardedRequestLimit => "guarded_request_limit",
            Self::GuardedPollRequired => "guarded_poll_required",
            Self::Frozen => "frozen",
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
            b"Unsupported command: " => Some(Self::UnsupportedCommand),
            b"Gua action rejected: " => Some(Self::ActionRejected),
            b"capture_screenshot timed out" => Some(Self::CaptureTimedOut),
            b"capture_screenshot request could not be queued" => {
                Some(Self::CaptureNotQueued)
            }
            b"reset_context requires expectedSessionEpoch" => Some(Self::ResetNeedsEpoch),
            b"reset_context requires a supported flagsVersion when supplied" => {
                Some(Self::ResetBadFlagsVersion)
            }
            b"unsupported" => Some(Self::Unsupported),
            b"invalid world selector" => Some(Self::InvalidWorldSelector),
            b"observe_rejected" => Some(Self::ObserveRejected),
            b"invalid_request" => Some(Self::InvalidRequest),
            b"limit_exceeded" => Some(Self::LimitExceeded),
            b"no_frames" => Some(Self::NoFrames),
            b"timeout" => Some(Self::Timeout),
            b"ambiguous" => Some(Self::Ambiguous),
            b"cancelled" => Some(Self::Cancelled),
            b"stale_session" => Some(Self::StaleSession),
            b"not_authorized" => Some(Self::NotAuthorized),
            b"stale" => Some(Self::Stale),
            b"capacity" => Some(Self::Capacity),
            b"spatial_rejected" => Some(Self::SpatialRejected),
            b"internal" => Some(Self::Internal),
            b"Gua game input rejected: " => Some(Self::InputRejected),
            b"invalid gamepadIndex" => Some(Self::BadGamepadIndex),
            b"poll_game_input requires requestId" => Some(Self::PollNeedsRequestId),
            b"invalid game input selector" => Some(Self::BadInputSearch),
            b"invalid game input metadata request" => Some(Self::BadInputMetadataRequest),
            b"invalid_guard" => Some(Self::InvalidGuard),
            b"stale_guard" => Some(Self::StaleGuard),
            b"guarded_request_limit" => Some(Self::GuardedRequestLimit),
            b"guarded_poll_required" => Some(Self::GuardedPollRequired),
            b"frozen" => Some(Self::Frozen),
            _ => None,
        }
    }
}

impl std::fmt::Display for Refusal {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

/// What a listening game writes into a file that only its user can read, so that tools find
/// it.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct RunningGame {
    /// The WebSocket URL, token included. Matching `^ws://`.
    pub url: String,
    /// The game's process id. At least 0.
    pub pid: u32,
}
