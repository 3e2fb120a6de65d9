//! `act` and `wait`: commands that look at each frame until they can end.
//!
//! They advance when a frame is published, on the game's thread, so an action is queued in the
//! very frame that was ready for it. A frame that shows nothing new is not looked at again.

mod act;
mod endings;
mod story;

use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use gua_protocol::{ActRequest, ActionError, ActionEvent, Refusal, WaitRequest, limits};

use act::Act;
use story::Story;

use super::game::Game;
use crate::actions::{ActionFailure, Audience, Cause, OpenRequest, Withdrawal};
use crate::find::{Expectation, Miss, describe, quote};
use crate::ring::Mark;
use crate::tree::{Stamp, Tree};
use crate::wire::{Answer, refuse};

/// What a command is waiting for, and for how long.
pub(crate) struct Goal {
    aim: Aim,
    timeout: Duration,
}

enum Aim {
    Condition(Box<Expectation>),
    Act(Box<Act>),
}

impl Goal {
    pub fn act(request: ActRequest) -> Result<Self, String> {
        Ok(Self {
            timeout: timeout(request.timeout_ms),
            aim: Aim::Act(Box::new(Act::new(request)?)),
        })
    }

    pub fn wait(request: WaitRequest) -> Result<Self, String> {
        let expectation = Expectation::new(request.until).map_err(invalid_pattern)?;
        Ok(Self {
            timeout: timeout(request.timeout_ms),
            aim: Aim::Condition(Box::new(expectation)),
        })
    }

    fn is_about_state(&self) -> bool {
        matches!(&self.aim, Aim::Condition(expectation) if expectation.is_about_state())
    }
}

/// Reads on from "could not".
impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.aim {
            Aim::Condition(expectation) => write!(f, "get {expectation}"),
            Aim::Act(act) => act.fmt(f),
        }
    }
}

fn timeout(milliseconds: Option<u32>) -> Duration {
    Duration::from_millis(milliseconds.map_or(limits::DEFAULT_WAIT_TIMEOUT_MS, u64::from))
}

fn invalid_pattern(error: String) -> String {
    refuse(Refusal::InvalidRequest, error)
}

/// Why a frame did not let a command go on.
enum Setback {
    Miss(Miss),
    /// Like a miss, but the next frame may be ready even if it is the same as this one.
    Moving(String),
    /// No frame will.
    Failed(ActionFailure),
}

impl From<Miss> for Setback {
    fn from(miss: Miss) -> Self {
        Self::Miss(miss)
    }
}

pub(super) struct Waiter {
    pub id: u64,
    goal: Arc<Goal>,
    epoch: u64,
    deadline: Duration,
    is_in_grace: bool,
    /// Frames with lower tickets are too old for it.
    needs_ticket: u64,
    stage: Stage,
    story: Story,
}

enum Stage {
    Looking {
        last_look: Option<Stamp>,
        /// What it saw then holds until the revision changes.
        is_lasting: bool,
    },
    Performing {
        request_id: u64,
        node_id: String,
        before: Before,
    },
    /// The action is done, and the next frame will show what it changed.
    Settling {
        event: Arc<ActionEvent>,
        before: Before,
    },
}

/// The moment at which an action was queued.
#[derive(Clone)]
struct Before {
    tree: Tree,
    logs: Mark,
}

const FIRST_LOOK: Stage = Stage::Looking { last_look: None, is_lasting: false };

impl Waiter {
    pub fn new(id: u64, goal: Goal, game: &Game, now: Duration) -> Self {
        Self {
            id,
            epoch: game.tree.stamp.epoch,
            deadline: now + goal.timeout,
            is_in_grace: false,
            goal: Arc::new(goal),
            needs_ticket: game.freshness.needed_by_locators(),
            stage: FIRST_LOOK,
            story: Story::default(),
        }
    }

    pub fn deadline(&self) -> Duration {
        self.deadline
    }

    /// Returns the answer once the command has ended.
    pub fn advance(&mut self, game: &mut Game, now: Duration) -> Option<Answer> {
        if game.tree.stamp.epoch != self.epoch {
            return Some(self.interrupted_by_reset(game));
        }
        if now < self.deadline && self.is_under_embargo(game) {
            return None;
        }
        if let Some(answer) = self.collect_result(game) {
            return Some(answer);
        }
        // The grace was for the attempt in flight, and not for another.
        if self.is_in_grace && matches!(self.stage, Stage::Looking { .. }) {
            return Some(self.timed_out(game));
        }
        self.use_frame(game, now)
            .or_else(|| self.is_stuck(game).then(|| self.stuck_in_a_freeze(game)))
            .or_else(|| (now >= self.deadline).then(|| self.expire(game))?)
    }

    /// Withdraws its action, if it has one. False if it is too late for that.
    pub fn take_back(&self, game: &mut Game) -> bool {
        match self.stage {
            Stage::Looking { .. } => true,
            Stage::Performing { request_id, .. } => {
                game.queue.withdraw(request_id, Audience::Asker) == Withdrawal::Withdrawn
            }
            Stage::Settling { .. } => false,
        }
    }

    /// Like `take_back`, for a command that ends either way.
    pub fn abandon(&self, game: &mut Game) -> bool {
        let is_taken_back = self.take_back(game);
        if let Stage::Performing { request_id, .. } = self.stage {
            game.queue.abandon(request_id);
            game.private_results.remove(&request_id);
        }
        is_taken_back
    }

    /// A handler's error is in the log too, and waits as long as that entry does.
    pub fn is_under_embargo(&self, game: &Game) -> bool {
        let Stage::Performing { request_id, .. } = &self.stage else {
            return game.state_embargo.is_on() && self.goal.is_about_state();
        };
        let failure = game.private_results.get(request_id).and_then(|(_, it)| it.as_ref());
        game.log.embargo.is_on() && failure.is_some_and(|it| matches!(it.cause, Cause::Handler(_)))
    }

