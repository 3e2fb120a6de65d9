extends SceneTree
## Runs the scene that the command line names, with one more node in it, whose script is example.gd.


func _initialize() -> void:
	var scene: PackedScene = load(OS.get_cmdline_user_args()[0])
	var example: GDScript = load("res://example.gd")
	var node: Node = example.new()
	var screen: Node = scene.instantiate()
	screen.add_child(node)
	root.add_child(screen)
	current_scene = screen
