//! Physics queries: the game's grant, the space that it is about, and when that is safe to read.
//!
//! A grant lasts. Whenever the scene or its world is replaced, the space gets a new epoch.

mod grant;
mod space;

use std::cell::RefCell;

use godot::classes::{Engine, PhysicsDirectSpaceState3D, ProjectSettings, Viewport, Window};
use godot::prelude::*;
use gua_host::Runtime;
use gua_host::protocol::SpatialReason;

use self::grant::Grant;
use self::space::Space;

/// From where the engine is calling.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    /// The start of a physics tick: the only time at which physics on its own thread stands still.
    Tick,
    /// After the frame's physics steps, or between the frames of a frozen game.
    Frame,
    /// Wherever the game has called `pump`.
    Pump,
}

#[derive(Default)]
pub struct Physics(RefCell<Option<Granted>>);

struct Granted {
    space: Space,
    viewport: Gd<Viewport>,
    /// When the queries run.
    phase: Phase,
    /// The current scene and the space, as they were last seen.
    identity: Identity,
    /// The physics steps that had run by then. GodotPhysics3D places new shapes only in the next.
    steps_before: u64,
}

type Identity = (Option<InstanceId>, Option<Rid>);

impl Physics {
    /// Takes the arguments of `GuaSpatialReader.configure`.
    pub fn grant(
        &self,
        runtime: &Runtime,
        root: &Gd<Window>,
        policies: &AnyDictionary,
        options: &AnyDictionary,
    ) -> Result<(), String> {
        let grant = Grant::read(policies, options)?;
        let viewport = grant.viewport.unwrap_or_else(|| root.clone().upcast());
        let mut granted = self.0.try_borrow_mut().map_err(|_| "a query is running")?;
        runtime.bind_spatial(grant.binding).map_err(|error| error.to_string())?;
        // The filters may differ under the same names.
        if granted.is_some() {
            runtime.renew_space();
        }
        let is_threaded = setting("physics/3d/run_on_separate_thread").booleanize();
        let own_phase = if is_threaded { Phase::Tick } else { Phase::Frame };
        *granted = Some(Granted {
            space: Space::new(grant.filters, is_threaded),
            phase: if grant.is_manual { Phase::Pump } else { own_phase },
            identity: identity(&viewport),
            steps_before: steps_run(),
            viewport,
        });
        Ok(())
    }

    pub fn revoke(&self, runtime: &Runtime) {
        runtime.unbind_spatial();
        self.0.take();
    }

    /// Call it before a tree is published, so that whoever sees a new scene sees its epoch too.
    pub fn notice_new_scene(&self, runtime: &Runtime) {
        if let Some(granted) = self.0.borrow_mut().as_mut() {
            granted.notice_new_scene(runtime);
        }
    }

    /// False if no query ran.
    pub fn serve(&self, runtime: &Runtime, phase: Phase) -> bool {
        let mut granted = self.0.borrow_mut();
        let Some(granted) = granted.as_mut() else { return false };
        granted.notice_new_scene(runtime);
        [granted.phase, Phase::Pump].contains(&phase) && granted.serve(runtime)
    }
}

impl Granted {
    fn notice_new_scene(&mut self, runtime: &Runtime) {
        let identity = identity(&self.viewport);
        if identity != self.identity {
            (self.identity, self.steps_before) = (identity, steps_run());
            runtime.renew_space();
        }
    }

    fn serve(&mut self, runtime: &Runtime) -> bool {
        if !runtime.with_session(|session, _| session.has_physics_query()) {
            return false;
        }
        let (steps, mut state) = (steps_run(), self.state());
        self.space.begin_read();
        steps > self.steps_before
            && runtime.serve_physics(Some(steps), |query| {
                self.space.run(state.as_mut().ok_or(SpatialReason::StaleSpace)?, query)
            })
    }

    /// None if the viewport is gone, or the engine is busy with the space.
    fn state(&self) -> Option<Gd<PhysicsDirectSpaceState3D>> {
        self.identity.1?;
        self.viewport.find_world_3d()?.get_direct_space_state()
    }
}

fn identity(viewport: &Gd<Viewport>) -> Identity {
    if !viewport.is_instance_valid() || !viewport.is_inside_tree() {
        return (None, None);
    }
    let scene = viewport.get_tree().get_current_scene();
    (scene.map(|scene| scene.instance_id()), viewport.find_world_3d().map(|it| it.get_space()))
}

/// The engine counts a tick from its start, and steps at its end.
fn steps_run() -> u64 {
    let engine = Engine::singleton();
    engine.get_physics_frames().saturating_sub(engine.is_in_physics_frame().into())
}

fn setting(name: &str) -> Variant {
    ProjectSettings::singleton().get_setting_with_override(name)
}
