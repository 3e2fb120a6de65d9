//! A batch that keeps the rules which hold for every game, and which its schema cannot state.

use gua_protocol::{SpatialBatch, SpatialKind, SpatialRequest, SpatialShape, SpatialVector};

use super::Probe;
use super::geometry::{self, Extent, Vector, between, length};

pub(crate) struct Batch {
    pub id: u64,
    /// Never empty.
    pub(super) queries: Vec<Query>,
}

pub(super) struct Query {
    pub request: SpatialRequest,
    /// The call that it starts with.
    pub probe: Probe,
    pub extent: Extent,
}

impl Batch {
    /// Takes a document that has passed its schema.
    pub fn new(batch: SpatialBatch) -> Result<Self, String> {
        let mut queries: Vec<Query> = Vec::with_capacity(batch.queries.len());
        for (index, request) in batch.queries.into_iter().enumerate() {
            let fault = |why| format!("`batch/queries/{index}` {why}");
            if request.consistency != batch.consistency {
                return Err(fault("must repeat the batch's `consistency`"));
            }
            if let Some(why) = queries.iter().find_map(|it| clash(&it.request, &request)) {
                return Err(fault(why));
            }
            queries.push(Query::new(request).map_err(fault)?);
        }
        Ok(Self { id: batch.batch_id, queries })
    }
}

fn clash(a: &SpatialRequest, b: &SpatialRequest) -> Option<&'static str> {
    if a.request_id == b.request_id || a.query_id == b.query_id {
        return Some("needs a `requestId` and a `queryId` of its own");
    }
    let is_same_space = (a.session_epoch, &a.space_id, a.space_epoch)
        == (b.session_epoch, &b.space_id, b.space_epoch);
    (!is_same_space)
        .then_some("must share `sessionEpoch`, `spaceId` and `spaceEpoch` with the rest")
}

impl Query {
    fn new(request: SpatialRequest) -> Result<Self, &'static str> {
        let (probe, extent) = match (request.segment, &request.shape) {
            (Some(segment), _) => {
                let (from, to) = (segment.from, segment.to);
                let span = length(between(from, to));
                if span == 0.0 || !span.is_finite() {
                    return Err("needs a `segment` whose length is finite and not zero");
                }
                (Probe::Ray { from, to }, Extent::spanning(from, to))
            }
            (None, Some(shape)) => {
                let delta = request.delta.unwrap_or_default();
                if !length(delta.into()).is_finite() {
                    return Err("needs a `delta` of finite length");
                }
                (Probe::Overlap { shape: for_engines(shape)? }, Extent::around(shape).swept(delta))
            }
            (None, None) => return Err("needs a `segment` or a `shape`"),
        };
        Ok(Self { request, probe, extent })
    }

    /// The `delta` of a sweep that moves.
    pub fn motion(&self) -> Option<SpatialVector> {
        self.request.delta.filter(|delta| *delta != SpatialVector::default())
    }

    /// The call that follows if a sweep touches nothing at its start.
    pub fn cast(&self) -> Option<Probe> {
        let Probe::Overlap { shape } = self.probe else { return None };
        Some(Probe::Cast { shape, delta: self.motion()? })
    }

    pub fn kind(&self) -> SpatialKind {
        self.request.kind
    }

    /// Whether every length is still one in single precision. If not, an engine would say "no hit".
    pub fn fits_binary32(&self) -> bool {
        let is_length = |value: f64| ((value * value) as f32).is_normal();
        let rounded = |point: SpatialVector| Vector::from(point).map(|it| f64::from(it as f32));
        let has_size = match self.probe {
            Probe::Ray { from, to } => {
                is_length(length(between(rounded(from).into(), rounded(to).into())))
            }
            Probe::Overlap { shape } | Probe::Cast { shape, .. } => match shape {
                SpatialShape::Sphere { radius, .. } | SpatialShape::Capsule { radius, .. } => {
                    is_length(radius)
                }
                SpatialShape::Box { half_extents, .. } => {
                    Vector::from(half_extents).into_iter().all(is_length)
                }
            },
        };
        has_size
            && is_length(self.extent.magnitude())
            && self.motion().is_none_or(|delta| is_length(length(delta.into())))
    }
}

fn for_engines(shape: &SpatialShape) -> Result<SpatialShape, &'static str> {
    let SpatialShape::Box { center, half_extents, basis } = *shape else {
        return Ok(*shape);
    };
    if Vector::from(half_extents).iter().any(|half| *half <= 0.0) {
        return Err("needs `halfExtents` above zero");
    }
    if !geometry::is_orthonormal(&basis) {
        return Err("needs a `basis` of perpendicular unit vectors");
    }
    Ok(SpatialShape::Box { center, half_extents, basis: geometry::right_handed(basis) })
}
