// Generated from the spec by `make generate`. Do not edit.

/** An action, by its code. */
export const Action = {
  /** Press and release the pointer on it. */
  Click: 1,
  /** Give it the keyboard focus. */
  Focus: 2,
  /** Replace its text or number. */
  SetValue: 3,
  /** Turn it on or off. */
  SetChecked: 4,
  /** Choose one of its options, or choose the row or tab itself. */
  Select: 5,
  /** Scroll its content. */
  Scroll: 6,
  /** Press and release a key. */
  PressKey: 7,
} as const;
export type Action = (typeof Action)[keyof typeof Action];

/** An action, by its name. */
export const ActionName = {
  /** Press and release the pointer on it. */
  Click: "click",
  /** Give it the keyboard focus. */
  Focus: "focus",
  /** Replace its text or number. */
  SetValue: "set_value",
  /** Turn it on or off. */
  SetChecked: "set_checked",
  /** Choose one of its options, or choose the row or tab itself. */
  Select: "select",
  /** Scroll its content. */
  Scroll: "scroll",
  /** Press and release a key. */
  PressKey: "press_key",
} as const;
export type ActionName = (typeof ActionName)[keyof typeof ActionName];

/** Why an action was refused or failed. */
export const ActionError = {
  /** A bad call, or too many open requests. */
  InvalidArgument: -1,
  /** No node has that id. */
  NodeNotFound: -2,
  /** The node is not visible, or something covers it. */
  Hidden: -3,
  /** The node is disabled. */
  Disabled: -4,
  /** The node's role lacks the action. */
  Unsupported: -5,
  /** A bad number, choice or key, or the game's handler failed. */
  InvalidValue: -6,
  /** The tree changed under a guarded request. */
  StaleGuard: -7,
} as const;
export type ActionError = (typeof ActionError)[keyof typeof ActionError];

/** How an action ended. */
export const ActionStatus = {
  /** The game handled it. */
  Succeeded: 1,
  /** It has an error code. */
  Failed: 2,
} as const;
export type ActionStatus = (typeof ActionStatus)[keyof typeof ActionStatus];

/** 0, or the code of an action error. At least -7, at most 0. */
export type ErrorCode = number;

/** What a scroll distance counts. */
export const ScrollUnit = {
  /** Pixels. */
  Pixels: 0,
  /** Lines of text, or notches of a wheel. */
  Lines: 1,
} as const;
export type ScrollUnit = (typeof ScrollUnit)[keyof typeof ScrollUnit];

/** The bits of `modifiers`. */
export const Modifier = {
  /** Shift. */
  Shift: 1,
  /** Alt or Option. */
  Alt: 2,
  /** Control. */
  Control: 4,
  /** Command or Windows. */
  Meta: 8,
} as const;
export type Modifier = (typeof Modifier)[keyof typeof Modifier];

/**
 * The fields of the seven action commands. Each accepts all of them and uses its own. Null is
 * the same as absent, and unknown fields are ignored.
 */
export interface ActionFields {
  /** The target. Only `press_key` may go without, and then reaches the focused control. */
  nodeId?: string | null;
  /** The text or number for `set_value`; the choice for `select`. */
  value?: string | null;
  /** The state for `set_checked`; false by default. */
  checked?: boolean | null;
  /** How far `scroll` moves to the right. */
  deltaX?: number | null;
  /** How far `scroll` moves down. */
  deltaY?: number | null;
  /** Pixels by default. */
  scrollUnit?: ScrollUnit | null;
  /** The name or alias of the key for `press_key`. */
  key?: string | null;
  /** The sum of the modifier keys that are held. At least 0, at most 15. */
  modifiers?: number | null;
  /** Only the game may see the value or key. */
  sensitive?: boolean | null;
}

/** The request is queued. */
export interface ActionReceipt {
  /** Counts accepted requests from 1, across clients and resets. At least 1. */
  requestId: number;
}

/** Which event to take. Unknown fields are ignored. */
export interface EventQuery {
  /** That request's event; 0 or absent takes the oldest. At least 0. */
  requestId?: number | null;
}

/** An event, or null if it is pending, unknown or already taken. */
export type PolledEvent = ActionEvent | null;

/**
 * The result of a request, or input by a real player. The counters are those of the moment when
 * it was emitted.
 */
export interface ActionEvent {
  /** The request's id; 0 for a real player's input. At least 0. */
  requestId: number;
  /** An action, by its code. */
  action: Action;
  /** Whether the game handled it. */
  succeeded: boolean;
  /** 0, or the code of an action error. At least -7, at most 0. */
  error: number;
  /** The target; empty if there was none. */
  nodeId: string;
  /** What the adapter reported; empty if sensitive. */
  value: string;
  /** Whether the value was withheld. */
  sensitive: boolean;
  /** Starts at 1 and gains 1 with each successful reset. At least 1. */
  sessionEpoch: number;
  /** Frames accepted in this epoch. At least 0. */
  frameSequence: number;
  /** Frames of this epoch that differed from the one before. At least 0. */
  revision: number;
}

/**
 * A request that passed every check that the tree allows. The adapter performs it and completes
 * it once.
 */
export interface AdapterRequest {
  /** The id to complete. At least 0. */
  requestId: number;
  /** The target; absent for a key that goes to the focused control. Not empty. */
  nodeId?: string;
  /** The value or key is a secret: never log it. */
  sensitive: boolean;
  /** What to do, with its arguments parsed. */
  operation: Operation;
}

/** Press and release the pointer on it. */
export interface ClickOperation {
  type: "click";
}

/** Give it the keyboard focus. */
export interface FocusOperation {
  type: "focus";
}

/** Replace the text of a textbox, as typing would. */
export interface SetTextOperation {
  type: "set_text";
  /** The new text. */
  text: string;
}

/** Move a slider. */
export interface SetNumberOperation {
  type: "set_number";
  /** Finite, and within the range that the node published. */
  number: number;
}

/** Turn it on or off. */
export interface SetCheckedOperation {
  type: "set_checked";
  /** The state to leave it in. */
  checked: boolean;
}

/** Choose one of its options, or choose the row or tab itself. */
export interface SelectOperation {
  type: "select";
  /** The option. Absent when the node is itself the row or tab. Not empty. */
  choice?: string;
}

/** Scroll its content. */
export interface ScrollOperation {
  type: "scroll";
  /** To the right. */
  deltaX: number;
  /** Down. */
  deltaY: number;
  /** What a scroll distance counts. */
  unit: ScrollUnit;
}

/** Press and release a key. */
export interface PressKeyOperation {
  type: "press_key";
  /** A physical key, by its W3C code. */
  key: Key;
  /** The sum of the modifier keys that are held. At least 0, at most 15. */
  modifiers: number;
  /** The character that the press types, or empty. */
  text: string;
}

/** Move the pointer onto any visible node. */
export interface HoverOperation {
  type: "hover";
  /** Where, from the node's top left corner. By default, the middle of what can be seen of it. */
  offset?: Point;
}

/** Click any visible node, whatever its role. */
export interface LeftClickOperation {
  type: "left_click";
  /** Where, from the node's top left corner. By default, the middle of what can be seen of it. */
  offset?: Point;
}

/** Double-click any visible node. */
export interface DoubleClickOperation {
  type: "double_click";
  /** Where, from the node's top left corner. By default, the middle of what can be seen of it. */
  offset?: Point;
}

/** Right-click any visible node. */
export interface RightClickOperation {
  type: "right_click";
  /** Where, from the node's top left corner. By default, the middle of what can be seen of it. */
  offset?: Point;
}

/** Touch any visible node and let go. */
export interface TapOperation {
  type: "tap";
  /** Where, from the node's top left corner. By default, the middle of what can be seen of it. */
  offset?: Point;
}

/** Press on any visible node, move, and let go. */
export interface DragOperation {
  type: "drag";
  /** Where, from the node's top left corner. By default, the middle of what can be seen of it. */
  offset?: Point;
  /** The node to drop on. By default the drag ends where it began. Not empty. */
  toNodeId?: string;
  /** Added to where the drag ends. */
  by?: Point;
}

/** What to do, with its arguments parsed. */
export type Operation = ClickOperation | FocusOperation | SetTextOperation | SetNumberOperation | SetCheckedOperation | SelectOperation | ScrollOperation | PressKeyOperation | HoverOperation | LeftClickOperation | DoubleClickOperation | RightClickOperation | TapOperation | DragOperation;

/** Something that an adapter may declare that it does. */
export const AdapterHook = {
  /** It refuses a covered target with `hidden`, and names the cover. */
  HitTest: "hit_test",
  /** It scrolls a target into view before acting on it. */
  ScrollIntoView: "scroll_into_view",
  /** It performs gestures. */
  Gestures: "gestures",
  /** It asks between frames whether to go on, and holds the engine's main thread if not. */
  EngineStep: "engine_step",
} as const;
export type AdapterHook = (typeof AdapterHook)[keyof typeof AdapterHook];

/**
 * What a game says of a control that it draws itself. For an absent member the adapter uses
 * what the engine knows.
 */
export interface ControlDescription {
  /** What kind of control a node is. The role decides its actions. */
  role?: Role;
  /** What a person would call it. */
  label?: string;
  /** The text that it displays. */
  text?: string;
  /** Its value. */
  value?: string;
  /** Whether it takes input. */
  enabled?: boolean;
  /**
   * What the adapter observes of a control. The selection, the scroll position and its
   * maximum are pairs, which only an agent policy can split.
   */
  state?: NodeState;
  /** Things inside it that are not controls to the engine, such as the slots of an inventory. */
  parts?: ControlPart[];
}

/** One part of a control that a game draws itself. */
export interface ControlPart {
  /** What kind of control a node is. The role decides its actions. */
  role: Role;
  /** In the control's own coordinates. */
  bounds: Bounds;
  /** What a person would call it. */
  label?: string;
  /** The text that it displays. */
  text?: string;
  /** Its value. */
  value?: string;
  /** Whether it takes input. */
  enabled?: boolean;
  /**
   * What the adapter observes of a control. The selection, the scroll position and its
   * maximum are pairs, which only an agent policy can split.
   */
  state?: NodeState;
}

/** Whether the clock follows real time. */
export const ClockState = {
  /** It does. */
  Running: "running",
  /** It moves only when told to run. */
  Paused: "paused",
} as const;
export type ClockState = (typeof ClockState)[keyof typeof ClockState];

/** The state of the clock. */
export interface ClockStatus {
  /** The version of this document. Always `1`. */
  schemaVersion: 1;
  /** Whether a client has installed it. */
  installed: boolean;
  /** Whether the clock follows real time. */
  state: ClockState;
  /** Its time. At least 0. */
  nowMs: number;
  /** The step of a run that names none. Greater than 0. */
  defaultStepMs: number;
  /** Time that is queued and not yet stepped. At least 0. */
  pendingMs: number;
  /** Gains 1 with each install and each reset of the clock. At least 0. */
  generation: number;
  /** The last run whose steps have all been taken, and shown in a frame. At least 0. */
  completedOperationSequence: number;
}

/** How the clock starts. Unknown fields are ignored. */
export interface ClockInstall {
  /** Its time; 0 by default. At least 0. */
  initialTimeMs?: number;
  /** Its default step; a sixtieth of a second by default. Greater than 0. */
  stepMs?: number;
}

/** How far to run the paused clock. Unknown fields are ignored. */
export interface ClockRun {
  /** How far. At least 0. */
  durationMs: number;
  /** In steps of this size, the last perhaps shorter. Greater than 0. */
  stepMs?: number;
}

/**
 * The state of the clock with the run queued. The run is over once `completedOperationSequence`
 * reaches `operationSequence`.
 */
export interface ClockRunReceipt {
  /** The version of this document. Always `1`. */
  schemaVersion: 1;
  /** Whether a client has installed it. */
  installed: boolean;
  /** Whether the clock follows real time. */
  state: ClockState;
  /** Its time. At least 0. */
  nowMs: number;
  /** The step of a run that names none. Greater than 0. */
  defaultStepMs: number;
  /** Time that is queued and not yet stepped. At least 0. */
  pendingMs: number;
  /** Gains 1 with each install and each reset of the clock. At least 0. */
  generation: number;
  /** The last run whose steps have all been taken, and shown in a frame. At least 0. */
  completedOperationSequence: number;
  /** The number of this run. At least 0. */
  operationSequence: number;
  /** The epoch in which it was queued. At least 1. */
  completionSessionEpoch: number;
  /** The frame at which it was queued. At least 0. */
  completionAfterFrameSequence: number;
}

/** Why the clock refused. On the wire the error is its name. */
export const ClockError = {
  /** A time that is negative, not finite, or too small to move the clock. */
  InvalidDuration: -1,
  /** Install it first. */
  NotInstalled: -2,
  /** It is already installed, is running, or has time pending. */
  InvalidState: -3,
  /** The run has too many steps. */
  ExecutionLimit: -4,
} as const;
export type ClockError = (typeof ClockError)[keyof typeof ClockError];

/** What the runtime holds. */
export interface ContextStatus {
  /** Starts at 1 and gains 1 with each successful reset. At least 1. */
  sessionEpoch: number;
  /** Frames accepted in this epoch. At least 0. */
  frameSequence: number;
  /** Frames of this epoch that differed from the one before. At least 0. */
  revision: number;
  /** Nodes in the tree. At least 0. */
  nodeCount: number;
  /** Requests that are queued. At least 0. */
  pendingRequestCount: number;
  /** Requests that the adapter has taken and not completed. At least 0. */
  inFlightRequestCount: number;
  /** Events that nobody has polled. At least 0. */
  unconsumedEventCount: number;
  /** Log entries. At least 0. */
  logCount: number;
  /** Whether an image is stored. */
  hasScreenshot: boolean;
  /**
   * The action code of the oldest queued request, else of the oldest in flight, else 0. At
   * least 0, at most 7.
   */
  firstPendingAction: number;
  /** That request's node, or empty. */
  firstPendingNodeId: string;
  /** The action code of the oldest event, or 0. At least 0, at most 7. */
  firstEventAction: number;
  /** That event's node, or empty. */
  firstEventNodeId: string;
  /** Frames of the World Object Tree. At least 0. */
  worldFrameSequence: number;
  /** Its revision. At least 0. */
  worldRevision: number;
  /** Its objects. At least 0. */
  worldObjectCount: number;
}

/** What to reset. Unknown fields are ignored. */
export interface ResetOptions {
  /**
   * The current epoch, so that one reset cannot undo the work that followed another. At least
   * 1\.
   */
  expectedSessionEpoch: number;
  /** The sum of the reset flags; 207 by default. At least 0. */
  flags?: number | null;
  /**
   * 2 takes `flags` as they are. With 1, or with `flags` and no version, masks that once
   * meant "everything" are widened. At least 1, at most 2.
   */
  flagsVersion?: number;
  /** Refuse if requests or events would be discarded. */
  strict?: boolean | null;
}

/** The bits of `flags`. */
export const ResetFlag = {
  /** The tree, and any half-built frame. */
  Nodes: 1,
  /** Queued and in-flight requests, which get no event. */
  Requests: 2,
  /** Events that nobody has polled. */
  Events: 4,
  /** Both histories, their counter and their timer. */
  History: 8,
  /** The logs and their counter. */
  Logs: 16,
  /** The stored image. */
  Screenshot: 32,
  /** The virtual clock. */
  Clock: 64,
  /** The World Object Tree. */
  World: 128,
} as const;
export type ResetFlag = (typeof ResetFlag)[keyof typeof ResetFlag];

/** How a reset ended. Unless it is done, nothing changed. */
export const ResetResult = {
  /** The epoch has risen. */
  Done: 1,
  /** `flags` has an unknown bit. */
  InvalidArgument: -1,
  /** It was strict, and there were requests or events to discard. */
  Dirty: -2,
  /** The expected epoch is not the current one. */
  StaleEpoch: -3,
} as const;
export type ResetResult = (typeof ResetResult)[keyof typeof ResetResult];

/** What a reset found and what it discarded. */
export interface ResetReport {
  /** How a reset ended. Unless it is done, nothing changed. */
  result: ResetResult;
  /** The epoch before. At least 0. */
  previousSessionEpoch: number;
  /** The epoch now. At least 0. */
  sessionEpoch: number;
  /** Requests that are queued. At least 0. */
  pendingRequestCount: number;
  /** Requests that the adapter has taken and not completed. At least 0. */
  inFlightRequestCount: number;
  /** Events that nobody has polled. At least 0. */
  unconsumedEventCount: number;
  /** Nodes discarded. At least 0. */
  discardedNodeCount: number;
  /** Queued requests discarded. At least 0. */
  discardedPendingRequestCount: number;
  /** In-flight requests discarded. At least 0. */
  discardedInFlightRequestCount: number;
  /** Events discarded. At least 0. */
  discardedEventCount: number;
  /** Log entries discarded. At least 0. */
  discardedLogCount: number;
  /** World objects discarded. At least 0. */
  discardedWorldObjectCount: number;
  /** Whether a stored image was discarded. */
  discardedScreenshot: boolean;
  /**
   * The action code of the oldest queued request, else of the oldest in flight, else 0. At
   * least 0, at most 7.
   */
  firstPendingAction: number;
  /** That request's node, or empty. */
  firstPendingNodeId: string;
  /** The action code of the oldest event, or 0. At least 0, at most 7. */
  firstEventAction: number;
  /** That event's node, or empty. */
  firstEventNodeId: string;
}

/** The state of the runtime. */
export interface Diagnostics {
  /** The version of this document. Always `1`. */
  schemaVersion: 1;
  /** Starts at 1 and gains 1 with each successful reset. At least 1. */
  sessionEpoch: number;
  /** Frames accepted in this epoch. At least 0. */
  frameSequence: number;
  /** Frames of this epoch that differed from the one before. At least 0. */
  revision: number;
  /** How many entries each history keeps. At least 0. */
  historyLimit: number;
  /** Requests that are queued. At least 0. */
  pendingRequestCount: number;
  /** Requests that the adapter has taken and not completed. At least 0. */
  inFlightRequestCount: number;
  /** Events that nobody has polled. At least 0. */
  unconsumedEventCount: number;
  /** Whatever the game says of itself. */
  environment: { [key: string]: unknown };
  /** The versions and capabilities of a running game. */
  version: Version;
  /** The last frame that the runtime accepted. */
  uiTree: UiTree;
  /** Queued requests, then those in flight. */
  pendingRequests: PendingRequest[];
  /** Requests as they were queued and taken. */
  operations: HistoryEntry[];
  /** Events as they were emitted, polled or not. */
  events: HistoryEntry[];
  /** The newest entries, oldest first. */
  logs: LogEntry[];
  /** The stored image, if any. */
  screenshot: Screenshot | null;
}

/** A request without a result yet. */
export interface PendingRequest {
  /** Its id. At least 0. */
  requestId: number;
  /** An action, by its name. */
  action: ActionName;
  /** Its target, or empty. */
  nodeId: string;
  /** Its value; empty if sensitive. */
  value: string;
  /** Whether the value was withheld. */
  sensitive: boolean;
}

/** A step in the life of a request. */
export const HistoryPhase = {
  /** It was accepted. */
  Enqueued: "enqueued",
  /** The adapter took it. */
  Consumed: "consumed",
  /** Its event was emitted. */
  Observed: "observed",
} as const;
export type HistoryPhase = (typeof HistoryPhase)[keyof typeof HistoryPhase];

/**
 * One step of one request. From `deltaX` on, the members of an observed event are zero, false
 * or empty.
 */
export interface HistoryEntry {
  /** Counts the entries of both histories from 1. At least 1. */
  sequence: number;
  /** Since the runtime was created or its history was reset. At least 0. */
  elapsedMilliseconds: number;
  /** The tree's revision then. At least 0. */
  revision: number;
  /** A step in the life of a request. */
  phase: HistoryPhase;
  /** The request's id; 0 for a real player's input. At least 0. */
  requestId: number;
  /** An action, by its name. */
  action: ActionName;
  /** The target, or empty. */
  nodeId: string;
  /** How an action ended. */
  status: ActionStatus;
  /** 0, or the code of an action error. At least -7, at most 0. */
  errorCode: number;
  /** Empty if sensitive. */
  value: string;
  /** Whether `value`, `key` and `boolValue` were withheld. */
  sensitive: boolean;
  /** As requested. */
  deltaX: number;
  /** As requested. */
  deltaY: number;
  /** The requested `checked`. */
  boolValue: boolean;
  /** As requested. */
  key: string;
  /** The sum of the modifier keys that are held. At least 0, at most 15. */
  modifiers: number;
  /** What a scroll distance counts. */
  scrollUnit: ScrollUnit;
}

/** How long a freeze lasts. */
export interface FreezeOptions {
  /** Outlive this connection. By default the freeze ends with it. */
  stay?: boolean;
}

/** Where the engine stands. */
export interface EngineStatus {
  /** Whether it is held between frames. */
  frozen: boolean;
  /** Starts at 1 and gains 1 with each successful reset. At least 1. */
  sessionEpoch: number;
  /** Frames accepted in this epoch. At least 0. */
  frameSequence: number;
  /** The tree's revision. At least 0. */
  revision: number;
}

/** How far to run. */
export interface StepRequest {
  /**
   * How many frames; with `until`, the most. By default 1, and with `until` 600. At least 0,
   * at most 1000000.
   */
  frames?: number;
  /** Stop after the first frame in which this holds, or at once if it does. */
  until?: Condition;
}

/** The frames have run. */
export interface StepResult {
  /** How many. At least 0. */
  frames: number;
  /** Whether the engine is held again. If not, it has run on since. */
  frozen: boolean;
  /** Starts at 1 and gains 1 with each successful reset. At least 1. */
  sessionEpoch: number;
  /** Frames accepted in this epoch. At least 0. */
  frameSequence: number;
  /** The tree's revision. At least 0. */
  revision: number;
  /** With `until`: whether the condition held. */
  met?: boolean;
  /** If it did not: what the last frame showed. */
  seen?: string;
}

/** Game input by frame. Whatever it still holds at its end is released. */
export interface Timeline {
  /** In any order. Those of one frame are applied in the order given. At most 10000 items. */
  steps: TimelineStep[];
  /**
   * Last at least this long. By default it ends with its last step. At least 0, at most
   * 1000000\.
   */
  frames?: number;
}

/** One input, and when. */
export interface TimelineStep {
  /** The first frame that is to see it, counting from 0. At least 0, at most 1000000. */
  frame: number;
  /**
   * One of the sixteen input commands, strictly typed. With an `id` beside its members, it is
   * a request.
   */
  input: GameInput;
  /** For a hold: release it after this many frames. At least 1, at most 1000000. */
  frames?: number;
}

/** The game has processed every step, and the releases at the end. */
export interface TimelineResult {
  /** How many frames that took. At least 0. */
  frames: number;
  /** Starts at 1 and gains 1 with each successful reset. At least 1. */
  sessionEpoch: number;
  /** Frames accepted in this epoch. At least 0. */
  frameSequence: number;
  /** The tree's revision. At least 0. */
  revision: number;
  /**
   * True if it has keys or text, and a frame showed a masked textbox meanwhile. Otherwise
   * absent.
   */
  sensitive?: boolean;
}

/** A count or id that every JSON parser reads exactly. At least 0. */
export type Counter = number;

/** Starts at 1 and gains 1 with each successful reset. At least 1. */
export type Epoch = number;

/**
 * Chosen by the client to pair a reply with its request. A request without a usable one is
 * answered with 0. At least 0.
 */
export type MessageId = number;

/** The members of a request that are not fields of its command. */
export interface RequestHeader {
  /**
   * Chosen by the client to pair a reply with its request. A request without a usable one is
   * answered with 0. At least 0.
   */
  id?: number;
  /** The name of a command in the catalog. */
  type: string;
}

/** The reply to a command that succeeded. */
export interface SuccessReply {
  /** The `id` of the request, or 0. At least 0. */
  id: number;
  /** Always true. Always `true`. */
  ok: true;
  /** The result that the catalog names for the command. Present even when null. */
  result: unknown;
}

/** The reply to a command that was refused or failed. */
export interface ErrorReply {
  /** The `id` of the request, or 0. At least 0. */
  id: number;
  /** Always false. Always `false`. */
  ok: false;
  /** Starts with one of the texts that the catalog lists for the command. Not empty. */
  error: string;
}

