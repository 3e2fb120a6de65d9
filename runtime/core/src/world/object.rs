//! One published object.

use std::sync::Arc;

use gua_protocol::{AgentExposure, WorldObject, WorldPosition, WorldSpace};
use serde_json::Value;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Object<'a> {
    pub facts: &'a Arc<Facts>,
    pub position: &'a WorldPosition,
}

/// An object that outlives its scene.
pub(crate) struct KeptObject(Arc<Facts>, WorldPosition);

/// All but where it is.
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

impl<'a> Object<'a> {
    #[inline]
    pub fn id(self) -> &'a str {
        &self.facts.id
    }

    pub fn tags(self) -> &'a [String] {
        self.facts.tags.as_deref().unwrap_or_default()
    }

    pub fn keep(self) -> KeptObject {
        KeptObject(Arc::clone(self.facts), *self.position)
    }

    /// No more than the distance, and found from the positions alone.
    pub fn least_distance_to(self, other: Self) -> f64 {
        let (here, there) = (self.position, other.position);
        let axes = [here.x.zip(there.x), here.y.zip(there.y), here.z.zip(there.z)];
        axes.into_iter().flatten().map(|(here, there)| (here - there).abs()).fold(0.0, f64::max)
    }

    /// How far away `other` is, if it is another object of its scene and no further than `reach`.
    pub fn distance_within(self, reach: f64, other: Self) -> Option<f64> {
        let is_another = !Arc::ptr_eq(self.facts, other.facts);
        self.distance_to(other).filter(|&distance| is_another && distance <= reach)
    }

    /// None if they are in different spaces, or a policy has left out a coordinate.
    fn distance_to(self, other: Self) -> Option<f64> {
        let (here, there) = (self.position, other.position);
        let depth = match (self.facts.space, other.facts.space) {
            (WorldSpace::World2d, WorldSpace::World2d) => 0.0,
            (WorldSpace::World3d, WorldSpace::World3d) => here.z? - there.z?,
            _ => return None,
        };
        Some((here.x? - there.x?).hypot(here.y? - there.y?).hypot(depth))
    }

    pub fn to_wire(self) -> WorldObject {
        let facts = Facts::clone(self.facts);
        WorldObject {
            id: facts.id,
            parent_id: facts.parent_id,
            kind: facts.kind,
            label: facts.label,
            description: facts.description,
            domain_id: facts.domain_id,
            related_ui_node_id: facts.related_ui_node_id,
            space: facts.space,
            position: *self.position,
            visible_to_player: facts.visible_to_player,
            active: facts.active,
            agent_exposure: facts.exposure,
            tags: facts.tags,
            state: facts.state.into_iter().collect(),
        }
    }
}

impl KeptObject {
    pub fn to_wire(&self) -> WorldObject {
        Object { facts: &self.0, position: &self.1 }.to_wire()
    }
}

impl PartialEq for Object<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.position == other.position
            && (Arc::ptr_eq(self.facts, other.facts) || self.facts == other.facts)
    }
}
