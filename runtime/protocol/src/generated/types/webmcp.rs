// Generated from the spec by `make generate`. Do not edit.

//! The same-page port through which a game in a browser serves WebMCP's tools. None of it
//! crosses a socket.

#[allow(unused_imports)]
use {super::*, serde::{Deserialize, Serialize}};

/// Why a tool failed, or why the port rejected a command.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct WebMcpFailure {
    /// The kind of a failure.
    pub code: WebMcpErrorCode,
    /// The cause, for people. It holds no sensitive value.
    pub message: String,
    /// The request that the game failed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub details: Option<WebMcpFailureDetails>,
}

/// The request that the game failed.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct WebMcpFailureDetails {
    /// The id of the request. At least 0.
    #[serde(rename = "requestId")]
    pub request_id: u64,
    /// The code of its `ActionError` or `InputError`.
    #[serde(rename = "hostError")]
    pub host_error: i64,
}

/// The kind of a failure.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Serialize, Deserialize)]
pub enum WebMcpErrorCode {
    /// The browser has no WebMCP.
    #[serde(rename = "webmcp_unsupported")]
    WebmcpUnsupported,
    /// The page has no working port, or the port lacks the command.
    #[serde(rename = "engine_unsupported")]
    EngineUnsupported,
    /// The arguments are wrong, or a confirmation is missing.
    #[serde(rename = "invalid_request")]
    InvalidRequest,
    /// The Player's tree has no such node.
    #[serde(rename = "node_not_found")]
    NodeNotFound,
    /// The node cannot be seen.
    #[serde(rename = "hidden")]
    Hidden,
    /// The node takes no input.
    #[serde(rename = "disabled")]
    Disabled,
    /// The target does not take this action.
    #[serde(rename = "unsupported_action")]
    UnsupportedAction,
    /// The game could not apply it.
    #[serde(rename = "action_failed")]
    ActionFailed,
    /// It did not end in time.
    #[serde(rename = "timeout")]
    Timeout,
    /// It was called off.
    #[serde(rename = "aborted")]
    Aborted,
}

impl WebMcpErrorCode {
    /// Every member, in the spec's order.
    pub const ALL: [Self; 10] = [
        Self::WebmcpUnsupported,
        Self::EngineUnsupported,
        Self::InvalidRequest,
        Self::NodeNotFound,
        Self::Hidden,
        Self::Disabled,
        Self::UnsupportedAction,
        Self::ActionFailed,
        Self::Timeout,
        Self::Aborted,
    ];
    /// The member's name in the spec.
    pub const fn name(self) -> &'static str {
        match self {
            Self::WebmcpUnsupported => "webmcp_unsupported",
            Self::EngineUnsupported => "engine_unsupported",
            Self::InvalidRequest => "invalid_request",
            Self::NodeNotFound => "node_not_found",
            Self::Hidden => "hidden",
            Self::Disabled => "disabled",
            Self::UnsupportedAction => "unsupported_action",
            Self::ActionFailed => "action_failed",
            Self::Timeout => "timeout",
            Self::Aborted => "aborted",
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
            b"webmcp_unsupported" => Some(Self::WebmcpUnsupported),
            b"engine_unsupported" => Some(Self::EngineUnsupported),
            b"invalid_request" => Some(Self::InvalidRequest),
            b"node_not_found" => Some(Self::NodeNotFound),
            b"hidden" => Some(Self::Hidden),
            b"disabled" => Some(Self::Disabled),
            b"unsupported_action" => Some(Self::UnsupportedAction),
            b"action_failed" => Some(Self::ActionFailed),
            b"timeout" => Some(Self::Timeout),
            b"aborted" => Some(Self::Aborted),
            _ => None,
        }
    }
}

