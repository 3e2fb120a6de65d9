# Generated from the spec by `make generate`. Do not edit.
extends RefCounted
## A command queues a request, the adapter performs it, and the client polls for its one event.

# A script is as long as its schema file makes it.
# gdlint: disable=max-file-lines
# Fields keep the spec's names, such as `min` and `range`.
@warning_ignore_start("shadowed_global_identifier")

const GuaWire := preload("wire.gd")


## An action, by its code.
class GuaAction:
	extends RefCounted

	## Press and release the pointer on it.
	const CLICK := 1
	## Give it the keyboard focus.
	const FOCUS := 2
	## Replace its text or number.
	const SET_VALUE := 3
	## Turn it on or off.
	const SET_CHECKED := 4
	## Choose one of its options, or choose the row or tab itself.
	const SELECT := 5
	## Scroll its content.
	const SCROLL := 6
	## Press and release a key.
	const PRESS_KEY := 7
	## Every member, in the spec's order.
	const WIRE_VALUES: Array[int] = [
		CLICK,
		FOCUS,
		SET_VALUE,
		SET_CHECKED,
		SELECT,
		SCROLL,
		PRESS_KEY,
	]

	static func read(wire: GuaWire) -> int:
		return wire.one_of(WIRE_VALUES, wire.as_int())


## An action, by its name.
class GuaActionName:
	extends RefCounted

	## Press and release the pointer on it.
	const CLICK := "click"
	## Give it the keyboard focus.
	const FOCUS := "focus"
	## Replace its text or number.
	const SET_VALUE := "set_value"
	## Turn it on or off.
	const SET_CHECKED := "set_checked"
	## Choose one of its options, or choose the row or tab itself.
	const SELECT := "select"
	## Scroll its content.
	const SCROLL := "scroll"
	## Press and release a key.
	const PRESS_KEY := "press_key"
	## Every member, in the spec's order.
	const WIRE_VALUES: Array[String] = [
		CLICK,
		FOCUS,
		SET_VALUE,
		SET_CHECKED,
		SELECT,
		SCROLL,
		PRESS_KEY,
	]

	static func read(wire: GuaWire) -> String:
		return wire.one_of(WIRE_VALUES, wire.as_string())


## Why an action was refused or failed.
class GuaActionError:
	extends RefCounted

	## A bad call, or too many open requests.
	const INVALID_ARGUMENT := -1
	## No node has that id.
	const NODE_NOT_FOUND := -2
	## The node is not visible, or something covers it.
	const HIDDEN := -3
	## The node is disabled.
	const DISABLED := -4
	## The node's role lacks the action.
	const UNSUPPORTED := -5
	## A bad number, choice or key, or the game's handler failed.
	const INVALID_VALUE := -6
	## The tree changed under a guarded request.
	const STALE_GUARD := -7
	## Every member, in the spec's order.
	const WIRE_VALUES: Array[int] = [
		INVALID_ARGUMENT,
		NODE_NOT_FOUND,
		HIDDEN,
		DISABLED,
		UNSUPPORTED,
		INVALID_VALUE,
		STALE_GUARD,
	]

	static func read(wire: GuaWire) -> int:
		return wire.one_of(WIRE_VALUES, wire.as_int())


## How an action ended.
class GuaActionStatus:
	extends RefCounted

	## The game handled it.
	const SUCCEEDED := 1
	## It has an error code.
	const FAILED := 2
	## Every member, in the spec's order.
	const WIRE_VALUES: Array[int] = [
		SUCCEEDED,
		FAILED,
	]

	static func read(wire: GuaWire) -> int:
		return wire.one_of(WIRE_VALUES, wire.as_int())


## 0, or the code of an action error. At least -7, at most 0.
static func read_error_code(wire: GuaWire) -> int:
	return wire.as_int()


## What a scroll distance counts.
class GuaScrollUnit:
	extends RefCounted

	## Pixels.
	const PIXELS := 0
	## Lines of text, or notches of a wheel.
	const LINES := 1
	## Every member, in the spec's order.
	const WIRE_VALUES: Array[int] = [
		PIXELS,
		LINES,
	]

	static func read(wire: GuaWire) -> int:
		return wire.one_of(WIRE_VALUES, wire.as_int())


## The bits of [code]modifiers[/code].
class GuaModifier:
	extends RefCounted

	## Shift.
	const SHIFT := 1
	## Alt or Option.
	const ALT := 2
	## Control.
	const CONTROL := 4
	## Command or Windows.
	const META := 8
	## Every member, in the spec's order.
	const WIRE_VALUES: Array[int] = [
		SHIFT,
		ALT,
		CONTROL,
		META,
	]

	static func read(wire: GuaWire) -> int:
		return wire.one_of(WIRE_VALUES, wire.as_int())


