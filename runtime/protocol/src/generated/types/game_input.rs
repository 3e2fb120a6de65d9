// Generated from the spec by `make generate`. Do not edit.

//! Playing the game: the actions that it publishes, and a keyboard, pointer and gamepads.

#[allow(unused_imports)]
use {super::*, serde::{Deserialize, Serialize}};

/// The bits with which a game grants kinds of input.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(serde_repr::Serialize_repr, serde_repr::Deserialize_repr)]
#[repr(i32)]
pub enum InputGrant {
    /// The actions that it publishes.
    Semantic = 1,
    /// Physical keys.
    Keyboard = 2,
    /// Pointer motion, buttons and wheel.
    Pointer = 4,
    /// Four Standard Gamepads.
    Gamepad = 8,
    /// Typed text.
    Text = 16,
}

impl InputGrant {
    /// Every member, in the spec's order.
    pub const ALL: [Self; 5] = [
        Self::Semantic,
        Self::Keyboard,
        Self::Pointer,
        Self::Gamepad,
        Self::Text,
    ];
    /// The member's name in the spec.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Semantic => "semantic",
            Self::Keyboard => "keyboard",
            Self::Pointer => "pointer",
            Self::Gamepad => "gamepad",
            Self::Text => "text",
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
            b"semantic" => Some(Self::Semantic),
            b"keyboard" => Some(Self::Keyboard),
            b"pointer" => Some(Self::Pointer),
            b"gamepad" => Some(Self::Gamepad),
            b"text" => Some(Self::Text),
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
            1 => Some(Self::Semantic),
            2 => Some(Self::Keyboard),
            4 => Some(Self::Pointer),
            8 => Some(Self::Gamepad),
            16 => Some(Self::Text),
            _ => None,
        }
    }
}

impl std::fmt::Display for InputGrant {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

/// What an action takes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Serialize, Deserialize)]
pub enum InputValueType {
    /// True or false.
    #[serde(rename = "button")]
    Button,
    /// A number.
    #[serde(rename = "axis1d")]
    Axis1d,
    /// An object with the numbers `x` and `y`.
    #[serde(rename = "vector2")]
    Vector2,
    /// A string of up to 40 characters. It is a pulse, and is never held.
    #[serde(rename = "text")]
    Text,
}

impl InputValueType {
    /// Every member, in the spec's order.
    pub const ALL: [Self; 4] = [Self::Button, Self::Axis1d, Self::Vector2, Self::Text];
    /// The member's name in the spec.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Button => "button",
            Self::Axis1d => "axis1d",
            Self::Vector2 => "vector2",
            Self::Text => "text",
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
            b"axis1d" => Some(Self::Axis1d),
            b"vector2" => Some(Self::Vector2),
            b"text" => Some(Self::Text),
            _ => None,
        }
    }
}

impl std::fmt::Display for InputValueType {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

/// A value type in searches and in the C ABI.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(serde_repr::Serialize_repr, serde_repr::Deserialize_repr)]
#[repr(i32)]
pub enum InputValueTypeCode {
    /// True or false.
    Button = 1,
    /// A number.
    Axis1d = 2,
    /// An object with the numbers `x` and `y`.
    Vector2 = 3,
    /// A string of up to 40 characters. It is a pulse, and is never held.
    Text = 4,
}

impl InputValueTypeCode {
    /// Every member, in the spec's order.
    pub const ALL: [Self; 4] = [Self::Button, Self::Axis1d, Self::Vector2, Self::Text];
    /// The member's name in the spec.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Button => "button",
            Self::Axis1d => "axis1d",
            Self::Vector2 => "vector2",
            Self::Text => "text",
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
            b"axis1d" => Some(Self::Axis1d),
            b"vector2" => Some(Self::Vector2),
            b"text" => Some(Self::Text),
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
            1 => Some(Self::Button),
            2 => Some(Self::Axis1d),
            3 => Some(Self::Vector2),
            4 => Some(Self::Text),
            _ => None,
        }
    }
}

impl std::fmt::Display for InputValueTypeCode {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

/// How careful an agent should be. It changes nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Serialize, Deserialize)]
pub enum InputRisk {
    /// Freely repeatable.
    #[serde(rename = "safe")]
    Safe,
    /// Has a cost.
    #[serde(rename = "caution")]
    Caution,
    /// Cannot be undone.
    #[serde(rename = "dangerous")]
    Dangerous,
}

impl InputRisk {
    /// Every member, in the spec's order.
    pub const ALL: [Self; 3] = [Self::Safe, Self::Caution, Self::Dangerous];
    /// The member's name in the spec.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Safe => "safe",
            Self::Caution => "caution",
            Self::Dangerous => "dangerous",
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
            b"safe" => Some(Self::Safe),
            b"caution" => Some(Self::Caution),
            b"dangerous" => Some(Self::Dangerous),
            _ => None,
        }
    }
}

impl std::fmt::Display for InputRisk {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

/// The bounds of a number, or of both members of a vector.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct InputRange {
    /// The least value.
    pub minimum: f64,
    /// The greatest value.
    pub maximum: f64,
}

