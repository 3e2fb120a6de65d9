//! The nodes that may be showing a viewport's texture.
//!
//! The engine does not say where a texture is used, and a walk through the whole scene is too slow
//! for each frame. So sprites and meshes are looked at when they announce a new texture or mesh, and
//! only those that could show a viewport are searched.

use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::rc::Rc;

use godot::classes::{SceneTree, SubViewport};
use godot::prelude::*;

use super::descendants;
use super::display::{Display, Samplers};
use crate::connection::Connection;

pub struct Screens {
    /// The nodes that have come, gone or changed since they were last looked at.
    stirred: Rc<RefCell<HashSet<InstanceId>>>,
    watched: HashMap<InstanceId, Connection>,
    candidates: BTreeMap<InstanceId, Display>,
    _connections: [Connection; 2],
}

impl Screens {
    pub fn new(tree: &Gd<SceneTree>) -> Self {
        let all = tree.get_root().into_iter().flat_map(|root| descendants(root.upcast()));
        let stirred = Rc::new(RefCell::new(HashSet::from_iter(all.map(|it| it.instance_id()))));
        let connections = ["node_added", "node_removed"].map(|signal| {
            let stirred = stirred.clone();
            Connection::new(tree, signal, move |arguments| {
                stirred.borrow_mut().extend(arguments[0].object_id());
            })
        });
        let (watched, candidates) = Default::default();
        let mut screens = Self { stirred, watched, candidates, _connections: connections };
        screens.catch_up();
        screens
    }

    pub fn catch_up(&mut self) {
        for id in self.stirred.take() {
            let node = Gd::<Node>::try_from_instance_id(id).ok().filter(|it| it.is_inside_tree());
            self.candidates.remove(&id);
            let Some(display) = node.and_then(Display::of) else {
                self.watched.remove(&id);
                continue;
            };
            if let Some(signal) = display.announcement() {
                self.watched.entry(id).or_insert_with(|| {
                    let stirred = self.stirred.clone();
                    Connection::new(&display.node(), signal, move |_| {
                        stirred.borrow_mut().insert(id);
                    })
                });
            }
            if display.may_show_a_viewport() {
                self.candidates.insert(id, display);
            }
        }
    }

    /// One that can be seen, if there is any.
    pub fn find(&self, viewport: &Gd<SubViewport>, samplers: &mut Samplers) -> Option<Display> {
        let showing = self.candidates.values().filter(|it| it.shows(viewport, samplers));
        showing.max_by_key(|display| display.is_seen()).cloned()
    }
}
