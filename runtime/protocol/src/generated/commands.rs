// Generated from the spec by `make generate`. Do not edit.

//! The commands.

use serde::Serialize;
use serde::de::DeserializeOwned;
use super::*;
use crate::request::{InvalidRequest, parse_fields};

/// A command without its fields. Its name is the request's `type`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum CommandKind {
    /// Reads the versions and capabilities.
    GetVersion,
    /// Reads the last accepted frame.
    GetUiTree,
    /// Finds the nodes that match a selector. A bad selector is a result, not an error.
    QueryNodes,
    /// Reads the last accepted World frame. It is answered even if the game has not enabled the
    /// tree, as Gua's Inspector needs.
    GetWorldObjectTree,
    /// Finds the World objects that match a selector. A bad regular expression is a result, not
    /// an error.
    QueryWorldObjects,
    /// Reads every observed value.
    GetObserveSnapshot,
    /// Reads every observed value, and starts a subscription to the changes that follow.
    SubscribeObservations,
    /// Reads what has changed since the last poll of a subscription.
    PollObservations,
    /// Ends a subscription.
    UnsubscribeObservations,
    /// Queues a click.
    ClickNode,
    /// Queues a move of the keyboard focus.
    FocusNode,
    /// Queues a new text or number.
    SetValue,
    /// Queues a new state for a checkbox or radio.
    SetChecked,
    /// Queues a choice.
    Select,
    /// Queues a scroll.
    Scroll,
    /// Queues a key press.
    PressKey,
    /// Removes and returns one event. Never waits.
    PollEvents,
    /// Reads the stored image without capturing.
    GetScreenshot,
    /// Waits for a fresh image, and stores it. If the game cannot capture, the error is a
    /// `CaptureFailure` as JSON text.
    CaptureScreenshot,
    /// Reads the log, and removes nothing.
    GetLogs,
    /// Reads the state of the runtime, and removes nothing.
    GetDiagnostics,
    /// Counts what the runtime holds.
    GetContextStatus,
    /// Starts a new epoch and clears what the flags name.
    ResetContext,
    /// Finds one node, waits until it is visible, enabled, still and uncovered, acts on it, and
    /// replies when the game has handled that. If the action itself fails, the error starts
    /// with the name of an action error.
    Act,
    /// Replies in the first frame in which a condition holds.
    Wait,
    /// Ends an `act`, `wait`, `engine_step` or `play_input` of this connection, which then
    /// fails with `cancelled`.
    Cancel,
    /// Returns the tree, and from then on pushes its differences, new logs and events.
    /// Subscribing again starts afresh.
    SubscribeTree,
    /// Ends the pushes. None follows the reply.
    UnsubscribeTree,
    /// Reads which physics queries the game has granted.
    GetSpatialInfo,
    /// Queues a batch of physics queries.
    QuerySpatialBatch,
    /// Gives a batch's result once it has finished, and frees its slot.
    PollSpatialBatch,
    /// Ends a batch's unfinished queries. It must still be polled.
    CancelSpatialBatch,
    /// Runs a batch of physics queries, and replies with its result.
    RunSpatialBatch,
    /// Reads the actions that the game publishes.
    GetGameInputActions,
    /// Searches the actions.
    FindGameInputActions,
    /// Reads the actions that the game publishes with their metadata.
    GetGameInputActionsV2,
    /// Searches the actions, and returns them with their metadata.
    FindGameInputActionsV2,
    /// Presses a button action and lets go.
    PressGameInputAction,
    /// Holds an action at a value.
    SetGameInputAction,
    /// Ends this connection's hold on an action.
    ReleaseGameInputAction,
    /// Holds a key.
    KeyDown,
    /// Ends this connection's hold on a key.
    KeyUp,
    /// Presses a key and lets go.
    PressPhysicalKey,
    /// Moves the pointer.
    PointerMove,
    /// Holds a pointer button.
    PointerButtonDown,
    /// Ends this connection's hold on a pointer button.
    PointerButtonUp,
    /// Turns the wheel.
    PointerWheel,
    /// Holds a gamepad button.
    GamepadButtonDown,
    /// Ends this connection's hold on a gamepad button.
    GamepadButtonUp,
    /// Holds a stick at a position.
    SetGamepadAxis,
    /// Ends this connection's holds on one gamepad.
    ResetGamepad,
    /// Types text.
    TextInput,
    /// Ends every hold of this connection, and of no other.
    ReleaseAllGameInputs,
    /// Removes and returns the result of an input command. Never waits, and needs no
    /// capability.
    PollGameInput,
    /// Lists what this connection holds. It needs no capability.
    GetGameInputState,
    /// Removes and returns the event of a guarded action.
    GuardedPollAction,
    /// Removes and returns the result of guarded input.
    GuardedPollGameInput,
    /// Reads the virtual clock.
    GetClock,
    /// Starts the virtual clock, running. Its other errors are the names of clock errors.
    ClockInstall,
    /// Waits until queued time has been stepped and shown, and pauses the clock. Its other
    /// errors are the names of clock errors.
    ClockPause,
    /// Queues time on the paused clock, and replies at once. Its other errors are the names of
    /// clock errors.
    ClockRunFor,
    /// Lets the clock follow real time again. Its other errors are the names of clock errors.
    ClockResume,
    /// Stops the whole engine between frames, and replies once it has stopped.
    EngineFreeze,
    /// Runs frames, and replies when they have run or a condition holds.
    EngineStep,
    /// Ends the freeze, whoever asked for it.
    EngineResume,
    /// Plays game input frame by frame, and replies when the game has processed all of it. If a
    /// step is refused or fails, the error starts with the name of an input error, and
    /// everything that the timeline held is released.
    PlayInput,
}

