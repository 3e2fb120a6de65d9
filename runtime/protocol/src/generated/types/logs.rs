// Generated from the spec by `make generate`. Do not edit.

//! What the game and the runtime wrote.

#[allow(unused_imports)]
use {super::*, serde::{Deserialize, Serialize}};

/// The newest entries, oldest first.
pub type Logs = Vec<LogEntry>;

/// One message.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct LogEntry {
    /// Counts entries from 1. At least 1.
    pub sequence: u64,
    /// How much a message matters.
    pub level: LogLevel,
    /// The text, without secrets.
    pub message: String,
}

/// How much a message matters.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Serialize, Deserialize)]
pub enum LogLevel {
    /// The finest detail.
    #[serde(rename = "trace")]
    Trace,
    /// For developers.
    #[serde(rename = "debug")]
    Debug,
    /// Ordinary output.
    #[serde(rename = "info")]
    Info,
    /// Something looks wrong.
    #[serde(rename = "warn")]
    Warn,
    /// Something failed.
    #[serde(rename = "error")]
    Error,
}

impl LogLevel {
    /// Every member, in the spec's order.
    pub const ALL: [Self; 5] = [
        Self::Trace,
        Self::Debug,
        Self::Info,
        Self::Warn,
        Self::Error,
    ];
    /// The member's name in the spec.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Trace => "trace",
            Self::Debug => "debug",
            Self::Info => "info",
            Self::Warn => "warn",
            Self::Error => "error",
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
            b"trace" => Some(Self::Trace),
            b"debug" => Some(Self::Debug),
            b"info" => Some(Self::Info),
            b"warn" => Some(Self::Warn),
            b"error" => Some(Self::Error),
            _ => None,
        }
    }
}

impl std::fmt::Display for LogLevel {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

/// A log level in the C ABI.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(serde_repr::Serialize_repr, serde_repr::Deserialize_repr)]
#[repr(i32)]
pub enum LogLevelCode {
    /// The finest detail.
    Trace = 0,
    /// For developers.
    Debug = 1,
    /// Ordinary output.
    Info = 2,
    /// Something looks wrong.
    Warn = 3,
    /// Something failed.
    Error = 4,
}

impl LogLevelCode {
    /// Every member, in the spec's order.
    pub const ALL: [Self; 5] = [
        Self::Trace,
        Self::Debug,
        Self::Info,
        Self::Warn,
        Self::Error,
    ];
    /// The member's name in the spec.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Trace => "trace",
            Self::Debug => "debug",
            Self::Info => "info",
            Self::Warn => "warn",
            Self::Error => "error",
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
            b"trace" => Some(Self::Trace),
            b"debug" => Some(Self::Debug),
            b"info" => Some(Self::Info),
            b"warn" => Some(Self::Warn),
            b"error" => Some(Self::Error),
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
            0 => Some(Self::Trace),
            1 => Some(Self::Debug),
            2 => Some(Self::Info),
            3 => Some(Self::Warn),
            4 => Some(Self::Error),
            _ => None,
        }
    }
}

impl std::fmt::Display for LogLevelCode {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}
