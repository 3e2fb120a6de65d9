//! Converts between a whole rectangle and a node's bounds, from which a policy may omit members.

use crate::{Bounds, NodeBounds};

impl NodeBounds {
    /// The rectangle, unless a member is withheld.
    pub fn complete(&self) -> Option<Bounds> {
        Some(Bounds { x: self.x?, y: self.y?, w: self.w?, h: self.h? })
    }
}

impl From<Bounds> for NodeBounds {
    fn from(Bounds { x, y, w, h }: Bounds) -> Self {
        Self { x: Some(x), y: Some(y), w: Some(w), h: Some(h) }
    }
}