/// Something that a player can mean to do, whatever key it is bound to. It must hold no
/// secret.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct InputAction {
    /// Unique in the map. At most 127 characters, matching `^[a-z][a-z0-9_.-]*$`.
    pub id: String,
    /// What it does; may be empty.
    pub description: String,
    /// What an action takes.
    #[serde(rename = "valueType")]
    pub value_type: InputValueType,
    /// The bounds of a number, or of both members of a vector.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub range: Option<InputRange>,
    /// Whether a button may be set, and not only pressed.
    pub holdable: bool,
    /// Whether it may be used now.
    pub active: bool,
    /// The player's own controls for it, for information.
    pub bindings: Vec<String>,
    /// How careful an agent should be. It changes nothing.
    pub risk: InputRisk,
    /// Each use needs `confirmed: true`.
    #[serde(rename = "requiresConfirmation")]
    pub requires_confirmation: bool,
    /// A group to search by. At most 127 characters, matching `^[a-z][a-z0-9_.-]*$`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub category: Option<String>,
    /// Other names to search by. At most 16 items, without repeats.
    pub aliases: Vec<String>,
    /// Labels to search by. At most 16 items, without repeats.
    pub tags: Vec<String>,
    /// Whether a Player may know of something at all.
    #[serde(rename = "agentExposure")]
    pub agent_exposure: AgentExposure,
    /// A small JSON Schema that every value must satisfy.
    #[serde(
        rename = "valueSchema",
        skip_serializing_if = "Option::is_none"
    )]
    pub value_schema: Option<serde_json::Value>,
    /// Valid values. At most 16 items.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub examples: Option<Vec<serde_json::Value>>,
}

/// The actions that the game publishes.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct InputActionMap {
    /// 2 in the replies of the `_v2` commands, which alone have metadata. At least 1, at most
    /// 2\.
    #[serde(rename = "schemaVersion")]
    pub schema_version: u32,
    /// Starts at 1 and gains 1 with each successful reset. At least 1.
    #[serde(rename = "sessionEpoch")]
    pub session_epoch: u64,
    /// Gains 1 when the context or an action changes, as this profile sees them. At least 0.
    pub revision: u64,
    /// The situation that the actions are for; `unknown` before the first. Not empty.
    pub context: String,
    /// In the order of registration.
    pub actions: Vec<InputAction>,
}

/// Criteria that must all hold. Case counts, and unknown fields are refused.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct InputActionSearch {
    /// Its whole id. At most 127 characters, matching `^[a-z][a-z0-9_.-]*$`.
    #[serde(rename = "actionId", skip_serializing_if = "Option::is_none")]
    pub action_id: Option<String>,
    /// A part of its id, its description or an alias. Not empty, at most 128 characters,
    /// matching `^[^\u0000]*$`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub query: Option<String>,
    /// A value type in searches and in the C ABI.
    #[serde(
        rename = "valueType",
        skip_serializing_if = "Option::is_none"
    )]
    pub value_type: Option<InputValueTypeCode>,
    /// How a selector tests a flag.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub active: Option<StateFilter>,
    /// Nothing matches unless this is the current context. Not empty, matching `^[^\u0000]*$`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub context: Option<String>,
    /// Its category. At most 127 characters, matching `^[a-z][a-z0-9_.-]*$`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub category: Option<String>,
    /// It has all of these. At most 16 items, without repeats.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tags: Vec<String>,
    /// The most to return; 20 by default. At least 1, at most 100.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub limit: Option<u32>,
}

/// The actions that a search found.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct InputActionMatches {
    /// 2 in the replies of the `_v2` commands, which alone have metadata. At least 1, at most
    /// 2\.
    #[serde(rename = "schemaVersion")]
    pub schema_version: u32,
    /// Starts at 1 and gains 1 with each successful reset. At least 1.
    #[serde(rename = "sessionEpoch")]
    pub session_epoch: u64,
    /// Gains 1 when the context or an action changes, as this profile sees them. At least 0.
    pub revision: u64,
    /// The situation that the actions are for; `unknown` before the first. Not empty.
    pub context: String,
    /// How many are returned. At least 0.
    pub count: u32,
    /// Whether the limit left some out.
    pub truncated: bool,
    /// Sorted by id.
    pub actions: Vec<InputAction>,
}

/// How a pointer move is measured.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Serialize, Deserialize)]
pub enum PointerMode {
    /// To a position.
    #[serde(rename = "absolute")]
    Absolute,
    /// By a distance in pixels.
    #[serde(rename = "delta")]
    Delta,
}

impl PointerMode {
    /// Every member, in the spec's order.
    pub const ALL: [Self; 2] = [Self::Absolute, Self::Delta];
    /// The member's name in the spec.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Absolute => "absolute",
            Self::Delta => "delta",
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
            b"absolute" => Some(Self::Absolute),
            b"delta" => Some(Self::Delta),
            _ => None,
        }
    }
}

