# Generated from the spec by `make generate`. Do not edit.
extends RefCounted
## A clock for the game logic that is written against it. It does not move the engine's own time.

# A script is as long as its schema file makes it.
# gdlint: disable=max-file-lines
# Fields keep the spec's names, such as `min` and `range`.
@warning_ignore_start("shadowed_global_identifier")

const GuaWire := preload("wire.gd")


## Whether the clock follows real time.
class GuaClockState:
	extends RefCounted

	## It does.
	const RUNNING := "running"
	## It moves only when told to run.
	const PAUSED := "paused"
	## Every member, in the spec's order.
	const WIRE_VALUES: Array[String] = [
		RUNNING,
		PAUSED,
	]

	static func read(wire: GuaWire) -> String:
		return wire.one_of(WIRE_VALUES, wire.as_string())


## The state of the clock.
class GuaClockStatus:
	extends RefCounted

	## The version of this document. Always [code]1[/code].
	var schema_version: int = 1
	## Whether a client has installed it.
	var installed: bool
	## Whether the clock follows real time.
	var state: String
	## Its time. At least 0.
	var now_ms: float
	## The step of a run that names none. Greater than 0.
	var default_step_ms: float
	## Time that is queued and not yet stepped. At least 0.
	var pending_ms: float
	## Gains 1 with each install and each reset of the clock. At least 0.
	var generation: int
	## The last run whose steps have all been taken, and shown in a frame. At least 0.
	var completed_operation_sequence: int

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaClockStatus:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaClockStatus:
		var parsed := GuaClockStatus.new()
		parsed.schema_version = wire.member("schemaVersion").as_int()
		parsed.installed = wire.member("installed").as_bool()
		parsed.state = GuaClockState.read(wire.member("state"))
		parsed.now_ms = wire.member("nowMs").as_float()
		parsed.default_step_ms = wire.member("defaultStepMs").as_float()
		parsed.pending_ms = wire.member("pendingMs").as_float()
		parsed.generation = wire.member("generation").as_int()
		parsed.completed_operation_sequence = wire.member("completedOperationSequence").as_int()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["schemaVersion"] = schema_version
		dict["installed"] = installed
		dict["state"] = state
		dict["nowMs"] = now_ms
		dict["defaultStepMs"] = default_step_ms
		dict["pendingMs"] = pending_ms
		dict["generation"] = generation
		dict["completedOperationSequence"] = completed_operation_sequence
		return dict


## How the clock starts. Unknown fields are ignored.
class GuaClockInstall:
	extends RefCounted

	## Its time; 0 by default. At least 0. [code]float[/code], or null.
	var initial_time_ms: Variant
	## Its default step; a sixtieth of a second by default. Greater than 0. [code]float[/code], or
	## null.
	var step_ms: Variant

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaClockInstall:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaClockInstall:
		var parsed := GuaClockInstall.new()
		if wire.has("initialTimeMs"):
			parsed.initial_time_ms = wire.member("initialTimeMs").as_float()
		if wire.has("stepMs"):
			parsed.step_ms = wire.member("stepMs").as_float()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		if initial_time_ms != null:
			dict["initialTimeMs"] = initial_time_ms
		if step_ms != null:
			dict["stepMs"] = step_ms
		return dict


## How far to run the paused clock. Unknown fields are ignored.
class GuaClockRun:
	extends RefCounted

	## How far. At least 0.
	var duration_ms: float
	## In steps of this size, the last perhaps shorter. Greater than 0. [code]float[/code], or null.
	var step_ms: Variant

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaClockRun:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaClockRun:
		var parsed := GuaClockRun.new()
		parsed.duration_ms = wire.member("durationMs").as_float()
		if wire.has("stepMs"):
			parsed.step_ms = wire.member("stepMs").as_float()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["durationMs"] = duration_ms
		if step_ms != null:
			dict["stepMs"] = step_ms
		return dict


## The state of the clock with the run queued. The run is over once
## [code]completedOperationSequence[/code] reaches [code]operationSequence[/code].
class GuaClockRunReceipt:
	extends RefCounted

	## The version of this document. Always [code]1[/code].
	var schema_version: int = 1
	## Whether a client has installed it.
	var installed: bool
	## Whether the clock follows real time.
	var state: String
	## Its time. At least 0.
	var now_ms: float
	## The step of a run that names none. Greater than 0.
	var default_step_ms: float
	## Time that is queued and not yet stepped. At least 0.
	var pending_ms: float
	## Gains 1 with each install and each reset of the clock. At least 0.
	var generation: int
	## The last run whose steps have all been taken, and shown in a frame. At least 0.
	var completed_operation_sequence: int
	## The number of this run. At least 0.
	var operation_sequence: int
	## The epoch in which it was queued. At least 1.
	var completion_session_epoch: int
	## The frame at which it was queued. At least 0.
	var completion_after_frame_sequence: int

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaClockRunReceipt:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaClockRunReceipt:
		var parsed := GuaClockRunReceipt.new()
		parsed.schema_version = wire.member("schemaVersion").as_int()
		parsed.installed = wire.member("installed").as_bool()
		parsed.state = GuaClockState.read(wire.member("state"))
		parsed.now_ms = wire.member("nowMs").as_float()
		parsed.default_step_ms = wire.member("defaultStepMs").as_float()
		parsed.pending_ms = wire.member("pendingMs").as_float()
		parsed.generation = wire.member("generation").as_int()
		parsed.completed_operation_sequence = wire.member("completedOperationSequence").as_int()
		parsed.operation_sequence = wire.member("operationSequence").as_int()
		parsed.completion_session_epoch = wire.member("completionSessionEpoch").as_int()
		parsed.completion_after_frame_sequence = (
			wire.member("completionAfterFrameSequence").as_int()
		)
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["schemaVersion"] = schema_version
		dict["installed"] = installed
		dict["state"] = state
		dict["nowMs"] = now_ms
		dict["defaultStepMs"] = default_step_ms
		dict["pendingMs"] = pending_ms
		dict["generation"] = generation
		dict["completedOperationSequence"] = completed_operation_sequence
		dict["operationSequence"] = operation_sequence
		dict["completionSessionEpoch"] = completion_session_epoch
		dict["completionAfterFrameSequence"] = completion_after_frame_sequence
		return dict


## Why the clock refused. On the wire the error is its name.
class GuaClockError:
	extends RefCounted

	## A time that is negative, not finite, or too small to move the clock.
	const INVALID_DURATION := -1
	## Install it first.
	const NOT_INSTALLED := -2
	## It is already installed, is running, or has time pending.
	const INVALID_STATE := -3
	## The run has too many steps.
	const EXECUTION_LIMIT := -4
	## Every member, in the spec's order.
	const WIRE_VALUES: Array[int] = [
		INVALID_DURATION,
		NOT_INSTALLED,
		INVALID_STATE,
		EXECUTION_LIMIT,
	]

	static func read(wire: GuaWire) -> int:
		return wire.one_of(WIRE_VALUES, wire.as_int())
