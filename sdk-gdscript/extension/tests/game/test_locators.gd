extends "suite.gd"
## Locators and waits, awaited in the game's own process.

const Game := preload("../../../addons/gua/gua_game.gd")

var _game := Game.new()


func test_a_click_waits_for_its_button_to_be_enabled() -> bool:
	var button: Button = put(Button.new(), "Go", {"text": "Go", "disabled": true})
	button.pressed.connect(button.set_text.bind("Gone"))
	get_tree().create_timer(0.2).timeout.connect(button.set_disabled.bind(false))
	expect(await _game.get_by_role("button", "Go").click(), true)
	expect(button.text, "Gone")
	return expect(await _game.get_by_text("Gone").expect({"enabled": true}), true)


func test_a_locator_narrows_by_ancestor_and_by_place() -> bool:
	put(CheckBox.new(), "Outside")
	var row := put(HBoxContainer.new(), "Row", {"position": Vector2(0, 100)})
	put(CheckBox.new(), "First", {}, row)
	var second: CheckBox = put(CheckBox.new(), "Second", {}, row)
	expect(await _game.get_by_id("Row").get_by_role("checkbox").nth(1).set_checked(true), true)
	return expect(second.button_pressed, true)


func test_criteria_keep_their_own_scope_inside_another() -> bool:
	var row := put(HBoxContainer.new(), "Row")
	put(CheckBox.new(), "Box", {}, put(HBoxContainer.new(), "Cell", {}, row))
	put(Panel.new(), "Elsewhere")
	var in_a_cell := {"role": "checkbox", "within": {"id": "Row/Cell"}}
	expect(await _game.get_by_id("Row").locator(in_a_cell).expect(), true)
	var elsewhere := _game.get_by_id("Elsewhere").locator(in_a_cell)
	return expect(await elsewhere.expect({"present": false}), true)


func test_a_failure_names_its_line_and_stops_the_steps_after_it() -> bool:
	var field: LineEdit = put(LineEdit.new(), "Name")
	_game.timeout_ms = 50
	expect(await _game.get_by_text("Nowhere").expect(), false)
	expect(_game.failure.contains("test_locators.gd:"), true)
	expect(_game.failure.contains("Nowhere"), true)
	_game.timeout_ms = 5000
	expect(await _game.get_by_id("Name").fill("Ada"), false)
	_game.failure = ""
	expect(await _game.get_by_id("Name").fill("Grace"), true)
	return expect(field.text, "Grace")


func test_a_misspelled_criterion_is_refused_by_name() -> bool:
	expect(await _game.locator({"nmae": "Go"}).click(), false)
	return expect(_game.failure.contains("nmae"), true)


func test_a_second_nth_and_a_null_value_are_refused() -> bool:
	var field: LineEdit = put(LineEdit.new(), "Name")
	expect(await _game.get_by_role("textbox").nth(2).nth(0).fill("Ada"), false)
	expect(_game.failure.contains("a second nth"), true)
	_game.failure = ""
	expect(await _game.get_by_id("Name").fill(null), false)
	return expect(field.text, "")


func test_a_step_that_is_not_awaited_is_a_failure_until_it_ends() -> bool:
	put(Button.new(), "Go", {"text": "Go"})
	_game.get_by_text("Go").expect()
	expect(_game.failure.contains("test_locators.gd:"), true)
	expect(_game.failure.contains("`await`"), true)
	expect(await _game.get_by_text("Go").click(), true)
	return expect(_game.failure, "")
