//! What each command of the catalog does. A new command does not compile until it is here.

use std::time::Duration;

use gua_protocol::{
    Action, ActionFields, ActionReceipt, CancelResult, CaptureOptions, Command, Empty, Refusal,
    limits,
};

use super::connection::{Blocked, Blocker, Connection};
use super::game::Game;
use super::pushes::Subscription;
use super::waiting::Goal;
use crate::actions::{ActionRequest, Audience};
use crate::image::Image;
use crate::spatial::Order;
use crate::wire::{Answer, refuse};

/// A command, with whatever is slow to prepare done already.
pub(crate) enum Task {
    /// One that is answered in order.
    Run(Box<Command>),
    /// One that is answered in the frame in which it ends.
    Await(Box<Goal>),
    /// One about physics queries, which is answered in order.
    Spatial(Order),
}

impl Task {
    pub fn new(command: Command) -> Result<Self, String> {
        let goal = match command {
            Command::Act(request) => Goal::act(request),
            Command::Wait(request) => Goal::wait(request),
            Command::RunSpatialBatch(batch) => return Ok(Self::Spatial(Order::run(batch))),
            other => return Ok(Self::Run(Box::new(other))),
        };
        goal.map(|goal| Self::Await(Box::new(goal)))
    }
}

impl Connection {
    pub(super) fn run(&mut self, id: u64, command: Command, game: &mut Game, now: Duration) {
        let mut enqueue = |action, fields| enqueue(game, action, fields, now);
        let answer = match command {
            Command::ClickNode(fields) => enqueue(Action::Click, fields),
            Command::FocusNode(fields) => enqueue(Action::Focus, fields),
            Command::SetValue(fields) => enqueue(Action::SetValue, fields),
            Command::SetChecked(fields) => enqueue(Action::SetChecked, fields),
            Command::Select(fields) => enqueue(Action::Select, fields),
            Command::Scroll(fields) => enqueue(Action::Scroll, fields),
            Command::PressKey(fields) => enqueue(Action::PressKey, fields),
            Command::PollEvents(query) => {
                Answer::ok(&game.poll_event(query.request_id.unwrap_or(0)))
            }
            Command::GetVersion(_) => Answer::ok(&game.version()),
            Command::GetUiTree(_) => whole_tree(game),
            Command::QueryNodes(selector) => {
                let tree = game.tree.clone();
                Answer::later(move || tree.query(&selector))
            }
            Command::GetWorldObjectTree(_) => {
                let world = game.world_tree();
                Answer::later(move || world.to_wire())
            }
            Command::QueryWorldObjects(selector) => {
                let world = game.world_tree();
                Answer::later(move || world.query(&selector))
            }
            Command::GetObserveSnapshot(_) => game.answer_snapshot(),
            Command::SubscribeObservations(_) => self.observing.answer_subscribe(game),
            Command::PollObservations(it) => self.observing.answer_poll(it.subscription_id, game),
            Command::UnsubscribeObservations(it) => {
                self.observing.answer_unsubscribe(it.subscription_id)
            }
            Command::GetScreenshot(_) => {
                let image = game.screenshot();
                Answer::later(move || Image::to_wire(image.as_ref()))
            }
            Command::CaptureScreenshot(options) => return self.capture(id, options, game, now),
            Command::GetLogs(_) => {
                let entries = game.log.entries.all();
                Answer::later(move || entries)
            }
            Command::GetDiagnostics(_) => {
                let report = game.report();
                Answer::later(move || report.into_diagnostics())
            }
            Command::GetContextStatus(_) => Answer::ok(&game.status()),
            Command::ResetContext(options) => Answer::ok(&game.reset(&options, now)),
            Command::Cancel(request) => Answer::ok(&CancelResult {
                cancelled: self.cancel(request.command_id.into(), game),
            }),
            Command::SubscribeTree(_) => {
                self.subscription = Some(Subscription::up_to_date(game));
                whole_tree(game)
            }
            Command::UnsubscribeTree(_) => {
                self.subscription = None;
                Answer::ok(&Empty {})
            }
            Command::GetSpatialInfo(_)
            | Command::QuerySpatialBatch(_)
            | Command::PollSpatialBatch(_)
            | Command::CancelSpatialBatch(_)
            | Command::RunSpatialBatch(_) => {
                Answer::error(refuse(Refusal::Internal, "a physics query was not prepared"))
            }
            Command::Act(_) | Command::Wait(_) => {
                Answer::error(refuse(Refusal::Internal, "a wait was run in order"))
            }
        };
        self.reply(id, answer);
    }

    fn capture(&mut self, id: u64, options: CaptureOptions, game: &mut Game, now: Duration) {
        if !game.allows_screenshots() {
            return self.reply(id, Answer::error(Refusal::Unsupported.name()));
        }
        let Some(capture) = game.captures.enqueue(options.after_frame_sequence.unwrap_or(0)) else {
            return self.reply(id, Answer::error(Refusal::CaptureNotQueued.name()));
        };
        let timeout = options.timeout_ms.map_or(limits::DEFAULT_CAPTURE_TIMEOUT_MS, u64::from);
        let deadline =
            now + Duration::from_millis(timeout.clamp(1, limits::MAX_CAPTURE_TIMEOUT_MS));
        self.blocked = Some(Blocked { id, deadline, on: Blocker::Capture(capture) });
    }

    fn cancel(&mut self, command_id: u64, game: &mut Game) -> bool {
        let position = self.waiters.iter().position(|waiter| waiter.id == command_id);
        let Some(position) = position.filter(|&it| self.waiters[it].take_back(game)) else {
            return false;
        };
        let answer = self.waiters.remove(position).cancelled();
        self.reply_out_of_order(command_id, answer);
        true
    }
}

fn enqueue(game: &mut Game, action: Action, fields: ActionFields, now: Duration) -> Answer {
    match game.enqueue(
        ActionRequest::from_fields(action, fields),
        game.profile,
        Audience::Pollers,
        now,
    ) {
        Ok(request_id) => Answer::ok(&ActionReceipt { request_id }),
        Err(error) => Answer::error(format!("{}{error}", Refusal::ActionRejected)),
    }
}

fn whole_tree(game: &Game) -> Answer {
    let tree = game.tree.clone();
    Answer::deferred(move || Ok(tree.to_json()))
}
