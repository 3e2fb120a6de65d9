//! The frame: actions as it begins; the tree, screenshots and game input at its end.
//!
//! `driver.gd` calls in after the physics ticks. Actions follow among the engine's deferred calls,
//! before the game's own `_process`, so code that polls input sees them in the same frame. The engine
//! calls in again once it has drawn, so the tree is what is on screen. A freeze holds it there.

use std::cell::{Cell, RefCell};
use std::pin::Pin;
use std::rc::{Rc, Weak};
use std::task::{Context, Poll, Waker};
use std::time::{Duration, Instant};

use godot::classes::Window;
use godot::prelude::*;
use gua_host::protocol::{ActionError, AdapterHook, AdapterRequest, ObservationProfile};
use gua_host::{ActionFailure, Runtime};

use crate::actions::{self, Outcome, Stage, Wake};
use crate::clock::Stepper;
use crate::engine_log::EngineLog;
use crate::freeze::{Freeze, HEARTBEAT};
use crate::input::GameInput;
use crate::pacing::Pacer;
use crate::physics::{Phase, Physics};
use crate::screenshot::Camera;
use crate::state::GameState;
use crate::tree::Reading;

/// After this much of a frame, further requests wait for the next one.
const ACTION_TIME: Duration = Duration::from_millis(4);
/// How long the mirror outlives its last reader, so that a run of short connections builds it once.
const IDLE_FRAMES: u32 = 120;

thread_local! {
    /// The session whose frame has begun.
    static IN_FRAME: Cell<Weak<Session>> = const { Cell::new(Weak::new()) };
}

pub fn end_frame() {
    if let Some(session) = IN_FRAME.take().upgrade() {
        session.end_frame();
    }
}

pub struct Session {
    pub runtime: Runtime,
    pub stage: Rc<Stage>,
    pub physics: Physics,
    pub state: RefCell<GameState>,
    pub input: GameInput,
    pub clock: Stepper,
    pub freeze: Freeze,
    /// The name that the game gave the screen in code.
    pub screen: RefCell<Option<String>>,
    last_scene: RefCell<String>,
    job: RefCell<Option<Job>>,
    camera: Camera,
    pacer: RefCell<Option<Pacer>>,
    frame_start: Cell<Instant>,
    /// When the last frame ended, or the hold after it.
    frame_end: Cell<Instant>,
    /// The unscaled time that it took.
    frame_ms: Cell<f64>,
    idle_frames: Cell<u32>,
    had_scene: Cell<bool>,
}

/// The action in flight. There is one at a time, as a player has one pointer.
struct Job {
    request_id: u64,
    steps: Pin<Box<dyn Future<Output = Outcome>>>,
}

impl Session {
    pub fn new(root: Gd<Window>, log: EngineLog, is_player_build: bool) -> Rc<Self> {
        let runtime = Runtime::new();
        if is_player_build {
            runtime.with_session(|session, _| session.restrict_to_player_build());
        }
        let profile = runtime.with_session(|session, _| session.profile());
        runtime.set_godot_plugin_version(env!("CARGO_PKG_VERSION"));
        runtime.set_world_enabled(true);
        runtime.set_adapter_hooks(&AdapterHook::ALL);
        // A client that comes while the game is loading then waits for a tree.
        runtime.skip_frame();
        Rc::new(Self {
            runtime,
            stage: Stage::new(root, log, profile == ObservationProfile::Player).into(),
            physics: Physics::default(),
            state: RefCell::default(),
            input: GameInput::default(),
            clock: Stepper::default(),
            freeze: Freeze::default(),
            screen: None.into(),
            last_scene: RefCell::new("unknown".into()),
            job: None.into(),
            camera: Camera::default(),
            pacer: Pacer::from_env().into(),
            frame_start: Instant::now().into(),
            frame_end: Instant::now().into(),
            frame_ms: 0.0.into(),
            idle_frames: 0.into(),
            had_scene: false.into(),
        })
    }

