// Generated from the spec by `make generate`. Do not edit.

//! The protocol's limits and defaults.

/// The size of one request. A larger one closes the connection with status 1009.
pub const MAX_REQUEST_BYTES: usize = 1048576;

/// How deeply the objects and arrays of a request may nest.
pub const MAX_REQUEST_DEPTH: usize = 64;

/// Clients at once. The next is refused with HTTP 503.
pub const MAX_CONNECTIONS: usize = 64;

/// How long a client has to finish the WebSocket handshake.
pub const HANDSHAKE_TIMEOUT_MS: u64 = 5000;

/// How long one message may wait for a client that is not reading, before the client is
/// dropped.
pub const WRITE_TIMEOUT_MS: u64 = 10000;

/// Actions that are queued or in flight; and, separately, open captures.
pub const MAX_OPEN_REQUESTS: usize = 4096;

/// The total size of the values of those actions.
pub const MAX_OPEN_REQUEST_BYTES: usize = 67108864;

/// Unanswered out-of-order commands of one connection, such as `act`, `wait` and
/// `engine_step`.
pub const MAX_WAITS_PER_CONNECTION: usize = 64;

/// Nodes in one frame.
pub const MAX_NODES: usize = 200000;

/// Objects in one World frame.
pub const MAX_WORLD_OBJECTS: usize = 200000;

/// The name of an observed value, and the id of its owner.
pub const MAX_OBSERVE_NAME_BYTES: usize = 4096;

/// Observe subscriptions of one connection, broken ones too.
pub const MAX_OBSERVE_SUBSCRIPTIONS: usize = 64;

/// Observe events that each profile keeps, unless the game sets another number.
pub const DEFAULT_OBSERVE_HISTORY_EVENTS: usize = 1024;

/// About how much JSON those events may amount to.
pub const DEFAULT_OBSERVE_HISTORY_BYTES: usize = 8388608;

/// Events that wait to be polled. The oldest are dropped.
pub const MAX_UNREAD_EVENTS: usize = 8192;

/// Entries in the log. The oldest are dropped.
pub const MAX_LOG_ENTRIES: usize = 4096;

/// The size of one log message. A longer one is cut between characters and ends in an
/// ellipsis.
pub const MAX_LOG_MESSAGE_BYTES: usize = 16384;

/// The text held by the log, by unread events, and by each history. The oldest entries are
/// dropped.
pub const MAX_RING_BYTES: usize = 16777216;

/// The size of a regular expression.
pub const MAX_PATTERN_BYTES: usize = 1024;

/// The work that one of a selector's regular expressions may do, in steps like a locator's.
/// With lookaround or a back-reference it is the backtracking, shared evenly among the
/// nodes and among the turns of loops that can match nothing.
pub const MAX_REGEX_STEPS: usize = 20000000;

/// The work that one locator's regular expressions may do in one frame. A step follows one
/// path through a pattern for one byte, and what is remembered from earlier bytes is free.
pub const MAX_LOCATOR_STEPS: usize = 4000000;

/// How many secrets of clients are scrubbed, and how many earlier texts of each of the
/// game's own.
pub const MAX_SECRETS: usize = 64;

/// A shorter secret is withheld from its own control and events, but not looked for in
/// other text.
pub const MIN_SECRET_CHARS: usize = 4;

/// How long a read waits for a game that has not been collecting its tree.
pub const FRAME_TIMEOUT_MS: u64 = 4000;

/// How long a read waits for a frame that shows the last action, before it answers with the
/// frame that it has.
pub const CATCH_UP_TIMEOUT_MS: u64 = 250;

/// The default `timeoutMs` of `act` and `wait`.
pub const DEFAULT_WAIT_TIMEOUT_MS: u64 = 5000;

/// How long past its timeout `act` waits for an action that the game has already taken.
pub const ACT_GRACE_MS: u64 = 5000;

/// The default `timeoutMs` of `capture_screenshot`.
pub const DEFAULT_CAPTURE_TIMEOUT_MS: u64 = 10000;

/// The longest `timeoutMs` of `capture_screenshot`.
pub const MAX_CAPTURE_TIMEOUT_MS: u64 = 300000;

/// A subscriber that is further behind gets a snapshot in place of differences.
pub const MAX_REVISIONS_BEHIND: usize = 32;

/// Physics queries in one batch, unless the game allows fewer.
pub const MAX_SPATIAL_QUERIES: usize = 64;

/// Hits of one physics query, unless the game allows fewer.
pub const MAX_SPATIAL_HITS: usize = 32;

/// The size of a batch's result. The last queries of a larger one fail with `internal`.
pub const MAX_SPATIAL_DOCUMENT_BYTES: usize = 1048576;

/// After this much of a frame, further batches of physics queries wait for the next one.
pub const SPATIAL_READ_MS: u64 = 4;

/// The default `maxQueueDepth` of physics queries.
pub const DEFAULT_SPATIAL_QUEUE_DEPTH: usize = 64;

/// The default `queryDeadlineMs` of physics queries.
pub const DEFAULT_SPATIAL_DEADLINE_MS: u64 = 5000;

/// The default `maxBatchWorkTimeMs` of physics queries.
pub const DEFAULT_SPATIAL_WORK_MS: u64 = 50;

/// Entries in each diagnostics history, unless the game sets another number.
pub const DEFAULT_HISTORY_LIMIT: usize = 100;

/// What a reset clears by default: everything but the logs and the stored image.
pub const DEFAULT_RESET_FLAGS: usize = 207;

/// How long a hold lasts unless it names a lease.
pub const DEFAULT_LEASE_MS: u64 = 5000;

/// The longest lease.
pub const MAX_LEASE_MS: u64 = 60000;

/// Unread input results of one owner. The oldest are dropped.
pub const MAX_INPUT_RESULTS: usize = 1024;

/// The length of typed text, and of the value of a text action.
pub const MAX_INPUT_TEXT_CHARS: usize = 40;

/// The size of an input's value as JSON.
pub const MAX_INPUT_VALUE_BYTES: usize = 511;

/// The size of an action's value schema, and of its examples.
pub const MAX_INPUT_METADATA_BYTES: usize = 16384;

/// How many gamepads there are.
pub const MAX_GAMEPADS: usize = 4;

/// The default `limit` of a search for actions.
pub const DEFAULT_INPUT_SEARCH_LIMIT: usize = 20;

/// Unread guarded requests of one connection; and guarded actions in the whole runtime.
pub const MAX_GUARDED_REQUESTS: usize = 256;

/// The steps of one run of the virtual clock.
pub const MAX_CLOCK_STEPS: usize = 1000000;

/// How long `clock_pause` waits for queued time to be stepped.
pub const CLOCK_PAUSE_TIMEOUT_MS: u64 = 10000;

/// The default `frames` of an `engine_step` that has a condition.
pub const DEFAULT_STEP_UNTIL_FRAMES: usize = 600;

/// How long a freeze, step or timeline waits for one frame.
pub const FRAME_STALL_TIMEOUT_MS: u64 = 30000;

/// The pixels of an image that is compared with another: 8192 by 8192.
pub const MAX_COMPARED_PIXELS: usize = 67108864;
