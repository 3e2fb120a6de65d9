//! The game's own polling: each probe reads the devices, and keeps what it saw in its label.

use gua_host::protocol::{
    GamepadAxis, GamepadButton, Key, PointerButton, SceneProbe, SceneReading as Reads,
};
use kurbo::Vec2;
use serde_json::{Value, json};

use crate::toolkit::{Devices, Handle, Ui};

/// The probes that one loop of the game polls: its frames, or its physics ticks.
pub(crate) struct Probes {
    probes: Vec<Probe>,
    turns: u64,
}

struct Probe {
    widget: Handle,
    plan: SceneProbe,
    seen: Vec<(u64, Value)>,
}

impl Probes {
    pub fn new(ui: &mut Ui, in_ticks: bool) -> Self {
        let probe =
            |widget| Some(Probe { widget, plan: ui[widget].plan.probe.clone()?, seen: Vec::new() });
        let mut probes: Vec<_> = ui.all().filter_map(probe).collect();
        probes.retain(|probe| probe.plan.in_ticks.unwrap_or(false) == in_ticks);
        probes.iter().for_each(|probe| probe.show(ui, 0));
        Self { probes, turns: 0 }
    }

    /// One turn of the loop, in which the virtual clock took these steps.
    pub fn poll(&mut self, ui: &mut Ui, devices: &Devices, steps_ms: &[f64]) {
        self.turns += 1;
        for probe in &mut self.probes {
            let news = probe.news(devices, steps_ms);
            if !news.is_empty() || probe.plan.reads == Reads::Frames {
                probe.seen.extend(news.into_iter().map(|reading| (self.turns, reading)));
                probe.show(ui, self.turns);
            }
        }
    }
}

impl Probe {
    fn show(&self, ui: &mut Ui, turns: u64) {
        let label = if self.plan.reads == Reads::Frames { json!(turns) } else { json!(self.seen) };
        ui[self.widget].label = label.to_string();
    }

    fn news(&self, devices: &Devices, steps_ms: &[f64]) -> Vec<Value> {
        let name = self.plan.name.as_deref().unwrap_or_default();
        let gamepad = self.plan.gamepad_index.unwrap_or(0);
        let reading = match self.plan.reads {
            Reads::Action => devices.actions.get(name).cloned(),
            Reads::Key => Key::from_name(name).map(|key| devices.keys.contains(&key).into()),
            Reads::PointerButton => PointerButton::from_name(name)
                .map(|button| devices.pointer_buttons.contains(&button).into()),
            Reads::GamepadButton => GamepadButton::from_name(name)
                .map(|button| devices.gamepad_buttons.contains(&(gamepad, button)).into()),
            Reads::GamepadAxis => GamepadAxis::from_name(name)
                .and_then(|axis| devices.gamepad_axes.get(&(gamepad, axis)))
                .map(|&position| position.into()),
            Reads::Position => Some(vector(devices.pointer.to_vec2())),
            Reads::Wheel => return devices.wheel.iter().copied().map(vector).collect(),
            Reads::Typed => return devices.typed.iter().map(|text| json!(text)).collect(),
            Reads::Steps => return steps_ms.iter().map(|&step| step.into()).collect(),
            Reads::Frames => None,
        };
        let is_new = |reading: &Value| match self.seen.last() {
            Some((_, before)) => reading != before,
            None => !is_neutral(reading),
        };
        reading.into_iter().filter(is_new).collect()
    }
}

fn vector(vector: Vec2) -> Value {
    json!({ "x": vector.x, "y": vector.y })
}

fn is_neutral(reading: &Value) -> bool {
    match reading {
        Value::Object(members) => members.values().all(is_neutral),
        _ => reading == false || reading == 0.0 || reading == "",
    }
}
