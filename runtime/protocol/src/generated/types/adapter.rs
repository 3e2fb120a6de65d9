// Generated from the spec by `make generate`. Do not edit.

//! What the runtime hands to an engine adapter. None of it crosses the socket.

#[allow(unused_imports)]
use {super::*, serde::{Deserialize, Serialize}};

/// A request that passed every check that the tree allows. The adapter performs it and
/// completes it once.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct AdapterRequest {
    /// The id to complete. At least 0.
    #[serde(rename = "requestId")]
    pub request_id: u64,
    /// The target; absent for a key that goes to the focused control. Not empty.
    #[serde(rename = "nodeId", skip_serializing_if = "Option::is_none")]
    pub node_id: Option<String>,
    /// The value or key is a secret: never log it.
    pub sensitive: bool,
    /// What to do, with its arguments parsed.
    pub operation: Operation,
}

/// What to do, with its arguments parsed.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type")]
pub enum Operation {
    /// Press and release the pointer on it.
    #[serde(rename = "click")]
    Click,
    /// Give it the keyboard focus.
    #[serde(rename = "focus")]
    Focus,
    /// Replace the text of a textbox, as typing would.
    #[serde(rename = "set_text")]
    SetText {
        /// The new text.
        text: String,
    },
    /// Move a slider.
    #[serde(rename = "set_number")]
    SetNumber {
        /// Finite, and within the range that the node published.
        number: f64,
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
        /// The option. Absent when the node is itself the row or tab. Not empty.
        #[serde(skip_serializing_if = "Option::is_none")]
        choice: Option<String>,
    },
    /// Scroll its content.
    #[serde(rename = "scroll")]
    Scroll {
        /// To the right.
        #[serde(rename = "deltaX")]
        delta_x: f64,
        /// Down.
        #[serde(rename = "deltaY")]
        delta_y: f64,
        /// What a scroll distance counts.
        unit: ScrollUnit,
    },
    /// Press and release a key.
    #[serde(rename = "press_key")]
    PressKey {
        /// A physical key, by its W3C code.
        key: Key,
        /// The sum of the modifier keys that are held. At least 0, at most 15.
        modifiers: u32,
        /// The character that the press types, or empty.
        text: String,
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
        /// The node to drop on. By default the drag ends where it began. Not empty.
        #[serde(
            rename = "toNodeId",
            skip_serializing_if = "Option::is_none"
        )]
        to_node_id: Option<String>,
        /// Added to where the drag ends.
        #[serde(skip_serializing_if = "Option::is_none")]
        by: Option<Point>,
    },
}

impl Operation {
    /// The variant's tag on the wire.
    pub const fn name(&self) -> &'static str {
        match self {
            Self::Click => "click",
            Self::Focus => "focus",
            Self::SetText { .. } => "set_text",
            Self::SetNumber { .. } => "set_number",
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

/// Something that an adapter may declare that it does.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Serialize, Deserialize)]
pub enum AdapterHook {
    /// It refuses a covered target with `hidden`, and names the cover.
    #[serde(rename = "hit_test")]
    HitTest,
    /// It scrolls a target into view before acting on it.
    #[serde(rename = "scroll_into_view")]
    ScrollIntoView,
    /// It performs gestures.
    #[serde(rename = "gestures")]
    Gestures,
    /// It asks between frames whether to go on, and holds the engine's main thread if not.
    #[serde(rename = "engine_step")]
    EngineStep,
}

impl AdapterHook {
    /// Every member, in the spec's order.
    pub const ALL: [Self; 4] = [
        Self::HitTest,
        Self::ScrollIntoView,
        Self::Gestures,
        Self::EngineStep,
    ];
    /// The member's name in the spec.
    pub const fn name(self) -> &'static str {
        match self {
            Self::HitTest => "hit_test",
            Self::ScrollIntoView => "scroll_into_view",
            Self::Gestures => "gestures",
            Self::EngineStep => "engine_step",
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
            b"hit_test" => Some(Self::HitTest),
            b"scroll_into_view" => Some(Self::ScrollIntoView),
            b"gestures" => Some(Self::Gestures),
            b"engine_step" => Some(Self::EngineStep),
            _ => None,
        }
    }
}

impl std::fmt::Display for AdapterHook {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

/// What a game says of a control that it draws itself. For an absent member the adapter
/// uses what the engine knows.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct ControlDescription {
    /// What kind of control a node is. The role decides its actions.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub role: Option<Role>,
    /// What a person would call it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub label: Option<String>,
    /// The text that it displays.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    /// Its value.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub value: Option<String>,
    /// Whether it takes input.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub enabled: Option<bool>,
    /// What the adapter observes of a control. The selection, the scroll position and its
    /// maximum are pairs, which only an agent policy can split.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub state: Option<NodeState>,
    /// Things inside it that are not controls to the engine, such as the slots of an inventory.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub parts: Vec<ControlPart>,
}

/// One part of a control that a game draws itself.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ControlPart {
    /// What kind of control a node is. The role decides its actions.
    pub role: Role,
    /// In the control's own coordinates.
    pub bounds: Bounds,
    /// What a person would call it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub label: Option<String>,
    /// The text that it displays.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    /// Its value.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub value: Option<String>,
    /// Whether it takes input.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub enabled: Option<bool>,
    /// What the adapter observes of a control. The selection, the scroll position and its
    /// maximum are pairs, which only an agent policy can split.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub state: Option<NodeState>,
}
