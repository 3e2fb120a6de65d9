extends Control
## A tree of mixed controls, five to a parent, that times Gua's share of each frame.
##
## Its arguments are the number of controls, and what they do: `still`, `moving`, `hidden` or
## `inserting`. For `list` and `scrolling`, the number is of a list's rows, and for `objects` and
## `values` it is of those. With `clicking`, it times a test's click instead, and with
## `observing` so many calls of `Gua.observe` on one node. A third argument is how many bytes to go
## through in each frame, as the rest of a game would, which empties the processor's caches.
## Gua works between `process_frame` and the first `_process` of the game, and at the frame's end.

const TIMES_PER_REPORT := 40
const CONTROLS_BESIDE_OTHER_THINGS := 100

var _count := OS.get_cmdline_user_args()[0].to_int()
var _behaviour := OS.get_cmdline_user_args()[1]
var _list: ItemList
var _toast: Label
var _cave := Node2D.new()
var _labels: Array[Label] = []
var _frame_start := 0
var _times := PackedInt64Array()
var _ballast := PackedInt64Array()

@onready var _driver: Object = get_tree().get_meta(&"_gua_driver").get_ref()
@onready var _session: RefCounted = _driver.session


func _ready() -> void:
	for bytes in OS.get_cmdline_user_args().slice(2):
		_ballast.resize(bytes.to_int() >> 3)
	add_child(_cave)
	var things := {list = _add_list, scrolling = _add_list, objects = _add_bats, values = _observe}
	if _behaviour in things:
		things[_behaviour].call(_count)
		_count = CONTROLS_BESIDE_OTHER_THINGS
	var controls: Array[Control] = [self]
	for index in range(1, _count):
		var control := Control.new() if index * 5 + 1 < _count else _leaf(index)
		control.name = "Item%d" % index
		control.position = Vector2(index % 5 * 40, 40)
		controls[floori((index - 1) / 5.0)].add_child(control)
		controls.append(control)
	var start := Button.new()
	start.text = "Start"
	start.pressed.connect(_relabel.bind(1))
	add_child(start)
	visible = _behaviour != "hidden"
	var loops := {clicking = _keep_clicking, observing = _keep_observing}
	if _behaviour in loops:
		set_process(false)
		loops[_behaviour].call_deferred()
		return
	# Listeners run in order, and the clock must start before Gua's.
	var frame := get_tree().process_frame
	var earlier := frame.get_connections()
	frame.connect(func() -> void: _frame_start = Time.get_ticks_usec())
	for connection: Dictionary in earlier:
		frame.disconnect(connection.callable)
		frame.connect(connection.callable, connection.flags)


func _process(_delta: float) -> void:
	# Timers run last, once layout has settled.
	get_tree().create_timer(0.0).timeout.connect(
		_end_frame.bind(Time.get_ticks_usec() - _frame_start)
	)
	_relabel(floori(_count / 100.0))
	match _behaviour:
		"moving":
			position.x = Engine.get_process_frames() % 100
		"scrolling":
			_list.get_v_scroll_bar().value = Engine.get_process_frames() % 100 * 7
		"objects":
			_cave.position.x = Engine.get_process_frames() % 100 * 1.3
		"inserting":
			_replace_toast()


func _end_frame(spent: int) -> void:
	_ballast.reverse()
	var began := Time.get_ticks_usec()
	_session.end_frame()
	_note(spent + Time.get_ticks_usec() - began)


func _keep_clicking() -> void:
	var game: RefCounted = _addon("gua_game.gd").new()
	var began := Time.get_ticks_usec()
	while await game.get_by_role("button", "Start").click():
		_note(Time.get_ticks_usec() - began)
		began = Time.get_ticks_usec()


func _keep_observing() -> void:
	var gua: Node = _addon("gua.gd").new()
	while is_inside_tree():
		var chest := Node.new()
		var began := Time.get_ticks_usec()
		for index in _count:
			gua.observe(chest, "gem%d" % index, "name")
		_note(Time.get_ticks_usec() - began)
		chest.free()
		await get_tree().process_frame


## The project has no copy of the addon: the launcher brings one.
func _addon(file: String) -> GDScript:
	return load(_driver.get_script().resource_path.get_base_dir().path_join(file))


func _note(microseconds: int) -> void:
	_times.append(microseconds)
	if _times.size() == TIMES_PER_REPORT:
		_times.sort()
		print("median_us ", _times[TIMES_PER_REPORT >> 1])
		_times.clear()


func _add_list(rows: int) -> void:
	_list = ItemList.new()
	_list.size = Vector2(300, 400)
	for index in rows:
		_list.add_item("Saved game %d" % index)
	add_child(_list)


func _add_bats(count: int) -> void:
	for index in count:
		var bat := Node2D.new()
		bat.position.y = index * 0.37
		bat.add_to_group(&"gua_world_object")
		bat.set_meta(&"gua_world_id", "Level/Enemies/Bat%d" % index)
		bat.set_meta(&"gua_world_kind", "enemy")
		bat.set_meta(&"gua_world_tags", ["flying", "hostile"])
		bat.set_meta(&"gua_world_state", {"armour": 0, "alarm": 0})
		bat.set_meta(&"gua_observe", ["z_index"])
		_cave.add_child(bat)


func _observe(count: int) -> void:
	var getters := {}
	for index in count:
		getters["gem%d" % index] = func() -> int: return index
	_cave.add_to_group(&"gua_observed")
	_cave.set_meta(&"gua_observe", getters)


func _replace_toast() -> void:
	if _toast:
		_toast.free()
	_toast = Label.new()
	_toast.text = "Saved"
	add_child(_toast)
	move_child(_toast, 0)


func _leaf(index: int) -> Control:
	var leaf: Control = [Label, Button, Label, CheckBox, LineEdit, HSlider][index % 6].new()
	leaf.set(&"text", "Item %d" % index)
	if leaf is Label:
		_labels.append(leaf)
	return leaf


func _relabel(count: int) -> void:
	var frame := Engine.get_process_frames()
	for offset in count:
		_labels[(frame * count + offset) % _labels.size()].text = "Score %d" % frame
