# Generated from the spec by `make generate`. Do not edit.
extends RefCounted
## The same-page port through which a game in a browser serves WebMCP's tools. None of it crosses a
## socket.

# A script is as long as its schema file makes it.
# gdlint: disable=max-file-lines
# Fields keep the spec's names, such as `min` and `range`.
@warning_ignore_start("shadowed_global_identifier")

const GuaWire := preload("wire.gd")


## Why a tool failed, or why the port rejected a command.
class GuaWebMcpFailure:
	extends RefCounted

	## The kind of a failure.
	var code: String
	## The cause, for people. It holds no sensitive value.
	var message: String
	## The request that the game failed. [code]GuaWebMcpFailureDetails[/code], or null.
	var details: GuaWebMcpFailureDetails

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaWebMcpFailure:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaWebMcpFailure:
		var parsed := GuaWebMcpFailure.new()
		parsed.code = GuaWebMcpErrorCode.read(wire.member("code"))
		parsed.message = wire.member("message").as_string()
		if wire.has("details"):
			parsed.details = GuaWebMcpFailureDetails.read(wire.member("details"))
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["code"] = code
		dict["message"] = message
		if details != null:
			dict["details"] = GuaWire.write(details)
		return dict


## The request that the game failed.
class GuaWebMcpFailureDetails:
	extends RefCounted

	## The id of the request. At least 0.
	var request_id: int
	## The code of its [code]ActionError[/code] or [code]InputError[/code].
	var host_error: int

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaWebMcpFailureDetails:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaWebMcpFailureDetails:
		var parsed := GuaWebMcpFailureDetails.new()
		parsed.request_id = wire.member("requestId").as_int()
		parsed.host_error = wire.member("hostError").as_int()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["requestId"] = request_id
		dict["hostError"] = host_error
		return dict


## The kind of a failure.
class GuaWebMcpErrorCode:
	extends RefCounted

	## The browser has no WebMCP.
	const WEBMCP_UNSUPPORTED := "webmcp_unsupported"
	## The page has no working port, or the port lacks the command.
	const ENGINE_UNSUPPORTED := "engine_unsupported"
	## The arguments are wrong, or a confirmation is missing.
	const INVALID_REQUEST := "invalid_request"
	## The Player's tree has no such node.
	const NODE_NOT_FOUND := "node_not_found"
	## The node cannot be seen.
	const HIDDEN := "hidden"
	## The node takes no input.
	const DISABLED := "disabled"
	## The target does not take this action.
	const UNSUPPORTED_ACTION := "unsupported_action"
	## The game could not apply it.
	const ACTION_FAILED := "action_failed"
	## It did not end in time.
	const TIMEOUT := "timeout"
	## It was called off.
	const ABORTED := "aborted"
	## Every member, in the spec's order.
	const WIRE_VALUES: Array[String] = [
		WEBMCP_UNSUPPORTED,
		ENGINE_UNSUPPORTED,
		INVALID_REQUEST,
		NODE_NOT_FOUND,
		HIDDEN,
		DISABLED,
		UNSUPPORTED_ACTION,
		ACTION_FAILED,
		TIMEOUT,
		ABORTED,
	]

	static func read(wire: GuaWire) -> String:
		return wire.one_of(WIRE_VALUES, wire.as_string())


## The commands of the port that are not commands of the wire.
class GuaPortCommandType:
	extends RefCounted

	## Lists the Player's game-input capabilities.
	const GET_GAME_INPUT_CAPABILITIES := "get_game_input_capabilities"
	## Performs the UI action in [code]request[/code], and resolves with its event.
	const PERFORM_ACTION := "perform_action"
	## Performs the input command in [code]request[/code], and resolves with its result.
	const PERFORM_GAME_INPUT := "perform_game_input"
	## Every member, in the spec's order.
	const WIRE_VALUES: Array[String] = [
		GET_GAME_INPUT_CAPABILITIES,
		PERFORM_ACTION,
		PERFORM_GAME_INPUT,
	]

	static func read(wire: GuaWire) -> String:
		return wire.one_of(WIRE_VALUES, wire.as_string())


## The capabilities that [code]get_game_input_capabilities[/code] may list.
class GuaPortInputCapability:
	extends RefCounted

	## The actions that the game publishes.
	const SEMANTIC_GAME_INPUT_V1 := "semantic_game_input_v1"
	## Searching them.
	const SEMANTIC_GAME_INPUT_SEARCH_V1 := "semantic_game_input_search_v1"
	## Their value schemas and examples.
	const SEMANTIC_GAME_INPUT_METADATA_V1 := "semantic_game_input_metadata_v1"
	## Physical keys.
	const RAW_KEYBOARD_INPUT_V1 := "raw_keyboard_input_v1"
	## The pointer.
	const RAW_POINTER_INPUT_V1 := "raw_pointer_input_v1"
	## Gamepads.
	const RAW_GAMEPAD_INPUT_V1 := "raw_gamepad_input_v1"
	## Typed text.
	const TEXT_INPUT_V1 := "text_input_v1"
	## Holds that end by themselves.
	const GAME_INPUT_LEASE_V1 := "game_input_lease_v1"
	## Every member, in the spec's order.
	const WIRE_VALUES: Array[String] = [
		SEMANTIC_GAME_INPUT_V1,
		SEMANTIC_GAME_INPUT_SEARCH_V1,
		SEMANTIC_GAME_INPUT_METADATA_V1,
		RAW_KEYBOARD_INPUT_V1,
		RAW_POINTER_INPUT_V1,
		RAW_GAMEPAD_INPUT_V1,
		TEXT_INPUT_V1,
		GAME_INPUT_LEASE_V1,
	]

	static func read(wire: GuaWire) -> String:
		return wire.one_of(WIRE_VALUES, wire.as_string())


## The global variable in which an engine installs its port.
class GuaPortGlobal:
	extends RefCounted

	## Godot's web export.
	const GODOT := "__guaGodotWebPort"
	## Unity's WebGL build.
	const UNITY := "__guaUnityWebPort"
	## Every member, in the spec's order.
	const WIRE_VALUES: Array[String] = [
		GODOT,
		UNITY,
	]

	static func read(wire: GuaWire) -> String:
		return wire.one_of(WIRE_VALUES, wire.as_string())
