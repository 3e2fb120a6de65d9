// Generated from the spec by `make generate`. Do not edit.

//! What a runtime is and what it can do.

#[allow(unused_imports)]
use {super::*, serde::{Deserialize, Serialize}};

/// The versions and capabilities of a running game.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Version {
    /// The version of Gua's protocol. Always `"2"`.
    #[serde(rename = "protocolSchemaVersion")]
    pub protocol_schema_version: String,
    /// The version of the rules. Not empty.
    #[serde(rename = "coreVersion")]
    pub core_version: String,
    /// The version of the library that the adapter embeds. Not empty.
    #[serde(rename = "runtimeVersion")]
    pub runtime_version: String,
    /// The version of the Godot addon; null outside Godot. Not empty.
    #[serde(
        rename = "godotPluginVersion",
        deserialize_with = "Option::deserialize"
    )]
    pub godot_plugin_version: Option<String>,
    /// The version of each adapter, by its name.
    #[serde(rename = "adapterVersions")]
    pub adapter_versions: std::collections::BTreeMap<String, String>,
    /// The version of the C ABI. Always `1`.
    #[serde(rename = "abiVersion")]
    pub abi_version: u32,
    /// Identifies the build. Not empty.
    #[serde(rename = "buildId")]
    pub build_id: String,
    /// The capabilities on offer, in any order. Clients ignore those that they do not know.
    /// Without repeats.
    pub capabilities: Vec<String>,
    /// Present exactly while `spatial_read_r1` is listed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub spatial: Option<SpatialAdvertisement>,
}

impl Version {
    /// What `protocol_schema_version` always is.
    pub const PROTOCOL_SCHEMA_VERSION: &str = "2";
    /// What `abi_version` always is.
    pub const ABI_VERSION: u32 = 1;
}

impl Default for Version {
    fn default() -> Self {
        Self {
            protocol_schema_version: Self::PROTOCOL_SCHEMA_VERSION.to_owned(),
            core_version: Default::default(),
            runtime_version: Default::default(),
            godot_plugin_version: Default::default(),
            adapter_versions: Default::default(),
            abi_version: Self::ABI_VERSION,
            build_id: Default::default(),
            capabilities: Default::default(),
            spatial: Default::default(),
        }
    }
}

/// A group of commands or fields that a runtime lists when it offers them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Serialize, Deserialize)]
pub enum Capability {
    /// `get_version`.
    #[serde(rename = "version_v1")]
    VersionV1,
    /// The UI tree and selectors.
    #[serde(rename = "semantic_ui_tree_v2")]
    SemanticUiTreeV2,
    /// Caret, selection, scroll and range state on nodes.
    #[serde(rename = "detailed_semantic_state_v1")]
    DetailedSemanticStateV1,
    /// The seven actions and their events.
    #[serde(rename = "semantic_actions_v2")]
    SemanticActionsV2,
    /// Screenshots.
    #[serde(rename = "capture_screenshot_v1")]
    CaptureScreenshotV1,
    /// Logs and diagnostics.
    #[serde(rename = "diagnostics_v1")]
    DiagnosticsV1,
    /// Status and reset.
    #[serde(rename = "context_reset_v1")]
    ContextResetV1,
    /// The World Object Tree, if the game has enabled it.
    #[serde(rename = "world_object_tree_v1")]
    WorldObjectTreeV1,
    /// Observed values.
    #[serde(rename = "observe_v1")]
    ObserveV1,
    /// The Player profile and agent policies.
    #[serde(rename = "agent_projection_v1")]
    AgentProjectionV1,
    /// `act` and `wait`, which find a node and wait for it inside the game.
    #[serde(rename = "locators_v1")]
    LocatorsV1,
    /// Physics queries, while the game grants them.
    #[serde(rename = "spatial_read_r1")]
    SpatialReadR1,
    /// `run_spatial_batch`, which needs no polling.
    #[serde(rename = "spatial_run_v1")]
    SpatialRunV1,
    /// Pushed tree differences, logs and events.
    #[serde(rename = "tree_changes_v1")]
    TreeChangesV1,
    /// The `guarded_` commands.
    #[serde(rename = "guarded_dispatch_v1")]
    GuardedDispatchV1,
    /// The virtual clock.
    #[serde(rename = "virtual_clock_v1")]
    VirtualClockV1,
    /// The actions that the game publishes.
    #[serde(rename = "semantic_game_input_v1")]
    SemanticGameInputV1,
    /// Searching them.
    #[serde(rename = "semantic_game_input_search_v1")]
    SemanticGameInputSearchV1,
    /// Their value schemas and examples.
    #[serde(rename = "semantic_game_input_metadata_v1")]
    SemanticGameInputMetadataV1,
    /// Physical keys.
    #[serde(rename = "raw_keyboard_input_v1")]
    RawKeyboardInputV1,
    /// The pointer.
    #[serde(rename = "raw_pointer_input_v1")]
    RawPointerInputV1,
    /// Gamepads.
    #[serde(rename = "raw_gamepad_input_v1")]
    RawGamepadInputV1,
    /// Typed text.
    #[serde(rename = "text_input_v1")]
    TextInputV1,
    /// Holds that end by themselves. Listed with any kind of input.
    #[serde(rename = "game_input_lease_v1")]
    GameInputLeaseV1,
    /// Game input by frame. Listed with any kind of input.
    #[serde(rename = "input_timeline_v1")]
    InputTimelineV1,
    /// Freezing and stepping the engine.
    #[serde(rename = "engine_step_v1")]
    EngineStepV1,
}

