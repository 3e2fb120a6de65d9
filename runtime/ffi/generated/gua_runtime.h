// Generated from the spec by `make generate`. Do not edit.

#ifndef GUA_RUNTIME_H
#define GUA_RUNTIME_H

#include <stddef.h>
#include <stdint.h>

// The spec's names and numbers begin here.

// An action, by its code.

// Press and release the pointer on it.
#define GUA_ACTION_CLICK (1)
// Give it the keyboard focus.
#define GUA_ACTION_FOCUS (2)
// Replace its text or number.
#define GUA_ACTION_SET_VALUE (3)
// Turn it on or off.
#define GUA_ACTION_SET_CHECKED (4)
// Choose one of its options, or choose the row or tab itself.
#define GUA_ACTION_SELECT (5)
// Scroll its content.
#define GUA_ACTION_SCROLL (6)
// Press and release a key.
#define GUA_ACTION_PRESS_KEY (7)

// Why an action was refused or failed.

// A bad call, or too many open requests.
#define GUA_ACTION_ERROR_INVALID_ARGUMENT (-1)
// No node has that id.
#define GUA_ACTION_ERROR_NODE_NOT_FOUND (-2)
// The node is not visible, or something covers it.
#define GUA_ACTION_ERROR_HIDDEN (-3)
// The node is disabled.
#define GUA_ACTION_ERROR_DISABLED (-4)
// The node's role lacks the action.
#define GUA_ACTION_ERROR_UNSUPPORTED (-5)
// A bad number, choice or key, or the game's handler failed.
#define GUA_ACTION_ERROR_INVALID_VALUE (-6)
// The tree changed under a guarded request.
#define GUA_ACTION_ERROR_STALE_GUARD (-7)

// How an action ended.

// The game handled it.
#define GUA_ACTION_STATUS_SUCCEEDED (1)
// It has an error code.
#define GUA_ACTION_STATUS_FAILED (2)

// What a scroll distance counts.

// Pixels.
#define GUA_SCROLL_UNIT_PIXELS (0)
// Lines of text, or notches of a wheel.
#define GUA_SCROLL_UNIT_LINES (1)

// The bits of `modifiers`.

// Shift.
#define GUA_MODIFIER_SHIFT (1)
// Alt or Option.
#define GUA_MODIFIER_ALT (2)
// Control.
#define GUA_MODIFIER_CONTROL (4)
// Command or Windows.
#define GUA_MODIFIER_META (8)

// Why the clock refused. On the wire the error is its name.

// A time that is negative, not finite, or too small to move the clock.
#define GUA_CLOCK_ERROR_INVALID_DURATION (-1)
// Install it first.
#define GUA_CLOCK_ERROR_NOT_INSTALLED (-2)
// It is already installed, is running, or has time pending.
#define GUA_CLOCK_ERROR_INVALID_STATE (-3)
// The run has too many steps.
#define GUA_CLOCK_ERROR_EXECUTION_LIMIT (-4)

// The bits of `flags`.

// The tree, and any half-built frame.
#define GUA_RESET_FLAG_NODES (1)
// Queued and in-flight requests, which get no event.
#define GUA_RESET_FLAG_REQUESTS (2)
// Events that nobody has polled.
#define GUA_RESET_FLAG_EVENTS (4)
// Both histories, their counter and their timer.
#define GUA_RESET_FLAG_HISTORY (8)
// The logs and their counter.
#define GUA_RESET_FLAG_LOGS (16)
// The stored image.
#define GUA_RESET_FLAG_SCREENSHOT (32)
// The virtual clock.
#define GUA_RESET_FLAG_CLOCK (64)
// The World Object Tree.
#define GUA_RESET_FLAG_WORLD (128)

// How a reset ended. Unless it is done, nothing changed.

// The epoch has risen.
#define GUA_RESET_RESULT_DONE (1)
// `flags` has an unknown bit.
#define GUA_RESET_RESULT_INVALID_ARGUMENT (-1)
// It was strict, and there were requests or events to discard.
#define GUA_RESET_RESULT_DIRTY (-2)
// The expected epoch is not the current one.
#define GUA_RESET_RESULT_STALE_EPOCH (-3)

// The bits with which a game grants kinds of input.

// The actions that it publishes.
#define GUA_INPUT_GRANT_SEMANTIC (1)
// Physical keys.
#define GUA_INPUT_GRANT_KEYBOARD (2)
// Pointer motion, buttons and wheel.
#define GUA_INPUT_GRANT_POINTER (4)
// Four Standard Gamepads.
#define GUA_INPUT_GRANT_GAMEPAD (8)
// Typed text.
#define GUA_INPUT_GRANT_TEXT (16)

// A value type in searches and in the C ABI.

// True or false.
#define GUA_INPUT_VALUE_TYPE_BUTTON (1)
// A number.
#define GUA_INPUT_VALUE_TYPE_AXIS1D (2)
// An object with the numbers `x` and `y`.
#define GUA_INPUT_VALUE_TYPE_VECTOR2 (3)
// A string of up to 40 characters. It is a pulse, and is never held.
#define GUA_INPUT_VALUE_TYPE_TEXT (4)

// Why input was refused or failed.

// A lease of 0 or over 60 s, a coordinate that is not finite, an unknown owner, a stale guard, or
// too many requests.
#define GUA_INPUT_ERROR_INVALID_ARGUMENT (-1)
// The game publishes no such action.
#define GUA_INPUT_ERROR_ACTION_NOT_FOUND (-2)
// The action cannot be used now.
#define GUA_INPUT_ERROR_INACTIVE (-3)
// The game has not granted this kind of input, or the action does not take this operation.
#define GUA_INPUT_ERROR_UNSUPPORTED (-4)
// An unknown key, button or axis, or a bad value.
#define GUA_INPUT_ERROR_INVALID_VALUE (-5)
// The adapter could not apply it, or the game's handler failed.
#define GUA_INPUT_ERROR_INVALID_LEASE (-6)
// The action needs `confirmed: true`.
#define GUA_INPUT_ERROR_CONFIRMATION_REQUIRED (-7)

// The device of a request, in held state and in the C ABI.

// An action.
#define GUA_INPUT_KIND_SEMANTIC (1)
// A key.
#define GUA_INPUT_KIND_KEYBOARD (2)
// The pointer.
#define GUA_INPUT_KIND_POINTER (3)
// A gamepad.
#define GUA_INPUT_KIND_GAMEPAD (4)
// Typed text.
#define GUA_INPUT_KIND_TEXT_INPUT (5)
// Release-all.
#define GUA_INPUT_KIND_CLEANUP (6)

// What a request does, in the C ABI.

// Down, then up.
#define GUA_INPUT_OPERATION_PRESS (1)
// Hold at a value, or type.
#define GUA_INPUT_OPERATION_SET (2)
// End a hold.
#define GUA_INPUT_OPERATION_RELEASE (3)
// Hold down.
#define GUA_INPUT_OPERATION_DOWN (4)
// Let go.
#define GUA_INPUT_OPERATION_UP (5)
// Move to a position.
#define GUA_INPUT_OPERATION_MOVE_ABSOLUTE (6)
// Move by a distance.
#define GUA_INPUT_OPERATION_MOVE_DELTA (7)
// Turn the wheel.
#define GUA_INPUT_OPERATION_WHEEL (8)
// End the holds on one gamepad.
#define GUA_INPUT_OPERATION_RESET (9)
// End every hold.
#define GUA_INPUT_OPERATION_RELEASE_ALL (10)

// A log level in the C ABI.

// The finest detail.
#define GUA_LOG_LEVEL_TRACE (0)
// For developers.
#define GUA_LOG_LEVEL_DEBUG (1)
// Ordinary output.
#define GUA_LOG_LEVEL_INFO (2)
// Something looks wrong.
#define GUA_LOG_LEVEL_WARN (3)
// Something failed.
#define GUA_LOG_LEVEL_ERROR (4)

// Why one of an adapter's calls on observed values failed. It never crosses the socket.

// A source, id, name, error code or limit is not valid.
#define GUA_OBSERVE_FAULT_BAD_ARGUMENT (1)
// The owner, registration or subscription has ended, or the last frame lacks the id.
#define GUA_OBSERVE_FAULT_STALE (2)
// The thing has an owner already, or the name is taken.
#define GUA_OBSERVE_FAULT_DUPLICATE (3)
// A sample was staged outside the frame of its owner's tree.
#define GUA_OBSERVE_FAULT_NO_OPEN_FRAME (4)
// The runtime failed.
#define GUA_OBSERVE_FAULT_INTERNAL (5)

// What every client of a runtime may see. Only the game chooses it.

// Everything that the game publishes. Policies are ignored.
#define GUA_OBSERVATION_PROFILE_DEBUG (0)
// What a real player could see, less what policies withhold.
#define GUA_OBSERVATION_PROFILE_PLAYER (1)

// An exposure in the C ABI.

// A Player sees it while a real player could.
#define GUA_AGENT_EXPOSURE_AUTO (0)
// A Player sees neither it nor anything under it.
#define GUA_AGENT_EXPOSURE_PRIVATE (1)

// A field rule's mode in the C ABI.

// Leave it as it is.
#define GUA_RULE_MODE_KEEP (0)
// Leave it out.
#define GUA_RULE_MODE_OMIT (1)
// Put `[redacted]`, the empty string, 0 or false in its place.
#define GUA_RULE_MODE_REDACT (2)
// Put `replacement` in its place.
#define GUA_RULE_MODE_REPLACE (3)
// Round it down to a multiple of `quantum`.
#define GUA_RULE_MODE_QUANTIZE (4)

// How an adapter answers a capture through the C ABI.

// Here is the image.
#define GUA_CAPTURE_RESULT_AVAILABLE (1)
// The game has no display.
#define GUA_CAPTURE_RESULT_HEADLESS (-1)
// The game is not drawing.
#define GUA_CAPTURE_RESULT_RENDERING_DISABLED (-2)
// The adapter cannot capture.
#define GUA_CAPTURE_RESULT_UNSUPPORTED (-3)
// A reset came first.
#define GUA_CAPTURE_RESULT_STALE_SESSION (-4)

// How a selector compares text. Case always counts.

// The whole text.
#define GUA_MATCH_MODE_EXACT (0)
// Any part of it.
#define GUA_MATCH_MODE_CONTAINS (1)
// An unanchored regular expression, with lookaround and backreferences.
#define GUA_MATCH_MODE_REGEX (2)

// How a selector tests a flag.

// Either value.
#define GUA_STATE_FILTER_ANY (0)
// It must be false.
#define GUA_STATE_FILTER_MUST_BE_FALSE (1)
// It must be true.
#define GUA_STATE_FILTER_MUST_BE_TRUE (2)

// Why there is no value. Only the number is ever sent.

// The getter gave nothing, or an enum type is malformed.
#define GUA_VALUE_ERROR_STRUCTURE (1)
// No Value has this type, such as an object, a vector or a nested list.
#define GUA_VALUE_ERROR_FORBIDDEN_TYPE (2)
// An integer is fractional or beyond 53 bits.
#define GUA_VALUE_ERROR_RANGE (3)
// A number is NaN or infinite.
#define GUA_VALUE_ERROR_NON_FINITE (4)
// A string is not valid Unicode.
#define GUA_VALUE_ERROR_UNICODE (5)
// The enum type is not registered.
#define GUA_VALUE_ERROR_ENUM_UNKNOWN (6)
// The enum type is registered with other members.
#define GUA_VALUE_ERROR_ENUM_CONFLICT (7)
// The name is not a member of the type.
#define GUA_VALUE_ERROR_ENUM_MEMBER (8)
// An element is not of the type of its collection.
#define GUA_VALUE_ERROR_ELEMENT_TYPE (9)
// A set or an enum type has something twice.
#define GUA_VALUE_ERROR_DUPLICATE (10)
// The runtime or its binding failed.
#define GUA_VALUE_ERROR_INTERNAL (11)
// The getter threw.
#define GUA_VALUE_ERROR_GETTER_FAILED (100)
// There has been no sample yet.
#define GUA_VALUE_ERROR_NOT_SAMPLED (101)
// The value is withheld.
#define GUA_VALUE_ERROR_SENSITIVE (102)