    pub fn begin_frame(self: &Rc<Self>) {
        IN_FRAME.set(Rc::downgrade(self));
        self.note_running();
        self.physics.serve(&self.runtime, Phase::Frame);
        self.clock.run(&self.runtime, self.frame_ms.get());
        self.frame_start.set(Instant::now());
        if let Ok(mut job) = self.job.try_borrow_mut() {
            *job = job.take().or_else(|| self.next_job());
            if job.is_some() && self.stage.wake.replace(Wake::AfterDeferredCalls) == Wake::NextFrame
            {
                self.resume_when_woken();
            }
        }
    }

    /// The engine has delivered its input, and is about to run the game.
    pub fn note_running(&self) {
        self.freeze.note_frame();
        self.input.note_event(None, &self.runtime, &self.stage);
    }

    fn end_frame(&self) {
        let Self { runtime, stage, input, .. } = self;
        if !stage.root.is_inside_tree() {
            return;
        }
        let scene = stage.root.get_tree().get_current_scene().map(|scene| scene.instance_id());
        input.notice_scene(scene, runtime);
        self.collect(scene.is_some());
        self.camera.serve(runtime, &stage.root);

        let mut pacer = self.pacer.borrow_mut();
        let measured = self.frame_end.replace(Instant::now()).elapsed();
        self.frame_ms.set(pacer.as_ref().map_or(measured, Pacer::frame).as_secs_f64() * 1000.0);
        runtime.tick_input(self.frame_ms.get());
        input.complete_seen(runtime);
        if let Some(pacer) = pacer.as_mut() {
            runtime.rest(pacer.time_left(Instant::now()));
            pacer.start_frame(Instant::now());
        }
        self.hold_while_frozen();
        input.send(runtime, stage);
    }

    fn hold_while_frozen(&self) {
        let Self { runtime, stage, input, freeze, .. } = self;
        input.take(runtime);
        while !runtime.may_run_frame(HEARTBEAT) {
            freeze.keep_window_alive();
            stage.log.forward_to(runtime);
            self.camera.serve(runtime, &stage.root);
            self.physics.serve(runtime, Phase::Frame);
            input.take(runtime);
            self.frame_end.set(Instant::now());
        }
        if freeze.end(&stage.root) {
            input.restore(stage);
        }
    }

    /// For a game that enqueues an action and expects its event before the call returns.
    pub fn dispatch_now(self: &Rc<Self>) {
        let hurried = self.stage.hurried.replace(true);
        self.frame_start.set(Instant::now());
        if self.stage.wake.get() == Wake::NextFrame {
            self.advance();
        }
        self.stage.hurried.set(hurried);
    }

    /// Runs actions until one has to wait, or none is left.
    fn advance(self: &Rc<Self>) {
        // The game's handlers and hooks may call back into here.
        let Some(mut slot) = self.job.try_borrow_mut().ok().filter(|_| !self.stage.is_reading())
        else {
            return;
        };
        self.stage.wake.set(Wake::NextFrame);
        while let Some(mut job) = slot.take().or_else(|| self.next_job()) {
            // A panic has been logged by the time it is caught. The request must still get its
            // result.
            let step = std::panic::AssertUnwindSafe(|| {
                job.steps.as_mut().poll(&mut Context::from_waker(Waker::noop()))
            });
            let broken = || {
                Err(ActionFailure::new(
                    ActionError::InvalidValue,
                    "the adapter failed: see the game's log",
                ))
            };
            let Poll::Ready(outcome) =
                std::panic::catch_unwind(step).unwrap_or_else(|_| Poll::Ready(broken()))
            else {
                *slot = Some(job);
                return self.resume_when_woken();
            };
            self.stage.wake.set(Wake::NextFrame);
            self.complete(job.request_id, outcome);
        }
    }

