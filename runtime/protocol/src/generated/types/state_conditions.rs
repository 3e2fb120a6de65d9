// Generated from the spec by `make generate`. Do not edit.

//! What `wait` can ask of an observed value or a World object.

#[allow(unused_imports)]
use {super::*, serde::{Deserialize, Serialize}};

/// Tests of one value, which must all hold. Numbers compare by value, whether integer or
/// not, and an enum by its name. `equalTo` and `notEqualTo` are never null.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Comparison {
    /// It is this. An array is compared with a list in order, and with a set in any order.
    #[serde(rename = "equalTo", skip_serializing_if = "Option::is_none")]
    pub equal_to: Option<serde_json::Value>,
    /// It is not this.
    #[serde(
        rename = "notEqualTo",
        skip_serializing_if = "Option::is_none"
    )]
    pub not_equal_to: Option<serde_json::Value>,
    /// It is a number less than this.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub below: Option<f64>,
    /// It is a number no greater than this.
    #[serde(rename = "atMost", skip_serializing_if = "Option::is_none")]
    pub at_most: Option<f64>,
    /// It is a number greater than this.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub above: Option<f64>,
    /// It is a number no less than this.
    #[serde(rename = "atLeast", skip_serializing_if = "Option::is_none")]
    pub at_least: Option<f64>,
    /// It is a string with this part, or a collection with this element. One of `string`,
    /// `number`, `boolean`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub contains: Option<serde_json::Value>,
}

/// One observed value must be available, and pass a comparison if there is one.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct ObservedCondition {
    /// Its name. Not empty.
    pub name: String,
    /// The source of its owner; any by default.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub source: Option<ObserveSource>,
    /// The id of its owner's node or object; any by default. Not empty.
    #[serde(
        rename = "runtimeId",
        skip_serializing_if = "Option::is_none"
    )]
    pub runtime_id: Option<String>,
    /// Tests of one value, which must all hold. Numbers compare by value, whether integer or
    /// not, and an enum by its name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub is: Option<Comparison>,
}

/// The criteria, from `id` to `near`, choose World objects. At least one must match, unless
/// `count` says how many.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct ObjectCondition {
    /// Its id. Not empty.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    /// Its kind. Not empty.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub kind: Option<String>,
    /// Its label. Not empty.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub label: Option<String>,
    /// One of its tags. Not empty.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tag: Option<String>,
    /// Another object of the same space is within a distance.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub near: Option<Proximity>,
    /// How many objects match; 0 waits until none does. At least 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub count: Option<u32>,
    /// A field of the only match: `label`, `active`, `visibleToPlayer`, `tags`, `position.x`,
    /// `.y` or `.z`, or `state.` and a key. Matching
    /// `^(label|active|visibleToPlayer|tags|position\.[xyz]|state\..+)$`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub field: Option<String>,
    /// What the field must be.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub is: Option<Comparison>,
}

/// Another object of the same space is within a distance.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Proximity {
    /// The other object's id. Not empty.
    pub id: String,
    /// In a straight line. At least 0.
    pub distance: f64,
}
