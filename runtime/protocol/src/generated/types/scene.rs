// Generated from the spec by `make generate`. Do not edit.

//! What the conformance runner asks a fixture to build, and what the fixture says that it
//! can build.

#[allow(unused_imports)]
use {super::*, serde::{Deserialize, Serialize}};

/// What a conformance fixture shows in its window of 640 by 480 physical pixels.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Scene {
    /// The version of this format. At least 1, at most 1.
    #[serde(rename = "sceneVersion")]
    pub scene_version: u32,
    /// The top-level widgets, from back to front.
    pub widgets: Vec<SceneWidget>,
    /// The path of a file. The gate is shut while the file exists. The runner sets this.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub gate: Option<String>,
    /// The adapter takes each screenshot request, but delivers none while the gate is shut.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hold: Option<bool>,
    /// The engine's own UI scaling: one unit of every `rect` is this many physical pixels.
    /// Greater than 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub zoom: Option<f64>,
    /// Installed in the engine's own translation system, as the current language.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub translations: Vec<SceneTranslation>,
    /// The size for which the game was made. The engine enlarges it to fit the window, centred
    /// between bars.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub canvas: Option<SceneSize>,
    /// The `canvas` is drawn at its own size, and the picture is enlarged.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pixelated: Option<bool>,
    /// The part of the world that a camera shows, in the window's proportions. Only widgets in
    /// a `layer` stay put.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub camera: Option<SceneRect>,
    /// Dialogs and menus are windows of the operating system, where the display has such.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub native: Option<bool>,
    /// Static colliders in metres, and a grant to query them that lasts until the next scene,
    /// whatever the resets.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub physics: Option<ScenePhysics>,
    /// The game's state at first, and after each `advance` effect. The last one stays.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub states: Vec<SceneState>,
    /// The game input that a scene offers. A scene without it offers none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub input: Option<SceneInput>,
    /// Every frame has a physics tick, as with a fixed timestep.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lockstep: Option<bool>,
    /// The game enables the virtual clock.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clock: Option<bool>,
    /// The game takes every press of a pointer button before any widget sees it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub swallow: Option<bool>,
}

/// The game input that a scene offers. A scene without it offers none.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct SceneInput {
    /// The context of the map; `play` by default. Not empty.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub context: Option<String>,
    /// Published as they stand. Semantic input is granted if there are any.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub actions: Vec<InputAction>,
    /// Keyboard, pointer, gamepads and text are granted.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub raw: Option<bool>,
    /// A Player is granted semantic input too.
    #[serde(
        rename = "playerActions",
        skip_serializing_if = "Option::is_none"
    )]
    pub player_actions: Option<bool>,
    /// A Player is granted raw input too.
    #[serde(
        rename = "playerRaw",
        skip_serializing_if = "Option::is_none"
    )]
    pub player_raw: Option<bool>,
    /// The game's handler of changed actions fails, as in the `throw` effect, when an axis
    /// takes this value. `rebind` leaves it as it is.
    #[serde(rename = "throwsAt", skip_serializing_if = "Option::is_none")]
    pub throws_at: Option<f64>,
}

/// Something that the game's own code watches. The widget's label is a JSON array, `[]` at
/// first, that gains `[FRAME, READING]` for each change or event. Frames count from the
/// building of the scene.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SceneProbe {
    /// What a probe reads. Those up to `position` are polled, and are written when they differ
    /// from the reading before, which at first is the neutral one.
    pub reads: SceneReading,
    /// The action, key, button or axis, as the protocol names it. Not empty.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// Which gamepad; 0 by default. At least 0, at most 3.
    #[serde(
        rename = "gamepadIndex",
        skip_serializing_if = "Option::is_none"
    )]
    pub gamepad_index: Option<u32>,
    /// It polls in every physics tick, and counts those, instead of frames.
    #[serde(rename = "inTicks", skip_serializing_if = "Option::is_none")]
    pub in_ticks: Option<bool>,
}

/// What a probe reads. Those up to `position` are polled, and are written when they differ
/// from the reading before, which at first is the neutral one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Serialize, Deserialize)]
pub enum SceneReading {
    /// An action's value: a boolean, a number, `{x, y}` or a string.
    #[serde(rename = "action")]
    Action,
    /// Whether a physical key is down.
    #[serde(rename = "key")]
    Key,
    /// Whether a pointer button is down.
    #[serde(rename = "pointer_button")]
    PointerButton,
    /// Whether a gamepad button is down.
    #[serde(rename = "gamepad_button")]
    GamepadButton,
    /// The position of a gamepad axis.
    #[serde(rename = "gamepad_axis")]
    GamepadAxis,
    /// Where the pointer is, as `{x, y}` in the pixels of bounds.
    #[serde(rename = "position")]
    Position,
    /// Each turn of the wheel, as `{x, y}` in any unit: right and down are positive.
    #[serde(rename = "wheel")]
    Wheel,
    /// Each piece of typed text, as a string.
    #[serde(rename = "typed")]
    Typed,
    /// Each step of the virtual clock, as its length in milliseconds.
    #[serde(rename = "steps")]
    Steps,
    /// Nothing: the label is only the number of frames so far.
    #[serde(rename = "frames")]
    Frames,
}

