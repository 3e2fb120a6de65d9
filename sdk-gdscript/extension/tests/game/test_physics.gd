extends "suite.gd"
## What GuaSpatialReader grants, and what it refuses to.

const GuaReader := preload("../../../addons/gua/gua_spatial_reader.gd")


func test_a_grant_is_advertised_until_it_is_disposed() -> bool:
	var reader := GuaReader.new()
	expect(reader.configure({"walls": {"mask": 1}, "secret": {"granted": false}}), true)
	expect(_provider().policies, ["walls"])
	reader.dispose()
	return expect(_provider(), {})


func test_a_reset_and_a_renewal_each_start_an_epoch() -> bool:
	var reader := GuaReader.new()
	reader.configure()
	var first: float = _provider().spaceEpoch
	gua.reset_context()
	reader.renew()
	expect(_provider().spaceEpoch, first + 2)
	reader.dispose()
	return true


func test_a_mistaken_option_grants_nothing_and_is_named() -> bool:
	var session: RefCounted = GuaReader.GuaDriver.of(get_tree()).session
	var mistakes := {
		"`msak`": [{"walls": {"msak": 1}}, {}],
		"`mask`": [{"walls": {"mask": -1}}, {}],
		"`exclude`": [{"walls": {"exclude": [self]}}, {}],
		"`region`": [{}, {"region": Rect2()}],
		"`min`": [{}, {"region": AABB(Vector3.ZERO, -Vector3.ONE)}],
		"maxQueueDepth": [{}, {"budgets": {}}],
	}
	for word: String in mistakes:
		var problem: String = session.callv("grant_physics", mistakes[word])
		expect(word if word in problem else problem, word)
	return expect(_provider(), {})


func _provider() -> Dictionary:
	return JSON.parse_string(gua.get_version_json()).get("spatial", {}).get("provider", {})
