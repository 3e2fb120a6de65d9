extends RefCounted
## Publishes the nodes and properties that a launcher names, in a game that says nothing of Gua.

const GuaMarks := preload("marks.gd")
const GuaPublications := preload("generated/publications.gd")

var _asked: GuaPublications.GuaPublications


func _init(json: String) -> void:
	_asked = GuaPublications.GuaPublications.from_dict(JSON.parse_string(json))


## To be called for each node that enters the tree.
func consider(node: Node) -> void:
	if _asked == null:
		return
	for publication in _asked.publications:
		if _matches(node, publication.node):
			if (node is Node2D or node is Node3D) and not node.is_in_group(GuaMarks.OBJECTS):
				var id := str(node.get_tree().root.get_path_to(node))
				GuaMarks.add_world_object(node, {"id": id, "kind": _kind(node, publication.node)})
			if publication.property != null:
				GuaMarks.observe(node, publication.property, {})


static func _matches(node: Node, pattern: String) -> bool:
	if node.name.match(pattern) or node.is_class(pattern) or node.is_in_group(pattern):
		return true
	var script: Script = node.get_script()
	while script != null:
		if pattern in [script.get_global_name(), script.resource_path.get_file()]:
			return true
		script = script.get_base_script()
	return false


## The pattern in lower case, as far as a kind can hold it: "Gem*" and "gem.gd" give "gem".
static func _kind(node: Node, pattern: String) -> String:
	var word := RegEx.create_from_string("[a-z][a-z0-9_-]*").search(pattern.to_snake_case())
	return word.get_string().rstrip("_-") if word != null else node.get_class().to_lower()
