# Generated from the spec by `make generate`. Do not edit.
extends RefCounted
## Playing the game: the actions that it publishes, and a keyboard, pointer and gamepads.

# A script is as long as its schema file makes it.
# gdlint: disable=max-file-lines
# Fields keep the spec's names, such as `min` and `range`.
@warning_ignore_start("shadowed_global_identifier")

const GuaWire := preload("wire.gd")
const GuaKeysTypes := preload("keys.gd")
const GuaPolicyTypes := preload("policy.gd")
const GuaSelectorsTypes := preload("selectors.gd")


## The bits with which a game grants kinds of input.
class GuaInputGrant:
	extends RefCounted

	## The actions that it publishes.
	const SEMANTIC := 1
	## Physical keys.
	const KEYBOARD := 2
	## Pointer motion, buttons and wheel.
	const POINTER := 4
	## Four Standard Gamepads.
	const GAMEPAD := 8
	## Typed text.
	const TEXT := 16
	## Every member, in the spec's order.
	const WIRE_VALUES: Array[int] = [
		SEMANTIC,
		KEYBOARD,
		POINTER,
		GAMEPAD,
		TEXT,
	]

	static func read(wire: GuaWire) -> int:
		return wire.one_of(WIRE_VALUES, wire.as_int())


## What an action takes.
class GuaInputValueType:
	extends RefCounted

	## True or false.
	const BUTTON := "button"
	## A number.
	const AXIS1D := "axis1d"
	## An object with the numbers [code]x[/code] and [code]y[/code].
	const VECTOR2 := "vector2"
	## A string of up to 40 characters. It is a pulse, and is never held.
	const TEXT := "text"
	## Every member, in the spec's order.
	const WIRE_VALUES: Array[String] = [
		BUTTON,
		AXIS1D,
		VECTOR2,
		TEXT,
	]

	static func read(wire: GuaWire) -> String:
		return wire.one_of(WIRE_VALUES, wire.as_string())


## A value type in searches and in the C ABI.
class GuaInputValueTypeCode:
	extends RefCounted

	## True or false.
	const BUTTON := 1
	## A number.
	const AXIS1D := 2
	## An object with the numbers [code]x[/code] and [code]y[/code].
	const VECTOR2 := 3
	## A string of up to 40 characters. It is a pulse, and is never held.
	const TEXT := 4
	## Every member, in the spec's order.
	const WIRE_VALUES: Array[int] = [
		BUTTON,
		AXIS1D,
		VECTOR2,
		TEXT,
	]

	static func read(wire: GuaWire) -> int:
		return wire.one_of(WIRE_VALUES, wire.as_int())


## How careful an agent should be. It changes nothing.
class GuaInputRisk:
	extends RefCounted

	## Freely repeatable.
	const SAFE := "safe"
	## Has a cost.
	const CAUTION := "caution"
	## Cannot be undone.
	const DANGEROUS := "dangerous"
	## Every member, in the spec's order.
	const WIRE_VALUES: Array[String] = [
		SAFE,
		CAUTION,
		DANGEROUS,
	]

	static func read(wire: GuaWire) -> String:
		return wire.one_of(WIRE_VALUES, wire.as_string())


## The bounds of a number, or of both members of a vector.
class GuaInputRange:
	extends RefCounted

	## The least value.
	var minimum: float
	## The greatest value.
	var maximum: float

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaInputRange:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaInputRange:
		var parsed := GuaInputRange.new()
		parsed.minimum = wire.member("minimum").as_float()
		parsed.maximum = wire.member("maximum").as_float()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["minimum"] = minimum
		dict["maximum"] = maximum
		return dict


## Something that a player can mean to do, whatever key it is bound to. It must hold no secret.
class GuaInputAction:
	extends RefCounted

	## Unique in the map. At most 127 characters, matching ^[lb]a-z][lb]a-z0-9_.-]*$.
	var id: String
	## What it does; may be empty.
	var description: String
	## What an action takes.
	var value_type: String
	## The bounds of a number, or of both members of a vector. [code]GuaInputRange[/code], or null.
	var range: GuaInputRange
	## Whether a button may be set, and not only pressed.
	var holdable: bool
	## Whether it may be used now.
	var active: bool
	## The player's own controls for it, for information.
	var bindings: Array[String]
	## How careful an agent should be. It changes nothing.
	var risk: String
	## Each use needs [code]confirmed: true[/code].
	var requires_confirmation: bool
	## A group to search by. At most 127 characters, matching ^[lb]a-z][lb]a-z0-9_.-]*$.
	## [code]String[/code], or null.
	var category: Variant
	## Other names to search by. At most 16 items, without repeats.
	var aliases: Array[String]
	## Labels to search by. At most 16 items, without repeats.
	var tags: Array[String]
	## Whether a Player may know of something at all.
	var agent_exposure: String
	## A small JSON Schema that every value must satisfy. [code]Variant[/code], or null.
	var value_schema: Variant
	## Valid values. At most 16 items. Array[lb]Variant], or null.
	var examples: Variant

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaInputAction:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaInputAction:
		var parsed := GuaInputAction.new()
		parsed.id = wire.member("id").as_string()
		parsed.description = wire.member("description").as_string()
		parsed.value_type = GuaInputValueType.read(wire.member("valueType"))
		if wire.has("range"):
			parsed.range = GuaInputRange.read(wire.member("range"))
		parsed.holdable = wire.member("holdable").as_bool()
		parsed.active = wire.member("active").as_bool()
		for element: GuaWire in wire.member("bindings").items():
			parsed.bindings.append(element.as_string())
		parsed.risk = GuaInputRisk.read(wire.member("risk"))
		parsed.requires_confirmation = wire.member("requiresConfirmation").as_bool()
		if wire.has("category"):
			parsed.category = wire.member("category").as_string()
		for element: GuaWire in wire.member("aliases").items():
			parsed.aliases.append(element.as_string())
		for element: GuaWire in wire.member("tags").items():
			parsed.tags.append(element.as_string())
		parsed.agent_exposure = GuaPolicyTypes.GuaAgentExposure.read(wire.member("agentExposure"))
		if wire.has("valueSchema"):
			parsed.value_schema = wire.member("valueSchema").value
		if wire.has("examples"):
			var collected: Array[Variant] = []
			for element: GuaWire in wire.member("examples").items():
				collected.append(element.value)
			parsed.examples = collected
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["id"] = id
		dict["description"] = description
		dict["valueType"] = value_type
		if range != null:
			dict["range"] = GuaWire.write(range)
		dict["holdable"] = holdable
		dict["active"] = active
		dict["bindings"] = GuaWire.write(bindings)
		dict["risk"] = risk
		dict["requiresConfirmation"] = requires_confirmation
		if category != null:
			dict["category"] = category
		dict["aliases"] = GuaWire.write(aliases)
		dict["tags"] = GuaWire.write(tags)
		dict["agentExposure"] = agent_exposure
		if value_schema != null:
			dict["valueSchema"] = value_schema
		if examples != null:
			dict["examples"] = GuaWire.write(examples)
		return dict