impl std::fmt::Display for PointerMode {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

/// What an absolute position counts.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Serialize, Deserialize)]
pub enum CoordinateSpace {
    /// The same pixels as bounds.
    #[serde(rename = "viewport_pixels")]
    ViewportPixels,
    /// Fractions of the width and height, from 0 to 1.
    #[serde(rename = "viewport_normalized")]
    ViewportNormalized,
}

impl CoordinateSpace {
    /// Every member, in the spec's order.
    pub const ALL: [Self; 2] = [Self::ViewportPixels, Self::ViewportNormalized];
    /// The member's name in the spec.
    pub const fn name(self) -> &'static str {
        match self {
            Self::ViewportPixels => "viewport_pixels",
            Self::ViewportNormalized => "viewport_normalized",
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
            b"viewport_pixels" => Some(Self::ViewportPixels),
            b"viewport_normalized" => Some(Self::ViewportNormalized),
            _ => None,
        }
    }
}

impl std::fmt::Display for CoordinateSpace {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

/// A pointer button: left, right, middle, or one of the two at the side.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Serialize, Deserialize)]
pub enum PointerButton {
    /// `primary`.
    #[serde(rename = "primary")]
    Primary,
    /// `secondary`.
    #[serde(rename = "secondary")]
    Secondary,
    /// `auxiliary`.
    #[serde(rename = "auxiliary")]
    Auxiliary,
    /// `back`.
    #[serde(rename = "back")]
    Back,
    /// `forward`.
    #[serde(rename = "forward")]
    Forward,
}

impl PointerButton {
    /// Every member, in the spec's order.
    pub const ALL: [Self; 5] = [
        Self::Primary,
        Self::Secondary,
        Self::Auxiliary,
        Self::Back,
        Self::Forward,
    ];
    /// The member's name in the spec.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Primary => "primary",
            Self::Secondary => "secondary",
            Self::Auxiliary => "auxiliary",
            Self::Back => "back",
            Self::Forward => "forward",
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
            b"primary" => Some(Self::Primary),
            b"secondary" => Some(Self::Secondary),
            b"auxiliary" => Some(Self::Auxiliary),
            b"back" => Some(Self::Back),
            b"forward" => Some(Self::Forward),
            _ => None,
        }
    }
}

