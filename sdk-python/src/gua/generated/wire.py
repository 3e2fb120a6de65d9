# Generated from the spec by `make generate`. Do not edit.
"""The protocol's documents."""

from __future__ import annotations

from enum import IntEnum
from typing import Any, Literal, NotRequired, TypeAlias, TypedDict


class Action(IntEnum):
    """An action, by its code."""

    CLICK = 1
    """Press and release the pointer on it."""
    FOCUS = 2
    """Give it the keyboard focus."""
    SET_VALUE = 3
    """Replace its text or number."""
    SET_CHECKED = 4
    """Turn it on or off."""
    SELECT = 5
    """Choose one of its options, or choose the row or tab itself."""
    SCROLL = 6
    """Scroll its content."""
    PRESS_KEY = 7
    """Press and release a key."""


ActionName: TypeAlias = Literal["click", "focus", "set_value", "set_checked", "select", "scroll", "press_key"]
"""An action, by its name."""


class ActionError(IntEnum):
    """Why an action was refused or failed."""

    INVALID_ARGUMENT = -1
    """A bad call, or too many open requests."""
    NODE_NOT_FOUND = -2
    """No node has that id."""
    HIDDEN = -3
    """The node is not visible, or something covers it."""
    DISABLED = -4
    """The node is disabled."""
    UNSUPPORTED = -5
    """The node's role lacks the action."""
    INVALID_VALUE = -6
    """A bad number, choice or key, or the game's handler failed."""
    STALE_GUARD = -7
    """The tree changed under a guarded request."""


class ActionStatus(IntEnum):
    """How an action ended."""

    SUCCEEDED = 1
    """The game handled it."""
    FAILED = 2
    """It has an error code."""


ErrorCode: TypeAlias = "int"
"""0, or the code of an action error. At least -7, at most 0."""


class ScrollUnit(IntEnum):
    """What a scroll distance counts."""

    PIXELS = 0
    """Pixels."""
    LINES = 1
    """Lines of text, or notches of a wheel."""


class Modifier(IntEnum):
    """The bits of `modifiers`."""

    SHIFT = 1
    """Shift."""
    ALT = 2
    """Alt or Option."""
    CONTROL = 4
    """Control."""
    META = 8
    """Command or Windows."""


class ActionFields(TypedDict):
    """The fields of the seven action commands. Each accepts all of them and uses its own. Null
    is the same as absent, and unknown fields are ignored."""

    nodeId: NotRequired[str | None]
    """The target. Only `press_key` may go without, and then reaches the focused control."""
    value: NotRequired[str | None]
    """The text or number for `set_value`; the choice for `select`."""
    checked: NotRequired[bool | None]
    """The state for `set_checked`; false by default."""
    deltaX: NotRequired[float | None]
    """How far `scroll` moves to the right."""
    deltaY: NotRequired[float | None]
    """How far `scroll` moves down."""
    scrollUnit: NotRequired[ScrollUnit | int | None]
    """Pixels by default."""
    key: NotRequired[str | None]
    """The name or alias of the key for `press_key`."""
    modifiers: NotRequired[int | None]
    """The sum of the modifier keys that are held. At least 0, at most 15."""
    sensitive: NotRequired[bool | None]
    """Only the game may see the value or key."""


class ActionReceipt(TypedDict):
    """The request is queued."""

    requestId: int
    """Counts accepted requests from 1, across clients and resets. At least 1."""


class EventQuery(TypedDict):
    """Which event to take. Unknown fields are ignored."""

    requestId: NotRequired[int | None]
    """That request's event; 0 or absent takes the oldest. At least 0."""


PolledEvent: TypeAlias = "ActionEvent | None"
"""An event, or null if it is pending, unknown or already taken."""


class ActionEvent(TypedDict):
    """The result of a request, or input by a real player. The counters are those of the moment
    when it was emitted."""

    requestId: int
    """The request's id; 0 for a real player's input. At least 0."""
    action: Action | int
    """An action, by its code."""
    succeeded: bool
    """Whether the game handled it."""
    error: int
    """0, or the code of an action error. At least -7, at most 0."""
    nodeId: str
    """The target; empty if there was none."""
    value: str
    """What the adapter reported; empty if sensitive."""
    sensitive: bool
    """Whether the value was withheld."""
    sessionEpoch: int
    """Starts at 1 and gains 1 with each successful reset. At least 1."""
    frameSequence: int
    """Frames accepted in this epoch. At least 0."""
    revision: int
    """Frames of this epoch that differed from the one before. At least 0."""


class AdapterRequest(TypedDict):
    """A request that passed every check that the tree allows. The adapter performs it and
    completes it once."""

    requestId: int
    """The id to complete. At least 0."""
    nodeId: NotRequired[str]
    """The target; absent for a key that goes to the focused control. Not empty."""
    sensitive: bool
    """The value or key is a secret: never log it."""
    operation: Operation
    """What to do, with its arguments parsed."""


class ClickOperation(TypedDict):
    """Press and release the pointer on it."""

    type: Literal["click"]


class FocusOperation(TypedDict):
    """Give it the keyboard focus."""

    type: Literal["focus"]


class SetTextOperation(TypedDict):
    """Replace the text of a textbox, as typing would."""

    type: Literal["set_text"]
    text: str
    """The new text."""


class SetNumberOperation(TypedDict):
    """Move a slider."""

    type: Literal["set_number"]
    number: float
    """Finite, and within the range that the node published."""


class SetCheckedOperation(TypedDict):
    """Turn it on or off."""

    type: Literal["set_checked"]
    checked: bool
    """The state to leave it in."""


class SelectOperation(TypedDict):
    """Choose one of its options, or choose the row or tab itself."""

    type: Literal["select"]
    choice: NotRequired[str]
    """The option. Absent when the node is itself the row or tab. Not empty."""


class ScrollOperation(TypedDict):
    """Scroll its content."""

    type: Literal["scroll"]
    deltaX: float
    """To the right."""
    deltaY: float
    """Down."""
    unit: ScrollUnit | int
    """What a scroll distance counts."""


class PressKeyOperation(TypedDict):
    """Press and release a key."""

    type: Literal["press_key"]
    key: Key
    """A physical key, by its W3C code."""
    modifiers: int
    """The sum of the modifier keys that are held. At least 0, at most 15."""
    text: str
    """The character that the press types, or empty."""


class HoverOperation(TypedDict):
    """Move the pointer onto any visible node."""

    type: Literal["hover"]
    offset: NotRequired[Point]
    """Where, from the node's top left corner. By default, the middle of what can be seen of it."""


class LeftClickOperation(TypedDict):
    """Click any visible node, whatever its role."""

    type: Literal["left_click"]
    offset: NotRequired[Point]
    """Where, from the node's top left corner. By default, the middle of what can be seen of it."""


class DoubleClickOperation(TypedDict):
    """Double-click any visible node."""

    type: Literal["double_click"]
    offset: NotRequired[Point]
    """Where, from the node's top left corner. By default, the middle of what can be seen of it."""


class RightClickOperation(TypedDict):
    """Right-click any visible node."""

    type: Literal["right_click"]
    offset: NotRequired[Point]
    """Where, from the node's top left corner. By default, the middle of what can be seen of it."""


class TapOperation(TypedDict):
    """Touch any visible node and let go."""

    type: Literal["tap"]
    offset: NotRequired[Point]
    """Where, from the node's top left corner. By default, the middle of what can be seen of it."""


class DragOperation(TypedDict):
    """Press on any visible node, move, and let go."""

    type: Literal["drag"]
    offset: NotRequired[Point]
    """Where, from the node's top left corner. By default, the middle of what can be seen of it."""
    toNodeId: NotRequired[str]
    """The node to drop on. By default the drag ends where it began. Not empty."""
    by: NotRequired[Point]
    """Added to where the drag ends."""


Operation: TypeAlias = ClickOperation | FocusOperation | SetTextOperation | SetNumberOperation | SetCheckedOperation | SelectOperation | ScrollOperation | PressKeyOperation | HoverOperation | LeftClickOperation | DoubleClickOperation | RightClickOperation | TapOperation | DragOperation
"""What to do, with its arguments parsed."""


AdapterHook: TypeAlias = Literal["hit_test", "scroll_into_view", "gestures", "engine_step"]
"""Something that an adapter may declare that it does."""


class ControlDescription(TypedDict):
    """What a game says of a control that it draws itself. For an absent member the adapter uses
    what the engine knows."""

    role: NotRequired[Role]
    """What kind of control a node is. The role decides its actions."""
    label: NotRequired[str]
    """What a person would call it."""
    text: NotRequired[str]
    """The text that it displays."""
    value: NotRequired[str]
    """Its value."""
    enabled: NotRequired[bool]
    """Whether it takes input."""
    state: NotRequired[NodeState]
    """What the adapter observes of a control. The selection, the scroll position and its maximum
    are pairs, which only an agent policy can split."""
    parts: NotRequired[list[ControlPart]]
    """Things inside it that are not controls to the engine, such as the slots of an inventory."""


class ControlPart(TypedDict):
    """One part of a control that a game draws itself."""

    role: Role
    """What kind of control a node is. The role decides its actions."""
    bounds: Bounds
    """In the control's own coordinates."""
    label: NotRequired[str]
    """What a person would call it."""
    text: NotRequired[str]
    """The text that it displays."""
    value: NotRequired[str]
    """Its value."""
    enabled: NotRequired[bool]
    """Whether it takes input."""
    state: NotRequired[NodeState]
    """What the adapter observes of a control. The selection, the scroll position and its maximum
    are pairs, which only an agent policy can split."""


ClockState: TypeAlias = Literal["running", "paused"]
"""Whether the clock follows real time."""


class ClockStatus(TypedDict):
    """The state of the clock."""

    schemaVersion: int
    """The version of this document. Always `1`."""
    installed: bool
    """Whether a client has installed it."""
    state: ClockState
    """Whether the clock follows real time."""
    nowMs: float
    """Its time. At least 0."""
    defaultStepMs: float
    """The step of a run that names none. Greater than 0."""
    pendingMs: float
    """Time that is queued and not yet stepped. At least 0."""
    generation: int
    """Gains 1 with each install and each reset of the clock. At least 0."""
    completedOperationSequence: int
    """The last run whose steps have all been taken, and shown in a frame. At least 0."""


class ClockInstall(TypedDict):
    """How the clock starts. Unknown fields are ignored."""

    initialTimeMs: NotRequired[float]
    """Its time; 0 by default. At least 0."""
    stepMs: NotRequired[float]
    """Its default step; a sixtieth of a second by default. Greater than 0."""


class ClockRun(TypedDict):
    """How far to run the paused clock. Unknown fields are ignored."""

    durationMs: float
    """How far. At least 0."""
    stepMs: NotRequired[float]
    """In steps of this size, the last perhaps shorter. Greater than 0."""


class ClockRunReceipt(TypedDict):
    """The state of the clock with the run queued. The run is over once
    `completedOperationSequence` reaches `operationSequence`."""

    schemaVersion: int
    """The version of this document. Always `1`."""
    installed: bool
    """Whether a client has installed it."""
    state: ClockState
    """Whether the clock follows real time."""
    nowMs: float
    """Its time. At least 0."""
    defaultStepMs: float
    """The step of a run that names none. Greater than 0."""
    pendingMs: float
    """Time that is queued and not yet stepped. At least 0."""
    generation: int
    """Gains 1 with each install and each reset of the clock. At least 0."""
    completedOperationSequence: int
    """The last run whose steps have all been taken, and shown in a frame. At least 0."""
    operationSequence: int
    """The number of this run. At least 0."""
    completionSessionEpoch: int
    """The epoch in which it was queued. At least 1."""
    completionAfterFrameSequence: int
    """The frame at which it was queued. At least 0."""


class ClockError(IntEnum):
    """Why the clock refused. On the wire the error is its name."""

    INVALID_DURATION = -1
    """A time that is negative, not finite, or too small to move the clock."""
    NOT_INSTALLED = -2
    """Install it first."""
    INVALID_STATE = -3
    """It is already installed, is running, or has time pending."""
    EXECUTION_LIMIT = -4
    """The run has too many steps."""


class ContextStatus(TypedDict):
    """What the runtime holds."""

    sessionEpoch: int
    """Starts at 1 and gains 1 with each successful reset. At least 1."""
    frameSequence: int
    """Frames accepted in this epoch. At least 0."""
    revision: int
    """Frames of this epoch that differed from the one before. At least 0."""
    nodeCount: int
    """Nodes in the tree. At least 0."""
    pendingRequestCount: int
    """Requests that are queued. At least 0."""
    inFlightRequestCount: int
    """Requests that the adapter has taken and not completed. At least 0."""
    unconsumedEventCount: int
    """Events that nobody has polled. At least 0."""
    logCount: int
    """Log entries. At least 0."""
    hasScreenshot: bool
    """Whether an image is stored."""
    firstPendingAction: int
    """The action code of the oldest queued request, else of the oldest in flight, else 0. At
    least 0, at most 7."""
    firstPendingNodeId: str
    """That request's node, or empty."""
    firstEventAction: int
    """The action code of the oldest event, or 0. At least 0, at most 7."""
    firstEventNodeId: str
    """That event's node, or empty."""
    worldFrameSequence: int
    """Frames of the World Object Tree. At least 0."""
    worldRevision: int
    """Its revision. At least 0."""
    worldObjectCount: int
    """Its objects. At least 0."""


class ResetOptions(TypedDict):
    """What to reset. Unknown fields are ignored."""

    expectedSessionEpoch: int
    """The current epoch, so that one reset cannot undo the work that followed another. At least
    1."""
    flags: NotRequired[int | None]
    """The sum of the reset flags; 207 by default. At least 0."""
    flagsVersion: NotRequired[int]
    """2 takes `flags` as they are. With 1, or with `flags` and no version, masks that once meant
    \"everything\" are widened. At least 1, at most 2."""
    strict: NotRequired[bool | None]
    """Refuse if requests or events would be discarded."""


class ResetFlag(IntEnum):
    """The bits of `flags`."""

    NODES = 1
    """The tree, and any half-built frame."""
    REQUESTS = 2
    """Queued and in-flight requests, which get no event."""
    EVENTS = 4
    """Events that nobody has polled."""
    HISTORY = 8
    """Both histories, their counter and their timer."""
    LOGS = 16
    """The logs and their counter."""
    SCREENSHOT = 32
    """The stored image."""
    CLOCK = 64
    """The virtual clock."""
    WORLD = 128
    """The World Object Tree."""


class ResetResult(IntEnum):
    """How a reset ended. Unless it is done, nothing changed."""

    DONE = 1
    """The epoch has risen."""
    INVALID_ARGUMENT = -1
    """`flags` has an unknown bit."""
    DIRTY = -2
    """It was strict, and there were requests or events to discard."""
    STALE_EPOCH = -3
    """The expected epoch is not the current one."""


class ResetReport(TypedDict):
    """What a reset found and what it discarded."""

    result: ResetResult | int
    """How a reset ended. Unless it is done, nothing changed."""
    previousSessionEpoch: int
    """The epoch before. At least 0."""
    sessionEpoch: int
    """The epoch now. At least 0."""
    pendingRequestCount: int
    """Requests that are queued. At least 0."""
    inFlightRequestCount: int
    """Requests that the adapter has taken and not completed. At least 0."""
    unconsumedEventCount: int
    """Events that nobody has polled. At least 0."""
    discardedNodeCount: int
    """Nodes discarded. At least 0."""
    discardedPendingRequestCount: int
    """Queued requests discarded. At least 0."""
    discardedInFlightRequestCount: int
    """In-flight requests discarded. At least 0."""
    discardedEventCount: int
    """Events discarded. At least 0."""
    discardedLogCount: int
    """Log entries discarded. At least 0."""
    discardedWorldObjectCount: int
    """World objects discarded. At least 0."""
    discardedScreenshot: bool
    """Whether a stored image was discarded."""
    firstPendingAction: int
    """The action code of the oldest queued request, else of the oldest in flight, else 0. At
    least 0, at most 7."""
    firstPendingNodeId: str
    """That request's node, or empty."""
    firstEventAction: int
    """The action code of the oldest event, or 0. At least 0, at most 7."""
    firstEventNodeId: str
    """That event's node, or empty."""


