// Generated from the spec by `make generate`. Do not edit.

//! Acting only if the game is still as the client last saw it.

#[allow(unused_imports)]
use {super::*, serde::{Deserialize, Serialize}};

/// What must still be so, both when a request is queued and when the game takes it.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Guard {
    /// The epoch that the client saw. At least 1.
    #[serde(rename = "expectedSessionEpoch")]
    pub expected_session_epoch: u64,
    /// Compared, never granted.
    #[serde(rename = "expectedProfile")]
    pub expected_profile: ObservationProfile,
    /// The revision that it saw: of the tree for an action, of the map for semantic input. Raw
    /// input ignores it. At least 0.
    #[serde(rename = "expectedRevision")]
    pub expected_revision: u64,
}

/// The fields of a guarded command: a guard, and those of the plain command, which must be
/// exactly right as a `StrictAction` or a `GameInput`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct GuardedFields {
    /// The epoch that the client saw. At least 1.
    #[serde(rename = "expectedSessionEpoch")]
    pub expected_session_epoch: u64,
    /// Compared, never granted.
    #[serde(rename = "expectedProfile")]
    pub expected_profile: ObservationProfile,
    /// The revision that it saw: of the tree for an action, of the map for semantic input. Raw
    /// input ignores it. At least 0.
    #[serde(rename = "expectedRevision")]
    pub expected_revision: u64,
    /// As in the plain command.
    #[serde(rename = "nodeId", skip_serializing_if = "Option::is_none")]
    pub node_id: Option<serde_json::Value>,
    /// As in the plain command.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub value: Option<serde_json::Value>,
    /// As in the plain command.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub checked: Option<serde_json::Value>,
    /// As in the plain command.
    #[serde(rename = "deltaX", skip_serializing_if = "Option::is_none")]
    pub delta_x: Option<serde_json::Value>,
    /// As in the plain command.
    #[serde(rename = "deltaY", skip_serializing_if = "Option::is_none")]
    pub delta_y: Option<serde_json::Value>,
    /// As in the plain command.
    #[serde(
        rename = "scrollUnit",
        skip_serializing_if = "Option::is_none"
    )]
    pub scroll_unit: Option<serde_json::Value>,
    /// As in the plain command.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub key: Option<serde_json::Value>,
    /// As in the plain command.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub modifiers: Option<serde_json::Value>,
    /// As in the plain command.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sensitive: Option<serde_json::Value>,
    /// As in the plain command.
    #[serde(rename = "actionId", skip_serializing_if = "Option::is_none")]
    pub action_id: Option<serde_json::Value>,
    /// As in the plain command.
    #[serde(rename = "leaseMs", skip_serializing_if = "Option::is_none")]
    pub lease_ms: Option<serde_json::Value>,
    /// As in the plain command.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub confirmed: Option<serde_json::Value>,
    /// As in the plain command.
    #[serde(
        rename = "secretKey",
        skip_serializing_if = "Option::is_none"
    )]
    pub secret_key: Option<serde_json::Value>,
    /// As in the plain command.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub code: Option<serde_json::Value>,
    /// As in the plain command.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mode: Option<serde_json::Value>,
    /// As in the plain command.
    #[serde(
        rename = "coordinateSpace",
        skip_serializing_if = "Option::is_none"
    )]
    pub coordinate_space: Option<serde_json::Value>,
    /// As in the plain command.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub x: Option<serde_json::Value>,
    /// As in the plain command.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub y: Option<serde_json::Value>,
    /// As in the plain command.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub button: Option<serde_json::Value>,
    /// As in the plain command.
    #[serde(
        rename = "wheelUnit",
        skip_serializing_if = "Option::is_none"
    )]
    pub wheel_unit: Option<serde_json::Value>,
    /// As in the plain command.
    #[serde(
        rename = "gamepadIndex",
        skip_serializing_if = "Option::is_none"
    )]
    pub gamepad_index: Option<serde_json::Value>,
    /// As in the plain command.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub axis: Option<serde_json::Value>,
    /// As in the plain command.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<serde_json::Value>,
    /// As in the plain command.
    #[serde(
        rename = "requestId",
        skip_serializing_if = "Option::is_none"
    )]
    pub request_id: Option<serde_json::Value>,
}

