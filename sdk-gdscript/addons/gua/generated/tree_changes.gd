# Generated from the spec by `make generate`. Do not edit.
extends RefCounted
## Messages that the runtime sends unasked. They have no [code]id[/code].

# A script is as long as its schema file makes it.
# gdlint: disable=max-file-lines
# Fields keep the spec's names, such as `min` and `range`.
@warning_ignore_start("shadowed_global_identifier")

const GuaWire := preload("wire.gd")
const GuaActionsTypes := preload("actions.gd")
const GuaLogsTypes := preload("logs.gd")
const GuaScreenshotsTypes := preload("screenshots.gd")
const GuaUiTreeTypes := preload("ui_tree.gd")
const GuaWorldTreeTypes := preload("world_tree.gd")


## Turns one tree into a later one. Apply in this order: [code]removed[/code], [code]changed[/code],
## [code]order[/code], [code]added[/code].
class GuaTreeChanges:
	extends RefCounted

	## Starts at 1 and gains 1 with each successful reset. At least 1.
	var session_epoch: int
	## Frames accepted in this epoch. At least 0.
	var frame_sequence: int
	## Frames of this epoch that differed from the one before. At least 0.
	var revision: int
	## The name of the screen now. Not empty.
	var screen: String
	## The ids of the nodes that are gone.
	var removed: Array[String]
	## The nodes that differ, whole.
	var changed: Array[GuaUiTreeTypes.GuaUiNode]
	## The ids of all the nodes that remain, if their order changed.
	var order: Array[String]
	## The new nodes, by rising index.
	var added: Array[GuaAddedNode]

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaTreeChanges:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaTreeChanges:
		var parsed := GuaTreeChanges.new()
		parsed.session_epoch = wire.member("sessionEpoch").as_int()
		parsed.frame_sequence = wire.member("frameSequence").as_int()
		parsed.revision = wire.member("revision").as_int()
		parsed.screen = wire.member("screen").as_string()
		for element: GuaWire in wire.member("removed").items():
			parsed.removed.append(element.as_string())
		for element: GuaWire in wire.member("changed").items():
			parsed.changed.append(GuaUiTreeTypes.GuaUiNode.read(element))
		if wire.has("order"):
			for element: GuaWire in wire.member("order").items():
				parsed.order.append(element.as_string())
		for element: GuaWire in wire.member("added").items():
			parsed.added.append(GuaAddedNode.read(element))
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["sessionEpoch"] = session_epoch
		dict["frameSequence"] = frame_sequence
		dict["revision"] = revision
		dict["screen"] = screen
		dict["removed"] = GuaWire.write(removed)
		dict["changed"] = GuaWire.write(changed)
		if not order.is_empty():
			dict["order"] = GuaWire.write(order)
		dict["added"] = GuaWire.write(added)
		return dict


## A new node.
class GuaAddedNode:
	extends RefCounted

	## Its place in the later tree. At least 0.
	var index: int
	## One control. An absent member is one that the adapter cannot observe; false, 0 and the empty
	## string are observations.
	var node: GuaUiTreeTypes.GuaUiNode

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaAddedNode:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaAddedNode:
		var parsed := GuaAddedNode.new()
		parsed.index = wire.member("index").as_int()
		parsed.node = GuaUiTreeTypes.GuaUiNode.read(wire.member("node"))
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["index"] = index
		dict["node"] = GuaWire.write(node)
		return dict


## The results of the four reads that Gua's Inspector shows, taken together.
class GuaInspectorSnapshot:
	extends RefCounted

	## The last frame that the runtime accepted.
	var ui_tree: GuaUiTreeTypes.GuaUiTree
	## The last accepted World frame. In a game that has not enabled the tree, the counters are 0,
	## the scene is [code]unsupported[/code] and there are no objects.
	var world_object_tree: GuaWorldTreeTypes.GuaWorldObjectTree
	## The newest entries, oldest first.
	var logs: Array[GuaLogsTypes.GuaLogEntry]
	## The stored image: the last that was captured or that the adapter set.
	var screenshot: GuaScreenshotsTypes.GuaScreenshot

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaInspectorSnapshot:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaInspectorSnapshot:
		var parsed := GuaInspectorSnapshot.new()
		parsed.ui_tree = GuaUiTreeTypes.GuaUiTree.read(wire.member("uiTree"))
		parsed.world_object_tree = GuaWorldTreeTypes.GuaWorldObjectTree.read(
			wire.member("worldObjectTree")
		)
		for element: GuaWire in wire.member("logs").items():
			parsed.logs.append(GuaLogsTypes.GuaLogEntry.read(element))
		parsed.screenshot = GuaScreenshotsTypes.GuaScreenshot.read(wire.member("screenshot"))
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["uiTree"] = GuaWire.write(ui_tree)
		dict["worldObjectTree"] = GuaWire.write(world_object_tree)
		dict["logs"] = GuaWire.write(logs)
		dict["screenshot"] = GuaWire.write(screenshot)
		return dict


