//! The requests that have not started, in lanes.
//!
//! When a request must wait, so must all behind it in its lane. So the search for one that can
//! start looks only at the front of each lane, however many thousands are queued.

use std::collections::{BTreeMap, HashMap, VecDeque};

use gua_protocol::{InputKind, InputOperation};

use super::{InputOwner, OwnerKind, Submission};

pub(super) struct Queued {
    pub id: u64,
    pub submission: Submission,
}

/// An owner has one lane. A timeline has one for each thing that it does to each control.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Lane {
    owner: InputOwner,
    deed: Option<(InputKind, InputOperation, i64, String)>,
}

#[derive(Default)]
pub(super) struct Queue {
    /// None is empty.
    lanes: HashMap<Lane, VecDeque<Queued>>,
    /// By the id of the request at the front.
    fronts: BTreeMap<u64, Lane>,
    length: usize,
}

impl Queue {
    pub fn len(&self) -> usize {
        self.length
    }

    pub fn push(&mut self, queued: Queued, kind: OwnerKind) {
        let Submission { owner, request: it, .. } = &queued.submission;
        let deed = || (it.kind, it.operation, it.device_index, it.target.clone());
        let lane = Lane { owner: *owner, deed: (kind == OwnerKind::Timeline).then(deed) };
        let open = |lane: &Lane| {
            self.fronts.insert(queued.id, lane.clone());
            VecDeque::new()
        };
        self.lanes.entry(lane).or_insert_with_key(open).push_back(queued);
        self.length += 1;
    }

    /// The oldest request that is newer than `id`, and at the front of its lane.
    pub fn front_after(&self, id: u64) -> Option<&Queued> {
        let (_, lane) = self.fronts.range(id + 1..).next()?;
        self.lanes.get(lane)?.front()
    }

    pub fn take_front(&mut self, id: u64) -> Option<Queued> {
        let lane = self.fronts.remove(&id)?;
        let requests = self.lanes.get_mut(&lane)?;
        let taken = requests.pop_front()?;
        match requests.front() {
            Some(next) => drop(self.fronts.insert(next.id, lane)),
            None => drop(self.lanes.remove(&lane)),
        }
        self.length -= 1;
        Some(taken)
    }

    pub fn has_any_of(&self, owner: InputOwner) -> bool {
        self.fronts.values().any(|lane| lane.owner == owner)
    }

    pub fn oldest_first(&self) -> Vec<&Queued> {
        let mut all: Vec<_> = self.lanes.values().flatten().collect();
        all.sort_by_key(|queued| queued.id);
        all
    }

    pub fn forget(&mut self, is_gone: impl Fn(InputOwner) -> bool) {
        self.lanes.retain(|lane, _| !is_gone(lane.owner));
        self.fronts.retain(|_, lane| !is_gone(lane.owner));
        self.length = self.lanes.values().map(VecDeque::len).sum();
    }
}
