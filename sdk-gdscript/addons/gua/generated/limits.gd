# Generated from the spec by `make generate`. Do not edit.
extends RefCounted
## The protocol's limits and defaults.

## The size of one request. A larger one closes the connection with status 1009.
const MAX_REQUEST_BYTES := 1048576
## How deeply the objects and arrays of a request may nest.
const MAX_REQUEST_DEPTH := 64
## Clients at once. The next is refused with HTTP 503.
const MAX_CONNECTIONS := 64
## How long a client has to finish the WebSocket handshake.
const HANDSHAKE_TIMEOUT_MS := 5000
## How long one message may wait for a client that is not reading, before the client is dropped.
const WRITE_TIMEOUT_MS := 10000
## Actions that are queued or in flight; and, separately, open captures.
const MAX_OPEN_REQUESTS := 4096
## The total size of the values of those actions.
const MAX_OPEN_REQUEST_BYTES := 67108864
## Unanswered out-of-order commands of one connection, such as [code]act[/code], [code]wait[/code]
## and [code]engine_step[/code].
const MAX_WAITS_PER_CONNECTION := 64
## Nodes in one frame.
const MAX_NODES := 200000
## Objects in one World frame.
const MAX_WORLD_OBJECTS := 200000
## The name of an observed value, and the id of its owner.
const MAX_OBSERVE_NAME_BYTES := 4096
## Observe subscriptions of one connection, broken ones too.
const MAX_OBSERVE_SUBSCRIPTIONS := 64
## Observe events that each profile keeps, unless the game sets another number.
const DEFAULT_OBSERVE_HISTORY_EVENTS := 1024
## About how much JSON those events may amount to.
const DEFAULT_OBSERVE_HISTORY_BYTES := 8388608
## Events that wait to be polled. The oldest are dropped.
const MAX_UNREAD_EVENTS := 8192
## Entries in the log. The oldest are dropped.
const MAX_LOG_ENTRIES := 4096
## The size of one log message. A longer one is cut between characters and ends in an ellipsis.
const MAX_LOG_MESSAGE_BYTES := 16384
## The text held by the log, by unread events, and by each history. The oldest entries are dropped.
const MAX_RING_BYTES := 16777216
## The size of a regular expression.
const MAX_PATTERN_BYTES := 1024
## The work that one of a selector's regular expressions may do, in steps like a locator's. With
## lookaround or a back-reference it is the backtracking, shared evenly among the nodes and among
## the turns of loops that can match nothing.
const MAX_REGEX_STEPS := 20000000
## The work that one locator's regular expressions may do in one frame. A step follows one path
## through a pattern for one byte, and what is remembered from earlier bytes is free.
const MAX_LOCATOR_STEPS := 4000000
## How many secrets of clients are scrubbed, and how many earlier texts of each of the game's own.
const MAX_SECRETS := 64
## A shorter secret is withheld from its own control and events, but not looked for in other text.
const MIN_SECRET_CHARS := 4
## How long a read waits for a game that has not been collecting its tree.
const FRAME_TIMEOUT_MS := 4000
## How long a read waits for a frame that shows the last action, before it answers with the frame
## that it has.
const CATCH_UP_TIMEOUT_MS := 250
## The default [code]timeoutMs[/code] of [code]act[/code] and [code]wait[/code].
const DEFAULT_WAIT_TIMEOUT_MS := 5000
## How long past its timeout [code]act[/code] waits for an action that the game has already taken.
const ACT_GRACE_MS := 5000
## The default [code]timeoutMs[/code] of [code]capture_screenshot[/code].
const DEFAULT_CAPTURE_TIMEOUT_MS := 10000
## The longest [code]timeoutMs[/code] of [code]capture_screenshot[/code].
const MAX_CAPTURE_TIMEOUT_MS := 300000
## A subscriber that is further behind gets a snapshot in place of differences.
const MAX_REVISIONS_BEHIND := 32
## Physics queries in one batch, unless the game allows fewer.
const MAX_SPATIAL_QUERIES := 64
## Hits of one physics query, unless the game allows fewer.
const MAX_SPATIAL_HITS := 32
## The size of a batch's result. The last queries of a larger one fail with [code]internal[/code].
const MAX_SPATIAL_DOCUMENT_BYTES := 1048576
## After this much of a frame, further batches of physics queries wait for the next one.
const SPATIAL_READ_MS := 4
## The default [code]maxQueueDepth[/code] of physics queries.
const DEFAULT_SPATIAL_QUEUE_DEPTH := 64
## The default [code]queryDeadlineMs[/code] of physics queries.
const DEFAULT_SPATIAL_DEADLINE_MS := 5000
## The default [code]maxBatchWorkTimeMs[/code] of physics queries.
const DEFAULT_SPATIAL_WORK_MS := 50
## Entries in each diagnostics history, unless the game sets another number.
const DEFAULT_HISTORY_LIMIT := 100
## What a reset clears by default: everything but the logs and the stored image.
const DEFAULT_RESET_FLAGS := 207
## How long a hold lasts unless it names a lease.
const DEFAULT_LEASE_MS := 5000
## The longest lease.
const MAX_LEASE_MS := 60000
## Unread input results of one owner. The oldest are dropped.
const MAX_INPUT_RESULTS := 1024
## The length of typed text, and of the value of a text action.
const MAX_INPUT_TEXT_CHARS := 40
## The size of an input's value as JSON.
const MAX_INPUT_VALUE_BYTES := 511
## The size of an action's value schema, and of its examples.
const MAX_INPUT_METADATA_BYTES := 16384
## How many gamepads there are.
const MAX_GAMEPADS := 4
## The default [code]limit[/code] of a search for actions.
const DEFAULT_INPUT_SEARCH_LIMIT := 20
## Unread guarded requests of one connection; and guarded actions in the whole runtime.
const MAX_GUARDED_REQUESTS := 256
## The steps of one run of the virtual clock.
const MAX_CLOCK_STEPS := 1000000
## How long [code]clock_pause[/code] waits for queued time to be stepped.
const CLOCK_PAUSE_TIMEOUT_MS := 10000
## The default [code]frames[/code] of an [code]engine_step[/code] that has a condition.
const DEFAULT_STEP_UNTIL_FRAMES := 600
## How long a freeze, step or timeline waits for one frame.
const FRAME_STALL_TIMEOUT_MS := 30000
## The pixels of an image that is compared with another: 8192 by 8192.
const MAX_COMPARED_PIXELS := 67108864
