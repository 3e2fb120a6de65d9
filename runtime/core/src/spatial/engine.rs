//! What an engine is asked, and what it says back.

use gua_protocol::{SpatialShape, SpatialVector};

/// One call for the engine to make.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PhysicsQuery {
    /// The position of the collision filter among the registration's `policies`.
    pub policy: usize,
    /// The most hits that are of use. Finding this many tells the client that there may be more.
    pub limit: usize,
    /// The geometry.
    pub probe: Probe,
}

/// The geometry of a call. It is finite, and a box's basis is right-handed.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs, reason = "the variants say what their fields are")]
pub enum Probe {
    /// Find the colliders that the ray meets first, each where the ray enters it.
    Ray { from: SpatialVector, to: SpatialVector },
    /// Find the colliders that the shape touches. Every sweep starts with one of these, as engines
    /// overlook the colliders in which a cast begins.
    Overlap { shape: SpatialShape },
    /// Slide the shape, which touches nothing where it is, and find what stops it. It does move.
    Cast { shape: SpatialShape, delta: SpatialVector },
}

/// What a call found. The default is a miss, so it must never stand in for a failure.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Findings {
    /// In any order.
    pub hits: Vec<Hit>,
    /// The engine reports the colliders in which a ray begins.
    pub sees_inside: bool,
    /// Where a cast was stopped, if it was.
    pub stop: Option<Bracket>,
}

/// A collider that a call met. Whatever the engine does not know is left out.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Hit {
    /// The point of contact.
    pub position: Option<SpatialVector>,
    /// Points out of the collider, at any length. A zero normal counts as none.
    pub normal: Option<SpatialVector>,
    /// The ray begins in this collider.
    pub is_inside: bool,
    /// The engine's own handle. Clients see only a name that is made from it.
    pub collider: Option<u64>,
    /// The World object that the collider belongs to.
    pub world_object: Option<String>,
}

/// Two fractions of a cast's `delta`, between which the shape first touches. They are equal if the
/// engine gives one time of impact.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bracket {
    /// The shape can go this far.
    pub free: f64,
    /// Here it touches.
    pub touching: f64,
}