class Diagnostics(TypedDict):
    """The state of the runtime."""

    schemaVersion: int
    """The version of this document. Always `1`."""
    sessionEpoch: int
    """Starts at 1 and gains 1 with each successful reset. At least 1."""
    frameSequence: int
    """Frames accepted in this epoch. At least 0."""
    revision: int
    """Frames of this epoch that differed from the one before. At least 0."""
    historyLimit: int
    """How many entries each history keeps. At least 0."""
    pendingRequestCount: int
    """Requests that are queued. At least 0."""
    inFlightRequestCount: int
    """Requests that the adapter has taken and not completed. At least 0."""
    unconsumedEventCount: int
    """Events that nobody has polled. At least 0."""
    environment: dict[str, Any]
    """Whatever the game says of itself."""
    version: Version
    """The versions and capabilities of a running game."""
    uiTree: UiTree
    """The last frame that the runtime accepted."""
    pendingRequests: list[PendingRequest]
    """Queued requests, then those in flight."""
    operations: list[HistoryEntry]
    """Requests as they were queued and taken."""
    events: list[HistoryEntry]
    """Events as they were emitted, polled or not."""
    logs: list[LogEntry]
    """The newest entries, oldest first."""
    screenshot: Screenshot | None
    """The stored image, if any."""


class PendingRequest(TypedDict):
    """A request without a result yet."""

    requestId: int
    """Its id. At least 0."""
    action: ActionName
    """An action, by its name."""
    nodeId: str
    """Its target, or empty."""
    value: str
    """Its value; empty if sensitive."""
    sensitive: bool
    """Whether the value was withheld."""


HistoryPhase: TypeAlias = Literal["enqueued", "consumed", "observed"]
"""A step in the life of a request."""


class HistoryEntry(TypedDict):
    """One step of one request. From `deltaX` on, the members of an observed event are zero,
    false or empty."""

    sequence: int
    """Counts the entries of both histories from 1. At least 1."""
    elapsedMilliseconds: int
    """Since the runtime was created or its history was reset. At least 0."""
    revision: int
    """The tree's revision then. At least 0."""
    phase: HistoryPhase
    """A step in the life of a request."""
    requestId: int
    """The request's id; 0 for a real player's input. At least 0."""
    action: ActionName
    """An action, by its name."""
    nodeId: str
    """The target, or empty."""
    status: ActionStatus | int
    """How an action ended."""
    errorCode: int
    """0, or the code of an action error. At least -7, at most 0."""
    value: str
    """Empty if sensitive."""
    sensitive: bool
    """Whether `value`, `key` and `boolValue` were withheld."""
    deltaX: float
    """As requested."""
    deltaY: float
    """As requested."""
    boolValue: bool
    """The requested `checked`."""
    key: str
    """As requested."""
    modifiers: int
    """The sum of the modifier keys that are held. At least 0, at most 15."""
    scrollUnit: ScrollUnit | int
    """What a scroll distance counts."""


class FreezeOptions(TypedDict):
    """How long a freeze lasts."""

    stay: NotRequired[bool]
    """Outlive this connection. By default the freeze ends with it."""


class EngineStatus(TypedDict):
    """Where the engine stands."""

    frozen: bool
    """Whether it is held between frames."""
    sessionEpoch: int
    """Starts at 1 and gains 1 with each successful reset. At least 1."""
    frameSequence: int
    """Frames accepted in this epoch. At least 0."""
    revision: int
    """The tree's revision. At least 0."""


class StepRequest(TypedDict):
    """How far to run."""

    frames: NotRequired[int]
    """How many frames; with `until`, the most. By default 1, and with `until` 600. At least 0,
    at most 1000000."""
    until: NotRequired[Condition]
    """Stop after the first frame in which this holds, or at once if it does."""


class StepResult(TypedDict):
    """The frames have run."""

    frames: int
    """How many. At least 0."""
    frozen: bool
    """Whether the engine is held again. If not, it has run on since."""
    sessionEpoch: int
    """Starts at 1 and gains 1 with each successful reset. At least 1."""
    frameSequence: int
    """Frames accepted in this epoch. At least 0."""
    revision: int
    """The tree's revision. At least 0."""
    met: NotRequired[bool]
    """With `until`: whether the condition held."""
    seen: NotRequired[str]
    """If it did not: what the last frame showed."""


class Timeline(TypedDict):
    """Game input by frame. Whatever it still holds at its end is released."""

    steps: list[TimelineStep]
    """In any order. Those of one frame are applied in the order given. At most 10000 items."""
    frames: NotRequired[int]
    """Last at least this long. By default it ends with its last step. At least 0, at most
    1000000."""


class TimelineStep(TypedDict):
    """One input, and when."""

    frame: int
    """The first frame that is to see it, counting from 0. At least 0, at most 1000000."""
    input: GameInput
    """One of the sixteen input commands, strictly typed. With an `id` beside its members, it is
    a request."""
    frames: NotRequired[int]
    """For a hold: release it after this many frames. At least 1, at most 1000000."""


class TimelineResult(TypedDict):
    """The game has processed every step, and the releases at the end."""

    frames: int
    """How many frames that took. At least 0."""
    sessionEpoch: int
    """Starts at 1 and gains 1 with each successful reset. At least 1."""
    frameSequence: int
    """Frames accepted in this epoch. At least 0."""
    revision: int
    """The tree's revision. At least 0."""
    sensitive: NotRequired[bool]
    """True if it has keys or text, and a frame showed a masked textbox meanwhile. Otherwise
    absent."""


Counter: TypeAlias = "int"
"""A count or id that every JSON parser reads exactly. At least 0."""


Epoch: TypeAlias = "int"
"""Starts at 1 and gains 1 with each successful reset. At least 1."""


MessageId: TypeAlias = "int"
"""Chosen by the client to pair a reply with its request. A request without a usable one is
answered with 0. At least 0."""


class RequestHeader(TypedDict):
    """The members of a request that are not fields of its command."""

    id: NotRequired[int]
    """Chosen by the client to pair a reply with its request. A request without a usable one is
    answered with 0. At least 0."""
    type: str
    """The name of a command in the catalog."""


class SuccessReply(TypedDict):
    """The reply to a command that succeeded."""

    id: int
    """The `id` of the request, or 0. At least 0."""
    ok: bool
    """Always true. Always `true`."""
    result: Any
    """The result that the catalog names for the command. Present even when null."""


class ErrorReply(TypedDict):
    """The reply to a command that was refused or failed."""

    id: int
    """The `id` of the request, or 0. At least 0."""
    ok: bool
    """Always false. Always `false`."""
    error: str
    """Starts with one of the texts that the catalog lists for the command. Not empty."""


class NoFields(TypedDict):
    """The fields of one of Gua's commands that takes none. Unknown fields are ignored."""


class Empty(TypedDict):
    """An object with no members."""


Refusal: TypeAlias = Literal["Unsupported command: ", "Gua action rejected: ", "capture_screenshot timed out", "capture_screenshot request could not be queued", "reset_context requires expectedSessionEpoch", "reset_context requires a supported flagsVersion when supplied", "unsupported", "invalid world selector", "observe_rejected", "invalid_request", "limit_exceeded", "no_frames", "timeout", "ambiguous", "cancelled", "stale_session", "not_authorized", "stale", "capacity", "spatial_rejected", "internal", "Gua game input rejected: ", "invalid gamepadIndex", "poll_game_input requires requestId", "invalid game input selector", "invalid game input metadata request", "invalid_guard", "stale_guard", "guarded_request_limit", "guarded_poll_required", "frozen"]
"""How an error text starts. A code in snake case is followed by a colon and an explanation for
people."""


class RunningGame(TypedDict):
    """What a listening game writes into a file that only its user can read, so that tools find
    it."""

    url: str
    """The WebSocket URL, token included. Matching `^ws://`."""
    pid: int
    """The game's process id. At least 0."""


class InputGrant(IntEnum):
    """The bits with which a game grants kinds of input."""

    SEMANTIC = 1
    """The actions that it publishes."""
    KEYBOARD = 2
    """Physical keys."""
    POINTER = 4
    """Pointer motion, buttons and wheel."""
    GAMEPAD = 8
    """Four Standard Gamepads."""
    TEXT = 16
    """Typed text."""


InputValueType: TypeAlias = Literal["button", "axis1d", "vector2", "text"]
"""What an action takes."""


class InputValueTypeCode(IntEnum):
    """A value type in searches and in the C ABI."""

    BUTTON = 1
    """True or false."""
    AXIS1D = 2
    """A number."""
    VECTOR2 = 3
    """An object with the numbers `x` and `y`."""
    TEXT = 4
    """A string of up to 40 characters. It is a pulse, and is never held."""


InputRisk: TypeAlias = Literal["safe", "caution", "dangerous"]
"""How careful an agent should be. It changes nothing."""


class InputRange(TypedDict):
    """The bounds of a number, or of both members of a vector."""

    minimum: float
    """The least value."""
    maximum: float
    """The greatest value."""


class InputAction(TypedDict):
    """Something that a player can mean to do, whatever key it is bound to. It must hold no
    secret."""

    id: str
    """Unique in the map. At most 127 characters, matching `^[a-z][a-z0-9_.-]*$`."""
    description: str
    """What it does; may be empty."""
    valueType: InputValueType
    """What an action takes."""
    range: NotRequired[InputRange]
    """The bounds of a number, or of both members of a vector."""
    holdable: bool
    """Whether a button may be set, and not only pressed."""
    active: bool
    """Whether it may be used now."""
    bindings: list[str]
    """The player's own controls for it, for information."""
    risk: InputRisk
    """How careful an agent should be. It changes nothing."""
    requiresConfirmation: bool
    """Each use needs `confirmed: true`."""
    category: NotRequired[str]
    """A group to search by. At most 127 characters, matching `^[a-z][a-z0-9_.-]*$`."""
    aliases: list[str]
    """Other names to search by. At most 16 items, without repeats."""
    tags: list[str]
    """Labels to search by. At most 16 items, without repeats."""
    agentExposure: AgentExposure
    """Whether a Player may know of something at all."""
    valueSchema: NotRequired[Any]
    """A small JSON Schema that every value must satisfy."""
    examples: NotRequired[list[Any] | None]
    """Valid values. At most 16 items."""


class InputActionMap(TypedDict):
    """The actions that the game publishes."""

    schemaVersion: int
    """2 in the replies of the `_v2` commands, which alone have metadata. At least 1, at most 2."""
    sessionEpoch: int
    """Starts at 1 and gains 1 with each successful reset. At least 1."""
    revision: int
    """Gains 1 when the context or an action changes, as this profile sees them. At least 0."""
    context: str
    """The situation that the actions are for; `unknown` before the first. Not empty."""
    actions: list[InputAction]
    """In the order of registration."""


class InputActionSearch(TypedDict):
    """Criteria that must all hold. Case counts, and unknown fields are refused."""

    actionId: NotRequired[str]
    """Its whole id. At most 127 characters, matching `^[a-z][a-z0-9_.-]*$`."""
    query: NotRequired[str]
    """A part of its id, its description or an alias. Not empty, at most 128 characters, matching
    `^[^\\u0000]*$`."""
    valueType: NotRequired[InputValueTypeCode | int]
    """A value type in searches and in the C ABI."""
    active: NotRequired[StateFilter | int]
    """How a selector tests a flag."""
    context: NotRequired[str]
    """Nothing matches unless this is the current context. Not empty, matching `^[^\\u0000]*$`."""
    category: NotRequired[str]
    """Its category. At most 127 characters, matching `^[a-z][a-z0-9_.-]*$`."""
    tags: NotRequired[list[str]]
    """It has all of these. At most 16 items, without repeats."""
    limit: NotRequired[int]
    """The most to return; 20 by default. At least 1, at most 100."""


class InputActionMatches(TypedDict):
    """The actions that a search found."""

    schemaVersion: int
    """2 in the replies of the `_v2` commands, which alone have metadata. At least 1, at most 2."""
    sessionEpoch: int
    """Starts at 1 and gains 1 with each successful reset. At least 1."""
    revision: int
    """Gains 1 when the context or an action changes, as this profile sees them. At least 0."""
    context: str
    """The situation that the actions are for; `unknown` before the first. Not empty."""
    count: int
    """How many are returned. At least 0."""
    truncated: bool
    """Whether the limit left some out."""
    actions: list[InputAction]
    """Sorted by id."""


PointerMode: TypeAlias = Literal["absolute", "delta"]
"""How a pointer move is measured."""


CoordinateSpace: TypeAlias = Literal["viewport_pixels", "viewport_normalized"]
"""What an absolute position counts."""


PointerButton: TypeAlias = Literal["primary", "secondary", "auxiliary", "back", "forward"]
"""A pointer button: left, right, middle, or one of the two at the side."""


WheelUnit: TypeAlias = Literal["pixels", "lines"]
"""What a turn of the wheel counts."""


GamepadButton: TypeAlias = Literal["south", "east", "west", "north", "left_shoulder", "right_shoulder", "left_trigger", "right_trigger", "back", "start", "left_stick", "right_stick", "dpad_up", "dpad_down", "dpad_left", "dpad_right"]
"""A button of the Standard Gamepad. The triggers are on or off."""


GamepadAxis: TypeAlias = Literal["left_stick_x", "left_stick_y", "right_stick_x", "right_stick_y"]
"""An axis of the Standard Gamepad."""


class PressGameInputActionGameInput(TypedDict):
    """Presses a button action and lets go."""

    type: Literal["press_game_input_action"]
    actionId: str
    """One of the actions that the game publishes. At most 127 characters, matching
    `^[a-z][a-z0-9_.-]*$`."""
    confirmed: NotRequired[bool]
    """Needed for an action that `requiresConfirmation`."""


class SetGameInputActionGameInput(TypedDict):
    """Holds an action at a value."""

    type: Literal["set_game_input_action"]
    actionId: str
    """One of the actions that the game publishes. At most 127 characters, matching
    `^[a-z][a-z0-9_.-]*$`."""
    value: Any
    """Of the action's type, and within its range."""
    leaseMs: NotRequired[int]
    """How long the hold lasts unless it is renewed; 5000 by default. At least 1, at most 60000."""
    confirmed: NotRequired[bool]
    """Needed for an action that `requiresConfirmation`."""
    sensitive: NotRequired[bool]
    """Only the game may see the value."""
    secretKey: NotRequired[str]
    """Names the secret in a recording. The runtime ignores it. Not empty."""


class ReleaseGameInputActionGameInput(TypedDict):
    """Ends this connection's hold on an action."""

    type: Literal["release_game_input_action"]
    actionId: str
    """One of the actions that the game publishes. At most 127 characters, matching
    `^[a-z][a-z0-9_.-]*$`."""


class KeyDownGameInput(TypedDict):
    """Holds a key."""

    type: Literal["key_down"]
    code: Key
    """A physical key, by its W3C code."""
    leaseMs: NotRequired[int]
    """How long the hold lasts unless it is renewed; 5000 by default. At least 1, at most 60000."""


