# Generated from the spec by `make generate`. Do not edit.
extends RefCounted
## What a game says to allow physics queries. None of it crosses the wire.

# A script is as long as its schema file makes it.
# gdlint: disable=max-file-lines
# Fields keep the spec's names, such as `min` and `range`.
@warning_ignore_start("shadowed_global_identifier")

const GuaWire := preload("wire.gd")
const GuaSpatialTypes := preload("spatial.gd")


## A collision filter that the engine applies before it detects, counts or sorts.
class GuaSpatialPolicy:
	extends RefCounted

	## Its name. Not empty.
	var id: String
	## Told with each result. At least 1.
	var revision: int
	## Where it may be used.
	var region: GuaSpatialTypes.GuaSpatialRegion

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaSpatialPolicy:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaSpatialPolicy:
		var parsed := GuaSpatialPolicy.new()
		parsed.id = wire.member("id").as_string()
		parsed.revision = wire.member("revision").as_int()
		parsed.region = GuaSpatialTypes.GuaSpatialRegion.read(wire.member("region"))
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["id"] = id
		dict["revision"] = revision
		dict["region"] = GuaWire.write(region)
		return dict


## A physics space, as its engine describes it.
class GuaSpatialRegistration:
	extends RefCounted

	## The version of the format. Always [code]"spatial-host-r1"[/code].
	var schema_version: String = "spatial-host-r1"
	## The kind of document. Always [code]"registration"[/code].
	var document_type: String = "registration"
	## One physics space, and what can be asked of it.
	var provider: GuaSpatialTypes.GuaSpatialProvider
	## Exactly the provider's policies. Not empty, at most 64 items.
	var policies: Array[GuaSpatialPolicy]
	## The game vouches that all physics in it is loaded. Without it, no sweep is
	## [code]clear[/code]. [code]GuaSpatialTypes.GuaSpatialRegion[/code], or null.
	var loaded_region: GuaSpatialTypes.GuaSpatialRegion

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaSpatialRegistration:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaSpatialRegistration:
		var parsed := GuaSpatialRegistration.new()
		parsed.schema_version = wire.member("schemaVersion").as_string()
		parsed.document_type = wire.member("documentType").as_string()
		parsed.provider = GuaSpatialTypes.GuaSpatialProvider.read(wire.member("provider"))
		for element: GuaWire in wire.member("policies").items():
			parsed.policies.append(GuaSpatialPolicy.read(element))
		if wire.has("loadedRegion"):
			parsed.loaded_region = GuaSpatialTypes.GuaSpatialRegion.read(
				wire.member("loadedRegion")
			)
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["schemaVersion"] = schema_version
		dict["documentType"] = document_type
		dict["provider"] = GuaWire.write(provider)
		dict["policies"] = GuaWire.write(policies)
		if loaded_region != null:
			dict["loadedRegion"] = GuaWire.write(loaded_region)
		return dict


## Whom a grant is for. Only [code]Debug[/code] and [code]Testing[/code] allow queries, and they act
## alike.
class GuaSpatialProfile:
	extends RefCounted

	## [code]Debug[/code].
	const DEBUG := "Debug"
	## [code]Testing[/code].
	const TESTING := "Testing"
	## [code]Player[/code].
	const PLAYER := "Player"
	## [code]PublicAgent[/code].
	const PUBLIC_AGENT := "PublicAgent"
	## Every member, in the spec's order.
	const WIRE_VALUES: Array[String] = [
		DEBUG,
		TESTING,
		PLAYER,
		PUBLIC_AGENT,
	]

	static func read(wire: GuaWire) -> String:
		return wire.one_of(WIRE_VALUES, wire.as_string())