impl SceneReading {
    /// Every member, in the spec's order.
    pub const ALL: [Self; 10] = [
        Self::Action,
        Self::Key,
        Self::PointerButton,
        Self::GamepadButton,
        Self::GamepadAxis,
        Self::Position,
        Self::Wheel,
        Self::Typed,
        Self::Steps,
        Self::Frames,
    ];
    /// The member's name in the spec.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Action => "action",
            Self::Key => "key",
            Self::PointerButton => "pointer_button",
            Self::GamepadButton => "gamepad_button",
            Self::GamepadAxis => "gamepad_axis",
            Self::Position => "position",
            Self::Wheel => "wheel",
            Self::Typed => "typed",
            Self::Steps => "steps",
            Self::Frames => "frames",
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
            b"action" => Some(Self::Action),
            b"key" => Some(Self::Key),
            b"pointer_button" => Some(Self::PointerButton),
            b"gamepad_button" => Some(Self::GamepadButton),
            b"gamepad_axis" => Some(Self::GamepadAxis),
            b"position" => Some(Self::Position),
            b"wheel" => Some(Self::Wheel),
            b"typed" => Some(Self::Typed),
            b"steps" => Some(Self::Steps),
            b"frames" => Some(Self::Frames),
            _ => None,
        }
    }
}

impl std::fmt::Display for SceneReading {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

/// The World objects and observed values of a scene at one time. What is in two states in a
/// row is the same thing, changed.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct SceneState {
    /// In the order of the tree, parents first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub objects: Vec<SceneObject>,
    /// Each is registered for as long as the states have its owner and name, even across a
    /// reset.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub values: Vec<SceneValue>,
}

/// A World object. Its fields are published under the same names.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct SceneObject {
    /// Its id. Not empty.
    pub id: String,
    /// An object before it. Not empty.
    #[serde(rename = "parentId", skip_serializing_if = "Option::is_none")]
    pub parent_id: Option<String>,
    /// Its kind. Not empty.
    pub kind: String,
    /// Its label.
    pub label: String,
    /// Its description. Not empty.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub description: Option<String>,
    /// Its id in the game's data. Not empty.
    #[serde(rename = "domainId", skip_serializing_if = "Option::is_none")]
    pub domain_id: Option<String>,
    /// Its UI node. Not empty.
    #[serde(
        rename = "relatedUiNodeId",
        skip_serializing_if = "Option::is_none"
    )]
    pub related_ui_node_id: Option<String>,
    /// In the world, not in its parent: two coordinates, or three in 3D. At least 2 items, at
    /// most 3 items.
    pub position: Vec<f64>,
    /// False by default.
    #[serde(
        rename = "visibleToPlayer",
        skip_serializing_if = "Option::is_none"
    )]
    pub visible_to_player: Option<bool>,
    /// True by default.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub active: Option<bool>,
    /// Its tags.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tags: Vec<String>,
    /// Its state.
    #[serde(default, skip_serializing_if = "::serde_json::Map::is_empty")]
    pub state: serde_json::Map<String, serde_json::Value>,
    /// What a Player may see of one node or World object, and do to it.
    #[serde(
        rename = "agentPolicy",
        skip_serializing_if = "Option::is_none"
    )]
    pub agent_policy: Option<AgentPolicy>,
}

/// An observed value.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct SceneValue {
    /// Its name. Not empty.
    pub name: String,
    /// `world` by default.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub source: Option<ObserveSource>,
    /// The widget or object that owns it. Not empty.
    #[serde(
        rename = "runtimeId",
        skip_serializing_if = "Option::is_none"
    )]
    pub runtime_id: Option<String>,
    /// What its getter gives. With none, the getter throws.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub value: Option<ObservedValue>,
    /// The enum type that it has.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub definition: Option<EnumDefinition>,
    /// Players may see it.
    #[serde(
        rename = "allowPlayer",
        skip_serializing_if = "Option::is_none"
    )]
    pub allow_player: Option<bool>,
    /// Nobody may see it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sensitive: Option<bool>,
}

