# Generated from the spec by `make generate`. Do not edit.
extends RefCounted
## A read-only list of the game's objects, beside the UI tree, and Gua's way to search it.

# A script is as long as its schema file makes it.
# gdlint: disable=max-file-lines
# Fields keep the spec's names, such as `min` and `range`.
@warning_ignore_start("shadowed_global_identifier")

const GuaWire := preload("wire.gd")
const GuaPolicyTypes := preload("policy.gd")
const GuaSelectorsTypes := preload("selectors.gd")


## The last accepted World frame. In a game that has not enabled the tree, the counters are 0, the
## scene is [code]unsupported[/code] and there are no objects.
class GuaWorldObjectTree:
	extends RefCounted

	## The version of this document. Always [code]1[/code].
	var schema_version: int = 1
	## Starts at 1 and gains 1 with each successful reset. At least 1.
	var session_epoch: int
	## World frames accepted in this epoch. At least 0.
	var frame_sequence: int
	## World frames of this epoch that differed from the one before. At least 0.
	var revision: int
	## The name of the scene; [code]unknown[/code] before the first frame. Not empty.
	var scene: String
	## In the order of registration.
	var objects: Array[GuaWorldObject]

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaWorldObjectTree:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaWorldObjectTree:
		var parsed := GuaWorldObjectTree.new()
		parsed.schema_version = wire.member("schemaVersion").as_int()
		parsed.session_epoch = wire.member("sessionEpoch").as_int()
		parsed.frame_sequence = wire.member("frameSequence").as_int()
		parsed.revision = wire.member("revision").as_int()
		parsed.scene = wire.member("scene").as_string()
		for element: GuaWire in wire.member("objects").items():
			parsed.objects.append(GuaWorldObject.read(element))
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["schemaVersion"] = schema_version
		dict["sessionEpoch"] = session_epoch
		dict["frameSequence"] = frame_sequence
		dict["revision"] = revision
		dict["scene"] = scene
		dict["objects"] = GuaWire.write(objects)
		return dict


## One thing in the game, such as an enemy or a door. A position in 2D has no [code]z[/code].
## [code]tags[/code] is never null.
class GuaWorldObject:
	extends RefCounted

	## Unique in the tree, and the same from frame to frame. Not empty.
	var id: String
	## Another object of the tree. Absent on a root. Not empty. [code]String[/code], or null.
	var parent_id: Variant
	## What sort of thing it is, such as [code]enemy[/code]. Matching ^[lb]a-z][lb]a-z0-9_.-]*$.
	var kind: String
	## What a person would call it. Only an agent policy can leave it out. [code]String[/code], or
	## null.
	var label: Variant
	## More about it, for people and agents. [code]String[/code], or null.
	var description: Variant
	## Its id in the game's own data. [code]String[/code], or null.
	var domain_id: Variant
	## The UI node that belongs to it, such as its health bar. [code]String[/code], or null.
	var related_ui_node_id: Variant
	## The space that an object is in. Distances are measured only within one.
	var space: String
	## A point in the engine's own units and axes. Only an agent policy can leave a coordinate out.
	var position: GuaWorldPosition
	## Whether the game's rules let a player know of it, whatever is rendered.
	var visible_to_player: bool
	## Whether it takes part in the game at present.
	var active: bool
	## Whether a Player may know of something at all.
	var agent_exposure: String
	## Words to find it by. Only an agent policy can leave the list out. Without repeats.
	## Array[lb]String], or null.
	var tags: Variant
	## Whatever else the game tells of it, sorted by key.
	var state: Dictionary[String, Variant]

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaWorldObject:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaWorldObject:
		var parsed := GuaWorldObject.new()
		parsed.id = wire.member("id").as_string()
		if wire.has("parentId"):
			parsed.parent_id = wire.member("parentId").as_string()
		parsed.kind = wire.member("kind").as_string()
		if wire.has("label"):
			parsed.label = wire.member("label").as_string()
		if wire.has("description"):
			parsed.description = wire.member("description").as_string()
		if wire.has("domainId"):
			parsed.domain_id = wire.member("domainId").as_string()
		if wire.has("relatedUiNodeId"):
			parsed.related_ui_node_id = wire.member("relatedUiNodeId").as_string()
		parsed.space = GuaWorldSpace.read(wire.member("space"))
		parsed.position = GuaWorldPosition.read(wire.member("position"))
		parsed.visible_to_player = wire.member("visibleToPlayer").as_bool()
		parsed.active = wire.member("active").as_bool()
		parsed.agent_exposure = GuaPolicyTypes.GuaAgentExposure.read(wire.member("agentExposure"))
		if wire.has("tags"):
			var collected: Array[String] = []
			for element: GuaWire in wire.member("tags").items():
				collected.append(element.as_string())
			parsed.tags = collected
		for element_key: String in wire.member("state").as_dictionary():
			var element := wire.member("state").member(element_key)
			parsed.state[element_key] = element.value
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["id"] = id
		if parent_id != null:
			dict["parentId"] = parent_id
		dict["kind"] = kind
		if label != null:
			dict["label"] = label
		if description != null:
			dict["description"] = description
		if domain_id != null:
			dict["domainId"] = domain_id
		if related_ui_node_id != null:
			dict["relatedUiNodeId"] = related_ui_node_id
		dict["space"] = space
		dict["position"] = GuaWire.write(position)
		dict["visibleToPlayer"] = visible_to_player
		dict["active"] = active
		dict["agentExposure"] = agent_exposure
		if tags != null:
			dict["tags"] = GuaWire.write(tags)
		dict["state"] = GuaWire.write(state)
		return dict


