extends Node2D
## The night behind every screen.

const Profile := preload("res://profile.gd")

@onready var _fireflies: CPUParticles2D = $Fireflies


func _process(_delta: float) -> void:
	modulate = Color.from_hsv(0.0, 0.0, remap(Profile.brightness, 0.0, 100.0, 0.4, 1.1))
	_fireflies.visible = Profile.fireflies
