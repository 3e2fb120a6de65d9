//! From a client's message to the task that it asks for, or to its refusal.

use gua_protocol::{
    Capability, ClockInstall, ClockRun, Command, CommandKind, InvalidRequest, Refusal, limits,
};
use serde_json::{Map, Value};

use super::{Envelope, refuse};
use crate::observe;
use crate::session::{Guarded, Task};
use crate::spatial::Order;

const GUARDED_PREFIX: &str = "guarded_";

/// A client's message, parsed and checked against its schema.
pub struct Request {
    pub(crate) id: u64,
    pub(crate) task: Result<Task, String>,
}

impl Request {
    /// Never fails: a message that is no valid command becomes a request for its refusal.
    pub fn parse(text: &str) -> Self {
        let envelope = Envelope::open(text);
        let name = envelope.member("type").and_then(|it| serde_json::from_str::<String>(it).ok());
        let name = name.unwrap_or_default();

        // Two of Gua's capabilities have rules of their own for the id and for what is malformed.
        let (id, task) = match CommandKind::from_name(&name) {
            Some(kind) if kind.capability() == Capability::SpatialReadR1 => {
                let (id, order) = Order::parse(kind, text);
                (id, order.map(Task::Spatial))
            }
            Some(kind) if kind.capability() == Capability::ObserveV1 => {
                let (id, command) = observe::request::parse(kind, &envelope);
                (id, command.and_then(Task::new))
            }
            _ => {
                let id = envelope.member("id").and_then(|id| id.parse::<i32>().ok());
                let id = id.and_then(|id| id.try_into().ok()).unwrap_or(0);
                (id, task(&name, id, &envelope))
            }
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

fn task(name: &str, id: u64, envelope: &Envelope) -> Result<Task, String> {
    if envelope.is_too_deep() {
        let limit = limits::MAX_REQUEST_DEPTH;
        Err(refuse(Refusal::LimitExceeded, format!("a request may nest {limit} levels deep")))
    } else if name.starts_with(GUARDED_PREFIX) {
        let command = guarded(name, id, envelope).map_err(|refusal| refusal.to_string())?;
        Ok(Task::Guarded(Box::new(command)))
    } else {
        Task::new(command(name, envelope)?)
    }
}

fn command(name: &str, envelope: &Envelope) -> Result<Command, String> {
    let kind = CommandKind::from_name(name);
    let kind = kind.ok_or_else(|| format!("{}{name}", Refusal::UnsupportedCommand))?;

    let fields = fields(envelope)?;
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

fn guarded(name: &str, id: u64, envelope: &Envelope) -> Result<Guarded, Refusal> {
    if id == 0 {
        return Err(Refusal::InvalidRequest);
    } else if envelope.repeats_a_name() {
        return Err(Refusal::InvalidGuard);
    }
    let kind = CommandKind::from_guarded_name(name).or(CommandKind::from_name(name));
    Guarded::parse(
        kind.ok_or(Refusal::Unsupported)?,
        fields(envelope).map_err(|_| Refusal::InvalidRequest)?,
    )
}

/// Of a repeated field, the first counts.
fn fields(envelope: &Envelope) -> Result<Map<String, Value>, String> {
    let mut fields = Map::new();
    for (name, json) in envelope.fields() {
        if !fields.contains_key(name) {
            let value = serde_json::from_str(json)
                .map_err(|error| refuse(Refusal::InvalidRequest, format!("{name:?}: {error}")))?;
            fields.insert(name.to_owned(), value);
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
