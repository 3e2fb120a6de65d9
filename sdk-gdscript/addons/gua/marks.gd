extends RefCounted
## Writes the groups and metadata by which nodes become World objects and have values observed.

const OBJECTS := &"gua_world_object"
const OBSERVED := &"gua_observed"
const OBSERVE := &"gua_observe"
const WORLD_PREFIX := "gua_world_"
## The id of a node, and the copy of [constant OBSERVE] that was made for it alone.
const OWN_COPY := &"_gua_own_observe"


## [param fields] are named as the metadata is, without [code]gua_world_[/code].
static func add_world_object(node: Node, fields: Dictionary) -> void:
	for field: String in fields:
		node.set_meta(WORLD_PREFIX + field, fields[field])
	node.add_to_group(OBJECTS)


static func observe(node: Node, name: String, options: Dictionary) -> void:
	_own_values(node)[name] = options
	node.add_to_group(OBSERVED)


## The instances of a scene share their metadata, so a node gets a copy before the first change.
static func _own_values(node: Node) -> Dictionary:
	var told: Variant = node.get_meta(OBSERVE, [])
	var copy: Array = node.get_meta(OWN_COPY, [0, null])
	if copy[0] == node.get_instance_id() and is_same(copy[1], told):
		return told
	var values := {}
	if told is Dictionary:
		values.merge(told)
	else:
		for path: Variant in [told] if told is String or told is StringName else told:
			values[path] = path
	node.set_meta(OBSERVE, values)
	node.set_meta(OWN_COPY, [node.get_instance_id(), values])
	return values