## The actions that the game publishes.
class GuaInputActionMap:
	extends RefCounted

	## 2 in the replies of the [code]_v2[/code] commands, which alone have metadata. At least 1, at
	## most 2.
	var schema_version: int
	## Starts at 1 and gains 1 with each successful reset. At least 1.
	var session_epoch: int
	## Gains 1 when the context or an action changes, as this profile sees them. At least 0.
	var revision: int
	## The situation that the actions are for; [code]unknown[/code] before the first. Not empty.
	var context: String
	## In the order of registration.
	var actions: Array[GuaInputAction]

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaInputActionMap:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaInputActionMap:
		var parsed := GuaInputActionMap.new()
		parsed.schema_version = wire.member("schemaVersion").as_int()
		parsed.session_epoch = wire.member("sessionEpoch").as_int()
		parsed.revision = wire.member("revision").as_int()
		parsed.context = wire.member("context").as_string()
		for element: GuaWire in wire.member("actions").items():
			parsed.actions.append(GuaInputAction.read(element))
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["schemaVersion"] = schema_version
		dict["sessionEpoch"] = session_epoch
		dict["revision"] = revision
		dict["context"] = context
		dict["actions"] = GuaWire.write(actions)
		return dict


## Criteria that must all hold. Case counts, and unknown fields are refused.
class GuaInputActionSearch:
	extends RefCounted

	## Its whole id. At most 127 characters, matching ^[lb]a-z][lb]a-z0-9_.-]*$.
	## [code]String[/code], or null.
	var action_id: Variant
	## A part of its id, its description or an alias. Not empty, at most 128 characters, matching
	## ^[lb]^\u0000]*$. [code]String[/code], or null.
	var query: Variant
	## A value type in searches and in the C ABI. [code]int[/code], or null.
	var value_type: Variant
	## How a selector tests a flag. [code]int[/code], or null.
	var active: Variant
	## Nothing matches unless this is the current context. Not empty, matching ^[lb]^\u0000]*$.
	## [code]String[/code], or null.
	var context: Variant
	## Its category. At most 127 characters, matching ^[lb]a-z][lb]a-z0-9_.-]*$.
	## [code]String[/code], or null.
	var category: Variant
	## It has all of these. At most 16 items, without repeats.
	var tags: Array[String]
	## The most to return; 20 by default. At least 1, at most 100. [code]int[/code], or null.
	var limit: Variant

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaInputActionSearch:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaInputActionSearch:
		var parsed := GuaInputActionSearch.new()
		if wire.has("actionId"):
			parsed.action_id = wire.member("actionId").as_string()
		if wire.has("query"):
			parsed.query = wire.member("query").as_string()
		if wire.has("valueType"):
			parsed.value_type = GuaInputValueTypeCode.read(wire.member("valueType"))
		if wire.has("active"):
			parsed.active = GuaSelectorsTypes.GuaStateFilter.read(wire.member("active"))
		if wire.has("context"):
			parsed.context = wire.member("context").as_string()
		if wire.has("category"):
			parsed.category = wire.member("category").as_string()
		if wire.has("tags"):
			for element: GuaWire in wire.member("tags").items():
				parsed.tags.append(element.as_string())
		if wire.has("limit"):
			parsed.limit = wire.member("limit").as_int()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		if action_id != null:
			dict["actionId"] = action_id
		if query != null:
			dict["query"] = query
		if value_type != null:
			dict["valueType"] = value_type
		if active != null:
			dict["active"] = active
		if context != null:
			dict["context"] = context
		if category != null:
			dict["category"] = category
		if not tags.is_empty():
			dict["tags"] = GuaWire.write(tags)
		if limit != null:
			dict["limit"] = limit
		return dict


## The actions that a search found.
class GuaInputActionMatches:
	extends RefCounted

	## 2 in the replies of the [code]_v2[/code] commands, which alone have metadata. At least 1, at
	## most 2.
	var schema_version: int
	## Starts at 1 and gains 1 with each successful reset. At least 1.
	var session_epoch: int
	## Gains 1 when the context or an action changes, as this profile sees them. At least 0.
	var revision: int
	## The situation that the actions are for; [code]unknown[/code] before the first. Not empty.
	var context: String
	## How many are returned. At least 0.
	var count: int
	## Whether the limit left some out.
	var truncated: bool
	## Sorted by id.
	var actions: Array[GuaInputAction]

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaInputActionMatches:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaInputActionMatches:
		var parsed := GuaInputActionMatches.new()
		parsed.schema_version = wire.member("schemaVersion").as_int()
		parsed.session_epoch = wire.member("sessionEpoch").as_int()
		parsed.revision = wire.member("revision").as_int()
		parsed.context = wire.member("context").as_string()
		parsed.count = wire.member("count").as_int()
		parsed.truncated = wire.member("truncated").as_bool()
		for element: GuaWire in wire.member("actions").items():
			parsed.actions.append(GuaInputAction.read(element))
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["schemaVersion"] = schema_version
		dict["sessionEpoch"] = session_epoch
		dict["revision"] = revision
		dict["context"] = context
		dict["count"] = count
		dict["truncated"] = truncated
		dict["actions"] = GuaWire.write(actions)
		return dict


## How a pointer move is measured.
class GuaPointerMode:
	extends RefCounted

	## To a position.
	const ABSOLUTE := "absolute"
	## By a distance in pixels.
	const DELTA := "delta"
	## Every member, in the spec's order.
	const WIRE_VALUES: Array[String] = [
		ABSOLUTE,
		DELTA,
	]

	static func read(wire: GuaWire) -> String:
		return wire.one_of(WIRE_VALUES, wire.as_string())


## What an absolute position counts.
class GuaCoordinateSpace:
	extends RefCounted

	## The same pixels as bounds.
	const VIEWPORT_PIXELS := "viewport_pixels"
	## Fractions of the width and height, from 0 to 1.
	const VIEWPORT_NORMALIZED := "viewport_normalized"
	## Every member, in the spec's order.
	const WIRE_VALUES: Array[String] = [
		VIEWPORT_PIXELS,
		VIEWPORT_NORMALIZED,
	]

	static func read(wire: GuaWire) -> String:
		return wire.one_of(WIRE_VALUES, wire.as_string())


