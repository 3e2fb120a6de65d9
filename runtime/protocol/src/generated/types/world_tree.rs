// Generated from the spec by `make generate`. Do not edit.

//! Gua's Inspector reads this beside the UI tree. No adapter can publish objects, so it is
//! always the disabled tree.

#[allow(unused_imports)]
use {super::*, serde::{Deserialize, Serialize}};

/// The World Object Tree of a game that has not enabled it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct WorldObjectTree {
    /// The version of this document. Always `1`.
    #[serde(rename = "schemaVersion")]
    pub schema_version: u32,
    /// Starts at 1 and gains 1 with each successful reset. At least 1.
    #[serde(rename = "sessionEpoch")]
    pub session_epoch: u64,
    /// Frames accepted in this epoch. At least 0.
    #[serde(rename = "frameSequence")]
    pub frame_sequence: u64,
    /// Frames of this epoch that differed from the one before. At least 0.
    pub revision: u64,
    /// `unsupported`. Not empty.
    pub scene: String,
    /// Empty. At most 0 items.
    pub objects: Vec<serde_json::Value>,
}

impl WorldObjectTree {
    /// What `schema_version` always is.
    pub const SCHEMA_VERSION: u32 = 1;
}

impl Default for WorldObjectTree {
    fn default() -> Self {
        Self {
            schema_version: Self::SCHEMA_VERSION,
            session_epoch: Default::default(),
            frame_sequence: Default::default(),
            revision: Default::default(),
            scene: Default::default(),
            objects: Default::default(),
        }
    }
}