// The type of a value in an object's state.

// Null.
#define GUA_WORLD_STATE_TYPE_NULL (0)
// A string.
#define GUA_WORLD_STATE_TYPE_STRING (1)
// A finite number.
#define GUA_WORLD_STATE_TYPE_NUMBER (2)
// True or false.
#define GUA_WORLD_STATE_TYPE_BOOL (3)

// The `type` of each command.

// Reads the versions and capabilities.
#define GUA_COMMAND_GET_VERSION "get_version"
// Reads the last accepted frame.
#define GUA_COMMAND_GET_UI_TREE "get_ui_tree"
// Finds the nodes that match a selector. A bad selector is a result, not an error.
#define GUA_COMMAND_QUERY_NODES "query_nodes"
// Reads the last accepted World frame. It is answered even if the game has not enabled the tree, as
// Gua's Inspector needs.
#define GUA_COMMAND_GET_WORLD_OBJECT_TREE "get_world_object_tree"
// Finds the World objects that match a selector. A bad regular expression is a result, not an
// error.
#define GUA_COMMAND_QUERY_WORLD_OBJECTS "query_world_objects"
// Reads every observed value.
#define GUA_COMMAND_GET_OBSERVE_SNAPSHOT "get_observe_snapshot"
// Reads every observed value, and starts a subscription to the changes that follow.
#define GUA_COMMAND_SUBSCRIBE_OBSERVATIONS "subscribe_observations"
// Reads what has changed since the last poll of a subscription.
#define GUA_COMMAND_POLL_OBSERVATIONS "poll_observations"
// Ends a subscription.
#define GUA_COMMAND_UNSUBSCRIBE_OBSERVATIONS "unsubscribe_observations"
// Queues a click.
#define GUA_COMMAND_CLICK_NODE "click_node"
// Queues a move of the keyboard focus.
#define GUA_COMMAND_FOCUS_NODE "focus_node"
// Queues a new text or number.
#define GUA_COMMAND_SET_VALUE "set_value"
// Queues a new state for a checkbox or radio.
#define GUA_COMMAND_SET_CHECKED "set_checked"
// Queues a choice.
#define GUA_COMMAND_SELECT "select"
// Queues a scroll.
#define GUA_COMMAND_SCROLL "scroll"
// Queues a key press.
#define GUA_COMMAND_PRESS_KEY "press_key"
// Removes and returns one event. Never waits.
#define GUA_COMMAND_POLL_EVENTS "poll_events"
// Reads the stored image without capturing.
#define GUA_COMMAND_GET_SCREENSHOT "get_screenshot"
// Waits for a fresh image, and stores it. If the game cannot capture, the error is a
// `CaptureFailure` as JSON text.
#define GUA_COMMAND_CAPTURE_SCREENSHOT "capture_screenshot"
// Reads the log, and removes nothing.
#define GUA_COMMAND_GET_LOGS "get_logs"
// Reads the state of the runtime, and removes nothing.
#define GUA_COMMAND_GET_DIAGNOSTICS "get_diagnostics"
// Counts what the runtime holds.
#define GUA_COMMAND_GET_CONTEXT_STATUS "get_context_status"
// Starts a new epoch and clears what the flags name.
#define GUA_COMMAND_RESET_CONTEXT "reset_context"
// Finds one node, waits until it is visible, enabled, still and uncovered, acts on it, and replies
// when the game has handled that. If the action itself fails, the error starts with the name of an
// action error.
#define GUA_COMMAND_ACT "act"
// Replies in the first frame in which a condition holds.
#define GUA_COMMAND_WAIT "wait"
// Ends an `act`, `wait`, `engine_step` or `play_input` of this connection, which then fails with
// `cancelled`.
#define GUA_COMMAND_CANCEL "cancel"
// Returns the tree, and from then on pushes its differences, new logs and events. Subscribing again
// starts afresh.
#define GUA_COMMAND_SUBSCRIBE_TREE "subscribe_tree"
// Ends the pushes. None follows the reply.
#define GUA_COMMAND_UNSUBSCRIBE_TREE "unsubscribe_tree"
// Reads which physics queries the game has granted.
#define GUA_COMMAND_GET_SPATIAL_INFO "get_spatial_info"
// Queues a batch of physics queries.
#define GUA_COMMAND_QUERY_SPATIAL_BATCH "query_spatial_batch"
// Gives a batch's result once it has finished, and frees its slot.
#define GUA_COMMAND_POLL_SPATIAL_BATCH "poll_spatial_batch"
// Ends a batch's unfinished queries. It must still be polled.
#define GUA_COMMAND_CANCEL_SPATIAL_BATCH "cancel_spatial_batch"
// Runs a batch of physics queries, and replies with its result.
#define GUA_COMMAND_RUN_SPATIAL_BATCH "run_spatial_batch"
// Reads the actions that the game publishes.
#define GUA_COMMAND_GET_GAME_INPUT_ACTIONS "get_game_input_actions"
// Searches the actions.
#define GUA_COMMAND_FIND_GAME_INPUT_ACTIONS "find_game_input_actions"
// Reads the actions that the game publishes with their metadata.
#define GUA_COMMAND_GET_GAME_INPUT_ACTIONS_V2 "get_game_input_actions_v2"
// Searches the actions, and returns them with their metadata.
#define GUA_COMMAND_FIND_GAME_INPUT_ACTIONS_V2 "find_game_input_actions_v2"
// Presses a button action and lets go.
#define GUA_COMMAND_PRESS_GAME_INPUT_ACTION "press_game_input_action"
// Holds an action at a value.
#define GUA_COMMAND_SET_GAME_INPUT_ACTION "set_game_input_action"
// Ends this connection's hold on an action.
#define GUA_COMMAND_RELEASE_GAME_INPUT_ACTION "release_game_input_action"
// Holds a key.
#define GUA_COMMAND_KEY_DOWN "key_down"
// Ends this connection's hold on a key.
#define GUA_COMMAND_KEY_UP "key_up"
// Presses a key and lets go.
#define GUA_COMMAND_PRESS_PHYSICAL_KEY "press_physical_key"
// Moves the pointer.
#define GUA_COMMAND_POINTER_MOVE "pointer_move"
// Holds a pointer button.
#define GUA_COMMAND_POINTER_BUTTON_DOWN "pointer_button_down"
// Ends this connection's hold on a pointer button.
#define GUA_COMMAND_POINTER_BUTTON_UP "pointer_button_up"
// Turns the wheel.
#define GUA_COMMAND_POINTER_WHEEL "pointer_wheel"
// Holds a gamepad button.
#define GUA_COMMAND_GAMEPAD_BUTTON_DOWN "gamepad_button_down"
// Ends this connection's hold on a gamepad button.
#define GUA_COMMAND_GAMEPAD_BUTTON_UP "gamepad_button_up"
// Holds a stick at a position.
#define GUA_COMMAND_SET_GAMEPAD_AXIS "set_gamepad_axis"
// Ends this connection's holds on one gamepad.
#define GUA_COMMAND_RESET_GAMEPAD "reset_gamepad"
// Types text.
#define GUA_COMMAND_TEXT_INPUT "text_input"
// Ends every hold of this connection, and of no other.
#define GUA_COMMAND_RELEASE_ALL_GAME_INPUTS "release_all_game_inputs"
// Removes and returns the result of an input command. Never waits, and needs no capability.
#define GUA_COMMAND_POLL_GAME_INPUT "poll_game_input"
// Lists what this connection holds. It needs no capability.
#define GUA_COMMAND_GET_GAME_INPUT_STATE "get_game_input_state"
// Removes and returns the event of a guarded action.
#define GUA_COMMAND_GUARDED_POLL_ACTION "guarded_poll_action"
// Removes and returns the result of guarded input.
#define GUA_COMMAND_GUARDED_POLL_GAME_INPUT "guarded_poll_game_input"
// Reads the virtual clock.
#define GUA_COMMAND_GET_CLOCK "get_clock"
// Starts the virtual clock, running. Its other errors are the names of clock errors.
#define GUA_COMMAND_CLOCK_INSTALL "clock_install"
// Waits until queued time has been stepped and shown, and pauses the clock. Its other errors are
// the names of clock errors.
#define GUA_COMMAND_CLOCK_PAUSE "clock_pause"
// Queues time on the paused clock, and replies at once. Its other errors are the names of clock
// errors.
#define GUA_COMMAND_CLOCK_RUN_FOR "clock_run_for"
// Lets the clock follow real time again. Its other errors are the names of clock errors.
#define GUA_COMMAND_CLOCK_RESUME "clock_resume"
// Stops the whole engine between frames, and replies once it has stopped.
#define GUA_COMMAND_ENGINE_FREEZE "engine_freeze"
// Runs frames, and replies when they have run or a condition holds.
#define GUA_COMMAND_ENGINE_STEP "engine_step"
// Ends the freeze, whoever asked for it.
#define GUA_COMMAND_ENGINE_RESUME "engine_resume"
// Plays game input frame by frame, and replies when the game has processed all of it. If a step is
// refused or fails, the error starts with the name of an input error, and everything that the
// timeline held is released.
#define GUA_COMMAND_PLAY_INPUT "play_input"

// The names of the environment variables.

// The port that a game listens on; 0 or unset picks a free one.
#define GUA_ENV_BRIDGE_PORT "GUA_BRIDGE_PORT"
// The path that clients must ask for: letters, digits, `-` and `_`. Unset, a free port gets a
// random token and a fixed port gets none.
#define GUA_ENV_BRIDGE_TOKEN "GUA_BRIDGE_TOKEN"
// The exact browser origins that may connect, separated by commas.
#define GUA_ENV_ALLOWED_ORIGINS "GUA_ALLOWED_ORIGINS"
// The game that a client connects to.
#define GUA_ENV_BRIDGE_URL "GUA_BRIDGE_URL"
// The folder in which games announce their URLs, in place of the user's own.
#define GUA_ENV_DISCOVERY_DIR "GUA_DISCOVERY_DIR"
// `player` starts a runtime in the Player profile.
#define GUA_ENV_OBSERVATION_PROFILE "GUA_OBSERVATION_PROFILE"
// Tells an adapter that the engine has this fixed timestep, so that it idles at real speed and runs
// flat out while a client waits.
#define GUA_ENV_FIXED_FPS "GUA_FIXED_FPS"
// The seed that an adapter gives to the engine's global random generator.
#define GUA_ENV_SEED "GUA_SEED"
// The nodes and properties that an adapter is to publish, as `Publications` in JSON.
#define GUA_ENV_PUBLICATIONS "GUA_PUBLICATIONS"
// `1` has the launcher's boot script grant physics queries in a game that does not.
#define GUA_ENV_PHYSICS_QUERIES "GUA_PHYSICS_QUERIES"
// The engine's input actions that an adapter is to publish, separated by commas: `NAME` is a
// button, `ID=NEGATIVE/POSITIVE` an axis, and `ID=LEFT/RIGHT/UP/DOWN` a vector.
#define GUA_ENV_INPUT_ACTIONS "GUA_INPUT_ACTIONS"
// `1` has the launcher's boot script grant raw input in a game that does not.
#define GUA_ENV_RAW_INPUT "GUA_RAW_INPUT"
// The scene file that a conformance fixture shows.
#define GUA_ENV_FIXTURE_SCENE "GUA_FIXTURE_SCENE"
// The file into which a conformance fixture writes what it can build.
#define GUA_ENV_FIXTURE_MANIFEST "GUA_FIXTURE_MANIFEST"
// `1` starts the game frozen after its first frame, until a client resumes it.
#define GUA_ENV_FROZEN "GUA_FROZEN"
// `1` has screenshot comparisons write the baselines that are missing or differ.
#define GUA_ENV_UPDATE_BASELINES "GUA_UPDATE_BASELINES"
// When the test SDKs keep a trace: `on-failure` (the default), `always` or `off`.
#define GUA_ENV_TRACE "GUA_TRACE"
// The folder in which `gua mcp` keeps recordings, baselines and pictures; `.gua` by default.
#define GUA_ENV_ARTIFACT_DIR "GUA_ARTIFACT_DIR"

