// Generated from the spec by `make generate`. Do not edit.

//! Actions and game input to play again, in the format that Gua's own tools read and write.

#[allow(unused_imports)]
use {super::*, serde::{Deserialize, Serialize}};

/// A recording file.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Recording {
    /// 1 has only actions on nodes; 2 adds `game_input`. At least 1, at most 2.
    #[serde(rename = "schemaVersion")]
    pub schema_version: u32,
    /// In the order in which they are played.
    pub steps: Vec<RecordedStep>,
}

/// What a step does.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Serialize, Deserialize)]
pub enum RecordedAction {
    /// Clicks its target.
    #[serde(rename = "click")]
    Click,
    /// Gives its target the keyboard focus.
    #[serde(rename = "focus")]
    Focus,
    /// Replaces its target's text or number.
    #[serde(rename = "set_value")]
    SetValue,
    /// Turns its target on or off.
    #[serde(rename = "set_checked")]
    SetChecked,
    /// Chooses an option of its target, or the row or tab itself.
    #[serde(rename = "select")]
    Select,
    /// Scrolls its target.
    #[serde(rename = "scroll")]
    Scroll,
    /// Presses and releases a key.
    #[serde(rename = "press_key")]
    PressKey,
    /// Sends one game input command.
    #[serde(rename = "game_input")]
    GameInput,
}

impl RecordedAction {
    /// Every member, in the spec's order.
    pub const ALL: [Self; 8] = [
        Self::Click,
        Self::Focus,
        Self::SetValue,
        Self::SetChecked,
        Self::Select,
        Self::Scroll,
        Self::PressKey,
        Self::GameInput,
    ];
    /// The member's name in the spec.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Click => "click",
            Self::Focus => "focus",
            Self::SetValue => "set_value",
            Self::SetChecked => "set_checked",
            Self::Select => "select",
            Self::Scroll => "scroll",
            Self::PressKey => "press_key",
            Self::GameInput => "game_input",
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
            b"click" => Some(Self::Click),
            b"focus" => Some(Self::Focus),
            b"set_value" => Some(Self::SetValue),
            b"set_checked" => Some(Self::SetChecked),
            b"select" => Some(Self::Select),
            b"scroll" => Some(Self::Scroll),
            b"press_key" => Some(Self::PressKey),
            b"game_input" => Some(Self::GameInput),
            _ => None,
        }
    }
}

impl std::fmt::Display for RecordedAction {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

/// The node that a step acts on. A target has exactly one of `id`, `role` and
/// `currentFocus`.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct RecordedTarget {
    /// Its whole id. Not empty.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    /// What kind of control a node is. The role decides its actions.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub role: Option<Role>,
    /// Its label.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// The id of one of its ancestors. Not empty.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scope: Option<String>,
    /// For `press_key`: whichever control has the focus. Always `true`.
    #[serde(
        rename = "currentFocus",
        skip_serializing_if = "Option::is_none"
    )]
    pub current_focus: Option<bool>,
}

/// One action or input that succeeded. `secretKey` comes exactly with `sensitive`. Only
/// `set_value` and `game_input` can be sensitive, and then have no `value`. `game_input`
/// has `operation` and `arguments`; any other action has either `target` or
/// `coordinateFallback`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct RecordedStep {
    /// What a step does.
    pub action: RecordedAction,
    /// The node that a step acts on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target: Option<RecordedTarget>,
    /// Where it happened, if no node was known. Such a step is read, but not replayed.
    #[serde(
        rename = "coordinateFallback",
        skip_serializing_if = "Option::is_none"
    )]
    pub coordinate_fallback: Option<Point>,
    /// The text for `set_value`, `true` or `false` for `set_checked`, the option for `select`,
    /// or the key for `press_key`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub value: Option<String>,
    /// How far `scroll` moves to the right.
    #[serde(rename = "deltaX", skip_serializing_if = "Option::is_none")]
    pub delta_x: Option<f64>,
    /// How far `scroll` moves down.
    #[serde(rename = "deltaY", skip_serializing_if = "Option::is_none")]
    pub delta_y: Option<f64>,
    /// Pixels by default.
    #[serde(
        rename = "scrollUnit",
        skip_serializing_if = "Option::is_none"
    )]
    pub scroll_unit: Option<ScrollUnit>,
    /// The sum of the modifier keys that `press_key` holds. At least 0, at most 15.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub modifiers: Option<u32>,
    /// For `game_input`: the name of its command. Not empty.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub operation: Option<String>,
    /// For `game_input`: an object of that command's fields, without a secret `value` or
    /// `text`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub arguments: Option<serde_json::Value>,
    /// What to wait for first: `KIND:ID` for `visible`, `hidden`, `enabled`, `disabled`,
    /// `focused`, `unfocused`, `checked` and `unchecked`, or `KIND:ID:EXPECTED` for `text` and
    /// `value`. The id and what is expected are percent-encoded. Not empty.
    #[serde(
        rename = "waitCondition",
        skip_serializing_if = "Option::is_none"
    )]
    pub wait_condition: Option<String>,
    /// Its text or value is a secret, and is not in the file.
    pub sensitive: bool,
    /// The name under which a replay is given the secret. Not empty.
    #[serde(
        rename = "secretKey",
        skip_serializing_if = "Option::is_none"
    )]
    pub secret_key: Option<String>,
    /// Since the recording began; never less than that of the step before. At least 0.
    #[serde(rename = "relativeMilliseconds")]
    pub relative_milliseconds: u64,
    /// The tree's revision before it. A replay does not use it. At least 0.
    #[serde(rename = "preRevision")]
    pub pre_revision: u64,
    /// The tree's revision after it, which is no less. At least 0.
    #[serde(rename = "postRevision")]
    pub post_revision: u64,
    /// The id that the game gave its request. 0 marks game input that belongs to a timeline. At
    /// least 0.
    #[serde(
        rename = "requestId",
        skip_serializing_if = "Option::is_none"
    )]
    pub request_id: Option<u64>,
    /// The id of its event; for a timeline's input, the frame. At least 0.
    #[serde(rename = "eventId", skip_serializing_if = "Option::is_none")]
    pub event_id: Option<u64>,
}
