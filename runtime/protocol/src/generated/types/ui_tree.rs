// Generated from the spec by `make generate`. Do not edit.

//! What is on screen, as a flat list of nodes that name their parents.

#[allow(unused_imports)]
use {super::*, serde::{Deserialize, Serialize}};

/// The last frame that the runtime accepted.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct UiTree {
    /// The version of this document. Always `2`.
    #[serde(rename = "schemaVersion")]
    pub schema_version: u32,
    /// Starts at 1 and gains 1 with each successful reset. At least 1.
    #[serde(rename = "sessionEpoch")]
    pub session_epoch: u64,
    /// Frames accepted in this epoch. At least 0.
    #[serde(rename = "frameSequence")]
    pub frame_sequence: u64,
    /// Frames of this epoch that differed from the one before. At least 0.
    pub revision: u64,
    /// The name of the screen or scene; `unknown` before the first frame. Not empty.
    pub screen: String,
    /// Every node, in the order of registration.
    pub nodes: Vec<UiNode>,
}

impl UiTree {
    /// What `schema_version` always is.
    pub const SCHEMA_VERSION: u32 = 2;
}

impl Default for UiTree {
    fn default() -> Self {
        Self {
            schema_version: Self::SCHEMA_VERSION,
            session_epoch: Default::default(),
            frame_sequence: Default::default(),
            revision: Default::default(),
            screen: Default::default(),
            nodes: Default::default(),
        }
    }
}

/// One control. An absent member is one that the adapter cannot observe; false, 0 and the
/// empty string are observations.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct UiNode {
    /// Unique in the tree, and the same from frame to frame. Not empty.
    pub id: String,
    /// The id of the parent; absent on a root. Not empty.
    #[serde(rename = "parentId", skip_serializing_if = "Option::is_none")]
    pub parent_id: Option<String>,
    /// What kind of control a node is. The role decides its actions.
    pub role: Role,
    /// What a person would call the control; may be empty. Only an agent policy can leave it
    /// out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub label: Option<String>,
    /// The text that it displays.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    /// Its value, always as a string.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub value: Option<String>,
    /// Whether a player could see it, perhaps after scrolling.
    pub visible: bool,
    /// Whether it takes input.
    pub enabled: bool,
    /// A node's bounds as a client reads them. Only an agent policy can leave a member out.
    pub bounds: NodeBounds,
    /// What the adapter observes of a control. The selection, the scroll position and its
    /// maximum are pairs, which only an agent policy can split.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub state: Option<NodeState>,
    /// The actions of its role in the order of their codes, or none while it is disabled.
    /// Without repeats.
    pub actions: Vec<ActionName>,
}

/// What kind of control a node is. The role decides its actions.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Serialize, Deserialize)]
pub enum Role {
    /// Does something when clicked.
    #[serde(rename = "button")]
    Button,
    /// Toggles on and off.
    #[serde(rename = "checkbox")]
    Checkbox,
    /// One choice of a group.
    #[serde(rename = "radio")]
    Radio,
    /// One tab of a tablist.
    #[serde(rename = "tab")]
    Tab,
    /// A row of tabs.
    #[serde(rename = "tablist")]
    Tablist,
    /// Editable text.
    #[serde(rename = "textbox")]
    Textbox,
    /// A number in a range.
    #[serde(rename = "slider")]
    Slider,
    /// A drop-down of choices.
    #[serde(rename = "combobox")]
    Combobox,
    /// A list or tree view.
    #[serde(rename = "list")]
    List,
    /// A row of a list; in a tree view it may hold further rows.
    #[serde(rename = "listitem")]
    Listitem,
    /// A region that scrolls.
    #[serde(rename = "scrollarea")]
    Scrollarea,
    /// Text that is only read.
    #[serde(rename = "text")]
    Text,
    /// A picture.
    #[serde(rename = "image")]
    Image,
    /// A container, or anything with no other role.
    #[serde(rename = "panel")]
    Panel,
    /// A whole screen.
    #[serde(rename = "screen")]
    Screen,
    /// A window over the screen.
    #[serde(rename = "dialog")]
    Dialog,
    /// A menu or menu bar.
    #[serde(rename = "menu")]
    Menu,
    /// An entry of a menu.
    #[serde(rename = "menuitem")]
    Menuitem,
}

