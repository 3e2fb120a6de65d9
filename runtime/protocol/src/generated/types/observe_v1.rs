// Generated from the spec by `make generate`. Do not edit.

//! Named, typed values that a game publishes beside its trees. Clients read a snapshot or
//! poll for changes.

#[allow(unused_imports)]
use {super::*, serde::{Deserialize, Serialize}};

/// A snapshot or changes, bare or as they travel. One of `ObserveSnapshot`,
/// `ObserveChanges`, `WrappedSnapshot`, `WrappedChanges`.
pub type ObserveDocument = serde_json::Value;

/// Names an owner, a registration or a subscription. Never used again, even after a reset.
/// At least 1.
pub type ObserveId = u64;

/// Whose view a document shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Serialize, Deserialize)]
pub enum ObserveProfile {
    /// Every registration.
    #[serde(rename = "debug")]
    Debug,
    /// Those that allow players, of owners that a player can see.
    #[serde(rename = "player")]
    Player,
}

impl ObserveProfile {
    /// Every member, in the spec's order.
    pub const ALL: [Self; 2] = [Self::Debug, Self::Player];
    /// The member's name in the spec.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Debug => "debug",
            Self::Player => "player",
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
            b"debug" => Some(Self::Debug),
            b"player" => Some(Self::Player),
            _ => None,
        }
    }
}

impl std::fmt::Display for ObserveProfile {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

/// What an owner's life is tied to.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Serialize, Deserialize)]
pub enum ObserveSource {
    /// A node of the UI tree.
    #[serde(rename = "ui")]
    Ui,
    /// An object of the World tree.
    #[serde(rename = "object")]
    Object,
    /// The game as a whole.
    #[serde(rename = "world")]
    World,
}

impl ObserveSource {
    /// Every member, in the spec's order.
    pub const ALL: [Self; 3] = [Self::Ui, Self::Object, Self::World];
    /// The member's name in the spec.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Ui => "ui",
            Self::Object => "object",
            Self::World => "world",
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
            b"ui" => Some(Self::Ui),
            b"object" => Some(Self::Object),
            b"world" => Some(Self::World),
            _ => None,
        }
    }
}

impl std::fmt::Display for ObserveSource {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

/// Whether a registration has a value.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Serialize, Deserialize)]
pub enum Availability {
    /// It has.
    #[serde(rename = "available")]
    Available,
    /// It has an error code instead.
    #[serde(rename = "unavailable")]
    Unavailable,
}

impl Availability {
    /// Every member, in the spec's order.
    pub const ALL: [Self; 2] = [Self::Available, Self::Unavailable];
    /// The member's name in the spec.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Available => "available",
            Self::Unavailable => "unavailable",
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
            b"available" => Some(Self::Available),
            b"unavailable" => Some(Self::Unavailable),
            _ => None,
        }
    }
}

impl std::fmt::Display for Availability {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

/// Every value at one moment.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ObserveSnapshot {
    /// The version of this document. Always `1`.
    #[serde(rename = "schemaVersion")]
    pub schema_version: u32,
    /// Random for each runtime, and kept across resets. Not empty.
    #[serde(rename = "sourceId")]
    pub source_id: String,
    /// Starts at 1 and gains 1 with each successful reset. At least 1.
    #[serde(rename = "sessionEpoch")]
    pub session_epoch: u64,
    /// Whose view a document shows.
    pub profile: ObserveProfile,
    /// The number of this profile's latest event. The first is 1. At least 0.
    pub sequence: u64,
    /// Gains 1 with each event, and each time that the Player history is wiped. At least 0.
    pub revision: u64,
    /// The UI tree's `frameSequence`. At least 0.
    #[serde(rename = "uiFrame")]
    pub ui_frame: u64,
    /// The UI tree's `revision`, as this profile sees it. At least 0.
    #[serde(rename = "uiRevision")]
    pub ui_revision: u64,
    /// The World tree's `frameSequence`. At least 0.
    #[serde(rename = "worldFrame")]
    pub world_frame: u64,
    /// The World tree's `revision`, as this profile sees it. At least 0.
    #[serde(rename = "worldRevision")]
    pub world_revision: u64,
    /// What this document is. Always `"snapshot"`.
    pub kind: String,
    /// By ascending `registrationId`.
    pub entries: Vec<ObserveEntry>,
}

