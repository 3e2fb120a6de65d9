# Generated from the spec by `make generate`. Do not edit.
extends RefCounted
## The [code]type[/code] of each command.

## Reads the versions and capabilities.
const GET_VERSION := "get_version"
## Reads the last accepted frame.
const GET_UI_TREE := "get_ui_tree"
## Finds the nodes that match a selector. A bad selector is a result, not an error.
const QUERY_NODES := "query_nodes"
## Reads the last accepted World frame. It is answered even if the game has not enabled the tree, as
## Gua's Inspector needs.
const GET_WORLD_OBJECT_TREE := "get_world_object_tree"
## Finds the World objects that match a selector. A bad regular expression is a result, not an
## error.
const QUERY_WORLD_OBJECTS := "query_world_objects"
## Reads every observed value.
const GET_OBSERVE_SNAPSHOT := "get_observe_snapshot"
## Reads every observed value, and starts a subscription to the changes that follow.
const SUBSCRIBE_OBSERVATIONS := "subscribe_observations"
## Reads what has changed since the last poll of a subscription.
const POLL_OBSERVATIONS := "poll_observations"
## Ends a subscription.
const UNSUBSCRIBE_OBSERVATIONS := "unsubscribe_observations"
## Queues a click.
const CLICK_NODE := "click_node"
## Queues a move of the keyboard focus.
const FOCUS_NODE := "focus_node"
## Queues a new text or number.
const SET_VALUE := "set_value"
## Queues a new state for a checkbox or radio.
const SET_CHECKED := "set_checked"
## Queues a choice.
const SELECT := "select"
## Queues a scroll.
const SCROLL := "scroll"
## Queues a key press.
const PRESS_KEY := "press_key"
## Removes and returns one event. Never waits.
const POLL_EVENTS := "poll_events"
## Reads the stored image without capturing.
const GET_SCREENSHOT := "get_screenshot"
## Waits for a fresh image, and stores it. If the game cannot capture, the error is a
## [code]CaptureFailure[/code] as JSON text.
const CAPTURE_SCREENSHOT := "capture_screenshot"
## Reads the log, and removes nothing.
const GET_LOGS := "get_logs"
## Reads the state of the runtime, and removes nothing.
const GET_DIAGNOSTICS := "get_diagnostics"
## Counts what the runtime holds.
const GET_CONTEXT_STATUS := "get_context_status"
## Starts a new epoch and clears what the flags name.
const RESET_CONTEXT := "reset_context"
## Finds one node, waits until it is visible, enabled, still and uncovered, acts on it, and replies
## when the game has handled that. If the action itself fails, the error starts with the name of an
## action error.
const ACT := "act"
## Replies in the first frame in which a condition holds.
const WAIT := "wait"
## Ends an [code]act[/code], [code]wait[/code], [code]engine_step[/code] or [code]play_input[/code]
## of this connection, which then fails with [code]cancelled[/code].
const CANCEL := "cancel"
## Returns the tree, and from then on pushes its differences, new logs and events. Subscribing again
## starts afresh.
const SUBSCRIBE_TREE := "subscribe_tree"
## Ends the pushes. None follows the reply.
const UNSUBSCRIBE_TREE := "unsubscribe_tree"
## Reads which physics queries the game has granted.
const GET_SPATIAL_INFO := "get_spatial_info"
## Queues a batch of physics queries.
const QUERY_SPATIAL_BATCH := "query_spatial_batch"
## Gives a batch's result once it has finished, and frees its slot.
const POLL_SPATIAL_BATCH := "poll_spatial_batch"
## Ends a batch's unfinished queries. It must still be polled.
const CANCEL_SPATIAL_BATCH := "cancel_spatial_batch"
## Runs a batch of physics queries, and replies with its result.
const RUN_SPATIAL_BATCH := "run_spatial_batch"
## Reads the actions that the game publishes.
const GET_GAME_INPUT_ACTIONS := "get_game_input_actions"
## Searches the actions.
const FIND_GAME_INPUT_ACTIONS := "find_game_input_actions"
## Reads the actions that the game publishes with their metadata.
const GET_GAME_INPUT_ACTIONS_V2 := "get_game_input_actions_v2"
## Searches the actions, and returns them with their metadata.
const FIND_GAME_INPUT_ACTIONS_V2 := "find_game_input_actions_v2"
## Presses a button action and lets go.
const PRESS_GAME_INPUT_ACTION := "press_game_input_action"
## Holds an action at a value.
const SET_GAME_INPUT_ACTION := "set_game_input_action"
## Ends this connection's hold on an action.
const RELEASE_GAME_INPUT_ACTION := "release_game_input_action"
## Holds a key.
const KEY_DOWN := "key_down"
## Ends this connection's hold on a key.
const KEY_UP := "key_up"
## Presses a key and lets go.
const PRESS_PHYSICAL_KEY := "press_physical_key"
## Moves the pointer.
const POINTER_MOVE := "pointer_move"
## Holds a pointer button.
const POINTER_BUTTON_DOWN := "pointer_button_down"
## Ends this connection's hold on a pointer button.
const POINTER_BUTTON_UP := "pointer_button_up"
## Turns the wheel.
const POINTER_WHEEL := "pointer_wheel"
## Holds a gamepad button.
const GAMEPAD_BUTTON_DOWN := "gamepad_button_down"
## Ends this connection's hold on a gamepad button.
const GAMEPAD_BUTTON_UP := "gamepad_button_up"
## Holds a stick at a position.
const SET_GAMEPAD_AXIS := "set_gamepad_axis"
## Ends this connection's holds on one gamepad.
const RESET_GAMEPAD := "reset_gamepad"
## Types text.
const TEXT_INPUT := "text_input"
## Ends every hold of this connection, and of no other.
const RELEASE_ALL_GAME_INPUTS := "release_all_game_inputs"
## Removes and returns the result of an input command. Never waits, and needs no capability.
const POLL_GAME_INPUT := "poll_game_input"
## Lists what this connection holds. It needs no capability.
const GET_GAME_INPUT_STATE := "get_game_input_state"
## Removes and returns the event of a guarded action.
const GUARDED_POLL_ACTION := "guarded_poll_action"
## Removes and returns the result of guarded input.
const GUARDED_POLL_GAME_INPUT := "guarded_poll_game_input"
## Reads the virtual clock.
const GET_CLOCK := "get_clock"
## Starts the virtual clock, running. Its other errors are the names of clock errors.
const CLOCK_INSTALL := "clock_install"
## Waits until queued time has been stepped and shown, and pauses the clock. Its other errors are
## the names of clock errors.
const CLOCK_PAUSE := "clock_pause"
## Queues time on the paused clock, and replies at once. Its other errors are the names of clock
## errors.
const CLOCK_RUN_FOR := "clock_run_for"
## Lets the clock follow real time again. Its other errors are the names of clock errors.
const CLOCK_RESUME := "clock_resume"
## Stops the whole engine between frames, and replies once it has stopped.
const ENGINE_FREEZE := "engine_freeze"
## Runs frames, and replies when they have run or a condition holds.
const ENGINE_STEP := "engine_step"
## Ends the freeze, whoever asked for it.
const ENGINE_RESUME := "engine_resume"
## Plays game input frame by frame, and replies when the game has processed all of it. If a step is
## refused or fails, the error starts with the name of an input error, and everything that the
## timeline held is released.
const PLAY_INPUT := "play_input"
