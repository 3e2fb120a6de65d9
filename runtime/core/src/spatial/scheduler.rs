//! The queue of batches, and the binding against which each request is judged.
//!
//! The engine works in *reads*: spans in which its physics state stands still. A batch runs within
//! one read, or not to its end.

use std::hash::RandomState;
use std::sync::Arc;
use std::time::Duration;

use gua_protocol::{
    Refusal, SpatialAdvertisement, SpatialBatchResult, SpatialBinding, SpatialReason, limits,
    reasons,
};

use super::binding::Binding;
use super::held::Held;
use super::result::Moment;
use super::{Batch, BindError, Findings, PhysicsQuery, Refused};

/// A connection, as the scheduler knows it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Asker {
    id: u64,
    /// How many grants had been lost when it came.
    losses: u64,
}

#[derive(Default)]
pub(crate) struct Scheduler {
    binding: Option<Arc<Binding>>,
    /// Oldest first, until they are delivered.
    batches: Vec<Held>,
    read: Option<Read>,
    names: RandomState,
    askers: u64,
    losses: u64,
    accepted: u64,
    reads: u64,
    last_space_epoch: u64,
}

struct Read {
    tick: Option<u64>,
    /// When the first call was taken.
    began: Option<Duration>,
    /// The batch and query that the engine is working on.
    call: Option<(Asker, u64, usize)>,
}

/// The binding.
impl Scheduler {
    /// Binding the same space again changes only the grant. Any other gets an epoch of its own.
    pub fn bind(&mut self, document: SpatialBinding, session_epoch: u64) -> Result<(), BindError> {
        let mut binding = Binding::new(document, session_epoch)?;
        let wanted = binding.provider().space_epoch;
        binding.registration.provider.space_epoch = wanted.max(self.last_space_epoch);
        if self.binding.as_ref().is_some_and(|old| old.registration == binding.registration) {
            self.batches.iter_mut().for_each(|batch| batch.reconsider(&binding));
            self.binding = Some(Arc::new(binding));
        } else {
            self.enter_space(binding, wanted);
        }
        Ok(())
    }

    /// The same grant, for a space that has been built anew.
    pub fn renew_space(&mut self) {
        if let Some(binding) = self.binding.take() {
            self.enter_space(Arc::unwrap_or_clone(binding), 0);
        }
    }

    fn enter_space(&mut self, mut binding: Binding, wanted_epoch: u64) {
        self.last_space_epoch = wanted_epoch.max(self.last_space_epoch + 1);
        binding.registration.provider.space_epoch = self.last_space_epoch;
        self.binding = Some(Arc::new(binding));
        self.batches.iter_mut().for_each(Held::lose_space);
        // The engine may still be reading the old space, with the old policies.
        self.read = None;
    }

    pub fn unbind(&mut self) {
        self.losses += u64::from(self.binding.take().is_some());
        self.batches.clear();
    }

    pub fn start_epoch(&mut self, session_epoch: u64) {
        match &mut self.binding {
            Some(binding) if binding.is_lasting => {
                Arc::make_mut(binding).grant.session_epoch = session_epoch;
                self.batches.clear();
                self.renew_space();
            }
            _ => self.unbind(),
        }
    }

    pub fn is_bound(&self) -> bool {
        self.binding.is_some()
    }

    pub fn advertisement(&self) -> Option<SpatialAdvertisement> {
        self.binding.as_deref().map(Binding::advertisement)
    }
}

/// The clients' side.
impl Scheduler {
    pub fn join(&mut self) -> Asker {
        self.askers += 1;
        Asker { id: self.askers, losses: self.losses }
    }

    pub fn leave(&mut self, asker: Asker) {
        self.batches.retain(|batch| batch.asker != asker);
    }

    /// Gua tells a connection that has lost a grant from one that never saw any.
    fn binding_for(&self, asker: Asker) -> Result<&Arc<Binding>, Refused> {
        self.binding.as_ref().ok_or_else(|| match self.losses > asker.losses {
            true => Refused::new(Refusal::NotAuthorized, "the game's grant has ended"),
            false => Refused::new(Refusal::Unsupported, reasons::PHYSICS_NOT_GRANTED),
        })
    }

    pub fn describe(&self, asker: Asker) -> Result<SpatialAdvertisement, Refused> {
        Ok(self.binding_for(asker)?.advertisement())
    }

