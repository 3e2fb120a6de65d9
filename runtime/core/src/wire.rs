//! Between text and commands. Both directions can be slow, so both run outside the session.

use std::collections::HashSet;
use std::fmt;

use gua_protocol::{
    Capability, ClockInstall, ClockRun, Command, CommandKind, ErrorReply, InvalidRequest, Refusal,
    limits,
};
use serde::Serialize;
use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;
use serde_json::{Map, Value};

use crate::session::{Guarded, Task};
use crate::spatial::Order;
use crate::{LARGEST_EXACT_INTEGER, observe};

const GUARDED_PREFIX: &str = "guarded_";

/// A client's message, parsed and checked against its schema.
pub struct Request {
    pub(crate) id: u64,
    pub(crate) task: Result<Task, String>,
}

impl Request {
    /// Never fails: a message that is no valid command becomes a request for its refusal.
    pub fn parse(text: &str) -> Self {
        let mut reader = serde_json::Deserializer::from_str(text);
        let members = reader.deserialize_map(Members).ok().filter(|_| reader.end().is_ok());
        let members = members.unwrap_or_default();
        let member = |wanted| members.iter().find(|(name, _)| name == wanted).map(|it| it.1.get());

        let id = member("id").and_then(|id| id.parse::<i32>().ok()?.try_into().ok()).unwrap_or(0);
        let name = member("type").and_then(|name| serde_json::from_str::<String>(name).ok());
        if let Some((id, order)) = name.as_ref().and_then(|name| Order::parse(name, text)) {
            return Self { id, task: order.map(Task::Spatial) };
        }
        let kind = name.as_deref().and_then(CommandKind::from_name);
        if let Some(kind) = kind.filter(|kind| kind.capability() == Capability::ObserveV1) {
            let (id, command) = observe::request::parse(kind, &members, is_too_deep(text));
            return Self { id, task: command.and_then(Task::new) };
        }
        let task = if is_too_deep(text) {
            let limit = limits::MAX_REQUEST_DEPTH;
            Err(refuse(Refusal::LimitExceeded, format!("a request may nest {limit} levels deep")))
        } else if let Some(name) = name.as_deref().filter(|name| name.starts_with(GUARDED_PREFIX)) {
            guarded(name, id, members)
                .map(|it| Task::Guarded(Box::new(it)))
                .map_err(|it| it.to_string())
        } else {
            command(&name.unwrap_or_default(), members).and_then(Task::new)
        };
        Self { id, task }
    }

    /// The error that it will get, whatever the state of the game.
    pub fn refusal(&self) -> Option<&str> {
        self.task.as_ref().err().map(String::as_str)
    }

    /// Whether the connection's next request must wait for the reply to this one.
    pub fn is_in_order(&self) -> bool {
        !matches!(self.task, Ok(Task::Await(_) | Task::Drive(_)))
    }
}

fn command(name: &str, members: Vec<(String, &RawValue)>) -> Result<Command, String> {
    let kind = CommandKind::from_name(name);
    let kind = kind.ok_or_else(|| format!("{}{name}", Refusal::UnsupportedCommand))?;

    let fields = fields(members)?;
    if kind == CommandKind::ResetContext {
        return reset_command(fields);
    }
    Command::parse(kind, Value::Object(fields)).or_else(|fault| {
        use CommandKind as Kind;
        // The clock says "unsupported" before it looks at a time, so it is given one that it refuses.
        Err(match kind {
            Kind::ClockInstall => {
                return Ok(Command::ClockInstall(ClockInstall {
                    initial_time_ms: Some(f64::NAN),
                    step_ms: None,
                }));
            }
            Kind::ClockRunFor => {
                return Ok(Command::ClockRunFor(ClockRun { duration_ms: f64::NAN, step_ms: None }));
            }
            Kind::QueryWorldObjects => Refusal::InvalidWorldSelector.to_string(),
            Kind::FindGameInputActions | Kind::FindGameInputActionsV2 => {
                Refusal::BadInputSearch.to_string()
            }
            Kind::GetGameInputActionsV2 => Refusal::BadInputMetadataRequest.to_string(),
            Kind::PollGameInput => Refusal::PollNeedsRequestId.to_string(),
            _ => invalid(fault),
        })
    })
}

fn guarded(name: &str, id: u64, members: Vec<(String, &RawValue)>) -> Result<Guarded, Refusal> {
    let has_repeats =
        members.iter().map(|(name, _)| name).collect::<HashSet<_>>().len() < members.len();
    if id == 0 {
        return Err(Refusal::InvalidRequest);
    } else if has_repeats {
        return Err(Refusal::InvalidGuard);
    }
    let kind = CommandKind::from_guarded_name(name).or(CommandKind::from_name(name));
    Guarded::parse(
        kind.ok_or(Refusal::Unsupported)?,
        fields(members).map_err(|_| Refusal::InvalidRequest)?,
    )
}

fn fields(members: Vec<(String, &RawValue)>) -> Result<Map<String, Value>, String> {
    let mut fields = Map::new();
    for (name, json) in members {
        if name != "id" && name != "type" && !fields.contains_key(&name) {
            let value = serde_json::from_str(json.get())
                .map_err(|error| refuse(Refusal::InvalidRequest, format!("{name:?}: {error}")))?;
            fields.insert(name, value);
        }
    }
    Ok(fields)
}

/// Gua has texts of its own for two of this command's fields, and checks them in this order.
fn reset_command(fields: Map<String, Value>) -> Result<Command, String> {
    let parse = |fields| Command::parse(CommandKind::ResetContext, Value::Object(fields));
    let refused_as = |refusal: Refusal, names: &[&str]| {
        let mut only = fields.clone();
        only.retain(|name, _| names.contains(&name.as_str()));
        parse(only).map_err(|_| refusal.to_string())
    };
    let (epoch, version) = ("expectedSessionEpoch", "flagsVersion");
    refused_as(Refusal::ResetNeedsEpoch, &[epoch])?;
    refused_as(Refusal::ResetBadFlagsVersion, &[epoch, version])?;
    parse(fields).map_err(invalid)
}

fn invalid(request: InvalidRequest) -> String {
    refuse(Refusal::InvalidRequest, request)
}

/// An error text of ours: a code, then an explanation.
pub(crate) fn refuse(code: impl fmt::Display, explanation: impl fmt::Display) -> String {
    format!("{code}: {explanation}")
}

/// The members of an object, unparsed, so that a bad field cannot cost the request its id.
struct Members;

impl<'de> Visitor<'de> for Members {
    type Value = Vec<(String, &'de RawValue)>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        std::iter::from_fn(|| map.next_entry().transpose()).collect()
    }
}

/// serde_json has a limit too, but it is not ours and cannot be set.
fn is_too_deep(json: &str) -> bool {
    let (mut depth, mut in_string, mut bytes) = (0_usize, false, json.bytes());
    while let Some(byte) = bytes.next() {
        match byte {
            b'"' => in_string = !in_string,
            b'\\' => drop(bytes.next()),
            b'[' | b'{' if !in_string => depth += 1,
            b']' | b'}' if !in_string => depth = depth.saturating_sub(1),
            _ => {}
        }
        if depth > limits::MAX_REQUEST_DEPTH {
            return true;
        }
    }
    false
}

pub(crate) fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("the spec's types have only string keys")
}

/// A finite float as JSON, written without a fraction if it is whole.
pub(crate) fn json_number(number: f64) -> Value {
    let is_whole = number.fract() == 0.0 && number.abs() <= LARGEST_EXACT_INTEGER as f64;
    if is_whole { (number as i64).into() } else { number.into() }
}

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
