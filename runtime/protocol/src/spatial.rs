//! Conveniences for the documents of physics queries.

use crate::{
    SpatialBasis, SpatialBinding, SpatialConsistency, SpatialEngine, SpatialGrant, SpatialKind,
    SpatialLimits, SpatialPolicy, SpatialPrecision, SpatialProfile, SpatialProvider, SpatialRegion,
    SpatialRegistration, SpatialShapeKind, SpatialUnit, SpatialVector, limits,
};

impl From<[f64; 3]> for SpatialVector {
    fn from([x, y, z]: [f64; 3]) -> Self {
        Self { x, y, z }
    }
}

impl From<SpatialVector> for [f64; 3] {
    fn from(SpatialVector { x, y, z }: SpatialVector) -> Self {
        [x, y, z]
    }
}

impl SpatialBasis {
    /// The world's own axes.
    pub const IDENTITY: Self = Self {
        x: SpatialVector { x: 1.0, y: 0.0, z: 0.0 },
        y: SpatialVector { x: 0.0, y: 1.0, z: 0.0 },
        z: SpatialVector { x: 0.0, y: 0.0, z: 1.0 },
    };
}

impl SpatialBinding {
    /// A lasting grant of every policy within `region`, all of which is loaded. The space is in
    /// metres with Y up, and its engine runs every kind of query. Change whatever is otherwise.
    pub fn new(
        engine: SpatialEngine,
        precision: SpatialPrecision,
        policies: Vec<SpatialPolicy>,
        region: SpatialRegion,
    ) -> Self {
        let ids: Vec<_> = policies.iter().map(|policy| policy.id.clone()).collect();
        let provider = SpatialProvider {
            schema_version: SpatialProvider::SCHEMA_VERSION.to_owned(),
            document_type: SpatialProvider::DOCUMENT_TYPE.to_owned(),
            provider_id: engine.name.to_lowercase(),
            space_id: "world".to_owned(),
            space_epoch: 1,
            world_space: SpatialProvider::WORLD_SPACE.to_owned(),
            basis: SpatialBasis::IDENTITY,
            up: SpatialBasis::IDENTITY.y,
            unit: SpatialUnit { label: "meter".to_owned(), meters_per_unit: Some(1.0) },
            precision,
            operations: SpatialKind::ALL.to_vec(),
            shapes: SpatialShapeKind::ALL.to_vec(),
            policies: ids.clone(),
            consistencies: SpatialConsistency::ALL.to_vec(),
            engine,
            limits: SpatialLimits {
                max_queries_per_batch: limits::MAX_SPATIAL_QUERIES as u32,
                max_hits_per_query: limits::MAX_SPATIAL_HITS as u32,
                // The budgets bound it.
                max_deadline_ms: f64::MAX,
            },
        };
        Self {
            registration: SpatialRegistration {
                schema_version: SpatialRegistration::SCHEMA_VERSION.to_owned(),
                document_type: SpatialRegistration::DOCUMENT_TYPE.to_owned(),
                provider,
                policies,
                loaded_region: Some(region),
            },
            grant: SpatialGrant {
                schema_version: SpatialGrant::SCHEMA_VERSION.to_owned(),
                document_type: SpatialGrant::DOCUMENT_TYPE.to_owned(),
                session_epoch: 1,
                profile: SpatialProfile::Testing,
                enabled: true,
                policies: ids,
                region,
            },
            budgets: None,
            lasting: Some(true),
        }
    }
}