impl std::fmt::Display for PointerButton {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

/// What a turn of the wheel counts.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Serialize, Deserialize)]
pub enum WheelUnit {
    /// `pixels`.
    #[serde(rename = "pixels")]
    Pixels,
    /// `lines`.
    #[serde(rename = "lines")]
    Lines,
}

impl WheelUnit {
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
}

impl std::fmt::Display for WheelUnit {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

/// A button of the Standard Gamepad. The triggers are on or off.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Serialize, Deserialize)]
pub enum GamepadButton {
    /// `south`.
    #[serde(rename = "south")]
    South,
    /// `east`.
    #[serde(rename = "east")]
    East,
    /// `west`.
    #[serde(rename = "west")]
    West,
    /// `north`.
    #[serde(rename = "north")]
    North,
    /// `left_shoulder`.
    #[serde(rename = "left_shoulder")]
    LeftShoulder,
    /// `right_shoulder`.
    #[serde(rename = "right_shoulder")]
    RightShoulder,
    /// `left_trigger`.
    #[serde(rename = "left_trigger")]
    LeftTrigger,
    /// `right_trigger`.
    #[serde(rename = "right_trigger")]
    RightTrigger,
    /// `back`.
    #[serde(rename = "back")]
    Back,
    /// `start`.
    #[serde(rename = "start")]
    Start,
    /// `left_stick`.
    #[serde(rename = "left_stick")]
    LeftStick,
    /// `right_stick`.
    #[serde(rename = "right_stick")]
    RightStick,
    /// `dpad_up`.
    #[serde(rename = "dpad_up")]
    DpadUp,
    /// `dpad_down`.
    #[serde(rename = "dpad_down")]
    DpadDown,
    /// `dpad_left`.
    #[serde(rename = "dpad_left")]
    DpadLeft,
    /// `dpad_right`.
    #[serde(rename = "dpad_right")]
    DpadRight,
}

impl GamepadButton {
    /// Every member, in the spec's order.
    pub const ALL: [Self; 16] = [
        Self::South,
        Self::East,
        Self::West,
        Self::North,
        Self::LeftShoulder,
        Self::RightShoulder,
        Self::LeftTrigger,
        Self::RightTrigger,
        Self::Back,
        Self::Start,
        Self::LeftStick,
        Self::RightStick,
        Self::DpadUp,
        Self::DpadDown,
        Self::DpadLeft,
        Self::DpadRight,
    ];
    /// The member's name in the spec.
    pub const fn name(self) -> &'static str {
        match self {
            Self::South => "south",
            Self::East => "east",
            Self::West => "west",
            Self::North => "north",
            Self::LeftShoulder => "left_shoulder",
            Self::RightShoulder => "right_shoulder",
            Self::LeftTrigger => "left_trigger",
            Self::RightTrigger => "right_trigger",
            Self::Back => "back",
            Self::Start => "start",
            Self::LeftStick => "left_stick",
            Self::RightStick => "right_stick",
            Self::DpadUp => "dpad_up",
            Self::DpadDown => "dpad_down",
            Self::DpadLeft => "dpad_left",
            Self::DpadRight => "dpad_right",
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
            b"south" => Some(Self::South),
            b"east" => Some(Self::East),
            b"west" => Some(Self::West),
            b"north" => Some(Self::North),
            b"left_shoulder" => Some(Self::LeftShoulder),
            b"right_shoulder" => Some(Self::RightShoulder),
            b"left_trigger" => Some(Self::LeftTrigger),
            b"right_trigger" => Some(Self::RightTrigger),
            b"back" => Some(Self::Back),
            b"start" => Some(Self::Start),
            b"left_stick" => Some(Self::LeftStick),
            b"right_stick" => Some(Self::RightStick),
            b"dpad_up" => Some(Self::DpadUp),
            b"dpad_down" => Some(Self::DpadDown),
            b"dpad_left" => Some(Self::DpadLeft),
            b"dpad_right" => Some(Self::DpadRight),
            _ => None,
        }
    }
}

impl std::fmt::Display for GamepadButton {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

/// An axis of the Standard Gamepad.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Serialize, Deserialize)]
pub enum GamepadAxis {
    /// `left_stick_x`.
    #[serde(rename = "left_stick_x")]
    LeftStickX,
    /// `left_stick_y`.
    #[serde(rename = "left_stick_y")]
    LeftStickY,
    /// `right_stick_x`.
    #[serde(rename = "right_stick_x")]
    RightStickX,
    /// `right_stick_y`.
    #[serde(rename = "right_stick_y")]
    RightStickY,
}

impl GamepadAxis {
    /// Every member, in the spec's order.
    pub const ALL: [Self; 4] = [
        Self::LeftStickX,
        Self::LeftStickY,
        Self::RightStickX,
        Self::RightStickY,
    ];
    /// The member's name in the spec.
    pub const fn name(self) -> &'static str {
        match self {
            Self::LeftStickX => "left_stick_x",
            Self::LeftStickY => "left_stick_y",
            Self::RightStickX => "right_stick_x",
            Self::RightStickY => "right_stick_y",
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
            b"left_stick_x" => Some(Self::LeftStickX),
            b"left_stick_y" => Some(Self::LeftStickY),
            b"right_stick_x" => Some(Self::RightStickX),
            b"right_stick_y" => Some(Self::RightStickY),
            _ => None,
        }
    }
}

impl std::fmt::Display for GamepadAxis {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

/// One of the sixteen input commands, strictly typed. With an `id` beside its members, it
/// is a request.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type")]
pub enum GameInput {
    /// Presses a button action and lets go.
    #[serde(rename = "press_game_input_action")]
    PressGameInputAction {
        /// One of the actions that the game publishes. At most 127 characters, matching
        /// `^[a-z][a-z0-9_.-]*$`.
        #[serde(rename = "actionId")]
        action_id: String,
        /// Needed for an action that `requiresConfirmation`.
        #[serde(skip_serializing_if = "Option::is_none")]
        confirmed: Option<bool>,
    },
    /// Holds an action at a value.
    #[serde(rename = "set_game_input_action")]
    SetGameInputAction {
        /// One of the actions that the game publishes. At most 127 characters, matching
        /// `^[a-z][a-z0-9_.-]*$`.
        #[serde(rename = "actionId")]
        action_id: String,
        /// Of the action's type, and within its range.
        value: serde_json::Value,
        /// How long the hold lasts unless it is renewed; 5000 by default. At least 1, at most
        /// 60000\.
        #[serde(
            rename = "leaseMs",
            skip_serializing_if = "Option::is_none"
        )]
        lease_ms: Option<u32>,
        /// Needed for an action that `requiresConfirmation`.
        #[serde(skip_serializing_if = "Option::is_none")]
        confirmed: Option<bool>,
        /// Only the game may see the value.
        #[serde(skip_serializing_if = "Option::is_none")]
        sensitive: Option<bool>,
        /// Names the secret in a recording. The runtime ignores it. Not empty.
        #[serde(
            rename = "secretKey",
            skip_serializing_if = "Option::is_none"
        )]
        secret_key: Option<String>,
    },
    /// Ends this connection's hold on an action.
    #[serde(rename = "release_game_input_action")]
    ReleaseGameInputAction {
        /// One of the actions that the game publishes. At most 127 characters, matching
        /// `^[a-z][a-z0-9_.-]*$`.
        #[serde(rename = "actionId")]
        action_id: String,
    },
    /// Holds a key.
    #[serde(rename = "key_down")]
    KeyDown {
        /// A physical key, by its W3C code.
        code: Key,
        /// How long the hold lasts unless it is renewed; 5000 by default. At least 1, at most
        /// 60000\.
        #[serde(
            rename = "leaseMs",
            skip_serializing_if = "Option::is_none"
        )]
        lease_ms: Option<u32>,
    },
    /// Ends this connection's hold on a key.
    #[serde(rename = "key_up")]
    KeyUp {
        /// A physical key, by its W3C code.
        code: Key,
        /// How long the hold lasts unless it is renewed; 5000 by default. At least 1, at most
        /// 60000\.
        #[serde(
            rename = "leaseMs",
            skip_serializing_if = "Option::is_none"
        )]
        lease_ms: Option<u32>,
    },
    /// Presses a key and lets go.
    #[serde(rename = "press_physical_key")]
    PressPhysicalKey {
        /// A physical key, by its W3C code.
        code: Key,
        /// How long the hold lasts unless it is renewed; 5000 by default. At least 1, at most
        /// 60000\.
        #[serde(
            rename = "leaseMs",
            skip_serializing_if = "Option::is_none"
        )]
        lease_ms: Option<u32>,
    },
    /// Moves the pointer.
    #[serde(rename = "pointer_move")]
    PointerMove {
        /// How a pointer move is measured.
        mode: PointerMode,
        /// Required with `absolute`, and forbidden with `delta`.
        #[serde(
            rename = "coordinateSpace",
            skip_serializing_if = "Option::is_none"
        )]
        coordinate_space: Option<CoordinateSpace>,
        /// To the right.
        x: f64,
        /// Down.
        y: f64,
    },
    /// Holds a pointer button.
    #[serde(rename = "pointer_button_down")]
    PointerButtonDown {
        /// A pointer button: left, right, middle, or one of the two at the side.
        button: PointerButton,
        /// How long the hold lasts unless it is renewed; 5000 by default. At least 1, at most
        /// 60000\.
        #[serde(
            rename = "leaseMs",
            skip_serializing_if = "Option::is_none"
        )]
        lease_ms: Option<u32>,
    },
    /// Ends this connection's hold on a pointer button.
    #[serde(rename = "pointer_button_up")]
    PointerButtonUp {
        /// A pointer button: left, right, middle, or one of the two at the side.
        button: PointerButton,
        /// How long the hold lasts unless it is renewed; 5000 by default. At least 1, at most
        /// 60000\.
        #[serde(
            rename = "leaseMs",
            skip_serializing_if = "Option::is_none"
        )]
        lease_ms: Option<u32>,
    },
    /// Turns the wheel.
    #[serde(rename = "pointer_wheel")]
    PointerWheel {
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
        #[serde(
            rename = "wheelUnit",
            skip_serializing_if = "Option::is_none"
        )]
        wheel_unit: Option<WheelUnit>,
    },
    /// Holds a gamepad button.
    #[serde(rename = "gamepad_button_down")]
    GamepadButtonDown {
        /// A button of the Standard Gamepad. The triggers are on or off.
        button: GamepadButton,
        /// Which gamepad; 0 by default. At least 0, at most 3.
        #[serde(
            rename = "gamepadIndex",
            skip_serializing_if = "Option::is_none"
        )]
        gamepad_index: Option<u32>,
        /// How long the hold lasts unless it is renewed; 5000 by default. At least 1, at most
        /// 60000\.
        #[serde(
            rename = "leaseMs",
            skip_serializing_if = "Option::is_none"
        )]
        lease_ms: Option<u32>,
    },
    /// Ends this connection's hold on a gamepad button.
    #[serde(rename = "gamepad_button_up")]
    GamepadButtonUp {
        /// A button of the Standard Gamepad. The triggers are on or off.
        button: GamepadButton,
        /// Which gamepad; 0 by default. At least 0, at most 3.
        #[serde(
            rename = "gamepadIndex",
            skip_serializing_if = "Option::is_none"
        )]
        gamepad_index: Option<u32>,
        /// How long the hold lasts unless it is renewed; 5000 by default. At least 1, at most
        /// 60000\.
        #[serde(
            rename = "leaseMs",
            skip_serializing_if = "Option::is_none"
        )]
        lease_ms: Option<u32>,
    },
    /// Holds a stick at a position.
    #[serde(rename = "set_gamepad_axis")]
    SetGamepadAxis {
        /// An axis of the Standard Gamepad.
        axis: GamepadAxis,
        /// Right and down are positive. At least -1, at most 1.
        value: f64,
        /// Which gamepad; 0 by default. At least 0, at most 3.
        #[serde(
            rename = "gamepadIndex",
            skip_serializing_if = "Option::is_none"
        )]
        gamepad_index: Option<u32>,
        /// How long the hold lasts unless it is renewed; 5000 by default. At least 1, at most
        /// 60000\.
        #[serde(
            rename = "leaseMs",
            skip_serializing_if = "Option::is_none"
        )]
        lease_ms: Option<u32>,
    },
    /// Ends this connection's holds on one gamepad.
    #[serde(rename = "reset_gamepad")]
    ResetGamepad {
        /// Which gamepad; 0 by default. At least 0, at most 3.
        #[serde(
            rename = "gamepadIndex",
            skip_serializing_if = "Option::is_none"
        )]
        gamepad_index: Option<u32>,
    },
    /// Types text.
    #[serde(rename = "text_input")]
    TextInput {
        /// What to type. At most 40 characters.
        text: String,
        /// Only the game may see the value.
        #[serde(skip_serializing_if = "Option::is_none")]
        sensitive: Option<bool>,
        /// Names the secret in a recording. The runtime ignores it. Not empty.
        #[serde(
            rename = "secretKey",
            skip_serializing_if = "Option::is_none"
        )]
        secret_key: Option<String>,
    },
    /// Ends every hold of this connection, and of no other.
    #[serde(rename = "release_all_game_inputs")]
    ReleaseAllGameInputs,
}