class KeyUpGameInput(TypedDict):
    """Ends this connection's hold on a key."""

    type: Literal["key_up"]
    code: Key
    """A physical key, by its W3C code."""
    leaseMs: NotRequired[int]
    """How long the hold lasts unless it is renewed; 5000 by default. At least 1, at most 60000."""


class PressPhysicalKeyGameInput(TypedDict):
    """Presses a key and lets go."""

    type: Literal["press_physical_key"]
    code: Key
    """A physical key, by its W3C code."""
    leaseMs: NotRequired[int]
    """How long the hold lasts unless it is renewed; 5000 by default. At least 1, at most 60000."""


class PointerMoveGameInput(TypedDict):
    """Moves the pointer."""

    type: Literal["pointer_move"]
    mode: PointerMode
    """How a pointer move is measured."""
    coordinateSpace: NotRequired[CoordinateSpace]
    """Required with `absolute`, and forbidden with `delta`."""
    x: float
    """To the right."""
    y: float
    """Down."""


class PointerButtonDownGameInput(TypedDict):
    """Holds a pointer button."""

    type: Literal["pointer_button_down"]
    button: PointerButton
    """A pointer button: left, right, middle, or one of the two at the side."""
    leaseMs: NotRequired[int]
    """How long the hold lasts unless it is renewed; 5000 by default. At least 1, at most 60000."""


class PointerButtonUpGameInput(TypedDict):
    """Ends this connection's hold on a pointer button."""

    type: Literal["pointer_button_up"]
    button: PointerButton
    """A pointer button: left, right, middle, or one of the two at the side."""
    leaseMs: NotRequired[int]
    """How long the hold lasts unless it is renewed; 5000 by default. At least 1, at most 60000."""


class PointerWheelGameInput(TypedDict):
    """Turns the wheel."""

    type: Literal["pointer_wheel"]
    deltaX: NotRequired[float]
    """To the right."""
    deltaY: NotRequired[float]
    """Down."""
    wheelUnit: NotRequired[WheelUnit]
    """Pixels by default."""


class GamepadButtonDownGameInput(TypedDict):
    """Holds a gamepad button."""

    type: Literal["gamepad_button_down"]
    button: GamepadButton
    """A button of the Standard Gamepad. The triggers are on or off."""
    gamepadIndex: NotRequired[int]
    """Which gamepad; 0 by default. At least 0, at most 3."""
    leaseMs: NotRequired[int]
    """How long the hold lasts unless it is renewed; 5000 by default. At least 1, at most 60000."""


class GamepadButtonUpGameInput(TypedDict):
    """Ends this connection's hold on a gamepad button."""

    type: Literal["gamepad_button_up"]
    button: GamepadButton
    """A button of the Standard Gamepad. The triggers are on or off."""
    gamepadIndex: NotRequired[int]
    """Which gamepad; 0 by default. At least 0, at most 3."""
    leaseMs: NotRequired[int]
    """How long the hold lasts unless it is renewed; 5000 by default. At least 1, at most 60000."""


class SetGamepadAxisGameInput(TypedDict):
    """Holds a stick at a position."""

    type: Literal["set_gamepad_axis"]
    axis: GamepadAxis
    """An axis of the Standard Gamepad."""
    value: float
    """Right and down are positive. At least -1, at most 1."""
    gamepadIndex: NotRequired[int]
    """Which gamepad; 0 by default. At least 0, at most 3."""
    leaseMs: NotRequired[int]
    """How long the hold lasts unless it is renewed; 5000 by default. At least 1, at most 60000."""


class ResetGamepadGameInput(TypedDict):
    """Ends this connection's holds on one gamepad."""

    type: Literal["reset_gamepad"]
    gamepadIndex: NotRequired[int]
    """Which gamepad; 0 by default. At least 0, at most 3."""


class TextInputGameInput(TypedDict):
    """Types text."""

    type: Literal["text_input"]
    text: str
    """What to type. At most 40 characters."""
    sensitive: NotRequired[bool]
    """Only the game may see the value."""
    secretKey: NotRequired[str]
    """Names the secret in a recording. The runtime ignores it. Not empty."""


class ReleaseAllGameInputsGameInput(TypedDict):
    """Ends every hold of this connection, and of no other."""

    type: Literal["release_all_game_inputs"]


GameInput: TypeAlias = PressGameInputActionGameInput | SetGameInputActionGameInput | ReleaseGameInputActionGameInput | KeyDownGameInput | KeyUpGameInput | PressPhysicalKeyGameInput | PointerMoveGameInput | PointerButtonDownGameInput | PointerButtonUpGameInput | PointerWheelGameInput | GamepadButtonDownGameInput | GamepadButtonUpGameInput | SetGamepadAxisGameInput | ResetGamepadGameInput | TextInputGameInput | ReleaseAllGameInputsGameInput
"""One of the sixteen input commands, strictly typed. With an `id` beside its members, it is a
request."""


class InputFields(TypedDict):
    """The fields of the sixteen input commands as the runtime reads them. Null is the same as
    absent, and unknown fields are ignored. `GameInput` says which fields each command uses,
    and their limits."""

    actionId: NotRequired[str | None]
    """The action."""
    code: NotRequired[str | None]
    """The key."""
    mode: NotRequired[str | None]
    """The pointer mode."""
    coordinateSpace: NotRequired[str | None]
    """The coordinate space."""
    button: NotRequired[str | None]
    """The pointer or gamepad button."""
    wheelUnit: NotRequired[str | None]
    """The wheel unit."""
    axis: NotRequired[str | None]
    """The gamepad axis."""
    text: NotRequired[str | None]
    """What to type."""
    x: NotRequired[float | None]
    """To the right; else `deltaX`."""
    y: NotRequired[float | None]
    """Down; else `deltaY`."""
    deltaX: NotRequired[float | None]
    """To the right."""
    deltaY: NotRequired[float | None]
    """Down."""
    value: NotRequired[Any]
    """For an action or an axis."""
    gamepadIndex: NotRequired[Any]
    """Which gamepad."""
    leaseMs: NotRequired[int | None]
    """How long a hold lasts. At least -9007199254740991."""
    confirmed: NotRequired[bool | None]
    """For an action that requires it."""
    sensitive: NotRequired[bool | None]
    """Only the game may see the value."""


class InputReceipt(TypedDict):
    """The input is queued."""

    requestId: int
    """Counts from 1, apart from UI actions, and may skip numbers. At least 1."""


class InputError(IntEnum):
    """Why input was refused or failed."""

    INVALID_ARGUMENT = -1
    """A lease of 0 or over 60 s, a coordinate that is not finite, an unknown owner, a stale
    guard, or too many requests."""
    ACTION_NOT_FOUND = -2
    """The game publishes no such action."""
    INACTIVE = -3
    """The action cannot be used now."""
    UNSUPPORTED = -4
    """The game has not granted this kind of input, or the action does not take this operation."""
    INVALID_VALUE = -5
    """An unknown key, button or axis, or a bad value."""
    INVALID_LEASE = -6
    """The adapter could not apply it, or the game's handler failed."""
    CONFIRMATION_REQUIRED = -7
    """The action needs `confirmed: true`."""


class InputQuery(TypedDict):
    """Which result to take. Unknown fields are ignored."""

    requestId: int
    """From the receipt. At least 1."""


class InputResult(TypedDict):
    """What came of a request. All but `completed` are present only once it has completed."""

    completed: bool
    """False if it is pending, unknown, already read, or another owner's."""
    requestId: NotRequired[int]
    """Its id. At least 0."""
    succeeded: NotRequired[bool]
    """Whether the game has processed it."""
    errorCode: NotRequired[int]
    """0, or why it failed: an input error, or any code of the adapter. At least -2147483648."""
    sessionEpoch: NotRequired[int]
    """Only for a guarded request. At least 1."""


class InputKind(IntEnum):
    """The device of a request, in held state and in the C ABI."""

    SEMANTIC = 1
    """An action."""
    KEYBOARD = 2
    """A key."""
    POINTER = 3
    """The pointer."""
    GAMEPAD = 4
    """A gamepad."""
    TEXT_INPUT = 5
    """Typed text."""
    CLEANUP = 6
    """Release-all."""


class InputOperation(IntEnum):
    """What a request does, in the C ABI."""

    PRESS = 1
    """Down, then up."""
    SET = 2
    """Hold at a value, or type."""
    RELEASE = 3
    """End a hold."""
    DOWN = 4
    """Hold down."""
    UP = 5
    """Let go."""
    MOVE_ABSOLUTE = 6
    """Move to a position."""
    MOVE_DELTA = 7
    """Move by a distance."""
    WHEEL = 8
    """Turn the wheel."""
    RESET = 9
    """End the holds on one gamepad."""
    RELEASE_ALL = 10
    """End every hold."""


class InputState(TypedDict):
    """What this connection holds."""

    schemaVersion: int
    """The version of this document. Always `1`."""
    held: list[HeldInput]
    """Oldest first."""


class HeldInput(TypedDict):
    """One hold."""

    kind: InputKind | int
    """The device of a request, in held state and in the C ABI."""
    target: str
    """The action, key, button or axis. Not empty."""
    deviceIndex: int
    """The gamepad, else 0. At least 0, at most 3."""
    value: Any
    """As it was sent; null for a key, a raw button and a sensitive value."""
    remainingLeaseMs: float
    """Until it ends by itself. At least 0."""


class AdapterInput(TypedDict):
    """A change that the adapter is to inject. It completes it once the game has processed it."""

    requestId: int
    """The id to complete. At least 0."""
    sensitive: bool
    """The value is a secret: never log it."""
    change: InputChange
    """What changes, after the holds of all owners are merged."""


class ActionInputChange(TypedDict):
    """An action has a new value."""

    type: Literal["action"]
    actionId: str
    """The action. It may have left the map. Not empty."""
    value: Any
    """Its value now; the neutral one if nobody holds it."""
    held: bool
    """Whether anyone holds it."""


class KeyInputChange(TypedDict):
    """A key goes down or up."""

    type: Literal["key"]
    code: Key
    """A physical key, by its W3C code."""
    down: bool
    """Whether it is now down."""


class PointerButtonInputChange(TypedDict):
    """A pointer button goes down or up."""

    type: Literal["pointer_button"]
    button: PointerButton
    """A pointer button: left, right, middle, or one of the two at the side."""
    down: bool
    """Whether it is now down."""


class GamepadButtonInputChange(TypedDict):
    """A gamepad button goes down or up."""

    type: Literal["gamepad_button"]
    gamepadIndex: int
    """Which gamepad. At least 0, at most 3."""
    button: GamepadButton
    """A button of the Standard Gamepad. The triggers are on or off."""
    down: bool
    """Whether it is now down."""


class GamepadAxisInputChange(TypedDict):
    """A stick moves."""

    type: Literal["gamepad_axis"]
    gamepadIndex: int
    """Which gamepad. At least 0, at most 3."""
    axis: GamepadAxis
    """An axis of the Standard Gamepad."""
    value: float
    """Its position now; 0 if nobody holds it. At least -1, at most 1."""


class PointerToInputChange(TypedDict):
    """The pointer moves to a position."""

    type: Literal["pointer_to"]
    space: CoordinateSpace
    """What an absolute position counts."""
    x: float
    """From the left."""
    y: float
    """From the top."""


class PointerByInputChange(TypedDict):
    """The pointer moves by a distance in pixels."""

    type: Literal["pointer_by"]
    x: float
    """To the right."""
    y: float
    """Down."""


class WheelInputChange(TypedDict):
    """The wheel turns."""

    type: Literal["wheel"]
    deltaX: float
    """To the right."""
    deltaY: float
    """Down."""
    unit: WheelUnit
    """What a turn of the wheel counts."""


class TextInputChange(TypedDict):
    """Text is typed."""

    type: Literal["text"]
    text: str
    """The characters."""


InputChange: TypeAlias = ActionInputChange | KeyInputChange | PointerButtonInputChange | GamepadButtonInputChange | GamepadAxisInputChange | PointerToInputChange | PointerByInputChange | WheelInputChange | TextInputChange
"""What changes, after the holds of all owners are merged."""


class Guard(TypedDict):
    """What must still be so, both when a request is queued and when the game takes it."""

    expectedSessionEpoch: int
    """The epoch that the client saw. At least 1."""
    expectedProfile: ObservationProfile | int
    """Compared, never granted."""
    expectedRevision: int
    """The revision that it saw: of the tree for an action, of the map for semantic input. Raw
    input ignores it. At least 0."""


class GuardedFields(TypedDict):
    """The fields of a guarded command: a guard, and those of the plain command, which must be
    exactly right as a `StrictAction` or a `GameInput`."""

    expectedSessionEpoch: int
    """The epoch that the client saw. At least 1."""
    expectedProfile: ObservationProfile | int
    """Compared, never granted."""
    expectedRevision: int
    """The revision that it saw: of the tree for an action, of the map for semantic input. Raw
    input ignores it. At least 0."""
    nodeId: NotRequired[Any]
    """As in the plain command."""
    value: NotRequired[Any]
    """As in the plain command."""
    checked: NotRequired[Any]
    """As in the plain command."""
    deltaX: NotRequired[Any]
    """As in the plain command."""
    deltaY: NotRequired[Any]
    """As in the plain command."""
    scrollUnit: NotRequired[Any]
    """As in the plain command."""
    key: NotRequired[Any]
    """As in the plain command."""
    modifiers: NotRequired[Any]
    """As in the plain command."""
    sensitive: NotRequired[Any]
    """As in the plain command."""
    actionId: NotRequired[Any]
    """As in the plain command."""
    leaseMs: NotRequired[Any]
    """As in the plain command."""
    confirmed: NotRequired[Any]
    """As in the plain command."""
    secretKey: NotRequired[Any]
    """As in the plain command."""
    code: NotRequired[Any]
    """As in the plain command."""
    mode: NotRequired[Any]
    """As in the plain command."""
    coordinateSpace: NotRequired[Any]
    """As in the plain command."""
    x: NotRequired[Any]
    """As in the plain command."""
    y: NotRequired[Any]
    """As in the plain command."""
    button: NotRequired[Any]
    """As in the plain command."""
    wheelUnit: NotRequired[Any]
    """As in the plain command."""
    gamepadIndex: NotRequired[Any]
    """As in the plain command."""
    axis: NotRequired[Any]
    """As in the plain command."""
    text: NotRequired[Any]
    """As in the plain command."""
    requestId: NotRequired[Any]
    """As in the plain command."""


class ClickNodeStrictAction(TypedDict):
    """A click."""

    type: Literal["click_node"]
    nodeId: str
    """The target. Not empty."""


class FocusNodeStrictAction(TypedDict):
    """A move of the focus."""

    type: Literal["focus_node"]
    nodeId: str
    """The target. Not empty."""


class SetValueStrictAction(TypedDict):
    """A new text or number."""

    type: Literal["set_value"]
    nodeId: str
    """The target. Not empty."""
    value: str
    """The text."""
    sensitive: NotRequired[bool]
    """Only the game may see the value."""


class SetCheckedStrictAction(TypedDict):
    """A new state."""

    type: Literal["set_checked"]
    nodeId: str
    """The target. Not empty."""
    checked: bool
    """The state."""
    sensitive: NotRequired[bool]
    """Only the game may see the value."""


class SelectStrictAction(TypedDict):
    """A choice."""

    type: Literal["select"]
    nodeId: str
    """The target. Not empty."""
    value: str
    """The option. Not empty."""
    sensitive: NotRequired[bool]
    """Only the game may see the value."""


class ScrollStrictAction(TypedDict):
    """A scroll."""

    type: Literal["scroll"]
    nodeId: str
    """The target. Not empty."""
    deltaX: float
    """To the right."""
    deltaY: float
    """Down."""
    scrollUnit: NotRequired[ScrollUnit | int]
    """What a scroll distance counts."""


