# Generated from the spec by `make generate`. Do not edit.
extends RefCounted
## Raycasts, overlaps and sweeps in three dimensions, run by the game's own physics engine.

# A script is as long as its schema file makes it.
# gdlint: disable=max-file-lines
# Fields keep the spec's names, such as `min` and `range`.
@warning_ignore_start("shadowed_global_identifier")

const GuaWire := preload("wire.gd")


## Any document of physics queries. One of [code]SpatialRequest[/code], [code]SpatialBatch[/code],
## [code]SpatialProvider[/code], [code]SpatialAdvertisement[/code], [code]SpatialResult[/code],
## [code]SpatialBatchResult[/code], [code]SpatialRegistration[/code], [code]SpatialGrant[/code],
## [code]SpatialBoundary[/code], [code]SpatialFailure[/code].
static func read_spatial_document(wire: GuaWire) -> Variant:
	return wire.value


## An id that every JSON parser reads exactly. At least 1.
static func read_spatial_id(wire: GuaWire) -> int:
	return wire.as_int()


## A point or a direction, in the game's own units and axes.
class GuaSpatialVector:
	extends RefCounted

	## Along X.
	var x: float
	## Along Y.
	var y: float
	## Along Z.
	var z: float

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaSpatialVector:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaSpatialVector:
		var parsed := GuaSpatialVector.new()
		parsed.x = wire.member("x").as_float()
		parsed.y = wire.member("y").as_float()
		parsed.z = wire.member("z").as_float()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["x"] = x
		dict["y"] = y
		dict["z"] = z
		return dict


## Three perpendicular unit vectors, of either handedness. Squared lengths and dot products may be
## off by 1e-6.
class GuaSpatialBasis:
	extends RefCounted

	## The first axis.
	var x: GuaSpatialVector
	## The second axis.
	var y: GuaSpatialVector
	## The third axis.
	var z: GuaSpatialVector

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaSpatialBasis:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaSpatialBasis:
		var parsed := GuaSpatialBasis.new()
		parsed.x = GuaSpatialVector.read(wire.member("x"))
		parsed.y = GuaSpatialVector.read(wire.member("y"))
		parsed.z = GuaSpatialVector.read(wire.member("z"))
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["x"] = GuaWire.write(x)
		dict["y"] = GuaWire.write(y)
		dict["z"] = GuaWire.write(z)
		return dict


## A box along the axes, edges included.
class GuaSpatialRegion:
	extends RefCounted

	## The lowest corner.
	var min: GuaSpatialVector
	## The highest corner.
	var max: GuaSpatialVector

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaSpatialRegion:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaSpatialRegion:
		var parsed := GuaSpatialRegion.new()
		parsed.min = GuaSpatialVector.read(wire.member("min"))
		parsed.max = GuaSpatialVector.read(wire.member("max"))
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["min"] = GuaWire.write(min)
		dict["max"] = GuaWire.write(max)
		return dict


## A ray, whose length is finite and not zero.
class GuaSpatialSegment:
	extends RefCounted

	## Where it starts.
	var from: GuaSpatialVector
	## Where it ends.
	var to: GuaSpatialVector

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaSpatialSegment:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaSpatialSegment:
		var parsed := GuaSpatialSegment.new()
		parsed.from = GuaSpatialVector.read(wire.member("from"))
		parsed.to = GuaSpatialVector.read(wire.member("to"))
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["from"] = GuaWire.write(from)
		dict["to"] = GuaWire.write(to)
		return dict


## A solid shape.
class GuaSpatialShape:
	extends RefCounted

	## Which variant this is on the wire.
	var type: String

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaSpatialShape:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaSpatialShape:
		var parsed: GuaSpatialShape
		match wire.member("type").as_string():
			"sphere":
				parsed = GuaSphereSpatialShape.read_members(wire)
			"capsule":
				parsed = GuaCapsuleSpatialShape.read_members(wire)
			"box":
				parsed = GuaBoxSpatialShape.read_members(wire)
			_:
				wire.member("type").refuse("must be a known variant")
		return parsed

	func to_dict() -> Dictionary:
		return {"type": type}


## A sphere.
class GuaSphereSpatialShape:
	extends GuaSpatialShape

	## Its centre.
	var center: GuaSpatialVector
	## Its radius. Greater than 0.
	var radius: float

	func _init() -> void:
		type = "sphere"

	static func read_members(wire: GuaWire) -> GuaSphereSpatialShape:
		var parsed := GuaSphereSpatialShape.new()
		parsed.center = GuaSpatialVector.read(wire.member("center"))
		parsed.radius = wire.member("radius").as_float()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = super()
		dict["center"] = GuaWire.write(center)
		dict["radius"] = radius
		return dict


## Everything within a radius of a line. Equal points make a sphere.
class GuaCapsuleSpatialShape:
	extends GuaSpatialShape

	## The centre of one cap.
	var point_a: GuaSpatialVector
	## The centre of the other.
	var point_b: GuaSpatialVector
	## Its radius. Greater than 0.
	var radius: float

	func _init() -> void:
		type = "capsule"

	static func read_members(wire: GuaWire) -> GuaCapsuleSpatialShape:
		var parsed := GuaCapsuleSpatialShape.new()
		parsed.point_a = GuaSpatialVector.read(wire.member("pointA"))
		parsed.point_b = GuaSpatialVector.read(wire.member("pointB"))
		parsed.radius = wire.member("radius").as_float()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = super()
		dict["pointA"] = GuaWire.write(point_a)
		dict["pointB"] = GuaWire.write(point_b)
		dict["radius"] = radius
		return dict


## A box at any angle.
class GuaBoxSpatialShape:
	extends GuaSpatialShape

	## Its centre.
	var center: GuaSpatialVector
	## Half its size along each of its own axes; each is above 0.
	var half_extents: GuaSpatialVector
	## Its own axes.
	var basis: GuaSpatialBasis

	func _init() -> void:
		type = "box"

	static func read_members(wire: GuaWire) -> GuaBoxSpatialShape:
		var parsed := GuaBoxSpatialShape.new()
		parsed.center = GuaSpatialVector.read(wire.member("center"))
		parsed.half_extents = GuaSpatialVector.read(wire.member("halfExtents"))
		parsed.basis = GuaSpatialBasis.read(wire.member("basis"))
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = super()
		dict["center"] = GuaWire.write(center)
		dict["halfExtents"] = GuaWire.write(half_extents)
		dict["basis"] = GuaWire.write(basis)
		return dict


