# Generated from the spec by `make generate`. Do not edit.
extends RefCounted
## The typed values that a game publishes. There is no null, no object and no nested collection.

# A script is as long as its schema file makes it.
# gdlint: disable=max-file-lines
# Fields keep the spec's names, such as `min` and `range`.
@warning_ignore_start("shadowed_global_identifier")

const GuaWire := preload("wire.gd")


## A value with its type. Two are equal only if their types are: the integer 5 is not the number 5.
class GuaObservedValue:
	extends RefCounted

	## Which variant this is on the wire.
	var type: String

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaObservedValue:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaObservedValue:
		var parsed: GuaObservedValue
		match wire.member("type").as_string():
			"bool":
				parsed = GuaBoolObservedValue.read_members(wire)
			"integer":
				parsed = GuaIntegerObservedValue.read_members(wire)
			"number":
				parsed = GuaNumberObservedValue.read_members(wire)
			"string":
				parsed = GuaStringObservedValue.read_members(wire)
			"enum":
				parsed = GuaEnumObservedValue.read_members(wire)
			"list":
				parsed = GuaListObservedValue.read_members(wire)
			"set":
				parsed = GuaSetObservedValue.read_members(wire)
			_:
				wire.member("type").refuse("must be a known variant")
		return parsed

	func to_dict() -> Dictionary:
		return {"type": type}


## True or false.
class GuaBoolObservedValue:
	extends GuaObservedValue

	## The value.
	var value: bool

	func _init() -> void:
		type = "bool"

	static func read_members(wire: GuaWire) -> GuaBoolObservedValue:
		var parsed := GuaBoolObservedValue.new()
		parsed.value = wire.member("value").as_bool()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = super()
		dict["value"] = value
		return dict


## A whole number that every JSON parser reads exactly.
class GuaIntegerObservedValue:
	extends GuaObservedValue

	## The value. At least -9007199254740991.
	var value: int

	func _init() -> void:
		type = "integer"

	static func read_members(wire: GuaWire) -> GuaIntegerObservedValue:
		var parsed := GuaIntegerObservedValue.new()
		parsed.value = wire.member("value").as_int()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = super()
		dict["value"] = value
		return dict


## A finite 64-bit float.
class GuaNumberObservedValue:
	extends GuaObservedValue

	## The value. It may look whole.
	var value: float

	func _init() -> void:
		type = "number"

	static func read_members(wire: GuaWire) -> GuaNumberObservedValue:
		var parsed := GuaNumberObservedValue.new()
		parsed.value = wire.member("value").as_float()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = super()
		dict["value"] = value
		return dict


## Any Unicode text.
class GuaStringObservedValue:
	extends GuaObservedValue

	## The value.
	var value: String

	func _init() -> void:
		type = "string"

	static func read_members(wire: GuaWire) -> GuaStringObservedValue:
		var parsed := GuaStringObservedValue.new()
		parsed.value = wire.member("value").as_string()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = super()
		dict["value"] = value
		return dict


## One member of a registered type.
class GuaEnumObservedValue:
	extends GuaObservedValue

	## Two or more ASCII identifiers joined by dots, such as [code]port.Tide[/code]. Matching
	## ^[lb]A-Za-z_][lb]A-Za-z0-9_]*(\.[lb]A-Za-z_][lb]A-Za-z0-9_]*)+$.
	var enum_type: String
	## The member's name. Not empty.
	var value: String

	func _init() -> void:
		type = "enum"

	static func read_members(wire: GuaWire) -> GuaEnumObservedValue:
		var parsed := GuaEnumObservedValue.new()
		parsed.enum_type = wire.member("enumType").as_string()
		parsed.value = wire.member("value").as_string()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = super()
		dict["enumType"] = enum_type
		dict["value"] = value
		return dict


## Scalars of one type, in order. [code]enumType[/code] comes exactly with elements of type
## [code]enum[/code]. Elements of type [code]bool[/code] are booleans. Elements of type
## [code]integer[/code] are exact integers. Elements of type [code]number[/code] are numbers.
## Elements of type [code]string[/code] are strings. Elements of type [code]enum[/code] are names.
class GuaListObservedValue:
	extends GuaObservedValue

	## The type of a collection's elements.
	var element_type: String
	## Two or more ASCII identifiers joined by dots, such as [code]port.Tide[/code]. Matching
	## ^[lb]A-Za-z_][lb]A-Za-z0-9_]*(\.[lb]A-Za-z_][lb]A-Za-z0-9_]*)+$. [code]String[/code], or
	## null.
	var enum_type: Variant
	## The bare payloads of the elements.
	var value: Array[Variant]

	func _init() -> void:
		type = "list"

	static func read_members(wire: GuaWire) -> GuaListObservedValue:
		var parsed := GuaListObservedValue.new()
		parsed.element_type = GuaScalarType.read(wire.member("elementType"))
		if wire.has("enumType"):
			parsed.enum_type = wire.member("enumType").as_string()
		for element: GuaWire in wire.member("value").items():
			parsed.value.append(element.value)
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = super()
		dict["elementType"] = element_type
		if enum_type != null:
			dict["enumType"] = enum_type
		dict["value"] = GuaWire.write(value)
		return dict