// The spec's names and numbers end here.

// What `gua_runtime_enqueue_action` returns in place of an action error.
#define GUA_ACTION_ACCEPTED 1

// What a call that changes the clock returns in place of a clock error.
#define GUA_CLOCK_OK 1

// Rises whenever this library gains a call. A binding needs at least the revision of its header.
#define GUA_ABI_REVISION 3

// The owner of every change that an adapter takes: the runtime has merged the real owners' holds.
#define GUA_GAME_INPUT_MERGED_OWNER 1

// What the calls that queue or validate game input return in place of an input error.
#define GUA_GAME_INPUT_OK 1

// The bit of `known_mask` for `parent_id`.
#define GUA_NODE_KNOWN_PARENT_ID 1

// The bit of `known_mask` for `text`.
#define GUA_NODE_KNOWN_TEXT 2

// The bit of `known_mask` for `value`.
#define GUA_NODE_KNOWN_VALUE 4

// The bit of `known_mask` for `focused`.
#define GUA_NODE_KNOWN_FOCUSED 8

// The bit of `known_mask` for `hovered`.
#define GUA_NODE_KNOWN_HOVERED 16

// The bit of `known_mask` for `pressed`.
#define GUA_NODE_KNOWN_PRESSED 32

// The bit of `known_mask` for `checked`.
#define GUA_NODE_KNOWN_CHECKED 64

// The bit of `known_mask` for `selected`.
#define GUA_NODE_KNOWN_SELECTED 128

// The bit of `known_mask` for `caret_position`.
#define GUA_NODE_KNOWN_CARET_POSITION 256

// The bit of `known_mask` for `selection_start` and `selection_end`.
#define GUA_NODE_KNOWN_SELECTION 512

// The bit of `known_mask` for `scroll_x` and `scroll_y`.
#define GUA_NODE_KNOWN_SCROLL 1024

// The bit of `known_mask` for `scroll_max_x` and `scroll_max_y`.
#define GUA_NODE_KNOWN_SCROLL_MAX 2048

// The bit of `known_mask` for `range_value`.
#define GUA_NODE_KNOWN_RANGE_VALUE 4096

// The bit of `known_mask` for `range_min`.
#define GUA_NODE_KNOWN_RANGE_MIN 8192

// The bit of `known_mask` for `range_max`.
#define GUA_NODE_KNOWN_RANGE_MAX 16384

// The bit of `known_mask` for `selected_index`.
#define GUA_NODE_KNOWN_SELECTED_INDEX 32768

// An Observe call succeeded. Any other result is one of the `GUA_OBSERVE_FAULT_` values.
#define GUA_OBSERVE_OK 0

// An owner that is a node of the UI tree.
#define GUA_OBSERVE_SOURCE_UI 1

// An owner that is an object of the World tree.
#define GUA_OBSERVE_SOURCE_OBJECT 2

// The owner that is the game as a whole. Its id is empty.
#define GUA_OBSERVE_SOURCE_WORLD 3

// A flag of a registration: Player clients see it too, while they see its owner.
#define GUA_OBSERVE_ALLOW_PLAYER 1

// A flag of a registration: its value is never shown.
#define GUA_OBSERVE_SENSITIVE 2

// There is no value, and `error` says why.
#define GUA_VALUE_TYPE_NONE 0

// `integer` is 0 for false.
#define GUA_VALUE_TYPE_BOOL 1

// `integer`, which must fit 53 bits.
#define GUA_VALUE_TYPE_INTEGER 2

// `number`, which must be finite.
#define GUA_VALUE_TYPE_NUMBER 3

// `text`.
#define GUA_VALUE_TYPE_STRING 4

// `text` names a member of `enum_type`.
#define GUA_VALUE_TYPE_ENUM 5

// `items`, in order.
#define GUA_VALUE_TYPE_LIST 6

// `items`, which must be distinct.
#define GUA_VALUE_TYPE_SET 7

// `gua_physics_query_t.probe`: find the colliders that the ray from `a` to `b` meets first.
#define GUA_PROBE_RAY 1

// `gua_physics_query_t.probe`: find the colliders that the shape touches.
#define GUA_PROBE_OVERLAP 2

// `gua_physics_query_t.probe`: slide the shape, which touches nothing yet, by `delta`.
#define GUA_PROBE_CAST 3

// `gua_physics_query_t.shape`: a sphere of `radius` around `a`.
#define GUA_SHAPE_SPHERE 1

// `gua_physics_query_t.shape`: everything within `radius` of the line from `a` to `b`.
#define GUA_SHAPE_CAPSULE 2

// `gua_physics_query_t.shape`: a box around `a`, with the half extents `b` along the three axes.
#define GUA_SHAPE_BOX 3

// `gua_physics_hit_t.flags`: `position` is known.
#define GUA_HIT_POSITION 1

// `gua_physics_hit_t.flags`: `collider` is known.
#define GUA_HIT_COLLIDER 2

// `gua_physics_hit_t.flags`: the ray begins in this collider.
#define GUA_HIT_INSIDE 4

// `gua_physics_findings_t.flags`: the engine reports the colliders in which a ray begins.
#define GUA_FINDINGS_SEES_INSIDE 1

// `gua_physics_findings_t.flags`: the cast was stopped, between the two fractions.
#define GUA_FINDINGS_STOPPED 2

// The `space` of an object in two dimensions.
#define GUA_WORLD_SPACE_2D 1

// The `space` of an object in three dimensions.
#define GUA_WORLD_SPACE_3D 2

// One game's runtime. Any thread may call it, and a null handle is harmless.
typedef struct gua_runtime_t gua_runtime_t;

// An action for the adapter to perform, as the client sent it.
typedef struct gua_action_request_t {
    // `sizeof(gua_action_request_t)`.
    uint32_t struct_size;
    // The id to complete.
    uint64_t request_id;
    // The action's code.
    int action;
    // The target; empty for a key that goes to the focused control.
    char node_id[128];
    // The text or number to set, or the choice to select.
    char value[256];
    // How far to scroll to the right.
    float delta_x;
    // How far to scroll down.
    float delta_y;
    // The state for `set_checked`.
    int bool_value;
    // The key to press.
    char key[64];
    // The sum of the modifier keys that are held.
    uint32_t modifiers;
    // The value or key is a secret: never log it.
    int sensitive;
    // What the deltas count.
    int scroll_unit;
} gua_action_request_t;

// How a request ended, or what a real player did.
typedef struct gua_action_result_t {
    // `sizeof(gua_action_result_t)`.
    uint32_t struct_size;
    // The request's id; 0 for a real player's input.
    uint64_t request_id;
    // The action's code.
    int action;
    // An action status.
    int status;
    // An action error, if it failed.
    int error_code;
    // The target; null if there was none.
    const char *node_id;
    // The value to report.
    const char *value;
    // The value is a secret, and is withheld.
    int sensitive;
} gua_action_result_t;

// An action to queue.
typedef struct gua_action_request_descriptor_t {
    // `sizeof(gua_action_request_descriptor_t)`.
    uint32_t struct_size;
    // The action's code.
    int action;
    // The target; null for a key that goes to the focused control.
    const char *node_id;
    // The text or number to set, or the choice to select.
    const char *value;
    // How far to scroll to the right.
    float delta_x;
    // How far to scroll down.
    float delta_y;
    // The state for `set_checked`.
    int bool_value;
    // The key to press.
    const char *key;
    // The sum of the modifier keys that are held.
    uint32_t modifiers;
    // Only the game may see the value or key.
    int sensitive;
    // What the deltas count.
    int scroll_unit;
} gua_action_request_descriptor_t;

// One step of the virtual clock.
typedef struct gua_clock_step_t {
    // `sizeof(gua_clock_step_t)`.
    uint32_t struct_size;
    // How far the clock moved.
    double delta_ms;
    // Whether it ends its run.
    int final_step;
    // Work that was scheduled under another generation is void.
    uint64_t generation;
} gua_clock_step_t;

// Where the virtual clock stands.
typedef struct gua_clock_status_t {
    // `sizeof(gua_clock_status_t)`.
    uint32_t struct_size;
    // Whether it has been started.
    int installed;
    // Whether it moves only when it is told to.
    int paused;
    // Its time.
    double now_ms;
    // The length of a step, unless a run names another.
    double default_step_ms;
    // Time that is queued, and not yet stepped.
    double pending_ms;
    // Rises with each install and reset.
    uint64_t generation;
} gua_clock_status_t;

// What the runtime holds.
typedef struct gua_context_status_t {
    // `sizeof(gua_context_status_t)`, or the size without the `world_` members.
    uint32_t struct_size;
    // The epoch.
    uint64_t session_epoch;
    // Frames accepted in this epoch.
    uint64_t frame_sequence;
    // Frames of this epoch that differed from the one before.
    uint64_t revision;
    // Nodes in the tree.
    uint32_t node_count;
    // Requests that are queued.
    uint32_t pending_request_count;
    // Requests that the adapter has taken and not completed.
    uint32_t in_flight_request_count;
    // Events that nobody has polled.
    uint32_t unconsumed_event_count;
    // Log entries.
    uint32_t log_count;
    // Whether an image is stored.
    int has_screenshot;
    // The action of the oldest queued request, else of the oldest in flight, else 0.
    int first_pending_action;
    // That request's node; empty if its id does not fit.
    char first_pending_node_id[128];
    // The action of the oldest event, or 0.
    int first_event_action;
    // That event's node; empty if its id does not fit.
    char first_event_node_id[128];
    // Frames of the World Object Tree.
    uint64_t world_frame_sequence;
    // Its revision.
    uint64_t world_revision;
    // Its objects.
    uint32_t world_object_count;
} gua_context_status_t;

// What to reset.
typedef struct gua_reset_options_t {
    // `sizeof(gua_reset_options_t)`, or the size without `flags_version`.
    uint32_t struct_size;
    // The sum of the reset flags.
    uint32_t flags;
    // Refuse if requests or events would be discarded.
    int strict;
    // The current epoch; 0 skips the check.
    uint64_t expected_session_epoch;
    // 2 takes `flags` as they are. With 0 or 1, masks that once meant "everything" are widened.
    uint32_t flags_version;
} gua_reset_options_t;