## The [code]type[/code] of a shape.
class GuaSpatialShapeKind:
	extends RefCounted

	## [code]sphere[/code].
	const SPHERE := "sphere"
	## [code]capsule[/code].
	const CAPSULE := "capsule"
	## [code]box[/code].
	const BOX := "box"
	## Every member, in the spec's order.
	const WIRE_VALUES: Array[String] = [
		SPHERE,
		CAPSULE,
		BOX,
	]

	static func read(wire: GuaWire) -> String:
		return wire.one_of(WIRE_VALUES, wire.as_string())


## What a query does.
class GuaSpatialKind:
	extends RefCounted

	## Finds what a ray meets.
	const RAYCAST := "raycast"
	## Finds what a shape touches.
	const OVERLAP := "overlap"
	## Slides a shape, without turning it, until something stops it.
	const SWEEP := "sweep"
	## Every member, in the spec's order.
	const WIRE_VALUES: Array[String] = [
		RAYCAST,
		OVERLAP,
		SWEEP,
	]

	static func read(wire: GuaWire) -> String:
		return wire.one_of(WIRE_VALUES, wire.as_string())


## Which physics states a batch may see. This runtime gives every batch one.
class GuaSpatialConsistency:
	extends RefCounted

	## Any.
	const BEST_EFFORT := "bestEffort"
	## The same for every query.
	const SAME_PHYSICS_SAMPLE := "samePhysicsSample"
	## Every member, in the spec's order.
	const WIRE_VALUES: Array[String] = [
		BEST_EFFORT,
		SAME_PHYSICS_SAMPLE,
	]

	static func read(wire: GuaWire) -> String:
		return wire.one_of(WIRE_VALUES, wire.as_string())


## One query. A raycast has a [code]segment[/code], and any other query a [code]shape[/code]. A
## sweep, and nothing else, has a [code]delta[/code].
class GuaSpatialRequest:
	extends RefCounted

	## The version of the format. Always [code]"spatial-r1"[/code].
	var schema_version: String = "spatial-r1"
	## The kind of document. Always [code]"request"[/code].
	var document_type: String = "request"
	## Chosen by the client; unrelated to the message's [code]id[/code]. At least 1.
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
	## One of the advertised collision filters. Not empty.
	var query_policy_id: String
	## Real time from acceptance; at most the advertised [code]maxDeadlineMs[/code]. Greater than 0.
	var deadline_ms: float
	## The batch's.
	var consistency: String
	## At most the advertised [code]maxHitsPerQuery[/code], which is also the default. At least 1,
	## at most 32. [code]int[/code], or null.
	var max_hits: Variant
	## A ray, whose length is finite and not zero. [code]GuaSpatialSegment[/code], or null.
	var segment: GuaSpatialSegment
	## A solid shape. [code]GuaSpatialShape[/code], or null.
	var shape: GuaSpatialShape
	## How far a sweep moves. It may be zero. [code]GuaSpatialVector[/code], or null.
	var delta: GuaSpatialVector

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaSpatialRequest:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaSpatialRequest:
		var parsed := GuaSpatialRequest.new()
		parsed.schema_version = wire.member("schemaVersion").as_string()
		parsed.document_type = wire.member("documentType").as_string()
		parsed.request_id = wire.member("requestId").as_int()
		parsed.session_epoch = wire.member("sessionEpoch").as_int()
		parsed.query_id = wire.member("queryId").as_string()
		parsed.space_id = wire.member("spaceId").as_string()
		parsed.space_epoch = wire.member("spaceEpoch").as_int()
		parsed.kind = GuaSpatialKind.read(wire.member("kind"))
		parsed.query_policy_id = wire.member("queryPolicyId").as_string()
		parsed.deadline_ms = wire.member("deadlineMs").as_float()
		parsed.consistency = GuaSpatialConsistency.read(wire.member("consistency"))
		if wire.has("maxHits"):
			parsed.max_hits = wire.member("maxHits").as_int()
		if wire.has("segment"):
			parsed.segment = GuaSpatialSegment.read(wire.member("segment"))
		if wire.has("shape"):
			parsed.shape = GuaSpatialShape.read(wire.member("shape"))
		if wire.has("delta"):
			parsed.delta = GuaSpatialVector.read(wire.member("delta"))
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
		dict["queryPolicyId"] = query_policy_id
		dict["deadlineMs"] = deadline_ms
		dict["consistency"] = consistency
		if max_hits != null:
			dict["maxHits"] = max_hits
		if segment != null:
			dict["segment"] = GuaWire.write(segment)
		if shape != null:
			dict["shape"] = GuaWire.write(shape)
		if delta != null:
			dict["delta"] = GuaWire.write(delta)
		return dict


## Queries that are accepted or refused together, and run in order. They share their epochs and
## space, and no id.
class GuaSpatialBatch:
	extends RefCounted

	## The version of the format. Always [code]"spatial-host-r1"[/code].
	var schema_version: String = "spatial-host-r1"
	## The kind of document. Always [code]"batch"[/code].
	var document_type: String = "batch"
	## Chosen by the client. It may be used again once the batch is delivered. At least 1.
	var batch_id: int
	## Which physics states a batch may see. This runtime gives every batch one.
	var consistency: String
	## The queries. Not empty, at most 64 items.
	var queries: Array[GuaSpatialRequest]

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaSpatialBatch:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaSpatialBatch:
		var parsed := GuaSpatialBatch.new()
		parsed.schema_version = wire.member("schemaVersion").as_string()
		parsed.document_type = wire.member("documentType").as_string()
		parsed.batch_id = wire.member("batchId").as_int()
		parsed.consistency = GuaSpatialConsistency.read(wire.member("consistency"))
		for element: GuaWire in wire.member("queries").items():
			parsed.queries.append(GuaSpatialRequest.read(element))
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["schemaVersion"] = schema_version
		dict["documentType"] = document_type
		dict["batchId"] = batch_id
		dict["consistency"] = consistency
		dict["queries"] = GuaWire.write(queries)
		return dict


## A batch to run.
class GuaSpatialSubmission:
	extends RefCounted

	## Queries that are accepted or refused together, and run in order. They share their epochs and
	## space, and no id.
	var batch: GuaSpatialBatch

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaSpatialSubmission:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaSpatialSubmission:
		var parsed := GuaSpatialSubmission.new()
		parsed.batch = GuaSpatialBatch.read(wire.member("batch"))
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["batch"] = GuaWire.write(batch)
		return dict


