//! What goes to a client, and how it becomes text.

use gua_protocol::ErrorReply;
use serde::Serialize;

use super::to_json;

/// The JSON of a result, or the text of an error.
type Outcome = Result<String, String>;

/// What a command gives back: made already, or still to be made outside the session.
pub(crate) enum Answer {
    Ready(Outcome),
    Deferred(Box<dyn FnOnce() -> Outcome + Send>),
}

impl Answer {
    /// Only for a result that is always small.
    pub fn ok(result: &impl Serialize) -> Self {
        Self::Ready(Ok(to_json(result)))
    }

    pub fn error(text: impl Into<String>) -> Self {
        Self::Ready(Err(text.into()))
    }

    pub fn later<T: Serialize>(result: impl FnOnce() -> T + Send + 'static) -> Self {
        Self::deferred(move || Ok(to_json(&result())))
    }

    pub fn deferred(outcome: impl FnOnce() -> Outcome + Send + 'static) -> Self {
        Self::Deferred(Box::new(outcome))
    }
}

/// Something to send to a client, not yet written.
pub struct Message {
    /// None for a push.
    pub(crate) reply_to: Option<u64>,
    pub(crate) was_in_order: bool,
    pub(crate) answer: Answer,
}

impl Message {
    /// Whether this is the reply that the connection's next request is waiting for.
    pub fn ends_in_order_request(&self) -> bool {
        self.was_in_order
    }

    /// Whether [`Message::into_text`] may take long enough to hold up other clients.
    pub fn may_be_slow(&self) -> bool {
        matches!(self.answer, Answer::Deferred(_))
    }

    /// Does whatever work is left, and returns the JSON.
    pub fn into_text(self) -> String {
        let outcome = match self.answer {
            Answer::Ready(outcome) => outcome,
            Answer::Deferred(finish) => finish(),
        };
        match (self.reply_to, outcome) {
            (None, Ok(push)) => push,
            // A result can be megabytes of finished JSON, which serde would parse again.
            (Some(id), Ok(result)) => format!(r#"{{"id":{id},"ok":true,"result":{result}}}"#),
            (id, Err(error)) => {
                to_json(&ErrorReply { id: id.unwrap_or(0), ok: ErrorReply::OK, error })
            }
        }
    }
}
