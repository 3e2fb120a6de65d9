//! `GuaState`, the class through which the addon's scripts reach World objects and observed values.

use std::rc::Rc;

use godot::prelude::*;
use gua_host::protocol::{EnumDefinition, ObserveSource};

use super::getter::{Getter, members_of};
use super::values::Values;
use super::{GameState, Owner};
use crate::session::Session;
use crate::tree::Reading;
use crate::wire::{self, profile, to_json};

#[derive(GodotClass)]
#[class(no_init)]
pub struct GuaState {
    pub session: Rc<Session>,
}

#[godot_api]
impl GuaState {
    #[func]
    fn world_json(&self, as_player: bool) -> String {
        self.read(|session| session.world_tree(profile(as_player))).to_json()
    }

    /// Takes the fields of `query_world_objects`.
    #[func]
    fn query_json(&self, selector: Variant, as_player: bool) -> String {
        let world = self.read(|session| session.world_tree(profile(as_player)));
        to_json(&world.query_fields(wire::from_script(&selector).unwrap_or_default()))
    }

    #[func]
    fn snapshot_json(&self, as_player: bool) -> String {
        self.read(|session| session.observe_snapshot(profile(as_player))).into_json()
    }

    /// Returns 0, or a `ValueError`.
    #[func]
    fn register_enum(&self, enum_type: String, members: Variant) -> i32 {
        let members = members_of(&members).into_iter().flatten().map(|(name, _)| name).collect();
        let definition = EnumDefinition { enum_type, members };
        let registered = self.session.runtime.with_session(|it, _| it.register_enum(definition));
        registered.map_or_else(|error| error.code(), |()| 0)
    }

    /// Registers a value that ends with `node`, if there is one. Returns its id, or why not.
    #[func]
    fn observe(
        &self,
        source: String,
        id: String,
        name: String,
        told: Variant,
        node: Option<Gd<Node>>,
    ) -> Variant {
        let added = self.with_state(|state| {
            let source = ObserveSource::from_name(&source).ok_or("there is no such source")?;
            let (runtime, owner) = (&self.session.runtime, Owner { source, id: id.into() });
            let add = |values: &mut Values| {
                let getter = Getter::new(node.as_ref(), &name, &told)?;
                values.add(runtime, (&owner, &name), getter, node.as_ref())
            };
            add(&mut state.values).or_else(|_| {
                state.values.prune(runtime);
                add(&mut state.values)
            })
        });
        match added.unwrap_or_else(|| Err("a getter cannot register a value".to_owned())) {
            Ok(id) => id.cast_signed().to_variant(),
            Err(why) => why.to_variant(),
        }
    }

    #[func]
    fn notify(&self, id: i64) -> bool {
        let Session { runtime, stage, .. } = &*self.session;
        self.with_state(|state| state.values.notify(id.cast_unsigned(), runtime, stage))
            == Some(true)
    }

    #[func]
    fn unregister(&self, id: i64) -> bool {
        let runtime = &self.session.runtime;
        // A getter that unregisters finds the table busy, and the table then forgets it.
        self.with_state(|state| state.values.remove(runtime, id.cast_unsigned())).unwrap_or_else(
            || {
                runtime
                    .with_session(|session, _| session.unregister_value(id.cast_unsigned()))
                    .is_ok()
            },
        )
    }
}

impl GuaState {
    /// Reads the game as it is at this moment.
    fn read<T>(&self, read: impl FnOnce(&mut gua_host::Session) -> T) -> T {
        self.session.publish(Reading::Full);
        self.session.runtime.with_session(|session, _| read(session))
    }

    /// None while a getter is running.
    fn with_state<T>(&self, call: impl FnOnce(&mut GameState) -> T) -> Option<T> {
        Some(call(&mut *self.session.state.try_borrow_mut().ok()?))
    }
}