impl GameInput {
    /// The variant's tag on the wire.
    pub const fn name(&self) -> &'static str {
        match self {
            Self::PressGameInputAction { .. } => "press_game_input_action",
            Self::SetGameInputAction { .. } => "set_game_input_action",
            Self::ReleaseGameInputAction { .. } => "release_game_input_action",
            Self::KeyDown { .. } => "key_down",
            Self::KeyUp { .. } => "key_up",
            Self::PressPhysicalKey { .. } => "press_physical_key",
            Self::PointerMove { .. } => "pointer_move",
            Self::PointerButtonDown { .. } => "pointer_button_down",
            Self::PointerButtonUp { .. } => "pointer_button_up",
            Self::PointerWheel { .. } => "pointer_wheel",
            Self::GamepadButtonDown { .. } => "gamepad_button_down",
            Self::GamepadButtonUp { .. } => "gamepad_button_up",
            Self::SetGamepadAxis { .. } => "set_gamepad_axis",
            Self::ResetGamepad { .. } => "reset_gamepad",
            Self::TextInput { .. } => "text_input",
            Self::ReleaseAllGameInputs => "release_all_game_inputs",
        }
    }
}

/// The fields of the sixteen input commands as the runtime reads them. Null is the same as
/// absent, and unknown fields are ignored. `GameInput` says which fields each command uses,
/// and their limits.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct InputFields {
    /// The action.
    #[serde(rename = "actionId", skip_serializing_if = "Option::is_none")]
    pub action_id: Option<String>,
    /// The key.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub code: Option<String>,
    /// The pointer mode.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mode: Option<String>,
    /// The coordinate space.
    #[serde(
        rename = "coordinateSpace",
        skip_serializing_if = "Option::is_none"
    )]
    pub coordinate_space: Option<String>,
    /// The pointer or gamepad button.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub button: Option<String>,
    /// The wheel unit.
    #[serde(
        rename = "wheelUnit",
        skip_serializing_if = "Option::is_none"
    )]
    pub wheel_unit: Option<String>,
    /// The gamepad axis.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub axis: Option<String>,
    /// What to type.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    /// To the right; else `deltaX`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub x: Option<f64>,
    /// Down; else `deltaY`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub y: Option<f64>,
    /// To the right.
    #[serde(rename = "deltaX", skip_serializing_if = "Option::is_none")]
    pub delta_x: Option<f64>,
    /// Down.
    #[serde(rename = "deltaY", skip_serializing_if = "Option::is_none")]
    pub delta_y: Option<f64>,
    /// For an action or an axis.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub value: Option<serde_json::Value>,
    /// Which gamepad.
    #[serde(
        rename = "gamepadIndex",
        skip_serializing_if = "Option::is_none"
    )]
    pub gamepad_index: Option<serde_json::Value>,
    /// How long a hold lasts. At least -9007199254740991.
    #[serde(rename = "leaseMs", skip_serializing_if = "Option::is_none")]
    pub lease_ms: Option<i64>,
    /// For an action that requires it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub confirmed: Option<bool>,
    /// Only the game may see the value.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sensitive: Option<bool>,
}

