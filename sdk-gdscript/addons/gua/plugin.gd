@tool
extends EditorPlugin
## Makes enabling the plugin the whole set-up: it adds the autoload, and looks after exports.

const GuaDriver := preload("driver.gd")
const GuaExportPlugin := preload("export_plugin.gd")
const AUTOLOAD := "Gua"

var _export_plugin := GuaExportPlugin.new()


func _enter_tree() -> void:
	add_export_plugin(_export_plugin)
	_declare_flag(GuaDriver.PLAYER_SCREENSHOTS)
	if not ProjectSettings.has_setting("autoload/" + AUTOLOAD):
		add_autoload_singleton(AUTOLOAD, "res://addons/gua/gua.gd")
		ProjectSettings.save()


func _exit_tree() -> void:
	remove_export_plugin(_export_plugin)


func _disable_plugin() -> void:
	remove_autoload_singleton(AUTOLOAD)


## Lists it in the project's settings. It is saved only once it is on.
func _declare_flag(setting: String) -> void:
	ProjectSettings.set_setting(setting, ProjectSettings.get_setting(setting, false))
	ProjectSettings.set_initial_value(setting, false)
	ProjectSettings.set_as_basic(setting, true)
