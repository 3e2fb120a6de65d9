// Generated from the spec by `make generate`. Do not edit.

//! What a launcher asks an adapter to publish of a game that says nothing of Gua. It
//! travels as JSON in `GUA_PUBLICATIONS`.

#[allow(unused_imports)]
use {super::*, serde::{Deserialize, Serialize}};

/// Nodes to publish as World objects, and properties to observe.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Publications {
    /// Each applies to every node that it matches, whenever one enters the scene.
    pub publications: Vec<Publication>,
}

/// Makes the matching nodes World objects, if they have a place in the world, and observes
/// one of their properties.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Publication {
    /// A node's name, in which `*` and `?` are wildcards; or its class, its script's file or
    /// one of its groups. Not empty.
    pub node: String,
    /// The path of a property, such as `health` or `velocity:x`, which also names the value.
    /// Not empty.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub property: Option<String>,
}
