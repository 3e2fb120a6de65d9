//! The game that a scene describes: handlers that keep the journal and carry out effects.

use std::path::Path;
use std::sync::Arc;
use std::thread::sleep;
use std::time::Duration;

use gua_host::Runtime;
use gua_host::protocol::{
    LogLevel, Scene, SceneEffect, SceneEffectType as Effect, SceneEvent, SceneTrigger,
};
use kurbo::Vec2;

use crate::toolkit::{Handle, Input, Signal, Ui};

const JOURNAL: &str = "journal";

/// A handler's failure, as an exception would carry it.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Bug(pub String);

/// One scene, running.
pub struct Game {
    /// Its widgets. After changing them as a player would, call [`Game::run_handlers`].
    pub ui: Ui,
    /// The name of the screen.
    pub screen: String,
    scene: Scene,
    /// Effects, each with the frames that remain until it happens.
    scheduled: Vec<(u32, SceneEffect)>,
    /// Only for its log.
    runtime: Arc<Runtime>,
}

impl Game {
    pub(crate) fn new(scene: Scene, runtime: Arc<Runtime>) -> Self {
        Self { ui: Ui::new(&scene), screen: "scene".into(), scene, scheduled: Vec::new(), runtime }
    }

    /// Delivers input, and runs the handlers that it sets off.
    pub fn input(&mut self, input: Input) -> Result<(), Bug> {
        let swallowed = self.scene.swallow == Some(true) && matches!(input, Input::Down(_));
        if !swallowed {
            self.ui.input(input);
        }
        self.run_handlers()
    }

    /// Runs the handler of each signal that is waiting. One that fails does not stop the others.
    pub fn run_handlers(&mut self) -> Result<(), Bug> {
        let signals = self.ui.take_signals().into_iter();
        let outcomes: Vec<_> =
            signals.map(|(widget, signal)| self.handle(widget, &signal)).collect();
        outcomes.into_iter().collect()
    }

    /// Lets one frame of game time pass.
    pub(crate) fn update(&mut self) {
        self.scheduled.iter_mut().for_each(|(frames, _)| *frames = frames.saturating_sub(1));
        let due: Vec<_> = self.scheduled.extract_if(.., |(frames, _)| *frames == 0).collect();
        for (_, effect) in due {
            if let Err(bug) = self.apply(&effect) {
                self.runtime.add_log(LogLevel::Error, &bug.0);
            }
        }
    }

    /// Whether the scene asks for screenshots to be held back now.
    pub(crate) fn holds_screenshots(&self) -> bool {
        self.scene.hold == Some(true) && self.gate_is_shut()
    }

    fn gate_is_shut(&self) -> bool {
        self.scene.gate.as_ref().is_some_and(|gate| Path::new(gate).exists())
    }

    fn handle(&mut self, widget: Handle, signal: &Signal) -> Result<(), Bug> {
        let (line, heard) = self.entry(widget, signal);
        let plan = &self.ui[widget].plan;
        let triggered = match plan.trigger {
            Some(SceneTrigger::Enter) => *signal == Signal::Entered,
            Some(SceneTrigger::Down) => *signal == Signal::Down,
            None => heard == Heard::Main,
        };
        let effects = if triggered { plan.effects.clone() } else { Vec::new() };
        let unasked = matches!(heard, Heard::OnRequest(event) if !plan.listens.contains(&event));
        // The parts that the toolkit makes itself have no id, and no handlers.
        let listens = !unasked && !plan.id.is_empty();
        if let Some(journal) = self.ui.find(JOURNAL).filter(|_| listens) {
            self.ui[journal].label += &format!("\n{line}");
        }
        for effect in effects {
            match effect.delay {
                Some(frames) => self.scheduled.push((frames, effect)),
                None => self.apply(&effect)?,
            }
        }
        Ok(())
    }

