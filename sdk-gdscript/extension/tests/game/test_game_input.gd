extends "suite.gd"
## Game input as Godot's own functions see it.

const GuaInputs := preload("../../../addons/gua/generated/game_input.gd")
const TARGETS: Array[String] = ["hop", "west", "east", "north", "south"]

var _owner: int
var _seen := PackedStringArray()
var _fails_on := ""


func _ready() -> void:
	for target in TARGETS:
		if not InputMap.has_action(target):
			InputMap.add_action(target, 0.0)
	var actions := ["hop", "run=west/east", "move=west/east/north/south"]
	gua.configure_game_input_actions("test", actions + [{"id": "say", "value_type": "text"}])
	gua.enable_raw_input()
	_owner = gua.create_game_input_owner()


func _exit_tree() -> void:
	gua.release_game_input_owner(_owner)


func _physics_process(_delta: float) -> void:
	if Input.is_action_just_pressed("hop"):
		_seen.append("tick")


func _process(_delta: float) -> void:
	if Input.is_action_just_pressed("hop"):
		_seen.append("frame")


func _input(event: InputEvent) -> void:
	if event.is_action_pressed("hop"):
		_seen.append("event")
	if event is InputEventKey and event.as_text_keycode() == _fails_on:
		print({}[_fails_on])


func test_a_press_is_just_pressed_once_for_every_kind_of_code() -> bool:
	for accumulates: bool in [false, true]:
		Input.use_accumulated_input = accumulates
		_seen.clear()
		expect(await _play({"type": "press_game_input_action", "actionId": "hop"}), 0)
		expect(_seen, PackedStringArray(["event", "tick", "frame"]))
	return expect(Input.is_action_pressed("hop"), false)


func test_a_vector_and_an_axis_share_their_targets() -> bool:
	await _hold("move", Vector2(0.5, -0.25))
	expect(Input.get_vector("west", "east", "north", "south"), Vector2(0.5, -0.25))
	expect(gua.get_game_input_action_value("move"), Vector2(0.5, -0.25))
	await _hold("run", 1.0)
	expect(Input.get_axis("west", "east"), 1.0)
	await _play({"type": "release_game_input_action", "actionId": "run"})
	return expect(Input.get_axis("west", "east"), 0.5)


func test_an_action_without_targets_is_signalled() -> bool:
	var heard := []
	gua.game_input_action_changed.connect(func(...news: Array) -> void: heard.append(news))
	await _hold("say", "hello")
	expect(heard, [["say", "hello"], ["say", ""]])
	return expect(gua.get_game_input_action_value("unheard_of", 7), 7)


func test_a_script_error_fails_only_the_input_that_caused_it() -> bool:
	_fails_on = "B"
	var requests := ["KeyA", "KeyB", "KeyC"].map(_enqueue_key)
	var errors := []
	for request: int in requests:
		errors.append(await _result(request))
	expect(errors, [0, GuaInputs.GuaInputError.INVALID_LEASE, 0])
	await frames()
	return expect([KEY_A, KEY_B, KEY_C].map(Input.is_physical_key_pressed), [true, false, true])


func test_a_hold_outlasts_a_loss_of_focus() -> bool:
	await _hold("hop", true)
	# This is what a display server does.
	Input.action_release("hop")
	get_tree().root.propagate_notification(NOTIFICATION_WM_WINDOW_FOCUS_OUT)
	Input.flush_buffered_events()
	return expect(Input.is_action_pressed("hop"), true)


func test_disposing_of_the_adapter_releases_and_takes_the_grants_back() -> bool:
	await _hold("hop", true)
	gua.dispose()
	await frames()
	expect(Input.is_action_pressed("hop"), false)
	return expect(gua.get_game_input_capabilities(), 0)


func test_a_bad_list_of_actions_leaves_the_earlier_one() -> bool:
	var before := gua.get_game_input_actions_json()
	var mistyped := {"id": "hop", "input_map": "hop", "value_type": "text"}
	for bad: Variant in ["missing", "three=west/east/north", mistyped, {"id": "Hop"}, 7]:
		expect(gua.configure_game_input_actions("other", [bad]), false)
	return expect(gua.get_game_input_actions_json(), before)


func test_bindings_have_the_names_of_raw_input() -> bool:
	gua.configure_game_input_actions("test", ["ui_left", "ui_undo"])
	var actions: Array = JSON.parse_string(gua.get_game_input_actions_json()).actions
	expect(actions[0].bindings, ["ArrowLeft", "dpad_left", "left_stick_x-"])
	return expect(actions[1].bindings[0].ends_with("+Z"), true)


func test_a_player_has_only_what_was_granted_to_players() -> bool:
	var request := {"type": "key_down", "code": "KeyP", "as_player": true}
	expect(await _play(request), GuaInputs.GuaInputError.UNSUPPORTED)
	gua.enable_raw_input(true)
	expect(await _play(request), 0)
	return expect(gua.get_player_game_input_actions_json(), "")


func _enqueue_key(code: String) -> int:
	var kind := GuaInputs.GuaInputKind.KEYBOARD
	var down := GuaInputs.GuaInputOperation.DOWN
	var request := {"owner_id": _owner, "kind": kind, "operation": down, "target": code}
	return gua.enqueue_game_input(request).request_id


func _hold(id: String, value: Variant) -> void:
	expect(await _play({"type": "set_game_input_action", "actionId": id, "value": value}), 0)


## Returns the error code: 0 if it succeeded.
func _play(command: Dictionary) -> int:
	var receipt := gua.enqueue_game_input(command.merged({"owner_id": _owner}))
	return receipt.error_code if receipt.error_code != 0 else await _result(receipt.request_id)


func _result(request: int) -> int:
	var result := {"completed": false}
	while not result.completed:
		await frames(1)
		result = JSON.parse_string(gua.get_game_input_result_json(_owner, request))
	return int(result.errorCode)
