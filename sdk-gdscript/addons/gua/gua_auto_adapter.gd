# gdlint: disable=max-public-methods
class_name GuaAutoAdapter
extends RefCounted
## Gua from a game's own code. A game that has enabled the plugin needs none of this.
##
## In an ordinary release, or without the library, each method does nothing and returns its failure.

## An action that was published has a new value.
signal game_input_action_changed(action_id: String, value: Variant)
## The virtual clock has taken a step of [param delta] seconds.
signal clock_tick(delta: float)

const GuaActions := preload("generated/actions.gd")
const GuaContexts := preload("generated/context.gd")
const GuaDriver := preload("driver.gd")
const GuaInputs := preload("generated/game_input.gd")
const GuaLimits := preload("generated/limits.gd")
const GuaObserveOwner := preload("observe_owner.gd")
const GuaVariables := preload("generated/environment.gd")

var _driver: Node
var _session: RefCounted
var _started_bridge := false
var _published_actions := false
var _granted_raw_input := false
var _offered_clock := false


## Publishes [param root] and what is below it, with ids that are paths from there. It also
## enables the virtual clock.
func attach(root: Node) -> void:
	if enable_clock():
		_session.set_scope(root)


## Names the screen, and performs the queued actions. Frames are published with or without it.
func update(screen: String = "") -> void:
	if _join():
		_session.set_screen(screen)
		_session.dispatch_now()


## Undoes [method attach], [method update] and [method start_inspector_bridge], and takes back the
## input and the clock that this adapter offered.
func dispose() -> void:
	if _session == null:
		return
	_session.set_scope(null)
	_session.set_screen("")
	if _started_bridge:
		_session.stop_listening()
	if _published_actions:
		disable_game_input_actions()
	if _granted_raw_input:
		disable_raw_input()
	if _offered_clock:
		enable_clock(false)
	if is_instance_valid(_driver):
		_driver.action_changed.disconnect(_relay_action)
		_driver.clock.ticked.disconnect(_relay_tick)
	_started_bridge = false
	_session = null


## Listens on [param port]. With 0 that is GUA_BRIDGE_PORT, or else a free port with a token.
func start_inspector_bridge(port: int = 0) -> bool:
	if not _join():
		return false
	var listening := not inspector_bridge_url().is_empty()
	# A launcher is waiting at the address that it chose.
	if listening and (port == 0 or OS.has_environment(GuaVariables.BRIDGE_PORT)):
		return true
	_session.stop_listening()
	_started_bridge = _driver.listen(port)
	return _started_bridge


## Where the bridge listens, or nothing. It holds the token, so do not log it.
func inspector_bridge_url() -> String:
	return _session.url() if _join() else ""


## The tree as it is at this moment.
func get_ui_tree_json() -> String:
	return _session.tree_json(false) if _join() else ""


## The same, as a Player would get it.
func get_player_ui_tree_json() -> String:
	return _session.tree_json(true) if _join() else ""


## Lets a Player have screenshots, which no policy covers. It fails while the bridge listens.
func allow_player_screenshots(is_allowed: bool = true) -> bool:
	return _join() and _session.allow_player_screenshots(is_allowed)


## The World objects as they are at this moment.
func get_world_object_tree_json() -> String:
	return _session.state().world_json(false) if _join() else ""


func get_player_world_object_tree_json() -> String:
	return _session.state().world_json(true) if _join() else ""


## Takes the fields of [code]query_world_objects[/code].
func query_world_objects_json(selector: Dictionary) -> String:
	return _session.state().query_json(selector, false) if _join() else ""


func query_player_world_objects_json(selector: Dictionary) -> String:
	return _session.state().query_json(selector, true) if _join() else ""


## The observed values as they are at this moment.
func get_observe_snapshot_json(as_player: bool = false) -> String:
	return _session.state().snapshot_json(as_player) if _join() else ""


## [param source] is "ui", "object" or "world". The values end when [param node] is freed.
func create_observe_owner(source: String, id: String = "", node: Node = null) -> GuaObserveOwner:
	return GuaObserveOwner.new(_session.state() if _join() else null, source, id, node)


## Registers an enum type, from an array of names or a GDScript enum.
func register_value_enum(enum_type: String, members: Variant) -> bool:
	return _join() and _session.state().register_enum(enum_type, members) == 0


func get_version_json() -> String:
	return _session.version_json() if _join() else ""


func get_context_status() -> Dictionary:
	return _snake_case(_session.status()) if _join() else {}


