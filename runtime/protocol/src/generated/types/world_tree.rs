// Generated from the spec by `make generate`. Do not edit.

//! A read-only list of the game's objects, beside the UI tree, and Gua's way to search it.

#[allow(unused_imports)]
use {super::*, serde::{Deserialize, Serialize}};

/// The last accepted World frame. In a game that has not enabled the tree, the counters are
/// 0, the scene is `unsupported` and there are no objects.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct WorldObjectTree {
    /// The version of this document. Always `1`.
    #[serde(rename = "schemaVersion")]
    pub schema_version: u32,
    /// Starts at 1 and gains 1 with each successful reset. At least 1.
    #[serde(rename = "sessionEpoch")]
    pub session_epoch: u64,
    /// World frames accepted in this epoch. At least 0.
    #[serde(rename = "frameSequence")]
    pub frame_sequence: u64,
    /// World frames of this epoch that differed from the one before. At least 0.
    pub revision: u64,
    /// The name of the scene; `unknown` before the first frame. Not empty.
    pub scene: String,
    /// In the order of registration.
    pub objects: Vec<WorldObject>,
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

/// One thing in the game, such as an enemy or a door. A position in 2D has no `z`. `tags`
/// is never null.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct WorldObject {
    /// Unique in the tree, and the same from frame to frame. Not empty.
    pub id: String,
    /// Another object of the tree. Absent on a root. Not empty.
    #[serde(rename = "parentId", skip_serializing_if = "Option::is_none")]
    pub parent_id: Option<String>,
    /// What sort of thing it is, such as `enemy`. Matching `^[a-z][a-z0-9_.-]*$`.
    pub kind: String,
    /// What a person would call it. Only an agent policy can leave it out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub label: Option<String>,
    /// More about it, for people and agents.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub description: Option<String>,
    /// Its id in the game's own data.
    #[serde(rename = "domainId", skip_serializing_if = "Option::is_none")]
    pub domain_id: Option<String>,
    /// The UI node that belongs to it, such as its health bar.
    #[serde(
        rename = "relatedUiNodeId",
        skip_serializing_if = "Option::is_none"
    )]
    pub related_ui_node_id: Option<String>,
    /// The space that an object is in. Distances are measured only within one.
    pub space: WorldSpace,
    /// A point in the engine's own units and axes. Only an agent policy can leave a coordinate
    /// out.
    pub position: WorldPosition,
    /// Whether the game's rules let a player know of it, whatever is rendered.
    #[serde(rename = "visibleToPlayer")]
    pub visible_to_player: bool,
    /// Whether it takes part in the game at present.
    pub active: bool,
    /// Whether a Player may know of something at all.
    #[serde(rename = "agentExposure")]
    pub agent_exposure: AgentExposure,
    /// Words to find it by. Only an agent policy can leave the list out. Without repeats.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tags: Option<Vec<String>>,
    /// Whatever else the game tells of it, sorted by key.
    pub state: serde_json::Map<String, serde_json::Value>,
}

/// The space that an object is in. Distances are measured only within one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Serialize, Deserialize)]
pub enum WorldSpace {
    /// Two dimensions.
    #[serde(rename = "world2d")]
    World2d,
    /// Three dimensions.
    #[serde(rename = "world3d")]
    World3d,
}

impl WorldSpace {
    /// Every member, in the spec's order.
    pub const ALL: [Self; 2] = [Self::World2d, Self::World3d];
    /// The member's name in the spec.
    pub const fn name(self) -> &'static str {
        match self {
            Self::World2d => "world2d",
            Self::World3d => "world3d",
        }
    }
    /// The member with this name.
    #[inline]
    pub const fn from_name(name: &str) -> Option<Self> {
        Self::from_bytes(name.as_bytes())
    }
    /// The member with this name, which need not be checked to be UTF-8 first.
    #[inline]
    pub const fn from_bytes(name: &[u8]) -> Option<Self> {
        match name {
            b"world2d" => Some(Self::World2d),
            b"world3d" => Some(Self::World3d),
            _ => None,
        }
    }
}

impl std::fmt::Display for WorldSpace {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

/// A point in the engine's own units and axes. Only an agent policy can leave a coordinate
/// out.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct WorldPosition {
    /// The first coordinate.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub x: Option<f64>,
    /// The second.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub y: Option<f64>,
    /// The third, in 3D only.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub z: Option<f64>,
}

