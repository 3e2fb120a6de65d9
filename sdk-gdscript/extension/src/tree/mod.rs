//! A mirror of the game's UI: cached handles in tree order, refreshed and published once a frame.
//!
//! Only what the engine announces is cached. The structure is surveyed again when nodes come, go or
//! move, and a control's content is read again when it was redrawn. What changes without notice is
//! read in every frame: place, visibility, opacity, accessible name, tooltip, policies, and all the
//! content of hidden controls, which are never drawn.

mod ahead;
mod display;
mod entry;
mod exposure;
mod focus;
mod ids;
mod labels;
mod publish;
mod screens;
mod structure;
mod surface;
mod target;
mod tracker;

use godot::classes::Window;
use godot::prelude::*;
use hashbrown::HashMap;

use entry::{Entry, MetaNames};
pub use ids::Ordinals;
use surface::Surfaces;
pub use surface::{Layer, Surface, drawn_under};
pub use target::{Target, canvas_layer};
use tracker::Tracker;

#[derive(Clone, Copy, PartialEq)]
pub enum Reading {
    /// The engine has run its deferred calls, so every control that changed has been redrawn.
    Settled,
    /// The game may have changed anything a moment ago.
    Full,
}

pub struct Mirror {
    root: Gd<Window>,
    /// The node to which the game has narrowed the tree.
    scope: Option<InstanceId>,
    tracker: Tracker,
    surfaces: Surfaces,
    meta_names: MetaNames,
    entries: Vec<Entry>,
    index: HashMap<InstanceId, usize>,
    /// The entries that are windows or other viewports.
    viewports: Vec<usize>,
    /// Widgets that arrived where the root does not lead, as under a parent that was just leaving.
    /// The engine will not announce them again when it returns.
    stranded: Vec<Gd<Node>>,
    /// The operating system's window to which an action last took the keyboard.
    key_window: Option<InstanceId>,
}

impl Mirror {
    pub fn new(root: Gd<Window>, scope: Option<InstanceId>, is_player: bool) -> Self {
        Self {
            tracker: Tracker::new(&root),
            surfaces: Surfaces::default(),
            meta_names: MetaNames::new(is_player),
            entries: Vec::new(),
            index: HashMap::new(),
            viewports: Vec::new(),
            stranded: Vec::new(),
            key_window: None,
            root,
            scope,
        }
    }

    pub fn refresh(&mut self, reading: Reading, ordinals: &mut Ordinals) {
        let mut renamed = self.catch_up();
        self.surfaces.begin_frame();
        for index in 0..self.entries.len() {
            self.prepare_to_refresh_after(index);
            renamed |= self.refresh_entry(index, reading);
        }
        if renamed {
            self.name_entries(ordinals);
        }
    }

    /// Returns whether its id may have to change.
    fn refresh_entry(&mut self, index: usize, reading: Reading) -> bool {
        let (before, rest) = self.entries.split_at_mut(index);
        rest[0].refresh(before, &mut self.surfaces, &self.meta_names, reading)
    }

    /// The entry that is published for `node`: its own, or that of the widget of which it is an
    /// internal piece.
    fn published_for(&self, node: &Gd<Node>) -> Option<usize> {
        let index =
            ancestry(node.clone()).find_map(|node| self.index.get(&node.instance_id()).copied())?;
        if self.entries[index].widget.is_some() { Some(index) } else { self.entries[index].owner }
    }

    pub fn id_of(&self, node: &Gd<Node>) -> Option<String> {
        self.published_for(node).map(|index| self.entries[index].id.clone())
    }
}

/// A node, then each of its ancestors.
pub fn ancestry(node: Gd<Node>) -> impl Iterator<Item = Gd<Node>> {
    std::iter::successors(Some(node), |node| node.get_parent())
}

/// A node and all below it, in no particular order.
fn descendants(node: Gd<Node>) -> impl Iterator<Item = Gd<Node>> {
    let mut waiting = vec![node];
    std::iter::from_fn(move || {
        let node = waiting.pop()?;
        waiting.extend(node.get_children_ex().include_internal(true).done().iter_shared());
        Some(node)
    })
}
