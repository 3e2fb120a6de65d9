# Generated from the spec by `make generate`. Do not edit.
extends RefCounted
## What a test client says to [code]gua trace[/code], between the entries of its journal. No game
## sees it.

# A script is as long as its schema file makes it.
# gdlint: disable=max-file-lines
# Fields keep the spec's names, such as `min` and `range`.
@warning_ignore_start("shadowed_global_identifier")

const GuaWire := preload("wire.gd")
const GuaVisualTypes := preload("visual.gd")


## Asks for the trace so far to be written.
class GuaTraceRequest:
	extends RefCounted

	## The HTML file. Not empty.
	var save_as: String
	## The name of the test.
	var title: String
	## Why the test failed; absent if it has not. [code]String[/code], or null.
	var failure: Variant
	## The comparison that failed it, whose images are then shown.
	## [code]GuaVisualTypes.GuaScreenshotComparison[/code], or null.
	var comparison: GuaVisualTypes.GuaScreenshotComparison

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaTraceRequest:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaTraceRequest:
		var parsed := GuaTraceRequest.new()
		parsed.save_as = wire.member("saveAs").as_string()
		parsed.title = wire.member("title").as_string()
		if wire.has("failure"):
			parsed.failure = wire.member("failure").as_string()
		if wire.has("comparison"):
			parsed.comparison = GuaVisualTypes.GuaScreenshotComparison.read(
				wire.member("comparison")
			)
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["saveAs"] = save_as
		dict["title"] = title
		if failure != null:
			dict["failure"] = failure
		if comparison != null:
			dict["comparison"] = GuaWire.write(comparison)
		return dict
