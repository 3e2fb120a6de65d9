//! Why a World frame is refused.

use gua_protocol::limits;

use crate::frame::FrameError;

/// Why a World frame was refused. The tree stays as it was.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WorldError {
    /// A frame was begun while another was open, which stays open.
    #[error("a World frame is open already")]
    AlreadyOpen,
    /// A frame was begun with an empty name for its scene.
    #[error("the scene has no name")]
    UnnamedScene,
    /// A frame was ended with none begun.
    #[error("no World frame was begun")]
    NotBegun,
    /// A reset discarded the frame while it was being built. Nothing is wrong with it.
    #[error("a reset came while the World frame was being built")]
    Reset,
    /// The frame has too many objects.
    #[error("the frame has more than {} objects", limits::MAX_WORLD_OBJECTS)]
    TooManyObjects,
    /// One object is not valid, by itself or among the others.
    #[error("object {id:?} {fault}")]
    BadObject {
        /// The object's id, as far as it can be read.
        id: String,
        /// What is wrong, worded to follow the id.
        fault: &'static str,
    },
}

impl WorldError {
    /// Objects relate as nodes do, and the same code finds their faults.
    pub(super) fn of_shape(error: FrameError) -> Self {
        let (id, fault) = match error {
            FrameError::DuplicateId(id) => (id, "shares its id with another"),
            FrameError::MissingParent { id, .. } => (id, "has a parent that is not in the frame"),
            FrameError::Cycle(id) => (id, "has parents that form a cycle"),
            _ => (String::new(), "does not fit into the tree"),
        };
        Self::BadObject { id, fault }
    }
}
