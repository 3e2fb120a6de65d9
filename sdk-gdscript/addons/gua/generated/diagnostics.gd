# Generated from the spec by `make generate`. Do not edit.
extends RefCounted
## Everything that explains a failure, in one read that consumes nothing.

# A script is as long as its schema file makes it.
# gdlint: disable=max-file-lines
# Fields keep the spec's names, such as `min` and `range`.
@warning_ignore_start("shadowed_global_identifier")

const GuaWire := preload("wire.gd")
const GuaActionsTypes := preload("actions.gd")
const GuaLogsTypes := preload("logs.gd")
const GuaScreenshotsTypes := preload("screenshots.gd")
const GuaUiTreeTypes := preload("ui_tree.gd")
const GuaVersionV1Types := preload("version_v1.gd")


## The state of the runtime.
class GuaDiagnostics:
	extends RefCounted

	## The version of this document. Always [code]1[/code].
	var schema_version: int = 1
	## Starts at 1 and gains 1 with each successful reset. At least 1.
	var session_epoch: int
	## Frames accepted in this epoch. At least 0.
	var frame_sequence: int
	## Frames of this epoch that differed from the one before. At least 0.
	var revision: int
	## How many entries each history keeps. At least 0.
	var history_limit: int
	## Requests that are queued. At least 0.
	var pending_request_count: int
	## Requests that the adapter has taken and not completed. At least 0.
	var in_flight_request_count: int
	## Events that nobody has polled. At least 0.
	var unconsumed_event_count: int
	## Whatever the game says of itself.
	var environment: Dictionary[String, Variant]
	## The versions and capabilities of a running game.
	var version: GuaVersionV1Types.GuaVersion
	## The last frame that the runtime accepted.
	var ui_tree: GuaUiTreeTypes.GuaUiTree
	## Queued requests, then those in flight.
	var pending_requests: Array[GuaPendingRequest]
	## Requests as they were queued and taken.
	var operations: Array[GuaHistoryEntry]
	## Events as they were emitted, polled or not.
	var events: Array[GuaHistoryEntry]
	## The newest entries, oldest first.
	var logs: Array[GuaLogsTypes.GuaLogEntry]
	## The stored image, if any. [code]GuaScreenshotsTypes.GuaScreenshot[/code], or null.
	var screenshot: GuaScreenshotsTypes.GuaScreenshot

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaDiagnostics:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaDiagnostics:
		var parsed := GuaDiagnostics.new()
		parsed.schema_version = wire.member("schemaVersion").as_int()
		parsed.session_epoch = wire.member("sessionEpoch").as_int()
		parsed.frame_sequence = wire.member("frameSequence").as_int()
		parsed.revision = wire.member("revision").as_int()
		parsed.history_limit = wire.member("historyLimit").as_int()
		parsed.pending_request_count = wire.member("pendingRequestCount").as_int()
		parsed.in_flight_request_count = wire.member("inFlightRequestCount").as_int()
		parsed.unconsumed_event_count = wire.member("unconsumedEventCount").as_int()
		for element_key: String in wire.member("environment").as_dictionary():
			var element := wire.member("environment").member(element_key)
			parsed.environment[element_key] = element.value
		parsed.version = GuaVersionV1Types.GuaVersion.read(wire.member("version"))
		parsed.ui_tree = GuaUiTreeTypes.GuaUiTree.read(wire.member("uiTree"))
		for element: GuaWire in wire.member("pendingRequests").items():
			parsed.pending_requests.append(GuaPendingRequest.read(element))
		for element: GuaWire in wire.member("operations").items():
			parsed.operations.append(GuaHistoryEntry.read(element))
		for element: GuaWire in wire.member("events").items():
			parsed.events.append(GuaHistoryEntry.read(element))
		for element: GuaWire in wire.member("logs").items():
			parsed.logs.append(GuaLogsTypes.GuaLogEntry.read(element))
		if wire.member("screenshot").value != null:
			parsed.screenshot = GuaScreenshotsTypes.GuaScreenshot.read(wire.member("screenshot"))
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["schemaVersion"] = schema_version
		dict["sessionEpoch"] = session_epoch
		dict["frameSequence"] = frame_sequence
		dict["revision"] = revision
		dict["historyLimit"] = history_limit
		dict["pendingRequestCount"] = pending_request_count
		dict["inFlightRequestCount"] = in_flight_request_count
		dict["unconsumedEventCount"] = unconsumed_event_count
		dict["environment"] = GuaWire.write(environment)
		dict["version"] = GuaWire.write(version)
		dict["uiTree"] = GuaWire.write(ui_tree)
		dict["pendingRequests"] = GuaWire.write(pending_requests)
		dict["operations"] = GuaWire.write(operations)
		dict["events"] = GuaWire.write(events)
		dict["logs"] = GuaWire.write(logs)
		dict["screenshot"] = GuaWire.write(screenshot)
		return dict