/// One of the seven action commands, with no field missing, null or out of place.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type")]
pub enum StrictAction {
    /// A click.
    #[serde(rename = "click_node")]
    ClickNode {
        /// The target. Not empty.
        #[serde(rename = "nodeId")]
        node_id: String,
    },
    /// A move of the focus.
    #[serde(rename = "focus_node")]
    FocusNode {
        /// The target. Not empty.
        #[serde(rename = "nodeId")]
        node_id: String,
    },
    /// A new text or number.
    #[serde(rename = "set_value")]
    SetValue {
        /// The target. Not empty.
        #[serde(rename = "nodeId")]
        node_id: String,
        /// The text.
        value: String,
        /// Only the game may see the value.
        #[serde(skip_serializing_if = "Option::is_none")]
        sensitive: Option<bool>,
    },
    /// A new state.
    #[serde(rename = "set_checked")]
    SetChecked {
        /// The target. Not empty.
        #[serde(rename = "nodeId")]
        node_id: String,
        /// The state.
        checked: bool,
        /// Only the game may see the value.
        #[serde(skip_serializing_if = "Option::is_none")]
        sensitive: Option<bool>,
    },
    /// A choice.
    #[serde(rename = "select")]
    Select {
        /// The target. Not empty.
        #[serde(rename = "nodeId")]
        node_id: String,
        /// The option. Not empty.
        value: String,
        /// Only the game may see the value.
        #[serde(skip_serializing_if = "Option::is_none")]
        sensitive: Option<bool>,
    },
    /// A scroll.
    #[serde(rename = "scroll")]
    Scroll {
        /// The target. Not empty.
        #[serde(rename = "nodeId")]
        node_id: String,
        /// To the right.
        #[serde(rename = "deltaX")]
        delta_x: f64,
        /// Down.
        #[serde(rename = "deltaY")]
        delta_y: f64,
        /// What a scroll distance counts.
        #[serde(
            rename = "scrollUnit",
            skip_serializing_if = "Option::is_none"
        )]
        scroll_unit: Option<ScrollUnit>,
    },
    /// A key press.
    #[serde(rename = "press_key")]
    PressKey {
        /// The target. Not empty.
        #[serde(
            rename = "nodeId",
            skip_serializing_if = "Option::is_none"
        )]
        node_id: Option<String>,
        /// The key. Not empty.
        key: String,
        /// The modifier keys. At least 0, at most 15.
        #[serde(skip_serializing_if = "Option::is_none")]
        modifiers: Option<u32>,
        /// Only the game may see the value.
        #[serde(skip_serializing_if = "Option::is_none")]
        sensitive: Option<bool>,
    },
}

impl StrictAction {
    /// The variant's tag on the wire.
    pub const fn name(&self) -> &'static str {
        match self {
            Self::ClickNode { .. } => "click_node",
            Self::FocusNode { .. } => "focus_node",
            Self::SetValue { .. } => "set_value",
            Self::SetChecked { .. } => "set_checked",
            Self::Select { .. } => "select",
            Self::Scroll { .. } => "scroll",
            Self::PressKey { .. } => "press_key",
        }
    }
}

/// Which result to take, with the guard of its request.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct GuardedQuery {
    /// The epoch that the client saw. At least 1.
    #[serde(rename = "expectedSessionEpoch")]
    pub expected_session_epoch: u64,
    /// Compared, never granted.
    #[serde(rename = "expectedProfile")]
    pub expected_profile: ObservationProfile,
    /// The revision that it saw: of the tree for an action, of the map for semantic input. Raw
    /// input ignores it. At least 0.
    #[serde(rename = "expectedRevision")]
    pub expected_revision: u64,
    /// From the receipt. At least 1.
    #[serde(rename = "requestId")]
    pub request_id: u64,
}