## What the game lets its clients ask.
class GuaSpatialGrant:
	extends RefCounted

	## The version of the format. Always [code]"spatial-host-r1"[/code].
	var schema_version: String = "spatial-host-r1"
	## The kind of document. Always [code]"owner"[/code].
	var document_type: String = "owner"
	## The current one. At least 1.
	var session_epoch: int
	## Whom a grant is for. Only [code]Debug[/code] and [code]Testing[/code] allow queries, and they
	## act alike.
	var profile: String
	## False grants nothing.
	var enabled: bool
	## The ids of the policies that may be used. At most 64 items, without repeats.
	var policies: Array[String]
	## Every query must lie inside it.
	var region: GuaSpatialTypes.GuaSpatialRegion

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaSpatialGrant:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaSpatialGrant:
		var parsed := GuaSpatialGrant.new()
		parsed.schema_version = wire.member("schemaVersion").as_string()
		parsed.document_type = wire.member("documentType").as_string()
		parsed.session_epoch = wire.member("sessionEpoch").as_int()
		parsed.profile = GuaSpatialProfile.read(wire.member("profile"))
		parsed.enabled = wire.member("enabled").as_bool()
		for element: GuaWire in wire.member("policies").items():
			parsed.policies.append(element.as_string())
		parsed.region = GuaSpatialTypes.GuaSpatialRegion.read(wire.member("region"))
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["schemaVersion"] = schema_version
		dict["documentType"] = document_type
		dict["sessionEpoch"] = session_epoch
		dict["profile"] = profile
		dict["enabled"] = enabled
		dict["policies"] = GuaWire.write(policies)
		dict["region"] = GuaWire.write(region)
		return dict


## All that a game gives the runtime to allow physics queries.
class GuaSpatialBinding:
	extends RefCounted

	## A physics space, as its engine describes it.
	var registration: GuaSpatialRegistration
	## What the game lets its clients ask.
	var grant: GuaSpatialGrant
	## If left out, the defaults among the limits. [code]GuaSpatialTypes.GuaSpatialBudgets[/code],
	## or null.
	var budgets: GuaSpatialTypes.GuaSpatialBudgets
	## The grant holds in every session epoch, whichever it names. Otherwise a reset ends it.
	## [code]false[/code] if left out. [code]bool[/code], or null.
	var lasting: Variant

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaSpatialBinding:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaSpatialBinding:
		var parsed := GuaSpatialBinding.new()
		parsed.registration = GuaSpatialRegistration.read(wire.member("registration"))
		parsed.grant = GuaSpatialGrant.read(wire.member("grant"))
		if wire.has("budgets"):
			parsed.budgets = GuaSpatialTypes.GuaSpatialBudgets.read(wire.member("budgets"))
		if wire.has("lasting"):
			parsed.lasting = wire.member("lasting").as_bool()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["registration"] = GuaWire.write(registration)
		dict["grant"] = GuaWire.write(grant)
		if budgets != null:
			dict["budgets"] = GuaWire.write(budgets)
		if lasting != null:
			dict["lasting"] = lasting
		return dict


## One read of the physics state. Gua's providers write it; this runtime only validates it.
class GuaSpatialBoundary:
	extends RefCounted

	## The version of the format. Always [code]"spatial-host-r1"[/code].
	var schema_version: String = "spatial-host-r1"
	## The kind of document. Always [code]"boundary"[/code].
	var document_type: String = "boundary"
	## Names the read. Not empty.
	var physics_sample_id: String
	## The engine's count of physics steps. At least 0. [code]int[/code], or null.
	var tick: Variant
	## The World frame that was captured in the same read.
	## [code]GuaSpatialTypes.GuaSpatialWorldSnapshot[/code], or null.
	var world_snapshot: GuaSpatialTypes.GuaSpatialWorldSnapshot

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaSpatialBoundary:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaSpatialBoundary:
		var parsed := GuaSpatialBoundary.new()
		parsed.schema_version = wire.member("schemaVersion").as_string()
		parsed.document_type = wire.member("documentType").as_string()
		parsed.physics_sample_id = wire.member("physicsSampleId").as_string()
		if wire.has("tick"):
			parsed.tick = wire.member("tick").as_int()
		if wire.has("worldSnapshot"):
			parsed.world_snapshot = GuaSpatialTypes.GuaSpatialWorldSnapshot.read(
				wire.member("worldSnapshot")
			)
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["schemaVersion"] = schema_version
		dict["documentType"] = document_type
		dict["physicsSampleId"] = physics_sample_id
		if tick != null:
			dict["tick"] = tick
		if world_snapshot != null:
			dict["worldSnapshot"] = GuaWire.write(world_snapshot)
		return dict


## How a query failed.
class GuaSpatialFailureStatus:
	extends RefCounted

	## [code]rejected[/code].
	const REJECTED := "rejected"
	## [code]unsupported[/code].
	const UNSUPPORTED := "unsupported"
	## [code]failed[/code].
	const FAILED := "failed"
	## [code]cancelled[/code].
	const CANCELLED := "cancelled"
	## [code]deadlineExceeded[/code].
	const DEADLINE_EXCEEDED := "deadlineExceeded"
	## Every member, in the spec's order.
	const WIRE_VALUES: Array[String] = [
		REJECTED,
		UNSUPPORTED,
		FAILED,
		CANCELLED,
		DEADLINE_EXCEEDED,
	]

	static func read(wire: GuaWire) -> String:
		return wire.one_of(WIRE_VALUES, wire.as_string())


