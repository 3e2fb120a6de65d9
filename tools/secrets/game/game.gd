extends VBoxContainer
## Repeats each text that it is given in labels, the log, errors, World state and observed values.
## It does the same with its URL and its own secrets: SAVED_PASSWORD and then NEXT_PASSWORD in a
## password field, and VAULT, a sensitive observed value.
##
## Whatever shows a secret is magenta, and a copy of the text in CONTROL is cyan.

var vault := OS.get_environment("VAULT")
var heard: Array[String] = []
var own := ""

var _witness := Node2D.new()
var _herald := Node2D.new()
var _fields: Dictionary[String, LineEdit] = {}
var _own_label := Label.new()

@onready var _gua: Node = $/root/Gua


func _ready() -> void:
	printerr("my token is ", OS.get_environment("GUA_BRIDGE_TOKEN"))
	if OS.has_environment("DIE"):
		OS.kill(OS.get_process_id())
	for id: String in ["password", "saved", "popup", "note", "chat", "plain"]:
		_fields[id] = _add(LineEdit.new(), id)
		_fields[id].secret = id in ["password", "saved", "popup"]
	for id: String in ["password", "note", "chat", "plain"]:
		_fields[id].text_changed.connect(_on_text.bind(_fields[id]))
	_fields["popup"].hide()
	_fields["popup"].text_submitted.connect(_on_popup_submitted)
	_add_button("fail", "Fail").pressed.connect(_fail)
	_add_button("toggle", "Toggle the passwords").pressed.connect(_toggle_passwords)
	_paint(_add(_own_label, "own"), Color.MAGENTA)

	var actions: Array[Dictionary] = [
		{"id": "say", "value_type": "text"}, {"id": "dial", "value_type": "axis1d"}
	]
	_gua.call("configure_game_input_actions", "test", actions)
	_gua.call("enable_raw_input")
	_gua.connect("game_input_action_changed", _on_action)
	for object: Node2D in [_witness, _herald]:
		add_child(object)
		_gua.call(
			"add_world_object", object, "witness" if object == _witness else "herald", "actor"
		)
	set_meta("gua_observe", {"heard": "heard", "own": "own", "vault": {"sensitive": true}})
	add_to_group("gua_observed")
	_save_password(OS.get_environment("SAVED_PASSWORD"))


func _input(event: InputEvent) -> void:
	var key := event as InputEventKey
	if key and key.pressed and key.physical_keycode == KEY_F2:
		_fields["popup"].show()
		_fields["popup"].grab_focus()


func _add(child: Control, id := "") -> Control:
	if id:
		child.set_meta("gua_id", id)
	add_child(child)
	return child


func _add_button(id: String, text: String) -> Button:
	var button: Button = _add(Button.new(), id)
	button.text = text
	return button


func _paint(control: Control, color: Color) -> void:
	var box := StyleBoxFlat.new()
	box.bg_color = color
	control.add_theme_stylebox_override("normal", box)


func _color_of(text: String) -> Color:
	return Color.CYAN if text.begins_with(OS.get_environment("CONTROL")) else Color.MAGENTA


func _on_action(_action: String, value: Variant) -> void:
	if value is String:
		_repeat(value)


func _on_text(text: String, field: LineEdit) -> void:
	_paint(field, _color_of(text))
	_repeat(text)


func _on_popup_submitted(text: String) -> void:
	print("the popup got ", text.length(), " characters")
	_fields["popup"].hide()


func _toggle_passwords() -> void:
	for id: String in ["password", "saved"]:
		_fields[id].visible = not _fields[id].visible


func _repeat(text: String) -> void:
	if text.is_empty():
		return
	heard.append(text)
	print("heard ", text)
	push_warning("heard ", text)
	# Two of a name, so that neither a locator nor `gua check` can tell them apart.
	for _twin: int in 2:
		_paint(_add_button("", "heard " + text), _color_of(text))
	_witness.set_meta("gua_world_label", text)
	_witness.set_meta("gua_world_tags", heard.duplicate())
	_witness.set_meta("gua_world_state", {"heard": " ".join(heard)})


## The field and each copy of it change in one frame.
func _save_password(password: String) -> void:
	_fields["saved"].text = password
	own = " ".join([password, vault, "ws://127.0.0.1/" + OS.get_environment("GUA_BRIDGE_TOKEN")])
	_own_label.text = own
	_herald.set_meta("gua_world_label", own)


func _fail() -> void:
	var known := own
	_save_password(OS.get_environment("NEXT_PASSWORD"))
	print("my own are ", own)
	call(" ".join([known] + heard))
