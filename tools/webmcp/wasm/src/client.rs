//! A connection to the session, as the bridge makes for a socket, with one command at a time.

use std::task::{Poll, Waker};
use std::time::Duration;

use gua_core::{ConnectionId, Request, Session};
use gua_protocol::{
    ActionError, CommandKind, InputError, Refusal, WebMcpErrorCode as Code, WebMcpFailure,
};
use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Map, Value};

pub type Outcome = Result<Box<RawValue>, WebMcpFailure>;

pub fn failure(code: Code, message: impl Into<String>) -> WebMcpFailure {
    WebMcpFailure { code, message: message.into(), details: None }
}

/// It connects for its first command, so a page without an agent collects no frames.
#[derive(Default)]
pub struct Client(Option<ConnectionId>);

#[derive(Deserialize)]
struct Reply {
    result: Option<Box<RawValue>>,
    error: Option<String>,
}

impl Client {
    pub fn send(
        &mut self,
        command: CommandKind,
        mut fields: Map<String, Value>,
        session: &mut Session,
        now: Duration,
    ) {
        fields.extend([("id".into(), 1.into()), ("type".into(), command.name().into())]);
        let connection = *self.0.get_or_insert_with(|| session.connect(false));
        session.receive(connection, Request::parse(&Value::Object(fields).to_string()), now);
    }

    /// The reply to the last command, once there is one.
    pub fn receive(&self, session: &mut Session) -> Option<Outcome> {
        let Poll::Ready(message) = session.poll_message(self.0?, Waker::noop()) else {
            return None;
        };
        let reply: Reply = serde_json::from_str(&message.into_text()).expect("the core wrote it");
        Some(match reply.error {
            Some(refusal) => Err(failure(code_of(&refusal), refusal)),
            None => Ok(reply.result.unwrap_or_default()),
        })
    }

    /// For a command that never waits for a frame.
    pub fn ask(
        &mut self,
        command: CommandKind,
        fields: Map<String, Value>,
        session: &mut Session,
        now: Duration,
    ) -> Outcome {
        self.send(command, fields, session, now);
        self.receive(session).expect("only a command that reads the tree waits")
    }

    /// Ends its holds and drops its queued input. The next command connects anew.
    pub fn disconnect(&mut self, session: &mut Session) {
        if let Some(connection) = self.0.take() {
            session.disconnect(connection);
        }
    }
}

fn code_of(refusal: &str) -> Code {
    let after = |prefix: Refusal| refusal.strip_prefix(prefix.name());
    match after(Refusal::ActionRejected).and_then(ActionError::from_name) {
        Some(ActionError::NodeNotFound) => Code::NodeNotFound,
        Some(ActionError::Hidden) => Code::Hidden,
        Some(ActionError::Disabled) => Code::Disabled,
        Some(ActionError::Unsupported) => Code::UnsupportedAction,
        _ if after(Refusal::InputRejected) == Some(InputError::Unsupported.name()) => {
            Code::UnsupportedAction
        }
        _ if after(Refusal::Unsupported).is_some() => Code::EngineUnsupported,
        _ if after(Refusal::NoFrames).is_some() => Code::Timeout,
        _ => Code::InvalidRequest,
    }
}