class PressKeyStrictAction(TypedDict):
    """A key press."""

    type: Literal["press_key"]
    nodeId: NotRequired[str]
    """The target. Not empty."""
    key: str
    """The key. Not empty."""
    modifiers: NotRequired[int]
    """The modifier keys. At least 0, at most 15."""
    sensitive: NotRequired[bool]
    """Only the game may see the value."""


StrictAction: TypeAlias = ClickNodeStrictAction | FocusNodeStrictAction | SetValueStrictAction | SetCheckedStrictAction | SelectStrictAction | ScrollStrictAction | PressKeyStrictAction
"""One of the seven action commands, with no field missing, null or out of place."""


class GuardedQuery(TypedDict):
    """Which result to take, with the guard of its request."""

    expectedSessionEpoch: int
    """The epoch that the client saw. At least 1."""
    expectedProfile: ObservationProfile | int
    """Compared, never granted."""
    expectedRevision: int
    """The revision that it saw: of the tree for an action, of the map for semantic input. Raw
    input ignores it. At least 0."""
    requestId: int
    """From the receipt. At least 1."""


class JournalEntry(TypedDict):
    """One command and its outcome. With neither `result` nor `error`, the result was null or was
    not kept."""

    command: str
    """The name of the command. Not empty."""
    fields: Any
    """Its fields, as an object. Once redacted, secret text in them reads `[redacted]`."""
    startedMs: int
    """When it was sent, in milliseconds since the journal began. At least 0."""
    durationMs: int
    """How long its outcome took. At least 0."""
    result: NotRequired[Any]
    """Its result. Once redacted, a command that gave a receipt has the result that was polled
    for."""
    error: NotRequired[str]
    """Why it failed, or got no reply."""
    secretKeys: NotRequired[list[str]]
    """The key of each secret that was taken out of `fields`, in order."""
    textboxes: NotRequired[list[UiNode] | None]
    """Before redaction, for a command that types: the textboxes that were visible. Without them,
    what it typed counts as a secret."""


TypingCommand: TypeAlias = Literal["text_input", "press_key", "key_down", "key_up", "press_physical_key"]
"""A command that types wherever the focus is, so that its entry needs `textboxes`. That holds
too in its guarded form, as the action of `act`, and in a timeline."""


Key: TypeAlias = Literal["KeyA", "KeyB", "KeyC", "KeyD", "KeyE", "KeyF", "KeyG", "KeyH", "KeyI", "KeyJ", "KeyK", "KeyL", "KeyM", "KeyN", "KeyO", "KeyP", "KeyQ", "KeyR", "KeyS", "KeyT", "KeyU", "KeyV", "KeyW", "KeyX", "KeyY", "KeyZ", "Digit0", "Digit1", "Digit2", "Digit3", "Digit4", "Digit5", "Digit6", "Digit7", "Digit8", "Digit9", "F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12", "F13", "F14", "F15", "F16", "F17", "F18", "F19", "F20", "F21", "F22", "F23", "F24", "Numpad0", "Numpad1", "Numpad2", "Numpad3", "Numpad4", "Numpad5", "Numpad6", "Numpad7", "Numpad8", "Numpad9", "ShiftLeft", "ShiftRight", "ControlLeft", "ControlRight", "AltLeft", "AltRight", "MetaLeft", "MetaRight", "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Home", "End", "PageUp", "PageDown", "Space", "Tab", "Enter", "Escape", "Backspace", "Insert", "Delete", "Backquote", "Minus", "Equal", "BracketLeft", "BracketRight", "Backslash", "Semicolon", "Quote", "Comma", "Period", "Slash", "CapsLock", "NumLock", "ScrollLock", "PrintScreen", "Pause", "ContextMenu", "NumpadAdd", "NumpadSubtract", "NumpadMultiply", "NumpadDivide", "NumpadDecimal", "NumpadEnter"]
"""A physical key, by its W3C code."""


class Locator(TypedDict):
    """Describes a node by criteria that must all hold. Hidden nodes count only while no visible
    one matches."""

    id: NotRequired[str]
    """Its whole id. Not empty."""
    role: NotRequired[Role]
    """What kind of control a node is. The role decides its actions."""
    name: NotRequired[str]
    """Compared with its label."""
    text: NotRequired[str]
    """Compared with its text, or its label if it has none."""
    match: NotRequired[TextMatch]
    """How `name` and `text` are compared; exactly by default."""
    within: NotRequired[Locator]
    """Only descendants of the nodes that this matches."""
    nth: NotRequired[int]
    """Picks one of the visible matches in tree order: 0 is the first and -1 the last. At least
    -200000, at most 200000."""


TextMatch: TypeAlias = Literal["exact", "contains", "regex"]
"""How text is compared. Case counts."""


class Point(TypedDict):
    """A position or distance in physical pixels."""

    x: float
    """To the right. At least -1000000, at most 1000000."""
    y: float
    """Down. At least -1000000, at most 1000000."""


class ClickInteraction(TypedDict):
    """Press and release the pointer on it."""

    type: Literal["click"]


class FocusInteraction(TypedDict):
    """Give it the keyboard focus."""

    type: Literal["focus"]


class SetValueInteraction(TypedDict):
    """Replace its text or number."""

    type: Literal["set_value"]
    value: str
    """The text, or the number as text."""


class SetCheckedInteraction(TypedDict):
    """Turn it on or off."""

    type: Literal["set_checked"]
    checked: bool
    """The state to leave it in."""


class SelectInteraction(TypedDict):
    """Choose one of its options, or choose the row or tab itself."""

    type: Literal["select"]
    value: NotRequired[str]
    """The option. A row or tab needs none."""


class ScrollInteraction(TypedDict):
    """Scroll its content."""

    type: Literal["scroll"]
    deltaX: NotRequired[float]
    """To the right."""
    deltaY: NotRequired[float]
    """Down."""
    unit: NotRequired[ScrollUnit | int]
    """Pixels by default."""


class PressKeyInteraction(TypedDict):
    """Press and release a key."""

    type: Literal["press_key"]
    key: str
    """Its name or alias, or the character that it types. Not empty."""
    modifiers: NotRequired[int]
    """The sum of the modifier keys that are held. At least 0, at most 15."""


class HoverInteraction(TypedDict):
    """Move the pointer onto any visible node."""

    type: Literal["hover"]
    offset: NotRequired[Point]
    """Where, from the node's top left corner. By default, the middle of what can be seen of it."""


class LeftClickInteraction(TypedDict):
    """Click any visible node, whatever its role."""

    type: Literal["left_click"]
    offset: NotRequired[Point]
    """Where, from the node's top left corner. By default, the middle of what can be seen of it."""


class DoubleClickInteraction(TypedDict):
    """Double-click any visible node."""

    type: Literal["double_click"]
    offset: NotRequired[Point]
    """Where, from the node's top left corner. By default, the middle of what can be seen of it."""


class RightClickInteraction(TypedDict):
    """Right-click any visible node."""

    type: Literal["right_click"]
    offset: NotRequired[Point]
    """Where, from the node's top left corner. By default, the middle of what can be seen of it."""


class TapInteraction(TypedDict):
    """Touch any visible node and let go."""

    type: Literal["tap"]
    offset: NotRequired[Point]
    """Where, from the node's top left corner. By default, the middle of what can be seen of it."""


class DragInteraction(TypedDict):
    """Press on any visible node, move, and let go."""

    type: Literal["drag"]
    offset: NotRequired[Point]
    """Where, from the node's top left corner. By default, the middle of what can be seen of it."""
    to: NotRequired[Locator]
    """The node to drop on. By default the drag ends where it began."""
    by: NotRequired[Point]
    """Added to where the drag ends."""


Interaction: TypeAlias = ClickInteraction | FocusInteraction | SetValueInteraction | SetCheckedInteraction | SelectInteraction | ScrollInteraction | PressKeyInteraction | HoverInteraction | LeftClickInteraction | DoubleClickInteraction | RightClickInteraction | TapInteraction | DragInteraction
"""What `act` does: one of the seven actions, or a gesture."""


class ActRequest(TypedDict):
    """Waits until one node matches and is ready, then acts on it."""

    locator: NotRequired[Locator]
    """The target. Only `press_key` may go without, and then reaches the focused control."""
    action: Interaction
    """What `act` does: one of the seven actions, or a gesture."""
    sensitive: NotRequired[bool]
    """Only the game may see the value or key."""
    timeoutMs: NotRequired[int]
    """How long to wait; 5000 by default. At least 1, at most 300000."""
    returnChanges: NotRequired[bool]
    """Also wait for the next frame, and return what changed and what was logged."""
    allowMoving: NotRequired[bool]
    """Do not wait for the target to be still, as one that pulses or bobs never is."""


class ActResult(TypedDict):
    """The game has handled the action."""

    nodeId: NotRequired[str]
    """The node that was acted on. Not empty."""
    value: str
    """What the adapter reported; empty if sensitive."""
    sessionEpoch: int
    """Starts at 1 and gains 1 with each successful reset. At least 1."""
    frameSequence: int
    """Frames accepted in this epoch. At least 0."""
    revision: int
    """Frames of this epoch that differed from the one before. At least 0."""
    missingHooks: list[AdapterHook]
    """What was left undone because the adapter cannot do it. Without repeats."""
    changes: NotRequired[TreeChanges]
    """With `returnChanges`: from the tree that was acted on to the next."""
    logs: NotRequired[list[LogEntry]]
    """With `returnChanges`: what was logged meanwhile."""


class Condition(TypedDict):
    """What must hold, all in one frame. A locator with nothing asked of it must be visible. An
    empty condition holds of any current tree."""

    locator: NotRequired[Locator]
    """The node that the members from `present` to `value` speak of."""
    present: NotRequired[bool]
    """Whether any node matches, visible or not."""
    visible: NotRequired[bool]
    """Whether a visible node matches."""
    count: NotRequired[int]
    """How many visible nodes match. At least 0."""
    enabled: NotRequired[bool]
    """Whether the node is enabled."""
    checked: NotRequired[bool]
    """Whether it is checked."""
    focused: NotRequired[bool]
    """Whether it has the focus."""
    selected: NotRequired[bool]
    """Whether it is selected."""
    text: NotRequired[str]
    """Its text, or its label if it has none."""
    value: NotRequired[str]
    """Its value."""
    screen: NotRequired[str]
    """The name of the screen."""
    observed: NotRequired[ObservedCondition]
    """One observed value must be available, and pass a comparison if there is one."""
    object: NotRequired[ObjectCondition]
    """The criteria, from `id` to `near`, choose World objects. At least one must match, unless
    `count` says how many."""
    match: NotRequired[TextMatch]
    """How `text`, `value` and `screen` are compared; exactly by default."""


class WaitRequest(TypedDict):
    """Waits for a frame in which a condition holds."""

    until: Condition
    """What must hold, all in one frame. A locator with nothing asked of it must be visible. An
    empty condition holds of any current tree."""
    timeoutMs: NotRequired[int]
    """How long to wait; 5000 by default. At least 1, at most 300000."""


class WaitResult(TypedDict):
    """The frame in which the condition held."""

    sessionEpoch: int
    """Starts at 1 and gains 1 with each successful reset. At least 1."""
    frameSequence: int
    """Frames accepted in this epoch. At least 0."""
    revision: int
    """Frames of this epoch that differed from the one before. At least 0."""
    screen: str
    """The name of the screen. Not empty."""
    nodes: list[UiNode]
    """The locator's matches, in tree order."""
    observed: NotRequired[ObserveEntry]
    """The value that `observed` named."""
    objects: NotRequired[list[WorldObject]]
    """The World objects that `object` chose."""


class CancelRequest(TypedDict):
    """Ends an `act` or `wait` of this connection."""

    commandId: int
    """The `id` of its request. At least 0."""


class CancelResult(TypedDict):
    """Whether a command was cancelled."""

    cancelled: bool
    """False if it is unknown, has ended, or the game has already taken its action."""


Logs: TypeAlias = "list[LogEntry]"
"""The newest entries, oldest first."""


class LogEntry(TypedDict):
    """One message."""

    sequence: int
    """Counts entries from 1. At least 1."""
    level: LogLevel
    """How much a message matters."""
    message: str
    """The text, without secrets."""


LogLevel: TypeAlias = Literal["trace", "debug", "info", "warn", "error"]
"""How much a message matters."""


class LogLevelCode(IntEnum):
    """A log level in the C ABI."""

    TRACE = 0
    """The finest detail."""
    DEBUG = 1
    """For developers."""
    INFO = 2
    """Ordinary output."""
    WARN = 3
    """Something looks wrong."""
    ERROR = 4
    """Something failed."""


ObserveDocument: TypeAlias = "Any"
"""A snapshot or changes, bare or as they travel. One of `ObserveSnapshot`, `ObserveChanges`,
`WrappedSnapshot`, `WrappedChanges`."""


ObserveId: TypeAlias = "int"
"""Names an owner, a registration or a subscription. Never used again, even after a reset. At
least 1."""


ObserveProfile: TypeAlias = Literal["debug", "player"]
"""Whose view a document shows."""


ObserveSource: TypeAlias = Literal["ui", "object", "world"]
"""What an owner's life is tied to."""


Availability: TypeAlias = Literal["available", "unavailable"]
"""Whether a registration has a value."""


class ObserveSnapshot(TypedDict):
    """Every value at one moment."""

    schemaVersion: int
    """The version of this document. Always `1`."""
    sourceId: str
    """Random for each runtime, and kept across resets. Not empty."""
    sessionEpoch: int
    """Starts at 1 and gains 1 with each successful reset. At least 1."""
    profile: ObserveProfile
    """Whose view a document shows."""
    sequence: int
    """The number of this profile's latest event. The first is 1. At least 0."""
    revision: int
    """Gains 1 with each event, and each time that the Player history is wiped. At least 0."""
    uiFrame: int
    """The UI tree's `frameSequence`. At least 0."""
    uiRevision: int
    """The UI tree's `revision`, as this profile sees it. At least 0."""
    worldFrame: int
    """The World tree's `frameSequence`. At least 0."""
    worldRevision: int
    """The World tree's `revision`, as this profile sees it. At least 0."""
    kind: Literal["snapshot"]
    """What this document is. Always `\"snapshot\"`."""
    entries: list[ObserveEntry]
    """By ascending `registrationId`."""


class ObserveEntry(TypedDict):
    """One registration and its state. `value` comes exactly with the status `available`. `error`
    comes exactly with the status `unavailable`. `runtimeId` is empty exactly for the source
    `world`."""

    ownerId: int
    """The owner. At least 1."""
    registrationId: int
    """The registration. Registering a name again gives a new one. At least 1."""
    source: ObserveSource
    """What an owner's life is tied to."""
    runtimeId: str
    """The id of the owner's node or object; empty for `world`."""
    name: str
    """Unique within the owner. Not empty."""
    status: Availability
    """Whether a registration has a value."""
    value: NotRequired[ObservedValue]
    """A value with its type. Two are equal only if their types are: the integer 5 is not the
    number 5."""
    error: NotRequired[ValueError | int]
    """Why there is no value. Only the number is ever sent."""


