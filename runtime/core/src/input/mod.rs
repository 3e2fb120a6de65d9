//! Game input: requests from many owners in, one stream of effective changes out.
//!
//! This module has the owners' side, and [`pump`] the adapter's.

mod action;
mod control;
mod device;
mod holds;
mod map;
mod order;
mod pump;
mod queue;
mod request;
mod running;

use std::collections::{BTreeMap, VecDeque};

use gua_protocol::{
    Guard, InputAction, InputError, InputGrant, InputKind, InputResult, InputState,
    ObservationProfile, limits,
};
use hashbrown::{HashMap, HashSet};

use control::Control;
pub(crate) use control::Grants;
use device::Device;
pub use holds::InputOwner;
use holds::{Hold, Holds};
use map::ActionMap;
pub use map::{InputActions, InputMapError};
use order::Order;
use queue::{Queue, Queued};
pub use request::InputRequest;
use running::{Roster, Running};

/// A request, and on whose behalf it is made.
pub struct Submission {
    /// Who gets its result, and its hold.
    pub owner: InputOwner,
    /// Whose grants and actions count.
    pub profile: ObservationProfile,
    /// What is asked.
    pub request: InputRequest,
    /// What must still be so when the adapter takes it.
    pub guard: Option<Guard>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum OwnerKind {
    Connection,
    InProcess,
    /// Its requests are placed by frame, so one that must wait does not hold back the next.
    Timeline,
}

struct Owner {
    kind: OwnerKind,
    /// Request ids with their error codes, oldest first.
    results: VecDeque<(u64, Option<i32>)>,
    has_lease_expired: bool,
    /// A hold has ended without its asking.
    has_lost_a_hold: bool,
}

#[derive(Default)]
pub(crate) struct Input {
    granted: Grants,
    granted_to_players: Grants,
    map: ActionMap,
    owners: HashMap<InputOwner, Owner>,
    last_owner: u64,
    queue: Queue,
    running: Roster,
    /// Requests that hold nothing, by id. Thousands may be in flight, so no step searches them.
    events: BTreeMap<u64, Running>,
    /// Those in flight that nobody waits for any more.
    orphaned_events: HashSet<u64>,
    holds: Holds,
    device: Device,
    last_id: u64,
    /// Frames that the adapter has counted.
    pub ticks: u64,
}

impl Input {
    pub fn grants(&self, profile: ObservationProfile) -> Grants {
        match profile {
            ObservationProfile::Debug => self.granted,
            ObservationProfile::Player => self.granted_to_players,
        }
    }

    /// A Player's grants are cut down to the adapter's, and do not come back with them.
    pub fn grant(&mut self, profile: ObservationProfile, mask: u32) {
        let known: u32 = InputGrant::ALL.iter().map(|it| it.code().cast_unsigned()).sum();
        match profile {
            ObservationProfile::Debug => self.granted = Grants(mask & known),
            ObservationProfile::Player => self.granted_to_players = Grants(mask),
        }
        self.granted_to_players.0 &= self.granted.0;
        self.end_what_is_no_longer_allowed();
    }

    pub fn publish(&mut self, context: &str, actions: &[InputAction]) -> Result<(), InputMapError> {
        if let Some(map) = self.map.next(context, actions)? {
            self.map = map;
            self.end_what_is_no_longer_allowed();
        }
        Ok(())
    }

    pub fn actions(&self, profile: ObservationProfile, epoch: u64) -> Option<InputActions> {
        let actions = InputActions { map: self.map.clone(), profile, epoch };
        self.grants(profile).has(InputGrant::Semantic).then_some(actions)
    }

    pub fn add_owner(&mut self, kind: OwnerKind) -> InputOwner {
        self.last_owner += 1;
        let owner = InputOwner(self.last_owner);
        self.owners.insert(
            owner,
            Owner {
                kind,
                results: VecDeque::new(),
                has_lease_expired: false,
                has_lost_a_hold: false,
            },
        );
        owner
    }

    pub fn remove_owner(&mut self, owner: InputOwner) -> bool {
        self.forget(|it| it == owner);
        self.owners.remove(&owner).is_some()
    }

    /// Owners stay valid, with nothing queued, held or unread.
    pub fn reset(&mut self) {
        self.forget(|_| true);
        self.owners.values_mut().for_each(|owner| owner.results.clear());
    }

    /// Like a reset, but each open request gets a result: it fails, unless it was a release or the
    /// game has had it.
    pub fn interrupt(&mut self) {
        let failed = Some(InputError::Inactive.code());
        let queued = self.queue.oldest_first().into_iter().map(|it| {
            (it.submission.owner, it.id, failed.filter(|_| !it.submission.request.is_release()))
        });
        let running = self.under_way().map(|it| (it.owner, it.id, it.error_if_cut_short(failed)));
        for (owner, id, error) in running.chain(queued).collect::<Vec<_>>() {
            self.conclude(owner, id, error);
        }
        self.take_holds_away(|_| true);
        self.forget(|_| true);
    }

    /// Everything but the owner, and the guard's epoch.
    pub fn check(&self, submission: &Submission) -> Result<(), InputError> {
        self.order(submission).map(drop)
    }

