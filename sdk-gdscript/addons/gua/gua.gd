extends Node
## The plugin's autoload: publishes the game's UI in a debug build, and does nothing in a release.

const GuaDriver := preload("driver.gd")


func _enter_tree() -> void:
	var driver := GuaDriver.of(get_tree())
	if driver == null:
		return
	if driver.get_parent() == null:
		add_child(driver)
	driver.listen(0)