class ObserveChanges(TypedDict):
    """What has happened since a subscription was last polled. Only the status `ok` comes with
    events."""

    schemaVersion: int
    """The version of this document. Always `1`."""
    sourceId: str
    """Random for each runtime, and kept across resets. Not empty."""
    sessionEpoch: int
    """Starts at 1 and gains 1 with each successful reset. At least 1."""
    profile: ObserveProfile
    """Whose view a document shows."""
    sequence: int
    """The number of this profile's latest event. The first is 1. At least 0."""
    revision: int
    """Gains 1 with each event, and each time that the Player history is wiped. At least 0."""
    uiFrame: int
    """The UI tree's `frameSequence`. At least 0."""
    uiRevision: int
    """The UI tree's `revision`, as this profile sees it. At least 0."""
    worldFrame: int
    """The World tree's `frameSequence`. At least 0."""
    worldRevision: int
    """The World tree's `revision`, as this profile sees it. At least 0."""
    kind: Literal["changes"]
    """What this document is. Always `\"changes\"`."""
    status: ChangesStatus
    """Whether a subscription is still whole. One that is not stays so: unsubscribe, and
    subscribe again."""
    events: list[ObserveEvent]
    """Oldest first, numbered without a hole up to `sequence`."""


ChangesStatus: TypeAlias = Literal["ok", "gap", "stale_session"]
"""Whether a subscription is still whole. One that is not stays so: unsubscribe, and subscribe
again."""


class ObserveEvent(TypedDict):
    """One change of one registration. The header is that of the moment when it happened.
    `before` comes exactly with the `beforeStatus` `available`. `beforeError` comes exactly
    with the `beforeStatus` `unavailable`. `after` comes exactly with the `afterStatus`
    `available`. `afterError` comes exactly with the `afterStatus` `unavailable`. Exactly a
    `removed` event has no after side. `runtimeId` is empty exactly for the source `world`."""

    schemaVersion: int
    """The version of this document. Always `1`."""
    sourceId: str
    """Random for each runtime, and kept across resets. Not empty."""
    sessionEpoch: int
    """Starts at 1 and gains 1 with each successful reset. At least 1."""
    profile: ObserveProfile
    """Whose view a document shows."""
    sequence: int
    """The number of this profile's latest event. The first is 1. At least 0."""
    revision: int
    """Gains 1 with each event, and each time that the Player history is wiped. At least 0."""
    uiFrame: int
    """The UI tree's `frameSequence`. At least 0."""
    uiRevision: int
    """The UI tree's `revision`, as this profile sees it. At least 0."""
    worldFrame: int
    """The World tree's `frameSequence`. At least 0."""
    worldRevision: int
    """The World tree's `revision`, as this profile sees it. At least 0."""
    ownerId: int
    """The owner. At least 1."""
    registrationId: int
    """The registration. Registering a name again gives a new one. At least 1."""
    source: ObserveSource
    """What an owner's life is tied to."""
    runtimeId: str
    """The id of the owner's node or object; empty for `world`."""
    name: str
    """Unique within the owner. Not empty."""
    kind: ObserveEventKind
    """What became of a registration."""
    boundary: ObserveBoundary
    """What brought an event about."""
    beforeStatus: NotRequired[Availability]
    """Whether there was a value before."""
    before: NotRequired[ObservedValue]
    """The value before."""
    beforeError: NotRequired[ValueError | int]
    """Why there was none before."""
    afterStatus: NotRequired[Availability]
    """Whether there was a value after."""
    after: NotRequired[ObservedValue]
    """The value after."""
    afterError: NotRequired[ValueError | int]
    """Why there was none after."""


ObserveEventKind: TypeAlias = Literal["added", "changed", "unavailable", "recovered", "removed"]
"""What became of a registration."""


ObserveBoundary: TypeAlias = Literal["frame", "explicit", "lifecycle"]
"""What brought an event about."""


class EnumCatalogs(TypedDict):
    """For each of an entry's or event's values that has an `enumType`, a catalog with just that
    type."""

    value: NotRequired[EnumDefinitions]
    """The type of `value`."""
    before: NotRequired[EnumDefinitions]
    """The type of `before`."""
    after: NotRequired[EnumDefinitions]
    """The type of `after`."""


class WrappedSnapshot(TypedDict):
    """A snapshot as it travels."""

    document: ObserveSnapshot
    """Every value at one moment."""
    catalogs: list[EnumCatalogs]
    """One for each entry, in the same order."""


class WrappedChanges(TypedDict):
    """Changes as they travel."""

    document: ObserveChanges
    """What has happened since a subscription was last polled."""
    catalogs: list[EnumCatalogs]
    """One for each event, in the same order."""


class ObserveSubscription(TypedDict):
    """A new subscription, and the snapshot from which its changes go on."""

    subscriptionId: int
    """It belongs to this connection. At least 1."""
    snapshot: WrappedSnapshot
    """A snapshot as it travels."""


class SubscriptionRequest(TypedDict):
    """Names a subscription of this connection."""

    subscriptionId: int
    """As `subscribe_observations` gave it. At least 1."""


Unsubscribed: TypeAlias = "Any"
"""Always null. Always `null`."""


class ObserveFault(IntEnum):
    """Why one of an adapter's calls on observed values failed. It never crosses the socket."""

    BAD_ARGUMENT = 1
    """A source, id, name, error code or limit is not valid."""
    STALE = 2
    """The owner, registration or subscription has ended, or the last frame lacks the id."""
    DUPLICATE = 3
    """The thing has an owner already, or the name is taken."""
    NO_OPEN_FRAME = 4
    """A sample was staged outside the frame of its owner's tree."""
    INTERNAL = 5
    """The runtime failed."""


class ObservationProfile(IntEnum):
    """What every client of a runtime may see. Only the game chooses it."""

    DEBUG = 0
    """Everything that the game publishes. Policies are ignored."""
    PLAYER = 1
    """What a real player could see, less what policies withhold."""


class AgentPolicy(TypedDict):
    """What a Player may see of one node or World object, and do to it."""

    exposure: NotRequired[AgentExposure]
    """`auto` by default."""
    allowedActions: NotRequired[AllowedActions]
    """By default, all the actions of the node's role."""
    fieldRules: NotRequired[list[FieldRule]]
    """Of several rules for one path, the last counts."""


AgentExposure: TypeAlias = Literal["auto", "private"]
"""Whether a Player may know of something at all."""


class AgentExposureCode(IntEnum):
    """An exposure in the C ABI."""

    AUTO = 0
    """A Player sees it while a real player could."""
    PRIVATE = 1
    """A Player sees neither it nor anything under it."""


class AllowedActions(TypedDict):
    """Narrows a node's actions."""

    actions: list[ActionName]
    """The only ones that a Player may use; empty allows none."""


class FieldRule(TypedDict):
    """What a Player gets for one field."""

    path: str
    """The field, such as `label`, `bounds.x` or `state.checked`. Not empty."""
    mode: RuleMode
    """What a field rule does."""
    replacement: NotRequired[Any]
    """For `replace`: a value of the field's type."""
    quantum: NotRequired[float]
    """For `quantize`. Greater than 0."""


RuleMode: TypeAlias = Literal["keep", "omit", "redact", "replace", "quantize"]
"""What a field rule does."""


class RuleModeCode(IntEnum):
    """A field rule's mode in the C ABI."""

    KEEP = 0
    """Leave it as it is."""
    OMIT = 1
    """Leave it out."""
    REDACT = 2
    """Put `[redacted]`, the empty string, 0 or false in its place."""
    REPLACE = 3
    """Put `replacement` in its place."""
    QUANTIZE = 4
    """Round it down to a multiple of `quantum`."""


class Publications(TypedDict):
    """Nodes to publish as World objects, and properties to observe."""

    publications: list[Publication]
    """Each applies to every node that it matches, whenever one enters the scene."""


class Publication(TypedDict):
    """Makes the matching nodes World objects, if they have a place in the world, and observes
    one of their properties."""

    node: str
    """A node's name, in which `*` and `?` are wildcards; or its class, its script's file or one
    of its groups. Not empty."""
    property: NotRequired[str]
    """The path of a property, such as `health` or `velocity:x`, which also names the value. Not
    empty."""


class Recording(TypedDict):
    """A recording file."""

    schemaVersion: int
    """1 has only actions on nodes; 2 adds `game_input`. At least 1, at most 2."""
    steps: list[RecordedStep]
    """In the order in which they are played."""


RecordedAction: TypeAlias = Literal["click", "focus", "set_value", "set_checked", "select", "scroll", "press_key", "game_input"]
"""What a step does."""


class RecordedTarget(TypedDict):
    """The node that a step acts on. A target has exactly one of `id`, `role` and `currentFocus`."""

    id: NotRequired[str]
    """Its whole id. Not empty."""
    role: NotRequired[Role]
    """What kind of control a node is. The role decides its actions."""
    name: NotRequired[str]
    """Its label."""
    scope: NotRequired[str]
    """The id of one of its ancestors. Not empty."""
    currentFocus: NotRequired[bool]
    """For `press_key`: whichever control has the focus. Always `true`."""


class RecordedStep(TypedDict):
    """One action or input that succeeded. `secretKey` comes exactly with `sensitive`. Only
    `set_value` and `game_input` can be sensitive, and then have no `value`. `game_input` has
    `operation` and `arguments`; any other action has either `target` or `coordinateFallback`."""

    action: RecordedAction
    """What a step does."""
    target: NotRequired[RecordedTarget]
    """The node that a step acts on."""
    coordinateFallback: NotRequired[Point]
    """Where it happened, if no node was known. Such a step is read, but not replayed."""
    value: NotRequired[str]
    """The text for `set_value`, `true` or `false` for `set_checked`, the option for `select`, or
    the key for `press_key`."""
    deltaX: NotRequired[float]
    """How far `scroll` moves to the right."""
    deltaY: NotRequired[float]
    """How far `scroll` moves down."""
    scrollUnit: NotRequired[ScrollUnit | int]
    """Pixels by default."""
    modifiers: NotRequired[int]
    """The sum of the modifier keys that `press_key` holds. At least 0, at most 15."""
    operation: NotRequired[str]
    """For `game_input`: the name of its command. Not empty."""
    arguments: NotRequired[Any]
    """For `game_input`: an object of that command's fields, without a secret `value` or `text`."""
    waitCondition: NotRequired[str]
    """What to wait for first: `KIND:ID` for `visible`, `hidden`, `enabled`, `disabled`,
    `focused`, `unfocused`, `checked` and `unchecked`, or `KIND:ID:EXPECTED` for `text` and
    `value`. The id and what is expected are percent-encoded. Not empty."""
    sensitive: bool
    """Its text or value is a secret, and is not in the file."""
    secretKey: NotRequired[str]
    """The name under which a replay is given the secret. Not empty."""
    relativeMilliseconds: int
    """Since the recording began; never less than that of the step before. At least 0."""
    preRevision: int
    """The tree's revision before it. A replay does not use it. At least 0."""
    postRevision: int
    """The tree's revision after it, which is no less. At least 0."""
    requestId: NotRequired[int]
    """The id that the game gave its request. 0 marks game input that belongs to a timeline. At
    least 0."""
    eventId: NotRequired[int]
    """The id of its event; for a timeline's input, the frame. At least 0."""


class Screenshot(TypedDict):
    """The stored image: the last that was captured or that the adapter set."""

    dataUri: str
    """The PNG as a data URI; empty if there is none."""
    width: int
    """In physical pixels. At least 0."""
    height: int
    """In physical pixels. At least 0."""


class CaptureOptions(TypedDict):
    """When to capture. Null is the same as absent, and unknown fields are ignored."""

    afterFrameSequence: NotRequired[int | None]
    """Capture once `frameSequence` is greater than this. At least 0."""
    timeoutMs: NotRequired[int | None]
    """How long to wait; 10000 by default, and clamped to 1..300000. At least 0."""


class CapturedScreenshot(TypedDict):
    """A fresh image."""

    requestId: int
    """Counts captures from 1, apart from actions. At least 1."""
    sessionEpoch: int
    """Starts at 1 and gains 1 with each successful reset. At least 1."""
    frameSequence: int
    """The frame at which the capture ended. At least 0."""
    width: int
    """In physical pixels. At least 0."""
    height: int
    """In physical pixels. At least 0."""
    dataUri: str
    """The PNG as a data URI. Matching `^data:image/png;base64,`."""


class CaptureFailure(TypedDict):
    """Why there is no image. It travels as JSON text in the `error` of the reply."""

    requestId: int
    """Counts captures from 1, apart from actions. At least 1."""
    sessionEpoch: int
    """Starts at 1 and gains 1 with each successful reset. At least 1."""
    frameSequence: int
    """The frame at which the capture ended. At least 0."""
    unavailable: CaptureUnavailable
    """Why a capture cannot be made."""


CaptureUnavailable: TypeAlias = Literal["headless", "rendering_disabled", "unsupported", "stale_session"]
"""Why a capture cannot be made."""


class CaptureResult(IntEnum):
    """How an adapter answers a capture through the C ABI."""

    AVAILABLE = 1
    """Here is the image."""
    HEADLESS = -1
    """The game has no display."""
    RENDERING_DISABLED = -2
    """The game is not drawing."""
    UNSUPPORTED = -3
    """The adapter cannot capture."""
    STALE_SESSION = -4
    """A reset came first."""


class Selector(TypedDict):
    """Criteria that must all hold. Null, the empty string and 0 mean no criterion. Unknown
    fields are ignored."""

    selectorId: NotRequired[str | None]
    """Compared with the node's id."""
    idMatch: NotRequired[int | None]
    """The match mode of `selectorId`. At least 0."""
    role: NotRequired[str | None]
    """Compared with its role."""
    roleMatch: NotRequired[int | None]
    """The match mode of `role`. At least 0."""
    name: NotRequired[str | None]
    """Compared with its label."""
    nameMatch: NotRequired[int | None]
    """The match mode of `name`. At least 0."""
    text: NotRequired[str | None]
    """Compared with its text, or its label if it has none."""
    textMatch: NotRequired[int | None]
    """The match mode of `text`. At least 0."""
    parentId: NotRequired[str | None]
    """Only descendants of this node."""
    directChild: NotRequired[int | None]
    """Not 0: only the children of `parentId`. At least 0."""
    visible: NotRequired[int | None]
    """A state filter on the node's own flag. At least 0."""
    enabled: NotRequired[int | None]
    """A state filter on the node's own flag. At least 0."""


class MatchMode(IntEnum):
    """How a selector compares text. Case always counts."""

    EXACT = 0
    """The whole text."""
    CONTAINS = 1
    """Any part of it."""
    REGEX = 2
    """An unanchored regular expression, with lookaround and backreferences."""


class StateFilter(IntEnum):
    """How a selector tests a flag."""

    ANY = 0
    """Either value."""
    MUST_BE_FALSE = 1
    """It must be false."""
    MUST_BE_TRUE = 2
    """It must be true."""


SelectorFault: TypeAlias = Literal["unknown match mode", "unknown state filter"]
"""Why a selector is not valid, unless it is the regular expression's fault."""


class QueryResult(TypedDict):
    """The nodes that a selector matched."""

    valid: bool
    """False if the selector could not be used."""
    error: NotRequired[str]
    """Why it is not valid. Not empty."""
    matches: list[QueryMatch]
    """In tree order."""


class QueryMatch(TypedDict):
    """A matched node."""

    id: str
    """Its id. Not empty."""
    role: Role
    """What kind of control a node is. The role decides its actions."""
    label: NotRequired[str]
    """Its label. Only an agent policy can leave it out."""
    parentId: str | None
    """Its parent; null on a root."""


SpatialDocument: TypeAlias = "Any"
"""Any document of physics queries. One of `SpatialRequest`, `SpatialBatch`, `SpatialProvider`,
`SpatialAdvertisement`, `SpatialResult`, `SpatialBatchResult`, `SpatialRegistration`,
`SpatialGrant`, `SpatialBoundary`, `SpatialFailure`."""


SpatialId: TypeAlias = "int"
"""An id that every JSON parser reads exactly. At least 1."""


