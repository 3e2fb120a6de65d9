//! Physics queries in a session: the clients' commands, and the calls of the game and its engine.

use std::time::Duration;

use gua_protocol::{SpatialBinding, SpatialReason};

use super::Session;
use super::connection::{Blocked, Blocker, Connection};
use super::game::Game;
use crate::spatial::{BindError, Findings, Order, PhysicsQuery, Refused};
use crate::wire::{Answer, refuse};

impl Connection {
    pub(super) fn run_spatial(&mut self, id: u64, order: Order, game: &mut Game, now: Duration) {
        let (asker, scheduler) = (self.asker, &mut game.spatial);
        let answer = match order {
            Order::Describe => scheduler.describe(asker).map(|it| Answer::later(|| it)),
            Order::Submit(batch) => scheduler.submit(asker, batch, now).map(|_| Answer::ok(&())),
            Order::Poll(batch) => self.deliver(batch, game, now),
            Order::Cancel(batch) => scheduler.cancel(asker, batch).map(|()| Answer::ok(&())),
            Order::Run(batch) => match scheduler.submit(asker, batch, now) {
                Ok((batch, deadline)) => {
                    self.blocked = Some(Blocked { id, deadline, on: Blocker::Batch(batch) });
                    return;
                }
                Err(refused) => Ok(explained(refused)),
            },
        };
        self.reply(id, answer.unwrap_or_else(|refused| Answer::error(refused.code.name())));
    }

    /// Answers `run_spatial_batch`, once its batch is no longer pending.
    pub(super) fn end_batch(&mut self, id: u64, batch: u64, game: &mut Game, now: Duration) {
        let answer = self.deliver(batch, game, now).unwrap_or_else(explained);
        self.reply(id, answer);
    }

    fn deliver(&self, batch: u64, game: &mut Game, now: Duration) -> Result<Answer, Refused> {
        Ok(game.spatial.poll(self.asker, batch, now)?.map_or(Answer::ok(&()), Answer::later))
    }
}

fn explained(refused: Refused) -> Answer {
    Answer::error(refuse(refused.code, refused.why))
}

/// Physics queries.
impl Session {
    /// Allows queries of a space, in place of any other. Binding the same space again changes only
    /// the grant, and fails the queries that it no longer allows.
    ///
    /// The advertised `spaceEpoch` is the registration's, or higher if that one has been used.
    pub fn bind_spatial(
        &mut self,
        binding: SpatialBinding,
        now: Duration,
    ) -> Result<(), BindError> {
        if self.game.is_player() {
            return Err(BindError::NotAuthorized("the runtime has the Player profile"));
        }
        self.change(now, |game| game.spatial.bind(binding, game.tree.stamp.epoch))
    }

    /// Starts a new `spaceEpoch` under the same grant, after a change of scene or origin.
    pub fn renew_space(&mut self, now: Duration) {
        self.change(now, |game| game.spatial.renew_space());
    }

    /// Ends the grant, and drops every batch.
    pub fn unbind_spatial(&mut self, now: Duration) {
        self.change(now, |game| game.spatial.unbind());
    }

    /// Whether a query is waiting for the engine.
    pub fn has_physics_query(&self) -> bool {
        self.game.spatial.has_work()
    }

    /// Opens a read, until whose end the physics state must stand still. `tick` is the engine's
    /// count of physics steps. False if there is nothing to run, and so no read to end.
    pub fn begin_physics_read(&mut self, tick: Option<u64>, now: Duration) -> bool {
        self.game.spatial.begin_read(tick, now)
    }

    /// The next call for the engine to make in this read. The last one fails if it is unanswered.
    pub fn take_physics_query(&mut self, now: Duration) -> Option<PhysicsQuery> {
        self.game.spatial.take(now)
    }

    /// Answers the call that was taken last. False if the answer is of no use any more.
    pub fn complete_physics_query(
        &mut self,
        mut answer: Result<Findings, SpatialReason>,
        now: Duration,
    ) -> bool {
        for hit in answer.iter_mut().flat_map(|findings| &mut findings.hits) {
            hit.world_object.take_if(|id| !self.game.world.debug.contains(id));
        }
        self.game.spatial.complete(answer, now)
    }

    /// Closes the read. A batch that it leaves half done fails.
    pub fn end_physics_read(&mut self, now: Duration) {
        self.change(now, |game| game.spatial.end_read());
    }
}
