# Generated from the spec by `make generate`. Do not edit.
extends RefCounted
## Acting only if the game is still as the client last saw it.

# A script is as long as its schema file makes it.
# gdlint: disable=max-file-lines
# Fields keep the spec's names, such as `min` and `range`.
@warning_ignore_start("shadowed_global_identifier")

const GuaWire := preload("wire.gd")
const GuaActionsTypes := preload("actions.gd")
const GuaPolicyTypes := preload("policy.gd")


## What must still be so, both when a request is queued and when the game takes it.
class GuaGuard:
	extends RefCounted

	## The epoch that the client saw. At least 1.
	var expected_session_epoch: int
	## Compared, never granted.
	var expected_profile: int
	## The revision that it saw: of the tree for an action, of the map for semantic input. Raw input
	## ignores it. At least 0.
	var expected_revision: int

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaGuard:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaGuard:
		var parsed := GuaGuard.new()
		parsed.expected_session_epoch = wire.member("expectedSessionEpoch").as_int()
		parsed.expected_profile = GuaPolicyTypes.GuaObservationProfile.read(
			wire.member("expectedProfile")
		)
		parsed.expected_revision = wire.member("expectedRevision").as_int()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["expectedSessionEpoch"] = expected_session_epoch
		dict["expectedProfile"] = expected_profile
		dict["expectedRevision"] = expected_revision
		return dict


## The fields of a guarded command: a guard, and those of the plain command, which must be exactly
## right as a [code]StrictAction[/code] or a [code]GameInput[/code].
class GuaGuardedFields:
	extends RefCounted

	## The epoch that the client saw. At least 1.
	var expected_session_epoch: int
	## Compared, never granted.
	var expected_profile: int
	## The revision that it saw: of the tree for an action, of the map for semantic input. Raw input
	## ignores it. At least 0.
	var expected_revision: int
	## As in the plain command. [code]Variant[/code], or null.
	var node_id: Variant
	## As in the plain command. [code]Variant[/code], or null.
	var value: Variant
	## As in the plain command. [code]Variant[/code], or null.
	var checked: Variant
	## As in the plain command. [code]Variant[/code], or null.
	var delta_x: Variant
	## As in the plain command. [code]Variant[/code], or null.
	var delta_y: Variant
	## As in the plain command. [code]Variant[/code], or null.
	var scroll_unit: Variant
	## As in the plain command. [code]Variant[/code], or null.
	var key: Variant
	## As in the plain command. [code]Variant[/code], or null.
	var modifiers: Variant
	## As in the plain command. [code]Variant[/code], or null.
	var sensitive: Variant
	## As in the plain command. [code]Variant[/code], or null.
	var action_id: Variant
	## As in the plain command. [code]Variant[/code], or null.
	var lease_ms: Variant
	## As in the plain command. [code]Variant[/code], or null.
	var confirmed: Variant
	## As in the plain command. [code]Variant[/code], or null.
	var secret_key: Variant
	## As in the plain command. [code]Variant[/code], or null.
	var code: Variant
	## As in the plain command. [code]Variant[/code], or null.
	var mode: Variant
	## As in the plain command. [code]Variant[/code], or null.
	var coordinate_space: Variant
	## As in the plain command. [code]Variant[/code], or null.
	var x: Variant
	## As in the plain command. [code]Variant[/code], or null.
	var y: Variant
	## As in the plain command. [code]Variant[/code], or null.
	var button: Variant
	## As in the plain command. [code]Variant[/code], or null.
	var wheel_unit: Variant
	## As in the plain command. [code]Variant[/code], or null.
	var gamepad_index: Variant
	## As in the plain command. [code]Variant[/code], or null.
	var axis: Variant
	## As in the plain command. [code]Variant[/code], or null.
	var text: Variant
	## As in the plain command. [code]Variant[/code], or null.
	var request_id: Variant

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaGuardedFields:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaGuardedFields:
		var parsed := GuaGuardedFields.new()
		parsed.expected_session_epoch = wire.member("expectedSessionEpoch").as_int()
		parsed.expected_profile = GuaPolicyTypes.GuaObservationProfile.read(
			wire.member("expectedProfile")
		)
		parsed.expected_revision = wire.member("expectedRevision").as_int()
		if wire.has("nodeId"):
			parsed.node_id = wire.member("nodeId").value
		if wire.has("value"):
			parsed.value = wire.member("value").value
		if wire.has("checked"):
			parsed.checked = wire.member("checked").value
		if wire.has("deltaX"):
			parsed.delta_x = wire.member("deltaX").value
		if wire.has("deltaY"):
			parsed.delta_y = wire.member("deltaY").value
		if wire.has("scrollUnit"):
			parsed.scroll_unit = wire.member("scrollUnit").value
		if wire.has("key"):
			parsed.key = wire.member("key").value
		if wire.has("modifiers"):
			parsed.modifiers = wire.member("modifiers").value
		if wire.has("sensitive"):
			parsed.sensitive = wire.member("sensitive").value
		if wire.has("actionId"):
			parsed.action_id = wire.member("actionId").value
		if wire.has("leaseMs"):
			parsed.lease_ms = wire.member("leaseMs").value
		if wire.has("confirmed"):
			parsed.confirmed = wire.member("confirmed").value
		if wire.has("secretKey"):
			parsed.secret_key = wire.member("secretKey").value
		if wire.has("code"):
			parsed.code = wire.member("code").value
		if wire.has("mode"):
			parsed.mode = wire.member("mode").value
		if wire.has("coordinateSpace"):
			parsed.coordinate_space = wire.member("coordinateSpace").value
		if wire.has("x"):
			parsed.x = wire.member("x").value
		if wire.has("y"):
			parsed.y = wire.member("y").value
		if wire.has("button"):
			parsed.button = wire.member("button").value
		if wire.has("wheelUnit"):
			parsed.wheel_unit = wire.member("wheelUnit").value
		if wire.has("gamepadIndex"):
			parsed.gamepad_index = wire.member("gamepadIndex").value
		if wire.has("axis"):
			parsed.axis = wire.member("axis").value
		if wire.has("text"):
			parsed.text = wire.member("text").value
		if wire.has("requestId"):
			parsed.request_id = wire.member("requestId").value
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["expectedSessionEpoch"] = expected_session_epoch
		dict["expectedProfile"] = expected_profile
		dict["expectedRevision"] = expected_revision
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
		if action_id != null:
			dict["actionId"] = action_id
		if lease_ms != null:
			dict["leaseMs"] = lease_ms
		if confirmed != null:
			dict["confirmed"] = confirmed
		if secret_key != null:
			dict["secretKey"] = secret_key
		if code != null:
			dict["code"] = code
		if mode != null:
			dict["mode"] = mode
		if coordinate_space != null:
			dict["coordinateSpace"] = coordinate_space
		if x != null:
			dict["x"] = x
		if y != null:
			dict["y"] = y
		if button != null:
			dict["button"] = button
		if wheel_unit != null:
			dict["wheelUnit"] = wheel_unit
		if gamepad_index != null:
			dict["gamepadIndex"] = gamepad_index
		if axis != null:
			dict["axis"] = axis
		if text != null:
			dict["text"] = text
		if request_id != null:
			dict["requestId"] = request_id
		return dict