class SpatialVector(TypedDict):
    """A point or a direction, in the game's own units and axes."""

    x: float
    """Along X."""
    y: float
    """Along Y."""
    z: float
    """Along Z."""


class SpatialBasis(TypedDict):
    """Three perpendicular unit vectors, of either handedness. Squared lengths and dot products
    may be off by 1e-6."""

    x: SpatialVector
    """The first axis."""
    y: SpatialVector
    """The second axis."""
    z: SpatialVector
    """The third axis."""


class SpatialRegion(TypedDict):
    """A box along the axes, edges included."""

    min: SpatialVector
    """The lowest corner."""
    max: SpatialVector
    """The highest corner."""


SpatialSegment = TypedDict("SpatialSegment", {
    "from": "SpatialVector",
    "to": "SpatialVector",
})
"""A ray, whose length is finite and not zero."""


class SphereSpatialShape(TypedDict):
    """A sphere."""

    type: Literal["sphere"]
    center: SpatialVector
    """Its centre."""
    radius: float
    """Its radius. Greater than 0."""


class CapsuleSpatialShape(TypedDict):
    """Everything within a radius of a line. Equal points make a sphere."""

    type: Literal["capsule"]
    pointA: SpatialVector
    """The centre of one cap."""
    pointB: SpatialVector
    """The centre of the other."""
    radius: float
    """Its radius. Greater than 0."""


class BoxSpatialShape(TypedDict):
    """A box at any angle."""

    type: Literal["box"]
    center: SpatialVector
    """Its centre."""
    halfExtents: SpatialVector
    """Half its size along each of its own axes; each is above 0."""
    basis: SpatialBasis
    """Its own axes."""


SpatialShape: TypeAlias = SphereSpatialShape | CapsuleSpatialShape | BoxSpatialShape
"""A solid shape."""


SpatialShapeKind: TypeAlias = Literal["sphere", "capsule", "box"]
"""The `type` of a shape."""


SpatialKind: TypeAlias = Literal["raycast", "overlap", "sweep"]
"""What a query does."""


SpatialConsistency: TypeAlias = Literal["bestEffort", "samePhysicsSample"]
"""Which physics states a batch may see. This runtime gives every batch one."""


class SpatialRequest(TypedDict):
    """One query. A raycast has a `segment`, and any other query a `shape`. A sweep, and nothing
    else, has a `delta`."""

    schemaVersion: Literal["spatial-r1"]
    """The version of the format. Always `\"spatial-r1\"`."""
    documentType: Literal["request"]
    """The kind of document. Always `\"request\"`."""
    requestId: int
    """Chosen by the client; unrelated to the message's `id`. At least 1."""
    sessionEpoch: int
    """As `get_context_status` gives it. At least 1."""
    queryId: str
    """The client's name for the query. Not empty."""
    spaceId: str
    """As advertised. Not empty."""
    spaceEpoch: int
    """As advertised. At least 1."""
    kind: SpatialKind
    """What a query does."""
    queryPolicyId: str
    """One of the advertised collision filters. Not empty."""
    deadlineMs: float
    """Real time from acceptance; at most the advertised `maxDeadlineMs`. Greater than 0."""
    consistency: SpatialConsistency
    """The batch's."""
    maxHits: NotRequired[int]
    """At most the advertised `maxHitsPerQuery`, which is also the default. At least 1, at most
    32."""
    segment: NotRequired[SpatialSegment]
    """A ray, whose length is finite and not zero."""
    shape: NotRequired[SpatialShape]
    """A solid shape."""
    delta: NotRequired[SpatialVector]
    """How far a sweep moves. It may be zero."""


class SpatialBatch(TypedDict):
    """Queries that are accepted or refused together, and run in order. They share their epochs
    and space, and no id."""

    schemaVersion: Literal["spatial-host-r1"]
    """The version of the format. Always `\"spatial-host-r1\"`."""
    documentType: Literal["batch"]
    """The kind of document. Always `\"batch\"`."""
    batchId: int
    """Chosen by the client. It may be used again once the batch is delivered. At least 1."""
    consistency: SpatialConsistency
    """Which physics states a batch may see. This runtime gives every batch one."""
    queries: list[SpatialRequest]
    """The queries. Not empty, at most 64 items."""


class SpatialSubmission(TypedDict):
    """A batch to run."""

    batch: SpatialBatch
    """Queries that are accepted or refused together, and run in order. They share their epochs
    and space, and no id."""


class SpatialTicket(TypedDict):
    """Names one of this connection's batches."""

    batchId: int
    """As it was submitted. At least 1."""


SpatialDone: TypeAlias = "Any"
"""Null: the command was accepted. Always `null`."""


SpatialPoll: TypeAlias = "SpatialBatchResult | None"
"""A batch's result, or null while it is unfinished."""


class SpatialUnit(TypedDict):
    """The unit of every length."""

    label: str
    """Its name. Not empty."""
    metersPerUnit: NotRequired[float]
    """Its length, if the game knows. Greater than 0."""


SpatialRepresentation: TypeAlias = Literal["binary32", "binary64", "unknown"]
"""The floats in which an engine computes."""


class SpatialPrecision(TypedDict):
    """How exact the answers are."""

    representation: SpatialRepresentation
    """The floats in which an engine computes."""
    reason: str
    """How the adapter knows. Not empty."""
    absoluteError: NotRequired[float]
    """A bound on the error, if one was measured. At least 0."""


class SpatialEngine(TypedDict):
    """What answers the queries. Whatever is not known is `unknown`."""

    name: str
    """The game engine. Not empty."""
    version: str
    """Its version. Not empty."""
    backend: str
    """The physics library. Not empty."""
    backendVersion: str
    """Its version. Not empty."""


class SpatialLimits(TypedDict):
    """The most that a batch may ask."""

    maxQueriesPerBatch: int
    """Queries. At least 1, at most 64."""
    maxHitsPerQuery: int
    """A query's `maxHits`. At least 1, at most 32."""
    maxDeadlineMs: float
    """A query's `deadlineMs`. Greater than 0."""


class SpatialProvider(TypedDict):
    """One physics space, and what can be asked of it."""

    schemaVersion: Literal["spatial-r1"]
    """The version of the format. Always `\"spatial-r1\"`."""
    documentType: Literal["provider"]
    """The kind of document. Always `\"provider\"`."""
    providerId: str
    """Names the code that answers. Not empty."""
    spaceId: str
    """Names the space. Not empty."""
    spaceEpoch: int
    """Grows whenever the space is built anew. At least 1."""
    worldSpace: Literal["world3d"]
    """The World tree's space that it shares. Always `\"world3d\"`."""
    basis: SpatialBasis
    """The game's axes."""
    up: SpatialVector
    """A unit vector."""
    unit: SpatialUnit
    """The unit of every length."""
    precision: SpatialPrecision
    """How exact the answers are."""
    operations: list[SpatialKind]
    """The kinds of query. Without repeats."""
    shapes: list[SpatialShapeKind]
    """The shapes of overlaps and sweeps. Without repeats."""
    policies: list[str]
    """The ids of the collision filters. Only granted ones are advertised. Without repeats."""
    consistencies: list[SpatialConsistency]
    """The consistencies. Without repeats."""
    engine: SpatialEngine
    """What answers the queries. Whatever is not known is `unknown`."""
    limits: SpatialLimits
    """The most that a batch may ask."""


class SpatialBudgets(TypedDict):
    """What the game spends on queries."""

    maxQueueDepth: int
    """Undelivered batches, over all connections. At least 1, at most 4096."""
    queryDeadlineMs: float
    """The longest `deadlineMs`. Greater than 0."""
    maxBatchWorkTimeMs: float
    """The game's time that one batch may take. Greater than 0."""


class SpatialAdvertisement(TypedDict):
    """What a game has granted. Its regions are not told."""

    schemaVersion: Literal["spatial-host-r1"]
    """The version of the format. Always `\"spatial-host-r1\"`."""
    documentType: Literal["advertisement"]
    """The kind of document. Always `\"advertisement\"`."""
    provider: SpatialProvider
    """One physics space, and what can be asked of it."""
    budgets: SpatialBudgets
    """What the game spends on queries."""


SpatialOutcome: TypeAlias = Literal["hit", "noHit", "detected", "notDetected", "initialOverlap", "blocked", "clear", "indeterminate"]
"""What a query found."""


SpatialCoverageState: TypeAlias = Literal["complete", "partial", "unknown"]
"""Whether all the physics that a query reaches is loaded."""


class SpatialCoverage(TypedDict):
    """How much of a query's reach the answer speaks for. Complete coverage has a `loadedRegion`,
    and any other a `reason`."""

    state: SpatialCoverageState
    """Whether all the physics that a query reaches is loaded."""
    loadedRegion: NotRequired[SpatialRegion]
    """Holds the query, and is wholly loaded."""
    reason: NotRequired[str]
    """Why it is not complete. Not empty."""


SpatialRelation: TypeAlias = Literal["contact", "penetration", "unknown"]
"""How a query meets a collider."""


class SpatialMissing(TypedDict):
    """Why each absent detail of a hit is absent."""

    position: NotRequired[str]
    """Why there is no `position`. Not empty."""
    distance: NotRequired[str]
    """Why there is no `distance`. Not empty."""
    normal: NotRequired[str]
    """Why there is no `normal`. Not empty."""
    collisionRef: NotRequired[str]
    """Why there is no `collisionRef`. Not empty."""
    worldObjectId: NotRequired[str]
    """Why there is no `worldObjectId`. Not empty."""


class SpatialHit(TypedDict):
    """A collider that a query met. Each detail is either on the hit or in `missing`."""

    relation: SpatialRelation
    """How a query meets a collider."""
    position: NotRequired[SpatialVector]
    """The point of contact."""
    distance: NotRequired[float]
    """From a ray's start; or how far a sweep's shape can go. At least 0."""
    normal: NotRequired[SpatialVector]
    """A unit vector that points out of the collider."""
    collisionRef: NotRequired[str]
    """An opaque name for the collider, good for this `spaceEpoch`. Not empty."""
    worldObjectId: NotRequired[str]
    """The published World object that it belongs to. Not empty."""
    missing: SpatialMissing
    """Why each absent detail of a hit is absent."""


SpatialNearest: TypeAlias = Literal["none", "returnedHits", "policyRegion"]
"""What a ray's hits say of the nearest collider."""


SpatialInside: TypeAlias = Literal["yes", "no", "unknown"]
"""Whether a ray began inside a collider."""


SpatialDetection: TypeAlias = Literal["detected", "notDetected", "indeterminate"]
"""Whether a sweep's shape touches anything at its start."""


class KnownSpatialMotionError(TypedDict):
    """It was measured."""

    state: Literal["known"]
    absolute: float
    """In the game's units if the motion has a `distance`, else as a fraction. At least 0."""


class UnknownSpatialMotionError(TypedDict):
    """It was not."""

    state: Literal["unknown"]
    reason: str
    """Why. Not empty."""


SpatialMotionError: TypeAlias = KnownSpatialMotionError | UnknownSpatialMotionError
"""How far off a motion may be."""


class NativeBracketSpatialMotion(TypedDict):
    """The first touch is between two fractions of `delta`. Both are 1 if the sweep is clear."""

    type: Literal["nativeBracket"]
    source: str
    """What computed it. Not empty."""
    error: SpatialMotionError
    """How far off a motion may be."""
    safeFraction: float
    """The shape can go this far. At least 0, at most 1."""
    unsafeFraction: float
    """Here it touches; not below `safeFraction`. At least 0, at most 1."""


class NativeEstimateSpatialMotion(TypedDict):
    """The engine's one time of impact, which is no safe bound. An estimate has a `distance`, a
    `fraction` or both."""

    type: Literal["nativeEstimate"]
    source: str
    """What computed it. Not empty."""
    error: SpatialMotionError
    """How far off a motion may be."""
    distance: NotRequired[float]
    """At most the length of `delta`. At least 0."""
    fraction: NotRequired[float]
    """Of `delta`. At least 0, at most 1."""


class ZeroLengthSpatialMotion(TypedDict):
    """The `delta` is zero."""

    type: Literal["zeroLength"]
    distance: float
    """Zero. At least 0, at most 0."""


SpatialMotion: TypeAlias = NativeBracketSpatialMotion | NativeEstimateSpatialMotion | ZeroLengthSpatialMotion
"""How far a sweep got."""


class SpatialWorldSnapshot(TypedDict):
    """The World frame that was captured in the same read."""

    sessionEpoch: int
    """Starts at 1 and gains 1 with each successful reset. At least 1."""
    frameSequence: int
    """A count or id that every JSON parser reads exactly. At least 0."""
    revision: int
    """A count or id that every JSON parser reads exactly. At least 0."""


class SpatialSample(TypedDict):
    """When a query ran. On the wire it has a clock, two times and a revision; a `spatial-r1`
    result has a tick and one time. A sample has either `observedAtMs` and a `tick`, or a
    clock, both times and a revision."""

    physicsSampleId: str
    """Results with the same id saw the same physics state. Not empty."""
    clockId: NotRequired[str]
    """Names the monotonic clock of the two times. Not empty."""
    observedFromMs: NotRequired[float]
    """When the batch began. At least 0."""
    observedToMs: NotRequired[float]
    """When this query completed. At least 0."""
    queryPolicyRevision: NotRequired[int]
    """The revision of the collision filter. At least 1."""
    observedAtMs: NotRequired[float]
    """When the query ran. At least 0."""
    tick: NotRequired[int]
    """The engine's count of physics steps. At least 0."""
    worldSnapshot: NotRequired[SpatialWorldSnapshot]
    """The World frame that was captured in the same read."""


SpatialVersion: TypeAlias = Literal["spatial-host-r1", "spatial-r1"]
"""The format of a result."""


SpatialResultType: TypeAlias = Literal["result", "execution"]
"""What a result is."""


class SpatialResult(TypedDict):
    """The answer to a query that ran. It repeats the request's ids and `kind`. An execution is
    tagged `spatial-host-r1`. A result has a `sample`, and an execution has none. Only a
    `spatial-r1` result has `observedAtMs` in its sample. A raycast, and nothing else, has
    `nearest` and `originInside`. A sweep, and nothing else, has `initialOverlap` and may have
    a `motion`. The outcome is one of its kind's. A miss has no hits, and is not truncated.
    The outcome is `initialOverlap` exactly when that field is `detected`. If the start of a
    sweep is indeterminate, so is its outcome. `clear` and `policyRegion` need complete
    coverage. The bracket of a clear sweep is 1 to 1. A sweep that does not move is never
    blocked."""

    schemaVersion: SpatialVersion
    """The format of a result."""
    documentType: SpatialResultType
    """What a result is."""
    requestId: int
    """Chosen by the client; unrelated to the message's `id`. At least 1."""
    sessionEpoch: int
    """As `get_context_status` gives it. At least 1."""
    queryId: str
    """The client's name for the query. Not empty."""
    spaceId: str
    """As advertised. Not empty."""
    spaceEpoch: int
    """As advertised. At least 1."""
    kind: SpatialKind
    """What a query does."""
    status: Literal["completed"]
    """The query ran. Always `\"completed\"`."""
    outcome: SpatialOutcome
    """What a query found."""
    coverage: SpatialCoverage
    """How much of a query's reach the answer speaks for."""
    truncated: bool
    """There may be more hits. It casts no doubt on the outcome."""
    hits: list[SpatialHit]
    """At most `maxHits`; a ray's come nearest first. A positive outcome may have none. At most
    32 items."""
    nearest: NotRequired[SpatialNearest]
    """What a ray's hits say of the nearest collider."""
    originInside: NotRequired[SpatialInside]
    """Whether a ray began inside a collider."""
    initialOverlap: NotRequired[SpatialDetection]
    """Whether a sweep's shape touches anything at its start."""
    motion: NotRequired[SpatialMotion]
    """How far a sweep got."""
    sample: NotRequired[SpatialSample]
    """When a query ran. On the wire it has a clock, two times and a revision; a `spatial-r1`
    result has a tick and one time."""


