# Generated from the spec by `make generate`. Do not edit.
extends RefCounted
## A client's log of what it sent and what came back, from which recordings and traces are made. As
## text it is JSON Lines, an entry on each. It never holds the game's URL.

# A script is as long as its schema file makes it.
# gdlint: disable=max-file-lines
# Fields keep the spec's names, such as `min` and `range`.
@warning_ignore_start("shadowed_global_identifier")

const GuaWire := preload("wire.gd")
const GuaUiTreeTypes := preload("ui_tree.gd")


## One command and its outcome. With neither [code]result[/code] nor [code]error[/code], the result
## was null or was not kept.
class GuaJournalEntry:
	extends RefCounted

	## The name of the command. Not empty.
	var command: String
	## Its fields, as an object. Once redacted, secret text in them reads [lb]redacted].
	var fields: Variant
	## When it was sent, in milliseconds since the journal began. At least 0.
	var started_ms: int
	## How long its outcome took. At least 0.
	var duration_ms: int
	## Its result. Once redacted, a command that gave a receipt has the result that was polled for.
	## [code]Variant[/code], or null.
	var result: Variant
	## Why it failed, or got no reply. [code]String[/code], or null.
	var error: Variant
	## The key of each secret that was taken out of [code]fields[/code], in order.
	var secret_keys: Array[String]
	## Before redaction, for a command that types: the textboxes that were visible. Without them,
	## what it typed counts as a secret. Array[lb]GuaUiTreeTypes.GuaUiNode], or null.
	var textboxes: Variant

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaJournalEntry:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaJournalEntry:
		var parsed := GuaJournalEntry.new()
		parsed.command = wire.member("command").as_string()
		parsed.fields = wire.member("fields").value
		parsed.started_ms = wire.member("startedMs").as_int()
		parsed.duration_ms = wire.member("durationMs").as_int()
		if wire.has("result"):
			parsed.result = wire.member("result").value
		if wire.has("error"):
			parsed.error = wire.member("error").as_string()
		if wire.has("secretKeys"):
			for element: GuaWire in wire.member("secretKeys").items():
				parsed.secret_keys.append(element.as_string())
		if wire.has("textboxes"):
			var collected: Array[GuaUiTreeTypes.GuaUiNode] = []
			for element: GuaWire in wire.member("textboxes").items():
				collected.append(GuaUiTreeTypes.GuaUiNode.read(element))
			parsed.textboxes = collected
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["command"] = command
		dict["fields"] = fields
		dict["startedMs"] = started_ms
		dict["durationMs"] = duration_ms
		if result != null:
			dict["result"] = result
		if error != null:
			dict["error"] = error
		if not secret_keys.is_empty():
			dict["secretKeys"] = GuaWire.write(secret_keys)
		if textboxes != null:
			dict["textboxes"] = GuaWire.write(textboxes)
		return dict


## A command that types wherever the focus is, so that its entry needs [code]textboxes[/code]. That
## holds too in its guarded form, as the action of [code]act[/code], and in a timeline.
class GuaTypingCommand:
	extends RefCounted

	## Types its [code]text[/code].
	const TEXT_INPUT := "text_input"
	## Types its [code]key[/code].
	const PRESS_KEY := "press_key"
	## Types its [code]code[/code].
	const KEY_DOWN := "key_down"
	## Tells by its [code]code[/code] what was typed.
	const KEY_UP := "key_up"
	## Types its [code]code[/code].
	const PRESS_PHYSICAL_KEY := "press_physical_key"
	## Every member, in the spec's order.
	const WIRE_VALUES: Array[String] = [
		TEXT_INPUT,
		PRESS_KEY,
		KEY_DOWN,
		KEY_UP,
		PRESS_PHYSICAL_KEY,
	]

	static func read(wire: GuaWire) -> String:
		return wire.one_of(WIRE_VALUES, wire.as_string())
