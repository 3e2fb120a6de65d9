extends "suite.gd"
## The virtual clock from the game's own code.

var _calls := []


func test_calls_run_in_order_of_time_before_the_tick_that_reaches_them() -> bool:
	gua.clock_tick.connect(_note)
	gua.clock_schedule(25.0, _note.bind("late"))
	gua.clock_schedule(10.0, _note.bind("again"), 10.0)
	gua.clock_cancel(gua.clock_schedule(5.0, _note.bind("cancelled")))
	gua.clock_install(1000.0, 15.0)
	gua.clock_pause()
	expect(gua.clock_run_for(30.0).now_ms, 1030.0)
	return expect(_calls, ["again", 0.015, "again", "late", "again", 0.015])


func test_a_reset_drops_what_was_scheduled() -> bool:
	gua.clock_tick.connect(_note)
	gua.clock_install()
	gua.clock_schedule(1.0, _note.bind("stale"))
	gua.reset_context()
	expect(gua.clock_pause().error, "not_installed")
	gua.clock_schedule(1.0, _note.bind("fresh"))
	gua.clock_install()
	gua.clock_pause()
	gua.clock_run_for(1.0)
	return expect(_calls, ["fresh", 0.001])


func _note(what: Variant) -> void:
	_calls.append(what)
