//! The three calls into the engine's physics, the same for GodotPhysics3D and Jolt.

use godot::classes::{
    BoxShape3D, CapsuleShape3D, PhysicsDirectSpaceState3D, PhysicsRayQueryParameters3D,
    PhysicsServer3D, PhysicsShapeQueryParameters3D, SphereShape3D,
};
use godot::prelude::*;
use gua_host::protocol::{SpatialReason, SpatialShape, SpatialVector};
use gua_host::{Bracket, Findings, Hit, PhysicsQuery, Probe};

/// A cast overlooks whatever it is all but touching at its start, so an overlap must find that.
const TOUCH: f32 = 0.0002;
/// Where a cast first touches, rounding may leave no contact without this much more.
const CONTACT_REACH: f32 = 0.001;
/// GodotPhysics3D halves a cast only eight times. What is left is cast again, unless it is this short.
const PRECISE_ENOUGH: real = 0.004;
const MOST_CASTS: usize = 3;

type State = Gd<PhysicsDirectSpaceState3D>;

/// What a policy lets a query meet.
pub struct Filter {
    pub mask: u32,
    pub bodies: bool,
    pub areas: bool,
    pub back_faces: bool,
    pub excluded: Array<Rid>,
}

/// The objects that queries are made with. None of them is the game's.
pub struct Space {
    policies: Vec<Policy>,
    sphere: Gd<SphereShape3D>,
    capsule: Gd<CapsuleShape3D>,
    cuboid: Gd<BoxShape3D>,
    keys: Keys,
    is_threaded: bool,
}

struct Policy {
    ray: Gd<PhysicsRayQueryParameters3D>,
    shape: Gd<PhysicsShapeQueryParameters3D>,
    excluded: Array<Rid>,
}

/// Of the engine's answers, and of a node's metadata. Making them for each hit is slow.
struct Keys {
    position: Variant,
    point: Variant,
    normal: Variant,
    rid: Variant,
    collider_id: Variant,
    world_id: StringName,
}

impl Policy {
    fn new(filter: Filter) -> Self {
        let mut ray = PhysicsRayQueryParameters3D::new_gd();
        ray.set_collision_mask(filter.mask);
        ray.set_collide_with_bodies(filter.bodies);
        ray.set_collide_with_areas(filter.areas);
        ray.set_hit_back_faces(filter.back_faces);
        ray.set_hit_from_inside(true);
        let mut shape = PhysicsShapeQueryParameters3D::new_gd();
        shape.set_collision_mask(filter.mask);
        shape.set_collide_with_bodies(filter.bodies);
        shape.set_collide_with_areas(filter.areas);
        shape.set_exclude(&filter.excluded);
        Self { ray, shape, excluded: filter.excluded }
    }
}

impl Space {
    pub fn new(filters: Vec<Filter>, is_threaded: bool) -> Self {
        let mut cuboid = BoxShape3D::new_gd();
        // Jolt would round its edges.
        cuboid.set_margin(0.0);
        Self {
            policies: filters.into_iter().map(Policy::new).collect(),
            sphere: SphereShape3D::new_gd(),
            capsule: CapsuleShape3D::new_gd(),
            cuboid,
            is_threaded,
            keys: Keys {
                position: "position".to_variant(),
                point: "point".to_variant(),
                normal: "normal".to_variant(),
                rid: "rid".to_variant(),
                collider_id: "collider_id".to_variant(),
                world_id: "gua_world_id".into(),
            },
        }
    }

    pub fn run(
        &mut self,
        state: &mut State,
        query: &PhysicsQuery,
    ) -> Result<Findings, SpatialReason> {
        match &query.probe {
            Probe::Ray { from, to } => Ok(self.raycast(state, query, vector(*from), vector(*to))),
            Probe::Overlap { shape } => Ok(self.overlap(state, query, shape)),
            Probe::Cast { shape, delta } => self.cast(state, query, shape, vector(*delta)),
        }
    }

    /// The engine gives only the nearest hit, so the ray is cast again without each collider.
    fn raycast(
        &self,
        state: &mut State,
        query: &PhysicsQuery,
        from: Vector3,
        to: Vector3,
    ) -> Findings {
        let policy = &self.policies[query.policy];
        let (mut ray, mut excluded) = (policy.ray.clone(), policy.excluded.duplicate_shallow());
        ray.set_from(from);
        ray.set_to(to);
        let mut hits = Vec::new();
        while hits.len() < query.limit {
            ray.set_exclude(&excluded);
            let answer = state.intersect_ray(&ray);
            let Some(rid) = member::<Rid>(&answer, &self.keys.rid) else { break };
            let hit = self.contact(&answer, &self.keys.position);
            hits.push(Hit { is_inside: hit.normal == Some(SpatialVector::default()), ..hit });
            excluded.push(rid);
        }
        Findings { hits, sees_inside: true, stop: None }
    }

    fn overlap(
        &mut self,
        state: &mut State,
        query: &PhysicsQuery,
        shape: &SpatialShape,
    ) -> Findings {
        let (mut parameters, _) = self.place(query, shape);
        parameters.set_margin(TOUCH);
        let answers = state.intersect_shape_ex(&parameters).max_results(query.limit as i32).done();
        let hits = answers.iter_shared().map(|answer| self.collider(&answer));
        Findings { hits: hits.collect(), ..Findings::default() }
    }