impl Role {
    /// Every member, in the spec's order.
    pub const ALL: [Self; 18] = [
        Self::Button,
        Self::Checkbox,
        Self::Radio,
        Self::Tab,
        Self::Tablist,
        Self::Textbox,
        Self::Slider,
        Self::Combobox,
        Self::List,
        Self::Listitem,
        Self::Scrollarea,
        Self::Text,
        Self::Image,
        Self::Panel,
        Self::Screen,
        Self::Dialog,
        Self::Menu,
        Self::Menuitem,
    ];
    /// The member's name in the spec.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Button => "button",
            Self::Checkbox => "checkbox",
            Self::Radio => "radio",
            Self::Tab => "tab",
            Self::Tablist => "tablist",
            Self::Textbox => "textbox",
            Self::Slider => "slider",
            Self::Combobox => "combobox",
            Self::List => "list",
            Self::Listitem => "listitem",
            Self::Scrollarea => "scrollarea",
            Self::Text => "text",
            Self::Image => "image",
            Self::Panel => "panel",
            Self::Screen => "screen",
            Self::Dialog => "dialog",
            Self::Menu => "menu",
            Self::Menuitem => "menuitem",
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
            b"button" => Some(Self::Button),
            b"checkbox" => Some(Self::Checkbox),
            b"radio" => Some(Self::Radio),
            b"tab" => Some(Self::Tab),
            b"tablist" => Some(Self::Tablist),
            b"textbox" => Some(Self::Textbox),
            b"slider" => Some(Self::Slider),
            b"combobox" => Some(Self::Combobox),
            b"list" => Some(Self::List),
            b"listitem" => Some(Self::Listitem),
            b"scrollarea" => Some(Self::Scrollarea),
            b"text" => Some(Self::Text),
            b"image" => Some(Self::Image),
            b"panel" => Some(Self::Panel),
            b"screen" => Some(Self::Screen),
            b"dialog" => Some(Self::Dialog),
            b"menu" => Some(Self::Menu),
            b"menuitem" => Some(Self::Menuitem),
            _ => None,
        }
    }
}

impl std::fmt::Display for Role {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

/// A rectangle in the physical pixels of a screenshot: origin top left, x to the right, y
/// down.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Bounds {
    /// The left edge.
    pub x: f64,
    /// The top edge.
    pub y: f64,
    /// The width. At least 0.
    pub w: f64,
    /// The height. At least 0.
    pub h: f64,
}

/// A node's bounds as a client reads them. Only an agent policy can leave a member out.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct NodeBounds {
    /// The left edge.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub x: Option<f64>,
    /// The top edge.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub y: Option<f64>,
    /// The width. At least 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub w: Option<f64>,
    /// The height. At least 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub h: Option<f64>,
}

/// What the adapter observes of a control. The selection, the scroll position and its
/// maximum are pairs, which only an agent policy can split.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct NodeState {
    /// It has the keyboard focus. True of at most one node.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub focused: Option<bool>,
    /// The pointer is over it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hovered: Option<bool>,
    /// It is held down.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pressed: Option<bool>,
    /// It is toggled on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub checked: Option<bool>,
    /// It is the chosen row or tab.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub selected: Option<bool>,
    /// The characters before the caret. At least 0.
    #[serde(
        rename = "caretPosition",
        skip_serializing_if = "Option::is_none"
    )]
    pub caret_position: Option<u64>,
    /// Where the selected text starts. At least 0.
    #[serde(
        rename = "selectionStart",
        skip_serializing_if = "Option::is_none"
    )]
    pub selection_start: Option<u64>,
    /// Where the selected text ends. At least 0.
    #[serde(
        rename = "selectionEnd",
        skip_serializing_if = "Option::is_none"
    )]
    pub selection_end: Option<u64>,
    /// How far it is scrolled to the right.
    #[serde(rename = "scrollX", skip_serializing_if = "Option::is_none")]
    pub scroll_x: Option<f64>,
    /// How far it is scrolled down.
    #[serde(rename = "scrollY", skip_serializing_if = "Option::is_none")]
    pub scroll_y: Option<f64>,
    /// The largest `scrollX`. At least 0.
    #[serde(
        rename = "scrollMaxX",
        skip_serializing_if = "Option::is_none"
    )]
    pub scroll_max_x: Option<f64>,
    /// The largest `scrollY`. At least 0.
    #[serde(
        rename = "scrollMaxY",
        skip_serializing_if = "Option::is_none"
    )]
    pub scroll_max_y: Option<f64>,
    /// Its number.
    #[serde(
        rename = "rangeValue",
        skip_serializing_if = "Option::is_none"
    )]
    pub range_value: Option<f64>,
    /// Its least number.
    #[serde(rename = "rangeMin", skip_serializing_if = "Option::is_none")]
    pub range_min: Option<f64>,
    /// Its greatest number.
    #[serde(rename = "rangeMax", skip_serializing_if = "Option::is_none")]
    pub range_max: Option<f64>,
    /// The index of the chosen option; -1 for none. At least -1.
    #[serde(
        rename = "selectedIndex",
        skip_serializing_if = "Option::is_none"
    )]
    pub selected_index: Option<i64>,
}
