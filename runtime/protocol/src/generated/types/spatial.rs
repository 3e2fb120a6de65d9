// Generated from the spec by `make generate`. Do not edit.

//! Raycasts, overlaps and sweeps in three dimensions, run by the game's own physics engine.

#[allow(unused_imports)]
use {super::*, serde::{Deserialize, Serialize}};

/// Any document of physics queries. One of `SpatialRequest`, `SpatialBatch`,
/// `SpatialProvider`, `SpatialAdvertisement`, `SpatialResult`, `SpatialBatchResult`,
/// `SpatialRegistration`, `SpatialGrant`, `SpatialBoundary`, `SpatialFailure`.
pub type SpatialDocument = serde_json::Value;

/// An id that every JSON parser reads exactly. At least 1.
pub type SpatialId = u64;

/// A point or a direction, in the game's own units and axes.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct SpatialVector {
    /// Along X.
    pub x: f64,
    /// Along Y.
    pub y: f64,
    /// Along Z.
    pub z: f64,
}

/// Three perpendicular unit vectors, of either handedness. Squared lengths and dot products
/// may be off by 1e-6.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct SpatialBasis {
    /// The first axis.
    pub x: SpatialVector,
    /// The second axis.
    pub y: SpatialVector,
    /// The third axis.
    pub z: SpatialVector,
}

/// A box along the axes, edges included.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct SpatialRegion {
    /// The lowest corner.
    pub min: SpatialVector,
    /// The highest corner.
    pub max: SpatialVector,
}

/// A ray, whose length is finite and not zero.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct SpatialSegment {
    /// Where it starts.
    pub from: SpatialVector,
    /// Where it ends.
    pub to: SpatialVector,
}

/// A solid shape.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type")]
pub enum SpatialShape {
    /// A sphere.
    #[serde(rename = "sphere")]
    Sphere {
        /// Its centre.
        center: SpatialVector,
        /// Its radius. Greater than 0.
        radius: f64,
    },
    /// Everything within a radius of a line. Equal points make a sphere.
    #[serde(rename = "capsule")]
    Capsule {
        /// The centre of one cap.
        #[serde(rename = "pointA")]
        point_a: SpatialVector,
        /// The centre of the other.
        #[serde(rename = "pointB")]
        point_b: SpatialVector,
        /// Its radius. Greater than 0.
        radius: f64,
    },
    /// A box at any angle.
    #[serde(rename = "box")]
    Box {
        /// Its centre.
        center: SpatialVector,
        /// Half its size along each of its own axes; each is above 0.
        #[serde(rename = "halfExtents")]
        half_extents: SpatialVector,
        /// Its own axes.
        basis: SpatialBasis,
    },
}

impl SpatialShape {
    /// The variant's tag on the wire.
    pub const fn name(&self) -> &'static str {
        match self {
            Self::Sphere { .. } => "sphere",
            Self::Capsule { .. } => "capsule",
            Self::Box { .. } => "box",
        }
    }
}

/// The `type` of a shape.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Serialize, Deserialize)]
pub enum SpatialShapeKind {
    /// `sphere`.
    #[serde(rename = "sphere")]
    Sphere,
    /// `capsule`.
    #[serde(rename = "capsule")]
    Capsule,
    /// `box`.
    #[serde(rename = "box")]
    Box,
}

impl SpatialShapeKind {
    /// Every member, in the spec's order.
    pub const ALL: [Self; 3] = [Self::Sphere, Self::Capsule, Self::Box];
    /// The member's name in the spec.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Sphere => "sphere",
            Self::Capsule => "capsule",
            Self::Box => "box",
        }
    }
    /// The member with this name.
    #[inline]
    pub const fn from_name(name: &str) -> Option<Self> {
        Self::from_bytes(name.as_bytes())
    }
    /// The member with this name, which need not be checked to be UTF-8 first.
    #[inline]
    pub const fn from_bytes(name: &[u8]) -> Option<Self> {
        match name {
            b"sphere" => Some(Self::Sphere),
            b"capsule" => Some(Self::Capsule),
            b"box" => Some(Self::Box),
            _ => None,
        }
    }
}

impl std::fmt::Display for SpatialShapeKind {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

/// What a query does.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Serialize, Deserialize)]
pub enum SpatialKind {
    /// Finds what a ray meets.
    #[serde(rename = "raycast")]
    Raycast,
    /// Finds what a shape touches.
    #[serde(rename = "overlap")]
    Overlap,
    /// Slides a shape, without turning it, until something stops it.
    #[serde(rename = "sweep")]
    Sweep,
}

impl SpatialKind {
    /// Every member, in the spec's order.
    pub const ALL: [Self; 3] = [Self::Raycast, Self::Overlap, Self::Sweep];
    /// The member's name in the spec.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Raycast => "raycast",
            Self::Overlap => "overlap",
            Self::Sweep => "sweep",
        }
    }
    /// The member with this name.
    #[inline]
    pub const fn from_name(name: &str) -> Option<Self> {
        Self::from_bytes(name.as_bytes())
    }
    /// The member with this name, which need not be checked to be UTF-8 first.
    #[inline]
    pub const fn from_bytes(name: &[u8]) -> Option<Self> {
        match name {
            b"raycast" => Some(Self::Raycast),
            b"overlap" => Some(Self::Overlap),
            b"sweep" => Some(Self::Sweep),
            _ => None,
        }
    }
}

