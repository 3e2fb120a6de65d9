//! Game state: the nodes that are World objects, and the values that nodes ask to have observed.
//!
//! A game says all of it with groups and metadata, so it needs no code and no addon. Whatever is
//! wrong with one node costs only that node, or that value, and is logged once.

mod api;
mod declarations;
mod getter;
mod objects;
mod reading;
mod values;

use std::collections::HashSet;

use godot::prelude::*;
use gua_host::Runtime;
use gua_host::protocol::{LogLevel, ObserveSource};

pub use api::GuaState;
use declarations::Declarations;
use objects::Objects;
use values::Values;

use crate::actions::Stage;
use crate::tree::Mirror;

/// A game whose faults name ever new nodes must not fill memory with them.
const MAX_COMPLAINTS: usize = 256;

#[derive(Default)]
pub struct GameState {
    objects: Objects,
    declarations: Declarations,
    values: Values,
    complaints: Complaints,
}

/// Whose a value is.
#[derive(Clone, PartialEq)]
struct Owner {
    source: ObserveSource,
    id: String,
}

impl GameState {
    /// Samples the values and publishes a World frame. The mirror names the controls that own
    /// values.
    pub fn publish(&mut self, runtime: &Runtime, stage: &Stage, mirror: &Mirror, scene: &str) {
        let Self { objects, declarations, values, complaints } = self;
        if runtime.begin_world_frame(scene).is_err() {
            return;
        }
        let mut complain = |text: String| complaints.make(runtime, text);
        let tree = stage.root.get_tree();
        let members = objects.register(&tree, runtime, &mut complain);

        let owner_of = |node: &Gd<Node>| {
            let control = || node.is_class("Control").then(|| mirror.id_of(node))?;
            let (source, id) = match objects.id_of(node) {
                Some(id) => (ObserveSource::Object, id.to_owned()),
                // An object that was left out must not pass its values on to the world.
                None if objects.is_member(node) => return None,
                None => control()
                    .map_or((ObserveSource::World, String::new()), |id| (ObserveSource::Ui, id)),
            };
            Some(Owner { source, id })
        };
        declarations.follow(&tree, members, owner_of, values, runtime, &mut complain);
        values.sample_all(runtime, stage);
        // The runtime logs why it refuses a frame, and there is nobody else to tell.
        let _ = runtime.end_world_frame();
    }

    /// Lets go of the game's callables, which must not outlive its scripts.
    pub fn forget(&mut self) {
        *self = Self::default();
    }
}

#[derive(Default)]
struct Complaints(HashSet<String>);

impl Complaints {
    fn make(&mut self, runtime: &Runtime, text: String) {
        if self.0.len() < MAX_COMPLAINTS && !self.0.contains(&text) {
            runtime.add_log(LogLevel::Warn, &text);
            self.0.insert(text);
        }
    }
}

fn meta(node: &Gd<Node>, key: &StringName) -> Option<Variant> {
    node.has_meta(key).then(|| node.get_meta(key))
}
