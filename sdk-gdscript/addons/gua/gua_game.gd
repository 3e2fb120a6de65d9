class_name GuaGame
extends RefCounted
## The game as a test inside it sees it: locators and waits to [code]await[/code].
##
## The runtime does the finding and the waiting, as it does for a client. Each step returns whether
## it succeeded.

const GuaDriver := preload("driver.gd")
const GuaFinder := preload("finder.gd")
const GuaLimits := preload("generated/limits.gd")

## Why a step failed, and where. Until it is emptied, further steps fail at once. A step that is
## still under way counts too, or a test that forgot an [code]await[/code] would pass.
var failure: String:
	get:
		if _failure.is_empty() and not _under_way.is_empty():
			return _under_way[0] + "this step has not finished: is an `await` missing?"
		return _failure
	set(why):
		_failure = why
## How long each step may wait, in real time.
var timeout_ms: int = GuaLimits.DEFAULT_WAIT_TIMEOUT_MS

var _failure := ""
## The lines of the steps that are waiting.
var _under_way: Array[String] = []


## The node that matches a [code]Locator[/code] of the protocol.
func locator(criteria: Dictionary) -> GuaFinder:
	return GuaFinder.new(_step, criteria)


## The node with this role and, if one is given, this label.
func get_by_role(role: String, label: String = "") -> GuaFinder:
	return locator({}).get_by_role(role, label)


func get_by_text(text: String) -> GuaFinder:
	return locator({}).get_by_text(text)


func get_by_id(id: String) -> GuaFinder:
	return locator({"id": id})


## Waits for a [code]Condition[/code] of the protocol, such as [code]{"screen": "title"}[/code].
func wait_until(condition: Dictionary) -> bool:
	return await _step({"type": "wait", "until": condition})


## Presses and releases a key, wherever the focus is.
func press(key: String) -> bool:
	return await _step({"type": "act", "action": {"type": "press_key", "key": key}})


func _step(command: Dictionary) -> bool:
	if not _failure.is_empty():
		return false
	var caller := _caller()
	var tree := Engine.get_main_loop() as SceneTree
	var driver := GuaDriver.of(tree)
	if driver == null:
		return _fail(caller + "Gua is off: this is a release build, or its library is missing")
	driver.enter_later(tree)
	var request: RefCounted = driver.session.request(command.merged({"timeoutMs": timeout_ms}))
	var reply := {}
	_under_way.append(caller)
	while reply.is_empty():
		await tree.process_frame
		reply = request.take_reply()
	_under_way.erase(caller)
	return reply.ok or _fail(caller + reply.error)


func _fail(why: String) -> bool:
	failure = why
	push_error(why)
	return false


## The line of the test that is taking a step. It is off the stack once the step has waited.
func _caller() -> String:
	var addon := (GuaDriver as Script).resource_path.get_base_dir()
	for trace in Engine.capture_script_backtraces():
		for frame in trace.get_frame_count():
			if trace.get_frame_file(frame).get_base_dir() != addon:
				return "%s:%d: " % [trace.get_frame_file(frame), trace.get_frame_line(frame)]
	return ""
