// Generated from the spec by `make generate`. Do not edit.

//! A command queues a request, the adapter performs it, and the client polls for its one
//! event.

#[allow(unused_imports)]
use {super::*, serde::{Deserialize, Serialize}};

/// An action, by its code.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(serde_repr::Serialize_repr, serde_repr::Deserialize_repr)]
#[repr(i32)]
pub enum Action {
    /// Press and release the pointer on it.
    Click = 1,
    /// Give it the keyboard focus.
    Focus = 2,
    /// Replace its text or number.
    SetValue = 3,
    /// Turn it on or off.
    SetChecked = 4,
    /// Choose one of its options, or choose the row or tab itself.
    Select = 5,
    /// Scroll its content.
    Scroll = 6,
    /// Press and release a key.
    PressKey = 7,
}

impl Action {
    /// Every member, in the spec's order.
    pub const ALL: [Self; 7] = [
        Self::Click,
        Self::Focus,
        Self::SetValue,
        Self::SetChecked,
        Self::Select,
        Self::Scroll,
        Self::PressKey,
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
            1 => Some(Self::Click),
            2 => Some(Self::Focus),
            3 => Some(Self::SetValue),
            4 => Some(Self::SetChecked),
            5 => Some(Self::Select),
            6 => Some(Self::Scroll),
            7 => Some(Self::PressKey),
            _ => None,
        }
    }
}

impl std::fmt::Display for Action {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

/// An action, by its name.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Serialize, Deserialize)]
pub enum ActionName {
    /// Press and release the pointer on it.
    #[serde(rename = "click")]
    Click,
    /// Give it the keyboard focus.
    #[serde(rename = "focus")]
    Focus,
    /// Replace its text or number.
    #[serde(rename = "set_value")]
    SetValue,
    /// Turn it on or off.
    #[serde(rename = "set_checked")]
    SetChecked,
    /// Choose one of its options, or choose the row or tab itself.
    #[serde(rename = "select")]
    Select,
    /// Scroll its content.
    #[serde(rename = "scroll")]
    Scroll,
    /// Press and release a key.
    #[serde(rename = "press_key")]
    PressKey,
}

impl ActionName {
    /// Every member, in the spec's order.
    pub const ALL: [Self; 7] = [
        Self::Click,
        Self::Focus,
        Self::SetValue,
        Self::SetChecked,
        Self::Select,
        Self::Scroll,
        Self::PressKey,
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
            _ => None,
        }
    }
}

impl std::fmt::Display for ActionName {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

/// Why an action was refused or failed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(serde_repr::Serialize_repr, serde_repr::Deserialize_repr)]
#[repr(i32)]
pub enum ActionError {
    /// A bad call, or too many open requests.
    InvalidArgument = -1,
    /// No node has that id.
    NodeNotFound = -2,
    /// The node is not visible, or something covers it.
    Hidden = -3,
    /// The node is disabled.
    Disabled = -4,
    /// The node's role lacks the action.
    Unsupported = -5,
    /// A bad number, choice or key, or the game's handler failed.
    InvalidValue = -6,
    /// The tree changed under a guarded request.
    StaleGuard = -7,
}

impl ActionError {
    /// Every member, in the spec's order.
    pub const ALL: [Self; 7] = [
        Self::InvalidArgument,
        Self::NodeNotFound,
        Self::Hidden,
        Self::Disabled,
        Self::Unsupported,
        Self::InvalidValue,
        Self::StaleGuard,
    ];
    /// The member's name in the spec.
    pub const fn name(self) -> &'static str {
        match self {
            Self::InvalidArgument => "invalid_argument",
            Self::NodeNotFound => "node_not_found",
            Self::Hidden => "hidden",
            Self::Disabled => "disabled",
            Self::Unsupported => "unsupported",
            Self::InvalidValue => "invalid_value",
            Self::StaleGuard => "stale_guard",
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
            b"invalid_argument" => Some(Self::InvalidArgument),
            b"node_not_found" => Some(Self::NodeNotFound),
            b"hidden" => Some(Self::Hidden),
            b"disabled" => Some(Self::Disabled),
            b"unsupported" => Some(Self::Unsupported),
            b"invalid_value" => Some(Self::InvalidValue),
            b"stale_guard" => Some(Self::StaleGuard),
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
            -1 => Some(Self::InvalidArgument),
            -2 => Some(Self::NodeNotFound),
            -3 => Some(Self::Hidden),
            -4 => Some(Self::Disabled),
            -5 => Some(Self::Unsupported),
            -6 => Some(Self::InvalidValue),
            -7 => Some(Self::StaleGuard),
            _ => None,
        }
    }
}

