# Generated from the spec by `make generate`. Do not edit.
extends RefCounted
## How a test finds leftovers and starts clean.

# A script is as long as its schema file makes it.
# gdlint: disable=max-file-lines
# Fields keep the spec's names, such as `min` and `range`.
@warning_ignore_start("shadowed_global_identifier")

const GuaWire := preload("wire.gd")


## What the runtime holds.
class GuaContextStatus:
	extends RefCounted

	## Starts at 1 and gains 1 with each successful reset. At least 1.
	var session_epoch: int
	## Frames accepted in this epoch. At least 0.
	var frame_sequence: int
	## Frames of this epoch that differed from the one before. At least 0.
	var revision: int
	## Nodes in the tree. At least 0.
	var node_count: int
	## Requests that are queued. At least 0.
	var pending_request_count: int
	## Requests that the adapter has taken and not completed. At least 0.
	var in_flight_request_count: int
	## Events that nobody has polled. At least 0.
	var unconsumed_event_count: int
	## Log entries. At least 0.
	var log_count: int
	## Whether an image is stored.
	var has_screenshot: bool
	## The action code of the oldest queued request, else of the oldest in flight, else 0. At least
	## 0, at most 7.
	var first_pending_action: int
	## That request's node, or empty.
	var first_pending_node_id: String
	## The action code of the oldest event, or 0. At least 0, at most 7.
	var first_event_action: int
	## That event's node, or empty.
	var first_event_node_id: String
	## Frames of the World Object Tree. At least 0.
	var world_frame_sequence: int
	## Its revision. At least 0.
	var world_revision: int
	## Its objects. At least 0.
	var world_object_count: int

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaContextStatus:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaContextStatus:
		var parsed := GuaContextStatus.new()
		parsed.session_epoch = wire.member("sessionEpoch").as_int()
		parsed.frame_sequence = wire.member("frameSequence").as_int()
		parsed.revision = wire.member("revision").as_int()
		parsed.node_count = wire.member("nodeCount").as_int()
		parsed.pending_request_count = wire.member("pendingRequestCount").as_int()
		parsed.in_flight_request_count = wire.member("inFlightRequestCount").as_int()
		parsed.unconsumed_event_count = wire.member("unconsumedEventCount").as_int()
		parsed.log_count = wire.member("logCount").as_int()
		parsed.has_screenshot = wire.member("hasScreenshot").as_bool()
		parsed.first_pending_action = wire.member("firstPendingAction").as_int()
		parsed.first_pending_node_id = wire.member("firstPendingNodeId").as_string()
		parsed.first_event_action = wire.member("firstEventAction").as_int()
		parsed.first_event_node_id = wire.member("firstEventNodeId").as_string()
		parsed.world_frame_sequence = wire.member("worldFrameSequence").as_int()
		parsed.world_revision = wire.member("worldRevision").as_int()
		parsed.world_object_count = wire.member("worldObjectCount").as_int()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["sessionEpoch"] = session_epoch
		dict["frameSequence"] = frame_sequence
		dict["revision"] = revision
		dict["nodeCount"] = node_count
		dict["pendingRequestCount"] = pending_request_count
		dict["inFlightRequestCount"] = in_flight_request_count
		dict["unconsumedEventCount"] = unconsumed_event_count
		dict["logCount"] = log_count
		dict["hasScreenshot"] = has_screenshot
		dict["firstPendingAction"] = first_pending_action
		dict["firstPendingNodeId"] = first_pending_node_id
		dict["firstEventAction"] = first_event_action
		dict["firstEventNodeId"] = first_event_node_id
		dict["worldFrameSequence"] = world_frame_sequence
		dict["worldRevision"] = world_revision
		dict["worldObjectCount"] = world_object_count
		return dict


## What to reset. Unknown fields are ignored.
class GuaResetOptions:
	extends RefCounted

	## The current epoch, so that one reset cannot undo the work that followed another. At least 1.
	var expected_session_epoch: int
	## The sum of the reset flags; 207 by default. At least 0. [code]int[/code], or null.
	var flags: Variant
	## 2 takes [code]flags[/code] as they are. With 1, or with [code]flags[/code] and no version,
	## masks that once meant "everything" are widened. At least 1, at most 2. [code]int[/code], or
	## null.
	var flags_version: Variant
	## Refuse if requests or events would be discarded. [code]bool[/code], or null.
	var strict: Variant

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaResetOptions:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaResetOptions:
		var parsed := GuaResetOptions.new()
		parsed.expected_session_epoch = wire.member("expectedSessionEpoch").as_int()
		if wire.has("flags"):
			parsed.flags = wire.member("flags").as_int()
		if wire.has("flagsVersion"):
			parsed.flags_version = wire.member("flagsVersion").as_int()
		if wire.has("strict"):
			parsed.strict = wire.member("strict").as_bool()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["expectedSessionEpoch"] = expected_session_epoch
		if flags != null:
			dict["flags"] = flags
		if flags_version != null:
			dict["flagsVersion"] = flags_version
		if strict != null:
			dict["strict"] = strict
		return dict


