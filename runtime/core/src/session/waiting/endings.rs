//! The answers with which `act` and `wait` end.
//!
//! An error gives its code, what was tried, what was seen, and whether the game was touched.

use std::fmt::{Display, Write};
use std::sync::Arc;

use gua_protocol::{ActResult, ActionEvent, Refusal, WaitResult, reasons};

use super::{Act, Aim, Before, Stage, Waiter};
use crate::actions::ActionFailure;
use crate::find::{Found, describe};
use crate::observe::entry;
use crate::ring::owned;
use crate::secrets::Censor;
use crate::session::game::Game;
use crate::tree::Tree;
use crate::wire::{Answer, refuse};
use crate::world::KeptObject;

const MAX_LISTED_MATCHES: usize = 10;

pub(super) fn condition_met(tree: Tree, found: Found) -> Answer {
    Answer::later(move || WaitResult {
        session_epoch: tree.stamp.epoch,
        frame_sequence: tree.stamp.frame,
        revision: tree.stamp.revision,
        screen: tree.screen().to_owned(),
        nodes: found.nodes.iter().map(|&index| tree.content.node_at(index).to_wire()).collect(),
        observed: found.observed.map(|(identity, state)| entry(&identity, &state)),
        objects: found.objects.iter().map(KeptObject::to_wire).collect(),
    })
}

pub(super) fn acted(
    act: &Act,
    event: &ActionEvent,
    before: Option<&Before>,
    game: &Game,
) -> Answer {
    let result = ActResult {
        node_id: Some(event.node_id.clone()).filter(|id| !id.is_empty()),
        value: event.value.clone(),
        session_epoch: event.session_epoch,
        frame_sequence: event.frame_sequence,
        revision: event.revision,
        missing_hooks: act.missing_hooks(game),
        changes: None,
        logs: Vec::new(),
    };
    let Some(before) = before else { return Answer::ok(&result) };
    let (earlier, later) = (before.tree.clone(), game.tree.clone());
    let logs = game.log.entries.since(before.logs);
    Answer::later(move || ActResult {
        changes: Some(later.changes_since(&earlier)),
        logs: owned(logs),
        ..result
    })
}

impl Game {
    /// An error that repeats what a client asked for, which may quote a secret.
    pub fn scrubbed_error(&self, code: impl Display, why: &str) -> Answer {
        Answer::error(refuse(code, self.secrets.scrub(why)))
    }
}

impl Waiter {
    /// The answer of an `act` that is done, and only waits for a frame that will not come.
    pub fn without_next_frame(&self, game: &Game) -> Option<Answer> {
        let (Stage::Settling { event, before }, Aim::Act(act)) = (&self.stage, &self.goal.aim)
        else {
            return None;
        };
        Some(acted(act, event, Some(before), game))
    }

    pub fn cancelled(&self, game: &Game) -> Answer {
        game.scrubbed_error(Refusal::Cancelled, &format!("no longer trying to {}", self.goal))
    }

    pub(super) fn failed(&self, failure: &ActionFailure, game: &Game) -> Answer {
        // The frame that followed a handler may have told a new secret.
        let reason = failure.reason();
        let why = format!("could not {}: {}", self.goal, game.own_secrets.scrub(&reason));
        game.scrubbed_error(failure.error, &why)
    }

    pub(super) fn interrupted_by_reset(&self, game: &mut Game) -> Answer {
        let caveat = if self.abandon(game) { "" } else { " The game may have taken the action." };
        let why = format!("a reset came while trying to {}.{caveat}", self.goal);
        game.scrubbed_error(Refusal::StaleSession, &why)
    }

    pub(super) fn ambiguous(&self, matches: Vec<usize>, game: &Game) -> Answer {
        let mut text = format!("could not {}: {} nodes match", self.goal, matches.len());
        for &index in matches.iter().take(MAX_LISTED_MATCHES) {
            let _ = write!(text, "\n  {}", describe(game.tree.content.node_at(index)));
        }
        if matches.len() > MAX_LISTED_MATCHES {
            let _ = write!(text, "\n  and {} more", matches.len() - MAX_LISTED_MATCHES);
        }
        text += reasons::NARROW_THE_LOCATOR;
        game.scrubbed_error(Refusal::Ambiguous, &text)
    }

    pub(super) fn several(&self, list: &str, game: &Game) -> Answer {
        game.scrubbed_error(Refusal::Ambiguous, &format!("could not {}: {list}", self.goal))
    }

    pub(super) fn too_costly(&self, why: &str, game: &Game) -> Answer {
        game.scrubbed_error(Refusal::InvalidRequest, &format!("could not {}: {why}", self.goal))
    }

    pub(super) fn timed_out(&self, game: &Game) -> Answer {
        let frozen = if game.engine.is_frozen() { " of a frozen game" } else { "" };
        self.gave_up(Refusal::Timeout, &format!("within {}{frozen}", self.patience()), game)
    }

    pub(super) fn stuck_in_a_freeze(&self, game: &Game) -> Answer {
        self.gave_up(Refusal::Frozen, "without stepping the frozen game", game)
    }

    fn gave_up(&self, code: Refusal, when: &str, game: &Game) -> Answer {
        let mut text = format!("could not {} {when}{}", self.goal, self.story);
        if self.story.is_empty() {
            let why = match self.stage {
                Stage::Performing { .. } => "the game did not take the action".to_owned(),
                _ => game.why_no_frames(),
            };
            let _ = write!(text, "\n  {why}");
        }
        let was_moving = self.story.last_seen().is_some_and(|seen| seen.ends_with("moving"));
        let (goal, tree, secrets) =
            (Arc::clone(&self.goal), game.tree.clone(), Arc::clone(&game.secrets));
        let near_state = match &goal.aim {
            Aim::Condition(expectation) => Some(expectation.near_state(&game.sighting())),
            Aim::Act(_) => None,
        };

        Answer::deferred(move || {
            let (finders, outcome) = match &goal.aim {
                Aim::Condition(expectation) => ([&expectation.finder, &None], ""),
                Aim::Act(act) if was_moving => (
                    [&act.target, &act.drop_on],
                    "\nNothing was done. If it never rests, allow a moving target.",
                ),
                Aim::Act(act) => ([&act.target, &act.drop_on], "\nNothing was done."),
            };
            let near = finders.into_iter().flatten().flat_map(|it| it.near_matches(&tree.content));
            let near = near.map(describe).chain(near_state.into_iter().flat_map(|find| find()));
            for (index, line) in near.enumerate() {
                let heading = if index == 0 { "\nNear matches:" } else { "" };
                let _ = write!(text, "{heading}\n  {line}");
            }
            if secrets.is_in(&goal.to_string()) {
                text +=
                    "\nWhat was asked for holds a secret, and the game's copies of one are masked.";
            }
            Err(refuse(code, secrets.scrub(&(text + outcome))))
        })
    }

    pub(super) fn never_finished(&self, game: &Game) -> Answer {
        let why = match self.stage {
            Stage::Settling { .. } => format!("it was done, but {}", game.why_no_frames()),
            _ => "the game has taken the action and has not finished it".to_owned(),
        };
        game.scrubbed_error(Refusal::Timeout, &format!("tried to {}: {why}", self.goal))
    }

    fn patience(&self) -> String {
        format!("{} s", self.goal.timeout.as_secs_f64())
    }
}