impl CommandKind {
    /// Every member, in the spec's order.
    pub const ALL: [Self; 66] = [
        Self::GetVersion,
        Self::GetUiTree,
        Self::QueryNodes,
        Self::GetWorldObjectTree,
        Self::QueryWorldObjects,
        Self::GetObserveSnapshot,
        Self::SubscribeObservations,
        Self::PollObservations,
        Self::UnsubscribeObservations,
        Self::ClickNode,
        Self::FocusNode,
        Self::SetValue,
        Self::SetChecked,
        Self::Select,
        Self::Scroll,
        Self::PressKey,
        Self::PollEvents,
        Self::GetScreenshot,
        Self::CaptureScreenshot,
        Self::GetLogs,
        Self::GetDiagnostics,
        Self::GetContextStatus,
        Self::ResetContext,
        Self::Act,
        Self::Wait,
        Self::Cancel,
        Self::SubscribeTree,
        Self::UnsubscribeTree,
        Self::GetSpatialInfo,
        Self::QuerySpatialBatch,
        Self::PollSpatialBatch,
        Self::CancelSpatialBatch,
        Self::RunSpatialBatch,
        Self::GetGameInputActions,
        Self::FindGameInputActions,
        Self::GetGameInputActionsV2,
        Self::FindGameInputActionsV2,
        Self::PressGameInputAction,
        Self::SetGameInputAction,
        Self::ReleaseGameInputAction,
        Self::KeyDown,
        Self::KeyUp,
        Self::PressPhysicalKey,
        Self::PointerMove,
        Self::PointerButtonDown,
        Self::PointerButtonUp,
        Self::PointerWheel,
        Self::GamepadButtonDown,
        Self::GamepadButtonUp,
        Self::SetGamepadAxis,
        Self::ResetGamepad,
        Self::TextInput,
        Self::ReleaseAllGameInputs,
        Self::PollGameInput,
        Self::GetGameInputState,
        Self::GuardedPollAction,
        Self::GuardedPollGameInput,
        Self::GetClock,
        Self::ClockInstall,
        Self::ClockPause,
        Self::ClockRunFor,
        Self::ClockResume,
        Self::EngineFreeze,
        Self::EngineStep,
        Self::EngineResume,
        Self::PlayInput,
    ];
    /// The member's name in the spec.
    pub const fn name(self) -> &'static str {
        match self {
            Self::GetVersion => "get_version",
            Self::GetUiTree => "get_ui_tree",
            Self::QueryNodes => "query_nodes",
            Self::GetWorldObjectTree => "get_world_object_tree",
            Self::QueryWorldObjects => "query_world_objects",
            Self::GetObserveSnapshot => "get_observe_snapshot",
            Self::SubscribeObservations => "subscribe_observations",
            Self::PollObservations => "poll_observations",
            Self::UnsubscribeObservations => "unsubscribe_observations",
            Self::ClickNode => "click_node",
            Self::FocusNode => "focus_node",
            Self::SetValue => "set_value",
            Self::SetChecked => "set_checked",
            Self::Select => "select",
            Self::Scroll => "scroll",
            Self::PressKey => "press_key",
            Self::PollEvents => "poll_events",
            Self::GetScreenshot => "get_screenshot",
            Self::CaptureScreenshot => "capture_screenshot",
            Self::GetLogs => "get_logs",
            Self::GetDiagnostics => "get_diagnostics",
            Self::GetContextStatus => "get_context_status",
            Self::ResetContext => "reset_context",
            Self::Act => "act",
            Self::Wait => "wait",
            Self::Cancel => "cancel",
            Self::SubscribeTree => "subscribe_tree",
            Self::UnsubscribeTree => "unsubscribe_tree",
            Self::GetSpatialInfo => "get_spatial_info",
            Self::QuerySpatialBatch => "query_spatial_batch",
            Self::PollSpatialBatch => "poll_spatial_batch",
            Self::CancelSpatialBatch => "cancel_spatial_batch",
            Self::RunSpatialBatch => "run_spatial_batch",
            Self::GetGameInputActions => "get_game_input_actions",
            Self::FindGameInputActions => "find_game_input_actions",
            Self::GetGameInputActionsV2 => "get_game_input_actions_v2",
            Self::FindGameInputActionsV2 => "find_game_input_actions_v2",
            Self::PressGameInputAction => "press_game_input_action",
            Self::SetGameInputAction => "set_game_input_action",
            Self::ReleaseGameInputAction => "release_game_input_action",
            Self::KeyDown => "key_down",
            Self::KeyUp => "key_up",
            Self::PressPhysicalKey => "press_physical_key",
            Self::PointerMove => "pointer_move",
            Self::PointerButtonDown => "pointer_button_down",
            Self::PointerButtonUp => "pointer_button_up",
            Self::PointerWheel => "pointer_wheel",
            Self::GamepadButtonDown => "gamepad_button_down",
            Self::GamepadButtonUp => "gamepad_button_up",
            Self::SetGamepadAxis => "set_gamepad_axis",
            Self::ResetGamepad => "reset_gamepad",
            Self::TextInput => "text_input",
            Self::ReleaseAllGameInputs => "release_all_game_inputs",
            Self::PollGameInput => "poll_game_input",
            Self::GetGameInputState => "get_game_input_state",
            Self::GuardedPollAction => "guarded_poll_action",
            Self::GuardedPollGameInput => "guarded_poll_game_input",
            Self::GetClock => "get_clock",
            Self::ClockInstall => "clock_install",
            Self::ClockPause => "clock_pause",
            Self::ClockRunFor => "clock_run_for",
            Self::ClockResume => "clock_resume",
            Self::EngineFreeze => "engine_freeze",
            Self::EngineStep => "engine_step",
            Self::EngineResume => "engine_resume",
            Self::PlayInput => "play_input",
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
            b"get_version" => Some(Self::GetVersion),
            b"get_ui_tree" => Some(Self::GetUiTree),
            b"query_nodes" => Some(Self::QueryNodes),
            b"get_world_object_tree" => Some(Self::GetWorldObjectTree),
            b"query_world_objects" => Some(Self::QueryWorldObjects),
            b"get_observe_snapshot" => Some(Self::GetObserveSnapshot),
            b"subscribe_observations" => Some(Self::SubscribeObservations),
            b"poll_observations" => Some(Self::PollObservations),
            b"unsubscribe_observations" => Some(Self::UnsubscribeObservations),
            b"click_node" => Some(Self::ClickNode),
            b"focus_node" => Some(Self::FocusNode),
            b"set_value" => Some(Self::SetValue),
            b"set_checked" => Some(Self::SetChecked),
            b"select" => Some(Self::Select),
            b"scroll" => Some(Self::Scroll),
            b"press_key" => Some(Self::PressKey),
            b"poll_events" => Some(Self::PollEvents),
            b"get_screenshot" => Some(Self::GetScreenshot),
            b"capture_screenshot" => Some(Self::CaptureScreenshot),
            b"get_logs" => Some(Self::GetLogs),
            b"get_diagnostics" => Some(Self::GetDiagnostics),
            b"get_context_status" => Some(Self::GetContextStatus),
            b"reset_context" => Some(Self::ResetContext),
            b"act" => Some(Self::Act),
            b"wait" => Some(Self::Wait),
            b"cancel" => Some(Self::Cancel),
            b"subscribe_tree" => Some(Self::SubscribeTree),
            b"unsubscribe_tree" => Some(Self::UnsubscribeTree),
            b"get_spatial_info" => Some(Self::GetSpatialInfo),
            b"query_spatial_batch" => Some(Self::QuerySpatialBatch),
            b"poll_spatial_batch" => Some(Self::PollSpatialBatch),
            b"cancel_spatial_batch" => Some(Self::CancelSpatialBatch),
            b"run_spatial_batch" => Some(Self::RunSpatialBatch),
            b"get_game_input_actions" => Some(Self::GetGameInputActions),
            b"find_game_input_actions" => Some(Self::FindGameInputActions),
            b"get_game_input_actions_v2" => Some(Self::GetGameInputActionsV2),
            b"find_game_input_actions_v2" => Some(Self::FindGameInputActionsV2),
            b"press_game_input_action" => Some(Self::PressGameInputAction),
            b"set_game_input_action" => Some(Self::SetGameInputAction),
            b"release_game_input_action" => Some(Self::ReleaseGameInputAction),
            b"key_down" => Some(Self::KeyDown),
            b"key_up" => Some(Self::KeyUp),
            b"press_physical_key" => Some(Self::PressPhysicalKey),
            b"pointer_move" => Some(Self::PointerMove),
            b"pointer_button_down" => Some(Self::PointerButtonDown),
            b"pointer_button_up" => Some(Self::PointerButtonUp),
            b"pointer_wheel" => Some(Self::PointerWheel),
            b"gamepad_button_down" => Some(Self::GamepadButtonDown),
            b"gamepad_button_up" => Some(Self::GamepadButtonUp),
            b"set_gamepad_axis" => Some(Self::SetGamepadAxis),
            b"reset_gamepad" => Some(Self::ResetGamepad),
            b"text_input" => Some(Self::TextInput),
            b"release_all_game_inputs" => Some(Self::ReleaseAllGameInputs),
            b"poll_game_input" => Some(Self::PollGameInput),
            b"get_game_input_state" => Some(Self::GetGameInputState),
            b"guarded_poll_action" => Some(Self::GuardedPollAction),
            b"guarded_poll_game_input" => Some(Self::GuardedPollGameInput),
            b"get_clock" => Some(Self::GetClock),
            b"clock_install" => Some(Self::ClockInstall),
            b"clock_pause" => Some(Self::ClockPause),
            b"clock_run_for" => Some(Self::ClockRunFor),
            b"clock_resume" => Some(Self::ClockResume),
            b"engine_freeze" => Some(Self::EngineFreeze),
            b"engine_step" => Some(Self::EngineStep),
            b"engine_resume" => Some(Self::EngineResume),
            b"play_input" => Some(Self::PlayInput),
            _ => None,
        }
    }
    /// The capability that the command belongs to.
    pub const fn capability(self) -> Capability {
        match self {
            Self::GetVersion => Capability::VersionV1,
            Self::GetUiTree => Capability::SemanticUiTreeV2,
            Self::QueryNodes => Capability::SemanticUiTreeV2,
            Self::GetWorldObjectTree => Capability::SemanticUiTreeV2,
            Self::QueryWorldObjects => Capability::WorldObjectTreeV1,
            Self::GetObserveSnapshot => Capability::ObserveV1,
            Self::SubscribeObservations => Capability::ObserveV1,
            Self::PollObservations => Capability::ObserveV1,
            Self::UnsubscribeObservations => Capability::ObserveV1,
            Self::ClickNode => Capability::SemanticActionsV2,
            Self::FocusNode => Capability::SemanticActionsV2,
            Self::SetValue => Capability::SemanticActionsV2,
            Self::SetChecked => Capability::SemanticActionsV2,
            Self::Select => Capability::SemanticActionsV2,
            Self::Scroll => Capability::SemanticActionsV2,
            Self::PressKey => Capability::SemanticActionsV2,
            Self::PollEvents => Capability::SemanticActionsV2,
            Self::GetScreenshot => Capability::CaptureScreenshotV1,
            Self::CaptureScreenshot => Capability::CaptureScreenshotV1,
            Self::GetLogs => Capability::DiagnosticsV1,
            Self::GetDiagnostics => Capability::DiagnosticsV1,
            Self::GetContextStatus => Capability::ContextResetV1,
            Self::ResetContext => Capability::ContextResetV1,
            Self::Act => Capability::LocatorsV1,
            Self::Wait => Capability::LocatorsV1,
            Self::Cancel => Capability::LocatorsV1,
            Self::SubscribeTree => Capability::TreeChangesV1,
            Self::UnsubscribeTree => Capability::TreeChangesV1,
            Self::GetSpatialInfo => Capability::SpatialReadR1,
            Self::QuerySpatialBatch => Capability::SpatialReadR1,
            Self::PollSpatialBatch => Capability::SpatialReadR1,
            Self::CancelSpatialBatch => Capability::SpatialReadR1,
            Self::RunSpatialBatch => Capability::SpatialRunV1,
            Self::GetGameInputActions => Capability::SemanticGameInputV1,
            Self::FindGameInputActions => Capability::SemanticGameInputSearchV1,
            Self::GetGameInputActionsV2 => Capability::SemanticGameInputMetadataV1,
            Self::FindGameInputActionsV2 => Capability::SemanticGameInputMetadataV1,
            Self::PressGameInputAction => Capability::SemanticGameInputV1,
            Self::SetGameInputAction => Capability::SemanticGameInputV1,
            Self::ReleaseGameInputAction => Capability::SemanticGameInputV1,
            Self::KeyDown => Capability::RawKeyboardInputV1,
            Self::KeyUp => Capability::RawKeyboardInputV1,
            Self::PressPhysicalKey => Capability::RawKeyboardInputV1,
            Self::PointerMove => Capability::RawPointerInputV1,
            Self::PointerButtonDown => Capability::RawPointerInputV1,
            Self::PointerButtonUp => Capability::RawPointerInputV1,
            Self::PointerWheel => Capability::RawPointerInputV1,
            Self::GamepadButtonDown => Capability::RawGamepadInputV1,
            Self::GamepadButtonUp => Capability::RawGamepadInputV1,
            Self::SetGamepadAxis => Capability::RawGamepadInputV1,
            Self::ResetGamepad => Capability::RawGamepadInputV1,
            Self::TextInput => Capability::TextInputV1,
            Self::ReleaseAllGameInputs => Capability::GameInputLeaseV1,
            Self::PollGameInput => Capability::GameInputLeaseV1,
            Self::GetGameInputState => Capability::GameInputLeaseV1,
            Self::GuardedPollAction => Capability::GuardedDispatchV1,
            Self::GuardedPollGameInput => Capability::GuardedDispatchV1,
            Self::GetClock => Capability::VirtualClockV1,
            Self::ClockInstall => Capability::VirtualClockV1,
            Self::ClockPause => Capability::VirtualClockV1,
            Self::ClockRunFor => Capability::VirtualClockV1,
            Self::ClockResume => Capability::VirtualClockV1,
            Self::EngineFreeze => Capability::EngineStepV1,
            Self::EngineStep => Capability::EngineStepV1,
            Self::EngineResume => Capability::EngineStepV1,
            Self::PlayInput => Capability::InputTimelineV1,
        }
    }
    /// Whether the command is answered before the connection's next request is read.
    pub const fn in_order(self) -> bool {
        match self {
            Self::GetVersion => true,
            Self::GetUiTree => true,
            Self::QueryNodes => true,
            Self::GetWorldObjectTree => true,
            Self::QueryWorldObjects => true,
            Self::GetObserveSnapshot => true,
            Self::SubscribeObservations => true,
            Self::PollObservations => true,
            Self::UnsubscribeObservations => true,
            Self::ClickNode => true,
            Self::FocusNode => true,
            Self::SetValue => true,
            Self::SetChecked => true,
            Self::Select => true,
            Self::Scroll => true,
            Self::PressKey => true,
            Self::PollEvents => true,
            Self::GetScreenshot => true,
            Self::CaptureScreenshot => true,
            Self::GetLogs => true,
            Self::GetDiagnostics => true,
            Self::GetContextStatus => true,
            Self::ResetContext => true,
            Self::Act => false,
            Self::Wait => false,
            Self::Cancel => true,
            Self::SubscribeTree => true,
            Self::UnsubscribeTree => true,
            Self::GetSpatialInfo => true,
            Self::QuerySpatialBatch => true,
            Self::PollSpatialBatch => true,
            Self::CancelSpatialBatch => true,
            Self::RunSpatialBatch => true,
            Self::GetGameInputActions => true,
            Self::FindGameInputActions => true,
            Self::GetGameInputActionsV2 => true,
            Self::FindGameInputActionsV2 => true,
            Self::PressGameInputAction => true,
            Self::SetGameInputAction => true,
            Self::ReleaseGameInputAction => true,
            Self::KeyDown => true,
            Self::KeyUp => true,
            Self::PressPhysicalKey => true,
            Self::PointerMove => true,
            Self::PointerButtonDown => true,
            Self::PointerButtonUp => true,
            Self::PointerWheel => true,
            Self::GamepadButtonDown => true,
            Self::GamepadButtonUp => true,
            Self::SetGamepadAxis => true,
            Self::ResetGamepad => true,
            Self::TextInput => true,
            Self::ReleaseAllGameInputs => true,
            Self::PollGameInput => true,
            Self::GetGameInputState => true,
            Self::GuardedPollAction => true,
            Self::GuardedPollGameInput => true,
            Self::GetClock => true,
            Self::ClockInstall => true,
            Self::ClockPause => true,
            Self::ClockRunFor => true,
            Self::ClockResume => true,
            Self::EngineFreeze => false,
            Self::EngineStep => false,
            Self::EngineResume => true,
            Self::PlayInput => false,
        }
    }
    /// Whether the command needs a current tree.
    pub const fn reads_tree(self) -> bool {
        match self {
            Self::GetVersion => false,
            Self::GetUiTree => true,
            Self::QueryNodes => true,
            Self::GetWorldObjectTree => true,
            Self::QueryWorldObjects => true,
            Self::GetObserveSnapshot => true,
            Self::SubscribeObservations => true,
            Self::PollObservations => true,
            Self::UnsubscribeObservations => false,
            Self::ClickNode => true,
            Self::FocusNode => true,
            Self::SetValue => true,
            Self::SetChecked => true,
            Self::Select => true,
            Self::Scroll => true,
            Self::PressKey => true,
            Self::PollEvents => false,
            Self::GetScreenshot => false,
            Self::CaptureScreenshot => false,
            Self::GetLogs => false,
            Self::GetDiagnostics => true,
            Self::GetContextStatus => true,
            Self::ResetContext => false,
            Self::Act => false,
            Self::Wait => false,
            Self::Cancel => false,
            Self::SubscribeTree => true,
            Self::UnsubscribeTree => false,
            Self::GetSpatialInfo => false,
            Self::QuerySpatialBatch => false,
            Self::PollSpatialBatch => false,
            Self::CancelSpatialBatch => false,
            Self::RunSpatialBatch => false,
            Self::GetGameInputActions => false,
            Self::FindGameInputActions => false,
            Self::GetGameInputActionsV2 => false,
            Self::FindGameInputActionsV2 => false,
            Self::PressGameInputAction => false,
            Self::SetGameInputAction => false,
            Self::ReleaseGameInputAction => false,
            Self::KeyDown => false,
            Self::KeyUp => false,
            Self::PressPhysicalKey => false,
            Self::PointerMove => false,
            Self::PointerButtonDown => false,
            Self::PointerButtonUp => false,
            Self::PointerWheel => false,
            Self::GamepadButtonDown => false,
            Self::GamepadButtonUp => false,
            Self::SetGamepadAxis => false,
            Self::ResetGamepad => false,
            Self::TextInput => false,
            Self::ReleaseAllGameInputs => false,
            Self::PollGameInput => false,
            Self::GetGameInputState => false,
            Self::GuardedPollAction => false,
            Self::GuardedPollGameInput => false,
            Self::GetClock => false,
            Self::ClockInstall => false,
            Self::ClockPause => false,
            Self::ClockRunFor => false,
            Self::ClockResume => false,
            Self::EngineFreeze => false,
            Self::EngineStep => false,
            Self::EngineResume => false,
            Self::PlayInput => false,
        }
    }
    /// Whether only the Debug profile offers the command.
    pub const fn is_debug_only(self) -> bool {
        match self {
            Self::GetVersion => false,
            Self::GetUiTree => false,
            Self::QueryNodes => false,
            Self::GetWorldObjectTree => false,
            Self::QueryWorldObjects => false,
            Self::GetObserveSnapshot => false,
            Self::SubscribeObservations => false,
            Self::PollObservations => false,
            Self::UnsubscribeObservations => false,
            Self::ClickNode => false,
            Self::FocusNode => false,
            Self::SetValue => false,
            Self::SetChecked => false,
            Self::Select => false,
            Self::Scroll => false,
            Self::PressKey => false,
            Self::PollEvents => false,
            Self::GetScreenshot => false,
            Self::CaptureScreenshot => false,
            Self::GetLogs => false,
            Self::GetDiagnostics => false,
            Self::GetContextStatus => false,
            Self::ResetContext => false,
            Self::Act => false,
            Self::Wait => false,
            Self::Cancel => false,
            Self::SubscribeTree => false,
            Self::UnsubscribeTree => false,
            Self::GetSpatialInfo => true,
            Self::QuerySpatialBatch => true,
            Self::PollSpatialBatch => true,
            Self::CancelSpatialBatch => true,
            Self::RunSpatialBatch => true,
            Self::GetGameInputActions => false,
            Self::FindGameInputActions => false,
            Self::GetGameInputActionsV2 => false,
            Self::FindGameInputActionsV2 => false,
            Self::PressGameInputAction => false,
            Self::SetGameInputAction => false,
            Self::ReleaseGameInputAction => false,
            Self::KeyDown => false,
            Self::KeyUp => false,
            Self::PressPhysicalKey => false,
            Self::PointerMove => false,
            Self::PointerButtonDown => false,
            Self::PointerButtonUp => false,
            Self::PointerWheel => false,
            Self::GamepadButtonDown => false,
            Self::GamepadButtonUp => false,
            Self::SetGamepadAxis => false,
            Self::ResetGamepad => false,
            Self::TextInput => false,
            Self::ReleaseAllGameInputs => false,
            Self::PollGameInput => false,
            Self::GetGameInputState => false,
            Self::GuardedPollAction => false,
            Self::GuardedPollGameInput => false,
            Self::GetClock => false,
            Self::ClockInstall => false,
            Self::ClockPause => false,
            Self::ClockRunFor => false,
            Self::ClockResume => false,
            Self::EngineFreeze => true,
            Self::EngineStep => true,
            Self::EngineResume => true,
            Self::PlayInput => false,
        }
    }
    /// Each command that has a guarded form, with that form's `type` and request.
    const GUARDED: &[(Self, &str, &str)] = &[
        (Self::ClickNode, "guarded_click_node", "GuardedFields"),
        (Self::FocusNode, "guarded_focus_node", "GuardedFields"),
        (Self::SetValue, "guarded_set_value", "GuardedFields"),
        (Self::SetChecked, "guarded_set_checked", "GuardedFields"),
        (Self::Select, "guarded_select", "GuardedFields"),
        (Self::Scroll, "guarded_scroll", "GuardedFields"),
        (Self::PressKey, "guarded_press_key", "GuardedFields"),
        (Self::PressGameInputAction, "guarded_press_game_input_action", "GuardedFields"),
        (Self::SetGameInputAction, "guarded_set_game_input_action", "GuardedFields"),
        (
            Self::ReleaseGameInputAction,
            "guarded_release_game_input_action",
            "GuardedFields",
        ),
        (Self::KeyDown, "guarded_key_down", "GuardedFields"),
        (Self::KeyUp, "guarded_key_up", "GuardedFields"),
        (Self::PressPhysicalKey, "guarded_press_physical_key", "GuardedFields"),
        (Self::PointerMove, "guarded_pointer_move", "GuardedFields"),
        (Self::PointerButtonDown, "guarded_pointer_button_down", "GuardedFields"),
        (Self::PointerButtonUp, "guarded_pointer_button_up", "GuardedFields"),
        (Self::PointerWheel, "guarded_pointer_wheel", "GuardedFields"),
        (Self::GamepadButtonDown, "guarded_gamepad_button_down", "GuardedFields"),
        (Self::GamepadButtonUp, "guarded_gamepad_button_up", "GuardedFields"),
        (Self::SetGamepadAxis, "guarded_set_gamepad_axis", "GuardedFields"),
        (Self::TextInput, "guarded_text_input", "GuardedFields"),
    ];
    /// The command whose guarded form has this `type`.
    pub fn from_guarded_name(name: &str) -> Option<Self> {
        Self::GUARDED.iter().find(|row| row.1 == name).map(|row| row.0)
    }
    /// The `type` of the command's guarded form, if it has one.
    pub fn guarded_name(self) -> Option<&'static str> {
        Self::GUARDED.iter().find(|row| row.0 == self).map(|row| row.1)
    }
    /// The definition of the fields of the command's guarded form, if it has one.
    pub fn guarded_request(self) -> Option<&'static str> {
        Self::GUARDED.iter().find(|row| row.0 == self).map(|row| row.2)
    }
}

