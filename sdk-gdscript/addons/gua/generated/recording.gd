# Generated from the spec by `make generate`. Do not edit.
extends RefCounted
## Actions and game input to play again, in the format that Gua's own tools read and write.

# A script is as long as its schema file makes it.
# gdlint: disable=max-file-lines
# Fields keep the spec's names, such as `min` and `range`.
@warning_ignore_start("shadowed_global_identifier")

const GuaWire := preload("wire.gd")
const GuaActionsTypes := preload("actions.gd")
const GuaLocatorsTypes := preload("locators.gd")
const GuaUiTreeTypes := preload("ui_tree.gd")


## A recording file.
class GuaRecording:
	extends RefCounted

	## 1 has only actions on nodes; 2 adds [code]game_input[/code]. At least 1, at most 2.
	var schema_version: int
	## In the order in which they are played.
	var steps: Array[GuaRecordedStep]

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaRecording:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaRecording:
		var parsed := GuaRecording.new()
		parsed.schema_version = wire.member("schemaVersion").as_int()
		for element: GuaWire in wire.member("steps").items():
			parsed.steps.append(GuaRecordedStep.read(element))
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["schemaVersion"] = schema_version
		dict["steps"] = GuaWire.write(steps)
		return dict


## What a step does.
class GuaRecordedAction:
	extends RefCounted

	## Clicks its target.
	const CLICK := "click"
	## Gives its target the keyboard focus.
	const FOCUS := "focus"
	## Replaces its target's text or number.
	const SET_VALUE := "set_value"
	## Turns its target on or off.
	const SET_CHECKED := "set_checked"
	## Chooses an option of its target, or the row or tab itself.
	const SELECT := "select"
	## Scrolls its target.
	const SCROLL := "scroll"
	## Presses and releases a key.
	const PRESS_KEY := "press_key"
	## Sends one game input command.
	const GAME_INPUT := "game_input"
	## Every member, in the spec's order.
	const WIRE_VALUES: Array[String] = [
		CLICK,
		FOCUS,
		SET_VALUE,
		SET_CHECKED,
		SELECT,
		SCROLL,
		PRESS_KEY,
		GAME_INPUT,
	]

	static func read(wire: GuaWire) -> String:
		return wire.one_of(WIRE_VALUES, wire.as_string())


## The node that a step acts on. A target has exactly one of [code]id[/code], [code]role[/code] and
## [code]currentFocus[/code].
class GuaRecordedTarget:
	extends RefCounted

	## Its whole id. Not empty. [code]String[/code], or null.
	var id: Variant
	## What kind of control a node is. The role decides its actions. [code]String[/code], or null.
	var role: Variant
	## Its label. [code]String[/code], or null.
	var name: Variant
	## The id of one of its ancestors. Not empty. [code]String[/code], or null.
	var scope: Variant
	## For [code]press_key[/code]: whichever control has the focus. Always [code]true[/code].
	## [code]bool[/code], or null.
	var current_focus: Variant

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaRecordedTarget:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaRecordedTarget:
		var parsed := GuaRecordedTarget.new()
		if wire.has("id"):
			parsed.id = wire.member("id").as_string()
		if wire.has("role"):
			parsed.role = GuaUiTreeTypes.GuaRole.read(wire.member("role"))
		if wire.has("name"):
			parsed.name = wire.member("name").as_string()
		if wire.has("scope"):
			parsed.scope = wire.member("scope").as_string()
		if wire.has("currentFocus"):
			parsed.current_focus = wire.member("currentFocus").as_bool()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		if id != null:
			dict["id"] = id
		if role != null:
			dict["role"] = role
		if name != null:
			dict["name"] = name
		if scope != null:
			dict["scope"] = scope
		if current_focus != null:
			dict["currentFocus"] = current_focus
		return dict