impl std::fmt::Display for SpatialKind {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

/// Which physics states a batch may see. This runtime gives every batch one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Serialize, Deserialize)]
pub enum SpatialConsistency {
    /// Any.
    #[serde(rename = "bestEffort")]
    BestEffort,
    /// The same for every query.
    #[serde(rename = "samePhysicsSample")]
    SamePhysicsSample,
}

impl SpatialConsistency {
    /// Every member, in the spec's order.
    pub const ALL: [Self; 2] = [Self::BestEffort, Self::SamePhysicsSample];
    /// The member's name in the spec.
    pub const fn name(self) -> &'static str {
        match self {
            Self::BestEffort => "bestEffort",
            Self::SamePhysicsSample => "samePhysicsSample",
        }
    }
    /// The member with this name.
    #[inline]
    pub const fn from_name(name: &str) -> Option<Self> {
        Self::from_bytes(name.as_bytes())
    }
    /// The member with this name, which need not be checked to be UTF-8 first.
    #[inline]
    pub const fn from_bytes(name: &[u8]) -> Option<Self> {
        match name {
            b"bestEffort" => Some(Self::BestEffort),
            b"samePhysicsSample" => Some(Self::SamePhysicsSample),
            _ => None,
        }
    }
}

impl std::fmt::Display for SpatialConsistency {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

/// One query. A raycast has a `segment`, and any other query a `shape`. A sweep, and
/// nothing else, has a `delta`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SpatialRequest {
    /// The version of the format. Always `"spatial-r1"`.
    #[serde(rename = "schemaVersion")]
    pub schema_version: String,
    /// The kind of document. Always `"request"`.
    #[serde(rename = "documentType")]
    pub document_type: String,
    /// Chosen by the client; unrelated to the message's `id`. At least 1.
    #[serde(rename = "requestId")]
    pub request_id: u64,
    /// As `get_context_status` gives it. At least 1.
    #[serde(rename = "sessionEpoch")]
    pub session_epoch: u64,
    /// The client's name for the query. Not empty.
    #[serde(rename = "queryId")]
    pub query_id: String,
    /// As advertised. Not empty.
    #[serde(rename = "spaceId")]
    pub space_id: String,
    /// As advertised. At least 1.
    #[serde(rename = "spaceEpoch")]
    pub space_epoch: u64,
    /// What a query does.
    pub kind: SpatialKind,
    /// One of the advertised collision filters. Not empty.
    #[serde(rename = "queryPolicyId")]
    pub query_policy_id: String,
    /// Real time from acceptance; at most the advertised `maxDeadlineMs`. Greater than 0.
    #[serde(rename = "deadlineMs")]
    pub deadline_ms: f64,
    /// The batch's.
    pub consistency: SpatialConsistency,
    /// At most the advertised `maxHitsPerQuery`, which is also the default. At least 1, at most
    /// 32\.
    #[serde(rename = "maxHits", skip_serializing_if = "Option::is_none")]
    pub max_hits: Option<u32>,
    /// A ray, whose length is finite and not zero.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub segment: Option<SpatialSegment>,
    /// A solid shape.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shape: Option<SpatialShape>,
    /// How far a sweep moves. It may be zero.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub delta: Option<SpatialVector>,
}

impl SpatialRequest {
    /// What `schema_version` always is.
    pub const SCHEMA_VERSION: &str = "spatial-r1";
    /// What `document_type` always is.
    pub const DOCUMENT_TYPE: &str = "request";
}

/// Queries that are accepted or refused together, and run in order. They share their epochs
/// and space, and no id.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SpatialBatch {
    /// The version of the format. Always `"spatial-host-r1"`.
    #[serde(rename = "schemaVersion")]
    pub schema_version: String,
    /// The kind of document. Always `"batch"`.
    #[serde(rename = "documentType")]
    pub document_type: String,
    /// Chosen by the client. It may be used again once the batch is delivered. At least 1.
    #[serde(rename = "batchId")]
    pub batch_id: u64,
    /// Which physics states a batch may see. This runtime gives every batch one.
    pub consistency: SpatialConsistency,
    /// The queries. Not empty, at most 64 items.
    pub queries: Vec<SpatialRequest>,
}

impl SpatialBatch {
    /// What `schema_version` always is.
    pub const SCHEMA_VERSION: &str = "spatial-host-r1";
    /// What `document_type` always is.
    pub const DOCUMENT_TYPE: &str = "batch";
}

/// A batch to run.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SpatialSubmission {
    /// Queries that are accepted or refused together, and run in order. They share their epochs
    /// and space, and no id.
    pub batch: SpatialBatch,
}

/// Names one of this connection's batches.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct SpatialTicket {
    /// As it was submitted. At least 1.
    #[serde(rename = "batchId")]
    pub batch_id: u64,
}

/// Null: the command was accepted. Always `null`.
pub type SpatialDone = serde_json::Value;

/// A batch's result, or null while it is unfinished.
pub type SpatialPoll = Option<SpatialBatchResult>;

/// The unit of every length.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct SpatialUnit {
    /// Its name. Not empty.
    pub label: String,
    /// Its length, if the game knows. Greater than 0.
    #[serde(
        rename = "metersPerUnit",
        skip_serializing_if = "Option::is_none"
    )]
    pub meters_per_unit: Option<f64>,
}

