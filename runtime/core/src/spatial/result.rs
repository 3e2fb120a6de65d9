//! From what an engine found to what a client reads.
//!
//! Findings are checked and put in order on the game's thread, which is quick. The document, with
//! all its text, is written when it is delivered.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

use gua_protocol::{
    SpatialCoverage, SpatialCoverageState, SpatialDetection, SpatialHit, SpatialInside,
    SpatialMissing, SpatialMotion, SpatialMotionError, SpatialNearest, SpatialOutcome,
    SpatialRelation, SpatialResult, SpatialResultType, SpatialSample, SpatialVector,
    SpatialVersion,
};

use super::batch::Query;
use super::binding::Binding;
use super::geometry::{Extent, Vector, between, dot, least_length, length};
use super::{Bracket, Findings, Hit, Probe};

/// How far a hit may be from its query, in units and as a share of the largest coordinate. It is
/// meant to catch another space or other axes, and leaves room for rounding and collision margins.
const SLACK: (f64, f64) = (0.1, 1e-3);
const CLOCK_ID: &str = "runtime";
const NOT_OBSERVED: &str = "not_observed";
const NOT_PUBLISHED: &str = "not_published";

/// The engine's findings cannot be true of the query.
pub(super) struct Contradiction;

/// Findings that fit their query, nearest first.
pub(super) struct Found {
    findings: Findings,
    truncated: bool,
}

/// When a query ran.
#[derive(Clone, Copy)]
pub(super) struct Moment {
    /// Counts the reads of the physics state.
    pub read: u64,
    pub tick: Option<u64>,
    pub from: Duration,
    pub to: Duration,
}

impl Found {
    pub fn new(
        query: &Query,
        was_cast: bool,
        mut findings: Findings,
        most: usize,
    ) -> Result<Self, Contradiction> {
        let is_plausible = match findings.stop {
            Some(Bracket { free, touching }) => {
                was_cast && 0.0 <= free && free <= touching && touching <= 1.0
            }
            None => !was_cast || findings.hits.is_empty(),
        };
        if !is_plausible || !findings.hits.iter().all(|hit| is_within_reach(query, hit)) {
            return Err(Contradiction);
        }
        let hits = &mut findings.hits;
        let truncated = hits.len() > most;
        if hits.len() > 1 {
            let distance = |hit: &Hit| along_ray(query, hit).unwrap_or(f64::INFINITY);
            hits.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
            let mut seen = HashSet::new();
            hits.retain(|hit| hit.collider.is_none_or(|collider| seen.insert(collider)));
            hits.truncate(most);
        }
        Ok(Self { findings, truncated })
    }

    pub fn is_empty(&self) -> bool {
        self.findings.hits.is_empty() && self.findings.stop.is_none()
    }
}

fn is_within_reach(query: &Query, hit: &Hit) -> bool {
    // An engine has no point or normal for such a hit, and may give anything.
    if hit.is_inside {
        return matches!(query.probe, Probe::Ray { .. });
    }
    if hit.normal.is_some_and(|normal| !length(normal.into()).is_finite()) {
        return false;
    }
    let Some(position) = hit.position else { return true };
    let slack = [SLACK.0 + SLACK.1 * query.extent.magnitude(); 3];
    Vector::from(position).iter().all(|part| part.is_finite())
        && Extent::spanning(position, position).is_inside(query.extent.grown(slack, slack))
}

/// How far along a ray the hit is.
fn along_ray(query: &Query, hit: &Hit) -> Option<f64> {
    let Probe::Ray { from, to } = query.probe else { return None };
    if hit.is_inside {
        return Some(0.0);
    }
    let span = between(from, to);
    let distance = dot(between(from, hit.position?), unit(span)?.into());
    Some(if distance > 0.0 { distance.min(least_length(span)) } else { 0.0 })
}

fn unit(vector: Vector) -> Option<SpatialVector> {
    let length = length(vector);
    length.is_normal().then(|| vector.map(|part| part / length).into())
}

/// Writes the results of one batch.
pub(super) struct Writer<'a> {
    pub binding: &'a Binding,
    /// Turns an engine's handles into names that say nothing of them.
    pub names: &'a RandomState,
}