impl std::fmt::Display for ActionError {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

/// How an action ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(serde_repr::Serialize_repr, serde_repr::Deserialize_repr)]
#[repr(i32)]
pub enum ActionStatus {
    /// The game handled it.
    Succeeded = 1,
    /// It has an error code.
    Failed = 2,
}

impl ActionStatus {
    /// Every member, in the spec's order.
    pub const ALL: [Self; 2] = [Self::Succeeded, Self::Failed];
    /// The member's name in the spec.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Succeeded => "succeeded",
            Self::Failed => "failed",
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
            b"succeeded" => Some(Self::Succeeded),
            b"failed" => Some(Self::Failed),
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
            1 => Some(Self::Succeeded),
            2 => Some(Self::Failed),
            _ => None,
        }
    }
}

impl std::fmt::Display for ActionStatus {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

/// 0, or the code of an action error. At least -7, at most 0.
pub type ErrorCode = i64;

/// What a scroll distance counts.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(serde_repr::Serialize_repr, serde_repr::Deserialize_repr)]
#[repr(i32)]
pub enum ScrollUnit {
    /// Pixels.
    Pixels = 0,
    /// Lines of text, or notches of a wheel.
    Lines = 1,
}

impl ScrollUnit {
    /// Every member, in the spec's order.
    pub const ALL: [Self; 2] = [Self::Pixels, Self::Lines];
    /// The member's name in the spec.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Pixels => "pixels",
            Self::Lines => "lines",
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
            b"pixels" => Some(Self::Pixels),
            b"lines" => Some(Self::Lines),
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
            0 => Some(Self::Pixels),
            1 => Some(Self::Lines),
            _ => None,
        }
    }
}

impl std::fmt::Display for ScrollUnit {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

/// The bits of `modifiers`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(serde_repr::Serialize_repr, serde_repr::Deserialize_repr)]
#[repr(i32)]
pub enum Modifier {
    /// Shift.
    Shift = 1,
    /// Alt or Option.
    Alt = 2,
    /// Control.
    Control = 4,
    /// Command or Windows.
    Meta = 8,
}

impl Modifier {
    /// Every member, in the spec's order.
    pub const ALL: [Self; 4] = [Self::Shift, Self::Alt, Self::Control, Self::Meta];
    /// The member's name in the spec.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Shift => "shift",
            Self::Alt => "alt",
            Self::Control => "control",
            Self::Meta => "meta",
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
            b"shift" => Some(Self::Shift),
            b"alt" => Some(Self::Alt),
            b"control" => Some(Self::Control),
            b"meta" => Some(Self::Meta),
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
            1 => Some(Self::Shift),
            2 => Some(Self::Alt),
            4 => Some(Self::Control),
            8 => Some(Self::Meta),
            _ => None,
        }
    }
}

impl std::fmt::Display for Modifier {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

/// The fields of the seven action commands. Each accepts all of them and uses its own. Null
/// is the same as absent, and unknown fields are ignored.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct ActionFields {
    /// The target. Only `press_key` may go without, and then reaches the focused control.
    #[serde(rename = "nodeId", skip_serializing_if = "Option::is_none")]
    pub node_id: Option<String>,
    /// The text or number for `set_value`; the choice for `select`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub value: Option<String>,
    /// The state for `set_checked`; false by default.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub checked: Option<bool>,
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
    /// The name or alias of the key for `press_key`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub key: Option<String>,
    /// The sum of the modifier keys that are held. At least 0, at most 15.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub modifiers: Option<u32>,
    /// Only the game may see the value or key.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sensitive: Option<bool>,
}

/// The request is queued.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct ActionReceipt {
    /// Counts accepted requests from 1, across clients and resets. At least 1.
    #[serde(rename = "requestId")]
    pub request_id: u64,
}

/// Which event to take. Unknown fields are ignored.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct EventQuery {
    /// That request's event; 0 or absent takes the oldest. At least 0.
    #[serde(
        rename = "requestId",
        skip_serializing_if = "Option::is_none"
    )]
    pub request_id: Option<u64>,
}

/// An event, or null if it is pending, unknown or already taken.
pub type PolledEvent = Option<ActionEvent>;

/// The result of a request, or input by a real player. The counters are those of the moment
/// when it was emitted.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ActionEvent {
    /// The request's id; 0 for a real player's input. At least 0.
    #[serde(rename = "requestId")]
    pub request_id: u64,
    /// An action, by its code.
    pub action: Action,
    /// Whether the game handled it.
    pub succeeded: bool,
    /// 0, or the code of an action error. At least -7, at most 0.
    pub error: i64,
    /// The target; empty if there was none.
    #[serde(rename = "nodeId")]
    pub node_id: String,
    /// What the adapter reported; empty if sensitive.
    pub value: String,
    /// Whether the value was withheld.
    pub sensitive: bool,
    /// Starts at 1 and gains 1 with each successful reset. At least 1.
    #[serde(rename = "sessionEpoch")]
    pub session_epoch: u64,
    /// Frames accepted in this epoch. At least 0.
    #[serde(rename = "frameSequence")]
    pub frame_sequence: u64,
    /// Frames of this epoch that differed from the one before. At least 0.
    pub revision: u64,
}
