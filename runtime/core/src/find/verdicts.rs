//! What a locator made of each node when it last looked.
//!
//! A waiting locator looks at every frame that changes, on the game's thread. With this, a regular
//! expression runs once over each text, and a later frame costs only the texts that are new in it.

use std::sync::Arc;

use crate::tree::{Content, Node};

pub(super) struct Verdicts {
    content: Arc<Content>,
    /// None for a node that was not looked at.
    by_index: Vec<Option<bool>>,
}

impl Verdicts {
    pub fn none_on(content: &Arc<Content>) -> Self {
        Self { content: Arc::clone(content), by_index: vec![None; content.entries.len()] }
    }

    /// Whether the node passes `test`, which may read its role, label and text. It runs only if
    /// `earlier` has not judged the same.
    pub fn judge(
        &mut self,
        index: usize,
        earlier: Option<&Self>,
        test: impl FnOnce(&Node) -> Result<bool, String>,
    ) -> Result<bool, String> {
        let node = self.content.node_at(index);
        let known = earlier.and_then(|earlier| earlier.recall(index, node));
        Ok(*self.by_index[index].insert(known.map_or_else(|| test(node), Ok)?))
    }

    fn recall(&self, index: usize, node: &Node) -> Option<bool> {
        let reads_the_same = |&index: &usize| {
            self.content.entries.get(index).map(|entry| &entry.node).is_some_and(|old| {
                std::ptr::eq(old, node)
                    || (old.role, &old.label, &old.text) == (node.role, &node.label, &node.text)
            })
        };
        let elsewhere = || self.content.index_of(&node.id).filter(reads_the_same);
        self.by_index[Some(index).filter(reads_the_same).or_else(elsewhere)?]
    }
}

#[cfg(test)]
mod tests {
    use gua_protocol::Role;

    use super::*;
    use crate::frame::{FrameBuilder, FrameStart, NodeView};

    #[test]
    fn only_new_texts_are_tested_again_wherever_the_others_have_gone() {
        let (mut frames, mut earlier) = (FrameBuilder::default(), None);
        let mut look = |nodes: &[(&str, &str)]| {
            frames.begin("", FrameStart { ticket: 0, secrets: Arc::default() });
            for (id, label) in nodes {
                frames.register(&NodeView::new(id, Role::Text, label));
            }
            let mut verdicts = Verdicts::none_on(&frames.finish().unwrap().content);
            let mut tested = String::new();
            let mut test = |node: &Node| {
                tested.push_str(&node.label);
                Ok(node.label.starts_with('y'))
            };
            let passed = (0..nodes.len())
                .filter(|&it| verdicts.judge(it, earlier.as_ref(), &mut test).unwrap());
            let passed: Vec<_> = passed.collect();
            earlier = Some(verdicts);
            (tested, passed)
        };
        assert_eq!(look(&[("a", "y1"), ("b", "n1")]), ("y1n1".into(), vec![0]));
        assert_eq!(look(&[("c", "n2"), ("b", "n1"), ("a", "y1")]), ("n2".into(), vec![2]));
        assert_eq!(look(&[("c", "y2"), ("b", "n1"), ("a", "n3")]), ("y2n3".into(), vec![0]));
    }
}