/// The input is queued.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct InputReceipt {
    /// Counts from 1, apart from UI actions, and may skip numbers. At least 1.
    #[serde(rename = "requestId")]
    pub request_id: u64,
}

/// Why input was refused or failed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(serde_repr::Serialize_repr, serde_repr::Deserialize_repr)]
#[repr(i32)]
pub enum InputError {
    /// A lease of 0 or over 60 s, a coordinate that is not finite, an unknown owner, a stale
    /// guard, or too many requests.
    InvalidArgument = -1,
    /// The game publishes no such action.
    ActionNotFound = -2,
    /// The action cannot be used now.
    Inactive = -3,
    /// The game has not granted this kind of input, or the action does not take this operation.
    Unsupported = -4,
    /// An unknown key, button or axis, or a bad value.
    InvalidValue = -5,
    /// The adapter could not apply it, or the game's handler failed.
    InvalidLease = -6,
    /// The action needs `confirmed: true`.
    ConfirmationRequired = -7,
}

impl InputError {
    /// Every member, in the spec's order.
    pub const ALL: [Self; 7] = [
        Self::InvalidArgument,
        Self::ActionNotFound,
        Self::Inactive,
        Self::Unsupported,
        Self::InvalidValue,
        Self::InvalidLease,
        Self::ConfirmationRequired,
    ];
    /// The member's name in the spec.
    pub const fn name(self) -> &'static str {
        match self {
            Self::InvalidArgument => "invalid_argument",
            Self::ActionNotFound => "action_not_found",
            Self::Inactive => "inactive",
            Self::Unsupported => "unsupported",
            Self::InvalidValue => "invalid_value",
            Self::InvalidLease => "invalid_lease",
            Self::ConfirmationRequired => "confirmation_required",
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
            b"action_not_found" => Some(Self::ActionNotFound),
            b"inactive" => Some(Self::Inactive),
            b"unsupported" => Some(Self::Unsupported),
            b"invalid_value" => Some(Self::InvalidValue),
            b"invalid_lease" => Some(Self::InvalidLease),
            b"confirmation_required" => Some(Self::ConfirmationRequired),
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
            -2 => Some(Self::ActionNotFound),
            -3 => Some(Self::Inactive),
            -4 => Some(Self::Unsupported),
            -5 => Some(Self::InvalidValue),
            -6 => Some(Self::InvalidLease),
            -7 => Some(Self::ConfirmationRequired),
            _ => None,
        }
    }
}

