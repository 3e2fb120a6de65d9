extends Control
## The first screen.

const Profile := preload("res://profile.gd")
const Screens := preload("res://screens.gd")

@onready var _greeting: Label = %Greeting
@onready var _play: Button = %Play


func _ready() -> void:
	_greeting.text = "Gather the gems, and light the beacon."
	if Profile.best_gems > 0:
		_greeting.text = "Best run: %d gems, by %s" % [Profile.best_gems, Profile.player_name]
	_play.grab_focus()


func _on_play_pressed() -> void:
	Screens.show(self, Screens.LEVEL)


func _on_settings_pressed() -> void:
	Screens.show(self, Screens.SETTINGS)


func _on_quit_pressed() -> void:
	get_tree().quit()
