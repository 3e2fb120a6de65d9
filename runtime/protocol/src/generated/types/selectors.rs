// Generated from the spec by `make generate`. Do not edit.

//! Gua's way to search the tree.

#[allow(unused_imports)]
use {super::*, serde::{Deserialize, Serialize}};

/// Criteria that must all hold. Null, the empty string and 0 mean no criterion. Unknown
/// fields are ignored.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Selector {
    /// Compared with the node's id.
    #[serde(
        rename = "selectorId",
        skip_serializing_if = "Option::is_none"
    )]
    pub selector_id: Option<String>,
    /// The match mode of `selectorId`. At least 0.
    #[serde(rename = "idMatch", skip_serializing_if = "Option::is_none")]
    pub id_match: Option<u32>,
    /// Compared with its role.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub role: Option<String>,
    /// The match mode of `role`. At least 0.
    #[serde(
        rename = "roleMatch",
        skip_serializing_if = "Option::is_none"
    )]
    pub role_match: Option<u32>,
    /// Compared with its label.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// The match mode of `name`. At least 0.
    #[serde(
        rename = "nameMatch",
        skip_serializing_if = "Option::is_none"
    )]
    pub name_match: Option<u32>,
    /// Compared with its text, or its label if it has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    /// The match mode of `text`. At least 0.
    #[serde(
        rename = "textMatch",
        skip_serializing_if = "Option::is_none"
    )]
    pub text_match: Option<u32>,
    /// Only descendants of this node.
    #[serde(rename = "parentId", skip_serializing_if = "Option::is_none")]
    pub parent_id: Option<String>,
    /// Not 0: only the children of `parentId`. At least 0.
    #[serde(
        rename = "directChild",
        skip_serializing_if = "Option::is_none"
    )]
    pub direct_child: Option<u32>,
    /// A state filter on the node's own flag. At least 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub visible: Option<u32>,
    /// A state filter on the node's own flag. At least 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub enabled: Option<u32>,
}

/// How a selector compares text. Case always counts.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(serde_repr::Serialize_repr, serde_repr::Deserialize_repr)]
#[repr(i32)]
pub enum MatchMode {
    /// The whole text.
    Exact = 0,
    /// Any part of it.
    Contains = 1,
    /// An unanchored regular expression, with lookaround and backreferences.
    Regex = 2,
}

impl MatchMode {
    /// Every member, in the spec's order.
    pub const ALL: [Self; 3] = [Self::Exact, Self::Contains, Self::Regex];
    /// The member's name in the spec.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Exact => "exact",
            Self::Contains => "contains",
            Self::Regex => "regex",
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
            b"exact" => Some(Self::Exact),
            b"contains" => Some(Self::Contains),
            b"regex" => Some(Self::Regex),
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
            0 => Some(Self::Exact),
            1 => Some(Self::Contains),
            2 => Some(Self::Regex),
            _ => None,
        }
    }
}

impl std::fmt::Display for MatchMode {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

/// How a selector tests a flag.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(serde_repr::Serialize_repr, serde_repr::Deserialize_repr)]
#[repr(i32)]
pub enum StateFilter {
    /// Either value.
    Any = 0,
    /// It must be false.
    MustBeFalse = 1,
    /// It must be true.
    MustBeTrue = 2,
}

impl StateFilter {
    /// Every member, in the spec's order.
    pub const ALL: [Self; 3] = [Self::Any, Self::MustBeFalse, Self::MustBeTrue];
    /// The member's name in the spec.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Any => "any",
            Self::MustBeFalse => "must_be_false",
            Self::MustBeTrue => "must_be_true",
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
            b"any" => Some(Self::Any),
            b"must_be_false" => Some(Self::MustBeFalse),
            b"must_be_true" => Some(Self::MustBeTrue),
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
            0 => Some(Self::Any),
            1 => Some(Self::MustBeFalse),
            2 => Some(Self::MustBeTrue),
            _ => None,
        }
    }
}

impl std::fmt::Display for StateFilter {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

/// Why a selector is not valid, unless it is the regular expression's fault.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Serialize, Deserialize)]
pub enum SelectorFault {
    /// A criterion that is set has a mode other than 0 to 2.
    #[serde(rename = "unknown match mode")]
    UnknownMatchMode,
    /// A filter is not 0 to 2.
    #[serde(rename = "unknown state filter")]
    UnknownStateFilter,
}

impl SelectorFault {
    /// Every member, in the spec's order.
    pub const ALL: [Self; 2] = [Self::UnknownMatchMode, Self::UnknownStateFilter];
    /// The member's name in the spec.
    pub const fn name(self) -> &'static str {
        match self {
            Self::UnknownMatchMode => "unknown match mode",
            Self::UnknownStateFilter => "unknown state filter",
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
            b"unknown match mode" => Some(Self::UnknownMatchMode),
            b"unknown state filter" => Some(Self::UnknownStateFilter),
            _ => None,
        }
    }
}

impl std::fmt::Display for SelectorFault {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

/// The nodes that a selector matched.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct QueryResult {
    /// False if the selector could not be used.
    pub valid: bool,
    /// Why it is not valid. Not empty.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
    /// In tree order.
    pub matches: Vec<QueryMatch>,
}

/// A matched node.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct QueryMatch {
    /// Its id. Not empty.
    pub id: String,
    /// What kind of control a node is. The role decides its actions.
    pub role: Role,
    /// Its label. Only an agent policy can leave it out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub label: Option<String>,
    /// Its parent; null on a root.
    #[serde(
        rename = "parentId",
        deserialize_with = "Option::deserialize"
    )]
    pub parent_id: Option<String>,
}