    fn cast(
        &mut self,
        state: &mut State,
        query: &PhysicsQuery,
        shape: &SpatialShape,
        delta: Vector3,
    ) -> Result<Findings, SpatialReason> {
        let (mut parameters, start) = self.place(query, shape);
        parameters.set_margin(0.0);
        let mut stop = None;
        for _ in 0..MOST_CASTS {
            let (from, to): (real, real) = stop.unwrap_or((0.0, 1.0));
            parameters.set_transform(start.translated(delta * from));
            parameters.set_motion(delta * (to - from));
            let [free, touching] = *state.cast_motion(&parameters).as_slice() else {
                return Err(SpatialReason::Internal);
            };
            // `touching` is 1 as well for a collider at the very end, so only `free` tells a miss.
            if free >= 1.0 {
                break;
            }
            stop = Some((from.lerp(to, free), from.lerp(to, touching).min(to)));
            if (touching - free) * (to - from) * delta.length() < PRECISE_ENOUGH {
                break;
            }
        }
        let Some((free, touching)) = stop else { return Ok(Findings::default()) };

        // A cast names no collider. Whatever the shape touches where it is stopped, stops it.
        parameters.set_transform(start.translated(delta * touching));
        parameters.set_motion(Vector3::ZERO);
        parameters.set_margin(CONTACT_REACH);
        let answer = state.get_rest_info(&parameters);
        let hit = (!answer.is_empty()).then(|| self.contact(&answer, &self.keys.point));
        let stop = Bracket { free: free.into(), touching: touching.into() };
        Ok(Findings { hits: hit.into_iter().collect(), sees_inside: false, stop: Some(stop) })
    }

    /// The policy's parameters with the shape at rest, and its pose.
    fn place(
        &mut self,
        query: &PhysicsQuery,
        shape: &SpatialShape,
    ) -> (Gd<PhysicsShapeQueryParameters3D>, Transform3D) {
        let (rid, basis, origin) = match *shape {
            SpatialShape::Sphere { center, radius } => {
                self.sphere.set_radius(radius as f32);
                (self.sphere.get_rid(), Basis::IDENTITY, vector(center))
            }
            SpatialShape::Capsule { point_a, point_b, radius } => {
                let (a, b) = (vector(point_a), vector(point_b));
                self.capsule.set_radius(radius as f32);
                self.capsule.set_height(a.distance_to(b) + 2.0 * radius as f32);
                (self.capsule.get_rid(), with_y_along(b - a), a.lerp(b, 0.5))
            }
            SpatialShape::Box { center, half_extents, basis } => {
                self.cuboid.set_size(vector(half_extents) * 2.0);
                let basis = Basis::from_cols(vector(basis.x), vector(basis.y), vector(basis.z));
                (self.cuboid.get_rid(), basis, vector(center))
            }
        };
        if self.is_threaded {
            // The new size is queued for the physics thread, and a query would not wait for it.
            // A call that returns something does.
            PhysicsServer3D::singleton().shape_get_type(rid);
        }
        let pose = Transform3D::new(basis, origin);
        let mut parameters = self.policies[query.policy].shape.clone();
        parameters.set_shape_rid(rid);
        parameters.set_transform(pose);
        parameters.set_motion(Vector3::ZERO);
        (parameters, pose)
    }

    fn contact(&self, answer: &VarDictionary, position: &Variant) -> Hit {
        Hit {
            position: member(answer, position).map(to_wire),
            normal: member(answer, &self.keys.normal).map(to_wire),
            ..self.collider(answer)
        }
    }

    /// The runtime leaves out an id that is not published.
    fn world_id(&self, node: &Gd<Node>) -> Option<String> {
        let key = &self.keys.world_id;
        node.has_meta(key).then(|| node.get_meta(key).to_string())
    }

    fn collider(&self, answer: &VarDictionary) -> Hit {
        let id = member(answer, &self.keys.collider_id).and_then(InstanceId::try_from_i64);
        let node = id.and_then(|id| Gd::<Node>::try_from_instance_id(id).ok());
        let mut owners = std::iter::successors(node, |node| node.get_parent());
        Hit {
            collider: member(answer, &self.keys.rid).map(Rid::to_u64),
            world_object: owners.find_map(|node| self.world_id(&node)),
            ..Hit::default()
        }
    }
}

fn member<T: FromGodot>(answer: &VarDictionary, key: &Variant) -> Option<T> {
    answer.get_or_nil(key).try_to().ok()
}

/// A capsule stands on its own Y axis. One with no length may stand on any.
fn with_y_along(axis: Vector3) -> Basis {
    let y = axis.try_normalized().filter(|y| y.is_normalized()).unwrap_or(Vector3::UP);
    let aside = if y.x.abs() < y.z.abs() { Vector3::RIGHT } else { Vector3::BACK };
    let x = y.cross(aside).normalized();
    Basis::from_cols(x, y, x.cross(y))
}

fn vector(SpatialVector { x, y, z }: SpatialVector) -> Vector3 {
    Vector3::new(x as real, y as real, z as real)
}

pub fn to_wire(vector: Vector3) -> SpatialVector {
    vector.to_array().map(f64::from).into()
}
