//! Why a frame is refused.

use gua_protocol::limits;

/// Why a frame was refused. The tree stays as it was.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FrameError {
    /// A node was registered, or a frame ended, with no frame begun.
    #[error("no frame was begun")]
    NotBegun,
    /// A reset discarded the frame while it was being built. Nothing is wrong with it.
    #[error("a reset came while the frame was being built")]
    Reset,
    /// The frame has too many nodes.
    #[error("the frame has more than {} nodes", limits::MAX_NODES)]
    TooManyNodes,
    /// One node is not valid by itself.
    #[error("node {id:?} {fault}")]
    BadNode {
        /// The node's id, as far as it can be read.
        id: String,
        /// What is wrong, worded to follow the id.
        fault: &'static str,
    },
    /// Two nodes have this id.
    #[error("two nodes have the id {0:?}")]
    DuplicateId(String),
    /// A node's parent is not in the frame.
    #[error("node {id:?} has the parent {parent:?}, which is not in the frame")]
    MissingParent {
        /// The child.
        id: String,
        /// The id that it names.
        parent: String,
    },
    /// Following this node's parents never reaches a root.
    #[error("the parents of node {0:?} form a cycle")]
    Cycle(String),
    /// These two nodes are both focused.
    #[error("nodes {0:?} and {1:?} are both focused")]
    TwoFocused(String, String),
}