/** The fields of one of Gua's commands that takes none. Unknown fields are ignored. */
export type NoFields = { [key: string]: never };

/** An object with no members. */
export type Empty = { [key: string]: never };

/**
 * How an error text starts. A code in snake case is followed by a colon and an explanation for
 * people.
 */
export const Refusal = {
  /**
   * The command, whose name follows, is unknown. The name is empty if the message was not a
   * JSON object with a `type`.
   */
  UnsupportedCommand: "Unsupported command: ",
  /** The action was not queued. The name of an action error follows. */
  ActionRejected: "Gua action rejected: ",
  /** No image came in time, and the request was withdrawn. */
  CaptureTimedOut: "capture_screenshot timed out",
  /** Too many captures are open. */
  CaptureNotQueued: "capture_screenshot request could not be queued",
  /** `expectedSessionEpoch` is absent or not a positive integer. */
  ResetNeedsEpoch: "reset_context requires expectedSessionEpoch",
  /** `flagsVersion` is neither 1 nor 2. */
  ResetBadFlagsVersion: "reset_context requires a supported flagsVersion when supplied",
  /** The game does not offer the command's capability, or not in this profile. */
  Unsupported: "unsupported",
  /** The fields of `query_world_objects` break its schema. */
  InvalidWorldSelector: "invalid world selector",
  /** The subscription is not one of this connection's, or the connection has too many. */
  ObserveRejected: "observe_rejected",
  /** A field, which is named, is missing, unknown, mistyped or out of range. */
  InvalidRequest: "invalid_request",
  /** The request is past one of the stated limits. */
  LimitExceeded: "limit_exceeded",
  /** The game is not running frames, so there is no current tree. */
  NoFrames: "no_frames",
  /** The wait ended first. What was seen follows, frame by frame. */
  Timeout: "timeout",
  /** The locator matched several nodes, which are listed. */
  Ambiguous: "ambiguous",
  /** The client cancelled the command. */
  Cancelled: "cancelled",
  /** A reset came while the command was waiting. */
  StaleSession: "stale_session",
  /** The game's grant does not allow it, or has ended. */
  NotAuthorized: "not_authorized",
  /** The batch is unknown, delivered, dropped or another connection's. */
  Stale: "stale",
  /** The queue of batches is full. */
  Capacity: "capacity",
  /** The batch is past an advertised limit, or uses an id that is held. */
  SpatialRejected: "spatial_rejected",
  /** The runtime failed. This is a bug in it; the game is unharmed. */
  Internal: "internal",
  /** The input was not queued. The name of an input error follows. */
  InputRejected: "Gua game input rejected: ",
  /** It is not an integer from 0 to 3. */
  BadGamepadIndex: "invalid gamepadIndex",
  /** It is absent or not a positive integer. */
  PollNeedsRequestId: "poll_game_input requires requestId",
  /** The search breaks its schema. */
  BadInputSearch: "invalid game input selector",
  /** The command takes no fields. */
  BadInputMetadataRequest: "invalid game input metadata request",
  /** A bad guard, a repeated member, or a field that no guarded command has. */
  InvalidGuard: "invalid_guard",
  /** The guard is not the request's, or the epoch has moved. The outcome is unknown. */
  StaleGuard: "stale_guard",
  /** The connection has too many unread guarded requests. */
  GuardedRequestLimit: "guarded_request_limit",
  /** The request was guarded, so its poll must be. */
  GuardedPollRequired: "guarded_poll_required",
  /** The target is not ready, and cannot become so while the engine is frozen. */
  Frozen: "frozen",
} as const;
export type Refusal = (typeof Refusal)[keyof typeof Refusal];

/** What a listening game writes into a file that only its user can read, so that tools find it. */
export interface RunningGame {
  /** The WebSocket URL, token included. Matching `^ws://`. */
  url: string;
  /** The game's process id. At least 0. */
  pid: number;
}

/** The bits with which a game grants kinds of input. */
export const InputGrant = {
  /** The actions that it publishes. */
  Semantic: 1,
  /** Physical keys. */
  Keyboard: 2,
  /** Pointer motion, buttons and wheel. */
  Pointer: 4,
  /** Four Standard Gamepads. */
  Gamepad: 8,
  /** Typed text. */
  Text: 16,
} as const;
export type InputGrant = (typeof InputGrant)[keyof typeof InputGrant];

/** What an action takes. */
export const InputValueType = {
  /** True or false. */
  Button: "button",
  /** A number. */
  Axis1d: "axis1d",
  /** An object with the numbers `x` and `y`. */
  Vector2: "vector2",
  /** A string of up to 40 characters. It is a pulse, and is never held. */
  Text: "text",
} as const;
export type InputValueType = (typeof InputValueType)[keyof typeof InputValueType];

/** A value type in searches and in the C ABI. */
export const InputValueTypeCode = {
  /** True or false. */
  Button: 1,
  /** A number. */
  Axis1d: 2,
  /** An object with the numbers `x` and `y`. */
  Vector2: 3,
  /** A string of up to 40 characters. It is a pulse, and is never held. */
  Text: 4,
} as const;
export type InputValueTypeCode = (typeof InputValueTypeCode)[keyof typeof InputValueTypeCode];

/** How careful an agent should be. It changes nothing. */
export const InputRisk = {
  /** Freely repeatable. */
  Safe: "safe",
  /** Has a cost. */
  Caution: "caution",
  /** Cannot be undone. */
  Dangerous: "dangerous",
} as const;
export type InputRisk = (typeof InputRisk)[keyof typeof InputRisk];

/** The bounds of a number, or of both members of a vector. */
export interface InputRange {
  /** The least value. */
  minimum: number;
  /** The greatest value. */
  maximum: number;
}

/** Something that a player can mean to do, whatever key it is bound to. It must hold no secret. */
export interface InputAction {
  /** Unique in the map. At most 127 characters, matching `^[a-z][a-z0-9_.-]*$`. */
  id: string;
  /** What it does; may be empty. */
  description: string;
  /** What an action takes. */
  valueType: InputValueType;
  /** The bounds of a number, or of both members of a vector. */
  range?: InputRange;
  /** Whether a button may be set, and not only pressed. */
  holdable: boolean;
  /** Whether it may be used now. */
  active: boolean;
  /** The player's own controls for it, for information. */
  bindings: string[];
  /** How careful an agent should be. It changes nothing. */
  risk: InputRisk;
  /** Each use needs `confirmed: true`. */
  requiresConfirmation: boolean;
  /** A group to search by. At most 127 characters, matching `^[a-z][a-z0-9_.-]*$`. */
  category?: string;
  /** Other names to search by. At most 16 items, without repeats. */
  aliases: string[];
  /** Labels to search by. At most 16 items, without repeats. */
  tags: string[];
  /** Whether a Player may know of something at all. */
  agentExposure: AgentExposure;
  /** A small JSON Schema that every value must satisfy. */
  valueSchema?: unknown;
  /** Valid values. At most 16 items. */
  examples?: unknown[] | null;
}

/** The actions that the game publishes. */
export interface InputActionMap {
  /** 2 in the replies of the `_v2` commands, which alone have metadata. At least 1, at most 2. */
  schemaVersion: number;
  /** Starts at 1 and gains 1 with each successful reset. At least 1. */
  sessionEpoch: number;
  /** Gains 1 when the context or an action changes, as this profile sees them. At least 0. */
  revision: number;
  /** The situation that the actions are for; `unknown` before the first. Not empty. */
  context: string;
  /** In the order of registration. */
  actions: InputAction[];
}

/** Criteria that must all hold. Case counts, and unknown fields are refused. */
export interface InputActionSearch {
  /** Its whole id. At most 127 characters, matching `^[a-z][a-z0-9_.-]*$`. */
  actionId?: string;
  /**
   * A part of its id, its description or an alias. Not empty, at most 128 characters,
   * matching `^[^\u0000]*$`.
   */
  query?: string;
  /** A value type in searches and in the C ABI. */
  valueType?: InputValueTypeCode;
  /** How a selector tests a flag. */
  active?: StateFilter;
  /** Nothing matches unless this is the current context. Not empty, matching `^[^\u0000]*$`. */
  context?: string;
  /** Its category. At most 127 characters, matching `^[a-z][a-z0-9_.-]*$`. */
  category?: string;
  /** It has all of these. At most 16 items, without repeats. */
  tags?: string[];
  /** The most to return; 20 by default. At least 1, at most 100. */
  limit?: number;
}

/** The actions that a search found. */
export interface InputActionMatches {
  /** 2 in the replies of the `_v2` commands, which alone have metadata. At least 1, at most 2. */
  schemaVersion: number;
  /** Starts at 1 and gains 1 with each successful reset. At least 1. */
  sessionEpoch: number;
  /** Gains 1 when the context or an action changes, as this profile sees them. At least 0. */
  revision: number;
  /** The situation that the actions are for; `unknown` before the first. Not empty. */
  context: string;
  /** How many are returned. At least 0. */
  count: number;
  /** Whether the limit left some out. */
  truncated: boolean;
  /** Sorted by id. */
  actions: InputAction[];
}

/** How a pointer move is measured. */
export const PointerMode = {
  /** To a position. */
  Absolute: "absolute",
  /** By a distance in pixels. */
  Delta: "delta",
} as const;
export type PointerMode = (typeof PointerMode)[keyof typeof PointerMode];

/** What an absolute position counts. */
export const CoordinateSpace = {
  /** The same pixels as bounds. */
  ViewportPixels: "viewport_pixels",
  /** Fractions of the width and height, from 0 to 1. */
  ViewportNormalized: "viewport_normalized",
} as const;
export type CoordinateSpace = (typeof CoordinateSpace)[keyof typeof CoordinateSpace];

/** A pointer button: left, right, middle, or one of the two at the side. */
export const PointerButton = {
  /** `primary`. */
  Primary: "primary",
  /** `secondary`. */
  Secondary: "secondary",
  /** `auxiliary`. */
  Auxiliary: "auxiliary",
  /** `back`. */
  Back: "back",
  /** `forward`. */
  Forward: "forward",
} as const;
export type PointerButton = (typeof PointerButton)[keyof typeof PointerButton];

/** What a turn of the wheel counts. */
export const WheelUnit = {
  /** `pixels`. */
  Pixels: "pixels",
  /** `lines`. */
  Lines: "lines",
} as const;
export type WheelUnit = (typeof WheelUnit)[keyof typeof WheelUnit];

/** A button of the Standard Gamepad. The triggers are on or off. */
export const GamepadButton = {
  /** `south`. */
  South: "south",
  /** `east`. */
  East: "east",
  /** `west`. */
  West: "west",
  /** `north`. */
  North: "north",
  /** `left_shoulder`. */
  LeftShoulder: "left_shoulder",
  /** `right_shoulder`. */
  RightShoulder: "right_shoulder",
  /** `left_trigger`. */
  LeftTrigger: "left_trigger",
  /** `right_trigger`. */
  RightTrigger: "right_trigger",
  /** `back`. */
  Back: "back",
  /** `start`. */
  Start: "start",
  /** `left_stick`. */
  LeftStick: "left_stick",
  /** `right_stick`. */
  RightStick: "right_stick",
  /** `dpad_up`. */
  DpadUp: "dpad_up",
  /** `dpad_down`. */
  DpadDown: "dpad_down",
  /** `dpad_left`. */
  DpadLeft: "dpad_left",
  /** `dpad_right`. */
  DpadRight: "dpad_right",
} as const;
export type GamepadButton = (typeof GamepadButton)[keyof typeof GamepadButton];

/** An axis of the Standard Gamepad. */
export const GamepadAxis = {
  /** `left_stick_x`. */
  LeftStickX: "left_stick_x",
  /** `left_stick_y`. */
  LeftStickY: "left_stick_y",
  /** `right_stick_x`. */
  RightStickX: "right_stick_x",
  /** `right_stick_y`. */
  RightStickY: "right_stick_y",
} as const;
export type GamepadAxis = (typeof GamepadAxis)[keyof typeof GamepadAxis];

/** Presses a button action and lets go. */
export interface PressGameInputActionGameInput {
  type: "press_game_input_action";
  /**
   * One of the actions that the game publishes. At most 127 characters, matching
   * `^[a-z][a-z0-9_.-]*$`.
   */
  actionId: string;
  /** Needed for an action that `requiresConfirmation`. */
  confirmed?: boolean;
}

/** Holds an action at a value. */
export interface SetGameInputActionGameInput {
  type: "set_game_input_action";
  /**
   * One of the actions that the game publishes. At most 127 characters, matching
   * `^[a-z][a-z0-9_.-]*$`.
   */
  actionId: string;
  /** Of the action's type, and within its range. */
  value: unknown;
  /** How long the hold lasts unless it is renewed; 5000 by default. At least 1, at most 60000. */
  leaseMs?: number;
  /** Needed for an action that `requiresConfirmation`. */
  confirmed?: boolean;
  /** Only the game may see the value. */
  sensitive?: boolean;
  /** Names the secret in a recording. The runtime ignores it. Not empty. */
  secretKey?: string;
}

/** Ends this connection's hold on an action. */
export interface ReleaseGameInputActionGameInput {
  type: "release_game_input_action";
  /**
   * One of the actions that the game publishes. At most 127 characters, matching
   * `^[a-z][a-z0-9_.-]*$`.
   */
  actionId: string;
}

/** Holds a key. */
export interface KeyDownGameInput {
  type: "key_down";
  /** A physical key, by its W3C code. */
  code: Key;
  /** How long the hold lasts unless it is renewed; 5000 by default. At least 1, at most 60000. */
  leaseMs?: number;
}

/** Ends this connection's hold on a key. */
export interface KeyUpGameInput {
  type: "key_up";
  /** A physical key, by its W3C code. */
  code: Key;
  /** How long the hold lasts unless it is renewed; 5000 by default. At least 1, at most 60000. */
  leaseMs?: number;
}

/** Presses a key and lets go. */
export interface PressPhysicalKeyGameInput {
  type: "press_physical_key";
  /** A physical key, by its W3C code. */
  code: Key;
  /** How long the hold lasts unless it is renewed; 5000 by default. At least 1, at most 60000. */
  leaseMs?: number;
}

/** Moves the pointer. */
export interface PointerMoveGameInput {
  type: "pointer_move";
  /** How a pointer move is measured. */
  mode: PointerMode;
  /** Required with `absolute`, and forbidden with `delta`. */
  coordinateSpace?: CoordinateSpace;
  /** To the right. */
  x: number;
  /** Down. */
  y: number;
}

/** Holds a pointer button. */
export interface PointerButtonDownGameInput {
  type: "pointer_button_down";
  /** A pointer button: left, right, middle, or one of the two at the side. */
  button: PointerButton;
  /** How long the hold lasts unless it is renewed; 5000 by default. At least 1, at most 60000. */
  leaseMs?: number;
}

/** Ends this connection's hold on a pointer button. */
export interface PointerButtonUpGameInput {
  type: "pointer_button_up";
  /** A pointer button: left, right, middle, or one of the two at the side. */
  button: PointerButton;
  /** How long the hold lasts unless it is renewed; 5000 by default. At least 1, at most 60000. */
  leaseMs?: number;
}

/** Turns the wheel. */
export interface PointerWheelGameInput {
  type: "pointer_wheel";
  /** To the right. */
  deltaX?: number;
  /** Down. */
  deltaY?: number;
  /** Pixels by default. */
  wheelUnit?: WheelUnit;
}

/** Holds a gamepad button. */
export interface GamepadButtonDownGameInput {
  type: "gamepad_button_down";
  /** A button of the Standard Gamepad. The triggers are on or off. */
  button: GamepadButton;
  /** Which gamepad; 0 by default. At least 0, at most 3. */
  gamepadIndex?: number;
  /** How long the hold lasts unless it is renewed; 5000 by default. At least 1, at most 60000. */
  leaseMs?: number;
}

/** Ends this connection's hold on a gamepad button. */
export interface GamepadButtonUpGameInput {
  type: "gamepad_button_up";
  /** A button of the Standard Gamepad. The triggers are on or off. */
  button: GamepadButton;
  /** Which gamepad; 0 by default. At least 0, at most 3. */
  gamepadIndex?: number;
  /** How long the hold lasts unless it is renewed; 5000 by default. At least 1, at most 60000. */
  leaseMs?: number;
}

/** Holds a stick at a position. */
export interface SetGamepadAxisGameInput {
  type: "set_gamepad_axis";
  /** An axis of the Standard Gamepad. */
  axis: GamepadAxis;
  /** Right and down are positive. At least -1, at most 1. */
  value: number;
  /** Which gamepad; 0 by default. At least 0, at most 3. */
  gamepadIndex?: number;
  /** How long the hold lasts unless it is renewed; 5000 by default. At least 1, at most 60000. */
  leaseMs?: number;
}

/** Ends this connection's holds on one gamepad. */
export interface ResetGamepadGameInput {
  type: "reset_gamepad";
  /** Which gamepad; 0 by default. At least 0, at most 3. */
  gamepadIndex?: number;
}

/** Types text. */
export interface TextInputGameInput {
  type: "text_input";
  /** What to type. At most 40 characters. */
  text: string;
  /** Only the game may see the value. */
  sensitive?: boolean;
  /** Names the secret in a recording. The runtime ignores it. Not empty. */
  secretKey?: string;
}

/** Ends every hold of this connection, and of no other. */
export interface ReleaseAllGameInputsGameInput {
  type: "release_all_game_inputs";
}

/**
 * One of the sixteen input commands, strictly typed. With an `id` beside its members, it is a
 * request.
 */
export type GameInput = PressGameInputActionGameInput | SetGameInputActionGameInput | ReleaseGameInputActionGameInput | KeyDownGameInput | KeyUpGameInput | PressPhysicalKeyGameInput | PointerMoveGameInput | PointerButtonDownGameInput | PointerButtonUpGameInput | PointerWheelGameInput | GamepadButtonDownGameInput | GamepadButtonUpGameInput | SetGamepadAxisGameInput | ResetGamepadGameInput | TextInputGameInput | ReleaseAllGameInputsGameInput;

/**
 * The fields of the sixteen input commands as the runtime reads them. Null is the same as
 * absent, and unknown fields are ignored. `GameInput` says which fields each command uses, and
 * their limits.
 */
export interface InputFields {
  /** The action. */
  actionId?: string | null;
  /** The key. */
  code?: string | null;
  /** The pointer mode. */
  mode?: string | null;
  /** The coordinate space. */
  coordinateSpace?: string | null;
  /** The pointer or gamepad button. */
  button?: string | null;
  /** The wheel unit. */
  wheelUnit?: string | null;
  /** The gamepad axis. */
  axis?: string | null;
  /** What to type. */
  text?: string | null;
  /** To the right; else `deltaX`. */
  x?: number | null;
  /** Down; else `deltaY`. */
  y?: number | null;
  /** To the right. */
  deltaX?: number | null;
  /** Down. */
  deltaY?: number | null;
  /** For an action or an axis. */
  value?: unknown;
  /** Which gamepad. */
  gamepadIndex?: unknown;
  /** How long a hold lasts. At least -9007199254740991. */
  leaseMs?: number | null;
  /** For an action that requires it. */
  confirmed?: boolean | null;
  /** Only the game may see the value. */
  sensitive?: boolean | null;
}

/** The input is queued. */
export interface InputReceipt {
  /** Counts from 1, apart from UI actions, and may skip numbers. At least 1. */
  requestId: number;
}

/** Why input was refused or failed. */
export const InputError = {
  /**
   * A lease of 0 or over 60 s, a coordinate that is not finite, an unknown owner, a stale
   * guard, or too many requests.
   */
  InvalidArgument: -1,
  /** The game publishes no such action. */
  ActionNotFound: -2,
  /** The action cannot be used now. */
  Inactive: -3,
  /** The game has not granted this kind of input, or the action does not take this operation. */
  Unsupported: -4,
  /** An unknown key, button or axis, or a bad value. */
  InvalidValue: -5,
  /** The adapter could not apply it, or the game's handler failed. */
  InvalidLease: -6,
  /** The action needs `confirmed: true`. */
  ConfirmationRequired: -7,
} as const;
export type InputError = (typeof InputError)[keyof typeof InputError];

/** Which result to take. Unknown fields are ignored. */
export interface InputQuery {
  /** From the receipt. At least 1. */
  requestId: number;
}

/** What came of a request. All but `completed` are present only once it has completed. */
export interface InputResult {
  /** False if it is pending, unknown, already read, or another owner's. */
  completed: boolean;
  /** Its id. At least 0. */
  requestId?: number;
  /** Whether the game has processed it. */
  succeeded?: boolean;
  /** 0, or why it failed: an input error, or any code of the adapter. At least -2147483648. */
  errorCode?: number;
  /** Only for a guarded request. At least 1. */
  sessionEpoch?: number;
}

/** The device of a request, in held state and in the C ABI. */
export const InputKind = {
  /** An action. */
  Semantic: 1,
  /** A key. */
  Keyboard: 2,
  /** The pointer. */
  Pointer: 3,
  /** A gamepad. */
  Gamepad: 4,
  /** Typed text. */
  TextInput: 5,
  /** Release-all. */
  Cleanup: 6,
} as const;
export type InputKind = (typeof InputKind)[keyof typeof InputKind];

/** What a request does, in the C ABI. */
export const InputOperation = {
  /** Down, then up. */
  Press: 1,
  /** Hold at a value, or type. */
  Set: 2,
  /** End a hold. */
  Release: 3,
  /** Hold down. */
  Down: 4,
  /** Let go. */
  Up: 5,
  /** Move to a position. */
  MoveAbsolute: 6,
  /** Move by a distance. */
  MoveDelta: 7,
  /** Turn the wheel. */
  Wheel: 8,
  /** End the holds on one gamepad. */
  Reset: 9,
  /** End every hold. */
  ReleaseAll: 10,
} as const;
export type InputOperation = (typeof InputOperation)[keyof typeof InputOperation];

/** What this connection holds. */
export interface InputState {
  /** The version of this document. Always `1`. */
  schemaVersion: 1;
  /** Oldest first. */
  held: HeldInput[];
}

/** One hold. */
export interface HeldInput {
  /** The device of a request, in held state and in the C ABI. */
  kind: InputKind;
  /** The action, key, button or axis. Not empty. */
  target: string;
  /** The gamepad, else 0. At least 0, at most 3. */
  deviceIndex: number;
  /** As it was sent; null for a key, a raw button and a sensitive value. */
  value: unknown;
  /** Until it ends by itself. At least 0. */
  remainingLeaseMs: number;
}

/** A change that the adapter is to inject. It completes it once the game has processed it. */
export interface AdapterInput {
  /** The id to complete. At least 0. */
  requestId: number;
  /** The value is a secret: never log it. */
  sensitive: boolean;
  /** What changes, after the holds of all owners are merged. */
  change: InputChange;
}

/** An action has a new value. */
export interface ActionInputChange {
  type: "action";
  /** The action. It may have left the map. Not empty. */
  actionId: string;
  /** Its value now; the neutral one if nobody holds it. */
  value: unknown;
  /** Whether anyone holds it. */
  held: boolean;
}

/** A key goes down or up. */
export interface KeyInputChange {
  type: "key";
  /** A physical key, by its W3C code. */
  code: Key;
  /** Whether it is now down. */
  down: boolean;
}

/** A pointer button goes down or up. */
export interface PointerButtonInputChange {
  type: "pointer_button";
  /** A pointer button: left, right, middle, or one of the two at the side. */
  button: PointerButton;
  /** Whether it is now down. */
  down: boolean;
}

/** A gamepad button goes down or up. */
export interface GamepadButtonInputChange {
  type: "gamepad_button";
  /** Which gamepad. At least 0, at most 3. */
  gamepadIndex: number;
  /** A button of the Standard Gamepad. The triggers are on or off. */
  button: GamepadButton;
  /** Whether it is now down. */
  down: boolean;
}

/** A stick moves. */
export interface GamepadAxisInputChange {
  type: "gamepad_axis";
  /** Which gamepad. At least 0, at most 3. */
  gamepadIndex: number;
  /** An axis of the Standard Gamepad. */
  axis: GamepadAxis;
  /** Its position now; 0 if nobody holds it. At least -1, at most 1. */
  value: number;
}

