//! The fixture: the frame loop that joins a game, an adapter and the runtime, and the contract of
//! docs/conformance.md around it.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{env, fs, io, iter, mem, process, thread};

use gua_host::protocol::{
    AdapterHook, FixtureManifest, Role, Scene, SceneFeature, SceneState, environment,
};
use gua_host::{BridgeError, BridgeOptions, FrameError, Runtime};

use crate::state::Publisher;
use crate::toolkit::Devices;
use crate::{Adapter, Game, Physics};

const FRAME_PAUSE: Duration = Duration::from_micros(250);

const FEATURES: &[SceneFeature] = {
    use SceneFeature::*;
    &[
        Alias,
        Alpha,
        Anonymous,
        Captions,
        Clip,
        Clock,
        Complain,
        Dropdown,
        Fade,
        Gestures,
        Input,
        Layer,
        Lockstep,
        Owner,
        Pause,
        Physics,
        Placeholder,
        Pointer,
        Policy,
        Reload,
        Reveal,
        Rotation,
        Scale,
        Screen,
        Secret,
        Shapes,
        Shutdown,
        Solid,
        Spheres,
        States,
        Swallow,
        Throw,
        Tooltip,
        Translations,
        Tree,
        Trigger,
        Unpausable,
        Warn,
        Window,
        Zoom,
    ]
};

