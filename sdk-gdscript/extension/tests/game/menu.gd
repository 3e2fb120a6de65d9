extends VBoxContainer
## A game that knows nothing of Gua, unless it is given the argument `listen`.


func _ready() -> void:
	($Quit as Button).pressed.connect(get_tree().quit)
	print("menu is ready")
	print("rolled ", randi())
	if "listen" in OS.get_cmdline_user_args():
		var adapter := preload("../../../addons/gua/gua_auto_adapter.gd").new()
		adapter.attach(self)
		adapter.update("menu")
		print("listening: ", adapter.start_inspector_bridge())


func _unhandled_key_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"ui_cancel"):
		get_tree().quit()
