# Generated from the spec by `make generate`. Do not edit.
"""The protocol's limits and defaults."""

from typing import Final

MAX_REQUEST_BYTES: Final = 1048576
"""The size of one request. A larger one closes the connection with status 1009."""
MAX_REQUEST_DEPTH: Final = 64
"""How deeply the objects and arrays of a request may nest."""
MAX_CONNECTIONS: Final = 64
"""Clients at once. The next is refused with HTTP 503."""
HANDSHAKE_TIMEOUT_MS: Final = 5000
"""How long a client has to finish the WebSocket handshake."""
WRITE_TIMEOUT_MS: Final = 10000
"""How long one message may wait for a client that is not reading, before the client is dropped."""
MAX_OPEN_REQUESTS: Final = 4096
"""Actions that are queued or in flight; and, separately, open captures."""
MAX_OPEN_REQUEST_BYTES: Final = 67108864
"""The total size of the values of those actions."""
MAX_WAITS_PER_CONNECTION: Final = 64
"""Unanswered out-of-order commands of one connection, such as `act`, `wait` and `engine_step`."""
MAX_NODES: Final = 200000
"""Nodes in one frame."""
MAX_WORLD_OBJECTS: Final = 200000
"""Objects in one World frame."""
MAX_OBSERVE_NAME_BYTES: Final = 4096
"""The name of an observed value, and the id of its owner."""
MAX_OBSERVE_SUBSCRIPTIONS: Final = 64
"""Observe subscriptions of one connection, broken ones too."""
DEFAULT_OBSERVE_HISTORY_EVENTS: Final = 1024
"""Observe events that each profile keeps, unless the game sets another number."""
DEFAULT_OBSERVE_HISTORY_BYTES: Final = 8388608
"""About how much JSON those events may amount to."""
MAX_UNREAD_EVENTS: Final = 8192
"""Events that wait to be polled. The oldest are dropped."""
MAX_LOG_ENTRIES: Final = 4096
"""Entries in the log. The oldest are dropped."""
MAX_LOG_MESSAGE_BYTES: Final = 16384
"""The size of one log message. A longer one is cut between characters and ends in an ellipsis."""
MAX_RING_BYTES: Final = 16777216
"""The text held by the log, by unread events, and by each history. The oldest entries are
dropped."""
MAX_PATTERN_BYTES: Final = 1024
"""The size of a regular expression."""
MAX_REGEX_STEPS: Final = 20000000
"""The work that one of a selector's regular expressions may do, in steps like a locator's. With
lookaround or a back-reference it is the backtracking, shared evenly among the nodes and among
the turns of loops that can match nothing."""
MAX_LOCATOR_STEPS: Final = 4000000
"""The work that one locator's regular expressions may do in one frame. A step follows one path
through a pattern for one byte, and what is remembered from earlier bytes is free."""
MAX_SECRETS: Final = 64
"""How many secrets of clients are scrubbed, and how many earlier texts of each of the game's
own."""
MIN_SECRET_CHARS: Final = 4
"""A shorter secret is withheld from its own control and events, but not looked for in other
text."""
FRAME_TIMEOUT_MS: Final = 4000
"""How long a read waits for a game that has not been collecting its tree."""
CATCH_UP_TIMEOUT_MS: Final = 250
"""How long a read waits for a frame that shows the last action, before it answers with the frame
that it has."""
DEFAULT_WAIT_TIMEOUT_MS: Final = 5000
"""The default `timeoutMs` of `act` and `wait`."""
ACT_GRACE_MS: Final = 5000
"""How long past its timeout `act` waits for an action that the game has already taken."""
DEFAULT_CAPTURE_TIMEOUT_MS: Final = 10000
"""The default `timeoutMs` of `capture_screenshot`."""
MAX_CAPTURE_TIMEOUT_MS: Final = 300000
"""The longest `timeoutMs` of `capture_screenshot`."""
MAX_REVISIONS_BEHIND: Final = 32
"""A subscriber that is further behind gets a snapshot in place of differences."""
MAX_SPATIAL_QUERIES: Final = 64
"""Physics queries in one batch, unless the game allows fewer."""
MAX_SPATIAL_HITS: Final = 32
"""Hits of one physics query, unless the game allows fewer."""
MAX_SPATIAL_DOCUMENT_BYTES: Final = 1048576
"""The size of a batch's result. The last queries of a larger one fail with `internal`."""
SPATIAL_READ_MS: Final = 4
"""After this much of a frame, further batches of physics queries wait for the next one."""
DEFAULT_SPATIAL_QUEUE_DEPTH: Final = 64
"""The default `maxQueueDepth` of physics queries."""
DEFAULT_SPATIAL_DEADLINE_MS: Final = 5000
"""The default `queryDeadlineMs` of physics queries."""
DEFAULT_SPATIAL_WORK_MS: Final = 50
"""The default `maxBatchWorkTimeMs` of physics queries."""
DEFAULT_HISTORY_LIMIT: Final = 100
"""Entries in each diagnostics history, unless the game sets another number."""
DEFAULT_RESET_FLAGS: Final = 207
"""What a reset clears by default: everything but the logs and the stored image."""
DEFAULT_LEASE_MS: Final = 5000
"""How long a hold lasts unless it names a lease."""
MAX_LEASE_MS: Final = 60000
"""The longest lease."""
MAX_INPUT_RESULTS: Final = 1024
"""Unread input results of one owner. The oldest are dropped."""
MAX_INPUT_TEXT_CHARS: Final = 40
"""The length of typed text, and of the value of a text action."""
MAX_INPUT_VALUE_BYTES: Final = 511
"""The size of an input's value as JSON."""
MAX_INPUT_METADATA_BYTES: Final = 16384
"""The size of an action's value schema, and of its examples."""
MAX_GAMEPADS: Final = 4
"""How many gamepads there are."""
DEFAULT_INPUT_SEARCH_LIMIT: Final = 20
"""The default `limit` of a search for actions."""
MAX_GUARDED_REQUESTS: Final = 256
"""Unread guarded requests of one connection; and guarded actions in the whole runtime."""
MAX_CLOCK_STEPS: Final = 1000000
"""The steps of one run of the virtual clock."""
CLOCK_PAUSE_TIMEOUT_MS: Final = 10000
"""How long `clock_pause` waits for queued time to be stepped."""
DEFAULT_STEP_UNTIL_FRAMES: Final = 600
"""The default `frames` of an `engine_step` that has a condition."""
FRAME_STALL_TIMEOUT_MS: Final = 30000
"""How long a freeze, step or timeline waits for one frame."""
MAX_COMPARED_PIXELS: Final = 67108864
"""The pixels of an image that is compared with another: 8192 by 8192."""
