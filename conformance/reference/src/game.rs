//! The game that a scene describes: handlers that keep the journal and carry out effects.

use std::path::Path;
use std::sync::Arc;
use std::thread::sleep;
use std::time::Duration;

use gua_host::Runtime;
use gua_host::protocol::{
    InputGrant, LogLevel, ObservationProfile, Scene, SceneEffect, SceneEffectType as Effect,
    SceneEvent, SceneInput, SceneState, SceneTrigger,
};
use kurbo::Vec2;
use serde_json::Value;

use crate::probes::Probes;
use crate::toolkit::{Devices, Handle, Input, Signal, Ui};

const JOURNAL: &str = "journal";
/// As in an engine that draws faster than it simulates, most frames have no physics tick.
const FRAMES_PER_TICK: u64 = 3;

/// A handler's failure, as an exception would carry it.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Bug(pub String);

/// One scene, running.
pub struct Game {
    /// Its widgets. After changing them as a player would, call [`Game::run_handlers`].
    pub ui: Ui,
    /// What the player holds.
    pub devices: Devices,
    /// The name of the screen.
    pub screen: String,
    scene: Scene,
    /// Effects, each with the frames that remain until it happens.
    scheduled: Vec<(u32, SceneEffect)>,
    frames: u64,
    frame_probes: Probes,
    tick_probes: Probes,
    /// It has asked to be replaced by a fresh copy.
    pub(crate) is_reloading: bool,
    /// It has asked to end.
    pub(crate) is_ending: bool,
    /// For its log, and for the input that it offers.
    runtime: Arc<Runtime>,
}

impl Game {
    pub(crate) fn new(scene: Scene, devices: Devices, runtime: Arc<Runtime>) -> Self {
        offer_input(&runtime, scene.input.as_ref());
        runtime.with_session(|session, _| session.enable_clock(scene.clock == Some(true)));
        let mut ui = Ui::new(&scene);
        Self {
            frame_probes: Probes::new(&mut ui, false),
            tick_probes: Probes::new(&mut ui, true),
            ui,
            devices,
            screen: "scene".into(),
            scene,
            scheduled: Vec::new(),
            frames: 0,
            is_reloading: false,
            is_ending: false,
            runtime,
        }
    }

    /// Delivers input, and runs the handlers that it sets off.
    pub fn input(&mut self, input: Input) -> Result<(), Bug> {
        if let Input::Move(point) = input {
            self.devices.pointer = point;
        }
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

    pub(crate) fn on_action_changed(&self, value: &Value) -> Result<(), Bug> {
        match self.scene.input.as_ref().and_then(|input| input.throws_at) {
            Some(sore) if *value == sore => Err(Bug(format!("an axis is at {sore}"))),
            _ => Ok(()),
        }
    }

    /// Polls once more, and prints what each probe has seen.
    pub(crate) fn print_probes(&mut self) {
        self.tick_probes.poll(&mut self.ui, &self.devices, &[]);
        self.frame_probes.poll(&mut self.ui, &self.devices, &[]);
        for widget in self.ui.all().map(|it| &self.ui[it]).filter(|it| it.plan.probe.is_some()) {
            println!("probe {} {}", widget.plan.id, widget.label);
        }
    }

    /// Lets one frame of game time pass, in which the virtual clock took these steps.
    pub(crate) fn update(&mut self, steps_ms: &[f64]) {
        self.frames += 1;
        if self.has_ticked() {
            self.tick_probes.poll(&mut self.ui, &self.devices, &[]);
        }
        self.frame_probes.poll(&mut self.ui, &self.devices, steps_ms);
        self.devices.wheel.clear();
        self.devices.typed.clear();

        self.scheduled.iter_mut().for_each(|(frames, _)| *frames = frames.saturating_sub(1));
        let due: Vec<_> = self.scheduled.extract_if(.., |(frames, _)| *frames == 0).collect();
        for (_, effect) in due {
            if let Err(bug) = self.apply(&effect) {
                self.runtime.add_log(LogLevel::Error, &bug.0);
            }
        }
    }

    /// Whether the last frame had a physics tick.
    pub(crate) fn has_ticked(&self) -> bool {
        self.scene.lockstep == Some(true) || self.frames.is_multiple_of(FRAMES_PER_TICK)
    }

    /// The text of the journal, if the scene has one.
    pub(crate) fn journal(&mut self) -> Option<&mut String> {
        self.ui.find(JOURNAL).map(|journal| &mut self.ui[journal].label)
    }

    /// Its World objects and observed values.
    pub(crate) fn state(&self) -> Option<&SceneState> {
        self.scene.states.first()
    }

    /// Whether the scene asks for screenshots to be held back now.
    pub(crate) fn holds_screenshots(&self) -> bool {
        self.scene.hold == Some(true) && self.gate_is_shut()
    }

    pub(crate) fn gate_is_shut(&self) -> bool {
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
        if let Some(journal) = self.journal().filter(|_| listens) {
            *journal += &format!("\n{line}");
        }
        for effect in effects {
            match effect.delay {
                Some(frames) => self.scheduled.push((frames, effect)),
                None => self.apply(&effect)?,
            }
        }
        Ok(())
    }

    /// The widgets go at once, and the fresh copy comes with the next frame.
    fn tear_down(&mut self) {
        for widget in self.ui.all().collect::<Vec<_>>() {
            self.ui[widget].removed = self.ui[widget].plan.id != JOURNAL;
        }
        self.is_reloading = true;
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
                if let Some(left) = effect.frames.and_then(|frames| frames.checked_sub(1)) {
                    let step = SceneEffect { type_: Effect::Move, ..effect.clone() };
                    let rest = SceneEffect { frames: Some(left), ..effect.clone() };
                    self.scheduled.extend([(1, step), (1, rest)]);
                }
            }
            (Effect::Log, _) => self.runtime.add_log(LogLevel::Info, &text),
            (Effect::Warn, _) => self.runtime.add_log(LogLevel::Warn, &text),
            (Effect::Complain, _) => self.runtime.add_log(LogLevel::Error, &text),
            (Effect::Throw, _) => return Err(Bug(text)),
            (Effect::Screen, _) => self.screen = text,
            (Effect::Advance, _) if self.scene.states.len() > 1 => {
                drop(self.scene.states.remove(0))
            }
            (Effect::Rebind, _) => offer_input(&self.runtime, effect.input.as_ref()),
            (Effect::Reload, _) => self.tear_down(),
            (Effect::Shutdown, _) => self.is_ending = true,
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

/// Publishes the actions, and grants what goes with them. Debug's grants bound a Player's.
fn offer_input(runtime: &Runtime, input: Option<&SceneInput>) {
    let input = input.cloned().unwrap_or_default();
    let context = input.context.as_deref().unwrap_or("play");
    if let Err(refusal) = runtime.publish_input_actions(context, &input.actions) {
        runtime.add_log(LogLevel::Error, &refusal.to_string());
    }
    for (profile, semantic, raw) in [
        (ObservationProfile::Debug, !input.actions.is_empty(), input.raw),
        (ObservationProfile::Player, input.player_actions == Some(true), input.player_raw),
    ] {
        let mut grants = InputGrant::ALL.to_vec();
        grants.retain(|&it| if it == InputGrant::Semantic { semantic } else { raw == Some(true) });
        runtime.grant_input(profile, &grants);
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
