//! The engine while its main thread is held between two frames, and just after.
//!
//! A window stays alive only by processing its events, and the engine cannot be told to drop the
//! player's input among them. So for that time the `InputMap` listens to a device that does not
//! exist, and the main window passes nothing on.

use std::cell::{Cell, RefCell};
use std::time::{Duration, Instant};

use godot::classes::{DisplayServer, Engine, InputEvent, InputMap, Window};
use godot::prelude::*;

use crate::input::buffer;
use crate::screenshot::is_headless;

/// How often a frozen window answers the display.
pub const HEARTBEAT: Duration = Duration::from_millis(20);
const NO_DEVICE: i32 = i32::MAX;

#[derive(Default)]
pub struct Freeze {
    last_heartbeat: Cell<Option<Instant>>,
    deafness: RefCell<Option<Deafness>>,
    /// The game's own limit, while the frame after a hold has a limit of one.
    max_ticks: Cell<Option<i32>>,
}

struct Deafness {
    /// Each event of the `InputMap`, and its real device.
    bindings: Vec<(Gd<InputEvent>, i32)>,
    has_shut_window: bool,
    pressed: Vec<Gd<InputEvent>>,
    /// Of what the player was already holding, which would otherwise stay down for good.
    releases: Vec<Gd<InputEvent>>,
}

impl Freeze {
    /// To be called again and again while the thread is held.
    pub fn keep_window_alive(&self) {
        let last = self.last_heartbeat.get().unwrap_or_else(Instant::now);
        let is_due = last.elapsed() >= HEARTBEAT;
        self.last_heartbeat.set(Some(if is_due { Instant::now() } else { last }));
        if is_due && !is_headless() {
            self.deafness.borrow_mut().get_or_insert_with(Deafness::begin);
            DisplayServer::singleton().process_events();
        }
    }

    pub fn is_deaf(&self) -> bool {
        self.deafness.borrow().is_some()
    }

    /// The main window is about to pass this event to the game.
    pub fn note_event(&self, event: Gd<InputEvent>, root: &Gd<Window>) {
        let mut slot = self.deafness.borrow_mut();
        let Some(deafness) = slot.as_mut() else { return };
        let earlier =
            deafness.pressed.iter().any(|it| it.is_match_ex(&event).exact_match(false).done());
        if event.is_pressed() && !event.is_echo() && !earlier {
            deafness.pressed.push(event);
        } else if event.is_action_type() && event.is_released() && !earlier {
            deafness.releases.push(event);
        }
        // Shutting it ends a hover and a drag, so it stays open until there is something to keep out.
        if !root.is_input_disabled() {
            deafness.has_shut_window = true;
            drop(slot);
            root.clone().set_disable_input(true);
        }
    }

    /// The engine is about to run a frame. True if the player's input may have undone a hold.
    pub fn end(&self, root: &Gd<Window>) -> bool {
        if self.last_heartbeat.take().is_some() {
            // The engine drops the time that it has no ticks for, so the hold is not made up for.
            let mut engine = Engine::singleton();
            self.max_ticks.set(Some(engine.get_max_physics_steps_per_frame()));
            engine.set_max_physics_steps_per_frame(1);
        }
        self.deafness.take().map(|deafness| deafness.end(root)).is_some()
    }

    /// The engine has read its limit, and no code of the game has run yet.
    pub fn note_frame(&self) {
        if let Some(max_ticks) = self.max_ticks.take() {
            Engine::singleton().set_max_physics_steps_per_frame(max_ticks);
        }
    }
}

impl Deafness {
    fn begin() -> Self {
        let mut map = InputMap::singleton();
        let mut bindings = Vec::new();
        for action in map.get_actions().iter_shared() {
            let events = map.action_get_events(&action);
            bindings.extend(events.iter_shared().map(|event| (event.clone(), event.get_device())));
        }
        bindings.iter_mut().for_each(|(event, _)| event.set_device(NO_DEVICE));
        Self { bindings, has_shut_window: false, pressed: Vec::new(), releases: Vec::new() }
    }

    fn end(self, root: &Gd<Window>) {
        self.bindings.into_iter().for_each(|(mut event, device)| event.set_device(device));
        if self.has_shut_window {
            root.clone().set_disable_input(false);
        }
        // The engine takes an event only once in a frame.
        buffer(&self.releases.iter().map(Gd::duplicate_resource).collect::<Vec<_>>());
    }
}
