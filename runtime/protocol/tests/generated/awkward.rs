// Generated from the spec by `make generate`. Do not edit.

//! Names, descriptions and types that are hard on a generator. \*/ } not code {

#[allow(unused_imports)]
use {super::*, serde::{Deserialize, Serialize}};

/// Fields that are named as a keyword, a built-in or a local of some language.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Keywords {
    /// Ends a line fn and another and more .
    #[serde(rename = "type")]
    pub type_: String,
    /// \</summary\> \& \<b\>bold\</b\> and `a < b`.
    #[serde(rename = "match", skip_serializing_if = "Option::is_none")]
    pub match_: Option<bool>,
    /// \[url=x\]a link\[/url\], \[Node\] and `[/code]`.
    #[serde(rename = "self", skip_serializing_if = "Option::is_none")]
    pub self_: Option<i64>,
    /// @deprecated \`\``assert!(false);`\`\`
    #[serde(skip_serializing_if = "Option::is_none")]
    pub class: Option<f64>,
    /// \- a list | a cell, 1. a number, # a heading \\
    #[serde(skip_serializing_if = "Option::is_none")]
    pub script: Option<String>,
    /// indented, with one \` backtick and "quotes".
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dict: Option<String>,
    /// A lambda's parameter.
    #[serde(deserialize_with = "Option::deserialize")]
    pub value: Option<String>,
    /// A method's parameter.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub writer: Vec<i64>,
    /// A constant. Always `"\"{0}\" \\ \n é 🎮"`.
    #[serde(rename = "kebab-case")]
    pub kebab_case: String,
    /// A default. `"say \"hi\""` if left out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mood: Option<Mood>,
    /// A whole default. `-2` if left out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub speed: Option<f64>,
}

impl Keywords {
    /// What `kebab_case` always is.
    pub const KEBAB_CASE: &str = "\"{0}\" \\ \n é 🎮";
    /// `mood`, or what leaving it out means.
    pub fn mood_or_default(&self) -> Mood {
        self.mood.unwrap_or(Mood::Greeting)
    }
    /// `speed`, or what leaving it out means.
    pub fn speed_or_default(&self) -> f64 {
        self.speed.unwrap_or(-2.0)
    }
}

impl Default for Keywords {
    fn default() -> Self {
        Self {
            type_: Default::default(),
            match_: Default::default(),
            self_: Default::default(),
            class: Default::default(),
            script: Default::default(),
            dict: Default::default(),
            value: Default::default(),
            writer: Default::default(),
            kebab_case: Self::KEBAB_CASE.to_owned(),
            mood: Default::default(),
            speed: Default::default(),
        }
    }
}

/// Members that no identifier can spell, or that name something else.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Serialize, Deserialize)]
pub enum Mood {
    /// `say "hi"`.
    #[serde(rename = "say \"hi\"")]
    Greeting,
    /// \`\`.
    #[serde(rename = "")]
    Silent,
    /// `all`.
    #[serde(rename = "all")]
    All,
    /// `self`.
    #[serde(rename = "self")]
    Self_,
    /// `none`.
    #[serde(rename = "none")]
    None,
}

impl Mood {
    /// Every member, in the spec's order.
    pub const ALL: [Self; 5] = [
        Self::Greeting,
        Self::Silent,
        Self::All,
        Self::Self_,
        Self::None,
    ];
    /// The member's name in the spec.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Greeting => "say \"hi\"",
            Self::Silent => "",
            Self::All => "all",
            Self::Self_ => "self",
            Self::None => "none",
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
            b"say \"hi\"" => Some(Self::Greeting),
            b"" => Some(Self::Silent),
            b"all" => Some(Self::All),
            b"self" => Some(Self::Self_),
            b"none" => Some(Self::None),
            _ => None,
        }
    }
}

impl std::fmt::Display for Mood {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

/// Collections inside collections.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Nested {
    /// Lists of numbers that may be null.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub grid: Vec<Vec<Option<f64>>>,
    /// Lists of enum members by name.
    #[serde(
        rename = "byName",
        default,
        skip_serializing_if = ":: std :: collections :: BTreeMap::is_empty"
    )]
    pub by_name: std::collections::BTreeMap<String, Vec<Mood>>,
    /// A list that may be null.
    #[serde(deserialize_with = "Option::deserialize")]
    pub maybe: Option<Vec<String>>,
    /// Empty differs from absent.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tags: Option<Vec<String>>,
    /// Records that may be null.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub holes: Vec<Option<Box<Chain>>>,
    /// Any JSON.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub anything: Option<serde_json::Value>,
}

/// Contains itself, and must say where it ends.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Chain {
    /// The rest.
    #[serde(
        rename = "nextLink",
        deserialize_with = "Option::deserialize"
    )]
    pub next_link: Option<Box<Chain>>,
}

/// A whole document with a constant, told apart by a field that is a keyword.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "class")]
pub enum Report {
    /// It was seen. Only a number has a `unit`.
    #[serde(rename = "seen")]
    Seen {
        /// The format. Always `"1"`.
        version: String,
        /// What was seen. One of `string`, `number`, `null`.
        reading: serde_json::Value,
        /// What it counts.
        #[serde(skip_serializing_if = "Option::is_none")]
        unit: Option<String>,
    },
    /// It was not.
    #[serde(rename = "missed")]
    Missed {
        /// The format. Always `"1"`.
        version: String,
    },
}

impl Report {
    /// What `version` always is.
    pub const VERSION: &str = "1";
    /// The variant's tag on the wire.
    pub const fn name(&self) -> &'static str {
        match self {
            Self::Seen { .. } => "seen",
            Self::Missed { .. } => "missed",
        }
    }
}

/// A result that says nothing. Always `null`.
pub type Nothing = serde_json::Value;

/// A choice between definitions that share no tag. One of `Chain`, `Report`.
pub type AnyDocument = serde_json::Value;

/// A union that contains itself, and whose variants share their one field's name.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type")]
pub enum Formula {
    /// A number.
    #[serde(rename = "number")]
    Number {
        /// Itself.
        of: f64,
    },
    /// The opposite.
    #[serde(rename = "negation")]
    Negation {
        /// A union that contains itself, and whose variants share their one field's name.
        of: Box<Formula>,
    },
}

impl Formula {
    /// The variant's tag on the wire.
    pub const fn name(&self) -> &'static str {
        match self {
            Self::Number { .. } => "number",
            Self::Negation { .. } => "negation",
        }
    }
}
