//! One client: the commands that it is waiting on, and the messages that are waiting for it.

use std::collections::VecDeque;
use std::task::Waker;
use std::time::Duration;

use gua_protocol::{Command, Refusal, limits};

use super::Task;
use super::driving::Drive;
use super::freshness::Lag;
use super::game::Game;
use super::guards::Unread;
use super::observing::Subscriptions;
use super::pushes::{InspectorFeed, Subscription};
use super::waiting::Waiter;
use crate::input::InputOwner;
use crate::spatial::Asker;
use crate::wire::{Answer, Message, Request, refuse, to_json};

#[derive(Default)]
pub(super) struct Connection {
    /// The in-order command that has not been answered. The host sends no other until it is.
    pub blocked: Option<Blocked>,
    pub waiters: Vec<Waiter>,
    pub drives: Vec<Drive>,
    pub owner: InputOwner,
    pub guarded: Unread,
    pub subscription: Option<Subscription>,
    pub observing: Subscriptions,
    pub inspector: Option<InspectorFeed>,
    pub asker: Asker,
    replies: VecDeque<Message>,
    pub waker: Option<Waker>,
}

pub(super) struct Blocked {
    pub id: u64,
    pub deadline: Duration,
    pub on: Blocker,
}

pub(super) enum Blocker {
    /// The command reads the tree, which is out of date, or what is under an embargo.
    Frame(Box<Command>),
    /// The capture with this id.
    Capture(u64),
    /// The batch of physics queries with this id.
    Batch(u64),
    /// The virtual clock, to show the time that is queued on it.
    Clock { epoch: u64 },
}

impl Connection {
    pub fn receive(&mut self, request: Request, game: &mut Game, now: Duration) {
        let id = request.id;
        match request.task {
            Err(refusal) => self.reply(id, Answer::error(refusal)),
            Ok(Task::Await(_) | Task::Drive(_))
                if self.waiters.len() + self.drives.len() >= limits::MAX_WAITS_PER_CONNECTION =>
            {
                let limit = limits::MAX_WAITS_PER_CONNECTION;
                let why = format!("a connection may have {limit} waits at once");
                self.reply_out_of_order(id, Answer::error(refuse(Refusal::LimitExceeded, why)));
            }
            Ok(Task::Await(goal)) => self.waiters.push(Waiter::new(id, *goal, game, now)),
            Ok(Task::Drive(plan)) => match Drive::start(id, *plan, self.owner, game, now) {
                Ok(drive) => self.drives.push(drive),
                Err(refusal) => self.reply_out_of_order(id, Answer::error(refusal)),
            },
            Ok(Task::Guarded(guarded)) => {
                let answer = self.answer_guarded(*guarded, game, now);
                self.reply(id, answer);
            }
            Ok(Task::Spatial(order)) => self.run_spatial(id, order, game, now),
            Ok(Task::Run(command)) => {
                let patience = match game.freshness.lag() {
                    Lag::OneAction if command.kind().reads_tree() => limits::CATCH_UP_TIMEOUT_MS,
                    Lag::Unknown if command.kind().reads_tree() => limits::FRAME_TIMEOUT_MS,
                    _ if game.is_under_embargo(command.kind()) => limits::CATCH_UP_TIMEOUT_MS,
                    _ => return self.run(id, *command, game, now),
                };
                let deadline = now + Duration::from_millis(patience);
                self.blocked = Some(Blocked { id, deadline, on: Blocker::Frame(command) });
            }
        }
    }

    /// Ends each `act` and `wait` for which there is an answer.
    pub(super) fn answer_waiters(&mut self, mut answer: impl FnMut(&mut Waiter) -> Option<Answer>) {
        let mut waiters = std::mem::take(&mut self.waiters);
        waiters.retain_mut(|waiter| {
            answer(waiter).map(|answer| self.reply_out_of_order(waiter.id, answer)).is_none()
        });
        self.waiters = waiters;
    }

    /// Answers whatever the game's state or the time now allows.
    pub fn advance(&mut self, game: &mut Game, now: Duration) {
        if let Some(blocked) = self.blocked.take() {
            self.blocked = self.try_to_unblock(blocked, game, now);
        }
        self.answer_waiters(|waiter| waiter.advance(game, now));

        for mut drive in std::mem::take(&mut self.drives) {
            match drive.advance(game, self.drives.is_empty(), now) {
                Some(answer) => self.reply_out_of_order(drive.id, answer),
                None => self.drives.push(drive),
            }
        }

        let epoch = game.tree.stamp.epoch;
        self.guarded.discard(game, |guard| guard.expected_session_epoch != epoch);
    }

