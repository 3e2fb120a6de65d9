extends SceneTree
## Runs a project with Gua, be the addon in it or not:
## [code]godot --path PROJECT -s /path/to/boot.gd --scene MAIN_SCENE[/code]

const GuaDriver := preload("driver.gd")
const GuaPublisher := preload("publisher.gd")
const GuaVariables := preload("generated/environment.gd")
const CONTEXT := "gameplay"

var _publisher: GuaPublisher


# This runs before the game's autoloads are made.
func _init() -> void:
	if OS.has_environment(GuaVariables.SEED):
		seed(OS.get_environment(GuaVariables.SEED).to_int())
	if OS.has_environment(GuaVariables.PUBLICATIONS):
		_publisher = GuaPublisher.new(OS.get_environment(GuaVariables.PUBLICATIONS))
		node_added.connect(_publisher.consider)
		root.ready.connect(_publisher.warn_of_unmatched)
	var driver := GuaDriver.of(self)
	if driver != null:
		root.add_child(driver, false, Node.INTERNAL_MODE_FRONT)
	if OS.has_environment(GuaVariables.INPUT_ACTIONS):
		# The game may add to its InputMap as it starts.
		await root.ready
	if driver == null or not (_grant_physics(driver) and _grant_input(driver) and driver.listen(0)):
		printerr("Gua could not start, so the game ends.")
		quit(1)


## Whoever starts a game for a Player with these means them for that Player.
func _grant_input(driver: Node) -> bool:
	if OS.get_environment(GuaVariables.RAW_INPUT) == "1":
		driver.session.input().grant_raw(true, true)
	var actions := Array(OS.get_environment(GuaVariables.INPUT_ACTIONS).split(",", false))
	return actions.is_empty() or driver.publish_actions(CONTEXT, actions, true)


# Given a script, Godot carries on without a scene whose uid it does not know.
func _initialize() -> void:
	var driver := GuaDriver.of(self)
	if current_scene == null and driver != null:
		driver.session.stop()
		printerr("The scene did not load, so the game ends.")
		quit(1)


func _grant_physics(driver: Node) -> bool:
	if OS.get_environment(GuaVariables.PHYSICS_QUERIES) != "1":
		return true
	var problem: String = driver.session.grant_physics({}, {})
	if not problem.is_empty():
		printerr("Gua cannot grant physics queries: " + problem)
	return problem.is_empty()
