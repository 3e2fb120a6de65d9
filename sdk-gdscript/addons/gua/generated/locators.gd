# Generated from the spec by `make generate`. Do not edit.
extends RefCounted
## Find a node, wait for it and act on it in one round trip. Unknown fields are refused.

# A script is as long as its schema file makes it.
# gdlint: disable=max-file-lines
# Fields keep the spec's names, such as `min` and `range`.
@warning_ignore_start("shadowed_global_identifier")

const GuaWire := preload("wire.gd")
const GuaActionsTypes := preload("actions.gd")
const GuaAdapterTypes := preload("adapter.gd")
const GuaLogsTypes := preload("logs.gd")
const GuaObserveV1Types := preload("observe_v1.gd")
const GuaStateConditionsTypes := preload("state_conditions.gd")
const GuaTreeChangesTypes := preload("tree_changes.gd")
const GuaUiTreeTypes := preload("ui_tree.gd")
const GuaWorldTreeTypes := preload("world_tree.gd")


## Describes a node by criteria that must all hold. Hidden nodes count only while no visible one
## matches.
class GuaLocator:
	extends RefCounted

	## Its whole id. Not empty. [code]String[/code], or null.
	var id: Variant
	## What kind of control a node is. The role decides its actions. [code]String[/code], or null.
	var role: Variant
	## Compared with its label. [code]String[/code], or null.
	var name: Variant
	## Compared with its text, or its label if it has none. [code]String[/code], or null.
	var text: Variant
	## How [code]name[/code] and [code]text[/code] are compared; exactly by default.
	## [code]String[/code], or null.
	var match_value: Variant
	## Only descendants of the nodes that this matches. [code]GuaLocator[/code], or null.
	var within: GuaLocator
	## Picks one of the visible matches in tree order: 0 is the first and -1 the last. At least
	## -200000, at most 200000. [code]int[/code], or null.
	var nth: Variant

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaLocator:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaLocator:
		var parsed := GuaLocator.new()
		if wire.has("id"):
			parsed.id = wire.member("id").as_string()
		if wire.has("role"):
			parsed.role = GuaUiTreeTypes.GuaRole.read(wire.member("role"))
		if wire.has("name"):
			parsed.name = wire.member("name").as_string()
		if wire.has("text"):
			parsed.text = wire.member("text").as_string()
		if wire.has("match"):
			parsed.match_value = GuaTextMatch.read(wire.member("match"))
		if wire.has("within"):
			parsed.within = GuaLocator.read(wire.member("within"))
		if wire.has("nth"):
			parsed.nth = wire.member("nth").as_int()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		if id != null:
			dict["id"] = id
		if role != null:
			dict["role"] = role
		if name != null:
			dict["name"] = name
		if text != null:
			dict["text"] = text
		if match_value != null:
			dict["match"] = match_value
		if within != null:
			dict["within"] = GuaWire.write(within)
		if nth != null:
			dict["nth"] = nth
		return dict


## How text is compared. Case counts.
class GuaTextMatch:
	extends RefCounted

	## The whole text.
	const EXACT := "exact"
	## Any part of it.
	const CONTAINS := "contains"
	## An unanchored regular expression, without lookaround or backreferences.
	const REGEX := "regex"
	## Every member, in the spec's order.
	const WIRE_VALUES: Array[String] = [
		EXACT,
		CONTAINS,
		REGEX,
	]

	static func read(wire: GuaWire) -> String:
		return wire.one_of(WIRE_VALUES, wire.as_string())


## A position or distance in physical pixels.
class GuaPoint:
	extends RefCounted

	## To the right. At least -1000000, at most 1000000.
	var x: float
	## Down. At least -1000000, at most 1000000.
	var y: float

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaPoint:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaPoint:
		var parsed := GuaPoint.new()
		parsed.x = wire.member("x").as_float()
		parsed.y = wire.member("y").as_float()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["x"] = x
		dict["y"] = y
		return dict


