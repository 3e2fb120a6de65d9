//! What each command of the catalog does. A new command does not compile until it is here.

use std::time::Duration;

use gua_protocol::{
    ActionError, ActionFields, ActionReceipt, CancelResult, CaptureOptions, Command, CommandKind,
    Empty, Refusal, limits,
};

use super::connection::{Blocked, Blocker, Connection};
use super::driving::Plan;
use super::game::Game;
use super::guards::Guarded;
use super::pushes::Subscription;
use super::waiting::Goal;
use crate::actions::{ActionRequest, Audience, OpenRequest, action_of};
use crate::image::Image;
use crate::spatial::Order;
use crate::wire::{Answer, refuse};

/// A command, with whatever is slow to prepare done already.
pub(crate) enum Task {
    /// One that is answered in order.
    Run(Box<Command>),
    /// One that is answered in the frame in which it ends.
    Await(Box<Goal>),
    /// One that is answered when its frames have run.
    Drive(Box<Plan>),
    /// One with a guard, which is answered in order.
    Guarded(Box<Guarded>),
    /// One about physics queries, which is answered in order.
    Spatial(Order),
}

impl Task {
    pub fn new(command: Command) -> Result<Self, String> {
        Ok(match command {
            Command::Act(request) => Self::Await(Box::new(Goal::act(request)?)),
            Command::Wait(request) => Self::Await(Box::new(Goal::wait(request)?)),
            Command::EngineFreeze(options) => Self::Drive(Box::new(Plan::freeze(options))),
            Command::EngineStep(request) => Self::Drive(Box::new(Plan::step(request)?)),
            Command::PlayInput(timeline) => Self::Drive(Box::new(Plan::play(timeline)?)),
            Command::RunSpatialBatch(batch) => Self::Spatial(Order::run(batch)),
            other => Self::Run(Box::new(other)),
        })
    }
}

impl Connection {
    pub(super) fn run(&mut self, id: u64, command: Command, game: &mut Game, now: Duration) {
        let kind = command.kind();
        let answer = match command {
            Command::ClickNode(fields)
            | Command::FocusNode(fields)
            | Command::SetValue(fields)
            | Command::SetChecked(fields)
            | Command::Select(fields)
            | Command::Scroll(fields)
            | Command::PressKey(fields) => enqueue(game, kind, fields, now),
            Command::PressGameInputAction(fields)
            | Command::SetGameInputAction(fields)
            | Command::ReleaseGameInputAction(fields)
            | Command::KeyDown(fields)
            | Command::KeyUp(fields)
            | Command::PressPhysicalKey(fields)
            | Command::PointerMove(fields)
            | Command::PointerButtonDown(fields)
            | Command::PointerButtonUp(fields)
            | Command::PointerWheel(fields)
            | Command::GamepadButtonDown(fields)
            | Command::GamepadButtonUp(fields)
            | Command::SetGamepadAxis(fields)
            | Command::ResetGamepad(fields)
            | Command::TextInput(fields)
            | Command::ReleaseAllGameInputs(fields) => self.answer_input(kind, fields, game),
            Command::PollGameInput(query) => self.answer_input_poll(query.request_id, game),
            Command::GetGameInputState(_) => Answer::ok(&game.input.state(self.owner)),
            Command::GetGameInputActions(_) => game.answer_actions(None, false),
            Command::GetGameInputActionsV2(_) => game.answer_actions(None, true),
            Command::FindGameInputActions(search) => game.answer_actions(Some(search), false),
            Command::FindGameInputActionsV2(search) => game.answer_actions(Some(search), true),
            Command::GetClock(_) => game.answer_clock(|_| Ok(())),
            Command::ClockInstall(install) => game.answer_clock_install(install),
            Command::ClockPause(_) => return self.pause_clock(id, game, now),
            Command::ClockRunFor(run) => game.answer_clock_run(run),
            Command::ClockResume(_) => game.answer_clock(|clock| clock.set_paused(false)),
            Command::EngineResume(_) => game.answer_resume(),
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
                Answer::deferred(move || Ok(world.to_json()))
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
            | Command::RunSpatialBatch(_)
            | Command::Act(_)
            | Command::Wait(_)
            | Command::EngineFreeze(_)
            | Command::EngineStep(_)
            | Command::PlayInput(_)
            | Command::GuardedPollAction(_)
            | Command::GuardedPollGameInput(_) => {
                Answer::error(refuse(Refusal::Internal, "the command is a task of its own"))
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
        if let Some(position) = self.drives.iter().position(|drive| drive.id == command_id) {
            self.drives.remove(position).stop(game);
            let answer =
                Answer::error(refuse(Refusal::Cancelled, "no more frames will be run for it"));
            self.reply_out_of_order(command_id, answer);
            return true;
        }
        let position = self.waiters.iter().position(|waiter| waiter.id == command_id);
        let Some(position) = position.filter(|&it| self.waiters[it].take_back(game)) else {
            return false;
        };
        let answer = self.waiters.remove(position).cancelled(game);
        self.reply_out_of_order(command_id, answer);
        true
    }
}

fn enqueue(game: &mut Game, command: CommandKind, fields: ActionFields, now: Duration) -> Answer {
    let action = action_of(command).ok_or(ActionError::InvalidArgument);
    let request = action.map(|action| ActionRequest::from_fields(action, fields));
    match request
        .and_then(|it| game.enqueue(OpenRequest::new(it, game.profile, Audience::Pollers), now))
    {
        Ok(request_id) => Answer::ok(&ActionReceipt { request_id }),
        Err(error) => Answer::error(format!("{}{error}", Refusal::ActionRejected)),
    }
}

fn whole_tree(game: &Game) -> Answer {
    let tree = game.tree.clone();
    Answer::deferred(move || Ok(tree.to_json()))
}
