# Generated from the spec by `make generate`. Do not edit.
extends RefCounted
## What is on screen, as a flat list of nodes that name their parents.

# A script is as long as its schema file makes it.
# gdlint: disable=max-file-lines
# Fields keep the spec's names, such as `min` and `range`.
@warning_ignore_start("shadowed_global_identifier")

const GuaWire := preload("wire.gd")
const GuaActionsTypes := preload("actions.gd")


## The last frame that the runtime accepted.
class GuaUiTree:
	extends RefCounted

	## The version of this document. Always [code]2[/code].
	var schema_version: int = 2
	## Starts at 1 and gains 1 with each successful reset. At least 1.
	var session_epoch: int
	## Frames accepted in this epoch. At least 0.
	var frame_sequence: int
	## Frames of this epoch that differed from the one before. At least 0.
	var revision: int
	## The name of the screen or scene; [code]unknown[/code] before the first frame. Not empty.
	var screen: String
	## Every node, in the order of registration.
	var nodes: Array[GuaUiNode]

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaUiTree:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaUiTree:
		var parsed := GuaUiTree.new()
		parsed.schema_version = wire.member("schemaVersion").as_int()
		parsed.session_epoch = wire.member("sessionEpoch").as_int()
		parsed.frame_sequence = wire.member("frameSequence").as_int()
		parsed.revision = wire.member("revision").as_int()
		parsed.screen = wire.member("screen").as_string()
		for element: GuaWire in wire.member("nodes").items():
			parsed.nodes.append(GuaUiNode.read(element))
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["schemaVersion"] = schema_version
		dict["sessionEpoch"] = session_epoch
		dict["frameSequence"] = frame_sequence
		dict["revision"] = revision
		dict["screen"] = screen
		dict["nodes"] = GuaWire.write(nodes)
		return dict


## One control. An absent member is one that the adapter cannot observe; false, 0 and the empty
## string are observations.
class GuaUiNode:
	extends RefCounted

	## Unique in the tree, and the same from frame to frame. Not empty.
	var id: String
	## The id of the parent; absent on a root. Not empty. [code]String[/code], or null.
	var parent_id: Variant
	## What kind of control a node is. The role decides its actions.
	var role: String
	## What a person would call the control; may be empty. Only an agent policy can leave it out.
	## [code]String[/code], or null.
	var label: Variant
	## The text that it displays. [code]String[/code], or null.
	var text: Variant
	## Its value, always as a string. [code]String[/code], or null.
	var value: Variant
	## Whether a player could see it, perhaps after scrolling.
	var visible: bool
	## Whether it takes input.
	var enabled: bool
	## A node's bounds as a client reads them. Only an agent policy can leave a member out.
	var bounds: GuaNodeBounds
	## What the adapter observes of a control. The selection, the scroll position and its maximum
	## are pairs, which only an agent policy can split. [code]GuaNodeState[/code], or null.
	var state: GuaNodeState
	## The actions of its role in the order of their codes, or none while it is disabled. Without
	## repeats.
	var actions: Array[String]

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaUiNode:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaUiNode:
		var parsed := GuaUiNode.new()
		parsed.id = wire.member("id").as_string()
		if wire.has("parentId"):
			parsed.parent_id = wire.member("parentId").as_string()
		parsed.role = GuaRole.read(wire.member("role"))
		if wire.has("label"):
			parsed.label = wire.member("label").as_string()
		if wire.has("text"):
			parsed.text = wire.member("text").as_string()
		if wire.has("value"):
			parsed.value = wire.member("value").as_string()
		parsed.visible = wire.member("visible").as_bool()
		parsed.enabled = wire.member("enabled").as_bool()
		parsed.bounds = GuaNodeBounds.read(wire.member("bounds"))
		if wire.has("state"):
			parsed.state = GuaNodeState.read(wire.member("state"))
		for element: GuaWire in wire.member("actions").items():
			parsed.actions.append(GuaActionsTypes.GuaActionName.read(element))
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["id"] = id
		if parent_id != null:
			dict["parentId"] = parent_id
		dict["role"] = role
		if label != null:
			dict["label"] = label
		if text != null:
			dict["text"] = text
		if value != null:
			dict["value"] = value
		dict["visible"] = visible
		dict["enabled"] = enabled
		dict["bounds"] = GuaWire.write(bounds)
		if state != null:
			dict["state"] = GuaWire.write(state)
		dict["actions"] = GuaWire.write(actions)
		return dict