/** The pointer moves to a position. */
export interface PointerToInputChange {
  type: "pointer_to";
  /** What an absolute position counts. */
  space: CoordinateSpace;
  /** From the left. */
  x: number;
  /** From the top. */
  y: number;
}

/** The pointer moves by a distance in pixels. */
export interface PointerByInputChange {
  type: "pointer_by";
  /** To the right. */
  x: number;
  /** Down. */
  y: number;
}

/** The wheel turns. */
export interface WheelInputChange {
  type: "wheel";
  /** To the right. */
  deltaX: number;
  /** Down. */
  deltaY: number;
  /** What a turn of the wheel counts. */
  unit: WheelUnit;
}

/** Text is typed. */
export interface TextInputChange {
  type: "text";
  /** The characters. */
  text: string;
}

/** What changes, after the holds of all owners are merged. */
export type InputChange = ActionInputChange | KeyInputChange | PointerButtonInputChange | GamepadButtonInputChange | GamepadAxisInputChange | PointerToInputChange | PointerByInputChange | WheelInputChange | TextInputChange;

/** What must still be so, both when a request is queued and when the game takes it. */
export interface Guard {
  /** The epoch that the client saw. At least 1. */
  expectedSessionEpoch: number;
  /** Compared, never granted. */
  expectedProfile: ObservationProfile;
  /**
   * The revision that it saw: of the tree for an action, of the map for semantic input. Raw
   * input ignores it. At least 0.
   */
  expectedRevision: number;
}

/**
 * The fields of a guarded command: a guard, and those of the plain command, which must be
 * exactly right as a `StrictAction` or a `GameInput`.
 */
export interface GuardedFields {
  /** The epoch that the client saw. At least 1. */
  expectedSessionEpoch: number;
  /** Compared, never granted. */
  expectedProfile: ObservationProfile;
  /**
   * The revision that it saw: of the tree for an action, of the map for semantic input. Raw
   * input ignores it. At least 0.
   */
  expectedRevision: number;
  /** As in the plain command. */
  nodeId?: unknown;
  /** As in the plain command. */
  value?: unknown;
  /** As in the plain command. */
  checked?: unknown;
  /** As in the plain command. */
  deltaX?: unknown;
  /** As in the plain command. */
  deltaY?: unknown;
  /** As in the plain command. */
  scrollUnit?: unknown;
  /** As in the plain command. */
  key?: unknown;
  /** As in the plain command. */
  modifiers?: unknown;
  /** As in the plain command. */
  sensitive?: unknown;
  /** As in the plain command. */
  actionId?: unknown;
  /** As in the plain command. */
  leaseMs?: unknown;
  /** As in the plain command. */
  confirmed?: unknown;
  /** As in the plain command. */
  secretKey?: unknown;
  /** As in the plain command. */
  code?: unknown;
  /** As in the plain command. */
  mode?: unknown;
  /** As in the plain command. */
  coordinateSpace?: unknown;
  /** As in the plain command. */
  x?: unknown;
  /** As in the plain command. */
  y?: unknown;
  /** As in the plain command. */
  button?: unknown;
  /** As in the plain command. */
  wheelUnit?: unknown;
  /** As in the plain command. */
  gamepadIndex?: unknown;
  /** As in the plain command. */
  axis?: unknown;
  /** As in the plain command. */
  text?: unknown;
  /** As in the plain command. */
  requestId?: unknown;
}

/** A click. */
export interface ClickNodeStrictAction {
  type: "click_node";
  /** The target. Not empty. */
  nodeId: string;
}

/** A move of the focus. */
export interface FocusNodeStrictAction {
  type: "focus_node";
  /** The target. Not empty. */
  nodeId: string;
}

/** A new text or number. */
export interface SetValueStrictAction {
  type: "set_value";
  /** The target. Not empty. */
  nodeId: string;
  /** The text. */
  value: string;
  /** Only the game may see the value. */
  sensitive?: boolean;
}

/** A new state. */
export interface SetCheckedStrictAction {
  type: "set_checked";
  /** The target. Not empty. */
  nodeId: string;
  /** The state. */
  checked: boolean;
  /** Only the game may see the value. */
  sensitive?: boolean;
}

/** A choice. */
export interface SelectStrictAction {
  type: "select";
  /** The target. Not empty. */
  nodeId: string;
  /** The option. Not empty. */
  value: string;
  /** Only the game may see the value. */
  sensitive?: boolean;
}

/** A scroll. */
export interface ScrollStrictAction {
  type: "scroll";
  /** The target. Not empty. */
  nodeId: string;
  /** To the right. */
  deltaX: number;
  /** Down. */
  deltaY: number;
  /** What a scroll distance counts. */
  scrollUnit?: ScrollUnit;
}

/** A key press. */
export interface PressKeyStrictAction {
  type: "press_key";
  /** The target. Not empty. */
  nodeId?: string;
  /** The key. Not empty. */
  key: string;
  /** The modifier keys. At least 0, at most 15. */
  modifiers?: number;
  /** Only the game may see the value. */
  sensitive?: boolean;
}

/** One of the seven action commands, with no field missing, null or out of place. */
export type StrictAction = ClickNodeStrictAction | FocusNodeStrictAction | SetValueStrictAction | SetCheckedStrictAction | SelectStrictAction | ScrollStrictAction | PressKeyStrictAction;

/** Which result to take, with the guard of its request. */
export interface GuardedQuery {
  /** The epoch that the client saw. At least 1. */
  expectedSessionEpoch: number;
  /** Compared, never granted. */
  expectedProfile: ObservationProfile;
  /**
   * The revision that it saw: of the tree for an action, of the map for semantic input. Raw
   * input ignores it. At least 0.
   */
  expectedRevision: number;
  /** From the receipt. At least 1. */
  requestId: number;
}

/**
 * One command and its outcome. With neither `result` nor `error`, the result was null or was
 * not kept.
 */
export interface JournalEntry {
  /** The name of the command. Not empty. */
  command: string;
  /** Its fields, as an object. Once redacted, secret text in them reads `[redacted]`. */
  fields: unknown;
  /** When it was sent, in milliseconds since the journal began. At least 0. */
  startedMs: number;
  /** How long its outcome took. At least 0. */
  durationMs: number;
  /**
   * Its result. Once redacted, a command that gave a receipt has the result that was polled
   * for.
   */
  result?: unknown;
  /** Why it failed, or got no reply. */
  error?: string;
  /** The key of each secret that was taken out of `fields`, in order. */
  secretKeys?: string[];
  /**
   * Before redaction, for a command that types: the textboxes that were visible. Without
   * them, what it typed counts as a secret.
   */
  textboxes?: UiNode[] | null;
}

/**
 * A command that types wherever the focus is, so that its entry needs `textboxes`. That holds
 * too in its guarded form, as the action of `act`, and in a timeline.
 */
export const TypingCommand = {
  /** Types its `text`. */
  TextInput: "text_input",
  /** Types its `key`. */
  PressKey: "press_key",
  /** Types its `code`. */
  KeyDown: "key_down",
  /** Tells by its `code` what was typed. */
  KeyUp: "key_up",
  /** Types its `code`. */
  PressPhysicalKey: "press_physical_key",
} as const;
export type TypingCommand = (typeof TypingCommand)[keyof typeof TypingCommand];

/** A physical key, by its W3C code. */
export const Key = {
  /** `KeyA`. */
  KeyA: "KeyA",
  /** `KeyB`. */
  KeyB: "KeyB",
  /** `KeyC`. */
  KeyC: "KeyC",
  /** `KeyD`. */
  KeyD: "KeyD",
  /** `KeyE`. */
  KeyE: "KeyE",
  /** `KeyF`. */
  KeyF: "KeyF",
  /** `KeyG`. */
  KeyG: "KeyG",
  /** `KeyH`. */
  KeyH: "KeyH",
  /** `KeyI`. */
  KeyI: "KeyI",
  /** `KeyJ`. */
  KeyJ: "KeyJ",
  /** `KeyK`. */
  KeyK: "KeyK",
  /** `KeyL`. */
  KeyL: "KeyL",
  /** `KeyM`. */
  KeyM: "KeyM",
  /** `KeyN`. */
  KeyN: "KeyN",
  /** `KeyO`. */
  KeyO: "KeyO",
  /** `KeyP`. */
  KeyP: "KeyP",
  /** `KeyQ`. */
  KeyQ: "KeyQ",
  /** `KeyR`. */
  KeyR: "KeyR",
  /** `KeyS`. */
  KeyS: "KeyS",
  /** `KeyT`. */
  KeyT: "KeyT",
  /** `KeyU`. */
  KeyU: "KeyU",
  /** `KeyV`. */
  KeyV: "KeyV",
  /** `KeyW`. */
  KeyW: "KeyW",
  /** `KeyX`. */
  KeyX: "KeyX",
  /** `KeyY`. */
  KeyY: "KeyY",
  /** `KeyZ`. */
  KeyZ: "KeyZ",
  /** `Digit0`. */
  Digit0: "Digit0",
  /** `Digit1`. */
  Digit1: "Digit1",
  /** `Digit2`. */
  Digit2: "Digit2",
  /** `Digit3`. */
  Digit3: "Digit3",
  /** `Digit4`. */
  Digit4: "Digit4",
  /** `Digit5`. */
  Digit5: "Digit5",
  /** `Digit6`. */
  Digit6: "Digit6",
  /** `Digit7`. */
  Digit7: "Digit7",
  /** `Digit8`. */
  Digit8: "Digit8",
  /** `Digit9`. */
  Digit9: "Digit9",
  /** `F1`. */
  F1: "F1",
  /** `F2`. */
  F2: "F2",
  /** `F3`. */
  F3: "F3",
  /** `F4`. */
  F4: "F4",
  /** `F5`. */
  F5: "F5",
  /** `F6`. */
  F6: "F6",
  /** `F7`. */
  F7: "F7",
  /** `F8`. */
  F8: "F8",
  /** `F9`. */
  F9: "F9",
  /** `F10`. */
  F10: "F10",
  /** `F11`. */
  F11: "F11",
  /** `F12`. */
  F12: "F12",
  /** `F13`. */
  F13: "F13",
  /** `F14`. */
  F14: "F14",
  /** `F15`. */
  F15: "F15",
  /** `F16`. */
  F16: "F16",
  /** `F17`. */
  F17: "F17",
  /** `F18`. */
  F18: "F18",
  /** `F19`. */
  F19: "F19",
  /** `F20`. */
  F20: "F20",
  /** `F21`. */
  F21: "F21",
  /** `F22`. */
  F22: "F22",
  /** `F23`. */
  F23: "F23",
  /** `F24`. */
  F24: "F24",
  /** `Numpad0`. */
  Numpad0: "Numpad0",
  /** `Numpad1`. */
  Numpad1: "Numpad1",
  /** `Numpad2`. */
  Numpad2: "Numpad2",
  /** `Numpad3`. */
  Numpad3: "Numpad3",
  /** `Numpad4`. */
  Numpad4: "Numpad4",
  /** `Numpad5`. */
  Numpad5: "Numpad5",
  /** `Numpad6`. */
  Numpad6: "Numpad6",
  /** `Numpad7`. */
  Numpad7: "Numpad7",
  /** `Numpad8`. */
  Numpad8: "Numpad8",
  /** `Numpad9`. */
  Numpad9: "Numpad9",
  /** `ShiftLeft`. */
  ShiftLeft: "ShiftLeft",
  /** `ShiftRight`. */
  ShiftRight: "ShiftRight",
  /** `ControlLeft`. */
  ControlLeft: "ControlLeft",
  /** `ControlRight`. */
  ControlRight: "ControlRight",
  /** `AltLeft`. */
  AltLeft: "AltLeft",
  /** `AltRight`. */
  AltRight: "AltRight",
  /** `MetaLeft`. */
  MetaLeft: "MetaLeft",
  /** `MetaRight`. */
  MetaRight: "MetaRight",
  /** `ArrowUp`. */
  ArrowUp: "ArrowUp",
  /** `ArrowDown`. */
  ArrowDown: "ArrowDown",
  /** `ArrowLeft`. */
  ArrowLeft: "ArrowLeft",
  /** `ArrowRight`. */
  ArrowRight: "ArrowRight",
  /** `Home`. */
  Home: "Home",
  /** `End`. */
  End: "End",
  /** `PageUp`. */
  PageUp: "PageUp",
  /** `PageDown`. */
  PageDown: "PageDown",
  /** `Space`. */
  Space: "Space",
  /** `Tab`. */
  Tab: "Tab",
  /** `Enter`. */
  Enter: "Enter",
  /** `Escape`. */
  Escape: "Escape",
  /** `Backspace`. */
  Backspace: "Backspace",
  /** `Insert`. */
  Insert: "Insert",
  /** `Delete`. */
  Delete: "Delete",
  /** `Backquote`. */
  Backquote: "Backquote",
  /** `Minus`. */
  Minus: "Minus",
  /** `Equal`. */
  Equal: "Equal",
  /** `BracketLeft`. */
  BracketLeft: "BracketLeft",
  /** `BracketRight`. */
  BracketRight: "BracketRight",
  /** `Backslash`. */
  Backslash: "Backslash",
  /** `Semicolon`. */
  Semicolon: "Semicolon",
  /** `Quote`. */
  Quote: "Quote",
  /** `Comma`. */
  Comma: "Comma",
  /** `Period`. */
  Period: "Period",
  /** `Slash`. */
  Slash: "Slash",
  /** `CapsLock`. */
  CapsLock: "CapsLock",
  /** `NumLock`. */
  NumLock: "NumLock",
  /** `ScrollLock`. */
  ScrollLock: "ScrollLock",
  /** `PrintScreen`. */
  PrintScreen: "PrintScreen",
  /** `Pause`. */
  Pause: "Pause",
  /** `ContextMenu`. */
  ContextMenu: "ContextMenu",
  /** `NumpadAdd`. */
  NumpadAdd: "NumpadAdd",
  /** `NumpadSubtract`. */
  NumpadSubtract: "NumpadSubtract",
  /** `NumpadMultiply`. */
  NumpadMultiply: "NumpadMultiply",
  /** `NumpadDivide`. */
  NumpadDivide: "NumpadDivide",
  /** `NumpadDecimal`. */
  NumpadDecimal: "NumpadDecimal",
  /** `NumpadEnter`. */
  NumpadEnter: "NumpadEnter",
} as const;
export type Key = (typeof Key)[keyof typeof Key];

/**
 * Describes a node by criteria that must all hold. Hidden nodes count only while no visible one
 * matches.
 */
export interface Locator {
  /** Its whole id. Not empty. */
  id?: string;
  /** What kind of control a node is. The role decides its actions. */
  role?: Role;
  /** Compared with its label. */
  name?: string;
  /** Compared with its text, or its label if it has none. */
  text?: string;
  /** How `name` and `text` are compared; exactly by default. */
  match?: TextMatch;
  /** Only descendants of the nodes that this matches. */
  within?: Locator;
  /**
   * Picks one of the visible matches in tree order: 0 is the first and -1 the last. At least
   * -200000, at most 200000.
   */
  nth?: number;
}

/** How text is compared. Case counts. */
export const TextMatch = {
  /** The whole text. */
  Exact: "exact",
  /** Any part of it. */
  Contains: "contains",
  /** An unanchored regular expression, without lookaround or backreferences. */
  Regex: "regex",
} as const;
export type TextMatch = (typeof TextMatch)[keyof typeof TextMatch];

/** A position or distance in physical pixels. */
export interface Point {
  /** To the right. At least -1000000, at most 1000000. */
  x: number;
  /** Down. At least -1000000, at most 1000000. */
  y: number;
}

/** Press and release the pointer on it. */
export interface ClickInteraction {
  type: "click";
}

/** Give it the keyboard focus. */
export interface FocusInteraction {
  type: "focus";
}

/** Replace its text or number. */
export interface SetValueInteraction {
  type: "set_value";
  /** The text, or the number as text. */
  value: string;
}

/** Turn it on or off. */
export interface SetCheckedInteraction {
  type: "set_checked";
  /** The state to leave it in. */
  checked: boolean;
}

/** Choose one of its options, or choose the row or tab itself. */
export interface SelectInteraction {
  type: "select";
  /** The option. A row or tab needs none. */
  value?: string;
}

/** Scroll its content. */
export interface ScrollInteraction {
  type: "scroll";
  /** To the right. */
  deltaX?: number;
  /** Down. */
  deltaY?: number;
  /** Pixels by default. */
  unit?: ScrollUnit;
}

/** Press and release a key. */
export interface PressKeyInteraction {
  type: "press_key";
  /** Its name or alias, or the character that it types. Not empty. */
  key: string;
  /** The sum of the modifier keys that are held. At least 0, at most 15. */
  modifiers?: number;
}

/** Move the pointer onto any visible node. */
export interface HoverInteraction {
  type: "hover";
  /** Where, from the node's top left corner. By default, the middle of what can be seen of it. */
  offset?: Point;
}

/** Click any visible node, whatever its role. */
export interface LeftClickInteraction {
  type: "left_click";
  /** Where, from the node's top left corner. By default, the middle of what can be seen of it. */
  offset?: Point;
}

/** Double-click any visible node. */
export interface DoubleClickInteraction {
  type: "double_click";
  /** Where, from the node's top left corner. By default, the middle of what can be seen of it. */
  offset?: Point;
}

/** Right-click any visible node. */
export interface RightClickInteraction {
  type: "right_click";
  /** Where, from the node's top left corner. By default, the middle of what can be seen of it. */
  offset?: Point;
}

/** Touch any visible node and let go. */
export interface TapInteraction {
  type: "tap";
  /** Where, from the node's top left corner. By default, the middle of what can be seen of it. */
  offset?: Point;
}

/** Press on any visible node, move, and let go. */
export interface DragInteraction {
  type: "drag";
  /** Where, from the node's top left corner. By default, the middle of what can be seen of it. */
  offset?: Point;
  /** The node to drop on. By default the drag ends where it began. */
  to?: Locator;
  /** Added to where the drag ends. */
  by?: Point;
}

/** What `act` does: one of the seven actions, or a gesture. */
export type Interaction = ClickInteraction | FocusInteraction | SetValueInteraction | SetCheckedInteraction | SelectInteraction | ScrollInteraction | PressKeyInteraction | HoverInteraction | LeftClickInteraction | DoubleClickInteraction | RightClickInteraction | TapInteraction | DragInteraction;

/** Waits until one node matches and is ready, then acts on it. */
export interface ActRequest {
  /** The target. Only `press_key` may go without, and then reaches the focused control. */
  locator?: Locator;
  /** What `act` does: one of the seven actions, or a gesture. */
  action: Interaction;
  /** Only the game may see the value or key. */
  sensitive?: boolean;
  /** How long to wait; 5000 by default. At least 1, at most 300000. */
  timeoutMs?: number;
  /** Also wait for the next frame, and return what changed and what was logged. */
  returnChanges?: boolean;
  /** Do not wait for the target to be still, as one that pulses or bobs never is. */
  allowMoving?: boolean;
}

/** The game has handled the action. */
export interface ActResult {
  /** The node that was acted on. Not empty. */
  nodeId?: string;
  /** What the adapter reported; empty if sensitive. */
  value: string;
  /** Starts at 1 and gains 1 with each successful reset. At least 1. */
  sessionEpoch: number;
  /** Frames accepted in this epoch. At least 0. */
  frameSequence: number;
  /** Frames of this epoch that differed from the one before. At least 0. */
  revision: number;
  /** What was left undone because the adapter cannot do it. Without repeats. */
  missingHooks: AdapterHook[];
  /** With `returnChanges`: from the tree that was acted on to the next. */
  changes?: TreeChanges;
  /** With `returnChanges`: what was logged meanwhile. */
  logs?: LogEntry[];
}

/**
 * What must hold, all in one frame. A locator with nothing asked of it must be visible. An
 * empty condition holds of any current tree.
 */
export interface Condition {
  /** The node that the members from `present` to `value` speak of. */
  locator?: Locator;
  /** Whether any node matches, visible or not. */
  present?: boolean;
  /** Whether a visible node matches. */
  visible?: boolean;
  /** How many visible nodes match. At least 0. */
  count?: number;
  /** Whether the node is enabled. */
  enabled?: boolean;
  /** Whether it is checked. */
  checked?: boolean;
  /** Whether it has the focus. */
  focused?: boolean;
  /** Whether it is selected. */
  selected?: boolean;
  /** Its text, or its label if it has none. */
  text?: string;
  /** Its value. */
  value?: string;
  /** The name of the screen. */
  screen?: string;
  /** One observed value must be available, and pass a comparison if there is one. */
  observed?: ObservedCondition;
  /**
   * The criteria, from `id` to `near`, choose World objects. At least one must match, unless
   * `count` says how many.
   */
  object?: ObjectCondition;
  /** How `text`, `value` and `screen` are compared; exactly by default. */
  match?: TextMatch;
}

/** Waits for a frame in which a condition holds. */
export interface WaitRequest {
  /**
   * What must hold, all in one frame. A locator with nothing asked of it must be visible. An
   * empty condition holds of any current tree.
   */
  until: Condition;
  /** How long to wait; 5000 by default. At least 1, at most 300000. */
  timeoutMs?: number;
}

/** The frame in which the condition held. */
export interface WaitResult {
  /** Starts at 1 and gains 1 with each successful reset. At least 1. */
  sessionEpoch: number;
  /** Frames accepted in this epoch. At least 0. */
  frameSequence: number;
  /** Frames of this epoch that differed from the one before. At least 0. */
  revision: number;
  /** The name of the screen. Not empty. */
  screen: string;
  /** The locator's matches, in tree order. */
  nodes: UiNode[];
  /** The value that `observed` named. */
  observed?: ObserveEntry;
  /** The World objects that `object` chose. */
  objects?: WorldObject[];
}

/** Ends an `act` or `wait` of this connection. */
export interface CancelRequest {
  /** The `id` of its request. At least 0. */
  commandId: number;
}

/** Whether a command was cancelled. */
export interface CancelResult {
  /** False if it is unknown, has ended, or the game has already taken its action. */
  cancelled: boolean;
}

/** The newest entries, oldest first. */
export type Logs = LogEntry[];

/** One message. */
export interface LogEntry {
  /** Counts entries from 1. At least 1. */
  sequence: number;
  /** How much a message matters. */
  level: LogLevel;
  /** The text, without secrets. */
  message: string;
}

/** How much a message matters. */
export const LogLevel = {
  /** The finest detail. */
  Trace: "trace",
  /** For developers. */
  Debug: "debug",
  /** Ordinary output. */
  Info: "info",
  /** Something looks wrong. */
  Warn: "warn",
  /** Something failed. */
  Error: "error",
} as const;
export type LogLevel = (typeof LogLevel)[keyof typeof LogLevel];

/** A log level in the C ABI. */
export const LogLevelCode = {
  /** The finest detail. */
  Trace: 0,
  /** For developers. */
  Debug: 1,
  /** Ordinary output. */
  Info: 2,
  /** Something looks wrong. */
  Warn: 3,
  /** Something failed. */
  Error: 4,
} as const;
export type LogLevelCode = (typeof LogLevelCode)[keyof typeof LogLevelCode];

/**
 * A snapshot or changes, bare or as they travel. One of `ObserveSnapshot`, `ObserveChanges`,
 * `WrappedSnapshot`, `WrappedChanges`.
 */
export type ObserveDocument = unknown;

/**
 * Names an owner, a registration or a subscription. Never used again, even after a reset. At
 * least 1.
 */
export type ObserveId = number;

/** Whose view a document shows. */
export const ObserveProfile = {
  /** Every registration. */
  Debug: "debug",
  /** Those that allow players, of owners that a player can see. */
  Player: "player",
} as const;
export type ObserveProfile = (typeof ObserveProfile)[keyof typeof ObserveProfile];

/** What an owner's life is tied to. */
export const ObserveSource = {
  /** A node of the UI tree. */
  Ui: "ui",
  /** An object of the World tree. */
  Object: "object",
  /** The game as a whole. */
  World: "world",
} as const;
export type ObserveSource = (typeof ObserveSource)[keyof typeof ObserveSource];

/** Whether a registration has a value. */
export const Availability = {
  /** It has. */
  Available: "available",
  /** It has an error code instead. */
  Unavailable: "unavailable",
} as const;
export type Availability = (typeof Availability)[keyof typeof Availability];

