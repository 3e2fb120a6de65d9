//! What an action works with, and the ways in which it can wait for the engine.
//!
//! Actions are `async` only so that one that spans frames reads from top to bottom. The session
//! polls them.

use std::cell::{Cell, RefCell, RefMut};
use std::task::Poll;

use godot::classes::{Engine, Window};
use godot::prelude::*;
use gua_host::ActionFailure;
use gua_host::protocol::ActionError;

use super::pointer::Pointer;
use crate::engine_log::EngineLog;
use crate::tree::{Mirror, Ordinals, Reading, Target};

/// When a waiting action wants to go on.
#[derive(Clone, Copy, PartialEq)]
pub enum Wake {
    AfterDeferredCalls,
    NextFrame,
}

pub struct Stage {
    pub root: Gd<Window>,
    pub log: EngineLog,
    pub pointer: Pointer,
    pub wake: Cell<Wake>,
    /// Whether the action in flight has reached the game.
    pub acted: Cell<bool>,
    /// The game is waiting for the result, so no deferred call can run before it.
    pub hurried: Cell<bool>,
    /// The first script error of the action in flight.
    pub script_error: RefCell<Option<String>>,
    /// Whether the action in flight has only a Player's rights.
    pub acts_for_player: Cell<bool>,
    /// The queued requests that the game has made on a Player's behalf.
    pub player_requests: RefCell<Vec<u64>>,
    /// The runtime has the Player profile.
    is_player: bool,
    scope: Cell<Option<InstanceId>>,
    mirror: RefCell<Option<Mirror>>,
    ordinals: RefCell<Ordinals>,
}

impl Stage {
    pub fn new(root: Gd<Window>, log: EngineLog, is_player: bool) -> Self {
        Self {
            root,
            log,
            pointer: Pointer::default(),
            wake: Wake::NextFrame.into(),
            acted: false.into(),
            hurried: false.into(),
            script_error: None.into(),
            acts_for_player: is_player.into(),
            player_requests: RefCell::default(),
            is_player,
            scope: None.into(),
            mirror: None.into(),
            ordinals: RefCell::default(),
        }
    }

    /// Requests are taken in order, so those before this one have ended.
    pub fn begin_action(&self, request_id: u64) {
        let mut queued = self.player_requests.borrow_mut();
        self.acts_for_player.set(self.is_player || queued.contains(&request_id));
        queued.retain(|&id| id > request_id);
        self.log.take_script_error();
        self.script_error.take();
        self.acted.set(false);
    }

    /// Whether the game is calling back from inside its hook, while the mirror is being read.
    pub fn is_reading(&self) -> bool {
        self.mirror.try_borrow_mut().is_err()
    }

    /// The mirror as it was last refreshed.
    pub fn mirror(&self) -> RefMut<'_, Mirror> {
        RefMut::map(self.mirror.borrow_mut(), |mirror| {
            mirror.get_or_insert_with(|| {
                Mirror::new(self.root.clone(), self.scope.get(), self.is_player)
            })
        })
    }

    pub fn refreshed(&self, reading: Reading) -> RefMut<'_, Mirror> {
        let mut mirror = self.mirror();
        mirror.refresh(reading, &mut self.ordinals.borrow_mut());
        mirror
    }

    /// Lets go of every handle and signal.
    pub fn forget_scene(&self) {
        if !self.is_reading() {
            self.mirror.take();
        }
    }

    pub fn set_scope(&self, scope: Option<Gd<Node>>) {
        self.scope.set(scope.map(|scope| scope.instance_id()));
        self.forget_scene();
    }

    /// The node as it is now, which may not be as the tree showed it.
    pub fn locate(&self, id: &str) -> Result<Target, ActionFailure> {
        match self.refreshed(Reading::Settled).target(id) {
            None => Err(ActionFailure::new(ActionError::NodeNotFound, "it is gone")),
            Some(target) if !target.shown => {
                Err(ActionFailure::new(ActionError::Hidden, "it is not visible"))
            }
            Some(target) => Ok(target),
        }
    }

    pub fn covered_by<T: Inherits<Node>>(&self, cover: &Gd<T>) -> ActionFailure {
        match self.mirror().id_of(&cover.clone().upcast()) {
            Some(id) => ActionFailure::covered_by(id),
            None => ActionFailure::new(
                ActionError::Hidden,
                "something outside the attached root covers it",
            ),
        }
    }

    pub fn note_script_error(&self) {
        if let Some(error) = self.log.take_script_error() {
            self.script_error.borrow_mut().get_or_insert(error);
        }
    }

    /// Lets the engine run the calls that have been deferred, and those that they defer: layout,
    /// drawing, and the change signals of text fields. No frame passes.
    pub async fn settle(&self) {
        for _ in 0..2 {
            self.wait(Wake::AfterDeferredCalls).await;
        }
    }

    /// Lets a frame and a physics tick pass, in which the game may pass input on to a texture's
    /// controls.
    pub async fn tick(&self) {
        let started = Engine::singleton().get_physics_frames();
        while Engine::singleton().get_physics_frames() == started {
            self.wait(Wake::NextFrame).await;
        }
    }

    /// The same, for code that polls a key or the pointer. Errors in those frames are not the
    /// action's.
    pub async fn hold(&self) {
        self.settle().await;
        self.note_script_error();
        self.tick().await;
        self.log.take_script_error();
    }

    async fn wait(&self, wake: Wake) {
        self.wake.set(wake);
        let mut waited = false;
        std::future::poll_fn(|_| {
            if std::mem::replace(&mut waited, true) { Poll::Ready(()) } else { Poll::Pending }
        })
        .await;
    }
}
