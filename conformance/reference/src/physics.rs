//! The scene's colliders in parry, and the provider that answers the runtime's three calls.

use gua_host::protocol::{
    SceneCollider, SceneObject, ScenePhysics, SpatialBinding, SpatialEngine, SpatialPolicy,
    SpatialPrecision, SpatialReason, SpatialRepresentation, SpatialShape, SpatialVector,
};
use gua_host::{Bracket, Findings, Hit, PhysicsQuery, Probe};
use parry3d_f64::math::{Matrix, Pose, Rotation, Vector};
use parry3d_f64::query::{self, Ray, ShapeCastOptions, Unsupported};
use parry3d_f64::shape::SharedShape;

/// A scene's physics space.
pub struct Physics {
    scene: ScenePhysics,
    /// One for each of the scene's colliders.
    solids: Vec<Solid>,
}

struct Solid {
    shape: SharedShape,
    pose: Pose,
}

impl Physics {
    pub(crate) fn new(scene: ScenePhysics) -> Self {
        let solids = scene.colliders.iter().map(|collider| Solid::new(&collider.shape)).collect();
        Self { scene, solids }
    }

    /// What the game grants.
    pub(crate) fn binding(&self) -> SpatialBinding {
        let ScenePhysics { policies, region, .. } = &self.scene;
        let engine = SpatialEngine {
            name: "Reference".into(),
            version: env!("CARGO_PKG_VERSION").into(),
            backend: "parry".into(),
            backend_version: "unknown".into(),
        };
        let precision = SpatialPrecision {
            representation: SpatialRepresentation::Binary64,
            reason: "parry3d-f64".into(),
            absolute_error: None,
        };
        let defined = policies.iter().map(|policy| SpatialPolicy {
            id: policy.id.clone(),
            revision: 1,
            region: policy.region.unwrap_or(*region),
        });
        let mut binding = SpatialBinding::new(engine, precision, defined.collect(), *region);
        let granted = policies.iter().filter(|policy| policy.withheld != Some(true));
        binding.grant.policies = granted.map(|policy| policy.id.clone()).collect();
        binding.registration.loaded_region = self.scene.loaded_region.or(Some(*region));
        binding.budgets = self.scene.budgets;
        binding
    }

    /// The World objects that colliders belong to.
    pub(crate) fn owners(&self) -> impl Iterator<Item = SceneObject> {
        let ids = self.scene.colliders.iter().filter_map(|collider| collider.owner.clone());
        ids.map(|id| SceneObject {
            id,
            kind: "prop".into(),
            position: vec![0.0; 3],
            ..SceneObject::default()
        })
    }

    /// Whether queries wait for the scene's gate.
    pub(crate) fn is_stalled(&self) -> bool {
        self.scene.stalled == Some(true)
    }

    /// Makes one call.
    pub fn run(&self, query: &PhysicsQuery) -> Result<Findings, SpatialReason> {
        let found = match &query.probe {
            Probe::Ray { from, to } => Ok(self.raycast(query, vector(*from), vector(*to))),
            Probe::Overlap { shape } => self.overlap(query, &Solid::new(shape)),
            Probe::Cast { shape, delta } => self.cast(query, &Solid::new(shape), vector(*delta)),
        };
        found.map_err(|Unsupported| SpatialReason::UnsupportedShape)
    }

    /// What the query's policy lets it meet, each with the hit that names it.
    fn candidates(&self, query: &PhysicsQuery) -> impl Iterator<Item = (&Solid, Hit)> {
        let policy = &self.scene.policies[query.policy];
        let is_let_in = |collider: &SceneCollider| {
            policy.physics_layers.contains(&collider.physics_layer_or_default())
                && (collider.sensor != Some(true) || policy.sensors == Some(true))
        };
        let all = self.scene.colliders.iter().zip(&self.solids).zip(0..);
        all.filter(move |((collider, _), _)| is_let_in(collider)).map(
            |((collider, solid), index)| {
                let world_object = collider.owner.clone();
                (solid, Hit { collider: Some(index), world_object, ..Hit::default() })
            },
        )
    }

    /// The runtime sorts and cuts the hits.
    fn raycast(&self, query: &PhysicsQuery, from: Vector, to: Vector) -> Findings {
        let ray = Ray::new(from, to - from);
        let hits = self.candidates(query).filter_map(|(Solid { shape, pose }, hit)| {
            let entry = shape.cast_ray_and_get_normal(pose, &ray, 1.0, true)?;
            Some(Hit {
                position: Some(wire(ray.point_at(entry.time_of_impact))),
                normal: Some(wire(entry.normal)),
                is_inside: shape.contains_point(pose, from),
                ..hit
            })
        });
        Findings { hits: hits.collect(), sees_inside: true, stop: None }
    }

    fn overlap(&self, query: &PhysicsQuery, own: &Solid) -> Result<Findings, Unsupported> {
        let mut findings = Findings::default();
        for (other, hit) in self.candidates(query) {
            let test = query::intersection_test(&own.pose, &*own.shape, &other.pose, &*other.shape);
            findings.hits.extend(test?.intersecting.then_some(hit));
        }
        Ok(findings)
    }

    fn cast(
        &self,
        query: &PhysicsQuery,
        own: &Solid,
        delta: Vector,
    ) -> Result<Findings, Unsupported> {
        let (mut findings, mut first) = (Findings::default(), 1.0);
        for (Solid { shape, pose }, hit) in self.candidates(query) {
            let options = ShapeCastOptions::with_max_time_of_impact(first);
            let impact = query::cast_shapes(
                &own.pose,
                delta,
                &*own.shape,
                pose,
                Vector::ZERO,
                &**shape,
                options,
            );
            if let Some(impact) = impact? {
                first = impact.time_of_impact;
                findings.stop = Some(Bracket { free: first, touching: first });
                findings.hits = vec![Hit {
                    position: Some(wire(pose.transform_point(impact.witness2))),
                    normal: Some(wire(pose.rotation * impact.normal2)),
                    ..hit
                }];
            }
        }
        Ok(findings)
    }
}

impl Solid {
    fn new(shape: &SpatialShape) -> Self {
        let (shape, pose) = match *shape {
            SpatialShape::Sphere { center, radius } => {
                (SharedShape::ball(radius), Pose::from_translation(vector(center)))
            }
            SpatialShape::Capsule { point_a, point_b, radius } => {
                (SharedShape::capsule(vector(point_a), vector(point_b), radius), Pose::IDENTITY)
            }
            SpatialShape::Box { center, half_extents: half, basis } => {
                let axes = Matrix::from_cols(vector(basis.x), vector(basis.y), vector(basis.z));
                let pose = Pose::from_parts(vector(center), Rotation::from_mat3(&axes).normalize());
                (SharedShape::cuboid(half.x, half.y, half.z), pose)
            }
        };
        Self { shape, pose }
    }
}

fn vector(wire: SpatialVector) -> Vector {
    Vector::from_array(wire.into())
}

fn wire(vector: Vector) -> SpatialVector {
    vector.to_array().into()
}
