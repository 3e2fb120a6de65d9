//! One accepted batch, from its place in the queue to its delivery: how far each query has come.

use std::hash::RandomState;
use std::sync::Arc;
use std::time::Duration;

use gua_protocol::{
    SpatialBatchResult, SpatialItem, SpatialKind, SpatialReason, SpatialRepresentation, limits,
};

use super::batch::{Batch, Query};
use super::binding::Binding;
use super::result::{Found, Moment, Writer};
use super::{Asker, Findings, PhysicsQuery};
use crate::wire::to_json;

/// Keeps sums of times from overflowing, whatever limits the game has set.
const LONGEST_WAIT_MS: f64 = 86_400_000.0;

pub(super) struct Held {
    pub asker: Asker,
    pub id: u64,
    /// As it was when the batch was accepted.
    binding: Arc<Binding>,
    items: Vec<Item>,
    /// Every item before this one has ended.
    next: usize,
    /// When the engine began on it.
    started: Option<Duration>,
}

struct Item {
    query: Query,
    policy: usize,
    deadline: Duration,
    /// The engine has been asked something.
    was_handed_over: bool,
    /// It is a sweep that touches nothing at its start, and is to be cast.
    is_casting: bool,
    ending: Option<Result<(Found, Moment), SpatialReason>>,
}

fn duration(milliseconds: f64) -> Duration {
    Duration::from_secs_f64(milliseconds.min(LONGEST_WAIT_MS) / 1e3)
}

impl Held {
    pub fn new(
        asker: Asker,
        batch: Batch,
        policies: Vec<usize>,
        binding: Arc<Binding>,
        now: Duration,
    ) -> Self {
        let items = batch.queries.into_iter().zip(policies).map(|(query, policy)| Item {
            deadline: now + duration(query.request.deadline_ms),
            query,
            policy,
            was_handed_over: false,
            is_casting: false,
            ending: None,
        });
        Self { asker, id: batch.id, binding, items: items.collect(), next: 0, started: None }
    }

    pub fn shares_an_id_with(&self, batch: &Batch) -> bool {
        let is_held = |id| self.items.iter().any(|item| item.query.request.request_id == id);
        self.id == batch.id || batch.queries.iter().any(|it| is_held(it.request.request_id))
    }

    pub fn is_finished(&self) -> bool {
        self.next == self.items.len()
    }

    pub fn is_under_way(&self) -> bool {
        self.started.is_some() && !self.is_finished()
    }

    pub fn last_deadline(&self) -> Duration {
        self.items.iter().map(|item| item.deadline).max().unwrap_or_default()
    }

    /// Ends the queries that have not ended.
    pub fn stop(&mut self, reason: SpatialReason) {
        self.fail(reason, |item| item.ending.is_none());
    }

    /// Also takes back the answers, which are of a space that is gone.
    pub fn lose_space(&mut self) {
        self.fail(SpatialReason::ProviderUnregistered, |item| !matches!(item.ending, Some(Err(_))));
    }

    /// Takes back whatever a new grant does not allow, finished or not.
    pub fn reconsider(&mut self, binding: &Binding) {
        self.fail(SpatialReason::NotAuthorized, |item| binding.authorize(&item.query).is_err());
    }

    pub fn expire(&mut self, now: Duration) {
        let Some(next) = self.items.get(self.next) else { return };
        let budget = duration(self.binding.budgets.max_batch_work_time_ms);
        if self.started.is_some_and(|started| now >= started + budget) {
            self.stop(SpatialReason::WorkBudget);
        } else if now >= next.deadline {
            let is_overdue = |item: &Item| item.ending.is_none() && now >= item.deadline;
            self.fail(SpatialReason::DeadlineExceeded, is_overdue);
        }
    }

    fn fail(&mut self, reason: SpatialReason, is_affected: impl Fn(&Item) -> bool) {
        for item in self.items.iter_mut().filter(|item| is_affected(item)) {
            item.ending = Some(Err(reason));
        }
        self.pass_ended();
    }

    fn pass_ended(&mut self) {
        self.next += self.items[self.next..].iter().take_while(|it| it.ending.is_some()).count();
    }