## The bits of [code]flags[/code].
class GuaResetFlag:
	extends RefCounted

	## The tree, and any half-built frame.
	const NODES := 1
	## Queued and in-flight requests, which get no event.
	const REQUESTS := 2
	## Events that nobody has polled.
	const EVENTS := 4
	## Both histories, their counter and their timer.
	const HISTORY := 8
	## The logs and their counter.
	const LOGS := 16
	## The stored image.
	const SCREENSHOT := 32
	## The virtual clock.
	const CLOCK := 64
	## The World Object Tree.
	const WORLD := 128
	## Every member, in the spec's order.
	const WIRE_VALUES: Array[int] = [
		NODES,
		REQUESTS,
		EVENTS,
		HISTORY,
		LOGS,
		SCREENSHOT,
		CLOCK,
		WORLD,
	]

	static func read(wire: GuaWire) -> int:
		return wire.one_of(WIRE_VALUES, wire.as_int())


## How a reset ended. Unless it is done, nothing changed.
class GuaResetResult:
	extends RefCounted

	## The epoch has risen.
	const DONE := 1
	## [code]flags[/code] has an unknown bit.
	const INVALID_ARGUMENT := -1
	## It was strict, and there were requests or events to discard.
	const DIRTY := -2
	## The expected epoch is not the current one.
	const STALE_EPOCH := -3
	## Every member, in the spec's order.
	const WIRE_VALUES: Array[int] = [
		DONE,
		INVALID_ARGUMENT,
		DIRTY,
		STALE_EPOCH,
	]

	static func read(wire: GuaWire) -> int:
		return wire.one_of(WIRE_VALUES, wire.as_int())


## What a reset found and what it discarded.
class GuaResetReport:
	extends RefCounted

	## How a reset ended. Unless it is done, nothing changed.
	var result: int
	## The epoch before. At least 0.
	var previous_session_epoch: int
	## The epoch now. At least 0.
	var session_epoch: int
	## Requests that are queued. At least 0.
	var pending_request_count: int
	## Requests that the adapter has taken and not completed. At least 0.
	var in_flight_request_count: int
	## Events that nobody has polled. At least 0.
	var unconsumed_event_count: int
	## Nodes discarded. At least 0.
	var discarded_node_count: int
	## Queued requests discarded. At least 0.
	var discarded_pending_request_count: int
	## In-flight requests discarded. At least 0.
	var discarded_in_flight_request_count: int
	## Events discarded. At least 0.
	var discarded_event_count: int
	## Log entries discarded. At least 0.
	var discarded_log_count: int
	## World objects discarded. At least 0.
	var discarded_world_object_count: int
	## Whether a stored image was discarded.
	var discarded_screenshot: bool
	## The action code of the oldest queued request, else of the oldest in flight, else 0. At least
	## 0, at most 7.
	var first_pending_action: int
	## That request's node, or empty.
	var first_pending_node_id: String
	## The action code of the oldest event, or 0. At least 0, at most 7.
	var first_event_action: int
	## That event's node, or empty.
	var first_event_node_id: String

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaResetReport:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaResetReport:
		var parsed := GuaResetReport.new()
		parsed.result = GuaResetResult.read(wire.member("result"))
		parsed.previous_session_epoch = wire.member("previousSessionEpoch").as_int()
		parsed.session_epoch = wire.member("sessionEpoch").as_int()
		parsed.pending_request_count = wire.member("pendingRequestCount").as_int()
		parsed.in_flight_request_count = wire.member("inFlightRequestCount").as_int()
		parsed.unconsumed_event_count = wire.member("unconsumedEventCount").as_int()
		parsed.discarded_node_count = wire.member("discardedNodeCount").as_int()
		parsed.discarded_pending_request_count = (
			wire.member("discardedPendingRequestCount").as_int()
		)
		parsed.discarded_in_flight_request_count = (
			wire.member("discardedInFlightRequestCount").as_int()
		)
		parsed.discarded_event_count = wire.member("discardedEventCount").as_int()
		parsed.discarded_log_count = wire.member("discardedLogCount").as_int()
		parsed.discarded_world_object_count = wire.member("discardedWorldObjectCount").as_int()
		parsed.discarded_screenshot = wire.member("discardedScreenshot").as_bool()
		parsed.first_pending_action = wire.member("firstPendingAction").as_int()
		parsed.first_pending_node_id = wire.member("firstPendingNodeId").as_string()
		parsed.first_event_action = wire.member("firstEventAction").as_int()
		parsed.first_event_node_id = wire.member("firstEventNodeId").as_string()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["result"] = result
		dict["previousSessionEpoch"] = previous_session_epoch
		dict["sessionEpoch"] = session_epoch
		dict["pendingRequestCount"] = pending_request_count
		dict["inFlightRequestCount"] = in_flight_request_count
		dict["unconsumedEventCount"] = unconsumed_event_count
		dict["discardedNodeCount"] = discarded_node_count
		dict["discardedPendingRequestCount"] = discarded_pending_request_count
		dict["discardedInFlightRequestCount"] = discarded_in_flight_request_count
		dict["discardedEventCount"] = discarded_event_count
		dict["discardedLogCount"] = discarded_log_count
		dict["discardedWorldObjectCount"] = discarded_world_object_count
		dict["discardedScreenshot"] = discarded_screenshot
		dict["firstPendingAction"] = first_pending_action
		dict["firstPendingNodeId"] = first_pending_node_id
		dict["firstEventAction"] = first_event_action
		dict["firstEventNodeId"] = first_event_node_id
		return dict
