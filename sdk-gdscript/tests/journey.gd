extends SceneTree
## A journey through the demo game, from inside it: godot --headless --script tests/journey.gd

const Game := preload("../addons/gua/gua_game.gd")


func _initialize() -> void:
	var game := Game.new()
	change_scene_to_file("res://menus/title.tscn")
	await game.get_by_role("button", "Settings").click()
	await game.get_by_role("textbox", "Name").fill("Ada")
	await game.get_by_role("checkbox", "Fireflies").set_checked(true)
	await game.get_by_role("button", "Back").click()
	await game.get_by_role("button", "Play").click()
	await game.get_by_text("Ada").expect()
	await game.get_by_text("Gems: 0 of 5").expect()
	await game.get_by_role("button", "Bag").click()
	await game.get_by_role("listitem", "Spring boots").select()
	await game.get_by_role("button", "Use").click()
	await game.get_by_role("button", "Leave").click()
	await game.get_by_role("dialog").get_by_role("button", "Leave").click()
	await game.get_by_role("button", "Play").expect()
	print(game.failure if game.failure else "The journey passed.")
	quit(1 if game.failure else 0)