/// The floats in which an engine computes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Serialize, Deserialize)]
pub enum SpatialRepresentation {
    /// `binary32`.
    #[serde(rename = "binary32")]
    Binary32,
    /// `binary64`.
    #[serde(rename = "binary64")]
    Binary64,
    /// `unknown`.
    #[serde(rename = "unknown")]
    Unknown,
}

impl SpatialRepresentation {
    /// Every member, in the spec's order.
    pub const ALL: [Self; 3] = [Self::Binary32, Self::Binary64, Self::Unknown];
    /// The member's name in the spec.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Binary32 => "binary32",
            Self::Binary64 => "binary64",
            Self::Unknown => "unknown",
        }
    }
    /// The member with this name.
    #[inline]
    pub const fn from_name(name: &str) -> Option<Self> {
        Self::from_bytes(name.as_bytes())
    }
    /// The member with this name, which need not be checked to be UTF-8 first.
    #[inline]
    pub const fn from_bytes(name: &[u8]) -> Option<Self> {
        match name {
            b"binary32" => Some(Self::Binary32),
            b"binary64" => Some(Self::Binary64),
            b"unknown" => Some(Self::Unknown),
            _ => None,
        }
    }
}

impl std::fmt::Display for SpatialRepresentation {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

/// How exact the answers are.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SpatialPrecision {
    /// The floats in which an engine computes.
    pub representation: SpatialRepresentation,
    /// How the adapter knows. Not empty.
    pub reason: String,
    /// A bound on the error, if one was measured. At least 0.
    #[serde(
        rename = "absoluteError",
        skip_serializing_if = "Option::is_none"
    )]
    pub absolute_error: Option<f64>,
}

/// What answers the queries. Whatever is not known is `unknown`.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct SpatialEngine {
    /// The game engine. Not empty.
    pub name: String,
    /// Its version. Not empty.
    pub version: String,
    /// The physics library. Not empty.
    pub backend: String,
    /// Its version. Not empty.
    #[serde(rename = "backendVersion")]
    pub backend_version: String,
}

/// The most that a batch may ask.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct SpatialLimits {
    /// Queries. At least 1, at most 64.
    #[serde(rename = "maxQueriesPerBatch")]
    pub max_queries_per_batch: u32,
    /// A query's `maxHits`. At least 1, at most 32.
    #[serde(rename = "maxHitsPerQuery")]
    pub max_hits_per_query: u32,
    /// A query's `deadlineMs`. Greater than 0.
    #[serde(rename = "maxDeadlineMs")]
    pub max_deadline_ms: f64,
}

/// One physics space, and what can be asked of it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SpatialProvider {
    /// The version of the format. Always `"spatial-r1"`.
    #[serde(rename = "schemaVersion")]
    pub schema_version: String,
    /// The kind of document. Always `"provider"`.
    #[serde(rename = "documentType")]
    pub document_type: String,
    /// Names the code that answers. Not empty.
    #[serde(rename = "providerId")]
    pub provider_id: String,
    /// Names the space. Not empty.
    #[serde(rename = "spaceId")]
    pub space_id: String,
    /// Grows whenever the space is built anew. At least 1.
    #[serde(rename = "spaceEpoch")]
    pub space_epoch: u64,
    /// The World tree's space that it shares. Always `"world3d"`.
    #[serde(rename = "worldSpace")]
    pub world_space: String,
    /// The game's axes.
    pub basis: SpatialBasis,
    /// A unit vector.
    pub up: SpatialVector,
    /// The unit of every length.
    pub unit: SpatialUnit,
    /// How exact the answers are.
    pub precision: SpatialPrecision,
    /// The kinds of query. Without repeats.
    pub operations: Vec<SpatialKind>,
    /// The shapes of overlaps and sweeps. Without repeats.
    pub shapes: Vec<SpatialShapeKind>,
    /// The ids of the collision filters. Only granted ones are advertised. Without repeats.
    pub policies: Vec<String>,
    /// The consistencies. Without repeats.
    pub consistencies: Vec<SpatialConsistency>,
    /// What answers the queries. Whatever is not known is `unknown`.
    pub engine: SpatialEngine,
    /// The most that a batch may ask.
    pub limits: SpatialLimits,
}

impl SpatialProvider {
    /// What `schema_version` always is.
    pub const SCHEMA_VERSION: &str = "spatial-r1";
    /// What `document_type` always is.
    pub const DOCUMENT_TYPE: &str = "provider";
    /// What `world_space` always is.
    pub const WORLD_SPACE: &str = "world3d";
}

/// What the game spends on queries.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct SpatialBudgets {
    /// Undelivered batches, over all connections. At least 1, at most 4096.
    #[serde(rename = "maxQueueDepth")]
    pub max_queue_depth: u32,
    /// The longest `deadlineMs`. Greater than 0.
    #[serde(rename = "queryDeadlineMs")]
    pub query_deadline_ms: f64,
    /// The game's time that one batch may take. Greater than 0.
    #[serde(rename = "maxBatchWorkTimeMs")]
    pub max_batch_work_time_ms: f64,
}

/// What a game has granted. Its regions are not told.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SpatialAdvertisement {
    /// The version of the format. Always `"spatial-host-r1"`.
    #[serde(rename = "schemaVersion")]
    pub schema_version: String,
    /// The kind of document. Always `"advertisement"`.
    #[serde(rename = "documentType")]
    pub document_type: String,
    /// One physics space, and what can be asked of it.
    pub provider: SpatialProvider,
    /// What the game spends on queries.
    pub budgets: SpatialBudgets,
}