## The fields of the seven action commands. Each accepts all of them and uses its own. Null is the
## same as absent, and unknown fields are ignored.
class GuaActionFields:
	extends RefCounted

	## The target. Only [code]press_key[/code] may go without, and then reaches the focused control.
	## [code]String[/code], or null.
	var node_id: Variant
	## The text or number for [code]set_value[/code]; the choice for [code]select[/code].
	## [code]String[/code], or null.
	var value: Variant
	## The state for [code]set_checked[/code]; false by default. [code]bool[/code], or null.
	var checked: Variant
	## How far [code]scroll[/code] moves to the right. [code]float[/code], or null.
	var delta_x: Variant
	## How far [code]scroll[/code] moves down. [code]float[/code], or null.
	var delta_y: Variant
	## Pixels by default. [code]int[/code], or null.
	var scroll_unit: Variant
	## The name or alias of the key for [code]press_key[/code]. [code]String[/code], or null.
	var key: Variant
	## The sum of the modifier keys that are held. At least 0, at most 15. [code]int[/code], or
	## null.
	var modifiers: Variant
	## Only the game may see the value or key. [code]bool[/code], or null.
	var sensitive: Variant

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaActionFields:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaActionFields:
		var parsed := GuaActionFields.new()
		if wire.has("nodeId"):
			parsed.node_id = wire.member("nodeId").as_string()
		if wire.has("value"):
			parsed.value = wire.member("value").as_string()
		if wire.has("checked"):
			parsed.checked = wire.member("checked").as_bool()
		if wire.has("deltaX"):
			parsed.delta_x = wire.member("deltaX").as_float()
		if wire.has("deltaY"):
			parsed.delta_y = wire.member("deltaY").as_float()
		if wire.has("scrollUnit"):
			parsed.scroll_unit = GuaScrollUnit.read(wire.member("scrollUnit"))
		if wire.has("key"):
			parsed.key = wire.member("key").as_string()
		if wire.has("modifiers"):
			parsed.modifiers = wire.member("modifiers").as_int()
		if wire.has("sensitive"):
			parsed.sensitive = wire.member("sensitive").as_bool()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		if node_id != null:
			dict["nodeId"] = node_id
		if value != null:
			dict["value"] = value
		if checked != null:
			dict["checked"] = checked
		if delta_x != null:
			dict["deltaX"] = delta_x
		if delta_y != null:
			dict["deltaY"] = delta_y
		if scroll_unit != null:
			dict["scrollUnit"] = scroll_unit
		if key != null:
			dict["key"] = key
		if modifiers != null:
			dict["modifiers"] = modifiers
		if sensitive != null:
			dict["sensitive"] = sensitive
		return dict


## The request is queued.
class GuaActionReceipt:
	extends RefCounted

	## Counts accepted requests from 1, across clients and resets. At least 1.
	var request_id: int

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaActionReceipt:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaActionReceipt:
		var parsed := GuaActionReceipt.new()
		parsed.request_id = wire.member("requestId").as_int()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["requestId"] = request_id
		return dict


## Which event to take. Unknown fields are ignored.
class GuaEventQuery:
	extends RefCounted

	## That request's event; 0 or absent takes the oldest. At least 0. [code]int[/code], or null.
	var request_id: Variant

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaEventQuery:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaEventQuery:
		var parsed := GuaEventQuery.new()
		if wire.has("requestId"):
			parsed.request_id = wire.member("requestId").as_int()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		if request_id != null:
			dict["requestId"] = request_id
		return dict


## An event, or null if it is pending, unknown or already taken.
static func read_polled_event(wire: GuaWire) -> GuaActionEvent:
	if wire.value == null:
		return null
	return GuaActionEvent.read(wire)


## The result of a request, or input by a real player. The counters are those of the moment when it
## was emitted.
class GuaActionEvent:
	extends RefCounted

	## The request's id; 0 for a real player's input. At least 0.
	var request_id: int
	## An action, by its code.
	var action: int
	## Whether the game handled it.
	var succeeded: bool
	## 0, or the code of an action error. At least -7, at most 0.
	var error: int
	## The target; empty if there was none.
	var node_id: String
	## What the adapter reported; empty if sensitive.
	var value: String
	## Whether the value was withheld.
	var sensitive: bool
	## Starts at 1 and gains 1 with each successful reset. At least 1.
	var session_epoch: int
	## Frames accepted in this epoch. At least 0.
	var frame_sequence: int
	## Frames of this epoch that differed from the one before. At least 0.
	var revision: int

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaActionEvent:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaActionEvent:
		var parsed := GuaActionEvent.new()
		parsed.request_id = wire.member("requestId").as_int()
		parsed.action = GuaAction.read(wire.member("action"))
		parsed.succeeded = wire.member("succeeded").as_bool()
		parsed.error = wire.member("error").as_int()
		parsed.node_id = wire.member("nodeId").as_string()
		parsed.value = wire.member("value").as_string()
		parsed.sensitive = wire.member("sensitive").as_bool()
		parsed.session_epoch = wire.member("sessionEpoch").as_int()
		parsed.frame_sequence = wire.member("frameSequence").as_int()
		parsed.revision = wire.member("revision").as_int()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["requestId"] = request_id
		dict["action"] = action
		dict["succeeded"] = succeeded
		dict["error"] = error
		dict["nodeId"] = node_id
		dict["value"] = value
		dict["sensitive"] = sensitive
		dict["sessionEpoch"] = session_epoch
		dict["frameSequence"] = frame_sequence
		dict["revision"] = revision
		return dict