impl ObserveSnapshot {
    /// What `schema_version` always is.
    pub const SCHEMA_VERSION: u32 = 1;
    /// What `kind` always is.
    pub const KIND: &str = "snapshot";
}

/// One registration and its state. `value` comes exactly with the status `available`.
/// `error` comes exactly with the status `unavailable`. `runtimeId` is empty exactly for
/// the source `world`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ObserveEntry {
    /// The owner. At least 1.
    #[serde(rename = "ownerId")]
    pub owner_id: u64,
    /// The registration. Registering a name again gives a new one. At least 1.
    #[serde(rename = "registrationId")]
    pub registration_id: u64,
    /// What an owner's life is tied to.
    pub source: ObserveSource,
    /// The id of the owner's node or object; empty for `world`.
    #[serde(rename = "runtimeId")]
    pub runtime_id: String,
    /// Unique within the owner. Not empty.
    pub name: String,
    /// Whether a registration has a value.
    pub status: Availability,
    /// A value with its type. Two are equal only if their types are: the integer 5 is not the
    /// number 5.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub value: Option<ObservedValue>,
    /// Why there is no value. Only the number is ever sent.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<ValueError>,
}

/// What has happened since a subscription was last polled. Only the status `ok` comes with
/// events.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ObserveChanges {
    /// The version of this document. Always `1`.
    #[serde(rename = "schemaVersion")]
    pub schema_version: u32,
    /// Random for each runtime, and kept across resets. Not empty.
    #[serde(rename = "sourceId")]
    pub source_id: String,
    /// Starts at 1 and gains 1 with each successful reset. At least 1.
    #[serde(rename = "sessionEpoch")]
    pub session_epoch: u64,
    /// Whose view a document shows.
    pub profile: ObserveProfile,
    /// The number of this profile's latest event. The first is 1. At least 0.
    pub sequence: u64,
    /// Gains 1 with each event, and each time that the Player history is wiped. At least 0.
    pub revision: u64,
    /// The UI tree's `frameSequence`. At least 0.
    #[serde(rename = "uiFrame")]
    pub ui_frame: u64,
    /// The UI tree's `revision`, as this profile sees it. At least 0.
    #[serde(rename = "uiRevision")]
    pub ui_revision: u64,
    /// The World tree's `frameSequence`. At least 0.
    #[serde(rename = "worldFrame")]
    pub world_frame: u64,
    /// The World tree's `revision`, as this profile sees it. At least 0.
    #[serde(rename = "worldRevision")]
    pub world_revision: u64,
    /// What this document is. Always `"changes"`.
    pub kind: String,
    /// Whether a subscription is still whole. One that is not stays so: unsubscribe, and
    /// subscribe again.
    pub status: ChangesStatus,
    /// Oldest first, numbered without a hole up to `sequence`.
    pub events: Vec<ObserveEvent>,
}

impl ObserveChanges {
    /// What `schema_version` always is.
    pub const SCHEMA_VERSION: u32 = 1;
    /// What `kind` always is.
    pub const KIND: &str = "changes";
}

/// Whether a subscription is still whole. One that is not stays so: unsubscribe, and
/// subscribe again.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Serialize, Deserialize)]
pub enum ChangesStatus {
    /// No event is missing.
    #[serde(rename = "ok")]
    Ok,
    /// Events were dropped before they were polled.
    #[serde(rename = "gap")]
    Gap,
    /// There has been a reset.
    #[serde(rename = "stale_session")]
    StaleSession,
}

impl ChangesStatus {
    /// Every member, in the spec's order.
    pub const ALL: [Self; 3] = [Self::Ok, Self::Gap, Self::StaleSession];
    /// The member's name in the spec.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Ok => "ok",
            Self::Gap => "gap",
            Self::StaleSession => "stale_session",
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
            b"ok" => Some(Self::Ok),
            b"gap" => Some(Self::Gap),
            b"stale_session" => Some(Self::StaleSession),
            _ => None,
        }
    }
}

