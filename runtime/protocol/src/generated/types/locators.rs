// Generated from the spec by `make generate`. Do not edit.

//! Find a node, wait for it and act on it in one round trip. Unknown fields are refused.

#[allow(unused_imports)]
use {super::*, serde::{Deserialize, Serialize}};

/// Describes a node by criteria that must all hold. Hidden nodes count only while no
/// visible one matches.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Locator {
    /// Its whole id. Not empty.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    /// What kind of control a node is. The role decides its actions.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub role: Option<Role>,
    /// Compared with its label.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// Compared with its text, or its label if it has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    /// How `name` and `text` are compared; exactly by default.
    #[serde(rename = "match", skip_serializing_if = "Option::is_none")]
    pub match_: Option<TextMatch>,
    /// Only descendants of the nodes that this matches.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub within: Option<Box<Locator>>,
    /// Picks one of the visible matches in tree order: 0 is the first and -1 the last. At least
    /// -200000, at most 200000.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub nth: Option<i64>,
}

/// How text is compared. Case counts.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Serialize, Deserialize)]
pub enum TextMatch {
    /// The whole text.
    #[serde(rename = "exact")]
    Exact,
    /// Any part of it.
    #[serde(rename = "contains")]
    Contains,
    /// An unanchored regular expression, without lookaround or backreferences.
    #[serde(rename = "regex")]
    Regex,
}

impl TextMatch {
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
}

impl std::fmt::Display for TextMatch {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

/// A position or distance in physical pixels.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Point {
    /// To the right. At least -1000000, at most 1000000.
    pub x: f64,
    /// Down. At least -1000000, at most 1000000.
    pub y: f64,
}

/// What `act` does: one of the seven actions, or a gesture.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type")]
pub enum Interaction {
    /// Press and release the pointer on it.
    #[serde(rename = "click")]
    Click,
    /// Give it the keyboard focus.
    #[serde(rename = "focus")]
    Focus,
    /// Replace its text or number.
    #[serde(rename = "set_value")]
    SetValue {
        /// The text, or the number as text.
        value: String,
    },
    /// Turn it on or off.
    #[serde(rename = "set_checked")]
    SetChecked {
        /// The state to leave it in.
        checked: bool,
    },
    /// Choose one of its options, or choose the row or tab itself.
    #[serde(rename = "select")]
    Select {
        /// The option. A row or tab needs none.
        #[serde(skip_serializing_if = "Option::is_none")]
        value: Option<String>,
    },
    /// Scroll its content.
    #[serde(rename = "scroll")]
    Scroll {
        /// To the right.
        #[serde(
            rename = "deltaX",
            skip_serializing_if = "Option::is_none"
        )]
        delta_x: Option<f64>,
        /// Down.
        #[serde(
            rename = "deltaY",
            skip_serializing_if = "Option::is_none"
        )]
        delta_y: Option<f64>,
        /// Pixels by default.
        #[serde(skip_serializing_if = "Option::is_none")]
        unit: Option<ScrollUnit>,
    },
    /// Press and release a key.
    #[serde(rename = "press_key")]
    PressKey {
        /// Its name or alias, or the character that it types. Not empty.
        key: String,
        /// The sum of the modifier keys that are held. At least 0, at most 15.
        #[serde(skip_serializing_if = "Option::is_none")]
        modifiers: Option<u32>,
    },
    /// Move the pointer onto any visible node.
    #[serde(rename = "hover")]
    Hover {
        /// Where, from the node's top left corner. By default, the middle of what can be seen of
        /// it.
        #[serde(skip_serializing_if = "Option::is_none")]
        offset: Option<Point>,
    },
    /// Click any visible node, whatever its role.
    #[serde(rename = "left_click")]
    LeftClick {
        /// Where, from the node's top left corner. By default, the middle of what can be seen of
        /// it.
        #[serde(skip_serializing_if = "Option::is_none")]
        offset: Option<Point>,
    },
    /// Double-click any visible node.
    #[serde(rename = "double_click")]
    DoubleClick {
        /// Where, from the node's top left corner. By default, the middle of what can be seen of
        /// it.
        #[serde(skip_serializing_if = "Option::is_none")]
        offset: Option<Point>,
    },
    /// Right-click any visible node.
    #[serde(rename = "right_click")]
    RightClick {
        /// Where, from the node's top left corner. By default, the middle of what can be seen of
        /// it.
        #[serde(skip_serializing_if = "Option::is_none")]
        offset: Option<Point>,
    },
    /// Touch any visible node and let go.
    #[serde(rename = "tap")]
    Tap {
        /// Where, from the node's top left corner. By default, the middle of what can be seen of
        /// it.
        #[serde(skip_serializing_if = "Option::is_none")]
        offset: Option<Point>,
    },
    /// Press on any visible node, move, and let go.
    #[serde(rename = "drag")]
    Drag {
        /// Where, from the node's top left corner. By default, the middle of what can be seen of
        /// it.
        #[serde(skip_serializing_if = "Option::is_none")]
        offset: Option<Point>,
        /// The node to drop on. By default the drag ends where it began.
        #[serde(skip_serializing_if = "Option::is_none")]
        to: Option<Locator>,
        /// Added to where the drag ends.
        #[serde(skip_serializing_if = "Option::is_none")]
        by: Option<Point>,
    },
}

