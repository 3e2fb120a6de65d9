# Generated from the spec by `make generate`. Do not edit.
extends RefCounted
## What a launcher asks an adapter to publish of a game that says nothing of Gua. It travels as JSON
## in [code]GUA_PUBLICATIONS[/code].

# A script is as long as its schema file makes it.
# gdlint: disable=max-file-lines
# Fields keep the spec's names, such as `min` and `range`.
@warning_ignore_start("shadowed_global_identifier")

const GuaWire := preload("wire.gd")


## Nodes to publish as World objects, and properties to observe.
class GuaPublications:
	extends RefCounted

	## Each applies to every node that it matches, whenever one enters the scene.
	var publications: Array[GuaPublication]

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaPublications:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaPublications:
		var parsed := GuaPublications.new()
		for element: GuaWire in wire.member("publications").items():
			parsed.publications.append(GuaPublication.read(element))
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["publications"] = GuaWire.write(publications)
		return dict


## Makes the matching nodes World objects, if they have a place in the world, and observes one of
## their properties.
class GuaPublication:
	extends RefCounted

	## A node's name, in which [code]*[/code] and [code]?[/code] are wildcards; or its class, its
	## script's file or one of its groups. Not empty.
	var node: String
	## The path of a property, such as [code]health[/code] or [code]velocity:x[/code], which also
	## names the value. Not empty. [code]String[/code], or null.
	var property: Variant

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaPublication:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaPublication:
		var parsed := GuaPublication.new()
		parsed.node = wire.member("node").as_string()
		if wire.has("property"):
			parsed.property = wire.member("property").as_string()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["node"] = node
		if property != null:
			dict["property"] = property
		return dict