impl SpatialAdvertisement {
    /// What `schema_version` always is.
    pub const SCHEMA_VERSION: &str = "spatial-host-r1";
    /// What `document_type` always is.
    pub const DOCUMENT_TYPE: &str = "advertisement";
}

/// What a query found.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Serialize, Deserialize)]
pub enum SpatialOutcome {
    /// The ray met a collider.
    #[serde(rename = "hit")]
    Hit,
    /// The ray met nothing that is loaded.
    #[serde(rename = "noHit")]
    NoHit,
    /// The shape touches a collider.
    #[serde(rename = "detected")]
    Detected,
    /// The shape touches nothing that is loaded.
    #[serde(rename = "notDetected")]
    NotDetected,
    /// The sweep's shape touches a collider at its start.
    #[serde(rename = "initialOverlap")]
    InitialOverlap,
    /// The sweep was stopped on its way.
    #[serde(rename = "blocked")]
    Blocked,
    /// The sweep met nothing, and its whole way is loaded.
    #[serde(rename = "clear")]
    Clear,
    /// There is no telling.
    #[serde(rename = "indeterminate")]
    Indeterminate,
}

impl SpatialOutcome {
    /// Every member, in the spec's order.
    pub const ALL: [Self; 8] = [
        Self::Hit,
        Self::NoHit,
        Self::Detected,
        Self::NotDetected,
        Self::InitialOverlap,
        Self::Blocked,
        Self::Clear,
        Self::Indeterminate,
    ];
    /// The member's name in the spec.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Hit => "hit",
            Self::NoHit => "noHit",
            Self::Detected => "detected",
            Self::NotDetected => "notDetected",
            Self::InitialOverlap => "initialOverlap",
            Self::Blocked => "blocked",
            Self::Clear => "clear",
            Self::Indeterminate => "indeterminate",
        }
    }
    /// The member with this name.
    #[inline]
    pub const fn from_name(name: &str) -> Option<Self> {
        Self::from_bytes(name.as_bytes())
    }
    /// The member with this name, which need not be checked to be UTF-8 first.
    #[inline]
    pub const fn from_bytes(name: &[u8]) -> Option<Self> {
        match name {
            b"hit" => Some(Self::Hit),
            b"noHit" => Some(Self::NoHit),
            b"detected" => Some(Self::Detected),
            b"notDetected" => Some(Self::NotDetected),
            b"initialOverlap" => Some(Self::InitialOverlap),
            b"blocked" => Some(Self::Blocked),
            b"clear" => Some(Self::Clear),
            b"indeterminate" => Some(Self::Indeterminate),
            _ => None,
        }
    }
}

impl std::fmt::Display for SpatialOutcome {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

/// Whether all the physics that a query reaches is loaded.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Serialize, Deserialize)]
pub enum SpatialCoverageState {
    /// `complete`.
    #[serde(rename = "complete")]
    Complete,
    /// `partial`.
    #[serde(rename = "partial")]
    Partial,
    /// `unknown`.
    #[serde(rename = "unknown")]
    Unknown,
}

impl SpatialCoverageState {
    /// Every member, in the spec's order.
    pub const ALL: [Self; 3] = [Self::Complete, Self::Partial, Self::Unknown];
    /// The member's name in the spec.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Complete => "complete",
            Self::Partial => "partial",
            Self::Unknown => "unknown",
        }
    }
    /// The member with this name.
    #[inline]
    pub const fn from_name(name: &str) -> Option<Self> {
        Self::from_bytes(name.as_bytes())
    }
    /// The member with this name, which need not be checked to be UTF-8 first.
    #[inline]
    pub const fn from_bytes(name: &[u8]) -> Option<Self> {
        match name {
            b"complete" => Some(Self::Complete),
            b"partial" => Some(Self::Partial),
            b"unknown" => Some(Self::Unknown),
            _ => None,
        }
    }
}

impl std::fmt::Display for SpatialCoverageState {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

/// How much of a query's reach the answer speaks for. Complete coverage has a
/// `loadedRegion`, and any other a `reason`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SpatialCoverage {
    /// Whether all the physics that a query reaches is loaded.
    pub state: SpatialCoverageState,
    /// Holds the query, and is wholly loaded.
    #[serde(
        rename = "loadedRegion",
        skip_serializing_if = "Option::is_none"
    )]
    pub loaded_region: Option<SpatialRegion>,
    /// Why it is not complete. Not empty.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
}

/// How a query meets a collider.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Serialize, Deserialize)]
pub enum SpatialRelation {
    /// `contact`.
    #[serde(rename = "contact")]
    Contact,
    /// `penetration`.
    #[serde(rename = "penetration")]
    Penetration,
    /// `unknown`.
    #[serde(rename = "unknown")]
    Unknown,
}

impl SpatialRelation {
    /// Every member, in the spec's order.
    pub const ALL: [Self; 3] = [Self::Contact, Self::Penetration, Self::Unknown];
    /// The member's name in the spec.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Contact => "contact",
            Self::Penetration => "penetration",
            Self::Unknown => "unknown",
        }
    }
    /// The member with this name.
    #[inline]
    pub const fn from_name(name: &str) -> Option<Self> {
        Self::from_bytes(name.as_bytes())
    }
    /// The member with this name, which need not be checked to be UTF-8 first.
    #[inline]
    pub const fn from_bytes(name: &[u8]) -> Option<Self> {
        match name {
            b"contact" => Some(Self::Contact),
            b"penetration" => Some(Self::Penetration),
            b"unknown" => Some(Self::Unknown),
            _ => None,
        }
    }
}

