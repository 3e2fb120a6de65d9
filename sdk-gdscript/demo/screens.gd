extends RefCounted
## The game's screens, and moving between them.

const TITLE: String = "res://menus/title.tscn"
const SETTINGS: String = "res://menus/settings.tscn"
const LEVEL: String = "res://level/level.tscn"


static func show(from: Node, screen: String) -> void:
	var tree: SceneTree = from.get_tree()
	tree.paused = false
	if tree.change_scene_to_file(screen) != OK:
		push_error("Could not open " + screen)
