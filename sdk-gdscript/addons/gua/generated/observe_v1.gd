# Generated from the spec by `make generate`. Do not edit.
extends RefCounted
## Named, typed values that a game publishes beside its trees. Clients read a snapshot or poll for
## changes.

# A script is as long as its schema file makes it.
# gdlint: disable=max-file-lines
# Fields keep the spec's names, such as `min` and `range`.
@warning_ignore_start("shadowed_global_identifier")

const GuaWire := preload("wire.gd")
const GuaValueV1Types := preload("value_v1.gd")


## A snapshot or changes, bare or as they travel. One of [code]ObserveSnapshot[/code],
## [code]ObserveChanges[/code], [code]WrappedSnapshot[/code], [code]WrappedChanges[/code].
static func read_observe_document(wire: GuaWire) -> Variant:
	return wire.value


## Names an owner, a registration or a subscription. Never used again, even after a reset. At least
## 1.
static func read_observe_id(wire: GuaWire) -> int:
	return wire.as_int()


## Whose view a document shows.
class GuaObserveProfile:
	extends RefCounted

	## Every registration.
	const DEBUG := "debug"
	## Those that allow players, of owners that a player can see.
	const PLAYER := "player"
	## Every member, in the spec's order.
	const WIRE_VALUES: Array[String] = [
		DEBUG,
		PLAYER,
	]

	static func read(wire: GuaWire) -> String:
		return wire.one_of(WIRE_VALUES, wire.as_string())


## What an owner's life is tied to.
class GuaObserveSource:
	extends RefCounted

	## A node of the UI tree.
	const UI := "ui"
	## An object of the World tree.
	const OBJECT := "object"
	## The game as a whole.
	const WORLD := "world"
	## Every member, in the spec's order.
	const WIRE_VALUES: Array[String] = [
		UI,
		OBJECT,
		WORLD,
	]

	static func read(wire: GuaWire) -> String:
		return wire.one_of(WIRE_VALUES, wire.as_string())


## Whether a registration has a value.
class GuaAvailability:
	extends RefCounted

	## It has.
	const AVAILABLE := "available"
	## It has an error code instead.
	const UNAVAILABLE := "unavailable"
	## Every member, in the spec's order.
	const WIRE_VALUES: Array[String] = [
		AVAILABLE,
		UNAVAILABLE,
	]

	static func read(wire: GuaWire) -> String:
		return wire.one_of(WIRE_VALUES, wire.as_string())


## Every value at one moment.
class GuaObserveSnapshot:
	extends RefCounted

	## The version of this document. Always [code]1[/code].
	var schema_version: int = 1
	## Random for each runtime, and kept across resets. Not empty.
	var source_id: String
	## Starts at 1 and gains 1 with each successful reset. At least 1.
	var session_epoch: int
	## Whose view a document shows.
	var profile: String
	## The number of this profile's latest event. The first is 1. At least 0.
	var sequence: int
	## Gains 1 with each event, and each time that the Player history is wiped. At least 0.
	var revision: int
	## The UI tree's [code]frameSequence[/code]. At least 0.
	var ui_frame: int
	## The UI tree's [code]revision[/code], as this profile sees it. At least 0.
	var ui_revision: int
	## The World tree's [code]frameSequence[/code]. At least 0.
	var world_frame: int
	## The World tree's [code]revision[/code], as this profile sees it. At least 0.
	var world_revision: int
	## What this document is. Always [code]"snapshot"[/code].
	var kind: String = "snapshot"
	## By ascending [code]registrationId[/code].
	var entries: Array[GuaObserveEntry]

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaObserveSnapshot:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaObserveSnapshot:
		var parsed := GuaObserveSnapshot.new()
		parsed.schema_version = wire.member("schemaVersion").as_int()
		parsed.source_id = wire.member("sourceId").as_string()
		parsed.session_epoch = wire.member("sessionEpoch").as_int()
		parsed.profile = GuaObserveProfile.read(wire.member("profile"))
		parsed.sequence = wire.member("sequence").as_int()
		parsed.revision = wire.member("revision").as_int()
		parsed.ui_frame = wire.member("uiFrame").as_int()
		parsed.ui_revision = wire.member("uiRevision").as_int()
		parsed.world_frame = wire.member("worldFrame").as_int()
		parsed.world_revision = wire.member("worldRevision").as_int()
		parsed.kind = wire.member("kind").as_string()
		for element: GuaWire in wire.member("entries").items():
			parsed.entries.append(GuaObserveEntry.read(element))
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["schemaVersion"] = schema_version
		dict["sourceId"] = source_id
		dict["sessionEpoch"] = session_epoch
		dict["profile"] = profile
		dict["sequence"] = sequence
		dict["revision"] = revision
		dict["uiFrame"] = ui_frame
		dict["uiRevision"] = ui_revision
		dict["worldFrame"] = world_frame
		dict["worldRevision"] = world_revision
		dict["kind"] = kind
		dict["entries"] = GuaWire.write(entries)
		return dict


