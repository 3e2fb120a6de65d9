# Generated from the spec by `make generate`. Do not edit.
extends RefCounted
## What the runtime hands to an engine adapter. None of it crosses the socket.

# A script is as long as its schema file makes it.
# gdlint: disable=max-file-lines
# Fields keep the spec's names, such as `min` and `range`.
@warning_ignore_start("shadowed_global_identifier")

const GuaWire := preload("wire.gd")
const GuaActionsTypes := preload("actions.gd")
const GuaKeysTypes := preload("keys.gd")
const GuaLocatorsTypes := preload("locators.gd")
const GuaUiTreeTypes := preload("ui_tree.gd")


## A request that passed every check that the tree allows. The adapter performs it and completes it
## once.
class GuaAdapterRequest:
	extends RefCounted

	## The id to complete. At least 0.
	var request_id: int
	## The target; absent for a key that goes to the focused control. Not empty.
	## [code]String[/code], or null.
	var node_id: Variant
	## The value or key is a secret: never log it.
	var sensitive: bool
	## What to do, with its arguments parsed.
	var operation: GuaOperation

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaAdapterRequest:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaAdapterRequest:
		var parsed := GuaAdapterRequest.new()
		parsed.request_id = wire.member("requestId").as_int()
		if wire.has("nodeId"):
			parsed.node_id = wire.member("nodeId").as_string()
		parsed.sensitive = wire.member("sensitive").as_bool()
		parsed.operation = GuaOperation.read(wire.member("operation"))
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["requestId"] = request_id
		if node_id != null:
			dict["nodeId"] = node_id
		dict["sensitive"] = sensitive
		dict["operation"] = GuaWire.write(operation)
		return dict


## What to do, with its arguments parsed.
class GuaOperation:
	extends RefCounted

	## Which variant this is on the wire.
	var type: String

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaOperation:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaOperation:
		var parsed: GuaOperation
		match wire.member("type").as_string():
			"click":
				parsed = GuaClickOperation.read_members(wire)
			"focus":
				parsed = GuaFocusOperation.read_members(wire)
			"set_text":
				parsed = GuaSetTextOperation.read_members(wire)
			"set_number":
				parsed = GuaSetNumberOperation.read_members(wire)
			"set_checked":
				parsed = GuaSetCheckedOperation.read_members(wire)
			"select":
				parsed = GuaSelectOperation.read_members(wire)
			"scroll":
				parsed = GuaScrollOperation.read_members(wire)
			"press_key":
				parsed = GuaPressKeyOperation.read_members(wire)
			"hover":
				parsed = GuaHoverOperation.read_members(wire)
			"left_click":
				parsed = GuaLeftClickOperation.read_members(wire)
			"double_click":
				parsed = GuaDoubleClickOperation.read_members(wire)
			"right_click":
				parsed = GuaRightClickOperation.read_members(wire)
			"tap":
				parsed = GuaTapOperation.read_members(wire)
			"drag":
				parsed = GuaDragOperation.read_members(wire)
			_:
				wire.member("type").refuse("must be a known variant")
		return parsed

	func to_dict() -> Dictionary:
		return {"type": type}


## Press and release the pointer on it.
class GuaClickOperation:
	extends GuaOperation

	func _init() -> void:
		type = "click"

	static func read_members(wire: GuaWire) -> GuaClickOperation:
		var parsed := GuaClickOperation.new()
		wire.as_dictionary()
		return parsed


## Give it the keyboard focus.
class GuaFocusOperation:
	extends GuaOperation

	func _init() -> void:
		type = "focus"

	static func read_members(wire: GuaWire) -> GuaFocusOperation:
		var parsed := GuaFocusOperation.new()
		wire.as_dictionary()
		return parsed


## Replace the text of a textbox, as typing would.
class GuaSetTextOperation:
	extends GuaOperation

	## The new text.
	var text: String

	func _init() -> void:
		type = "set_text"

	static func read_members(wire: GuaWire) -> GuaSetTextOperation:
		var parsed := GuaSetTextOperation.new()
		parsed.text = wire.member("text").as_string()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = super()
		dict["text"] = text
		return dict


