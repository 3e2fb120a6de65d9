# gdlint: disable=max-public-methods
class_name GuaAutoAdapter
extends RefCounted
## Gua from a game's own code. A game that has enabled the plugin needs none of this.
##
## In a release build, or without the library, every method does nothing and returns its failure.

const GuaActions := preload("generated/actions.gd")
const GuaContexts := preload("generated/context.gd")
const GuaDriver := preload("driver.gd")
const GuaLimits := preload("generated/limits.gd")
const GuaObserveOwner := preload("observe_owner.gd")
const GuaVariables := preload("generated/environment.gd")

var _driver: Node
var _session: RefCounted
var _started_bridge := false


## Publishes [param root] and what is below it, with ids that are paths from there.
func attach(root: Node) -> void:
	if _join():
		_session.set_scope(root)


## Names the screen, and performs the queued actions. Frames are published with or without it.
func update(screen: String = "") -> void:
	if _join():
		_session.set_screen(screen)
		_session.dispatch_now()


## Undoes [method attach], [method update] and [method start_inspector_bridge].
func dispose() -> void:
	if _session == null:
		return
	_session.set_scope(null)
	_session.set_screen("")
	if _started_bridge:
		_session.stop_listening()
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
	return _session.tree_json() if _join() else ""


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
	var answer: int = _session.enqueue(request) if _join() else refusal
	return {"error_code": mini(answer, 0), "request_id": maxi(answer, 0)}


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


func _join() -> bool:
	var tree := Engine.get_main_loop() as SceneTree
	if _session == null and tree != null:
		_driver = GuaDriver.of(tree)
		if _driver != null:
			_session = _driver.session
			_driver.enter_later(tree)
	return _session != null and is_instance_valid(_driver)


static func _snake_case(document: Dictionary) -> Dictionary:
	var renamed := {}
	for key: String in document:
		renamed[key.to_snake_case()] = document[key]
	return renamed