## Why a query failed.
class GuaSpatialFailureCode:
	extends RefCounted

	## [code]invalid_request[/code].
	const INVALID_REQUEST := "invalid_request"
	## [code]stale_space[/code].
	const STALE_SPACE := "stale_space"
	## [code]not_authorized[/code].
	const NOT_AUTHORIZED := "not_authorized"
	## [code]unsupported_operation[/code].
	const UNSUPPORTED_OPERATION := "unsupported_operation"
	## [code]unsupported_shape[/code].
	const UNSUPPORTED_SHAPE := "unsupported_shape"
	## [code]unsupported_policy[/code].
	const UNSUPPORTED_POLICY := "unsupported_policy"
	## [code]unsupported_consistency[/code].
	const UNSUPPORTED_CONSISTENCY := "unsupported_consistency"
	## [code]internal[/code].
	const INTERNAL := "internal"
	## [code]cancelled[/code].
	const CANCELLED := "cancelled"
	## [code]deadline_exceeded[/code].
	const DEADLINE_EXCEEDED := "deadline_exceeded"
	## Every member, in the spec's order.
	const WIRE_VALUES: Array[String] = [
		INVALID_REQUEST,
		STALE_SPACE,
		NOT_AUTHORIZED,
		UNSUPPORTED_OPERATION,
		UNSUPPORTED_SHAPE,
		UNSUPPORTED_POLICY,
		UNSUPPORTED_CONSISTENCY,
		INTERNAL,
		CANCELLED,
		DEADLINE_EXCEEDED,
	]

	static func read(wire: GuaWire) -> String:
		return wire.one_of(WIRE_VALUES, wire.as_string())


## Why a query failed.
class GuaSpatialFailureCause:
	extends RefCounted

	## Why a query failed.
	var code: String

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaSpatialFailureCause:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaSpatialFailureCause:
		var parsed := GuaSpatialFailureCause.new()
		parsed.code = GuaSpatialFailureCode.read(wire.member("code"))
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["code"] = code
		return dict


## A result or execution of a query that failed. Gua's providers write it; no client is sent one. An
## execution is tagged [code]spatial-host-r1[/code]. The code is one of its status's.
class GuaSpatialFailure:
	extends RefCounted

	## The format of a result.
	var schema_version: String
	## What a result is.
	var document_type: String
	## The request's. At least 1.
	var request_id: int
	## As [code]get_context_status[/code] gives it. At least 1.
	var session_epoch: int
	## The client's name for the query. Not empty.
	var query_id: String
	## As advertised. Not empty.
	var space_id: String
	## As advertised. At least 1.
	var space_epoch: int
	## What a query does.
	var kind: String
	## How a query failed.
	var status: String
	## Why a query failed.
	var error: GuaSpatialFailureCause

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaSpatialFailure:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaSpatialFailure:
		var parsed := GuaSpatialFailure.new()
		parsed.schema_version = GuaSpatialTypes.GuaSpatialVersion.read(wire.member("schemaVersion"))
		parsed.document_type = GuaSpatialTypes.GuaSpatialResultType.read(
			wire.member("documentType")
		)
		parsed.request_id = wire.member("requestId").as_int()
		parsed.session_epoch = wire.member("sessionEpoch").as_int()
		parsed.query_id = wire.member("queryId").as_string()
		parsed.space_id = wire.member("spaceId").as_string()
		parsed.space_epoch = wire.member("spaceEpoch").as_int()
		parsed.kind = GuaSpatialTypes.GuaSpatialKind.read(wire.member("kind"))
		parsed.status = GuaSpatialFailureStatus.read(wire.member("status"))
		parsed.error = GuaSpatialFailureCause.read(wire.member("error"))
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["schemaVersion"] = schema_version
		dict["documentType"] = document_type
		dict["requestId"] = request_id
		dict["sessionEpoch"] = session_epoch
		dict["queryId"] = query_id
		dict["spaceId"] = space_id
		dict["spaceEpoch"] = space_epoch
		dict["kind"] = kind
		dict["status"] = status
		dict["error"] = GuaWire.write(error)
		return dict
