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
    plan: Plan,
    epoch: u64,
    /// Put off by every frame.
    deadline: Duration,
    last_frame: u64,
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
            Plan::Freeze { stay: true } => game.engine.stays_frozen = true,
            Plan::Freeze { stay: false } => _ = game.engine.frozen_by.insert(asker),
            Plan::Step(_) => {}
        }
        let stamp = game.tree.stamp;
        Ok(Self {
            id,
            plan,
            epoch: stamp.epoch,
            deadline: now + patience(),
            last_frame: stamp.frame,
        })
    }

    pub fn deadline(&self) -> Duration {
        self.deadline
    }

    /// Queues the input that is due. The adapter is between frames, and about to take it.
    pub fn feed(&mut self, game: &mut Game) {
        if let Plan::Play(playback) = &mut self.plan {
            playback.feed(game);
        }
    }

    /// Returns the answer once the command has ended.
    pub fn advance(&mut self, game: &mut Game, now: Duration) -> Option<Answer> {
        if std::mem::replace(&mut self.last_frame, game.tree.stamp.frame) != self.last_frame {
            self.deadline = now + patience();
        }
        let answer = match &mut self.plan {
            Plan::Freeze { .. } if game.is_settled() => Some(Answer::ok(&game.engine_status())),
            Plan::Step(_) | Plan::Play(_) if game.tree.stamp.epoch != self.epoch => {
                Some(Answer::error(refuse(Refusal::StaleSession, "a reset came first")))
            }
            _ if now >= self.deadline => {
                Some(Answer::error(refuse(Refusal::NoFrames, game.why_no_frames())))
            }
            Plan::Freeze { .. } => None,
            Plan::Step(step) => step.advance(game),
            Plan::Play(playback) => playback.advance(game),
        };
        answer.inspect(|_| self.stop(game))
    }

    /// Releases whatever it holds.
    pub fn stop(&self, game: &mut Game) {
        if let Plan::Play(playback) = &self.plan {
            playback.stop(game);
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
                return Some(Answer::error(refuse(Refusal::Ambiguous, why)));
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