## One registration and its state. [code]value[/code] comes exactly with the status
## [code]available[/code]. [code]error[/code] comes exactly with the status
## [code]unavailable[/code]. [code]runtimeId[/code] is empty exactly for the source
## [code]world[/code].
class GuaObserveEntry:
	extends RefCounted

	## The owner. At least 1.
	var owner_id: int
	## The registration. Registering a name again gives a new one. At least 1.
	var registration_id: int
	## What an owner's life is tied to.
	var source: String
	## The id of the owner's node or object; empty for [code]world[/code].
	var runtime_id: String
	## Unique within the owner. Not empty.
	var name: String
	## Whether a registration has a value.
	var status: String
	## A value with its type. Two are equal only if their types are: the integer 5 is not the number
	## 5. [code]GuaValueV1Types.GuaObservedValue[/code], or null.
	var value: GuaValueV1Types.GuaObservedValue
	## Why there is no value. Only the number is ever sent. [code]int[/code], or null.
	var error: Variant

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaObserveEntry:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaObserveEntry:
		var parsed := GuaObserveEntry.new()
		parsed.owner_id = wire.member("ownerId").as_int()
		parsed.registration_id = wire.member("registrationId").as_int()
		parsed.source = GuaObserveSource.read(wire.member("source"))
		parsed.runtime_id = wire.member("runtimeId").as_string()
		parsed.name = wire.member("name").as_string()
		parsed.status = GuaAvailability.read(wire.member("status"))
		if wire.has("value"):
			parsed.value = GuaValueV1Types.GuaObservedValue.read(wire.member("value"))
		if wire.has("error"):
			parsed.error = GuaValueV1Types.GuaValueError.read(wire.member("error"))
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["ownerId"] = owner_id
		dict["registrationId"] = registration_id
		dict["source"] = source
		dict["runtimeId"] = runtime_id
		dict["name"] = name
		dict["status"] = status
		if value != null:
			dict["value"] = GuaWire.write(value)
		if error != null:
			dict["error"] = error
		return dict


## What has happened since a subscription was last polled. Only the status [code]ok[/code] comes
## with events.
class GuaObserveChanges:
	extends RefCounted

	## The version of this document. Always [code]1[/code].
	var schema_version: int = 1
	## Random for each runtime, and kept across resets. Not empty.
	var source_id: String
	## Starts at 1 and gains 1 with each successful reset. At least 1.
	var session_epoch: int
	## Whose view a document shows.
	var profile: String
	## The number of this profile's latest event. The first is 1. At least 0.
	var sequence: int
	## Gains 1 with each event, and each time that the Player history is wiped. At least 0.
	var revision: int
	## The UI tree's [code]frameSequence[/code]. At least 0.
	var ui_frame: int
	## The UI tree's [code]revision[/code], as this profile sees it. At least 0.
	var ui_revision: int
	## The World tree's [code]frameSequence[/code]. At least 0.
	var world_frame: int
	## The World tree's [code]revision[/code], as this profile sees it. At least 0.
	var world_revision: int
	## What this document is. Always [code]"changes"[/code].
	var kind: String = "changes"
	## Whether a subscription is still whole. One that is not stays so: unsubscribe, and subscribe
	## again.
	var status: String
	## Oldest first, numbered without a hole up to [code]sequence[/code].
	var events: Array[GuaObserveEvent]

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaObserveChanges:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaObserveChanges:
		var parsed := GuaObserveChanges.new()
		parsed.schema_version = wire.member("schemaVersion").as_int()
		parsed.source_id = wire.member("sourceId").as_string()
		parsed.session_epoch = wire.member("sessionEpoch").as_int()
		parsed.profile = GuaObserveProfile.read(wire.member("profile"))
		parsed.sequence = wire.member("sequence").as_int()
		parsed.revision = wire.member("revision").as_int()
		parsed.ui_frame = wire.member("uiFrame").as_int()
		parsed.ui_revision = wire.member("uiRevision").as_int()
		parsed.world_frame = wire.member("worldFrame").as_int()
		parsed.world_revision = wire.member("worldRevision").as_int()
		parsed.kind = wire.member("kind").as_string()
		parsed.status = GuaChangesStatus.read(wire.member("status"))
		for element: GuaWire in wire.member("events").items():
			parsed.events.append(GuaObserveEvent.read(element))
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["schemaVersion"] = schema_version
		dict["sourceId"] = source_id
		dict["sessionEpoch"] = session_epoch
		dict["profile"] = profile
		dict["sequence"] = sequence
		dict["revision"] = revision
		dict["uiFrame"] = ui_frame
		dict["uiRevision"] = ui_revision
		dict["worldFrame"] = world_frame
		dict["worldRevision"] = world_revision
		dict["kind"] = kind
		dict["status"] = status
		dict["events"] = GuaWire.write(events)
		return dict