impl Writer<'_> {
    pub fn result(&self, query: &Query, policy: usize, found: Found, at: Moment) -> SpatialResult {
        let request = &query.request;
        let coverage = self.coverage(query);
        let is_complete = coverage.state == SpatialCoverageState::Complete;
        let Findings { hits, sees_inside, stop } = found.findings;
        let mut result = SpatialResult {
            schema_version: SpatialVersion::Host,
            document_type: SpatialResultType::Result,
            request_id: request.request_id,
            session_epoch: request.session_epoch,
            query_id: request.query_id.clone(),
            space_id: request.space_id.clone(),
            space_epoch: request.space_epoch,
            kind: request.kind,
            status: SpatialResult::STATUS.to_owned(),
            outcome: outcome(query, !hits.is_empty(), stop.is_some(), is_complete),
            coverage,
            truncated: found.truncated,
            hits: hits.iter().map(|hit| self.hit(query, hit, stop)).collect(),
            nearest: None,
            origin_inside: None,
            initial_overlap: None,
            motion: None,
            sample: Some(self.sample(policy, at)),
        };
        if request.segment.is_some() {
            let is_measured = result.hits.iter().all(|hit| hit.distance.is_some());
            result.nearest = Some(match is_measured && !hits.is_empty() {
                true if is_complete => SpatialNearest::PolicyRegion,
                true => SpatialNearest::ReturnedHits,
                false => SpatialNearest::None,
            });
            result.origin_inside = Some(match hits.iter().any(|hit| hit.is_inside) {
                true => SpatialInside::Yes,
                false if sees_inside => SpatialInside::No,
                false => SpatialInside::Unknown,
            });
        } else if request.delta.is_some() {
            result.initial_overlap = Some(match result.outcome {
                SpatialOutcome::InitialOverlap => SpatialDetection::Detected,
                _ => SpatialDetection::NotDetected,
            });
            result.motion = self.motion(query, result.outcome, stop);
        }
        result
    }

    fn coverage(&self, query: &Query) -> SpatialCoverage {
        let unknown = |reason: &str| SpatialCoverage {
            state: SpatialCoverageState::Unknown,
            loaded_region: None,
            reason: Some(reason.to_owned()),
        };
        match self.binding.registration.loaded_region {
            Some(region) if query.extent.is_inside(region) => SpatialCoverage {
                state: SpatialCoverageState::Complete,
                loaded_region: Some(region),
                reason: None,
            },
            Some(_) => unknown("outside_loaded_region"),
            None => unknown("no_loaded_region"),
        }
    }

    fn hit(&self, query: &Query, hit: &Hit, stop: Option<Bracket>) -> SpatialHit {
        let (relation, position, distance) = match (&query.probe, stop) {
            (&Probe::Ray { from, .. }, _) if hit.is_inside => {
                (SpatialRelation::Penetration, Some(from), Some(0.0))
            }
            (Probe::Ray { .. }, _) => {
                (SpatialRelation::Contact, hit.position, along_ray(query, hit))
            }
            (_, Some(stop)) => (SpatialRelation::Contact, hit.position, Some(travel(query, stop))),
            // Engines count a touch as an overlap, so one proves no penetration.
            _ => (SpatialRelation::Unknown, hit.position, query.request.delta.map(|_| 0.0)),
        };
        let normal = hit.normal.filter(|_| !hit.is_inside).and_then(|normal| unit(normal.into()));
        let name = |handle| self.names.hash_one((query.request.space_epoch, handle));
        let collision_ref = hit.collider.map(|handle| format!("{:016x}", name(handle)));
        let reason = |is_missing: bool, why: &str| is_missing.then(|| why.to_owned());
        SpatialHit {
            missing: SpatialMissing {
                position: reason(position.is_none(), NOT_OBSERVED),
                distance: reason(distance.is_none(), NOT_OBSERVED),
                normal: reason(normal.is_none(), NOT_OBSERVED),
                collision_ref: reason(collision_ref.is_none(), NOT_OBSERVED),
                world_object_id: reason(hit.world_object.is_none(), NOT_PUBLISHED),
            },
            relation,
            position,
            distance,
            normal,
            collision_ref,
            world_object_id: hit.world_object.clone(),
        }
    }

    fn motion(
        &self,
        query: &Query,
        outcome: SpatialOutcome,
        stop: Option<Bracket>,
    ) -> Option<SpatialMotion> {
        if query.motion().is_none() {
            return Some(SpatialMotion::ZeroLength { distance: 0.0 });
        }
        let source = self.binding.provider().engine.backend.clone();
        let error = SpatialMotionError::Unknown { reason: "backend_error_unmeasured".to_owned() };
        let (safe_fraction, unsafe_fraction) = match stop {
            Some(stop) if stop.free == stop.touching => {
                let (distance, fraction) = (Some(travel(query, stop)), Some(stop.free));
                return Some(SpatialMotion::NativeEstimate { source, error, distance, fraction });
            }
            Some(stop) => (stop.free, stop.touching),
            None if outcome == SpatialOutcome::Clear => (1.0, 1.0),
            None => return None,
        };
        Some(SpatialMotion::NativeBracket { source, error, safe_fraction, unsafe_fraction })
    }

    fn sample(&self, policy: usize, at: Moment) -> SpatialSample {
        let milliseconds = |time: Duration| time.as_micros() as f64 / 1e3;
        SpatialSample {
            physics_sample_id: at.read.to_string(),
            clock_id: Some(CLOCK_ID.to_owned()),
            observed_from_ms: Some(milliseconds(at.from)),
            observed_to_ms: Some(milliseconds(at.to)),
            query_policy_revision: Some(self.binding.registration.policies[policy].revision),
            tick: at.tick,
            ..SpatialSample::default()
        }
    }
}

/// How far a sweep's shape can go.
fn travel(query: &Query, stop: Bracket) -> f64 {
    stop.free * least_length(query.motion().unwrap_or_default().into())
}

fn outcome(query: &Query, has_hits: bool, is_stopped: bool, is_complete: bool) -> SpatialOutcome {
    use gua_protocol::SpatialKind::{Overlap, Raycast, Sweep};
    match query.kind() {
        Raycast if has_hits => SpatialOutcome::Hit,
        Raycast => SpatialOutcome::NoHit,
        Overlap if has_hits => SpatialOutcome::Detected,
        Overlap => SpatialOutcome::NotDetected,
        Sweep if is_stopped => SpatialOutcome::Blocked,
        Sweep if has_hits => SpatialOutcome::InitialOverlap,
        Sweep if is_complete => SpatialOutcome::Clear,
        Sweep => SpatialOutcome::Indeterminate,
    }
}
