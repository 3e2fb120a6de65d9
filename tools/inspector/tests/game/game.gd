extends VBoxContainer
## One control of each kind, and markup wherever a game can put text. CROWD adds that many rows,
## ACTIONS that many actions, and RESTLESS a button that moves in every frame.

const MARKUP := "<img src=x onerror=\"document.title='$(id)'\">"

var motto := MARKUP

var _said := Label.new()
var _held := Label.new()
var _list := ItemList.new()
var _items := HBoxContainer.new()
var _erasures := 0

@onready var _gua: Node = $/root/Gua


func _ready() -> void:
	print(MARKUP)
	print("my token is ", OS.get_environment("GUA_BRIDGE_TOKEN"))
	_add(self, _said, "Said").set_meta("gua_id", "said")
	_add(self, _held, "Held").set_meta("gua_id", "held")
	_add_buttons()
	_add_fields()
	_add(self, _items, "Items")
	for index: int in 3:
		_add_item(index)
	_add(self, _list, "Crowd").size_flags_vertical = SIZE_EXPAND_FILL
	for index: int in OS.get_environment("CROWD").to_int():
		_list.add_item("extra %d" % index)
	if OS.has_environment("RESTLESS"):
		_add_restless_button()
	_publish()


func _process(_delta: float) -> void:
	var held := PackedStringArray()
	for action: String in ["crouch", "run"]:
		if _gua.call("get_game_input_action_value", action):
			held.append(action)
	_held.text = " ".join(held) if held else "nothing"
	if _list.item_count > 0:
		_list.set_item_text(0, "frame %d" % Engine.get_process_frames())


func _input(event: InputEvent) -> void:
	if event is InputEventKey and event.is_pressed() and event.as_text().contains("F7"):
		_say("key F7")


func _publish() -> void:
	var erase := {
		"id": "erase", "description": MARKUP, "risk": "dangerous", "requires_confirmation": true
	}
	var actions: Array[Dictionary] = [
		{"id": "crouch", "holdable": true},
		{"id": "run", "value_type": "axis1d", "holdable": true},
		{"id": "aim", "value_type": "vector2", "holdable": true},
		{"id": "say", "value_type": "text"},
		erase,
	]
	for index: int in OS.get_environment("ACTIONS").to_int():
		actions.append({"id": "spell%d" % index})
	_gua.call("configure_game_input_actions", "test", actions)
	_gua.call("enable_raw_input")
	_gua.connect("game_input_action_changed", _on_action)
	_gua.call("observe", self, "motto")
	var hero := Node2D.new()
	add_child(hero)
	_gua.call("add_world_object", hero, "hero", "actor", {"label": MARKUP})


func _add_buttons() -> void:
	var row := _add(self, HFlowContainer.new(), "Buttons")
	var captions := {
		"Markup": MARKUP,
		"Forget": "Forget",
		"Shuffle": "Shuffle",
		"Quit": "Quit",
		"First": "Load",
		"Second": "Load",
	}
	for title: String in captions:
		var button: Button = _add(row, Button.new(), title)
		button.text = captions[title]
		button.pressed.connect(_on_pressed.bind(title))


func _add_restless_button() -> void:
	var button: Button = _add(self, Button.new(), "Restless")
	button.pressed.connect(_say.bind("Restless"))
	get_tree().process_frame.connect(
		func() -> void: button.position.x = Engine.get_process_frames() % 100
	)


func _add_fields() -> void:
	var row := _add(self, HBoxContainer.new(), "Fields")
	var password: LineEdit = _add(row, LineEdit.new(), "Password")
	password.secret = true
	password.text_changed.connect(func(text: String) -> void: _say("%d characters" % text.length()))
	var nickname: LineEdit = _add(row, LineEdit.new(), "Nickname")
	nickname.text_changed.connect(_say)
	var poem: TextEdit = _add(row, TextEdit.new(), "Poem")
	poem.text = "one\ntwo"
	poem.custom_minimum_size.x = 30
	poem.text_changed.connect(func() -> void: _say(poem.text))
	var music: CheckBox = _add(row, CheckBox.new(), "Music")
	music.toggled.connect(func(is_on: bool) -> void: _say("music %s" % is_on))
	var volume: HSlider = _add(row, HSlider.new(), "Volume")
	volume.custom_minimum_size.x = 100
	volume.value_changed.connect(func(value: float) -> void: _say("volume %d" % value))
	var level: OptionButton = _add(row, OptionButton.new(), "Level")
	level.accessibility_name = "Level"
	level.add_item("Easy")
	level.add_item("Hard")
	level.item_selected.connect(func(index: int) -> void: _say("level %d" % index))


func _add_item(index: int) -> void:
	var item: Label = _add(_items, Label.new(), "Item%d" % index)
	item.text = "item %d" % index


func _add(parent: Node, child: Control, title: String) -> Control:
	child.name = title
	parent.add_child(child)
	return child


func _say(text: String) -> void:
	_said.text = text


func _on_pressed(title: String) -> void:
	_say(title)
	if title == "Quit":
		get_tree().quit()
	elif title == "Shuffle":
		_items.get_child(0).free()
		_add_item(_items.get_child_count() + 1)
		_items.move_child(_items.get_child(0), -1)


func _on_action(action: String, value: Variant) -> void:
	if action == "erase" and value:
		_erasures += 1
		_say("erased %d time" % _erasures)
	elif action == "aim" or (action in ["say", "spell999"] and value):
		_say("%s %s" % [action, value])
