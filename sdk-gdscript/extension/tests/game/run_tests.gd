extends SceneTree
## Runs each `test_` method of each suite on a fresh stage. A script error fails a test too.

const SUITES: Array[GDScript] = [
	preload("test_auto_adapter.gd"),
	preload("test_clock.gd"),
	preload("test_custom_controls.gd"),
	preload("test_freshness.gd"),
	preload("test_game_input.gd"),
	preload("test_locators.gd"),
	preload("test_physics.gd"),
	preload("test_policies.gd"),
	preload("test_state.gd"),
	preload("test_textures.gd"),
	preload("test_widgets.gd"),
]


func _initialize() -> void:
	var counts := {true: 0, false: 0}
	for script in SUITES:
		for method in script.get_script_method_list():
			if method.name.begins_with("test_"):
				counts[await _passes(script, method.name)] += 1
	print("%d passed, %d failed" % [counts[true], counts[false]])
	quit(1 if counts[false] > 0 else 0)


func _passes(script: GDScript, test: String) -> bool:
	await process_frame
	var suite: Control = script.new()
	root.add_child(suite)
	await suite.frames()
	# A script error ends the test before its last line, which returns true.
	var passed: bool = await suite.call(test) == true and suite.failures.is_empty()
	print("ok   " if passed else "FAIL ", test)
	for failure: String in suite.failures:
		print("       ", failure)
	suite.queue_free()
	return passed
