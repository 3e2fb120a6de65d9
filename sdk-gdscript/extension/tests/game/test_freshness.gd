extends "suite.gd"
## Skipping work never makes the tree stale: after any change, the frame that the adapter publishes
## by itself equals a full reading, and that of a mirror which has seen no earlier frame. So neither
## may change the revision.

const SEED := 20
const ROUNDS := 600
const TURNS_PER_MIRROR := 7

var _random := RandomNumberGenerator.new()
var _socket := WebSocketPeer.new()


func test_no_change_is_missed() -> bool:
	_random.seed = SEED
	await _connect_a_client()
	for index in 24:
		_add_node()
	var revisions := {}
	for turn in ROUNDS:
		# After the frame's own publishing, where a game's changes are made.
		var change := _change(_pick(get_tree().get_nodes_in_group(&"changing")))
		await frames(1)
		var published: int = gua.get_context_status().revision
		if turn % TURNS_PER_MIRROR == 0:
			gua.attach(self)
		gua.get_ui_tree_json()
		expect([turn, change, gua.get_context_status().revision], [turn, change, published])
		revisions[published] = true
	return expect(revisions.size() > ROUNDS / 4.0, true)


func test_a_first_reading_may_come_while_a_branch_enters() -> bool:
	var menu := Control.new()
	put(Button.new(), "Play", {}, menu)
	var cheats := put(Button.new(), "Cheats", {}, menu)
	var read_and_trim := func() -> void:
		_read_afresh()
		cheats.free()
	menu.tree_entered.connect(read_and_trim)
	put(menu, "Menu")
	return expect(_ids(), ["root", "Menu", "Menu/Play"])


func test_a_first_reading_may_come_while_a_branch_leaves() -> bool:
	var menu := put(Control.new(), "Menu")
	put(Button.new(), "Play", {}, menu)
	menu.tree_exiting.connect(_read_afresh)
	remove_child(menu)
	expect(_ids(), ["root"])
	menu.free()
	put(Label.new(), "Next")
	return expect(_ids(), ["root", "Next"])


func test_a_first_reading_may_come_as_a_control_is_seen_off() -> bool:
	var menu := put(Control.new(), "Menu")
	var dock := put(Control.new(), "Dock")
	child_exiting_tree.connect(_read_afresh.unbind(1))
	menu.reparent(dock)
	expect(_ids(), ["root", "Dock", "Dock/Menu"])
	dock.free()
	return expect(_ids(), ["root"])


func test_a_control_that_a_leaving_parent_gained_comes_back_with_it() -> bool:
	var menu := put(Control.new(), "Menu")
	expect(_ids(), ["root", "Menu"])
	menu.tree_exiting.connect(put.bind(Label.new(), "Late", {}, menu), CONNECT_ONE_SHOT)
	remove_child(menu)
	expect(_ids(), ["root"])
	add_child(menu)
	return expect(_ids(), ["root", "Menu", "Menu/Late"])


func _read_afresh() -> void:
	gua.attach(self)
	gua.get_ui_tree_json()


func _ids() -> Array:
	return nodes().map(func(it: Dictionary) -> String: return it.id)


func _connect_a_client() -> void:
	gua.start_inspector_bridge()
	_socket.connect_to_url(gua.inspector_bridge_url())
	while _socket.get_ready_state() == WebSocketPeer.STATE_CONNECTING:
		await frames(1)
		_socket.poll()


func _pick(choices: Array) -> Variant:
	return choices[_random.randi() % choices.size()]


func _add_node() -> void:
	var holders := [Control, Node2D, CanvasLayer, VBoxContainer, ScrollContainer, TabContainer]
	var leaves := [Label, RichTextLabel, Button, CheckBox, LinkButton, LineEdit, TextEdit]
	leaves += [HSlider, SpinBox, ProgressBar, OptionButton, ItemList, TabBar, FoldableContainer]
	var parents := [self] + get_tree().get_nodes_in_group(&"holders")
	var kind: Variant = _pick(holders + leaves)
	var child: Node = kind.new()
	child.add_to_group(&"changing")
	if kind in holders:
		child.add_to_group(&"holders")
	for word: String in ["one", "two", "three"]:
		for method: StringName in [&"add_item", &"add_tab"]:
			if child.has_method(method):
				child.call(method, word)
	_pick(parents).add_child(child)


func _change(target: Node) -> String:
	var changes := _changes_for(target)
	var change: String = _pick(changes.keys())
	match change:
		"free":
			if target.get_child_count() == 0:
				target.free()
				_add_node()
		"add":
			_add_node()
		"parent":
			_move_elsewhere(target)
		"order":
			target.get_parent().move_child(target, 0)
		_:
			if target.has_method(change):
				target.callv(change, changes[change])
			else:
				target.set(change, changes[change])
	return change + " of " + (target.get_class() if is_instance_valid(target) else "a leaf")


## It is renamed on the way, where the engine does not announce that.
func _move_elsewhere(target: Node) -> void:
	target.get_parent().remove_child(target)
	target.name = "moved %d" % _random.randi()
	_pick([self] + get_tree().get_nodes_in_group(&"holders")).add_child(target)


## Each property or method of `target` that can change the tree, with a value for it.
func _changes_for(target: Node) -> Dictionary:
	var flag := _random.randf() < 0.5
	var number := _random.randi_range(0, 2)
	var word := "word %d" % _random.randi_range(0, 99)
	var point := Vector2(_random.randi_range(20, 99), _random.randi_range(20, 99))
	var changes := {"free": null, "add": null, "parent": null, "order": null, "name": word}
	changes["metadata/gua_id"] = _pick([null, "id %d" % _random.randi()])
	changes["metadata/gua_sensitive"] = _pick([null, null, false, flag])
	var known := {
		"visible": number > 0,
		"modulate": Color(1, 1, 1, number),
		"self_modulate": Color(1, 1, 1, number),
	}
	for property: String in ["position", "offset", "size"]:
		known[property] = point
	for property: String in ["text", "title", "tooltip_text", "placeholder_text"]:
		known[property] = word
	for property: String in ["disabled", "editable", "toggle_mode", "button_pressed", "secret"]:
		known[property] = flag
	for property: String in ["allow_greater", "uppercase", "folded"]:
		known[property] = flag
	for property: String in ["value", "min_value", "rotation", "selected", "caret_column"]:
		known[property] = number
	known.merge({"accessibility_name": word, "set_item_text": [number, word]})
	known.merge({"set_item_disabled": [number, flag], "set_item_selectable": [number, flag]})
	known.merge({"set_tab_title": [0, word], "set_tab_disabled": [0, flag], "select_all": []})
	known.merge({"deselect_all": [], "set_value_no_signal": [number]})
	if target is LineEdit:
		known.merge({"deselect": [], "select": [0, number + 1]})
	for change: String in known:
		var no_tabs: bool = target is TabContainer and target.get_tab_count() == 0
		if change in target and not (no_tabs and change.begins_with("set_tab")):
			changes[change] = known[change]
	return changes
