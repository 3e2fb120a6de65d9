//! Physics queries, without the ids, epochs and tags that the wire wants repeated in each.

use gua_protocol::{
    Commands, SpatialBatch, SpatialItem, SpatialKind, SpatialReason, SpatialRequest, SpatialResult,
    SpatialSegment, SpatialShape, SpatialSubmission, SpatialVector, limits,
};

use crate::{Error, Game};

const DEADLINE_MS: f64 = limits::DEFAULT_SPATIAL_DEADLINE_MS as f64;

/// One question to the game's physics engine.
#[derive(Clone, Debug, PartialEq)]
pub struct Query {
    /// One of the advertised collision filters; the first, if none is named.
    pub policy: Option<String>,
    /// The most hits to list; the game's limit, if none is given.
    pub max_hits: Option<u32>,
    kind: SpatialKind,
    segment: Option<SpatialSegment>,
    shape: Option<SpatialShape>,
    delta: Option<SpatialVector>,
}

impl Query {
    fn new(kind: SpatialKind) -> Self {
        Self { policy: None, max_hits: None, kind, segment: None, shape: None, delta: None }
    }

    /// What does a ray meet?
    pub fn ray(from: impl Into<SpatialVector>, to: impl Into<SpatialVector>) -> Self {
        let segment = SpatialSegment { from: from.into(), to: to.into() };
        Self { segment: Some(segment), ..Self::new(SpatialKind::Raycast) }
    }

    /// What does a shape touch?
    pub fn overlap(shape: SpatialShape) -> Self {
        Self { shape: Some(shape), ..Self::new(SpatialKind::Overlap) }
    }

    /// How far can a shape slide?
    pub fn sweep(shape: SpatialShape, delta: impl Into<SpatialVector>) -> Self {
        Self { shape: Some(shape), delta: Some(delta.into()), ..Self::new(SpatialKind::Sweep) }
    }
}

impl Game {
    /// Runs one query. One that fails is an error, and never a miss.
    pub fn query_physics(&mut self, query: Query) -> Result<SpatialResult, Error> {
        let ending = self.query_physics_batch(vec![query])?.pop();
        ending
            .ok_or_else(|| Error::Malformed("a batch has no item".into()))?
            .map_err(Error::NoAnswer)
    }

    /// Runs queries against one state of the physics, and tells how each ended.
    pub fn query_physics_batch(
        &mut self,
        queries: Vec<Query>,
    ) -> Result<Vec<Result<SpatialResult, SpatialReason>>, Error> {
        let batch = self.physics_batch(queries)?;
        let items = self.run_spatial_batch(&SpatialSubmission { batch })?.items.into_iter();
        let ending = |item| match item {
            SpatialItem::Completed { result, .. } => Ok(result),
            SpatialItem::Failed { reason, .. } | SpatialItem::NotExecuted { reason, .. } => {
                Err(reason)
            }
        };
        Ok(items.map(ending).collect())
    }

    /// The document of these queries. It can be run again and again, until the game is reset or
    /// changes its scene.
    pub fn physics_batch(&mut self, queries: Vec<Query>) -> Result<SpatialBatch, Error> {
        // The status waits for a frame, in which the game may notice a new scene.
        let session_epoch = self.get_context_status()?.session_epoch;
        let provider = self.get_version()?.spatial.ok_or(Error::NoPhysics)?.provider;
        let consistency = provider.consistencies.iter().max().copied().ok_or(Error::NoPhysics)?;
        let first_policy = provider.policies.first().ok_or(Error::NoPhysics)?;
        let requests = queries.into_iter().zip(1_u64..).map(|(query, number)| SpatialRequest {
            schema_version: SpatialRequest::SCHEMA_VERSION.to_owned(),
            document_type: SpatialRequest::DOCUMENT_TYPE.to_owned(),
            request_id: number,
            session_epoch,
            query_id: number.to_string(),
            space_id: provider.space_id.clone(),
            space_epoch: provider.space_epoch,
            kind: query.kind,
            query_policy_id: query.policy.unwrap_or_else(|| first_policy.clone()),
            deadline_ms: provider.limits.max_deadline_ms.min(DEADLINE_MS),
            consistency,
            max_hits: query.max_hits,
            segment: query.segment,
            shape: query.shape,
            delta: query.delta,
        });
        Ok(SpatialBatch {
            schema_version: SpatialBatch::SCHEMA_VERSION.to_owned(),
            document_type: SpatialBatch::DOCUMENT_TYPE.to_owned(),
            batch_id: 1,
            consistency,
            queries: requests.collect(),
        })
    }
}