/// One of the engine's real widgets.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SceneWidget {
    /// The node's id, and the widget's name in the journal and in effects. Not empty.
    pub id: String,
    /// The role that the adapter must report. A `panel` does not stop the pointer unless it is
    /// `solid`.
    pub role: Role,
    /// Where it is, from its parent's top left corner. The fixture applies no layout of its
    /// own.
    pub rect: SceneRect,
    /// The caption of a button, checkbox, radio or text; the accessible name of anything else.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub label: Option<String>,
    /// Starts hidden, and so do its descendants.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hidden: Option<bool>,
    /// Starts disabled; for a textbox or slider, read-only.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub disabled: Option<bool>,
    /// A panel that stops the pointer, and so covers what is behind it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solid: Option<bool>,
    /// A checkbox or radio starts checked. Radios with the same parent form a group.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub checked: Option<bool>,
    /// What a textbox starts with. The caret starts at the end.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub value: Option<String>,
    /// A textbox with the engine's own password flag, and no other mark.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub secret: Option<bool>,
    /// A slider's numbers.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub range: Option<SceneRange>,
    /// The choices of a combobox, list, tablist or menu. Their ids are the adapter's own.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub items: Vec<SceneItem>,
    /// The index of the item that starts selected. Absent: the first of a combobox or tablist,
    /// none of a list. At least 0, at most 65535.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub selected: Option<u32>,
    /// The size of the surface on which its children lie: what a scrollarea scrolls over, or
    /// the texture of a panel that has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub content: Option<SceneSize>,
    /// Fills the whole `rect` with this flat colour in every state, with no text or border.
    /// Matching `^#[0-9a-f]{6}$`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub color: Option<String>,
    /// Further events that its handlers write into the journal.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub listens: Vec<SceneEvent>,
    /// For a `text` widget in a scene with `input`: what its label reports.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub probe: Option<SceneProbe>,
    /// What its main handler does, in order, after writing its journal line.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub effects: Vec<SceneEffect>,
    /// The widgets inside it, from back to front.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub children: Vec<SceneWidget>,
    /// Which of the engine's widgets to use for the role, such as `switch` or `layer`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub variant: Option<SceneFeature>,
    /// Gets no id or name from the fixture: the engine and the adapter make them up.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub anonymous: Option<bool>,
    /// The opacity of it and its descendants. At least 0, at most 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub alpha: Option<f64>,
    /// Scales it and its descendants about its top left corner. Greater than 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scale: Option<f64>,
    /// Turns it and its descendants clockwise about its top left corner, in degrees.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rotation: Option<f64>,
    /// What an empty textbox shows.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub placeholder: Option<String>,
    /// Its tooltip.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tooltip: Option<String>,
    /// Attached by the adapter's own means. Only a Player feels it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub policy: Option<AgentPolicy>,
    /// An accessible name that differs from its caption.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub alias: Option<String>,
    /// Its descendants are cut off at its edges.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clip: Option<bool>,
    /// It takes input while the game is paused, which other widgets then do not.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unpausable: Option<bool>,
    /// Its `effects` run at this moment of a click, instead of in its main handler.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub trigger: Option<SceneTrigger>,
    /// Lays its items out from right to left.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mirrored: Option<bool>,
    /// Turns a `billboard` about its upright axis, in degrees, so that it is seen in
    /// perspective.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tilt: Option<f64>,
}

/// A rectangle: origin top left, y down.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct SceneRect {
    /// The left edge.
    pub x: f64,
    /// The top edge.
    pub y: f64,
    /// The width. At least 0.
    pub w: f64,
    /// The height. At least 0.
    pub h: f64,
}

/// A width and a height.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct SceneSize {
    /// The width. At least 0.
    pub w: f64,
    /// The height. At least 0.
    pub h: f64,
}

/// The numbers of a slider.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct SceneRange {
    /// The lowest value.
    pub min: f64,
    /// The highest value.
    pub max: f64,
    /// Values are rounded to a multiple of this above `min`. Greater than 0.
    pub step: f64,
    /// The value that it starts with.
    pub value: f64,
}

/// One choice of a combobox, list, tablist or menu.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct SceneItem {
    /// Its caption.
    pub label: String,
    /// It cannot be chosen.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub disabled: Option<bool>,
    /// Present on an item of a menu or tree that toggles.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub checked: Option<bool>,
    /// A tree's item starts with its own items folded away.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub collapsed: Option<bool>,
    /// The items below it, in a tree or a submenu.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub items: Vec<SceneItem>,
    /// A dividing line in a menu, with its `label` as a heading.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub separator: Option<bool>,
}

/// One translated message.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct SceneTranslation {
    /// What a widget's `label` holds.
    pub key: String,
    /// What the player sees.
    pub text: String,
}

/// Static colliders in metres, and a grant to query them that lasts until the next scene,
/// whatever the resets.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct ScenePhysics {
    /// Built from the engine's own.
    pub colliders: Vec<SceneCollider>,
    /// The collision filters, in the order in which they are registered.
    pub policies: Vec<SceneFilter>,
    /// The grant's region.
    pub region: SpatialRegion,
    /// What the game says is loaded; by default the `region`.
    #[serde(
        rename = "loadedRegion",
        skip_serializing_if = "Option::is_none"
    )]
    pub loaded_region: Option<SpatialRegion>,
    /// What the game spends on queries.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub budgets: Option<SpatialBudgets>,
    /// The engine runs no query while the gate is shut.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stalled: Option<bool>,
}