/** Every value at one moment. */
export interface ObserveSnapshot {
  /** The version of this document. Always `1`. */
  schemaVersion: 1;
  /** Random for each runtime, and kept across resets. Not empty. */
  sourceId: string;
  /** Starts at 1 and gains 1 with each successful reset. At least 1. */
  sessionEpoch: number;
  /** Whose view a document shows. */
  profile: ObserveProfile;
  /** The number of this profile's latest event. The first is 1. At least 0. */
  sequence: number;
  /** Gains 1 with each event, and each time that the Player history is wiped. At least 0. */
  revision: number;
  /** The UI tree's `frameSequence`. At least 0. */
  uiFrame: number;
  /** The UI tree's `revision`, as this profile sees it. At least 0. */
  uiRevision: number;
  /** The World tree's `frameSequence`. At least 0. */
  worldFrame: number;
  /** The World tree's `revision`, as this profile sees it. At least 0. */
  worldRevision: number;
  /** What this document is. Always `"snapshot"`. */
  kind: "snapshot";
  /** By ascending `registrationId`. */
  entries: ObserveEntry[];
}

/**
 * One registration and its state. `value` comes exactly with the status `available`. `error`
 * comes exactly with the status `unavailable`. `runtimeId` is empty exactly for the source
 * `world`.
 */
export interface ObserveEntry {
  /** The owner. At least 1. */
  ownerId: number;
  /** The registration. Registering a name again gives a new one. At least 1. */
  registrationId: number;
  /** What an owner's life is tied to. */
  source: ObserveSource;
  /** The id of the owner's node or object; empty for `world`. */
  runtimeId: string;
  /** Unique within the owner. Not empty. */
  name: string;
  /** Whether a registration has a value. */
  status: Availability;
  /**
   * A value with its type. Two are equal only if their types are: the integer 5 is not the
   * number 5.
   */
  value?: ObservedValue;
  /** Why there is no value. Only the number is ever sent. */
  error?: ValueError;
}

/**
 * What has happened since a subscription was last polled. Only the status `ok` comes with
 * events.
 */
export interface ObserveChanges {
  /** The version of this document. Always `1`. */
  schemaVersion: 1;
  /** Random for each runtime, and kept across resets. Not empty. */
  sourceId: string;
  /** Starts at 1 and gains 1 with each successful reset. At least 1. */
  sessionEpoch: number;
  /** Whose view a document shows. */
  profile: ObserveProfile;
  /** The number of this profile's latest event. The first is 1. At least 0. */
  sequence: number;
  /** Gains 1 with each event, and each time that the Player history is wiped. At least 0. */
  revision: number;
  /** The UI tree's `frameSequence`. At least 0. */
  uiFrame: number;
  /** The UI tree's `revision`, as this profile sees it. At least 0. */
  uiRevision: number;
  /** The World tree's `frameSequence`. At least 0. */
  worldFrame: number;
  /** The World tree's `revision`, as this profile sees it. At least 0. */
  worldRevision: number;
  /** What this document is. Always `"changes"`. */
  kind: "changes";
  /**
   * Whether a subscription is still whole. One that is not stays so: unsubscribe, and
   * subscribe again.
   */
  status: ChangesStatus;
  /** Oldest first, numbered without a hole up to `sequence`. */
  events: ObserveEvent[];
}

/**
 * Whether a subscription is still whole. One that is not stays so: unsubscribe, and subscribe
 * again.
 */
export const ChangesStatus = {
  /** No event is missing. */
  Ok: "ok",
  /** Events were dropped before they were polled. */
  Gap: "gap",
  /** There has been a reset. */
  StaleSession: "stale_session",
} as const;
export type ChangesStatus = (typeof ChangesStatus)[keyof typeof ChangesStatus];

/**
 * One change of one registration. The header is that of the moment when it happened. `before`
 * comes exactly with the `beforeStatus` `available`. `beforeError` comes exactly with the
 * `beforeStatus` `unavailable`. `after` comes exactly with the `afterStatus` `available`.
 * `afterError` comes exactly with the `afterStatus` `unavailable`. Exactly a `removed` event
 * has no after side. `runtimeId` is empty exactly for the source `world`.
 */
export interface ObserveEvent {
  /** The version of this document. Always `1`. */
  schemaVersion: 1;
  /** Random for each runtime, and kept across resets. Not empty. */
  sourceId: string;
  /** Starts at 1 and gains 1 with each successful reset. At least 1. */
  sessionEpoch: number;
  /** Whose view a document shows. */
  profile: ObserveProfile;
  /** The number of this profile's latest event. The first is 1. At least 0. */
  sequence: number;
  /** Gains 1 with each event, and each time that the Player history is wiped. At least 0. */
  revision: number;
  /** The UI tree's `frameSequence`. At least 0. */
  uiFrame: number;
  /** The UI tree's `revision`, as this profile sees it. At least 0. */
  uiRevision: number;
  /** The World tree's `frameSequence`. At least 0. */
  worldFrame: number;
  /** The World tree's `revision`, as this profile sees it. At least 0. */
  worldRevision: number;
  /** The owner. At least 1. */
  ownerId: number;
  /** The registration. Registering a name again gives a new one. At least 1. */
  registrationId: number;
  /** What an owner's life is tied to. */
  source: ObserveSource;
  /** The id of the owner's node or object; empty for `world`. */
  runtimeId: string;
  /** Unique within the owner. Not empty. */
  name: string;
  /** What became of a registration. */
  kind: ObserveEventKind;
  /** What brought an event about. */
  boundary: ObserveBoundary;
  /** Whether there was a value before. */
  beforeStatus?: Availability;
  /** The value before. */
  before?: ObservedValue;
  /** Why there was none before. */
  beforeError?: ValueError;
  /** Whether there was a value after. */
  afterStatus?: Availability;
  /** The value after. */
  after?: ObservedValue;
  /** Why there was none after. */
  afterError?: ValueError;
}

/** What became of a registration. */
export const ObserveEventKind = {
  /** Its first sample was a value. */
  Added: "added",
  /** It has another value. */
  Changed: "changed",
  /** It was created, or a sample failed. */
  Unavailable: "unavailable",
  /** It has a value again after a failure. */
  Recovered: "recovered",
  /** It was unregistered, or its owner ended. */
  Removed: "removed",
} as const;
export type ObserveEventKind = (typeof ObserveEventKind)[keyof typeof ObserveEventKind];

/** What brought an event about. */
export const ObserveBoundary = {
  /** A frame was accepted. */
  Frame: "frame",
  /** The game published the value at once. */
  Explicit: "explicit",
  /** A registration began or ended. */
  Lifecycle: "lifecycle",
} as const;
export type ObserveBoundary = (typeof ObserveBoundary)[keyof typeof ObserveBoundary];

/**
 * For each of an entry's or event's values that has an `enumType`, a catalog with just that
 * type.
 */
export interface EnumCatalogs {
  /** The type of `value`. */
  value?: EnumDefinitions;
  /** The type of `before`. */
  before?: EnumDefinitions;
  /** The type of `after`. */
  after?: EnumDefinitions;
}

/** A snapshot as it travels. */
export interface WrappedSnapshot {
  /** Every value at one moment. */
  document: ObserveSnapshot;
  /** One for each entry, in the same order. */
  catalogs: EnumCatalogs[];
}

/** Changes as they travel. */
export interface WrappedChanges {
  /** What has happened since a subscription was last polled. */
  document: ObserveChanges;
  /** One for each event, in the same order. */
  catalogs: EnumCatalogs[];
}

/** A new subscription, and the snapshot from which its changes go on. */
export interface ObserveSubscription {
  /** It belongs to this connection. At least 1. */
  subscriptionId: number;
  /** A snapshot as it travels. */
  snapshot: WrappedSnapshot;
}

/** Names a subscription of this connection. */
export interface SubscriptionRequest {
  /** As `subscribe_observations` gave it. At least 1. */
  subscriptionId: number;
}

/** Always null. Always `null`. */
export type Unsubscribed = unknown;

/** Why one of an adapter's calls on observed values failed. It never crosses the socket. */
export const ObserveFault = {
  /** A source, id, name, error code or limit is not valid. */
  BadArgument: 1,
  /** The owner, registration or subscription has ended, or the last frame lacks the id. */
  Stale: 2,
  /** The thing has an owner already, or the name is taken. */
  Duplicate: 3,
  /** A sample was staged outside the frame of its owner's tree. */
  NoOpenFrame: 4,
  /** The runtime failed. */
  Internal: 5,
} as const;
export type ObserveFault = (typeof ObserveFault)[keyof typeof ObserveFault];

/** What every client of a runtime may see. Only the game chooses it. */
export const ObservationProfile = {
  /** Everything that the game publishes. Policies are ignored. */
  Debug: 0,
  /** What a real player could see, less what policies withhold. */
  Player: 1,
} as const;
export type ObservationProfile = (typeof ObservationProfile)[keyof typeof ObservationProfile];

/** What a Player may see of one node or World object, and do to it. */
export interface AgentPolicy {
  /** `auto` by default. */
  exposure?: AgentExposure;
  /** By default, all the actions of the node's role. */
  allowedActions?: AllowedActions;
  /** Of several rules for one path, the last counts. */
  fieldRules?: FieldRule[];
}

/** Whether a Player may know of something at all. */
export const AgentExposure = {
  /** A Player sees it while a real player could. */
  Auto: "auto",
  /** A Player sees neither it nor anything under it. */
  Private: "private",
} as const;
export type AgentExposure = (typeof AgentExposure)[keyof typeof AgentExposure];

/** An exposure in the C ABI. */
export const AgentExposureCode = {
  /** A Player sees it while a real player could. */
  Auto: 0,
  /** A Player sees neither it nor anything under it. */
  Private: 1,
} as const;
export type AgentExposureCode = (typeof AgentExposureCode)[keyof typeof AgentExposureCode];

/** Narrows a node's actions. */
export interface AllowedActions {
  /** The only ones that a Player may use; empty allows none. */
  actions: ActionName[];
}

/** What a Player gets for one field. */
export interface FieldRule {
  /** The field, such as `label`, `bounds.x` or `state.checked`. Not empty. */
  path: string;
  /** What a field rule does. */
  mode: RuleMode;
  /** For `replace`: a value of the field's type. */
  replacement?: unknown;
  /** For `quantize`. Greater than 0. */
  quantum?: number;
}

/** What a field rule does. */
export const RuleMode = {
  /** Leave it as it is. */
  Keep: "keep",
  /** Leave it out. */
  Omit: "omit",
  /** Put `[redacted]`, the empty string, 0 or false in its place. */
  Redact: "redact",
  /** Put `replacement` in its place. */
  Replace: "replace",
  /** Round it down to a multiple of `quantum`. */
  Quantize: "quantize",
} as const;
export type RuleMode = (typeof RuleMode)[keyof typeof RuleMode];

/** A field rule's mode in the C ABI. */
export const RuleModeCode = {
  /** Leave it as it is. */
  Keep: 0,
  /** Leave it out. */
  Omit: 1,
  /** Put `[redacted]`, the empty string, 0 or false in its place. */
  Redact: 2,
  /** Put `replacement` in its place. */
  Replace: 3,
  /** Round it down to a multiple of `quantum`. */
  Quantize: 4,
} as const;
export type RuleModeCode = (typeof RuleModeCode)[keyof typeof RuleModeCode];

/** Nodes to publish as World objects, and properties to observe. */
export interface Publications {
  /** Each applies to every node that it matches, whenever one enters the scene. */
  publications: Publication[];
}

/**
 * Makes the matching nodes World objects, if they have a place in the world, and observes one
 * of their properties.
 */
export interface Publication {
  /**
   * A node's name, in which `*` and `?` are wildcards; or its class, its script's file or one
   * of its groups. Not empty.
   */
  node: string;
  /**
   * The path of a property, such as `health` or `velocity:x`, which also names the value. Not
   * empty.
   */
  property?: string;
}

/** A recording file. */
export interface Recording {
  /** 1 has only actions on nodes; 2 adds `game_input`. At least 1, at most 2. */
  schemaVersion: number;
  /** In the order in which they are played. */
  steps: RecordedStep[];
}

/** What a step does. */
export const RecordedAction = {
  /** Clicks its target. */
  Click: "click",
  /** Gives its target the keyboard focus. */
  Focus: "focus",
  /** Replaces its target's text or number. */
  SetValue: "set_value",
  /** Turns its target on or off. */
  SetChecked: "set_checked",
  /** Chooses an option of its target, or the row or tab itself. */
  Select: "select",
  /** Scrolls its target. */
  Scroll: "scroll",
  /** Presses and releases a key. */
  PressKey: "press_key",
  /** Sends one game input command. */
  GameInput: "game_input",
} as const;
export type RecordedAction = (typeof RecordedAction)[keyof typeof RecordedAction];

/** The node that a step acts on. A target has exactly one of `id`, `role` and `currentFocus`. */
export interface RecordedTarget {
  /** Its whole id. Not empty. */
  id?: string;
  /** What kind of control a node is. The role decides its actions. */
  role?: Role;
  /** Its label. */
  name?: string;
  /** The id of one of its ancestors. Not empty. */
  scope?: string;
  /** For `press_key`: whichever control has the focus. Always `true`. */
  currentFocus?: boolean;
}

/**
 * One action or input that succeeded. `secretKey` comes exactly with `sensitive`. Only
 * `set_value` and `game_input` can be sensitive, and then have no `value`. `game_input` has
 * `operation` and `arguments`; any other action has either `target` or `coordinateFallback`.
 */
export interface RecordedStep {
  /** What a step does. */
  action: RecordedAction;
  /** The node that a step acts on. */
  target?: RecordedTarget;
  /** Where it happened, if no node was known. Such a step is read, but not replayed. */
  coordinateFallback?: Point;
  /**
   * The text for `set_value`, `true` or `false` for `set_checked`, the option for `select`,
   * or the key for `press_key`.
   */
  value?: string;
  /** How far `scroll` moves to the right. */
  deltaX?: number;
  /** How far `scroll` moves down. */
  deltaY?: number;
  /** Pixels by default. */
  scrollUnit?: ScrollUnit;
  /** The sum of the modifier keys that `press_key` holds. At least 0, at most 15. */
  modifiers?: number;
  /** For `game_input`: the name of its command. Not empty. */
  operation?: string;
  /** For `game_input`: an object of that command's fields, without a secret `value` or `text`. */
  arguments?: unknown;
  /**
   * What to wait for first: `KIND:ID` for `visible`, `hidden`, `enabled`, `disabled`,
   * `focused`, `unfocused`, `checked` and `unchecked`, or `KIND:ID:EXPECTED` for `text` and
   * `value`. The id and what is expected are percent-encoded. Not empty.
   */
  waitCondition?: string;
  /** Its text or value is a secret, and is not in the file. */
  sensitive: boolean;
  /** The name under which a replay is given the secret. Not empty. */
  secretKey?: string;
  /** Since the recording began; never less than that of the step before. At least 0. */
  relativeMilliseconds: number;
  /** The tree's revision before it. A replay does not use it. At least 0. */
  preRevision: number;
  /** The tree's revision after it, which is no less. At least 0. */
  postRevision: number;
  /**
   * The id that the game gave its request. 0 marks game input that belongs to a timeline. At
   * least 0.
   */
  requestId?: number;
  /** The id of its event; for a timeline's input, the frame. At least 0. */
  eventId?: number;
}

/** What a conformance fixture shows in its window of 640 by 480 physical pixels. */
export interface Scene {
  /** The version of this format. At least 1, at most 1. */
  sceneVersion: number;
  /** The top-level widgets, from back to front. */
  widgets: SceneWidget[];
  /** The path of a file. The gate is shut while the file exists. The runner sets this. */
  gate?: string;
  /** The adapter takes each screenshot request, but delivers none while the gate is shut. */
  hold?: boolean;
  /**
   * The engine's own UI scaling: one unit of every `rect` is this many physical pixels.
   * Greater than 0.
   */
  zoom?: number;
  /** Installed in the engine's own translation system, as the current language. */
  translations?: SceneTranslation[];
  /**
   * The size for which the game was made. The engine enlarges it to fit the window, centred
   * between bars.
   */
  canvas?: SceneSize;
  /** The `canvas` is drawn at its own size, and the picture is enlarged. */
  pixelated?: boolean;
  /**
   * The part of the world that a camera shows, in the window's proportions. Only widgets in a
   * `layer` stay put.
   */
  camera?: SceneRect;
  /** Dialogs and menus are windows of the operating system, where the display has such. */
  native?: boolean;
  /**
   * Static colliders in metres, and a grant to query them that lasts until the next scene,
   * whatever the resets.
   */
  physics?: ScenePhysics;
  /** The game's state at first, and after each `advance` effect. The last one stays. */
  states?: SceneState[];
  /** The game input that a scene offers. A scene without it offers none. */
  input?: SceneInput;
  /** Every frame has a physics tick, as with a fixed timestep. */
  lockstep?: boolean;
  /** The game enables the virtual clock. */
  clock?: boolean;
  /** The game takes every press of a pointer button before any widget sees it. */
  swallow?: boolean;
}

/** The game input that a scene offers. A scene without it offers none. */
export interface SceneInput {
  /** The context of the map; `play` by default. Not empty. */
  context?: string;
  /** Published as they stand. Semantic input is granted if there are any. */
  actions?: InputAction[];
  /** Keyboard, pointer, gamepads and text are granted. */
  raw?: boolean;
  /** A Player is granted semantic input too. */
  playerActions?: boolean;
  /** A Player is granted raw input too. */
  playerRaw?: boolean;
  /**
   * The game's handler of changed actions fails, as in the `throw` effect, when an axis takes
   * this value. `rebind` leaves it as it is.
   */
  throwsAt?: number;
}

/**
 * Something that the game's own code watches. The widget's label is a JSON array, `[]` at
 * first, that gains `[FRAME, READING]` for each change or event. Frames count from the building
 * of the scene.
 */
export interface SceneProbe {
  /**
   * What a probe reads. Those up to `position` are polled, and are written when they differ
   * from the reading before, which at first is the neutral one.
   */
  reads: SceneReading;
  /** The action, key, button or axis, as the protocol names it. Not empty. */
  name?: string;
  /** Which gamepad; 0 by default. At least 0, at most 3. */
  gamepadIndex?: number;
  /** It polls in every physics tick, and counts those, instead of frames. */
  inTicks?: boolean;
}

/**
 * What a probe reads. Those up to `position` are polled, and are written when they differ from
 * the reading before, which at first is the neutral one.
 */
export const SceneReading = {
  /** An action's value: a boolean, a number, `{x, y}` or a string. */
  Action: "action",
  /** Whether a physical key is down. */
  Key: "key",
  /** Whether a pointer button is down. */
  PointerButton: "pointer_button",
  /** Whether a gamepad button is down. */
  GamepadButton: "gamepad_button",
  /** The position of a gamepad axis. */
  GamepadAxis: "gamepad_axis",
  /** Where the pointer is, as `{x, y}` in the pixels of bounds. */
  Position: "position",
  /** Each turn of the wheel, as `{x, y}` in any unit: right and down are positive. */
  Wheel: "wheel",
  /** Each piece of typed text, as a string. */
  Typed: "typed",
  /** Each step of the virtual clock, as its length in milliseconds. */
  Steps: "steps",
  /** Nothing: the label is only the number of frames so far. */
  Frames: "frames",
} as const;
export type SceneReading = (typeof SceneReading)[keyof typeof SceneReading];

/**
 * The World objects and observed values of a scene at one time. What is in two states in a row
 * is the same thing, changed.
 */
export interface SceneState {
  /** In the order of the tree, parents first. */
  objects?: SceneObject[];
  /**
   * Each is registered for as long as the states have its owner and name, even across a
   * reset.
   */
  values?: SceneValue[];
}

/** A World object. Its fields are published under the same names. */
export interface SceneObject {
  /** Its id. Not empty. */
  id: string;
  /** An object before it. Not empty. */
  parentId?: string;
  /** Its kind. Not empty. */
  kind: string;
  /** Its label. */
  label: string;
  /** Its description. Not empty. */
  description?: string;
  /** Its id in the game's data. Not empty. */
  domainId?: string;
  /** Its UI node. Not empty. */
  relatedUiNodeId?: string;
  /**
   * In the world, not in its parent: two coordinates, or three in 3D. At least 2 items, at
   * most 3 items.
   */
  position: number[];
  /** False by default. */
  visibleToPlayer?: boolean;
  /** True by default. */
  active?: boolean;
  /** Its tags. */
  tags?: string[];
  /** Its state. */
  state?: { [key: string]: unknown };
  /** What a Player may see of one node or World object, and do to it. */
  agentPolicy?: AgentPolicy;
}

/** An observed value. */
export interface SceneValue {
  /** Its name. Not empty. */
  name: string;
  /** `world` by default. */
  source?: ObserveSource;
  /** The widget or object that owns it. Not empty. */
  runtimeId?: string;
  /** What its getter gives. With none, the getter throws. */
  value?: ObservedValue;
  /** The enum type that it has. */
  definition?: EnumDefinition;
  /** Players may see it. */
  allowPlayer?: boolean;
  /** Nobody may see it. */
  sensitive?: boolean;
}

/** One of the engine's real widgets. */
export interface SceneWidget {
  /** The node's id, and the widget's name in the journal and in effects. Not empty. */
  id: string;
  /**
   * The role that the adapter must report. A `panel` does not stop the pointer unless it is
   * `solid`.
   */
  role: Role;
  /** Where it is, from its parent's top left corner. The fixture applies no layout of its own. */
  rect: SceneRect;
  /** The caption of a button, checkbox, radio or text; the accessible name of anything else. */
  label?: string;
  /** Starts hidden, and so do its descendants. */
  hidden?: boolean;
  /** Starts disabled; for a textbox or slider, read-only. */
  disabled?: boolean;
  /** A panel that stops the pointer, and so covers what is behind it. */
  solid?: boolean;
  /** A checkbox or radio starts checked. Radios with the same parent form a group. */
  checked?: boolean;
  /** What a textbox starts with. The caret starts at the end. */
  value?: string;
  /** A textbox with the engine's own password flag, and no other mark. */
  secret?: boolean;
  /** A slider's numbers. */
  range?: SceneRange;
  /** The choices of a combobox, list, tablist or menu. Their ids are the adapter's own. */
  items?: SceneItem[];
  /**
   * The index of the item that starts selected. Absent: the first of a combobox or tablist,
   * none of a list. At least 0, at most 65535.
   */
  selected?: number;
  /**
   * The size of the surface on which its children lie: what a scrollarea scrolls over, or the
   * texture of a panel that has one.
   */
  content?: SceneSize;
  /**
   * Fills the whole `rect` with this flat colour in every state, with no text or border.
   * Matching `^#[0-9a-f]{6}$`.
   */
  color?: string;
  /** Further events that its handlers write into the journal. */
  listens?: SceneEvent[];
  /** For a `text` widget in a scene with `input`: what its label reports. */
  probe?: SceneProbe;
  /** What its main handler does, in order, after writing its journal line. */
  effects?: SceneEffect[];
  /** The widgets inside it, from back to front. */
  children?: SceneWidget[];
  /** Which of the engine's widgets to use for the role, such as `switch` or `layer`. */
  variant?: SceneFeature;
  /** Gets no id or name from the fixture: the engine and the adapter make them up. */
  anonymous?: boolean;
  /** The opacity of it and its descendants. At least 0, at most 1. */
  alpha?: number;
  /** Scales it and its descendants about its top left corner. Greater than 0. */
  scale?: number;
  /** Turns it and its descendants clockwise about its top left corner, in degrees. */
  rotation?: number;
  /** What an empty textbox shows. */
  placeholder?: string;
  /** Its tooltip. */
  tooltip?: string;
  /** Attached by the adapter's own means. Only a Player feels it. */
  policy?: AgentPolicy;
  /** An accessible name that differs from its caption. */
  alias?: string;
  /** Its descendants are cut off at its edges. */
  clip?: boolean;
  /** It takes input while the game is paused, which other widgets then do not. */
  unpausable?: boolean;
  /** Its `effects` run at this moment of a click, instead of in its main handler. */
  trigger?: SceneTrigger;
  /** Lays its items out from right to left. */
  mirrored?: boolean;
  /**
   * Turns a `billboard` about its upright axis, in degrees, so that it is seen in
   * perspective.
   */
  tilt?: number;
}

