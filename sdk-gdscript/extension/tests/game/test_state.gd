extends "suite.gd"
## World objects and observed values.

const GuaMarks := preload("../../../addons/gua/marks.gd")


class Exposure:
	var exposure := "auto"

	func to_dict() -> String:
		return exposure


func thing(id: String, fields: Dictionary = {}, parent: Node = self) -> Node:
	var added := put(Node2D.new(), "Thing", {}, parent)
	GuaMarks.add_world_object(added, fields.merged({"id": id, "visible_to_player": true}))
	return added


func ids(json: String) -> Array:
	return JSON.parse_string(json).objects.map(func(object: Dictionary) -> String: return object.id)


## Each value's payload, or its error code, by name.
func values() -> Dictionary:
	var found := {}
	for entry: Dictionary in JSON.parse_string(gua.get_observe_snapshot_json()).document.entries:
		found[entry.name] = entry.value.value if entry.has("value") else int(entry.error)
	return found


func test_an_odd_object_costs_only_itself_and_hides_its_children_from_players() -> bool:
	thing("hero")
	thing("hero")
	thing("odd", {"kind": "Not A Kind"})
	thing("child", {}, thing("vault", {"agent_exposure": "privat"}))
	expect(ids(gua.get_world_object_tree_json()), ["hero", "child"])
	return expect(ids(gua.get_player_world_object_tree_json()), ["hero"])


func test_an_object_follows_its_node_and_metadata_that_is_changed_in_place() -> bool:
	var tags := PackedStringArray(["small"])
	var state := {"health": 3}
	var rules := [{"path": "state.health", "mode": "keep"}]
	var cave := thing("cave")
	var bat := thing("bat", {"tags": tags, "state": state, "agent_field_rules": rules})
	var seen := func() -> Array:
		var object: Dictionary = (
			JSON.parse_string(gua.get_player_world_object_tree_json()).objects[1]
		)
		return [object.label, object.kind, object.get("parentId"), object.tags, object.state]
	bat.name = "Bat"
	expect(seen.call(), ["Bat", "object", null, ["small"], {"health": 3.0}])
	tags.append("angry")
	state.health = 2
	expect(seen.call(), ["Bat", "object", null, ["small", "angry"], {"health": 2.0}])
	rules[0].mode = "omit"
	bat.reparent(cave)
	expect(seen.call(), ["Bat", "object", "cave", ["small", "angry"], {}])
	bat.name = "Vampire"
	expect(seen.call()[0], "Vampire")
	bat.set_meta("gua_world_kind", "enemy")
	expect(seen.call()[1], "enemy")
	bat.remove_meta("gua_world_kind")
	return expect(seen.call()[1], "object")


func test_a_policy_that_is_an_object_is_asked_in_every_frame() -> bool:
	var policy := Exposure.new()
	thing("spy", {"agent_exposure": policy})
	expect(ids(gua.get_player_world_object_tree_json()), ["spy"])
	policy.exposure = "private"
	return expect(ids(gua.get_player_world_object_tree_json()), [])


func test_metadata_that_is_none_of_ours_may_hold_itself() -> bool:
	var links := {}
	links.merge({"left": links, "right": links})
	thing("maze", {"links": links})
	expect(ids(gua.get_world_object_tree_json()), ["maze"])
	links.clear()
	return expect(ids(gua.get_world_object_tree_json()), ["maze"])


func test_values_follow_metadata_that_is_changed_in_place() -> bool:
	var told := {"z_index": {}, "pin": {"get": "z_index"}}
	var first := put(Node2D.new(), "First", {"z_index": 1})
	var second := put(Node2D.new(), "Second", {"z_index": 2})
	for keeper: Node in [first, second]:
		keeper.add_to_group(GuaMarks.OBSERVED)
		keeper.set_meta(GuaMarks.OBSERVE, told)
	expect(values(), {"z_index": 1.0, "pin": 1.0})
	first.free()
	expect(values(), {"z_index": 2.0, "pin": 2.0})
	told.pin.sensitive = true
	expect(values(), {"z_index": 2.0, "pin": 102})
	told.erase("pin")
	expect(values(), {"z_index": 2.0})
	second.set_meta(GuaMarks.OBSERVE, 7)
	return expect(values(), {})


func test_a_value_is_added_only_to_its_own_node_among_those_that_share_metadata() -> bool:
	var first := thing("first")
	first.set_meta(GuaMarks.OBSERVE, {"z_index": {}})
	var shared: Dictionary = first.get_meta(GuaMarks.OBSERVE)
	GuaMarks.observe(first, "visible", {})
	expect([values().keys(), shared.keys()], [["z_index", "visible"], ["z_index"]])
	var twin := put(Node2D.new(), "Twin")
	for key in first.get_meta_list():
		twin.set_meta(key, first.get_meta(key))
	GuaMarks.observe(twin, "rotation", {})
	GuaMarks.observe(first, "name", {})
	expect(twin.get_meta(GuaMarks.OBSERVE).keys(), ["z_index", "visible", "rotation"])
	twin.free()
	expect(values().keys(), ["z_index", "visible", "name"])
	first.set_meta(GuaMarks.OBSERVE, shared)
	GuaMarks.observe(first, "skew", {})
	return expect([values().keys(), shared.keys()], [["z_index", "skew"], ["z_index"]])


func test_variants_become_values_or_the_codes_of_their_faults() -> bool:
	var hero := thing("hero")
	hero.position = Vector2(0.1, 2)
	var given := {
		"packed": PackedStringArray(["a"]), "mixed": [0, 0.5], "huge": 1 << 60, "node": self
	}
	for key: String in given:
		GuaMarks.observe(hero, key, {"get": func() -> Variant: return given[key]})
	GuaMarks.observe(hero, "position", {})
	GuaMarks.observe(hero, "missing", {})
	GuaMarks.observe(hero, "misspelt", {"get": "position", "sensitiv": true})
	var expected := {"packed": ["a"], "mixed": [0.0, 0.5], "huge": 3, "node": 2}
	return expect(values(), expected.merged({"position": [0.1, 2.0], "missing": 1}))


func test_a_value_takes_the_name_of_one_whose_node_has_just_been_freed() -> bool:
	for called: String in ["First", "Second"]:
		var keeper := put(Node.new(), called)
		gua.create_observe_owner("world", "", keeper).observe("keeper", "name")
		expect(values(), {"keeper": called})
		keeper.free()
	GuaMarks.observe(put(Node.new(), "Third"), "keeper", {"get": "name"})
	return expect(values(), {"keeper": "Third"})


func test_an_owners_values_end_with_its_node() -> bool:
	var keeper := put(Node.new(), "Keeper")
	var world := gua.create_observe_owner("world", "", keeper)
	expect(gua.register_value_enum("port.Tide", ["Ebb", "Flood"]), true)
	world.observe("tide", func() -> String: return "Ebb", {"enum_type": "port.Tide"})
	world.observe("keeper", "name")
	expect([values(), world.notify("tide")], [{"tide": "Ebb", "keeper": "Keeper"}, true])
	expect([world.unregister("tide"), values().keys()], [true, ["keeper"]])
	keeper.free()
	return expect(values(), {})
