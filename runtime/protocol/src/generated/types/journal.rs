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