## A pointer button: left, right, middle, or one of the two at the side.
class GuaPointerButton:
	extends RefCounted

	## [code]primary[/code].
	const PRIMARY := "primary"
	## [code]secondary[/code].
	const SECONDARY := "secondary"
	## [code]auxiliary[/code].
	const AUXILIARY := "auxiliary"
	## [code]back[/code].
	const BACK := "back"
	## [code]forward[/code].
	const FORWARD := "forward"
	## Every member, in the spec's order.
	const WIRE_VALUES: Array[String] = [
		PRIMARY,
		SECONDARY,
		AUXILIARY,
		BACK,
		FORWARD,
	]

	static func read(wire: GuaWire) -> String:
		return wire.one_of(WIRE_VALUES, wire.as_string())


## What a turn of the wheel counts.
class GuaWheelUnit:
	extends RefCounted

	## [code]pixels[/code].
	const PIXELS := "pixels"
	## [code]lines[/code].
	const LINES := "lines"
	## Every member, in the spec's order.
	const WIRE_VALUES: Array[String] = [
		PIXELS,
		LINES,
	]

	static func read(wire: GuaWire) -> String:
		return wire.one_of(WIRE_VALUES, wire.as_string())


## A button of the Standard Gamepad. The triggers are on or off.
class GuaGamepadButton:
	extends RefCounted

	## [code]south[/code].
	const SOUTH := "south"
	## [code]east[/code].
	const EAST := "east"
	## [code]west[/code].
	const WEST := "west"
	## [code]north[/code].
	const NORTH := "north"
	## [code]left_shoulder[/code].
	const LEFT_SHOULDER := "left_shoulder"
	## [code]right_shoulder[/code].
	const RIGHT_SHOULDER := "right_shoulder"
	## [code]left_trigger[/code].
	const LEFT_TRIGGER := "left_trigger"
	## [code]right_trigger[/code].
	const RIGHT_TRIGGER := "right_trigger"
	## [code]back[/code].
	const BACK := "back"
	## [code]start[/code].
	const START := "start"
	## [code]left_stick[/code].
	const LEFT_STICK := "left_stick"
	## [code]right_stick[/code].
	const RIGHT_STICK := "right_stick"
	## [code]dpad_up[/code].
	const DPAD_UP := "dpad_up"
	## [code]dpad_down[/code].
	const DPAD_DOWN := "dpad_down"
	## [code]dpad_left[/code].
	const DPAD_LEFT := "dpad_left"
	## [code]dpad_right[/code].
	const DPAD_RIGHT := "dpad_right"
	## Every member, in the spec's order.
	const WIRE_VALUES: Array[String] = [
		SOUTH,
		EAST,
		WEST,
		NORTH,
		LEFT_SHOULDER,
		RIGHT_SHOULDER,
		LEFT_TRIGGER,
		RIGHT_TRIGGER,
		BACK,
		START,
		LEFT_STICK,
		RIGHT_STICK,
		DPAD_UP,
		DPAD_DOWN,
		DPAD_LEFT,
		DPAD_RIGHT,
	]

	static func read(wire: GuaWire) -> String:
		return wire.one_of(WIRE_VALUES, wire.as_string())


## An axis of the Standard Gamepad.
class GuaGamepadAxis:
	extends RefCounted

	## [code]left_stick_x[/code].
	const LEFT_STICK_X := "left_stick_x"
	## [code]left_stick_y[/code].
	const LEFT_STICK_Y := "left_stick_y"
	## [code]right_stick_x[/code].
	const RIGHT_STICK_X := "right_stick_x"
	## [code]right_stick_y[/code].
	const RIGHT_STICK_Y := "right_stick_y"
	## Every member, in the spec's order.
	const WIRE_VALUES: Array[String] = [
		LEFT_STICK_X,
		LEFT_STICK_Y,
		RIGHT_STICK_X,
		RIGHT_STICK_Y,
	]

	static func read(wire: GuaWire) -> String:
		return wire.one_of(WIRE_VALUES, wire.as_string())


## One of the sixteen input commands, strictly typed. With an [code]id[/code] beside its members, it
## is a request.
class GuaGameInput:
	extends RefCounted

	## Which variant this is on the wire.
	var type: String

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaGameInput:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaGameInput:
		var parsed: GuaGameInput
		match wire.member("type").as_string():
			"press_game_input_action":
				parsed = GuaPressGameInputActionGameInput.read_members(wire)
			"set_game_input_action":
				parsed = GuaSetGameInputActionGameInput.read_members(wire)
			"release_game_input_action":
				parsed = GuaReleaseGameInputActionGameInput.read_members(wire)
			"key_down":
				parsed = GuaKeyDownGameInput.read_members(wire)
			"key_up":
				parsed = GuaKeyUpGameInput.read_members(wire)
			"press_physical_key":
				parsed = GuaPressPhysicalKeyGameInput.read_members(wire)
			"pointer_move":
				parsed = GuaPointerMoveGameInput.read_members(wire)
			"pointer_button_down":
				parsed = GuaPointerButtonDownGameInput.read_members(wire)
			"pointer_button_up":
				parsed = GuaPointerButtonUpGameInput.read_members(wire)
			"pointer_wheel":
				parsed = GuaPointerWheelGameInput.read_members(wire)
			"gamepad_button_down":
				parsed = GuaGamepadButtonDownGameInput.read_members(wire)
			"gamepad_button_up":
				parsed = GuaGamepadButtonUpGameInput.read_members(wire)
			"set_gamepad_axis":
				parsed = GuaSetGamepadAxisGameInput.read_members(wire)
			"reset_gamepad":
				parsed = GuaResetGamepadGameInput.read_members(wire)
			"text_input":
				parsed = GuaTextInputGameInput.read_members(wire)
			"release_all_game_inputs":
				parsed = GuaReleaseAllGameInputsGameInput.read_members(wire)
			_:
				wire.member("type").refuse("must be a known variant")
		return parsed

	func to_dict() -> Dictionary:
		return {"type": type}


## Presses a button action and lets go.
class GuaPressGameInputActionGameInput:
	extends GuaGameInput

	## One of the actions that the game publishes. At most 127 characters, matching
	## ^[lb]a-z][lb]a-z0-9_.-]*$.
	var action_id: String
	## Needed for an action that [code]requiresConfirmation[/code]. [code]bool[/code], or null.
	var confirmed: Variant

	func _init() -> void:
		type = "press_game_input_action"

	static func read_members(wire: GuaWire) -> GuaPressGameInputActionGameInput:
		var parsed := GuaPressGameInputActionGameInput.new()
		parsed.action_id = wire.member("actionId").as_string()
		if wire.has("confirmed"):
			parsed.confirmed = wire.member("confirmed").as_bool()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = super()
		dict["actionId"] = action_id
		if confirmed != null:
			dict["confirmed"] = confirmed
		return dict


