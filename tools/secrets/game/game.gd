extends VBoxContainer
## Repeats each text that it is given in labels, the log, errors, World state and observed values.
## Its own secrets are SAVED_PASSWORD, in a password field, and VAULT, a sensitive observed value.

var vault := OS.get_environment("VAULT")
var heard: Array[String] = []

var _witness := Node2D.new()

@onready var _gua: Node = $/root/Gua


func _ready() -> void:
	printerr("my token is ", OS.get_environment("GUA_BRIDGE_TOKEN"))
	if OS.has_environment("DIE"):
		OS.kill(OS.get_process_id())
	for id: String in ["password", "note", "chat", "plain"]:
		var field: LineEdit = _add(LineEdit.new(), id)
		field.secret = id == "password"
		field.text_changed.connect(_repeat)
	var saved: LineEdit = _add(LineEdit.new(), "saved")
	saved.secret = true
	saved.text = OS.get_environment("SAVED_PASSWORD")
	var fail: Button = _add(Button.new(), "fail")
	fail.text = "Fail"
	fail.pressed.connect(_fail.bind(saved))

	var actions: Array[Dictionary] = [{"id": "say", "value_type": "text"}]
	_gua.call("configure_game_input_actions", "test", actions)
	_gua.call("enable_raw_input")
	_gua.connect("game_input_action_changed", _on_action)
	add_child(_witness)
	_gua.call("add_world_object", _witness, "witness", "actor")
	set_meta("gua_observe", {"heard": "heard", "vault": {"sensitive": true}})
	add_to_group("gua_observed")


func _add(child: Control, id := "") -> Control:
	if id:
		child.set_meta("gua_id", id)
	add_child(child)
	return child


func _on_action(_action: String, value: Variant) -> void:
	if value is String:
		_repeat(value)


func _repeat(text: String) -> void:
	if text.is_empty():
		return
	heard.append(text)
	print("heard ", text)
	push_warning("heard ", text)
	# Two of a name, so that neither a locator nor `gua check` can tell them apart.
	for _twin: int in 2:
		_add(Button.new()).set("text", "heard " + text)
	_witness.set_meta("gua_world_label", text)
	_witness.set_meta("gua_world_tags", heard.duplicate())
	_witness.set_meta("gua_world_state", {"heard": " ".join(heard)})


func _fail(saved: LineEdit) -> void:
	var own := [saved.text, OS.get_environment("GUA_BRIDGE_TOKEN")]
	print("my own are ", " ".join(own))
	call(" ".join(own + heard))