## Names one of this connection's batches.
class GuaSpatialTicket:
	extends RefCounted

	## As it was submitted. At least 1.
	var batch_id: int

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaSpatialTicket:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaSpatialTicket:
		var parsed := GuaSpatialTicket.new()
		parsed.batch_id = wire.member("batchId").as_int()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["batchId"] = batch_id
		return dict


## Null: the command was accepted. Always [code]null[/code].
static func read_spatial_done(wire: GuaWire) -> Variant:
	return wire.value


## A batch's result, or null while it is unfinished.
static func read_spatial_poll(wire: GuaWire) -> GuaSpatialBatchResult:
	if wire.value == null:
		return null
	return GuaSpatialBatchResult.read(wire)


## The unit of every length.
class GuaSpatialUnit:
	extends RefCounted

	## Its name. Not empty.
	var label: String
	## Its length, if the game knows. Greater than 0. [code]float[/code], or null.
	var meters_per_unit: Variant

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaSpatialUnit:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaSpatialUnit:
		var parsed := GuaSpatialUnit.new()
		parsed.label = wire.member("label").as_string()
		if wire.has("metersPerUnit"):
			parsed.meters_per_unit = wire.member("metersPerUnit").as_float()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["label"] = label
		if meters_per_unit != null:
			dict["metersPerUnit"] = meters_per_unit
		return dict


## The floats in which an engine computes.
class GuaSpatialRepresentation:
	extends RefCounted

	## [code]binary32[/code].
	const BINARY32 := "binary32"
	## [code]binary64[/code].
	const BINARY64 := "binary64"
	## [code]unknown[/code].
	const UNKNOWN := "unknown"
	## Every member, in the spec's order.
	const WIRE_VALUES: Array[String] = [
		BINARY32,
		BINARY64,
		UNKNOWN,
	]

	static func read(wire: GuaWire) -> String:
		return wire.one_of(WIRE_VALUES, wire.as_string())


## How exact the answers are.
class GuaSpatialPrecision:
	extends RefCounted

	## The floats in which an engine computes.
	var representation: String
	## How the adapter knows. Not empty.
	var reason: String
	## A bound on the error, if one was measured. At least 0. [code]float[/code], or null.
	var absolute_error: Variant

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaSpatialPrecision:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaSpatialPrecision:
		var parsed := GuaSpatialPrecision.new()
		parsed.representation = GuaSpatialRepresentation.read(wire.member("representation"))
		parsed.reason = wire.member("reason").as_string()
		if wire.has("absoluteError"):
			parsed.absolute_error = wire.member("absoluteError").as_float()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["representation"] = representation
		dict["reason"] = reason
		if absolute_error != null:
			dict["absoluteError"] = absolute_error
		return dict


## What answers the queries. Whatever is not known is [code]unknown[/code].
class GuaSpatialEngine:
	extends RefCounted

	## The game engine. Not empty.
	var name: String
	## Its version. Not empty.
	var version: String
	## The physics library. Not empty.
	var backend: String
	## Its version. Not empty.
	var backend_version: String

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaSpatialEngine:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaSpatialEngine:
		var parsed := GuaSpatialEngine.new()
		parsed.name = wire.member("name").as_string()
		parsed.version = wire.member("version").as_string()
		parsed.backend = wire.member("backend").as_string()
		parsed.backend_version = wire.member("backendVersion").as_string()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["name"] = name
		dict["version"] = version
		dict["backend"] = backend
		dict["backendVersion"] = backend_version
		return dict


## The most that a batch may ask.
class GuaSpatialLimits:
	extends RefCounted

	## Queries. At least 1, at most 64.
	var max_queries_per_batch: int
	## A query's [code]maxHits[/code]. At least 1, at most 32.
	var max_hits_per_query: int
	## A query's [code]deadlineMs[/code]. Greater than 0.
	var max_deadline_ms: float

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaSpatialLimits:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaSpatialLimits:
		var parsed := GuaSpatialLimits.new()
		parsed.max_queries_per_batch = wire.member("maxQueriesPerBatch").as_int()
		parsed.max_hits_per_query = wire.member("maxHitsPerQuery").as_int()
		parsed.max_deadline_ms = wire.member("maxDeadlineMs").as_float()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["maxQueriesPerBatch"] = max_queries_per_batch
		dict["maxHitsPerQuery"] = max_hits_per_query
		dict["maxDeadlineMs"] = max_deadline_ms
		return dict


## One physics space, and what can be asked of it.
class GuaSpatialProvider:
	extends RefCounted

	## The version of the format. Always [code]"spatial-r1"[/code].
	var schema_version: String = "spatial-r1"
	## The kind of document. Always [code]"provider"[/code].
	var document_type: String = "provider"
	## Names the code that answers. Not empty.
	var provider_id: String
	## Names the space. Not empty.
	var space_id: String
	## Grows whenever the space is built anew. At least 1.
	var space_epoch: int
	## The World tree's space that it shares. Always [code]"world3d"[/code].
	var world_space: String = "world3d"
	## The game's axes.
	var basis: GuaSpatialBasis
	## A unit vector.
	var up: GuaSpatialVector
	## The unit of every length.
	var unit: GuaSpatialUnit
	## How exact the answers are.
	var precision: GuaSpatialPrecision
	## The kinds of query. Without repeats.
	var operations: Array[String]
	## The shapes of overlaps and sweeps. Without repeats.
	var shapes: Array[String]
	## The ids of the collision filters. Only granted ones are advertised. Without repeats.
	var policies: Array[String]
	## The consistencies. Without repeats.
	var consistencies: Array[String]
	## What answers the queries. Whatever is not known is [code]unknown[/code].
	var engine: GuaSpatialEngine
	## The most that a batch may ask.
	var limits: GuaSpatialLimits

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaSpatialProvider:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaSpatialProvider:
		var parsed := GuaSpatialProvider.new()
		parsed.schema_version = wire.member("schemaVersion").as_string()
		parsed.document_type = wire.member("documentType").as_string()
		parsed.provider_id = wire.member("providerId").as_string()
		parsed.space_id = wire.member("spaceId").as_string()
		parsed.space_epoch = wire.member("spaceEpoch").as_int()
		parsed.world_space = wire.member("worldSpace").as_string()
		parsed.basis = GuaSpatialBasis.read(wire.member("basis"))
		parsed.up = GuaSpatialVector.read(wire.member("up"))
		parsed.unit = GuaSpatialUnit.read(wire.member("unit"))
		parsed.precision = GuaSpatialPrecision.read(wire.member("precision"))
		for element: GuaWire in wire.member("operations").items():
			parsed.operations.append(GuaSpatialKind.read(element))
		for element: GuaWire in wire.member("shapes").items():
			parsed.shapes.append(GuaSpatialShapeKind.read(element))
		for element: GuaWire in wire.member("policies").items():
			parsed.policies.append(element.as_string())
		for element: GuaWire in wire.member("consistencies").items():
			parsed.consistencies.append(GuaSpatialConsistency.read(element))
		parsed.engine = GuaSpatialEngine.read(wire.member("engine"))
		parsed.limits = GuaSpatialLimits.read(wire.member("limits"))
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["schemaVersion"] = schema_version
		dict["documentType"] = document_type
		dict["providerId"] = provider_id
		dict["spaceId"] = space_id
		dict["spaceEpoch"] = space_epoch
		dict["worldSpace"] = world_space
		dict["basis"] = GuaWire.write(basis)
		dict["up"] = GuaWire.write(up)
		dict["unit"] = GuaWire.write(unit)
		dict["precision"] = GuaWire.write(precision)
		dict["operations"] = GuaWire.write(operations)
		dict["shapes"] = GuaWire.write(shapes)
		dict["policies"] = GuaWire.write(policies)
		dict["consistencies"] = GuaWire.write(consistencies)
		dict["engine"] = GuaWire.write(engine)
		dict["limits"] = GuaWire.write(limits)
		return dict


