//! The tree as a Player sees it.
//!
//! It is a tree like any other, with a revision of its own. Whatever serves a Player is given this
//! tree and no other, so a withheld node behaves in every way like one that does not exist.

use std::sync::Arc;

use super::{Content, Entries, Tree};

pub(crate) struct Projection {
    pub tree: Tree,
    source: Arc<Content>,
    survivors: Vec<usize>,
}

impl Projection {
    pub fn of(full: &Tree) -> Self {
        let mut tree = Tree::empty(full.stamp.epoch);
        tree.stamp.frame = full.stamp.frame;
        let mut projection = Self { tree, source: Content::empty(), survivors: Vec::new() };
        projection.follow(full);
        projection
    }

    /// To be called after every change to the full tree or its counters.
    pub fn follow(&mut self, full: &Tree) {
        let content = if Arc::ptr_eq(&self.source, &full.content) {
            Arc::clone(&self.tree.content)
        } else {
            self.project(&full.content)
        };
        let stamp = &mut self.tree.stamp;
        stamp.revision = match (full.stamp.revision, stamp.revision) {
            (0, _) => 0,
            (_, 0) => 1,
            (_, own) => own + u64::from(!content.looks_like(&self.tree.content)),
        };
        (stamp.epoch, stamp.frame) = (full.stamp.epoch, full.stamp.frame);
        self.tree.content = content;
    }

    fn project(&mut self, source: &Arc<Content>) -> Arc<Content> {
        let is_withheld = |index: usize| source.entries[index].for_players().is_none();
        let survivors = source.shape.outside_subtrees(is_withheld);
        let entries: Entries =
            survivors.iter().filter_map(|&index| source.entries[index].for_players()).collect();
        let shape = if Arc::ptr_eq(&self.source.shape, &source.shape) && self.survivors == survivors
        {
            Arc::clone(&self.tree.content.shape)
        } else {
            Arc::new(source.shape.among(&survivors))
        };
        let focused = entries.iter().position(|entry| entry.node.state.focused == Some(true));
        (self.source, self.survivors) = (Arc::clone(source), survivors);
        Arc::new(Content::new(source.screen.clone(), entries, shape, focused))
    }
}
