extends "suite.gd"
## The hook for controls that a game draws itself.

const GuaHook := preload("../../../addons/gua/generated/adapter.gd")


class Drawn:
	extends Control

	var describe: Callable
	var perform := func(_request: Dictionary) -> Variant: return false
	var clicks: Array[Vector2] = []

	func _gui_input(event: InputEvent) -> void:
		if event is InputEventMouseButton and event.is_pressed():
			clicks.append(event.position)

	func _gua_describe() -> Variant:
		return describe.call()

	func _gua_perform(request: Dictionary) -> Variant:
		return perform.call(request)


func drawn(description: Variant) -> Drawn:
	var describe := func() -> Variant: return description
	return put(Drawn.new(), "Drawn", {"size": Vector2(100, 40), "describe": describe})


func test_the_generated_classes_describe_and_operate_a_control() -> bool:
	var description := GuaHook.GuaControlDescription.new()
	description.role = "slider"
	description.label = "Volume"
	drawn(description).perform = func(request: Dictionary) -> Variant:
		var operation := GuaHook.GuaOperation.from_dict(request) as GuaHook.GuaSetNumberOperation
		if operation.number == 13:
			return "that is unlucky"
		description.value = str(operation.number)
		return true
	expect(await act("set_value", "Drawn", {"value": "2.5"}), 0)
	expect(
		await act("set_value", "Drawn", {"value": "13"}), GuaActions.GuaActionError.INVALID_VALUE
	)
	return expect([node("Drawn").label, node("Drawn").value], ["Volume", "2.5"])


func test_a_part_that_the_game_leaves_to_gua_gets_a_real_click() -> bool:
	var slot := {"role": "button", "label": "Sword", "bounds": {"x": 60, "y": 0, "w": 40, "h": 40}}
	var control := drawn({"parts": [slot]})
	var asked := []
	control.perform = func(request: Dictionary) -> void: asked.append(request)
	expect(await act("click", "Drawn$part:0"), 0)
	return expect([asked, control.clicks], [[{"type": "click", "part": 0}], [Vector2(80, 20)]])


func test_an_operation_that_nobody_performs_is_unsupported() -> bool:
	drawn({"role": "textbox"})
	return expect(
		await act("set_value", "Drawn", {"value": "x"}), GuaActions.GuaActionError.UNSUPPORTED
	)


func test_a_bad_description_costs_only_itself() -> bool:
	put(Button.new(), "Start")
	var control := drawn({"role": "teapot"})
	expect([node("Drawn").role, node("Start").role], ["panel", "button"])
	control.describe = func() -> Variant: return {"state": {"scrollX": 1, "focused": true}}
	control.name = "Lopsided"
	return expect(node("Lopsided").has("state"), false)


func test_a_hook_may_free_other_controls_and_read_the_tree() -> bool:
	var control := drawn({})
	put(Button.new(), "Doomed")
	control.describe = func() -> Variant:
		gua.get_ui_tree_json()
		gua.update()
		if has_node(^"Doomed"):
			$Doomed.free()
		return {"label": "Survivor"}
	expect(node("Drawn").label, "Survivor")
	return expect(node("Doomed"), {})


func test_odd_text_survives_and_a_dictionary_that_holds_itself_is_refused() -> bool:
	var description := {"label": 'a\u0001"b'}
	drawn(description)
	expect(gua.get_ui_tree_json().contains('a\\u0001\\"b'), true)
	description.state = description
	expect(node("Drawn").label, "Drawn")
	description.clear()
	return true