## Whether a subscription is still whole. One that is not stays so: unsubscribe, and subscribe
## again.
class GuaChangesStatus:
	extends RefCounted

	## No event is missing.
	const OK := "ok"
	## Events were dropped before they were polled.
	const GAP := "gap"
	## There has been a reset.
	const STALE_SESSION := "stale_session"
	## Every member, in the spec's order.
	const WIRE_VALUES: Array[String] = [
		OK,
		GAP,
		STALE_SESSION,
	]

	static func read(wire: GuaWire) -> String:
		return wire.one_of(WIRE_VALUES, wire.as_string())


## One change of one registration. The header is that of the moment when it happened.
## [code]before[/code] comes exactly with the [code]beforeStatus[/code] [code]available[/code].
## [code]beforeError[/code] comes exactly with the [code]beforeStatus[/code]
## [code]unavailable[/code]. [code]after[/code] comes exactly with the [code]afterStatus[/code]
## [code]available[/code]. [code]afterError[/code] comes exactly with the [code]afterStatus[/code]
## [code]unavailable[/code]. Exactly a [code]removed[/code] event has no after side.
## [code]runtimeId[/code] is empty exactly for the source [code]world[/code].
class GuaObserveEvent:
	extends RefCounted

	## The version of this document. Always [code]1[/code].
	var schema_version: int = 1
	## Random for each runtime, and kept across resets. Not empty.
	var source_id: String
	## Starts at 1 and gains 1 with each successful reset. At least 1.
	var session_epoch: int
	## Whose view a document shows.
	var profile: String
	## The number of this profile's latest event. The first is 1. At least 0.
	var sequence: int
	## Gains 1 with each event, and each time that the Player history is wiped. At least 0.
	var revision: int
	## The UI tree's [code]frameSequence[/code]. At least 0.
	var ui_frame: int
	## The UI tree's [code]revision[/code], as this profile sees it. At least 0.
	var ui_revision: int
	## The World tree's [code]frameSequence[/code]. At least 0.
	var world_frame: int
	## The World tree's [code]revision[/code], as this profile sees it. At least 0.
	var world_revision: int
	## The owner. At least 1.
	var owner_id: int
	## The registration. Registering a name again gives a new one. At least 1.
	var registration_id: int
	## What an owner's life is tied to.
	var source: String
	## The id of the owner's node or object; empty for [code]world[/code].
	var runtime_id: String
	## Unique within the owner. Not empty.
	var name: String
	## What became of a registration.
	var kind: String
	## What brought an event about.
	var boundary: String
	## Whether there was a value before. [code]String[/code], or null.
	var before_status: Variant
	## The value before. [code]GuaValueV1Types.GuaObservedValue[/code], or null.
	var before: GuaValueV1Types.GuaObservedValue
	## Why there was none before. [code]int[/code], or null.
	var before_error: Variant
	## Whether there was a value after. [code]String[/code], or null.
	var after_status: Variant
	## The value after. [code]GuaValueV1Types.GuaObservedValue[/code], or null.
	var after: GuaValueV1Types.GuaObservedValue
	## Why there was none after. [code]int[/code], or null.
	var after_error: Variant

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaObserveEvent:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaObserveEvent:
		var parsed := GuaObserveEvent.new()
		parsed.schema_version = wire.member("schemaVersion").as_int()
		parsed.source_id = wire.member("sourceId").as_string()
		parsed.session_epoch = wire.member("sessionEpoch").as_int()
		parsed.profile = GuaObserveProfile.read(wire.member("profile"))
		parsed.sequence = wire.member("sequence").as_int()
		parsed.revision = wire.member("revision").as_int()
		parsed.ui_frame = wire.member("uiFrame").as_int()
		parsed.ui_revision = wire.member("uiRevision").as_int()
		parsed.world_frame = wire.member("worldFrame").as_int()
		parsed.world_revision = wire.member("worldRevision").as_int()
		parsed.owner_id = wire.member("ownerId").as_int()
		parsed.registration_id = wire.member("registrationId").as_int()
		parsed.source = GuaObserveSource.read(wire.member("source"))
		parsed.runtime_id = wire.member("runtimeId").as_string()
		parsed.name = wire.member("name").as_string()
		parsed.kind = GuaObserveEventKind.read(wire.member("kind"))
		parsed.boundary = GuaObserveBoundary.read(wire.member("boundary"))
		if wire.has("beforeStatus"):
			parsed.before_status = GuaAvailability.read(wire.member("beforeStatus"))
		if wire.has("before"):
			parsed.before = GuaValueV1Types.GuaObservedValue.read(wire.member("before"))
		if wire.has("beforeError"):
			parsed.before_error = GuaValueV1Types.GuaValueError.read(wire.member("beforeError"))
		if wire.has("afterStatus"):
			parsed.after_status = GuaAvailability.read(wire.member("afterStatus"))
		if wire.has("after"):
			parsed.after = GuaValueV1Types.GuaObservedValue.read(wire.member("after"))
		if wire.has("afterError"):
			parsed.after_error = GuaValueV1Types.GuaValueError.read(wire.member("afterError"))
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["schemaVersion"] = schema_version
		dict["sourceId"] = source_id
		dict["sessionEpoch"] = session_epoch
		dict["profile"] = profile
		dict["sequence"] = sequence
		dict["revision"] = revision
		dict["uiFrame"] = ui_frame
		dict["uiRevision"] = ui_revision
		dict["worldFrame"] = world_frame
		dict["worldRevision"] = world_revision
		dict["ownerId"] = owner_id
		dict["registrationId"] = registration_id
		dict["source"] = source
		dict["runtimeId"] = runtime_id
		dict["name"] = name
		dict["kind"] = kind
		dict["boundary"] = boundary
		if before_status != null:
			dict["beforeStatus"] = before_status
		if before != null:
			dict["before"] = GuaWire.write(before)
		if before_error != null:
			dict["beforeError"] = before_error
		if after_status != null:
			dict["afterStatus"] = after_status
		if after != null:
			dict["after"] = GuaWire.write(after)
		if after_error != null:
			dict["afterError"] = after_error
		return dict


