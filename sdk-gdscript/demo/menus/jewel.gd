extends StaticBody3D
## The gem above the title. It is a real body, which the pointer's ray finds, and spins at a click.

const SPIN_SECONDS := 0.9

var _spin: Tween


func _input_event(
	_camera: Camera3D, event: InputEvent, _point: Vector3, _normal: Vector3, _shape: int
) -> void:
	if event is InputEventMouseButton and event.is_pressed() and not (_spin and _spin.is_running()):
		_spin = create_tween().set_trans(Tween.TRANS_CUBIC).set_ease(Tween.EASE_OUT)
		_spin.tween_property(self, "rotation:y", TAU, SPIN_SECONDS).from(0.0)
