//! Game state: the nodes that are World objects, and the values that nodes ask to have observed.
//!
//! A game says all of it with groups and metadata, so it needs no code and no addon. Whatever is
//! wrong with one node costs only that node, or that value, and is logged once.

mod api;
mod copies;
mod declarations;
mod description;
mod getter;
mod objects;
mod reading;
mod values;

use std::borrow::Cow;
use std::cell::RefCell;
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
#[derive(PartialEq)]
struct Owner<'a> {
    source: ObserveSource,
    id: Cow<'a, str>,
}

impl GameState {
    /// Samples the values and publishes a World frame. The mirror names the controls that own
    /// values.
    pub fn publish(&mut self, runtime: &Runtime, stage: &Stage, mirror: &Mirror, scene: &str) {
        let Self { objects, declarations, values, complaints } = self;
        if runtime.begin_world_frame(scene).is_err() {
            return;
        }
        let complain = |text: String| complaints.make(runtime, text);
        let mut hear = |objects: &Objects, node: &Gd<Node>| {
            declarations.hear(node, || Owner::of(node, objects, mirror), &complain);
        };
        let tree = stage.root.get_tree();
        objects.register(&tree, runtime, &complain, &mut hear);
        Declarations::askers(&tree).iter_shared().for_each(|node| hear(objects, &node));
        declarations.apply(values, runtime, &complain);
        values.sample_all(runtime, stage);
        // The runtime logs why it refuses a frame, and there is nobody else to tell.
        let _ = runtime.end_world_frame();
    }

    /// Lets go of the game's callables, which must not outlive its scripts.
    pub fn forget(&mut self) {
        *self = Self::default();
    }
}

impl<'a> Owner<'a> {
    fn of(node: &Gd<Node>, objects: &'a Objects, mirror: &Mirror) -> Option<Self> {
        let instance = node.instance_id_unchecked();
        let control = || node.is_class("Control").then(|| mirror.id_of(node))?;
        let (source, id) = match objects.id_of(instance) {
            Some(id) => (ObserveSource::Object, id.into()),
            // An object that was left out must not pass its values on to the world.
            None if objects.is_member(instance) => return None,
            None => control()
                .map_or((ObserveSource::World, "".into()), |id| (ObserveSource::Ui, id.into())),
        };
        Some(Self { source, id })
    }
}

#[derive(Default)]
struct Complaints(RefCell<HashSet<String>>);

impl Complaints {
    fn make(&self, runtime: &Runtime, text: String) {
        let mut made = self.0.borrow_mut();
        if made.len() < MAX_COMPLAINTS && !made.contains(&text) {
            runtime.add_log(LogLevel::Warn, &text);
            made.insert(text);
        }
    }
}
