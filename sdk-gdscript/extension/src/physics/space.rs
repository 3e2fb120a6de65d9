//! The three calls into the engine's physics, the same for GodotPhysics3D and Jolt.

use godot::classes::{
    BoxShape3D, CapsuleShape3D, PhysicsDirectSpaceState3D, PhysicsRayQueryParameters3D,
    PhysicsServer3D, PhysicsShapeQueryParameters3D, SphereShape3D,
};
use godot::prelude::*;
use gua_host::protocol::{SpatialReason, SpatialShape, SpatialVector};
use gua_host::{Bracket, Findings, Hit, PhysicsQuery, Probe};

use crate::tree::ancestry;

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
    /// What each of the three was last given. Resizing one makes the engine build it anew.
    sizes: [Vector3; 3],
    keys: Keys,
    /// The parent of the last collider in this read, and its World object. Most have siblings.
    last_parent: Option<(InstanceId, Option<String>)>,
    is_threaded: bool,
}

struct Policy {
    /// For a ray's first hit. Setting what is excluded is slow, so this one's never changes.
    first_ray: Gd<PhysicsRayQueryParameters3D>,
    further_ray: Gd<PhysicsRayQueryParameters3D>,
    shape: Gd<PhysicsShapeQueryParameters3D>,
    /// What the policy excludes, which is the first `always_excluded`, then what a ray has hit.
    excluded: Array<Rid>,
    always_excluded: usize,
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
        let [first_ray, further_ray] = [(); 2].map(|()| {
            let mut ray = PhysicsRayQueryParameters3D::new_gd();
            ray.set_collision_mask(filter.mask);
            ray.set_collide_with_bodies(filter.bodies);
            ray.set_collide_with_areas(filter.areas);
            ray.set_hit_back_faces(filter.back_faces);
            ray.set_hit_from_inside(true);
            ray.set_exclude(&filter.excluded);
            ray
        });
        let mut shape = PhysicsShapeQueryParameters3D::new_gd();
        shape.set_collision_mask(filter.mask);
        shape.set_collide_with_bodies(filter.bodies);
        shape.set_collide_with_areas(filter.areas);
        shape.set_exclude(&filter.excluded);
        let (always_excluded, excluded) =
            (filter.excluded.len(), filter.excluded.duplicate_shallow());
        Self { first_ray, further_ray, shape, excluded, always_excluded }
    }

    /// Has `further_ray` pass a collider, and the `earlier` ones that the same ray has hit.
    fn exclude(&mut self, earlier: usize, collider: Rid) {
        let (position, length) = (self.always_excluded + earlier, self.excluded.len());
        if position < length {
            self.excluded.set(position, collider);
        } else {
            self.excluded.push(collider);
        }
        if position + 1 < length {
            self.excluded.shrink(position + 1);
        }
        self.further_ray.set_exclude(&self.excluded);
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
            sizes: [Vector3::ZERO; 3],
            last_parent: None,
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

    /// The game has run since the last query.
    pub fn begin_read(&mut self) {
        self.last_parent = None;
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
        &mut self,
        state: &mut State,
        query: &PhysicsQuery,
        from: Vector3,
        to: Vector3,
    ) -> Findings {
        let mut hits: Vec<Hit> = Vec::new();
        while hits.len() < query.limit {
            let policy = &mut self.policies[query.policy];
            let ray = match hits.last().and_then(|hit| hit.collider) {
                None => &mut policy.first_ray,
                Some(collider) => {
                    policy.exclude(hits.len() - 1, Rid::new(collider));
                    &mut policy.further_ray
                }
            };
            ray.set_from(from);
            ray.set_to(to);
            let answer = state.intersect_ray(&*ray);
            if answer.is_empty() {
                break;
            }
            let hit = self.contact(&answer, |keys| &keys.position);
            hits.push(Hit { is_inside: hit.normal == Some(SpatialVector::default()), ..hit });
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
        let hit = (!answer.is_empty()).then(|| self.contact(&answer, |keys| &keys.point));
        let stop = Bracket { free: free.into(), touching: touching.into() };
        Ok(Findings { hits: hit.into_iter().collect(), sees_inside: false, stop: Some(stop) })
    }

    /// The policy's parameters with the shape at rest, and its pose.
    fn place(
        &mut self,
        query: &PhysicsQuery,
        shape: &SpatialShape,
    ) -> (Gd<PhysicsShapeQueryParameters3D>, Transform3D) {
        let mut is_resized = false;
        let mut resize = |which: usize, size: Vector3| {
            is_resized = std::mem::replace(&mut self.sizes[which], size) != size;
            is_resized
        };
        let (rid, basis, origin) = match *shape {
            SpatialShape::Sphere { center, radius } => {
                if resize(0, Vector3::splat(radius as real)) {
                    self.sphere.set_radius(radius as f32);
                }
                (self.sphere.get_rid(), Basis::IDENTITY, vector(center))
            }
            SpatialShape::Capsule { point_a, point_b, radius } => {
                let (a, b) = (vector(point_a), vector(point_b));
                let (radius, height) = (radius as f32, a.distance_to(b) + 2.0 * radius as f32);
                if resize(1, Vector3::new(radius, height, radius)) {
                    self.capsule.set_radius(radius);
                    self.capsule.set_height(height);
                }
                (self.capsule.get_rid(), with_y_along(b - a), a.lerp(b, 0.5))
            }
            SpatialShape::Box { center, half_extents, basis } => {
                let size = vector(half_extents) * 2.0;
                if resize(2, size) {
                    self.cuboid.set_size(size);
                }
                let basis = Basis::from_cols(vector(basis.x), vector(basis.y), vector(basis.z));
                (self.cuboid.get_rid(), basis, vector(center))
            }
        };
        if self.is_threaded && is_resized {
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

    fn contact(&mut self, answer: &VarDictionary, position: fn(&Keys) -> &Variant) -> Hit {
        Hit {
            position: member(answer, position(&self.keys)).map(to_wire),
            normal: member(answer, &self.keys.normal).map(to_wire),
            ..self.collider(answer)
        }
    }

    fn collider(&mut self, answer: &VarDictionary) -> Hit {
        let id = member(answer, &self.keys.collider_id).and_then(InstanceId::try_from_i64);
        let node = id.and_then(|id| Gd::<Node>::try_from_instance_id(id).ok());
        Hit {
            collider: member(answer, &self.keys.rid).map(Rid::to_u64),
            world_object: node.and_then(|node| self.world_id(&node)),
            ..Hit::default()
        }
    }

    /// That of the node or its nearest ancestor. The runtime leaves out one that is not published.
    fn world_id(&mut self, node: &Gd<Node>) -> Option<String> {
        let key = &self.keys.world_id;
        let own_id = |node: &Gd<Node>| node.has_meta(key).then(|| node.get_meta(key).to_string());
        own_id(node).or_else(|| {
            let parent = node.get_parent()?;
            let instance = parent.instance_id_unchecked();
            self.last_parent.take_if(|(last, _)| *last != instance);
            let climb = || (instance, ancestry(parent).find_map(|node| own_id(&node)));
            self.last_parent.get_or_insert_with(climb).1.clone()
        })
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