## Takes [code]flags[/code], [code]strict[/code] and [code]expected_session_epoch[/code].
func reset_context(options: Dictionary = {}) -> Dictionary:
	var reset := GuaContexts.GuaResetOptions.new()
	reset.expected_session_epoch = options.get("expected_session_epoch", 0)
	reset.flags = options.get("flags", GuaLimits.DEFAULT_RESET_FLAGS)
	reset.strict = options.get("strict", false)
	var report: Dictionary = _snake_case(_session.reset(reset)) if _join() else {}
	return {"result": GuaActions.GuaActionError.INVALID_ARGUMENT} if report.is_empty() else report


## Stores a picture of the window, or [param image_override], as the latest screenshot.
func capture_viewport_screenshot(image_override: Image = null) -> Dictionary:
	var stored: Variant = _session.store_screenshot(image_override) if _join() else "Gua is off"
	if stored is Vector2i:
		return {"ok": true, "width": stored.x, "height": stored.y}
	return {"ok": false, "error": stored}


func enqueue_click(id: String) -> bool:
	var receipt := enqueue_action({"action": GuaActions.GuaActionName.CLICK, "node_id": id})
	return receipt.error_code == 0


## Takes [code]action[/code], [code]node_id[/code], [code]value[/code], [code]bool_value[/code],
## [code]delta_x[/code], [code]delta_y[/code], [code]scroll_unit[/code], [code]key[/code],
## [code]modifiers[/code] and [code]sensitive[/code].
func enqueue_action(request: Dictionary) -> Dictionary:
	var refusal: int = GuaActions.GuaActionError.INVALID_ARGUMENT
	return _receipt(_session.enqueue(request, false) if _join() else refusal)


## The same, with a Player's rights.
func enqueue_player_action(request: Dictionary) -> Dictionary:
	var refusal: int = GuaActions.GuaActionError.INVALID_ARGUMENT
	return _receipt(_session.enqueue(request, true) if _join() else refusal)


## 1 if the request was withdrawn, -1 if it is being performed, and 0 if it is not open.
func cancel_action_request(request_id: int) -> int:
	return _session.withdraw(request_id) if _join() else 0


## Takes the event of one request. It is empty until the request has completed.
func poll_action_result(request_id: int) -> Dictionary:
	var event: Dictionary = _snake_case(_session.poll_event(request_id)) if _join() else {}
	if event.has("error"):
		event["error_code"] = event["error"]
		event.erase("error")
	return event


## Takes the oldest event.
func poll_event_v2() -> Dictionary:
	return poll_action_result(0)


## Takes events up to the oldest click or focus that succeeded, and returns that one.
func poll_event() -> Dictionary:
	var types := {
		GuaActions.GuaAction.CLICK: GuaActions.GuaActionName.CLICK,
		GuaActions.GuaAction.FOCUS: GuaActions.GuaActionName.FOCUS,
	}
	var event := poll_event_v2()
	while not event.is_empty():
		if event.succeeded and types.has(event.action):
			return {"type": types[event.action], "node_id": event.node_id}
		event = poll_event_v2()
	return {}


## Publishes the actions that clients may use, in place of the earlier ones. If they are refused,
## the reason is reported as an error and the earlier ones stay.
## [br][br]
## An action is the name of an [InputMap] action; [code]"id=negative/positive"[/code] for an axis;
## [code]"id=left/right/up/down"[/code] for a vector; or a dictionary with the members of an
## [code]InputAction[/code], whose [code]input_map[/code] lists the [InputMap] actions to drive.
func configure_game_input_actions(
	context: String, actions: Array, allow_player_agents: bool = false
) -> bool:
	if not _join() or not _driver.publish_actions(context, actions, allow_player_agents):
		return false
	_published_actions = true
	return true


## Takes the actions back, and releases those that are held.
func disable_game_input_actions() -> void:
	_published_actions = false
	if _join():
		_session.input().withdraw_actions()


## Lets clients use a keyboard, a pointer and four gamepads, and type.
func enable_raw_input(allow_player_agents: bool = false) -> bool:
	_granted_raw_input = _join()
	if _granted_raw_input:
		_session.input().grant_raw(true, allow_player_agents)
	return _granted_raw_input


## Takes raw input back, and releases what is held.
func disable_raw_input() -> void:
	_granted_raw_input = false
	if _join():
		_session.input().grant_raw(false, false)


## A bool, a float, a Vector2 or a String. It is [param otherwise] for an action that was never
## published, as in a release build.
func get_game_input_action_value(action_id: String, otherwise: Variant = null) -> Variant:
	var value: Variant = _session.input().action_value(action_id) if _join() else null
	return otherwise if value == null else value


