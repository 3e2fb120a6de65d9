//! Observed values: who owns them, what they hold, and what has happened to them.
//!
//! This module has the state and the reads. [`owners`] begins and ends registrations, [`sampling`]
//! changes their values, [`standing`] brings back those that outlive their owners, and [`player`]
//! decides what a Player client learns of it all. None of it calls the game: bindings hold the
//! getters.

mod censoring;
mod documents;
mod enums;
mod history;
mod ids;
mod owners;
mod player;
pub(crate) mod request;
mod sampling;
mod standing;
mod value;

use std::collections::BTreeMap;
use std::sync::Arc;

use gua_protocol::{ObservationProfile, ObserveBoundary, ObserveFault, ObserveSource};
use hashbrown::HashMap;

use censoring::Reading;
use documents::Origin;
pub(crate) use documents::entry;
pub use documents::{Changes, Snapshot};
use enums::Enums;
use history::{Change, History};
pub(crate) use history::{Cursor, Identity};
use ids::IdMap;
pub use owners::Visibility;
use owners::{Owner, Registration};
use player::PlayerView;
pub use sampling::Timing;
pub(crate) use sampling::{FrameKind, Sampled};
use standing::Standings;
pub(crate) use value::State;
pub use value::{Elements, Sample, Scalar};

use crate::tree::{Stamp, Tree};
use crate::world::WorldTree;

/// Both trees, as one profile sees them.
#[derive(Clone, Copy)]
pub(crate) struct Sight<'a> {
    pub ui: &'a Tree,
    pub world: &'a WorldTree,
}

/// What owners' lives and events' headers depend on.
#[derive(Clone, Copy)]
pub(crate) struct Trees<'a> {
    pub debug: Sight<'a>,
    pub player: Sight<'a>,
}

#[derive(Default)]
pub(crate) struct Observations {
    pub enums: Enums,
    /// None until a host has named the runtime.
    pub source_id: Option<Arc<str>>,
    last_id: u64,
    owners: BTreeMap<u64, Owner>,
    owner_ids: HashMap<(ObserveSource, Arc<str>), u64>,
    /// How many owners the game itself has created.
    held_owners: usize,
    registrations: IdMap<Registration>,
    /// Registrations that have a staged sample, in no order.
    staged: Vec<u64>,
    open_frames: Vec<FrameKind>,
    standings: Standings,
    /// The texts that have changed since the last UI frame, as Debug clients saw them then.
    unsettled: HashMap<u64, State>,
    history: History,
    player: PlayerView,
}

impl Sight<'_> {
    fn has(self, source: ObserveSource, runtime_id: &str) -> bool {
        match source {
            ObserveSource::Ui => self.ui.node(runtime_id).is_some(),
            ObserveSource::Object => self.world.contains(runtime_id),
            ObserveSource::World => true,
        }
    }

    fn stamps(self) -> (Stamp, Stamp) {
        (self.ui.stamp, self.world.stamp)
    }
}

impl<'a> Trees<'a> {
    fn as_seen_by(self, profile: ObservationProfile) -> Sight<'a> {
        match profile {
            ObservationProfile::Debug => self.debug,
            ObservationProfile::Player => self.player,
        }
    }
}

impl Observations {
    /// Whether the game has an owner of its own, whose life the trees must be collected to follow.
    pub fn needs_frames(&self) -> bool {
        self.held_owners > 0
    }

    /// The registrations that a profile sees, in no order.
    pub fn entries(
        &self,
        profile: ObservationProfile,
    ) -> impl Iterator<Item = (&Arc<Identity>, &State)> {
        self.registrations.values().filter_map(move |registration| {
            let Registration { identity, player_identity, reading, .. } = registration;
            match profile {
                ObservationProfile::Debug => Some((identity, reading.for_debug())),
                ObservationProfile::Player => Some((player_identity.as_ref()?, &reading.state)),
            }
        })
    }

    pub fn snapshot(&self, profile: ObservationProfile, trees: Trees) -> Snapshot {
        Snapshot {
            origin: self.origin(profile),
            header: self.history_of(profile).header(trees.as_seen_by(profile).stamps()),
            entries: self
                .entries(profile)
                .map(|(who, state)| (who.clone(), state.clone()))
                .collect(),
        }
    }

    /// The next id that a client of this profile may be told.
    pub fn new_id(&mut self, profile: ObservationProfile) -> u64 {
        let last = match profile {
            ObservationProfile::Debug => &mut self.last_id,
            ObservationProfile::Player => &mut self.player.last_id,
        };
        *last += 1;
        *last
    }

    /// Where the changes after a snapshot taken now will begin.
    pub fn cursor(&self, profile: ObservationProfile, trees: Trees) -> Cursor {
        self.history_of(profile).cursor(trees.debug.ui.stamp.epoch)
    }

    pub fn poll(&self, profile: ObservationProfile, cursor: &mut Cursor, trees: Trees) -> Changes {
        let history = self.history_of(profile);
        let header = history.header(trees.as_seen_by(profile).stamps());
        let events = history.read(cursor, header.ui.epoch);
        Changes { origin: self.origin(profile), header, events }
    }

    pub fn set_history_limits(&mut self, events: usize, bytes: usize) -> Result<(), ObserveFault> {
        if events == 0 || bytes == 0 {
            return Err(ObserveFault::BadArgument);
        }
        self.history.set_limits(events, bytes);
        self.player.history.set_limits(events, bytes);
        Ok(())
    }

    /// Drops every owner and registration, without events. Ids are not used again.
    pub fn reset(&mut self) {
        self.owners.clear();
        self.owner_ids.clear();
        self.held_owners = 0;
        for (_, Registration { standing, reading, staged, .. }) in self.registrations.drain() {
            // It may be served again before it is next sampled.
            if let Some(id) = standing {
                self.standings.unbind(id, Some(staged.unwrap_or(reading.state)));
            }
        }
        self.staged.clear();
        self.unsettled.clear();
        self.history.restart();
        self.player.history.restart();
    }

    /// Tells both profiles of a registration that is, or has just been, in the table.
    fn record(
        history: &mut History,
        player: &mut PlayerView,
        registration: &Registration,
        (boundary, before, after): (ObserveBoundary, Option<&Reading>, Option<&Reading>),
        trees: Trees,
    ) {
        let change = |identity: &Arc<Identity>, state: fn(&Reading) -> &State| Change {
            identity: Arc::clone(identity),
            boundary,
            before: before.map(state).cloned(),
            after: after.map(state).cloned(),
        };
        if let Some(identity) = &registration.player_identity {
            player.note(change(identity, |reading| &reading.state));
        }
        if !after.zip(before).is_some_and(|(after, before)| after.hides_its_change_from(before)) {
            history
                .record(change(&registration.identity, Reading::for_debug), trees.debug.stamps());
        }
    }

    fn history_of(&self, profile: ObservationProfile) -> &History {
        match profile {
            ObservationProfile::Debug => &self.history,
            ObservationProfile::Player => &self.player.history,
        }
    }

    fn origin(&self, profile: ObservationProfile) -> Origin {
        Origin { source_id: self.source_id.clone().unwrap_or_else(|| "unnamed".into()), profile }
    }
}
