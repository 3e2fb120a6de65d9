extends Node2D
## The valley: counts gems, gives hints, and opens the bag and the dialogs.

const Bag := preload("res://level/bag.gd")
const Hero := preload("res://level/hero.gd")
const Profile := preload("res://profile.gd")
const Screens := preload("res://screens.gd")
## By the number of gems that the hero has when it lands.
const HINTS: Array[String] = [
	"Press Space to jump.",
	"Too high? Look in your bag.",
	"Press X to dash.",
	"Run with the arrow keys, and find the rest.",
]

var _gems: int = 0

@onready var _all_gems: int = %Gems.get_child_count()
@onready var _hero: Hero = %Hero
@onready var _flame: Sprite2D = %Flame
@onready var _player: Label = %Player
@onready var _score: Label = %Score
@onready var _hint: Label = %Hint
@onready var _bag: Bag = %Bag
@onready var _leaving: ConfirmationDialog = %Leaving
@onready var _victory: AcceptDialog = %Victory


func _ready() -> void:
	set_meta("gua_observe", {"gems": "_gems", "bag": "_bag:items"})
	_player.text = Profile.player_name
	_show_score()


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed("bag"):
		_open_bag()
	elif event.is_action_pressed("leave"):
		_ask_to_leave()


func _show_score() -> void:
	_score.text = "Gems: %d of %d" % [_gems, _all_gems]


func _on_gem_collected() -> void:
	_gems += 1
	print("%s found gem %d" % [Profile.player_name, _gems])
	Profile.best_gems = maxi(Profile.best_gems, _gems)
	_bag.items.append(Bag.GEM)
	_show_score()
	if _gems == _all_gems:
		_flame.show()
		_victory.popup_centered()


func _on_hero_landed() -> void:
	_hint.text = HINTS[mini(_gems, HINTS.size() - 1)]


func _on_item_used(item: String) -> void:
	match item:
		Bag.BOOTS:
			_hero.wears_spring_boots = true
		Bag.LANTERN:
			_hero.light_lantern()


func _open_bag() -> void:
	_bag.open()


func _ask_to_leave() -> void:
	get_tree().paused = true
	_leaving.popup_centered()


func _stay() -> void:
	get_tree().paused = false


func _go_home() -> void:
	Screens.show(self, Screens.TITLE)