## What [code]act[/code] does: one of the seven actions, or a gesture.
class GuaInteraction:
	extends RefCounted

	## Which variant this is on the wire.
	var type: String

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaInteraction:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaInteraction:
		var parsed: GuaInteraction
		match wire.member("type").as_string():
			"click":
				parsed = GuaClickInteraction.read_members(wire)
			"focus":
				parsed = GuaFocusInteraction.read_members(wire)
			"set_value":
				parsed = GuaSetValueInteraction.read_members(wire)
			"set_checked":
				parsed = GuaSetCheckedInteraction.read_members(wire)
			"select":
				parsed = GuaSelectInteraction.read_members(wire)
			"scroll":
				parsed = GuaScrollInteraction.read_members(wire)
			"press_key":
				parsed = GuaPressKeyInteraction.read_members(wire)
			"hover":
				parsed = GuaHoverInteraction.read_members(wire)
			"left_click":
				parsed = GuaLeftClickInteraction.read_members(wire)
			"double_click":
				parsed = GuaDoubleClickInteraction.read_members(wire)
			"right_click":
				parsed = GuaRightClickInteraction.read_members(wire)
			"tap":
				parsed = GuaTapInteraction.read_members(wire)
			"drag":
				parsed = GuaDragInteraction.read_members(wire)
			_:
				wire.member("type").refuse("must be a known variant")
		return parsed

	func to_dict() -> Dictionary:
		return {"type": type}


## Press and release the pointer on it.
class GuaClickInteraction:
	extends GuaInteraction

	func _init() -> void:
		type = "click"

	static func read_members(wire: GuaWire) -> GuaClickInteraction:
		var parsed := GuaClickInteraction.new()
		wire.as_dictionary()
		return parsed


## Give it the keyboard focus.
class GuaFocusInteraction:
	extends GuaInteraction

	func _init() -> void:
		type = "focus"

	static func read_members(wire: GuaWire) -> GuaFocusInteraction:
		var parsed := GuaFocusInteraction.new()
		wire.as_dictionary()
		return parsed


## Replace its text or number.
class GuaSetValueInteraction:
	extends GuaInteraction

	## The text, or the number as text.
	var value: String

	func _init() -> void:
		type = "set_value"

	static func read_members(wire: GuaWire) -> GuaSetValueInteraction:
		var parsed := GuaSetValueInteraction.new()
		parsed.value = wire.member("value").as_string()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = super()
		dict["value"] = value
		return dict


## Turn it on or off.
class GuaSetCheckedInteraction:
	extends GuaInteraction

	## The state to leave it in.
	var checked: bool

	func _init() -> void:
		type = "set_checked"

	static func read_members(wire: GuaWire) -> GuaSetCheckedInteraction:
		var parsed := GuaSetCheckedInteraction.new()
		parsed.checked = wire.member("checked").as_bool()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = super()
		dict["checked"] = checked
		return dict


## Choose one of its options, or choose the row or tab itself.
class GuaSelectInteraction:
	extends GuaInteraction

	## The option. A row or tab needs none. [code]String[/code], or null.
	var value: Variant

	func _init() -> void:
		type = "select"

	static func read_members(wire: GuaWire) -> GuaSelectInteraction:
		var parsed := GuaSelectInteraction.new()
		if wire.has("value"):
			parsed.value = wire.member("value").as_string()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = super()
		if value != null:
			dict["value"] = value
		return dict


## Scroll its content.
class GuaScrollInteraction:
	extends GuaInteraction

	## To the right. [code]float[/code], or null.
	var delta_x: Variant
	## Down. [code]float[/code], or null.
	var delta_y: Variant
	## Pixels by default. [code]int[/code], or null.
	var unit: Variant

	func _init() -> void:
		type = "scroll"

	static func read_members(wire: GuaWire) -> GuaScrollInteraction:
		var parsed := GuaScrollInteraction.new()
		if wire.has("deltaX"):
			parsed.delta_x = wire.member("deltaX").as_float()
		if wire.has("deltaY"):
			parsed.delta_y = wire.member("deltaY").as_float()
		if wire.has("unit"):
			parsed.unit = GuaActionsTypes.GuaScrollUnit.read(wire.member("unit"))
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = super()
		if delta_x != null:
			dict["deltaX"] = delta_x
		if delta_y != null:
			dict["deltaY"] = delta_y
		if unit != null:
			dict["unit"] = unit
		return dict