## One of the seven action commands, with no field missing, null or out of place.
class GuaStrictAction:
	extends RefCounted

	## Which variant this is on the wire.
	var type: String

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaStrictAction:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaStrictAction:
		var parsed: GuaStrictAction
		match wire.member("type").as_string():
			"click_node":
				parsed = GuaClickNodeStrictAction.read_members(wire)
			"focus_node":
				parsed = GuaFocusNodeStrictAction.read_members(wire)
			"set_value":
				parsed = GuaSetValueStrictAction.read_members(wire)
			"set_checked":
				parsed = GuaSetCheckedStrictAction.read_members(wire)
			"select":
				parsed = GuaSelectStrictAction.read_members(wire)
			"scroll":
				parsed = GuaScrollStrictAction.read_members(wire)
			"press_key":
				parsed = GuaPressKeyStrictAction.read_members(wire)
			_:
				wire.member("type").refuse("must be a known variant")
		return parsed

	func to_dict() -> Dictionary:
		return {"type": type}


## A click.
class GuaClickNodeStrictAction:
	extends GuaStrictAction

	## The target. Not empty.
	var node_id: String

	func _init() -> void:
		type = "click_node"

	static func read_members(wire: GuaWire) -> GuaClickNodeStrictAction:
		var parsed := GuaClickNodeStrictAction.new()
		parsed.node_id = wire.member("nodeId").as_string()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = super()
		dict["nodeId"] = node_id
		return dict


## A move of the focus.
class GuaFocusNodeStrictAction:
	extends GuaStrictAction

	## The target. Not empty.
	var node_id: String

	func _init() -> void:
		type = "focus_node"

	static func read_members(wire: GuaWire) -> GuaFocusNodeStrictAction:
		var parsed := GuaFocusNodeStrictAction.new()
		parsed.node_id = wire.member("nodeId").as_string()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = super()
		dict["nodeId"] = node_id
		return dict


## A new text or number.
class GuaSetValueStrictAction:
	extends GuaStrictAction

	## The target. Not empty.
	var node_id: String
	## The text.
	var value: String
	## Only the game may see the value. [code]bool[/code], or null.
	var sensitive: Variant

	func _init() -> void:
		type = "set_value"

	static func read_members(wire: GuaWire) -> GuaSetValueStrictAction:
		var parsed := GuaSetValueStrictAction.new()
		parsed.node_id = wire.member("nodeId").as_string()
		parsed.value = wire.member("value").as_string()
		if wire.has("sensitive"):
			parsed.sensitive = wire.member("sensitive").as_bool()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = super()
		dict["nodeId"] = node_id
		dict["value"] = value
		if sensitive != null:
			dict["sensitive"] = sensitive
		return dict