## What the game spends on queries.
class GuaSpatialBudgets:
	extends RefCounted

	## Undelivered batches, over all connections. At least 1, at most 4096.
	var max_queue_depth: int
	## The longest [code]deadlineMs[/code]. Greater than 0.
	var query_deadline_ms: float
	## The game's time that one batch may take. Greater than 0.
	var max_batch_work_time_ms: float

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaSpatialBudgets:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaSpatialBudgets:
		var parsed := GuaSpatialBudgets.new()
		parsed.max_queue_depth = wire.member("maxQueueDepth").as_int()
		parsed.query_deadline_ms = wire.member("queryDeadlineMs").as_float()
		parsed.max_batch_work_time_ms = wire.member("maxBatchWorkTimeMs").as_float()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["maxQueueDepth"] = max_queue_depth
		dict["queryDeadlineMs"] = query_deadline_ms
		dict["maxBatchWorkTimeMs"] = max_batch_work_time_ms
		return dict


## What a game has granted. Its regions are not told.
class GuaSpatialAdvertisement:
	extends RefCounted

	## The version of the format. Always [code]"spatial-host-r1"[/code].
	var schema_version: String = "spatial-host-r1"
	## The kind of document. Always [code]"advertisement"[/code].
	var document_type: String = "advertisement"
	## One physics space, and what can be asked of it.
	var provider: GuaSpatialProvider
	## What the game spends on queries.
	var budgets: GuaSpatialBudgets

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaSpatialAdvertisement:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaSpatialAdvertisement:
		var parsed := GuaSpatialAdvertisement.new()
		parsed.schema_version = wire.member("schemaVersion").as_string()
		parsed.document_type = wire.member("documentType").as_string()
		parsed.provider = GuaSpatialProvider.read(wire.member("provider"))
		parsed.budgets = GuaSpatialBudgets.read(wire.member("budgets"))
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["schemaVersion"] = schema_version
		dict["documentType"] = document_type
		dict["provider"] = GuaWire.write(provider)
		dict["budgets"] = GuaWire.write(budgets)
		return dict


## What a query found.
class GuaSpatialOutcome:
	extends RefCounted

	## The ray met a collider.
	const HIT := "hit"
	## The ray met nothing that is loaded.
	const NO_HIT := "noHit"
	## The shape touches a collider.
	const DETECTED := "detected"
	## The shape touches nothing that is loaded.
	const NOT_DETECTED := "notDetected"
	## The sweep's shape touches a collider at its start.
	const INITIAL_OVERLAP := "initialOverlap"
	## The sweep was stopped on its way.
	const BLOCKED := "blocked"
	## The sweep met nothing, and its whole way is loaded.
	const CLEAR := "clear"
	## There is no telling.
	const INDETERMINATE := "indeterminate"
	## Every member, in the spec's order.
	const WIRE_VALUES: Array[String] = [
		HIT,
		NO_HIT,
		DETECTED,
		NOT_DETECTED,
		INITIAL_OVERLAP,
		BLOCKED,
		CLEAR,
		INDETERMINATE,
	]

	static func read(wire: GuaWire) -> String:
		return wire.one_of(WIRE_VALUES, wire.as_string())


## Whether all the physics that a query reaches is loaded.
class GuaSpatialCoverageState:
	extends RefCounted

	## [code]complete[/code].
	const COMPLETE := "complete"
	## [code]partial[/code].
	const PARTIAL := "partial"
	## [code]unknown[/code].
	const UNKNOWN := "unknown"
	## Every member, in the spec's order.
	const WIRE_VALUES: Array[String] = [
		COMPLETE,
		PARTIAL,
		UNKNOWN,
	]

	static func read(wire: GuaWire) -> String:
		return wire.one_of(WIRE_VALUES, wire.as_string())


## How much of a query's reach the answer speaks for. Complete coverage has a
## [code]loadedRegion[/code], and any other a [code]reason[/code].
class GuaSpatialCoverage:
	extends RefCounted

	## Whether all the physics that a query reaches is loaded.
	var state: String
	## Holds the query, and is wholly loaded. [code]GuaSpatialRegion[/code], or null.
	var loaded_region: GuaSpatialRegion
	## Why it is not complete. Not empty. [code]String[/code], or null.
	var reason: Variant

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaSpatialCoverage:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaSpatialCoverage:
		var parsed := GuaSpatialCoverage.new()
		parsed.state = GuaSpatialCoverageState.read(wire.member("state"))
		if wire.has("loadedRegion"):
			parsed.loaded_region = GuaSpatialRegion.read(wire.member("loadedRegion"))
		if wire.has("reason"):
			parsed.reason = wire.member("reason").as_string()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["state"] = state
		if loaded_region != null:
			dict["loadedRegion"] = GuaWire.write(loaded_region)
		if reason != null:
			dict["reason"] = reason
		return dict