## Press and release a key.
class GuaPressKeyInteraction:
	extends GuaInteraction

	## Its name or alias, or the character that it types. Not empty.
	var key: String
	## The sum of the modifier keys that are held. At least 0, at most 15. [code]int[/code], or
	## null.
	var modifiers: Variant

	func _init() -> void:
		type = "press_key"

	static func read_members(wire: GuaWire) -> GuaPressKeyInteraction:
		var parsed := GuaPressKeyInteraction.new()
		parsed.key = wire.member("key").as_string()
		if wire.has("modifiers"):
			parsed.modifiers = wire.member("modifiers").as_int()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = super()
		dict["key"] = key
		if modifiers != null:
			dict["modifiers"] = modifiers
		return dict


## Move the pointer onto any visible node.
class GuaHoverInteraction:
	extends GuaInteraction

	## Where, from the node's top left corner. By default, the middle of what can be seen of it.
	## [code]GuaPoint[/code], or null.
	var offset: GuaPoint

	func _init() -> void:
		type = "hover"

	static func read_members(wire: GuaWire) -> GuaHoverInteraction:
		var parsed := GuaHoverInteraction.new()
		if wire.has("offset"):
			parsed.offset = GuaPoint.read(wire.member("offset"))
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = super()
		if offset != null:
			dict["offset"] = GuaWire.write(offset)
		return dict


## Click any visible node, whatever its role.
class GuaLeftClickInteraction:
	extends GuaInteraction

	## Where, from the node's top left corner. By default, the middle of what can be seen of it.
	## [code]GuaPoint[/code], or null.
	var offset: GuaPoint

	func _init() -> void:
		type = "left_click"

	static func read_members(wire: GuaWire) -> GuaLeftClickInteraction:
		var parsed := GuaLeftClickInteraction.new()
		if wire.has("offset"):
			parsed.offset = GuaPoint.read(wire.member("offset"))
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = super()
		if offset != null:
			dict["offset"] = GuaWire.write(offset)
		return dict


## Double-click any visible node.
class GuaDoubleClickInteraction:
	extends GuaInteraction

	## Where, from the node's top left corner. By default, the middle of what can be seen of it.
	## [code]GuaPoint[/code], or null.
	var offset: GuaPoint

	func _init() -> void:
		type = "double_click"

	static func read_members(wire: GuaWire) -> GuaDoubleClickInteraction:
		var parsed := GuaDoubleClickInteraction.new()
		if wire.has("offset"):
			parsed.offset = GuaPoint.read(wire.member("offset"))
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = super()
		if offset != null:
			dict["offset"] = GuaWire.write(offset)
		return dict


## Right-click any visible node.
class GuaRightClickInteraction:
	extends GuaInteraction

	## Where, from the node's top left corner. By default, the middle of what can be seen of it.
	## [code]GuaPoint[/code], or null.
	var offset: GuaPoint

	func _init() -> void:
		type = "right_click"

	static func read_members(wire: GuaWire) -> GuaRightClickInteraction:
		var parsed := GuaRightClickInteraction.new()
		if wire.has("offset"):
			parsed.offset = GuaPoint.read(wire.member("offset"))
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = super()
		if offset != null:
			dict["offset"] = GuaWire.write(offset)
		return dict


## Touch any visible node and let go.
class GuaTapInteraction:
	extends GuaInteraction

	## Where, from the node's top left corner. By default, the middle of what can be seen of it.
	## [code]GuaPoint[/code], or null.
	var offset: GuaPoint

	func _init() -> void:
		type = "tap"

	static func read_members(wire: GuaWire) -> GuaTapInteraction:
		var parsed := GuaTapInteraction.new()
		if wire.has("offset"):
			parsed.offset = GuaPoint.read(wire.member("offset"))
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = super()
		if offset != null:
			dict["offset"] = GuaWire.write(offset)
		return dict


