# Generated from the spec by `make generate`. Do not edit.
extends RefCounted
## What a game lets an agent that plays it see. A policy never crosses the socket.

# A script is as long as its schema file makes it.
# gdlint: disable=max-file-lines
# Fields keep the spec's names, such as `min` and `range`.
@warning_ignore_start("shadowed_global_identifier")

const GuaWire := preload("wire.gd")
const GuaActionsTypes := preload("actions.gd")


## What every client of a runtime may see. Only the game chooses it.
class GuaObservationProfile:
	extends RefCounted

	## Everything that the game publishes. Policies are ignored.
	const DEBUG := 0
	## What a real player could see, less what policies withhold.
	const PLAYER := 1
	## Every member, in the spec's order.
	const WIRE_VALUES: Array[int] = [
		DEBUG,
		PLAYER,
	]

	static func read(wire: GuaWire) -> int:
		return wire.one_of(WIRE_VALUES, wire.as_int())


## What a Player may see of one node or World object, and do to it.
class GuaAgentPolicy:
	extends RefCounted

	## [code]auto[/code] by default. [code]String[/code], or null.
	var exposure: Variant
	## By default, all the actions of the node's role. [code]GuaAllowedActions[/code], or null.
	var allowed_actions: GuaAllowedActions
	## Of several rules for one path, the last counts.
	var field_rules: Array[GuaFieldRule]

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaAgentPolicy:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaAgentPolicy:
		var parsed := GuaAgentPolicy.new()
		if wire.has("exposure"):
			parsed.exposure = GuaAgentExposure.read(wire.member("exposure"))
		if wire.has("allowedActions"):
			parsed.allowed_actions = GuaAllowedActions.read(wire.member("allowedActions"))
		if wire.has("fieldRules"):
			for element: GuaWire in wire.member("fieldRules").items():
				parsed.field_rules.append(GuaFieldRule.read(element))
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		if exposure != null:
			dict["exposure"] = exposure
		if allowed_actions != null:
			dict["allowedActions"] = GuaWire.write(allowed_actions)
		if not field_rules.is_empty():
			dict["fieldRules"] = GuaWire.write(field_rules)
		return dict


## Whether a Player may know of something at all.
class GuaAgentExposure:
	extends RefCounted

	## A Player sees it while a real player could.
	const AUTO := "auto"
	## A Player sees neither it nor anything under it.
	const PRIVATE := "private"
	## Every member, in the spec's order.
	const WIRE_VALUES: Array[String] = [
		AUTO,
		PRIVATE,
	]

	static func read(wire: GuaWire) -> String:
		return wire.one_of(WIRE_VALUES, wire.as_string())


## An exposure in the C ABI.
class GuaAgentExposureCode:
	extends RefCounted

	## A Player sees it while a real player could.
	const AUTO := 0
	## A Player sees neither it nor anything under it.
	const PRIVATE := 1
	## Every member, in the spec's order.
	const WIRE_VALUES: Array[int] = [
		AUTO,
		PRIVATE,
	]

	static func read(wire: GuaWire) -> int:
		return wire.one_of(WIRE_VALUES, wire.as_int())


## Narrows a node's actions.
class GuaAllowedActions:
	extends RefCounted

	## The only ones that a Player may use; empty allows none.
	var actions: Array[String]

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaAllowedActions:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaAllowedActions:
		var parsed := GuaAllowedActions.new()
		for element: GuaWire in wire.member("actions").items():
			parsed.actions.append(GuaActionsTypes.GuaActionName.read(element))
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["actions"] = GuaWire.write(actions)
		return dict


## What a Player gets for one field.
class GuaFieldRule:
	extends RefCounted

	## The field, such as [code]label[/code], [code]bounds.x[/code] or [code]state.checked[/code].
	## Not empty.
	var path: String
	## What a field rule does.
	var mode: String
	## For [code]replace[/code]: a value of the field's type. [code]Variant[/code], or null.
	var replacement: Variant
	## For [code]quantize[/code]. Greater than 0. [code]float[/code], or null.
	var quantum: Variant

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaFieldRule:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaFieldRule:
		var parsed := GuaFieldRule.new()
		parsed.path = wire.member("path").as_string()
		parsed.mode = GuaRuleMode.read(wire.member("mode"))
		if wire.has("replacement"):
			parsed.replacement = wire.member("replacement").value
		if wire.has("quantum"):
			parsed.quantum = wire.member("quantum").as_float()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["path"] = path
		dict["mode"] = mode
		if replacement != null:
			dict["replacement"] = replacement
		if quantum != null:
			dict["quantum"] = quantum
		return dict


## What a field rule does.
class GuaRuleMode:
	extends RefCounted

	## Leave it as it is.
	const KEEP := "keep"
	## Leave it out.
	const OMIT := "omit"
	## Put [lb]redacted], the empty string, 0 or false in its place.
	const REDACT := "redact"
	## Put [code]replacement[/code] in its place.
	const REPLACE := "replace"
	## Round it down to a multiple of [code]quantum[/code].
	const QUANTIZE := "quantize"
	## Every member, in the spec's order.
	const WIRE_VALUES: Array[String] = [
		KEEP,
		OMIT,
		REDACT,
		REPLACE,
		QUANTIZE,
	]

	static func read(wire: GuaWire) -> String:
		return wire.one_of(WIRE_VALUES, wire.as_string())


## A field rule's mode in the C ABI.
class GuaRuleModeCode:
	extends RefCounted

	## Leave it as it is.
	const KEEP := 0
	## Leave it out.
	const OMIT := 1
	## Put [lb]redacted], the empty string, 0 or false in its place.
	const REDACT := 2
	## Put [code]replacement[/code] in its place.
	const REPLACE := 3
	## Round it down to a multiple of [code]quantum[/code].
	const QUANTIZE := 4
	## Every member, in the spec's order.
	const WIRE_VALUES: Array[int] = [
		KEEP,
		OMIT,
		REDACT,
		REPLACE,
		QUANTIZE,
	]

	static func read(wire: GuaWire) -> int:
		return wire.one_of(WIRE_VALUES, wire.as_int())
