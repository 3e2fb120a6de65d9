# Generated from the spec by `make generate`. Do not edit.
extends RefCounted
## What a runtime is and what it can do.

# A script is as long as its schema file makes it.
# gdlint: disable=max-file-lines
# Fields keep the spec's names, such as `min` and `range`.
@warning_ignore_start("shadowed_global_identifier")

const GuaWire := preload("wire.gd")
const GuaSpatialTypes := preload("spatial.gd")


## The versions and capabilities of a running game.
class GuaVersion:
	extends RefCounted

	## The version of Gua's protocol. Always [code]"2"[/code].
	var protocol_schema_version: String = "2"
	## The version of the rules. Not empty.
	var core_version: String
	## The version of the library that the adapter embeds. Not empty.
	var runtime_version: String
	## The version of the Godot addon; null outside Godot. Not empty. [code]String[/code], or null.
	var godot_plugin_version: Variant
	## The version of each adapter, by its name.
	var adapter_versions: Dictionary[String, String]
	## The version of the C ABI. Always [code]1[/code].
	var abi_version: int = 1
	## Identifies the build. Not empty.
	var build_id: String
	## The capabilities on offer, in any order. Clients ignore those that they do not know. Without
	## repeats.
	var capabilities: Array[String]
	## Present exactly while [code]spatial_read_r1[/code] is listed.
	## [code]GuaSpatialTypes.GuaSpatialAdvertisement[/code], or null.
	var spatial: GuaSpatialTypes.GuaSpatialAdvertisement

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaVersion:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaVersion:
		var parsed := GuaVersion.new()
		parsed.protocol_schema_version = wire.member("protocolSchemaVersion").as_string()
		parsed.core_version = wire.member("coreVersion").as_string()
		parsed.runtime_version = wire.member("runtimeVersion").as_string()
		if wire.member("godotPluginVersion").value != null:
			parsed.godot_plugin_version = wire.member("godotPluginVersion").as_string()
		for element_key: String in wire.member("adapterVersions").as_dictionary():
			var element := wire.member("adapterVersions").member(element_key)
			parsed.adapter_versions[element_key] = element.as_string()
		parsed.abi_version = wire.member("abiVersion").as_int()
		parsed.build_id = wire.member("buildId").as_string()
		for element: GuaWire in wire.member("capabilities").items():
			parsed.capabilities.append(element.as_string())
		if wire.has("spatial"):
			parsed.spatial = GuaSpatialTypes.GuaSpatialAdvertisement.read(wire.member("spatial"))
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["protocolSchemaVersion"] = protocol_schema_version
		dict["coreVersion"] = core_version
		dict["runtimeVersion"] = runtime_version
		dict["godotPluginVersion"] = godot_plugin_version
		dict["adapterVersions"] = GuaWire.write(adapter_versions)
		dict["abiVersion"] = abi_version
		dict["buildId"] = build_id
		dict["capabilities"] = GuaWire.write(capabilities)
		if spatial != null:
			dict["spatial"] = GuaWire.write(spatial)
		return dict


## A group of commands or fields that a runtime lists when it offers them.
class GuaCapability:
	extends RefCounted

	## [code]get_version[/code].
	const VERSION_V1 := "version_v1"
	## The UI tree and selectors.
	const SEMANTIC_UI_TREE_V2 := "semantic_ui_tree_v2"
	## Caret, selection, scroll and range state on nodes.
	const DETAILED_SEMANTIC_STATE_V1 := "detailed_semantic_state_v1"
	## The seven actions and their events.
	const SEMANTIC_ACTIONS_V2 := "semantic_actions_v2"
	## Screenshots.
	const CAPTURE_SCREENSHOT_V1 := "capture_screenshot_v1"
	## Logs and diagnostics.
	const DIAGNOSTICS_V1 := "diagnostics_v1"
	## Status and reset.
	const CONTEXT_RESET_V1 := "context_reset_v1"
	## The World Object Tree, if the game has enabled it.
	const WORLD_OBJECT_TREE_V1 := "world_object_tree_v1"
	## Observed values.
	const OBSERVE_V1 := "observe_v1"
	## The Player profile and agent policies.
	const AGENT_PROJECTION_V1 := "agent_projection_v1"
	## [code]act[/code] and [code]wait[/code], which find a node and wait for it inside the game.
	const LOCATORS_V1 := "locators_v1"
	## Physics queries, while the game grants them.
	const SPATIAL_READ_R1 := "spatial_read_r1"
	## [code]run_spatial_batch[/code], which needs no polling.
	const SPATIAL_RUN_V1 := "spatial_run_v1"
	## Pushed tree differences, logs and events.
	const TREE_CHANGES_V1 := "tree_changes_v1"
	## The [code]guarded_[/code] commands.
	const GUARDED_DISPATCH_V1 := "guarded_dispatch_v1"
	## The virtual clock.
	const VIRTUAL_CLOCK_V1 := "virtual_clock_v1"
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
	## Holds that end by themselves. Listed with any kind of input.
	const GAME_INPUT_LEASE_V1 := "game_input_lease_v1"
	## Game input by frame. Listed with any kind of input.
	const INPUT_TIMELINE_V1 := "input_timeline_v1"
	## Freezing and stepping the engine.
	const ENGINE_STEP_V1 := "engine_step_v1"
	## Every member, in the spec's order.
	const WIRE_VALUES: Array[String] = [
		VERSION_V1,
		SEMANTIC_UI_TREE_V2,
		DETAILED_SEMANTIC_STATE_V1,
		SEMANTIC_ACTIONS_V2,
		CAPTURE_SCREENSHOT_V1,
		DIAGNOSTICS_V1,
		CONTEXT_RESET_V1,
		WORLD_OBJECT_TREE_V1,
		OBSERVE_V1,
		AGENT_PROJECTION_V1,
		LOCATORS_V1,
		SPATIAL_READ_R1,
		SPATIAL_RUN_V1,
		TREE_CHANGES_V1,
		GUARDED_DISPATCH_V1,
		VIRTUAL_CLOCK_V1,
		SEMANTIC_GAME_INPUT_V1,
		SEMANTIC_GAME_INPUT_SEARCH_V1,
		SEMANTIC_GAME_INPUT_METADATA_V1,
		RAW_KEYBOARD_INPUT_V1,
		RAW_POINTER_INPUT_V1,
		RAW_GAMEPAD_INPUT_V1,
		TEXT_INPUT_V1,
		GAME_INPUT_LEASE_V1,
		INPUT_TIMELINE_V1,
		ENGINE_STEP_V1,
	]

	static func read(wire: GuaWire) -> String:
		return wire.one_of(WIRE_VALUES, wire.as_string())
