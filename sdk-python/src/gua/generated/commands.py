# Generated from the spec by `make generate`. Do not edit.
"""The protocol's commands."""

from collections.abc import Callable, Mapping
from typing import Any

from . import wire

__tracebackhide__ = True  # pytest would print the fields, which may be secret.


class Commands:
    """A method for each command of the protocol."""

    def __init__(self, call: Callable[[str, Mapping[str, object]], Any]) -> None:
        self._call = call

    def get_version(self) -> wire.Version:
        """Reads the versions and capabilities."""
        result: wire.Version = self._call("get_version", {})
        return result

    def get_ui_tree(self) -> wire.UiTree:
        """Reads the last accepted frame."""
        result: wire.UiTree = self._call("get_ui_tree", {})
        return result

    def query_nodes(self, fields: wire.Selector) -> wire.QueryResult:
        """Finds the nodes that match a selector. A bad selector is a result, not an error."""
        result: wire.QueryResult = self._call("query_nodes", fields)
        return result

    def get_world_object_tree(self) -> wire.WorldObjectTree:
        """Reads the last accepted World frame. It is answered even if the game has not enabled
        the tree, as Gua's Inspector needs."""
        result: wire.WorldObjectTree = self._call("get_world_object_tree", {})
        return result

    def query_world_objects(self, fields: wire.WorldSelector) -> wire.WorldQueryResult:
        """Finds the World objects that match a selector. A bad regular expression is a result,
        not an error."""
        result: wire.WorldQueryResult = self._call("query_world_objects", fields)
        return result

    def get_observe_snapshot(self) -> wire.WrappedSnapshot:
        """Reads every observed value."""
        result: wire.WrappedSnapshot = self._call("get_observe_snapshot", {})
        return result

    def subscribe_observations(self) -> wire.ObserveSubscription:
        """Reads every observed value, and starts a subscription to the changes that follow."""
        result: wire.ObserveSubscription = self._call("subscribe_observations", {})
        return result

    def poll_observations(self, fields: wire.SubscriptionRequest) -> wire.WrappedChanges:
        """Reads what has changed since the last poll of a subscription."""
        result: wire.WrappedChanges = self._call("poll_observations", fields)
        return result

    def unsubscribe_observations(self, fields: wire.SubscriptionRequest) -> wire.Unsubscribed:
        """Ends a subscription."""
        result: wire.Unsubscribed = self._call("unsubscribe_observations", fields)
        return result

    def click_node(self, fields: wire.ActionFields) -> wire.ActionReceipt:
        """Queues a click."""
        result: wire.ActionReceipt = self._call("click_node", fields)
        return result

    def focus_node(self, fields: wire.ActionFields) -> wire.ActionReceipt:
        """Queues a move of the keyboard focus."""
        result: wire.ActionReceipt = self._call("focus_node", fields)
        return result

    def set_value(self, fields: wire.ActionFields) -> wire.ActionReceipt:
        """Queues a new text or number."""
        result: wire.ActionReceipt = self._call("set_value", fields)
        return result

    def set_checked(self, fields: wire.ActionFields) -> wire.ActionReceipt:
        """Queues a new state for a checkbox or radio."""
        result: wire.ActionReceipt = self._call("set_checked", fields)
        return result

    def select(self, fields: wire.ActionFields) -> wire.ActionReceipt:
        """Queues a choice."""
        result: wire.ActionReceipt = self._call("select", fields)
        return result

    def scroll(self, fields: wire.ActionFields) -> wire.ActionReceipt:
        """Queues a scroll."""
        result: wire.ActionReceipt = self._call("scroll", fields)
        return result

    def press_key(self, fields: wire.ActionFields) -> wire.ActionReceipt:
        """Queues a key press."""
        result: wire.ActionReceipt = self._call("press_key", fields)
        return result

    def poll_events(self, fields: wire.EventQuery) -> wire.PolledEvent:
        """Removes and returns one event. Never waits."""
        result: wire.PolledEvent = self._call("poll_events", fields)
        return result

    def get_screenshot(self) -> wire.Screenshot:
        """Reads the stored image without capturing."""
        result: wire.Screenshot = self._call("get_screenshot", {})
        return result

    def capture_screenshot(self, fields: wire.CaptureOptions) -> wire.CapturedScreenshot:
        """Waits for a fresh image, and stores it. If the game cannot capture, the error is a
        `CaptureFailure` as JSON text."""
        result: wire.CapturedScreenshot = self._call("capture_screenshot", fields)
        return result

    def get_logs(self) -> wire.Logs:
        """Reads the log, and removes nothing."""
        result: wire.Logs = self._call("get_logs", {})
        return result

    def get_diagnostics(self) -> wire.Diagnostics:
        """Reads the state of the runtime, and removes nothing."""
        result: wire.Diagnostics = self._call("get_diagnostics", {})
        return result

    def get_context_status(self) -> wire.ContextStatus:
        """Counts what the runtime holds."""
        result: wire.ContextStatus = self._call("get_context_status", {})
        return result

    def reset_context(self, fields: wire.ResetOptions) -> wire.ResetReport:
        """Starts a new epoch and clears what the flags name."""
        result: wire.ResetReport = self._call("reset_context", fields)
        return result

    def act(self, fields: wire.ActRequest) -> wire.ActResult:
        """Finds one node, waits until it is visible, enabled, still and uncovered, acts on it,
        and replies when the game has handled that. If the action itself fails, the error
        starts with the name of an action error."""
        result: wire.ActResult = self._call("act", fields)
        return result

    def wait(self, fields: wire.WaitRequest) -> wire.WaitResult:
        """Replies in the first frame in which a condition holds."""
        result: wire.WaitResult = self._call("wait", fields)
        return result

    def cancel(self, fields: wire.CancelRequest) -> wire.CancelResult:
        """Ends an `act`, `wait`, `engine_step` or `play_input` of this connection, which then
        fails with `cancelled`."""
        result: wire.CancelResult = self._call("cancel", fields)
        return result

    def subscribe_tree(self) -> wire.UiTree:
        """Returns the tree, and from then on pushes its differences, new logs and events.
        Subscribing again starts afresh."""
        result: wire.UiTree = self._call("subscribe_tree", {})
        return result

    def unsubscribe_tree(self) -> wire.Empty:
        """Ends the pushes. None follows the reply."""
        result: wire.Empty = self._call("unsubscribe_tree", {})
        return result

    def get_spatial_info(self) -> wire.SpatialAdvertisement:
        """Reads which physics queries the game has granted."""
        result: wire.SpatialAdvertisement = self._call("get_spatial_info", {})
        return result

    def query_spatial_batch(self, fields: wire.SpatialSubmission) -> wire.SpatialDone:
        """Queues a batch of physics queries."""
        result: wire.SpatialDone = self._call("query_spatial_batch", fields)
        return result

    def poll_spatial_batch(self, fields: wire.SpatialTicket) -> wire.SpatialPoll:
        """Gives a batch's result once it has finished, and frees its slot."""
        result: wire.SpatialPoll = self._call("poll_spatial_batch", fields)
        return result

    def cancel_spatial_batch(self, fields: wire.SpatialTicket) -> wire.SpatialDone:
        """Ends a batch's unfinished queries. It must still be polled."""
        result: wire.SpatialDone = self._call("cancel_spatial_batch", fields)
        return result

    def run_spatial_batch(self, fields: wire.SpatialSubmission) -> wire.SpatialBatchResult:
        """Runs a batch of physics queries, and replies with its result."""
        result: wire.SpatialBatchResult = self._call("run_spatial_batch", fields)
        return result

    def get_game_input_actions(self) -> wire.InputActionMap:
        """Reads the actions that the game publishes."""
        result: wire.InputActionMap = self._call("get_game_input_actions", {})
        return result

    def find_game_input_actions(self, fields: wire.InputActionSearch) -> wire.InputActionMatches:
        """Searches the actions."""
        result: wire.InputActionMatches = self._call("find_game_input_actions", fields)
        return result

    def get_game_input_actions_v2(self) -> wire.InputActionMap:
        """Reads the actions that the game publishes with their metadata."""
        result: wire.InputActionMap = self._call("get_game_input_actions_v2", {})
        return result

    def find_game_input_actions_v2(self, fields: wire.InputActionSearch) -> wire.InputActionMatches:
        """Searches the actions, and returns them with their metadata."""
        result: wire.InputActionMatches = self._call("find_game_input_actions_v2", fields)
        return result

    def press_game_input_action(self, fields: wire.InputFields) -> wire.InputReceipt:
        """Presses a button action and lets go."""
        result: wire.InputReceipt = self._call("press_game_input_action", fields)
        return result

    def set_game_input_action(self, fields: wire.InputFields) -> wire.InputReceipt:
        """Holds an action at a value."""
        result: wire.InputReceipt = self._call("set_game_input_action", fields)
        return result

    def release_game_input_action(self, fields: wire.InputFields) -> wire.InputReceipt:
        """Ends this connection's hold on an action."""
        result: wire.InputReceipt = self._call("release_game_input_action", fields)
        return result

    def key_down(self, fields: wire.InputFields) -> wire.InputReceipt:
        """Holds a key."""
        result: wire.InputReceipt = self._call("key_down", fields)
        return result

    def key_up(self, fields: wire.InputFields) -> wire.InputReceipt:
        """Ends this connection's hold on a key."""
        result: wire.InputReceipt = self._call("key_up", fields)
        return result

    def press_physical_key(self, fields: wire.InputFields) -> wire.InputReceipt:
        """Presses a key and lets go."""
        result: wire.InputReceipt = self._call("press_physical_key", fields)
        return result

    def pointer_move(self, fields: wire.InputFields) -> wire.InputReceipt:
        """Moves the pointer."""
        result: wire.InputReceipt = self._call("pointer_move", fields)
        return result

    def pointer_button_down(self, fields: wire.InputFields) -> wire.InputReceipt:
        """Holds a pointer button."""
        result: wire.InputReceipt = self._call("pointer_button_down", fields)
        return result

    def pointer_button_up(self, fields: wire.InputFields) -> wire.InputReceipt:
        """Ends this connection's hold on a pointer button."""
        result: wire.InputReceipt = self._call("pointer_button_up", fields)
        return result

    def pointer_wheel(self, fields: wire.InputFields) -> wire.InputReceipt:
        """Turns the wheel."""
        result: wire.InputReceipt = self._call("pointer_wheel", fields)
        return result

    def gamepad_button_down(self, fields: wire.InputFields) -> wire.InputReceipt:
        """Holds a gamepad button."""
        result: wire.InputReceipt = self._call("gamepad_button_down", fields)
        return result

    def gamepad_button_up(self, fields: wire.InputFields) -> wire.InputReceipt:
        """Ends this connection's hold on a gamepad button."""
        result: wire.InputReceipt = self._call("gamepad_button_up", fields)
        return result

    def set_gamepad_axis(self, fields: wire.InputFields) -> wire.InputReceipt:
        """Holds a stick at a position."""
        result: wire.InputReceipt = self._call("set_gamepad_axis", fields)
        return result

    def reset_gamepad(self, fields: wire.InputFields) -> wire.InputReceipt:
        """Ends this connection's holds on one gamepad."""
        result: wire.InputReceipt = self._call("reset_gamepad", fields)
        return result

    def text_input(self, fields: wire.InputFields) -> wire.InputReceipt:
        """Types text."""
        result: wire.InputReceipt = self._call("text_input", fields)
        return result

    def release_all_game_inputs(self, fields: wire.InputFields) -> wire.InputReceipt:
        """Ends every hold of this connection, and of no other."""
        result: wire.InputReceipt = self._call("release_all_game_inputs", fields)
        return result

    def poll_game_input(self, fields: wire.InputQuery) -> wire.InputResult:
        """Removes and returns the result of an input command. Never waits, and needs no
        capability."""
        result: wire.InputResult = self._call("poll_game_input", fields)
        return result

    def get_game_input_state(self) -> wire.InputState:
        """Lists what this connection holds. It needs no capability."""
        result: wire.InputState = self._call("get_game_input_state", {})
        return result

    def guarded_poll_action(self, fields: wire.GuardedQuery) -> wire.PolledEvent:
        """Removes and returns the event of a guarded action."""
        result: wire.PolledEvent = self._call("guarded_poll_action", fields)
        return result

    def guarded_poll_game_input(self, fields: wire.GuardedQuery) -> wire.InputResult:
        """Removes and returns the result of guarded input."""
        result: wire.InputResult = self._call("guarded_poll_game_input", fields)
        return result

    def get_clock(self) -> wire.ClockStatus:
        """Reads the virtual clock."""
        result: wire.ClockStatus = self._call("get_clock", {})
        return result

    def clock_install(self, fields: wire.ClockInstall) -> wire.ClockStatus:
        """Starts the virtual clock, running. Its other errors are the names of clock errors."""
        result: wire.ClockStatus = self._call("clock_install", fields)
        return result

    def clock_pause(self) -> wire.ClockStatus:
        """Waits until queued time has been stepped and shown, and pauses the clock. Its other
        errors are the names of clock errors."""
        result: wire.ClockStatus = self._call("clock_pause", {})
        return result

    def clock_run_for(self, fields: wire.ClockRun) -> wire.ClockRunReceipt:
        """Queues time on the paused clock, and replies at once. Its other errors are the names
        of clock errors."""
        result: wire.ClockRunReceipt = self._call("clock_run_for", fields)
        return result

    def clock_resume(self) -> wire.ClockStatus:
        """Lets the clock follow real time again. Its other errors are the names of clock errors."""
        result: wire.ClockStatus = self._call("clock_resume", {})
        return result

    def engine_freeze(self, fields: wire.FreezeOptions) -> wire.EngineStatus:
        """Stops the whole engine between frames, and replies once it has stopped."""
        result: wire.EngineStatus = self._call("engine_freeze", fields)
        return result

    def engine_step(self, fields: wire.StepRequest) -> wire.StepResult:
        """Runs frames, and replies when they have run or a condition holds."""
        result: wire.StepResult = self._call("engine_step", fields)
        return result

    def engine_resume(self) -> wire.EngineStatus:
        """Ends the freeze, whoever asked for it."""
        result: wire.EngineStatus = self._call("engine_resume", {})
        return result

    def play_input(self, fields: wire.Timeline) -> wire.TimelineResult:
        """Plays game input frame by frame, and replies when the game has processed all of it. If
        a step is refused or fails, the error starts with the name of an input error, and
        everything that the timeline held is released."""
        result: wire.TimelineResult = self._call("play_input", fields)
        return result
