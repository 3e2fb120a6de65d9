//! The one ordered queue of open requests.
//!
//! A request is queued, then in flight, then gone. Gua's adapters ask for requests node by node,
//! thousands of times a frame, so the queue is indexed by node as well.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;

use gua_protocol::{Action, ActionError, Guard, ObservationProfile, limits};

use super::ActionRequest;
use crate::policy::Rule;

/// Who is told the result.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Audience {
    /// Whoever polls for its event.
    Pollers,
    /// Only the `act` or the guarded connection that made the request.
    Asker,
    /// That asker has gone.
    Nobody,
}

#[derive(Clone)]
pub(crate) struct OpenRequest {
    pub id: u64,
    pub request: Arc<ActionRequest>,
    pub audience: Audience,
    pub profile: ObservationProfile,
    /// What the node's policy said of its value when a Player made the request.
    pub value_rule: Rule,
    pub guard: Option<Guard>,
}

impl OpenRequest {
    /// Not yet in the queue, which gives it its id.
    pub fn new(request: ActionRequest, profile: ObservationProfile, audience: Audience) -> Self {
        Self {
            id: 0,
            request: Arc::new(request),
            audience,
            profile,
            value_rule: Rule::Keep,
            guard: None,
        }
    }

    /// What everyone but the game may see of the request's value, or of its event's.
    pub fn public_value(&self, value: &str) -> String {
        if self.request.sensitive { String::new() } else { self.value_rule.reported(value) }
    }
}

/// What came of trying to take a request back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Withdrawal {
    /// It was still queued, and will have no event.
    Withdrawn,
    /// The adapter has taken it.
    InFlight,
    /// It is not open.
    Unknown,
}

/// Ids rise, so order by id is order of arrival.
#[derive(Default)]
pub(crate) struct Queue {
    queued: BTreeMap<u64, OpenRequest>,
    queued_by_node: HashMap<String, BTreeSet<u64>>,
    in_flight: BTreeMap<u64, OpenRequest>,
    bytes: usize,
    last_id: u64,
}

impl Queue {
    pub fn push(&mut self, open: OpenRequest) -> Result<OpenRequest, ActionError> {
        let request = &open.request;
        if self.queued.len() + self.in_flight.len() >= limits::MAX_OPEN_REQUESTS
            || self.bytes + request.bytes() > limits::MAX_OPEN_REQUEST_BYTES
        {
            return Err(ActionError::InvalidArgument);
        }
        self.last_id += 1;
        self.bytes += request.bytes();
        self.queued_by_node.entry(request.node_id.clone()).or_default().insert(self.last_id);
        let open = OpenRequest { id: self.last_id, ..open };
        self.queued.insert(open.id, open.clone());
        Ok(open)
    }

    pub fn last_id(&self) -> u64 {
        self.last_id
    }

    pub fn queued(&self) -> impl ExactSizeIterator<Item = &OpenRequest> {
        self.queued.values()
    }

    pub fn in_flight(&self) -> impl ExactSizeIterator<Item = &OpenRequest> {
        self.in_flight.values()
    }

    /// Queued requests, then those in flight.
    pub fn open(&self) -> impl Iterator<Item = &OpenRequest> {
        self.queued().chain(self.in_flight())
    }

    pub fn oldest_queued_for(&self, action: Action, node_id: &str) -> Option<&OpenRequest> {
        let mut for_node = self.queued_by_node.get(node_id)?.iter().map(|id| &self.queued[id]);
        for_node.find(|open| open.request.action == action && open.request.gesture.is_none())
    }

    pub fn find_in_flight(&self, id: u64) -> Option<&OpenRequest> {
        self.in_flight.get(&id)
    }

    pub fn hand_over(&mut self, id: u64) {
        if let Some(open) = self.unqueue(id) {
            self.in_flight.insert(id, open);
        }
    }

    /// Removes a request at either stage.
    pub fn close(&mut self, id: u64) -> Option<OpenRequest> {
        let open = self.in_flight.remove(&id).or_else(|| self.unqueue(id))?;
        self.bytes -= open.request.bytes();
        Some(open)
    }

    /// Only a request's own audience can take it back.
    pub fn withdraw(&mut self, id: u64, audience: Audience) -> Withdrawal {
        if self.in_flight.contains_key(&id) {
            Withdrawal::InFlight
        } else if self.queued.get(&id).is_some_and(|open| open.audience == audience) {
            self.close(id);
            Withdrawal::Withdrawn
        } else {
            Withdrawal::Unknown
        }
    }

    pub fn abandon(&mut self, id: u64) {
        if let Some(open) = self.in_flight.get_mut(&id) {
            open.audience = Audience::Nobody;
        }
    }

    pub fn clear(&mut self) {
        *self = Self { last_id: self.last_id, ..Self::default() };
    }

    fn unqueue(&mut self, id: u64) -> Option<OpenRequest> {
        let open = self.queued.remove(&id)?;
        let for_node = self.queued_by_node.get_mut(&open.request.node_id)?;
        for_node.remove(&id);
        if for_node.is_empty() {
            self.queued_by_node.remove(&open.request.node_id);
        }
        Some(open)
    }
}
