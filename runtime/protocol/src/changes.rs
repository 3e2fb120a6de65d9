//! Brings a client's copy of the tree up to date, in a few passes however much has changed.

use std::collections::{HashMap, HashSet};
use std::mem;

use crate::{AddedNode, TreeChanges, UiNode, UiTree};

impl UiTree {
    /// Turns this tree into the later one that `changes` describe.
    pub fn apply(&mut self, changes: TreeChanges) {
        self.session_epoch = changes.session_epoch;
        self.frame_sequence = changes.frame_sequence;
        self.revision = changes.revision;
        self.screen = changes.screen;

        let removed: HashSet<String> = changes.removed.into_iter().collect();
        self.nodes.retain(|node| !removed.contains(&node.id));
        replace(&mut self.nodes, changes.changed);
        if !changes.order.is_empty() {
            let places: HashMap<String, usize> = changes.order.into_iter().zip(0..).collect();
            self.nodes.sort_by_cached_key(|node| places.get(&node.id).copied());
        }
        self.nodes = interleave(mem::take(&mut self.nodes), changes.added);
    }
}

fn replace(nodes: &mut [UiNode], changed: Vec<UiNode>) {
    let by_id = changed.into_iter().map(|node| (node.id.clone(), node));
    let mut changed: HashMap<String, UiNode> = by_id.collect();
    for node in nodes {
        if let Some(later) = changed.remove(&node.id) {
            *node = later;
        }
    }
}

fn interleave(kept: Vec<UiNode>, added: Vec<AddedNode>) -> Vec<UiNode> {
    let mut nodes = Vec::with_capacity(kept.len() + added.len());
    let mut kept = kept.into_iter();
    for AddedNode { index, node } in added {
        let gap = (index as usize).saturating_sub(nodes.len());
        nodes.extend(kept.by_ref().take(gap));
        nodes.push(node);
    }
    nodes.extend(kept);
    nodes
}