// What a reset found and what it discarded.
typedef struct gua_reset_report_t {
    // `sizeof(gua_reset_report_t)`, or the size without the last member.
    uint32_t struct_size;
    // A reset result.
    int result;
    // The epoch before.
    uint64_t previous_session_epoch;
    // The epoch now.
    uint64_t session_epoch;
    // Requests that were queued.
    uint32_t pending_request_count;
    // Requests that the adapter had taken and not completed.
    uint32_t in_flight_request_count;
    // Events that nobody had polled.
    uint32_t unconsumed_event_count;
    // Nodes discarded.
    uint32_t discarded_node_count;
    // Queued requests discarded.
    uint32_t discarded_pending_request_count;
    // In-flight requests discarded.
    uint32_t discarded_in_flight_request_count;
    // Events discarded.
    uint32_t discarded_event_count;
    // Log entries discarded.
    uint32_t discarded_log_count;
    // Whether a stored image was discarded.
    int discarded_screenshot;
    // The action of the oldest queued request, else of the oldest in flight, else 0.
    int first_pending_action;
    // That request's node; empty if its id does not fit.
    char first_pending_node_id[128];
    // The action of the oldest event, or 0.
    int first_event_action;
    // That event's node; empty if its id does not fit.
    char first_event_node_id[128];
    // World objects discarded.
    uint32_t discarded_world_object_count;
} gua_reset_report_t;

// The result of a request, or input by a real player.
typedef struct gua_event_v2_t {
    // `sizeof(gua_event_v2_t)`.
    uint32_t struct_size;
    // The request's id; 0 for a real player's input.
    uint64_t request_id;
    // The action's code.
    int action;
    // An action status.
    int status;
    // 0, or an action error.
    int error_code;
    // The target; empty if there was none.
    char node_id[128];
    // What the adapter reported; empty if sensitive.
    char value[256];
    // Whether the value was withheld.
    int sensitive;
} gua_event_v2_t;

// An event with the counters of the moment when it was emitted.
typedef struct gua_event_v3_t {
    // `sizeof(gua_event_v3_t)`.
    uint32_t struct_size;
    // The event.
    struct gua_event_v2_t base;
    // The epoch.
    uint64_t session_epoch;
    // Frames accepted in that epoch.
    uint64_t frame_sequence;
    // Frames of that epoch that differed from the one before.
    uint64_t revision;
} gua_event_v3_t;

// A click or a change of focus.
typedef struct gua_event_t {
    // The action's code.
    int type;
    // The target.
    char node_id[128];
} gua_event_t;

// A change for the adapter to inject.
typedef struct gua_game_input_request_v1_t {
    // `sizeof(gua_game_input_request_v1_t)`.
    uint32_t struct_size;
    // The id to complete.
    uint64_t request_id;
    // Always `GUA_GAME_INPUT_MERGED_OWNER`.
    uint64_t owner_id;
    // An input kind.
    int kind;
    // An input operation.
    int operation;
    // The action, key, button or axis; `absolute:SPACE` or `delta:` for a move; the wheel's unit.
    char target[128];
    // For an action, an axis or text; otherwise `null`.
    char value_json[512];
    // For a move or the wheel.
    double x;
    // For a move or the wheel.
    double y;
    // Always 0: the runtime counts leases, and sends the release.
    uint32_t lease_ms;
    // The gamepad, else 0.
    int device_index;
    // The value is a secret: never log it.
    int sensitive;
} gua_game_input_request_v1_t;

// UTF-8 text of any length. It needs no terminator, and may hold NUL.
typedef struct gua_text_t {
    // The first byte; null for text that is absent.
    const uint8_t *data;
    // The number of bytes.
    size_t size;
} gua_text_t;

// An action that the game publishes.
typedef struct gua_game_input_action_descriptor_v1_t {
    // `sizeof(gua_game_input_action_descriptor_v1_t)`.
    uint32_t struct_size;
    // An identifier, unique in the map.
    const char *id;
    // What it does, for people and agents.
    const char *description;
    // An input value type.
    int value_type;
    // The least value of an axis, or of each of a vector's.
    double minimum;
    // The greatest.
    double maximum;
    // Whether `minimum` and `maximum` count.
    int has_range;
    // Whether a button can be held, and not only pressed.
    int holdable;
    // Whether it can be used now.
    int active;
    // The names of its keys and buttons, as a JSON array; null for none.
    const char *bindings_json;
    // `safe`, `caution` or `dangerous`; null for `safe`.
    const char *risk;
    // Whether a request must say that it is confirmed.
    int requires_confirmation;
} gua_game_input_action_descriptor_v1_t;

// An action with what a search goes by.
typedef struct gua_game_input_action_descriptor_v2_t {
    // `sizeof(gua_game_input_action_descriptor_v2_t)`.
    uint32_t struct_size;
    // The action.
    struct gua_game_input_action_descriptor_v1_t base;
    // An identifier; null or empty for none.
    const char *category;
    // Other words for it.
    const char *const *aliases;
    // How many aliases there are.
    uint32_t alias_count;
    // Its tags.
    const char *const *tags;
    // How many tags there are.
    uint32_t tag_count;
    // 0 automatic, 1 private.
    int agent_exposure;
} gua_game_input_action_descriptor_v2_t;

// An action with a description of its values.
typedef struct gua_game_input_action_descriptor_v3_t {
    // `sizeof(gua_game_input_action_descriptor_v3_t)`.
    uint32_t struct_size;
    // The action.
    struct gua_game_input_action_descriptor_v2_t base;
    // A JSON Schema for its values; null for none.
    const char *value_schema_json;
    // A JSON array of valid values; null for none.
    const char *examples_json;
} gua_game_input_action_descriptor_v3_t;

// `gua_game_input_request_descriptor_v1_t`, with a confirmation in what was its padding.
typedef struct gua_game_input_request_descriptor_v2_t {
    // `sizeof(gua_game_input_request_descriptor_v2_t)`.
    uint32_t struct_size;
    // Who gets the result, and the hold.
    uint64_t owner_id;
    // An input kind.
    int kind;
    // An input operation.
    int operation;
    // The action, key, button or axis; `absolute:SPACE` or `delta:` for a move; the wheel's unit.
    const char *target;
    // For an action, an axis or text; null is `null`.
    const char *value_json;
    // For a move or the wheel.
    double x;
    // For a move or the wheel.
    double y;
    // How long a hold lasts; 0 for the default.
    uint32_t lease_ms;
    // The gamepad, else 0.
    int device_index;
    // Only the game may see the value.
    int sensitive;
    // For an action that requires it.
    int confirmed;
} gua_game_input_request_descriptor_v2_t;

// Game input to queue.
typedef struct gua_game_input_request_descriptor_v1_t {
    // `sizeof(gua_game_input_request_descriptor_v1_t)`.
    uint32_t struct_size;
    // Who gets the result, and the hold.
    uint64_t owner_id;
    // An input kind.
    int kind;
    // An input operation.
    int operation;
    // The action, key, button or axis; `absolute:SPACE` or `delta:` for a move; the wheel's unit.
    const char *target;
    // For an action, an axis or text; null is `null`.
    const char *value_json;
    // For a move or the wheel.
    double x;
    // For a move or the wheel.
    double y;
    // How long a hold lasts; 0 for the default.
    uint32_t lease_ms;
    // The gamepad, else 0.
    int device_index;
    // Only the game may see the value.
    int sensitive;
} gua_game_input_request_descriptor_v1_t;

// A search for actions. A null or empty string, and 0, ask for nothing.
typedef struct gua_game_input_action_selector_v1_t {
    // `sizeof(gua_game_input_action_selector_v1_t)`.
    uint32_t struct_size;
    // The exact id.
    const char *id;
    // A part of the id, the description or an alias.
    const char *query;
    // An input value type.
    int value_type;
    // A state filter.
    int active;
    // Nothing matches unless this is the current context.
    const char *context;
    // The exact category.
    const char *category;
    // Tags that an action must all have.
    const char *const *tags;
    // How many tags there are.
    uint32_t tag_count;
    // The most to return; 0 for the default.
    uint32_t limit;
} gua_game_input_action_selector_v1_t;

// A rectangle in the physical pixels of a screenshot: origin top left, y down.
typedef struct gua_bounds_t {
    // The left edge.
    float x;
    // The top edge.
    float y;
    // The width.
    float w;
    // The height.
    float h;
} gua_bounds_t;

// What an adapter observes of a control. A member counts only if its bit of `known_mask` is set.
typedef struct gua_state_t {
    // The sum of the `GUA_NODE_KNOWN_` bits, from `FOCUSED` on.
    uint64_t known_mask;
    // It has the keyboard focus.
    int focused;
    // The pointer is over it.
    int hovered;
    // It is held down.
    int pressed;
    // It is toggled on.
    int checked;
    // It is the chosen row or tab.
    int selected;
    // The characters before the caret.
    int64_t caret_position;
    // Where the selected text starts.
    int64_t selection_start;
    // Where the selected text ends.
    int64_t selection_end;
    // How far it is scrolled to the right.
    double scroll_x;
    // How far it is scrolled down.
    double scroll_y;
    // The largest `scroll_x`.
    double scroll_max_x;
    // The largest `scroll_y`.
    double scroll_max_y;
    // Its number.
    double range_value;
    // Its least number.
    double range_min;
    // Its greatest number.
    double range_max;
    // The index of the chosen option; -1 for none.
    int64_t selected_index;
} gua_state_t;

// A node for `gua_runtime_add_node`.
typedef struct gua_node_t {
    // `sizeof(gua_node_t)`.
    uint32_t struct_size;
    // Whether a player could see it.
    int visible;
    // Whether it takes input.
    int enabled;
    // It holds a secret: its text and value are withheld, and every request for it is sensitive.
    int sensitive;
    // Unique in the frame, and the same from frame to frame.
    struct gua_text_t id;
    // Absent on a root.
    struct gua_text_t parent_id;
    // The name of its role.
    struct gua_text_t role;
    // What a person would call it.
    struct gua_text_t label;
    // The text that it displays, if any.
    struct gua_text_t text;
    // Its value, if any.
    struct gua_text_t value;
    // Where it is.
    struct gua_bounds_t bounds;
    // What else is known of it.
    struct gua_state_t state;
} gua_node_t;

// What a player's agent gets for one field.
typedef struct gua_agent_field_rule_v1_t {
    // `sizeof(gua_agent_field_rule_v1_t)`.
    uint32_t struct_size;
    // The field, such as `label` or `position.x`.
    const char *path;
    // 0 keep, 1 omit, 2 redact, 3 replace, 4 quantize.
    int mode;
    // 0 null, 1 string, 2 number, 3 bool.
    int replacement_type;
    // The replacement, if it is a string.
    const char *string_value;
    // The replacement, if it is a number.
    double number_value;
    // The replacement, if it is a bool.
    int bool_value;
    // For quantize: above 0.
    double quantum;
} gua_agent_field_rule_v1_t;

// What a player's agent may see and do. The Debug profile ignores it.
typedef struct gua_agent_policy_v1_t {
    // `sizeof(gua_agent_policy_v1_t)`.
    uint32_t struct_size;
    // 0 automatic, 1 private.
    int exposure;
    // Whether `allowed_actions` counts.
    int has_allowed_actions;
    // The sum of `1 << action` for each action that is allowed.
    uint64_t allowed_actions;
    // The rules for single fields.
    const struct gua_agent_field_rule_v1_t *field_rules;
    // How many rules there are.
    uint32_t field_rule_count;
} gua_agent_policy_v1_t;

// A node with its flags.
typedef struct gua_node_descriptor_v2_t {
    // `sizeof(gua_node_descriptor_v2_t)`.
    uint32_t struct_size;
    // The sum of the `GUA_NODE_KNOWN_` bits of the members that count.
    uint64_t known_mask;
    // Unique in the frame, and the same from frame to frame.
    const char *id;
    // The parent's id.
    const char *parent_id;
    // The name of its role.
    const char *role;
    // What a person would call it; null is empty.
    const char *label;
    // The text that it displays.
    const char *text;
    // Its value.
    const char *value;
    // Where it is.
    struct gua_bounds_t bounds;
    // Whether a player could see it.
    int visible;
    // Whether it takes input.
    int enabled;
    // It has the keyboard focus.
    int focused;
    // The pointer is over it.
    int hovered;
    // It is held down.
    int pressed;
    // It is toggled on.
    int checked;
    // It is the chosen row or tab.
    int selected;
} gua_node_descriptor_v2_t;