## Holds an action at a value.
class GuaSetGameInputActionGameInput:
	extends GuaGameInput

	## One of the actions that the game publishes. At most 127 characters, matching
	## ^[lb]a-z][lb]a-z0-9_.-]*$.
	var action_id: String
	## Of the action's type, and within its range.
	var value: Variant
	## How long the hold lasts unless it is renewed; 5000 by default. At least 1, at most 60000.
	## [code]int[/code], or null.
	var lease_ms: Variant
	## Needed for an action that [code]requiresConfirmation[/code]. [code]bool[/code], or null.
	var confirmed: Variant
	## Only the game may see the value. [code]bool[/code], or null.
	var sensitive: Variant
	## Names the secret in a recording. The runtime ignores it. Not empty. [code]String[/code], or
	## null.
	var secret_key: Variant

	func _init() -> void:
		type = "set_game_input_action"

	static func read_members(wire: GuaWire) -> GuaSetGameInputActionGameInput:
		var parsed := GuaSetGameInputActionGameInput.new()
		parsed.action_id = wire.member("actionId").as_string()
		parsed.value = wire.member("value").value
		if wire.has("leaseMs"):
			parsed.lease_ms = wire.member("leaseMs").as_int()
		if wire.has("confirmed"):
			parsed.confirmed = wire.member("confirmed").as_bool()
		if wire.has("sensitive"):
			parsed.sensitive = wire.member("sensitive").as_bool()
		if wire.has("secretKey"):
			parsed.secret_key = wire.member("secretKey").as_string()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = super()
		dict["actionId"] = action_id
		dict["value"] = value
		if lease_ms != null:
			dict["leaseMs"] = lease_ms
		if confirmed != null:
			dict["confirmed"] = confirmed
		if sensitive != null:
			dict["sensitive"] = sensitive
		if secret_key != null:
			dict["secretKey"] = secret_key
		return dict


## Ends this connection's hold on an action.
class GuaReleaseGameInputActionGameInput:
	extends GuaGameInput

	## One of the actions that the game publishes. At most 127 characters, matching
	## ^[lb]a-z][lb]a-z0-9_.-]*$.
	var action_id: String

	func _init() -> void:
		type = "release_game_input_action"

	static func read_members(wire: GuaWire) -> GuaReleaseGameInputActionGameInput:
		var parsed := GuaReleaseGameInputActionGameInput.new()
		parsed.action_id = wire.member("actionId").as_string()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = super()
		dict["actionId"] = action_id
		return dict


## Holds a key.
class GuaKeyDownGameInput:
	extends GuaGameInput

	## A physical key, by its W3C code.
	var code: String
	## How long the hold lasts unless it is renewed; 5000 by default. At least 1, at most 60000.
	## [code]int[/code], or null.
	var lease_ms: Variant

	func _init() -> void:
		type = "key_down"

	static func read_members(wire: GuaWire) -> GuaKeyDownGameInput:
		var parsed := GuaKeyDownGameInput.new()
		parsed.code = GuaKeysTypes.GuaKey.read(wire.member("code"))
		if wire.has("leaseMs"):
			parsed.lease_ms = wire.member("leaseMs").as_int()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = super()
		dict["code"] = code
		if lease_ms != null:
			dict["leaseMs"] = lease_ms
		return dict


## Ends this connection's hold on a key.
class GuaKeyUpGameInput:
	extends GuaGameInput

	## A physical key, by its W3C code.
	var code: String
	## How long the hold lasts unless it is renewed; 5000 by default. At least 1, at most 60000.
	## [code]int[/code], or null.
	var lease_ms: Variant

	func _init() -> void:
		type = "key_up"

	static func read_members(wire: GuaWire) -> GuaKeyUpGameInput:
		var parsed := GuaKeyUpGameInput.new()
		parsed.code = GuaKeysTypes.GuaKey.read(wire.member("code"))
		if wire.has("leaseMs"):
			parsed.lease_ms = wire.member("leaseMs").as_int()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = super()
		dict["code"] = code
		if lease_ms != null:
			dict["leaseMs"] = lease_ms
		return dict


## Presses a key and lets go.
class GuaPressPhysicalKeyGameInput:
	extends GuaGameInput

	## A physical key, by its W3C code.
	var code: String
	## How long the hold lasts unless it is renewed; 5000 by default. At least 1, at most 60000.
	## [code]int[/code], or null.
	var lease_ms: Variant

	func _init() -> void:
		type = "press_physical_key"

	static func read_members(wire: GuaWire) -> GuaPressPhysicalKeyGameInput:
		var parsed := GuaPressPhysicalKeyGameInput.new()
		parsed.code = GuaKeysTypes.GuaKey.read(wire.member("code"))
		if wire.has("leaseMs"):
			parsed.lease_ms = wire.member("leaseMs").as_int()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = super()
		dict["code"] = code
		if lease_ms != null:
			dict["leaseMs"] = lease_ms
		return dict


## Moves the pointer.
class GuaPointerMoveGameInput:
	extends GuaGameInput

	## How a pointer move is measured.
	var mode: String
	## Required with [code]absolute[/code], and forbidden with [code]delta[/code].
	## [code]String[/code], or null.
	var coordinate_space: Variant
	## To the right.
	var x: float
	## Down.
	var y: float

	func _init() -> void:
		type = "pointer_move"

	static func read_members(wire: GuaWire) -> GuaPointerMoveGameInput:
		var parsed := GuaPointerMoveGameInput.new()
		parsed.mode = GuaPointerMode.read(wire.member("mode"))
		if wire.has("coordinateSpace"):
			parsed.coordinate_space = GuaCoordinateSpace.read(wire.member("coordinateSpace"))
		parsed.x = wire.member("x").as_float()
		parsed.y = wire.member("y").as_float()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = super()
		dict["mode"] = mode
		if coordinate_space != null:
			dict["coordinateSpace"] = coordinate_space
		dict["x"] = x
		dict["y"] = y
		return dict


## Holds a pointer button.
class GuaPointerButtonDownGameInput:
	extends GuaGameInput

	## A pointer button: left, right, middle, or one of the two at the side.
	var button: String
	## How long the hold lasts unless it is renewed; 5000 by default. At least 1, at most 60000.
	## [code]int[/code], or null.
	var lease_ms: Variant

	func _init() -> void:
		type = "pointer_button_down"

	static func read_members(wire: GuaWire) -> GuaPointerButtonDownGameInput:
		var parsed := GuaPointerButtonDownGameInput.new()
		parsed.button = GuaPointerButton.read(wire.member("button"))
		if wire.has("leaseMs"):
			parsed.lease_ms = wire.member("leaseMs").as_int()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = super()
		dict["button"] = button
		if lease_ms != null:
			dict["leaseMs"] = lease_ms
		return dict