## Distinct scalars of one type. Their order does not count. [code]enumType[/code] comes exactly
## with elements of type [code]enum[/code]. Elements of type [code]bool[/code] are booleans.
## Elements of type [code]integer[/code] are exact integers. Elements of type [code]number[/code]
## are numbers. Elements of type [code]string[/code] are strings. Elements of type [code]enum[/code]
## are names.
class GuaSetObservedValue:
	extends GuaObservedValue

	## The type of a collection's elements.
	var element_type: String
	## Two or more ASCII identifiers joined by dots, such as [code]port.Tide[/code]. Matching
	## ^[lb]A-Za-z_][lb]A-Za-z0-9_]*(\.[lb]A-Za-z_][lb]A-Za-z0-9_]*)+$. [code]String[/code], or
	## null.
	var enum_type: Variant
	## The bare payloads of the elements. Without repeats.
	var value: Array[Variant]

	func _init() -> void:
		type = "set"

	static func read_members(wire: GuaWire) -> GuaSetObservedValue:
		var parsed := GuaSetObservedValue.new()
		parsed.element_type = GuaScalarType.read(wire.member("elementType"))
		if wire.has("enumType"):
			parsed.enum_type = wire.member("enumType").as_string()
		for element: GuaWire in wire.member("value").items():
			parsed.value.append(element.value)
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = super()
		dict["elementType"] = element_type
		if enum_type != null:
			dict["enumType"] = enum_type
		dict["value"] = GuaWire.write(value)
		return dict


## The type of a collection's elements.
class GuaScalarType:
	extends RefCounted

	## True or false.
	const BOOL := "bool"
	## Whole numbers.
	const INTEGER := "integer"
	## Floats.
	const NUMBER := "number"
	## Text.
	const STRING := "string"
	## Members of [code]enumType[/code].
	const ENUM := "enum"
	## Every member, in the spec's order.
	const WIRE_VALUES: Array[String] = [
		BOOL,
		INTEGER,
		NUMBER,
		STRING,
		ENUM,
	]

	static func read(wire: GuaWire) -> String:
		return wire.one_of(WIRE_VALUES, wire.as_string())


## Two or more ASCII identifiers joined by dots, such as [code]port.Tide[/code]. Matching
## ^[lb]A-Za-z_][lb]A-Za-z0-9_]*(\.[lb]A-Za-z_][lb]A-Za-z0-9_]*)+$.
static func read_enum_type_name(wire: GuaWire) -> String:
	return wire.as_string()


## An enum type. Its members have no identity but their names.
class GuaEnumDefinition:
	extends RefCounted

	## Two or more ASCII identifiers joined by dots, such as [code]port.Tide[/code]. Matching
	## ^[lb]A-Za-z_][lb]A-Za-z0-9_]*(\.[lb]A-Za-z_][lb]A-Za-z0-9_]*)+$.
	var enum_type: String
	## In the order in which they were first registered. Not empty, without repeats.
	var members: Array[String]

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaEnumDefinition:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaEnumDefinition:
		var parsed := GuaEnumDefinition.new()
		parsed.enum_type = wire.member("enumType").as_string()
		for element: GuaWire in wire.member("members").items():
			parsed.members.append(element.as_string())
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["enumType"] = enum_type
		dict["members"] = GuaWire.write(members)
		return dict


## An enum catalog.
class GuaEnumDefinitions:
	extends RefCounted

	## The version of this document. Always [code]1[/code].
	var schema_version: int = 1
	## Sorted by [code]enumType[/code].
	var enums: Array[GuaEnumDefinition]

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaEnumDefinitions:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaEnumDefinitions:
		var parsed := GuaEnumDefinitions.new()
		parsed.schema_version = wire.member("schemaVersion").as_int()
		for element: GuaWire in wire.member("enums").items():
			parsed.enums.append(GuaEnumDefinition.read(element))
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["schemaVersion"] = schema_version
		dict["enums"] = GuaWire.write(enums)
		return dict


## Why there is no value. Only the number is ever sent.
class GuaValueError:
	extends RefCounted

	## The getter gave nothing, or an enum type is malformed.
	const STRUCTURE := 1
	## No Value has this type, such as an object, a vector or a nested list.
	const FORBIDDEN_TYPE := 2
	## An integer is fractional or beyond 53 bits.
	const RANGE := 3
	## A number is NaN or infinite.
	const NON_FINITE := 4
	## A string is not valid Unicode.
	const UNICODE := 5
	## The enum type is not registered.
	const ENUM_UNKNOWN := 6
	## The enum type is registered with other members.
	const ENUM_CONFLICT := 7
	## The name is not a member of the type.
	const ENUM_MEMBER := 8
	## An element is not of the type of its collection.
	const ELEMENT_TYPE := 9
	## A set or an enum type has something twice.
	const DUPLICATE := 10
	## The runtime or its binding failed.
	const INTERNAL := 11
	## The getter threw.
	const GETTER_FAILED := 100
	## There has been no sample yet.
	const NOT_SAMPLED := 101
	## The value is withheld.
	const SENSITIVE := 102
	## Every member, in the spec's order.
	const WIRE_VALUES: Array[int] = [
		STRUCTURE,
		FORBIDDEN_TYPE,
		RANGE,
		NON_FINITE,
		UNICODE,
		ENUM_UNKNOWN,
		ENUM_CONFLICT,
		ENUM_MEMBER,
		ELEMENT_TYPE,
		DUPLICATE,
		INTERNAL,
		GETTER_FAILED,
		NOT_SAMPLED,
		SENSITIVE,
	]

	static func read(wire: GuaWire) -> int:
		return wire.one_of(WIRE_VALUES, wire.as_int())