## How a query meets a collider.
class GuaSpatialRelation:
	extends RefCounted

	## [code]contact[/code].
	const CONTACT := "contact"
	## [code]penetration[/code].
	const PENETRATION := "penetration"
	## [code]unknown[/code].
	const UNKNOWN := "unknown"
	## Every member, in the spec's order.
	const WIRE_VALUES: Array[String] = [
		CONTACT,
		PENETRATION,
		UNKNOWN,
	]

	static func read(wire: GuaWire) -> String:
		return wire.one_of(WIRE_VALUES, wire.as_string())


## Why each absent detail of a hit is absent.
class GuaSpatialMissing:
	extends RefCounted

	## Why there is no [code]position[/code]. Not empty. [code]String[/code], or null.
	var position: Variant
	## Why there is no [code]distance[/code]. Not empty. [code]String[/code], or null.
	var distance: Variant
	## Why there is no [code]normal[/code]. Not empty. [code]String[/code], or null.
	var normal: Variant
	## Why there is no [code]collisionRef[/code]. Not empty. [code]String[/code], or null.
	var collision_ref: Variant
	## Why there is no [code]worldObjectId[/code]. Not empty. [code]String[/code], or null.
	var world_object_id: Variant

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaSpatialMissing:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaSpatialMissing:
		var parsed := GuaSpatialMissing.new()
		if wire.has("position"):
			parsed.position = wire.member("position").as_string()
		if wire.has("distance"):
			parsed.distance = wire.member("distance").as_string()
		if wire.has("normal"):
			parsed.normal = wire.member("normal").as_string()
		if wire.has("collisionRef"):
			parsed.collision_ref = wire.member("collisionRef").as_string()
		if wire.has("worldObjectId"):
			parsed.world_object_id = wire.member("worldObjectId").as_string()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		if position != null:
			dict["position"] = position
		if distance != null:
			dict["distance"] = distance
		if normal != null:
			dict["normal"] = normal
		if collision_ref != null:
			dict["collisionRef"] = collision_ref
		if world_object_id != null:
			dict["worldObjectId"] = world_object_id
		return dict


## A collider that a query met. Each detail is either on the hit or in [code]missing[/code].
class GuaSpatialHit:
	extends RefCounted

	## How a query meets a collider.
	var relation: String
	## The point of contact. [code]GuaSpatialVector[/code], or null.
	var position: GuaSpatialVector
	## From a ray's start; or how far a sweep's shape can go. At least 0. [code]float[/code], or
	## null.
	var distance: Variant
	## A unit vector that points out of the collider. [code]GuaSpatialVector[/code], or null.
	var normal: GuaSpatialVector
	## An opaque name for the collider, good for this [code]spaceEpoch[/code]. Not empty.
	## [code]String[/code], or null.
	var collision_ref: Variant
	## The published World object that it belongs to. Not empty. [code]String[/code], or null.
	var world_object_id: Variant
	## Why each absent detail of a hit is absent.
	var missing: GuaSpatialMissing

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaSpatialHit:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaSpatialHit:
		var parsed := GuaSpatialHit.new()
		parsed.relation = GuaSpatialRelation.read(wire.member("relation"))
		if wire.has("position"):
			parsed.position = GuaSpatialVector.read(wire.member("position"))
		if wire.has("distance"):
			parsed.distance = wire.member("distance").as_float()
		if wire.has("normal"):
			parsed.normal = GuaSpatialVector.read(wire.member("normal"))
		if wire.has("collisionRef"):
			parsed.collision_ref = wire.member("collisionRef").as_string()
		if wire.has("worldObjectId"):
			parsed.world_object_id = wire.member("worldObjectId").as_string()
		parsed.missing = GuaSpatialMissing.read(wire.member("missing"))
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["relation"] = relation
		if position != null:
			dict["position"] = GuaWire.write(position)
		if distance != null:
			dict["distance"] = distance
		if normal != null:
			dict["normal"] = GuaWire.write(normal)
		if collision_ref != null:
			dict["collisionRef"] = collision_ref
		if world_object_id != null:
			dict["worldObjectId"] = world_object_id
		dict["missing"] = GuaWire.write(missing)
		return dict


## What a ray's hits say of the nearest collider.
class GuaSpatialNearest:
	extends RefCounted

	## Nothing.
	const NONE := "none"
	## It is the nearest only of those listed.
	const RETURNED_HITS := "returnedHits"
	## It is listed, even if others were cut.
	const POLICY_REGION := "policyRegion"
	## Every member, in the spec's order.
	const WIRE_VALUES: Array[String] = [
		NONE,
		RETURNED_HITS,
		POLICY_REGION,
	]

	static func read(wire: GuaWire) -> String:
		return wire.one_of(WIRE_VALUES, wire.as_string())


## Whether a ray began inside a collider.
class GuaSpatialInside:
	extends RefCounted

	## [code]yes[/code].
	const YES := "yes"
	## [code]no[/code].
	const NO := "no"
	## [code]unknown[/code].
	const UNKNOWN := "unknown"
	## Every member, in the spec's order.
	const WIRE_VALUES: Array[String] = [
		YES,
		NO,
		UNKNOWN,
	]

	static func read(wire: GuaWire) -> String:
		return wire.one_of(WIRE_VALUES, wire.as_string())


## Whether a sweep's shape touches anything at its start.
class GuaSpatialDetection:
	extends RefCounted

	## [code]detected[/code].
	const DETECTED := "detected"
	## [code]notDetected[/code].
	const NOT_DETECTED := "notDetected"
	## [code]indeterminate[/code].
	const INDETERMINATE := "indeterminate"
	## Every member, in the spec's order.
	const WIRE_VALUES: Array[String] = [
		DETECTED,
		NOT_DETECTED,
		INDETERMINATE,
	]

	static func read(wire: GuaWire) -> String:
		return wire.one_of(WIRE_VALUES, wire.as_string())


## How far off a motion may be.
class GuaSpatialMotionError:
	extends RefCounted

	## Which variant this is on the wire.
	var state: String

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaSpatialMotionError:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaSpatialMotionError:
		var parsed: GuaSpatialMotionError
		match wire.member("state").as_string():
			"known":
				parsed = GuaKnownSpatialMotionError.read_members(wire)
			"unknown":
				parsed = GuaUnknownSpatialMotionError.read_members(wire)
			_:
				wire.member("state").refuse("must be a known variant")
		return parsed

	func to_dict() -> Dictionary:
		return {"state": state}


