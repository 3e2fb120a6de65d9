// Generated from the spec by `make generate`. Do not edit.

//! A client's log of what it sent and what came back, from which recordings and traces are
//! made. As text it is JSON Lines, an entry on each. It never holds the game's URL.

#[allow(unused_imports)]
use {super::*, serde::{Deserialize, Serialize}};

/// One command and its outcome. With neither `result` nor `error`, the result was null or
/// was not kept.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct JournalEntry {
    /// The name of the command. Not empty.
    pub command: String,
    /// Its fields, as an object. Once redacted, secret text in them reads `[redacted]`.
    pub fields: serde_json::Value,
    /// When it was sent, in milliseconds since the journal began. At least 0.
    #[serde(rename = "startedMs")]
    pub started_ms: u64,
    /// How long its outcome took. At least 0.
    #[serde(rename = "durationMs")]
    pub duration_ms: u64,
    /// Its result. Once redacted, a command that gave a receipt has the result that was polled
    /// for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub result: Option<serde_json::Value>,
    /// Why it failed, or got no reply.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
    /// The key of each secret that was taken out of `fields`, in order.
    #[serde(
        rename = "secretKeys",
        default,
        skip_serializing_if = "Vec::is_empty"
    )]
    pub secret_keys: Vec<String>,
    /// Before redaction, for a command that types: the textboxes that were visible. Without
    /// them, what it typed counts as a secret.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub textboxes: Option<Vec<UiNode>>,
}

/// A command that types wherever the focus is, so that its entry needs `textboxes`. That
/// holds too in its guarded form, as the action of `act`, and in a timeline.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Serialize, Deserialize)]
pub enum TypingCommand {
    /// Types its `text`.
    #[serde(rename = "text_input")]
    TextInput,
    /// Types its `key`.
    #[serde(rename = "press_key")]
    PressKey,
    /// Types its `code`.
    #[serde(rename = "key_down")]
    KeyDown,
    /// Tells by its `code` what was typed.
    #[serde(rename = "key_up")]
    KeyUp,
    /// Types its `code`.
    #[serde(rename = "press_physical_key")]
    PressPhysicalKey,
}

impl TypingCommand {
    /// Every member, in the spec's order.
    pub const ALL: [Self; 5] = [
        Self::TextInput,
        Self::PressKey,
        Self::KeyDown,
        Self::KeyUp,
        Self::PressPhysicalKey,
    ];
    /// The member's name in the spec.
    pub const fn name(self) -> &'static str {
        match self {
            Self::TextInput => "text_input",
            Self::PressKey => "press_key",
            Self::KeyDown => "key_down",
            Self::KeyUp => "key_up",
            Self::PressPhysicalKey => "press_physical_key",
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
            b"text_input" => Some(Self::TextInput),
            b"press_key" => Some(Self::PressKey),
            b"key_down" => Some(Self::KeyDown),
            b"key_up" => Some(Self::KeyUp),
            b"press_physical_key" => Some(Self::PressPhysicalKey),
            _ => None,
        }
    }
}

impl std::fmt::Display for TypingCommand {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}