## Ends this connection's hold on a pointer button.
class GuaPointerButtonUpGameInput:
	extends GuaGameInput

	## A pointer button: left, right, middle, or one of the two at the side.
	var button: String
	## How long the hold lasts unless it is renewed; 5000 by default. At least 1, at most 60000.
	## [code]int[/code], or null.
	var lease_ms: Variant

	func _init() -> void:
		type = "pointer_button_up"

	static func read_members(wire: GuaWire) -> GuaPointerButtonUpGameInput:
		var parsed := GuaPointerButtonUpGameInput.new()
		parsed.button = GuaPointerButton.read(wire.member("button"))
		if wire.has("leaseMs"):
			parsed.lease_ms = wire.member("leaseMs").as_int()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = super()
		dict["button"] = button
		if lease_ms != null:
			dict["leaseMs"] = lease_ms
		return dict


## Turns the wheel.
class GuaPointerWheelGameInput:
	extends GuaGameInput

	## To the right. [code]float[/code], or null.
	var delta_x: Variant
	## Down. [code]float[/code], or null.
	var delta_y: Variant
	## Pixels by default. [code]String[/code], or null.
	var wheel_unit: Variant

	func _init() -> void:
		type = "pointer_wheel"

	static func read_members(wire: GuaWire) -> GuaPointerWheelGameInput:
		var parsed := GuaPointerWheelGameInput.new()
		if wire.has("deltaX"):
			parsed.delta_x = wire.member("deltaX").as_float()
		if wire.has("deltaY"):
			parsed.delta_y = wire.member("deltaY").as_float()
		if wire.has("wheelUnit"):
			parsed.wheel_unit = GuaWheelUnit.read(wire.member("wheelUnit"))
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = super()
		if delta_x != null:
			dict["deltaX"] = delta_x
		if delta_y != null:
			dict["deltaY"] = delta_y
		if wheel_unit != null:
			dict["wheelUnit"] = wheel_unit
		return dict


## Holds a gamepad button.
class GuaGamepadButtonDownGameInput:
	extends GuaGameInput

	## A button of the Standard Gamepad. The triggers are on or off.
	var button: String
	## Which gamepad; 0 by default. At least 0, at most 3. [code]int[/code], or null.
	var gamepad_index: Variant
	## How long the hold lasts unless it is renewed; 5000 by default. At least 1, at most 60000.
	## [code]int[/code], or null.
	var lease_ms: Variant

	func _init() -> void:
		type = "gamepad_button_down"

	static func read_members(wire: GuaWire) -> GuaGamepadButtonDownGameInput:
		var parsed := GuaGamepadButtonDownGameInput.new()
		parsed.button = GuaGamepadButton.read(wire.member("button"))
		if wire.has("gamepadIndex"):
			parsed.gamepad_index = wire.member("gamepadIndex").as_int()
		if wire.has("leaseMs"):
			parsed.lease_ms = wire.member("leaseMs").as_int()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = super()
		dict["button"] = button
		if gamepad_index != null:
			dict["gamepadIndex"] = gamepad_index
		if lease_ms != null:
			dict["leaseMs"] = lease_ms
		return dict


## Ends this connection's hold on a gamepad button.
class GuaGamepadButtonUpGameInput:
	extends GuaGameInput

	## A button of the Standard Gamepad. The triggers are on or off.
	var button: String
	## Which gamepad; 0 by default. At least 0, at most 3. [code]int[/code], or null.
	var gamepad_index: Variant
	## How long the hold lasts unless it is renewed; 5000 by default. At least 1, at most 60000.
	## [code]int[/code], or null.
	var lease_ms: Variant

	func _init() -> void:
		type = "gamepad_button_up"

	static func read_members(wire: GuaWire) -> GuaGamepadButtonUpGameInput:
		var parsed := GuaGamepadButtonUpGameInput.new()
		parsed.button = GuaGamepadButton.read(wire.member("button"))
		if wire.has("gamepadIndex"):
			parsed.gamepad_index = wire.member("gamepadIndex").as_int()
		if wire.has("leaseMs"):
			parsed.lease_ms = wire.member("leaseMs").as_int()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = super()
		dict["button"] = button
		if gamepad_index != null:
			dict["gamepadIndex"] = gamepad_index
		if lease_ms != null:
			dict["leaseMs"] = lease_ms
		return dict


## Holds a stick at a position.
class GuaSetGamepadAxisGameInput:
	extends GuaGameInput

	## An axis of the Standard Gamepad.
	var axis: String
	## Right and down are positive. At least -1, at most 1.
	var value: float
	## Which gamepad; 0 by default. At least 0, at most 3. [code]int[/code], or null.
	var gamepad_index: Variant
	## How long the hold lasts unless it is renewed; 5000 by default. At least 1, at most 60000.
	## [code]int[/code], or null.
	var lease_ms: Variant

	func _init() -> void:
		type = "set_gamepad_axis"

	static func read_members(wire: GuaWire) -> GuaSetGamepadAxisGameInput:
		var parsed := GuaSetGamepadAxisGameInput.new()
		parsed.axis = GuaGamepadAxis.read(wire.member("axis"))
		parsed.value = wire.member("value").as_float()
		if wire.has("gamepadIndex"):
			parsed.gamepad_index = wire.member("gamepadIndex").as_int()
		if wire.has("leaseMs"):
			parsed.lease_ms = wire.member("leaseMs").as_int()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = super()
		dict["axis"] = axis
		dict["value"] = value
		if gamepad_index != null:
			dict["gamepadIndex"] = gamepad_index
		if lease_ms != null:
			dict["leaseMs"] = lease_ms
		return dict


## Ends this connection's holds on one gamepad.
class GuaResetGamepadGameInput:
	extends GuaGameInput

	## Which gamepad; 0 by default. At least 0, at most 3. [code]int[/code], or null.
	var gamepad_index: Variant

	func _init() -> void:
		type = "reset_gamepad"

	static func read_members(wire: GuaWire) -> GuaResetGamepadGameInput:
		var parsed := GuaResetGamepadGameInput.new()
		if wire.has("gamepadIndex"):
			parsed.gamepad_index = wire.member("gamepadIndex").as_int()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = super()
		if gamepad_index != null:
			dict["gamepadIndex"] = gamepad_index
		return dict


