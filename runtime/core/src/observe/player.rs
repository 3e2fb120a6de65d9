//! What a Player client learns of observed values.
//!
//! Nothing in its view may depend on what is kept from it. So it has ids of its own, given in the
//! order in which it comes to see things, and an owner that appears or vanishes is only a `gap`.
//! An operation notes what it did here, and settles once at its end.

use std::sync::Arc;

use super::history::{Change, History, Identity};
use super::owners::{Owner, Registration};
use super::{Observations, Trees};

#[derive(Default)]
pub(super) struct PlayerView {
    pub history: History,
    pub last_id: u64,
    /// The set of owners that a player sees has changed.
    pub must_wipe: bool,
    noted: Vec<Change>,
    /// Registrations of owners that have just come into view, after the id that orders them.
    revealed: Vec<(u64, u64)>,
}

impl PlayerView {
    pub fn note(&mut self, change: Change) {
        self.noted.push(change);
    }

    pub fn show(&mut self, owner: &mut Owner, registration: &mut Registration) {
        let mut new_id = || {
            self.last_id += 1;
            self.last_id
        };
        let owner_id = *owner.player_id.get_or_insert_with(&mut new_id);
        let identity = Identity::clone(&registration.identity);
        registration.player_identity =
            Some(Arc::new(Identity { owner_id, registration_id: new_id(), ..identity }));
    }
}

impl Observations {
    /// Finds out anew whether a player sees this owner.
    pub(super) fn review_for_player(&mut self, owner_id: u64, trees: Trees) {
        let Some(owner) = self.owners.get_mut(&owner_id) else { return };
        if !owner.is_misjudged(trees) {
            return;
        }
        owner.is_player_visible = !owner.is_player_visible;
        // The same ids as before would tell that it had existed all along.
        owner.player_id = None;
        self.player.must_wipe = true;
        for id in owner.registrations.values() {
            let Some(registration) = self.registrations.get_mut(id) else { continue };
            registration.player_identity = None;
            if registration.visibility.allow_player && owner.is_player_visible {
                self.player.revealed.push((registration.standing.unwrap_or(*id), *id));
            }
        }
    }

    pub(super) fn settle_player(&mut self, trees: Trees) {
        let player = &mut self.player;
        let mut revealed = std::mem::take(&mut player.revealed);
        revealed.sort_unstable();
        for (_, id) in revealed {
            if let Some(registration) = self.registrations.get_mut(&id)
                && registration.player_identity.is_none()
                && let Some(owner) = self.owners.get_mut(&registration.identity.owner_id)
            {
                player.show(owner, registration);
            }
        }
        // No subscription could read these events, and even their number would tell how an owner
        // had changed while it was hidden.
        if std::mem::take(&mut player.must_wipe) {
            player.noted.clear();
            player.history.wipe();
        }
        player.noted.sort_by_key(|change| change.identity.registration_id);
        for change in player.noted.drain(..) {
            player.history.record(change, trees.player.stamps());
        }
    }
}

impl Owner {
    pub fn is_misjudged(&self, trees: Trees) -> bool {
        let is_visible = self.for_players > 0 && trees.player.has(self.source, &self.runtime_id);
        is_visible != self.is_player_visible
    }
}
