//! The virtual clock in a session: the clients' commands, and the adapter's calls.

use std::time::Duration;

use gua_protocol::{ClockError, ClockInstall, ClockRun, ClockRunReceipt, Refusal, limits};

use super::Session;
use super::connection::{Blocked, Blocker, Connection};
use super::game::Game;
use crate::clock::Clock;
use crate::wire::Answer;

impl Game {
    pub fn offers_clock(&self) -> bool {
        self.is_clock_enabled && !self.is_built_for_players
    }

    /// Changes the clock, and answers with its status.
    pub fn answer_clock(
        &mut self,
        change: impl FnOnce(&mut Clock) -> Result<(), ClockError>,
    ) -> Answer {
        if !self.offers_clock() {
            return Answer::error(Refusal::Unsupported.name());
        }
        match change(&mut self.clock) {
            Ok(()) => Answer::ok(&self.clock.status()),
            Err(error) => Answer::error(error.name()),
        }
    }

    pub fn answer_clock_install(&mut self, install: ClockInstall) -> Answer {
        self.answer_clock(|clock| {
            clock.install(install.initial_time_ms.unwrap_or(0.0), install.step_ms)
        })
    }

    pub fn answer_clock_run(&mut self, run: ClockRun) -> Answer {
        let mut operation = None;
        let refusal = self.answer_clock(|clock| {
            clock.run_for(run.duration_ms, run.step_ms).map(|it| operation = Some(it))
        });
        let (Some(operation_sequence), status) = (operation, self.clock.status()) else {
            return refusal;
        };
        Answer::ok(&ClockRunReceipt {
            schema_version: status.schema_version,
            installed: status.installed,
            state: status.state,
            now_ms: status.now_ms,
            default_step_ms: status.default_step_ms,
            pending_ms: status.pending_ms,
            generation: status.generation,
            completed_operation_sequence: status.completed_operation_sequence,
            operation_sequence,
            completion_session_epoch: self.tree.stamp.epoch,
            completion_after_frame_sequence: self.tree.stamp.frame,
        })
    }

    /// Whether a `clock_pause` that came in this epoch need wait no longer.
    pub fn can_answer_pause(&self, epoch: u64) -> bool {
        self.tree.stamp.epoch != epoch || !self.offers_clock() || self.clock.has_caught_up()
    }

    pub fn answer_pause(&mut self, epoch: u64) -> Answer {
        if self.tree.stamp.epoch != epoch {
            return Answer::error(Refusal::StaleSession.name());
        }
        self.answer_clock(|clock| {
            if clock.has_caught_up() {
                clock.set_paused(true)
            } else {
                Err(ClockError::InvalidState)
            }
        })
    }
}

impl Connection {
    pub(super) fn pause_clock(&mut self, id: u64, game: &Game, now: Duration) {
        let deadline = now + Duration::from_millis(limits::CLOCK_PAUSE_TIMEOUT_MS);
        self.blocked =
            Some(Blocked { id, deadline, on: Blocker::Clock { epoch: game.tree.stamp.epoch } });
    }
}

/// The virtual clock.
impl Session {
    /// Offers the clock to clients. An adapter does so if it takes the clock's steps in every frame.
    pub fn enable_clock(&mut self, is_enabled: bool) {
        self.game.is_clock_enabled = is_enabled;
    }

    /// The clock itself. Each frame, an adapter advances it and takes its steps, paused or not.
    pub fn clock(&mut self) -> &mut Clock {
        &mut self.game.clock
    }
}
