extends VBoxContainer

@onready var _said: Label = $Said


func _ready() -> void:
	print("arguments ", OS.get_cmdline_user_args())
	print("random ", randi())
	print("saves ", OS.get_user_data_dir())
	print("bridge ", OS.get_environment("GUA_BRIDGE_TOKEN"))


func _unhandled_key_input(event: InputEvent) -> void:
	if event.is_pressed():
		_say("key " + event.as_text())


func _say(text: String) -> void:
	_said.text = text


func _on_password_changed(text: String) -> void:
	_say("digest " + text.md5_text())


func _on_pad_input(event: InputEvent) -> void:
	var button := event as InputEventMouseButton
	if event is InputEventScreenTouch:
		_say("touch")
	elif button != null and button.device != InputEvent.DEVICE_ID_EMULATION:
		if button.double_click:
			_say("double")
		elif not button.pressed and _said.text != "double":
			_say("button %d at %s" % [button.button_index, Vector2i(button.position)])


func _on_shout_pressed() -> void:
	var shout: String = "\u001b]0;title\u0007\u009b2J"
	_say(shout)
	print(shout)
	push_warning("shouted")


func _on_quit_pressed() -> void:
	get_tree().quit(3)
