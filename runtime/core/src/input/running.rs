//! The requests that have left the queue and have no result yet.
//!
//! Thousands of controls may be pressed at once, so no step searches them: a request is looked at
//! again only once something has stirred it.

use std::collections::BTreeMap;

use hashbrown::HashMap;

use super::control::Control;
use super::holds::InputOwner;

pub(super) struct Running {
    pub id: u64,
    pub owner: InputOwner,
    pub is_release: bool,
    pub is_hold: bool,
    pub controls: Vec<Control>,
    /// Why the adapter could not apply a change.
    pub error: Option<i32>,
    /// It could, but the game's handler failed.
    pub fault: Option<i32>,
    pub changes_in_flight: usize,
    pub has_reached_the_game: bool,
    pub has_used_its_id: bool,
}

impl Running {
    /// Its error if it must end now. A press that the game has had lacks only its release.
    pub fn error_if_cut_short(&self, otherwise: Option<i32>) -> Option<i32> {
        let is_done = self.is_release || self.has_reached_the_game;
        self.error.or(self.fault).or(otherwise.filter(|_| !is_done))
    }
}

/// At most one request for each control.
#[derive(Default)]
pub(super) struct Roster {
    /// By turn, which is the order in which they started.
    all: BTreeMap<u64, Running>,
    last_turn: u64,
    turn_of_id: HashMap<u64, u64>,
    id_of_control: HashMap<Control, u64>,
    /// The ids of those that may have come to their end, by turn.
    stirred: BTreeMap<u64, u64>,
}

impl Roster {
    pub fn len(&self) -> usize {
        self.all.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = &Running> {
        self.all.values()
    }

    pub fn get(&self, id: u64) -> Option<&Running> {
        self.all.get(self.turn_of_id.get(&id)?)
    }

    pub fn get_mut(&mut self, id: u64) -> Option<&mut Running> {
        self.all.get_mut(self.turn_of_id.get(&id)?)
    }

    pub fn user_of(&self, control: &Control) -> Option<u64> {
        self.id_of_control.get(control).copied()
    }

    pub fn add(&mut self, running: Running) {
        let id = running.id;
        self.last_turn += 1;
        self.turn_of_id.insert(id, self.last_turn);
        self.id_of_control.extend(running.controls.iter().map(|control| (control.clone(), id)));
        self.all.insert(self.last_turn, running);
        self.stir(id);
    }

    pub fn remove(&mut self, id: u64) -> Option<Running> {
        let turn = self.turn_of_id.remove(&id)?;
        let running = self.all.remove(&turn)?;
        self.stirred.remove(&turn);
        for control in &running.controls {
            self.id_of_control.remove(control);
        }
        Some(running)
    }

    pub fn forget(&mut self, is_gone: impl Fn(InputOwner) -> bool) {
        let gone: Vec<_> = self.iter().filter(|it| is_gone(it.owner)).map(|it| it.id).collect();
        for id in gone {
            self.remove(id);
        }
    }

    pub fn stir(&mut self, id: u64) {
        self.stirred.extend(self.turn_of_id.get(&id).map(|&turn| (turn, id)));
    }

    pub fn stir_all(&mut self) {
        self.stirred.extend(self.all.iter().map(|(&turn, running)| (turn, running.id)));
    }

    pub fn next_stirred(&mut self) -> Option<u64> {
        self.stirred.pop_first().map(|(_, id)| id)
    }
}
