@tool
extends EditorPlugin
## Makes enabling the plugin the whole set-up: it adds the autoload, and looks after exports.

const GuaDriver := preload("driver.gd")
const GuaExportPlugin := preload("export_plugin.gd")
const AUTOLOAD := "Gua"
const AUTOLOAD_SETTING := "autoload/" + AUTOLOAD
const AUTOLOAD_SCRIPT := "res://addons/gua/gua.gd"

var _export_plugin := GuaExportPlugin.new()


func _enter_tree() -> void:
	add_export_plugin(_export_plugin)
	_declare_flag(GuaDriver.PLAYER_SCREENSHOTS)
	if _needs_autoload():
		var is_global := str(ProjectSettings.get_setting(AUTOLOAD_SETTING, "*")).begins_with("*")
		add_autoload_singleton(AUTOLOAD, AUTOLOAD_SCRIPT)
		# Godot has named the script by its UID, which is lost when this folder is replaced.
		ProjectSettings.set_setting(AUTOLOAD_SETTING, ("*" if is_global else "") + AUTOLOAD_SCRIPT)
		ProjectSettings.save()


func _exit_tree() -> void:
	remove_export_plugin(_export_plugin)


func _disable_plugin() -> void:
	remove_autoload_singleton(AUTOLOAD)


## Whether it is missing, or names our script by a UID, be that current or lost.
func _needs_autoload() -> bool:
	var target := str(ProjectSettings.get_setting(AUTOLOAD_SETTING, "")).trim_prefix("*")
	if not target.begins_with("uid://"):
		return target.is_empty()
	var id := ResourceUID.text_to_id(target)
	return not ResourceUID.has_id(id) or ResourceUID.get_id_path(id) == AUTOLOAD_SCRIPT


## Lists it in the project's settings. It is saved only once it is on.
func _declare_flag(setting: String) -> void:
	ProjectSettings.set_setting(setting, ProjectSettings.get_setting(setting, false))
	ProjectSettings.set_initial_value(setting, false)
	ProjectSettings.set_as_basic(setting, true)
