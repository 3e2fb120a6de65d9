//! What a failed call says: the error as the game gave it, the next step in the tools' own words,
//! and whether an action may have happened all the same.

use std::fmt;

use gua_client::Error;
use gua_client::protocol::{CaptureUnavailable, InputError, Refusal};
use gua_client::text::printable;
use serde_json::{Value, json};

const NOT_OFFERED: &str = "This game does not offer that; `get_version` lists what it does. \
     `launch` can grant `actions`, `rawInput` and `physics`.";

/// How far an action had come when the game went silent. It is never sent again.
#[derive(Debug, Clone, Copy)]
pub enum Stage {
    BeforeSend,
    AwaitingReceipt,
    AwaitingCompletion { request_id: u64 },
}

#[derive(Debug)]
struct Unconfirmed {
    cause: anyhow::Error,
    stage: Stage,
}

impl fmt::Display for Unconfirmed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:#}", self.cause)
    }
}

impl Stage {
    /// Adds the stage to an error, unless that is the game's own answer.
    pub fn mark(self, cause: impl Into<anyhow::Error>) -> anyhow::Error {
        let cause = cause.into();
        match cause.downcast_ref() {
            Some(Error::Refused(_) | Error::TooLarge) => cause,
            _ => anyhow::Error::msg(Unconfirmed { cause, stage: self }),
        }
    }

    fn describe(self, account: &mut Value) {
        let (outcome, stage) = match self {
            Self::BeforeSend => ("not_sent", "before_send"),
            Self::AwaitingReceipt => ("completion_unconfirmed", "awaiting_receipt"),
            Self::AwaitingCompletion { request_id } => {
                account["requestId"] = request_id.into();
                ("completion_unconfirmed", "awaiting_completion")
            }
        };
        account["outcome"] = outcome.into();
        account["stage"] = stage.into();
        account["requestSent"] = (!matches!(self, Self::BeforeSend)).into();
    }
}

/// The text of a result that is an error.
pub fn account(mut error: &anyhow::Error) -> String {
    let mut account = json!({ "error": format!("{error:#}") });
    if let Some(Unconfirmed { cause, stage }) = error.downcast_ref() {
        stage.describe(&mut account);
        error = cause;
    }
    if let Some(hint) = error.downcast_ref().and_then(hint) {
        account["hint"] = hint.into();
    }
    printable(&account.to_string())
}

fn hint(error: &Error) -> Option<&'static str> {
    Some(match error {
        Error::NoGame | Error::Unreachable { .. } => "`launch` starts a Godot project.",
        Error::SeveralGames(_) => {
            "`launch` one of your own, or have this server started with --pid or --url."
        }
        Error::Disconnected => "The next call connects again. `restart` starts a launched game.",
        Error::NoScreenshot(CaptureUnavailable::Headless) => {
            "`outline` shows what is on screen. For pictures, launch it without headless."
        }
        Error::Refused(text) => match error.refusal() {
            Some(Refusal::Frozen) => "`step` until the target is ready, or `resume`.",
            Some(Refusal::UnsupportedCommand) => NOT_OFFERED,
            Some(Refusal::Unsupported) if text == Refusal::Unsupported.name() => NOT_OFFERED,
            // An action on a node fails under some of the same names as input.
            Some(Refusal::InputRejected) => input_hint(error.input_error()?)?,
            _ if text.contains(": step ") => input_hint(error.input_error()?)?,
            _ => return None,
        },
        _ => return None,
    })
}

fn input_hint(error: InputError) -> Option<&'static str> {
    Some(match error {
        InputError::Unsupported => {
            "`state` lists the actions and their types. `launch` grants `actions` and `rawInput`."
        }
        InputError::ActionNotFound | InputError::Inactive | InputError::InvalidValue => {
            "`state` lists the actions that the game offers now."
        }
        InputError::ConfirmationRequired => "If you mean it, pass confirmed: true.",
        InputError::InvalidArgument | InputError::InvalidLease => return None,
    })
}
