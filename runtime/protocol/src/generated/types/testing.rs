// Generated from the spec by `make generate`. Do not edit.

//! The choices that the test SDKs and `gua` offer under the same names. No game sees them.

#[allow(unused_imports)]
use {super::*, serde::{Deserialize, Serialize}};

/// What a replay does about the time between two steps.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Serialize, Deserialize)]
pub enum ReplayTiming {
    /// Waits for a step's condition, or if it has none, for the recorded time. This is the
    /// default.
    #[serde(rename = "prefer_conditions")]
    PreferConditions,
    /// Waits for the recorded time, and ignores conditions.
    #[serde(rename = "preserve_delays")]
    PreserveDelays,
    /// Waits for conditions, and for the recorded time only during a hold or between game
    /// inputs.
    #[serde(rename = "skip_delays")]
    SkipDelays,
}

impl ReplayTiming {
    /// Every member, in the spec's order.
    pub const ALL: [Self; 3] = [
        Self::PreferConditions,
        Self::PreserveDelays,
        Self::SkipDelays,
    ];
    /// The member's name in the spec.
    pub const fn name(self) -> &'static str {
        match self {
            Self::PreferConditions => "prefer_conditions",
            Self::PreserveDelays => "preserve_delays",
            Self::SkipDelays => "skip_delays",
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
            b"prefer_conditions" => Some(Self::PreferConditions),
            b"preserve_delays" => Some(Self::PreserveDelays),
            b"skip_delays" => Some(Self::SkipDelays),
            _ => None,
        }
    }
}

impl std::fmt::Display for ReplayTiming {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

/// When a test keeps a trace.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Serialize, Deserialize)]
pub enum TraceMode {
    /// When it fails. This is the default.
    #[serde(rename = "on-failure")]
    OnFailure,
    /// Also when it ends without a failure.
    #[serde(rename = "always")]
    Always,
    /// Never, and nothing watches the game.
    #[serde(rename = "off")]
    Off,
}

impl TraceMode {
    /// Every member, in the spec's order.
    pub const ALL: [Self; 3] = [Self::OnFailure, Self::Always, Self::Off];
    /// The member's name in the spec.
    pub const fn name(self) -> &'static str {
        match self {
            Self::OnFailure => "on-failure",
            Self::Always => "always",
            Self::Off => "off",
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
            b"on-failure" => Some(Self::OnFailure),
            b"always" => Some(Self::Always),
            b"off" => Some(Self::Off),
            _ => None,
        }
    }
}

impl std::fmt::Display for TraceMode {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}
