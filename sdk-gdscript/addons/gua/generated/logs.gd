# Generated from the spec by `make generate`. Do not edit.
extends RefCounted
## What the game and the runtime wrote.

# A script is as long as its schema file makes it.
# gdlint: disable=max-file-lines
# Fields keep the spec's names, such as `min` and `range`.
@warning_ignore_start("shadowed_global_identifier")

const GuaWire := preload("wire.gd")


## The newest entries, oldest first.
static func read_logs(wire: GuaWire) -> Array[GuaLogEntry]:
	var collected: Array[GuaLogEntry] = []
	for element: GuaWire in wire.items():
		collected.append(GuaLogEntry.read(element))
	return collected


## One message.
class GuaLogEntry:
	extends RefCounted

	## Counts entries from 1. At least 1.
	var sequence: int
	## How much a message matters.
	var level: String
	## The text, without secrets.
	var message: String

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaLogEntry:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaLogEntry:
		var parsed := GuaLogEntry.new()
		parsed.sequence = wire.member("sequence").as_int()
		parsed.level = GuaLogLevel.read(wire.member("level"))
		parsed.message = wire.member("message").as_string()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["sequence"] = sequence
		dict["level"] = level
		dict["message"] = message
		return dict


## How much a message matters.
class GuaLogLevel:
	extends RefCounted

	## The finest detail.
	const TRACE := "trace"
	## For developers.
	const DEBUG := "debug"
	## Ordinary output.
	const INFO := "info"
	## Something looks wrong.
	const WARN := "warn"
	## Something failed.
	const ERROR := "error"
	## Every member, in the spec's order.
	const WIRE_VALUES: Array[String] = [
		TRACE,
		DEBUG,
		INFO,
		WARN,
		ERROR,
	]

	static func read(wire: GuaWire) -> String:
		return wire.one_of(WIRE_VALUES, wire.as_string())


## A log level in the C ABI.
class GuaLogLevelCode:
	extends RefCounted

	## The finest detail.
	const TRACE := 0
	## For developers.
	const DEBUG := 1
	## Ordinary output.
	const INFO := 2
	## Something looks wrong.
	const WARN := 3
	## Something failed.
	const ERROR := 4
	## Every member, in the spec's order.
	const WIRE_VALUES: Array[int] = [
		TRACE,
		DEBUG,
		INFO,
		WARN,
		ERROR,
	]

	static func read(wire: GuaWire) -> int:
		return wire.one_of(WIRE_VALUES, wire.as_int())
