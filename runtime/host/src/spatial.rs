//! Physics queries, for an adapter: allowing them, and running them where that is safe.

use std::panic::{AssertUnwindSafe, catch_unwind};

use gua_core::{BindError, Findings, PhysicsQuery, Session};
use gua_protocol::{SpatialBinding, SpatialReason};

use crate::Runtime;

impl Runtime {
    /// Allows queries of a physics space. See [`Session::bind_spatial`].
    pub fn bind_spatial(&self, binding: SpatialBinding) -> Result<(), BindError> {
        self.with_session(|session, now| session.bind_spatial(binding, now))
    }

    /// Starts a new `spaceEpoch` under the same grant, after a change of scene or origin.
    pub fn renew_space(&self) {
        self.with_session(Session::renew_space);
    }

    /// Ends the grant, and drops every batch.
    pub fn unbind_spatial(&self) {
        self.with_session(Session::unbind_spatial);
    }

    /// Has `engine` run the waiting queries. Call it where the physics state is safe to read.
    /// `tick` is the engine's count of physics steps. No lock is held while `engine` runs, and a
    /// panic in it fails only its query. False if none was waiting.
    pub fn serve_physics(
        &self,
        tick: Option<u64>,
        mut engine: impl FnMut(&PhysicsQuery) -> Result<Findings, SpatialReason>,
    ) -> bool {
        if !self.with_session(|session, now| session.begin_physics_read(tick, now)) {
            return false;
        }
        let mut next = self.with_session(Session::take_physics_query);
        while let Some(query) = next {
            let answer = catch_unwind(AssertUnwindSafe(|| engine(&query)));
            next = self.with_session(|session, now| {
                session.complete_physics_query(answer.unwrap_or(Err(SpatialReason::Internal)), now);
                session.take_physics_query(now)
            });
        }
        self.with_session(Session::end_physics_read);
        true
    }
}
