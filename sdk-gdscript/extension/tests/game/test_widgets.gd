extends "suite.gd"
## Controls and settings that only Godot has.


func test_a_tree_rows_arrow_box_and_button_take_clicks() -> bool:
	var tree: Tree = put(Tree.new(), "Quests", {"size": Vector2(300, 200)})
	var quest := tree.create_item()
	quest.collapsed = true
	var step := tree.create_item(quest)
	step.set_cell_mode(0, TreeItem.CELL_MODE_CHECK)
	step.set_editable(0, true)
	var icon := PlaceholderTexture2D.new()
	icon.size = Vector2(16, 16)
	step.add_button(0, icon, 7, false, "Drop")
	var pressed := []
	tree.button_clicked.connect(func(...arguments: Array) -> void: pressed.append(arguments[2]))

	expect(await act("select", "Quests$item:0.0"), GuaActions.GuaActionError.HIDDEN)
	expect(await act("click", "Quests$item:0$fold:0"), 0)
	expect(await act("select", "Quests$item:0.0"), 0)
	expect([step.is_selected(0), step.is_checked(0)], [true, false])
	expect(await act("set_checked", "Quests$item:0.0$check:0", {"bool_value": true}), 0)
	expect(await act("click", "Quests$item:0.0$button:0.0"), 0)
	return expect([step.is_checked(0), pressed], [true, [7]])


func test_a_box_that_a_click_does_not_turn_is_not_reported_as_checked() -> bool:
	var box: CheckBox = put(CheckBox.new(), "Sound", {"button_mask": MOUSE_BUTTON_MASK_RIGHT})
	var refused := GuaActions.GuaActionError.INVALID_VALUE
	expect(await act("set_checked", "Sound", {"bool_value": true}), refused)

	# A game may turn the box by itself.
	box.gui_input.connect(
		func(event: InputEvent) -> void:
			if event.is_pressed():
				box.set_pressed_no_signal(true)
	)
	return expect(await act("set_checked", "Sound", {"bool_value": true}), 0)


func test_a_far_row_of_a_long_tree_is_scrolled_in() -> bool:
	var tree: Tree = put(Tree.new(), "Rows", {"size": Vector2(300, 200), "hide_root": true})
	var top := tree.create_item()
	for index in 500:
		var row := tree.create_item(top)
		row.set_text(0, "Row %d" % index)
		row.custom_minimum_height = 20 + index % 7 * 10
	expect(await act("select", "Rows", {"value": "Row 432"}), 0)
	return expect(tree.get_selected().get_text(0), "Row 432")


func test_a_foldable_container_unfolds_by_its_title() -> bool:
	var more := put(FoldableContainer.new(), "More", {"title": "More", "folded": true})
	put(Button.new(), "Inside", {}, more)
	expect(await act("set_checked", "More$title:0", {"bool_value": true}), 0)
	return expect(await act("click", "More/Inside"), 0)


func test_a_window_closes_by_its_own_button() -> bool:
	var window: Window = put(Window.new(), "Map", {"position": Vector2i(100, 100)})
	window.close_requested.connect(window.hide)
	expect(await act("click", "Map$close:0"), 0)
	return expect(window.visible, false)


func test_keys_reach_a_field_beside_a_window_that_has_the_focus() -> bool:
	var field: LineEdit = put(LineEdit.new(), "Field")
	var window := put(Window.new(), "Map", {"position": Vector2i(200, 200)})
	(put(LineEdit.new(), "Search", {}, window) as LineEdit).grab_focus()
	expect(node("Map/Search").state.focused, true)
	expect(await act("press_key", "Field", {"key": "a"}), 0)
	return expect([field.text, node("Field").state.focused], ["a", true])


func test_text_over_the_max_length_is_refused_whole() -> bool:
	var field: LineEdit = put(LineEdit.new(), "Initials", {"max_length": 3, "text": "AB"})
	expect(
		await act("set_value", "Initials", {"value": "WXYZ"}),
		GuaActions.GuaActionError.INVALID_VALUE
	)
	return expect(field.text, "AB")


func test_an_option_is_also_named_by_its_metadata() -> bool:
	var options: OptionButton = put(OptionButton.new(), "Language")
	options.add_item("English")
	options.add_item("Deutsch")
	options.set_item_metadata(1, "de")
	expect(await act("select", "Language", {"value": "de"}), 0)
	return expect(node("Language").value, "Deutsch")


func test_a_button_made_of_a_label_is_named_by_it() -> bool:
	put(Label.new(), "Caption", {"text": "Buy"}, put(TextureButton.new(), "Slot"))
	return expect(node("Slot").label, "Buy")


func test_a_tooltip_is_not_in_the_way() -> bool:
	put(Button.new(), "Help", {"size": Vector2(40, 40), "tooltip_text": "Long\nwords\n".repeat(4)})
	put(Button.new(), "Next", {"position": Vector2(40, 60), "size": Vector2(10, 30)})
	var motion := InputEventMouseMotion.new()
	motion.position = Vector2(20, 20)
	Input.parse_input_event(motion)
	await frames(60)
	expect(get_viewport().get_embedded_subwindows().size(), 1)
	return expect(await act("click", "Next"), 0)


func test_code_that_polls_sees_a_key_in_process_and_in_physics() -> bool:
	var seen := {}
	var look := func(where: String) -> void:
		if Input.is_action_pressed(&"ui_right"):
			seen[where] = true
	get_tree().process_frame.connect(look.bind("process"))
	get_tree().physics_frame.connect(look.bind("physics"))
	expect(await act("press_key", "", {"key": "ArrowRight"}), 0)
	return expect([seen.size(), Input.is_action_pressed(&"ui_right")], [2, false])


func test_long_rich_text_scrolls() -> bool:
	var credits := {"size": Vector2(200, 100), "text": "A name\n".repeat(40)}
	var label: RichTextLabel = put(RichTextLabel.new(), "Credits", credits)
	expect(await act("scroll", "Credits$scroll:0", {"delta_y": 50}), 0)
	return expect(label.get_v_scroll_bar().value, 50.0)


func test_a_menus_heading_is_text_and_a_plain_separator_is_nothing() -> bool:
	var menu: PopupMenu = put(PopupMenu.new(), "Menu")
	menu.add_separator("Recent")
	menu.add_separator()
	return expect([node("Menu$item:0").text, node("Menu$item:1")], ["Recent", {}])


func test_a_paragraph_beside_a_field_does_not_name_it() -> bool:
	var row := put(HBoxContainer.new(), "Row")
	var words: Label = put(Label.new(), "Words", {"text": "Name:"}, row)
	put(LineEdit.new(), "Field", {}, row)
	await frames()
	expect(node("Row/Field").label, "Name")
	words.text = "Welcome.\nPlease read on."
	await frames()
	return expect(node("Row/Field").label, "Field")