/** A rectangle: origin top left, y down. */
export interface SceneRect {
  /** The left edge. */
  x: number;
  /** The top edge. */
  y: number;
  /** The width. At least 0. */
  w: number;
  /** The height. At least 0. */
  h: number;
}

/** A width and a height. */
export interface SceneSize {
  /** The width. At least 0. */
  w: number;
  /** The height. At least 0. */
  h: number;
}

/** The numbers of a slider. */
export interface SceneRange {
  /** The lowest value. */
  min: number;
  /** The highest value. */
  max: number;
  /** Values are rounded to a multiple of this above `min`. Greater than 0. */
  step: number;
  /** The value that it starts with. */
  value: number;
}

/** One choice of a combobox, list, tablist or menu. */
export interface SceneItem {
  /** Its caption. */
  label: string;
  /** It cannot be chosen. */
  disabled?: boolean;
  /** Present on an item of a menu or tree that toggles. */
  checked?: boolean;
  /** A tree's item starts with its own items folded away. */
  collapsed?: boolean;
  /** The items below it, in a tree or a submenu. */
  items?: SceneItem[];
  /** A dividing line in a menu, with its `label` as a heading. */
  separator?: boolean;
}

/** One translated message. */
export interface SceneTranslation {
  /** What a widget's `label` holds. */
  key: string;
  /** What the player sees. */
  text: string;
}

/**
 * Static colliders in metres, and a grant to query them that lasts until the next scene,
 * whatever the resets.
 */
export interface ScenePhysics {
  /** Built from the engine's own. */
  colliders: SceneCollider[];
  /** The collision filters, in the order in which they are registered. */
  policies: SceneFilter[];
  /** The grant's region. */
  region: SpatialRegion;
  /** What the game says is loaded; by default the `region`. */
  loadedRegion?: SpatialRegion;
  /** What the game spends on queries. */
  budgets?: SpatialBudgets;
  /** The engine runs no query while the gate is shut. */
  stalled?: boolean;
}

/** One of the engine's real colliders. */
export interface SceneCollider {
  /** A solid shape. */
  shape: SpatialShape;
  /** The one layer that it is on. At least 1, at most 32, `1` if left out. */
  physicsLayer?: number;
  /** It is a trigger, or an area, and stops no body. */
  sensor?: boolean;
  /**
   * The collider belongs to a World object of its own with this id. The scene then has no
   * `states`.
   */
  owner?: string;
}

/** A collision filter. */
export interface SceneFilter {
  /** The policy's id. */
  id: string;
  /** The layers that a query meets. */
  physicsLayers: number[];
  /** A query meets sensors too. */
  sensors?: boolean;
  /** The policy's region; by default the grant's. */
  region?: SpatialRegion;
  /** It is registered, but not granted. */
  withheld?: boolean;
}

/** An event that a widget's handlers write into the journal only on request. */
export const SceneEvent = {
  /** `focus ID`: it gained the keyboard focus. */
  Focus: "focus",
  /**
   * `keydown ID KEY MODIFIERS` and `keyup ID KEY MODIFIERS`, with the key's canonical name
   * and the modifier bits. The modifier keys' own events are left out.
   */
  Keys: "keys",
  /**
   * `enter ID`, `down ID` and `up ID`: the pointer came in, and its primary button went down
   * and up.
   */
  Pointer: "pointer",
  /**
   * `double_click ID`, `right_click ID`, `tap ID` (a touch began), and `drop ID` (the primary
   * button went up over it after going down elsewhere).
   */
  Gestures: "gestures",
} as const;
export type SceneEvent = (typeof SceneEvent)[keyof typeof SceneEvent];

/** A moment of a click. */
export const SceneTrigger = {
  /** The pointer comes in. */
  Enter: "enter",
  /** Its primary button goes down. */
  Down: "down",
} as const;
export type SceneTrigger = (typeof SceneTrigger)[keyof typeof SceneTrigger];

/** One thing that a handler does. */
export interface SceneEffect {
  /** What to do. */
  type: SceneEffectType;
  /** The id of the widget to do it to. */
  target?: string;
  /** The new text, or the message. */
  text?: string;
  /** A distance to the right. */
  x?: number;
  /** A distance down. */
  y?: number;
  /** How many frames a `glide` lasts. At least 1, at most 65535. */
  frames?: number;
  /** What `rebind` offers. */
  input?: SceneInput;
  /** Do it this many frames later, outside the handler. At least 1, at most 65535. */
  delay?: number;
}

/** What a handler can do. Those from `throw` on are features. */
export const SceneEffectType = {
  /** Shows the target. */
  Show: "show",
  /** Hides the target. */
  Hide: "hide",
  /** Enables the target. */
  Enable: "enable",
  /** Disables the target. */
  Disable: "disable",
  /** Destroys the target and its descendants, as promptly as the engine allows. */
  Remove: "remove",
  /** Moves the target by `x` and `y`. */
  Move: "move",
  /** Moves the target by `x` and `y` in each of the next `frames` frames. */
  Glide: "glide",
  /** Sets the target's label to `text`. */
  Relabel: "relabel",
  /** Writes `text` to the game's log, at level `info`. */
  Log: "log",
  /**
   * Does not return while the gate is shut: the game's thread sleeps, and looks again every
   * millisecond.
   */
  Block: "block",
  /**
   * Fails as a bug in a game would, with `text` in the message: an exception or a script
   * error.
   */
  Throw: "throw",
  /** Reports `text` as an error through the engine's own log, and carries on. */
  Complain: "complain",
  /** Makes `text` the name of the screen. */
  Screen: "screen",
  /** Pauses the game by the engine's own means, and sets its time scale to 0. */
  Pause: "pause",
  /** Undoes `pause`. */
  Resume: "resume",
  /** Reports `text` as a warning through the engine's own log. */
  Warn: "warn",
  /** Takes all opacity from the target and its descendants. */
  Fade: "fade",
  /** Goes on to the next of the scene's `states`. */
  Advance: "advance",
  /** Offers its `input` in place of what was offered. It belongs to the feature `input`. */
  Rebind: "rebind",
  /**
   * Replaces the scene with a fresh copy, by the engine's own change of scene. The journal
   * keeps its lines.
   */
  Reload: "reload",
  /** Makes the target wider by `x` and higher by `y`. */
  Resize: "resize",
  /** Switches to a language that has no translations. */
  Untranslate: "untranslate",
  /**
   * Shuts the adapter down, as the end of the game would. With no further frame, each probe
   * then polls once more and prints the line `probe ID LABEL` on standard output, and the
   * process ends with status 0.
   */
  Shutdown: "shutdown",
} as const;
export type SceneEffectType = (typeof SceneEffectType)[keyof typeof SceneEffectType];

/**
 * Something optional that a fixture can build. A scene needs the feature if it uses a field,
 * variant, event or effect of that name.
 */
export const SceneFeature = {
  /** Paints `color`, and delivers screenshots. A fixture that runs headless leaves it out. */
  Color: "color",
  /** The scene's `physics`, and rays. */
  Physics: "physics",
  /** Overlaps and sweeps of spheres. */
  Spheres: "spheres",
  /** Overlaps and sweeps of capsules and boxes too. */
  Shapes: "shapes",
  /** A collider's `owner`. */
  Owner: "owner",
  /** The scene's `hold`. */
  Hold: "hold",
  /** The scene's `zoom`. */
  Zoom: "zoom",
  /** The scene's `translations`. */
  Translations: "translations",
  /** A widget's `solid`, and a hit test that honours it. */
  Solid: "solid",
  /** A widget's `secret`. */
  Secret: "secret",
  /** A widget's `anonymous`. */
  Anonymous: "anonymous",
  /** A widget's `alpha`. */
  Alpha: "alpha",
  /** A widget's `scale`. */
  Scale: "scale",
  /** A widget's `rotation`. */
  Rotation: "rotation",
  /** A widget's `placeholder`. */
  Placeholder: "placeholder",
  /** A widget's `tooltip`. */
  Tooltip: "tooltip",
  /** The `pointer` events. */
  Pointer: "pointer",
  /** The `gestures` events, and an adapter that performs gestures. */
  Gestures: "gestures",
  /** A widget's `policy`. */
  Policy: "policy",
  /** An adapter that scrolls a target into view. */
  Reveal: "reveal",
  /** The `throw` effect. */
  Throw: "throw",
  /** The `complain` effect. */
  Complain: "complain",
  /** The `screen` effect. */
  Screen: "screen",
  /** The `pause` and `resume` effects. */
  Pause: "pause",
  /** Variant of checkbox: an on-off switch. */
  Switch: "switch",
  /** Variant of checkbox: a button that stays down. */
  Toggle: "toggle",
  /** Variant of button: a hyperlink. */
  Link: "link",
  /** Variant of button: an image with no caption, whose `label` is its accessible name. */
  Picture: "picture",
  /** Variant of textbox: several lines. */
  Multiline: "multiline",
  /** Variant of slider: a number field with arrows. */
  Spin: "spin",
  /** Variant of slider: a progress bar, which takes no input. */
  Progress: "progress",
  /** Variant of text: the `label` holds markup, with `[b]` and `[/b]` around bold text. */
  Rich: "rich",
  /** Variant of list: its items nest. */
  Tree: "tree",
  /** Variant of tablist: it shows the one of its children that has the selected tab's index. */
  Pages: "pages",
  /**
   * Variant of panel: a drawing layer of its own, which is not a widget and need not be in
   * the tree.
   */
  Layer: "layer",
  /**
   * Variant of panel: an object in the 2D world, which is not a widget and need not be in the
   * tree.
   */
  Sprite: "sprite",
  /** Variant of panel: its children are drawn into a texture, which is shown at `rect`. */
  Viewport: "viewport",
  /**
   * Variant of dialog: a window without a border that leaves the rest usable. A plain dialog
   * is modal.
   */
  Window: "window",
  /**
   * Variant of dialog: the engine's own, whose OK and Cancel buttons write `confirm ID` and
   * `cancel ID`.
   */
  Confirm: "confirm",
  /** Variant of button: it opens a menu of its `items`. */
  Dropdown: "dropdown",
  /**
   * Variant of checkbox: drawn by the game, and described and operated through the adapter's
   * hook for custom controls.
   */
  Custom: "custom",
  /** The scene's `canvas`. */
  Canvas: "canvas",
  /** The scene's `pixelated`. */
  Pixelated: "pixelated",
  /** The scene's `camera`. */
  Camera: "camera",
  /** The scene's `native`. */
  Native: "native",
  /** The scene's `states`, and the `advance` effect. */
  States: "states",
  /** The scene's `input`, a widget's `probe`, and the `rebind` effect. */
  Input: "input",
  /** The scene's `lockstep`. */
  Lockstep: "lockstep",
  /** The scene's `clock`. */
  Clock: "clock",
  /** The scene's `swallow`. */
  Swallow: "swallow",
  /** A widget's `alias`. */
  Alias: "alias",
  /** A widget's `clip`. */
  Clip: "clip",
  /** A widget's `unpausable`. */
  Unpausable: "unpausable",
  /** A widget's `trigger`. */
  Trigger: "trigger",
  /** The `warn` effect. */
  Warn: "warn",
  /** The `fade` effect. */
  Fade: "fade",
  /** The `reload` effect. */
  Reload: "reload",
  /**
   * Variant of menu: a bar whose `items` are titles, each of which opens a menu of its own
   * `items`.
   */
  Menubar: "menubar",
  /**
   * Variant of panel: its children are drawn into a texture on an object of the 3D world,
   * which appears at `rect`. The game forwards the pointer to them.
   */
  Billboard: "billboard",
  /** A widget's `mirrored`. */
  Mirrored: "mirrored",
  /** A widget's `tilt`. */
  Tilt: "tilt",
  /** An item's `separator`. */
  Separator: "separator",
  /**
   * Variant of panel: its children are drawn into a texture, which a picture shows at `rect`.
   * The game forwards the pointer to them.
   */
  Texture: "texture",
  /** The `resize` effect. */
  Resize: "resize",
  /** The `untranslate` effect. */
  Untranslate: "untranslate",
  /** An adapter that labels a nameless field by the text before it. */
  Captions: "captions",
  /** A `tree` whose rows have fold arrows and tick boxes. */
  Handles: "handles",
  /** A combobox that opens a menu of its choices when it is clicked. */
  Flyout: "flyout",
  /** The `shutdown` effect. */
  Shutdown: "shutdown",
} as const;
export type SceneFeature = (typeof SceneFeature)[keyof typeof SceneFeature];

/** What a fixture can build. Cases that need more are skipped. */
export interface FixtureManifest {
  /** The version of the scene format that it reads. At least 1, at most 1. */
  sceneVersion: number;
  /** What the report calls the adapter. Not empty. */
  name: string;
  /** The roles that a scene's widgets may have. Every fixture builds `text`. */
  roles: Role[];
  /** The optional features that it builds. */
  features: SceneFeature[];
}

/** The stored image: the last that was captured or that the adapter set. */
export interface Screenshot {
  /** The PNG as a data URI; empty if there is none. */
  dataUri: string;
  /** In physical pixels. At least 0. */
  width: number;
  /** In physical pixels. At least 0. */
  height: number;
}

/** When to capture. Null is the same as absent, and unknown fields are ignored. */
export interface CaptureOptions {
  /** Capture once `frameSequence` is greater than this. At least 0. */
  afterFrameSequence?: number | null;
  /** How long to wait; 10000 by default, and clamped to 1..300000. At least 0. */
  timeoutMs?: number | null;
}

/** A fresh image. */
export interface CapturedScreenshot {
  /** Counts captures from 1, apart from actions. At least 1. */
  requestId: number;
  /** Starts at 1 and gains 1 with each successful reset. At least 1. */
  sessionEpoch: number;
  /** The frame at which the capture ended. At least 0. */
  frameSequence: number;
  /** In physical pixels. At least 0. */
  width: number;
  /** In physical pixels. At least 0. */
  height: number;
  /** The PNG as a data URI. Matching `^data:image/png;base64,`. */
  dataUri: string;
}

/** Why there is no image. It travels as JSON text in the `error` of the reply. */
export interface CaptureFailure {
  /** Counts captures from 1, apart from actions. At least 1. */
  requestId: number;
  /** Starts at 1 and gains 1 with each successful reset. At least 1. */
  sessionEpoch: number;
  /** The frame at which the capture ended. At least 0. */
  frameSequence: number;
  /** Why a capture cannot be made. */
  unavailable: CaptureUnavailable;
}

/** Why a capture cannot be made. */
export const CaptureUnavailable = {
  /** The game has no display. */
  Headless: "headless",
  /** The game is not drawing. */
  RenderingDisabled: "rendering_disabled",
  /** The adapter cannot capture. */
  Unsupported: "unsupported",
  /** A reset came first. */
  StaleSession: "stale_session",
} as const;
export type CaptureUnavailable = (typeof CaptureUnavailable)[keyof typeof CaptureUnavailable];

/** How an adapter answers a capture through the C ABI. */
export const CaptureResult = {
  /** Here is the image. */
  Available: 1,
  /** The game has no display. */
  Headless: -1,
  /** The game is not drawing. */
  RenderingDisabled: -2,
  /** The adapter cannot capture. */
  Unsupported: -3,
  /** A reset came first. */
  StaleSession: -4,
} as const;
export type CaptureResult = (typeof CaptureResult)[keyof typeof CaptureResult];

/**
 * Criteria that must all hold. Null, the empty string and 0 mean no criterion. Unknown fields
 * are ignored.
 */
export interface Selector {
  /** Compared with the node's id. */
  selectorId?: string | null;
  /** The match mode of `selectorId`. At least 0. */
  idMatch?: number | null;
  /** Compared with its role. */
  role?: string | null;
  /** The match mode of `role`. At least 0. */
  roleMatch?: number | null;
  /** Compared with its label. */
  name?: string | null;
  /** The match mode of `name`. At least 0. */
  nameMatch?: number | null;
  /** Compared with its text, or its label if it has none. */
  text?: string | null;
  /** The match mode of `text`. At least 0. */
  textMatch?: number | null;
  /** Only descendants of this node. */
  parentId?: string | null;
  /** Not 0: only the children of `parentId`. At least 0. */
  directChild?: number | null;
  /** A state filter on the node's own flag. At least 0. */
  visible?: number | null;
  /** A state filter on the node's own flag. At least 0. */
  enabled?: number | null;
}

/** How a selector compares text. Case always counts. */
export const MatchMode = {
  /** The whole text. */
  Exact: 0,
  /** Any part of it. */
  Contains: 1,
  /** An unanchored regular expression, with lookaround and backreferences. */
  Regex: 2,
} as const;
export type MatchMode = (typeof MatchMode)[keyof typeof MatchMode];

/** How a selector tests a flag. */
export const StateFilter = {
  /** Either value. */
  Any: 0,
  /** It must be false. */
  MustBeFalse: 1,
  /** It must be true. */
  MustBeTrue: 2,
} as const;
export type StateFilter = (typeof StateFilter)[keyof typeof StateFilter];

/** Why a selector is not valid, unless it is the regular expression's fault. */
export const SelectorFault = {
  /** A criterion that is set has a mode other than 0 to 2. */
  UnknownMatchMode: "unknown match mode",
  /** A filter is not 0 to 2. */
  UnknownStateFilter: "unknown state filter",
} as const;
export type SelectorFault = (typeof SelectorFault)[keyof typeof SelectorFault];

/** The nodes that a selector matched. */
export interface QueryResult {
  /** False if the selector could not be used. */
  valid: boolean;
  /** Why it is not valid. Not empty. */
  error?: string;
  /** In tree order. */
  matches: QueryMatch[];
}

/** A matched node. */
export interface QueryMatch {
  /** Its id. Not empty. */
  id: string;
  /** What kind of control a node is. The role decides its actions. */
  role: Role;
  /** Its label. Only an agent policy can leave it out. */
  label?: string;
  /** Its parent; null on a root. */
  parentId: string | null;
}

/**
 * Any document of physics queries. One of `SpatialRequest`, `SpatialBatch`, `SpatialProvider`,
 * `SpatialAdvertisement`, `SpatialResult`, `SpatialBatchResult`, `SpatialRegistration`,
 * `SpatialGrant`, `SpatialBoundary`, `SpatialFailure`.
 */
export type SpatialDocument = unknown;

/** An id that every JSON parser reads exactly. At least 1. */
export type SpatialId = number;

/** A point or a direction, in the game's own units and axes. */
export interface SpatialVector {
  /** Along X. */
  x: number;
  /** Along Y. */
  y: number;
  /** Along Z. */
  z: number;
}

/**
 * Three perpendicular unit vectors, of either handedness. Squared lengths and dot products may
 * be off by 1e-6.
 */
export interface SpatialBasis {
  /** The first axis. */
  x: SpatialVector;
  /** The second axis. */
  y: SpatialVector;
  /** The third axis. */
  z: SpatialVector;
}

/** A box along the axes, edges included. */
export interface SpatialRegion {
  /** The lowest corner. */
  min: SpatialVector;
  /** The highest corner. */
  max: SpatialVector;
}

/** A ray, whose length is finite and not zero. */
export interface SpatialSegment {
  /** Where it starts. */
  from: SpatialVector;
  /** Where it ends. */
  to: SpatialVector;
}

/** A sphere. */
export interface SphereSpatialShape {
  type: "sphere";
  /** Its centre. */
  center: SpatialVector;
  /** Its radius. Greater than 0. */
  radius: number;
}

/** Everything within a radius of a line. Equal points make a sphere. */
export interface CapsuleSpatialShape {
  type: "capsule";
  /** The centre of one cap. */
  pointA: SpatialVector;
  /** The centre of the other. */
  pointB: SpatialVector;
  /** Its radius. Greater than 0. */
  radius: number;
}

/** A box at any angle. */
export interface BoxSpatialShape {
  type: "box";
  /** Its centre. */
  center: SpatialVector;
  /** Half its size along each of its own axes; each is above 0. */
  halfExtents: SpatialVector;
  /** Its own axes. */
  basis: SpatialBasis;
}

/** A solid shape. */
export type SpatialShape = SphereSpatialShape | CapsuleSpatialShape | BoxSpatialShape;

/** The `type` of a shape. */
export const SpatialShapeKind = {
  /** `sphere`. */
  Sphere: "sphere",
  /** `capsule`. */
  Capsule: "capsule",
  /** `box`. */
  Box: "box",
} as const;
export type SpatialShapeKind = (typeof SpatialShapeKind)[keyof typeof SpatialShapeKind];

/** What a query does. */
export const SpatialKind = {
  /** Finds what a ray meets. */
  Raycast: "raycast",
  /** Finds what a shape touches. */
  Overlap: "overlap",
  /** Slides a shape, without turning it, until something stops it. */
  Sweep: "sweep",
} as const;
export type SpatialKind = (typeof SpatialKind)[keyof typeof SpatialKind];

/** Which physics states a batch may see. This runtime gives every batch one. */
export const SpatialConsistency = {
  /** Any. */
  BestEffort: "bestEffort",
  /** The same for every query. */
  SamePhysicsSample: "samePhysicsSample",
} as const;
export type SpatialConsistency = (typeof SpatialConsistency)[keyof typeof SpatialConsistency];

/**
 * One query. A raycast has a `segment`, and any other query a `shape`. A sweep, and nothing
 * else, has a `delta`.
 */
export interface SpatialRequest {
  /** The version of the format. Always `"spatial-r1"`. */
  schemaVersion: "spatial-r1";
  /** The kind of document. Always `"request"`. */
  documentType: "request";
  /** Chosen by the client; unrelated to the message's `id`. At least 1. */
  requestId: number;
  /** As `get_context_status` gives it. At least 1. */
  sessionEpoch: number;
  /** The client's name for the query. Not empty. */
  queryId: string;
  /** As advertised. Not empty. */
  spaceId: string;
  /** As advertised. At least 1. */
  spaceEpoch: number;
  /** What a query does. */
  kind: SpatialKind;
  /** One of the advertised collision filters. Not empty. */
  queryPolicyId: string;
  /** Real time from acceptance; at most the advertised `maxDeadlineMs`. Greater than 0. */
  deadlineMs: number;
  /** The batch's. */
  consistency: SpatialConsistency;
  /**
   * At most the advertised `maxHitsPerQuery`, which is also the default. At least 1, at most
   * 32\.
   */
  maxHits?: number;
  /** A ray, whose length is finite and not zero. */
  segment?: SpatialSegment;
  /** A solid shape. */
  shape?: SpatialShape;
  /** How far a sweep moves. It may be zero. */
  delta?: SpatialVector;
}

/**
 * Queries that are accepted or refused together, and run in order. They share their epochs and
 * space, and no id.
 */
export interface SpatialBatch {
  /** The version of the format. Always `"spatial-host-r1"`. */
  schemaVersion: "spatial-host-r1";
  /** The kind of document. Always `"batch"`. */
  documentType: "batch";
  /** Chosen by the client. It may be used again once the batch is delivered. At least 1. */
  batchId: number;
  /** Which physics states a batch may see. This runtime gives every batch one. */
  consistency: SpatialConsistency;
  /** The queries. Not empty, at most 64 items. */
  queries: SpatialRequest[];
}

/** A batch to run. */
export interface SpatialSubmission {
  /**
   * Queries that are accepted or refused together, and run in order. They share their epochs
   * and space, and no id.
   */
  batch: SpatialBatch;
}

/** Names one of this connection's batches. */
export interface SpatialTicket {
  /** As it was submitted. At least 1. */
  batchId: number;
}

/** Null: the command was accepted. Always `null`. */
export type SpatialDone = unknown;

/** A batch's result, or null while it is unfinished. */
export type SpatialPoll = SpatialBatchResult | null;

/** The unit of every length. */
export interface SpatialUnit {
  /** Its name. Not empty. */
  label: string;
  /** Its length, if the game knows. Greater than 0. */
  metersPerUnit?: number;
}

/** The floats in which an engine computes. */
export const SpatialRepresentation = {
  /** `binary32`. */
  Binary32: "binary32",
  /** `binary64`. */
  Binary64: "binary64",
  /** `unknown`. */
  Unknown: "unknown",
} as const;
export type SpatialRepresentation = (typeof SpatialRepresentation)[keyof typeof SpatialRepresentation];

