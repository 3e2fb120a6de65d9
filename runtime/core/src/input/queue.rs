//! The requests that have not started, in lanes.
//!
//! When a request must wait, so must all behind it in its lane. So the search for one that can
//! start looks only at the front of each lane, however many thousands are queued. A front that
//! must wait for a control is parked, and not looked at again until that control changes.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use gua_protocol::{InputKind, InputOperation};
use hashbrown::HashMap;

use super::control::{Control, Selection};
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

struct Parked {
    id: u64,
    /// Its owner, if it is to hold the control.
    holder: Option<InputOwner>,
}

#[derive(Default)]
pub(super) struct Queue {
    /// None is empty.
    lanes: HashMap<Lane, VecDeque<Queued>>,
    /// By the id of the request at the front.
    fronts: BTreeMap<u64, Lane>,
    /// The fronts that are not parked.
    awake: BTreeSet<u64>,
    parked: HashMap<Control, Vec<Parked>>,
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
            self.awake.insert(queued.id);
            VecDeque::new()
        };
        self.lanes.entry(lane).or_insert_with_key(open).push_back(queued);
        self.length += 1;
    }

    /// The oldest request that is at the front of its lane, and not parked.
    pub fn first_awake(&self) -> Option<&Queued> {
        self.lanes.get(self.fronts.get(self.awake.first()?)?)?.front()
    }

    pub fn park(&mut self, id: u64, control: Control, holder: Option<InputOwner>) {
        self.awake.remove(&id);
        self.parked.entry(control).or_default().push(Parked { id, holder });
    }

    pub fn wake(&mut self, control: &Control) {
        self.awake.extend(self.parked.remove(control).into_iter().flatten().map(|it| it.id));
    }

    pub fn wake_all(&mut self) {
        self.parked.clear();
        self.awake = self.fronts.keys().copied().collect();
    }

    /// The control of the owner's newest parked hold that is selected, and older than `id`.
    pub fn parked_hold(
        &self,
        owner: InputOwner,
        selection: &Selection,
        id: u64,
    ) -> Option<Control> {
        let named = selection.named();
        let controls: Vec<_> = match &named {
            Some(named) => named.iter().collect(),
            None => self.parked.keys().filter(|it| selection.includes(it)).collect(),
        };
        let holds = controls.into_iter().flat_map(|control| {
            let parked = self.parked.get(control).into_iter().flatten();
            parked
                .filter(|it| it.holder == Some(owner) && it.id < id)
                .map(move |it| (it.id, control))
        });
        holds.max_by_key(|(id, _)| *id).map(|(_, control)| control.clone())
    }

    pub fn take_front(&mut self, id: u64) -> Option<Queued> {
        let lane = self.fronts.remove(&id)?;
        self.awake.remove(&id);
        let requests = self.lanes.get_mut(&lane)?;
        let taken = requests.pop_front()?;
        match requests.front() {
            Some(next) => {
                self.fronts.insert(next.id, lane);
                self.awake.insert(next.id);
            }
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
        self.wake_all();
    }
}
