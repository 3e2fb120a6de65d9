//! Why a game could not be reached, or would not do what it was asked.

use std::io;
use std::time::Duration;

use gua_protocol::{CaptureUnavailable, InputError, Refusal, SpatialReason, limits, reasons};

/// Why a game could not be reached, or would not do what it was asked. No message holds the token.
///
/// A message may quote the game. Pass it through [`printable`](crate::text::printable) before a
/// terminal sees it.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say what the variants and their fields are")]
pub enum Error {
    #[error("no game is running")]
    NoGame,
    #[error("no running game has the process id {0}")]
    NoSuchGame(u32),
    #[error("several games are running, with the process ids {0:?}")]
    SeveralGames(Vec<u32>),
    #[error("could not look for running games: {0}")]
    Discovery(io::Error),
    #[error("a game's URL looks like ws://127.0.0.1:PORT/TOKEN, and this one does not")]
    BadUrl,
    #[error("no game answers at {address}: {cause}")]
    Unreachable { address: String, cause: io::Error },
    #[error("the game at {address} refused the connection: {reason}")]
    Rejected { address: String, reason: String },
    #[error("the game closed the connection; it has probably ended")]
    Disconnected,
    #[error("the game did not answer `{command}` within {waited:?}")]
    Unanswered { command: String, waited: Duration },
    #[error(
        "the request is larger than the {} bytes that a game accepts",
        limits::MAX_REQUEST_BYTES
    )]
    TooLarge,
    #[error("a message does not follow Gua's protocol: {0}")]
    Malformed(String),
    #[error("there is no screenshot: {}", explain(*.0))]
    NoScreenshot(CaptureUnavailable),
    #[error("{}", reasons::PHYSICS_NOT_GRANTED)]
    NoPhysics,
    #[error("the physics query failed, so there is no telling what it would hit: {0}")]
    NoAnswer(SpatialReason),
    #[error("the condition did not hold within {frames} frames; in the last, {seen}")]
    NotMet { frames: u32, seen: String },
    /// The game's own error text, which starts with a [`Refusal`] or the name of an action error or
    /// an input error.
    #[error("{0}")]
    Refused(String),
}

impl Error {
    /// The kind of refusal, if the game refused with one of the protocol's own.
    pub fn refusal(&self) -> Option<Refusal> {
        let Self::Refused(text) = self else { return None };
        Refusal::ALL.into_iter().find(|refusal| text.starts_with(refusal.name()))
    }

    /// Why the game refused or failed game input, be it one request or a timeline.
    pub fn input_error(&self) -> Option<InputError> {
        let Self::Refused(text) = self else { return None };
        let reason = text.trim_start_matches(Refusal::InputRejected.name());
        InputError::from_name(reason.split(':').next()?)
    }
}

impl From<serde_json::Error> for Error {
    fn from(error: serde_json::Error) -> Self {
        Self::Malformed(error.to_string())
    }
}

fn explain(reason: CaptureUnavailable) -> &'static str {
    match reason {
        CaptureUnavailable::Headless => "the game is headless",
        CaptureUnavailable::RenderingDisabled => "the game is not drawing",
        CaptureUnavailable::Unsupported => "the game's adapter cannot capture",
        CaptureUnavailable::StaleSession => "the game was reset meanwhile",
    }
}
