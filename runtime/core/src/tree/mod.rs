//! Published frames: immutable, cheap to clone, and readable on any thread without a lock.

mod diff;
mod entries;
mod node;
mod projection;
mod redaction;
mod shape;

use std::sync::{Arc, OnceLock};

use gua_protocol::UiTree;

pub(crate) use entries::{Entries, Room};
pub(crate) use node::Entry;
pub use node::{Node, Withheld};
pub(crate) use projection::Projection;
pub use redaction::check_node_policy;
pub(crate) use shape::Shape;

use crate::wire::{lists, to_json};

/// The screen's name before the first frame, and of a frame that gave none.
pub(crate) const UNKNOWN_SCREEN: &str = "unknown";

/// Where in a session's life something happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp {
    /// Starts at 1, and gains 1 with each reset.
    pub epoch: u64,
    /// Frames in this epoch.
    pub frame: u64,
    /// Frames in this epoch that differed from the one before.
    pub revision: u64,
}

/// What a frame shows. Consecutive frames that show the same thing share one.
#[derive(Debug)]
pub(crate) struct Content {
    pub screen: String,
    pub entries: Entries,
    pub shape: Arc<Shape>,
    pub focused: Option<usize>,
    nodes_json_len: OnceLock<usize>,
}

impl Content {
    pub fn new(
        screen: String,
        entries: Entries,
        shape: Arc<Shape>,
        focused: Option<usize>,
    ) -> Self {
        Self { screen, entries, shape, focused, nodes_json_len: OnceLock::new() }
    }

    pub fn empty() -> Arc<Self> {
        Arc::new(Self::new(UNKNOWN_SCREEN.to_owned(), Entries::default(), Arc::default(), None))
    }

    pub fn index_of(&self, id: &str) -> Option<usize> {
        self.shape.index_of(&self.entries, id)
    }

    pub fn entry(&self, id: &str) -> Option<&Arc<Entry>> {
        self.index_of(id).map(|index| &self.entries[index])
    }

    pub fn node_at(&self, index: usize) -> &Node {
        &self.entries[index].node
    }

    /// Whether a client could tell the two apart.
    pub fn looks_like(self: &Arc<Self>, other: &Arc<Self>) -> bool {
        Arc::ptr_eq(self, other)
            || (self.screen == other.screen
                && self.entries.len() == other.entries.len()
                && self.entries.iter().zip(other.entries.iter()).all(|(a, b)| a.looks_like(b)))
    }
}

/// One accepted frame.
#[derive(Clone, Debug)]
pub struct Tree {
    pub(crate) stamp: Stamp,
    pub(crate) content: Arc<Content>,
}

impl Tree {
    /// Before the first frame of an epoch.
    pub(crate) fn empty(epoch: u64) -> Self {
        Self { stamp: Stamp { epoch, frame: 0, revision: 0 }, content: Content::empty() }
    }

    /// The frame's counters.
    pub fn stamp(&self) -> Stamp {
        self.stamp
    }

    /// The name of the screen.
    pub fn screen(&self) -> &str {
        &self.content.screen
    }

    /// Every node, in the order of registration.
    pub fn nodes(&self) -> impl ExactSizeIterator<Item = &Node> {
        self.content.entries.iter().map(|entry| &entry.node)
    }

    /// The node with this id.
    pub fn node(&self, id: &str) -> Option<&Node> {
        self.content.entry(id).map(|entry| &entry.node)
    }

    /// The tree in its wire form. [`Tree::to_json`] is far quicker than serializing this.
    pub fn to_wire(&self) -> UiTree {
        UiTree { nodes: self.nodes().map(Node::to_wire).collect(), ..self.header() }
    }

    /// The tree as JSON. Only the nodes that nobody has read before are serialized.
    pub fn to_json(&self) -> String {
        let mut json = String::with_capacity(self.json_len());
        self.write_json(|piece| json.push_str(piece));
        json
    }

    /// The length of [`Tree::to_json`] in bytes.
    pub fn json_len(&self) -> usize {
        let entries = &self.content.entries;
        let nodes_len = self.content.nodes_json_len.get_or_init(|| {
            let mut length = 0;
            entries.write_json(|piece| length += piece.len());
            length
        });
        to_json(&self.header()).len() + nodes_len
    }

    /// Hands [`Tree::to_json`] to `write` in pieces, for a caller with a buffer of its own.
    pub fn write_json(&self, mut write: impl FnMut(&str)) {
        let header = to_json(&self.header());
        let (before, after) = lists::split_last(&header);
        write(before);
        self.content.entries.write_json(&mut write);
        write(after);
    }

    /// The wire form without its nodes.
    pub(crate) fn header(&self) -> UiTree {
        UiTree {
            schema_version: UiTree::SCHEMA_VERSION,
            session_epoch: self.stamp.epoch,
            frame_sequence: self.stamp.frame,
            revision: self.stamp.revision,
            screen: self.content.screen.clone(),
            nodes: Vec::new(),
        }
    }
}
