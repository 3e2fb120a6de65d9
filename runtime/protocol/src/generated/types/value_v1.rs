// Generated from the spec by `make generate`. Do not edit.

//! The typed values that a game publishes. There is no null, no object and no nested
//! collection.

#[allow(unused_imports)]
use {super::*, serde::{Deserialize, Serialize}};

/// A value with its type. Two are equal only if their types are: the integer 5 is not the
/// number 5.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type")]
pub enum ObservedValue {
    /// True or false.
    #[serde(rename = "bool")]
    Bool {
        /// The value.
        value: bool,
    },
    /// A whole number that every JSON parser reads exactly.
    #[serde(rename = "integer")]
    Integer {
        /// The value. At least -9007199254740991.
        value: i64,
    },
    /// A finite 64-bit float.
    #[serde(rename = "number")]
    Number {
        /// The value. It may look whole.
        value: f64,
    },
    /// Any Unicode text.
    #[serde(rename = "string")]
    String {
        /// The value.
        value: String,
    },
    /// One member of a registered type.
    #[serde(rename = "enum")]
    Enum {
        /// Two or more ASCII identifiers joined by dots, such as `port.Tide`. Matching
        /// `^[A-Za-z_][A-Za-z0-9_]*(\.[A-Za-z_][A-Za-z0-9_]*)+$`.
        #[serde(rename = "enumType")]
        enum_type: String,
        /// The member's name. Not empty.
        value: String,
    },
    /// Scalars of one type, in order. `enumType` comes exactly with elements of type `enum`.
    /// Elements of type `bool` are booleans. Elements of type `integer` are exact integers.
    /// Elements of type `number` are numbers. Elements of type `string` are strings. Elements
    /// of type `enum` are names.
    #[serde(rename = "list")]
    List {
        /// The type of a collection's elements.
        #[serde(rename = "elementType")]
        element_type: ScalarType,
        /// Two or more ASCII identifiers joined by dots, such as `port.Tide`. Matching
        /// `^[A-Za-z_][A-Za-z0-9_]*(\.[A-Za-z_][A-Za-z0-9_]*)+$`.
        #[serde(
            rename = "enumType",
            skip_serializing_if = "Option::is_none"
        )]
        enum_type: Option<String>,
        /// The bare payloads of the elements.
        value: Vec<serde_json::Value>,
    },
    /// Distinct scalars of one type. Their order does not count. `enumType` comes exactly with
    /// elements of type `enum`. Elements of type `bool` are booleans. Elements of type
    /// `integer` are exact integers. Elements of type `number` are numbers. Elements of type
    /// `string` are strings. Elements of type `enum` are names.
    #[serde(rename = "set")]
    Set {
        /// The type of a collection's elements.
        #[serde(rename = "elementType")]
        element_type: ScalarType,
        /// Two or more ASCII identifiers joined by dots, such as `port.Tide`. Matching
        /// `^[A-Za-z_][A-Za-z0-9_]*(\.[A-Za-z_][A-Za-z0-9_]*)+$`.
        #[serde(
            rename = "enumType",
            skip_serializing_if = "Option::is_none"
        )]
        enum_type: Option<String>,
        /// The bare payloads of the elements. Without repeats.
        value: Vec<serde_json::Value>,
    },
}

impl ObservedValue {
    /// The variant's tag on the wire.
    pub const fn name(&self) -> &'static str {
        match self {
            Self::Bool { .. } => "bool",
            Self::Integer { .. } => "integer",
            Self::Number { .. } => "number",
            Self::String { .. } => "string",
            Self::Enum { .. } => "enum",
            Self::List { .. } => "list",
            Self::Set { .. } => "set",
        }
    }
}

/// The type of a collection's elements.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Serialize, Deserialize)]
pub enum ScalarType {
    /// True or false.
    #[serde(rename = "bool")]
    Bool,
    /// Whole numbers.
    #[serde(rename = "integer")]
    Integer,
    /// Floats.
    #[serde(rename = "number")]
    Number,
    /// Text.
    #[serde(rename = "string")]
    String,
    /// Members of `enumType`.
    #[serde(rename = "enum")]
    Enum,
}

impl ScalarType {
    /// Every member, in the spec's order.
    pub const ALL: [Self; 5] = [
        Self::Bool,
        Self::Integer,
        Self::Number,
        Self::String,
        Self::Enum,
    ];
    /// The member's name in the spec.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Bool => "bool",
            Self::Integer => "integer",
            Self::Number => "number",
            Self::String => "string",
            Self::Enum => "enum",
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
            b"bool" => Some(Self::Bool),
            b"integer" => Some(Self::Integer),
            b"number" => Some(Self::Number),
            b"string" => Some(Self::String),
            b"enum" => Some(Self::Enum),
            _ => None,
        }
    }
}

