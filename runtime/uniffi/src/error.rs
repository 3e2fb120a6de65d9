//! Every failure, sorted by what a caller can do about it, and the JSON that crosses the boundary.

use std::fmt::Display;
use std::time::Duration;

use gua_client::Error;
use gua_client::launch::LaunchError;
use gua_client::protocol::Refusal;
use gua_client::text::printable;
use serde::{Deserialize, Serialize};

pub type Result<T> = std::result::Result<T, GuaError>;

/// Why a call failed. The message is safe to print, and never holds a token.
#[derive(Debug, thiserror::Error, uniffi::Error)]
#[uniffi(flat_error)]
pub enum GuaError {
    /// An argument makes no sense.
    #[error("{0}")]
    Invalid(String),
    /// A game or a bridge did not start.
    #[error("{0}")]
    Launch(String),
    /// The game cannot be reached, has ended, or does not answer.
    #[error("{0}")]
    Disconnected(String),
    /// What was waited for did not happen.
    #[error("{0}")]
    Timeout(String),
    /// The game would not do it.
    #[error("{0}")]
    Refused(String),
    /// It was used after it was closed.
    #[error("this {0} has been closed")]
    Closed(&'static str),
}

impl GuaError {
    pub(crate) fn invalid(cause: impl Display) -> Self {
        Self::Invalid(printable(&cause.to_string()))
    }

    pub(crate) fn kind_of(error: &Error) -> fn(String) -> Self {
        match error {
            Error::NotMet { .. } => Self::Timeout,
            Error::BadUrl | Error::TooLarge => Self::Invalid,
            Error::Refused(_) => match error.refusal() {
                Some(Refusal::Timeout) => Self::Timeout,
                Some(Refusal::InvalidRequest) => Self::Invalid,
                _ => Self::Refused,
            },
            Error::NoScreenshot(_) | Error::Malformed(_) => Self::Refused,
            _ => Self::Disconnected,
        }
    }
}

impl From<Error> for GuaError {
    fn from(error: Error) -> Self {
        Self::kind_of(&error)(printable(&error.to_string()))
    }
}

impl From<LaunchError> for GuaError {
    fn from(error: LaunchError) -> Self {
        Self::Launch(printable(&error.to_string()))
    }
}

pub fn from_json<'a, T: Deserialize<'a>>(json: &'a str) -> Result<T> {
    serde_json::from_str(json).map_err(GuaError::invalid)
}

/// Reads the bare name of one of the protocol's enums.
pub fn from_name<T: for<'a> Deserialize<'a>>(name: String) -> Result<T> {
    serde_json::from_value(name.into()).map_err(GuaError::invalid)
}

pub fn to_json(document: &impl Serialize) -> Result<String> {
    serde_json::to_string(document).map_err(GuaError::invalid)
}

pub fn duration(seconds: f64) -> Result<Duration> {
    Duration::try_from_secs_f64(seconds)
        .map_err(|_| GuaError::invalid(format!("{seconds} is not a number of seconds")))
}