// A node with its caret, scroll position and range as well.
typedef struct gua_node_descriptor_v3_t {
    // `sizeof(gua_node_descriptor_v3_t)`.
    uint32_t struct_size;
    // The rest of the node. Its `known_mask` covers the members below too.
    struct gua_node_descriptor_v2_t base;
    // The characters before the caret.
    int64_t caret_position;
    // Where the selected text starts.
    int64_t selection_start;
    // Where the selected text ends.
    int64_t selection_end;
    // How far it is scrolled to the right.
    double scroll_x;
    // How far it is scrolled down.
    double scroll_y;
    // The largest `scroll_x`.
    double scroll_max_x;
    // The largest `scroll_y`.
    double scroll_max_y;
    // Its number.
    double range_value;
    // Its least number.
    double range_min;
    // Its greatest number.
    double range_max;
    // The index of the chosen option; -1 for none.
    int64_t selected_index;
} gua_node_descriptor_v3_t;

// A node with an agent policy as well.
typedef struct gua_node_descriptor_v4_t {
    // `sizeof(gua_node_descriptor_v4_t)`.
    uint32_t struct_size;
    // The node.
    struct gua_node_descriptor_v3_t base;
    // Its policy.
    struct gua_agent_policy_v1_t agent_policy;
} gua_node_descriptor_v4_t;

// The payload of a value or of an element. Its type says which member counts.
typedef struct gua_scalar_t {
    // A bool or an integer.
    int64_t integer;
    // A number.
    double number;
    // A string, or the name of an enum's member.
    struct gua_text_t text;
} gua_scalar_t;

// A sample of an observed value.
typedef struct gua_value_t {
    // `sizeof(gua_value_t)`.
    uint32_t struct_size;
    // One of the `GUA_VALUE_TYPE_` values.
    int value_type;
    // Of a list or set: one of those from `BOOL` to `ENUM`.
    int element_type;
    // With no value: 1 to 11, or 100 for a getter that threw.
    int error;
    // The registered type of an enum, or of elements that are one.
    struct gua_text_t enum_type;
    // The payload, unless it is a list or set.
    struct gua_scalar_t scalar;
    // The elements of a list or set.
    const struct gua_scalar_t *items;
    // How many there are.
    size_t item_count;
} gua_value_t;

// Criteria that must all hold. Null and the empty string mean no criterion.
typedef struct gua_selector_v1_t {
    // `sizeof(gua_selector_v1_t)`.
    uint32_t struct_size;
    // Compared with the node's id.
    const char *id;
    // The match mode of `id`.
    int id_match;
    // Compared with its role.
    const char *role;
    // The match mode of `role`.
    int role_match;
    // Compared with its label.
    const char *name;
    // The match mode of `name`.
    int name_match;
    // Compared with its text, or its label if it has none.
    const char *text;
    // The match mode of `text`.
    int text_match;
    // Only descendants of this node.
    const char *parent_id;
    // Only the children of `parent_id`.
    int direct_child;
    // A state filter on the node's own flag.
    int visible;
    // A state filter on the node's own flag.
    int enabled;
} gua_selector_v1_t;

// A published node's flags and texts.
typedef struct gua_node_state_v2_t {
    // `sizeof(gua_node_state_v2_t)`.
    uint32_t struct_size;
    // The sum of the `GUA_NODE_KNOWN_` bits of the members that count.
    uint64_t known_mask;
    // Whether a player could see it.
    int visible;
    // Whether it takes input.
    int enabled;
    // It has the keyboard focus.
    int focused;
    // The pointer is over it.
    int hovered;
    // It is held down.
    int pressed;
    // It is toggled on.
    int checked;
    // It is the chosen row or tab.
    int selected;
    // The parent's id.
    char parent_id[128];
    // The text that it displays.
    char text[256];
    // Its value.
    char value[256];
} gua_node_state_v2_t;

// The two flags that every node has.
typedef struct gua_node_state_t {
    // Whether a player could see it.
    int visible;
    // Whether it takes input.
    int enabled;
} gua_node_state_t;

// All the captures that were ready, as one batch that one image answers.
typedef struct gua_screenshot_request_t {
    // `sizeof(gua_screenshot_request_t)`.
    uint32_t struct_size;
    // The id to complete.
    uint64_t request_id;
    // The epoch in which it was asked for.
    uint64_t session_epoch;
    // The image must show a later frame than this.
    uint64_t after_frame_sequence;
} gua_screenshot_request_t;

// A point or a direction, in the game's own units and axes.
typedef struct gua_vector_t {
    double x;
    double y;
    double z;
} gua_vector_t;

// One call for the physics engine to make. The members that it does not use are zero.
typedef struct gua_physics_query_t {
    // The size of this struct.
    uint32_t struct_size;
    // A `GUA_PROBE_` constant.
    uint32_t probe;
    // A `GUA_SHAPE_` constant, unless it is a ray.
    uint32_t shape;
    // The position of the collision filter among the registration's policies.
    uint32_t policy;
    // The most hits that are of use.
    uint32_t limit;
    // As the probe or shape says.
    struct gua_vector_t a;
    // As the probe or shape says.
    struct gua_vector_t b;
    // Of a sphere or capsule.
    double radius;
    // A box's first axis. The three are right-handed.
    struct gua_vector_t axis_x;
    // Its second.
    struct gua_vector_t axis_y;
    // Its third.
    struct gua_vector_t axis_z;
    // How far a cast moves.
    struct gua_vector_t delta;
} gua_physics_query_t;

// A collider that a call met.
typedef struct gua_physics_hit_t {
    // `GUA_HIT_` bits.
    uint32_t flags;
    // The point of contact.
    struct gua_vector_t position;
    // Points out of the collider, at any length; zero if it is not known.
    struct gua_vector_t normal;
    // The engine's own handle. Clients see only a name that is made from it.
    uint64_t collider;
    // The id of the World object that the collider belongs to, or absent.
    struct gua_text_t world_object;
} gua_physics_hit_t;

// What a call found.
typedef struct gua_physics_findings_t {
    // The size of this struct.
    uint32_t struct_size;
    // `GUA_FINDINGS_` bits.
    uint32_t flags;
    // In any order.
    const struct gua_physics_hit_t *hits;
    // How many hits there are.
    size_t hit_count;
    // The fraction of `delta` that a stopped cast can go.
    double free_fraction;
    // The fraction at which it touches; the same, if the engine gives one time of impact.
    double touching_fraction;
} gua_physics_findings_t;

// One key of an object's state, with its value.
typedef struct gua_world_state_value_v1_t {
    // `sizeof(gua_world_state_value_v1_t)`.
    uint32_t struct_size;
    // Not empty.
    const char *key;
    // 0 null, 1 string, 2 number, 3 bool.
    int type;
    // The value, if it is a string.
    const char *string_value;
    // The value, if it is a number. It must be finite.
    double number_value;
    // The value, if it is a bool.
    int bool_value;
} gua_world_state_value_v1_t;

// A World object.
typedef struct gua_world_object_descriptor_v1_t {
    // `sizeof(gua_world_object_descriptor_v1_t)`.
    uint32_t struct_size;
    // Unique in the frame, and the same from frame to frame.
    const char *id;
    // An object of the same frame; null on a root.
    const char *parent_id;
    // A lower-case letter, then those, digits, `_`, `.` and `-`.
    const char *kind;
    // What a person would call it. Never null.
    const char *label;
    // More about it, or null.
    const char *description;
    // One of the `GUA_WORLD_SPACE_` values.
    int space;
    // In the engine's own units.
    double position_x;
    // The second coordinate.
    double position_y;
    // The third. It must be finite even in 2D.
    double position_z;
    // Whether the game's rules let a player know of it.
    int visible_to_player;
    // Whether it takes part in the game at present.
    int active;
    // 0 auto, 1 private.
    int agent_exposure;
    // Its id in the game's own data, or null.
    const char *domain_id;
    // The UI node that belongs to it, or null.
    const char *related_ui_node_id;
    // Distinct, and none empty.
    const char *const *tags;
    // How many there are.
    uint32_t tag_count;
    // With distinct keys, in any order.
    const struct gua_world_state_value_v1_t *state_values;
    // How many there are.
    uint32_t state_value_count;
} gua_world_object_descriptor_v1_t;

// A World object with an agent policy.
typedef struct gua_world_object_descriptor_v2_t {
    // `sizeof(gua_world_object_descriptor_v2_t)`.
    uint32_t struct_size;
    // The object.
    struct gua_world_object_descriptor_v1_t base;
    // Its exposure overrides the base's.
    struct gua_agent_policy_v1_t agent_policy;
} gua_world_object_descriptor_v2_t;

// Criteria that must all hold. Null is no criterion, and an empty string is invalid.
typedef struct gua_world_selector_v1_t {
    // `sizeof(gua_world_selector_v1_t)`.
    uint32_t struct_size;
    // Compared with its id.
    const char *id;
    // 0 exact, 1 contains, 2 regex.
    int id_match;
    // Compared with its kind.
    const char *kind;
    // 0 exact, 1 contains, 2 regex.
    int kind_match;
    // Compared with its label.
    const char *label;
    // 0 exact, 1 contains, 2 regex.
    int label_match;
    // Compared with each of its tags.
    const char *tag;
    // 0 exact, 1 contains, 2 regex.
    int tag_match;
    // Only descendants of this object.
    const char *parent_id;
    // 1: only its children.
    int direct_child;
    // 0 any, 1 false, 2 true.
    int visible_to_player;
    // 0 any, 1 false, 2 true.
    int active;
    // A key that its state must have, with an equal type and value.
    const struct gua_world_state_value_v1_t *state;
} gua_world_selector_v1_t;

// Keeps the objects that are near another, nearest first.
typedef struct gua_world_near_v1_t {
    // `sizeof(gua_world_near_v1_t)`.
    uint32_t struct_size;
    // The other object.
    const char *relative_to_object_id;
    // How near.
    double max_distance;
} gua_world_near_v1_t;

// A World selector that can ask for what is near.
typedef struct gua_world_selector_v2_t {
    // `sizeof(gua_world_selector_v2_t)`.
    uint32_t struct_size;
    // The other criteria.
    struct gua_world_selector_v1_t base;
    // Null for any distance.
    const struct gua_world_near_v1_t *near;
    // The most matches to give, with `near`; 0 for all.
    uint32_t limit;
} gua_world_selector_v2_t;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// Takes the oldest request for one action on one node; a null id is a key for the focused control.
//
// Returns 0 if there is none. A request that does not fit the struct fails with `invalid_value`.
int gua_runtime_consume_action_request(const struct gua_runtime_t *runtime,
                                       int action,
                                       const char *node_id,
                                       struct gua_action_request_t *request);

// Ends a request, or with id 0 reports what a real player did.
//
// Returns 0 unless the id, the action and the node are those of a request in flight.
int gua_runtime_emit_action_result(const struct gua_runtime_t *runtime,
                                   const struct gua_action_result_t *result);

// Queues an action as a client would. Returns `GUA_ACTION_ACCEPTED` and sets the id, or an action error.
int gua_runtime_enqueue_action(const struct gua_runtime_t *runtime,
                               const struct gua_action_request_descriptor_t *descriptor,
                               uint64_t *request_id);

// `gua_runtime_enqueue_action` with a Player's rights, whatever the runtime's profile.
int gua_runtime_enqueue_player_action(const struct gua_runtime_t *runtime,
                                      const struct gua_action_request_descriptor_t *descriptor,
                                      uint64_t *request_id);

