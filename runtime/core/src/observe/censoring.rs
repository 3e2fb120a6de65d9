//! Observed values without the game's own secrets, which is how Debug clients see them.

use std::sync::Arc;

use gua_protocol::ValueError;

use super::Observations;
use super::history::Change;
use super::value::State;
use crate::secrets::OwnSecrets;

/// What a registration holds, for both profiles.
pub(super) struct Reading {
    pub state: State,
    /// None if it repeats no secret.
    censored: Option<State>,
}

impl Reading {
    pub fn plain(state: State) -> Self {
        Self { state, censored: None }
    }

    pub fn for_debug(&self) -> &State {
        self.censored.as_ref().unwrap_or(&self.state)
    }

    pub fn followed_by(&self, state: State, secrets: &OwnSecrets) -> Self {
        Self { censored: censored(&state, &self.state, self.for_debug(), secrets), state }
    }

    /// Whether only a secret differs, so that Debug clients see no change.
    pub fn hides_its_change_from(&self, before: &Self) -> bool {
        self.censored.as_ref() == Some(before.for_debug())
    }
}

impl Observations {
    pub fn settle(&mut self) {
        self.unsettled.clear();
        self.history.settle();
    }

    /// Scrubs the values that have changed since the last UI frame, and their events.
    pub fn scrub_unsettled(&mut self, secrets: &OwnSecrets) {
        let scrubbed = |id: &u64, state: &State| {
            let settled = self.unsettled.get(id).unwrap_or(&Err(ValueError::NotSampled));
            censored(state, settled, settled, secrets).unwrap_or_else(|| state.clone())
        };
        for id in self.unsettled.keys() {
            if let Some(reading) = self.registrations.get_mut(id).map(|it| &mut it.reading) {
                reading.censored = Some(scrubbed(id, reading.for_debug()));
            }
        }
        self.history.rewrite_unsettled(|change| {
            let [before, after] = [&change.before, &change.after]
                .map(|state| Some(scrubbed(&change.identity.registration_id, state.as_ref()?)));
            Change { before, after, ..change.clone() }
        });
    }
}

fn censored(
    state: &State,
    described: &State,
    shown: &State,
    secrets: &OwnSecrets,
) -> Option<State> {
    let before = described.as_deref().ok().zip(shown.as_deref().ok());
    Some(Ok(Arc::new(state.as_ref().ok()?.censored(before, secrets)?)))
}
