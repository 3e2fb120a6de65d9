# Generated from the spec by `make generate`. Do not edit.
extends RefCounted
## Gua's Inspector reads this beside the UI tree. No adapter can publish objects, so it is always
## the disabled tree.

# Fields keep the spec's names, such as `min` and `range`.
@warning_ignore_start("shadowed_global_identifier")

const GuaWire := preload("wire.gd")


## The World Object Tree of a game that has not enabled it.
class GuaWorldObjectTree:
	extends RefCounted

	## The version of this document. Always [code]1[/code].
	var schema_version: int = 1
	## Starts at 1 and gains 1 with each successful reset. At least 1.
	var session_epoch: int
	## Frames accepted in this epoch. At least 0.
	var frame_sequence: int
	## Frames of this epoch that differed from the one before. At least 0.
	var revision: int
	## [code]unsupported[/code]. Not empty.
	var scene: String
	## Empty. At most 0 items.
	var objects: Array[Variant]

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaWorldObjectTree:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaWorldObjectTree:
		var parsed := GuaWorldObjectTree.new()
		parsed.schema_version = wire.member("schemaVersion").as_int()
		parsed.session_epoch = wire.member("sessionEpoch").as_int()
		parsed.frame_sequence = wire.member("frameSequence").as_int()
		parsed.revision = wire.member("revision").as_int()
		parsed.scene = wire.member("scene").as_string()
		for element: GuaWire in wire.member("objects").items():
			parsed.objects.append(element.value)
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["schemaVersion"] = schema_version
		dict["sessionEpoch"] = session_epoch
		dict["frameSequence"] = frame_sequence
		dict["revision"] = revision
		dict["scene"] = scene
		dict["objects"] = GuaWire.write(objects)
		return dict
