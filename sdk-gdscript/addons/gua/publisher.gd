extends RefCounted
## Publishes the nodes and properties that a launcher names, in a game that says nothing of Gua.

const GuaMarks := preload("marks.gd")
const GuaPublications := preload("generated/publications.gd")

var _asked: GuaPublications.GuaPublications
var _matched: Dictionary[String, bool] = {}
var _warned: Dictionary[String, bool] = {}


func _init(json: String) -> void:
	_asked = GuaPublications.GuaPublications.from_dict(JSON.parse_string(json))


## To be called for each node that enters the tree.
func consider(node: Node) -> void:
	if _asked == null:
		return
	for publication in _asked.publications:
		if _matches(node, publication.node):
			_matched[publication.node] = true
			if (node is Node2D or node is Node3D) and not node.is_in_group(GuaMarks.OBJECTS):
				var id := str(node.get_tree().root.get_path_to(node))
				GuaMarks.add_world_object(node, {"id": id, "kind": _kind(node, publication.node)})
			if publication.property != null:
				GuaMarks.observe(node, publication.property, {})
				var first: String = publication.property.get_slice(":", 0)
				if not first in node:
					_warn('"%s" has no property "%s".' % [publication.node, first])


## To be called once the first scene is there. A node may still come later, so this is no error.
func warn_of_unmatched() -> void:
	if _asked == null:
		return
	for publication in _asked.publications:
		if publication.node not in _matched:
			_warn('no node matches "%s" yet.' % publication.node)


func _warn(text: String) -> void:
	if text not in _warned:
		_warned[text] = true
		push_warning("Gua: " + text)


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
