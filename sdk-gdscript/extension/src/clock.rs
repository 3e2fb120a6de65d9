//! The virtual clock: hands its steps to the game as each frame begins.

use std::cell::RefCell;
use std::rc::Rc;

use godot::prelude::*;
use gua_host::Runtime;
use gua_host::protocol::{ClockError, Refusal};

use crate::session::Session;
use crate::wire;

/// Whoever takes the steps. The clock is offered only while there is one.
#[derive(Default)]
pub struct Stepper(RefCell<Option<Callable>>);

impl Stepper {
    pub fn run(&self, runtime: &Runtime, elapsed_ms: f64) {
        let Some(listener) = self.0.borrow().clone() else { return };
        // A clock that is paused or not installed refuses real time.
        _ = runtime.with_session(|session, _| session.clock().advance(elapsed_ms));
        while let Some((step, now_ms)) = runtime.with_session(|session, _| {
            let clock = session.clock();
            clock.take_step().map(|step| (step, clock.status().now_ms))
        }) {
            listener.call(vslice![step.delta_ms, now_ms, step.generation.cast_signed()]);
        }
    }

    pub fn set(&self, runtime: &Runtime, listener: Option<Callable>) {
        runtime.with_session(|session, _| session.enable_clock(listener.is_some()));
        self.0.replace(listener);
    }
}

/// The class through which the addon's scripts reach the clock. A change returns its error, or
/// nothing.
#[derive(GodotClass)]
#[class(no_init)]
pub struct GuaClock {
    pub session: Rc<Session>,
}

#[godot_api]
impl GuaClock {
    /// `listener` gets each step's length, the time after it, and the generation. An empty callable
    /// withdraws the clock.
    #[func]
    fn offer(&self, listener: Callable) {
        self.session.clock.set(&self.session.runtime, Some(listener).filter(Callable::is_valid));
    }

    #[func]
    fn status(&self) -> VarDictionary {
        wire::to_script(&self.session.runtime.with_session(|session, _| session.clock().status()))
    }

    #[func]
    fn install(&self, now_ms: f64, step_ms: f64) -> String {
        self.change(|clock| clock.install(now_ms, given(step_ms)))
    }

    #[func]
    fn set_paused(&self, is_paused: bool) -> String {
        self.change(|clock| clock.set_paused(is_paused))
    }

    /// Takes the steps before it returns.
    #[func]
    fn run_for(&self, duration_ms: f64, step_ms: f64) -> String {
        let error = self.change(|clock| clock.run_for(duration_ms, given(step_ms)).map(drop));
        if error.is_empty() {
            self.session.clock.run(&self.session.runtime, 0.0);
        }
        error
    }
}

impl GuaClock {
    fn change(
        &self,
        change: impl FnOnce(&mut gua_host::Clock) -> Result<(), ClockError>,
    ) -> String {
        if self.session.clock.0.borrow().is_none() {
            return Refusal::Unsupported.to_string();
        }
        let changed = self.session.runtime.with_session(|session, _| change(session.clock()));
        changed.err().map(|error| error.to_string()).unwrap_or_default()
    }
}

fn given(step_ms: f64) -> Option<f64> {
    (step_ms != 0.0).then_some(step_ms)
}