## Press on any visible node, move, and let go.
class GuaDragInteraction:
	extends GuaInteraction

	## Where, from the node's top left corner. By default, the middle of what can be seen of it.
	## [code]GuaPoint[/code], or null.
	var offset: GuaPoint
	## The node to drop on. By default the drag ends where it began. [code]GuaLocator[/code], or
	## null.
	var to: GuaLocator
	## Added to where the drag ends. [code]GuaPoint[/code], or null.
	var by: GuaPoint

	func _init() -> void:
		type = "drag"

	static func read_members(wire: GuaWire) -> GuaDragInteraction:
		var parsed := GuaDragInteraction.new()
		if wire.has("offset"):
			parsed.offset = GuaPoint.read(wire.member("offset"))
		if wire.has("to"):
			parsed.to = GuaLocator.read(wire.member("to"))
		if wire.has("by"):
			parsed.by = GuaPoint.read(wire.member("by"))
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = super()
		if offset != null:
			dict["offset"] = GuaWire.write(offset)
		if to != null:
			dict["to"] = GuaWire.write(to)
		if by != null:
			dict["by"] = GuaWire.write(by)
		return dict


## Waits until one node matches and is ready, then acts on it.
class GuaActRequest:
	extends RefCounted

	## The target. Only [code]press_key[/code] may go without, and then reaches the focused control.
	## [code]GuaLocator[/code], or null.
	var locator: GuaLocator
	## What [code]act[/code] does: one of the seven actions, or a gesture.
	var action: GuaInteraction
	## Only the game may see the value or key. [code]bool[/code], or null.
	var sensitive: Variant
	## How long to wait; 5000 by default. At least 1, at most 300000. [code]int[/code], or null.
	var timeout_ms: Variant
	## Also wait for the next frame, and return what changed and what was logged. [code]bool[/code],
	## or null.
	var return_changes: Variant
	## Do not wait for the target to be still, as one that pulses or bobs never is.
	## [code]bool[/code], or null.
	var allow_moving: Variant

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaActRequest:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaActRequest:
		var parsed := GuaActRequest.new()
		if wire.has("locator"):
			parsed.locator = GuaLocator.read(wire.member("locator"))
		parsed.action = GuaInteraction.read(wire.member("action"))
		if wire.has("sensitive"):
			parsed.sensitive = wire.member("sensitive").as_bool()
		if wire.has("timeoutMs"):
			parsed.timeout_ms = wire.member("timeoutMs").as_int()
		if wire.has("returnChanges"):
			parsed.return_changes = wire.member("returnChanges").as_bool()
		if wire.has("allowMoving"):
			parsed.allow_moving = wire.member("allowMoving").as_bool()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		if locator != null:
			dict["locator"] = GuaWire.write(locator)
		dict["action"] = GuaWire.write(action)
		if sensitive != null:
			dict["sensitive"] = sensitive
		if timeout_ms != null:
			dict["timeoutMs"] = timeout_ms
		if return_changes != null:
			dict["returnChanges"] = return_changes
		if allow_moving != null:
			dict["allowMoving"] = allow_moving
		return dict


## The game has handled the action.
class GuaActResult:
	extends RefCounted

	## The node that was acted on. Not empty. [code]String[/code], or null.
	var node_id: Variant
	## What the adapter reported; empty if sensitive.
	var value: String
	## Starts at 1 and gains 1 with each successful reset. At least 1.
	var session_epoch: int
	## Frames accepted in this epoch. At least 0.
	var frame_sequence: int
	## Frames of this epoch that differed from the one before. At least 0.
	var revision: int
	## What was left undone because the adapter cannot do it. Without repeats.
	var missing_hooks: Array[String]
	## With [code]returnChanges[/code]: from the tree that was acted on to the next.
	## [code]GuaTreeChangesTypes.GuaTreeChanges[/code], or null.
	var changes: GuaTreeChangesTypes.GuaTreeChanges
	## With [code]returnChanges[/code]: what was logged meanwhile.
	var logs: Array[GuaLogsTypes.GuaLogEntry]

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaActResult:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaActResult:
		var parsed := GuaActResult.new()
		if wire.has("nodeId"):
			parsed.node_id = wire.member("nodeId").as_string()
		parsed.value = wire.member("value").as_string()
		parsed.session_epoch = wire.member("sessionEpoch").as_int()
		parsed.frame_sequence = wire.member("frameSequence").as_int()
		parsed.revision = wire.member("revision").as_int()
		for element: GuaWire in wire.member("missingHooks").items():
			parsed.missing_hooks.append(GuaAdapterTypes.GuaAdapterHook.read(element))
		if wire.has("changes"):
			parsed.changes = GuaTreeChangesTypes.GuaTreeChanges.read(wire.member("changes"))
		if wire.has("logs"):
			for element: GuaWire in wire.member("logs").items():
				parsed.logs.append(GuaLogsTypes.GuaLogEntry.read(element))
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		if node_id != null:
			dict["nodeId"] = node_id
		dict["value"] = value
		dict["sessionEpoch"] = session_epoch
		dict["frameSequence"] = frame_sequence
		dict["revision"] = revision
		dict["missingHooks"] = GuaWire.write(missing_hooks)
		if changes != null:
			dict["changes"] = GuaWire.write(changes)
		if not logs.is_empty():
			dict["logs"] = GuaWire.write(logs)
		return dict