    pub fn next_deadline(&self) -> Option<Duration> {
        let blocked = self.blocked.iter().map(|blocked| blocked.deadline);
        blocked
            .chain(self.waiters.iter().map(Waiter::deadline))
            .chain(self.drives.iter().map(Drive::deadline))
            .min()
    }

    pub fn has_message(&self, game: &Game) -> bool {
        !self.replies.is_empty()
            || self.subscription.as_ref().is_some_and(|it| it.is_behind(game))
            || self.inspector.as_ref().is_some_and(|it| it.is_behind(game))
    }

    /// Whether it may have a message when an embargo ends, for which its host must set an alarm.
    pub fn is_under_embargo(&self, game: &Game) -> bool {
        (self.subscription.is_some() && game.log.embargo.is_on())
            || (self.inspector.is_some() && game.state_embargo.is_on())
            || self.waiters.iter().any(|waiter| waiter.is_under_embargo(game))
    }

    /// Replies go first, so the one to `subscribe_tree` precedes the pushes that build on it.
    pub fn next_message(&mut self, game: &Game) -> Option<Message> {
        self.replies.pop_front().or_else(|| {
            let answer = match (&mut self.subscription, &mut self.inspector) {
                (Some(subscription), _) if subscription.is_behind(game) => {
                    subscription.catch_up(game)
                }
                (_, Some(inspector)) if inspector.is_behind(game) => inspector.catch_up(game),
                _ => return None,
            };
            Some(Message { reply_to: None, was_in_order: false, answer })
        })
    }

    pub fn reply(&mut self, id: u64, answer: Answer) {
        self.replies.push_back(Message { reply_to: Some(id), was_in_order: true, answer });
    }

    pub fn reply_out_of_order(&mut self, id: u64, answer: Answer) {
        self.replies.push_back(Message { reply_to: Some(id), was_in_order: false, answer });
    }

    pub fn close(mut self, game: &mut Game) {
        if let Some(Blocked { on: Blocker::Capture(capture), .. }) = self.blocked {
            game.captures.close(capture);
        }
        game.spatial.leave(self.asker);
        game.input.remove_owner(self.owner);
        game.engine.frozen_by.remove(&self.owner);
        self.guarded.discard(game, |_| true);
        self.drives.iter().for_each(|drive| drive.stop(game));
        for waiter in self.waiters {
            waiter.abandon(game);
        }
    }

    /// Gives the command back if it must go on waiting.
    fn try_to_unblock(
        &mut self,
        blocked: Blocked,
        game: &mut Game,
        now: Duration,
    ) -> Option<Blocked> {
        let lag = match &blocked.on {
            Blocker::Frame(command) if command.kind().reads_tree() => game.freshness.lag(),
            _ => Lag::None,
        };
        let is_ready = match blocked.on {
            Blocker::Frame(ref command) => {
                lag == Lag::None && !game.is_under_embargo(command.kind())
            }
            Blocker::Capture(capture) => game.captures.result(capture).is_some(),
            Blocker::Clock { epoch } => game.can_answer_pause(epoch),
            Blocker::Batch(batch) => !game.spatial.is_pending(self.asker, batch, now),
        };
        if !is_ready && now < blocked.deadline {
            return Some(blocked);
        }
        match blocked.on {
            Blocker::Frame(_) if lag == Lag::Unknown => {
                self.reply(
                    blocked.id,
                    Answer::error(refuse(Refusal::NoFrames, game.why_no_frames())),
                );
            }
            Blocker::Frame(command) => {
                if command.kind().reads_tree() {
                    game.freshness.give_up_on_last_action();
                }
                self.run(blocked.id, *command, game, now);
            }
            Blocker::Clock { epoch } => self.reply(blocked.id, game.answer_pause(epoch)),
            Blocker::Batch(batch) => self.end_batch(blocked.id, batch, game, now),
            Blocker::Capture(id) => {
                let answer = match game.captures.result(id) {
                    None => Answer::error(Refusal::CaptureTimedOut.name()),
                    Some(capture) => Answer::deferred(move || {
                        capture.to_wire().map(|it| to_json(&it)).map_err(|it| to_json(&it))
                    }),
                };
                game.captures.close(id);
                self.reply(blocked.id, answer);
            }
        }
        self.blocked.take()
    }
}
