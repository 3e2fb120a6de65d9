//! What one World frame shows to one profile.
//!
//! Positions lie apart from the rest, so a frame in which objects only move shares all of that.

use std::sync::Arc;

use gua_protocol::WorldPosition;

use super::Object;
use super::roster::Roster;
use crate::tree::Shape;

#[derive(Clone, Debug, Default)]
pub(crate) struct Scene {
    pub(super) name: Arc<str>,
    /// A profile that may not see an object sees none of its descendants either, so both profiles
    /// can share one shape.
    pub(super) roster: Arc<Roster>,
    pub(super) positions: Arc<[WorldPosition]>,
    pub(super) shape: Arc<Shape>,
}

impl Scene {
    pub(super) fn empty(name: &str) -> Arc<Self> {
        Arc::new(Self { name: name.into(), ..Self::default() })
    }

    pub fn objects(&self) -> impl Iterator<Item = Object<'_>> {
        self.places().flatten()
    }

    /// In the order of the shape. None where the profile may not see the object.
    pub(super) fn places(&self) -> impl Iterator<Item = Option<Object<'_>>> {
        let places = self.roster.iter().zip(&*self.positions);
        places.map(|(facts, position)| Some(Object { facts: facts?, position }))
    }

    pub fn object(&self, id: &str) -> Option<Object<'_>> {
        let index = self.index_of(id)?;
        Some(Object { facts: self.roster.at(index)?, position: &self.positions[index] })
    }

    pub(super) fn index_of(&self, id: &str) -> Option<usize> {
        self.shape.find(id, |index| Some(self.roster.at(index)?.id.as_str()))
    }

    /// True only if both have objects of the same ids.
    pub(super) fn has_the_ids_of(&self, other: &Self) -> bool {
        let is_seen = |object: Option<Object>| object.is_some();
        Arc::ptr_eq(&self.shape, &other.shape)
            && (Arc::ptr_eq(&self.roster, &other.roster)
                || self.places().map(is_seen).eq(other.places().map(is_seen)))
    }

    pub(super) fn looks_like(self: &Arc<Self>, other: &Arc<Self>) -> bool {
        Arc::ptr_eq(self, other) || (self.name == other.name && self.objects().eq(other.objects()))
    }
}
