//! Owners and their registrations: how each begins and ends.

use std::collections::BTreeMap;
use std::sync::Arc;

use gua_protocol::{
    ObservationProfile, ObserveBoundary, ObserveFault, ObserveSource, ValueError, limits,
};

use super::censoring::Reading;
use super::history::Identity;
use super::value::State;
use super::{Observations, Trees};

/// Who may see a registration's value. By default, Debug clients do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Visibility {
    /// Player clients see it too, while they see its owner.
    pub allow_player: bool,
    /// Nobody sees the value, and copies of its text are scrubbed. Only the name is published.
    pub sensitive: bool,
}

pub(super) struct Owner {
    pub source: ObserveSource,
    pub runtime_id: Arc<str>,
    /// The game created it. Otherwise it exists for standing registrations, and ends with the last.
    is_held: bool,
    pub registrations: BTreeMap<Arc<str>, u64>,
    /// How many of them allow players.
    pub for_players: usize,
    pub is_player_visible: bool,
    pub player_id: Option<u64>,
}

pub(super) struct Registration {
    pub identity: Arc<Identity>,
    pub visibility: Visibility,
    /// The standing registration that this one serves.
    pub standing: Option<u64>,
    pub reading: Reading,
    pub staged: Option<State>,
    /// What a player knows it by, while one sees it.
    pub player_identity: Option<Arc<Identity>>,
}

impl Observations {
    pub fn create_owner(
        &mut self,
        source: ObserveSource,
        runtime_id: &str,
        trees: Trees,
    ) -> Result<u64, ObserveFault> {
        check_runtime_id(source, runtime_id)?;
        if !trees.debug.has(source, runtime_id) {
            return Err(ObserveFault::Stale);
        }
        let (id, owner) = self.owner_for(source, runtime_id.into());
        if std::mem::replace(&mut owner.is_held, true) {
            return Err(ObserveFault::Duplicate);
        }
        self.held_owners += 1;
        Ok(id)
    }

    pub fn destroy_owner(&mut self, id: u64, trees: Trees) -> Result<(), ObserveFault> {
        self.held_owner(id)?;
        self.end_owner(id, trees);
        self.settle_player(trees);
        Ok(())
    }

    pub fn register(
        &mut self,
        owner_id: u64,
        name: &str,
        visibility: Visibility,
        trees: Trees,
    ) -> Result<u64, ObserveFault> {
        check_name(name)?;
        let owner = self.held_owner(owner_id)?;
        if self.standings.has(owner.source, &owner.runtime_id, name) {
            return Err(ObserveFault::Duplicate);
        }
        let id = self.add_registration(owner_id, name.into(), visibility, None, trees)?;
        self.settle_player(trees);
        Ok(id)
    }

    /// Takes the id of a registration of either sort.
    pub fn unregister(&mut self, id: u64, trees: Trees) -> Result<(), ObserveFault> {
        let bound = match self.standings.remove(id) {
            Some(standing) => standing.registration,
            None if self.registrations.contains_key(&id) => Some(id),
            None => return Err(ObserveFault::Stale),
        };
        if let Some(owner_id) = bound.and_then(|id| self.end_registration(id, trees)) {
            let is_needed = |owner: &Owner| owner.is_held || !owner.registrations.is_empty();
            if self.owners.get(&owner_id).is_some_and(is_needed) {
                self.review_for_player(owner_id, trees);
            } else {
                self.end_owner(owner_id, trees);
            }
        }
        self.settle_player(trees);
        Ok(())
    }

    pub fn is_alive(&self, id: u64) -> bool {
        self.registrations.contains_key(&id) || self.standings.contains(id)
    }

