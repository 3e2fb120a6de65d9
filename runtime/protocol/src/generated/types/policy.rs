// Generated from the spec by `make generate`. Do not edit.

//! What a game lets an agent that plays it see. A policy never crosses the socket.

#[allow(unused_imports)]
use {super::*, serde::{Deserialize, Serialize}};

/// What every client of a runtime may see. Only the game chooses it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(serde_repr::Serialize_repr, serde_repr::Deserialize_repr)]
#[repr(i32)]
pub enum ObservationProfile {
    /// Everything that the game publishes. Policies are ignored.
    Debug = 0,
    /// What a real player could see, less what policies withhold.
    Player = 1,
}

impl ObservationProfile {
    /// Every member, in the spec's order.
    pub const ALL: [Self; 2] = [Self::Debug, Self::Player];
    /// The member's name in the spec.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Debug => "debug",
            Self::Player => "player",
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
            b"debug" => Some(Self::Debug),
            b"player" => Some(Self::Player),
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
            0 => Some(Self::Debug),
            1 => Some(Self::Player),
            _ => None,
        }
    }
}

impl std::fmt::Display for ObservationProfile {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

/// What a Player may see of one node or World object, and do to it.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct AgentPolicy {
    /// `auto` by default.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub exposure: Option<AgentExposure>,
    /// By default, all the actions of the node's role.
    #[serde(
        rename = "allowedActions",
        skip_serializing_if = "Option::is_none"
    )]
    pub allowed_actions: Option<AllowedActions>,
    /// Of several rules for one path, the last counts.
    #[serde(
        rename = "fieldRules",
        default,
        skip_serializing_if = "Vec::is_empty"
    )]
    pub field_rules: Vec<FieldRule>,
}

/// Whether a Player may know of something at all.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Serialize, Deserialize)]
pub enum AgentExposure {
    /// A Player sees it while a real player could.
    #[serde(rename = "auto")]
    Auto,
    /// A Player sees neither it nor anything under it.
    #[serde(rename = "private")]
    Private,
}

impl AgentExposure {
    /// Every member, in the spec's order.
    pub const ALL: [Self; 2] = [Self::Auto, Self::Private];
    /// The member's name in the spec.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Private => "private",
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
            b"auto" => Some(Self::Auto),
            b"private" => Some(Self::Private),
            _ => None,
        }
    }
}

impl std::fmt::Display for AgentExposure {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

/// An exposure in the C ABI.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(serde_repr::Serialize_repr, serde_repr::Deserialize_repr)]
#[repr(i32)]
pub enum AgentExposureCode {
    /// A Player sees it while a real player could.
    Auto = 0,
    /// A Player sees neither it nor anything under it.
    Private = 1,
}

impl AgentExposureCode {
    /// Every member, in the spec's order.
    pub const ALL: [Self; 2] = [Self::Auto, Self::Private];
    /// The member's name in the spec.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Private => "private",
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
            b"auto" => Some(Self::Auto),
            b"private" => Some(Self::Private),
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
            0 => Some(Self::Auto),
            1 => Some(Self::Private),
            _ => None,
        }
    }
}

impl std::fmt::Display for AgentExposureCode {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

/// Narrows a node's actions.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct AllowedActions {
    /// The only ones that a Player may use; empty allows none.
    pub actions: Vec<ActionName>,
}

/// What a Player gets for one field.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct FieldRule {
    /// The field, such as `label`, `bounds.x` or `state.checked`. Not empty.
    pub path: String,
    /// What a field rule does.
    pub mode: RuleMode,
    /// For `replace`: a value of the field's type.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub replacement: Option<serde_json::Value>,
    /// For `quantize`. Greater than 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub quantum: Option<f64>,
}

/// What a field rule does.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Serialize, Deserialize)]
pub enum RuleMode {
    /// Leave it as it is.
    #[serde(rename = "keep")]
    Keep,
    /// Leave it out.
    #[serde(rename = "omit")]
    Omit,
    /// Put `[redacted]`, the empty string, 0 or false in its place.
    #[serde(rename = "redact")]
    Redact,
    /// Put `replacement` in its place.
    #[serde(rename = "replace")]
    Replace,
    /// Round it down to a multiple of `quantum`.
    #[serde(rename = "quantize")]
    Quantize,
}

impl RuleMode {
    /// Every member, in the spec's order.
    pub const ALL: [Self; 5] = [
        Self::Keep,
        Self::Omit,
        Self::Redact,
        Self::Replace,
        Self::Quantize,
    ];
    /// The member's name in the spec.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Keep => "keep",
            Self::Omit => "omit",
            Self::Redact => "redact",
            Self::Replace => "replace",
            Self::Quantize => "quantize",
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
            b"keep" => Some(Self::Keep),
            b"omit" => Some(Self::Omit),
            b"redact" => Some(Self::Redact),
            b"replace" => Some(Self::Replace),
            b"quantize" => Some(Self::Quantize),
            _ => None,
        }
    }
}

impl std::fmt::Display for RuleMode {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

/// A field rule's mode in the C ABI.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(serde_repr::Serialize_repr, serde_repr::Deserialize_repr)]
#[repr(i32)]
pub enum RuleModeCode {
    /// Leave it as it is.
    Keep = 0,
    /// Leave it out.
    Omit = 1,
    /// Put `[redacted]`, the empty string, 0 or false in its place.
    Redact = 2,
    /// Put `replacement` in its place.
    Replace = 3,
    /// Round it down to a multiple of `quantum`.
    Quantize = 4,
}

impl RuleModeCode {
    /// Every member, in the spec's order.
    pub const ALL: [Self; 5] = [
        Self::Keep,
        Self::Omit,
        Self::Redact,
        Self::Replace,
        Self::Quantize,
    ];
    /// The member's name in the spec.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Keep => "keep",
            Self::Omit => "omit",
            Self::Redact => "redact",
            Self::Replace => "replace",
            Self::Quantize => "quantize",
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
            b"keep" => Some(Self::Keep),
            b"omit" => Some(Self::Omit),
            b"redact" => Some(Self::Redact),
            b"replace" => Some(Self::Replace),
            b"quantize" => Some(Self::Quantize),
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
            0 => Some(Self::Keep),
            1 => Some(Self::Omit),
            2 => Some(Self::Redact),
            3 => Some(Self::Replace),
            4 => Some(Self::Quantize),
            _ => None,
        }
    }
}

impl std::fmt::Display for RuleModeCode {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}
