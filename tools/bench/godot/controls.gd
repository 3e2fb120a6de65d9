extends Control
## A tree of mixed controls, five to a parent, that times Gua's share of each frame.
##
## Its arguments are the number of controls, and what they do: `still`, `moving` or `hidden`.
## Gua works between `process_frame` and the first `_process` of the game, and at the frame's end.

const FRAMES_PER_REPORT := 200

var _arguments := OS.get_cmdline_user_args()
var _labels: Array[Label] = []
var _frame_start := 0
var _times := PackedInt64Array()

@onready var _session: RefCounted = get_tree().get_meta(&"_gua_driver").get_ref().session


func _ready() -> void:
	var count := _arguments[0].to_int()
	var controls: Array[Control] = [self]
	for index in range(1, count):
		var control := Control.new() if index * 5 + 1 < count else _leaf(index)
		control.name = "Item%d" % index
		control.position = Vector2(index % 5 * 40, 40)
		controls[floori((index - 1) / 5.0)].add_child(control)
		controls.append(control)
	var start := Button.new()
	start.text = "Start"
	start.pressed.connect(_relabel.bind(1))
	add_child(start)
	visible = _arguments[1] != "hidden"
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
	_relabel(floori(_arguments[0].to_int() / 100.0))
	if _arguments[1] == "moving":
		position.x = Engine.get_process_frames() % 100


func _end_frame(spent: int) -> void:
	var began := Time.get_ticks_usec()
	_session.end_frame()
	_times.append(spent + Time.get_ticks_usec() - began)
	if _times.size() == FRAMES_PER_REPORT:
		_times.sort()
		print("median_us ", _times[FRAMES_PER_REPORT >> 1])
		_times.clear()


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
