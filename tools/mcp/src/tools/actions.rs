//! Gua's commands that only queue something, as tools that answer once the game has done it.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use gua_client::protocol::{
    ActionError, ActionReceipt, ClockRun, CommandKind, Commands, CoordinateSpace, EventQuery,
    GameInput, InputError, InputQuery, PointerMode, limits, parse_fields,
};
use gua_client::text::word;
use gua_client::{Error, Game};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::call::{Arguments, COMPLETION_TIMEOUT, Call, Reply, parse, take_timeout};
use crate::failure::Stage;

pub const SECRET_KEY: &str = "secretKey";
pub const DEFAULT_WAIT: Duration = Duration::from_millis(limits::DEFAULT_WAIT_TIMEOUT_MS);

pub fn on_node(call: &Call, command: &str, fields: &Arguments) -> Result<Value> {
    complete(call, command, fields, |game, request_id| {
        match game.poll_events(&EventQuery { request_id: Some(request_id) })? {
            Some(event) if !event.succeeded => Err(failed(event.error, ActionError::from_code)),
            event => Ok(event),
        }
    })
}

pub fn input(call: &Call, command: &str, mut fields: Arguments) -> Result<Reply> {
    if fields.get("mode").is_some_and(|mode| mode == PointerMode::Absolute.name()) {
        fields.entry("coordinateSpace").or_insert(json!(CoordinateSpace::ViewportPixels));
    }
    // The game would refuse a key that it does not know without saying which argument is at fault.
    let mut input = json!(fields);
    input["type"] = command.into();
    parse_fields::<GameInput>("GameInput", input)?;

    Reply::json(&complete(call, command, &fields, |game, request_id| {
        let result = game.poll_game_input(&InputQuery { request_id })?;
        match result.succeeded {
            Some(false) => {
                Err(failed(result.error_code.unwrap_or_default(), InputError::from_code))
            }
            succeeded => Ok(succeeded.map(|_| result)),
        }
    })?)
}

/// Sends a command, and polls for what came of its receipt.
fn complete<Completion: Serialize>(
    call: &Call,
    command: &str,
    fields: &Arguments,
    poll: impl Fn(&mut Game, u64) -> Result<Option<Completion>, Error>,
) -> Result<Value> {
    check_secret(fields)?;
    let mut game = call.game().map_err(|error| Stage::BeforeSend.mark(error))?;
    let receipt = game.request(command, fields).map_err(|it| Stage::AwaitingReceipt.mark(it))?;
    // Gua's first runtimes gave none.
    let Some(ActionReceipt { request_id }) = receipt else { return Ok(json!({ "ok": true })) };
    let completion = call
        .poll(COMPLETION_TIMEOUT, || Ok(poll(&mut game, request_id)?))
        .and_then(|completion| completion.ok_or_else(|| unanswered(command)))
        .map_err(|error| Stage::AwaitingCompletion { request_id }.mark(error))?;
    Ok(json!({ "ok": true, "requestId": request_id, "completion": completion }))
}

/// An adapter may have codes of its own.
fn failed<Code: TryFrom<i64>, Name: ToString>(code: i64, name: fn(Code) -> Option<Name>) -> Error {
    let known = code.try_into().ok().and_then(name);
    let name = known.map_or_else(|| format!("error {code}"), |name| name.to_string());
    Error::Refused(format!("{name}: the game accepted it, and then it failed"))
}

fn check_secret(fields: &Arguments) -> Result<()> {
    let is_sensitive = fields.get("sensitive") == Some(&Value::Bool(true));
    ensure!(!is_sensitive || fields.contains_key(SECRET_KEY), "`sensitive` needs a `{SECRET_KEY}`");
    Ok(())
}

pub fn unanswered(command: &str) -> anyhow::Error {
    Error::Unanswered { command: command.to_owned(), waited: COMPLETION_TIMEOUT }.into()
}

/// By reading the tree, which Gua's own runtime can answer too.
pub fn wait_for_node(call: &Call, mut arguments: Arguments) -> Result<Value> {
    let timeout = take_timeout(&mut arguments, DEFAULT_WAIT);
    let id = arguments["nodeId"].as_str().unwrap_or_default();
    let mut game = call.game()?;
    let node =
        call.poll(timeout, || Ok(game.get_ui_tree()?.nodes.into_iter().find(|it| it.id == id)))?;
    let node = node
        .with_context(|| format!("timeout: no node had the id {} within {timeout:?}", word(id)))?;
    Ok(json!({ "ok": true, "node": node }))
}

pub fn run_test(call: &Call, arguments: Arguments) -> Result<Reply> {
    #[derive(Deserialize)]
    struct Test {
        steps: Vec<Arguments>,
    }
    let mut done = Vec::new();
    for (index, mut step) in parse::<Test>(arguments)?.steps.into_iter().enumerate() {
        let (action, node) = (step["action"].clone(), step["nodeId"].clone());
        let click = CommandKind::ClickNode.name();
        let outcome = if action == click {
            step.retain(|name, _| name == "nodeId");
            on_node(call, click, &step)
        } else {
            wait_for_node(call, step)
        };
        outcome.with_context(|| format!("step {index}"))?;
        done.push(json!({ "index": index, "action": action, "nodeId": node, "ok": true }));
    }
    Reply::json(&json!({ "ok": true, "steps": done }))
}

pub fn run_clock(call: &Call, arguments: Arguments) -> Result<Reply> {
    let mut game = call.game()?;
    let run = game.clock_run_for(&parse::<ClockRun>(arguments)?)?;
    let status = call.poll(COMPLETION_TIMEOUT, || {
        let status = game.get_clock()?;
        ensure!(
            status.generation == run.generation,
            "stale_session: the clock was reset meanwhile"
        );
        Ok((status.completed_operation_sequence >= run.operation_sequence).then_some(status))
    })?;
    Reply::json(&status.ok_or_else(|| unanswered(CommandKind::ClockRunFor.name()))?)
}