    /// The journal's line for a signal.
    fn entry(&self, widget: Handle, signal: &Signal) -> (String, Heard) {
        use Heard::{Always, Main, OnRequest};
        use SceneEvent::{Focus, Gestures, Keys, Pointer};
        let own = &self.ui[widget];
        let id = &own.plan.id;
        match signal {
            Signal::Activated => (format!("click {id}"), Main),
            Signal::Toggled(checked) => (format!("checked {id} {checked}"), Main),
            Signal::Edited if own.is_secret() => {
                (format!("value {id} {}", "*".repeat(own.text.chars().count())), Main)
            }
            Signal::Edited => (format!("value {id} {}", own.text), Main),
            Signal::Slid => (format!("value {id} {}", own.number), Main),
            Signal::Chosen(label) => (format!("select {id} {label}"), Main),
            Signal::Submitted => (format!("submit {id}"), Always),
            Signal::Focused => (format!("focus {id}"), OnRequest(Focus)),
            Signal::KeyDown(key, modifiers) => {
                (format!("keydown {id} {key} {modifiers}"), OnRequest(Keys))
            }
            Signal::KeyUp(key, modifiers) => {
                (format!("keyup {id} {key} {modifiers}"), OnRequest(Keys))
            }
            Signal::Entered => (format!("enter {id}"), OnRequest(Pointer)),
            Signal::Down => (format!("down {id}"), OnRequest(Pointer)),
            Signal::Up => (format!("up {id}"), OnRequest(Pointer)),
            Signal::DoubleClicked => (format!("double_click {id}"), OnRequest(Gestures)),
            Signal::RightClicked => (format!("right_click {id}"), OnRequest(Gestures)),
            Signal::Tapped => (format!("tap {id}"), OnRequest(Gestures)),
            Signal::Dropped => (format!("drop {id}"), OnRequest(Gestures)),
        }
    }

    fn apply(&mut self, effect: &SceneEffect) -> Result<(), Bug> {
        let text = effect.text.clone().unwrap_or_default();
        let target = effect.target.as_ref().and_then(|id| self.ui.find(id));
        match (effect.type_, target.map(|target| &mut self.ui[target])) {
            (Effect::Show, Some(target)) => target.hidden = false,
            (Effect::Hide, Some(target)) => target.hidden = true,
            (Effect::Enable, Some(target)) => target.disabled = false,
            (Effect::Disable, Some(target)) => target.disabled = true,
            (Effect::Remove, Some(target)) => target.removed = true,
            (Effect::Fade, Some(target)) => target.alpha = 0.0,
            (Effect::Relabel, Some(target)) => target.label = text,
            (Effect::Move, Some(target)) => {
                target.rect =
                    target.rect + Vec2::new(effect.x.unwrap_or(0.0), effect.y.unwrap_or(0.0));
            }
            (Effect::Glide, _) => {
                let step = SceneEffect { type_: Effect::Move, ..effect.clone() };
                self.scheduled
                    .extend((1..=effect.frames.unwrap_or(1)).map(|frame| (frame, step.clone())));
            }
            (Effect::Log, _) => self.runtime.add_log(LogLevel::Info, &text),
            (Effect::Warn, _) => self.runtime.add_log(LogLevel::Warn, &text),
            (Effect::Complain, _) => self.runtime.add_log(LogLevel::Error, &text),
            (Effect::Throw, _) => return Err(Bug(text)),
            (Effect::Screen, _) => self.screen = text,
            (Effect::Pause, _) => self.ui.paused = true,
            (Effect::Resume, _) => self.ui.paused = false,
            (Effect::Block, _) => {
                while self.gate_is_shut() {
                    sleep(Duration::from_millis(1));
                }
            }
            // The target is gone, or the manifest does not offer the effect.
            _ => {}
        }
        Ok(())
    }
}

/// When a signal is written into the journal.
#[derive(Debug, Clone, Copy, PartialEq)]
enum Heard {
    /// Always, and it sets off the widget's effects.
    Main,
    Always,
    OnRequest(SceneEvent),
}
