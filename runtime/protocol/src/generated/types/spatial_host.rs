// Generated from the spec by `make generate`. Do not edit.

//! What a game says to allow physics queries. None of it crosses the wire.

#[allow(unused_imports)]
use {super::*, serde::{Deserialize, Serialize}};

/// A collision filter that the engine applies before it detects, counts or sorts.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct SpatialPolicy {
    /// Its name. Not empty.
    pub id: String,
    /// Told with each result. At least 1.
    pub revision: u64,
    /// Where it may be used.
    pub region: SpatialRegion,
}

/// A physics space, as its engine describes it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SpatialRegistration {
    /// The version of the format. Always `"spatial-host-r1"`.
    #[serde(rename = "schemaVersion")]
    pub schema_version: String,
    /// The kind of document. Always `"registration"`.
    #[serde(rename = "documentType")]
    pub document_type: String,
    /// One physics space, and what can be asked of it.
    pub provider: SpatialProvider,
    /// Exactly the provider's policies. Not empty, at most 64 items.
    pub policies: Vec<SpatialPolicy>,
    /// The game vouches that all physics in it is loaded. Without it, no sweep is `clear`.
    #[serde(
        rename = "loadedRegion",
        skip_serializing_if = "Option::is_none"
    )]
    pub loaded_region: Option<SpatialRegion>,
}

impl SpatialRegistration {
    /// What `schema_version` always is.
    pub const SCHEMA_VERSION: &str = "spatial-host-r1";
    /// What `document_type` always is.
    pub const DOCUMENT_TYPE: &str = "registration";
}

/// Whom a grant is for. Only `Debug` and `Testing` allow queries, and they act alike.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Serialize, Deserialize)]
pub enum SpatialProfile {
    /// `Debug`.
    Debug,
    /// `Testing`.
    Testing,
    /// `Player`.
    Player,
    /// `PublicAgent`.
    PublicAgent,
}

impl SpatialProfile {
    /// Every member, in the spec's order.
    pub const ALL: [Self; 4] = [
        Self::Debug,
        Self::Testing,
        Self::Player,
        Self::PublicAgent,
    ];
    /// The member's name in the spec.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Debug => "Debug",
            Self::Testing => "Testing",
            Self::Player => "Player",
            Self::PublicAgent => "PublicAgent",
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
            b"Debug" => Some(Self::Debug),
            b"Testing" => Some(Self::Testing),
            b"Player" => Some(Self::Player),
            b"PublicAgent" => Some(Self::PublicAgent),
            _ => None,
        }
    }
}

impl std::fmt::Display for SpatialProfile {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

/// What the game lets its clients ask.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SpatialGrant {
    /// The version of the format. Always `"spatial-host-r1"`.
    #[serde(rename = "schemaVersion")]
    pub schema_version: String,
    /// The kind of document. Always `"owner"`.
    #[serde(rename = "documentType")]
    pub document_type: String,
    /// The current one. At least 1.
    #[serde(rename = "sessionEpoch")]
    pub session_epoch: u64,
    /// Whom a grant is for. Only `Debug` and `Testing` allow queries, and they act alike.
    pub profile: SpatialProfile,
    /// False grants nothing.
    pub enabled: bool,
    /// The ids of the policies that may be used. At most 64 items, without repeats.
    pub policies: Vec<String>,
    /// Every query must lie inside it.
    pub region: SpatialRegion,
}

impl SpatialGrant {
    /// What `schema_version` always is.
    pub const SCHEMA_VERSION: &str = "spatial-host-r1";
    /// What `document_type` always is.
    pub const DOCUMENT_TYPE: &str = "owner";
}

/// All that a game gives the runtime to allow physics queries.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SpatialBinding {
    /// A physics space, as its engine describes it.
    pub registration: SpatialRegistration,
    /// What the game lets its clients ask.
    pub grant: SpatialGrant,
    /// If left out, the defaults among the limits.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub budgets: Option<SpatialBudgets>,
    /// The grant holds in every session epoch, whichever it names. Otherwise a reset ends it.
    /// `false` if left out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lasting: Option<bool>,
}

impl SpatialBinding {
    /// `lasting`, or what leaving it out means.
    pub fn lasting_or_default(&self) -> bool {
        self.lasting.unwrap_or(false)
    }
}

/// One read of the physics state. Gua's providers write it; this runtime only validates it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SpatialBoundary {
    /// The version of the format. Always `"spatial-host-r1"`.
    #[serde(rename = "schemaVersion")]
    pub schema_version: String,
    /// The kind of document. Always `"boundary"`.
    #[serde(rename = "documentType")]
    pub document_type: String,
    /// Names the read. Not empty.
    #[serde(rename = "physicsSampleId")]
    pub physics_sample_id: String,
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

impl SpatialBoundary {
    /// What `schema_version` always is.
    pub const SCHEMA_VERSION: &str = "spatial-host-r1";
    /// What `document_type` always is.
    pub const DOCUMENT_TYPE: &str = "boundary";
}

impl Default for SpatialBoundary {
    fn default() -> Self {
        Self {
            schema_version: Self::SCHEMA_VERSION.to_owned(),
            document_type: Self::DOCUMENT_TYPE.to_owned(),
            physics_sample_id: Default::default(),
            tick: Default::default(),
            world_snapshot: Default::default(),
        }
    }
}