/// Why a fixture cannot run.
#[derive(Debug, thiserror::Error)]
pub enum FixtureError {
    /// Nothing names a scene.
    #[error("{} must name a scene file", environment::FIXTURE_SCENE)]
    NoScene,
    /// The scene file holds something else.
    #[error("the scene is not valid: {0}")]
    BadScene(#[from] serde_json::Error),
    /// The manifest cannot be written.
    #[error("could not write the manifest: {0}")]
    Manifest(#[from] io::Error),
    /// The runtime cannot listen.
    #[error(transparent)]
    Bridge(#[from] BridgeError),
}

/// A game with an adapter on a runtime of its own.
pub struct Fixture<A> {
    runtime: Arc<Runtime>,
    /// As it was shown, for a reload.
    scene: Scene,
    game: Game,
    physics: Option<Physics>,
    adapter: A,
    publisher: Publisher,
    /// The ids of captures that have been taken but not delivered.
    captures: Vec<u64>,
    /// The ids of injected input that a physics tick has yet to see.
    injected: Vec<u64>,
    /// When the engine was last let go on. The time that it spends frozen is no part of any frame.
    frame_start: Instant,
}

impl<A: Adapter> Fixture<A> {
    /// Starts with an empty scene, and no listener.
    pub fn new(adapter: A) -> Self {
        let runtime = Arc::new(Runtime::new());
        runtime.set_adapter_version("reference", env!("CARGO_PKG_VERSION"));
        runtime.set_world_enabled(true);
        runtime.set_adapter_hooks(&[
            AdapterHook::HitTest,
            AdapterHook::ScrollIntoView,
            AdapterHook::Gestures,
            AdapterHook::EngineStep,
        ]);
        Self {
            scene: Scene::default(),
            game: Game::new(Scene::default(), Devices::default(), runtime.clone()),
            runtime,
            physics: None,
            adapter,
            publisher: Publisher::default(),
            captures: Vec::new(),
            injected: Vec::new(),
            frame_start: Instant::now(),
        }
    }

    /// The runtime, for starting its bridge or reading its tree.
    pub fn runtime(&self) -> &Arc<Runtime> {
        &self.runtime
    }

    /// Throws the old scene away and builds this one.
    pub fn show(&mut self, mut scene: Scene) {
        self.runtime.unbind_spatial();
        self.physics = scene.physics.take().map(Physics::new);
        if let Some(physics) = &self.physics {
            let objects: Vec<_> = physics.owners().collect();
            if !objects.is_empty() {
                scene.states = vec![SceneState { objects, ..SceneState::default() }];
            }
            if let Err(refusal) = self.runtime.bind_spatial(physics.binding()) {
                eprintln!("{refusal}");
            }
        }
        self.scene = scene;
        self.start_scene();
    }

    fn start_scene(&mut self) {
        self.runtime.release_all_input();
        let devices = mem::take(&mut self.game.devices);
        self.game = Game::new(self.scene.clone(), devices, self.runtime.clone());
        self.captures.clear();
        self.publisher.keep_only(&self.runtime, &[]);
    }

    fn reload(&mut self) {
        let lines = self.game.journal().cloned();
        self.runtime.renew_space();
        self.start_scene();
        if let Some((journal, lines)) = self.game.journal().zip(lines) {
            *journal = lines;
        }
    }

    /// Runs one frame: the game, then the tree, then what clients ask for. While the engine is
    /// frozen it goes on serving them, and does not return.
    pub fn frame(&mut self) {
        if self.game.is_reloading {
            self.reload();
        }
        let elapsed_ms = self.frame_start.elapsed().as_secs_f64() * 1000.0;
        let steps_ms = self.take_clock_steps(elapsed_ms);
        self.game.update(&steps_ms);
        if self.runtime.wants_tree() {
            self.collect();
        } else {
            self.runtime.skip_frame();
        }
        self.runtime.tick_input(elapsed_ms);
        if self.game.has_ticked() {
            for input in self.injected.drain(..) {
                self.runtime.complete_input(input, Ok(()));
            }
        }
        self.serve_clients();
        while !self.adapter.may_run_frame(&self.runtime) {
            self.serve_clients();
        }
        self.frame_start = Instant::now();
    }

    fn take_clock_steps(&self, elapsed_ms: f64) -> Vec<f64> {
        self.runtime.with_session(|session, _| {
            let clock = session.clock();
            // A clock that is paused, or not installed, refuses real time.
            let _ = clock.advance(elapsed_ms);
            iter::from_fn(|| clock.take_step()).map(|step| step.delta_ms).collect()
        })
    }

    /// Requests, game input, queries and screenshots.
    fn serve_clients(&mut self) {
        while let Some(request) = self.runtime.take_request() {
            self.adapter.answer(&self.runtime, &mut self.game, request);
        }
        while let Some(input) = self.runtime.take_input() {
            self.injected.push(input.request_id);
            self.adapter.inject(&self.runtime, &mut self.game, input);
        }
        if let Some(physics) = &self.physics {
            let is_locked = physics.is_stalled() && self.game.gate_is_shut();
            self.adapter.serve_physics(&self.runtime, physics, is_locked);
        }
        self.captures.extend(self.runtime.take_capture().map(|capture| capture.request_id));
        if !self.game.holds_screenshots() {
            for capture in self.captures.drain(..) {
                self.runtime.complete_capture(capture, self.adapter.screenshot(&self.game));
            }
        }
    }

    /// Publishes the tree, whether or not anyone is connected.
    pub fn collect(&mut self) {
        let state = self.game.state();
        self.publisher.publish(
            &self.runtime,
            &self.game.screen,
            state.unwrap_or(&SceneState::default()),
        );
        self.runtime.begin_frame(&self.game.screen);
        for node in self.adapter.describe(&self.game) {
            self.runtime.register_node(&node.view());
        }
        match self.runtime.end_frame() {
            Ok(()) | Err(FrameError::Reset) => {}
            Err(refusal) => eprintln!("the runtime refused a frame: {refusal}"),
        }
    }

    /// Serves a conformance runner until the process is ended, by the runner or by a scene.
    pub fn serve(mut self) -> Result<Infallible, FixtureError> {
        let scene_file = env::var_os(environment::FIXTURE_SCENE).ok_or(FixtureError::NoScene)?;
        if let Some(path) = env::var_os(environment::FIXTURE_MANIFEST) {
            fs::write(path, serde_json::to_string(&self.manifest())?)?;
        }
        self.runtime.start_bridge(BridgeOptions::from_env(0)?)?;
        let mut shown = String::new();
        loop {
            if let Some(text) = fs::read_to_string(&scene_file).ok().filter(|text| *text != shown) {
                self.show(serde_json::from_str(text.trim_start_matches('\u{feff}'))?);
                shown = text;
            }
            self.frame();
            if self.game.is_ending {
                self.adapter.shut_down(&self.runtime, &mut self.game);
                self.game.print_probes();
                process::exit(0);
            }
            thread::sleep(FRAME_PAUSE);
        }
    }

    fn manifest(&mut self) -> FixtureManifest {
        let mut features = FEATURES.to_vec();
        if self.adapter.screenshot(&self.game).is_ok() {
            features.extend([SceneFeature::Color, SceneFeature::Hold]);
        }
        let roles = Role::ALL.into_iter().filter(|&role| role != Role::Screen).collect();
        FixtureManifest { scene_version: 1, name: "The reference adapter".into(), roles, features }
    }
}