## One action or input that succeeded. [code]secretKey[/code] comes exactly with
## [code]sensitive[/code]. Only [code]set_value[/code] and [code]game_input[/code] can be sensitive,
## and then have no [code]value[/code]. [code]game_input[/code] has [code]operation[/code] and
## [code]arguments[/code]; any other action has either [code]target[/code] or
## [code]coordinateFallback[/code].
class GuaRecordedStep:
	extends RefCounted

	## What a step does.
	var action: String
	## The node that a step acts on. [code]GuaRecordedTarget[/code], or null.
	var target: GuaRecordedTarget
	## Where it happened, if no node was known. Such a step is read, but not replayed.
	## [code]GuaLocatorsTypes.GuaPoint[/code], or null.
	var coordinate_fallback: GuaLocatorsTypes.GuaPoint
	## The text for [code]set_value[/code], [code]true[/code] or [code]false[/code] for
	## [code]set_checked[/code], the option for [code]select[/code], or the key for
	## [code]press_key[/code]. [code]String[/code], or null.
	var value: Variant
	## How far [code]scroll[/code] moves to the right. [code]float[/code], or null.
	var delta_x: Variant
	## How far [code]scroll[/code] moves down. [code]float[/code], or null.
	var delta_y: Variant
	## Pixels by default. [code]int[/code], or null.
	var scroll_unit: Variant
	## The sum of the modifier keys that [code]press_key[/code] holds. At least 0, at most 15.
	## [code]int[/code], or null.
	var modifiers: Variant
	## For [code]game_input[/code]: the name of its command. Not empty. [code]String[/code], or
	## null.
	var operation: Variant
	## For [code]game_input[/code]: an object of that command's fields, without a secret
	## [code]value[/code] or [code]text[/code]. [code]Variant[/code], or null.
	var arguments: Variant
	## What to wait for first: [code]KIND:ID[/code] for [code]visible[/code], [code]hidden[/code],
	## [code]enabled[/code], [code]disabled[/code], [code]focused[/code], [code]unfocused[/code],
	## [code]checked[/code] and [code]unchecked[/code], or [code]KIND:ID:EXPECTED[/code] for
	## [code]text[/code] and [code]value[/code]. The id and what is expected are percent-encoded.
	## Not empty. [code]String[/code], or null.
	var wait_condition: Variant
	## Its text or value is a secret, and is not in the file.
	var sensitive: bool
	## The name under which a replay is given the secret. Not empty. [code]String[/code], or null.
	var secret_key: Variant
	## Since the recording began; never less than that of the step before. At least 0.
	var relative_milliseconds: int
	## The tree's revision before it. A replay does not use it. At least 0.
	var pre_revision: int
	## The tree's revision after it, which is no less. At least 0.
	var post_revision: int
	## The id that the game gave its request. 0 marks game input that belongs to a timeline. At
	## least 0. [code]int[/code], or null.
	var request_id: Variant
	## The id of its event; for a timeline's input, the frame. At least 0. [code]int[/code], or
	## null.
	var event_id: Variant

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaRecordedStep:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaRecordedStep:
		var parsed := GuaRecordedStep.new()
		parsed.action = GuaRecordedAction.read(wire.member("action"))
		if wire.has("target"):
			parsed.target = GuaRecordedTarget.read(wire.member("target"))
		if wire.has("coordinateFallback"):
			parsed.coordinate_fallback = GuaLocatorsTypes.GuaPoint.read(
				wire.member("coordinateFallback")
			)
		if wire.has("value"):
			parsed.value = wire.member("value").as_string()
		if wire.has("deltaX"):
			parsed.delta_x = wire.member("deltaX").as_float()
		if wire.has("deltaY"):
			parsed.delta_y = wire.member("deltaY").as_float()
		if wire.has("scrollUnit"):
			parsed.scroll_unit = GuaActionsTypes.GuaScrollUnit.read(wire.member("scrollUnit"))
		if wire.has("modifiers"):
			parsed.modifiers = wire.member("modifiers").as_int()
		if wire.has("operation"):
			parsed.operation = wire.member("operation").as_string()
		if wire.has("arguments"):
			parsed.arguments = wire.member("arguments").value
		if wire.has("waitCondition"):
			parsed.wait_condition = wire.member("waitCondition").as_string()
		parsed.sensitive = wire.member("sensitive").as_bool()
		if wire.has("secretKey"):
			parsed.secret_key = wire.member("secretKey").as_string()
		parsed.relative_milliseconds = wire.member("relativeMilliseconds").as_int()
		parsed.pre_revision = wire.member("preRevision").as_int()
		parsed.post_revision = wire.member("postRevision").as_int()
		if wire.has("requestId"):
			parsed.request_id = wire.member("requestId").as_int()
		if wire.has("eventId"):
			parsed.event_id = wire.member("eventId").as_int()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["action"] = action
		if target != null:
			dict["target"] = GuaWire.write(target)
		if coordinate_fallback != null:
			dict["coordinateFallback"] = GuaWire.write(coordinate_fallback)
		if value != null:
			dict["value"] = value
		if delta_x != null:
			dict["deltaX"] = delta_x
		if delta_y != null:
			dict["deltaY"] = delta_y
		if scroll_unit != null:
			dict["scrollUnit"] = scroll_unit
		if modifiers != null:
			dict["modifiers"] = modifiers
		if operation != null:
			dict["operation"] = operation
		if arguments != null:
			dict["arguments"] = arguments
		if wait_condition != null:
			dict["waitCondition"] = wait_condition
		dict["sensitive"] = sensitive
		if secret_key != null:
			dict["secretKey"] = secret_key
		dict["relativeMilliseconds"] = relative_milliseconds
		dict["preRevision"] = pre_revision
		dict["postRevision"] = post_revision
		if request_id != null:
			dict["requestId"] = request_id
		if event_id != null:
			dict["eventId"] = event_id
		return dict
