extends Control
## The inventory. The game is paused while it is open.

signal used(item: String)

const BOOTS: String = "Spring boots"
const LANTERN: String = "Lantern"
const GEM: String = "Gem"
const ICONS: Dictionary[String, String] = {
	BOOTS: "res://art/boots.svg",
	LANTERN: "res://art/lantern.svg",
	GEM: "res://art/gem.svg",
}
const ABOUT: Dictionary[String, String] = {
	BOOTS: "Jump almost twice as high.",
	LANTERN: "A little warmth for the road.",
	GEM: "The beacon needs all of them.",
}
const SLIDE_SECONDS: float = 0.2

var items: Array[String] = [LANTERN, BOOTS]

var _chosen: String = ""

@onready var _card: Control = %Card
@onready var _list: ItemList = %Items
@onready var _about: Label = %About
@onready var _use: Button = %Use
@onready var _home: float = _card.position.x


func _unhandled_input(event: InputEvent) -> void:
	if visible and (event.is_action_pressed("bag") or event.is_action_pressed("leave")):
		get_viewport().set_input_as_handled()
		close()


func open() -> void:
	_list.clear()
	for item: String in items:
		var icon: Texture2D = load(ICONS[item])
		_list.add_item(item, icon)
	_about.text = "Choose something."
	_use.disabled = true
	get_tree().paused = true
	show()
	_list.grab_focus()
	_card.position.x = size.x
	var slide: Tween = create_tween().set_trans(Tween.TRANS_CUBIC).set_ease(Tween.EASE_OUT)
	slide.tween_property(_card, "position:x", _home, SLIDE_SECONDS)


func close() -> void:
	get_tree().paused = false
	hide()


func _on_item_selected(index: int) -> void:
	_chosen = items[index]
	_about.text = ABOUT[_chosen]
	_use.disabled = _chosen == GEM


func _on_use_pressed() -> void:
	items.erase(_chosen)
	close()
	used.emit(_chosen)