## A request without a result yet.
class GuaPendingRequest:
	extends RefCounted

	## Its id. At least 0.
	var request_id: int
	## An action, by its name.
	var action: String
	## Its target, or empty.
	var node_id: String
	## Its value; empty if sensitive.
	var value: String
	## Whether the value was withheld.
	var sensitive: bool

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaPendingRequest:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaPendingRequest:
		var parsed := GuaPendingRequest.new()
		parsed.request_id = wire.member("requestId").as_int()
		parsed.action = GuaActionsTypes.GuaActionName.read(wire.member("action"))
		parsed.node_id = wire.member("nodeId").as_string()
		parsed.value = wire.member("value").as_string()
		parsed.sensitive = wire.member("sensitive").as_bool()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["requestId"] = request_id
		dict["action"] = action
		dict["nodeId"] = node_id
		dict["value"] = value
		dict["sensitive"] = sensitive
		return dict


## A step in the life of a request.
class GuaHistoryPhase:
	extends RefCounted

	## It was accepted.
	const ENQUEUED := "enqueued"
	## The adapter took it.
	const CONSUMED := "consumed"
	## Its event was emitted.
	const OBSERVED := "observed"
	## Every member, in the spec's order.
	const WIRE_VALUES: Array[String] = [
		ENQUEUED,
		CONSUMED,
		OBSERVED,
	]

	static func read(wire: GuaWire) -> String:
		return wire.one_of(WIRE_VALUES, wire.as_string())


## One step of one request. From [code]deltaX[/code] on, the members of an observed event are zero,
## false or empty.
class GuaHistoryEntry:
	extends RefCounted

	## Counts the entries of both histories from 1. At least 1.
	var sequence: int
	## Since the runtime was created or its history was reset. At least 0.
	var elapsed_milliseconds: int
	## The tree's revision then. At least 0.
	var revision: int
	## A step in the life of a request.
	var phase: String
	## The request's id; 0 for a real player's input. At least 0.
	var request_id: int
	## An action, by its name.
	var action: String
	## The target, or empty.
	var node_id: String
	## How an action ended.
	var status: int
	## 0, or the code of an action error. At least -7, at most 0.
	var error_code: int
	## Empty if sensitive.
	var value: String
	## Whether [code]value[/code], [code]key[/code] and [code]boolValue[/code] were withheld.
	var sensitive: bool
	## As requested.
	var delta_x: float
	## As requested.
	var delta_y: float
	## The requested [code]checked[/code].
	var bool_value: bool
	## As requested.
	var key: String
	## The sum of the modifier keys that are held. At least 0, at most 15.
	var modifiers: int
	## What a scroll distance counts.
	var scroll_unit: int

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaHistoryEntry:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaHistoryEntry:
		var parsed := GuaHistoryEntry.new()
		parsed.sequence = wire.member("sequence").as_int()
		parsed.elapsed_milliseconds = wire.member("elapsedMilliseconds").as_int()
		parsed.revision = wire.member("revision").as_int()
		parsed.phase = GuaHistoryPhase.read(wire.member("phase"))
		parsed.request_id = wire.member("requestId").as_int()
		parsed.action = GuaActionsTypes.GuaActionName.read(wire.member("action"))
		parsed.node_id = wire.member("nodeId").as_string()
		parsed.status = GuaActionsTypes.GuaActionStatus.read(wire.member("status"))
		parsed.error_code = wire.member("errorCode").as_int()
		parsed.value = wire.member("value").as_string()
		parsed.sensitive = wire.member("sensitive").as_bool()
		parsed.delta_x = wire.member("deltaX").as_float()
		parsed.delta_y = wire.member("deltaY").as_float()
		parsed.bool_value = wire.member("boolValue").as_bool()
		parsed.key = wire.member("key").as_string()
		parsed.modifiers = wire.member("modifiers").as_int()
		parsed.scroll_unit = GuaActionsTypes.GuaScrollUnit.read(wire.member("scrollUnit"))
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["sequence"] = sequence
		dict["elapsedMilliseconds"] = elapsed_milliseconds
		dict["revision"] = revision
		dict["phase"] = phase
		dict["requestId"] = request_id
		dict["action"] = action
		dict["nodeId"] = node_id
		dict["status"] = status
		dict["errorCode"] = error_code
		dict["value"] = value
		dict["sensitive"] = sensitive
		dict["deltaX"] = delta_x
		dict["deltaY"] = delta_y
		dict["boolValue"] = bool_value
		dict["key"] = key
		dict["modifiers"] = modifiers
		dict["scrollUnit"] = scroll_unit
		return dict