impl Interaction {
    /// The variant's tag on the wire.
    pub const fn name(&self) -> &'static str {
        match self {
            Self::Click => "click",
            Self::Focus => "focus",
            Self::SetValue { .. } => "set_value",
            Self::SetChecked { .. } => "set_checked",
            Self::Select { .. } => "select",
            Self::Scroll { .. } => "scroll",
            Self::PressKey { .. } => "press_key",
            Self::Hover { .. } => "hover",
            Self::LeftClick { .. } => "left_click",
            Self::DoubleClick { .. } => "double_click",
            Self::RightClick { .. } => "right_click",
            Self::Tap { .. } => "tap",
            Self::Drag { .. } => "drag",
        }
    }
}

/// Waits until one node matches and is ready, then acts on it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ActRequest {
    /// The target. Only `press_key` may go without, and then reaches the focused control.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub locator: Option<Locator>,
    /// What `act` does: one of the seven actions, or a gesture.
    pub action: Interaction,
    /// Only the game may see the value or key.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sensitive: Option<bool>,
    /// How long to wait; 5000 by default. At least 1, at most 300000.
    #[serde(
        rename = "timeoutMs",
        skip_serializing_if = "Option::is_none"
    )]
    pub timeout_ms: Option<u32>,
    /// Also wait for the next frame, and return what changed and what was logged.
    #[serde(
        rename = "returnChanges",
        skip_serializing_if = "Option::is_none"
    )]
    pub return_changes: Option<bool>,
    /// Do not wait for the target to be still, as one that pulses or bobs never is.
    #[serde(
        rename = "allowMoving",
        skip_serializing_if = "Option::is_none"
    )]
    pub allow_moving: Option<bool>,
}

/// The game has handled the action.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct ActResult {
    /// The node that was acted on. Not empty.
    #[serde(rename = "nodeId", skip_serializing_if = "Option::is_none")]
    pub node_id: Option<String>,
    /// What the adapter reported; empty if sensitive.
    pub value: String,
    /// Starts at 1 and gains 1 with each successful reset. At least 1.
    #[serde(rename = "sessionEpoch")]
    pub session_epoch: u64,
    /// Frames accepted in this epoch. At least 0.
    #[serde(rename = "frameSequence")]
    pub frame_sequence: u64,
    /// Frames of this epoch that differed from the one before. At least 0.
    pub revision: u64,
    /// What was left undone because the adapter cannot do it. Without repeats.
    #[serde(rename = "missingHooks")]
    pub missing_hooks: Vec<AdapterHook>,
    /// With `returnChanges`: from the tree that was acted on to the next.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub changes: Option<TreeChanges>,
    /// With `returnChanges`: what was logged meanwhile.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub logs: Vec<LogEntry>,
}

/// What must hold, all in one frame. A locator with nothing asked of it must be visible. An
/// empty condition holds of any current tree.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Condition {
    /// The node that the members from `present` to `value` speak of.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub locator: Option<Locator>,
    /// Whether any node matches, visible or not.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub present: Option<bool>,
    /// Whether a visible node matches.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub visible: Option<bool>,
    /// How many visible nodes match. At least 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub count: Option<u32>,
    /// Whether the node is enabled.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub enabled: Option<bool>,
    /// Whether it is checked.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub checked: Option<bool>,
    /// Whether it has the focus.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub focused: Option<bool>,
    /// Whether it is selected.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub selected: Option<bool>,
    /// Its text, or its label if it has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    /// Its value.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub value: Option<String>,
    /// The name of the screen.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub screen: Option<String>,
    /// One observed value must be available, and pass a comparison if there is one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub observed: Option<ObservedCondition>,
    /// The criteria, from `id` to `near`, choose World objects. At least one must match, unless
    /// `count` says how many.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub object: Option<ObjectCondition>,
    /// How `text`, `value` and `screen` are compared; exactly by default.
    #[serde(rename = "match", skip_serializing_if = "Option::is_none")]
    pub match_: Option<TextMatch>,
}

/// Waits for a frame in which a condition holds.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct WaitRequest {
    /// What must hold, all in one frame. A locator with nothing asked of it must be visible. An
    /// empty condition holds of any current tree.
    pub until: Condition,
    /// How long to wait; 5000 by default. At least 1, at most 300000.
    #[serde(
        rename = "timeoutMs",
        skip_serializing_if = "Option::is_none"
    )]
    pub timeout_ms: Option<u32>,
}

/// The frame in which the condition held.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct WaitResult {
    /// Starts at 1 and gains 1 with each successful reset. At least 1.
    #[serde(rename = "sessionEpoch")]
    pub session_epoch: u64,
    /// Frames accepted in this epoch. At least 0.
    #[serde(rename = "frameSequence")]
    pub frame_sequence: u64,
    /// Frames of this epoch that differed from the one before. At least 0.
    pub revision: u64,
    /// The name of the screen. Not empty.
    pub screen: String,
    /// The locator's matches, in tree order.
    pub nodes: Vec<UiNode>,
    /// The value that `observed` named.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub observed: Option<ObserveEntry>,
    /// The World objects that `object` chose.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub objects: Vec<WorldObject>,
}

/// Ends an `act` or `wait` of this connection.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct CancelRequest {
    /// The `id` of its request. At least 0.
    #[serde(rename = "commandId")]
    pub command_id: u32,
}

/// Whether a command was cancelled.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct CancelResult {
    /// False if it is unknown, has ended, or the game has already taken its action.
    pub cancelled: bool,
}
