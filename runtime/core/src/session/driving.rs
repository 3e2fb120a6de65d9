//! Commands that last a number of frames: a freeze, a step and a timeline.

use std::time::Duration;

use gua_protocol::{FreezeOptions, Refusal, StepRequest, StepResult, Timeline, limits};

use super::game::Game;
use super::timeline::Playback;
use crate::count;
use crate::find::{Expectation, Miss};
use crate::input::InputOwner;
use crate::wire::{Answer, refuse};

/// What such a command is to do.
pub(crate) enum Plan {
    Freeze { stay: bool },
    Step(Step),
    Play(Playback),
}

pub(crate) struct Step {
    frames: u64,
    until: Option<Box<Expectation>>,
    /// The engine's count when it began.
    start: Option<u64>,
}

impl Plan {
    pub fn freeze(options: FreezeOptions) -> Self {
        Self::Freeze { stay: options.stay == Some(true) }
    }

    pub fn step(request: StepRequest) -> Result<Self, String> {
        let until = request.until.map(|it| Expectation::new(it).map(Box::new)).transpose();
        let until = until.map_err(|fault| refuse(Refusal::InvalidRequest, fault))?;
        let default = if until.is_some() { limits::DEFAULT_STEP_UNTIL_FRAMES as u64 } else { 1 };
        Ok(Self::Step(Step {
            frames: request.frames.map_or(default, u64::from),
            until,
            start: None,
        }))
    }

    pub fn play(timeline: Timeline) -> Result<Self, String> {
        Playback::new(timeline).map(Self::Play)
    }
}

/// A plan under way.
pub(super) struct Drive {
    pub id: u64,
    asker: InputOwner,
    plan: Plan,
    epoch: u64,
    /// Put off by every frame, except one that runs only for an earlier request.
    deadline: Duration,
    last_frame: u64,
    /// The last frame was such a one.
    is_held_up: bool,
}

impl Drive {
    pub fn start(
        id: u64,
        mut plan: Plan,
        asker: InputOwner,
        game: &mut Game,
        now: Duration,
    ) -> Result<Self, String> {
        match &mut plan {
            Plan::Play(playback) => playback.admit(game)?,
            _ if !game.offers_stepping() => return Err(Refusal::Unsupported.to_string()),
            Plan::Freeze { .. } => _ = game.engine.freezing.insert((asker, id)),
            Plan::Step(_) => {}
        }
        game.engine.is_at_rest = false;
        let stamp = game.tree.stamp;
        Ok(Self {
            id,
            asker,
            plan,
            epoch: stamp.epoch,
            deadline: now + patience(),
            last_frame: stamp.frame,
            is_held_up: false,
        })
    }

    pub fn deadline(&self) -> Duration {
        self.deadline
    }

    /// Queues the input that is due. The adapter is between frames, and about to take it.
    pub fn feed(&mut self, game: &mut Game, is_first: bool) {
        if !self.must_wait(game, is_first)
            && let Plan::Play(playback) = &mut self.plan
        {
            playback.feed(game);
        }
    }

    /// On a frozen engine a plan starts after what was asked before it, however soon it was sent.
    /// `is_first` among the plans of its connection.
    fn must_wait(&self, game: &Game, is_first: bool) -> bool {
        let has_started = match &self.plan {
            Plan::Freeze { .. } => true,
            Plan::Step(step) => step.start.is_some(),
            Plan::Play(playback) => playback.has_started(),
        };
        !has_started && game.engine.is_frozen() && (!is_first || game.has_unfinished_work())
    }

    /// Returns the answer once the command has ended.
    pub fn advance(&mut self, game: &mut Game, is_first: bool, now: Duration) -> Option<Answer> {
        let must_wait = self.must_wait(game, is_first);
        if std::mem::replace(&mut self.last_frame, game.tree.stamp.frame) != self.last_frame {
            self.is_held_up = must_wait && is_first;
            if !self.is_held_up {
                self.deadline = now + patience();
            }
        }
        let answer = match &mut self.plan {
            Plan::Freeze { stay } if game.is_settled() => {
                let engine = &mut game.engine;
                match (engine.freezing.remove(&(self.asker, self.id)), stay) {
                    (true, true) => engine.stays_frozen = true,
                    (true, false) => _ = engine.frozen_by.insert(self.asker),
                    // A resume has overtaken it.
                    (false, _) => {}
                }
                Some(Answer::ok(&game.engine_status()))
            }
            Plan::Step(_) | Plan::Play(_) if game.tree.stamp.epoch != self.epoch => {
                Some(Answer::error(refuse(Refusal::StaleSession, "a reset came first")))
            }
            _ if now >= self.deadline && self.is_held_up => {
                let why = "the game has not finished an earlier request";
                Some(Answer::error(refuse(Refusal::NoFrames, why)))
            }
            _ if now >= self.deadline => {
                Some(Answer::error(refuse(Refusal::NoFrames, game.why_no_frames())))
            }
            Plan::Freeze { .. } => None,
            _ if must_wait => None,
            Plan::Step(step) => step.advance(game),
            Plan::Play(playback) => {
                // Its turn may come after the adapter has taken this frame's input.
                if !playback.has_started() && game.engine.is_frozen() && game.is_settled() {
                    playback.feed(game);
                }
                playback.advance(game)
            }
        };
        answer.inspect(|_| self.stop(game))
    }

    /// Releases whatever it holds, and gives up a freeze that has not taken hold.
    pub fn stop(&self, game: &mut Game) {
        match &self.plan {
            Plan::Freeze { .. } => _ = game.engine.freezing.remove(&(self.asker, self.id)),
            Plan::Step(_) => {}
            Plan::Play(playback) => playback.stop(game),
        }
    }
}

impl Step {
    fn advance(&mut self, game: &Game) -> Option<Answer> {
        // The frame that an earlier action is owed does not count, or it would count only sometimes.
        if !game.engine.is_between_frames || (self.start.is_none() && !game.is_settled()) {
            return None;
        }
        let frames = game.engine.frames - *self.start.get_or_insert(game.engine.frames);
        let seen = match self.until.as_ref().map(|until| (until, until.check(&game.sighting()))) {
            Some((_, Ok(_))) => None,
            Some((until, Err(Miss::Ambiguous(_) | Miss::Several(_)))) => {
                let why = format!("could not step to get {until}: more than one matches");
                return Some(game.scrubbed_error(Refusal::Ambiguous, &why));
            }
            Some((until, Err(Miss::TooCostly(why)))) => {
                let why = format!("could not step to get {until}: {why}");
                return Some(game.scrubbed_error(Refusal::InvalidRequest, &why));
            }
            _ if frames < self.frames => return None,
            Some((_, Err(Miss::NotYet(seen)))) => Some(seen),
            None => None,
        };
        let status = game.engine_status();
        Some(Answer::ok(&StepResult {
            frames: count(frames as usize),
            frozen: status.frozen,
            session_epoch: status.session_epoch,
            frame_sequence: status.frame_sequence,
            revision: status.revision,
            met: self.until.as_ref().map(|_| seen.is_none()),
            seen,
        }))
    }
}

fn patience() -> Duration {
    Duration::from_millis(limits::FRAME_STALL_TIMEOUT_MS)
}