SpatialReason: TypeAlias = Literal["cancelled", "provider_unregistered", "not_authorized", "work_budget", "deadline_exceeded", "boundary_ended", "internal", "unsupported_operation", "unsupported_shape", "unsupported_consistency", "stale_space"]
"""Why a query has no result."""


class CompletedSpatialItem(TypedDict):
    """It ran. A batch holds `spatial-host-r1` results."""

    state: Literal["completed"]
    requestId: int
    """The query's. At least 1."""
    queryId: str
    """The query's. Not empty."""
    result: SpatialResult
    """The answer to a query that ran. It repeats the request's ids and `kind`."""


class FailedSpatialItem(TypedDict):
    """It was handed to the engine, but has no result."""

    state: Literal["failed"]
    requestId: int
    """The query's. At least 1."""
    queryId: str
    """The query's. Not empty."""
    reason: SpatialReason
    """Why a query has no result."""


class NotExecutedSpatialItem(TypedDict):
    """It never reached the engine."""

    state: Literal["notExecuted"]
    requestId: int
    """The query's. At least 1."""
    queryId: str
    """The query's. Not empty."""
    reason: SpatialReason
    """Why a query has no result."""


SpatialItem: TypeAlias = CompletedSpatialItem | FailedSpatialItem | NotExecutedSpatialItem
"""How one query of a batch ended. A query that failed has no result, so it cannot pass for a
miss."""


class SpatialBatchResult(TypedDict):
    """How a batch ended."""

    schemaVersion: Literal["spatial-host-r1"]
    """The version of the format. Always `\"spatial-host-r1\"`."""
    documentType: Literal["batchResult"]
    """The kind of document. Always `\"batchResult\"`."""
    batchId: int
    """The batch's. At least 1."""
    items: list[SpatialItem]
    """One for each query, in their order. Not empty, at most 64 items."""


class SpatialPolicy(TypedDict):
    """A collision filter that the engine applies before it detects, counts or sorts."""

    id: str
    """Its name. Not empty."""
    revision: int
    """Told with each result. At least 1."""
    region: SpatialRegion
    """Where it may be used."""


class SpatialRegistration(TypedDict):
    """A physics space, as its engine describes it."""

    schemaVersion: Literal["spatial-host-r1"]
    """The version of the format. Always `\"spatial-host-r1\"`."""
    documentType: Literal["registration"]
    """The kind of document. Always `\"registration\"`."""
    provider: SpatialProvider
    """One physics space, and what can be asked of it."""
    policies: list[SpatialPolicy]
    """Exactly the provider's policies. Not empty, at most 64 items."""
    loadedRegion: NotRequired[SpatialRegion]
    """The game vouches that all physics in it is loaded. Without it, no sweep is `clear`."""


SpatialProfile: TypeAlias = Literal["Debug", "Testing", "Player", "PublicAgent"]
"""Whom a grant is for. Only `Debug` and `Testing` allow queries, and they act alike."""


class SpatialGrant(TypedDict):
    """What the game lets its clients ask."""

    schemaVersion: Literal["spatial-host-r1"]
    """The version of the format. Always `\"spatial-host-r1\"`."""
    documentType: Literal["owner"]
    """The kind of document. Always `\"owner\"`."""
    sessionEpoch: int
    """The current one. At least 1."""
    profile: SpatialProfile
    """Whom a grant is for. Only `Debug` and `Testing` allow queries, and they act alike."""
    enabled: bool
    """False grants nothing."""
    policies: list[str]
    """The ids of the policies that may be used. At most 64 items, without repeats."""
    region: SpatialRegion
    """Every query must lie inside it."""


class SpatialBinding(TypedDict):
    """All that a game gives the runtime to allow physics queries."""

    registration: SpatialRegistration
    """A physics space, as its engine describes it."""
    grant: SpatialGrant
    """What the game lets its clients ask."""
    budgets: NotRequired[SpatialBudgets]
    """If left out, the defaults among the limits."""
    lasting: NotRequired[bool]
    """The grant holds in every session epoch, whichever it names. Otherwise a reset ends it.
    `false` if left out."""


class SpatialBoundary(TypedDict):
    """One read of the physics state. Gua's providers write it; this runtime only validates it."""

    schemaVersion: Literal["spatial-host-r1"]
    """The version of the format. Always `\"spatial-host-r1\"`."""
    documentType: Literal["boundary"]
    """The kind of document. Always `\"boundary\"`."""
    physicsSampleId: str
    """Names the read. Not empty."""
    tick: NotRequired[int]
    """The engine's count of physics steps. At least 0."""
    worldSnapshot: NotRequired[SpatialWorldSnapshot]
    """The World frame that was captured in the same read."""


SpatialFailureStatus: TypeAlias = Literal["rejected", "unsupported", "failed", "cancelled", "deadlineExceeded"]
"""How a query failed."""


SpatialFailureCode: TypeAlias = Literal["invalid_request", "stale_space", "not_authorized", "unsupported_operation", "unsupported_shape", "unsupported_policy", "unsupported_consistency", "internal", "cancelled", "deadline_exceeded"]
"""Why a query failed."""


class SpatialFailureCause(TypedDict):
    """Why a query failed."""

    code: SpatialFailureCode
    """Why a query failed."""


class SpatialFailure(TypedDict):
    """A result or execution of a query that failed. Gua's providers write it; no client is sent
    one. An execution is tagged `spatial-host-r1`. The code is one of its status's."""

    schemaVersion: SpatialVersion
    """The format of a result."""
    documentType: SpatialResultType
    """What a result is."""
    requestId: int
    """The request's. At least 1."""
    sessionEpoch: int
    """As `get_context_status` gives it. At least 1."""
    queryId: str
    """The client's name for the query. Not empty."""
    spaceId: str
    """As advertised. Not empty."""
    spaceEpoch: int
    """As advertised. At least 1."""
    kind: SpatialKind
    """What a query does."""
    status: SpatialFailureStatus
    """How a query failed."""
    error: SpatialFailureCause
    """Why a query failed."""


class Comparison(TypedDict):
    """Tests of one value, which must all hold. Numbers compare by value, whether integer or not,
    and an enum by its name. `equalTo` and `notEqualTo` are never null."""

    equalTo: NotRequired[Any]
    """It is this. An array is compared with a list in order, and with a set in any order."""
    notEqualTo: NotRequired[Any]
    """It is not this."""
    below: NotRequired[float]
    """It is a number less than this."""
    atMost: NotRequired[float]
    """It is a number no greater than this."""
    above: NotRequired[float]
    """It is a number greater than this."""
    atLeast: NotRequired[float]
    """It is a number no less than this."""
    contains: NotRequired[Any]
    """It is a string with this part, or a collection with this element. One of `string`,
    `number`, `boolean`."""


ObservedCondition = TypedDict("ObservedCondition", {
    "name": "str",
    "source": "NotRequired[ObserveSource]",
    "runtimeId": "NotRequired[str]",
    "is": "NotRequired[Comparison]",
})
"""One observed value must be available, and pass a comparison if there is one."""


ObjectCondition = TypedDict("ObjectCondition", {
    "id": "NotRequired[str]",
    "kind": "NotRequired[str]",
    "label": "NotRequired[str]",
    "tag": "NotRequired[str]",
    "near": "NotRequired[Proximity]",
    "count": "NotRequired[int]",
    "field": "NotRequired[str]",
    "is": "NotRequired[Comparison]",
})
"""The criteria, from `id` to `near`, choose World objects. At least one must match, unless
`count` says how many."""


class Proximity(TypedDict):
    """Another object of the same space is within a distance."""

    id: str
    """The other object's id. Not empty."""
    distance: float
    """In a straight line. At least 0."""


ReplayTiming: TypeAlias = Literal["prefer_conditions", "preserve_delays", "skip_delays"]
"""What a replay does about the time between two steps."""


TraceMode: TypeAlias = Literal["on-failure", "always", "off"]
"""When a test keeps a trace."""


class TraceRequest(TypedDict):
    """Asks for the trace so far to be written."""

    saveAs: str
    """The HTML file. Not empty."""
    title: str
    """The name of the test."""
    failure: NotRequired[str]
    """Why the test failed; absent if it has not."""
    comparison: NotRequired[ScreenshotComparison]
    """The comparison that failed it, whose images are then shown."""


class TreeChanges(TypedDict):
    """Turns one tree into a later one. Apply in this order: `removed`, `changed`, `order`,
    `added`."""

    sessionEpoch: int
    """Starts at 1 and gains 1 with each successful reset. At least 1."""
    frameSequence: int
    """Frames accepted in this epoch. At least 0."""
    revision: int
    """Frames of this epoch that differed from the one before. At least 0."""
    screen: str
    """The name of the screen now. Not empty."""
    removed: list[str]
    """The ids of the nodes that are gone."""
    changed: list[UiNode]
    """The nodes that differ, whole."""
    order: NotRequired[list[str]]
    """The ids of all the nodes that remain, if their order changed."""
    added: list[AddedNode]
    """The new nodes, by rising index."""


class AddedNode(TypedDict):
    """A new node."""

    index: int
    """Its place in the later tree. At least 0."""
    node: UiNode
    """One control. An absent member is one that the adapter cannot observe; false, 0 and the
    empty string are observations."""


class InspectorSnapshot(TypedDict):
    """The results of the four reads that Gua's Inspector shows, taken together."""

    uiTree: UiTree
    """The last frame that the runtime accepted."""
    worldObjectTree: WorldObjectTree
    """The last accepted World frame. In a game that has not enabled the tree, the counters are
    0, the scene is `unsupported` and there are no objects."""
    logs: list[LogEntry]
    """The newest entries, oldest first."""
    screenshot: Screenshot
    """The stored image: the last that was captured or that the adapter set."""


class TreeChangesPush(TypedDict):
    """To a subscriber: what happened since the last push."""

    type: Literal["tree_changes"]
    changes: TreeChanges
    """Turns one tree into a later one. Apply in this order: `removed`, `changed`, `order`,
    `added`."""
    logs: list[LogEntry]
    """Entries since the last push."""
    events: list[ActionEvent]
    """Events since the last push. Pushing them takes nothing from `poll_events`."""


class TreeSnapshotPush(TypedDict):
    """To a subscriber that fell behind, and after a reset: the whole tree in place of
    differences."""

    type: Literal["tree_snapshot"]
    tree: UiTree
    """The last frame that the runtime accepted."""
    logs: list[LogEntry]
    """Entries since the last push."""
    events: list[ActionEvent]
    """Events since the last push. Pushing them takes nothing from `poll_events`."""


class SnapshotPush(TypedDict):
    """To a connection that came with an allowed Origin, as Gua's Inspector does."""

    type: Literal["snapshot"]
    snapshot: InspectorSnapshot
    """The results of the four reads that Gua's Inspector shows, taken together."""


Push: TypeAlias = TreeChangesPush | TreeSnapshotPush | SnapshotPush
"""A message without a request."""


class UiTree(TypedDict):
    """The last frame that the runtime accepted."""

    schemaVersion: int
    """The version of this document. Always `2`."""
    sessionEpoch: int
    """Starts at 1 and gains 1 with each successful reset. At least 1."""
    frameSequence: int
    """Frames accepted in this epoch. At least 0."""
    revision: int
    """Frames of this epoch that differed from the one before. At least 0."""
    screen: str
    """The name of the screen or scene; `unknown` before the first frame. Not empty."""
    nodes: list[UiNode]
    """Every node, in the order of registration."""


class UiNode(TypedDict):
    """One control. An absent member is one that the adapter cannot observe; false, 0 and the
    empty string are observations."""

    id: str
    """Unique in the tree, and the same from frame to frame. Not empty."""
    parentId: NotRequired[str]
    """The id of the parent; absent on a root. Not empty."""
    role: Role
    """What kind of control a node is. The role decides its actions."""
    label: NotRequired[str]
    """What a person would call the control; may be empty. Only an agent policy can leave it out."""
    text: NotRequired[str]
    """The text that it displays."""
    value: NotRequired[str]
    """Its value, always as a string."""
    visible: bool
    """Whether a player could see it, perhaps after scrolling."""
    enabled: bool
    """Whether it takes input."""
    bounds: NodeBounds
    """A node's bounds as a client reads them. Only an agent policy can leave a member out."""
    state: NotRequired[NodeState]
    """What the adapter observes of a control. The selection, the scroll position and its maximum
    are pairs, which only an agent policy can split."""
    actions: list[ActionName]
    """The actions of its role in the order of their codes, or none while it is disabled. Without
    repeats."""


Role: TypeAlias = Literal["button", "checkbox", "radio", "tab", "tablist", "textbox", "slider", "combobox", "list", "listitem", "scrollarea", "text", "image", "panel", "screen", "dialog", "menu", "menuitem"]
"""What kind of control a node is. The role decides its actions."""


class Bounds(TypedDict):
    """A rectangle in the physical pixels of a screenshot: origin top left, x to the right, y
    down."""

    x: float
    """The left edge."""
    y: float
    """The top edge."""
    w: float
    """The width. At least 0."""
    h: float
    """The height. At least 0."""


class NodeBounds(TypedDict):
    """A node's bounds as a client reads them. Only an agent policy can leave a member out."""

    x: NotRequired[float]
    """The left edge."""
    y: NotRequired[float]
    """The top edge."""
    w: NotRequired[float]
    """The width. At least 0."""
    h: NotRequired[float]
    """The height. At least 0."""


class NodeState(TypedDict):
    """What the adapter observes of a control. The selection, the scroll position and its maximum
    are pairs, which only an agent policy can split."""

    focused: NotRequired[bool]
    """It has the keyboard focus. True of at most one node."""
    hovered: NotRequired[bool]
    """The pointer is over it."""
    pressed: NotRequired[bool]
    """It is held down."""
    checked: NotRequired[bool]
    """It is toggled on."""
    selected: NotRequired[bool]
    """It is the chosen row or tab."""
    caretPosition: NotRequired[int]
    """The characters before the caret. At least 0."""
    selectionStart: NotRequired[int]
    """Where the selected text starts. At least 0."""
    selectionEnd: NotRequired[int]
    """Where the selected text ends. At least 0."""
    scrollX: NotRequired[float]
    """How far it is scrolled to the right."""
    scrollY: NotRequired[float]
    """How far it is scrolled down."""
    scrollMaxX: NotRequired[float]
    """The largest `scrollX`. At least 0."""
    scrollMaxY: NotRequired[float]
    """The largest `scrollY`. At least 0."""
    rangeValue: NotRequired[float]
    """Its number."""
    rangeMin: NotRequired[float]
    """Its least number."""
    rangeMax: NotRequired[float]
    """Its greatest number."""
    selectedIndex: NotRequired[int]
    """The index of the chosen option; -1 for none. At least -1."""


class BoolObservedValue(TypedDict):
    """True or false."""

    type: Literal["bool"]
    value: bool
    """The value."""


class IntegerObservedValue(TypedDict):
    """A whole number that every JSON parser reads exactly."""

    type: Literal["integer"]
    value: int
    """The value. At least -9007199254740991."""


class NumberObservedValue(TypedDict):
    """A finite 64-bit float."""

    type: Literal["number"]
    value: float
    """The value. It may look whole."""


class StringObservedValue(TypedDict):
    """Any Unicode text."""

    type: Literal["string"]
    value: str
    """The value."""