    /// The next call for the engine, and the position of its query.
    pub fn take(&mut self, now: Duration) -> Option<(usize, PhysicsQuery)> {
        self.started.get_or_insert(now);
        let precision = self.binding.provider().precision.representation;
        loop {
            self.expire(now);
            let item = self.items.get_mut(self.next)?;
            item.was_handed_over = true;
            if precision != SpatialRepresentation::Binary32 || item.query.fits_binary32() {
                let cast = item.is_casting.then(|| item.query.cast()).flatten();
                let probe = cast.unwrap_or(item.query.probe);
                let limit = item.most_hits(&self.binding) + 1;
                return Some((self.next, PhysicsQuery { policy: item.policy, limit, probe }));
            }
            item.ending = Some(Err(match item.query.kind() {
                SpatialKind::Raycast => SpatialReason::UnsupportedOperation,
                _ => SpatialReason::UnsupportedShape,
            }));
            self.pass_ended();
        }
    }

    /// False if the query has ended meanwhile. Lateness wins over any fault in the answer.
    pub fn complete(
        &mut self,
        position: usize,
        answer: Result<Findings, SpatialReason>,
        moment: Moment,
    ) -> bool {
        self.expire(moment.to);
        let moment = Moment { from: self.started.unwrap_or(moment.to), ..moment };
        let Some(item) = self.items.get_mut(position).filter(|item| item.ending.is_none()) else {
            return false;
        };
        let most = item.most_hits(&self.binding);
        match answer.map(|findings| Found::new(&item.query, item.is_casting, findings, most)) {
            Ok(Ok(found)) if found.is_empty() && item.has_yet_to_move() => item.is_casting = true,
            Ok(Ok(found)) => item.ending = Some(Ok((found, moment))),
            // Nothing else that this engine says of the batch is to be trusted.
            Ok(Err(_)) => self.stop(SpatialReason::Internal),
            Err(reason) => item.ending = Some(Err(as_an_engines_fault(reason))),
        }
        self.pass_ended();
        true
    }

    /// The document of a finished batch. This is slow.
    pub fn into_result(self, names: &RandomState) -> SpatialBatchResult {
        let writer = Writer { binding: &self.binding, names };
        let mut result = SpatialBatchResult {
            schema_version: SpatialBatchResult::SCHEMA_VERSION.to_owned(),
            document_type: SpatialBatchResult::DOCUMENT_TYPE.to_owned(),
            batch_id: self.id,
            items: self.items.into_iter().map(|item| item.into_wire(&writer)).collect(),
        };
        shrink_to_fit(&mut result);
        result
    }
}

/// An engine cannot say that a query was cancelled, or late.
fn as_an_engines_fault(reason: SpatialReason) -> SpatialReason {
    use SpatialReason::*;
    match reason {
        UnsupportedOperation | UnsupportedShape | UnsupportedConsistency | StaleSpace => reason,
        _ => Internal,
    }
}

/// Fails the last answers until the document is as small as clients demand.
fn shrink_to_fit(result: &mut SpatialBatchResult) {
    let mut size = to_json(result).len();
    for item in result.items.iter_mut().rev() {
        if size > limits::MAX_SPATIAL_DOCUMENT_BYTES
            && let SpatialItem::Completed { request_id, query_id, .. } = item
        {
            let (request_id, query_id) = (*request_id, query_id.clone());
            let failed =
                SpatialItem::Failed { request_id, query_id, reason: SpatialReason::Internal };
            size = size + to_json(&failed).len() - to_json(item).len();
            *item = failed;
        }
    }
}

impl Item {
    fn most_hits(&self, binding: &Binding) -> usize {
        self.query.request.max_hits.unwrap_or(binding.most_hits()) as usize
    }

    fn has_yet_to_move(&self) -> bool {
        !self.is_casting && self.query.motion().is_some()
    }

    fn into_wire(self, writer: &Writer) -> SpatialItem {
        let request = &self.query.request;
        let (request_id, query_id) = (request.request_id, request.query_id.clone());
        match self.ending.unwrap_or(Err(SpatialReason::Internal)) {
            Ok((found, moment)) => {
                let result = writer.result(&self.query, self.policy, found, moment);
                SpatialItem::Completed { request_id, query_id, result }
            }
            Err(reason) if self.was_handed_over => {
                SpatialItem::Failed { request_id, query_id, reason }
            }
            Err(reason) => SpatialItem::NotExecuted { request_id, query_id, reason },
        }
    }
}
