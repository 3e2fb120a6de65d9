//! Which nodes are in the mirror, and in what order.
//!
//! The survey starts from the controls and windows and climbs to the root, so a world of many
//! sprites costs nothing.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use godot::classes::{BaseButton, Control, Window};
use godot::prelude::*;
use hashbrown::{HashMap, HashSet};

use super::Mirror;
use super::entry::{Body, Entry};
use crate::connection::Connection;
use crate::widgets::Widget;

/// Follows the scene tree's signals.
pub struct Tracker {
    seen: Rc<Seen>,
    _connections: [Connection; 4],
}

#[derive(Default)]
struct Seen {
    widgets: RefCell<HashMap<InstanceId, Gd<Node>>>,
    changed: Cell<bool>,
    /// Something changed somewhere in the scene, which is all that the engine says when siblings
    /// swap places.
    stirred: Cell<bool>,
}

impl Seen {
    fn add(&self, node: Gd<Node>) {
        if node.clone().try_cast::<Control>().is_ok() || node.clone().try_cast::<Window>().is_ok() {
            self.widgets.borrow_mut().insert(node.instance_id(), node);
            self.changed.set(true);
        }
    }

    fn remove(&self, node: Gd<Node>) {
        if self.widgets.borrow_mut().remove(&node.instance_id()).is_some() {
            self.changed.set(true);
        }
    }
}

impl Tracker {
    pub fn new(root: &Gd<Window>) -> Self {
        let seen = Rc::new(Seen::default());
        descendants(root.clone().upcast()).for_each(|node| seen.add(node));
        let tree = root.get_tree();
        let listen = |signal, react: fn(&Seen, &[&Variant])| {
            let seen = seen.clone();
            Connection::new(&tree, signal, move |arguments| react(&seen, arguments))
        };
        let connections = [
            listen("node_added", |seen, arguments| seen.add(arguments[0].to())),
            listen("node_removed", |seen, arguments| seen.remove(arguments[0].to())),
            listen("node_renamed", |seen, _| seen.changed.set(true)),
            listen("tree_changed", |seen, _| seen.stirred.set(true)),
        ];
        Self { seen, _connections: connections }
    }

    /// Whether `entries` no longer match the scene.
    pub fn take_change(&self, entries: &[Entry]) -> bool {
        let (changed, stirred) = (self.seen.changed.take(), self.seen.stirred.take());
        changed
            || (stirred
                && entries.iter().any(|entry| sibling_index(&entry.node) != entry.sibling_index))
    }

    /// The children of each node that lead to a widget, in order.
    fn branches(&self) -> HashMap<InstanceId, Vec<(i32, Gd<Node>)>> {
        let mut branches: HashMap<_, Vec<_>> = HashMap::new();
        let widgets = self.seen.widgets.borrow();
        let mut climbed = HashSet::with_capacity(widgets.len());
        for mut node in widgets.values().cloned() {
            while climbed.insert(node.instance_id_unchecked())
                && let Some(parent) = node.get_parent()
            {
                branches
                    .entry(parent.instance_id_unchecked())
                    .or_default()
                    .push((sibling_index(&node), node));
                node = parent;
            }
        }
        branches
            .values_mut()
            .for_each(|children| children.sort_unstable_by_key(|&(index, _)| index));
        branches
    }
}

impl Mirror {
    /// Lists the entries afresh, keeping those whose nodes remain.
    pub(super) fn survey(&mut self) {
        let mut old: Vec<_> = self.entries.drain(..).map(Some).collect();
        let old_index = std::mem::replace(&mut self.index, HashMap::with_capacity(old.len()));
        self.scope.take_if(|scope| !scope.lookup_validity());
        let mut branches = self.tracker.branches();
        let root: Gd<Node> = self.root.clone().upcast();
        let mut waiting = vec![(sibling_index(&root), root, None, self.scope.is_none())];
        while let Some((sibling_index, node, parent, in_scope)) = waiting.pop() {
            let (instance, index) = (node.instance_id_unchecked(), self.entries.len());
            let in_scope = in_scope || self.scope == Some(instance);
            let kept = old_index.get(&instance).and_then(|&index| old[index].take());
            let mut entry = kept.unwrap_or_else(|| Entry::new(node));
            entry.sibling_index = sibling_index;
            self.link(&mut entry, parent, in_scope);
            let mut children = branches.remove(&instance).unwrap_or_default();
            if entry.widget.as_ref().is_some_and(Widget::hides_internals) && !children.is_empty() {
                let public: HashSet<_> = entry
                    .node
                    .get_children()
                    .iter_shared()
                    .map(|node| node.instance_id())
                    .collect();
                children.retain(|(_, child)| {
                    public.contains(&child.instance_id()) || child.is_class("Window")
                });
            }
            waiting.extend(
                children
                    .into_iter()
                    .rev()
                    .map(|(order, child)| (order, child, Some(index), in_scope)),
            );
            self.index.insert(instance, index);
            self.entries.push(entry);
        }
        for index in (1..self.entries.len()).rev() {
            let (end, parent) = (self.entries[index].end, self.entries[index].parent.unwrap_or(0));
            self.entries[parent].end = self.entries[parent].end.max(end);
        }
    }

    /// Ties an entry, which is about to be pushed, to its ancestors.
    fn link(&self, entry: &mut Entry, parent: Option<usize>, in_scope: bool) {
        let index = self.entries.len();
        let above = parent.map(|parent| &self.entries[parent]);
        entry.parent = parent;
        entry.end = index + 1;
        entry.owner =
            above.and_then(|above| if above.widget.is_some() { parent } else { above.owner });
        entry.viewport = match (&entry.body, above) {
            (Body::Window(_) | Body::SubViewport(_), _) | (_, None) => index,
            (_, Some(above)) => above.viewport,
        };
        entry.spare = above.is_some_and(|above| above.spare || is_spare_popup(entry, &above.node));
        entry.widget = match (&entry.body, entry.widget.take()) {
            _ if !in_scope => None,
            (_, Some(widget)) => Some(widget),
            (Body::Control(control), None) => Some(Widget::of_control(control)),
            (Body::Window(window), None) => Some(Widget::of_window(window)),
            _ => None,
        };
    }
}

/// A button's popup is no spare: it tells a reader what the choices are.
fn is_spare_popup(entry: &Entry, parent: &Gd<Node>) -> bool {
    matches!(entry.body, Body::Window(_))
        && parent.clone().try_cast::<BaseButton>().is_err()
        && !parent.get_children().contains(&entry.node)
}

pub fn sibling_index(node: &Gd<Node>) -> i32 {
    node.get_index_ex().include_internal(true).done()
}

/// A node and all below it, in no particular order.
pub fn descendants(node: Gd<Node>) -> impl Iterator<Item = Gd<Node>> {
    let mut waiting = vec![node];
    std::iter::from_fn(move || {
        let node = waiting.pop()?;
        waiting.extend(node.get_children_ex().include_internal(true).done().iter_shared());
        Some(node)
    })
}
