extends Control
## Edits the profile. Each change takes effect at once.

const Profile := preload("res://profile.gd")
const Screens := preload("res://screens.gd")

@onready var _name: LineEdit = %Name
@onready var _cloak: OptionButton = %Cloak
@onready var _brightness: HSlider = %Brightness
@onready var _fireflies: CheckButton = %Fireflies


func _ready() -> void:
	for cloak: String in Profile.CLOAKS:
		_cloak.add_item(cloak)
	_cloak.select(Profile.CLOAKS.keys().find(Profile.cloak))
	_name.text = Profile.player_name
	_brightness.value = Profile.brightness
	_fireflies.button_pressed = Profile.fireflies
	_cloak.grab_focus()


func _on_name_changed(text: String) -> void:
	Profile.player_name = text


func _on_cloak_selected(index: int) -> void:
	Profile.cloak = _cloak.get_item_text(index)


func _on_brightness_changed(value: float) -> void:
	Profile.brightness = value


func _on_fireflies_toggled(is_on: bool) -> void:
	Profile.fireflies = is_on


func _on_back_pressed() -> void:
	Screens.show(self, Screens.TITLE)