## What must hold, all in one frame. A locator with nothing asked of it must be visible. An empty
## condition holds of any current tree.
class GuaCondition:
	extends RefCounted

	## The node that the members from [code]present[/code] to [code]value[/code] speak of.
	## [code]GuaLocator[/code], or null.
	var locator: GuaLocator
	## Whether any node matches, visible or not. [code]bool[/code], or null.
	var present: Variant
	## Whether a visible node matches. [code]bool[/code], or null.
	var visible: Variant
	## How many visible nodes match. At least 0. [code]int[/code], or null.
	var count: Variant
	## Whether the node is enabled. [code]bool[/code], or null.
	var enabled: Variant
	## Whether it is checked. [code]bool[/code], or null.
	var checked: Variant
	## Whether it has the focus. [code]bool[/code], or null.
	var focused: Variant
	## Whether it is selected. [code]bool[/code], or null.
	var selected: Variant
	## Its text, or its label if it has none. [code]String[/code], or null.
	var text: Variant
	## Its value. [code]String[/code], or null.
	var value: Variant
	## The name of the screen. [code]String[/code], or null.
	var screen: Variant
	## One observed value must be available, and pass a comparison if there is one.
	## [code]GuaStateConditionsTypes.GuaObservedCondition[/code], or null.
	var observed: GuaStateConditionsTypes.GuaObservedCondition
	## The criteria, from [code]id[/code] to [code]near[/code], choose World objects. At least one
	## must match, unless [code]count[/code] says how many.
	## [code]GuaStateConditionsTypes.GuaObjectCondition[/code], or null.
	var object: GuaStateConditionsTypes.GuaObjectCondition
	## How [code]text[/code], [code]value[/code] and [code]screen[/code] are compared; exactly by
	## default. [code]String[/code], or null.
	var match_value: Variant

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaCondition:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaCondition:
		var parsed := GuaCondition.new()
		if wire.has("locator"):
			parsed.locator = GuaLocator.read(wire.member("locator"))
		if wire.has("present"):
			parsed.present = wire.member("present").as_bool()
		if wire.has("visible"):
			parsed.visible = wire.member("visible").as_bool()
		if wire.has("count"):
			parsed.count = wire.member("count").as_int()
		if wire.has("enabled"):
			parsed.enabled = wire.member("enabled").as_bool()
		if wire.has("checked"):
			parsed.checked = wire.member("checked").as_bool()
		if wire.has("focused"):
			parsed.focused = wire.member("focused").as_bool()
		if wire.has("selected"):
			parsed.selected = wire.member("selected").as_bool()
		if wire.has("text"):
			parsed.text = wire.member("text").as_string()
		if wire.has("value"):
			parsed.value = wire.member("value").as_string()
		if wire.has("screen"):
			parsed.screen = wire.member("screen").as_string()
		if wire.has("observed"):
			parsed.observed = GuaStateConditionsTypes.GuaObservedCondition.read(
				wire.member("observed")
			)
		if wire.has("object"):
			parsed.object = GuaStateConditionsTypes.GuaObjectCondition.read(wire.member("object"))
		if wire.has("match"):
			parsed.match_value = GuaTextMatch.read(wire.member("match"))
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		if locator != null:
			dict["locator"] = GuaWire.write(locator)
		if present != null:
			dict["present"] = present
		if visible != null:
			dict["visible"] = visible
		if count != null:
			dict["count"] = count
		if enabled != null:
			dict["enabled"] = enabled
		if checked != null:
			dict["checked"] = checked
		if focused != null:
			dict["focused"] = focused
		if selected != null:
			dict["selected"] = selected
		if text != null:
			dict["text"] = text
		if value != null:
			dict["value"] = value
		if screen != null:
			dict["screen"] = screen
		if observed != null:
			dict["observed"] = GuaWire.write(observed)
		if object != null:
			dict["object"] = GuaWire.write(object)
		if match_value != null:
			dict["match"] = match_value
		return dict


