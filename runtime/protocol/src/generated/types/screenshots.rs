// Generated from the spec by `make generate`. Do not edit.

//! Images of the game. Pixels are never redacted.

#[allow(unused_imports)]
use {super::*, serde::{Deserialize, Serialize}};

/// The stored image: the last that was captured or that the adapter set.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Screenshot {
    /// The PNG as a data URI; empty if there is none.
    #[serde(rename = "dataUri")]
    pub data_uri: String,
    /// In physical pixels. At least 0.
    pub width: u32,
    /// In physical pixels. At least 0.
    pub height: u32,
}

/// When to capture. Null is the same as absent, and unknown fields are ignored.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct CaptureOptions {
    /// Capture once `frameSequence` is greater than this. At least 0.
    #[serde(
        rename = "afterFrameSequence",
        skip_serializing_if = "Option::is_none"
    )]
    pub after_frame_sequence: Option<u64>,
    /// How long to wait; 10000 by default, and clamped to 1..300000. At least 0.
    #[serde(
        rename = "timeoutMs",
        skip_serializing_if = "Option::is_none"
    )]
    pub timeout_ms: Option<u32>,
}

/// A fresh image.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct CapturedScreenshot {
    /// Counts captures from 1, apart from actions. At least 1.
    #[serde(rename = "requestId")]
    pub request_id: u64,
    /// Starts at 1 and gains 1 with each successful reset. At least 1.
    #[serde(rename = "sessionEpoch")]
    pub session_epoch: u64,
    /// The frame at which the capture ended. At least 0.
    #[serde(rename = "frameSequence")]
    pub frame_sequence: u64,
    /// In physical pixels. At least 0.
    pub width: u32,
    /// In physical pixels. At least 0.
    pub height: u32,
    /// The PNG as a data URI. Matching `^data:image/png;base64,`.
    #[serde(rename = "dataUri")]
    pub data_uri: String,
}

/// Why there is no image. It travels as JSON text in the `error` of the reply.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct CaptureFailure {
    /// Counts captures from 1, apart from actions. At least 1.
    #[serde(rename = "requestId")]
    pub request_id: u64,
    /// Starts at 1 and gains 1 with each successful reset. At least 1.
    #[serde(rename = "sessionEpoch")]
    pub session_epoch: u64,
    /// The frame at which the capture ended. At least 0.
    #[serde(rename = "frameSequence")]
    pub frame_sequence: u64,
    /// Why a capture cannot be made.
    pub unavailable: CaptureUnavailable,
}

/// Why a capture cannot be made.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Serialize, Deserialize)]
pub enum CaptureUnavailable {
    /// The game has no display.
    #[serde(rename = "headless")]
    Headless,
    /// The game is not drawing.
    #[serde(rename = "rendering_disabled")]
    RenderingDisabled,
    /// The adapter cannot capture.
    #[serde(rename = "unsupported")]
    Unsupported,
    /// A reset came first.
    #[serde(rename = "stale_session")]
    StaleSession,
}

impl CaptureUnavailable {
    /// Every member, in the spec's order.
    pub const ALL: [Self; 4] = [
        Self::Headless,
        Self::RenderingDisabled,
        Self::Unsupported,
        Self::StaleSession,
    ];
    /// The member's name in the spec.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Headless => "headless",
            Self::RenderingDisabled => "rendering_disabled",
            Self::Unsupported => "unsupported",
            Self::StaleSession => "stale_session",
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
            b"headless" => Some(Self::Headless),
            b"rendering_disabled" => Some(Self::RenderingDisabled),
            b"unsupported" => Some(Self::Unsupported),
            b"stale_session" => Some(Self::StaleSession),
            _ => None,
        }
    }
}

impl std::fmt::Display for CaptureUnavailable {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

/// How an adapter answers a capture through the C ABI.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(serde_repr::Serialize_repr, serde_repr::Deserialize_repr)]
#[repr(i32)]
pub enum CaptureResult {
    /// Here is the image.
    Available = 1,
    /// The game has no display.
    Headless = -1,
    /// The game is not drawing.
    RenderingDisabled = -2,
    /// The adapter cannot capture.
    Unsupported = -3,
    /// A reset came first.
    StaleSession = -4,
}

impl CaptureResult {
    /// Every member, in the spec's order.
    pub const ALL: [Self; 5] = [
        Self::Available,
        Self::Headless,
        Self::RenderingDisabled,
        Self::Unsupported,
        Self::StaleSession,
    ];
    /// The member's name in the spec.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Available => "available",
            Self::Headless => "headless",
            Self::RenderingDisabled => "rendering_disabled",
            Self::Unsupported => "unsupported",
            Self::StaleSession => "stale_session",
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
            b"available" => Some(Self::Available),
            b"headless" => Some(Self::Headless),
            b"rendering_disabled" => Some(Self::RenderingDisabled),
            b"unsupported" => Some(Self::Unsupported),
            b"stale_session" => Some(Self::StaleSession),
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
            1 => Some(Self::Available),
            -1 => Some(Self::Headless),
            -2 => Some(Self::RenderingDisabled),
            -3 => Some(Self::Unsupported),
            -4 => Some(Self::StaleSession),
            _ => None,
        }
    }
}

impl std::fmt::Display for CaptureResult {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}