## What kind of control a node is. The role decides its actions.
class GuaRole:
	extends RefCounted

	## Does something when clicked.
	const BUTTON := "button"
	## Toggles on and off.
	const CHECKBOX := "checkbox"
	## One choice of a group.
	const RADIO := "radio"
	## One tab of a tablist.
	const TAB := "tab"
	## A row of tabs.
	const TABLIST := "tablist"
	## Editable text.
	const TEXTBOX := "textbox"
	## A number in a range.
	const SLIDER := "slider"
	## A drop-down of choices.
	const COMBOBOX := "combobox"
	## A list or tree view.
	const LIST := "list"
	## A row of a list; in a tree view it may hold further rows.
	const LISTITEM := "listitem"
	## A region that scrolls.
	const SCROLLAREA := "scrollarea"
	## Text that is only read.
	const TEXT := "text"
	## A picture.
	const IMAGE := "image"
	## A container, or anything with no other role.
	const PANEL := "panel"
	## A whole screen.
	const SCREEN := "screen"
	## A window over the screen.
	const DIALOG := "dialog"
	## A menu or menu bar.
	const MENU := "menu"
	## An entry of a menu.
	const MENUITEM := "menuitem"
	## Every member, in the spec's order.
	const WIRE_VALUES: Array[String] = [
		BUTTON,
		CHECKBOX,
		RADIO,
		TAB,
		TABLIST,
		TEXTBOX,
		SLIDER,
		COMBOBOX,
		LIST,
		LISTITEM,
		SCROLLAREA,
		TEXT,
		IMAGE,
		PANEL,
		SCREEN,
		DIALOG,
		MENU,
		MENUITEM,
	]

	static func read(wire: GuaWire) -> String:
		return wire.one_of(WIRE_VALUES, wire.as_string())


## A rectangle in the physical pixels of a screenshot: origin top left, x to the right, y down.
class GuaBounds:
	extends RefCounted

	## The left edge.
	var x: float
	## The top edge.
	var y: float
	## The width. At least 0.
	var w: float
	## The height. At least 0.
	var h: float

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaBounds:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaBounds:
		var parsed := GuaBounds.new()
		parsed.x = wire.member("x").as_float()
		parsed.y = wire.member("y").as_float()
		parsed.w = wire.member("w").as_float()
		parsed.h = wire.member("h").as_float()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["x"] = x
		dict["y"] = y
		dict["w"] = w
		dict["h"] = h
		return dict


## A node's bounds as a client reads them. Only an agent policy can leave a member out.
class GuaNodeBounds:
	extends RefCounted

	## The left edge. [code]float[/code], or null.
	var x: Variant
	## The top edge. [code]float[/code], or null.
	var y: Variant
	## The width. At least 0. [code]float[/code], or null.
	var w: Variant
	## The height. At least 0. [code]float[/code], or null.
	var h: Variant

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaNodeBounds:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaNodeBounds:
		var parsed := GuaNodeBounds.new()
		if wire.has("x"):
			parsed.x = wire.member("x").as_float()
		if wire.has("y"):
			parsed.y = wire.member("y").as_float()
		if wire.has("w"):
			parsed.w = wire.member("w").as_float()
		if wire.has("h"):
			parsed.h = wire.member("h").as_float()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		if x != null:
			dict["x"] = x
		if y != null:
			dict["y"] = y
		if w != null:
			dict["w"] = w
		if h != null:
			dict["h"] = h
		return dict