## It was measured.
class GuaKnownSpatialMotionError:
	extends GuaSpatialMotionError

	## In the game's units if the motion has a [code]distance[/code], else as a fraction. At least
	## 0.
	var absolute: float

	func _init() -> void:
		state = "known"

	static func read_members(wire: GuaWire) -> GuaKnownSpatialMotionError:
		var parsed := GuaKnownSpatialMotionError.new()
		parsed.absolute = wire.member("absolute").as_float()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = super()
		dict["absolute"] = absolute
		return dict


## It was not.
class GuaUnknownSpatialMotionError:
	extends GuaSpatialMotionError

	## Why. Not empty.
	var reason: String

	func _init() -> void:
		state = "unknown"

	static func read_members(wire: GuaWire) -> GuaUnknownSpatialMotionError:
		var parsed := GuaUnknownSpatialMotionError.new()
		parsed.reason = wire.member("reason").as_string()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = super()
		dict["reason"] = reason
		return dict


## How far a sweep got.
class GuaSpatialMotion:
	extends RefCounted

	## Which variant this is on the wire.
	var type: String

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaSpatialMotion:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaSpatialMotion:
		var parsed: GuaSpatialMotion
		match wire.member("type").as_string():
			"nativeBracket":
				parsed = GuaNativeBracketSpatialMotion.read_members(wire)
			"nativeEstimate":
				parsed = GuaNativeEstimateSpatialMotion.read_members(wire)
			"zeroLength":
				parsed = GuaZeroLengthSpatialMotion.read_members(wire)
			_:
				wire.member("type").refuse("must be a known variant")
		return parsed

	func to_dict() -> Dictionary:
		return {"type": type}


## The first touch is between two fractions of [code]delta[/code]. Both are 1 if the sweep is clear.
class GuaNativeBracketSpatialMotion:
	extends GuaSpatialMotion

	## What computed it. Not empty.
	var source: String
	## How far off a motion may be.
	var error: GuaSpatialMotionError
	## The shape can go this far. At least 0, at most 1.
	var safe_fraction: float
	## Here it touches; not below [code]safeFraction[/code]. At least 0, at most 1.
	var unsafe_fraction: float

	func _init() -> void:
		type = "nativeBracket"

	static func read_members(wire: GuaWire) -> GuaNativeBracketSpatialMotion:
		var parsed := GuaNativeBracketSpatialMotion.new()
		parsed.source = wire.member("source").as_string()
		parsed.error = GuaSpatialMotionError.read(wire.member("error"))
		parsed.safe_fraction = wire.member("safeFraction").as_float()
		parsed.unsafe_fraction = wire.member("unsafeFraction").as_float()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = super()
		dict["source"] = source
		dict["error"] = GuaWire.write(error)
		dict["safeFraction"] = safe_fraction
		dict["unsafeFraction"] = unsafe_fraction
		return dict


## The engine's one time of impact, which is no safe bound. An estimate has a [code]distance[/code],
## a [code]fraction[/code] or both.
class GuaNativeEstimateSpatialMotion:
	extends GuaSpatialMotion

	## What computed it. Not empty.
	var source: String
	## How far off a motion may be.
	var error: GuaSpatialMotionError
	## At most the length of [code]delta[/code]. At least 0. [code]float[/code], or null.
	var distance: Variant
	## Of [code]delta[/code]. At least 0, at most 1. [code]float[/code], or null.
	var fraction: Variant

	func _init() -> void:
		type = "nativeEstimate"

	static func read_members(wire: GuaWire) -> GuaNativeEstimateSpatialMotion:
		var parsed := GuaNativeEstimateSpatialMotion.new()
		parsed.source = wire.member("source").as_string()
		parsed.error = GuaSpatialMotionError.read(wire.member("error"))
		if wire.has("distance"):
			parsed.distance = wire.member("distance").as_float()
		if wire.has("fraction"):
			parsed.fraction = wire.member("fraction").as_float()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = super()
		dict["source"] = source
		dict["error"] = GuaWire.write(error)
		if distance != null:
			dict["distance"] = distance
		if fraction != null:
			dict["fraction"] = fraction
		return dict


## The [code]delta[/code] is zero.
class GuaZeroLengthSpatialMotion:
	extends GuaSpatialMotion

	## Zero. At least 0, at most 0.
	var distance: float

	func _init() -> void:
		type = "zeroLength"

	static func read_members(wire: GuaWire) -> GuaZeroLengthSpatialMotion:
		var parsed := GuaZeroLengthSpatialMotion.new()
		parsed.distance = wire.member("distance").as_float()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = super()
		dict["distance"] = distance
		return dict


## The World frame that was captured in the same read.
class GuaSpatialWorldSnapshot:
	extends RefCounted

	## Starts at 1 and gains 1 with each successful reset. At least 1.
	var session_epoch: int
	## A count or id that every JSON parser reads exactly. At least 0.
	var frame_sequence: int
	## A count or id that every JSON parser reads exactly. At least 0.
	var revision: int

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaSpatialWorldSnapshot:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaSpatialWorldSnapshot:
		var parsed := GuaSpatialWorldSnapshot.new()
		parsed.session_epoch = wire.member("sessionEpoch").as_int()
		parsed.frame_sequence = wire.member("frameSequence").as_int()
		parsed.revision = wire.member("revision").as_int()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["sessionEpoch"] = session_epoch
		dict["frameSequence"] = frame_sequence
		dict["revision"] = revision
		return dict