/// One of the engine's real colliders.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SceneCollider {
    /// A solid shape.
    pub shape: SpatialShape,
    /// The one layer that it is on. At least 1, at most 32, `1` if left out.
    #[serde(
        rename = "physicsLayer",
        skip_serializing_if = "Option::is_none"
    )]
    pub physics_layer: Option<u32>,
    /// It is a trigger, or an area, and stops no body.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sensor: Option<bool>,
    /// The collider belongs to a World object of its own with this id. The scene then has no
    /// `states`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub owner: Option<String>,
}

impl SceneCollider {
    /// `physics_layer`, or what leaving it out means.
    pub fn physics_layer_or_default(&self) -> u32 {
        self.physics_layer.unwrap_or(1)
    }
}

/// A collision filter.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct SceneFilter {
    /// The policy's id.
    pub id: String,
    /// The layers that a query meets.
    #[serde(rename = "physicsLayers")]
    pub physics_layers: Vec<u32>,
    /// A query meets sensors too.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sensors: Option<bool>,
    /// The policy's region; by default the grant's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub region: Option<SpatialRegion>,
    /// It is registered, but not granted.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub withheld: Option<bool>,
}

/// An event that a widget's handlers write into the journal only on request.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Serialize, Deserialize)]
pub enum SceneEvent {
    /// `focus ID`: it gained the keyboard focus.
    #[serde(rename = "focus")]
    Focus,
    /// `keydown ID KEY MODIFIERS` and `keyup ID KEY MODIFIERS`, with the key's canonical name
    /// and the modifier bits. The modifier keys' own events are left out.
    #[serde(rename = "keys")]
    Keys,
    /// `enter ID`, `down ID` and `up ID`: the pointer came in, and its primary button went down
    /// and up.
    #[serde(rename = "pointer")]
    Pointer,
    /// `double_click ID`, `right_click ID`, `tap ID` (a touch began), and `drop ID` (the
    /// primary button went up over it after going down elsewhere).
    #[serde(rename = "gestures")]
    Gestures,
}

impl SceneEvent {
    /// Every member, in the spec's order.
    pub const ALL: [Self; 4] = [Self::Focus, Self::Keys, Self::Pointer, Self::Gestures];
    /// The member's name in the spec.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Focus => "focus",
            Self::Keys => "keys",
            Self::Pointer => "pointer",
            Self::Gestures => "gestures",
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
            b"focus" => Some(Self::Focus),
            b"keys" => Some(Self::Keys),
            b"pointer" => Some(Self::Pointer),
            b"gestures" => Some(Self::Gestures),
            _ => None,
        }
    }
}

impl std::fmt::Display for SceneEvent {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

/// A moment of a click.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Serialize, Deserialize)]
pub enum SceneTrigger {
    /// The pointer comes in.
    #[serde(rename = "enter")]
    Enter,
    /// Its primary button goes down.
    #[serde(rename = "down")]
    Down,
}

impl SceneTrigger {
    /// Every member, in the spec's order.
    pub const ALL: [Self; 2] = [Self::Enter, Self::Down];
    /// The member's name in the spec.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Enter => "enter",
            Self::Down => "down",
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
            b"enter" => Some(Self::Enter),
            b"down" => Some(Self::Down),
            _ => None,
        }
    }
}

impl std::fmt::Display for SceneTrigger {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

/// One thing that a handler does.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SceneEffect {
    /// What to do.
    #[serde(rename = "type")]
    pub type_: SceneEffectType,
    /// The id of the widget to do it to.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target: Option<String>,
    /// The new text, or the message.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    /// A distance to the right.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub x: Option<f64>,
    /// A distance down.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub y: Option<f64>,
    /// How many frames a `glide` lasts. At least 1, at most 65535.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub frames: Option<u32>,
    /// What `rebind` offers.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub input: Option<SceneInput>,
    /// Do it this many frames later, outside the handler. At least 1, at most 65535.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub delay: Option<u32>,
}