## A message without a request.
class GuaPush:
	extends RefCounted

	## Which variant this is on the wire.
	var type: String

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaPush:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaPush:
		var parsed: GuaPush
		match wire.member("type").as_string():
			"tree_changes":
				parsed = GuaTreeChangesPush.read_members(wire)
			"tree_snapshot":
				parsed = GuaTreeSnapshotPush.read_members(wire)
			"snapshot":
				parsed = GuaSnapshotPush.read_members(wire)
			_:
				wire.member("type").refuse("must be a known variant")
		return parsed

	func to_dict() -> Dictionary:
		return {"type": type}


## To a subscriber: what happened since the last push.
class GuaTreeChangesPush:
	extends GuaPush

	## Turns one tree into a later one. Apply in this order: [code]removed[/code],
	## [code]changed[/code], [code]order[/code], [code]added[/code].
	var changes: GuaTreeChanges
	## Entries since the last push.
	var logs: Array[GuaLogsTypes.GuaLogEntry]
	## Events since the last push. Pushing them takes nothing from [code]poll_events[/code].
	var events: Array[GuaActionsTypes.GuaActionEvent]

	func _init() -> void:
		type = "tree_changes"

	static func read_members(wire: GuaWire) -> GuaTreeChangesPush:
		var parsed := GuaTreeChangesPush.new()
		parsed.changes = GuaTreeChanges.read(wire.member("changes"))
		for element: GuaWire in wire.member("logs").items():
			parsed.logs.append(GuaLogsTypes.GuaLogEntry.read(element))
		for element: GuaWire in wire.member("events").items():
			parsed.events.append(GuaActionsTypes.GuaActionEvent.read(element))
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = super()
		dict["changes"] = GuaWire.write(changes)
		dict["logs"] = GuaWire.write(logs)
		dict["events"] = GuaWire.write(events)
		return dict


## To a subscriber that fell behind, and after a reset: the whole tree in place of differences.
class GuaTreeSnapshotPush:
	extends GuaPush

	## The last frame that the runtime accepted.
	var tree: GuaUiTreeTypes.GuaUiTree
	## Entries since the last push.
	var logs: Array[GuaLogsTypes.GuaLogEntry]
	## Events since the last push. Pushing them takes nothing from [code]poll_events[/code].
	var events: Array[GuaActionsTypes.GuaActionEvent]

	func _init() -> void:
		type = "tree_snapshot"

	static func read_members(wire: GuaWire) -> GuaTreeSnapshotPush:
		var parsed := GuaTreeSnapshotPush.new()
		parsed.tree = GuaUiTreeTypes.GuaUiTree.read(wire.member("tree"))
		for element: GuaWire in wire.member("logs").items():
			parsed.logs.append(GuaLogsTypes.GuaLogEntry.read(element))
		for element: GuaWire in wire.member("events").items():
			parsed.events.append(GuaActionsTypes.GuaActionEvent.read(element))
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = super()
		dict["tree"] = GuaWire.write(tree)
		dict["logs"] = GuaWire.write(logs)
		dict["events"] = GuaWire.write(events)
		return dict


## To a connection that came with an allowed Origin, as Gua's Inspector does.
class GuaSnapshotPush:
	extends GuaPush

	## The results of the four reads that Gua's Inspector shows, taken together.
	var snapshot: GuaInspectorSnapshot

	func _init() -> void:
		type = "snapshot"

	static func read_members(wire: GuaWire) -> GuaSnapshotPush:
		var parsed := GuaSnapshotPush.new()
		parsed.snapshot = GuaInspectorSnapshot.read(wire.member("snapshot"))
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = super()
		dict["snapshot"] = GuaWire.write(snapshot)
		return dict
