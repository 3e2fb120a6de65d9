//! One published object.
//!
//! What changes most about an object is where it is. So the rest is shared between frames, and an
//! object that only moves costs no allocation.

use std::sync::Arc;

use gua_protocol::{AgentExposure, WorldObject, WorldPosition, WorldSpace};
use serde_json::Value;

#[derive(Clone, Debug)]
pub(crate) struct Object {
    pub facts: Arc<Facts>,
    pub position: WorldPosition,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Facts {
    pub id: String,
    pub parent_id: Option<String>,
    pub kind: String,
    pub label: Option<String>,
    pub description: Option<String>,
    pub domain_id: Option<String>,
    pub related_ui_node_id: Option<String>,
    pub space: WorldSpace,
    pub visible_to_player: bool,
    pub active: bool,
    pub exposure: AgentExposure,
    pub tags: Option<Vec<String>>,
    /// Sorted by key.
    pub state: Vec<(String, Value)>,
}

impl Facts {
    #[inline]
    pub fn state_of(&self, key: &[u8]) -> Option<&Value> {
        self.state_index(key).ok().map(|index| &self.state[index].1)
    }

    /// Where the key is, or else where it belongs.
    #[inline]
    pub fn state_index(&self, key: &[u8]) -> Result<usize, usize> {
        self.state.binary_search_by(|(known, _)| known.as_bytes().cmp(key))
    }
}

impl Object {
    #[inline]
    pub fn id(&self) -> &str {
        &self.facts.id
    }

    pub fn tags(&self) -> &[String] {
        self.facts.tags.as_deref().unwrap_or_default()
    }

    /// How far away `other` is, if it is another object of its scene and no further than `reach`.
    pub fn distance_within(&self, reach: f64, other: &Self) -> Option<f64> {
        let is_another = !Arc::ptr_eq(&self.facts, &other.facts);
        self.distance_to(other).filter(|&distance| is_another && distance <= reach)
    }

    /// None if they are in different spaces, or a policy has left out a coordinate.
    fn distance_to(&self, other: &Self) -> Option<f64> {
        let (here, there) = (self.position, other.position);
        let depth = match (self.facts.space, other.facts.space) {
            (WorldSpace::World2d, WorldSpace::World2d) => 0.0,
            (WorldSpace::World3d, WorldSpace::World3d) => here.z? - there.z?,
            _ => return None,
        };
        Some((here.x? - there.x?).hypot(here.y? - there.y?).hypot(depth))
    }

    pub fn to_wire(&self) -> WorldObject {
        let facts = Facts::clone(&self.facts);
        WorldObject {
            id: facts.id,
            parent_id: facts.parent_id,
            kind: facts.kind,
            label: facts.label,
            description: facts.description,
            domain_id: facts.domain_id,
            related_ui_node_id: facts.related_ui_node_id,
            space: facts.space,
            position: self.position,
            visible_to_player: facts.visible_to_player,
            active: facts.active,
            agent_exposure: facts.exposure,
            tags: facts.tags,
            state: facts.state.into_iter().collect(),
        }
    }
}

impl PartialEq for Object {
    fn eq(&self, other: &Self) -> bool {
        self.position == other.position
            && (Arc::ptr_eq(&self.facts, &other.facts) || self.facts == other.facts)
    }
}