## The space that an object is in. Distances are measured only within one.
class GuaWorldSpace:
	extends RefCounted

	## Two dimensions.
	const WORLD2D := "world2d"
	## Three dimensions.
	const WORLD3D := "world3d"
	## Every member, in the spec's order.
	const WIRE_VALUES: Array[String] = [
		WORLD2D,
		WORLD3D,
	]

	static func read(wire: GuaWire) -> String:
		return wire.one_of(WIRE_VALUES, wire.as_string())


## A point in the engine's own units and axes. Only an agent policy can leave a coordinate out.
class GuaWorldPosition:
	extends RefCounted

	## The first coordinate. [code]float[/code], or null.
	var x: Variant
	## The second. [code]float[/code], or null.
	var y: Variant
	## The third, in 3D only. [code]float[/code], or null.
	var z: Variant

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaWorldPosition:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaWorldPosition:
		var parsed := GuaWorldPosition.new()
		if wire.has("x"):
			parsed.x = wire.member("x").as_float()
		if wire.has("y"):
			parsed.y = wire.member("y").as_float()
		if wire.has("z"):
			parsed.z = wire.member("z").as_float()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		if x != null:
			dict["x"] = x
		if y != null:
			dict["y"] = y
		if z != null:
			dict["z"] = z
		return dict