/** How exact the answers are. */
export interface SpatialPrecision {
  /** The floats in which an engine computes. */
  representation: SpatialRepresentation;
  /** How the adapter knows. Not empty. */
  reason: string;
  /** A bound on the error, if one was measured. At least 0. */
  absoluteError?: number;
}

/** What answers the queries. Whatever is not known is `unknown`. */
export interface SpatialEngine {
  /** The game engine. Not empty. */
  name: string;
  /** Its version. Not empty. */
  version: string;
  /** The physics library. Not empty. */
  backend: string;
  /** Its version. Not empty. */
  backendVersion: string;
}

/** The most that a batch may ask. */
export interface SpatialLimits {
  /** Queries. At least 1, at most 64. */
  maxQueriesPerBatch: number;
  /** A query's `maxHits`. At least 1, at most 32. */
  maxHitsPerQuery: number;
  /** A query's `deadlineMs`. Greater than 0. */
  maxDeadlineMs: number;
}

/** One physics space, and what can be asked of it. */
export interface SpatialProvider {
  /** The version of the format. Always `"spatial-r1"`. */
  schemaVersion: "spatial-r1";
  /** The kind of document. Always `"provider"`. */
  documentType: "provider";
  /** Names the code that answers. Not empty. */
  providerId: string;
  /** Names the space. Not empty. */
  spaceId: string;
  /** Grows whenever the space is built anew. At least 1. */
  spaceEpoch: number;
  /** The World tree's space that it shares. Always `"world3d"`. */
  worldSpace: "world3d";
  /** The game's axes. */
  basis: SpatialBasis;
  /** A unit vector. */
  up: SpatialVector;
  /** The unit of every length. */
  unit: SpatialUnit;
  /** How exact the answers are. */
  precision: SpatialPrecision;
  /** The kinds of query. Without repeats. */
  operations: SpatialKind[];
  /** The shapes of overlaps and sweeps. Without repeats. */
  shapes: SpatialShapeKind[];
  /** The ids of the collision filters. Only granted ones are advertised. Without repeats. */
  policies: string[];
  /** The consistencies. Without repeats. */
  consistencies: SpatialConsistency[];
  /** What answers the queries. Whatever is not known is `unknown`. */
  engine: SpatialEngine;
  /** The most that a batch may ask. */
  limits: SpatialLimits;
}

/** What the game spends on queries. */
export interface SpatialBudgets {
  /** Undelivered batches, over all connections. At least 1, at most 4096. */
  maxQueueDepth: number;
  /** The longest `deadlineMs`. Greater than 0. */
  queryDeadlineMs: number;
  /** The game's time that one batch may take. Greater than 0. */
  maxBatchWorkTimeMs: number;
}

/** What a game has granted. Its regions are not told. */
export interface SpatialAdvertisement {
  /** The version of the format. Always `"spatial-host-r1"`. */
  schemaVersion: "spatial-host-r1";
  /** The kind of document. Always `"advertisement"`. */
  documentType: "advertisement";
  /** One physics space, and what can be asked of it. */
  provider: SpatialProvider;
  /** What the game spends on queries. */
  budgets: SpatialBudgets;
}

/** What a query found. */
export const SpatialOutcome = {
  /** The ray met a collider. */
  Hit: "hit",
  /** The ray met nothing that is loaded. */
  NoHit: "noHit",
  /** The shape touches a collider. */
  Detected: "detected",
  /** The shape touches nothing that is loaded. */
  NotDetected: "notDetected",
  /** The sweep's shape touches a collider at its start. */
  InitialOverlap: "initialOverlap",
  /** The sweep was stopped on its way. */
  Blocked: "blocked",
  /** The sweep met nothing, and its whole way is loaded. */
  Clear: "clear",
  /** There is no telling. */
  Indeterminate: "indeterminate",
} as const;
export type SpatialOutcome = (typeof SpatialOutcome)[keyof typeof SpatialOutcome];

/** Whether all the physics that a query reaches is loaded. */
export const SpatialCoverageState = {
  /** `complete`. */
  Complete: "complete",
  /** `partial`. */
  Partial: "partial",
  /** `unknown`. */
  Unknown: "unknown",
} as const;
export type SpatialCoverageState = (typeof SpatialCoverageState)[keyof typeof SpatialCoverageState];

/**
 * How much of a query's reach the answer speaks for. Complete coverage has a `loadedRegion`,
 * and any other a `reason`.
 */
export interface SpatialCoverage {
  /** Whether all the physics that a query reaches is loaded. */
  state: SpatialCoverageState;
  /** Holds the query, and is wholly loaded. */
  loadedRegion?: SpatialRegion;
  /** Why it is not complete. Not empty. */
  reason?: string;
}

/** How a query meets a collider. */
export const SpatialRelation = {
  /** `contact`. */
  Contact: "contact",
  /** `penetration`. */
  Penetration: "penetration",
  /** `unknown`. */
  Unknown: "unknown",
} as const;
export type SpatialRelation = (typeof SpatialRelation)[keyof typeof SpatialRelation];

/** Why each absent detail of a hit is absent. */
export interface SpatialMissing {
  /** Why there is no `position`. Not empty. */
  position?: string;
  /** Why there is no `distance`. Not empty. */
  distance?: string;
  /** Why there is no `normal`. Not empty. */
  normal?: string;
  /** Why there is no `collisionRef`. Not empty. */
  collisionRef?: string;
  /** Why there is no `worldObjectId`. Not empty. */
  worldObjectId?: string;
}

/** A collider that a query met. Each detail is either on the hit or in `missing`. */
export interface SpatialHit {
  /** How a query meets a collider. */
  relation: SpatialRelation;
  /** The point of contact. */
  position?: SpatialVector;
  /** From a ray's start; or how far a sweep's shape can go. At least 0. */
  distance?: number;
  /** A unit vector that points out of the collider. */
  normal?: SpatialVector;
  /** An opaque name for the collider, good for this `spaceEpoch`. Not empty. */
  collisionRef?: string;
  /** The published World object that it belongs to. Not empty. */
  worldObjectId?: string;
  /** Why each absent detail of a hit is absent. */
  missing: SpatialMissing;
}

/** What a ray's hits say of the nearest collider. */
export const SpatialNearest = {
  /** Nothing. */
  None: "none",
  /** It is the nearest only of those listed. */
  ReturnedHits: "returnedHits",
  /** It is listed, even if others were cut. */
  PolicyRegion: "policyRegion",
} as const;
export type SpatialNearest = (typeof SpatialNearest)[keyof typeof SpatialNearest];

/** Whether a ray began inside a collider. */
export const SpatialInside = {
  /** `yes`. */
  Yes: "yes",
  /** `no`. */
  No: "no",
  /** `unknown`. */
  Unknown: "unknown",
} as const;
export type SpatialInside = (typeof SpatialInside)[keyof typeof SpatialInside];

/** Whether a sweep's shape touches anything at its start. */
export const SpatialDetection = {
  /** `detected`. */
  Detected: "detected",
  /** `notDetected`. */
  NotDetected: "notDetected",
  /** `indeterminate`. */
  Indeterminate: "indeterminate",
} as const;
export type SpatialDetection = (typeof SpatialDetection)[keyof typeof SpatialDetection];

/** It was measured. */
export interface KnownSpatialMotionError {
  state: "known";
  /** In the game's units if the motion has a `distance`, else as a fraction. At least 0. */
  absolute: number;
}

/** It was not. */
export interface UnknownSpatialMotionError {
  state: "unknown";
  /** Why. Not empty. */
  reason: string;
}

/** How far off a motion may be. */
export type SpatialMotionError = KnownSpatialMotionError | UnknownSpatialMotionError;

/** The first touch is between two fractions of `delta`. Both are 1 if the sweep is clear. */
export interface NativeBracketSpatialMotion {
  type: "nativeBracket";
  /** What computed it. Not empty. */
  source: string;
  /** How far off a motion may be. */
  error: SpatialMotionError;
  /** The shape can go this far. At least 0, at most 1. */
  safeFraction: number;
  /** Here it touches; not below `safeFraction`. At least 0, at most 1. */
  unsafeFraction: number;
}

/**
 * The engine's one time of impact, which is no safe bound. An estimate has a `distance`, a
 * `fraction` or both.
 */
export interface NativeEstimateSpatialMotion {
  type: "nativeEstimate";
  /** What computed it. Not empty. */
  source: string;
  /** How far off a motion may be. */
  error: SpatialMotionError;
  /** At most the length of `delta`. At least 0. */
  distance?: number;
  /** Of `delta`. At least 0, at most 1. */
  fraction?: number;
}

/** The `delta` is zero. */
export interface ZeroLengthSpatialMotion {
  type: "zeroLength";
  /** Zero. At least 0, at most 0. */
  distance: number;
}

/** How far a sweep got. */
export type SpatialMotion = NativeBracketSpatialMotion | NativeEstimateSpatialMotion | ZeroLengthSpatialMotion;

/** The World frame that was captured in the same read. */
export interface SpatialWorldSnapshot {
  /** Starts at 1 and gains 1 with each successful reset. At least 1. */
  sessionEpoch: number;
  /** A count or id that every JSON parser reads exactly. At least 0. */
  frameSequence: number;
  /** A count or id that every JSON parser reads exactly. At least 0. */
  revision: number;
}

/**
 * When a query ran. On the wire it has a clock, two times and a revision; a `spatial-r1` result
 * has a tick and one time. A sample has either `observedAtMs` and a `tick`, or a clock, both
 * times and a revision.
 */
export interface SpatialSample {
  /** Results with the same id saw the same physics state. Not empty. */
  physicsSampleId: string;
  /** Names the monotonic clock of the two times. Not empty. */
  clockId?: string;
  /** When the batch began. At least 0. */
  observedFromMs?: number;
  /** When this query completed. At least 0. */
  observedToMs?: number;
  /** The revision of the collision filter. At least 1. */
  queryPolicyRevision?: number;
  /** When the query ran. At least 0. */
  observedAtMs?: number;
  /** The engine's count of physics steps. At least 0. */
  tick?: number;
  /** The World frame that was captured in the same read. */
  worldSnapshot?: SpatialWorldSnapshot;
}

/** The format of a result. */
export const SpatialVersion = {
  /** As a game gives it. */
  Host: "spatial-host-r1",
  /** As a file may keep it. */
  Offline: "spatial-r1",
} as const;
export type SpatialVersion = (typeof SpatialVersion)[keyof typeof SpatialVersion];

/** What a result is. */
export const SpatialResultType = {
  /** A whole one. */
  Result: "result",
  /** One that has no `sample` yet. */
  Execution: "execution",
} as const;
export type SpatialResultType = (typeof SpatialResultType)[keyof typeof SpatialResultType];

/**
 * The answer to a query that ran. It repeats the request's ids and `kind`. An execution is
 * tagged `spatial-host-r1`. A result has a `sample`, and an execution has none. Only a
 * `spatial-r1` result has `observedAtMs` in its sample. A raycast, and nothing else, has
 * `nearest` and `originInside`. A sweep, and nothing else, has `initialOverlap` and may have a
 * `motion`. The outcome is one of its kind's. A miss has no hits, and is not truncated. The
 * outcome is `initialOverlap` exactly when that field is `detected`. If the start of a sweep is
 * indeterminate, so is its outcome. `clear` and `policyRegion` need complete coverage. The
 * bracket of a clear sweep is 1 to 1. A sweep that does not move is never blocked.
 */
export interface SpatialResult {
  /** The format of a result. */
  schemaVersion: SpatialVersion;
  /** What a result is. */
  documentType: SpatialResultType;
  /** Chosen by the client; unrelated to the message's `id`. At least 1. */
  requestId: number;
  /** As `get_context_status` gives it. At least 1. */
  sessionEpoch: number;
  /** The client's name for the query. Not empty. */
  queryId: string;
  /** As advertised. Not empty. */
  spaceId: string;
  /** As advertised. At least 1. */
  spaceEpoch: number;
  /** What a query does. */
  kind: SpatialKind;
  /** The query ran. Always `"completed"`. */
  status: "completed";
  /** What a query found. */
  outcome: SpatialOutcome;
  /** How much of a query's reach the answer speaks for. */
  coverage: SpatialCoverage;
  /** There may be more hits. It casts no doubt on the outcome. */
  truncated: boolean;
  /**
   * At most `maxHits`; a ray's come nearest first. A positive outcome may have none. At most
   * 32 items.
   */
  hits: SpatialHit[];
  /** What a ray's hits say of the nearest collider. */
  nearest?: SpatialNearest;
  /** Whether a ray began inside a collider. */
  originInside?: SpatialInside;
  /** Whether a sweep's shape touches anything at its start. */
  initialOverlap?: SpatialDetection;
  /** How far a sweep got. */
  motion?: SpatialMotion;
  /**
   * When a query ran. On the wire it has a clock, two times and a revision; a `spatial-r1`
   * result has a tick and one time.
   */
  sample?: SpatialSample;
}

/** Why a query has no result. */
export const SpatialReason = {
  /** The client cancelled the batch. */
  Cancelled: "cancelled",
  /** The space was built anew or replaced. */
  ProviderUnregistered: "provider_unregistered",
  /** The game narrowed its grant. */
  NotAuthorized: "not_authorized",
  /** The batch has used its share of the game's time. */
  WorkBudget: "work_budget",
  /** Its `deadlineMs` has passed. */
  DeadlineExceeded: "deadline_exceeded",
  /** The engine stopped before the batch's end. */
  BoundaryEnded: "boundary_ended",
  /** The engine failed or contradicted the query, or the result grew too large. */
  Internal: "internal",
  /** The engine cannot run this query. */
  UnsupportedOperation: "unsupported_operation",
  /** The engine cannot make this shape. */
  UnsupportedShape: "unsupported_shape",
  /** The engine cannot give this consistency. */
  UnsupportedConsistency: "unsupported_consistency",
  /** The engine's space is gone. */
  StaleSpace: "stale_space",
} as const;
export type SpatialReason = (typeof SpatialReason)[keyof typeof SpatialReason];

/** It ran. A batch holds `spatial-host-r1` results. */
export interface CompletedSpatialItem {
  state: "completed";
  /** The query's. At least 1. */
  requestId: number;
  /** The query's. Not empty. */
  queryId: string;
  /** The answer to a query that ran. It repeats the request's ids and `kind`. */
  result: SpatialResult;
}

/** It was handed to the engine, but has no result. */
export interface FailedSpatialItem {
  state: "failed";
  /** The query's. At least 1. */
  requestId: number;
  /** The query's. Not empty. */
  queryId: string;
  /** Why a query has no result. */
  reason: SpatialReason;
}

/** It never reached the engine. */
export interface NotExecutedSpatialItem {
  state: "notExecuted";
  /** The query's. At least 1. */
  requestId: number;
  /** The query's. Not empty. */
  queryId: string;
  /** Why a query has no result. */
  reason: SpatialReason;
}

/**
 * How one query of a batch ended. A query that failed has no result, so it cannot pass for a
 * miss.
 */
export type SpatialItem = CompletedSpatialItem | FailedSpatialItem | NotExecutedSpatialItem;

/** How a batch ended. */
export interface SpatialBatchResult {
  /** The version of the format. Always `"spatial-host-r1"`. */
  schemaVersion: "spatial-host-r1";
  /** The kind of document. Always `"batchResult"`. */
  documentType: "batchResult";
  /** The batch's. At least 1. */
  batchId: number;
  /** One for each query, in their order. Not empty, at most 64 items. */
  items: SpatialItem[];
}

/** A collision filter that the engine applies before it detects, counts or sorts. */
export interface SpatialPolicy {
  /** Its name. Not empty. */
  id: string;
  /** Told with each result. At least 1. */
  revision: number;
  /** Where it may be used. */
  region: SpatialRegion;
}

/** A physics space, as its engine describes it. */
export interface SpatialRegistration {
  /** The version of the format. Always `"spatial-host-r1"`. */
  schemaVersion: "spatial-host-r1";
  /** The kind of document. Always `"registration"`. */
  documentType: "registration";
  /** One physics space, and what can be asked of it. */
  provider: SpatialProvider;
  /** Exactly the provider's policies. Not empty, at most 64 items. */
  policies: SpatialPolicy[];
  /** The game vouches that all physics in it is loaded. Without it, no sweep is `clear`. */
  loadedRegion?: SpatialRegion;
}

/** Whom a grant is for. Only `Debug` and `Testing` allow queries, and they act alike. */
export const SpatialProfile = {
  /** `Debug`. */
  Debug: "Debug",
  /** `Testing`. */
  Testing: "Testing",
  /** `Player`. */
  Player: "Player",
  /** `PublicAgent`. */
  PublicAgent: "PublicAgent",
} as const;
export type SpatialProfile = (typeof SpatialProfile)[keyof typeof SpatialProfile];

/** What the game lets its clients ask. */
export interface SpatialGrant {
  /** The version of the format. Always `"spatial-host-r1"`. */
  schemaVersion: "spatial-host-r1";
  /** The kind of document. Always `"owner"`. */
  documentType: "owner";
  /** The current one. At least 1. */
  sessionEpoch: number;
  /** Whom a grant is for. Only `Debug` and `Testing` allow queries, and they act alike. */
  profile: SpatialProfile;
  /** False grants nothing. */
  enabled: boolean;
  /** The ids of the policies that may be used. At most 64 items, without repeats. */
  policies: string[];
  /** Every query must lie inside it. */
  region: SpatialRegion;
}

/** All that a game gives the runtime to allow physics queries. */
export interface SpatialBinding {
  /** A physics space, as its engine describes it. */
  registration: SpatialRegistration;
  /** What the game lets its clients ask. */
  grant: SpatialGrant;
  /** If left out, the defaults among the limits. */
  budgets?: SpatialBudgets;
  /**
   * The grant holds in every session epoch, whichever it names. Otherwise a reset ends it.
   * `false` if left out.
   */
  lasting?: boolean;
}

/** One read of the physics state. Gua's providers write it; this runtime only validates it. */
export interface SpatialBoundary {
  /** The version of the format. Always `"spatial-host-r1"`. */
  schemaVersion: "spatial-host-r1";
  /** The kind of document. Always `"boundary"`. */
  documentType: "boundary";
  /** Names the read. Not empty. */
  physicsSampleId: string;
  /** The engine's count of physics steps. At least 0. */
  tick?: number;
  /** The World frame that was captured in the same read. */
  worldSnapshot?: SpatialWorldSnapshot;
}

/** How a query failed. */
export const SpatialFailureStatus = {
  /** `rejected`. */
  Rejected: "rejected",
  /** `unsupported`. */
  Unsupported: "unsupported",
  /** `failed`. */
  Failed: "failed",
  /** `cancelled`. */
  Cancelled: "cancelled",
  /** `deadlineExceeded`. */
  DeadlineExceeded: "deadlineExceeded",
} as const;
export type SpatialFailureStatus = (typeof SpatialFailureStatus)[keyof typeof SpatialFailureStatus];

/** Why a query failed. */
export const SpatialFailureCode = {
  /** `invalid_request`. */
  InvalidRequest: "invalid_request",
  /** `stale_space`. */
  StaleSpace: "stale_space",
  /** `not_authorized`. */
  NotAuthorized: "not_authorized",
  /** `unsupported_operation`. */
  UnsupportedOperation: "unsupported_operation",
  /** `unsupported_shape`. */
  UnsupportedShape: "unsupported_shape",
  /** `unsupported_policy`. */
  UnsupportedPolicy: "unsupported_policy",
  /** `unsupported_consistency`. */
  UnsupportedConsistency: "unsupported_consistency",
  /** `internal`. */
  Internal: "internal",
  /** `cancelled`. */
  Cancelled: "cancelled",
  /** `deadline_exceeded`. */
  DeadlineExceeded: "deadline_exceeded",
} as const;
export type SpatialFailureCode = (typeof SpatialFailureCode)[keyof typeof SpatialFailureCode];

/** Why a query failed. */
export interface SpatialFailureCause {
  /** Why a query failed. */
  code: SpatialFailureCode;
}

/**
 * A result or execution of a query that failed. Gua's providers write it; no client is sent
 * one. An execution is tagged `spatial-host-r1`. The code is one of its status's.
 */
export interface SpatialFailure {
  /** The format of a result. */
  schemaVersion: SpatialVersion;
  /** What a result is. */
  documentType: SpatialResultType;
  /** The request's. At least 1. */
  requestId: number;
  /** As `get_context_status` gives it. At least 1. */
  sessionEpoch: number;
  /** The client's name for the query. Not empty. */
  queryId: string;
  /** As advertised. Not empty. */
  spaceId: string;
  /** As advertised. At least 1. */
  spaceEpoch: number;
  /** What a query does. */
  kind: SpatialKind;
  /** How a query failed. */
  status: SpatialFailureStatus;
  /** Why a query failed. */
  error: SpatialFailureCause;
}

/**
 * Tests of one value, which must all hold. Numbers compare by value, whether integer or not,
 * and an enum by its name. `equalTo` and `notEqualTo` are never null.
 */
export interface Comparison {
  /** It is this. An array is compared with a list in order, and with a set in any order. */
  equalTo?: unknown;
  /** It is not this. */
  notEqualTo?: unknown;
  /** It is a number less than this. */
  below?: number;
  /** It is a number no greater than this. */
  atMost?: number;
  /** It is a number greater than this. */
  above?: number;
  /** It is a number no less than this. */
  atLeast?: number;
  /**
   * It is a string with this part, or a collection with this element. One of `string`,
   * `number`, `boolean`.
   */
  contains?: unknown;
}

/** One observed value must be available, and pass a comparison if there is one. */
export interface ObservedCondition {
  /** Its name. Not empty. */
  name: string;
  /** The source of its owner; any by default. */
  source?: ObserveSource;
  /** The id of its owner's node or object; any by default. Not empty. */
  runtimeId?: string;
  /**
   * Tests of one value, which must all hold. Numbers compare by value, whether integer or
   * not, and an enum by its name.
   */
  is?: Comparison;
}

/**
 * The criteria, from `id` to `near`, choose World objects. At least one must match, unless
 * `count` says how many.
 */
export interface ObjectCondition {
  /** Its id. Not empty. */
  id?: string;
  /** Its kind. Not empty. */
  kind?: string;
  /** Its label. Not empty. */
  label?: string;
  /** One of its tags. Not empty. */
  tag?: string;
  /** Another object of the same space is within a distance. */
  near?: Proximity;
  /** How many objects match; 0 waits until none does. At least 0. */
  count?: number;
  /**
   * A field of the only match: `label`, `active`, `visibleToPlayer`, `tags`, `position.x`,
   * `.y` or `.z`, or `state.` and a key. Matching
   * `^(label|active|visibleToPlayer|tags|position\.[xyz]|state\..+)$`.
   */
  field?: string;
  /** What the field must be. */
  is?: Comparison;
}

/** Another object of the same space is within a distance. */
export interface Proximity {
  /** The other object's id. Not empty. */
  id: string;
  /** In a straight line. At least 0. */
  distance: number;
}

/** What a replay does about the time between two steps. */
export const ReplayTiming = {
  /**
   * Waits for a step's condition, or if it has none, for the recorded time. This is the
   * default.
   */
  PreferConditions: "prefer_conditions",
  /** Waits for the recorded time, and ignores conditions. */
  PreserveDelays: "preserve_delays",
  /**
   * Waits for conditions, and for the recorded time only during a hold or between game
   * inputs.
   */
  SkipDelays: "skip_delays",
} as const;
export type ReplayTiming = (typeof ReplayTiming)[keyof typeof ReplayTiming];

/** When a test keeps a trace. */
export const TraceMode = {
  /** When it fails. This is the default. */
  OnFailure: "on-failure",
  /** Also when it ends without a failure. */
  Always: "always",
  /** Never, and nothing watches the game. */
  Off: "off",
} as const;
export type TraceMode = (typeof TraceMode)[keyof typeof TraceMode];

/** Asks for the trace so far to be written. */
export interface TraceRequest {
  /** The HTML file. Not empty. */
  saveAs: string;
  /** The name of the test. */
  title: string;
  /** Why the test failed; absent if it has not. */
  failure?: string;
  /** The comparison that failed it, whose images are then shown. */
  comparison?: ScreenshotComparison;
}

