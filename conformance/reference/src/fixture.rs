//! The fixture: the frame loop that joins a game, an adapter and the runtime, and the contract of
//! docs/conformance.md around it.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;
use std::{env, fs, io, thread};

use gua_host::protocol::{AdapterHook, FixtureManifest, Role, Scene, SceneFeature, environment};
use gua_host::{BridgeError, BridgeOptions, Runtime};

use crate::{Adapter, Game};

const FRAME_PAUSE: Duration = Duration::from_millis(1);

const FEATURES: &[SceneFeature] = {
    use SceneFeature::*;
    &[
        Alias,
        Alpha,
        Anonymous,
        Captions,
        Clip,
        Complain,
        Dropdown,
        Fade,
        Gestures,
        Layer,
        Pause,
        Placeholder,
        Pointer,
        Policy,
        Reveal,
        Rotation,
        Scale,
        Screen,
        Secret,
        Solid,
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
    game: Game,
    adapter: A,
    /// The ids of captures that have been taken but not delivered.
    captures: Vec<u64>,
}

impl<A: Adapter> Fixture<A> {
    /// Starts with an empty scene, and no listener.
    pub fn new(adapter: A) -> Self {
        let runtime = Arc::new(Runtime::new());
        runtime.set_adapter_version("reference", env!("CARGO_PKG_VERSION"));
        runtime.set_adapter_hooks(&[
            AdapterHook::HitTest,
            AdapterHook::ScrollIntoView,
            AdapterHook::Gestures,
        ]);
        Self {
            game: Game::new(Scene::default(), runtime.clone()),
            runtime,
            adapter,
            captures: Vec::new(),
        }
    }

    /// The runtime, for starting its bridge or reading its tree.
    pub fn runtime(&self) -> &Arc<Runtime> {
        &self.runtime
    }

    /// Throws the old scene away and builds this one.
    pub fn show(&mut self, scene: Scene) {
        self.game = Game::new(scene, self.runtime.clone());
        self.captures.clear();
    }

    /// Runs one frame: the game, then the tree, then requests, then screenshots.
    pub fn frame(&mut self) {
        self.game.update();
        if self.runtime.wants_tree() {
            self.collect();
        } else {
            self.runtime.skip_frame();
        }
        while let Some(request) = self.runtime.take_request() {
            self.adapter.answer(&self.runtime, &mut self.game, request);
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
        self.runtime.begin_frame(&self.game.screen);
        for node in self.adapter.describe(&self.game) {
            self.runtime.register_node(&node.view());
        }
        if let Err(refusal) = self.runtime.end_frame() {
            eprintln!("the runtime refused a frame: {refusal}");
        }
    }

    /// Serves a conformance runner until the process is ended.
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