impl std::fmt::Display for WebMcpErrorCode {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

/// The commands of the port that are not commands of the wire.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Serialize, Deserialize)]
pub enum PortCommandType {
    /// Lists the Player's game-input capabilities.
    #[serde(rename = "get_game_input_capabilities")]
    GetGameInputCapabilities,
    /// Performs the UI action in `request`, and resolves with its event.
    #[serde(rename = "perform_action")]
    PerformAction,
    /// Performs the input command in `request`, and resolves with its result.
    #[serde(rename = "perform_game_input")]
    PerformGameInput,
}

impl PortCommandType {
    /// Every member, in the spec's order.
    pub const ALL: [Self; 3] = [
        Self::GetGameInputCapabilities,
        Self::PerformAction,
        Self::PerformGameInput,
    ];
    /// The member's name in the spec.
    pub const fn name(self) -> &'static str {
        match self {
            Self::GetGameInputCapabilities => "get_game_input_capabilities",
            Self::PerformAction => "perform_action",
            Self::PerformGameInput => "perform_game_input",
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
            b"get_game_input_capabilities" => Some(Self::GetGameInputCapabilities),
            b"perform_action" => Some(Self::PerformAction),
            b"perform_game_input" => Some(Self::PerformGameInput),
            _ => None,
        }
    }
}

impl std::fmt::Display for PortCommandType {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

/// The capabilities that `get_game_input_capabilities` may list.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Serialize, Deserialize)]
pub enum PortInputCapability {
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
    /// Holds that end by themselves.
    #[serde(rename = "game_input_lease_v1")]
    GameInputLeaseV1,
}

impl PortInputCapability {
    /// Every member, in the spec's order.
    pub const ALL: [Self; 8] = [
        Self::SemanticGameInputV1,
        Self::SemanticGameInputSearchV1,
        Self::SemanticGameInputMetadataV1,
        Self::RawKeyboardInputV1,
        Self::RawPointerInputV1,
        Self::RawGamepadInputV1,
        Self::TextInputV1,
        Self::GameInputLeaseV1,
    ];
    /// The member's name in the spec.
    pub const fn name(self) -> &'static str {
        match self {
            Self::SemanticGameInputV1 => "semantic_game_input_v1",
            Self::SemanticGameInputSearchV1 => "semantic_game_input_search_v1",
            Self::SemanticGameInputMetadataV1 => "semantic_game_input_metadata_v1",
            Self::RawKeyboardInputV1 => "raw_keyboard_input_v1",
            Self::RawPointerInputV1 => "raw_pointer_input_v1",
            Self::RawGamepadInputV1 => "raw_gamepad_input_v1",
            Self::TextInputV1 => "text_input_v1",
            Self::GameInputLeaseV1 => "game_input_lease_v1",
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
            b"semantic_game_input_v1" => Some(Self::SemanticGameInputV1),
            b"semantic_game_input_search_v1" => Some(Self::SemanticGameInputSearchV1),
            b"semantic_game_input_metadata_v1" => Some(Self::SemanticGameInputMetadataV1),
            b"raw_keyboard_input_v1" => Some(Self::RawKeyboardInputV1),
            b"raw_pointer_input_v1" => Some(Self::RawPointerInputV1),
            b"raw_gamepad_input_v1" => Some(Self::RawGamepadInputV1),
            b"text_input_v1" => Some(Self::TextInputV1),
            b"game_input_lease_v1" => Some(Self::GameInputLeaseV1),
            _ => None,
        }
    }
}

impl std::fmt::Display for PortInputCapability {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

/// The global variable in which an engine installs its port.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Serialize, Deserialize)]
pub enum PortGlobal {
    /// Godot's web export.
    #[serde(rename = "__guaGodotWebPort")]
    Godot,
    /// Unity's WebGL build.
    #[serde(rename = "__guaUnityWebPort")]
    Unity,
}

impl PortGlobal {
    /// Every member, in the spec's order.
    pub const ALL: [Self; 2] = [Self::Godot, Self::Unity];
    /// The member's name in the spec.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Godot => "__guaGodotWebPort",
            Self::Unity => "__guaUnityWebPort",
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
            b"__guaGodotWebPort" => Some(Self::Godot),
            b"__guaUnityWebPort" => Some(Self::Unity),
            _ => None,
        }
    }
}

impl std::fmt::Display for PortGlobal {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}