impl std::fmt::Display for InputError {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

/// Which result to take. Unknown fields are ignored.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct InputQuery {
    /// From the receipt. At least 1.
    #[serde(rename = "requestId")]
    pub request_id: u64,
}

/// What came of a request. All but `completed` are present only once it has completed.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct InputResult {
    /// False if it is pending, unknown, already read, or another owner's.
    pub completed: bool,
    /// Its id. At least 0.
    #[serde(
        rename = "requestId",
        skip_serializing_if = "Option::is_none"
    )]
    pub request_id: Option<u64>,
    /// Whether the game has processed it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub succeeded: Option<bool>,
    /// 0, or why it failed: an input error, or any code of the adapter. At least -2147483648.
    #[serde(
        rename = "errorCode",
        skip_serializing_if = "Option::is_none"
    )]
    pub error_code: Option<i64>,
    /// Only for a guarded request. At least 1.
    #[serde(
        rename = "sessionEpoch",
        skip_serializing_if = "Option::is_none"
    )]
    pub session_epoch: Option<u64>,
}

/// The device of a request, in held state and in the C ABI.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(serde_repr::Serialize_repr, serde_repr::Deserialize_repr)]
#[repr(i32)]
pub enum InputKind {
    /// An action.
    Semantic = 1,
    /// A key.
    Keyboard = 2,
    /// The pointer.
    Pointer = 3,
    /// A gamepad.
    Gamepad = 4,
    /// Typed text.
    TextInput = 5,
    /// Release-all.
    Cleanup = 6,
}

impl InputKind {
    /// Every member, in the spec's order.
    pub const ALL: [Self; 6] = [
        Self::Semantic,
        Self::Keyboard,
        Self::Pointer,
        Self::Gamepad,
        Self::TextInput,
        Self::Cleanup,
    ];
    /// The member's name in the spec.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Semantic => "semantic",
            Self::Keyboard => "keyboard",
            Self::Pointer => "pointer",
            Self::Gamepad => "gamepad",
            Self::TextInput => "text_input",
            Self::Cleanup => "cleanup",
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
            b"semantic" => Some(Self::Semantic),
            b"keyboard" => Some(Self::Keyboard),
            b"pointer" => Some(Self::Pointer),
            b"gamepad" => Some(Self::Gamepad),
            b"text_input" => Some(Self::TextInput),
            b"cleanup" => Some(Self::Cleanup),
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
            1 => Some(Self::Semantic),
            2 => Some(Self::Keyboard),
            3 => Some(Self::Pointer),
            4 => Some(Self::Gamepad),
            5 => Some(Self::TextInput),
            6 => Some(Self::Cleanup),
            _ => None,
        }
    }
}

impl std::fmt::Display for InputKind {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

/// What a request does, in the C ABI.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(serde_repr::Serialize_repr, serde_repr::Deserialize_repr)]
#[repr(i32)]
pub enum InputOperation {
    /// Down, then up.
    Press = 1,
    /// Hold at a value, or type.
    Set = 2,
    /// End a hold.
    Release = 3,
    /// Hold down.
    Down = 4,
    /// Let go.
    Up = 5,
    /// Move to a position.
    MoveAbsolute = 6,
    /// Move by a distance.
    MoveDelta = 7,
    /// Turn the wheel.
    Wheel = 8,
    /// End the holds on one gamepad.
    Reset = 9,
    /// End every hold.
    ReleaseAll = 10,
}

impl InputOperation {
    /// Every member, in the spec's order.
    pub const ALL: [Self; 10] = [
        Self::Press,
        Self::Set,
        Self::Release,
        Self::Down,
        Self::Up,
        Self::MoveAbsolute,
        Self::MoveDelta,
        Self::Wheel,
        Self::Reset,
        Self::ReleaseAll,
    ];
    /// The member's name in the spec.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Press => "press",
            Self::Set => "set",
            Self::Release => "release",
            Self::Down => "down",
            Self::Up => "up",
            Self::MoveAbsolute => "move_absolute",
            Self::MoveDelta => "move_delta",
            Self::Wheel => "wheel",
            Self::Reset => "reset",
            Self::ReleaseAll => "release_all",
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
            b"press" => Some(Self::Press),
            b"set" => Some(Self::Set),
            b"release" => Some(Self::Release),
            b"down" => Some(Self::Down),
            b"up" => Some(Self::Up),
            b"move_absolute" => Some(Self::MoveAbsolute),
            b"move_delta" => Some(Self::MoveDelta),
            b"wheel" => Some(Self::Wheel),
            b"reset" => Some(Self::Reset),
            b"release_all" => Some(Self::ReleaseAll),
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
            1 => Some(Self::Press),
            2 => Some(Self::Set),
            3 => Some(Self::Release),
            4 => Some(Self::Down),
            5 => Some(Self::Up),
            6 => Some(Self::MoveAbsolute),
            7 => Some(Self::MoveDelta),
            8 => Some(Self::Wheel),
            9 => Some(Self::Reset),
            10 => Some(Self::ReleaseAll),
            _ => None,
        }
    }
}