    pub fn enqueue(&mut self, submission: Submission) -> Result<u64, InputError> {
        let order = self.order(&submission)?;
        let owner = submission.owner;
        // A full queue must not keep anyone from letting go, so releases have room of their own.
        let is_release = submission.request.is_release();
        let room = limits::MAX_OPEN_REQUESTS * if is_release { 2 } else { 1 };
        let (queued, under_way) = self.open_counts();
        let admitted = self.owners.get(&owner).filter(|_| queued + under_way < room);
        let kind = admitted.ok_or(InputError::InvalidArgument)?.kind;
        let id = self.next_id();
        // An adapter with no game input never takes a request, and Gua's tools still release all.
        if is_release && !self.is_busy_with(owner) && self.controls_of(owner, &order).is_empty() {
            self.conclude(owner, id, None);
        } else {
            self.queue.push(Queued { id, submission }, kind);
        }
        Ok(id)
    }

    pub fn result(&self, owner: InputOwner, id: u64) -> InputResult {
        let result = self.owners.get(&owner).and_then(|it| it.results.iter().find(|it| it.0 == id));
        result.map_or_else(InputResult::default, |&(id, error)| InputResult {
            completed: true,
            request_id: Some(id),
            succeeded: Some(error.is_none()),
            error_code: Some(error.unwrap_or(0).into()),
            session_epoch: None,
        })
    }

    pub fn take_result(&mut self, owner: InputOwner, id: u64) -> InputResult {
        let result = self.result(owner, id);
        if let Some(owner) = self.owners.get_mut(&owner) {
            owner.results.retain(|result| result.0 != id);
        }
        result
    }

    /// Every unread result, as request id and error code.
    pub fn take_results(&mut self, owner: InputOwner) -> VecDeque<(u64, Option<i32>)> {
        self.owners.get_mut(&owner).map(|it| std::mem::take(&mut it.results)).unwrap_or_default()
    }

    pub fn state(&self, owner: InputOwner) -> InputState {
        InputState { schema_version: InputState::SCHEMA_VERSION, held: self.holds.of(owner) }
    }

    /// None if there is no such owner.
    pub fn has_lease_expired(&self, owner: InputOwner) -> Option<bool> {
        self.owners.get(&owner).map(|owner| owner.has_lease_expired)
    }

    pub fn has_lost_a_hold(&self, owner: InputOwner) -> bool {
        self.owners.get(&owner).is_some_and(|owner| owner.has_lost_a_hold)
    }

    pub fn is_in_process(&self, owner: InputOwner) -> bool {
        self.owners.get(&owner).is_some_and(|owner| owner.kind == OwnerKind::InProcess)
    }

    fn is_busy_with(&self, owner: InputOwner) -> bool {
        self.queue.has_any_of(owner) || self.under_way().any(|it| it.owner == owner)
    }

    fn under_way(&self) -> impl Iterator<Item = &Running> {
        self.running.iter().chain(self.events.values())
    }

    /// How many requests are queued, and how many are under way.
    pub fn open_counts(&self) -> (usize, usize) {
        (self.queue.len(), self.running.len() + self.events.len())
    }

    /// Changes whenever there is something new for the adapter to take.
    pub fn arrivals(&self) -> (u64, bool) {
        (self.last_id + self.last_owner, self.device.has_news(&self.holds))
    }

    fn order(&self, submission: &Submission) -> Result<Order, InputError> {
        let Submission { profile, request, guard, .. } = submission;
        let map = self.map.view(*profile);
        let is_outdated = |guard: &Guard| {
            guard.expected_profile != *profile
                || (request.kind == InputKind::Semantic
                    && guard.expected_revision != map.revision())
        };
        if guard.as_ref().is_some_and(is_outdated) {
            return Err(InputError::InvalidArgument);
        }
        request.order(self.grants(*profile), map)
    }

    fn next_id(&mut self) -> u64 {
        self.last_id += 1;
        self.last_id
    }

    fn conclude(&mut self, owner: InputOwner, id: u64, error: Option<i32>) {
        if let Some(Owner { results, kind, .. }) = self.owners.get_mut(&owner) {
            if results.len() >= limits::MAX_INPUT_RESULTS && *kind != OwnerKind::Timeline {
                results.pop_front();
            }
            results.push_back((id, error));
        }
    }

    fn end_holds(&mut self, is_over: impl Fn(&Hold) -> bool) {
        for hold in self.holds.remove(is_over) {
            self.touch(&hold.control);
        }
    }

    /// Tells all that depend on the control that it has lost a hold.
    fn touch(&mut self, control: &Control) {
        self.device.touch(control);
        self.queue.wake(control);
        if let Some(id) = self.running.user_of(control) {
            self.running.stir(id);
        }
    }

    fn take_holds_away(&mut self, is_over: impl Fn(&Hold) -> bool) {
        for hold in self.holds.iter().filter(|hold| is_over(hold)) {
            self.owners.entry(hold.owner).and_modify(|owner| owner.has_lost_a_hold = true);
        }
        self.end_holds(is_over);
    }

    fn forget(&mut self, is_gone: impl Fn(InputOwner) -> bool) {
        self.queue.forget(&is_gone);
        self.running.forget(&is_gone);
        let events = self.events.extract_if(.., |_, event| is_gone(event.owner));
        self.orphaned_events.extend(events.map(|(id, _)| id));
        self.device.orphan(|id| self.running.get(id).is_none());
        self.end_holds(|hold| is_gone(hold.owner));
    }

    fn end_what_is_no_longer_allowed(&mut self) {
        self.queue.wake_all();
        let (map, grants) = (self.map.clone(), [self.granted, self.granted_to_players]);
        self.take_holds_away(|hold| {
            let is_published = match &hold.control {
                Control::Action(id, value_type) => map
                    .view(hold.profile)
                    .action(id)
                    .is_some_and(|it| it.published.value_type == *value_type),
                _ => true,
            };
            let grants = grants[usize::from(hold.profile == ObservationProfile::Player)];
            !is_published || !grants.allows(hold.control.kind())
        });
    }
}