/// How a query failed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Serialize, Deserialize)]
pub enum SpatialFailureStatus {
    /// `rejected`.
    #[serde(rename = "rejected")]
    Rejected,
    /// `unsupported`.
    #[serde(rename = "unsupported")]
    Unsupported,
    /// `failed`.
    #[serde(rename = "failed")]
    Failed,
    /// `cancelled`.
    #[serde(rename = "cancelled")]
    Cancelled,
    /// `deadlineExceeded`.
    #[serde(rename = "deadlineExceeded")]
    DeadlineExceeded,
}

impl SpatialFailureStatus {
    /// Every member, in the spec's order.
    pub const ALL: [Self; 5] = [
        Self::Rejected,
        Self::Unsupported,
        Self::Failed,
        Self::Cancelled,
        Self::DeadlineExceeded,
    ];
    /// The member's name in the spec.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Rejected => "rejected",
            Self::Unsupported => "unsupported",
            Self::Failed => "failed",
            Self::Cancelled => "cancelled",
            Self::DeadlineExceeded => "deadlineExceeded",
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
            b"rejected" => Some(Self::Rejected),
            b"unsupported" => Some(Self::Unsupported),
            b"failed" => Some(Self::Failed),
            b"cancelled" => Some(Self::Cancelled),
            b"deadlineExceeded" => Some(Self::DeadlineExceeded),
            _ => None,
        }
    }
}

impl std::fmt::Display for SpatialFailureStatus {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

/// Why a query failed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Serialize, Deserialize)]
pub enum SpatialFailureCode {
    /// `invalid_request`.
    #[serde(rename = "invalid_request")]
    InvalidRequest,
    /// `stale_space`.
    #[serde(rename = "stale_space")]
    StaleSpace,
    /// `not_authorized`.
    #[serde(rename = "not_authorized")]
    NotAuthorized,
    /// `unsupported_operation`.
    #[serde(rename = "unsupported_operation")]
    UnsupportedOperation,
    /// `unsupported_shape`.
    #[serde(rename = "unsupported_shape")]
    UnsupportedShape,
    /// `unsupported_policy`.
    #[serde(rename = "unsupported_policy")]
    UnsupportedPolicy,
    /// `unsupported_consistency`.
    #[serde(rename = "unsupported_consistency")]
    UnsupportedConsistency,
    /// `internal`.
    #[serde(rename = "internal")]
    Internal,
    /// `cancelled`.
    #[serde(rename = "cancelled")]
    Cancelled,
    /// `deadline_exceeded`.
    #[serde(rename = "deadline_exceeded")]
    DeadlineExceeded,
}

impl SpatialFailureCode {
    /// Every member, in the spec's order.
    pub const ALL: [Self; 10] = [
        Self::InvalidRequest,
        Self::StaleSpace,
        Self::NotAuthorized,
        Self::UnsupportedOperation,
        Self::UnsupportedShape,
        Self::UnsupportedPolicy,
        Self::UnsupportedConsistency,
        Self::Internal,
        Self::Cancelled,
        Self::DeadlineExceeded,
    ];
    /// The member's name in the spec.
    pub const fn name(self) -> &'static str {
        match self {
            Self::InvalidRequest => "invalid_request",
            Self::StaleSpace => "stale_space",
            Self::NotAuthorized => "not_authorized",
            Self::UnsupportedOperation => "unsupported_operation",
            Self::UnsupportedShape => "unsupported_shape",
            Self::UnsupportedPolicy => "unsupported_policy",
            Self::UnsupportedConsistency => "unsupported_consistency",
            Self::Internal => "internal",
            Self::Cancelled => "cancelled",
            Self::DeadlineExceeded => "deadline_exceeded",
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
            b"invalid_request" => Some(Self::InvalidRequest),
            b"stale_space" => Some(Self::StaleSpace),
            b"not_authorized" => Some(Self::NotAuthorized),
            b"unsupported_operation" => Some(Self::UnsupportedOperation),
            b"unsupported_shape" => Some(Self::UnsupportedShape),
            b"unsupported_policy" => Some(Self::UnsupportedPolicy),
            b"unsupported_consistency" => Some(Self::UnsupportedConsistency),
            b"internal" => Some(Self::Internal),
            b"cancelled" => Some(Self::Cancelled),
            b"deadline_exceeded" => Some(Self::DeadlineExceeded),
            _ => None,
        }
    }
}

impl std::fmt::Display for SpatialFailureCode {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

/// Why a query failed.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct SpatialFailureCause {
    /// Why a query failed.
    pub code: SpatialFailureCode,
}

/// A result or execution of a query that failed. Gua's providers write it; no client is
/// sent one. An execution is tagged `spatial-host-r1`. The code is one of its status's.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SpatialFailure {
    /// The format of a result.
    #[serde(rename = "schemaVersion")]
    pub schema_version: SpatialVersion,
    /// What a result is.
    #[serde(rename = "documentType")]
    pub document_type: SpatialResultType,
    /// The request's. At least 1.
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
    /// How a query failed.
    pub status: SpatialFailureStatus,
    /// Why a query failed.
    pub error: SpatialFailureCause,
}