impl std::fmt::Display for ChangesStatus {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

/// One change of one registration. The header is that of the moment when it happened.
/// `before` comes exactly with the `beforeStatus` `available`. `beforeError` comes exactly
/// with the `beforeStatus` `unavailable`. `after` comes exactly with the `afterStatus`
/// `available`. `afterError` comes exactly with the `afterStatus` `unavailable`. Exactly a
/// `removed` event has no after side. `runtimeId` is empty exactly for the source `world`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ObserveEvent {
    /// The version of this document. Always `1`.
    #[serde(rename = "schemaVersion")]
    pub schema_version: u32,
    /// Random for each runtime, and kept across resets. Not empty.
    #[serde(rename = "sourceId")]
    pub source_id: String,
    /// Starts at 1 and gains 1 with each successful reset. At least 1.
    #[serde(rename = "sessionEpoch")]
    pub session_epoch: u64,
    /// Whose view a document shows.
    pub profile: ObserveProfile,
    /// The number of this profile's latest event. The first is 1. At least 0.
    pub sequence: u64,
    /// Gains 1 with each event, and each time that the Player history is wiped. At least 0.
    pub revision: u64,
    /// The UI tree's `frameSequence`. At least 0.
    #[serde(rename = "uiFrame")]
    pub ui_frame: u64,
    /// The UI tree's `revision`, as this profile sees it. At least 0.
    #[serde(rename = "uiRevision")]
    pub ui_revision: u64,
    /// The World tree's `frameSequence`. At least 0.
    #[serde(rename = "worldFrame")]
    pub world_frame: u64,
    /// The World tree's `revision`, as this profile sees it. At least 0.
    #[serde(rename = "worldRevision")]
    pub world_revision: u64,
    /// The owner. At least 1.
    #[serde(rename = "ownerId")]
    pub owner_id: u64,
    /// The registration. Registering a name again gives a new one. At least 1.
    #[serde(rename = "registrationId")]
    pub registration_id: u64,
    /// What an owner's life is tied to.
    pub source: ObserveSource,
    /// The id of the owner's node or object; empty for `world`.
    #[serde(rename = "runtimeId")]
    pub runtime_id: String,
    /// Unique within the owner. Not empty.
    pub name: String,
    /// What became of a registration.
    pub kind: ObserveEventKind,
    /// What brought an event about.
    pub boundary: ObserveBoundary,
    /// Whether there was a value before.
    #[serde(
        rename = "beforeStatus",
        skip_serializing_if = "Option::is_none"
    )]
    pub before_status: Option<Availability>,
    /// The value before.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub before: Option<ObservedValue>,
    /// Why there was none before.
    #[serde(
        rename = "beforeError",
        skip_serializing_if = "Option::is_none"
    )]
    pub before_error: Option<ValueError>,
    /// Whether there was a value after.
    #[serde(
        rename = "afterStatus",
        skip_serializing_if = "Option::is_none"
    )]
    pub after_status: Option<Availability>,
    /// The value after.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub after: Option<ObservedValue>,
    /// Why there was none after.
    #[serde(
        rename = "afterError",
        skip_serializing_if = "Option::is_none"
    )]
    pub after_error: Option<ValueError>,
}

impl ObserveEvent {
    /// What `schema_version` always is.
    pub const SCHEMA_VERSION: u32 = 1;
}

/// What became of a registration.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Serialize, Deserialize)]
pub enum ObserveEventKind {
    /// Its first sample was a value.
    #[serde(rename = "added")]
    Added,
    /// It has another value.
    #[serde(rename = "changed")]
    Changed,
    /// It was created, or a sample failed.
    #[serde(rename = "unavailable")]
    Unavailable,
    /// It has a value again after a failure.
    #[serde(rename = "recovered")]
    Recovered,
    /// It was unregistered, or its owner ended.
    #[serde(rename = "removed")]
    Removed,
}

impl ObserveEventKind {
    /// Every member, in the spec's order.
    pub const ALL: [Self; 5] = [
        Self::Added,
        Self::Changed,
        Self::Unavailable,
        Self::Recovered,
        Self::Removed,
    ];
    /// The member's name in the spec.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Added => "added",
            Self::Changed => "changed",
            Self::Unavailable => "unavailable",
            Self::Recovered => "recovered",
            Self::Removed => "removed",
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
            b"added" => Some(Self::Added),
            b"changed" => Some(Self::Changed),
            b"unavailable" => Some(Self::Unavailable),
            b"recovered" => Some(Self::Recovered),
            b"removed" => Some(Self::Removed),
            _ => None,
        }
    }
}

