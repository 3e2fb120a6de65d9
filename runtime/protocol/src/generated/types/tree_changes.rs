// Generated from the spec by `make generate`. Do not edit.

//! Messages that the runtime sends unasked. They have no `id`.

#[allow(unused_imports)]
use {super::*, serde::{Deserialize, Serialize}};

/// Turns one tree into a later one. Apply in this order: `removed`, `changed`, `order`,
/// `added`.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct TreeChanges {
    /// Starts at 1 and gains 1 with each successful reset. At least 1.
    #[serde(rename = "sessionEpoch")]
    pub session_epoch: u64,
    /// Frames accepted in this epoch. At least 0.
    #[serde(rename = "frameSequence")]
    pub frame_sequence: u64,
    /// Frames of this epoch that differed from the one before. At least 0.
    pub revision: u64,
    /// The name of the screen now. Not empty.
    pub screen: String,
    /// The ids of the nodes that are gone.
    pub removed: Vec<String>,
    /// The nodes that differ, whole.
    pub changed: Vec<UiNode>,
    /// The ids of all the nodes that remain, if their order changed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub order: Vec<String>,
    /// The new nodes, by rising index.
    pub added: Vec<AddedNode>,
}

/// A new node.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct AddedNode {
    /// Its place in the later tree. At least 0.
    pub index: u32,
    /// One control. An absent member is one that the adapter cannot observe; false, 0 and the
    /// empty string are observations.
    pub node: UiNode,
}

/// The results of the four reads that Gua's Inspector shows, taken together.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct InspectorSnapshot {
    /// The last frame that the runtime accepted.
    #[serde(rename = "uiTree")]
    pub ui_tree: UiTree,
    /// The last accepted World frame. In a game that has not enabled the tree, the counters are
    /// 0, the scene is `unsupported` and there are no objects.
    #[serde(rename = "worldObjectTree")]
    pub world_object_tree: WorldObjectTree,
    /// The newest entries, oldest first.
    pub logs: Vec<LogEntry>,
    /// The stored image: the last that was captured or that the adapter set.
    pub screenshot: Screenshot,
}

/// A message without a request.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type")]
pub enum Push {
    /// To a subscriber: what happened since the last push.
    #[serde(rename = "tree_changes")]
    TreeChanges {
        /// Turns one tree into a later one. Apply in this order: `removed`, `changed`, `order`,
        /// `added`.
        changes: TreeChanges,
        /// Entries since the last push.
        logs: Vec<LogEntry>,
        /// Events since the last push. Pushing them takes nothing from `poll_events`.
        events: Vec<ActionEvent>,
    },
    /// To a subscriber that fell behind, and after a reset: the whole tree in place of
    /// differences.
    #[serde(rename = "tree_snapshot")]
    TreeSnapshot {
        /// The last frame that the runtime accepted.
        tree: UiTree,
        /// Entries since the last push.
        logs: Vec<LogEntry>,
        /// Events since the last push. Pushing them takes nothing from `poll_events`.
        events: Vec<ActionEvent>,
    },
    /// To a connection that came with an allowed Origin, as Gua's Inspector does.
    #[serde(rename = "snapshot")]
    Snapshot {
        /// The results of the four reads that Gua's Inspector shows, taken together.
        snapshot: InspectorSnapshot,
    },
}

impl Push {
    /// The variant's tag on the wire.
    pub const fn name(&self) -> &'static str {
        match self {
            Self::TreeChanges { .. } => "tree_changes",
            Self::TreeSnapshot { .. } => "tree_snapshot",
            Self::Snapshot { .. } => "snapshot",
        }
    }
}