// Takes back a queued request, without an event. Returns 1 if it did, 0 if unknown, -1 if in flight.
int gua_runtime_cancel_action_request(const struct gua_runtime_t *runtime,
                                      uint64_t request_id);

// Queues a click. Returns 1 if it was accepted.
int gua_runtime_enqueue_click(const struct gua_runtime_t *runtime, const char *node_id);

// Takes the oldest click on a node. Returns 0 if there is none.
int gua_runtime_consume_click_request(const struct gua_runtime_t *runtime, const char *node_id);

// Ends the node's click that is in flight, or else reports a real player's.
int gua_runtime_emit_click(const struct gua_runtime_t *runtime, const char *node_id);

// Listens on loopback. Port 0 takes `GUA_BRIDGE_PORT`, or else a free port with a random token.
//
// Returns 1 if it is listening. After 0, `gua_runtime_copy_bridge_error` says why not.
int gua_runtime_start_inspector_bridge(const struct gua_runtime_t *runtime, int port);

// Disconnects every client and frees the port. It does nothing if the bridge is not running.
void gua_runtime_stop_inspector_bridge(const struct gua_runtime_t *runtime);

// Returns 1 while the bridge is listening.
int gua_runtime_inspector_bridge_running(const struct gua_runtime_t *runtime);

// The bridge's URL, or the empty string. It is borrowed until the next start or stop.
const char *gua_runtime_inspector_bridge_url(const struct gua_runtime_t *runtime);

// Copies the bridge's URL, which may end in a token. Returns the bytes needed, or 0 if there is none.
int gua_runtime_copy_bridge_url(const struct gua_runtime_t *runtime,
                                char *buffer,
                                int size);

// Copies the reason why the last start failed. Returns the bytes needed, or 0 if it did not fail.
int gua_runtime_copy_bridge_error(const struct gua_runtime_t *runtime, char *buffer, int size);

// Does nothing: the bridge's own thread sends Gua's Inspector a snapshot whenever there is news.
void gua_runtime_publish_inspector_snapshot(const struct gua_runtime_t *_runtime);

// Offers the clock to clients. An adapter does so if it takes the clock's steps in every frame.
void gua_runtime_set_virtual_clock_enabled(const struct gua_runtime_t *runtime, int enabled);

// Starts the clock, running. Returns `GUA_CLOCK_OK` or a clock error, as the calls below do.
int gua_runtime_clock_install(const struct gua_runtime_t *runtime,
                              double initial_ms,
                              double step_ms);

// Pauses the clock. It does not wait: while time is pending, the state is invalid.
int gua_runtime_clock_pause(const struct gua_runtime_t *runtime);

// Lets the clock run again. While time is pending, the state is invalid.
int gua_runtime_clock_resume(const struct gua_runtime_t *runtime);

// Queues time on the paused clock.
int gua_runtime_clock_run_for(const struct gua_runtime_t *runtime,
                              double duration_ms,
                              double step_ms);

// Queues real time that has passed on the running clock, in its default steps.
int gua_runtime_clock_advance(const struct gua_runtime_t *runtime, double duration_ms);

// Moves the clock by one step of the queued time; 0 if there is none. Take them all in each frame, paused or not.
int gua_runtime_clock_consume_step(const struct gua_runtime_t *runtime,
                                   struct gua_clock_step_t *step);

// Reads where the clock stands.
int gua_runtime_clock_get_status(const struct gua_runtime_t *runtime,
                                 struct gua_clock_status_t *status);

// Copies the result of `get_clock`. Returns the bytes needed.
int gua_runtime_clock_copy_status_json(const struct gua_runtime_t *runtime, char *buffer, int size);

// Lists an adapter in `adapterVersions`; a null or empty version removes it. A name is of `a-z`, `0-9`
// and `_`, and any other is ignored.
void gua_runtime_set_adapter_version(const struct gua_runtime_t *runtime,
                                     const char *name,
                                     const char *version);

// Sets `godotPluginVersion`, and the adapter `godot` with it.
void gua_runtime_set_godot_plugin_version(const struct gua_runtime_t *runtime, const char *version);

// Declares what the adapter does beyond the seven actions: `AdapterHook` names, separated by commas.
//
// Returns 0, and changes nothing, if a name is unknown.
int gua_runtime_set_adapter_hooks(const struct gua_runtime_t *runtime,
                                  const char *names);

// Sets how many entries each diagnostics history keeps.
int gua_runtime_set_diagnostics_history_limit(const struct gua_runtime_t *runtime, uint32_t limit);

// Sets the `environment` of diagnostics. Returns 0 unless the text is a JSON object.
int gua_runtime_set_diagnostics_environment_json(const struct gua_runtime_t *runtime,
                                                 const char *json);

// Adds an entry to the log. An unknown level is info, and a null message is ignored.
void gua_runtime_add_log(const struct gua_runtime_t *runtime, int level, const char *message);

// Reads what the runtime holds. Returns 0 if the struct is too short.
int gua_runtime_get_context_status(const struct gua_runtime_t *runtime,
                                   struct gua_context_status_t *status);

// Clears the runtime, not the game, and starts a new epoch. Returns a reset result.
int gua_runtime_reset_context(const struct gua_runtime_t *runtime,
                              const struct gua_reset_options_t *options,
                              struct gua_reset_report_t *report);

// Copies the last accepted frame. Returns the bytes needed.
int gua_runtime_copy_ui_tree_json(const struct gua_runtime_t *runtime, char *buffer, int size);

// Copies the last accepted frame as a Player sees it, whatever the runtime's profile. Returns the bytes needed.
int gua_runtime_copy_player_ui_tree_json(const struct gua_runtime_t *runtime,
                                         char *buffer,
                                         int size);

// Copies the log. Returns the bytes needed.
int gua_runtime_copy_logs_json(const struct gua_runtime_t *runtime, char *buffer, int size);

// Copies the stored image. Returns the bytes needed.
int gua_runtime_copy_screenshot_json(const struct gua_runtime_t *runtime, char *buffer, int size);

// Copies everything that the runtime holds. Returns the bytes needed.
int gua_runtime_copy_diagnostics_json(const struct gua_runtime_t *runtime, char *buffer, int size);

// Copies the versions and capabilities. Returns the bytes needed.
int gua_runtime_copy_version_json(const struct gua_runtime_t *runtime, char *buffer, int size);

// Copies what kind of build this library is. Returns the bytes needed.
int gua_runtime_copy_build_info_json(char *buffer, int size);

// What `gua_runtime_copy_ui_tree_json` copies, borrowed until this function's next call.
const char *gua_runtime_get_ui_tree_json(const struct gua_runtime_t *runtime);

// What `gua_runtime_copy_logs_json` copies, borrowed until this function's next call.
const char *gua_runtime_get_logs_json(const struct gua_runtime_t *runtime);

// What `gua_runtime_copy_screenshot_json` copies, borrowed until this function's next call.
const char *gua_runtime_get_screenshot_json(const struct gua_runtime_t *runtime);

// What `gua_runtime_copy_diagnostics_json` copies, borrowed until this function's next call.
const char *gua_runtime_get_diagnostics_json(const struct gua_runtime_t *runtime);

// Takes the event of one request, or with id 0 the oldest, as an `ActionEvent` in JSON of any length.
//
// Returns the bytes needed, or 0 if there is none. An event that did not fit can be polled again.
int gua_runtime_poll_event_json(const struct gua_runtime_t *runtime,
                                uint64_t request_id,
                                char *buffer,
                                int size);

// Takes the oldest event; 0 if there is none. One that does not fit reads as failed with `invalid_value`.
int gua_runtime_poll_event_v3(const struct gua_runtime_t *runtime,
                              struct gua_event_v3_t *event);

// `gua_runtime_poll_event_v3` for one request, whose id is not 0.
int gua_runtime_poll_event_v3_for_request(const struct gua_runtime_t *runtime,
                                          uint64_t request_id,
                                          struct gua_event_v3_t *event);

// `gua_runtime_poll_event_v3` without the counters.
int gua_runtime_poll_event_v2(const struct gua_runtime_t *runtime, struct gua_event_v2_t *event);

// `gua_runtime_poll_event_v3_for_request` without the counters.
int gua_runtime_poll_event_v2_for_request(const struct gua_runtime_t *runtime,
                                          uint64_t request_id,
                                          struct gua_event_v2_t *event);

// Takes the oldest successful click or focus, and discards the failed ones before it. Returns 0 if there is none.
int gua_runtime_poll_event(const struct gua_runtime_t *runtime,
                           struct gua_event_t *event);

// Returns 0 while nobody is connected. The adapter may then call `gua_runtime_skip_frame`.
int gua_runtime_wants_tree(const struct gua_runtime_t *runtime);

// Opens a frame, and discards one that was left unfinished. A null screen is `unknown`.
void gua_runtime_begin_frame(const struct gua_runtime_t *runtime, const char *screen);

// Publishes the open frame. After 0, the tree is as it was and `gua_runtime_copy_frame_error` says why.
int gua_runtime_publish_frame(const struct gua_runtime_t *runtime);

// `gua_runtime_publish_frame` without its result.
void gua_runtime_end_frame(const struct gua_runtime_t *runtime);

// Copies the reason why the last frame was refused. Returns the bytes needed, or 0 if it was accepted.
int gua_runtime_copy_frame_error(const struct gua_runtime_t *runtime,
                                 char *buffer,
                                 int size);

// Counts a frame without collecting it.
void gua_runtime_skip_frame(const struct gua_runtime_t *runtime);

// Publishes the last frame again, when nothing has changed. After 0, register the nodes after all.
int gua_runtime_repeat_frame(const struct gua_runtime_t *runtime);

// Sleeps, but returns as soon as someone is waiting for the game: pacing for a fixed timestep.
void gua_runtime_rest(const struct gua_runtime_t *runtime, double milliseconds);

// For an adapter with the `engine_step` hook, at the very end of a frame: 1 if the engine may run the next.
//
// A frozen engine waits here until there is something to do, or its patience is up, and gets 0. It then
// serves requests, game input and captures, keeps its window alive, and asks again.
int gua_runtime_may_run_frame(const struct gua_runtime_t *runtime,
                              double patience_ms);

// The library's `GUA_ABI_REVISION`, to compare with the header's.
int gua_runtime_abi_revision(void);

// Creates a runtime with no listener and no thread, in the profile that `GUA_OBSERVATION_PROFILE` asks for.
struct gua_runtime_t *gua_runtime_create(void);

// Stops the bridge and frees the runtime. It must not overlap another call on the same handle.
void gua_runtime_destroy(struct gua_runtime_t *runtime);

// Sets the kinds of input that the adapter can inject, as a sum of input grants. Holds of other kinds end.
void gua_runtime_set_game_input_capabilities(const struct gua_runtime_t *runtime,
                                             uint32_t mask);

// Sets the kinds of input that a Player may use. They are cut down to the adapter's, so set those first.
void gua_runtime_set_player_game_input_capabilities(const struct gua_runtime_t *runtime,
                                                    uint32_t mask);

// The sum of the input grants that are in force for a profile.
uint32_t gua_runtime_get_game_input_capabilities(const struct gua_runtime_t *runtime, int profile);

// Counts one frame, which took this much unscaled time: call it once in each. Returns how many holds expired.
int gua_runtime_tick_game_input_leases(const struct gua_runtime_t *runtime,
                                       double elapsed_ms);

// Takes the next change, as an `AdapterInput` in JSON. Inject it, and complete it once the game has processed it.
//
// Returns the bytes needed, or 0 if there is none. A change that did not fit comes again in the next call.
int gua_runtime_take_game_input_json(const struct gua_runtime_t *runtime,
                                     char *buffer,
                                     int size);