## What the adapter observes of a control. The selection, the scroll position and its maximum are
## pairs, which only an agent policy can split.
class GuaNodeState:
	extends RefCounted

	## It has the keyboard focus. True of at most one node. [code]bool[/code], or null.
	var focused: Variant
	## The pointer is over it. [code]bool[/code], or null.
	var hovered: Variant
	## It is held down. [code]bool[/code], or null.
	var pressed: Variant
	## It is toggled on. [code]bool[/code], or null.
	var checked: Variant
	## It is the chosen row or tab. [code]bool[/code], or null.
	var selected: Variant
	## The characters before the caret. At least 0. [code]int[/code], or null.
	var caret_position: Variant
	## Where the selected text starts. At least 0. [code]int[/code], or null.
	var selection_start: Variant
	## Where the selected text ends. At least 0. [code]int[/code], or null.
	var selection_end: Variant
	## How far it is scrolled to the right. [code]float[/code], or null.
	var scroll_x: Variant
	## How far it is scrolled down. [code]float[/code], or null.
	var scroll_y: Variant
	## The largest [code]scrollX[/code]. At least 0. [code]float[/code], or null.
	var scroll_max_x: Variant
	## The largest [code]scrollY[/code]. At least 0. [code]float[/code], or null.
	var scroll_max_y: Variant
	## Its number. [code]float[/code], or null.
	var range_value: Variant
	## Its least number. [code]float[/code], or null.
	var range_min: Variant
	## Its greatest number. [code]float[/code], or null.
	var range_max: Variant
	## The index of the chosen option; -1 for none. At least -1. [code]int[/code], or null.
	var selected_index: Variant

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaNodeState:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaNodeState:
		var parsed := GuaNodeState.new()
		if wire.has("focused"):
			parsed.focused = wire.member("focused").as_bool()
		if wire.has("hovered"):
			parsed.hovered = wire.member("hovered").as_bool()
		if wire.has("pressed"):
			parsed.pressed = wire.member("pressed").as_bool()
		if wire.has("checked"):
			parsed.checked = wire.member("checked").as_bool()
		if wire.has("selected"):
			parsed.selected = wire.member("selected").as_bool()
		if wire.has("caretPosition"):
			parsed.caret_position = wire.member("caretPosition").as_int()
		if wire.has("selectionStart"):
			parsed.selection_start = wire.member("selectionStart").as_int()
		if wire.has("selectionEnd"):
			parsed.selection_end = wire.member("selectionEnd").as_int()
		if wire.has("scrollX"):
			parsed.scroll_x = wire.member("scrollX").as_float()
		if wire.has("scrollY"):
			parsed.scroll_y = wire.member("scrollY").as_float()
		if wire.has("scrollMaxX"):
			parsed.scroll_max_x = wire.member("scrollMaxX").as_float()
		if wire.has("scrollMaxY"):
			parsed.scroll_max_y = wire.member("scrollMaxY").as_float()
		if wire.has("rangeValue"):
			parsed.range_value = wire.member("rangeValue").as_float()
		if wire.has("rangeMin"):
			parsed.range_min = wire.member("rangeMin").as_float()
		if wire.has("rangeMax"):
			parsed.range_max = wire.member("rangeMax").as_float()
		if wire.has("selectedIndex"):
			parsed.selected_index = wire.member("selectedIndex").as_int()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		if focused != null:
			dict["focused"] = focused
		if hovered != null:
			dict["hovered"] = hovered
		if pressed != null:
			dict["pressed"] = pressed
		if checked != null:
			dict["checked"] = checked
		if selected != null:
			dict["selected"] = selected
		if caret_position != null:
			dict["caretPosition"] = caret_position
		if selection_start != null:
			dict["selectionStart"] = selection_start
		if selection_end != null:
			dict["selectionEnd"] = selection_end
		if scroll_x != null:
			dict["scrollX"] = scroll_x
		if scroll_y != null:
			dict["scrollY"] = scroll_y
		if scroll_max_x != null:
			dict["scrollMaxX"] = scroll_max_x
		if scroll_max_y != null:
			dict["scrollMaxY"] = scroll_max_y
		if range_value != null:
			dict["rangeValue"] = range_value
		if range_min != null:
			dict["rangeMin"] = range_min
		if range_max != null:
			dict["rangeMax"] = range_max
		if selected_index != null:
			dict["selectedIndex"] = selected_index
		return dict
