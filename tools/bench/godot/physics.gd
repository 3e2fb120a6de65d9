extends Node3D
## A floor of crates, and the time that the game's thread spends on each batch of queries.

const SIDE := 32
const BATCHES_PER_REPORT := 60

var _session: RefCounted
var _times: Array[int] = []


func _ready() -> void:
	var shape := BoxShape3D.new()
	for index: int in SIDE * SIDE:
		var crate := StaticBody3D.new()
		var solid := CollisionShape3D.new()
		solid.shape = shape
		crate.position = Vector3(index % SIDE, 0, floorf(index / float(SIDE))) * 2
		crate.add_child(solid)
		add_child(crate)
	_session = (get_tree().get_meta(&"_gua_driver") as WeakRef).get_ref().session
	_session.grant_physics({}, {"manual": true})


func _physics_process(_delta: float) -> void:
	var began := Time.get_ticks_usec()
	if _session.pump_physics():
		_times.append(Time.get_ticks_usec() - began)
	if _times.size() == BATCHES_PER_REPORT:
		_times.sort()
		print("median_us ", _times[BATCHES_PER_REPORT >> 1])
		_times.clear()