/** Turns one tree into a later one. Apply in this order: `removed`, `changed`, `order`, `added`. */
export interface TreeChanges {
  /** Starts at 1 and gains 1 with each successful reset. At least 1. */
  sessionEpoch: number;
  /** Frames accepted in this epoch. At least 0. */
  frameSequence: number;
  /** Frames of this epoch that differed from the one before. At least 0. */
  revision: number;
  /** The name of the screen now. Not empty. */
  screen: string;
  /** The ids of the nodes that are gone. */
  removed: string[];
  /** The nodes that differ, whole. */
  changed: UiNode[];
  /** The ids of all the nodes that remain, if their order changed. */
  order?: string[];
  /** The new nodes, by rising index. */
  added: AddedNode[];
}

/** A new node. */
export interface AddedNode {
  /** Its place in the later tree. At least 0. */
  index: number;
  /**
   * One control. An absent member is one that the adapter cannot observe; false, 0 and the
   * empty string are observations.
   */
  node: UiNode;
}

/** The results of the four reads that Gua's Inspector shows, taken together. */
export interface InspectorSnapshot {
  /** The last frame that the runtime accepted. */
  uiTree: UiTree;
  /**
   * The last accepted World frame. In a game that has not enabled the tree, the counters are
   * 0, the scene is `unsupported` and there are no objects.
   */
  worldObjectTree: WorldObjectTree;
  /** The newest entries, oldest first. */
  logs: LogEntry[];
  /** The stored image: the last that was captured or that the adapter set. */
  screenshot: Screenshot;
}

/** To a subscriber: what happened since the last push. */
export interface TreeChangesPush {
  type: "tree_changes";
  /**
   * Turns one tree into a later one. Apply in this order: `removed`, `changed`, `order`,
   * `added`.
   */
  changes: TreeChanges;
  /** Entries since the last push. */
  logs: LogEntry[];
  /** Events since the last push. Pushing them takes nothing from `poll_events`. */
  events: ActionEvent[];
}

/** To a subscriber that fell behind, and after a reset: the whole tree in place of differences. */
export interface TreeSnapshotPush {
  type: "tree_snapshot";
  /** The last frame that the runtime accepted. */
  tree: UiTree;
  /** Entries since the last push. */
  logs: LogEntry[];
  /** Events since the last push. Pushing them takes nothing from `poll_events`. */
  events: ActionEvent[];
}

/** To a connection that came with an allowed Origin, as Gua's Inspector does. */
export interface SnapshotPush {
  type: "snapshot";
  /** The results of the four reads that Gua's Inspector shows, taken together. */
  snapshot: InspectorSnapshot;
}

/** A message without a request. */
export type Push = TreeChangesPush | TreeSnapshotPush | SnapshotPush;

/** The last frame that the runtime accepted. */
export interface UiTree {
  /** The version of this document. Always `2`. */
  schemaVersion: 2;
  /** Starts at 1 and gains 1 with each successful reset. At least 1. */
  sessionEpoch: number;
  /** Frames accepted in this epoch. At least 0. */
  frameSequence: number;
  /** Frames of this epoch that differed from the one before. At least 0. */
  revision: number;
  /** The name of the screen or scene; `unknown` before the first frame. Not empty. */
  screen: string;
  /** Every node, in the order of registration. */
  nodes: UiNode[];
}

/**
 * One control. An absent member is one that the adapter cannot observe; false, 0 and the empty
 * string are observations.
 */
export interface UiNode {
  /** Unique in the tree, and the same from frame to frame. Not empty. */
  id: string;
  /** The id of the parent; absent on a root. Not empty. */
  parentId?: string;
  /** What kind of control a node is. The role decides its actions. */
  role: Role;
  /**
   * What a person would call the control; may be empty. Only an agent policy can leave it
   * out.
   */
  label?: string;
  /** The text that it displays. */
  text?: string;
  /** Its value, always as a string. */
  value?: string;
  /** Whether a player could see it, perhaps after scrolling. */
  visible: boolean;
  /** Whether it takes input. */
  enabled: boolean;
  /** A node's bounds as a client reads them. Only an agent policy can leave a member out. */
  bounds: NodeBounds;
  /**
   * What the adapter observes of a control. The selection, the scroll position and its
   * maximum are pairs, which only an agent policy can split.
   */
  state?: NodeState;
  /**
   * The actions of its role in the order of their codes, or none while it is disabled.
   * Without repeats.
   */
  actions: ActionName[];
}

/** What kind of control a node is. The role decides its actions. */
export const Role = {
  /** Does something when clicked. */
  Button: "button",
  /** Toggles on and off. */
  Checkbox: "checkbox",
  /** One choice of a group. */
  Radio: "radio",
  /** One tab of a tablist. */
  Tab: "tab",
  /** A row of tabs. */
  Tablist: "tablist",
  /** Editable text. */
  Textbox: "textbox",
  /** A number in a range. */
  Slider: "slider",
  /** A drop-down of choices. */
  Combobox: "combobox",
  /** A list or tree view. */
  List: "list",
  /** A row of a list; in a tree view it may hold further rows. */
  Listitem: "listitem",
  /** A region that scrolls. */
  Scrollarea: "scrollarea",
  /** Text that is only read. */
  Text: "text",
  /** A picture. */
  Image: "image",
  /** A container, or anything with no other role. */
  Panel: "panel",
  /** A whole screen. */
  Screen: "screen",
  /** A window over the screen. */
  Dialog: "dialog",
  /** A menu or menu bar. */
  Menu: "menu",
  /** An entry of a menu. */
  Menuitem: "menuitem",
} as const;
export type Role = (typeof Role)[keyof typeof Role];

/** A rectangle in the physical pixels of a screenshot: origin top left, x to the right, y down. */
export interface Bounds {
  /** The left edge. */
  x: number;
  /** The top edge. */
  y: number;
  /** The width. At least 0. */
  w: number;
  /** The height. At least 0. */
  h: number;
}

/** A node's bounds as a client reads them. Only an agent policy can leave a member out. */
export interface NodeBounds {
  /** The left edge. */
  x?: number;
  /** The top edge. */
  y?: number;
  /** The width. At least 0. */
  w?: number;
  /** The height. At least 0. */
  h?: number;
}

/**
 * What the adapter observes of a control. The selection, the scroll position and its maximum
 * are pairs, which only an agent policy can split.
 */
export interface NodeState {
  /** It has the keyboard focus. True of at most one node. */
  focused?: boolean;
  /** The pointer is over it. */
  hovered?: boolean;
  /** It is held down. */
  pressed?: boolean;
  /** It is toggled on. */
  checked?: boolean;
  /** It is the chosen row or tab. */
  selected?: boolean;
  /** The characters before the caret. At least 0. */
  caretPosition?: number;
  /** Where the selected text starts. At least 0. */
  selectionStart?: number;
  /** Where the selected text ends. At least 0. */
  selectionEnd?: number;
  /** How far it is scrolled to the right. */
  scrollX?: number;
  /** How far it is scrolled down. */
  scrollY?: number;
  /** The largest `scrollX`. At least 0. */
  scrollMaxX?: number;
  /** The largest `scrollY`. At least 0. */
  scrollMaxY?: number;
  /** Its number. */
  rangeValue?: number;
  /** Its least number. */
  rangeMin?: number;
  /** Its greatest number. */
  rangeMax?: number;
  /** The index of the chosen option; -1 for none. At least -1. */
  selectedIndex?: number;
}

/** True or false. */
export interface BoolObservedValue {
  type: "bool";
  /** The value. */
  value: boolean;
}

/** A whole number that every JSON parser reads exactly. */
export interface IntegerObservedValue {
  type: "integer";
  /** The value. At least -9007199254740991. */
  value: number;
}

/** A finite 64-bit float. */
export interface NumberObservedValue {
  type: "number";
  /** The value. It may look whole. */
  value: number;
}

/** Any Unicode text. */
export interface StringObservedValue {
  type: "string";
  /** The value. */
  value: string;
}

/** One member of a registered type. */
export interface EnumObservedValue {
  type: "enum";
  /**
   * Two or more ASCII identifiers joined by dots, such as `port.Tide`. Matching
   * `^[A-Za-z_][A-Za-z0-9_]*(\.[A-Za-z_][A-Za-z0-9_]*)+$`.
   */
  enumType: string;
  /** The member's name. Not empty. */
  value: string;
}

/**
 * Scalars of one type, in order. `enumType` comes exactly with elements of type `enum`.
 * Elements of type `bool` are booleans. Elements of type `integer` are exact integers. Elements
 * of type `number` are numbers. Elements of type `string` are strings. Elements of type `enum`
 * are names.
 */
export interface ListObservedValue {
  type: "list";
  /** The type of a collection's elements. */
  elementType: ScalarType;
  /**
   * Two or more ASCII identifiers joined by dots, such as `port.Tide`. Matching
   * `^[A-Za-z_][A-Za-z0-9_]*(\.[A-Za-z_][A-Za-z0-9_]*)+$`.
   */
  enumType?: string;
  /** The bare payloads of the elements. */
  value: unknown[];
}

/**
 * Distinct scalars of one type. Their order does not count. `enumType` comes exactly with
 * elements of type `enum`. Elements of type `bool` are booleans. Elements of type `integer` are
 * exact integers. Elements of type `number` are numbers. Elements of type `string` are strings.
 * Elements of type `enum` are names.
 */
export interface SetObservedValue {
  type: "set";
  /** The type of a collection's elements. */
  elementType: ScalarType;
  /**
   * Two or more ASCII identifiers joined by dots, such as `port.Tide`. Matching
   * `^[A-Za-z_][A-Za-z0-9_]*(\.[A-Za-z_][A-Za-z0-9_]*)+$`.
   */
  enumType?: string;
  /** The bare payloads of the elements. Without repeats. */
  value: unknown[];
}

/**
 * A value with its type. Two are equal only if their types are: the integer 5 is not the number
 * 5\.
 */
export type ObservedValue = BoolObservedValue | IntegerObservedValue | NumberObservedValue | StringObservedValue | EnumObservedValue | ListObservedValue | SetObservedValue;

/** The type of a collection's elements. */
export const ScalarType = {
  /** True or false. */
  Bool: "bool",
  /** Whole numbers. */
  Integer: "integer",
  /** Floats. */
  Number: "number",
  /** Text. */
  String: "string",
  /** Members of `enumType`. */
  Enum: "enum",
} as const;
export type ScalarType = (typeof ScalarType)[keyof typeof ScalarType];

/**
 * Two or more ASCII identifiers joined by dots, such as `port.Tide`. Matching
 * `^[A-Za-z_][A-Za-z0-9_]*(\.[A-Za-z_][A-Za-z0-9_]*)+$`.
 */
export type EnumTypeName = string;

/** An enum type. Its members have no identity but their names. */
export interface EnumDefinition {
  /**
   * Two or more ASCII identifiers joined by dots, such as `port.Tide`. Matching
   * `^[A-Za-z_][A-Za-z0-9_]*(\.[A-Za-z_][A-Za-z0-9_]*)+$`.
   */
  enumType: string;
  /** In the order in which they were first registered. Not empty, without repeats. */
  members: string[];
}

/** An enum catalog. */
export interface EnumDefinitions {
  /** The version of this document. Always `1`. */
  schemaVersion: 1;
  /** Sorted by `enumType`. */
  enums: EnumDefinition[];
}

/** Why there is no value. Only the number is ever sent. */
export const ValueError = {
  /** The getter gave nothing, or an enum type is malformed. */
  Structure: 1,
  /** No Value has this type, such as an object, a vector or a nested list. */
  ForbiddenType: 2,
  /** An integer is fractional or beyond 53 bits. */
  Range: 3,
  /** A number is NaN or infinite. */
  NonFinite: 4,
  /** A string is not valid Unicode. */
  Unicode: 5,
  /** The enum type is not registered. */
  EnumUnknown: 6,
  /** The enum type is registered with other members. */
  EnumConflict: 7,
  /** The name is not a member of the type. */
  EnumMember: 8,
  /** An element is not of the type of its collection. */
  ElementType: 9,
  /** A set or an enum type has something twice. */
  Duplicate: 10,
  /** The runtime or its binding failed. */
  Internal: 11,
  /** The getter threw. */
  GetterFailed: 100,
  /** There has been no sample yet. */
  NotSampled: 101,
  /** The value is withheld. */
  Sensitive: 102,
} as const;
export type ValueError = (typeof ValueError)[keyof typeof ValueError];

/** The versions and capabilities of a running game. */
export interface Version {
  /** The version of Gua's protocol. Always `"2"`. */
  protocolSchemaVersion: "2";
  /** The version of the rules. Not empty. */
  coreVersion: string;
  /** The version of the library that the adapter embeds. Not empty. */
  runtimeVersion: string;
  /** The version of the Godot addon; null outside Godot. Not empty. */
  godotPluginVersion: string | null;
  /** The version of each adapter, by its name. */
  adapterVersions: { [key: string]: string };
  /** The version of the C ABI. Always `1`. */
  abiVersion: 1;
  /** Identifies the build. Not empty. */
  buildId: string;
  /**
   * The capabilities on offer, in any order. Clients ignore those that they do not know.
   * Without repeats.
   */
  capabilities: string[];
  /** Present exactly while `spatial_read_r1` is listed. */
  spatial?: SpatialAdvertisement;
}

/** A group of commands or fields that a runtime lists when it offers them. */
export const Capability = {
  /** `get_version`. */
  VersionV1: "version_v1",
  /** The UI tree and selectors. */
  SemanticUiTreeV2: "semantic_ui_tree_v2",
  /** Caret, selection, scroll and range state on nodes. */
  DetailedSemanticStateV1: "detailed_semantic_state_v1",
  /** The seven actions and their events. */
  SemanticActionsV2: "semantic_actions_v2",
  /** Screenshots. */
  CaptureScreenshotV1: "capture_screenshot_v1",
  /** Logs and diagnostics. */
  DiagnosticsV1: "diagnostics_v1",
  /** Status and reset. */
  ContextResetV1: "context_reset_v1",
  /** The World Object Tree, if the game has enabled it. */
  WorldObjectTreeV1: "world_object_tree_v1",
  /** Observed values. */
  ObserveV1: "observe_v1",
  /** The Player profile and agent policies. */
  AgentProjectionV1: "agent_projection_v1",
  /** `act` and `wait`, which find a node and wait for it inside the game. */
  LocatorsV1: "locators_v1",
  /** Physics queries, while the game grants them. */
  SpatialReadR1: "spatial_read_r1",
  /** `run_spatial_batch`, which needs no polling. */
  SpatialRunV1: "spatial_run_v1",
  /** Pushed tree differences, logs and events. */
  TreeChangesV1: "tree_changes_v1",
  /** The `guarded_` commands. */
  GuardedDispatchV1: "guarded_dispatch_v1",
  /** The virtual clock. */
  VirtualClockV1: "virtual_clock_v1",
  /** The actions that the game publishes. */
  SemanticGameInputV1: "semantic_game_input_v1",
  /** Searching them. */
  SemanticGameInputSearchV1: "semantic_game_input_search_v1",
  /** Their value schemas and examples. */
  SemanticGameInputMetadataV1: "semantic_game_input_metadata_v1",
  /** Physical keys. */
  RawKeyboardInputV1: "raw_keyboard_input_v1",
  /** The pointer. */
  RawPointerInputV1: "raw_pointer_input_v1",
  /** Gamepads. */
  RawGamepadInputV1: "raw_gamepad_input_v1",
  /** Typed text. */
  TextInputV1: "text_input_v1",
  /** Holds that end by themselves. Listed with any kind of input. */
  GameInputLeaseV1: "game_input_lease_v1",
  /** Game input by frame. Listed with any kind of input. */
  InputTimelineV1: "input_timeline_v1",
  /** Freezing and stepping the engine. */
  EngineStepV1: "engine_step_v1",
} as const;
export type Capability = (typeof Capability)[keyof typeof Capability];

/** One comparison, as its `comparison.json` holds it. */
export interface ScreenshotComparison {
  /** The version of this document. Always `1`. */
  schemaVersion: 1;
  /** What the screenshot shows. Not empty. */
  name: string;
  /** Which of that name's baselines it was compared with. Not empty. */
  variant: string;
  /** Whether it passed. It does when it becomes the baseline. */
  matched: boolean;
  /** Whether it was written as the baseline. */
  baselineCreated: boolean;
  /** Why it failed. */
  reason?: ComparisonReason;
  /** Of the screenshot, in pixels. At least 0. */
  width: number;
  /** Of the screenshot, in pixels. At least 0. */
  height: number;
  /** Of the baseline, if its size differs. At least 0. */
  expectedWidth?: number;
  /** Of the baseline, if its size differs. At least 0. */
  expectedHeight?: number;
  /** The pixels that no mask covers; 0 with no baseline of the same size. At least 0. */
  comparedPixels: number;
  /** Those of them in which a channel differs by more than the threshold. At least 0. */
  differentPixels: number;
  /**
   * The different pixels as a share of the compared ones; 0 if none was compared. At least 0,
   * at most 1.
   */
  differentPixelRatio: number;
  /** How far a channel may differ, as a share of its range. At least 0, at most 1. */
  pixelThreshold?: number;
  /** The greatest `differentPixelRatio` that matches. At least 0, at most 1. */
  maxDifferentPixelRatio?: number;
  /** What was left out. */
  masks?: PixelMask[];
  /** Where the baseline is, or would be. */
  baselinePath: string;
  /** After a failure, the folder that holds the files below. */
  artifactDirectory?: string;
  /** The screenshot. */
  actualPath?: string;
  /** A copy of the baseline, if there is one. */
  expectedPath?: string;
  /** The screenshot, faded, with the different pixels in red. */
  diffPath?: string;
  /** This document. */
  comparisonPath?: string;
}

/** Why a comparison ended as it did. */
export const ComparisonReason = {
  /** There is no baseline of this name and variant. */
  BaselineMissing: "baseline_missing",
  /** The baseline has another size. Nothing is resized. */
  DimensionMismatch: "dimension_mismatch",
  /** Too many pixels differ. */
  PixelDifference: "pixel_difference",
  /** It passed. Gua's .NET package writes this; we leave the reason out. */
  Matched: "matched",
} as const;
export type ComparisonReason = (typeof ComparisonReason)[keyof typeof ComparisonReason];

/** A rectangle that is not compared. It may reach beyond the image. */
export interface PixelMask {
  /** The left edge. At least 0. */
  x: number;
  /** The top edge. At least 0. */
  y: number;
  /** In pixels. At least 0. */
  width: number;
  /** In pixels. At least 0. */
  height: number;
}

/** Why a tool failed, or why the port rejected a command. */
export interface WebMcpFailure {
  /** The kind of a failure. */
  code: WebMcpErrorCode;
  /** The cause, for people. It holds no sensitive value. */
  message: string;
  /** The request that the game failed. */
  details?: WebMcpFailureDetails;
}

/** The request that the game failed. */
export interface WebMcpFailureDetails {
  /** The id of the request. At least 0. */
  requestId: number;
  /** The code of its `ActionError` or `InputError`. */
  hostError: number;
}

/** The kind of a failure. */
export const WebMcpErrorCode = {
  /** The browser has no WebMCP. */
  WebmcpUnsupported: "webmcp_unsupported",
  /** The page has no working port, or the port lacks the command. */
  EngineUnsupported: "engine_unsupported",
  /** The arguments are wrong, or a confirmation is missing. */
  InvalidRequest: "invalid_request",
  /** The Player's tree has no such node. */
  NodeNotFound: "node_not_found",
  /** The node cannot be seen. */
  Hidden: "hidden",
  /** The node takes no input. */
  Disabled: "disabled",
  /** The target does not take this action. */
  UnsupportedAction: "unsupported_action",
  /** The game could not apply it. */
  ActionFailed: "action_failed",
  /** It did not end in time. */
  Timeout: "timeout",
  /** It was called off. */
  Aborted: "aborted",
} as const;
export type WebMcpErrorCode = (typeof WebMcpErrorCode)[keyof typeof WebMcpErrorCode];

/** The commands of the port that are not commands of the wire. */
export const PortCommandType = {
  /** Lists the Player's game-input capabilities. */
  GetGameInputCapabilities: "get_game_input_capabilities",
  /** Performs the UI action in `request`, and resolves with its event. */
  PerformAction: "perform_action",
  /** Performs the input command in `request`, and resolves with its result. */
  PerformGameInput: "perform_game_input",
} as const;
export type PortCommandType = (typeof PortCommandType)[keyof typeof PortCommandType];

/** The capabilities that `get_game_input_capabilities` may list. */
export const PortInputCapability = {
  /** The actions that the game publishes. */
  SemanticGameInputV1: "semantic_game_input_v1",
  /** Searching them. */
  SemanticGameInputSearchV1: "semantic_game_input_search_v1",
  /** Their value schemas and examples. */
  SemanticGameInputMetadataV1: "semantic_game_input_metadata_v1",
  /** Physical keys. */
  RawKeyboardInputV1: "raw_keyboard_input_v1",
  /** The pointer. */
  RawPointerInputV1: "raw_pointer_input_v1",
  /** Gamepads. */
  RawGamepadInputV1: "raw_gamepad_input_v1",
  /** Typed text. */
  TextInputV1: "text_input_v1",
  /** Holds that end by themselves. */
  GameInputLeaseV1: "game_input_lease_v1",
} as const;
export type PortInputCapability = (typeof PortInputCapability)[keyof typeof PortInputCapability];

/** The global variable in which an engine installs its port. */
export const PortGlobal = {
  /** Godot's web export. */
  Godot: "__guaGodotWebPort",
  /** Unity's WebGL build. */
  Unity: "__guaUnityWebPort",
} as const;
export type PortGlobal = (typeof PortGlobal)[keyof typeof PortGlobal];

/**
 * The last accepted World frame. In a game that has not enabled the tree, the counters are 0,
 * the scene is `unsupported` and there are no objects.
 */
export interface WorldObjectTree {
  /** The version of this document. Always `1`. */
  schemaVersion: 1;
  /** Starts at 1 and gains 1 with each successful reset. At least 1. */
  sessionEpoch: number;
  /** World frames accepted in this epoch. At least 0. */
  frameSequence: number;
  /** World frames of this epoch that differed from the one before. At least 0. */
  revision: number;
  /** The name of the scene; `unknown` before the first frame. Not empty. */
  scene: string;
  /** In the order of registration. */
  objects: WorldObject[];
}

/**
 * One thing in the game, such as an enemy or a door. A position in 2D has no `z`. `tags` is
 * never null.
 */
export interface WorldObject {
  /** Unique in the tree, and the same from frame to frame. Not empty. */
  id: string;
  /** Another object of the tree. Absent on a root. Not empty. */
  parentId?: string;
  /** What sort of thing it is, such as `enemy`. Matching `^[a-z][a-z0-9_.-]*$`. */
  kind: string;
  /** What a person would call it. Only an agent policy can leave it out. */
  label?: string;
  /** More about it, for people and agents. */
  description?: string;
  /** Its id in the game's own data. */
  domainId?: string;
  /** The UI node that belongs to it, such as its health bar. */
  relatedUiNodeId?: string;
  /** The space that an object is in. Distances are measured only within one. */
  space: WorldSpace;
  /**
   * A point in the engine's own units and axes. Only an agent policy can leave a coordinate
   * out.
   */
  position: WorldPosition;
  /** Whether the game's rules let a player know of it, whatever is rendered. */
  visibleToPlayer: boolean;
  /** Whether it takes part in the game at present. */
  active: boolean;
  /** Whether a Player may know of something at all. */
  agentExposure: AgentExposure;
  /** Words to find it by. Only an agent policy can leave the list out. Without repeats. */
  tags?: string[] | null;
  /** Whatever else the game tells of it, sorted by key. */
  state: { [key: string]: unknown };
}

/** The space that an object is in. Distances are measured only within one. */
export const WorldSpace = {
  /** Two dimensions. */
  World2d: "world2d",
  /** Three dimensions. */
  World3d: "world3d",
} as const;
export type WorldSpace = (typeof WorldSpace)[keyof typeof WorldSpace];

/** A point in the engine's own units and axes. Only an agent policy can leave a coordinate out. */
export interface WorldPosition {
  /** The first coordinate. */
  x?: number;
  /** The second. */
  y?: number;
  /** The third, in 3D only. */
  z?: number;
}

