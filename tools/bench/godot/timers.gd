extends Node
## Times runs of the virtual clock. Its arguments are the numbers of timers and of steps in a run.
##
## The timers repeat, and are spread out so that each is called once in each run.

const RUNS := 9
const STEP_MS := 16.0

var _timers := OS.get_cmdline_user_args()[0].to_int()
var _run_ms := OS.get_cmdline_user_args()[1].to_int() * STEP_MS
var _calls := 0


func _ready() -> void:
	_measure.call_deferred()


func _measure() -> void:
	# The project has no copy of the addon: the launcher brings one.
	var driver: Object = get_tree().get_meta(&"_gua_driver").get_ref()
	var addon: String = driver.get_script().resource_path.get_base_dir()
	var gua: RefCounted = load(addon.path_join("gua_auto_adapter.gd")).new()
	gua.clock_install(0.0, STEP_MS)
	gua.clock_pause()
	for index: int in _timers:
		gua.clock_schedule(_run_ms * (index + 0.5) / _timers, _count_call, _run_ms)
	var times := PackedInt64Array()
	for run: int in RUNS:
		var began := Time.get_ticks_usec()
		gua.clock_run_for(_run_ms)
		times.append(Time.get_ticks_usec() - began)
	times.sort()
	print("median_us ", float(times[RUNS >> 1]) if _calls == _timers * RUNS else NAN)


func _count_call() -> void:
	_calls += 1
