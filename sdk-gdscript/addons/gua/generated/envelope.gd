# Generated from the spec by `make generate`. Do not edit.
extends RefCounted
## What every message has in common. A request is one flat object: [code]id[/code],
## [code]type[/code], then the fields of its command.

# A script is as long as its schema file makes it.
# gdlint: disable=max-file-lines
# Fields keep the spec's names, such as `min` and `range`.
@warning_ignore_start("shadowed_global_identifier")

const GuaWire := preload("wire.gd")


## A count or id that every JSON parser reads exactly. At least 0.
static func read_counter(wire: GuaWire) -> int:
	return wire.as_int()


## Starts at 1 and gains 1 with each successful reset. At least 1.
static func read_epoch(wire: GuaWire) -> int:
	return wire.as_int()


## Chosen by the client to pair a reply with its request. A request without a usable one is answered
## with 0. At least 0.
static func read_message_id(wire: GuaWire) -> int:
	return wire.as_int()


## The members of a request that are not fields of its command.
class GuaRequestHeader:
	extends RefCounted

	## Chosen by the client to pair a reply with its request. A request without a usable one is
	## answered with 0. At least 0. [code]int[/code], or null.
	var id: Variant
	## The name of a command in the catalog.
	var type: String

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaRequestHeader:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaRequestHeader:
		var parsed := GuaRequestHeader.new()
		if wire.has("id"):
			parsed.id = wire.member("id").as_int()
		parsed.type = wire.member("type").as_string()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		if id != null:
			dict["id"] = id
		dict["type"] = type
		return dict


## The reply to a command that succeeded.
class GuaSuccessReply:
	extends RefCounted

	## The [code]id[/code] of the request, or 0. At least 0.
	var id: int
	## Always true. Always [code]true[/code].
	var ok: bool = true
	## The result that the catalog names for the command. Present even when null.
	var result: Variant

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaSuccessReply:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaSuccessReply:
		var parsed := GuaSuccessReply.new()
		parsed.id = wire.member("id").as_int()
		parsed.ok = wire.member("ok").as_bool()
		parsed.result = wire.member("result").value
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["id"] = id
		dict["ok"] = ok
		dict["result"] = result
		return dict


## The reply to a command that was refused or failed.
class GuaErrorReply:
	extends RefCounted

	## The [code]id[/code] of the request, or 0. At least 0.
	var id: int
	## Always false. Always [code]false[/code].
	var ok: bool = false
	## Starts with one of the texts that the catalog lists for the command. Not empty.
	var error: String

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaErrorReply:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaErrorReply:
		var parsed := GuaErrorReply.new()
		parsed.id = wire.member("id").as_int()
		parsed.ok = wire.member("ok").as_bool()
		parsed.error = wire.member("error").as_string()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["id"] = id
		dict["ok"] = ok
		dict["error"] = error
		return dict


## The fields of one of Gua's commands that takes none. Unknown fields are ignored.
class GuaNoFields:
	extends RefCounted

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaNoFields:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaNoFields:
		var parsed := GuaNoFields.new()
		wire.as_dictionary()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		return dict


## An object with no members.
class GuaEmpty:
	extends RefCounted

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaEmpty:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaEmpty:
		var parsed := GuaEmpty.new()
		wire.as_dictionary()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		return dict


