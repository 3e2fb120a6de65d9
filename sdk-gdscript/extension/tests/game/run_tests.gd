extends SceneTree
## Runs each `test_` method of each `test_` script on a fresh stage. A script error fails it too.


func _initialize() -> void:
	var counts := {true: 0, false: 0}
	for script in _suites():
		# One that does not parse has no methods.
		counts[false] += int(not script.can_instantiate())
		for method in script.get_script_method_list():
			if method.name.begins_with("test_"):
				counts[await _passes(script, method.name)] += 1
	print("%d passed, %d failed" % [counts[true], counts[false]])
	quit(0 if counts[true] > 0 and counts[false] == 0 else 1)


func _suites() -> Array[GDScript]:
	var folder: String = get_script().resource_path.get_base_dir()
	var suites: Array[GDScript] = []
	for file in DirAccess.get_files_at(folder):
		if file.match("test_*.gd"):
			suites.append(load(folder.path_join(file)))
	return suites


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
