//! Searches and physics queries. As a tool's argument a filter is a plain value, and on the wire a
//! code.

use anyhow::{Context, Result, bail, ensure};
use gua_client::protocol::{
    CommandKind, Commands, InputValueTypeCode, Refusal, SpatialSubmission, SpatialTicket,
    StateFilter, WorldSelector, WorldStateType, parse_fields,
};
use serde_json::{Value, json};

use super::actions::{DEFAULT_WAIT, unanswered};
use crate::call::{Arguments, COMPLETION_TIMEOUT, Call, Reply, take_timeout};

pub fn find_objects(call: &Call, arguments: Arguments) -> Result<Reply> {
    let selector = world_selector(arguments)?;
    Reply::json(&call.game()?.query_world_objects(&selector)?)
}

pub fn wait_for_object(call: &Call, mut arguments: Arguments) -> Result<Reply> {
    let timeout = take_timeout(&mut arguments, DEFAULT_WAIT);
    let selector = world_selector(arguments)?;
    let mut game = call.game()?;
    let found = call.poll(timeout, || {
        let result = game.query_world_objects(&selector)?;
        if let Some(error) = result.error {
            bail!("{error}");
        }
        Ok(result.matches.into_iter().next())
    })?;
    Reply::json(
        &found.with_context(|| format!("timeout: no World object matched within {timeout:?}"))?,
    )
}

fn world_selector(arguments: Arguments) -> Result<WorldSelector> {
    ensure!(
        arguments.contains_key("stateKey") == arguments.contains_key("stateValue"),
        "`stateKey` and `stateValue` come together"
    );
    let mut fields = json!({});
    for (name, value) in arguments {
        match name.as_str() {
            "id" => fields["worldId"] = value,
            "directChild" => fields[name] = u8::from(value == true).into(),
            "visibleToPlayer" | "active" => fields[name] = state_filter(&value),
            "stateValue" => {
                let (kind, field) = match value {
                    Value::String(_) => (WorldStateType::String, Some("stateString")),
                    Value::Number(_) => (WorldStateType::Number, Some("stateNumber")),
                    Value::Bool(_) => (WorldStateType::Bool, Some("stateBool")),
                    _ => (WorldStateType::Null, None),
                };
                fields["stateType"] = json!(kind);
                if let Some(field) = field {
                    fields[field] = value;
                }
            }
            _ => fields[name] = value,
        }
    }
    Ok(parse_fields("WorldSelector", fields)?)
}

/// The fields of a search for input actions.
pub fn action_search(arguments: Arguments) -> Arguments {
    let field = |(name, value): (String, Value)| match name.as_str() {
        "id" => ("actionId".to_owned(), value),
        "active" => (name, state_filter(&value)),
        "valueType" => (name, json!(value.as_str().and_then(InputValueTypeCode::from_name))),
        _ => (name, value),
    };
    arguments.into_iter().map(field).collect()
}

fn state_filter(wanted: &Value) -> Value {
    json!(if wanted == true { StateFilter::MustBeTrue } else { StateFilter::MustBeFalse })
}

pub fn spatial_batch(call: &Call, arguments: Arguments) -> Result<Reply> {
    let submission: SpatialSubmission = parse_fields("SpatialSubmission", arguments.into())?;
    let ticket = SpatialTicket { batch_id: submission.batch.batch_id };
    let mut game = call.game()?;
    match game.run_spatial_batch(&submission) {
        // Gua's own runtime can only be polled.
        Err(error) if error.refusal() == Some(Refusal::UnsupportedCommand) => {}
        result => return Reply::json(&result?),
    }
    game.query_spatial_batch(&submission)?;
    let result = call
        .poll(COMPLETION_TIMEOUT, || Ok(game.poll_spatial_batch(&ticket)?))
        .and_then(|it| it.ok_or_else(|| unanswered(CommandKind::QuerySpatialBatch.name())));
    if result.is_err() {
        // A batch keeps its slot until it is polled. The first error is the one worth telling.
        let _ = game.cancel_spatial_batch(&ticket);
        let _ = game.poll_spatial_batch(&ticket);
    }
    Reply::json(&result?)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn arguments(value: Value) -> Arguments {
        serde_json::from_value(value).unwrap()
    }

    #[test]
    fn a_world_filter_becomes_the_codes_of_the_wire() {
        let given = json!({ "id": "a", "parentId": "p", "directChild": true, "active": false,
            "visibleToPlayer": true, "stateKey": "open", "stateValue": false });
        let sent = json!({ "worldId": "a", "parentId": "p", "directChild": 1, "active": 1,
            "visibleToPlayer": 2, "stateKey": "open", "stateType": 3, "stateBool": false });
        assert_eq!(json!(world_selector(arguments(given)).unwrap()), sent);
    }

    #[test]
    fn an_action_filter_becomes_the_codes_of_the_wire() {
        let given = json!({ "id": "jump", "valueType": "vector2", "active": true, "limit": 1 });
        let sent = json!({ "actionId": "jump", "valueType": 3, "active": 2, "limit": 1 });
        assert_eq!(action_search(arguments(given)), arguments(sent));
    }
}
