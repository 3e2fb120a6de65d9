//! Held input: who is holding what, and for how much longer.
//!
//! A client can vanish with W down, so every hold has an owner and a lease. A control has the value
//! of its latest hold, and returns to neutral when its last holder lets go.

use gua_protocol::{HeldInput, ObservationProfile};
use serde_json::Value;

use super::control::Control;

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

/// Oldest first.
#[derive(Default)]
pub(super) struct Holds {
    pub all: Vec<Hold>,
}

impl Holds {
    /// The hold that decides the control's value.
    pub fn effective(&self, control: &Control) -> Option<&Hold> {
        let counts = |hold: &&Hold| !matches!(hold.phase, Phase::Releasing { .. });
        self.all.iter().rev().filter(counts).find(|hold| hold.control == *control)
    }

    pub fn remove(&mut self, is_over: impl Fn(&Hold) -> bool) -> Vec<Hold> {
        self.all.extract_if(.., |hold| is_over(hold)).collect()
    }

    /// Counts one frame, and removes the holds whose lease it ends.
    pub fn tick(&mut self, elapsed_ms: f64) -> Vec<Hold> {
        for hold in &mut self.all {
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
        self.all.iter().filter(is_listed).map(describe).collect()
    }
}