## Criteria that must all hold. A null, an empty string or an unknown field makes the selector
## invalid. [code]directChild[/code] 1 needs [code]parentId[/code]. [code]stateString[/code] comes
## exactly with [code]stateType[/code] 1. [code]stateNumber[/code] comes exactly with
## [code]stateType[/code] 2. [code]stateBool[/code] comes exactly with [code]stateType[/code] 3.
class GuaWorldSelector:
	extends RefCounted

	## Compared with the object's id. Not empty. [code]String[/code], or null.
	var world_id: Variant
	## How [code]worldId[/code] is compared; exactly by default. [code]int[/code], or null.
	var world_id_match: Variant
	## Compared with its kind. Not empty. [code]String[/code], or null.
	var kind: Variant
	## How [code]kind[/code] is compared; exactly by default. [code]int[/code], or null.
	var kind_match: Variant
	## Compared with its label. Not empty. [code]String[/code], or null.
	var label: Variant
	## How [code]label[/code] is compared; exactly by default. [code]int[/code], or null.
	var label_match: Variant
	## Compared with each of its tags; one match is enough. Not empty. [code]String[/code], or null.
	var tag: Variant
	## How [code]tag[/code] is compared; exactly by default. [code]int[/code], or null.
	var tag_match: Variant
	## Only descendants of this object. Not empty. [code]String[/code], or null.
	var parent_id: Variant
	## 1: only the children of [code]parentId[/code]. At least 0, at most 1. [code]int[/code], or
	## null.
	var direct_child: Variant
	## A test of the object's own flag. [code]int[/code], or null.
	var visible_to_player: Variant
	## A test of the object's own flag. [code]int[/code], or null.
	var active: Variant
	## A key that its state must have, with the type and value that follow. Not empty.
	## [code]String[/code], or null.
	var state_key: Variant
	## The type of a value in an object's state. [code]int[/code], or null.
	var state_type: Variant
	## The value, if the type is string. [code]String[/code], or null.
	var state_string: Variant
	## The value, if the type is number. [code]float[/code], or null.
	var state_number: Variant
	## The value, if the type is bool. [code]bool[/code], or null.
	var state_bool: Variant
	## Only other objects of the same space that are near this one, nearest first. Not empty.
	## [code]String[/code], or null.
	var relative_to_object_id: Variant
	## How near. At least 0. [code]float[/code], or null.
	var max_distance: Variant
	## The most matches to give. At least 1. [code]int[/code], or null.
	var limit: Variant

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaWorldSelector:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaWorldSelector:
		var parsed := GuaWorldSelector.new()
		if wire.has("worldId"):
			parsed.world_id = wire.member("worldId").as_string()
		if wire.has("worldIdMatch"):
			parsed.world_id_match = GuaSelectorsTypes.GuaMatchMode.read(wire.member("worldIdMatch"))
		if wire.has("kind"):
			parsed.kind = wire.member("kind").as_string()
		if wire.has("kindMatch"):
			parsed.kind_match = GuaSelectorsTypes.GuaMatchMode.read(wire.member("kindMatch"))
		if wire.has("label"):
			parsed.label = wire.member("label").as_string()
		if wire.has("labelMatch"):
			parsed.label_match = GuaSelectorsTypes.GuaMatchMode.read(wire.member("labelMatch"))
		if wire.has("tag"):
			parsed.tag = wire.member("tag").as_string()
		if wire.has("tagMatch"):
			parsed.tag_match = GuaSelectorsTypes.GuaMatchMode.read(wire.member("tagMatch"))
		if wire.has("parentId"):
			parsed.parent_id = wire.member("parentId").as_string()
		if wire.has("directChild"):
			parsed.direct_child = wire.member("directChild").as_int()
		if wire.has("visibleToPlayer"):
			parsed.visible_to_player = GuaSelectorsTypes.GuaStateFilter.read(
				wire.member("visibleToPlayer")
			)
		if wire.has("active"):
			parsed.active = GuaSelectorsTypes.GuaStateFilter.read(wire.member("active"))
		if wire.has("stateKey"):
			parsed.state_key = wire.member("stateKey").as_string()
		if wire.has("stateType"):
			parsed.state_type = GuaWorldStateType.read(wire.member("stateType"))
		if wire.has("stateString"):
			parsed.state_string = wire.member("stateString").as_string()
		if wire.has("stateNumber"):
			parsed.state_number = wire.member("stateNumber").as_float()
		if wire.has("stateBool"):
			parsed.state_bool = wire.member("stateBool").as_bool()
		if wire.has("relativeToObjectId"):
			parsed.relative_to_object_id = wire.member("relativeToObjectId").as_string()
		if wire.has("maxDistance"):
			parsed.max_distance = wire.member("maxDistance").as_float()
		if wire.has("limit"):
			parsed.limit = wire.member("limit").as_int()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		if world_id != null:
			dict["worldId"] = world_id
		if world_id_match != null:
			dict["worldIdMatch"] = world_id_match
		if kind != null:
			dict["kind"] = kind
		if kind_match != null:
			dict["kindMatch"] = kind_match
		if label != null:
			dict["label"] = label
		if label_match != null:
			dict["labelMatch"] = label_match
		if tag != null:
			dict["tag"] = tag
		if tag_match != null:
			dict["tagMatch"] = tag_match
		if parent_id != null:
			dict["parentId"] = parent_id
		if direct_child != null:
			dict["directChild"] = direct_child
		if visible_to_player != null:
			dict["visibleToPlayer"] = visible_to_player
		if active != null:
			dict["active"] = active
		if state_key != null:
			dict["stateKey"] = state_key
		if state_type != null:
			dict["stateType"] = state_type
		if state_string != null:
			dict["stateString"] = state_string
		if state_number != null:
			dict["stateNumber"] = state_number
		if state_bool != null:
			dict["stateBool"] = state_bool
		if relative_to_object_id != null:
			dict["relativeToObjectId"] = relative_to_object_id
		if max_distance != null:
			dict["maxDistance"] = max_distance
		if limit != null:
			dict["limit"] = limit
		return dict