impl Capability {
    /// Every member, in the spec's order.
    pub const ALL: [Self; 26] = [
        Self::VersionV1,
        Self::SemanticUiTreeV2,
        Self::DetailedSemanticStateV1,
        Self::SemanticActionsV2,
        Self::CaptureScreenshotV1,
        Self::DiagnosticsV1,
        Self::ContextResetV1,
        Self::WorldObjectTreeV1,
        Self::ObserveV1,
        Self::AgentProjectionV1,
        Self::LocatorsV1,
        Self::SpatialReadR1,
        Self::SpatialRunV1,
        Self::TreeChangesV1,
        Self::GuardedDispatchV1,
        Self::VirtualClockV1,
        Self::SemanticGameInputV1,
        Self::SemanticGameInputSearchV1,
        Self::SemanticGameInputMetadataV1,
        Self::RawKeyboardInputV1,
        Self::RawPointerInputV1,
        Self::RawGamepadInputV1,
        Self::TextInputV1,
        Self::GameInputLeaseV1,
        Self::InputTimelineV1,
        Self::EngineStepV1,
    ];
    /// The member's name in the spec.
    pub const fn name(self) -> &'static str {
        match self {
            Self::VersionV1 => "version_v1",
            Self::SemanticUiTreeV2 => "semantic_ui_tree_v2",
            Self::DetailedSemanticStateV1 => "detailed_semantic_state_v1",
            Self::SemanticActionsV2 => "semantic_actions_v2",
            Self::CaptureScreenshotV1 => "capture_screenshot_v1",
            Self::DiagnosticsV1 => "diagnostics_v1",
            Self::ContextResetV1 => "context_reset_v1",
            Self::WorldObjectTreeV1 => "world_object_tree_v1",
            Self::ObserveV1 => "observe_v1",
            Self::AgentProjectionV1 => "agent_projection_v1",
            Self::LocatorsV1 => "locators_v1",
            Self::SpatialReadR1 => "spatial_read_r1",
            Self::SpatialRunV1 => "spatial_run_v1",
            Self::TreeChangesV1 => "tree_changes_v1",
            Self::GuardedDispatchV1 => "guarded_dispatch_v1",
            Self::VirtualClockV1 => "virtual_clock_v1",
            Self::SemanticGameInputV1 => "semantic_game_input_v1",
            Self::SemanticGameInputSearchV1 => "semantic_game_input_search_v1",
            Self::SemanticGameInputMetadataV1 => "semantic_game_input_metadata_v1",
            Self::RawKeyboardInputV1 => "raw_keyboard_input_v1",
            Self::RawPointerInputV1 => "raw_pointer_input_v1",
            Self::RawGamepadInputV1 => "raw_gamepad_input_v1",
            Self::TextInputV1 => "text_input_v1",
            Self::GameInputLeaseV1 => "game_input_lease_v1",
            Self::InputTimelineV1 => "input_timeline_v1",
            Self::EngineStepV1 => "engine_step_v1",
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
            b"version_v1" => Some(Self::VersionV1),
            b"semantic_ui_tree_v2" => Some(Self::SemanticUiTreeV2),
            b"detailed_semantic_state_v1" => Some(Self::DetailedSemanticStateV1),
            b"semantic_actions_v2" => Some(Self::SemanticActionsV2),
            b"capture_screenshot_v1" => Some(Self::CaptureScreenshotV1),
            b"diagnostics_v1" => Some(Self::DiagnosticsV1),
            b"context_reset_v1" => Some(Self::ContextResetV1),
            b"world_object_tree_v1" => Some(Self::WorldObjectTreeV1),
            b"observe_v1" => Some(Self::ObserveV1),
            b"agent_projection_v1" => Some(Self::AgentProjectionV1),
            b"locators_v1" => Some(Self::LocatorsV1),
            b"spatial_read_r1" => Some(Self::SpatialReadR1),
            b"spatial_run_v1" => Some(Self::SpatialRunV1),
            b"tree_changes_v1" => Some(Self::TreeChangesV1),
            b"guarded_dispatch_v1" => Some(Self::GuardedDispatchV1),
            b"virtual_clock_v1" => Some(Self::VirtualClockV1),
            b"semantic_game_input_v1" => Some(Self::SemanticGameInputV1),
            b"semantic_game_input_search_v1" => Some(Self::SemanticGameInputSearchV1),
            b"semantic_game_input_metadata_v1" => Some(Self::SemanticGameInputMetadataV1),
            b"raw_keyboard_input_v1" => Some(Self::RawKeyboardInputV1),
            b"raw_pointer_input_v1" => Some(Self::RawPointerInputV1),
            b"raw_gamepad_input_v1" => Some(Self::RawGamepadInputV1),
            b"text_input_v1" => Some(Self::TextInputV1),
            b"game_input_lease_v1" => Some(Self::GameInputLeaseV1),
            b"input_timeline_v1" => Some(Self::InputTimelineV1),
            b"engine_step_v1" => Some(Self::EngineStepV1),
            _ => None,
        }
    }
}

impl std::fmt::Display for Capability {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}