## Types text.
class GuaTextInputGameInput:
	extends GuaGameInput

	## What to type. At most 40 characters.
	var text: String
	## Only the game may see the value. [code]bool[/code], or null.
	var sensitive: Variant
	## Names the secret in a recording. The runtime ignores it. Not empty. [code]String[/code], or
	## null.
	var secret_key: Variant

	func _init() -> void:
		type = "text_input"

	static func read_members(wire: GuaWire) -> GuaTextInputGameInput:
		var parsed := GuaTextInputGameInput.new()
		parsed.text = wire.member("text").as_string()
		if wire.has("sensitive"):
			parsed.sensitive = wire.member("sensitive").as_bool()
		if wire.has("secretKey"):
			parsed.secret_key = wire.member("secretKey").as_string()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = super()
		dict["text"] = text
		if sensitive != null:
			dict["sensitive"] = sensitive
		if secret_key != null:
			dict["secretKey"] = secret_key
		return dict


## Ends every hold of this connection, and of no other.
class GuaReleaseAllGameInputsGameInput:
	extends GuaGameInput

	func _init() -> void:
		type = "release_all_game_inputs"

	static func read_members(wire: GuaWire) -> GuaReleaseAllGameInputsGameInput:
		var parsed := GuaReleaseAllGameInputsGameInput.new()
		wire.as_dictionary()
		return parsed


## The fields of the sixteen input commands as the runtime reads them. Null is the same as absent,
## and unknown fields are ignored. [code]GameInput[/code] says which fields each command uses, and
## their limits.
class GuaInputFields:
	extends RefCounted

	## The action. [code]String[/code], or null.
	var action_id: Variant
	## The key. [code]String[/code], or null.
	var code: Variant
	## The pointer mode. [code]String[/code], or null.
	var mode: Variant
	## The coordinate space. [code]String[/code], or null.
	var coordinate_space: Variant
	## The pointer or gamepad button. [code]String[/code], or null.
	var button: Variant
	## The wheel unit. [code]String[/code], or null.
	var wheel_unit: Variant
	## The gamepad axis. [code]String[/code], or null.
	var axis: Variant
	## What to type. [code]String[/code], or null.
	var text: Variant
	## To the right; else [code]deltaX[/code]. [code]float[/code], or null.
	var x: Variant
	## Down; else [code]deltaY[/code]. [code]float[/code], or null.
	var y: Variant
	## To the right. [code]float[/code], or null.
	var delta_x: Variant
	## Down. [code]float[/code], or null.
	var delta_y: Variant
	## For an action or an axis. [code]Variant[/code], or null.
	var value: Variant
	## Which gamepad. [code]Variant[/code], or null.
	var gamepad_index: Variant
	## How long a hold lasts. At least -9007199254740991. [code]int[/code], or null.
	var lease_ms: Variant
	## For an action that requires it. [code]bool[/code], or null.
	var confirmed: Variant
	## Only the game may see the value. [code]bool[/code], or null.
	var sensitive: Variant

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaInputFields:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaInputFields:
		var parsed := GuaInputFields.new()
		if wire.has("actionId"):
			parsed.action_id = wire.member("actionId").as_string()
		if wire.has("code"):
			parsed.code = wire.member("code").as_string()
		if wire.has("mode"):
			parsed.mode = wire.member("mode").as_string()
		if wire.has("coordinateSpace"):
			parsed.coordinate_space = wire.member("coordinateSpace").as_string()
		if wire.has("button"):
			parsed.button = wire.member("button").as_string()
		if wire.has("wheelUnit"):
			parsed.wheel_unit = wire.member("wheelUnit").as_string()
		if wire.has("axis"):
			parsed.axis = wire.member("axis").as_string()
		if wire.has("text"):
			parsed.text = wire.member("text").as_string()
		if wire.has("x"):
			parsed.x = wire.member("x").as_float()
		if wire.has("y"):
			parsed.y = wire.member("y").as_float()
		if wire.has("deltaX"):
			parsed.delta_x = wire.member("deltaX").as_float()
		if wire.has("deltaY"):
			parsed.delta_y = wire.member("deltaY").as_float()
		if wire.has("value"):
			parsed.value = wire.member("value").value
		if wire.has("gamepadIndex"):
			parsed.gamepad_index = wire.member("gamepadIndex").value
		if wire.has("leaseMs"):
			parsed.lease_ms = wire.member("leaseMs").as_int()
		if wire.has("confirmed"):
			parsed.confirmed = wire.member("confirmed").as_bool()
		if wire.has("sensitive"):
			parsed.sensitive = wire.member("sensitive").as_bool()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		if action_id != null:
			dict["actionId"] = action_id
		if code != null:
			dict["code"] = code
		if mode != null:
			dict["mode"] = mode
		if coordinate_space != null:
			dict["coordinateSpace"] = coordinate_space
		if button != null:
			dict["button"] = button
		if wheel_unit != null:
			dict["wheelUnit"] = wheel_unit
		if axis != null:
			dict["axis"] = axis
		if text != null:
			dict["text"] = text
		if x != null:
			dict["x"] = x
		if y != null:
			dict["y"] = y
		if delta_x != null:
			dict["deltaX"] = delta_x
		if delta_y != null:
			dict["deltaY"] = delta_y
		if value != null:
			dict["value"] = value
		if gamepad_index != null:
			dict["gamepadIndex"] = gamepad_index
		if lease_ms != null:
			dict["leaseMs"] = lease_ms
		if confirmed != null:
			dict["confirmed"] = confirmed
		if sensitive != null:
			dict["sensitive"] = sensitive
		return dict


## The input is queued.
class GuaInputReceipt:
	extends RefCounted

	## Counts from 1, apart from UI actions, and may skip numbers. At least 1.
	var request_id: int

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaInputReceipt:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaInputReceipt:
		var parsed := GuaInputReceipt.new()
		parsed.request_id = wire.member("requestId").as_int()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["requestId"] = request_id
		return dict


## Why input was refused or failed.
class GuaInputError:
	extends RefCounted

	## A lease of 0 or over 60 s, a coordinate that is not finite, an unknown owner, a stale guard,
	## or too many requests.
	const INVALID_ARGUMENT := -1
	## The game publishes no such action.
	const ACTION_NOT_FOUND := -2
	## The action cannot be used now.
	const INACTIVE := -3
	## The game has not granted this kind of input, or the action does not take this operation.
	const UNSUPPORTED := -4
	## An unknown key, button or axis, or a bad value.
	const INVALID_VALUE := -5
	## The adapter could not apply it, or the game's handler failed.
	const INVALID_LEASE := -6
	## The action needs [code]confirmed: true[/code].
	const CONFIRMATION_REQUIRED := -7
	## Every member, in the spec's order.
	const WIRE_VALUES: Array[int] = [
		INVALID_ARGUMENT,
		ACTION_NOT_FOUND,
		INACTIVE,
		UNSUPPORTED,
		INVALID_VALUE,
		INVALID_LEASE,
		CONFIRMATION_REQUIRED,
	]

	static func read(wire: GuaWire) -> int:
		return wire.one_of(WIRE_VALUES, wire.as_int())