## What became of a registration.
class GuaObserveEventKind:
	extends RefCounted

	## Its first sample was a value.
	const ADDED := "added"
	## It has another value.
	const CHANGED := "changed"
	## It was created, or a sample failed.
	const UNAVAILABLE := "unavailable"
	## It has a value again after a failure.
	const RECOVERED := "recovered"
	## It was unregistered, or its owner ended.
	const REMOVED := "removed"
	## Every member, in the spec's order.
	const WIRE_VALUES: Array[String] = [
		ADDED,
		CHANGED,
		UNAVAILABLE,
		RECOVERED,
		REMOVED,
	]

	static func read(wire: GuaWire) -> String:
		return wire.one_of(WIRE_VALUES, wire.as_string())


## What brought an event about.
class GuaObserveBoundary:
	extends RefCounted

	## A frame was accepted.
	const FRAME := "frame"
	## The game published the value at once.
	const EXPLICIT := "explicit"
	## A registration began or ended.
	const LIFECYCLE := "lifecycle"
	## Every member, in the spec's order.
	const WIRE_VALUES: Array[String] = [
		FRAME,
		EXPLICIT,
		LIFECYCLE,
	]

	static func read(wire: GuaWire) -> String:
		return wire.one_of(WIRE_VALUES, wire.as_string())