    /// A `wait` is never stuck, as a step may yet end it.
    fn is_stuck(&self, game: &Game) -> bool {
        let has_looked = matches!(self.stage, Stage::Looking { last_look: Some(_), .. });
        let is_at_rest = game.engine.is_frozen() && game.engine.is_at_rest;
        has_looked && is_at_rest && matches!(self.goal.aim, Aim::Act(_))
    }

    fn collect_result(&mut self, game: &mut Game) -> Option<Answer> {
        let (Stage::Performing { request_id, node_id, before }, Aim::Act(act)) =
            (&self.stage, &self.goal.aim)
        else {
            return None;
        };
        let result = game.private_results.remove(request_id)?;
        self.needs_ticket = game.freshness.next_ticket();
        match result {
            (event, None) if act.return_changes => {
                self.stage = Stage::Settling { event, before: before.clone() };
                None
            }
            (event, None) => Some(endings::acted(act, &event, None, game)),
            (_, Some(failure)) if is_worth_retrying(&failure) => {
                let seen = format!("matched {}, but {}", quote(node_id), obstacle(&failure, game));
                self.story.note(game.tree.stamp.frame, seen);
                self.stage = FIRST_LOOK;
                // Each attempt costs a frame, and a frozen game is not to move for nothing.
                game.engine.is_frozen().then(|| self.stuck_in_a_freeze(game))
            }
            (_, Some(failure)) => Some(self.failed(&failure, game)),
        }
    }

    fn use_frame(&mut self, game: &mut Game, now: Duration) -> Option<Answer> {
        if !game.freshness.has_published(self.needs_ticket) {
            return None;
        }
        let stamp = game.tree.stamp;
        match (&self.stage, &self.goal.aim) {
            (Stage::Settling { event, before }, Aim::Act(act)) => {
                Some(endings::acted(act, event, Some(before), game))
            }
            (&Stage::Looking { last_look: Some(last), is_lasting }, _)
                if last == stamp || (is_lasting && last.revision == stamp.revision) =>
            {
                self.story.note_the_same(stamp.frame);
                None
            }
            (Stage::Looking { .. }, _) => {
                self.look(game, now).unwrap_or_else(|it| self.suffer(it, game))
            }
            _ => None,
        }
    }

    fn look(&mut self, game: &mut Game, now: Duration) -> Result<Option<Answer>, Setback> {
        match &self.goal.aim {
            Aim::Condition(expectation) => {
                let found = expectation.check(&game.sighting())?;
                Ok(Some(endings::condition_met(game.tree.clone(), found)))
            }
            Aim::Act(act) => {
                let request = act.aim(game)?;
                let node_id = request.node_id.clone();
                let request_id = game
                    .enqueue(OpenRequest::new(request, game.profile, Audience::Asker), now)
                    .map_err(refused)?;
                let before = Before { tree: game.tree.clone(), logs: game.log.entries.mark() };
                self.stage = Stage::Performing { request_id, node_id, before };
                Ok(None)
            }
        }
    }

    fn suffer(&mut self, setback: Setback, game: &Game) -> Option<Answer> {
        let (seen, is_lasting) = match setback {
            Setback::Miss(Miss::NotYet(seen)) => (seen, !self.goal.is_about_state()),
            Setback::Moving(seen) => (seen, false),
            Setback::Miss(Miss::Ambiguous(matches)) => return Some(self.ambiguous(matches, game)),
            Setback::Miss(Miss::Several(list)) => return Some(self.several(&list, game)),
            Setback::Miss(Miss::TooCostly(why)) => return Some(self.too_costly(&why, game)),
            Setback::Failed(failure) => return Some(self.failed(&failure, game)),
        };
        self.story.note(game.tree.stamp.frame, seen);
        self.stage = Stage::Looking { last_look: Some(game.tree.stamp), is_lasting };
        None
    }

    /// An action that the game has taken cannot be called off, so it gets longer to end.
    fn expire(&mut self, game: &mut Game) -> Option<Answer> {
        if self.take_back(game) {
            return Some(self.timed_out(game));
        }
        if !self.is_in_grace {
            self.is_in_grace = true;
            self.deadline += Duration::from_millis(limits::ACT_GRACE_MS);
            return None;
        }
        self.abandon(game);
        Some(self.never_finished(game))
    }
}

fn is_worth_retrying(failure: &ActionFailure) -> bool {
    use ActionError::{Disabled, Hidden, NodeNotFound};
    matches!(failure.error, NodeNotFound | Hidden | Disabled) && !failure.is_after_input
}

fn obstacle(failure: &ActionFailure, game: &Game) -> String {
    match &failure.cause {
        Cause::Cover(id) => {
            format!("it was covered by {}", game.tree.node(id).map_or_else(|| quote(id), describe))
        }
        Cause::Explained(reason) if !reason.is_empty() => {
            format!("it was {}: {reason}", failure.error)
        }
        _ if failure.error == ActionError::NodeNotFound => "it had vanished".to_owned(),
        _ => format!("it was {}", failure.error),
    }
}

/// The queue's own checks that a frame ready for `act` can still fail.
fn refused(error: ActionError) -> Setback {
    let reason = match error {
        ActionError::InvalidArgument => "too many requests are open",
        ActionError::NodeNotFound => "no control has the focus",
        ActionError::Disabled | ActionError::Unsupported => "the focused control takes no keys",
        _ => "it needs an option to select, or a distance that fits a 32-bit float",
    };
    Setback::Failed(ActionFailure::new(error, reason))
}