## Which result to take. Unknown fields are ignored.
class GuaInputQuery:
	extends RefCounted

	## From the receipt. At least 1.
	var request_id: int

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaInputQuery:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaInputQuery:
		var parsed := GuaInputQuery.new()
		parsed.request_id = wire.member("requestId").as_int()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["requestId"] = request_id
		return dict


## What came of a request. All but [code]completed[/code] are present only once it has completed.
class GuaInputResult:
	extends RefCounted

	## False if it is pending, unknown, already read, or another owner's.
	var completed: bool
	## Its id. At least 0. [code]int[/code], or null.
	var request_id: Variant
	## Whether the game has processed it. [code]bool[/code], or null.
	var succeeded: Variant
	## 0, or why it failed: an input error, or any code of the adapter. At least -2147483648.
	## [code]int[/code], or null.
	var error_code: Variant
	## Only for a guarded request. At least 1. [code]int[/code], or null.
	var session_epoch: Variant

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaInputResult:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaInputResult:
		var parsed := GuaInputResult.new()
		parsed.completed = wire.member("completed").as_bool()
		if wire.has("requestId"):
			parsed.request_id = wire.member("requestId").as_int()
		if wire.has("succeeded"):
			parsed.succeeded = wire.member("succeeded").as_bool()
		if wire.has("errorCode"):
			parsed.error_code = wire.member("errorCode").as_int()
		if wire.has("sessionEpoch"):
			parsed.session_epoch = wire.member("sessionEpoch").as_int()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["completed"] = completed
		if request_id != null:
			dict["requestId"] = request_id
		if succeeded != null:
			dict["succeeded"] = succeeded
		if error_code != null:
			dict["errorCode"] = error_code
		if session_epoch != null:
			dict["sessionEpoch"] = session_epoch
		return dict


## The device of a request, in held state and in the C ABI.
class GuaInputKind:
	extends RefCounted

	## An action.
	const SEMANTIC := 1
	## A key.
	const KEYBOARD := 2
	## The pointer.
	const POINTER := 3
	## A gamepad.
	const GAMEPAD := 4
	## Typed text.
	const TEXT_INPUT := 5
	## Release-all.
	const CLEANUP := 6
	## Every member, in the spec's order.
	const WIRE_VALUES: Array[int] = [
		SEMANTIC,
		KEYBOARD,
		POINTER,
		GAMEPAD,
		TEXT_INPUT,
		CLEANUP,
	]

	static func read(wire: GuaWire) -> int:
		return wire.one_of(WIRE_VALUES, wire.as_int())


## What a request does, in the C ABI.
class GuaInputOperation:
	extends RefCounted

	## Down, then up.
	const PRESS := 1
	## Hold at a value, or type.
	const SET := 2
	## End a hold.
	const RELEASE := 3
	## Hold down.
	const DOWN := 4
	## Let go.
	const UP := 5
	## Move to a position.
	const MOVE_ABSOLUTE := 6
	## Move by a distance.
	const MOVE_DELTA := 7
	## Turn the wheel.
	const WHEEL := 8
	## End the holds on one gamepad.
	const RESET := 9
	## End every hold.
	const RELEASE_ALL := 10
	## Every member, in the spec's order.
	const WIRE_VALUES: Array[int] = [
		PRESS,
		SET,
		RELEASE,
		DOWN,
		UP,
		MOVE_ABSOLUTE,
		MOVE_DELTA,
		WHEEL,
		RESET,
		RELEASE_ALL,
	]

	static func read(wire: GuaWire) -> int:
		return wire.one_of(WIRE_VALUES, wire.as_int())


## What this connection holds.
class GuaInputState:
	extends RefCounted

	## The version of this document. Always [code]1[/code].
	var schema_version: int = 1
	## Oldest first.
	var held: Array[GuaHeldInput]

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaInputState:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaInputState:
		var parsed := GuaInputState.new()
		parsed.schema_version = wire.member("schemaVersion").as_int()
		for element: GuaWire in wire.member("held").items():
			parsed.held.append(GuaHeldInput.read(element))
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["schemaVersion"] = schema_version
		dict["held"] = GuaWire.write(held)
		return dict


## One hold.
class GuaHeldInput:
	extends RefCounted

	## The device of a request, in held state and in the C ABI.
	var kind: int
	## The action, key, button or axis. Not empty.
	var target: String
	## The gamepad, else 0. At least 0, at most 3.
	var device_index: int
	## As it was sent; null for a key, a raw button and a sensitive value.
	var value: Variant
	## Until it ends by itself. At least 0.
	var remaining_lease_ms: float

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaHeldInput:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaHeldInput:
		var parsed := GuaHeldInput.new()
		parsed.kind = GuaInputKind.read(wire.member("kind"))
		parsed.target = wire.member("target").as_string()
		parsed.device_index = wire.member("deviceIndex").as_int()
		parsed.value = wire.member("value").value
		parsed.remaining_lease_ms = wire.member("remainingLeaseMs").as_float()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["kind"] = kind
		dict["target"] = target
		dict["deviceIndex"] = device_index
		dict["value"] = value
		dict["remainingLeaseMs"] = remaining_lease_ms
		return dict


## A change that the adapter is to inject. It completes it once the game has processed it.
class GuaAdapterInput:
	extends RefCounted

	## The id to complete. At least 0.
	var request_id: int
	## The value is a secret: never log it.
	var sensitive: bool
	## What changes, after the holds of all owners are merged.
	var change: GuaInputChange

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaAdapterInput:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaAdapterInput:
		var parsed := GuaAdapterInput.new()
		parsed.request_id = wire.member("requestId").as_int()
		parsed.sensitive = wire.member("sensitive").as_bool()
		parsed.change = GuaInputChange.read(wire.member("change"))
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["requestId"] = request_id
		dict["sensitive"] = sensitive
		dict["change"] = GuaWire.write(change)
		return dict