## Move a slider.
class GuaSetNumberOperation:
	extends GuaOperation

	## Finite, and within the range that the node published.
	var number: float

	func _init() -> void:
		type = "set_number"

	static func read_members(wire: GuaWire) -> GuaSetNumberOperation:
		var parsed := GuaSetNumberOperation.new()
		parsed.number = wire.member("number").as_float()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = super()
		dict["number"] = number
		return dict


## Turn it on or off.
class GuaSetCheckedOperation:
	extends GuaOperation

	## The state to leave it in.
	var checked: bool

	func _init() -> void:
		type = "set_checked"

	static func read_members(wire: GuaWire) -> GuaSetCheckedOperation:
		var parsed := GuaSetCheckedOperation.new()
		parsed.checked = wire.member("checked").as_bool()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = super()
		dict["checked"] = checked
		return dict


## Choose one of its options, or choose the row or tab itself.
class GuaSelectOperation:
	extends GuaOperation

	## The option. Absent when the node is itself the row or tab. Not empty. [code]String[/code], or
	## null.
	var choice: Variant

	func _init() -> void:
		type = "select"

	static func read_members(wire: GuaWire) -> GuaSelectOperation:
		var parsed := GuaSelectOperation.new()
		if wire.has("choice"):
			parsed.choice = wire.member("choice").as_string()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = super()
		if choice != null:
			dict["choice"] = choice
		return dict


## Scroll its content.
class GuaScrollOperation:
	extends GuaOperation

	## To the right.
	var delta_x: float
	## Down.
	var delta_y: float
	## What a scroll distance counts.
	var unit: int

	func _init() -> void:
		type = "scroll"

	static func read_members(wire: GuaWire) -> GuaScrollOperation:
		var parsed := GuaScrollOperation.new()
		parsed.delta_x = wire.member("deltaX").as_float()
		parsed.delta_y = wire.member("deltaY").as_float()
		parsed.unit = GuaActionsTypes.GuaScrollUnit.read(wire.member("unit"))
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = super()
		dict["deltaX"] = delta_x
		dict["deltaY"] = delta_y
		dict["unit"] = unit
		return dict


## Press and release a key.
class GuaPressKeyOperation:
	extends GuaOperation

	## A physical key, by its W3C code.
	var key: String
	## The sum of the modifier keys that are held. At least 0, at most 15.
	var modifiers: int
	## The character that the press types, or empty.
	var text: String

	func _init() -> void:
		type = "press_key"

	static func read_members(wire: GuaWire) -> GuaPressKeyOperation:
		var parsed := GuaPressKeyOperation.new()
		parsed.key = GuaKeysTypes.GuaKey.read(wire.member("key"))
		parsed.modifiers = wire.member("modifiers").as_int()
		parsed.text = wire.member("text").as_string()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = super()
		dict["key"] = key
		dict["modifiers"] = modifiers
		dict["text"] = text
		return dict


## Move the pointer onto any visible node.
class GuaHoverOperation:
	extends GuaOperation

	## Where, from the node's top left corner. By default, the middle of what can be seen of it.
	## [code]GuaLocatorsTypes.GuaPoint[/code], or null.
	var offset: GuaLocatorsTypes.GuaPoint

	func _init() -> void:
		type = "hover"

	static func read_members(wire: GuaWire) -> GuaHoverOperation:
		var parsed := GuaHoverOperation.new()
		if wire.has("offset"):
			parsed.offset = GuaLocatorsTypes.GuaPoint.read(wire.member("offset"))
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = super()
		if offset != null:
			dict["offset"] = GuaWire.write(offset)
		return dict


## Click any visible node, whatever its role.
class GuaLeftClickOperation:
	extends GuaOperation

	## Where, from the node's top left corner. By default, the middle of what can be seen of it.
	## [code]GuaLocatorsTypes.GuaPoint[/code], or null.
	var offset: GuaLocatorsTypes.GuaPoint

	func _init() -> void:
		type = "left_click"

	static func read_members(wire: GuaWire) -> GuaLeftClickOperation:
		var parsed := GuaLeftClickOperation.new()
		if wire.has("offset"):
			parsed.offset = GuaLocatorsTypes.GuaPoint.read(wire.member("offset"))
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = super()
		if offset != null:
			dict["offset"] = GuaWire.write(offset)
		return dict


