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
    /// Ends an `act` or `wait` of this connection, which then fails with `cancelled`.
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
}

impl CommandKind {
    /// Every member, in the spec's order.
    pub const ALL: [Self; 33] = [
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
        }
    }
    /// Each command that has a guarded form, with that form's `type` and request.
    const GUARDED: &[(Self, &str, &str)] = &[];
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
    /// Ends an `act` or `wait` of this connection, which then fails with `cancelled`.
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
    /// Ends an `act` or `wait` of this connection, which then fails with `cancelled`.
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
}
