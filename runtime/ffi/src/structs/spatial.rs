//! Physics queries.

use super::gua_text_t;

/// `gua_physics_query_t.probe`: find the colliders that the ray from `a` to `b` meets first.
pub const GUA_PROBE_RAY: u32 = 1;
/// `gua_physics_query_t.probe`: find the colliders that the shape touches.
pub const GUA_PROBE_OVERLAP: u32 = 2;
/// `gua_physics_query_t.probe`: slide the shape, which touches nothing yet, by `delta`.
pub const GUA_PROBE_CAST: u32 = 3;

/// `gua_physics_query_t.shape`: a sphere of `radius` around `a`.
pub const GUA_SHAPE_SPHERE: u32 = 1;
/// `gua_physics_query_t.shape`: everything within `radius` of the line from `a` to `b`.
pub const GUA_SHAPE_CAPSULE: u32 = 2;
/// `gua_physics_query_t.shape`: a box around `a`, with the half extents `b` along the three axes.
pub const GUA_SHAPE_BOX: u32 = 3;

/// `gua_physics_hit_t.flags`: `position` is known.
pub const GUA_HIT_POSITION: u32 = 0x1;
/// `gua_physics_hit_t.flags`: `collider` is known.
pub const GUA_HIT_COLLIDER: u32 = 0x2;
/// `gua_physics_hit_t.flags`: the ray begins in this collider.
pub const GUA_HIT_INSIDE: u32 = 0x4;

/// `gua_physics_findings_t.flags`: the engine reports the colliders in which a ray begins.
pub const GUA_FINDINGS_SEES_INSIDE: u32 = 0x1;
/// `gua_physics_findings_t.flags`: the cast was stopped, between the two fractions.
pub const GUA_FINDINGS_STOPPED: u32 = 0x2;

/// A point or a direction, in the game's own units and axes.
#[repr(C)]
#[derive(Clone, Copy, Default)]
#[allow(missing_docs, reason = "they are the three coordinates")]
pub struct gua_vector_t {
    pub x: f64,
    pub y: f64,
    pub z: f64,
}

/// One call for the physics engine to make. The members that it does not use are zero.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct gua_physics_query_t {
    /// The size of this struct.
    pub struct_size: u32,
    /// A `GUA_PROBE_` constant.
    pub probe: u32,
    /// A `GUA_SHAPE_` constant, unless it is a ray.
    pub shape: u32,
    /// The position of the collision filter among the registration's policies.
    pub policy: u32,
    /// The most hits that are of use.
    pub limit: u32,
    /// As the probe or shape says.
    pub a: gua_vector_t,
    /// As the probe or shape says.
    pub b: gua_vector_t,
    /// Of a sphere or capsule.
    pub radius: f64,
    /// A box's first axis. The three are right-handed.
    pub axis_x: gua_vector_t,
    /// Its second.
    pub axis_y: gua_vector_t,
    /// Its third.
    pub axis_z: gua_vector_t,
    /// How far a cast moves.
    pub delta: gua_vector_t,
}

/// A collider that a call met.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct gua_physics_hit_t {
    /// `GUA_HIT_` bits.
    pub flags: u32,
    /// The point of contact.
    pub position: gua_vector_t,
    /// Points out of the collider, at any length; zero if it is not known.
    pub normal: gua_vector_t,
    /// The engine's own handle. Clients see only a name that is made from it.
    pub collider: u64,
    /// The id of the World object that the collider belongs to, or absent.
    pub world_object: gua_text_t,
}

/// What a call found.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct gua_physics_findings_t {
    /// The size of this struct.
    pub struct_size: u32,
    /// `GUA_FINDINGS_` bits.
    pub flags: u32,
    /// In any order.
    pub hits: *const gua_physics_hit_t,
    /// How many hits there are.
    pub hit_count: usize,
    /// The fraction of `delta` that a stopped cast can go.
    pub free_fraction: f64,
    /// The fraction at which it touches; the same, if the engine gives one time of impact.
    pub touching_fraction: f64,
}
