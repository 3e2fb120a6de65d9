extends SceneTree
## Reads each document on a list with the generated classes, and prints what they write back.
##
## The list is a JSON file, named after `--`, of `{script, definition, given}`. Each answer is a
## line of JSON: `{written}`, or `{problem}` if the document does not fit.


func _initialize() -> void:
	var list := OS.get_cmdline_user_args()[0]
	var folder := list.get_base_dir()
	var wire_script: GDScript = load(folder.path_join("wire.gd"))
	for case: Dictionary in JSON.parse_string(FileAccess.get_file_as_string(list)):
		var wire: Object = wire_script.new(case.given)
		var script: GDScript = load(folder.path_join(str(case["script"])))
		var parsed: Variant = _read(script, str(case.definition), wire)
		var problem: String = wire.call(&"problem")
		var written: Variant = null if problem else wire_script.call(&"write", parsed)
		var answer := {"problem": problem} if problem else {"written": written}
		print(_json_text(answer))
	quit()


## Godot's own JSON writer leaves most control characters unescaped.
func _json_text(value: Variant) -> String:
	var text := JSON.stringify(value, "", false, true)
	for code: int in range(1, 32):
		text = text.replace(char(code), "\\u%04x" % code)
	return text


func _read(script: GDScript, definition: String, wire: Object) -> Variant:
	var type: GDScript = script.get_script_constant_map().get("Gua" + definition)
	if type == null:
		return script.call("read_" + definition.to_snake_case(), wire)
	if type.has_method(&"from_dict") and _fits(type, wire):
		return type.call(&"from_dict", wire.get(&"value"))
	return type.call(&"read", wire)


func _fits(type: GDScript, wire: Object) -> bool:
	type.call(&"read", wire)
	return wire.call(&"problem") == ""
