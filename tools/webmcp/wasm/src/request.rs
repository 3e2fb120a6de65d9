//! What the port takes, and the command of the wire that each stands for.

use gua_protocol::{
    ActionName, CommandKind, InputValueTypeCode, PortCommandType, PortInputCapability, StateFilter,
    WebMcpErrorCode as Code, WebMcpFailure, limits,
};
use serde_json::{Map, Value, json};

use crate::client::failure;

pub type Fields = Map<String, Value>;

pub enum PortRequest {
    InputCapabilities,
    InputState,
    Read(CommandKind, Fields),
    Action(CommandKind, Fields),
    Input(CommandKind, Fields),
}

impl PortRequest {
    pub fn parse(json: &str) -> Result<Self, WebMcpFailure> {
        if json.len() > limits::MAX_REQUEST_BYTES {
            let limit = limits::MAX_REQUEST_BYTES;
            return Err(invalid(format!("a command may have {limit} bytes")));
        }
        // serde's message about a wrong type would quote the value.
        let command = serde_json::from_str(json).map_err(|it| invalid(it.to_string()))?;
        let (name, mut fields) = tagged(Some(command), "type")?;
        match PortCommandType::from_name(&name) {
            Some(PortCommandType::GetGameInputCapabilities) => Ok(Self::InputCapabilities),
            Some(PortCommandType::PerformAction) => action(fields.remove("request")),
            Some(PortCommandType::PerformGameInput) => input(fields.remove("request")),
            None => read(&name, fields),
        }
    }
}

fn invalid(message: impl Into<String>) -> WebMcpFailure {
    failure(Code::InvalidRequest, message)
}

/// The text in an object's member `tag`, and its other members.
fn tagged(object: Option<Value>, tag: &str) -> Result<(String, Fields), WebMcpFailure> {
    if let Some(Value::Object(mut fields)) = object
        && let Some(Value::String(name)) = fields.remove(tag)
    {
        return Ok((name, fields));
    }
    Err(invalid(format!("an object with a text in {tag:?} is needed")))
}

fn action(request: Option<Value>) -> Result<PortRequest, WebMcpFailure> {
    let (name, fields) = tagged(request, "action")?;
    let command = match ActionName::from_name(&name) {
        Some(ActionName::Click) => Some(CommandKind::ClickNode),
        Some(ActionName::Focus) => Some(CommandKind::FocusNode),
        other => other.and_then(|action| CommandKind::from_name(action.name())),
    };
    let command = command.ok_or_else(|| invalid(format!("{name:?} is no UI action")))?;
    Ok(PortRequest::Action(command, fields))
}

fn input(request: Option<Value>) -> Result<PortRequest, WebMcpFailure> {
    use CommandKind::{
        FindGameInputActions, FindGameInputActionsV2, GetGameInputActions, GetGameInputActionsV2,
        GetGameInputState, PollGameInput,
    };
    let reads = [
        FindGameInputActions,
        FindGameInputActionsV2,
        GetGameInputActions,
        GetGameInputActionsV2,
        GetGameInputState,
        PollGameInput,
    ];
    let (name, fields) = tagged(request, "type")?;
    let command = CommandKind::from_name(&name)
        .filter(|it| PortInputCapability::from_name(it.capability().name()).is_some())
        .filter(|it| !reads.contains(it))
        .ok_or_else(|| invalid(format!("{name:?} is no input command")))?;
    Ok(PortRequest::Input(command, fields))
}

/// The list is closed: a Player's connection may do more, such as reset the session.
fn read(name: &str, fields: Fields) -> Result<PortRequest, WebMcpFailure> {
    use CommandKind as Kind;
    match CommandKind::from_name(name) {
        Some(Kind::GetGameInputState) => Ok(PortRequest::InputState),
        Some(search @ (Kind::FindGameInputActions | Kind::FindGameInputActionsV2)) => {
            Ok(PortRequest::Read(search, fields.into_iter().map(wire_filter).collect()))
        }
        Some(
            command @ (Kind::GetUiTree
            | Kind::GetWorldObjectTree
            | Kind::QueryWorldObjects
            | Kind::GetScreenshot
            | Kind::GetObserveSnapshot
            | Kind::SubscribeObservations
            | Kind::PollObservations
            | Kind::UnsubscribeObservations
            | Kind::GetGameInputActions
            | Kind::GetGameInputActionsV2),
        ) => Ok(PortRequest::Read(command, fields)),
        _ => Err(failure(Code::EngineUnsupported, format!("the port has no command {name:?}"))),
    }
}

/// The port takes a search's filters as the tool does. A wrong one is left for the core to refuse.
fn wire_filter((name, value): (String, Value)) -> (String, Value) {
    match (name.as_str(), value) {
        ("id", id) => ("actionId".into(), id),
        ("active", Value::Bool(true)) => (name, json!(StateFilter::MustBeTrue)),
        ("active", Value::Bool(false)) => (name, json!(StateFilter::MustBeFalse)),
        ("valueType", Value::String(text)) => {
            (name, InputValueTypeCode::from_name(&text).map_or(json!(text), |code| json!(code)))
        }
        (_, value) => (name, value),
    }
}