## Double-click any visible node.
class GuaDoubleClickOperation:
	extends GuaOperation

	## Where, from the node's top left corner. By default, the middle of what can be seen of it.
	## [code]GuaLocatorsTypes.GuaPoint[/code], or null.
	var offset: GuaLocatorsTypes.GuaPoint

	func _init() -> void:
		type = "double_click"

	static func read_members(wire: GuaWire) -> GuaDoubleClickOperation:
		var parsed := GuaDoubleClickOperation.new()
		if wire.has("offset"):
			parsed.offset = GuaLocatorsTypes.GuaPoint.read(wire.member("offset"))
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = super()
		if offset != null:
			dict["offset"] = GuaWire.write(offset)
		return dict


## Right-click any visible node.
class GuaRightClickOperation:
	extends GuaOperation

	## Where, from the node's top left corner. By default, the middle of what can be seen of it.
	## [code]GuaLocatorsTypes.GuaPoint[/code], or null.
	var offset: GuaLocatorsTypes.GuaPoint

	func _init() -> void:
		type = "right_click"

	static func read_members(wire: GuaWire) -> GuaRightClickOperation:
		var parsed := GuaRightClickOperation.new()
		if wire.has("offset"):
			parsed.offset = GuaLocatorsTypes.GuaPoint.read(wire.member("offset"))
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = super()
		if offset != null:
			dict["offset"] = GuaWire.write(offset)
		return dict


## Touch any visible node and let go.
class GuaTapOperation:
	extends GuaOperation

	## Where, from the node's top left corner. By default, the middle of what can be seen of it.
	## [code]GuaLocatorsTypes.GuaPoint[/code], or null.
	var offset: GuaLocatorsTypes.GuaPoint

	func _init() -> void:
		type = "tap"

	static func read_members(wire: GuaWire) -> GuaTapOperation:
		var parsed := GuaTapOperation.new()
		if wire.has("offset"):
			parsed.offset = GuaLocatorsTypes.GuaPoint.read(wire.member("offset"))
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = super()
		if offset != null:
			dict["offset"] = GuaWire.write(offset)
		return dict


## Press on any visible node, move, and let go.
class GuaDragOperation:
	extends GuaOperation

	## Where, from the node's top left corner. By default, the middle of what can be seen of it.
	## [code]GuaLocatorsTypes.GuaPoint[/code], or null.
	var offset: GuaLocatorsTypes.GuaPoint
	## The node to drop on. By default the drag ends where it began. Not empty. [code]String[/code],
	## or null.
	var to_node_id: Variant
	## Added to where the drag ends. [code]GuaLocatorsTypes.GuaPoint[/code], or null.
	var by: GuaLocatorsTypes.GuaPoint

	func _init() -> void:
		type = "drag"

	static func read_members(wire: GuaWire) -> GuaDragOperation:
		var parsed := GuaDragOperation.new()
		if wire.has("offset"):
			parsed.offset = GuaLocatorsTypes.GuaPoint.read(wire.member("offset"))
		if wire.has("toNodeId"):
			parsed.to_node_id = wire.member("toNodeId").as_string()
		if wire.has("by"):
			parsed.by = GuaLocatorsTypes.GuaPoint.read(wire.member("by"))
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = super()
		if offset != null:
			dict["offset"] = GuaWire.write(offset)
		if to_node_id != null:
			dict["toNodeId"] = to_node_id
		if by != null:
			dict["by"] = GuaWire.write(by)
		return dict


## Something that an adapter may declare that it does.
class GuaAdapterHook:
	extends RefCounted

	## It refuses a covered target with [code]hidden[/code], and names the cover.
	const HIT_TEST := "hit_test"
	## It scrolls a target into view before acting on it.
	const SCROLL_INTO_VIEW := "scroll_into_view"
	## It performs gestures.
	const GESTURES := "gestures"
	## It asks between frames whether to go on, and holds the engine's main thread if not.
	const ENGINE_STEP := "engine_step"
	## Every member, in the spec's order.
	const WIRE_VALUES: Array[String] = [
		HIT_TEST,
		SCROLL_INTO_VIEW,
		GESTURES,
		ENGINE_STEP,
	]

	static func read(wire: GuaWire) -> String:
		return wire.one_of(WIRE_VALUES, wire.as_string())