impl std::fmt::Display for InputOperation {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

/// What this connection holds.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct InputState {
    /// The version of this document. Always `1`.
    #[serde(rename = "schemaVersion")]
    pub schema_version: u32,
    /// Oldest first.
    pub held: Vec<HeldInput>,
}

impl InputState {
    /// What `schema_version` always is.
    pub const SCHEMA_VERSION: u32 = 1;
}

impl Default for InputState {
    fn default() -> Self {
        Self {
            schema_version: Self::SCHEMA_VERSION,
            held: Default::default(),
        }
    }
}

/// One hold.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct HeldInput {
    /// The device of a request, in held state and in the C ABI.
    pub kind: InputKind,
    /// The action, key, button or axis. Not empty.
    pub target: String,
    /// The gamepad, else 0. At least 0, at most 3.
    #[serde(rename = "deviceIndex")]
    pub device_index: u32,
    /// As it was sent; null for a key, a raw button and a sensitive value.
    pub value: serde_json::Value,
    /// Until it ends by itself. At least 0.
    #[serde(rename = "remainingLeaseMs")]
    pub remaining_lease_ms: f64,
}

/// A change that the adapter is to inject. It completes it once the game has processed it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct AdapterInput {
    /// The id to complete. At least 0.
    #[serde(rename = "requestId")]
    pub request_id: u64,
    /// The value is a secret: never log it.
    pub sensitive: bool,
    /// What changes, after the holds of all owners are merged.
    pub change: InputChange,
}

/// What changes, after the holds of all owners are merged.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type")]
pub enum InputChange {
    /// An action has a new value.
    #[serde(rename = "action")]
    Action {
        /// The action. It may have left the map. Not empty.
        #[serde(rename = "actionId")]
        action_id: String,
        /// Its value now; the neutral one if nobody holds it.
        value: serde_json::Value,
        /// Whether anyone holds it.
        held: bool,
    },
    /// A key goes down or up.
    #[serde(rename = "key")]
    Key {
        /// A physical key, by its W3C code.
        code: Key,
        /// Whether it is now down.
        down: bool,
    },
    /// A pointer button goes down or up.
    #[serde(rename = "pointer_button")]
    PointerButton {
        /// A pointer button: left, right, middle, or one of the two at the side.
        button: PointerButton,
        /// Whether it is now down.
        down: bool,
    },
    /// A gamepad button goes down or up.
    #[serde(rename = "gamepad_button")]
    GamepadButton {
        /// Which gamepad. At least 0, at most 3.
        #[serde(rename = "gamepadIndex")]
        gamepad_index: u32,
        /// A button of the Standard Gamepad. The triggers are on or off.
        button: GamepadButton,
        /// Whether it is now down.
        down: bool,
    },
    /// A stick moves.
    #[serde(rename = "gamepad_axis")]
    GamepadAxis {
        /// Which gamepad. At least 0, at most 3.
        #[serde(rename = "gamepadIndex")]
        gamepad_index: u32,
        /// An axis of the Standard Gamepad.
        axis: GamepadAxis,
        /// Its position now; 0 if nobody holds it. At least -1, at most 1.
        value: f64,
    },
    /// The pointer moves to a position.
    #[serde(rename = "pointer_to")]
    PointerTo {
        /// What an absolute position counts.
        space: CoordinateSpace,
        /// From the left.
        x: f64,
        /// From the top.
        y: f64,
    },
    /// The pointer moves by a distance in pixels.
    #[serde(rename = "pointer_by")]
    PointerBy {
        /// To the right.
        x: f64,
        /// Down.
        y: f64,
    },
    /// The wheel turns.
    #[serde(rename = "wheel")]
    Wheel {
        /// To the right.
        #[serde(rename = "deltaX")]
        delta_x: f64,
        /// Down.
        #[serde(rename = "deltaY")]
        delta_y: f64,
        /// What a turn of the wheel counts.
        unit: WheelUnit,
    },
    /// Text is typed.
    #[serde(rename = "text")]
    Text {
        /// The characters.
        text: String,
    },
}

impl InputChange {
    /// The variant's tag on the wire.
    pub const fn name(&self) -> &'static str {
        match self {
            Self::Action { .. } => "action",
            Self::Key { .. } => "key",
            Self::PointerButton { .. } => "pointer_button",
            Self::GamepadButton { .. } => "gamepad_button",
            Self::GamepadAxis { .. } => "gamepad_axis",
            Self::PointerTo { .. } => "pointer_to",
            Self::PointerBy { .. } => "pointer_by",
            Self::Wheel { .. } => "wheel",
            Self::Text { .. } => "text",
        }
    }
}
