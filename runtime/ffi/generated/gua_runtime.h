// Generated from the spec by `make generate`. Do not edit.

#ifndef GUA_RUNTIME_H
#define GUA_RUNTIME_H

#include <stddef.h>
#include <stdint.h>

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

// The bit of `known_mask` for `parent_id`.
#define GUA_NODE_KNOWN_PARENT_ID (1 << 0)

// The bit of `known_mask` for `text`.
#define GUA_NODE_KNOWN_TEXT (1 << 1)

// The bit of `known_mask` for `value`.
#define GUA_NODE_KNOWN_VALUE (1 << 2)

// The bit of `known_mask` for `focused`.
#define GUA_NODE_KNOWN_FOCUSED (1 << 3)

// The bit of `known_mask` for `hovered`.
#define GUA_NODE_KNOWN_HOVERED (1 << 4)

// The bit of `known_mask` for `pressed`.
#define GUA_NODE_KNOWN_PRESSED (1 << 5)

// The bit of `known_mask` for `checked`.
#define GUA_NODE_KNOWN_CHECKED (1 << 6)

// The bit of `known_mask` for `selected`.
#define GUA_NODE_KNOWN_SELECTED (1 << 7)

// The bit of `known_mask` for `caret_position`.
#define GUA_NODE_KNOWN_CARET_POSITION (1 << 8)

// The bit of `known_mask` for `selection_start` and `selection_end`.
#define GUA_NODE_KNOWN_SELECTION (1 << 9)

// The bit of `known_mask` for `scroll_x` and `scroll_y`.
#define GUA_NODE_KNOWN_SCROLL (1 << 10)

// The bit of `known_mask` for `scroll_max_x` and `scroll_max_y`.
#define GUA_NODE_KNOWN_SCROLL_MAX (1 << 11)

// The bit of `known_mask` for `range_value`.
#define GUA_NODE_KNOWN_RANGE_VALUE (1 << 12)

// The bit of `known_mask` for `range_min`.
#define GUA_NODE_KNOWN_RANGE_MIN (1 << 13)

// The bit of `known_mask` for `range_max`.
#define GUA_NODE_KNOWN_RANGE_MAX (1 << 14)

// The bit of `known_mask` for `selected_index`.
#define GUA_NODE_KNOWN_SELECTED_INDEX (1 << 15)

#endif  /* GUA_RUNTIME_H */