## What changes, after the holds of all owners are merged.
class GuaInputChange:
	extends RefCounted

	## Which variant this is on the wire.
	var type: String

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaInputChange:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaInputChange:
		var parsed: GuaInputChange
		match wire.member("type").as_string():
			"action":
				parsed = GuaActionInputChange.read_members(wire)
			"key":
				parsed = GuaKeyInputChange.read_members(wire)
			"pointer_button":
				parsed = GuaPointerButtonInputChange.read_members(wire)
			"gamepad_button":
				parsed = GuaGamepadButtonInputChange.read_members(wire)
			"gamepad_axis":
				parsed = GuaGamepadAxisInputChange.read_members(wire)
			"pointer_to":
				parsed = GuaPointerToInputChange.read_members(wire)
			"pointer_by":
				parsed = GuaPointerByInputChange.read_members(wire)
			"wheel":
				parsed = GuaWheelInputChange.read_members(wire)
			"text":
				parsed = GuaTextInputChange.read_members(wire)
			_:
				wire.member("type").refuse("must be a known variant")
		return parsed

	func to_dict() -> Dictionary:
		return {"type": type}


## An action has a new value.
class GuaActionInputChange:
	extends GuaInputChange

	## The action. It may have left the map. Not empty.
	var action_id: String
	## Its value now; the neutral one if nobody holds it.
	var value: Variant
	## Whether anyone holds it.
	var held: bool

	func _init() -> void:
		type = "action"

	static func read_members(wire: GuaWire) -> GuaActionInputChange:
		var parsed := GuaActionInputChange.new()
		parsed.action_id = wire.member("actionId").as_string()
		parsed.value = wire.member("value").value
		parsed.held = wire.member("held").as_bool()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = super()
		dict["actionId"] = action_id
		dict["value"] = value
		dict["held"] = held
		return dict


## A key goes down or up.
class GuaKeyInputChange:
	extends GuaInputChange

	## A physical key, by its W3C code.
	var code: String
	## Whether it is now down.
	var down: bool

	func _init() -> void:
		type = "key"

	static func read_members(wire: GuaWire) -> GuaKeyInputChange:
		var parsed := GuaKeyInputChange.new()
		parsed.code = GuaKeysTypes.GuaKey.read(wire.member("code"))
		parsed.down = wire.member("down").as_bool()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = super()
		dict["code"] = code
		dict["down"] = down
		return dict


## A pointer button goes down or up.
class GuaPointerButtonInputChange:
	extends GuaInputChange

	## A pointer button: left, right, middle, or one of the two at the side.
	var button: String
	## Whether it is now down.
	var down: bool

	func _init() -> void:
		type = "pointer_button"

	static func read_members(wire: GuaWire) -> GuaPointerButtonInputChange:
		var parsed := GuaPointerButtonInputChange.new()
		parsed.button = GuaPointerButton.read(wire.member("button"))
		parsed.down = wire.member("down").as_bool()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = super()
		dict["button"] = button
		dict["down"] = down
		return dict


## A gamepad button goes down or up.
class GuaGamepadButtonInputChange:
	extends GuaInputChange

	## Which gamepad. At least 0, at most 3.
	var gamepad_index: int
	## A button of the Standard Gamepad. The triggers are on or off.
	var button: String
	## Whether it is now down.
	var down: bool

	func _init() -> void:
		type = "gamepad_button"

	static func read_members(wire: GuaWire) -> GuaGamepadButtonInputChange:
		var parsed := GuaGamepadButtonInputChange.new()
		parsed.gamepad_index = wire.member("gamepadIndex").as_int()
		parsed.button = GuaGamepadButton.read(wire.member("button"))
		parsed.down = wire.member("down").as_bool()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = super()
		dict["gamepadIndex"] = gamepad_index
		dict["button"] = button
		dict["down"] = down
		return dict


## A stick moves.
class GuaGamepadAxisInputChange:
	extends GuaInputChange

	## Which gamepad. At least 0, at most 3.
	var gamepad_index: int
	## An axis of the Standard Gamepad.
	var axis: String
	## Its position now; 0 if nobody holds it. At least -1, at most 1.
	var value: float

	func _init() -> void:
		type = "gamepad_axis"

	static func read_members(wire: GuaWire) -> GuaGamepadAxisInputChange:
		var parsed := GuaGamepadAxisInputChange.new()
		parsed.gamepad_index = wire.member("gamepadIndex").as_int()
		parsed.axis = GuaGamepadAxis.read(wire.member("axis"))
		parsed.value = wire.member("value").as_float()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = super()
		dict["gamepadIndex"] = gamepad_index
		dict["axis"] = axis
		dict["value"] = value
		return dict


## The pointer moves to a position.
class GuaPointerToInputChange:
	extends GuaInputChange

	## What an absolute position counts.
	var space: String
	## From the left.
	var x: float
	## From the top.
	var y: float

	func _init() -> void:
		type = "pointer_to"

	static func read_members(wire: GuaWire) -> GuaPointerToInputChange:
		var parsed := GuaPointerToInputChange.new()
		parsed.space = GuaCoordinateSpace.read(wire.member("space"))
		parsed.x = wire.member("x").as_float()
		parsed.y = wire.member("y").as_float()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = super()
		dict["space"] = space
		dict["x"] = x
		dict["y"] = y
		return dict


## The pointer moves by a distance in pixels.
class GuaPointerByInputChange:
	extends GuaInputChange

	## To the right.
	var x: float
	## Down.
	var y: float

	func _init() -> void:
		type = "pointer_by"

	static func read_members(wire: GuaWire) -> GuaPointerByInputChange:
		var parsed := GuaPointerByInputChange.new()
		parsed.x = wire.member("x").as_float()
		parsed.y = wire.member("y").as_float()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = super()
		dict["x"] = x
		dict["y"] = y
		return dict


## The wheel turns.
class GuaWheelInputChange:
	extends GuaInputChange

	## To the right.
	var delta_x: float
	## Down.
	var delta_y: float
	## What a turn of the wheel counts.
	var unit: String

	func _init() -> void:
		type = "wheel"

	static func read_members(wire: GuaWire) -> GuaWheelInputChange:
		var parsed := GuaWheelInputChange.new()
		parsed.delta_x = wire.member("deltaX").as_float()
		parsed.delta_y = wire.member("deltaY").as_float()
		parsed.unit = GuaWheelUnit.read(wire.member("unit"))
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = super()
		dict["deltaX"] = delta_x
		dict["deltaY"] = delta_y
		dict["unit"] = unit
		return dict


## Text is typed.
class GuaTextInputChange:
	extends GuaInputChange

	## The characters.
	var text: String

	func _init() -> void:
		type = "text"

	static func read_members(wire: GuaWire) -> GuaTextInputChange:
		var parsed := GuaTextInputChange.new()
		parsed.text = wire.member("text").as_string()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = super()
		dict["text"] = text
		return dict