impl std::fmt::Display for SpatialRelation {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

/// Why each absent detail of a hit is absent.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct SpatialMissing {
    /// Why there is no `position`. Not empty.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub position: Option<String>,
    /// Why there is no `distance`. Not empty.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub distance: Option<String>,
    /// Why there is no `normal`. Not empty.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub normal: Option<String>,
    /// Why there is no `collisionRef`. Not empty.
    #[serde(
        rename = "collisionRef",
        skip_serializing_if = "Option::is_none"
    )]
    pub collision_ref: Option<String>,
    /// Why there is no `worldObjectId`. Not empty.
    #[serde(
        rename = "worldObjectId",
        skip_serializing_if = "Option::is_none"
    )]
    pub world_object_id: Option<String>,
}

/// A collider that a query met. Each detail is either on the hit or in `missing`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SpatialHit {
    /// How a query meets a collider.
    pub relation: SpatialRelation,
    /// The point of contact.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub position: Option<SpatialVector>,
    /// From a ray's start; or how far a sweep's shape can go. At least 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub distance: Option<f64>,
    /// A unit vector that points out of the collider.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub normal: Option<SpatialVector>,
    /// An opaque name for the collider, good for this `spaceEpoch`. Not empty.
    #[serde(
        rename = "collisionRef",
        skip_serializing_if = "Option::is_none"
    )]
    pub collision_ref: Option<String>,
    /// The published World object that it belongs to. Not empty.
    #[serde(
        rename = "worldObjectId",
        skip_serializing_if = "Option::is_none"
    )]
    pub world_object_id: Option<String>,
    /// Why each absent detail of a hit is absent.
    pub missing: SpatialMissing,
}

/// What a ray's hits say of the nearest collider.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Serialize, Deserialize)]
pub enum SpatialNearest {
    /// Nothing.
    #[serde(rename = "none")]
    None,
    /// It is the nearest only of those listed.
    #[serde(rename = "returnedHits")]
    ReturnedHits,
    /// It is listed, even if others were cut.
    #[serde(rename = "policyRegion")]
    PolicyRegion,
}

impl SpatialNearest {
    /// Every member, in the spec's order.
    pub const ALL: [Self; 3] = [Self::None, Self::ReturnedHits, Self::PolicyRegion];
    /// The member's name in the spec.
    pub const fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::ReturnedHits => "returnedHits",
            Self::PolicyRegion => "policyRegion",
        }
    }
    /// The member with this name.
    #[inline]
    pub const fn from_name(name: &str) -> Option<Self> {
        Self::from_bytes(name.as_bytes())
    }
    /// The member with this name, which need not be checked to be UTF-8 first.
    #[inline]
    pub const fn from_bytes(name: &[u8]) -> Option<Self> {
        match name {
            b"none" => Some(Self::None),
            b"returnedHits" => Some(Self::ReturnedHits),
            b"policyRegion" => Some(Self::PolicyRegion),
            _ => None,
        }
    }
}

impl std::fmt::Display for SpatialNearest {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

/// Whether a ray began inside a collider.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Serialize, Deserialize)]
pub enum SpatialInside {
    /// `yes`.
    #[serde(rename = "yes")]
    Yes,
    /// `no`.
    #[serde(rename = "no")]
    No,
    /// `unknown`.
    #[serde(rename = "unknown")]
    Unknown,
}

impl SpatialInside {
    /// Every member, in the spec's order.
    pub const ALL: [Self; 3] = [Self::Yes, Self::No, Self::Unknown];
    /// The member's name in the spec.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Yes => "yes",
            Self::No => "no",
            Self::Unknown => "unknown",
        }
    }
    /// The member with this name.
    #[inline]
    pub const fn from_name(name: &str) -> Option<Self> {
        Self::from_bytes(name.as_bytes())
    }
    /// The member with this name, which need not be checked to be UTF-8 first.
    #[inline]
    pub const fn from_bytes(name: &[u8]) -> Option<Self> {
        match name {
            b"yes" => Some(Self::Yes),
            b"no" => Some(Self::No),
            b"unknown" => Some(Self::Unknown),
            _ => None,
        }
    }
}

impl std::fmt::Display for SpatialInside {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

/// Whether a sweep's shape touches anything at its start.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Serialize, Deserialize)]
pub enum SpatialDetection {
    /// `detected`.
    #[serde(rename = "detected")]
    Detected,
    /// `notDetected`.
    #[serde(rename = "notDetected")]
    NotDetected,
    /// `indeterminate`.
    #[serde(rename = "indeterminate")]
    Indeterminate,
}

impl SpatialDetection {
    /// Every member, in the spec's order.
    pub const ALL: [Self; 3] = [Self::Detected, Self::NotDetected, Self::Indeterminate];
    /// The member's name in the spec.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Detected => "detected",
            Self::NotDetected => "notDetected",
            Self::Indeterminate => "indeterminate",
        }
    }
    /// The member with this name.
    #[inline]
    pub const fn from_name(name: &str) -> Option<Self> {
        Self::from_bytes(name.as_bytes())
    }
    /// The member with this name, which need not be checked to be UTF-8 first.
    #[inline]
    pub const fn from_bytes(name: &[u8]) -> Option<Self> {
        match name {
            b"detected" => Some(Self::Detected),
            b"notDetected" => Some(Self::NotDetected),
            b"indeterminate" => Some(Self::Indeterminate),
            _ => None,
        }
    }
}