## The type of a value in an object's state.
class GuaWorldStateType:
	extends RefCounted

	## Null.
	const NULL := 0
	## A string.
	const STRING := 1
	## A finite number.
	const NUMBER := 2
	## True or false.
	const BOOL := 3
	## Every member, in the spec's order.
	const WIRE_VALUES: Array[int] = [
		NULL,
		STRING,
		NUMBER,
		BOOL,
	]

	static func read(wire: GuaWire) -> int:
		return wire.one_of(WIRE_VALUES, wire.as_int())


## The objects that a selector matched. An invalid result has only [code]valid[/code],
## [code]error[/code] and no matches. [code]error[/code] comes exactly with
## [code]valid: false[/code].
class GuaWorldQueryResult:
	extends RefCounted

	## False if a regular expression is bad, or the tree is not enabled.
	var valid: bool
	## Why it is not valid; [code]unsupported[/code] if the tree is not enabled. Not empty.
	## [code]String[/code], or null.
	var error: Variant
	## Starts at 1 and gains 1 with each successful reset. At least 1. [code]int[/code], or null.
	var session_epoch: Variant
	## World frames accepted in this epoch. At least 0. [code]int[/code], or null.
	var frame_sequence: Variant
	## World frames of this epoch that differed from the one before. At least 0. [code]int[/code],
	## or null.
	var revision: Variant
	## In tree order; with [code]relativeToObjectId[/code], by distance and then id.
	var matches: Array[GuaWorldObject]
	## How far each match is from the object of [code]relativeToObjectId[/code].
	## [code]GuaWorldNeighbourhood[/code], or null.
	var spatial: GuaWorldNeighbourhood

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaWorldQueryResult:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaWorldQueryResult:
		var parsed := GuaWorldQueryResult.new()
		parsed.valid = wire.member("valid").as_bool()
		if wire.has("error"):
			parsed.error = wire.member("error").as_string()
		if wire.has("sessionEpoch"):
			parsed.session_epoch = wire.member("sessionEpoch").as_int()
		if wire.has("frameSequence"):
			parsed.frame_sequence = wire.member("frameSequence").as_int()
		if wire.has("revision"):
			parsed.revision = wire.member("revision").as_int()
		for element: GuaWire in wire.member("matches").items():
			parsed.matches.append(GuaWorldObject.read(element))
		if wire.has("spatial"):
			parsed.spatial = GuaWorldNeighbourhood.read(wire.member("spatial"))
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["valid"] = valid
		if error != null:
			dict["error"] = error
		if session_epoch != null:
			dict["sessionEpoch"] = session_epoch
		if frame_sequence != null:
			dict["frameSequence"] = frame_sequence
		if revision != null:
			dict["revision"] = revision
		dict["matches"] = GuaWire.write(matches)
		if spatial != null:
			dict["spatial"] = GuaWire.write(spatial)
		return dict


## How far each match is from the object of [code]relativeToObjectId[/code].
class GuaWorldNeighbourhood:
	extends RefCounted

	## As in the selector. Not empty.
	var relative_to_object_id: String
	## Whether [code]limit[/code] cut a match.
	var truncated: bool
	## One for each match, in the same order.
	var distances: Array[GuaWorldDistance]

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaWorldNeighbourhood:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaWorldNeighbourhood:
		var parsed := GuaWorldNeighbourhood.new()
		parsed.relative_to_object_id = wire.member("relativeToObjectId").as_string()
		parsed.truncated = wire.member("truncated").as_bool()
		for element: GuaWire in wire.member("distances").items():
			parsed.distances.append(GuaWorldDistance.read(element))
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["relativeToObjectId"] = relative_to_object_id
		dict["truncated"] = truncated
		dict["distances"] = GuaWire.write(distances)
		return dict


## The distance to one match.
class GuaWorldDistance:
	extends RefCounted

	## Its id. Not empty.
	var object_id: String
	## In a straight line. At least 0.
	var distance: float

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaWorldDistance:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaWorldDistance:
		var parsed := GuaWorldDistance.new()
		parsed.object_id = wire.member("objectId").as_string()
		parsed.distance = wire.member("distance").as_float()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["objectId"] = object_id
		dict["distance"] = distance
		return dict
