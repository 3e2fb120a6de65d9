//! The values of the game's semantic actions, and the `InputMap` actions that follow them.

use std::collections::{BTreeMap, HashMap};

use godot::classes::{Input, InputEvent, InputEventAction, InputMap};
use godot::prelude::*;
use gua_host::protocol::InputValueType;
use serde_json::Value;

use super::Events;
use super::catalog::Entry;

#[derive(Default)]
pub struct Actions {
    /// Also those that have left the map, as their release is still to come.
    known: HashMap<String, Action>,
    /// The `InputMap` actions that are pressed, and how hard.
    pressed: BTreeMap<String, f32>,
}

struct Action {
    targets: Vec<String>,
    value: Value,
    /// What `value` asks of the targets that it had when it was set.
    strengths: Vec<(String, f32)>,
    neutral: Variant,
}

impl Actions {
    pub fn bind(&mut self, entries: Vec<Entry>) {
        for Entry { action, targets } in entries {
            let neutral = match action.value_type {
                InputValueType::Button => false.to_variant(),
                InputValueType::Axis1d => 0.0.to_variant(),
                InputValueType::Vector2 => Vector2::ZERO.to_variant(),
                InputValueType::Text => "".to_variant(),
            };
            let (value, strengths) = self
                .known
                .remove(&action.id)
                .map(|it| (it.value, it.strengths))
                .unwrap_or_default();
            self.known.insert(action.id, Action { targets, value, strengths, neutral });
        }
    }

    /// A bool, a float, a `Vector2` or a string. Null if the game has never published the action.
    pub fn value(&self, id: &str) -> Variant {
        let Some(action) = self.known.get(id) else { return Variant::nil() };
        match &action.value {
            Value::Bool(down) => down.to_variant(),
            Value::Number(number) => number.as_f64().unwrap_or_default().to_variant(),
            Value::String(text) => text.to_variant(),
            vector @ Value::Object(_) => {
                Vector2::new(number(&vector["x"]), number(&vector["y"])).to_variant()
            }
            _ => action.neutral.clone(),
        }
    }

    /// Returns the events that bring the `InputMap` in line, and the value as scripts see it.
    pub fn set(&mut self, id: &str, value: &Value) -> (Events, Variant) {
        if let Some(action) = self.known.get_mut(id) {
            action.strengths = action.targets.iter().cloned().zip(strengths(value)).collect();
            action.value = value.clone();
        }
        // A vector and a button may share a target.
        let mut wanted = BTreeMap::<String, f32>::new();
        for (target, strength) in self.known.values().flat_map(|it| &it.strengths) {
            if *strength > wanted.get(target).copied().unwrap_or(0.0) {
                wanted.insert(target.clone(), *strength);
            }
        }
        let before = std::mem::replace(&mut self.pressed, wanted);
        let released = before.keys().filter(|it| !self.pressed.contains_key(*it));
        let changed =
            self.pressed.iter().filter(|&(it, strength)| before.get(it) != Some(strength));
        let events = released.map(|target| (target, &0.0)).chain(changed).map(event).collect();
        (events, self.value(id))
    }

    /// The presses that the engine has forgotten.
    pub fn lost(&self) -> Events {
        let is_lost = |target: &str| {
            InputMap::singleton().has_action(target)
                && !Input::singleton().is_action_pressed(target)
        };
        self.pressed.iter().filter(|(target, _)| is_lost(target)).map(event).collect()
    }
}

fn number(value: &Value) -> f32 {
    value.as_f64().unwrap_or_default() as f32
}

/// In the order of the arguments of `Input.get_axis` and `Input.get_vector`.
fn strengths(value: &Value) -> Vec<f32> {
    let sides = |axis: &Value| [-number(axis), number(axis)].map(|it| it.clamp(0.0, 1.0));
    match value {
        Value::Bool(down) => vec![f32::from(*down)],
        Value::Number(_) => sides(value).into(),
        Value::Object(_) => [sides(&value["x"]), sides(&value["y"])].concat(),
        _ => Vec::new(),
    }
}

fn event((target, &strength): (&String, &f32)) -> Gd<InputEvent> {
    let mut event = InputEventAction::new_gd();
    event.set_action(target);
    event.set_pressed(strength > 0.0);
    event.set_strength(strength);
    event.upcast()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn each_side_of_an_axis_gets_its_share_up_to_full_strength() {
        assert_eq!(strengths(&json!(-0.25)), [0.25, 0.0]);
        assert_eq!(strengths(&json!({ "x": 7, "y": -0.5 })), [0.0, 1.0, 0.5, 0.0]);
    }
}