## The kinds of input that are granted, as a sum of [code]GuaInputGrant[/code].
func get_game_input_capabilities(as_player: bool = false) -> int:
	return _session.input().grants(as_player) if _join() else 0


func get_game_input_actions_json() -> String:
	return _session.input().actions_json(false) if _join() else ""


func get_player_game_input_actions_json() -> String:
	return _session.input().actions_json(true) if _join() else ""


## Takes the fields of [code]find_game_input_actions[/code].
func find_game_input_actions_json(search: Dictionary, as_player: bool = false) -> String:
	return _session.input().find_json(search, as_player) if _join() else ""


## An owner of holds, such as each connection is.
func create_game_input_owner() -> int:
	return _session.input().add_owner() if _join() else 0


## Ends the owner, and with it its holds.
func release_game_input_owner(owner_id: int) -> bool:
	return _join() and _session.input().remove_owner(owner_id)


## Takes [code]owner_id[/code], [code]as_player[/code], and an input command with its
## [code]type[/code], as on the wire. In place of a command it takes [code]kind[/code],
## [code]operation[/code], [code]target[/code], [code]value[/code], [code]x[/code], [code]y[/code],
## [code]lease_ms[/code], [code]device_index[/code], [code]sensitive[/code] and
## [code]confirmed[/code].
func enqueue_game_input(request: Dictionary) -> Dictionary:
	var refusal: int = GuaInputs.GuaInputError.UNSUPPORTED
	return _receipt(_session.input().enqueue(request) if _join() else refusal)


func get_game_input_state_json(owner_id: int) -> String:
	return _session.input().state_json(owner_id) if _join() else ""


## Gives a result once, after the game has processed the input.
func get_game_input_result_json(owner_id: int, request_id: int) -> String:
	return _session.input().result_json(owner_id, request_id) if _join() else ""


## Offers the virtual clock to clients. It drives [signal clock_tick] and [method clock_schedule].
func enable_clock(is_enabled: bool = true) -> bool:
	if _join():
		_driver.clock.offer(is_enabled)
	_offered_clock = is_enabled and _join()
	return _offered_clock


func get_clock() -> Dictionary:
	return _snake_case(_session.clock().status()) if _join() else {}


## Starts the clock, running. A step of 0 is a sixtieth of a second. This and the next three return
## the clock's status, with [code]ok[/code] and the name of any [code]error[/code].
func clock_install(initial_time_ms: float = 0.0, step_ms: float = 0.0) -> Dictionary:
	return _change_clock(&"install", [initial_time_ms, step_ms])


func clock_pause() -> Dictionary:
	return _change_clock(&"set_paused", [true])


## Takes the steps of a paused clock before it returns.
func clock_run_for(duration_ms: float, step_ms: float = 0.0) -> Dictionary:
	return _change_clock(&"run_for", [duration_ms, step_ms])


func clock_resume() -> Dictionary:
	return _change_clock(&"set_paused", [false])


## Calls [param callback] after a delay on the clock, and again at any interval, until a reset.
## Returns an id for [method clock_cancel], or 0.
func clock_schedule(delay_ms: float, callback: Callable, interval_ms: float = 0.0) -> int:
	return _driver.clock.schedule(delay_ms, callback, interval_ms) if enable_clock() else 0


func clock_cancel(id: int) -> bool:
	return _join() and _driver.clock.cancel(id)


func _change_clock(method: StringName, arguments: Array) -> Dictionary:
	var error: String = (
		_session.clock().callv(method, arguments) if enable_clock() else "Gua is off"
	)
	return get_clock().merged({"ok": error.is_empty(), "error": error})


func _relay_action(action_id: String, value: Variant) -> void:
	game_input_action_changed.emit(action_id, value)


func _relay_tick(delta: float) -> void:
	clock_tick.emit(delta)


func _join() -> bool:
	var tree := Engine.get_main_loop() as SceneTree
	if _session == null and tree != null:
		_driver = GuaDriver.of(tree)
		if _driver != null:
			_session = _driver.session
			_driver.enter_later(tree)
			_driver.action_changed.connect(_relay_action)
			_driver.clock.ticked.connect(_relay_tick)
	return _session != null and is_instance_valid(_driver)


static func _receipt(answer: int) -> Dictionary:
	return {"error_code": mini(answer, 0), "request_id": maxi(answer, 0)}


static func _snake_case(document: Dictionary) -> Dictionary:
	var renamed := {}
	for key: String in document:
		renamed[key.to_snake_case()] = document[key]
	return renamed
