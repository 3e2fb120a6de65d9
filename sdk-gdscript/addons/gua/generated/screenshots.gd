# Generated from the spec by `make generate`. Do not edit.
extends RefCounted
## Images of the game. Pixels are never redacted.

# A script is as long as its schema file makes it.
# gdlint: disable=max-file-lines
# Fields keep the spec's names, such as `min` and `range`.
@warning_ignore_start("shadowed_global_identifier")

const GuaWire := preload("wire.gd")


## The stored image: the last that was captured or that the adapter set.
class GuaScreenshot:
	extends RefCounted

	## The PNG as a data URI; empty if there is none.
	var data_uri: String
	## In physical pixels. At least 0.
	var width: int
	## In physical pixels. At least 0.
	var height: int

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaScreenshot:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaScreenshot:
		var parsed := GuaScreenshot.new()
		parsed.data_uri = wire.member("dataUri").as_string()
		parsed.width = wire.member("width").as_int()
		parsed.height = wire.member("height").as_int()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["dataUri"] = data_uri
		dict["width"] = width
		dict["height"] = height
		return dict


## When to capture. Null is the same as absent, and unknown fields are ignored.
class GuaCaptureOptions:
	extends RefCounted

	## Capture once [code]frameSequence[/code] is greater than this. At least 0. [code]int[/code],
	## or null.
	var after_frame_sequence: Variant
	## How long to wait; 10000 by default, and clamped to 1..300000. At least 0. [code]int[/code],
	## or null.
	var timeout_ms: Variant

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaCaptureOptions:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaCaptureOptions:
		var parsed := GuaCaptureOptions.new()
		if wire.has("afterFrameSequence"):
			parsed.after_frame_sequence = wire.member("afterFrameSequence").as_int()
		if wire.has("timeoutMs"):
			parsed.timeout_ms = wire.member("timeoutMs").as_int()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		if after_frame_sequence != null:
			dict["afterFrameSequence"] = after_frame_sequence
		if timeout_ms != null:
			dict["timeoutMs"] = timeout_ms
		return dict


## A fresh image.
class GuaCapturedScreenshot:
	extends RefCounted

	## Counts captures from 1, apart from actions. At least 1.
	var request_id: int
	## Starts at 1 and gains 1 with each successful reset. At least 1.
	var session_epoch: int
	## The frame at which the capture ended. At least 0.
	var frame_sequence: int
	## In physical pixels. At least 0.
	var width: int
	## In physical pixels. At least 0.
	var height: int
	## The PNG as a data URI. Matching [code]^data:image/png;base64,[/code].
	var data_uri: String

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaCapturedScreenshot:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaCapturedScreenshot:
		var parsed := GuaCapturedScreenshot.new()
		parsed.request_id = wire.member("requestId").as_int()
		parsed.session_epoch = wire.member("sessionEpoch").as_int()
		parsed.frame_sequence = wire.member("frameSequence").as_int()
		parsed.width = wire.member("width").as_int()
		parsed.height = wire.member("height").as_int()
		parsed.data_uri = wire.member("dataUri").as_string()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["requestId"] = request_id
		dict["sessionEpoch"] = session_epoch
		dict["frameSequence"] = frame_sequence
		dict["width"] = width
		dict["height"] = height
		dict["dataUri"] = data_uri
		return dict


## Why there is no image. It travels as JSON text in the [code]error[/code] of the reply.
class GuaCaptureFailure:
	extends RefCounted

	## Counts captures from 1, apart from actions. At least 1.
	var request_id: int
	## Starts at 1 and gains 1 with each successful reset. At least 1.
	var session_epoch: int
	## The frame at which the capture ended. At least 0.
	var frame_sequence: int
	## Why a capture cannot be made.
	var unavailable: String

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaCaptureFailure:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaCaptureFailure:
		var parsed := GuaCaptureFailure.new()
		parsed.request_id = wire.member("requestId").as_int()
		parsed.session_epoch = wire.member("sessionEpoch").as_int()
		parsed.frame_sequence = wire.member("frameSequence").as_int()
		parsed.unavailable = GuaCaptureUnavailable.read(wire.member("unavailable"))
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["requestId"] = request_id
		dict["sessionEpoch"] = session_epoch
		dict["frameSequence"] = frame_sequence
		dict["unavailable"] = unavailable
		return dict


## Why a capture cannot be made.
class GuaCaptureUnavailable:
	extends RefCounted

	## The game has no display.
	const HEADLESS := "headless"
	## The game is not drawing.
	const RENDERING_DISABLED := "rendering_disabled"
	## The adapter cannot capture.
	const UNSUPPORTED := "unsupported"
	## A reset came first.
	const STALE_SESSION := "stale_session"
	## Every member, in the spec's order.
	const WIRE_VALUES: Array[String] = [
		HEADLESS,
		RENDERING_DISABLED,
		UNSUPPORTED,
		STALE_SESSION,
	]

	static func read(wire: GuaWire) -> String:
		return wire.one_of(WIRE_VALUES, wire.as_string())


## How an adapter answers a capture through the C ABI.
class GuaCaptureResult:
	extends RefCounted

	## Here is the image.
	const AVAILABLE := 1
	## The game has no display.
	const HEADLESS := -1
	## The game is not drawing.
	const RENDERING_DISABLED := -2
	## The adapter cannot capture.
	const UNSUPPORTED := -3
	## A reset came first.
	const STALE_SESSION := -4
	## Every member, in the spec's order.
	const WIRE_VALUES: Array[int] = [
		AVAILABLE,
		HEADLESS,
		RENDERING_DISABLED,
		UNSUPPORTED,
		STALE_SESSION,
	]

	static func read(wire: GuaWire) -> int:
		return wire.one_of(WIRE_VALUES, wire.as_int())
