//! The difference between two frames, in time linear in their size.

use gua_protocol::{AddedNode, TreeChanges};

use super::Tree;
use crate::count;

impl Tree {
    /// What a client must apply to `earlier` to get this tree.
    pub fn changes_since(&self, earlier: &Tree) -> TreeChanges {
        let (old, new) = (&earlier.content, &self.content);
        let mut remains = vec![false; old.entries.len()];
        let (mut added, mut changed, mut kept) = (Vec::new(), Vec::new(), Vec::new());

        for (index, entry) in new.entries.iter().enumerate() {
            let in_place = old.entries.get(index).filter(|old| old.node.id == entry.node.id);
            match in_place.map(|_| index).or_else(|| old.index_of(&entry.node.id)) {
                None => added.push(AddedNode { index: count(index), node: entry.node.to_wire() }),
                Some(old_index) => {
                    remains[old_index] = true;
                    kept.push(old_index);
                    if !entry.looks_like(&old.entries[old_index]) {
                        changed.push(entry.node.to_wire());
                    }
                }
            }
        }

        let id_at = |old_index: usize| old.node_at(old_index).id.to_string();
        TreeChanges {
            session_epoch: self.stamp.epoch,
            frame_sequence: self.stamp.frame,
            revision: self.stamp.revision,
            screen: new.screen.clone(),
            removed: (0..remains.len()).filter(|&index| !remains[index]).map(id_at).collect(),
            changed,
            order: if kept.is_sorted() {
                Vec::new()
            } else {
                kept.into_iter().map(id_at).collect()
            },
            added,
        }
    }
}
