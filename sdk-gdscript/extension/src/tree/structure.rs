//! Which nodes are in the mirror, and in what order.
//!
//! A survey climbs from the controls and windows that have arrived to the entries that have stayed,
//! so a world of many sprites costs nothing, and a control that stays is only asked for its order.

use godot::classes::BaseButton;
use godot::prelude::*;
use hashbrown::{HashMap, HashSet};

use super::Mirror;
use super::entry::{Body, Entry};
use super::tracker::News;
use crate::widgets::Widget;

/// A node that is or leads to a widget.
enum Branch {
    /// The old entry with this index, whose node has kept its parent.
    Stayed(usize),
    Arrived(Gd<Node>),
}

/// The branches of each node, with their sibling indices.
type Branches = HashMap<InstanceId, Vec<(i32, Branch)>>;

impl Mirror {
    /// Follows the scene. Returns whether an id may have to change.
    pub(super) fn catch_up(&mut self) -> bool {
        let news = self.tracker.take_news();
        let mut is_renamed = false;
        for &index in news.renamed.iter().filter_map(|node| self.index.get(node)) {
            self.entries[index].naming = None;
            is_renamed = true;
        }
        let has_moved = |(index, entry): (usize, &Entry)| {
            self.prepare_to_survey_before(index);
            sibling_index(&entry.node) != entry.sibling_index
        };
        let is_changed = !news.arrived.is_empty()
            || !news.left.is_empty()
            || (news.is_stirred && self.entries.iter().enumerate().rev().any(has_moved));
        if is_changed {
            self.survey(news);
        }
        is_renamed || is_changed
    }

    /// Lists the entries afresh, keeping those whose nodes remain.
    fn survey(&mut self, mut news: News) {
        let is_there =
            |node: &Gd<Node>| node.is_instance_valid() && !news.left.contains(&node.instance_id());
        let stranded = self.stranded.drain(..).filter(is_there);
        news.arrived.extend(stranded.map(|node| (node.instance_id(), node)));
        let mut branches = self.branches(&news);
        let room = self.entries.len() + 1;
        let old = std::mem::replace(&mut self.entries, Vec::with_capacity(room));
        let mut old: Vec<_> = old.into_iter().map(Some).collect();
        let old_index = std::mem::replace(&mut self.index, HashMap::with_capacity(room));
        self.viewports.clear();
        self.scope.take_if(|scope| !scope.lookup_validity());
        let root: Gd<Node> = self.root.clone().upcast();
        let mut waiting =
            vec![(sibling_index(&root), Branch::Arrived(root), None, self.scope.is_none())];
        while let Some((sibling_index, branch, parent, in_scope)) = waiting.pop() {
            let mut entry = match branch {
                Branch::Stayed(index) => old[index].take().expect("an entry has one parent"),
                Branch::Arrived(node) => {
                    let kept = old_index.get(&node.instance_id()).and_then(|&it| old[it].take());
                    // Outside the scene, a node is renamed without notice.
                    kept.map_or_else(|| Entry::new(node), Entry::without_name)
                }
            };
            let (instance, index) = (entry.node.instance_id_unchecked(), self.entries.len());
            let in_scope = in_scope || self.scope == Some(instance);
            let was_widget = entry.widget.is_some();
            entry.sibling_index = sibling_index;
            self.link(&mut entry, parent, in_scope);

            let mut children = branches.remove(&instance).unwrap_or_default();
            let is_sifted = |(_, child): &(_, _)| was_widget && matches!(child, Branch::Stayed(_));
            if entry.widget.as_ref().is_some_and(Widget::hides_internals)
                && !children.iter().all(is_sifted)
            {
                drop_internals(&mut children, &entry.node, &old);
            }
            children.sort_unstable_by_key(|&(order, _)| std::cmp::Reverse(order));
            waiting.extend(children.into_iter().map(|(at, it)| (at, it, Some(index), in_scope)));
            self.index.insert(instance, index);
            self.viewports.extend((entry.viewport == index).then_some(index));
            self.entries.push(entry);
        }
        for (_, branch) in branches.into_values().flatten() {
            if let Branch::Arrived(node) = branch {
                self.stranded.extend(news.arrived.remove(&node.instance_id()));
            }
        }
        for index in (1..self.entries.len()).rev() {
            let (end, parent) = (self.entries[index].end, self.entries[index].parent.unwrap_or(0));
            self.entries[parent].end = self.entries[parent].end.max(end);
        }
    }

    fn branches(&self, news: &News) -> Branches {
        let mut branches = Branches::new();
        let mut add = |parent: &Gd<Node>, node: &Gd<Node>, branch| {
            // A widget that was on its way out when the tracker began is not said to have left.
            if let order @ 0.. = sibling_index(node) {
                branches.entry(parent.instance_id_unchecked()).or_default().push((order, branch));
            }
        };
        // A node cannot have moved without the widgets below it.
        let mut has_stayed = vec![false; self.entries.len()];
        for (index, entry) in self.entries.iter().enumerate().rev() {
            self.prepare_to_survey_before(index);
            has_stayed[index] |= matches!(entry.body, Body::Control(_) | Body::Window(_))
                && !news.left.contains(&entry.node.instance_id_unchecked());
            if let Some(parent) = entry.parent.filter(|_| has_stayed[index]) {
                has_stayed[parent] = true;
                add(&self.entries[parent].node, &entry.node, Branch::Stayed(index));
            }
        }
        let mut climbed = HashSet::new();
        let mut is_new = |node: InstanceId| {
            self.index.get(&node).is_none_or(|&index| !has_stayed[index]) && climbed.insert(node)
        };
        for mut node in news.arrived.values().cloned() {
            while is_new(node.instance_id_unchecked())
                && let Some(parent) = node.get_parent()
            {
                add(&parent, &node, Branch::Arrived(node.clone()));
                node = parent;
            }
        }
        branches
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

/// A widget's own windows are kept, as they are opened for the player.
fn drop_internals(children: &mut Vec<(i32, Branch)>, parent: &Gd<Node>, old: &[Option<Entry>]) {
    let public: HashSet<_> =
        parent.get_children().iter_shared().map(|node| node.instance_id()).collect();
    let is_kept = |node: &Gd<Node>| public.contains(&node.instance_id()) || node.is_class("Window");
    children.retain(|(_, child)| match child {
        Branch::Stayed(index) => old[*index].as_ref().is_some_and(|entry| is_kept(&entry.node)),
        Branch::Arrived(node) => is_kept(node),
    });
}

/// A button's popup is no spare: it tells a reader what the choices are.
fn is_spare_popup(entry: &Entry, parent: &Gd<Node>) -> bool {
    matches!(entry.body, Body::Window(_))
        && parent.clone().try_cast::<BaseButton>().is_err()
        && !parent.get_children().contains(&entry.node)
}

/// Negative if the node has no parent, or has been freed.
pub fn sibling_index(node: &Gd<Node>) -> i32 {
    if node.is_instance_valid() { node.get_index_ex().include_internal(true).done() } else { -1 }
}