/// Criteria that must all hold. A null, an empty string or an unknown field makes the
/// selector invalid. `directChild` 1 needs `parentId`. `stateString` comes exactly with
/// `stateType` 1. `stateNumber` comes exactly with `stateType` 2. `stateBool` comes exactly
/// with `stateType` 3.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct WorldSelector {
    /// Compared with the object's id. Not empty.
    #[serde(rename = "worldId", skip_serializing_if = "Option::is_none")]
    pub world_id: Option<String>,
    /// How `worldId` is compared; exactly by default.
    #[serde(
        rename = "worldIdMatch",
        skip_serializing_if = "Option::is_none"
    )]
    pub world_id_match: Option<MatchMode>,
    /// Compared with its kind. Not empty.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub kind: Option<String>,
    /// How `kind` is compared; exactly by default.
    #[serde(
        rename = "kindMatch",
        skip_serializing_if = "Option::is_none"
    )]
    pub kind_match: Option<MatchMode>,
    /// Compared with its label. Not empty.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub label: Option<String>,
    /// How `label` is compared; exactly by default.
    #[serde(
        rename = "labelMatch",
        skip_serializing_if = "Option::is_none"
    )]
    pub label_match: Option<MatchMode>,
    /// Compared with each of its tags; one match is enough. Not empty.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tag: Option<String>,
    /// How `tag` is compared; exactly by default.
    #[serde(rename = "tagMatch", skip_serializing_if = "Option::is_none")]
    pub tag_match: Option<MatchMode>,
    /// Only descendants of this object. Not empty.
    #[serde(rename = "parentId", skip_serializing_if = "Option::is_none")]
    pub parent_id: Option<String>,
    /// 1: only the children of `parentId`. At least 0, at most 1.
    #[serde(
        rename = "directChild",
        skip_serializing_if = "Option::is_none"
    )]
    pub direct_child: Option<u32>,
    /// A test of the object's own flag.
    #[serde(
        rename = "visibleToPlayer",
        skip_serializing_if = "Option::is_none"
    )]
    pub visible_to_player: Option<StateFilter>,
    /// A test of the object's own flag.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub active: Option<StateFilter>,
    /// A key that its state must have, with the type and value that follow. Not empty.
    #[serde(rename = "stateKey", skip_serializing_if = "Option::is_none")]
    pub state_key: Option<String>,
    /// The type of a value in an object's state.
    #[serde(
        rename = "stateType",
        skip_serializing_if = "Option::is_none"
    )]
    pub state_type: Option<WorldStateType>,
    /// The value, if the type is string.
    #[serde(
        rename = "stateString",
        skip_serializing_if = "Option::is_none"
    )]
    pub state_string: Option<String>,
    /// The value, if the type is number.
    #[serde(
        rename = "stateNumber",
        skip_serializing_if = "Option::is_none"
    )]
    pub state_number: Option<f64>,
    /// The value, if the type is bool.
    #[serde(
        rename = "stateBool",
        skip_serializing_if = "Option::is_none"
    )]
    pub state_bool: Option<bool>,
    /// Only other objects of the same space that are near this one, nearest first. Not empty.
    #[serde(
        rename = "relativeToObjectId",
        skip_serializing_if = "Option::is_none"
    )]
    pub relative_to_object_id: Option<String>,
    /// How near. At least 0.
    #[serde(
        rename = "maxDistance",
        skip_serializing_if = "Option::is_none"
    )]
    pub max_distance: Option<f64>,
    /// The most matches to give. At least 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub limit: Option<u32>,
}

/// The type of a value in an object's state.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(serde_repr::Serialize_repr, serde_repr::Deserialize_repr)]
#[repr(i32)]
pub enum WorldStateType {
    /// Null.
    Null = 0,
    /// A string.
    String = 1,
    /// A finite number.
    Number = 2,
    /// True or false.
    Bool = 3,
}

impl WorldStateType {
    /// Every member, in the spec's order.
    pub const ALL: [Self; 4] = [Self::Null, Self::String, Self::Number, Self::Bool];
    /// The member's name in the spec.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Null => "null",
            Self::String => "string",
            Self::Number => "number",
            Self::Bool => "bool",
        }
    }
    /// The member with this name.
    #[inline]
    pub const fn from_name(name: &str) -> Option<Self> {
        Self::from_bytes(name.as_bytes())
    }
    /// The member with this name, which need not be checked to be UTF-8 first.
    #[inline]
    pub const fn from_bytes(name: &[u8]) -> Option<Self> {
        match name {
            b"null" => Some(Self::Null),
            b"string" => Some(Self::String),
            b"number" => Some(Self::Number),
            b"bool" => Some(Self::Bool),
            _ => None,
        }
    }
    /// The member's number on the wire.
    pub const fn code(self) -> i32 {
        self as i32
    }
    /// The member with this number.
    pub const fn from_code(code: i32) -> Option<Self> {
        match code {
            0 => Some(Self::Null),
            1 => Some(Self::String),
            2 => Some(Self::Number),
            3 => Some(Self::Bool),
            _ => None,
        }
    }
}

impl std::fmt::Display for WorldStateType {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

/// The objects that a selector matched. An invalid result has only `valid`, `error` and no
/// matches. `error` comes exactly with `valid: false`.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct WorldQueryResult {
    /// False if a regular expression is bad, or the tree is not enabled.
    pub valid: bool,
    /// Why it is not valid; `unsupported` if the tree is not enabled. Not empty.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
    /// Starts at 1 and gains 1 with each successful reset. At least 1.
    #[serde(
        rename = "sessionEpoch",
        skip_serializing_if = "Option::is_none"
    )]
    pub session_epoch: Option<u64>,
    /// World frames accepted in this epoch. At least 0.
    #[serde(
        rename = "frameSequence",
        skip_serializing_if = "Option::is_none"
    )]
    pub frame_sequence: Option<u64>,
    /// World frames of this epoch that differed from the one before. At least 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub revision: Option<u64>,
    /// In tree order; with `relativeToObjectId`, by distance and then id.
    pub matches: Vec<WorldObject>,
    /// How far each match is from the object of `relativeToObjectId`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub spatial: Option<WorldNeighbourhood>,
}

/// How far each match is from the object of `relativeToObjectId`.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct WorldNeighbourhood {
    /// As in the selector. Not empty.
    #[serde(rename = "relativeToObjectId")]
    pub relative_to_object_id: String,
    /// Whether `limit` cut a match.
    pub truncated: bool,
    /// One for each match, in the same order.
    pub distances: Vec<WorldDistance>,
}

/// The distance to one match.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct WorldDistance {
    /// Its id. Not empty.
    #[serde(rename = "objectId")]
    pub object_id: String,
    /// In a straight line. At least 0.
    pub distance: f64,
}