impl std::fmt::Display for CommandKind {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

/// A command with its fields.
#[derive(Debug, Clone, PartialEq)]
pub enum Command {
    /// Reads the versions and capabilities.
    GetVersion(NoFields),
    /// Reads the last accepted frame.
    GetUiTree(NoFields),
    /// Finds the nodes that match a selector. A bad selector is a result, not an error.
    QueryNodes(Selector),
    /// Reads the last accepted World frame. It is answered even if the game has not enabled the
    /// tree, as Gua's Inspector needs.
    GetWorldObjectTree(NoFields),
    /// Finds the World objects that match a selector. A bad regular expression is a result, not
    /// an error.
    QueryWorldObjects(WorldSelector),
    /// Reads every observed value.
    GetObserveSnapshot(Empty),
    /// Reads every observed value, and starts a subscription to the changes that follow.
    SubscribeObservations(Empty),
    /// Reads what has changed since the last poll of a subscription.
    PollObservations(SubscriptionRequest),
    /// Ends a subscription.
    UnsubscribeObservations(SubscriptionRequest),
    /// Queues a click.
    ClickNode(ActionFields),
    /// Queues a move of the keyboard focus.
    FocusNode(ActionFields),
    /// Queues a new text or number.
    SetValue(ActionFields),
    /// Queues a new state for a checkbox or radio.
    SetChecked(ActionFields),
    /// Queues a choice.
    Select(ActionFields),
    /// Queues a scroll.
    Scroll(ActionFields),
    /// Queues a key press.
    PressKey(ActionFields),
    /// Removes and returns one event. Never waits.
    PollEvents(EventQuery),
    /// Reads the stored image without capturing.
    GetScreenshot(NoFields),
    /// Waits for a fresh image, and stores it. If the game cannot capture, the error is a
    /// `CaptureFailure` as JSON text.
    CaptureScreenshot(CaptureOptions),
    /// Reads the log, and removes nothing.
    GetLogs(NoFields),
    /// Reads the state of the runtime, and removes nothing.
    GetDiagnostics(NoFields),
    /// Counts what the runtime holds.
    GetContextStatus(NoFields),
    /// Starts a new epoch and clears what the flags name.
    ResetContext(ResetOptions),
    /// Finds one node, waits until it is visible, enabled, still and uncovered, acts on it, and
    /// replies when the game has handled that. If the action itself fails, the error starts
    /// with the name of an action error.
    Act(ActRequest),
    /// Replies in the first frame in which a condition holds.
    Wait(WaitRequest),
    /// Ends an `act`, `wait`, `engine_step` or `play_input` of this connection, which then
    /// fails with `cancelled`.
    Cancel(CancelRequest),
    /// Returns the tree, and from then on pushes its differences, new logs and events.
    /// Subscribing again starts afresh.
    SubscribeTree(Empty),
    /// Ends the pushes. None follows the reply.
    UnsubscribeTree(Empty),
    /// Reads which physics queries the game has granted.
    GetSpatialInfo(Empty),
    /// Queues a batch of physics queries.
    QuerySpatialBatch(SpatialSubmission),
    /// Gives a batch's result once it has finished, and frees its slot.
    PollSpatialBatch(SpatialTicket),
    /// Ends a batch's unfinished queries. It must still be polled.
    CancelSpatialBatch(SpatialTicket),
    /// Runs a batch of physics queries, and replies with its result.
    RunSpatialBatch(SpatialSubmission),
    /// Reads the actions that the game publishes.
    GetGameInputActions(NoFields),
    /// Searches the actions.
    FindGameInputActions(InputActionSearch),
    /// Reads the actions that the game publishes with their metadata.
    GetGameInputActionsV2(Empty),
    /// Searches the actions, and returns them with their metadata.
    FindGameInputActionsV2(InputActionSearch),
    /// Presses a button action and lets go.
    PressGameInputAction(InputFields),
    /// Holds an action at a value.
    SetGameInputAction(InputFields),
    /// Ends this connection's hold on an action.
    ReleaseGameInputAction(InputFields),
    /// Holds a key.
    KeyDown(InputFields),
    /// Ends this connection's hold on a key.
    KeyUp(InputFields),
    /// Presses a key and lets go.
    PressPhysicalKey(InputFields),
    /// Moves the pointer.
    PointerMove(InputFields),
    /// Holds a pointer button.
    PointerButtonDown(InputFields),
    /// Ends this connection's hold on a pointer button.
    PointerButtonUp(InputFields),
    /// Turns the wheel.
    PointerWheel(InputFields),
    /// Holds a gamepad button.
    GamepadButtonDown(InputFields),
    /// Ends this connection's hold on a gamepad button.
    GamepadButtonUp(InputFields),
    /// Holds a stick at a position.
    SetGamepadAxis(InputFields),
    /// Ends this connection's holds on one gamepad.
    ResetGamepad(InputFields),
    /// Types text.
    TextInput(InputFields),
    /// Ends every hold of this connection, and of no other.
    ReleaseAllGameInputs(InputFields),
    /// Removes and returns the result of an input command. Never waits, and needs no
    /// capability.
    PollGameInput(InputQuery),
    /// Lists what this connection holds. It needs no capability.
    GetGameInputState(NoFields),
    /// Removes and returns the event of a guarded action.
    GuardedPollAction(GuardedQuery),
    /// Removes and returns the result of guarded input.
    GuardedPollGameInput(GuardedQuery),
    /// Reads the virtual clock.
    GetClock(NoFields),
    /// Starts the virtual clock, running. Its other errors are the names of clock errors.
    ClockInstall(ClockInstall),
    /// Waits until queued time has been stepped and shown, and pauses the clock. Its other
    /// errors are the names of clock errors.
    ClockPause(NoFields),
    /// Queues time on the paused clock, and replies at once. Its other errors are the names of
    /// clock errors.
    ClockRunFor(ClockRun),
    /// Lets the clock follow real time again. Its other errors are the names of clock errors.
    ClockResume(NoFields),
    /// Stops the whole engine between frames, and replies once it has stopped.
    EngineFreeze(FreezeOptions),
    /// Runs frames, and replies when they have run or a condition holds.
    EngineStep(StepRequest),
    /// Ends the freeze, whoever asked for it.
    EngineResume(Empty),
    /// Plays game input frame by frame, and replies when the game has processed all of it. If a
    /// step is refused or fails, the error starts with the name of an input error, and
    /// everything that the timeline held is released.
    PlayInput(Timeline),
}

impl Command {
    /// Checks a request's fields, without its `id` and `type`, and reads them.
    pub fn parse(
        kind: CommandKind,
        fields: serde_json::Value,
    ) -> Result<Self, InvalidRequest> {
        match kind {
            CommandKind::GetVersion => {
                parse_fields("NoFields", fields).map(Self::GetVersion)
            }
            CommandKind::GetUiTree => {
                parse_fields("NoFields", fields).map(Self::GetUiTree)
            }
            CommandKind::QueryNodes => {
                parse_fields("Selector", fields).map(Self::QueryNodes)
            }
            CommandKind::GetWorldObjectTree => {
                parse_fields("NoFields", fields).map(Self::GetWorldObjectTree)
            }
            CommandKind::QueryWorldObjects => {
                parse_fields("WorldSelector", fields).map(Self::QueryWorldObjects)
            }
            CommandKind::GetObserveSnapshot => {
                parse_fields("Empty", fields).map(Self::GetObserveSnapshot)
            }
            CommandKind::SubscribeObservations => {
                parse_fields("Empty", fields).map(Self::SubscribeObservations)
            }
            CommandKind::PollObservations => {
                parse_fields("SubscriptionRequest", fields).map(Self::PollObservations)
            }
            CommandKind::UnsubscribeObservations => {
                parse_fields("SubscriptionRequest", fields)
                    .map(Self::UnsubscribeObservations)
            }
            CommandKind::ClickNode => {
                parse_fields("ActionFields", fields).map(Self::ClickNode)
            }
            CommandKind::FocusNode => {
                parse_fields("ActionFields", fields).map(Self::FocusNode)
            }
            CommandKind::SetValue => {
                parse_fields("ActionFields", fields).map(Self::SetValue)
            }
            CommandKind::SetChecked => {
                parse_fields("ActionFields", fields).map(Self::SetChecked)
            }
            CommandKind::Select => parse_fields("ActionFields", fields).map(Self::Select),
            CommandKind::Scroll => parse_fields("ActionFields", fields).map(Self::Scroll),
            CommandKind::PressKey => {
                parse_fields("ActionFields", fields).map(Self::PressKey)
            }
            CommandKind::PollEvents => {
                parse_fields("EventQuery", fields).map(Self::PollEvents)
            }
            CommandKind::GetScreenshot => {
                parse_fields("NoFields", fields).map(Self::GetScreenshot)
            }
            CommandKind::CaptureScreenshot => {
                parse_fields("CaptureOptions", fields).map(Self::CaptureScreenshot)
            }
            CommandKind::GetLogs => parse_fields("NoFields", fields).map(Self::GetLogs),
            CommandKind::GetDiagnostics => {
                parse_fields("NoFields", fields).map(Self::GetDiagnostics)
            }
            CommandKind::GetContextStatus => {
                parse_fields("NoFields", fields).map(Self::GetContextStatus)
            }
            CommandKind::ResetContext => {
                parse_fields("ResetOptions", fields).map(Self::ResetContext)
            }
            CommandKind::Act => parse_fields("ActRequest", fields).map(Self::Act),
            CommandKind::Wait => parse_fields("WaitRequest", fields).map(Self::Wait),
            CommandKind::Cancel => {
                parse_fields("CancelRequest", fields).map(Self::Cancel)
            }
            CommandKind::SubscribeTree => {
                parse_fields("Empty", fields).map(Self::SubscribeTree)
            }
            CommandKind::UnsubscribeTree => {
                parse_fields("Empty", fields).map(Self::UnsubscribeTree)
            }
            CommandKind::GetSpatialInfo => {
                parse_fields("Empty", fields).map(Self::GetSpatialInfo)
            }
            CommandKind::QuerySpatialBatch => {
                parse_fields("SpatialSubmission", fields).map(Self::QuerySpatialBatch)
            }
            CommandKind::PollSpatialBatch => {
                parse_fields("SpatialTicket", fields).map(Self::PollSpatialBatch)
            }
            CommandKind::CancelSpatialBatch => {
                parse_fields("SpatialTicket", fields).map(Self::CancelSpatialBatch)
            }
            CommandKind::RunSpatialBatch => {
                parse_fields("SpatialSubmission", fields).map(Self::RunSpatialBatch)
            }
            CommandKind::GetGameInputActions => {
                parse_fields("NoFields", fields).map(Self::GetGameInputActions)
            }
            CommandKind::FindGameInputActions => {
                parse_fields("InputActionSearch", fields).map(Self::FindGameInputActions)
            }
            CommandKind::GetGameInputActionsV2 => {
                parse_fields("Empty", fields).map(Self::GetGameInputActionsV2)
            }
            CommandKind::FindGameInputActionsV2 => {
                parse_fields("InputActionSearch", fields)
                    .map(Self::FindGameInputActionsV2)
            }
            CommandKind::PressGameInputAction => {
                parse_fields("InputFields", fields).map(Self::PressGameInputAction)
            }
            CommandKind::SetGameInputAction => {
                parse_fields("InputFields", fields).map(Self::SetGameInputAction)
            }
            CommandKind::ReleaseGameInputAction => {
                parse_fields("InputFields", fields).map(Self::ReleaseGameInputAction)
            }
            CommandKind::KeyDown => {
                parse_fields("InputFields", fields).map(Self::KeyDown)
            }
            CommandKind::KeyUp => parse_fields("InputFields", fields).map(Self::KeyUp),
            CommandKind::PressPhysicalKey => {
                parse_fields("InputFields", fields).map(Self::PressPhysicalKey)
            }
            CommandKind::PointerMove => {
                parse_fields("InputFields", fields).map(Self::PointerMove)
            }
            CommandKind::PointerButtonDown => {
                parse_fields("InputFields", fields).map(Self::PointerButtonDown)
            }
            CommandKind::PointerButtonUp => {
                parse_fields("InputFields", fields).map(Self::PointerButtonUp)
            }
            CommandKind::PointerWheel => {
                parse_fields("InputFields", fields).map(Self::PointerWheel)
            }
            CommandKind::GamepadButtonDown => {
                parse_fields("InputFields", fields).map(Self::GamepadButtonDown)
            }
            CommandKind::GamepadButtonUp => {
                parse_fields("InputFields", fields).map(Self::GamepadButtonUp)
            }
            CommandKind::SetGamepadAxis => {
                parse_fields("InputFields", fields).map(Self::SetGamepadAxis)
            }
            CommandKind::ResetGamepad => {
                parse_fields("InputFields", fields).map(Self::ResetGamepad)
            }
            CommandKind::TextInput => {
                parse_fields("InputFields", fields).map(Self::TextInput)
            }
            CommandKind::ReleaseAllGameInputs => {
                parse_fields("InputFields", fields).map(Self::ReleaseAllGameInputs)
            }
            CommandKind::PollGameInput => {
                parse_fields("InputQuery", fields).map(Self::PollGameInput)
            }
            CommandKind::GetGameInputState => {
                parse_fields("NoFields", fields).map(Self::GetGameInputState)
            }
            CommandKind::GuardedPollAction => {
                parse_fields("GuardedQuery", fields).map(Self::GuardedPollAction)
            }
            CommandKind::GuardedPollGameInput => {
                parse_fields("GuardedQuery", fields).map(Self::GuardedPollGameInput)
            }
            CommandKind::GetClock => parse_fields("NoFields", fields).map(Self::GetClock),
            CommandKind::ClockInstall => {
                parse_fields("ClockInstall", fields).map(Self::ClockInstall)
            }
            CommandKind::ClockPause => {
                parse_fields("NoFields", fields).map(Self::ClockPause)
            }
            CommandKind::ClockRunFor => {
                parse_fields("ClockRun", fields).map(Self::ClockRunFor)
            }
            CommandKind::ClockResume => {
                parse_fields("NoFields", fields).map(Self::ClockResume)
            }
            CommandKind::EngineFreeze => {
                parse_fields("FreezeOptions", fields).map(Self::EngineFreeze)
            }
            CommandKind::EngineStep => {
                parse_fields("StepRequest", fields).map(Self::EngineStep)
            }
            CommandKind::EngineResume => {
                parse_fields("Empty", fields).map(Self::EngineResume)
            }
            CommandKind::PlayInput => {
                parse_fields("Timeline", fields).map(Self::PlayInput)
            }
        }
    }
    /// Which command this is.
    pub const fn kind(&self) -> CommandKind {
        match self {
            Self::GetVersion(_) => CommandKind::GetVersion,
            Self::GetUiTree(_) => CommandKind::GetUiTree,
            Self::QueryNodes(_) => CommandKind::QueryNodes,
            Self::GetWorldObjectTree(_) => CommandKind::GetWorldObjectTree,
            Self::QueryWorldObjects(_) => CommandKind::QueryWorldObjects,
            Self::GetObserveSnapshot(_) => CommandKind::GetObserveSnapshot,
            Self::SubscribeObservations(_) => CommandKind::SubscribeObservations,
            Self::PollObservations(_) => CommandKind::PollObservations,
            Self::UnsubscribeObservations(_) => CommandKind::UnsubscribeObservations,
            Self::ClickNode(_) => CommandKind::ClickNode,
            Self::FocusNode(_) => CommandKind::FocusNode,
            Self::SetValue(_) => CommandKind::SetValue,
            Self::SetChecked(_) => CommandKind::SetChecked,
            Self::Select(_) => CommandKind::Select,
            Self::Scroll(_) => CommandKind::Scroll,
            Self::PressKey(_) => CommandKind::PressKey,
            Self::PollEvents(_) => CommandKind::PollEvents,
            Self::GetScreenshot(_) => CommandKind::GetScreenshot,
            Self::CaptureScreenshot(_) => CommandKind::CaptureScreenshot,
            Self::GetLogs(_) => CommandKind::GetLogs,
            Self::GetDiagnostics(_) => CommandKind::GetDiagnostics,
            Self::GetContextStatus(_) => CommandKind::GetContextStatus,
            Self::ResetContext(_) => CommandKind::ResetContext,
            Self::Act(_) => CommandKind::Act,
            Self::Wait(_) => CommandKind::Wait,
            Self::Cancel(_) => CommandKind::Cancel,
            Self::SubscribeTree(_) => CommandKind::SubscribeTree,
            Self::UnsubscribeTree(_) => CommandKind::UnsubscribeTree,
            Self::GetSpatialInfo(_) => CommandKind::GetSpatialInfo,
            Self::QuerySpatialBatch(_) => CommandKind::QuerySpatialBatch,
            Self::PollSpatialBatch(_) => CommandKind::PollSpatialBatch,
            Self::CancelSpatialBatch(_) => CommandKind::CancelSpatialBatch,
            Self::RunSpatialBatch(_) => CommandKind::RunSpatialBatch,
            Self::GetGameInputActions(_) => CommandKind::GetGameInputActions,
            Self::FindGameInputActions(_) => CommandKind::FindGameInputActions,
            Self::GetGameInputActionsV2(_) => CommandKind::GetGameInputActionsV2,
            Self::FindGameInputActionsV2(_) => CommandKind::FindGameInputActionsV2,
            Self::PressGameInputAction(_) => CommandKind::PressGameInputAction,
            Self::SetGameInputAction(_) => CommandKind::SetGameInputAction,
            Self::ReleaseGameInputAction(_) => CommandKind::ReleaseGameInputAction,
            Self::KeyDown(_) => CommandKind::KeyDown,
            Self::KeyUp(_) => CommandKind::KeyUp,
            Self::PressPhysicalKey(_) => CommandKind::PressPhysicalKey,
            Self::PointerMove(_) => CommandKind::PointerMove,
            Self::PointerButtonDown(_) => CommandKind::PointerButtonDown,
            Self::PointerButtonUp(_) => CommandKind::PointerButtonUp,
            Self::PointerWheel(_) => CommandKind::PointerWheel,
            Self::GamepadButtonDown(_) => CommandKind::GamepadButtonDown,
            Self::GamepadButtonUp(_) => CommandKind::GamepadButtonUp,
            Self::SetGamepadAxis(_) => CommandKind::SetGamepadAxis,
            Self::ResetGamepad(_) => CommandKind::ResetGamepad,
            Self::TextInput(_) => CommandKind::TextInput,
            Self::ReleaseAllGameInputs(_) => CommandKind::ReleaseAllGameInputs,
            Self::PollGameInput(_) => CommandKind::PollGameInput,
            Self::GetGameInputState(_) => CommandKind::GetGameInputState,
            Self::GuardedPollAction(_) => CommandKind::GuardedPollAction,
            Self::GuardedPollGameInput(_) => CommandKind::GuardedPollGameInput,
            Self::GetClock(_) => CommandKind::GetClock,
            Self::ClockInstall(_) => CommandKind::ClockInstall,
            Self::ClockPause(_) => CommandKind::ClockPause,
            Self::ClockRunFor(_) => CommandKind::ClockRunFor,
            Self::ClockResume(_) => CommandKind::ClockResume,
            Self::EngineFreeze(_) => CommandKind::EngineFreeze,
            Self::EngineStep(_) => CommandKind::EngineStep,
            Self::EngineResume(_) => CommandKind::EngineResume,
            Self::PlayInput(_) => CommandKind::PlayInput,
        }
    }
}

/// A typed method for each command, for anything that can send one.
pub trait Commands {
    /// Why a command failed.
    type Error;
    /// Sends a command with these fields, and reads its result.
    fn call<Fields: Serialize, Reply: DeserializeOwned>(
        &mut self,
        kind: CommandKind,
        fields: &Fields,
    ) -> Result<Reply, Self::Error>;
    /// Reads the versions and capabilities.
    fn get_version(&mut self) -> Result<Version, Self::Error> {
        self.call(CommandKind::GetVersion, &NoFields {})
    }
    /// Reads the last accepted frame.
    fn get_ui_tree(&mut self) -> Result<UiTree, Self::Error> {
        self.call(CommandKind::GetUiTree, &NoFields {})
    }
    /// Finds the nodes that match a selector. A bad selector is a result, not an error.
    fn query_nodes(&mut self, fields: &Selector) -> Result<QueryResult, Self::Error> {
        self.call(CommandKind::QueryNodes, fields)
    }
    /// Reads the last accepted World frame. It is answered even if the game has not enabled the
    /// tree, as Gua's Inspector needs.
    fn get_world_object_tree(&mut self) -> Result<WorldObjectTree, Self::Error> {
        self.call(CommandKind::GetWorldObjectTree, &NoFields {})
    }
    /// Finds the World objects that match a selector. A bad regular expression is a result, not
    /// an error.
    fn query_world_objects(
        &mut self,
        fields: &WorldSelector,
    ) -> Result<WorldQueryResult, Self::Error> {
        self.call(CommandKind::QueryWorldObjects, fields)
    }
    /// Reads every observed value.
    fn get_observe_snapshot(&mut self) -> Result<WrappedSnapshot, Self::Error> {
        self.call(CommandKind::GetObserveSnapshot, &Empty {})
    }
    /// Reads every observed value, and starts a subscription to the changes that follow.
    fn subscribe_observations(&mut self) -> Result<ObserveSubscription, Self::Error> {
        self.call(CommandKind::SubscribeObservations, &Empty {})
    }
    /// Reads what has changed since the last poll of a subscription.
    fn poll_observations(
        &mut self,
        fields: &SubscriptionRequest,
    ) -> Result<WrappedChanges, Self::Error> {
        self.call(CommandKind::PollObservations, fields)
    }
    /// Ends a subscription.
    fn unsubscribe_observations(
        &mut self,
        fields: &SubscriptionRequest,
    ) -> Result<Unsubscribed, Self::Error> {
        self.call(CommandKind::UnsubscribeObservations, fields)
    }
    /// Queues a click.
    fn click_node(
        &mut self,
        fields: &ActionFields,
    ) -> Result<ActionReceipt, Self::Error> {
        self.call(CommandKind::ClickNode, fields)
    }
    /// Queues a move of the keyboard focus.
    fn focus_node(
        &mut self,
        fields: &ActionFields,
    ) -> Result<ActionReceipt, Self::Error> {
        self.call(CommandKind::FocusNode, fields)
    }
    /// Queues a new text or number.
    fn set_value(
        &mut self,
        fields: &ActionFields,
    ) -> Result<ActionReceipt, Self::Error> {
        self.call(CommandKind::SetValue, fields)
    }
    /// Queues a new state for a checkbox or radio.
    fn set_checked(
        &mut self,
        fields: &ActionFields,
    ) -> Result<ActionReceipt, Self::Error> {
        self.call(CommandKind::SetChecked, fields)
    }
    /// Queues a choice.
    fn select(&mut self, fields: &ActionFields) -> Result<ActionReceipt, Self::Error> {
        self.call(CommandKind::Select, fields)
    }
    /// Queues a scroll.
    fn scroll(&mut self, fields: &ActionFields) -> Result<ActionReceipt, Self::Error> {
        self.call(CommandKind::Scroll, fields)
    }
    /// Queues a key press.
    fn press_key(
        &mut self,
        fields: &ActionFields,
    ) -> Result<ActionReceipt, Self::Error> {
        self.call(CommandKind::PressKey, fields)
    }
    /// Removes and returns one event. Never waits.
    fn poll_events(&mut self, fields: &EventQuery) -> Result<PolledEvent, Self::Error> {
        self.call(CommandKind::PollEvents, fields)
    }
    /// Reads the stored image without capturing.
    fn get_screenshot(&mut self) -> Result<Screenshot, Self::Error> {
        self.call(CommandKind::GetScreenshot, &NoFields {})
    }
    /// Waits for a fresh image, and stores it. If the game cannot capture, the error is a
    /// `CaptureFailure` as JSON text.
    fn capture_screenshot(
        &mut self,
        fields: &CaptureOptions,
    ) -> Result<CapturedScreenshot, Self::Error> {
        self.call(CommandKind::CaptureScreenshot, fields)
    }
    /// Reads the log, and removes nothing.
    fn get_logs(&mut self) -> Result<Logs, Self::Error> {
        self.call(CommandKind::GetLogs, &NoFields {})
    }
    /// Reads the state of the runtime, and removes nothing.
    fn get_diagnostics(&mut self) -> Result<Diagnostics, Self::Error> {
        self.call(CommandKind::GetDiagnostics, &NoFields {})
    }
    /// Counts what the runtime holds.
    fn get_context_status(&mut self) -> Result<ContextStatus, Self::Error> {
        self.call(CommandKind::GetContextStatus, &NoFields {})
    }
    /// Starts a new epoch and clears what the flags name.
    fn reset_context(
        &mut self,
        fields: &ResetOptions,
    ) -> Result<ResetReport, Self::Error> {
        self.call(CommandKind::ResetContext, fields)
    }
    /// Finds one node, waits until it is visible, enabled, still and uncovered, acts on it, and
    /// replies when the game has handled that. If the action itself fails, the error starts
    /// with the name of an action error.
    fn act(&mut self, fields: &ActRequest) -> Result<ActResult, Self::Error> {
        self.call(CommandKind::Act, fields)
    }
    /// Replies in the first frame in which a condition holds.
    fn wait(&mut self, fields: &WaitRequest) -> Result<WaitResult, Self::Error> {
        self.call(CommandKind::Wait, fields)
    }
    /// Ends an `act`, `wait`, `engine_step` or `play_input` of this connection, which then
    /// fails with `cancelled`.
    fn cancel(&mut self, fields: &CancelRequest) -> Result<CancelResult, Self::Error> {
        self.call(CommandKind::Cancel, fields)
    }
    /// Returns the tree, and from then on pushes its differences, new logs and events.
    /// Subscribing again starts afresh.
    fn subscribe_tree(&mut self) -> Result<UiTree, Self::Error> {
        self.call(CommandKind::SubscribeTree, &Empty {})
    }
    /// Ends the pushes. None follows the reply.
    fn unsubscribe_tree(&mut self) -> Result<Empty, Self::Error> {
        self.call(CommandKind::UnsubscribeTree, &Empty {})
    }
    /// Reads which physics queries the game has granted.
    fn get_spatial_info(&mut self) -> Result<SpatialAdvertisement, Self::Error> {
        self.call(CommandKind::GetSpatialInfo, &Empty {})
    }
    /// Queues a batch of physics queries.
    fn query_spatial_batch(
        &mut self,
        fields: &SpatialSubmission,
    ) -> Result<SpatialDone, Self::Error> {
        self.call(CommandKind::QuerySpatialBatch, fields)
    }
    /// Gives a batch's result once it has finished, and frees its slot.
    fn poll_spatial_batch(
        &mut self,
        fields: &SpatialTicket,
    ) -> Result<SpatialPoll, Self::Error> {
        self.call(CommandKind::PollSpatialBatch, fields)
    }
    /// Ends a batch's unfinished queries. It must still be polled.
    fn cancel_spatial_batch(
        &mut self,
        fields: &SpatialTicket,
    ) -> Result<SpatialDone, Self::Error> {
        self.call(CommandKind::CancelSpatialBatch, fields)
    }
    /// Runs a batch of physics queries, and replies with its result.
    fn run_spatial_batch(
        &mut self,
        fields: &SpatialSubmission,
    ) -> Result<SpatialBatchResult, Self::Error> {
        self.call(CommandKind::RunSpatialBatch, fields)
    }
    /// Reads the actions that the game publishes.
    fn get_game_input_actions(&mut self) -> Result<InputActionMap, Self::Error> {
        self.call(CommandKind::GetGameInputActions, &NoFields {})
    }
    /// Searches the actions.
    fn find_game_input_actions(
        &mut self,
        fields: &InputActionSearch,
    ) -> Result<InputActionMatches, Self::Error> {
        self.call(CommandKind::FindGameInputActions, fields)
    }
    /// Reads the actions that the game publishes with their metadata.
    fn get_game_input_actions_v2(&mut self) -> Result<InputActionMap, Self::Error> {
        self.call(CommandKind::GetGameInputActionsV2, &Empty {})
    }
    /// Searches the actions, and returns them with their metadata.
    fn find_game_input_actions_v2(
        &mut self,
        fields: &InputActionSearch,
    ) -> Result<InputActionMatches, Self::Error> {
        self.call(CommandKind::FindGameInputActionsV2, fields)
    }
    /// Presses a button action and lets go.
    fn press_game_input_action(
        &mut self,
        fields: &InputFields,
    ) -> Result<InputReceipt, Self::Error> {
        self.call(CommandKind::PressGameInputAction, fields)
    }
    /// Holds an action at a value.
    fn set_game_input_action(
        &mut self,
        fields: &InputFields,
    ) -> Result<InputReceipt, Self::Error> {
        self.call(CommandKind::SetGameInputAction, fields)
    }
    /// Ends this connection's hold on an action.
    fn release_game_input_action(
        &mut self,
        fields: &InputFields,
    ) -> Result<InputReceipt, Self::Error> {
        self.call(CommandKind::ReleaseGameInputAction, fields)
    }
    /// Holds a key.
    fn key_down(&mut self, fields: &InputFields) -> Result<InputReceipt, Self::Error> {
        self.call(CommandKind::KeyDown, fields)
    }
    /// Ends this connection's hold on a key.
    fn key_up(&mut self, fields: &InputFields) -> Result<InputReceipt, Self::Error> {
        self.call(CommandKind::KeyUp, fields)
    }
    /// Presses a key and lets go.
    fn press_physical_key(
        &mut self,
        fields: &InputFields,
    ) -> Result<InputReceipt, Self::Error> {
        self.call(CommandKind::PressPhysicalKey, fields)
    }
    /// Moves the pointer.
    fn pointer_move(
        &mut self,
        fields: &InputFields,
    ) -> Result<InputReceipt, Self::Error> {
        self.call(CommandKind::PointerMove, fields)
    }
    /// Holds a pointer button.
    fn pointer_button_down(
        &mut self,
        fields: &InputFields,
    ) -> Result<InputReceipt, Self::Error> {
        self.call(CommandKind::PointerButtonDown, fields)
    }
    /// Ends this connection's hold on a pointer button.
    fn pointer_button_up(
        &mut self,
        fields: &InputFields,
    ) -> Result<InputReceipt, Self::Error> {
        self.call(CommandKind::PointerButtonUp, fields)
    }
    /// Turns the wheel.
    fn pointer_wheel(
        &mut self,
        fields: &InputFields,
    ) -> Result<InputReceipt, Self::Error> {
        self.call(CommandKind::PointerWheel, fields)
    }
    /// Holds a gamepad button.
    fn gamepad_button_down(
        &mut self,
        fields: &InputFields,
    ) -> Result<InputReceipt, Self::Error> {
        self.call(CommandKind::GamepadButtonDown, fields)
    }
    /// Ends this connection's hold on a gamepad button.
    fn gamepad_button_up(
        &mut self,
        fields: &InputFields,
    ) -> Result<InputReceipt, Self::Error> {
        self.call(CommandKind::GamepadButtonUp, fields)
    }
    /// Holds a stick at a position.
    fn set_gamepad_axis(
        &mut self,
        fields: &InputFields,
    ) -> Result<InputReceipt, Self::Error> {
        self.call(CommandKind::SetGamepadAxis, fields)
    }
    /// Ends this connection's holds on one gamepad.
    fn reset_gamepad(
        &mut self,
        fields: &InputFields,
    ) -> Result<InputReceipt, Self::Error> {
        self.call(CommandKind::ResetGamepad, fields)
    }
    /// Types text.
    fn text_input(&mut self, fields: &InputFields) -> Result<InputReceipt, Self::Error> {
        self.call(CommandKind::TextInput, fields)
    }
    /// Ends every hold of this connection, and of no other.
    fn release_all_game_inputs(
        &mut self,
        fields: &InputFields,
    ) -> Result<InputReceipt, Self::Error> {
        self.call(CommandKind::ReleaseAllGameInputs, fields)
    }
    /// Removes and returns the result of an input command. Never waits, and needs no
    /// capability.
    fn poll_game_input(
        &mut self,
        fields: &InputQuery,
    ) -> Result<InputResult, Self::Error> {
        self.call(CommandKind::PollGameInput, fields)
    }
    /// Lists what this connection holds. It needs no capability.
    fn get_game_input_state(&mut self) -> Result<InputState, Self::Error> {
        self.call(CommandKind::GetGameInputState, &NoFields {})
    }
    /// Removes and returns the event of a guarded action.
    fn guarded_poll_action(
        &mut self,
        fields: &GuardedQuery,
    ) -> Result<PolledEvent, Self::Error> {
        self.call(CommandKind::GuardedPollAction, fields)
    }
    /// Removes and returns the result of guarded input.
    fn guarded_poll_game_input(
        &mut self,
        fields: &GuardedQuery,
    ) -> Result<InputResult, Self::Error> {
        self.call(CommandKind::GuardedPollGameInput, fields)
    }
    /// Reads the virtual clock.
    fn get_clock(&mut self) -> Result<ClockStatus, Self::Error> {
        self.call(CommandKind::GetClock, &NoFields {})
    }
    /// Starts the virtual clock, running. Its other errors are the names of clock errors.
    fn clock_install(
        &mut self,
        fields: &ClockInstall,
    ) -> Result<ClockStatus, Self::Error> {
        self.call(CommandKind::ClockInstall, fields)
    }
    /// Waits until queued time has been stepped and shown, and pauses the clock. Its other
    /// errors are the names of clock errors.
    fn clock_pause(&mut self) -> Result<ClockStatus, Self::Error> {
        self.call(CommandKind::ClockPause, &NoFields {})
    }
    /// Queues time on the paused clock, and replies at once. Its other errors are the names of
    /// clock errors.
    fn clock_run_for(
        &mut self,
        fields: &ClockRun,
    ) -> Result<ClockRunReceipt, Self::Error> {
        self.call(CommandKind::ClockRunFor, fields)
    }
    /// Lets the clock follow real time again. Its other errors are the names of clock errors.
    fn clock_resume(&mut self) -> Result<ClockStatus, Self::Error> {
        self.call(CommandKind::ClockResume, &NoFields {})
    }
    /// Stops the whole engine between frames, and replies once it has stopped.
    fn engine_freeze(
        &mut self,
        fields: &FreezeOptions,
    ) -> Result<EngineStatus, Self::Error> {
        self.call(CommandKind::EngineFreeze, fields)
    }
    /// Runs frames, and replies when they have run or a condition holds.
    fn engine_step(&mut self, fields: &StepRequest) -> Result<StepResult, Self::Error> {
        self.call(CommandKind::EngineStep, fields)
    }
    /// Ends the freeze, whoever asked for it.
    fn engine_resume(&mut self) -> Result<EngineStatus, Self::Error> {
        self.call(CommandKind::EngineResume, &Empty {})
    }
    /// Plays game input frame by frame, and replies when the game has processed all of it. If a
    /// step is refused or fails, the error starts with the name of an input error, and
    /// everything that the timeline held is released.
    fn play_input(&mut self, fields: &Timeline) -> Result<TimelineResult, Self::Error> {
        self.call(CommandKind::PlayInput, fields)
    }
}
