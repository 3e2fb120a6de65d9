# Generated from the spec by `make generate`. Do not edit.
extends RefCounted
## Gua's way to search the tree.

# A script is as long as its schema file makes it.
# gdlint: disable=max-file-lines
# Fields keep the spec's names, such as `min` and `range`.
@warning_ignore_start("shadowed_global_identifier")

const GuaWire := preload("wire.gd")
const GuaUiTreeTypes := preload("ui_tree.gd")


## Criteria that must all hold. Null, the empty string and 0 mean no criterion. Unknown fields are
## ignored.
class GuaSelector:
	extends RefCounted

	## Compared with the node's id. [code]String[/code], or null.
	var selector_id: Variant
	## The match mode of [code]selectorId[/code]. At least 0. [code]int[/code], or null.
	var id_match: Variant
	## Compared with its role. [code]String[/code], or null.
	var role: Variant
	## The match mode of [code]role[/code]. At least 0. [code]int[/code], or null.
	var role_match: Variant
	## Compared with its label. [code]String[/code], or null.
	var name: Variant
	## The match mode of [code]name[/code]. At least 0. [code]int[/code], or null.
	var name_match: Variant
	## Compared with its text, or its label if it has none. [code]String[/code], or null.
	var text: Variant
	## The match mode of [code]text[/code]. At least 0. [code]int[/code], or null.
	var text_match: Variant
	## Only descendants of this node. [code]String[/code], or null.
	var parent_id: Variant
	## Not 0: only the children of [code]parentId[/code]. At least 0. [code]int[/code], or null.
	var direct_child: Variant
	## A state filter on the node's own flag. At least 0. [code]int[/code], or null.
	var visible: Variant
	## A state filter on the node's own flag. At least 0. [code]int[/code], or null.
	var enabled: Variant

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaSelector:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaSelector:
		var parsed := GuaSelector.new()
		if wire.has("selectorId"):
			parsed.selector_id = wire.member("selectorId").as_string()
		if wire.has("idMatch"):
			parsed.id_match = wire.member("idMatch").as_int()
		if wire.has("role"):
			parsed.role = wire.member("role").as_string()
		if wire.has("roleMatch"):
			parsed.role_match = wire.member("roleMatch").as_int()
		if wire.has("name"):
			parsed.name = wire.member("name").as_string()
		if wire.has("nameMatch"):
			parsed.name_match = wire.member("nameMatch").as_int()
		if wire.has("text"):
			parsed.text = wire.member("text").as_string()
		if wire.has("textMatch"):
			parsed.text_match = wire.member("textMatch").as_int()
		if wire.has("parentId"):
			parsed.parent_id = wire.member("parentId").as_string()
		if wire.has("directChild"):
			parsed.direct_child = wire.member("directChild").as_int()
		if wire.has("visible"):
			parsed.visible = wire.member("visible").as_int()
		if wire.has("enabled"):
			parsed.enabled = wire.member("enabled").as_int()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		if selector_id != null:
			dict["selectorId"] = selector_id
		if id_match != null:
			dict["idMatch"] = id_match
		if role != null:
			dict["role"] = role
		if role_match != null:
			dict["roleMatch"] = role_match
		if name != null:
			dict["name"] = name
		if name_match != null:
			dict["nameMatch"] = name_match
		if text != null:
			dict["text"] = text
		if text_match != null:
			dict["textMatch"] = text_match
		if parent_id != null:
			dict["parentId"] = parent_id
		if direct_child != null:
			dict["directChild"] = direct_child
		if visible != null:
			dict["visible"] = visible
		if enabled != null:
			dict["enabled"] = enabled
		return dict


## How a selector compares text. Case always counts.
class GuaMatchMode:
	extends RefCounted

	## The whole text.
	const EXACT := 0
	## Any part of it.
	const CONTAINS := 1
	## An unanchored regular expression, with lookaround and backreferences.
	const REGEX := 2
	## Every member, in the spec's order.
	const WIRE_VALUES: Array[int] = [
		EXACT,
		CONTAINS,
		REGEX,
	]

	static func read(wire: GuaWire) -> int:
		return wire.one_of(WIRE_VALUES, wire.as_int())


## How a selector tests a flag.
class GuaStateFilter:
	extends RefCounted

	## Either value.
	const ANY := 0
	## It must be false.
	const MUST_BE_FALSE := 1
	## It must be true.
	const MUST_BE_TRUE := 2
	## Every member, in the spec's order.
	const WIRE_VALUES: Array[int] = [
		ANY,
		MUST_BE_FALSE,
		MUST_BE_TRUE,
	]

	static func read(wire: GuaWire) -> int:
		return wire.one_of(WIRE_VALUES, wire.as_int())


## Why a selector is not valid, unless it is the regular expression's fault.
class GuaSelectorFault:
	extends RefCounted

	## A criterion that is set has a mode other than 0 to 2.
	const UNKNOWN_MATCH_MODE := "unknown match mode"
	## A filter is not 0 to 2.
	const UNKNOWN_STATE_FILTER := "unknown state filter"
	## Every member, in the spec's order.
	const WIRE_VALUES: Array[String] = [
		UNKNOWN_MATCH_MODE,
		UNKNOWN_STATE_FILTER,
	]

	static func read(wire: GuaWire) -> String:
		return wire.one_of(WIRE_VALUES, wire.as_string())


## The nodes that a selector matched.
class GuaQueryResult:
	extends RefCounted

	## False if the selector could not be used.
	var valid: bool
	## Why it is not valid. Not empty. [code]String[/code], or null.
	var error: Variant
	## In tree order.
	var matches: Array[GuaQueryMatch]

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaQueryResult:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaQueryResult:
		var parsed := GuaQueryResult.new()
		parsed.valid = wire.member("valid").as_bool()
		if wire.has("error"):
			parsed.error = wire.member("error").as_string()
		for element: GuaWire in wire.member("matches").items():
			parsed.matches.append(GuaQueryMatch.read(element))
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["valid"] = valid
		if error != null:
			dict["error"] = error
		dict["matches"] = GuaWire.write(matches)
		return dict


## A matched node.
class GuaQueryMatch:
	extends RefCounted

	## Its id. Not empty.
	var id: String
	## What kind of control a node is. The role decides its actions.
	var role: String
	## Its label. Only an agent policy can leave it out. [code]String[/code], or null.
	var label: Variant
	## Its parent; null on a root. [code]String[/code], or null.
	var parent_id: Variant

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaQueryMatch:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaQueryMatch:
		var parsed := GuaQueryMatch.new()
		parsed.id = wire.member("id").as_string()
		parsed.role = GuaUiTreeTypes.GuaRole.read(wire.member("role"))
		if wire.has("label"):
			parsed.label = wire.member("label").as_string()
		if wire.member("parentId").value != null:
			parsed.parent_id = wire.member("parentId").as_string()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["id"] = id
		dict["role"] = role
		if label != null:
			dict["label"] = label
		dict["parentId"] = parent_id
		return dict
