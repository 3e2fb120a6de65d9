//! What the scene tree's signals have told since the mirror last asked.

use std::cell::RefCell;
use std::rc::Rc;

use godot::classes::{Control, Window};
use godot::prelude::*;
use hashbrown::{HashMap, HashSet};

use super::descendants;
use crate::connection::Connection;

/// A widget that has moved to another parent has both left and arrived.
#[derive(Default)]
pub struct News {
    pub arrived: HashMap<InstanceId, Gd<Node>>,
    pub left: HashSet<InstanceId>,
    /// Any nodes, not only widgets.
    pub renamed: HashSet<InstanceId>,
    /// Something changed somewhere in the scene, which is all that the engine says when siblings
    /// swap places.
    pub is_stirred: bool,
}

pub struct Tracker {
    seen: Rc<RefCell<Seen>>,
    _connections: [Connection; 4],
}

#[derive(Default)]
struct Seen {
    widgets: HashSet<InstanceId>,
    news: News,
}

impl Seen {
    fn add(&mut self, node: Gd<Node>) {
        if node.clone().try_cast::<Control>().is_ok() || node.clone().try_cast::<Window>().is_ok() {
            if !self.widgets.insert(node.instance_id()) {
                // It was on its way in or out when the tracker began.
                self.news.left.insert(node.instance_id());
            }
            self.news.arrived.insert(node.instance_id(), node);
        }
    }

    fn remove(&mut self, node: &Variant) {
        if let Some(widget) = node.object_id().filter(|id| self.widgets.remove(id)) {
            self.news.arrived.remove(&widget);
            self.news.left.insert(widget);
        }
    }
}

impl Tracker {
    pub fn new(root: &Gd<Window>) -> Self {
        let mut seen = Seen::default();
        // In a game's handler, some nodes may have yet to enter, or have left and kept their parent.
        let nodes = descendants(root.clone().upcast()).filter(|node| node.is_inside_tree());
        nodes.for_each(|node| seen.add(node));
        let (seen, tree) = (Rc::new(RefCell::new(seen)), root.get_tree());
        let listen = |signal, react: fn(&mut Seen, &[&Variant])| {
            let seen = seen.clone();
            Connection::new(&tree, signal, move |told| react(&mut seen.borrow_mut(), told))
        };
        let connections = [
            listen("node_added", |seen, told| seen.add(told[0].to())),
            listen("node_removed", |seen, told| seen.remove(told[0])),
            listen("node_renamed", |seen, told| seen.news.renamed.extend(told[0].object_id())),
            listen("tree_changed", |seen, _| seen.news.is_stirred = true),
        ];
        Self { seen, _connections: connections }
    }

    pub fn take_news(&self) -> News {
        std::mem::take(&mut self.seen.borrow_mut().news)
    }
}
