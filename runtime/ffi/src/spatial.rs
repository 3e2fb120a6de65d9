//! Physics queries, from the game's side: granting them, and answering for the engine.

use std::ffi::{c_char, c_int};

use gua_host::protocol::{SpatialReason, SpatialShape, SpatialVector, parse_fields};
use gua_host::{BindError, Bracket, Findings, Hit, PhysicsQuery, Probe, Session};

use crate::handle::{gua_runtime_t, guard, guard_void};
use crate::memory::{Buffer, Output, array, c_text, input};
use crate::structs::*;

/// Grants physics queries, given a `SpatialBinding` in JSON.
///
/// Returns 1 if bound, 0 if the document is not valid, and -1 if it or the runtime's profile allows
/// no query. A failure keeps the earlier binding, and copies its reason, cut to fit, into `reason`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_bind_spatial(
    runtime: Option<&gua_runtime_t>,
    binding_json: *const c_char,
    reason: *mut c_char,
    reason_size: c_int,
) -> c_int {
    // SAFETY: the contract.
    let (json, reason) = unsafe { (c_text(binding_json), Buffer::new(reason, reason_size)) };
    guard(runtime, |runtime| {
        let json = serde_json::from_str(&json.unwrap_or_default()).map_err(|it| it.to_string());
        let binding =
            json.and_then(|json| parse_fields("SpatialBinding", json).map_err(|it| it.to_string()));
        let bound =
            binding.map_err(BindError::Invalid).and_then(|it| runtime.host.bind_spatial(it));
        let Err(error) = bound else { return Some(1) };
        reason.text(&error.to_string());
        Some(if matches!(error, BindError::Invalid(_)) { 0 } else { -1 })
    })
}

/// Starts a new space epoch under the same grant, after a change of scene or origin.
#[unsafe(no_mangle)]
pub extern "C" fn gua_runtime_renew_space(runtime: Option<&gua_runtime_t>) {
    guard_void(runtime, |runtime| runtime.host.renew_space());
}

/// Ends the grant, and drops every batch.
#[unsafe(no_mangle)]
pub extern "C" fn gua_runtime_unbind_spatial(runtime: Option<&gua_runtime_t>) {
    guard_void(runtime, |runtime| runtime.host.unbind_spatial());
}

/// Opens a read, until whose end the physics state must stand still. `tick` is the engine's count of
/// physics steps, or negative if it has none. Returns 0 if there is nothing to run, and so no read.
#[unsafe(no_mangle)]
pub extern "C" fn gua_runtime_begin_physics_read(
    runtime: Option<&gua_runtime_t>,
    tick: i64,
) -> c_int {
    let tick = tick.try_into().ok();
    guard(runtime, |runtime| {
        Some(runtime.host.with_session(|session, now| session.begin_physics_read(tick, now)))
    })
}

/// Takes the next call of the read. Returns 0 if there is none. The last one fails if it is unanswered.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_take_physics_query(
    runtime: Option<&gua_runtime_t>,
    query: *mut gua_physics_query_t,
) -> c_int {
    guard(runtime, |runtime| {
        // SAFETY: the contract.
        let output = unsafe { Output::new(query) }?;
        output.fill(&flatten(runtime.host.with_session(Session::take_physics_query)?));
        Some(true)
    })
}

/// Answers the call that was taken last. Returns 0 if the answer is of no use any more, or is
/// malformed, which fails the query.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_complete_physics_query(
    runtime: Option<&gua_runtime_t>,
    findings: *const gua_physics_findings_t,
) -> c_int {
    guard(runtime, |runtime| {
        // SAFETY: the contract.
        let answer = unsafe { read_findings(findings) }.ok_or(SpatialReason::Internal);
        let is_well_formed = answer.is_ok();
        Some(answer_with(runtime, answer) && is_well_formed)
    })
}