    /// Returns the batch's id, and the time by which it will have finished.
    pub fn submit(
        &mut self,
        asker: Asker,
        batch: Result<Batch, String>,
        now: Duration,
    ) -> Result<(u64, Duration), Refused> {
        let (binding, batch) = match (self.binding_for(asker), batch) {
            (Err(refused), _) if refused.code == Refusal::Unsupported => return Err(refused),
            (_, Err(why)) => return Err(Refused::new(Refusal::InvalidRequest, why)),
            (binding, Ok(batch)) => (Arc::clone(binding?), batch),
        };
        let policies = binding.admit(&batch)?;
        if self.batches.iter().any(|held| held.asker == asker && held.shares_an_id_with(&batch)) {
            let why = "the `batchId` or a `requestId` is in a batch that has not been delivered";
            return Err(Refused::new(Refusal::SpatialRejected, why));
        }
        if self.batches.len() >= binding.budgets.max_queue_depth as usize {
            return Err(Refused::new(Refusal::Capacity, "the queue of batches is full"));
        }
        let held = Held::new(asker, batch, policies, binding, now);
        let receipt = (held.id, held.last_deadline());
        self.batches.push(held);
        self.accepted += 1;
        Ok(receipt)
    }

    fn position(&self, asker: Asker, id: u64) -> Result<usize, Refused> {
        self.binding_for(asker)?;
        let position = self.batches.iter().position(|it| it.asker == asker && it.id == id);
        position
            .ok_or_else(|| Refused::new(Refusal::Stale, "a reset or a new grant dropped the batch"))
    }

    pub fn cancel(&mut self, asker: Asker, id: u64) -> Result<(), Refused> {
        let position = self.position(asker, id)?;
        self.batches[position].stop(SpatialReason::Cancelled);
        Ok(())
    }

    /// Whether a poll would say "not yet".
    pub fn is_pending(&mut self, asker: Asker, id: u64, now: Duration) -> bool {
        self.position(asker, id).is_ok_and(|position| {
            self.batches[position].expire(now);
            !self.batches[position].is_finished()
        })
    }

    /// Frees the slot of a finished batch, and returns the slow work of writing its result.
    pub fn poll(
        &mut self,
        asker: Asker,
        id: u64,
        now: Duration,
    ) -> Result<Option<impl FnOnce() -> SpatialBatchResult + use<>>, Refused> {
        if self.is_pending(asker, id, now) {
            return Ok(None);
        }
        let (batch, names) = (self.batches.remove(self.position(asker, id)?), self.names.clone());
        Ok(Some(move || batch.into_result(&names)))
    }
}

/// The engine's side.
impl Scheduler {
    pub fn has_work(&self) -> bool {
        self.batches.iter().any(|batch| !batch.is_finished())
    }

    /// Grows with each batch and each read. While it does, a frozen engine has no need to move.
    pub fn progress(&self) -> u64 {
        self.accepted + self.reads
    }

    pub fn expire(&mut self, now: Duration) {
        self.batches.iter_mut().for_each(|batch| batch.expire(now));
    }

    /// False if there is nothing to do, and so no read.
    pub fn begin_read(&mut self, tick: Option<u64>, now: Duration) -> bool {
        self.end_read();
        self.expire(now);
        if self.has_work() {
            self.reads += 1;
            let tick = tick.filter(|tick| *tick <= crate::LARGEST_EXACT_INTEGER);
            self.read = Some(Read { tick, began: None, call: None });
        }
        self.read.is_some()
    }

    /// A call that the engine has left unanswered fails.
    pub fn take(&mut self, now: Duration) -> Option<PhysicsQuery> {
        self.complete(Err(SpatialReason::Internal), now);
        let read = self.read.as_mut()?;
        let began = *read.began.get_or_insert(now);
        let has_time = now < began + Duration::from_millis(limits::SPATIAL_READ_MS);
        self.batches.iter_mut().filter(|batch| !batch.is_finished()).find_map(|batch| {
            let may_run = has_time || batch.is_under_way();
            let (position, query) = may_run.then(|| batch.take(now))??;
            read.call = Some((batch.asker, batch.id, position));
            Some(query)
        })
    }

    /// False if the answer is of no use any more.
    pub fn complete(&mut self, answer: Result<Findings, SpatialReason>, now: Duration) -> bool {
        let Some(read) = &mut self.read else { return false };
        let Some((asker, id, position)) = read.call.take() else { return false };
        let moment = Moment { read: self.reads, tick: read.tick, from: now, to: now };
        // A batch that has not started only reuses the id of the one that was asked about.
        let is_asked = |it: &&mut Held| it.asker == asker && it.id == id && it.is_under_way();
        let batch = self.batches.iter_mut().find(is_asked);
        batch.is_some_and(|batch| batch.complete(position, answer, moment))
    }

    pub fn end_read(&mut self) {
        self.read = None;
        for batch in self.batches.iter_mut().filter(|batch| batch.is_under_way()) {
            batch.stop(SpatialReason::BoundaryEnded);
        }
    }
}
