# Generated from the spec by `make generate`. Do not edit.
extends RefCounted
## The outcome of comparing a screenshot with its baseline. Clients write it; no game does.

# A script is as long as its schema file makes it.
# gdlint: disable=max-file-lines
# Fields keep the spec's names, such as `min` and `range`.
@warning_ignore_start("shadowed_global_identifier")

const GuaWire := preload("wire.gd")


## One comparison, as its [code]comparison.json[/code] holds it.
class GuaScreenshotComparison:
	extends RefCounted

	## The version of this document. Always [code]1[/code].
	var schema_version: int = 1
	## What the screenshot shows. Not empty.
	var name: String
	## Which of that name's baselines it was compared with. Not empty.
	var variant: String
	## Whether it passed. It does when it becomes the baseline.
	var matched: bool
	## Whether it was written as the baseline.
	var baseline_created: bool
	## Why it failed. [code]String[/code], or null.
	var reason: Variant
	## Of the screenshot, in pixels. At least 0.
	var width: int
	## Of the screenshot, in pixels. At least 0.
	var height: int
	## Of the baseline, if its size differs. At least 0. [code]int[/code], or null.
	var expected_width: Variant
	## Of the baseline, if its size differs. At least 0. [code]int[/code], or null.
	var expected_height: Variant
	## The pixels that no mask covers; 0 with no baseline of the same size. At least 0.
	var compared_pixels: int
	## Those of them in which a channel differs by more than the threshold. At least 0.
	var different_pixels: int
	## The different pixels as a share of the compared ones; 0 if none was compared. At least 0, at
	## most 1.
	var different_pixel_ratio: float
	## How far a channel may differ, as a share of its range. At least 0, at most 1.
	## [code]float[/code], or null.
	var pixel_threshold: Variant
	## The greatest [code]differentPixelRatio[/code] that matches. At least 0, at most 1.
	## [code]float[/code], or null.
	var max_different_pixel_ratio: Variant
	## What was left out.
	var masks: Array[GuaPixelMask]
	## Where the baseline is, or would be.
	var baseline_path: String
	## After a failure, the folder that holds the files below. [code]String[/code], or null.
	var artifact_directory: Variant
	## The screenshot. [code]String[/code], or null.
	var actual_path: Variant
	## A copy of the baseline, if there is one. [code]String[/code], or null.
	var expected_path: Variant
	## The screenshot, faded, with the different pixels in red. [code]String[/code], or null.
	var diff_path: Variant
	## This document. [code]String[/code], or null.
	var comparison_path: Variant

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaScreenshotComparison:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaScreenshotComparison:
		var parsed := GuaScreenshotComparison.new()
		parsed.schema_version = wire.member("schemaVersion").as_int()
		parsed.name = wire.member("name").as_string()
		parsed.variant = wire.member("variant").as_string()
		parsed.matched = wire.member("matched").as_bool()
		parsed.baseline_created = wire.member("baselineCreated").as_bool()
		if wire.has("reason"):
			parsed.reason = GuaComparisonReason.read(wire.member("reason"))
		parsed.width = wire.member("width").as_int()
		parsed.height = wire.member("height").as_int()
		if wire.has("expectedWidth"):
			parsed.expected_width = wire.member("expectedWidth").as_int()
		if wire.has("expectedHeight"):
			parsed.expected_height = wire.member("expectedHeight").as_int()
		parsed.compared_pixels = wire.member("comparedPixels").as_int()
		parsed.different_pixels = wire.member("differentPixels").as_int()
		parsed.different_pixel_ratio = wire.member("differentPixelRatio").as_float()
		if wire.has("pixelThreshold"):
			parsed.pixel_threshold = wire.member("pixelThreshold").as_float()
		if wire.has("maxDifferentPixelRatio"):
			parsed.max_different_pixel_ratio = wire.member("maxDifferentPixelRatio").as_float()
		if wire.has("masks"):
			for element: GuaWire in wire.member("masks").items():
				parsed.masks.append(GuaPixelMask.read(element))
		parsed.baseline_path = wire.member("baselinePath").as_string()
		if wire.has("artifactDirectory"):
			parsed.artifact_directory = wire.member("artifactDirectory").as_string()
		if wire.has("actualPath"):
			parsed.actual_path = wire.member("actualPath").as_string()
		if wire.has("expectedPath"):
			parsed.expected_path = wire.member("expectedPath").as_string()
		if wire.has("diffPath"):
			parsed.diff_path = wire.member("diffPath").as_string()
		if wire.has("comparisonPath"):
			parsed.comparison_path = wire.member("comparisonPath").as_string()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["schemaVersion"] = schema_version
		dict["name"] = name
		dict["variant"] = variant
		dict["matched"] = matched
		dict["baselineCreated"] = baseline_created
		if reason != null:
			dict["reason"] = reason
		dict["width"] = width
		dict["height"] = height
		if expected_width != null:
			dict["expectedWidth"] = expected_width
		if expected_height != null:
			dict["expectedHeight"] = expected_height
		dict["comparedPixels"] = compared_pixels
		dict["differentPixels"] = different_pixels
		dict["differentPixelRatio"] = different_pixel_ratio
		if pixel_threshold != null:
			dict["pixelThreshold"] = pixel_threshold
		if max_different_pixel_ratio != null:
			dict["maxDifferentPixelRatio"] = max_different_pixel_ratio
		if not masks.is_empty():
			dict["masks"] = GuaWire.write(masks)
		dict["baselinePath"] = baseline_path
		if artifact_directory != null:
			dict["artifactDirectory"] = artifact_directory
		if actual_path != null:
			dict["actualPath"] = actual_path
		if expected_path != null:
			dict["expectedPath"] = expected_path
		if diff_path != null:
			dict["diffPath"] = diff_path
		if comparison_path != null:
			dict["comparisonPath"] = comparison_path
		return dict


## Why a comparison ended as it did.
class GuaComparisonReason:
	extends RefCounted

	## There is no baseline of this name and variant.
	const BASELINE_MISSING := "baseline_missing"
	## The baseline has another size. Nothing is resized.
	const DIMENSION_MISMATCH := "dimension_mismatch"
	## Too many pixels differ.
	const PIXEL_DIFFERENCE := "pixel_difference"
	## It passed. Gua's .NET package writes this; we leave the reason out.
	const MATCHED := "matched"
	## Every member, in the spec's order.
	const WIRE_VALUES: Array[String] = [
		BASELINE_MISSING,
		DIMENSION_MISMATCH,
		PIXEL_DIFFERENCE,
		MATCHED,
	]

	static func read(wire: GuaWire) -> String:
		return wire.one_of(WIRE_VALUES, wire.as_string())


## A rectangle that is not compared. It may reach beyond the image.
class GuaPixelMask:
	extends RefCounted

	## The left edge. At least 0.
	var x: int
	## The top edge. At least 0.
	var y: int
	## In pixels. At least 0.
	var width: int
	## In pixels. At least 0.
	var height: int

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaPixelMask:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaPixelMask:
		var parsed := GuaPixelMask.new()
		parsed.x = wire.member("x").as_int()
		parsed.y = wire.member("y").as_int()
		parsed.width = wire.member("width").as_int()
		parsed.height = wire.member("height").as_int()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["x"] = x
		dict["y"] = y
		dict["width"] = width
		dict["height"] = height
		return dict