impl std::fmt::Display for SpatialDetection {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

/// How far off a motion may be.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "state")]
pub enum SpatialMotionError {
    /// It was measured.
    #[serde(rename = "known")]
    Known {
        /// In the game's units if the motion has a `distance`, else as a fraction. At least 0.
        absolute: f64,
    },
    /// It was not.
    #[serde(rename = "unknown")]
    Unknown {
        /// Why. Not empty.
        reason: String,
    },
}

impl SpatialMotionError {
    /// The variant's tag on the wire.
    pub const fn name(&self) -> &'static str {
        match self {
            Self::Known { .. } => "known",
            Self::Unknown { .. } => "unknown",
        }
    }
}

/// How far a sweep got.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type")]
pub enum SpatialMotion {
    /// The first touch is between two fractions of `delta`. Both are 1 if the sweep is clear.
    #[serde(rename = "nativeBracket")]
    NativeBracket {
        /// What computed it. Not empty.
        source: String,
        /// How far off a motion may be.
        error: SpatialMotionError,
        /// The shape can go this far. At least 0, at most 1.
        #[serde(rename = "safeFraction")]
        safe_fraction: f64,
        /// Here it touches; not below `safeFraction`. At least 0, at most 1.
        #[serde(rename = "unsafeFraction")]
        unsafe_fraction: f64,
    },
    /// The engine's one time of impact, which is no safe bound. An estimate has a `distance`, a
    /// `fraction` or both.
    #[serde(rename = "nativeEstimate")]
    NativeEstimate {
        /// What computed it. Not empty.
        source: String,
        /// How far off a motion may be.
        error: SpatialMotionError,
        /// At most the length of `delta`. At least 0.
        #[serde(skip_serializing_if = "Option::is_none")]
        distance: Option<f64>,
        /// Of `delta`. At least 0, at most 1.
        #[serde(skip_serializing_if = "Option::is_none")]
        fraction: Option<f64>,
    },
    /// The `delta` is zero.
    #[serde(rename = "zeroLength")]
    ZeroLength {
        /// Zero. At least 0, at most 0.
        distance: f64,
    },
}

impl SpatialMotion {
    /// The variant's tag on the wire.
    pub const fn name(&self) -> &'static str {
        match self {
            Self::NativeBracket { .. } => "nativeBracket",
            Self::NativeEstimate { .. } => "nativeEstimate",
            Self::ZeroLength { .. } => "zeroLength",
        }
    }
}

/// The World frame that was captured in the same read.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct SpatialWorldSnapshot {
    /// Starts at 1 and gains 1 with each successful reset. At least 1.
    #[serde(rename = "sessionEpoch")]
    pub session_epoch: u64,
    /// A count or id that every JSON parser reads exactly. At least 0.
    #[serde(rename = "frameSequence")]
    pub frame_sequence: u64,
    /// A count or id that every JSON parser reads exactly. At least 0.
    pub revision: u64,
}

/// When a query ran. On the wire it has a clock, two times and a revision; a `spatial-r1`
/// result has a tick and one time. A sample has either `observedAtMs` and a `tick`, or a
/// clock, both times and a revision.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct SpatialSample {
    /// Results with the same id saw the same physics state. Not empty.
    #[serde(rename = "physicsSampleId")]
    pub physics_sample_id: String,
    /// Names the monotonic clock of the two times. Not empty.
    #[serde(rename = "clockId", skip_serializing_if = "Option::is_none")]
    pub clock_id: Option<String>,
    /// When the batch began. At least 0.
    #[serde(
        rename = "observedFromMs",
        skip_serializing_if = "Option::is_none"
    )]
    pub observed_from_ms: Option<f64>,
    /// When this query completed. At least 0.
    #[serde(
        rename = "observedToMs",
        skip_serializing_if = "Option::is_none"
    )]
    pub observed_to_ms: Option<f64>,
    /// The revision of the collision filter. At least 1.
    #[serde(
        rename = "queryPolicyRevision",
        skip_serializing_if = "Option::is_none"
    )]
    pub query_policy_revision: Option<u64>,
    /// When the query ran. At least 0.
    #[serde(
        rename = "observedAtMs",
        skip_serializing_if = "Option::is_none"
    )]
    pub observed_at_ms: Option<f64>,
    /// The engine's count of physics steps. At least 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tick: Option<u64>,
    /// The World frame that was captured in the same read.
    #[serde(
        rename = "worldSnapshot",
        skip_serializing_if = "Option::is_none"
    )]
    pub world_snapshot: Option<SpatialWorldSnapshot>,
}

/// The format of a result.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Serialize, Deserialize)]
pub enum SpatialVersion {
    /// As a game gives it.
    #[serde(rename = "spatial-host-r1")]
    Host,
    /// As a file may keep it.
    #[serde(rename = "spatial-r1")]
    Offline,
}

