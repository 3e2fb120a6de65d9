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


func test_many_calls_keep_their_order_when_most_are_cancelled_on_the_way() -> bool:
	gua.clock_install()
	gua.clock_pause()
	var random := RandomNumberGenerator.new()
	random.seed = 7
	var plan := []
	for index in 300:
		var delay_ms := random.randi_range(2, 100)
		plan.append([delay_ms, index, gua.clock_schedule(delay_ms, _note.bind(index))])
	gua.clock_run_for(1.0)
	plan.sort()
	var kept := []
	for entry: Array in plan:
		if random.randf() < 0.4:
			kept.append(entry[1])
		else:
			expect(gua.clock_cancel(entry[2]), true)
	gua.clock_run_for(99.0, 7.0)
	return expect(_calls, kept)


func test_what_a_call_schedules_waits_for_the_next_step() -> bool:
	gua.clock_tick.connect(_note)
	gua.clock_install(0.0, 10.0)
	gua.clock_pause()
	gua.clock_schedule(0.0, gua.clock_schedule.bind(0.0, _note.bind("inner")))
	gua.clock_run_for(20.0)
	return expect(_calls, [0.01, "inner", 0.01])


func test_a_reset_drops_a_call_that_has_been_repeating() -> bool:
	for duration_ms: float in [2.0, 5.0]:
		gua.clock_install()
		gua.clock_pause()
		gua.clock_schedule(1.0, _note.bind("tick"), 1.0)
		gua.clock_run_for(duration_ms)
		gua.reset_context()
	return expect(_calls.size(), 7)


func _note(what: Variant) -> void:
	_calls.append(what)
