//! Held input: who is holding what, and for how much longer.
//!
//! A client can vanish with W down, so every hold has an owner and a lease. A control has the value
//! of its latest hold, and returns to neutral when its last holder lets go.

use std::collections::BTreeMap;

use gua_protocol::{HeldInput, ObservationProfile};
use hashbrown::HashMap;
use serde_json::Value;

use super::control::{Control, Selection};

/// Thirty frames of 1000/60 ms are 500 ms, whatever floats make of them.
const ROUNDING_MS: f64 = 1e-6;

/// Whoever input belongs to: a connection, a timeline, or a session inside the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct InputOwner(pub u64);

pub(super) struct Hold {
    pub owner: InputOwner,
    pub profile: ObservationProfile,
    /// The request that made it.
    pub request_id: u64,
    pub control: Control,
    pub value: Value,
    pub sensitive: bool,
    pub remaining_ms: f64,
    pub phase: Phase,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Phase {
    Held,
    /// It lasts until the game has processed it and a frame has passed.
    Pulse {
        has_lasted_a_frame: bool,
    },
    /// It has no effect, and comes back if this request fails to release it.
    Releasing {
        request_id: u64,
    },
}

#[derive(Default)]
pub(super) struct Holds {
    /// By a number that counts up, so oldest first.
    all: BTreeMap<u64, Hold>,
    last_number: u64,
    /// The numbers of each control's holds, in order. None is empty.
    numbers: HashMap<Control, Vec<u64>>,
}

impl Holds {
    pub fn iter(&self) -> impl Iterator<Item = &Hold> {
        self.all.values()
    }

    pub fn on(&self, control: &Control) -> impl DoubleEndedIterator<Item = &Hold> + use<'_> {
        self.numbers.get(control).into_iter().flatten().filter_map(|number| self.all.get(number))
    }

    /// The hold that decides the control's value.
    pub fn effective(&self, control: &Control) -> Option<&Hold> {
        self.on(control).rfind(|hold| !matches!(hold.phase, Phase::Releasing { .. }))
    }

    /// The controls that this owner holds, of those that are selected.
    pub fn selected(&self, owner: InputOwner, selection: &Selection) -> Vec<Control> {
        let control_of = |hold: &Hold| {
            (hold.owner == owner && selection.includes(&hold.control)).then(|| hold.control.clone())
        };
        match selection.named() {
            Some(named) => named.iter().flat_map(|it| self.on(it)).filter_map(control_of).collect(),
            None => self.iter().filter_map(control_of).collect(),
        }
    }

    pub fn add(&mut self, hold: Hold) {
        self.last_number += 1;
        self.numbers.entry(hold.control.clone()).or_default().push(self.last_number);
        self.all.insert(self.last_number, hold);
    }

    pub fn set_phase(&mut self, control: &Control, is_it: impl Fn(&Hold) -> bool, phase: Phase) {
        for number in self.numbers.get(control).into_iter().flatten() {
            if let Some(hold) = self.all.get_mut(number).filter(|hold| is_it(hold)) {
                hold.phase = phase;
            }
        }
    }

    pub fn remove(&mut self, is_over: impl Fn(&Hold) -> bool) -> Vec<Hold> {
        let over = self.all.extract_if(.., |_, hold| is_over(hold));
        let over: Vec<_> = over.map(|(_, hold)| hold).collect();
        over.iter().for_each(|hold| self.prune(&hold.control));
        over
    }

    /// False if none of the control's holds is over.
    pub fn remove_on(&mut self, control: &Control, is_over: impl Fn(&Hold) -> bool) -> bool {
        let before = self.all.len();
        for number in self.numbers.get(control).into_iter().flatten() {
            if self.all.get(number).is_some_and(&is_over) {
                self.all.remove(number);
            }
        }
        self.prune(control);
        self.all.len() < before
    }

    fn prune(&mut self, control: &Control) {
        if let Some(numbers) = self.numbers.get_mut(control) {
            numbers.retain(|number| self.all.contains_key(number));
            if numbers.is_empty() {
                self.numbers.remove(control);
            }
        }
    }

    /// Counts one frame, and removes the holds whose lease it ends.
    pub fn tick(&mut self, elapsed_ms: f64) -> Vec<Hold> {
        for hold in self.all.values_mut() {
            hold.remaining_ms -= elapsed_ms;
            if let Phase::Pulse { has_lasted_a_frame } = &mut hold.phase {
                *has_lasted_a_frame = true;
            }
        }
        self.remove(|hold| hold.remaining_ms <= ROUNDING_MS)
    }

    pub fn of(&self, owner: InputOwner) -> Vec<HeldInput> {
        let is_listed =
            |hold: &&Hold| hold.owner == owner && !matches!(hold.phase, Phase::Pulse { .. });
        let describe = |hold: &Hold| HeldInput {
            kind: hold.control.kind(),
            target: hold.control.target().to_owned(),
            device_index: hold.control.gamepad().unwrap_or(0),
            value: if hold.sensitive { Value::Null } else { hold.value.clone() },
            remaining_lease_ms: hold.remaining_ms,
        };
        self.iter().filter(is_listed).map(describe).collect()
    }
}