impl SpatialVersion {
    /// Every member, in the spec's order.
    pub const ALL: [Self; 2] = [Self::Host, Self::Offline];
    /// The member's name in the spec.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Host => "spatial-host-r1",
            Self::Offline => "spatial-r1",
        }
    }
    /// The member with this name.
    #[inline]
    pub const fn from_name(name: &str) -> Option<Self> {
        Self::from_bytes(name.as_bytes())
    }
    /// The member with this name, which need not be checked to be UTF-8 first.
    #[inline]
    pub const fn from_bytes(name: &[u8]) -> Option<Self> {
        match name {
            b"spatial-host-r1" => Some(Self::Host),
            b"spatial-r1" => Some(Self::Offline),
            _ => None,
        }
    }
}

impl std::fmt::Display for SpatialVersion {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

/// What a result is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Serialize, Deserialize)]
pub enum SpatialResultType {
    /// A whole one.
    #[serde(rename = "result")]
    Result,
    /// One that has no `sample` yet.
    #[serde(rename = "execution")]
    Execution,
}

impl SpatialResultType {
    /// Every member, in the spec's order.
    pub const ALL: [Self; 2] = [Self::Result, Self::Execution];
    /// The member's name in the spec.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Result => "result",
            Self::Execution => "execution",
        }
    }
    /// The member with this name.
    #[inline]
    pub const fn from_name(name: &str) -> Option<Self> {
        Self::from_bytes(name.as_bytes())
    }
    /// The member with this name, which need not be checked to be UTF-8 first.
    #[inline]
    pub const fn from_bytes(name: &[u8]) -> Option<Self> {
        match name {
            b"result" => Some(Self::Result),
            b"execution" => Some(Self::Execution),
            _ => None,
        }
    }
}

impl std::fmt::Display for SpatialResultType {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

/// The answer to a query that ran. It repeats the request's ids and `kind`. An execution is
/// tagged `spatial-host-r1`. A result has a `sample`, and an execution has none. Only a
/// `spatial-r1` result has `observedAtMs` in its sample. A raycast, and nothing else, has
/// `nearest` and `originInside`. A sweep, and nothing else, has `initialOverlap` and may
/// have a `motion`. The outcome is one of its kind's. A miss has no hits, and is not
/// truncated. The outcome is `initialOverlap` exactly when that field is `detected`. If the
/// start of a sweep is indeterminate, so is its outcome. `clear` and `policyRegion` need
/// complete coverage. The bracket of a clear sweep is 1 to 1. A sweep that does not move is
/// never blocked.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SpatialResult {
    /// The format of a result.
    #[serde(rename = "schemaVersion")]
    pub schema_version: SpatialVersion,
    /// What a result is.
    #[serde(rename = "documentType")]
    pub document_type: SpatialResultType,
    /// Chosen by the client; unrelated to the message's `id`. At least 1.
    #[serde(rename = "requestId")]
    pub request_id: u64,
    /// As `get_context_status` gives it. At least 1.
    #[serde(rename = "sessionEpoch")]
    pub session_epoch: u64,
    /// The client's name for the query. Not empty.
    #[serde(rename = "queryId")]
    pub query_id: String,
    /// As advertised. Not empty.
    #[serde(rename = "spaceId")]
    pub space_id: String,
    /// As advertised. At least 1.
    #[serde(rename = "spaceEpoch")]
    pub space_epoch: u64,
    /// What a query does.
    pub kind: SpatialKind,
    /// The query ran. Always `"completed"`.
    pub status: String,
    /// What a query found.
    pub outcome: SpatialOutcome,
    /// How much of a query's reach the answer speaks for.
    pub coverage: SpatialCoverage,
    /// There may be more hits. It casts no doubt on the outcome.
    pub truncated: bool,
    /// At most `maxHits`; a ray's come nearest first. A positive outcome may have none. At most
    /// 32 items.
    pub hits: Vec<SpatialHit>,
    /// What a ray's hits say of the nearest collider.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub nearest: Option<SpatialNearest>,
    /// Whether a ray began inside a collider.
    #[serde(
        rename = "originInside",
        skip_serializing_if = "Option::is_none"
    )]
    pub origin_inside: Option<SpatialInside>,
    /// Whether a sweep's shape touches anything at its start.
    #[serde(
        rename = "initialOverlap",
        skip_serializing_if = "Option::is_none"
    )]
    pub initial_overlap: Option<SpatialDetection>,
    /// How far a sweep got.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub motion: Option<SpatialMotion>,
    /// When a query ran. On the wire it has a clock, two times and a revision; a `spatial-r1`
    /// result has a tick and one time.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sample: Option<SpatialSample>,
}

impl SpatialResult {
    /// What `status` always is.
    pub const STATUS: &str = "completed";
}

/// Why a query has no result.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Serialize, Deserialize)]
pub enum SpatialReason {
    /// The client cancelled the batch.
    #[serde(rename = "cancelled")]
    Cancelled,
    /// The space was built anew or replaced.
    #[serde(rename = "provider_unregistered")]
    ProviderUnregistered,
    /// The game narrowed its grant.
    #[serde(rename = "not_authorized")]
    NotAuthorized,
    /// The batch has used its share of the game's time.
    #[serde(rename = "work_budget")]
    WorkBudget,
    /// Its `deadlineMs` has passed.
    #[serde(rename = "deadline_exceeded")]
    DeadlineExceeded,
    /// The engine stopped before the batch's end.
    #[serde(rename = "boundary_ended")]
    BoundaryEnded,
    /// The engine failed or contradicted the query, or the result grew too large.
    #[serde(rename = "internal")]
    Internal,
    /// The engine cannot run this query.
    #[serde(rename = "unsupported_operation")]
    UnsupportedOperation,
    /// The engine cannot make this shape.
    #[serde(rename = "unsupported_shape")]
    UnsupportedShape,
    /// The engine cannot give this consistency.
    #[serde(rename = "unsupported_consistency")]
    UnsupportedConsistency,
    /// The engine's space is gone.
    #[serde(rename = "stale_space")]
    StaleSpace,
}