impl std::fmt::Display for ScalarType {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

/// Two or more ASCII identifiers joined by dots, such as `port.Tide`. Matching
/// `^[A-Za-z_][A-Za-z0-9_]*(\.[A-Za-z_][A-Za-z0-9_]*)+$`.
pub type EnumTypeName = String;

/// An enum type. Its members have no identity but their names.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct EnumDefinition {
    /// Two or more ASCII identifiers joined by dots, such as `port.Tide`. Matching
    /// `^[A-Za-z_][A-Za-z0-9_]*(\.[A-Za-z_][A-Za-z0-9_]*)+$`.
    #[serde(rename = "enumType")]
    pub enum_type: String,
    /// In the order in which they were first registered. Not empty, without repeats.
    pub members: Vec<String>,
}

/// An enum catalog.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct EnumDefinitions {
    /// The version of this document. Always `1`.
    #[serde(rename = "schemaVersion")]
    pub schema_version: u32,
    /// Sorted by `enumType`.
    pub enums: Vec<EnumDefinition>,
}

impl EnumDefinitions {
    /// What `schema_version` always is.
    pub const SCHEMA_VERSION: u32 = 1;
}

impl Default for EnumDefinitions {
    fn default() -> Self {
        Self {
            schema_version: Self::SCHEMA_VERSION,
            enums: Default::default(),
        }
    }
}

/// Why there is no value. Only the number is ever sent.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(serde_repr::Serialize_repr, serde_repr::Deserialize_repr)]
#[repr(i32)]
pub enum ValueError {
    /// The getter gave nothing, or an enum type is malformed.
    Structure = 1,
    /// No Value has this type, such as an object, a vector or a nested list.
    ForbiddenType = 2,
    /// An integer is fractional or beyond 53 bits.
    Range = 3,
    /// A number is NaN or infinite.
    NonFinite = 4,
    /// A string is not valid Unicode.
    Unicode = 5,
    /// The enum type is not registered.
    EnumUnknown = 6,
    /// The enum type is registered with other members.
    EnumConflict = 7,
    /// The name is not a member of the type.
    EnumMember = 8,
    /// An element is not of the type of its collection.
    ElementType = 9,
    /// A set or an enum type has something twice.
    Duplicate = 10,
    /// The runtime or its binding failed.
    Internal = 11,
    /// The getter threw.
    GetterFailed = 100,
    /// There has been no sample yet.
    NotSampled = 101,
    /// The value is withheld.
    Sensitive = 102,
}

impl ValueError {
    /// Every member, in the spec's order.
    pub const ALL: [Self; 14] = [
        Self::Structure,
        Self::ForbiddenType,
        Self::Range,
        Self::NonFinite,
        Self::Unicode,
        Self::EnumUnknown,
        Self::EnumConflict,
        Self::EnumMember,
        Self::ElementType,
        Self::Duplicate,
        Self::Internal,
        Self::GetterFailed,
        Self::NotSampled,
        Self::Sensitive,
    ];
    /// The member's name in the spec.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Structure => "structure",
            Self::ForbiddenType => "forbidden_type",
            Self::Range => "range",
            Self::NonFinite => "non_finite",
            Self::Unicode => "unicode",
            Self::EnumUnknown => "enum_unknown",
            Self::EnumConflict => "enum_conflict",
            Self::EnumMember => "enum_member",
            Self::ElementType => "element_type",
            Self::Duplicate => "duplicate",
            Self::Internal => "internal",
            Self::GetterFailed => "getter_failed",
            Self::NotSampled => "not_sampled",
            Self::Sensitive => "sensitive",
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
            b"structure" => Some(Self::Structure),
            b"forbidden_type" => Some(Self::ForbiddenType),
            b"range" => Some(Self::Range),
            b"non_finite" => Some(Self::NonFinite),
            b"unicode" => Some(Self::Unicode),
            b"enum_unknown" => Some(Self::EnumUnknown),
            b"enum_conflict" => Some(Self::EnumConflict),
            b"enum_member" => Some(Self::EnumMember),
            b"element_type" => Some(Self::ElementType),
            b"duplicate" => Some(Self::Duplicate),
            b"internal" => Some(Self::Internal),
            b"getter_failed" => Some(Self::GetterFailed),
            b"not_sampled" => Some(Self::NotSampled),
            b"sensitive" => Some(Self::Sensitive),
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
            1 => Some(Self::Structure),
            2 => Some(Self::ForbiddenType),
            3 => Some(Self::Range),
            4 => Some(Self::NonFinite),
            5 => Some(Self::Unicode),
            6 => Some(Self::EnumUnknown),
            7 => Some(Self::EnumConflict),
            8 => Some(Self::EnumMember),
            9 => Some(Self::ElementType),
            10 => Some(Self::Duplicate),
            11 => Some(Self::Internal),
            100 => Some(Self::GetterFailed),
            101 => Some(Self::NotSampled),
            102 => Some(Self::Sensitive),
            _ => None,
        }
    }
}

impl std::fmt::Display for ValueError {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}
