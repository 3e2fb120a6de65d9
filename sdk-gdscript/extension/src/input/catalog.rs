//! Reads the actions that a game lists, each a dictionary or a line such as `move=left/right`.

use godot::classes::InputMap;
use godot::prelude::*;
use gua_host::protocol::{AgentExposure, InputAction, InputRisk, InputValueType};
use serde_json::{Map, Value, json};

use super::codes::name_of;
use crate::wire;

/// The member that names an action's targets.
const TARGETS: &str = "inputMap";

pub struct Entry {
    pub action: InputAction,
    /// The `InputMap` actions that it drives: none, or as many as its type has directions.
    pub targets: Vec<String>,
}

pub fn read(listed: &Variant) -> Result<Entry, String> {
    let mut members = match wire::from_script(listed).map_err(|error| error.to_string())? {
        Value::String(line) => from_line(&line),
        Value::Object(members) => members.into_iter().map(camel_case).collect(),
        other => return Err(format!("{other} is neither a dictionary nor a string")),
    };
    let id = members.get("id").cloned().unwrap_or_default();
    entry(&mut members).map_err(|why| format!("action {id}: {why}"))
}

fn camel_case((name, member): (String, Value)) -> (String, Value) {
    (GString::from(&name).to_camel_case().to_string(), member)
}

fn from_line(line: &str) -> Map<String, Value> {
    let (id, targets) = match line.split_once('=') {
        Some((id, targets)) => (id.trim().to_owned(), targets.split('/').map(str::trim).collect()),
        None => (id_for(line.trim()), vec![line.trim()]),
    };
    Map::from_iter([("id".to_owned(), id.into()), (TARGETS.to_owned(), targets.into())])
}

/// The `InputMap` takes any name, such as "Move Left".
fn id_for(name: &str) -> String {
    let is_foreign = |it: char| !it.is_ascii_alphanumeric() && !".-".contains(it);
    name.to_ascii_lowercase().replace(is_foreign, "_")
}

fn entry(members: &mut Map<String, Value>) -> Result<Entry, String> {
    let targets: Vec<String> = match members.remove(TARGETS) {
        None => Vec::new(),
        Some(Value::String(target)) => vec![target],
        Some(targets) => serde_json::from_value(targets).map_err(|error| error.to_string())?,
    };
    let implied = match targets.len() {
        0 | 1 => InputValueType::Button,
        2 => InputValueType::Axis1d,
        4 => InputValueType::Vector2,
        count => return Err(format!("it drives {count} InputMap actions, not 1, 2 or 4")),
    };
    let bounds = members.remove("minimum").zip(members.remove("maximum"));
    let has_range = members.remove("hasRange") != Some(false.into());
    let bounds =
        bounds.filter(|_| has_range).or((targets.len() > 1).then(|| (json!(-1), json!(1))));

    let mut described = json!({
        "description": "",
        "valueType": implied,
        "range": bounds.map(|(minimum, maximum)| json!({ "minimum": minimum, "maximum": maximum })),
        "holdable": !targets.is_empty(),
        "active": true,
        "bindings": bindings(&targets)?,
        "risk": InputRisk::Safe,
        "requiresConfirmation": false,
        "aliases": [],
        "tags": [],
        "agentExposure": AgentExposure::Auto,
    });
    for (name, member) in std::mem::take(members) {
        described[name] = member;
    }
    let action: InputAction = serde_json::from_value(described).map_err(|it| it.to_string())?;
    if !targets.is_empty() && action.value_type != implied {
        let (count, stated) = (targets.len(), action.value_type);
        return Err(format!("{count} InputMap actions make a {implied}, not a {stated}"));
    }
    Ok(Entry { action, targets })
}

/// The player's own controls for these `InputMap` actions, which must exist.
fn bindings(targets: &[String]) -> Result<Vec<String>, String> {
    let mut map = InputMap::singleton();
    let mut bindings = Vec::new();
    for target in targets {
        if !map.has_action(target) {
            let names =
                map.get_actions().iter_shared().map(|it| it.to_string()).collect::<Vec<_>>();
            let own: Vec<_> = names.into_iter().filter(|it| !it.starts_with("ui_")).collect();
            return Err(format!("the InputMap has no {target:?}. The game's own are {own:?}"));
        }
        let events = map.action_get_events(target);
        bindings.extend(events.iter_shared().map(|event| name_of(&event)));
    }
    bindings.retain(|it| !it.is_empty());
    Ok(bindings)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_names_an_action_and_what_it_drives() {
        let read = |line| Value::Object(from_line(line));
        assert_eq!(read("Dash Left"), json!({ "id": "dash_left", TARGETS: ["Dash Left"] }));
        assert_eq!(read(" run = a / b"), json!({ "id": "run", TARGETS: ["a", "b"] }));
    }
}
