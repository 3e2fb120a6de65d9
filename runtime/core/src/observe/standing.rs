//! Standing registrations: values that a game names once, whatever becomes of their owners.
//!
//! An owner needs its node or object in the last frame, and ends when that goes or at any reset.
//! A game that registers a value in one line cannot follow all this, so the runtime does: whenever
//! a frame has the thing, a standing registration is served by an ordinary one.

use std::collections::BTreeSet;
use std::sync::Arc;

use gua_protocol::{ObservationProfile, ObserveFault, ObserveSource};
use hashbrown::HashSet;

use super::ids::IdMap;
use super::owners::{check_name, check_runtime_id};
use super::value::State;
use super::{FrameKind, Observations, Trees, Visibility};

#[derive(Clone, PartialEq, Eq, Hash)]
struct Address {
    source: ObserveSource,
    runtime_id: Arc<str>,
    name: Arc<str>,
}

pub(super) struct Standing {
    address: Address,
    pub visibility: Visibility,
    /// The ordinary registration that serves it at present.
    pub registration: Option<u64>,
    /// Its latest sample, while there is none.
    pub waiting: Option<State>,
}

#[derive(Default)]
pub(super) struct Standings {
    by_id: IdMap<Standing>,
    addresses: HashSet<Address>,
    unbound: BTreeSet<u64>,
}

impl Standings {
    #[inline]
    pub fn get_mut(&mut self, id: u64) -> Option<&mut Standing> {
        self.by_id.get_mut(&id)
    }

    pub fn contains(&self, id: u64) -> bool {
        self.by_id.contains_key(&id)
    }

    pub fn has(&self, source: ObserveSource, runtime_id: &Arc<str>, name: &str) -> bool {
        let runtime_id = Arc::clone(runtime_id);
        self.addresses.contains(&Address { source, runtime_id, name: name.into() })
    }

    pub fn remove(&mut self, id: u64) -> Option<Standing> {
        let standing = self.by_id.remove(&id)?;
        self.addresses.remove(&standing.address);
        self.unbound.remove(&id);
        Some(standing)
    }

    pub fn unbind(&mut self, id: u64, waiting: Option<State>) {
        if let Some(standing) = self.by_id.get_mut(&id) {
            (standing.registration, standing.waiting) = (None, waiting);
            self.unbound.insert(id);
        }
    }
}

impl Observations {
    pub fn register_standing(
        &mut self,
        source: ObserveSource,
        runtime_id: &str,
        name: &str,
        visibility: Visibility,
    ) -> Result<u64, ObserveFault> {
        check_runtime_id(source, runtime_id).and(check_name(name))?;
        let address = Address { source, runtime_id: runtime_id.into(), name: name.into() };
        let owner_id = self.owner_ids.get(&(source, Arc::clone(&address.runtime_id)));
        let owner = owner_id.and_then(|id| self.owners.get(id));
        if owner.is_some_and(|owner| owner.registrations.contains_key(name))
            || !self.standings.addresses.insert(address.clone())
        {
            return Err(ObserveFault::Duplicate);
        }
        let id = self.new_id(ObservationProfile::Debug);
        let standing = Standing { address, visibility, registration: None, waiting: None };
        self.standings.by_id.insert(id, standing);
        self.standings.unbound.insert(id);
        Ok(id)
    }

    /// Serves those whose things the frame has, each with its latest sample staged.
    pub(super) fn bind_standings(&mut self, frame: FrameKind, trees: Trees) {
        let Standings { by_id, unbound, .. } = &mut self.standings;
        let is_due = |id: &u64| {
            let Address { source, runtime_id, .. } = &by_id[id].address;
            frame.samples(*source, true) && trees.debug.has(*source, runtime_id)
        };
        for id in unbound.extract_if(.., is_due).collect::<Vec<_>>() {
            let Some(standing) = self.standings.get_mut(id) else { continue };
            let Address { source, runtime_id, name } = standing.address.clone();
            let (visibility, sample) = (standing.visibility, standing.waiting.take());
            let (owner_id, _) = self.owner_for(source, runtime_id);
            let bound = self.add_registration(owner_id, name, visibility, Some(id), trees).ok();
            if let Some(registration) = bound.and_then(|id| self.registrations.get_mut(&id)) {
                registration.staged = sample;
                self.staged.extend(bound);
            }
            if let Some(standing) = self.standings.get_mut(id) {
                standing.registration = bound;
            }
        }
    }
}