/// Fails the call that was taken last. `reason` names a `SpatialReason` that is the engine's to give;
/// anything else means "internal". Returns 0 if the query has ended meanwhile.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_fail_physics_query(
    runtime: Option<&gua_runtime_t>,
    reason: *const c_char,
) -> c_int {
    // SAFETY: the contract.
    let reason = unsafe { c_text(reason) }.and_then(|name| SpatialReason::from_name(&name));
    guard(runtime, |it| Some(answer_with(it, Err(reason.unwrap_or(SpatialReason::Internal)))))
}

/// Closes the read, and lets its results go. A batch that it leaves half done fails.
#[unsafe(no_mangle)]
pub extern "C" fn gua_runtime_end_physics_read(runtime: Option<&gua_runtime_t>) {
    guard_void(runtime, |runtime| runtime.host.with_session(Session::end_physics_read));
}

fn answer_with(runtime: &gua_runtime_t, answer: Result<Findings, SpatialReason>) -> bool {
    runtime.host.with_session(|session, now| session.complete_physics_query(answer, now))
}

impl From<SpatialVector> for gua_vector_t {
    fn from(SpatialVector { x, y, z }: SpatialVector) -> Self {
        Self { x, y, z }
    }
}

impl From<gua_vector_t> for SpatialVector {
    fn from(gua_vector_t { x, y, z }: gua_vector_t) -> Self {
        Self { x, y, z }
    }
}

fn flatten(PhysicsQuery { policy, limit, probe }: PhysicsQuery) -> gua_physics_query_t {
    let blank =
        gua_physics_query_t { policy: policy as u32, limit: limit as u32, ..Default::default() };
    match probe {
        Probe::Ray { from, to } => {
            gua_physics_query_t { probe: GUA_PROBE_RAY, a: from.into(), b: to.into(), ..blank }
        }
        Probe::Overlap { shape } => {
            with_shape(gua_physics_query_t { probe: GUA_PROBE_OVERLAP, ..blank }, shape)
        }
        Probe::Cast { shape, delta } => with_shape(
            gua_physics_query_t { probe: GUA_PROBE_CAST, delta: delta.into(), ..blank },
            shape,
        ),
    }
}

fn with_shape(query: gua_physics_query_t, shape: SpatialShape) -> gua_physics_query_t {
    match shape {
        SpatialShape::Sphere { center, radius } => {
            gua_physics_query_t { shape: GUA_SHAPE_SPHERE, a: center.into(), radius, ..query }
        }
        SpatialShape::Capsule { point_a, point_b, radius } => {
            let (a, b) = (point_a.into(), point_b.into());
            gua_physics_query_t { shape: GUA_SHAPE_CAPSULE, a, b, radius, ..query }
        }
        SpatialShape::Box { center, half_extents, basis } => gua_physics_query_t {
            shape: GUA_SHAPE_BOX,
            a: center.into(),
            b: half_extents.into(),
            axis_x: basis.x.into(),
            axis_y: basis.y.into(),
            axis_z: basis.z.into(),
            ..query
        },
    }
}

/// # Safety
/// `findings` keeps the crate's contract, and its `hits` has `hit_count` items.
unsafe fn read_findings(findings: *const gua_physics_findings_t) -> Option<Findings> {
    // SAFETY: the caller's promise.
    let findings = unsafe { input(findings) }?;
    // SAFETY: the caller's promise.
    let hits = unsafe { array(findings.hits, findings.hit_count) }?;
    let hits = hits.iter().map(|hit| Hit {
        position: (hit.flags & GUA_HIT_POSITION != 0).then(|| hit.position.into()),
        normal: Some(hit.normal.into()),
        is_inside: hit.flags & GUA_HIT_INSIDE != 0,
        collider: (hit.flags & GUA_HIT_COLLIDER != 0).then_some(hit.collider),
        // SAFETY: the caller's promise.
        world_object: Some(unsafe { hit.world_object.owned() }).filter(|id| !id.is_empty()),
    });
    let stop = Bracket { free: findings.free_fraction, touching: findings.touching_fraction };
    Some(Findings {
        hits: hits.collect(),
        sees_inside: findings.flags & GUA_FINDINGS_SEES_INSIDE != 0,
        stop: (findings.flags & GUA_FINDINGS_STOPPED != 0).then_some(stop),
    })
}
