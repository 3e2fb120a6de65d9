//! How an adapter says what came of an action.

use std::borrow::Cow;
use std::fmt;

use gua_protocol::scrubbing::REDACTED;
use gua_protocol::{Action, ActionError};

/// Why an action did not succeed.
///
/// `act` tries again after `node_not_found`, `hidden` and `disabled`. So they promise that the game
/// was not operated, unless they are marked [`after_input`](Self::after_input).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ActionFailure {
    /// The code in the event.
    pub error: ActionError,
    pub(crate) cause: Cause,
    pub(crate) is_after_input: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    Explained(String),
    Cover(String),
    Handler(String),
}

impl ActionFailure {
    /// A failure with a reason for people, which may be empty. Only `act` passes it on.
    pub fn new(error: ActionError, reason: impl Into<String>) -> Self {
        Self { error, cause: Cause::Explained(reason.into()), is_after_input: false }
    }

    /// The node with this id is in front of the target.
    pub fn covered_by(node_id: impl Into<String>) -> Self {
        Self { cause: Cause::Cover(node_id.into()), ..ActionError::Hidden.into() }
    }

    /// The game's own handler threw. The runtime logs the message as an error.
    pub fn handler_failed(message: impl Into<String>) -> Self {
        Self { cause: Cause::Handler(message.into()), ..ActionError::InvalidValue.into() }
    }

    /// The game has had some of the input, such as a press that it swallowed. Another try would
    /// give it that input twice, so `act` makes none.
    #[must_use]
    pub fn after_input(self) -> Self {
        Self { is_after_input: true, ..self }
    }

    /// Without the adapter's words.
    pub(crate) fn unexplained(self) -> Self {
        Self { cause: Cause::Explained(String::new()), ..self }
    }

    /// Without `secret`, however short, and without whatever `scrub` removes.
    pub(crate) fn censored(
        mut self,
        secret: Option<&String>,
        scrub: impl Fn(&str) -> Cow<str>,
    ) -> Self {
        if let Cause::Explained(text) | Cause::Handler(text) = &mut self.cause {
            let scrubbed = scrub(text);
            *text =
                secret.map_or_else(|| scrubbed.to_string(), |it| scrubbed.replace(it, REDACTED));
        }
        self
    }

    pub(crate) fn reason(&self) -> String {
        match &self.cause {
            Cause::Explained(reason) if reason.is_empty() => "the game refused it".to_owned(),
            Cause::Explained(reason) => reason.clone(),
            Cause::Cover(id) => format!("{id:?} covers it"),
            Cause::Handler(message) => format!("the game's handler failed: {message}"),
        }
    }
}

impl fmt::Display for ActionFailure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {}", self.error, self.reason())
    }
}

impl From<ActionError> for ActionFailure {
    fn from(error: ActionError) -> Self {
        Self::new(error, "")
    }
}

/// A result as Gua's C ABI states it: with the action and the node that it is for.
#[derive(Clone, Debug)]
pub struct ActionReport<'a> {
    /// The request that it completes; 0 reports what a real player did.
    pub request_id: u64,
    /// Must be the request's.
    pub action: Action,
    /// Must be the request's; empty if it had none.
    pub node_id: &'a str,
    /// What the event says, unless it is sensitive.
    pub value: &'a str,
    /// None if it succeeded.
    pub failure: Option<ActionFailure>,
    /// Withholds the value even if the request did not ask for that.
    pub sensitive: bool,
}