## A new state.
class GuaSetCheckedStrictAction:
	extends GuaStrictAction

	## The target. Not empty.
	var node_id: String
	## The state.
	var checked: bool
	## Only the game may see the value. [code]bool[/code], or null.
	var sensitive: Variant

	func _init() -> void:
		type = "set_checked"

	static func read_members(wire: GuaWire) -> GuaSetCheckedStrictAction:
		var parsed := GuaSetCheckedStrictAction.new()
		parsed.node_id = wire.member("nodeId").as_string()
		parsed.checked = wire.member("checked").as_bool()
		if wire.has("sensitive"):
			parsed.sensitive = wire.member("sensitive").as_bool()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = super()
		dict["nodeId"] = node_id
		dict["checked"] = checked
		if sensitive != null:
			dict["sensitive"] = sensitive
		return dict


## A choice.
class GuaSelectStrictAction:
	extends GuaStrictAction

	## The target. Not empty.
	var node_id: String
	## The option. Not empty.
	var value: String
	## Only the game may see the value. [code]bool[/code], or null.
	var sensitive: Variant

	func _init() -> void:
		type = "select"

	static func read_members(wire: GuaWire) -> GuaSelectStrictAction:
		var parsed := GuaSelectStrictAction.new()
		parsed.node_id = wire.member("nodeId").as_string()
		parsed.value = wire.member("value").as_string()
		if wire.has("sensitive"):
			parsed.sensitive = wire.member("sensitive").as_bool()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = super()
		dict["nodeId"] = node_id
		dict["value"] = value
		if sensitive != null:
			dict["sensitive"] = sensitive
		return dict


## A scroll.
class GuaScrollStrictAction:
	extends GuaStrictAction

	## The target. Not empty.
	var node_id: String
	## To the right.
	var delta_x: float
	## Down.
	var delta_y: float
	## What a scroll distance counts. [code]int[/code], or null.
	var scroll_unit: Variant

	func _init() -> void:
		type = "scroll"

	static func read_members(wire: GuaWire) -> GuaScrollStrictAction:
		var parsed := GuaScrollStrictAction.new()
		parsed.node_id = wire.member("nodeId").as_string()
		parsed.delta_x = wire.member("deltaX").as_float()
		parsed.delta_y = wire.member("deltaY").as_float()
		if wire.has("scrollUnit"):
			parsed.scroll_unit = GuaActionsTypes.GuaScrollUnit.read(wire.member("scrollUnit"))
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = super()
		dict["nodeId"] = node_id
		dict["deltaX"] = delta_x
		dict["deltaY"] = delta_y
		if scroll_unit != null:
			dict["scrollUnit"] = scroll_unit
		return dict


## A key press.
class GuaPressKeyStrictAction:
	extends GuaStrictAction

	## The target. Not empty. [code]String[/code], or null.
	var node_id: Variant
	## The key. Not empty.
	var key: String
	## The modifier keys. At least 0, at most 15. [code]int[/code], or null.
	var modifiers: Variant
	## Only the game may see the value. [code]bool[/code], or null.
	var sensitive: Variant

	func _init() -> void:
		type = "press_key"

	static func read_members(wire: GuaWire) -> GuaPressKeyStrictAction:
		var parsed := GuaPressKeyStrictAction.new()
		if wire.has("nodeId"):
			parsed.node_id = wire.member("nodeId").as_string()
		parsed.key = wire.member("key").as_string()
		if wire.has("modifiers"):
			parsed.modifiers = wire.member("modifiers").as_int()
		if wire.has("sensitive"):
			parsed.sensitive = wire.member("sensitive").as_bool()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = super()
		if node_id != null:
			dict["nodeId"] = node_id
		dict["key"] = key
		if modifiers != null:
			dict["modifiers"] = modifiers
		if sensitive != null:
			dict["sensitive"] = sensitive
		return dict


## Which result to take, with the guard of its request.
class GuaGuardedQuery:
	extends RefCounted

	## The epoch that the client saw. At least 1.
	var expected_session_epoch: int
	## Compared, never granted.
	var expected_profile: int
	## The revision that it saw: of the tree for an action, of the map for semantic input. Raw input
	## ignores it. At least 0.
	var expected_revision: int
	## From the receipt. At least 1.
	var request_id: int

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaGuardedQuery:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaGuardedQuery:
		var parsed := GuaGuardedQuery.new()
		parsed.expected_session_epoch = wire.member("expectedSessionEpoch").as_int()
		parsed.expected_profile = GuaPolicyTypes.GuaObservationProfile.read(
			wire.member("expectedProfile")
		)
		parsed.expected_revision = wire.member("expectedRevision").as_int()
		parsed.request_id = wire.member("requestId").as_int()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["expectedSessionEpoch"] = expected_session_epoch
		dict["expectedProfile"] = expected_profile
		dict["expectedRevision"] = expected_revision
		dict["requestId"] = request_id
		return dict
