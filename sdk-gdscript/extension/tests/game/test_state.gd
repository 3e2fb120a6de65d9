extends "suite.gd"
## World objects and observed values.

const GuaMarks := preload("../../../addons/gua/marks.gd")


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
