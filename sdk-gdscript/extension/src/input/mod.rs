//! Game input: takes the runtime's changes between frames, and completes them once the game has had
//! a frame and a physics tick with them.
//!
//! The events wait in `Input`'s buffer, which the engine empties as its next frame starts. Any
//! sooner, and `_process` would miss `is_action_just_pressed`; any later, and the first tick would.

mod actions;
mod api;
mod catalog;
mod codes;
mod devices;

use std::cell::{Cell, RefCell};

use godot::classes::{Engine, Input, InputEvent};
use godot::prelude::*;
use gua_host::Runtime;
use gua_host::protocol::{AdapterInput, InputChange, LogLevel};

use self::actions::Actions;
pub use self::api::GuaInput;
use self::devices::Devices;
use crate::actions::Stage;

type Events = Vec<Gd<InputEvent>>;

#[derive(Default)]
pub struct GameInput {
    actions: RefCell<Actions>,
    devices: RefCell<Devices>,
    /// Told of each action's new value.
    listener: RefCell<Option<Callable>>,
    /// Taken from the runtime, and kept until a frame is about to run.
    taken: RefCell<Vec<AdapterInput>>,
    sent: RefCell<Vec<Sent>>,
    /// The request whose handlers the engine is running.
    delivering: Cell<Option<u64>>,
    scene: Cell<Option<InstanceId>>,
    /// What the game has granted to Debug, and to a Player.
    grants: Cell<[u32; 2]>,
}

struct Sent {
    request_id: u64,
    events: Vec<InstanceId>,
    /// The engine's count of physics ticks at the time.
    ticks: u64,
}

impl GameInput {
    pub fn take(&self, runtime: &Runtime) {
        self.taken.borrow_mut().extend(std::iter::from_fn(|| runtime.take_input()));
    }

    /// Hands what has been taken to the engine, for the frame that is about to run.
    pub fn send(&self, runtime: &Runtime, stage: &Stage) {
        for AdapterInput { request_id, change, .. } in self.taken.take() {
            let (events, news) = match &change {
                InputChange::Action { action_id, value, .. } => {
                    let (events, value) = self.actions.borrow_mut().set(action_id, value);
                    (events, Some([action_id.to_variant(), value]))
                }
                _ => (self.devices.borrow_mut().apply(&change, stage), None),
            };
            self.sent.borrow_mut().push(Sent {
                request_id,
                events: events.iter().map(Gd::instance_id).collect(),
                ticks: Engine::singleton().get_physics_frames(),
            });
            buffer(&events);
            let listener = self.listener.borrow().clone();
            if let Some((listener, news)) = listener.zip(news) {
                self.turn_to(Some(request_id), runtime, stage);
                listener.call(&news);
                self.turn_to(None, runtime, stage);
            }
        }
    }

    /// The main window is about to pass this event to the game. None once it has passed them all.
    pub fn note_event(&self, event: Option<InstanceId>, runtime: &Runtime, stage: &Stage) {
        let sender = event.and_then(|event| {
            self.sent.borrow().iter().find(|it| it.events.contains(&event)).map(|it| it.request_id)
        });
        if sender.is_some() || self.delivering.get().is_some() {
            self.turn_to(sender, runtime, stage);
        }
    }

    /// A script error since the last turn fails the request whose turn that was.
    fn turn_to(&self, request_id: Option<u64>, runtime: &Runtime, stage: &Stage) {
        let (last, error) = (self.delivering.replace(request_id), stage.log.take_script_error());
        if let Some((last, error)) = last.zip(error) {
            runtime.with_session(|session, _| session.note_input_handler_failure(last));
            let message = format!("game input {last} failed in a handler: {error}");
            runtime.add_log(LogLevel::Error, &message);
        }
    }

    /// At the end of a frame, completes the changes that a physics tick has seen too.
    pub fn complete_seen(&self, runtime: &Runtime) {
        if !self.sent.borrow().is_empty() {
            self.complete_before(Engine::singleton().get_physics_frames(), runtime);
        }
    }

    fn complete_before(&self, ticks: u64, runtime: &Runtime) {
        for sent in self.sent.borrow_mut().extract_if(.., |it| it.ticks < ticks) {
            runtime.complete_input(sent.request_id, Ok(()));
        }
    }

    /// No hold outlives the scene that it was meant for.
    pub fn notice_scene(&self, scene: Option<InstanceId>, runtime: &Runtime) {
        if self.scene.replace(scene).is_some_and(|last| Some(last) != scene) {
            self.release_all(runtime);
        }
    }

    /// What has been sent may well be the reason, so it succeeds.
    fn release_all(&self, runtime: &Runtime) {
        self.complete_before(u64::MAX, runtime);
        runtime.release_all_input();
    }

    /// Presses again what the engine has let go of, as it does when a window loses the focus.
    /// Nothing that has been sent may still be in the buffer.
    pub fn restore(&self, stage: &Stage) {
        buffer(&self.actions.borrow().lost());
        buffer(&self.devices.borrow().lost(stage));
    }

    /// Returns everything to neutral, at once.
    pub fn stop(&self, runtime: &Runtime, stage: &Stage) {
        self.release_all(runtime);
        self.take(runtime);
        self.send(runtime, stage);
        Input::singleton().flush_buffered_events();
        self.complete_before(u64::MAX, runtime);
        self.listener.take();
    }
}

/// A game that has turned accumulation off would otherwise get the events at once.
pub fn buffer(events: &[Gd<InputEvent>]) {
    let mut input = Input::singleton();
    let accumulates = input.is_using_accumulated_input();
    input.set_use_accumulated_input(true);
    events.iter().for_each(|event| input.parse_input_event(event));
    input.set_use_accumulated_input(accumulates);
}