    /// The owner of that thing, made if there is none.
    pub(super) fn owner_for(
        &mut self,
        source: ObserveSource,
        runtime_id: Arc<str>,
    ) -> (u64, &mut Owner) {
        let key = (source, Arc::clone(&runtime_id));
        let known = self.owner_ids.get(&key).copied();
        let id = known.unwrap_or_else(|| self.new_id(ObservationProfile::Debug));
        self.owner_ids.insert(key, id);
        let new_owner = || Owner {
            source,
            runtime_id,
            is_held: false,
            registrations: BTreeMap::new(),
            for_players: 0,
            is_player_visible: false,
            player_id: None,
        };
        (id, self.owners.entry(id).or_insert_with(new_owner))
    }

    pub(super) fn add_registration(
        &mut self,
        owner_id: u64,
        name: Arc<str>,
        visibility: Visibility,
        standing: Option<u64>,
        trees: Trees,
    ) -> Result<u64, ObserveFault> {
        let owner = self.owners.get_mut(&owner_id).ok_or(ObserveFault::Stale)?;
        if owner.registrations.contains_key(&name) {
            return Err(ObserveFault::Duplicate);
        }
        self.last_id += 1;
        let id = self.last_id;
        owner.registrations.insert(Arc::clone(&name), id);
        owner.for_players += usize::from(visibility.allow_player);

        let (source, runtime_id) = (owner.source, Arc::clone(&owner.runtime_id));
        let error =
            if visibility.sensitive { ValueError::Sensitive } else { ValueError::NotSampled };
        let mut registration = Registration {
            identity: Arc::new(Identity {
                owner_id,
                registration_id: id,
                source,
                runtime_id,
                name,
            }),
            visibility,
            standing,
            reading: Reading::plain(Err(error)),
            staged: None,
            player_identity: None,
        };
        if visibility.allow_player && owner.is_player_visible {
            self.player.show(owner, &mut registration);
        }
        let created = (ObserveBoundary::Lifecycle, None, Some(&registration.reading));
        Self::record(&mut self.history, &mut self.player, &registration, created, trees);
        self.registrations.insert(id, registration);
        self.review_for_player(owner_id, trees);
        Ok(id)
    }

    pub(super) fn end_owner(&mut self, id: u64, trees: Trees) {
        let Some(owner) = self.owners.remove(&id) else { return };
        self.held_owners -= usize::from(owner.is_held);
        self.player.must_wipe |= owner.is_player_visible;
        self.owner_ids.remove(&(owner.source, owner.runtime_id));
        let mut registrations: Vec<u64> = owner.registrations.into_values().collect();
        registrations.sort_unstable();
        for id in registrations {
            self.end_registration(id, trees);
        }
    }

    /// Returns the id of its owner.
    fn end_registration(&mut self, id: u64, trees: Trees) -> Option<u64> {
        let registration = self.registrations.remove(&id)?;
        self.unsettled.remove(&id);
        let Identity { owner_id, name, .. } = &*registration.identity;
        if let Some(owner) = self.owners.get_mut(owner_id) {
            owner.registrations.remove(name);
            owner.for_players -= usize::from(registration.visibility.allow_player);
        }
        if let Some(standing) = registration.standing {
            self.standings.unbind(standing, None);
        }
        let removed = (ObserveBoundary::Lifecycle, Some(&registration.reading), None);
        Self::record(&mut self.history, &mut self.player, &registration, removed, trees);
        Some(*owner_id)
    }

    fn held_owner(&self, id: u64) -> Result<&Owner, ObserveFault> {
        self.owners.get(&id).filter(|owner| owner.is_held).ok_or(ObserveFault::Stale)
    }
}

pub(super) fn check_name(name: &str) -> Result<(), ObserveFault> {
    let is_fit = (1..=limits::MAX_OBSERVE_NAME_BYTES).contains(&name.len()) && !name.contains('\0');
    is_fit.then_some(()).ok_or(ObserveFault::BadArgument)
}

pub(super) fn check_runtime_id(source: ObserveSource, id: &str) -> Result<(), ObserveFault> {
    match source {
        ObserveSource::World => id.is_empty().then_some(()).ok_or(ObserveFault::BadArgument),
        ObserveSource::Ui | ObserveSource::Object => check_name(id),
    }
}
