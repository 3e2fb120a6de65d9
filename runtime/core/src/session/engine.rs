//! Freezing the engine: whether its thread may run another frame.
//!
//! A frozen engine runs the frames that a command needs and no others, so that the same commands
//! give the same game however long a client thinks between them.

use std::collections::BTreeSet;
use std::time::Duration;

use gua_protocol::{AdapterHook, EngineStatus, Refusal, limits};

use super::Session;
use super::connection::Blocker;
use super::game::Game;
use crate::input::InputOwner;
use crate::wire::Answer;

/// What the engine's thread is to do between two frames.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gate {
    /// Run the next frame.
    Run,
    /// Take requests, input and captures, and ask again.
    Serve,
    /// Wait until the session [stirs](Session::stirs), keep the window alive, and ask again.
    Hold,
}

#[derive(Default)]
pub(super) struct Engine {
    /// The connections whose freeze ends with them.
    pub frozen_by: BTreeSet<InputOwner>,
    pub stays_frozen: bool,
    /// The freezes that have no reply yet, by connection and command id.
    pub freezing: BTreeSet<(InputOwner, u64)>,
    /// Frames that have run to their end.
    pub frames: u64,
    pub is_between_frames: bool,
    /// No frame will run until a client asks for one.
    pub is_at_rest: bool,
    served: Arrivals,
    stall: Stall,
}

/// Changes whenever the adapter has something new to take.
type Arrivals = (u64, u64, (u64, bool), u64);

/// Changes whenever a request is made or ended.
type Progress = (u64, (usize, usize), u64);

/// Notices that the adapter has stopped ending requests, however many frames it gets.
#[derive(Default)]
struct Stall {
    progress: Progress,
    since: Duration,
    is_overdue: bool,
}

impl Stall {
    fn watch(&mut self, progress: Progress, now: Duration) {
        if std::mem::replace(&mut self.progress, progress) != progress {
            self.since = now;
        }
        self.is_overdue = now >= self.since + Duration::from_millis(limits::FRAME_STALL_TIMEOUT_MS);
    }

    fn holds_at(&self, progress: Progress) -> bool {
        self.is_overdue && self.progress == progress
    }
}

impl Engine {
    pub fn is_frozen(&self) -> bool {
        self.stays_frozen || !self.frozen_by.is_empty() || !self.freezing.is_empty()
    }

    fn thaw(&mut self) {
        self.stays_frozen = false;
        self.frozen_by.clear();
        self.freezing.clear();
        self.is_at_rest = false;
    }
}

impl Game {
    pub fn offers_stepping(&self) -> bool {
        self.hooks.contains(&AdapterHook::EngineStep) && !self.is_player()
    }

    /// Between frames, with a tree that shows all that has been done.
    pub fn is_settled(&self) -> bool {
        self.engine.is_between_frames && !self.freshness.owes_a_frame()
    }

    /// Whether a request has yet to get the frames that it needs.
    pub fn has_unfinished_work(&self) -> bool {
        self.has_open_requests() || self.has_query_or_clock_work()
    }

    /// Actions and input, which only the adapter can end.
    pub fn has_open_requests(&self) -> bool {
        self.queue.open().next().is_some() || self.input.open_counts() != (0, 0)
    }

    fn has_query_or_clock_work(&self) -> bool {
        self.spatial.has_work() || (self.clock.is_paused() && !self.clock.has_caught_up())
    }

    fn progress(&self) -> Progress {
        (self.queue.last_id(), self.input.open_counts(), self.freshness.needed_by_locators())
    }

    pub fn engine_status(&self) -> EngineStatus {
        let stamp = self.tree.stamp;
        EngineStatus {
            frozen: self.engine.is_frozen(),
            session_epoch: stamp.epoch,
            frame_sequence: stamp.frame,
            revision: stamp.revision,
        }
    }

    pub fn answer_resume(&mut self) -> Answer {
        if !self.offers_stepping() {
            return Answer::error(Refusal::Unsupported.name());
        }
        self.engine.thaw();
        Answer::ok(&self.engine_status())
    }

    fn arrivals(&self) -> Arrivals {
        (
            self.queue.last_id(),
            self.captures.last_id(),
            self.input.arrivals(),
            self.spatial.progress(),
        )
    }
}

/// Freezing and stepping.
impl Session {
    /// Freezes the engine after its next frame, until a client resumes it.
    pub fn freeze(&mut self) {
        self.game.engine.stays_frozen = self.game.offers_stepping();
    }

    /// Whether the engine is to run only the frames that a command needs.
    pub fn is_frozen(&self) -> bool {
        self.game.engine.is_frozen()
    }

    /// Ends any freeze, as when the last way to end it has gone.
    pub fn thaw(&mut self) {
        self.game.engine.thaw();
    }

    /// For an adapter with the `engine_step` hook, at the very end of each frame, and again until
    /// the answer is to run.
    pub fn gate(&mut self, now: Duration) -> Gate {
        let engine = &mut self.game.engine;
        engine.frames += u64::from(!engine.is_between_frames);
        engine.is_between_frames = true;
        self.game.spatial.expire(now);
        self.advance(now);
        let progress = self.game.progress();
        self.game.engine.stall.watch(progress, now);

        if !self.stirs() {
            // Whatever was counting on more frames learns that none will come.
            self.game.engine.is_at_rest = true;
            self.advance(now);
            return Gate::Hold;
        }
        let (arrivals, engine) = (self.game.arrivals(), &mut self.game.engine);
        if std::mem::replace(&mut engine.served, arrivals) != arrivals && engine.is_frozen() {
            return Gate::Serve;
        }
        (engine.is_between_frames, engine.is_at_rest) = (false, false);
        Gate::Run
    }

    /// Whether [`Session::gate`] has something other than "hold" to say.
    pub fn stirs(&self) -> bool {
        !self.game.engine.is_frozen()
            || self.game.engine.served != self.game.arrivals()
            || self.needs_frames()
    }

    /// To be asked once the adapter has had its chance to answer between frames.
    fn needs_frames(&self) -> bool {
        self.game.freshness.owes_a_frame()
            || self.game.has_query_or_clock_work()
            || (self.game.has_open_requests()
                && !self.game.engine.stall.holds_at(self.game.progress()))
            || self.game.captures.awaits_a_later_frame(self.game.tree.stamp.frame)
            || self.connections.values().any(|connection| {
                !connection.drives.is_empty()
                    || connection
                        .blocked
                        .as_ref()
                        .is_some_and(|it| matches!(it.on, Blocker::Clock { .. }))
            })
    }
}
