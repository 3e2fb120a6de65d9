extends "suite.gd"
## The metadata `gua_agent_…`, as a Player feels it.

const EXPOSURE := &"gua_agent_exposure"
const RULES := &"gua_agent_field_rules"
const ACTIONS := &"gua_agent_allowed_actions"


func _seen(id: String) -> Dictionary:
	for candidate: Dictionary in JSON.parse_string(gua.get_player_ui_tree_json()).nodes:
		if candidate.id == id:
			return candidate
	return {}


func _tells(words: String) -> bool:
	return words in gua.get_player_ui_tree_json()


func _play(action: String, id: String, fields: Dictionary = {}) -> int:
	return await act(action, id, fields, gua.enqueue_player_action)


func _redacted(path: String) -> Array:
	return [{"path": path, "mode": "redact"}]


func test_a_private_node_is_there_only_for_debug() -> bool:
	put(Button.new(), "Cheat").set_meta(EXPOSURE, "private")
	expect(_seen("Cheat"), {})
	expect(await _play("click", "Cheat"), GuaActions.GuaActionError.NODE_NOT_FOUND)
	return expect(await act("click", "Cheat"), 0)


func test_a_bad_policy_hides_its_node_and_no_other() -> bool:
	var faults := [
		[EXPOSURE, "privat"],
		[EXPOSURE, true],
		[RULES, _redacted("lable")],
		[RULES, [{"path": "label", "mode": "quantize", "quantum": 2}]],
		[RULES, [{"path": "state.focused", "mode": "replace", "replacement": true}]],
		[RULES, "label"],
		[ACTIONS, ["clik"]],
	]
	var fine: Button = put(Button.new(), "Fine")
	fine.grab_focus()
	for fault: Array in faults:
		var odd := put(Button.new(), "Odd")
		odd.set_meta(fault[0], fault[1])
		fine.text = str(fault)
		expect([_seen("Odd"), _seen("Fine").label], [{}, str(fault)])
		odd.remove_meta(fault[0])
		expect(_seen("Odd").label, "Odd")
		odd.free()
	return true


func test_a_policy_is_followed_as_it_changes_in_place() -> bool:
	var rules := _redacted("text")
	var actions := PackedStringArray(["focus"])
	var button := put(Button.new(), "Go", {"text": "Go on"})
	button.set_meta(RULES, rules)
	button.set_meta(ACTIONS, actions)
	expect([_seen("Go").label, _seen("Go").actions], ["Go on", ["focus"]])
	rules[0].path = "label"
	expect(_seen("Go").label, "[redacted]")
	actions[0] = "click"
	expect(_seen("Go").actions, ["click"])
	button.set_block_signals(true)
	button.set_meta(EXPOSURE, "private")
	return expect(_seen("Go"), {})


func test_a_policy_on_a_node_that_is_no_control_holds_for_all_below() -> bool:
	var layer := put(CanvasLayer.new(), "Layer")
	var panel := put(Control.new(), "Panel", {}, layer)
	put(Button.new(), "Go", {}, panel).set_meta(ACTIONS, ["click", "press_key"])
	layer.set_meta(RULES, _redacted("label"))
	layer.set_meta(ACTIONS, ["click", "focus"])
	var button := _seen("Layer/Panel/Go")
	expect([button.label, button.actions], ["[redacted]", ["click"]])
	layer.set_meta(EXPOSURE, "private")
	panel.set_meta(EXPOSURE, "auto")
	return expect(_tells("Layer"), false)


func test_a_control_outside_the_attached_root_keeps_it_private() -> bool:
	gua.attach(put(Button.new(), "Go", {"text": "Warp"}))
	expect(_tells("Warp"), true)
	set_meta(EXPOSURE, "private")
	return expect(_tells("Warp"), false)


func test_a_policy_reaches_rows_and_the_value_that_repeats_them() -> bool:
	var list: ItemList = put(ItemList.new(), "Hand", {"size": Vector2(200, 200)})
	list.add_item("Ace")
	list.select(0)
	list.set_meta(RULES, _redacted("label") + _redacted("text"))
	expect([_tells("Ace"), node("Hand").value], [false, "Ace"])
	expect(await _play("select", "Hand", {"value": "Ace"}), GuaActions.GuaActionError.INVALID_VALUE)
	expect(await act("select", "Hand", {"value": "Ace"}), 0)
	list.set_meta(ACTIONS, [])
	return expect(await _play("select", "Hand$item:0"), GuaActions.GuaActionError.UNSUPPORTED)


func test_a_policy_reaches_built_in_nodes_but_not_the_games_own() -> bool:
	var dialog: AcceptDialog = put(AcceptDialog.new(), "Ask", {"ok_button_text": "Detonate"})
	put(Button.new(), "Help", {"text": "Help"}, dialog)
	dialog.show()
	expect(_tells("Detonate"), true)
	dialog.set_meta(RULES, _redacted("label") + _redacted("text"))
	return expect([_tells("Detonate"), _seen("Ask/Help").label], [false, "Help"])


func test_no_label_borrows_withheld_words() -> bool:
	var row := put(HBoxContainer.new(), "Row")
	var before := put(Label.new(), "Before", {"text": "Boss health:"}, row)
	put(HSlider.new(), "Bar", {}, row)
	var inside := put(Label.new(), "Inside", {"text": "Mimic"}, put(Button.new(), "Chest"))
	await frames()
	expect([_seen("Row/Bar").label, _seen("Chest").label], ["Boss health", "Mimic"])
	before.set_meta(EXPOSURE, "private")
	inside.set_meta(RULES, _redacted("text"))
	expect([_seen("Row/Bar").label, _seen("Chest").label], ["Bar", "Chest"])
	return expect([node("Row/Bar").label, node("Chest").label], ["Boss health", "Mimic"])


func test_a_private_page_or_menu_takes_its_title_along() -> bool:
	var tabs := put(TabContainer.new(), "Tabs", {"size": Vector2(300, 200)})
	put(Control.new(), "Cheats", {}, tabs).set_meta(EXPOSURE, "private")
	put(Control.new(), "Sound", {}, tabs)
	var bar := put(MenuBar.new(), "Bar", {"position": Vector2(0, 300)})
	put(PopupMenu.new(), "Cheats", {}, bar).set_meta(EXPOSURE, "private")
	await frames()
	expect([_tells("Cheats"), node("Tabs").value], [false, "Cheats"])
	expect(
		await _play("select", "Tabs", {"value": "Cheats"}), GuaActions.GuaActionError.INVALID_VALUE
	)
	expect(await _play("select", "Tabs", {"value": "Sound"}), 0)
	return expect([_seen("Tabs").value, _seen("Tabs").state.selectedIndex], ["Sound", 0.0])


func test_ui_on_a_private_display_is_private() -> bool:
	var viewport: SubViewport = put(SubViewport.new(), "Screen")
	put(Button.new(), "Go", {"text": "Warp"}, viewport)
	var sprite := put(Sprite2D.new(), "Sprite", {"texture": viewport.get_texture()})
	expect(_tells("Warp"), true)
	sprite.set_meta(EXPOSURE, "private")
	return expect(_tells("Warp"), false)
