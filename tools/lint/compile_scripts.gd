extends SceneTree
## Compiles the scripts named after `--`, with warnings and missing types as errors.
##
## Godot's own `--check-only` takes one file, knows no autoloads, and lets warnings pass.

const WARNINGS := "debug/gdscript/warnings/"
const WARN := 1
const ERROR := 2


## Loading returns a script even when it did not compile, so only the log tells.
class ErrorCounter:
	extends Logger

	var count := 0

	func _log_error(
		_function: String,
		_file: String,
		_line: int,
		_code: String,
		_rationale: String,
		_editor_notify: bool,
		_error_type: int,
		_backtraces: Array[ScriptBacktrace]
	) -> void:
		count += 1


func _initialize() -> void:
	for property: Dictionary in ProjectSettings.get_property_list():
		var setting: String = property.name
		if setting.begins_with(WARNINGS) and is_same(ProjectSettings.get_setting(setting), WARN):
			ProjectSettings.set_setting(setting, ERROR)
	ProjectSettings.set_setting(WARNINGS + "untyped_declaration", ERROR)
	await ProjectSettings.settings_changed

	var errors := ErrorCounter.new()
	OS.add_logger(errors)
	for path: String in OS.get_cmdline_user_args():
		ResourceLoader.load(path, "", ResourceLoader.CACHE_MODE_IGNORE)
	OS.remove_logger(errors)
	print("Compiled %d scripts: %d errors" % [OS.get_cmdline_user_args().size(), errors.count])
	quit(1 if errors.count else 0)