// Gua's form of `gua_runtime_take_game_input_json`. Returns 0 if there is no change.
int gua_runtime_consume_game_input_request(const struct gua_runtime_t *runtime,
                                           struct gua_game_input_request_v1_t *request);

// Ends a change, with an input error if it failed. Returns 0 if it is not in flight.
int gua_runtime_complete_game_input_request(const struct gua_runtime_t *runtime,
                                            uint64_t request_id,
                                            int succeeded,
                                            int error_code);

// Says that a change was injected, but the game's handler threw. The message is logged. Complete the change as usual.
//
// Its request fails, and a hold that it began ends. Unlike after a failed completion, a release stands.
void gua_runtime_report_game_input_handler_failure(const struct gua_runtime_t *runtime,
                                                   uint64_t request_id,
                                                   struct gua_text_t message);

// Ends every owner's holds and requests, before a shutdown or a change of scene. Then take the releases as usual.
void gua_runtime_release_all_game_input(const struct gua_runtime_t *runtime);

// Replaces the map with a JSON array of `InputAction`. Holds on actions that are gone end.
//
// After 0, the map is as it was and `gua_runtime_copy_game_input_frame_error` says why.
int gua_runtime_publish_game_input_actions_json(const struct gua_runtime_t *runtime,
                                                const char *context,
                                                const char *actions_json);

// Opens a map. Returns 0 if the context is null or empty, or a map is open.
int gua_runtime_begin_game_input_frame(const struct gua_runtime_t *runtime, const char *context);

// Adds an action to the open map. Returns 0 if none is open, or if the descriptor cannot be read.
int gua_runtime_register_game_input_action_v3(const struct gua_runtime_t *runtime,
                                              const struct gua_game_input_action_descriptor_v3_t *descriptor);

// `gua_runtime_register_game_input_action_v3` without a schema or examples.
int gua_runtime_register_game_input_action_v2(const struct gua_runtime_t *runtime,
                                              const struct gua_game_input_action_descriptor_v2_t *descriptor);

// `gua_runtime_register_game_input_action_v2` without a category, aliases, tags or exposure.
int gua_runtime_register_game_input_action_v1(const struct gua_runtime_t *runtime,
                                              const struct gua_game_input_action_descriptor_v1_t *descriptor);

// Publishes the open map. After 0, the map is as it was and `gua_runtime_copy_game_input_frame_error` says why.
int gua_runtime_end_game_input_frame(const struct gua_runtime_t *runtime);

// Discards the open map. Returns 0 if there is none.
int gua_runtime_abort_game_input_frame(const struct gua_runtime_t *runtime);

// Copies the reason why the last map was refused. Returns the bytes needed, or 0 if it was accepted.
int gua_runtime_copy_game_input_frame_error(const struct gua_runtime_t *runtime,
                                            char *buffer,
                                            int size);

// Creates an owner of holds and results. Returns its id, or 0.
uint64_t gua_runtime_create_game_input_owner(const struct gua_runtime_t *runtime);

// Ends an owner as a disconnect would, so that its holds are released. Returns 0 if it is unknown.
int gua_runtime_release_game_input_owner(const struct gua_runtime_t *runtime, uint64_t owner_id);

// Queues a `GameInput` in JSON. Returns `GUA_GAME_INPUT_OK` and sets the id, or an input error.
int gua_runtime_enqueue_game_input_json(const struct gua_runtime_t *runtime,
                                        uint64_t owner_id,
                                        int profile,
                                        const char *input_json,
                                        uint64_t *request_id);

// Queues game input with a profile's rights. Returns `GUA_GAME_INPUT_OK` and sets the id, or an input error.
int gua_runtime_enqueue_game_input_for_profile_v2(const struct gua_runtime_t *runtime,
                                                  const struct gua_game_input_request_descriptor_v2_t *descriptor,
                                                  int profile,
                                                  uint64_t *request_id);

// `gua_runtime_enqueue_game_input_for_profile_v2` in the runtime's profile.
int gua_runtime_enqueue_game_input_v2(const struct gua_runtime_t *runtime,
                                      const struct gua_game_input_request_descriptor_v2_t *descriptor,
                                      uint64_t *request_id);

// `gua_runtime_enqueue_game_input_v2`, never confirmed.
int gua_runtime_enqueue_game_input(const struct gua_runtime_t *runtime,
                                   const struct gua_game_input_request_descriptor_v1_t *descriptor,
                                   uint64_t *request_id);

// `gua_runtime_enqueue_game_input_for_profile_v2`, unless the epoch or, for an action, the map's revision has moved on.
int gua_runtime_enqueue_game_input_guarded_v2(const struct gua_runtime_t *runtime,
                                              const struct gua_game_input_request_descriptor_v2_t *descriptor,
                                              int profile,
                                              uint64_t session_epoch,
                                              uint64_t revision,
                                              uint64_t *request_id);

// What `gua_runtime_enqueue_game_input_guarded_v2` would return, whoever the owner is. It queues nothing.
int gua_runtime_validate_game_input_guarded_v2(const struct gua_runtime_t *runtime,
                                               const struct gua_game_input_request_descriptor_v2_t *descriptor,
                                               int profile,
                                               uint64_t session_epoch,
                                               uint64_t revision);

// Copies what an owner holds, as `get_game_input_state` gives it. Returns the bytes needed.
int gua_runtime_copy_game_input_state_json(const struct gua_runtime_t *runtime,
                                           uint64_t owner_id,
                                           char *buffer,
                                           int size);

// Copies the result of `poll_game_input`. Returns the bytes needed. It is forgotten once it has been copied in full.
int gua_runtime_copy_game_input_result_json(const struct gua_runtime_t *runtime,
                                            uint64_t owner_id,
                                            uint64_t request_id,
                                            char *buffer,
                                            int size);

// Reads the epoch, and whether any lease of the owner has ever expired. Returns 0 if the owner is unknown.
int gua_runtime_get_game_input_owner_health(const struct gua_runtime_t *runtime,
                                            uint64_t owner_id,
                                            uint64_t *session_epoch,
                                            int *lease_expired);

// Copies the result of `get_game_input_actions`. Returns the bytes needed, or 0 if it is denied.
int gua_runtime_copy_game_input_actions_json(const struct gua_runtime_t *runtime,
                                             char *buffer,
                                             int size);

// Copies the actions that a Player sees, or `{}` if they are denied. Returns the bytes needed.
int gua_runtime_copy_player_game_input_actions_json(const struct gua_runtime_t *runtime,
                                                    char *buffer,
                                                    int size);

// Copies a profile's actions with their schemas and examples. Returns the bytes needed, or 0 if they are denied.
int gua_runtime_copy_game_input_actions_json_v2(const struct gua_runtime_t *runtime,
                                                int profile,
                                                char *buffer,
                                                int size);

// Copies the result of `find_game_input_actions`. Returns the bytes needed, or 0 if denied or for a bad selector.
int gua_runtime_query_game_input_actions_json(const struct gua_runtime_t *runtime,
                                              const struct gua_game_input_action_selector_v1_t *selector,
                                              int profile,
                                              char *buffer,
                                              int size);

// `gua_runtime_query_game_input_actions_json` with schemas and examples.
int gua_runtime_query_game_input_actions_json_v2(const struct gua_runtime_t *runtime,
                                                 const struct gua_game_input_action_selector_v1_t *selector,
                                                 int profile,
                                                 char *buffer,
                                                 int size);

// Adds a node to the open frame. Returns 0 if no frame is open, or if the frame will be refused.
int gua_runtime_add_node(const struct gua_runtime_t *runtime, const struct gua_node_t *node);

// `gua_runtime_add_node` with what a Player may see of the node, and do to it. A bad policy costs the frame.
int gua_runtime_add_node_with_policy(const struct gua_runtime_t *runtime,
                                     const struct gua_node_t *node,
                                     const struct gua_agent_policy_v1_t *policy);

// Gua's form of `gua_runtime_add_node_with_policy`.
int gua_runtime_register_node_v4(const struct gua_runtime_t *runtime,
                                 const struct gua_node_descriptor_v4_t *descriptor);

// `gua_runtime_register_node_v4` without a policy.
int gua_runtime_register_node_v3(const struct gua_runtime_t *runtime,
                                 const struct gua_node_descriptor_v3_t *descriptor);

// `gua_runtime_register_node_v3` without a caret, a scroll position or a range.
int gua_runtime_register_node_v2(const struct gua_runtime_t *runtime,
                                 const struct gua_node_descriptor_v2_t *descriptor);

// Adds a root of which nothing more is known.
void gua_runtime_register_node(const struct gua_runtime_t *runtime,
                               const char *id,
                               const char *role,
                               const char *label,
                               struct gua_bounds_t bounds,
                               int visible,
                               int enabled);

// Registers an enum type for good. Returns 0, or one of the `GUA_VALUE_ERROR_` values.
int gua_runtime_observe_register_enum(const struct gua_runtime_t *runtime,
                                      struct gua_text_t enum_type,
                                      const struct gua_text_t *members,
                                      size_t member_count);

// Copies the catalog of every registered enum type. Returns the bytes needed.
int gua_runtime_observe_copy_enums_json(const struct gua_runtime_t *runtime,
                                        char *buffer,
                                        int size);

// Creates the owner of a node or object of the last frame, or the world's. It ends when a frame lacks the id, and at
// any reset. Like the calls that follow, it returns `GUA_OBSERVE_OK` or a fault.
int gua_runtime_observe_create_owner(const struct gua_runtime_t *runtime,
                                     int source,
                                     struct gua_text_t runtime_id,
                                     uint64_t *owner);

// Ends an owner and its registrations.
int gua_runtime_observe_destroy_owner(const struct gua_runtime_t *runtime, uint64_t owner);

// Registers a name under an owner, for as long as that lives. `flags` is a sum of `GUA_OBSERVE_ALLOW_PLAYER` and
// `GUA_OBSERVE_SENSITIVE`.
int gua_runtime_observe_register(const struct gua_runtime_t *runtime,
                                 uint64_t owner,
                                 struct gua_text_t name,
                                 uint32_t flags,
                                 uint64_t *registration);

// Registers a name until it is unregistered, and needs no owner. Clients see the value whenever a frame has its node or
// object: also after a reset, or if the thing comes later. It may be sampled outside a frame.
int gua_runtime_observe_register_standing(const struct gua_runtime_t *runtime,
                                          int source,
                                          struct gua_text_t runtime_id,
                                          struct gua_text_t name,
                                          uint32_t flags,
                                          uint64_t *registration);

// Ends a registration of either sort.
int gua_runtime_observe_unregister(const struct gua_runtime_t *runtime, uint64_t registration);

// Returns `GUA_OBSERVE_OK` unless the registration has ended.
int gua_runtime_observe_check(const struct gua_runtime_t *runtime, uint64_t registration);

// Gives a registration its latest value: with the open frame of its owner's tree if `staged`, else at once. A value
// that is not valid makes the registration unavailable, with the code of its fault.
int gua_runtime_observe_publish(const struct gua_runtime_t *runtime,
                                uint64_t registration,
                                const struct gua_value_t *value,
                                int staged);

// Sets how many events, and bytes of them, each profile keeps. Both must be above 0.
int gua_runtime_observe_set_history_limits(const struct gua_runtime_t *runtime,
                                           size_t events,
                                           size_t bytes);

// Copies every value, as `get_observe_snapshot` gives them. The profile is one of the `GUA_OBSERVATION_PROFILE_` values; a runtime
// in the Player profile gives no other view. Returns the bytes needed.
int gua_runtime_observe_copy_snapshot_json(const struct gua_runtime_t *runtime,
                                           int profile,
                                           char *buffer,
                                           int size);