impl SpatialReason {
    /// Every member, in the spec's order.
    pub const ALL: [Self; 11] = [
        Self::Cancelled,
        Self::ProviderUnregistered,
        Self::NotAuthorized,
        Self::WorkBudget,
        Self::DeadlineExceeded,
        Self::BoundaryEnded,
        Self::Internal,
        Self::UnsupportedOperation,
        Self::UnsupportedShape,
        Self::UnsupportedConsistency,
        Self::StaleSpace,
    ];
    /// The member's name in the spec.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Cancelled => "cancelled",
            Self::ProviderUnregistered => "provider_unregistered",
            Self::NotAuthorized => "not_authorized",
            Self::WorkBudget => "work_budget",
            Self::DeadlineExceeded => "deadline_exceeded",
            Self::BoundaryEnded => "boundary_ended",
            Self::Internal => "internal",
            Self::UnsupportedOperation => "unsupported_operation",
            Self::UnsupportedShape => "unsupported_shape",
            Self::UnsupportedConsistency => "unsupported_consistency",
            Self::StaleSpace => "stale_space",
        }
    }
    /// The member with this name.
    #[inline]
    pub const fn from_name(name: &str) -> Option<Self> {
        Self::from_bytes(name.as_bytes())
    }
    /// The member with this name, which need not be checked to be UTF-8 first.
    #[inline]
    pub const fn from_bytes(name: &[u8]) -> Option<Self> {
        match name {
            b"cancelled" => Some(Self::Cancelled),
            b"provider_unregistered" => Some(Self::ProviderUnregistered),
            b"not_authorized" => Some(Self::NotAuthorized),
            b"work_budget" => Some(Self::WorkBudget),
            b"deadline_exceeded" => Some(Self::DeadlineExceeded),
            b"boundary_ended" => Some(Self::BoundaryEnded),
            b"internal" => Some(Self::Internal),
            b"unsupported_operation" => Some(Self::UnsupportedOperation),
            b"unsupported_shape" => Some(Self::UnsupportedShape),
            b"unsupported_consistency" => Some(Self::UnsupportedConsistency),
            b"stale_space" => Some(Self::StaleSpace),
            _ => None,
        }
    }
}

impl std::fmt::Display for SpatialReason {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

/// How one query of a batch ended. A query that failed has no result, so it cannot pass for
/// a miss.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "state")]
pub enum SpatialItem {
    /// It ran. A batch holds `spatial-host-r1` results.
    #[serde(rename = "completed")]
    Completed {
        /// The query's. At least 1.
        #[serde(rename = "requestId")]
        request_id: u64,
        /// The query's. Not empty.
        #[serde(rename = "queryId")]
        query_id: String,
        /// The answer to a query that ran. It repeats the request's ids and `kind`.
        result: SpatialResult,
    },
    /// It was handed to the engine, but has no result.
    #[serde(rename = "failed")]
    Failed {
        /// The query's. At least 1.
        #[serde(rename = "requestId")]
        request_id: u64,
        /// The query's. Not empty.
        #[serde(rename = "queryId")]
        query_id: String,
        /// Why a query has no result.
        reason: SpatialReason,
    },
    /// It never reached the engine.
    #[serde(rename = "notExecuted")]
    NotExecuted {
        /// The query's. At least 1.
        #[serde(rename = "requestId")]
        request_id: u64,
        /// The query's. Not empty.
        #[serde(rename = "queryId")]
        query_id: String,
        /// Why a query has no result.
        reason: SpatialReason,
    },
}

impl SpatialItem {
    /// The variant's tag on the wire.
    pub const fn name(&self) -> &'static str {
        match self {
            Self::Completed { .. } => "completed",
            Self::Failed { .. } => "failed",
            Self::NotExecuted { .. } => "notExecuted",
        }
    }
}

/// How a batch ended.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SpatialBatchResult {
    /// The version of the format. Always `"spatial-host-r1"`.
    #[serde(rename = "schemaVersion")]
    pub schema_version: String,
    /// The kind of document. Always `"batchResult"`.
    #[serde(rename = "documentType")]
    pub document_type: String,
    /// The batch's. At least 1.
    #[serde(rename = "batchId")]
    pub batch_id: u64,
    /// One for each query, in their order. Not empty, at most 64 items.
    pub items: Vec<SpatialItem>,
}

impl SpatialBatchResult {
    /// What `schema_version` always is.
    pub const SCHEMA_VERSION: &str = "spatial-host-r1";
    /// What `document_type` always is.
    pub const DOCUMENT_TYPE: &str = "batchResult";
}

impl Default for SpatialBatchResult {
    fn default() -> Self {
        Self {
            schema_version: Self::SCHEMA_VERSION.to_owned(),
            document_type: Self::DOCUMENT_TYPE.to_owned(),
            batch_id: Default::default(),
            items: Default::default(),
        }
    }
}