/// What a handler can do. Those from `throw` on are features.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Serialize, Deserialize)]
pub enum SceneEffectType {
    /// Shows the target.
    #[serde(rename = "show")]
    Show,
    /// Hides the target.
    #[serde(rename = "hide")]
    Hide,
    /// Enables the target.
    #[serde(rename = "enable")]
    Enable,
    /// Disables the target.
    #[serde(rename = "disable")]
    Disable,
    /// Destroys the target and its descendants, as promptly as the engine allows.
    #[serde(rename = "remove")]
    Remove,
    /// Moves the target by `x` and `y`.
    #[serde(rename = "move")]
    Move,
    /// Moves the target by `x` and `y` in each of the next `frames` frames.
    #[serde(rename = "glide")]
    Glide,
    /// Sets the target's label to `text`.
    #[serde(rename = "relabel")]
    Relabel,
    /// Writes `text` to the game's log, at level `info`.
    #[serde(rename = "log")]
    Log,
    /// Does not return while the gate is shut: the game's thread sleeps, and looks again every
    /// millisecond.
    #[serde(rename = "block")]
    Block,
    /// Fails as a bug in a game would, with `text` in the message: an exception or a script
    /// error.
    #[serde(rename = "throw")]
    Throw,
    /// Reports `text` as an error through the engine's own log, and carries on.
    #[serde(rename = "complain")]
    Complain,
    /// Makes `text` the name of the screen.
    #[serde(rename = "screen")]
    Screen,
    /// Pauses the game by the engine's own means, and sets its time scale to 0.
    #[serde(rename = "pause")]
    Pause,
    /// Undoes `pause`.
    #[serde(rename = "resume")]
    Resume,
    /// Reports `text` as a warning through the engine's own log.
    #[serde(rename = "warn")]
    Warn,
    /// Takes all opacity from the target and its descendants.
    #[serde(rename = "fade")]
    Fade,
    /// Goes on to the next of the scene's `states`.
    #[serde(rename = "advance")]
    Advance,
    /// Offers its `input` in place of what was offered. It belongs to the feature `input`.
    #[serde(rename = "rebind")]
    Rebind,
    /// Replaces the scene with a fresh copy, by the engine's own change of scene. The journal
    /// keeps its lines.
    #[serde(rename = "reload")]
    Reload,
    /// Makes the target wider by `x` and higher by `y`.
    #[serde(rename = "resize")]
    Resize,
    /// Switches to a language that has no translations.
    #[serde(rename = "untranslate")]
    Untranslate,
    /// Shuts the adapter down, as the end of the game would. With no further frame, each probe
    /// then polls once more and prints the line `probe ID LABEL` on standard output, and the
    /// process ends with status 0.
    #[serde(rename = "shutdown")]
    Shutdown,
}

impl SceneEffectType {
    /// Every member, in the spec's order.
    pub const ALL: [Self; 23] = [
        Self::Show,
        Self::Hide,
        Self::Enable,
        Self::Disable,
        Self::Remove,
        Self::Move,
        Self::Glide,
        Self::Relabel,
        Self::Log,
        Self::Block,
        Self::Throw,
        Self::Complain,
        Self::Screen,
        Self::Pause,
        Self::Resume,
        Self::Warn,
        Self::Fade,
        Self::Advance,
        Self::Rebind,
        Self::Reload,
        Self::Resize,
        Self::Untranslate,
        Self::Shutdown,
    ];
    /// The member's name in the spec.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Show => "show",
            Self::Hide => "hide",
            Self::Enable => "enable",
            Self::Disable => "disable",
            Self::Remove => "remove",
            Self::Move => "move",
            Self::Glide => "glide",
            Self::Relabel => "relabel",
            Self::Log => "log",
            Self::Block => "block",
            Self::Throw => "throw",
            Self::Complain => "complain",
            Self::Screen => "screen",
            Self::Pause => "pause",
            Self::Resume => "resume",
            Self::Warn => "warn",
            Self::Fade => "fade",
            Self::Advance => "advance",
            Self::Rebind => "rebind",
            Self::Reload => "reload",
            Self::Resize => "resize",
            Self::Untranslate => "untranslate",
            Self::Shutdown => "shutdown",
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
            b"show" => Some(Self::Show),
            b"hide" => Some(Self::Hide),
            b"enable" => Some(Self::Enable),
            b"disable" => Some(Self::Disable),
            b"remove" => Some(Self::Remove),
            b"move" => Some(Self::Move),
            b"glide" => Some(Self::Glide),
            b"relabel" => Some(Self::Relabel),
            b"log" => Some(Self::Log),
            b"block" => Some(Self::Block),
            b"throw" => Some(Self::Throw),
            b"complain" => Some(Self::Complain),
            b"screen" => Some(Self::Screen),
            b"pause" => Some(Self::Pause),
            b"resume" => Some(Self::Resume),
            b"warn" => Some(Self::Warn),
            b"fade" => Some(Self::Fade),
            b"advance" => Some(Self::Advance),
            b"rebind" => Some(Self::Rebind),
            b"reload" => Some(Self::Reload),
            b"resize" => Some(Self::Resize),
            b"untranslate" => Some(Self::Untranslate),
            b"shutdown" => Some(Self::Shutdown),
            _ => None,
        }
    }
}

