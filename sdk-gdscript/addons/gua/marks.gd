extends RefCounted
## Writes the groups and metadata by which nodes become World objects and have values observed.

const OBJECTS := &"gua_world_object"
const OBSERVED := &"gua_observed"
const OBSERVE := &"gua_observe"
const WORLD_PREFIX := "gua_world_"


## [param fields] are named as the metadata is, without [code]gua_world_[/code].
static func add_world_object(node: Node, fields: Dictionary) -> void:
	for field: String in fields:
		node.set_meta(WORLD_PREFIX + field, fields[field])
	node.add_to_group(OBJECTS)


static func observe(node: Node, name: String, options: Dictionary) -> void:
	var told: Variant = node.get_meta(OBSERVE, [])
	# The instances of a scene share their metadata, so it is never changed in place.
	var values := {}
	if told is Dictionary:
		values.merge(told)
	else:
		for path: Variant in [told] if told is String or told is StringName else told:
			values[path] = path
	values[name] = options
	node.set_meta(OBSERVE, values)
	node.add_to_group(OBSERVED)
