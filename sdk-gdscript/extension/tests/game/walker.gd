extends Label
## A game that walks while `ui_right` is held, and shows where it is after how much time.

## A timer runs too late in its frame for the new scene to come before the next.
const RELOAD_FRAME := 100

var _distance := 0.0
var _ticks := 0


func _physics_process(delta: float) -> void:
	_ticks += 1
	_distance += Input.get_axis(&"ui_left", &"ui_right") * delta * 60.0


func _process(delta: float) -> void:
	var frame := Engine.get_process_frames()
	text = JSON.stringify({"distance": _distance, "ticks": _ticks, "delta": delta, "frame": frame})
	if frame == RELOAD_FRAME:
		get_tree().create_timer(0.0).timeout.connect(get_tree().reload_current_scene)


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"ui_cancel"):
		get_tree().quit()
	elif event.is_action_pressed(&"ui_accept"):
		get_tree().reload_current_scene()
