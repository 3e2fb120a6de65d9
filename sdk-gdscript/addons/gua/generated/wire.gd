# Generated from the spec by `make generate`. Do not edit.
extends RefCounted
## A place in parsed JSON, from which the generated classes read their fields.
##
## A value that does not fit never raises a script error: the first problem is kept for the whole
## document, and reading goes on with an empty value.

const GuaWire := preload("wire.gd")

## The JSON at this place.
var value: Variant

var _pointer: String
var _problems: Array[String]


func _init(json: Variant, pointer: String = "", problems: Array[String] = []) -> void:
	value = json
	_pointer = pointer
	_problems = problems


## Reads [param json] with a class's [code]read[/code]. If it does not fit, reports where as an
## error and returns null.
static func parse(json: Variant, read: Callable) -> Variant:
	var wire := GuaWire.new(json)
	var parsed: Variant = read.call(wire)
	if wire.problem().is_empty():
		return parsed
	push_error(wire.problem())
	return null


## Turns generated objects, and arrays and dictionaries of them, into plain JSON values.
static func write(data: Variant) -> Variant:
	if data is Object:
		var record: Object = data
		return record.call(&"to_dict")
	if data is Array:
		var list: Array = data
		return list.map(write)
	if data is Dictionary:
		var written := {}
		for key: Variant in data:
			written[key] = write(data[key])
		return written
	return data


## The first thing in the document that did not fit, or an empty string. It quotes no value.
func problem() -> String:
	return "" if _problems.is_empty() else _problems[0]


## Notes that the value here does not fit.
func refuse(why: String) -> void:
	if _problems.is_empty():
		_problems.append("The JSON%s %s." % [" at " + _pointer if _pointer else "", why])


## Whether this object has a member [param key] that is not null.
func has(key: String) -> bool:
	return as_dictionary().get(key) != null


## The member [param key], which this object must have.
func member(key: String) -> GuaWire:
	var found := _inside(key, as_dictionary().get(key))
	if not as_dictionary().has(key):
		found.refuse("is required")
	return found


## The items of this array.
func items() -> Array[GuaWire]:
	var found: Array[GuaWire] = []
	for item: Variant in _expect(value is Array, "an array", []):
		found.append(_inside(str(found.size()), item))
	return found


func as_dictionary() -> Dictionary:
	return _expect(value is Dictionary, "an object", {})


func as_bool() -> bool:
	return _expect(value is bool, "a boolean", false)


func as_string() -> String:
	return _expect(value is String or value is StringName, "a string", "")


func as_float() -> float:
	return _expect(value is float or value is int, "a number", 0.0)


## Godot parses every JSON number as a float, so a whole float counts as an integer.
func as_int() -> int:
	var is_whole: bool = value is float and value == floor(value) and abs(value) < pow(2, 63)
	return _expect(value is int or is_whole, "an integer", 0)


## Gives back [param read], the value here, having checked that it is one of [param members].
func one_of(members: Array, read: Variant) -> Variant:
	if read not in members:
		refuse("must be a known value")
	return read


func _expect(fits: bool, expected: String, empty: Variant) -> Variant:
	if fits:
		return value
	refuse("must be " + expected)
	return empty


func _inside(step: String, json: Variant) -> GuaWire:
	return GuaWire.new(json, _pointer + "/" + step.replace("~", "~0").replace("/", "~1"), _problems)