## When a query ran. On the wire it has a clock, two times and a revision; a [code]spatial-r1[/code]
## result has a tick and one time. A sample has either [code]observedAtMs[/code] and a
## [code]tick[/code], or a clock, both times and a revision.
class GuaSpatialSample:
	extends RefCounted

	## Results with the same id saw the same physics state. Not empty.
	var physics_sample_id: String
	## Names the monotonic clock of the two times. Not empty. [code]String[/code], or null.
	var clock_id: Variant
	## When the batch began. At least 0. [code]float[/code], or null.
	var observed_from_ms: Variant
	## When this query completed. At least 0. [code]float[/code], or null.
	var observed_to_ms: Variant
	## The revision of the collision filter. At least 1. [code]int[/code], or null.
	var query_policy_revision: Variant
	## When the query ran. At least 0. [code]float[/code], or null.
	var observed_at_ms: Variant
	## The engine's count of physics steps. At least 0. [code]int[/code], or null.
	var tick: Variant
	## The World frame that was captured in the same read. [code]GuaSpatialWorldSnapshot[/code], or
	## null.
	var world_snapshot: GuaSpatialWorldSnapshot

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaSpatialSample:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaSpatialSample:
		var parsed := GuaSpatialSample.new()
		parsed.physics_sample_id = wire.member("physicsSampleId").as_string()
		if wire.has("clockId"):
			parsed.clock_id = wire.member("clockId").as_string()
		if wire.has("observedFromMs"):
			parsed.observed_from_ms = wire.member("observedFromMs").as_float()
		if wire.has("observedToMs"):
			parsed.observed_to_ms = wire.member("observedToMs").as_float()
		if wire.has("queryPolicyRevision"):
			parsed.query_policy_revision = wire.member("queryPolicyRevision").as_int()
		if wire.has("observedAtMs"):
			parsed.observed_at_ms = wire.member("observedAtMs").as_float()
		if wire.has("tick"):
			parsed.tick = wire.member("tick").as_int()
		if wire.has("worldSnapshot"):
			parsed.world_snapshot = GuaSpatialWorldSnapshot.read(wire.member("worldSnapshot"))
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["physicsSampleId"] = physics_sample_id
		if clock_id != null:
			dict["clockId"] = clock_id
		if observed_from_ms != null:
			dict["observedFromMs"] = observed_from_ms
		if observed_to_ms != null:
			dict["observedToMs"] = observed_to_ms
		if query_policy_revision != null:
			dict["queryPolicyRevision"] = query_policy_revision
		if observed_at_ms != null:
			dict["observedAtMs"] = observed_at_ms
		if tick != null:
			dict["tick"] = tick
		if world_snapshot != null:
			dict["worldSnapshot"] = GuaWire.write(world_snapshot)
		return dict


## The format of a result.
class GuaSpatialVersion:
	extends RefCounted

	## As a game gives it.
	const HOST := "spatial-host-r1"
	## As a file may keep it.
	const OFFLINE := "spatial-r1"
	## Every member, in the spec's order.
	const WIRE_VALUES: Array[String] = [
		HOST,
		OFFLINE,
	]

	static func read(wire: GuaWire) -> String:
		return wire.one_of(WIRE_VALUES, wire.as_string())


## What a result is.
class GuaSpatialResultType:
	extends RefCounted

	## A whole one.
	const RESULT := "result"
	## One that has no [code]sample[/code] yet.
	const EXECUTION := "execution"
	## Every member, in the spec's order.
	const WIRE_VALUES: Array[String] = [
		RESULT,
		EXECUTION,
	]

	static func read(wire: GuaWire) -> String:
		return wire.one_of(WIRE_VALUES, wire.as_string())


## The answer to a query that ran. It repeats the request's ids and [code]kind[/code]. An execution
## is tagged [code]spatial-host-r1[/code]. A result has a [code]sample[/code], and an execution has
## none. Only a [code]spatial-r1[/code] result has [code]observedAtMs[/code] in its sample. A
## raycast, and nothing else, has [code]nearest[/code] and [code]originInside[/code]. A sweep, and
## nothing else, has [code]initialOverlap[/code] and may have a [code]motion[/code]. The outcome is
## one of its kind's. A miss has no hits, and is not truncated. The outcome is
## [code]initialOverlap[/code] exactly when that field is [code]detected[/code]. If the start of a
## sweep is indeterminate, so is its outcome. [code]clear[/code] and [code]policyRegion[/code] need
## complete coverage. The bracket of a clear sweep is 1 to 1. A sweep that does not move is never
## blocked.
class GuaSpatialResult:
	extends RefCounted

	## The format of a result.
	var schema_version: String
	## What a result is.
	var document_type: String
	## Chosen by the client; unrelated to the message's [code]id[/code]. At least 1.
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
	## The query ran. Always [code]"completed"[/code].
	var status: String = "completed"
	## What a query found.
	var outcome: String
	## How much of a query's reach the answer speaks for.
	var coverage: GuaSpatialCoverage
	## There may be more hits. It casts no doubt on the outcome.
	var truncated: bool
	## At most [code]maxHits[/code]; a ray's come nearest first. A positive outcome may have none.
	## At most 32 items.
	var hits: Array[GuaSpatialHit]
	## What a ray's hits say of the nearest collider. [code]String[/code], or null.
	var nearest: Variant
	## Whether a ray began inside a collider. [code]String[/code], or null.
	var origin_inside: Variant
	## Whether a sweep's shape touches anything at its start. [code]String[/code], or null.
	var initial_overlap: Variant
	## How far a sweep got. [code]GuaSpatialMotion[/code], or null.
	var motion: GuaSpatialMotion
	## When a query ran. On the wire it has a clock, two times and a revision; a
	## [code]spatial-r1[/code] result has a tick and one time. [code]GuaSpatialSample[/code], or
	## null.
	var sample: GuaSpatialSample

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaSpatialResult:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaSpatialResult:
		var parsed := GuaSpatialResult.new()
		parsed.schema_version = GuaSpatialVersion.read(wire.member("schemaVersion"))
		parsed.document_type = GuaSpatialResultType.read(wire.member("documentType"))
		parsed.request_id = wire.member("requestId").as_int()
		parsed.session_epoch = wire.member("sessionEpoch").as_int()
		parsed.query_id = wire.member("queryId").as_string()
		parsed.space_id = wire.member("spaceId").as_string()
		parsed.space_epoch = wire.member("spaceEpoch").as_int()
		parsed.kind = GuaSpatialKind.read(wire.member("kind"))
		parsed.status = wire.member("status").as_string()
		parsed.outcome = GuaSpatialOutcome.read(wire.member("outcome"))
		parsed.coverage = GuaSpatialCoverage.read(wire.member("coverage"))
		parsed.truncated = wire.member("truncated").as_bool()
		for element: GuaWire in wire.member("hits").items():
			parsed.hits.append(GuaSpatialHit.read(element))
		if wire.has("nearest"):
			parsed.nearest = GuaSpatialNearest.read(wire.member("nearest"))
		if wire.has("originInside"):
			parsed.origin_inside = GuaSpatialInside.read(wire.member("originInside"))
		if wire.has("initialOverlap"):
			parsed.initial_overlap = GuaSpatialDetection.read(wire.member("initialOverlap"))
		if wire.has("motion"):
			parsed.motion = GuaSpatialMotion.read(wire.member("motion"))
		if wire.has("sample"):
			parsed.sample = GuaSpatialSample.read(wire.member("sample"))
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
		dict["outcome"] = outcome
		dict["coverage"] = GuaWire.write(coverage)
		dict["truncated"] = truncated
		dict["hits"] = GuaWire.write(hits)
		if nearest != null:
			dict["nearest"] = nearest
		if origin_inside != null:
			dict["originInside"] = origin_inside
		if initial_overlap != null:
			dict["initialOverlap"] = initial_overlap
		if motion != null:
			dict["motion"] = GuaWire.write(motion)
		if sample != null:
			dict["sample"] = GuaWire.write(sample)
		return dict


