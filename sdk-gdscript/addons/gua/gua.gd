extends Node
## The plugin's autoload: publishes the game's UI. In an ordinary release it does nothing.

## An action that was published has a new value.
signal game_input_action_changed(action_id: String, value: Variant)

const GuaAdapter := preload("gua_auto_adapter.gd")
const GuaDriver := preload("driver.gd")
const GuaMarks := preload("marks.gd")

## For what this script has no method for, such as the virtual clock.
var adapter := GuaAdapter.new()


func _init() -> void:
	adapter.game_input_action_changed.connect(game_input_action_changed.emit)


func _enter_tree() -> void:
	var driver := GuaDriver.of(get_tree())
	if driver == null:
		return
	if driver.get_parent() == null:
		add_child(driver)
	driver.listen(0)


## Publishes a value for as long as [param node] is in the tree. By default it is the node's
## property of that name; [param getter] may be another property's path, or a callable.
## [param options] are those of the metadata [code]gua_observe[/code].
func observe(node: Node, value_name: String, getter: Variant = null, options := {}) -> void:
	GuaMarks.observe(
		node, value_name, options if getter == null else options.merged({"get": getter})
	)


## Makes a Node2D or Node3D a World object. [param fields] are its other metadata, such as
## [code]{"visible_to_player": true}[/code].
func add_world_object(node: Node, id: String, kind: String, fields := {}) -> void:
	GuaMarks.add_world_object(node, fields.merged({"id": id, "kind": kind}))


## As [method GuaAutoAdapter.configure_game_input_actions].
func configure_game_input_actions(
	context: String, actions: Array, allow_player_agents: bool = false
) -> bool:
	return adapter.configure_game_input_actions(context, actions, allow_player_agents)


## As [method GuaAutoAdapter.enable_raw_input].
func enable_raw_input(allow_player_agents: bool = false) -> bool:
	return adapter.enable_raw_input(allow_player_agents)


## As [method GuaAutoAdapter.get_game_input_action_value].
func get_game_input_action_value(action_id: String, otherwise: Variant = null) -> Variant:
	return adapter.get_game_input_action_value(action_id, otherwise)