## Waits for a frame in which a condition holds.
class GuaWaitRequest:
	extends RefCounted

	## What must hold, all in one frame. A locator with nothing asked of it must be visible. An
	## empty condition holds of any current tree.
	var until: GuaCondition
	## How long to wait; 5000 by default. At least 1, at most 300000. [code]int[/code], or null.
	var timeout_ms: Variant

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaWaitRequest:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaWaitRequest:
		var parsed := GuaWaitRequest.new()
		parsed.until = GuaCondition.read(wire.member("until"))
		if wire.has("timeoutMs"):
			parsed.timeout_ms = wire.member("timeoutMs").as_int()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["until"] = GuaWire.write(until)
		if timeout_ms != null:
			dict["timeoutMs"] = timeout_ms
		return dict


## The frame in which the condition held.
class GuaWaitResult:
	extends RefCounted

	## Starts at 1 and gains 1 with each successful reset. At least 1.
	var session_epoch: int
	## Frames accepted in this epoch. At least 0.
	var frame_sequence: int
	## Frames of this epoch that differed from the one before. At least 0.
	var revision: int
	## The name of the screen. Not empty.
	var screen: String
	## The locator's matches, in tree order.
	var nodes: Array[GuaUiTreeTypes.GuaUiNode]
	## The value that [code]observed[/code] named. [code]GuaObserveV1Types.GuaObserveEntry[/code],
	## or null.
	var observed: GuaObserveV1Types.GuaObserveEntry
	## The World objects that [code]object[/code] chose.
	var objects: Array[GuaWorldTreeTypes.GuaWorldObject]

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaWaitResult:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaWaitResult:
		var parsed := GuaWaitResult.new()
		parsed.session_epoch = wire.member("sessionEpoch").as_int()
		parsed.frame_sequence = wire.member("frameSequence").as_int()
		parsed.revision = wire.member("revision").as_int()
		parsed.screen = wire.member("screen").as_string()
		for element: GuaWire in wire.member("nodes").items():
			parsed.nodes.append(GuaUiTreeTypes.GuaUiNode.read(element))
		if wire.has("observed"):
			parsed.observed = GuaObserveV1Types.GuaObserveEntry.read(wire.member("observed"))
		if wire.has("objects"):
			for element: GuaWire in wire.member("objects").items():
				parsed.objects.append(GuaWorldTreeTypes.GuaWorldObject.read(element))
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["sessionEpoch"] = session_epoch
		dict["frameSequence"] = frame_sequence
		dict["revision"] = revision
		dict["screen"] = screen
		dict["nodes"] = GuaWire.write(nodes)
		if observed != null:
			dict["observed"] = GuaWire.write(observed)
		if not objects.is_empty():
			dict["objects"] = GuaWire.write(objects)
		return dict


## Ends an [code]act[/code] or [code]wait[/code] of this connection.
class GuaCancelRequest:
	extends RefCounted

	## The [code]id[/code] of its request. At least 0.
	var command_id: int

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaCancelRequest:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaCancelRequest:
		var parsed := GuaCancelRequest.new()
		parsed.command_id = wire.member("commandId").as_int()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["commandId"] = command_id
		return dict


## Whether a command was cancelled.
class GuaCancelResult:
	extends RefCounted

	## False if it is unknown, has ended, or the game has already taken its action.
	var cancelled: bool

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaCancelResult:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaCancelResult:
		var parsed := GuaCancelResult.new()
		parsed.cancelled = wire.member("cancelled").as_bool()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["cancelled"] = cancelled
		return dict