## What a game says of a control that it draws itself. For an absent member the adapter uses what
## the engine knows.
class GuaControlDescription:
	extends RefCounted

	## What kind of control a node is. The role decides its actions. [code]String[/code], or null.
	var role: Variant
	## What a person would call it. [code]String[/code], or null.
	var label: Variant
	## The text that it displays. [code]String[/code], or null.
	var text: Variant
	## Its value. [code]String[/code], or null.
	var value: Variant
	## Whether it takes input. [code]bool[/code], or null.
	var enabled: Variant
	## What the adapter observes of a control. The selection, the scroll position and its maximum
	## are pairs, which only an agent policy can split. [code]GuaUiTreeTypes.GuaNodeState[/code], or
	## null.
	var state: GuaUiTreeTypes.GuaNodeState
	## Things inside it that are not controls to the engine, such as the slots of an inventory.
	var parts: Array[GuaControlPart]

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaControlDescription:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaControlDescription:
		var parsed := GuaControlDescription.new()
		if wire.has("role"):
			parsed.role = GuaUiTreeTypes.GuaRole.read(wire.member("role"))
		if wire.has("label"):
			parsed.label = wire.member("label").as_string()
		if wire.has("text"):
			parsed.text = wire.member("text").as_string()
		if wire.has("value"):
			parsed.value = wire.member("value").as_string()
		if wire.has("enabled"):
			parsed.enabled = wire.member("enabled").as_bool()
		if wire.has("state"):
			parsed.state = GuaUiTreeTypes.GuaNodeState.read(wire.member("state"))
		if wire.has("parts"):
			for element: GuaWire in wire.member("parts").items():
				parsed.parts.append(GuaControlPart.read(element))
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		if role != null:
			dict["role"] = role
		if label != null:
			dict["label"] = label
		if text != null:
			dict["text"] = text
		if value != null:
			dict["value"] = value
		if enabled != null:
			dict["enabled"] = enabled
		if state != null:
			dict["state"] = GuaWire.write(state)
		if not parts.is_empty():
			dict["parts"] = GuaWire.write(parts)
		return dict


## One part of a control that a game draws itself.
class GuaControlPart:
	extends RefCounted

	## What kind of control a node is. The role decides its actions.
	var role: String
	## In the control's own coordinates.
	var bounds: GuaUiTreeTypes.GuaBounds
	## What a person would call it. [code]String[/code], or null.
	var label: Variant
	## The text that it displays. [code]String[/code], or null.
	var text: Variant
	## Its value. [code]String[/code], or null.
	var value: Variant
	## Whether it takes input. [code]bool[/code], or null.
	var enabled: Variant
	## What the adapter observes of a control. The selection, the scroll position and its maximum
	## are pairs, which only an agent policy can split. [code]GuaUiTreeTypes.GuaNodeState[/code], or
	## null.
	var state: GuaUiTreeTypes.GuaNodeState

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaControlPart:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaControlPart:
		var parsed := GuaControlPart.new()
		parsed.role = GuaUiTreeTypes.GuaRole.read(wire.member("role"))
		parsed.bounds = GuaUiTreeTypes.GuaBounds.read(wire.member("bounds"))
		if wire.has("label"):
			parsed.label = wire.member("label").as_string()
		if wire.has("text"):
			parsed.text = wire.member("text").as_string()
		if wire.has("value"):
			parsed.value = wire.member("value").as_string()
		if wire.has("enabled"):
			parsed.enabled = wire.member("enabled").as_bool()
		if wire.has("state"):
			parsed.state = GuaUiTreeTypes.GuaNodeState.read(wire.member("state"))
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["role"] = role
		dict["bounds"] = GuaWire.write(bounds)
		if label != null:
			dict["label"] = label
		if text != null:
			dict["text"] = text
		if value != null:
			dict["value"] = value
		if enabled != null:
			dict["enabled"] = enabled
		if state != null:
			dict["state"] = GuaWire.write(state)
		return dict