## How an error text starts. A code in snake case is followed by a colon and an explanation for
## people.
class GuaRefusal:
	extends RefCounted

	## The command, whose name follows, is unknown. The name is empty if the message was not a JSON
	## object with a [code]type[/code].
	const UNSUPPORTED_COMMAND := "Unsupported command: "
	## The action was not queued. The name of an action error follows.
	const ACTION_REJECTED := "Gua action rejected: "
	## No image came in time, and the request was withdrawn.
	const CAPTURE_TIMED_OUT := "capture_screenshot timed out"
	## Too many captures are open.
	const CAPTURE_NOT_QUEUED := "capture_screenshot request could not be queued"
	## [code]expectedSessionEpoch[/code] is absent or not a positive integer.
	const RESET_NEEDS_EPOCH := "reset_context requires expectedSessionEpoch"
	## [code]flagsVersion[/code] is neither 1 nor 2.
	const RESET_BAD_FLAGS_VERSION := "reset_context requires a supported flagsVersion when supplied"
	## The game does not offer the command's capability, or not in this profile.
	const UNSUPPORTED := "unsupported"
	## The fields of [code]query_world_objects[/code] break its schema.
	const INVALID_WORLD_SELECTOR := "invalid world selector"
	## The subscription is not one of this connection's, or the connection has too many.
	const OBSERVE_REJECTED := "observe_rejected"
	## A field, which is named, is missing, unknown, mistyped or out of range.
	const INVALID_REQUEST := "invalid_request"
	## The request is past one of the stated limits.
	const LIMIT_EXCEEDED := "limit_exceeded"
	## The game is not running frames, so there is no current tree.
	const NO_FRAMES := "no_frames"
	## The wait ended first. What was seen follows, frame by frame.
	const TIMEOUT := "timeout"
	## The locator matched several nodes, which are listed.
	const AMBIGUOUS := "ambiguous"
	## The client cancelled the command.
	const CANCELLED := "cancelled"
	## A reset came while the command was waiting.
	const STALE_SESSION := "stale_session"
	## The game's grant does not allow it, or has ended.
	const NOT_AUTHORIZED := "not_authorized"
	## The batch is unknown, delivered, dropped or another connection's.
	const STALE := "stale"
	## The queue of batches is full.
	const CAPACITY := "capacity"
	## The batch is past an advertised limit, or uses an id that is held.
	const SPATIAL_REJECTED := "spatial_rejected"
	## The runtime failed. This is a bug in it; the game is unharmed.
	const INTERNAL := "internal"
	## The input was not queued. The name of an input error follows.
	const INPUT_REJECTED := "Gua game input rejected: "
	## It is not an integer from 0 to 3.
	const BAD_GAMEPAD_INDEX := "invalid gamepadIndex"
	## It is absent or not a positive integer.
	const POLL_NEEDS_REQUEST_ID := "poll_game_input requires requestId"
	## The search breaks its schema.
	const BAD_INPUT_SEARCH := "invalid game input selector"
	## The command takes no fields.
	const BAD_INPUT_METADATA_REQUEST := "invalid game input metadata request"
	## A bad guard, a repeated member, or a field that no guarded command has.
	const INVALID_GUARD := "invalid_guard"
	## The guard is not the request's, or the epoch has moved. The outcome is unknown.
	const STALE_GUARD := "stale_guard"
	## The connection has too many unread guarded requests.
	const GUARDED_REQUEST_LIMIT := "guarded_request_limit"
	## The request was guarded, so its poll must be.
	const GUARDED_POLL_REQUIRED := "guarded_poll_required"
	## The target is not ready, and cannot become so while the engine is frozen.
	const FROZEN := "frozen"
	## Every member, in the spec's order.
	const WIRE_VALUES: Array[String] = [
		UNSUPPORTED_COMMAND,
		ACTION_REJECTED,
		CAPTURE_TIMED_OUT,
		CAPTURE_NOT_QUEUED,
		RESET_NEEDS_EPOCH,
		RESET_BAD_FLAGS_VERSION,
		UNSUPPORTED,
		INVALID_WORLD_SELECTOR,
		OBSERVE_REJECTED,
		INVALID_REQUEST,
		LIMIT_EXCEEDED,
		NO_FRAMES,
		TIMEOUT,
		AMBIGUOUS,
		CANCELLED,
		STALE_SESSION,
		NOT_AUTHORIZED,
		STALE,
		CAPACITY,
		SPATIAL_REJECTED,
		INTERNAL,
		INPUT_REJECTED,
		BAD_GAMEPAD_INDEX,
		POLL_NEEDS_REQUEST_ID,
		BAD_INPUT_SEARCH,
		BAD_INPUT_METADATA_REQUEST,
		INVALID_GUARD,
		STALE_GUARD,
		GUARDED_REQUEST_LIMIT,
		GUARDED_POLL_REQUIRED,
		FROZEN,
	]

	static func read(wire: GuaWire) -> String:
		return wire.one_of(WIRE_VALUES, wire.as_string())


## What a listening game writes into a file that only its user can read, so that tools find it.
class GuaRunningGame:
	extends RefCounted

	## The WebSocket URL, token included. Matching [code]^ws://[/code].
	var url: String
	## The game's process id. At least 0.
	var pid: int

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaRunningGame:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaRunningGame:
		var parsed := GuaRunningGame.new()
		parsed.url = wire.member("url").as_string()
		parsed.pid = wire.member("pid").as_int()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["url"] = url
		dict["pid"] = pid
		return dict