## For each of an entry's or event's values that has an [code]enumType[/code], a catalog with just
## that type.
class GuaEnumCatalogs:
	extends RefCounted

	## The type of [code]value[/code]. [code]GuaValueV1Types.GuaEnumDefinitions[/code], or null.
	var value: GuaValueV1Types.GuaEnumDefinitions
	## The type of [code]before[/code]. [code]GuaValueV1Types.GuaEnumDefinitions[/code], or null.
	var before: GuaValueV1Types.GuaEnumDefinitions
	## The type of [code]after[/code]. [code]GuaValueV1Types.GuaEnumDefinitions[/code], or null.
	var after: GuaValueV1Types.GuaEnumDefinitions

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaEnumCatalogs:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaEnumCatalogs:
		var parsed := GuaEnumCatalogs.new()
		if wire.has("value"):
			parsed.value = GuaValueV1Types.GuaEnumDefinitions.read(wire.member("value"))
		if wire.has("before"):
			parsed.before = GuaValueV1Types.GuaEnumDefinitions.read(wire.member("before"))
		if wire.has("after"):
			parsed.after = GuaValueV1Types.GuaEnumDefinitions.read(wire.member("after"))
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		if value != null:
			dict["value"] = GuaWire.write(value)
		if before != null:
			dict["before"] = GuaWire.write(before)
		if after != null:
			dict["after"] = GuaWire.write(after)
		return dict


## A snapshot as it travels.
class GuaWrappedSnapshot:
	extends RefCounted

	## Every value at one moment.
	var document: GuaObserveSnapshot
	## One for each entry, in the same order.
	var catalogs: Array[GuaEnumCatalogs]

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaWrappedSnapshot:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaWrappedSnapshot:
		var parsed := GuaWrappedSnapshot.new()
		parsed.document = GuaObserveSnapshot.read(wire.member("document"))
		for element: GuaWire in wire.member("catalogs").items():
			parsed.catalogs.append(GuaEnumCatalogs.read(element))
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["document"] = GuaWire.write(document)
		dict["catalogs"] = GuaWire.write(catalogs)
		return dict


## Changes as they travel.
class GuaWrappedChanges:
	extends RefCounted

	## What has happened since a subscription was last polled.
	var document: GuaObserveChanges
	## One for each event, in the same order.
	var catalogs: Array[GuaEnumCatalogs]

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaWrappedChanges:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaWrappedChanges:
		var parsed := GuaWrappedChanges.new()
		parsed.document = GuaObserveChanges.read(wire.member("document"))
		for element: GuaWire in wire.member("catalogs").items():
			parsed.catalogs.append(GuaEnumCatalogs.read(element))
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["document"] = GuaWire.write(document)
		dict["catalogs"] = GuaWire.write(catalogs)
		return dict


## A new subscription, and the snapshot from which its changes go on.
class GuaObserveSubscription:
	extends RefCounted

	## It belongs to this connection. At least 1.
	var subscription_id: int
	## A snapshot as it travels.
	var snapshot: GuaWrappedSnapshot

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaObserveSubscription:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaObserveSubscription:
		var parsed := GuaObserveSubscription.new()
		parsed.subscription_id = wire.member("subscriptionId").as_int()
		parsed.snapshot = GuaWrappedSnapshot.read(wire.member("snapshot"))
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["subscriptionId"] = subscription_id
		dict["snapshot"] = GuaWire.write(snapshot)
		return dict


## Names a subscription of this connection.
class GuaSubscriptionRequest:
	extends RefCounted

	## As [code]subscribe_observations[/code] gave it. At least 1.
	var subscription_id: int

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaSubscriptionRequest:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaSubscriptionRequest:
		var parsed := GuaSubscriptionRequest.new()
		parsed.subscription_id = wire.member("subscriptionId").as_int()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["subscriptionId"] = subscription_id
		return dict


## Always null. Always [code]null[/code].
static func read_unsubscribed(wire: GuaWire) -> Variant:
	return wire.value


## Why one of an adapter's calls on observed values failed. It never crosses the socket.
class GuaObserveFault:
	extends RefCounted

	## A source, id, name, error code or limit is not valid.
	const BAD_ARGUMENT := 1
	## The owner, registration or subscription has ended, or the last frame lacks the id.
	const STALE := 2
	## The thing has an owner already, or the name is taken.
	const DUPLICATE := 3
	## A sample was staged outside the frame of its owner's tree.
	const NO_OPEN_FRAME := 4
	## The runtime failed.
	const INTERNAL := 5
	## Every member, in the spec's order.
	const WIRE_VALUES: Array[int] = [
		BAD_ARGUMENT,
		STALE,
		DUPLICATE,
		NO_OPEN_FRAME,
		INTERNAL,
	]

	static func read(wire: GuaWire) -> int:
		return wire.one_of(WIRE_VALUES, wire.as_int())