/**
 * Criteria that must all hold. A null, an empty string or an unknown field makes the selector
 * invalid. `directChild` 1 needs `parentId`. `stateString` comes exactly with `stateType` 1.
 * `stateNumber` comes exactly with `stateType` 2. `stateBool` comes exactly with `stateType` 3.
 */
export interface WorldSelector {
  /** Compared with the object's id. Not empty. */
  worldId?: string;
  /** How `worldId` is compared; exactly by default. */
  worldIdMatch?: MatchMode;
  /** Compared with its kind. Not empty. */
  kind?: string;
  /** How `kind` is compared; exactly by default. */
  kindMatch?: MatchMode;
  /** Compared with its label. Not empty. */
  label?: string;
  /** How `label` is compared; exactly by default. */
  labelMatch?: MatchMode;
  /** Compared with each of its tags; one match is enough. Not empty. */
  tag?: string;
  /** How `tag` is compared; exactly by default. */
  tagMatch?: MatchMode;
  /** Only descendants of this object. Not empty. */
  parentId?: string;
  /** 1: only the children of `parentId`. At least 0, at most 1. */
  directChild?: number;
  /** A test of the object's own flag. */
  visibleToPlayer?: StateFilter;
  /** A test of the object's own flag. */
  active?: StateFilter;
  /** A key that its state must have, with the type and value that follow. Not empty. */
  stateKey?: string;
  /** The type of a value in an object's state. */
  stateType?: WorldStateType;
  /** The value, if the type is string. */
  stateString?: string;
  /** The value, if the type is number. */
  stateNumber?: number;
  /** The value, if the type is bool. */
  stateBool?: boolean;
  /** Only other objects of the same space that are near this one, nearest first. Not empty. */
  relativeToObjectId?: string;
  /** How near. At least 0. */
  maxDistance?: number;
  /** The most matches to give. At least 1. */
  limit?: number;
}

/** The type of a value in an object's state. */
export const WorldStateType = {
  /** Null. */
  Null: 0,
  /** A string. */
  String: 1,
  /** A finite number. */
  Number: 2,
  /** True or false. */
  Bool: 3,
} as const;
export type WorldStateType = (typeof WorldStateType)[keyof typeof WorldStateType];

/**
 * The objects that a selector matched. An invalid result has only `valid`, `error` and no
 * matches. `error` comes exactly with `valid: false`.
 */
export interface WorldQueryResult {
  /** False if a regular expression is bad, or the tree is not enabled. */
  valid: boolean;
  /** Why it is not valid; `unsupported` if the tree is not enabled. Not empty. */
  error?: string;
  /** Starts at 1 and gains 1 with each successful reset. At least 1. */
  sessionEpoch?: number;
  /** World frames accepted in this epoch. At least 0. */
  frameSequence?: number;
  /** World frames of this epoch that differed from the one before. At least 0. */
  revision?: number;
  /** In tree order; with `relativeToObjectId`, by distance and then id. */
  matches: WorldObject[];
  /** How far each match is from the object of `relativeToObjectId`. */
  spatial?: WorldNeighbourhood;
}

/** How far each match is from the object of `relativeToObjectId`. */
export interface WorldNeighbourhood {
  /** As in the selector. Not empty. */
  relativeToObjectId: string;
  /** Whether `limit` cut a match. */
  truncated: boolean;
  /** One for each match, in the same order. */
  distances: WorldDistance[];
}

/** The distance to one match. */
export interface WorldDistance {
  /** Its id. Not empty. */
  objectId: string;
  /** In a straight line. At least 0. */
  distance: number;
}

/** Each command's fields and result, by the request's `type`. */
export interface Commands {
  /** Reads the versions and capabilities. */
  get_version: { request: NoFields; result: Version };
  /** Reads the last accepted frame. */
  get_ui_tree: { request: NoFields; result: UiTree };
  /** Finds the nodes that match a selector. A bad selector is a result, not an error. */
  query_nodes: { request: Selector; result: QueryResult };
  /**
   * Reads the last accepted World frame. It is answered even if the game has not enabled the
   * tree, as Gua's Inspector needs.
   */
  get_world_object_tree: { request: NoFields; result: WorldObjectTree };
  /**
   * Finds the World objects that match a selector. A bad regular expression is a result, not
   * an error.
   */
  query_world_objects: { request: WorldSelector; result: WorldQueryResult };
  /** Reads every observed value. */
  get_observe_snapshot: { request: Empty; result: WrappedSnapshot };
  /** Reads every observed value, and starts a subscription to the changes that follow. */
  subscribe_observations: { request: Empty; result: ObserveSubscription };
  /** Reads what has changed since the last poll of a subscription. */
  poll_observations: { request: SubscriptionRequest; result: WrappedChanges };
  /** Ends a subscription. */
  unsubscribe_observations: { request: SubscriptionRequest; result: Unsubscribed };
  /** Queues a click. */
  click_node: { request: ActionFields; result: ActionReceipt };
  /** Queues a click. */
  guarded_click_node: { request: GuardedFields; result: ActionReceipt };
  /** Queues a move of the keyboard focus. */
  focus_node: { request: ActionFields; result: ActionReceipt };
  /** Queues a move of the keyboard focus. */
  guarded_focus_node: { request: GuardedFields; result: ActionReceipt };
  /** Queues a new text or number. */
  set_value: { request: ActionFields; result: ActionReceipt };
  /** Queues a new text or number. */
  guarded_set_value: { request: GuardedFields; result: ActionReceipt };
  /** Queues a new state for a checkbox or radio. */
  set_checked: { request: ActionFields; result: ActionReceipt };
  /** Queues a new state for a checkbox or radio. */
  guarded_set_checked: { request: GuardedFields; result: ActionReceipt };
  /** Queues a choice. */
  select: { request: ActionFields; result: ActionReceipt };
  /** Queues a choice. */
  guarded_select: { request: GuardedFields; result: ActionReceipt };
  /** Queues a scroll. */
  scroll: { request: ActionFields; result: ActionReceipt };
  /** Queues a scroll. */
  guarded_scroll: { request: GuardedFields; result: ActionReceipt };
  /** Queues a key press. */
  press_key: { request: ActionFields; result: ActionReceipt };
  /** Queues a key press. */
  guarded_press_key: { request: GuardedFields; result: ActionReceipt };
  /** Removes and returns one event. Never waits. */
  poll_events: { request: EventQuery; result: PolledEvent };
  /** Reads the stored image without capturing. */
  get_screenshot: { request: NoFields; result: Screenshot };
  /**
   * Waits for a fresh image, and stores it. If the game cannot capture, the error is a
   * `CaptureFailure` as JSON text.
   */
  capture_screenshot: { request: CaptureOptions; result: CapturedScreenshot };
  /** Reads the log, and removes nothing. */
  get_logs: { request: NoFields; result: Logs };
  /** Reads the state of the runtime, and removes nothing. */
  get_diagnostics: { request: NoFields; result: Diagnostics };
  /** Counts what the runtime holds. */
  get_context_status: { request: NoFields; result: ContextStatus };
  /** Starts a new epoch and clears what the flags name. */
  reset_context: { request: ResetOptions; result: ResetReport };
  /**
   * Finds one node, waits until it is visible, enabled, still and uncovered, acts on it, and
   * replies when the game has handled that. If the action itself fails, the error starts with
   * the name of an action error.
   */
  act: { request: ActRequest; result: ActResult };
  /** Replies in the first frame in which a condition holds. */
  wait: { request: WaitRequest; result: WaitResult };
  /**
   * Ends an `act`, `wait`, `engine_step` or `play_input` of this connection, which then fails
   * with `cancelled`.
   */
  cancel: { request: CancelRequest; result: CancelResult };
  /**
   * Returns the tree, and from then on pushes its differences, new logs and events.
   * Subscribing again starts afresh.
   */
  subscribe_tree: { request: Empty; result: UiTree };
  /** Ends the pushes. None follows the reply. */
  unsubscribe_tree: { request: Empty; result: Empty };
  /** Reads which physics queries the game has granted. */
  get_spatial_info: { request: Empty; result: SpatialAdvertisement };
  /** Queues a batch of physics queries. */
  query_spatial_batch: { request: SpatialSubmission; result: SpatialDone };
  /** Gives a batch's result once it has finished, and frees its slot. */
  poll_spatial_batch: { request: SpatialTicket; result: SpatialPoll };
  /** Ends a batch's unfinished queries. It must still be polled. */
  cancel_spatial_batch: { request: SpatialTicket; result: SpatialDone };
  /** Runs a batch of physics queries, and replies with its result. */
  run_spatial_batch: { request: SpatialSubmission; result: SpatialBatchResult };
  /** Reads the actions that the game publishes. */
  get_game_input_actions: { request: NoFields; result: InputActionMap };
  /** Searches the actions. */
  find_game_input_actions: { request: InputActionSearch; result: InputActionMatches };
  /** Reads the actions that the game publishes with their metadata. */
  get_game_input_actions_v2: { request: Empty; result: InputActionMap };
  /** Searches the actions, and returns them with their metadata. */
  find_game_input_actions_v2: { request: InputActionSearch; result: InputActionMatches };
  /** Presses a button action and lets go. */
  press_game_input_action: { request: InputFields; result: InputReceipt };
  /** Presses a button action and lets go. */
  guarded_press_game_input_action: { request: GuardedFields; result: InputReceipt };
  /** Holds an action at a value. */
  set_game_input_action: { request: InputFields; result: InputReceipt };
  /** Holds an action at a value. */
  guarded_set_game_input_action: { request: GuardedFields; result: InputReceipt };
  /** Ends this connection's hold on an action. */
  release_game_input_action: { request: InputFields; result: InputReceipt };
  /** Ends this connection's hold on an action. */
  guarded_release_game_input_action: { request: GuardedFields; result: InputReceipt };
  /** Holds a key. */
  key_down: { request: InputFields; result: InputReceipt };
  /** Holds a key. */
  guarded_key_down: { request: GuardedFields; result: InputReceipt };
  /** Ends this connection's hold on a key. */
  key_up: { request: InputFields; result: InputReceipt };
  /** Ends this connection's hold on a key. */
  guarded_key_up: { request: GuardedFields; result: InputReceipt };
  /** Presses a key and lets go. */
  press_physical_key: { request: InputFields; result: InputReceipt };
  /** Presses a key and lets go. */
  guarded_press_physical_key: { request: GuardedFields; result: InputReceipt };
  /** Moves the pointer. */
  pointer_move: { request: InputFields; result: InputReceipt };
  /** Moves the pointer. */
  guarded_pointer_move: { request: GuardedFields; result: InputReceipt };
  /** Holds a pointer button. */
  pointer_button_down: { request: InputFields; result: InputReceipt };
  /** Holds a pointer button. */
  guarded_pointer_button_down: { request: GuardedFields; result: InputReceipt };
  /** Ends this connection's hold on a pointer button. */
  pointer_button_up: { request: InputFields; result: InputReceipt };
  /** Ends this connection's hold on a pointer button. */
  guarded_pointer_button_up: { request: GuardedFields; result: InputReceipt };
  /** Turns the wheel. */
  pointer_wheel: { request: InputFields; result: InputReceipt };
  /** Turns the wheel. */
  guarded_pointer_wheel: { request: GuardedFields; result: InputReceipt };
  /** Holds a gamepad button. */
  gamepad_button_down: { request: InputFields; result: InputReceipt };
  /** Holds a gamepad button. */
  guarded_gamepad_button_down: { request: GuardedFields; result: InputReceipt };
  /** Ends this connection's hold on a gamepad button. */
  gamepad_button_up: { request: InputFields; result: InputReceipt };
  /** Ends this connection's hold on a gamepad button. */
  guarded_gamepad_button_up: { request: GuardedFields; result: InputReceipt };
  /** Holds a stick at a position. */
  set_gamepad_axis: { request: InputFields; result: InputReceipt };
  /** Holds a stick at a position. */
  guarded_set_gamepad_axis: { request: GuardedFields; result: InputReceipt };
  /** Ends this connection's holds on one gamepad. */
  reset_gamepad: { request: InputFields; result: InputReceipt };
  /** Types text. */
  text_input: { request: InputFields; result: InputReceipt };
  /** Types text. */
  guarded_text_input: { request: GuardedFields; result: InputReceipt };
  /** Ends every hold of this connection, and of no other. */
  release_all_game_inputs: { request: InputFields; result: InputReceipt };
  /** Removes and returns the result of an input command. Never waits, and needs no capability. */
  poll_game_input: { request: InputQuery; result: InputResult };
  /** Lists what this connection holds. It needs no capability. */
  get_game_input_state: { request: NoFields; result: InputState };
  /** Removes and returns the event of a guarded action. */
  guarded_poll_action: { request: GuardedQuery; result: PolledEvent };
  /** Removes and returns the result of guarded input. */
  guarded_poll_game_input: { request: GuardedQuery; result: InputResult };
  /** Reads the virtual clock. */
  get_clock: { request: NoFields; result: ClockStatus };
  /** Starts the virtual clock, running. Its other errors are the names of clock errors. */
  clock_install: { request: ClockInstall; result: ClockStatus };
  /**
   * Waits until queued time has been stepped and shown, and pauses the clock. Its other
   * errors are the names of clock errors.
   */
  clock_pause: { request: NoFields; result: ClockStatus };
  /**
   * Queues time on the paused clock, and replies at once. Its other errors are the names of
   * clock errors.
   */
  clock_run_for: { request: ClockRun; result: ClockRunReceipt };
  /** Lets the clock follow real time again. Its other errors are the names of clock errors. */
  clock_resume: { request: NoFields; result: ClockStatus };
  /** Stops the whole engine between frames, and replies once it has stopped. */
  engine_freeze: { request: FreezeOptions; result: EngineStatus };
  /** Runs frames, and replies when they have run or a condition holds. */
  engine_step: { request: StepRequest; result: StepResult };
  /** Ends the freeze, whoever asked for it. */
  engine_resume: { request: Empty; result: EngineStatus };
  /**
   * Plays game input frame by frame, and replies when the game has processed all of it. If a
   * step is refused or fails, the error starts with the name of an input error, and
   * everything that the timeline held is released.
   */
  play_input: { request: Timeline; result: TimelineResult };
}

/** Sends one command, and resolves with its result. */
export type Call = <Name extends keyof Commands>(
  type: Name,
  fields: Commands[Name]["request"],
) => Promise<Commands[Name]["result"]>;

/** The protocol's limits and defaults. */
export const limits = {
  /** The size of one request. A larger one closes the connection with status 1009. */
  MAX_REQUEST_BYTES: 1048576,
  /** How deeply the objects and arrays of a request may nest. */
  MAX_REQUEST_DEPTH: 64,
  /** Clients at once. The next is refused with HTTP 503. */
  MAX_CONNECTIONS: 64,
  /** How long a client has to finish the WebSocket handshake. */
  HANDSHAKE_TIMEOUT_MS: 5000,
  /**
   * How long one message may wait for a client that is not reading, before the client is
   * dropped.
   */
  WRITE_TIMEOUT_MS: 10000,
  /** Actions that are queued or in flight; and, separately, open captures. */
  MAX_OPEN_REQUESTS: 4096,
  /** The total size of the values of those actions. */
  MAX_OPEN_REQUEST_BYTES: 67108864,
  /**
   * Unanswered out-of-order commands of one connection, such as `act`, `wait` and
   * `engine_step`.
   */
  MAX_WAITS_PER_CONNECTION: 64,
  /** Nodes in one frame. */
  MAX_NODES: 200000,
  /** Objects in one World frame. */
  MAX_WORLD_OBJECTS: 200000,
  /** The name of an observed value, and the id of its owner. */
  MAX_OBSERVE_NAME_BYTES: 4096,
  /** Observe subscriptions of one connection, broken ones too. */
  MAX_OBSERVE_SUBSCRIPTIONS: 64,
  /** Observe events that each profile keeps, unless the game sets another number. */
  DEFAULT_OBSERVE_HISTORY_EVENTS: 1024,
  /** About how much JSON those events may amount to. */
  DEFAULT_OBSERVE_HISTORY_BYTES: 8388608,
  /** Events that wait to be polled. The oldest are dropped. */
  MAX_UNREAD_EVENTS: 8192,
  /** Entries in the log. The oldest are dropped. */
  MAX_LOG_ENTRIES: 4096,
  /**
   * The size of one log message. A longer one is cut between characters and ends in an
   * ellipsis.
   */
  MAX_LOG_MESSAGE_BYTES: 16384,
  /**
   * The text held by the log, by unread events, and by each history. The oldest entries are
   * dropped.
   */
  MAX_RING_BYTES: 16777216,
  /** The size of a regular expression. */
  MAX_PATTERN_BYTES: 1024,
  /**
   * The work that one of a selector's regular expressions may do, in steps like a locator's.
   * With lookaround or a back-reference it is the backtracking, shared evenly among the nodes
   * and among the turns of loops that can match nothing.
   */
  MAX_REGEX_STEPS: 20000000,
  /**
   * The work that one locator's regular expressions may do in one frame. A step follows one
   * path through a pattern for one byte, and what is remembered from earlier bytes is free.
   */
  MAX_LOCATOR_STEPS: 4000000,
  /**
   * How many secrets of clients are scrubbed, and how many earlier texts of each of the
   * game's own.
   */
  MAX_SECRETS: 64,
  /**
   * A shorter secret is withheld from its own control and events, but not looked for in other
   * text.
   */
  MIN_SECRET_CHARS: 4,
  /** How long a read waits for a game that has not been collecting its tree. */
  FRAME_TIMEOUT_MS: 4000,
  /**
   * How long a read waits for a frame that shows the last action, before it answers with the
   * frame that it has.
   */
  CATCH_UP_TIMEOUT_MS: 250,
  /** The default `timeoutMs` of `act` and `wait`. */
  DEFAULT_WAIT_TIMEOUT_MS: 5000,
  /** How long past its timeout `act` waits for an action that the game has already taken. */
  ACT_GRACE_MS: 5000,
  /** The default `timeoutMs` of `capture_screenshot`. */
  DEFAULT_CAPTURE_TIMEOUT_MS: 10000,
  /** The longest `timeoutMs` of `capture_screenshot`. */
  MAX_CAPTURE_TIMEOUT_MS: 300000,
  /** A subscriber that is further behind gets a snapshot in place of differences. */
  MAX_REVISIONS_BEHIND: 32,
  /** Physics queries in one batch, unless the game allows fewer. */
  MAX_SPATIAL_QUERIES: 64,
  /** Hits of one physics query, unless the game allows fewer. */
  MAX_SPATIAL_HITS: 32,
  /** The size of a batch's result. The last queries of a larger one fail with `internal`. */
  MAX_SPATIAL_DOCUMENT_BYTES: 1048576,
  /** After this much of a frame, further batches of physics queries wait for the next one. */
  SPATIAL_READ_MS: 4,
  /** The default `maxQueueDepth` of physics queries. */
  DEFAULT_SPATIAL_QUEUE_DEPTH: 64,
  /** The default `queryDeadlineMs` of physics queries. */
  DEFAULT_SPATIAL_DEADLINE_MS: 5000,
  /** The default `maxBatchWorkTimeMs` of physics queries. */
  DEFAULT_SPATIAL_WORK_MS: 50,
  /** Entries in each diagnostics history, unless the game sets another number. */
  DEFAULT_HISTORY_LIMIT: 100,
  /** What a reset clears by default: everything but the logs and the stored image. */
  DEFAULT_RESET_FLAGS: 207,
  /** How long a hold lasts unless it names a lease. */
  DEFAULT_LEASE_MS: 5000,
  /** The longest lease. */
  MAX_LEASE_MS: 60000,
  /** Unread input results of one owner. The oldest are dropped. */
  MAX_INPUT_RESULTS: 1024,
  /** The length of typed text, and of the value of a text action. */
  MAX_INPUT_TEXT_CHARS: 40,
  /** The size of an input's value as JSON. */
  MAX_INPUT_VALUE_BYTES: 511,
  /** The size of an action's value schema, and of its examples. */
  MAX_INPUT_METADATA_BYTES: 16384,
  /** How many gamepads there are. */
  MAX_GAMEPADS: 4,
  /** The default `limit` of a search for actions. */
  DEFAULT_INPUT_SEARCH_LIMIT: 20,
  /** Unread guarded requests of one connection; and guarded actions in the whole runtime. */
  MAX_GUARDED_REQUESTS: 256,
  /** The steps of one run of the virtual clock. */
  MAX_CLOCK_STEPS: 1000000,
  /** How long `clock_pause` waits for queued time to be stepped. */
  CLOCK_PAUSE_TIMEOUT_MS: 10000,
  /** The default `frames` of an `engine_step` that has a condition. */
  DEFAULT_STEP_UNTIL_FRAMES: 600,
  /** How long a freeze, step or timeline waits for one frame. */
  FRAME_STALL_TIMEOUT_MS: 30000,
  /** The pixels of an image that is compared with another: 8192 by 8192. */
  MAX_COMPARED_PIXELS: 67108864,
} as const;

/** The names of the environment variables. */
export const environment = {
  /** The port that a game listens on; 0 or unset picks a free one. */
  BRIDGE_PORT: "GUA_BRIDGE_PORT",
  /**
   * The path that clients must ask for: letters, digits, `-` and `_`. Unset, a free port gets
   * a random token and a fixed port gets none.
   */
  BRIDGE_TOKEN: "GUA_BRIDGE_TOKEN",
  /** The exact browser origins that may connect, separated by commas. */
  ALLOWED_ORIGINS: "GUA_ALLOWED_ORIGINS",
  /** The game that a client connects to. */
  BRIDGE_URL: "GUA_BRIDGE_URL",
  /** The folder in which games announce their URLs, in place of the user's own. */
  DISCOVERY_DIR: "GUA_DISCOVERY_DIR",
  /** `player` starts a runtime in the Player profile. */
  OBSERVATION_PROFILE: "GUA_OBSERVATION_PROFILE",
  /**
   * Tells an adapter that the engine has this fixed timestep, so that it idles at real speed
   * and runs flat out while a client waits.
   */
  FIXED_FPS: "GUA_FIXED_FPS",
  /** The seed that an adapter gives to the engine's global random generator. */
  SEED: "GUA_SEED",
  /** The nodes and properties that an adapter is to publish, as `Publications` in JSON. */
  PUBLICATIONS: "GUA_PUBLICATIONS",
  /** `1` has the launcher's boot script grant physics queries in a game that does not. */
  PHYSICS_QUERIES: "GUA_PHYSICS_QUERIES",
  /**
   * The engine's input actions that an adapter is to publish, separated by commas: `NAME` is
   * a button, `ID=NEGATIVE/POSITIVE` an axis, and `ID=LEFT/RIGHT/UP/DOWN` a vector.
   */
  INPUT_ACTIONS: "GUA_INPUT_ACTIONS",
  /** `1` has the launcher's boot script grant raw input in a game that does not. */
  RAW_INPUT: "GUA_RAW_INPUT",
  /** The scene file that a conformance fixture shows. */
  FIXTURE_SCENE: "GUA_FIXTURE_SCENE",
  /** The file into which a conformance fixture writes what it can build. */
  FIXTURE_MANIFEST: "GUA_FIXTURE_MANIFEST",
  /** `1` starts the game frozen after its first frame, until a client resumes it. */
  FROZEN: "GUA_FROZEN",
  /** `1` has screenshot comparisons write the baselines that are missing or differ. */
  UPDATE_BASELINES: "GUA_UPDATE_BASELINES",
  /** When the test SDKs keep a trace: `on-failure` (the default), `always` or `off`. */
  TRACE: "GUA_TRACE",
  /**
   * The folder in which `gua mcp` keeps recordings, baselines and pictures; `.gua` by
   * default.
   */
  ARTIFACT_DIR: "GUA_ARTIFACT_DIR",
} as const;

/** The actions of each role. */
export const roleActions: { readonly [role in Role]: readonly Action[] } = {
  button: [1, 2],
  checkbox: [1, 2, 4],
  radio: [1, 2, 4],
  tab: [1, 2, 5],
  tablist: [5],
  textbox: [2, 3, 7],
  slider: [2, 3],
  combobox: [2, 5],
  list: [2, 5, 6],
  listitem: [5],
  scrollarea: [6],
  text: [],
  image: [],
  panel: [],
  screen: [],
  dialog: [],
  menu: [],
  menuitem: [1],
};
