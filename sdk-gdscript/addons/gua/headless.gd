extends RefCounted
## Makes up for what a headless display lacks: a window of the size asked for, and more windows.

## The size that Godot gives a headless window, whatever the project asks for.
const DEFAULT_SIZE := Vector2i(64, 64)


static func give_project_size(root: Window) -> void:
	if root.size == DEFAULT_SIZE:
		root.size = Vector2i(_window_length("width"), _window_length("height"))


## Godot embeds the windows of a headless game at its start, but lets code undo that. The display
## then gives all input to the window that was opened last, even after it has closed.
static func keep_windows_embedded(root: Window) -> void:
	if root.gui_embed_subwindows:
		return
	# Godot refuses the change while one is open.
	var open := root.find_children("*", "Window", true, false).filter(_is_open)
	for index in range(open.size() - 1, -1, -1):
		if is_instance_valid(open[index]):
			open[index].hide()
	root.gui_embed_subwindows = true
	DisplayServer.window_set_input_event_callback(_give_input.bind(root))
	for window: Variant in open:
		if is_instance_valid(window):
			window.show()


## What the root's own callback does, which no script can name.
static func _give_input(event: InputEvent, root: Window) -> void:
	root.window_input.emit(event)
	root.push_input(event)


static func _is_open(window: Window) -> bool:
	return window.visible


static func _window_length(side: String) -> int:
	var setting := "display/window/size/window_%s_override" % side
	var override: int = ProjectSettings.get_setting_with_override(setting)
	if override > 0:
		return override
	return ProjectSettings.get_setting_with_override("display/window/size/viewport_" + side)