impl std::fmt::Display for ObserveEventKind {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

/// What brought an event about.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Serialize, Deserialize)]
pub enum ObserveBoundary {
    /// A frame was accepted.
    #[serde(rename = "frame")]
    Frame,
    /// The game published the value at once.
    #[serde(rename = "explicit")]
    Explicit,
    /// A registration began or ended.
    #[serde(rename = "lifecycle")]
    Lifecycle,
}

impl ObserveBoundary {
    /// Every member, in the spec's order.
    pub const ALL: [Self; 3] = [Self::Frame, Self::Explicit, Self::Lifecycle];
    /// The member's name in the spec.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Frame => "frame",
            Self::Explicit => "explicit",
            Self::Lifecycle => "lifecycle",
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
            b"frame" => Some(Self::Frame),
            b"explicit" => Some(Self::Explicit),
            b"lifecycle" => Some(Self::Lifecycle),
            _ => None,
        }
    }
}

impl std::fmt::Display for ObserveBoundary {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

/// For each of an entry's or event's values that has an `enumType`, a catalog with just
/// that type.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct EnumCatalogs {
    /// The type of `value`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub value: Option<EnumDefinitions>,
    /// The type of `before`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub before: Option<EnumDefinitions>,
    /// The type of `after`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub after: Option<EnumDefinitions>,
}

/// A snapshot as it travels.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct WrappedSnapshot {
    /// Every value at one moment.
    pub document: ObserveSnapshot,
    /// One for each entry, in the same order.
    pub catalogs: Vec<EnumCatalogs>,
}

/// Changes as they travel.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct WrappedChanges {
    /// What has happened since a subscription was last polled.
    pub document: ObserveChanges,
    /// One for each event, in the same order.
    pub catalogs: Vec<EnumCatalogs>,
}

/// A new subscription, and the snapshot from which its changes go on.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ObserveSubscription {
    /// It belongs to this connection. At least 1.
    #[serde(rename = "subscriptionId")]
    pub subscription_id: u64,
    /// A snapshot as it travels.
    pub snapshot: WrappedSnapshot,
}

/// Names a subscription of this connection.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct SubscriptionRequest {
    /// As `subscribe_observations` gave it. At least 1.
    #[serde(rename = "subscriptionId")]
    pub subscription_id: u64,
}

/// Always null. Always `null`.
pub type Unsubscribed = serde_json::Value;

/// Why one of an adapter's calls on observed values failed. It never crosses the socket.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(serde_repr::Serialize_repr, serde_repr::Deserialize_repr)]
#[repr(i32)]
pub enum ObserveFault {
    /// A source, id, name, error code or limit is not valid.
    BadArgument = 1,
    /// The owner, registration or subscription has ended, or the last frame lacks the id.
    Stale = 2,
    /// The thing has an owner already, or the name is taken.
    Duplicate = 3,
    /// A sample was staged outside the frame of its owner's tree.
    NoOpenFrame = 4,
    /// The runtime failed.
    Internal = 5,
}

impl ObserveFault {
    /// Every member, in the spec's order.
    pub const ALL: [Self; 5] = [
        Self::BadArgument,
        Self::Stale,
        Self::Duplicate,
        Self::NoOpenFrame,
        Self::Internal,
    ];
    /// The member's name in the spec.
    pub const fn name(self) -> &'static str {
        match self {
            Self::BadArgument => "bad_argument",
            Self::Stale => "stale",
            Self::Duplicate => "duplicate",
            Self::NoOpenFrame => "no_open_frame",
            Self::Internal => "internal",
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
            b"bad_argument" => Some(Self::BadArgument),
            b"stale" => Some(Self::Stale),
            b"duplicate" => Some(Self::Duplicate),
            b"no_open_frame" => Some(Self::NoOpenFrame),
            b"internal" => Some(Self::Internal),
            _ => None,
        }
    }
    /// The member's number on the wire.
    pub const fn code(self) -> i32 {
        self as i32
    }
    /// The member with this number.
    pub const fn from_code(code: i32) -> Option<Self> {
        match code {
            1 => Some(Self::BadArgument),
            2 => Some(Self::Stale),
            3 => Some(Self::Duplicate),
            4 => Some(Self::NoOpenFrame),
            5 => Some(Self::Internal),
            _ => None,
        }
    }
}

impl std::fmt::Display for ObserveFault {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}