class EnumObservedValue(TypedDict):
    """One member of a registered type."""

    type: Literal["enum"]
    enumType: str
    """Two or more ASCII identifiers joined by dots, such as `port.Tide`. Matching
    `^[A-Za-z_][A-Za-z0-9_]*(\\.[A-Za-z_][A-Za-z0-9_]*)+$`."""
    value: str
    """The member's name. Not empty."""


class ListObservedValue(TypedDict):
    """Scalars of one type, in order. `enumType` comes exactly with elements of type `enum`.
    Elements of type `bool` are booleans. Elements of type `integer` are exact integers.
    Elements of type `number` are numbers. Elements of type `string` are strings. Elements of
    type `enum` are names."""

    type: Literal["list"]
    elementType: ScalarType
    """The type of a collection's elements."""
    enumType: NotRequired[str]
    """Two or more ASCII identifiers joined by dots, such as `port.Tide`. Matching
    `^[A-Za-z_][A-Za-z0-9_]*(\\.[A-Za-z_][A-Za-z0-9_]*)+$`."""
    value: list[Any]
    """The bare payloads of the elements."""


class SetObservedValue(TypedDict):
    """Distinct scalars of one type. Their order does not count. `enumType` comes exactly with
    elements of type `enum`. Elements of type `bool` are booleans. Elements of type `integer`
    are exact integers. Elements of type `number` are numbers. Elements of type `string` are
    strings. Elements of type `enum` are names."""

    type: Literal["set"]
    elementType: ScalarType
    """The type of a collection's elements."""
    enumType: NotRequired[str]
    """Two or more ASCII identifiers joined by dots, such as `port.Tide`. Matching
    `^[A-Za-z_][A-Za-z0-9_]*(\\.[A-Za-z_][A-Za-z0-9_]*)+$`."""
    value: list[Any]
    """The bare payloads of the elements. Without repeats."""


ObservedValue: TypeAlias = BoolObservedValue | IntegerObservedValue | NumberObservedValue | StringObservedValue | EnumObservedValue | ListObservedValue | SetObservedValue
"""A value with its type. Two are equal only if their types are: the integer 5 is not the number
5."""


ScalarType: TypeAlias = Literal["bool", "integer", "number", "string", "enum"]
"""The type of a collection's elements."""


EnumTypeName: TypeAlias = "str"
"""Two or more ASCII identifiers joined by dots, such as `port.Tide`. Matching
`^[A-Za-z_][A-Za-z0-9_]*(\\.[A-Za-z_][A-Za-z0-9_]*)+$`."""


class EnumDefinition(TypedDict):
    """An enum type. Its members have no identity but their names."""

    enumType: str
    """Two or more ASCII identifiers joined by dots, such as `port.Tide`. Matching
    `^[A-Za-z_][A-Za-z0-9_]*(\\.[A-Za-z_][A-Za-z0-9_]*)+$`."""
    members: list[str]
    """In the order in which they were first registered. Not empty, without repeats."""


class EnumDefinitions(TypedDict):
    """An enum catalog."""

    schemaVersion: int
    """The version of this document. Always `1`."""
    enums: list[EnumDefinition]
    """Sorted by `enumType`."""


class ValueError(IntEnum):
    """Why there is no value. Only the number is ever sent."""

    STRUCTURE = 1
    """The getter gave nothing, or an enum type is malformed."""
    FORBIDDEN_TYPE = 2
    """No Value has this type, such as an object, a vector or a nested list."""
    RANGE = 3
    """An integer is fractional or beyond 53 bits."""
    NON_FINITE = 4
    """A number is NaN or infinite."""
    UNICODE = 5
    """A string is not valid Unicode."""
    ENUM_UNKNOWN = 6
    """The enum type is not registered."""
    ENUM_CONFLICT = 7
    """The enum type is registered with other members."""
    ENUM_MEMBER = 8
    """The name is not a member of the type."""
    ELEMENT_TYPE = 9
    """An element is not of the type of its collection."""
    DUPLICATE = 10
    """A set or an enum type has something twice."""
    INTERNAL = 11
    """The runtime or its binding failed."""
    GETTER_FAILED = 100
    """The getter threw."""
    NOT_SAMPLED = 101
    """There has been no sample yet."""
    SENSITIVE = 102
    """The value is withheld."""


class Version(TypedDict):
    """The versions and capabilities of a running game."""

    protocolSchemaVersion: Literal["2"]
    """The version of Gua's protocol. Always `\"2\"`."""
    coreVersion: str
    """The version of the rules. Not empty."""
    runtimeVersion: str
    """The version of the library that the adapter embeds. Not empty."""
    godotPluginVersion: str | None
    """The version of the Godot addon; null outside Godot. Not empty."""
    adapterVersions: dict[str, str]
    """The version of each adapter, by its name."""
    abiVersion: int
    """The version of the C ABI. Always `1`."""
    buildId: str
    """Identifies the build. Not empty."""
    capabilities: list[str]
    """The capabilities on offer, in any order. Clients ignore those that they do not know.
    Without repeats."""
    spatial: NotRequired[SpatialAdvertisement]
    """Present exactly while `spatial_read_r1` is listed."""


Capability: TypeAlias = Literal["version_v1", "semantic_ui_tree_v2", "detailed_semantic_state_v1", "semantic_actions_v2", "capture_screenshot_v1", "diagnostics_v1", "context_reset_v1", "world_object_tree_v1", "observe_v1", "agent_projection_v1", "locators_v1", "spatial_read_r1", "spatial_run_v1", "tree_changes_v1", "guarded_dispatch_v1", "virtual_clock_v1", "semantic_game_input_v1", "semantic_game_input_search_v1", "semantic_game_input_metadata_v1", "raw_keyboard_input_v1", "raw_pointer_input_v1", "raw_gamepad_input_v1", "text_input_v1", "game_input_lease_v1", "input_timeline_v1", "engine_step_v1"]
"""A group of commands or fields that a runtime lists when it offers them."""


class ScreenshotComparison(TypedDict):
    """One comparison, as its `comparison.json` holds it."""

    schemaVersion: int
    """The version of this document. Always `1`."""
    name: str
    """What the screenshot shows. Not empty."""
    variant: str
    """Which of that name's baselines it was compared with. Not empty."""
    matched: bool
    """Whether it passed. It does when it becomes the baseline."""
    baselineCreated: bool
    """Whether it was written as the baseline."""
    reason: NotRequired[ComparisonReason]
    """Why it failed."""
    width: int
    """Of the screenshot, in pixels. At least 0."""
    height: int
    """Of the screenshot, in pixels. At least 0."""
    expectedWidth: NotRequired[int]
    """Of the baseline, if its size differs. At least 0."""
    expectedHeight: NotRequired[int]
    """Of the baseline, if its size differs. At least 0."""
    comparedPixels: int
    """The pixels that no mask covers; 0 with no baseline of the same size. At least 0."""
    differentPixels: int
    """Those of them in which a channel differs by more than the threshold. At least 0."""
    differentPixelRatio: float
    """The different pixels as a share of the compared ones; 0 if none was compared. At least 0,
    at most 1."""
    pixelThreshold: NotRequired[float]
    """How far a channel may differ, as a share of its range. At least 0, at most 1."""
    maxDifferentPixelRatio: NotRequired[float]
    """The greatest `differentPixelRatio` that matches. At least 0, at most 1."""
    masks: NotRequired[list[PixelMask]]
    """What was left out."""
    baselinePath: str
    """Where the baseline is, or would be."""
    artifactDirectory: NotRequired[str]
    """After a failure, the folder that holds the files below."""
    actualPath: NotRequired[str]
    """The screenshot."""
    expectedPath: NotRequired[str]
    """A copy of the baseline, if there is one."""
    diffPath: NotRequired[str]
    """The screenshot, faded, with the different pixels in red."""
    comparisonPath: NotRequired[str]
    """This document."""


ComparisonReason: TypeAlias = Literal["baseline_missing", "dimension_mismatch", "pixel_difference", "matched"]
"""Why a comparison ended as it did."""


class PixelMask(TypedDict):
    """A rectangle that is not compared. It may reach beyond the image."""

    x: int
    """The left edge. At least 0."""
    y: int
    """The top edge. At least 0."""
    width: int
    """In pixels. At least 0."""
    height: int
    """In pixels. At least 0."""


class WebMcpFailure(TypedDict):
    """Why a tool failed, or why the port rejected a command."""

    code: WebMcpErrorCode
    """The kind of a failure."""
    message: str
    """The cause, for people. It holds no sensitive value."""
    details: NotRequired[WebMcpFailureDetails]
    """The request that the game failed."""


class WebMcpFailureDetails(TypedDict):
    """The request that the game failed."""

    requestId: int
    """The id of the request. At least 0."""
    hostError: int
    """The code of its `ActionError` or `InputError`."""


WebMcpErrorCode: TypeAlias = Literal["webmcp_unsupported", "engine_unsupported", "invalid_request", "node_not_found", "hidden", "disabled", "unsupported_action", "action_failed", "timeout", "aborted"]
"""The kind of a failure."""


PortCommandType: TypeAlias = Literal["get_game_input_capabilities", "perform_action", "perform_game_input"]
"""The commands of the port that are not commands of the wire."""


PortInputCapability: TypeAlias = Literal["semantic_game_input_v1", "semantic_game_input_search_v1", "semantic_game_input_metadata_v1", "raw_keyboard_input_v1", "raw_pointer_input_v1", "raw_gamepad_input_v1", "text_input_v1", "game_input_lease_v1"]
"""The capabilities that `get_game_input_capabilities` may list."""


PortGlobal: TypeAlias = Literal["__guaGodotWebPort", "__guaUnityWebPort"]
"""The global variable in which an engine installs its port."""


class WorldObjectTree(TypedDict):
    """The last accepted World frame. In a game that has not enabled the tree, the counters are
    0, the scene is `unsupported` and there are no objects."""

    schemaVersion: int
    """The version of this document. Always `1`."""
    sessionEpoch: int
    """Starts at 1 and gains 1 with each successful reset. At least 1."""
    frameSequence: int
    """World frames accepted in this epoch. At least 0."""
    revision: int
    """World frames of this epoch that differed from the one before. At least 0."""
    scene: str
    """The name of the scene; `unknown` before the first frame. Not empty."""
    objects: list[WorldObject]
    """In the order of registration."""


class WorldObject(TypedDict):
    """One thing in the game, such as an enemy or a door. A position in 2D has no `z`. `tags` is
    never null."""

    id: str
    """Unique in the tree, and the same from frame to frame. Not empty."""
    parentId: NotRequired[str]
    """Another object of the tree. Absent on a root. Not empty."""
    kind: str
    """What sort of thing it is, such as `enemy`. Matching `^[a-z][a-z0-9_.-]*$`."""
    label: NotRequired[str]
    """What a person would call it. Only an agent policy can leave it out."""
    description: NotRequired[str]
    """More about it, for people and agents."""
    domainId: NotRequired[str]
    """Its id in the game's own data."""
    relatedUiNodeId: NotRequired[str]
    """The UI node that belongs to it, such as its health bar."""
    space: WorldSpace
    """The space that an object is in. Distances are measured only within one."""
    position: WorldPosition
    """A point in the engine's own units and axes. Only an agent policy can leave a coordinate
    out."""
    visibleToPlayer: bool
    """Whether the game's rules let a player know of it, whatever is rendered."""
    active: bool
    """Whether it takes part in the game at present."""
    agentExposure: AgentExposure
    """Whether a Player may know of something at all."""
    tags: NotRequired[list[str] | None]
    """Words to find it by. Only an agent policy can leave the list out. Without repeats."""
    state: dict[str, Any]
    """Whatever else the game tells of it, sorted by key."""


WorldSpace: TypeAlias = Literal["world2d", "world3d"]
"""The space that an object is in. Distances are measured only within one."""


class WorldPosition(TypedDict):
    """A point in the engine's own units and axes. Only an agent policy can leave a coordinate
    out."""

    x: NotRequired[float]
    """The first coordinate."""
    y: NotRequired[float]
    """The second."""
    z: NotRequired[float]
    """The third, in 3D only."""


class WorldSelector(TypedDict):
    """Criteria that must all hold. A null, an empty string or an unknown field makes the
    selector invalid. `directChild` 1 needs `parentId`. `stateString` comes exactly with
    `stateType` 1. `stateNumber` comes exactly with `stateType` 2. `stateBool` comes exactly
    with `stateType` 3."""

    worldId: NotRequired[str]
    """Compared with the object's id. Not empty."""
    worldIdMatch: NotRequired[MatchMode | int]
    """How `worldId` is compared; exactly by default."""
    kind: NotRequired[str]
    """Compared with its kind. Not empty."""
    kindMatch: NotRequired[MatchMode | int]
    """How `kind` is compared; exactly by default."""
    label: NotRequired[str]
    """Compared with its label. Not empty."""
    labelMatch: NotRequired[MatchMode | int]
    """How `label` is compared; exactly by default."""
    tag: NotRequired[str]
    """Compared with each of its tags; one match is enough. Not empty."""
    tagMatch: NotRequired[MatchMode | int]
    """How `tag` is compared; exactly by default."""
    parentId: NotRequired[str]
    """Only descendants of this object. Not empty."""
    directChild: NotRequired[int]
    """1: only the children of `parentId`. At least 0, at most 1."""
    visibleToPlayer: NotRequired[StateFilter | int]
    """A test of the object's own flag."""
    active: NotRequired[StateFilter | int]
    """A test of the object's own flag."""
    stateKey: NotRequired[str]
    """A key that its state must have, with the type and value that follow. Not empty."""
    stateType: NotRequired[WorldStateType | int]
    """The type of a value in an object's state."""
    stateString: NotRequired[str]
    """The value, if the type is string."""
    stateNumber: NotRequired[float]
    """The value, if the type is number."""
    stateBool: NotRequired[bool]
    """The value, if the type is bool."""
    relativeToObjectId: NotRequired[str]
    """Only other objects of the same space that are near this one, nearest first. Not empty."""
    maxDistance: NotRequired[float]
    """How near. At least 0."""
    limit: NotRequired[int]
    """The most matches to give. At least 1."""


class WorldStateType(IntEnum):
    """The type of a value in an object's state."""

    NULL = 0
    """Null."""
    STRING = 1
    """A string."""
    NUMBER = 2
    """A finite number."""
    BOOL = 3
    """True or false."""


class WorldQueryResult(TypedDict):
    """The objects that a selector matched. An invalid result has only `valid`, `error` and no
    matches. `error` comes exactly with `valid: false`."""

    valid: bool
    """False if a regular expression is bad, or the tree is not enabled."""
    error: NotRequired[str]
    """Why it is not valid; `unsupported` if the tree is not enabled. Not empty."""
    sessionEpoch: NotRequired[int]
    """Starts at 1 and gains 1 with each successful reset. At least 1."""
    frameSequence: NotRequired[int]
    """World frames accepted in this epoch. At least 0."""
    revision: NotRequired[int]
    """World frames of this epoch that differed from the one before. At least 0."""
    matches: list[WorldObject]
    """In tree order; with `relativeToObjectId`, by distance and then id."""
    spatial: NotRequired[WorldNeighbourhood]
    """How far each match is from the object of `relativeToObjectId`."""


class WorldNeighbourhood(TypedDict):
    """How far each match is from the object of `relativeToObjectId`."""

    relativeToObjectId: str
    """As in the selector. Not empty."""
    truncated: bool
    """Whether `limit` cut a match."""
    distances: list[WorldDistance]
    """One for each match, in the same order."""


class WorldDistance(TypedDict):
    """The distance to one match."""

    objectId: str
    """Its id. Not empty."""
    distance: float
    """In a straight line. At least 0."""
