# Generated from the spec by `make generate`. Do not edit.
extends RefCounted
## What [code]wait[/code] can ask of an observed value or a World object.

# A script is as long as its schema file makes it.
# gdlint: disable=max-file-lines
# Fields keep the spec's names, such as `min` and `range`.
@warning_ignore_start("shadowed_global_identifier")

const GuaWire := preload("wire.gd")
const GuaObserveV1Types := preload("observe_v1.gd")


## Tests of one value, which must all hold. Numbers compare by value, whether integer or not, and an
## enum by its name. [code]equalTo[/code] and [code]notEqualTo[/code] are never null.
class GuaComparison:
	extends RefCounted

	## It is this. An array is compared with a list in order, and with a set in any order.
	## [code]Variant[/code], or null.
	var equal_to: Variant
	## It is not this. [code]Variant[/code], or null.
	var not_equal_to: Variant
	## It is a number less than this. [code]float[/code], or null.
	var below: Variant
	## It is a number no greater than this. [code]float[/code], or null.
	var at_most: Variant
	## It is a number greater than this. [code]float[/code], or null.
	var above: Variant
	## It is a number no less than this. [code]float[/code], or null.
	var at_least: Variant
	## It is a string with this part, or a collection with this element. One of [code]string[/code],
	## [code]number[/code], [code]boolean[/code]. [code]Variant[/code], or null.
	var contains: Variant

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaComparison:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaComparison:
		var parsed := GuaComparison.new()
		if wire.has("equalTo"):
			parsed.equal_to = wire.member("equalTo").value
		if wire.has("notEqualTo"):
			parsed.not_equal_to = wire.member("notEqualTo").value
		if wire.has("below"):
			parsed.below = wire.member("below").as_float()
		if wire.has("atMost"):
			parsed.at_most = wire.member("atMost").as_float()
		if wire.has("above"):
			parsed.above = wire.member("above").as_float()
		if wire.has("atLeast"):
			parsed.at_least = wire.member("atLeast").as_float()
		if wire.has("contains"):
			parsed.contains = wire.member("contains").value
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		if equal_to != null:
			dict["equalTo"] = equal_to
		if not_equal_to != null:
			dict["notEqualTo"] = not_equal_to
		if below != null:
			dict["below"] = below
		if at_most != null:
			dict["atMost"] = at_most
		if above != null:
			dict["above"] = above
		if at_least != null:
			dict["atLeast"] = at_least
		if contains != null:
			dict["contains"] = contains
		return dict


## One observed value must be available, and pass a comparison if there is one.
class GuaObservedCondition:
	extends RefCounted

	## Its name. Not empty.
	var name: String
	## The source of its owner; any by default. [code]String[/code], or null.
	var source: Variant
	## The id of its owner's node or object; any by default. Not empty. [code]String[/code], or
	## null.
	var runtime_id: Variant
	## Tests of one value, which must all hold. Numbers compare by value, whether integer or not,
	## and an enum by its name. [code]GuaComparison[/code], or null.
	var is_value: GuaComparison

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaObservedCondition:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaObservedCondition:
		var parsed := GuaObservedCondition.new()
		parsed.name = wire.member("name").as_string()
		if wire.has("source"):
			parsed.source = GuaObserveV1Types.GuaObserveSource.read(wire.member("source"))
		if wire.has("runtimeId"):
			parsed.runtime_id = wire.member("runtimeId").as_string()
		if wire.has("is"):
			parsed.is_value = GuaComparison.read(wire.member("is"))
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["name"] = name
		if source != null:
			dict["source"] = source
		if runtime_id != null:
			dict["runtimeId"] = runtime_id
		if is_value != null:
			dict["is"] = GuaWire.write(is_value)
		return dict


## The criteria, from [code]id[/code] to [code]near[/code], choose World objects. At least one must
## match, unless [code]count[/code] says how many.
class GuaObjectCondition:
	extends RefCounted

	## Its id. Not empty. [code]String[/code], or null.
	var id: Variant
	## Its kind. Not empty. [code]String[/code], or null.
	var kind: Variant
	## Its label. Not empty. [code]String[/code], or null.
	var label: Variant
	## One of its tags. Not empty. [code]String[/code], or null.
	var tag: Variant
	## Another object of the same space is within a distance. [code]GuaProximity[/code], or null.
	var near: GuaProximity
	## How many objects match; 0 waits until none does. At least 0. [code]int[/code], or null.
	var count: Variant
	## A field of the only match: [code]label[/code], [code]active[/code],
	## [code]visibleToPlayer[/code], [code]tags[/code], [code]position.x[/code], [code].y[/code] or
	## [code].z[/code], or [code]state.[/code] and a key. Matching
	## ^(label|active|visibleToPlayer|tags|position\.[lb]xyz]|state\..+)$. [code]String[/code], or
	## null.
	var field: Variant
	## What the field must be. [code]GuaComparison[/code], or null.
	var is_value: GuaComparison

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaObjectCondition:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaObjectCondition:
		var parsed := GuaObjectCondition.new()
		if wire.has("id"):
			parsed.id = wire.member("id").as_string()
		if wire.has("kind"):
			parsed.kind = wire.member("kind").as_string()
		if wire.has("label"):
			parsed.label = wire.member("label").as_string()
		if wire.has("tag"):
			parsed.tag = wire.member("tag").as_string()
		if wire.has("near"):
			parsed.near = GuaProximity.read(wire.member("near"))
		if wire.has("count"):
			parsed.count = wire.member("count").as_int()
		if wire.has("field"):
			parsed.field = wire.member("field").as_string()
		if wire.has("is"):
			parsed.is_value = GuaComparison.read(wire.member("is"))
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		if id != null:
			dict["id"] = id
		if kind != null:
			dict["kind"] = kind
		if label != null:
			dict["label"] = label
		if tag != null:
			dict["tag"] = tag
		if near != null:
			dict["near"] = GuaWire.write(near)
		if count != null:
			dict["count"] = count
		if field != null:
			dict["field"] = field
		if is_value != null:
			dict["is"] = GuaWire.write(is_value)
		return dict


## Another object of the same space is within a distance.
class GuaProximity:
	extends RefCounted

	## The other object's id. Not empty.
	var id: String
	## In a straight line. At least 0.
	var distance: float

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaProximity:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaProximity:
		var parsed := GuaProximity.new()
		parsed.id = wire.member("id").as_string()
		parsed.distance = wire.member("distance").as_float()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["id"] = id
		dict["distance"] = distance
		return dict