## Why a query has no result.
class GuaSpatialReason:
	extends RefCounted

	## The client cancelled the batch.
	const CANCELLED := "cancelled"
	## The space was built anew or replaced.
	const PROVIDER_UNREGISTERED := "provider_unregistered"
	## The game narrowed its grant.
	const NOT_AUTHORIZED := "not_authorized"
	## The batch has used its share of the game's time.
	const WORK_BUDGET := "work_budget"
	## Its [code]deadlineMs[/code] has passed.
	const DEADLINE_EXCEEDED := "deadline_exceeded"
	## The engine stopped before the batch's end.
	const BOUNDARY_ENDED := "boundary_ended"
	## The engine failed or contradicted the query, or the result grew too large.
	const INTERNAL := "internal"
	## The engine cannot run this query.
	const UNSUPPORTED_OPERATION := "unsupported_operation"
	## The engine cannot make this shape.
	const UNSUPPORTED_SHAPE := "unsupported_shape"
	## The engine cannot give this consistency.
	const UNSUPPORTED_CONSISTENCY := "unsupported_consistency"
	## The engine's space is gone.
	const STALE_SPACE := "stale_space"
	## Every member, in the spec's order.
	const WIRE_VALUES: Array[String] = [
		CANCELLED,
		PROVIDER_UNREGISTERED,
		NOT_AUTHORIZED,
		WORK_BUDGET,
		DEADLINE_EXCEEDED,
		BOUNDARY_ENDED,
		INTERNAL,
		UNSUPPORTED_OPERATION,
		UNSUPPORTED_SHAPE,
		UNSUPPORTED_CONSISTENCY,
		STALE_SPACE,
	]

	static func read(wire: GuaWire) -> String:
		return wire.one_of(WIRE_VALUES, wire.as_string())


## How one query of a batch ended. A query that failed has no result, so it cannot pass for a miss.
class GuaSpatialItem:
	extends RefCounted

	## Which variant this is on the wire.
	var state: String

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaSpatialItem:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaSpatialItem:
		var parsed: GuaSpatialItem
		match wire.member("state").as_string():
			"completed":
				parsed = GuaCompletedSpatialItem.read_members(wire)
			"failed":
				parsed = GuaFailedSpatialItem.read_members(wire)
			"notExecuted":
				parsed = GuaNotExecutedSpatialItem.read_members(wire)
			_:
				wire.member("state").refuse("must be a known variant")
		return parsed

	func to_dict() -> Dictionary:
		return {"state": state}


## It ran. A batch holds [code]spatial-host-r1[/code] results.
class GuaCompletedSpatialItem:
	extends GuaSpatialItem

	## The query's. At least 1.
	var request_id: int
	## The query's. Not empty.
	var query_id: String
	## The answer to a query that ran. It repeats the request's ids and [code]kind[/code].
	var result: GuaSpatialResult

	func _init() -> void:
		state = "completed"

	static func read_members(wire: GuaWire) -> GuaCompletedSpatialItem:
		var parsed := GuaCompletedSpatialItem.new()
		parsed.request_id = wire.member("requestId").as_int()
		parsed.query_id = wire.member("queryId").as_string()
		parsed.result = GuaSpatialResult.read(wire.member("result"))
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = super()
		dict["requestId"] = request_id
		dict["queryId"] = query_id
		dict["result"] = GuaWire.write(result)
		return dict


## It was handed to the engine, but has no result.
class GuaFailedSpatialItem:
	extends GuaSpatialItem

	## The query's. At least 1.
	var request_id: int
	## The query's. Not empty.
	var query_id: String
	## Why a query has no result.
	var reason: String

	func _init() -> void:
		state = "failed"

	static func read_members(wire: GuaWire) -> GuaFailedSpatialItem:
		var parsed := GuaFailedSpatialItem.new()
		parsed.request_id = wire.member("requestId").as_int()
		parsed.query_id = wire.member("queryId").as_string()
		parsed.reason = GuaSpatialReason.read(wire.member("reason"))
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = super()
		dict["requestId"] = request_id
		dict["queryId"] = query_id
		dict["reason"] = reason
		return dict


## It never reached the engine.
class GuaNotExecutedSpatialItem:
	extends GuaSpatialItem

	## The query's. At least 1.
	var request_id: int
	## The query's. Not empty.
	var query_id: String
	## Why a query has no result.
	var reason: String

	func _init() -> void:
		state = "notExecuted"

	static func read_members(wire: GuaWire) -> GuaNotExecutedSpatialItem:
		var parsed := GuaNotExecutedSpatialItem.new()
		parsed.request_id = wire.member("requestId").as_int()
		parsed.query_id = wire.member("queryId").as_string()
		parsed.reason = GuaSpatialReason.read(wire.member("reason"))
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = super()
		dict["requestId"] = request_id
		dict["queryId"] = query_id
		dict["reason"] = reason
		return dict


## How a batch ended.
class GuaSpatialBatchResult:
	extends RefCounted

	## The version of the format. Always [code]"spatial-host-r1"[/code].
	var schema_version: String = "spatial-host-r1"
	## The kind of document. Always [code]"batchResult"[/code].
	var document_type: String = "batchResult"
	## The batch's. At least 1.
	var batch_id: int
	## One for each query, in their order. Not empty, at most 64 items.
	var items: Array[GuaSpatialItem]

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaSpatialBatchResult:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaSpatialBatchResult:
		var parsed := GuaSpatialBatchResult.new()
		parsed.schema_version = wire.member("schemaVersion").as_string()
		parsed.document_type = wire.member("documentType").as_string()
		parsed.batch_id = wire.member("batchId").as_int()
		for element: GuaWire in wire.member("items").items():
			parsed.items.append(GuaSpatialItem.read(element))
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["schemaVersion"] = schema_version
		dict["documentType"] = document_type
		dict["batchId"] = batch_id
		dict["items"] = GuaWire.write(items)
		return dict