impl std::fmt::Display for SceneEffectType {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

/// Something optional that a fixture can build. A scene needs the feature if it uses a
/// field, variant, event or effect of that name.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Serialize, Deserialize)]
pub enum SceneFeature {
    /// Paints `color`, and delivers screenshots. A fixture that runs headless leaves it out.
    #[serde(rename = "color")]
    Color,
    /// The scene's `physics`, and rays.
    #[serde(rename = "physics")]
    Physics,
    /// Overlaps and sweeps of spheres.
    #[serde(rename = "spheres")]
    Spheres,
    /// Overlaps and sweeps of capsules and boxes too.
    #[serde(rename = "shapes")]
    Shapes,
    /// A collider's `owner`.
    #[serde(rename = "owner")]
    Owner,
    /// The scene's `hold`.
    #[serde(rename = "hold")]
    Hold,
    /// The scene's `zoom`.
    #[serde(rename = "zoom")]
    Zoom,
    /// The scene's `translations`.
    #[serde(rename = "translations")]
    Translations,
    /// A widget's `solid`, and a hit test that honours it.
    #[serde(rename = "solid")]
    Solid,
    /// A widget's `secret`.
    #[serde(rename = "secret")]
    Secret,
    /// A widget's `anonymous`.
    #[serde(rename = "anonymous")]
    Anonymous,
    /// A widget's `alpha`.
    #[serde(rename = "alpha")]
    Alpha,
    /// A widget's `scale`.
    #[serde(rename = "scale")]
    Scale,
    /// A widget's `rotation`.
    #[serde(rename = "rotation")]
    Rotation,
    /// A widget's `placeholder`.
    #[serde(rename = "placeholder")]
    Placeholder,
    /// A widget's `tooltip`.
    #[serde(rename = "tooltip")]
    Tooltip,
    /// The `pointer` events.
    #[serde(rename = "pointer")]
    Pointer,
    /// The `gestures` events, and an adapter that performs gestures.
    #[serde(rename = "gestures")]
    Gestures,
    /// A widget's `policy`.
    #[serde(rename = "policy")]
    Policy,
    /// An adapter that scrolls a target into view.
    #[serde(rename = "reveal")]
    Reveal,
    /// The `throw` effect.
    #[serde(rename = "throw")]
    Throw,
    /// The `complain` effect.
    #[serde(rename = "complain")]
    Complain,
    /// The `screen` effect.
    #[serde(rename = "screen")]
    Screen,
    /// The `pause` and `resume` effects.
    #[serde(rename = "pause")]
    Pause,
    /// Variant of checkbox: an on-off switch.
    #[serde(rename = "switch")]
    Switch,
    /// Variant of checkbox: a button that stays down.
    #[serde(rename = "toggle")]
    Toggle,
    /// Variant of button: a hyperlink.
    #[serde(rename = "link")]
    Link,
    /// Variant of button: an image with no caption, whose `label` is its accessible name.
    #[serde(rename = "picture")]
    Picture,
    /// Variant of textbox: several lines.
    #[serde(rename = "multiline")]
    Multiline,
    /// Variant of slider: a number field with arrows.
    #[serde(rename = "spin")]
    Spin,
    /// Variant of slider: a progress bar, which takes no input.
    #[serde(rename = "progress")]
    Progress,
    /// Variant of text: the `label` holds markup, with `[b]` and `[/b]` around bold text.
    #[serde(rename = "rich")]
    Rich,
    /// Variant of list: its items nest.
    #[serde(rename = "tree")]
    Tree,
    /// Variant of tablist: it shows the one of its children that has the selected tab's index.
    #[serde(rename = "pages")]
    Pages,
    /// Variant of panel: a drawing layer of its own, which is not a widget and need not be in
    /// the tree.
    #[serde(rename = "layer")]
    Layer,
    /// Variant of panel: an object in the 2D world, which is not a widget and need not be in
    /// the tree.
    #[serde(rename = "sprite")]
    Sprite,
    /// Variant of panel: its children are drawn into a texture, which is shown at `rect`.
    #[serde(rename = "viewport")]
    Viewport,
    /// Variant of dialog: a window without a border that leaves the rest usable. A plain dialog
    /// is modal.
    #[serde(rename = "window")]
    Window,
    /// Variant of dialog: the engine's own, whose OK and Cancel buttons write `confirm ID` and
    /// `cancel ID`.
    #[serde(rename = "confirm")]
    Confirm,
    /// Variant of button: it opens a menu of its `items`.
    #[serde(rename = "dropdown")]
    Dropdown,
    /// Variant of checkbox: drawn by the game, and described and operated through the adapter's
    /// hook for custom controls.
    #[serde(rename = "custom")]
    Custom,
    /// The scene's `canvas`.
    #[serde(rename = "canvas")]
    Canvas,
    /// The scene's `pixelated`.
    #[serde(rename = "pixelated")]
    Pixelated,
    /// The scene's `camera`.
    #[serde(rename = "camera")]
    Camera,
    /// The scene's `native`.
    #[serde(rename = "native")]
    Native,
    /// The scene's `states`, and the `advance` effect.
    #[serde(rename = "states")]
    States,
    /// The scene's `input`, a widget's `probe`, and the `rebind` effect.
    #[serde(rename = "input")]
    Input,
    /// The scene's `lockstep`.
    #[serde(rename = "lockstep")]
    Lockstep,
    /// The scene's `clock`.
    #[serde(rename = "clock")]
    Clock,
    /// The scene's `swallow`.
    #[serde(rename = "swallow")]
    Swallow,
    /// A widget's `alias`.
    #[serde(rename = "alias")]
    Alias,
    /// A widget's `clip`.
    #[serde(rename = "clip")]
    Clip,
    /// A widget's `unpausable`.
    #[serde(rename = "unpausable")]
    Unpausable,
    /// A widget's `trigger`.
    #[serde(rename = "trigger")]
    Trigger,
    /// The `warn` effect.
    #[serde(rename = "warn")]
    Warn,
    /// The `fade` effect.
    #[serde(rename = "fade")]
    Fade,
    /// The `reload` effect.
    #[serde(rename = "reload")]
    Reload,
    /// Variant of menu: a bar whose `items` are titles, each of which opens a menu of its own
    /// `items`.
    #[serde(rename = "menubar")]
    Menubar,
    /// Variant of panel: its children are drawn into a texture on an object of the 3D world,
    /// which appears at `rect`. The game forwards the pointer to them.
    #[serde(rename = "billboard")]
    Billboard,
    /// A widget's `mirrored`.
    #[serde(rename = "mirrored")]
    Mirrored,
    /// A widget's `tilt`.
    #[serde(rename = "tilt")]
    Tilt,
    /// An item's `separator`.
    #[serde(rename = "separator")]
    Separator,
    /// Variant of panel: its children are drawn into a texture, which a picture shows at
    /// `rect`. The game forwards the pointer to them.
    #[serde(rename = "texture")]
    Texture,
    /// The `resize` effect.
    #[serde(rename = "resize")]
    Resize,
    /// The `untranslate` effect.
    #[serde(rename = "untranslate")]
    Untranslate,
    /// An adapter that labels a nameless field by the text before it.
    #[serde(rename = "captions")]
    Captions,
    /// A `tree` whose rows have fold arrows and tick boxes.
    #[serde(rename = "handles")]
    Handles,
    /// A combobox that opens a menu of its choices when it is clicked.
    #[serde(rename = "flyout")]
    Flyout,
    /// The `shutdown` effect.
    #[serde(rename = "shutdown")]
    Shutdown,
}

impl SceneFeature {
    /// Every member, in the spec's order.
    pub const ALL: [Self; 69] = [
        Self::Color,
        Self::Physics,
        Self::Spheres,
        Self::Shapes,
        Self::Owner,
        Self::Hold,
        Self::Zoom,
        Self::Translations,
        Self::Solid,
        Self::Secret,
        Self::Anonymous,
        Self::Alpha,
        Self::Scale,
        Self::Rotation,
        Self::Placeholder,
        Self::Tooltip,
        Self::Pointer,
        Self::Gestures,
        Self::Policy,
        Self::Reveal,
        Self::Throw,
        Self::Complain,
        Self::Screen,
        Self::Pause,
        Self::Switch,
        Self::Toggle,
        Self::Link,
        Self::Picture,
        Self::Multiline,
        Self::Spin,
        Self::Progress,
        Self::Rich,
        Self::Tree,
        Self::Pages,
        Self::Layer,
        Self::Sprite,
        Self::Viewport,
        Self::Window,
        Self::Confirm,
        Self::Dropdown,
        Self::Custom,
        Self::Canvas,
        Self::Pixelated,
        Self::Camera,
        Self::Native,
        Self::States,
        Self::Input,
        Self::Lockstep,
        Self::Clock,
        Self::Swallow,
        Self::Alias,
        Self::Clip,
        Self::Unpausable,
        Self::Trigger,
        Self::Warn,
        Self::Fade,
        Self::Reload,
        Self::Menubar,
        Self::Billboard,
        Self::Mirrored,
        Self::Tilt,
        Self::Separator,
        Self::Texture,
        Self::Resize,
        Self::Untranslate,
        Self::Captions,
        Self::Handles,
        Self::Flyout,
        Self::Shutdown,
    ];
    /// The member's name in the spec.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Color => "color",
            Self::Physics => "physics",
            Self::Spheres => "spheres",
            Self::Shapes => "shapes",
            Self::Owner => "owner",
            Self::Hold => "hold",
            Self::Zoom => "zoom",
            Self::Translations => "translations",
            Self::Solid => "solid",
            Self::Secret => "secret",
            Self::Anonymous => "anonymous",
            Self::Alpha => "alpha",
            Self::Scale => "scale",
            Self::Rotation => "rotation",
            Self::Placeholder => "placeholder",
            Self::Tooltip => "tooltip",
            Self::Pointer => "pointer",
            Self::Gestures => "gestures",
            Self::Policy => "policy",
            Self::Reveal => "reveal",
            Self::Throw => "throw",
            Self::Complain => "complain",
            Self::Screen => "screen",
            Self::Pause => "pause",
            Self::Switch => "switch",
            Self::Toggle => "toggle",
            Self::Link => "link",
            Self::Picture => "picture",
            Self::Multiline => "multiline",
            Self::Spin => "spin",
            Self::Progress => "progress",
            Self::Rich => "rich",
            Self::Tree => "tree",
            Self::Pages => "pages",
            Self::Layer => "layer",
            Self::Sprite => "sprite",
            Self::Viewport => "viewport",
            Self::Window => "window",
            Self::Confirm => "confirm",
            Self::Dropdown => "dropdown",
            Self::Custom => "custom",
            Self::Canvas => "canvas",
            Self::Pixelated => "pixelated",
            Self::Camera => "camera",
            Self::Native => "native",
            Self::States => "states",
            Self::Input => "input",
            Self::Lockstep => "lockstep",
            Self::Clock => "clock",
            Self::Swallow => "swallow",
            Self::Alias => "alias",
            Self::Clip => "clip",
            Self::Unpausable => "unpausable",
            Self::Trigger => "trigger",
            Self::Warn => "warn",
            Self::Fade => "fade",
            Self::Reload => "reload",
            Self::Menubar => "menubar",
            Self::Billboard => "billboard",
            Self::Mirrored => "mirrored",
            Self::Tilt => "tilt",
            Self::Separator => "separator",
            Self::Texture => "texture",
            Self::Resize => "resize",
            Self::Untranslate => "untranslate",
            Self::Captions => "captions",
            Self::Handles => "handles",
            Self::Flyout => "flyout",
            Self::Shutdown => "shutdown",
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
            b"color" => Some(Self::Color),
            b"physics" => Some(Self::Physics),
            b"spheres" => Some(Self::Spheres),
            b"shapes" => Some(Self::Shapes),
            b"owner" => Some(Self::Owner),
            b"hold" => Some(Self::Hold),
            b"zoom" => Some(Self::Zoom),
            b"translations" => Some(Self::Translations),
            b"solid" => Some(Self::Solid),
            b"secret" => Some(Self::Secret),
            b"anonymous" => Some(Self::Anonymous),
            b"alpha" => Some(Self::Alpha),
            b"scale" => Some(Self::Scale),
            b"rotation" => Some(Self::Rotation),
            b"placeholder" => Some(Self::Placeholder),
            b"tooltip" => Some(Self::Tooltip),
            b"pointer" => Some(Self::Pointer),
            b"gestures" => Some(Self::Gestures),
            b"policy" => Some(Self::Policy),
            b"reveal" => Some(Self::Reveal),
            b"throw" => Some(Self::Throw),
            b"complain" => Some(Self::Complain),
            b"screen" => Some(Self::Screen),
            b"pause" => Some(Self::Pause),
            b"switch" => Some(Self::Switch),
            b"toggle" => Some(Self::Toggle),
            b"link" => Some(Self::Link),
            b"picture" => Some(Self::Picture),
            b"multiline" => Some(Self::Multiline),
            b"spin" => Some(Self::Spin),
            b"progress" => Some(Self::Progress),
            b"rich" => Some(Self::Rich),
            b"tree" => Some(Self::Tree),
            b"pages" => Some(Self::Pages),
            b"layer" => Some(Self::Layer),
            b"sprite" => Some(Self::Sprite),
            b"viewport" => Some(Self::Viewport),
            b"window" => Some(Self::Window),
            b"confirm" => Some(Self::Confirm),
            b"dropdown" => Some(Self::Dropdown),
            b"custom" => Some(Self::Custom),
            b"canvas" => Some(Self::Canvas),
            b"pixelated" => Some(Self::Pixelated),
            b"camera" => Some(Self::Camera),
            b"native" => Some(Self::Native),
            b"states" => Some(Self::States),
            b"input" => Some(Self::Input),
            b"lockstep" => Some(Self::Lockstep),
            b"clock" => Some(Self::Clock),
            b"swallow" => Some(Self::Swallow),
            b"alias" => Some(Self::Alias),
            b"clip" => Some(Self::Clip),
            b"unpausable" => Some(Self::Unpausable),
            b"trigger" => Some(Self::Trigger),
            b"warn" => Some(Self::Warn),
            b"fade" => Some(Self::Fade),
            b"reload" => Some(Self::Reload),
            b"menubar" => Some(Self::Menubar),
            b"billboard" => Some(Self::Billboard),
            b"mirrored" => Some(Self::Mirrored),
            b"tilt" => Some(Self::Tilt),
            b"separator" => Some(Self::Separator),
            b"texture" => Some(Self::Texture),
            b"resize" => Some(Self::Resize),
            b"untranslate" => Some(Self::Untranslate),
            b"captions" => Some(Self::Captions),
            b"handles" => Some(Self::Handles),
            b"flyout" => Some(Self::Flyout),
            b"shutdown" => Some(Self::Shutdown),
            _ => None,
        }
    }
}

impl std::fmt::Display for SceneFeature {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

/// What a fixture can build. Cases that need more are skipped.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct FixtureManifest {
    /// The version of the scene format that it reads. At least 1, at most 1.
    #[serde(rename = "sceneVersion")]
    pub scene_version: u32,
    /// What the report calls the adapter. Not empty.
    pub name: String,
    /// The roles that a scene's widgets may have. Every fixture builds `text`.
    pub roles: Vec<Role>,
    /// The optional features that it builds.
    pub features: Vec<SceneFeature>,
}