// Starts a subscription, whose first document is a snapshot of this moment.
int gua_runtime_observe_subscribe(const struct gua_runtime_t *runtime,
                                  int profile,
                                  uint64_t *subscription);

// Copies a subscription's next document: first its snapshot, then the changes since the document before. One that did
// not fit is given again. Returns the bytes needed, or 0 if there is no such subscription.
int gua_runtime_observe_poll_json(const struct gua_runtime_t *runtime,
                                  uint64_t subscription,
                                  char *buffer,
                                  int size);

// Ends a subscription.
int gua_runtime_observe_unsubscribe(const struct gua_runtime_t *runtime, uint64_t subscription);

// Switches to Player for good. Returns 0 for a change back to Debug, or a change while the bridge listens.
int gua_runtime_set_observation_profile(const struct gua_runtime_t *runtime,
                                        int profile);

// Returns the runtime's profile, or -1 for a null handle.
int gua_runtime_get_observation_profile(const struct gua_runtime_t *runtime);

// Returns the profile of a request that is queued or in flight, and otherwise -1.
int gua_runtime_get_action_request_observation_profile(const struct gua_runtime_t *runtime,
                                                       uint64_t request_id);

// Lets a Player have screenshots, which are never redacted. Returns 0 while the bridge listens.
int gua_runtime_set_player_screenshot_enabled(const struct gua_runtime_t *runtime, int enabled);

// Copies the nodes that a selector matches, as `query_nodes` gives them. Returns the bytes needed.
int gua_runtime_query_nodes_json(const struct gua_runtime_t *runtime,
                                 const struct gua_selector_v1_t *selector,
                                 char *buffer,
                                 int size);

// Reads a node's flags and texts. Returns 0 if there is no such node, or if a text does not fit.
int gua_runtime_get_node_state_v2(const struct gua_runtime_t *runtime,
                                  const char *id,
                                  struct gua_node_state_v2_t *state);

// Reads whether a node is visible and enabled. Returns 0 if there is no such node.
int gua_runtime_get_node_state(const struct gua_runtime_t *runtime,
                               const char *id,
                               struct gua_node_state_t *state);

// Copies the id back if a node has it. Returns 0 if none does, or if it does not fit.
int gua_runtime_find_node_by_id(const struct gua_runtime_t *runtime,
                                const char *id,
                                char *found_id,
                                int size);

// Copies the id of the first node with this label or text. Returns 0 if there is none, or it does not fit.
int gua_runtime_find_node_by_text(const struct gua_runtime_t *runtime,
                                  const char *text,
                                  char *found_id,
                                  int size);

// Copies the id of the first node with this role and label; a null label is any. Returns 0 if there
// is none, or it does not fit.
int gua_runtime_find_node_by_role(const struct gua_runtime_t *runtime,
                                  const char *role,
                                  const char *label,
                                  char *found_id,
                                  int size);

// Takes the oldest request, as an `AdapterRequest` in JSON. End it once, in this frame or a later one.
//
// Returns the bytes needed, or 0 if there is none. A request that did not fit comes again in the next call.
int gua_runtime_take_request_json(const struct gua_runtime_t *runtime,
                                  char *buffer,
                                  int size);

// Ends a request with success, after the game's handler has returned. The value goes into its event.
int gua_runtime_complete_request(const struct gua_runtime_t *runtime,
                                 uint64_t request_id,
                                 struct gua_text_t value);

// Ends a request with an action error, and a reason for people. An unknown error is `invalid_argument`.
int gua_runtime_fail_request(const struct gua_runtime_t *runtime,
                             uint64_t request_id,
                             int error,
                             struct gua_text_t reason);

// `gua_runtime_fail_request` once the game has had some of the input, such as a press. `act` does not try again.
int gua_runtime_fail_request_after_input(const struct gua_runtime_t *runtime,
                                         uint64_t request_id,
                                         int error,
                                         struct gua_text_t reason);

// Ends a request with `hidden`, because the node `cover_id` is in front of its target.
int gua_runtime_fail_request_as_covered(const struct gua_runtime_t *runtime,
                                        uint64_t request_id,
                                        struct gua_text_t cover_id);

// Ends a request with `invalid_value`, because the game's handler threw. The message is logged.
int gua_runtime_fail_request_in_handler(const struct gua_runtime_t *runtime,
                                        uint64_t request_id,
                                        struct gua_text_t message);

// Takes every capture that is ready, as one request. Returns 0 if there is none.
int gua_runtime_consume_screenshot_request(const struct gua_runtime_t *runtime,
                                           struct gua_screenshot_request_t *request);

// Answers a request with rows of 8-bit RGBA, top row first. They are encoded off the game's thread.
//
// Returns 1 if delivered, and 0 after a reset or a timeout. Returns -1, and leaves the request open,
// if the pixels do not fill that size.
int gua_runtime_complete_screenshot_rgba(const struct gua_runtime_t *runtime,
                                         uint64_t request_id,
                                         const uint8_t *pixels,
                                         size_t size,
                                         int width,
                                         int height);

// Answers a request with a capture result and, if that is "available", a PNG as a data URI.
//
// An unknown result, or one with no image, is "unsupported". Returns 0 after a reset or a timeout.
int gua_runtime_complete_screenshot_request(const struct gua_runtime_t *runtime,
                                            uint64_t request_id,
                                            int result,
                                            const char *data_uri,
                                            int width,
                                            int height);

// Replaces the image that `get_screenshot` returns. A null or empty URI removes it.
void gua_runtime_set_screenshot(const struct gua_runtime_t *runtime,
                                const char *data_uri,
                                int width,
                                int height);

// Asks for a capture of a later frame than `after_frame`. Returns 1 and sets the id, or 0.
int gua_runtime_enqueue_screenshot_request(const struct gua_runtime_t *runtime,
                                           uint64_t after_frame,
                                           uint64_t *request_id);

// Copies how a capture ended: a `CapturedScreenshot` or a `CaptureFailure` in JSON.
//
// Returns the bytes needed, or 0 if it has not ended. It is forgotten once it has been copied in full.
int gua_runtime_poll_screenshot_result_json(const struct gua_runtime_t *runtime,
                                            uint64_t request_id,
                                            char *buffer,
                                            int size);

// Forgets a capture at any stage. Returns 0 if it is unknown.
int gua_runtime_cancel_screenshot_request(const struct gua_runtime_t *runtime, uint64_t request_id);

// Grants physics queries, given a `SpatialBinding` in JSON.
//
// Returns 1 if bound, 0 if the document is not valid, and -1 if it or the runtime's profile allows
// no query. A failure keeps the earlier binding, and copies its reason, cut to fit, into `reason`.
int gua_runtime_bind_spatial(const struct gua_runtime_t *runtime,
                             const char *binding_json,
                             char *reason,
                             int reason_size);

// Starts a new space epoch under the same grant, after a change of scene or origin.
void gua_runtime_renew_space(const struct gua_runtime_t *runtime);

// Ends the grant, and drops every batch.
void gua_runtime_unbind_spatial(const struct gua_runtime_t *runtime);

// Opens a read, until whose end the physics state must stand still. `tick` is the engine's count of
// physics steps, or negative if it has none. Returns 0 if there is nothing to run, and so no read.
int gua_runtime_begin_physics_read(const struct gua_runtime_t *runtime, int64_t tick);

// Takes the next call of the read. Returns 0 if there is none. The last one fails if it is unanswered.
int gua_runtime_take_physics_query(const struct gua_runtime_t *runtime,
                                   struct gua_physics_query_t *query);

// Answers the call that was taken last. Returns 0 if the answer is of no use any more, or is
// malformed, which fails the query.
int gua_runtime_complete_physics_query(const struct gua_runtime_t *runtime,
                                       const struct gua_physics_findings_t *findings);

// Fails the call that was taken last. `reason` names a `SpatialReason` that is the engine's to give;
// anything else means "internal". Returns 0 if the query has ended meanwhile.
int gua_runtime_fail_physics_query(const struct gua_runtime_t *runtime,
                                   const char *reason);

// Closes the read, and lets its results go. A batch that it leaves half done fails.
void gua_runtime_end_physics_read(const struct gua_runtime_t *runtime);

// Whether clients are given the World Object Tree. It is off at first.
void gua_runtime_set_world_object_tree_enabled(const struct gua_runtime_t *runtime, int enabled);

// Opens a World frame. Returns 0 if the scene is null or empty, or if one is open already.
int gua_runtime_begin_world_frame(const struct gua_runtime_t *runtime, const char *scene);

// Adds an object to the open World frame. Returns 0 if none is open, or if it will be refused.
int gua_runtime_register_world_object_v2(const struct gua_runtime_t *runtime,
                                         const struct gua_world_object_descriptor_v2_t *descriptor);

// `gua_runtime_register_world_object_v2` with no more of a policy than its exposure.
int gua_runtime_register_world_object_v1(const struct gua_runtime_t *runtime,
                                         const struct gua_world_object_descriptor_v1_t *descriptor);

// Publishes the open World frame. After 0, the tree is as it was and
// `gua_runtime_copy_world_frame_error` says why.
int gua_runtime_end_world_frame(const struct gua_runtime_t *runtime);

// Closes the open World frame, and publishes nothing. Returns 0 if none is open.
int gua_runtime_abort_world_frame(const struct gua_runtime_t *runtime);

// Copies the reason why the last World frame was refused. Returns the bytes needed, or 0 if it was accepted.
int gua_runtime_copy_world_frame_error(const struct gua_runtime_t *runtime,
                                       char *buffer,
                                       int size);

// Copies the World Object Tree in the runtime's profile. Returns the bytes needed.
int gua_runtime_copy_world_object_tree_json(const struct gua_runtime_t *runtime,
                                            char *buffer,
                                            int size);

// Searches the World Object Tree in the runtime's profile. A bad selector gives `valid: false`. Returns the bytes needed.
int gua_runtime_query_world_objects_v2_json(const struct gua_runtime_t *runtime,
                                            const struct gua_world_selector_v2_t *selector,
                                            char *buffer,
                                            int size);

// `gua_runtime_query_world_objects_v2_json` without `near`, and without counters in the result.
int gua_runtime_query_world_objects_json(const struct gua_runtime_t *runtime,
                                         const struct gua_world_selector_v1_t *selector,
                                         char *buffer,
                                         int size);

// Copies the World Object Tree as a Player client sees it. Returns the bytes needed.
int gua_runtime_copy_player_world_object_tree_json(const struct gua_runtime_t *runtime,
                                                   char *buffer,
                                                   int size);

// Searches the World Object Tree as a Player client sees it. A bad selector gives `valid: false`. Returns the bytes needed.
int gua_runtime_query_player_world_objects_v2_json(const struct gua_runtime_t *runtime,
                                                   const struct gua_world_selector_v2_t *selector,
                                                   char *buffer,
                                                   int size);

// `gua_runtime_query_player_world_objects_v2_json` without `near`, and without counters in the result.
int gua_runtime_query_player_world_objects_json(const struct gua_runtime_t *runtime,
                                                const struct gua_world_selector_v1_t *selector,
                                                char *buffer,
                                                int size);

// Searches the World Object Tree with the fields of `query_world_objects`, as a JSON object. The profile is one of
// the `GUA_OBSERVATION_PROFILE_` values. A bad selector gives `valid: false`. Returns the bytes needed.
int gua_runtime_find_world_objects_json(const struct gua_runtime_t *runtime,
                                        int profile,
                                        const char *selector,
                                        char *buffer,
                                        int size);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* GUA_RUNTIME_H */