    fn resume_when_woken(self: &Rc<Self>) {
        if self.stage.wake.get() == Wake::AfterDeferredCalls {
            let session = Rc::downgrade(self);
            Callable::from_fn("gua_advance", move |_| {
                session.upgrade().iter().for_each(Self::advance)
            })
            .call_deferred(&[]);
        }
    }

    fn next_job(&self) -> Option<Job> {
        let request = (self.frame_start.get().elapsed() < ACTION_TIME)
            .then(|| self.runtime.take_request())??;
        self.idle_frames.set(0);
        Some(Job {
            request_id: request.request_id,
            steps: Box::pin(run(self.stage.clone(), request)),
        })
    }

    fn complete(&self, request_id: u64, outcome: Outcome) {
        self.stage.log.forward_to(&self.runtime);
        self.runtime.complete_request(request_id, outcome);
    }

    fn collect(&self, has_scene: bool) {
        self.stage.log.forward_to(&self.runtime);
        // A scene that has just gone has its successor in the next frame, if that is to come.
        let is_between_scenes = self.had_scene.replace(has_scene)
            && !has_scene
            && !self.runtime.with_session(|session, _| session.is_frozen());
        if self.runtime.wants_tree() && !is_between_scenes {
            return self.publish(Reading::Settled);
        }
        self.runtime.skip_frame();
        self.idle_frames.set(self.idle_frames.get().saturating_add(1));
        if self.idle_frames.get() == IDLE_FRAMES {
            self.stage.forget_scene();
        }
    }

    pub fn publish(&self, reading: Reading) {
        if !self.stage.is_reading() && self.stage.root.is_inside_tree() {
            self.idle_frames.set(0);
            self.physics.notice_new_scene(&self.runtime);
            let screen = self.screen.borrow().clone().unwrap_or_else(|| self.scene_name());
            let mirror = self.stage.refreshed(reading);
            if let Ok(mut state) = self.state.try_borrow_mut() {
                state.publish(&self.runtime, &self.stage, &mirror, &screen);
            }
            mirror.publish(&self.runtime, &screen);
        }
    }

    /// While one scene gives way to the next, the screen keeps its name.
    fn scene_name(&self) -> String {
        if let Some(scene) = self.stage.root.get_tree().get_current_scene() {
            let given =
                scene.has_meta("gua_screen").then(|| scene.get_meta("gua_screen").stringify());
            let names = [
                given.unwrap_or_default(),
                scene.get_scene_file_path(),
                GString::from(&scene.get_name()),
            ];
            self.last_scene.replace(
                names.into_iter().find(|name| !name.is_empty()).unwrap_or_default().to_string(),
            );
        }
        self.last_scene.borrow().clone()
    }

    /// The game is ending, perhaps because of the action in flight.
    pub fn stop(&self) {
        if let Some(job) = self.job.try_borrow_mut().ok().and_then(|mut job| job.take()) {
            let too_late = ActionFailure::new(ActionError::NodeNotFound, "the game ended");
            self.complete(job.request_id, self.stage.acted.get().then(String::new).ok_or(too_late));
        }
        IN_FRAME.take();
        self.input.stop(&self.runtime, &self.stage);
        self.clock.set(&self.runtime, None);
        self.physics.revoke(&self.runtime);
        if let Ok(mut state) = self.state.try_borrow_mut() {
            state.forget();
        }
        self.stage.forget_scene();
        self.stage.log.forward_to(&self.runtime);
        self.runtime.stop_bridge();
    }
}

/// Performs a request and waits for the handlers that the engine defers. A script error in any of
/// them fails it.
async fn run(stage: Rc<Stage>, request: AdapterRequest) -> Outcome {
    stage.begin_action(request.request_id);
    let outcome = actions::perform(&stage, &request).await;
    if !stage.acted.get() {
        return outcome;
    }
    if !stage.hurried.get() {
        stage.settle().await;
    }
    stage.note_script_error();
    stage.script_error.take().map_or(outcome, |error| Err(ActionFailure::handler_failed(error)))
}
