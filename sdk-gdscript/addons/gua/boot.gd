extends SceneTree
## Runs a project with Gua, be the addon in it or not:
## [code]godot --path PROJECT -s /path/to/boot.gd --scene MAIN_SCENE[/code]

const GuaDriver := preload("driver.gd")
const GuaVariables := preload("generated/environment.gd")


# This runs before the game's autoloads are made.
func _init() -> void:
	if OS.has_environment(GuaVariables.SEED):
		seed(OS.get_environment(GuaVariables.SEED).to_int())
	var driver := GuaDriver.of(self)
	if driver != null:
		root.add_child(driver, false, Node.INTERNAL_MODE_FRONT)
	if driver == null or not driver.listen(0):
		printerr("Gua could not start, so the game ends.")
		quit(1)
