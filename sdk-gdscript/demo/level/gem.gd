extends Area2D
## A gem to collect. Only its picture bobs, so where it can be caught never changes.

signal collected

var _age: float = 0.0

@onready var _look: Node2D = $Look


func _ready() -> void:
	set_meta("gua_world_id", name.to_lower())


func _process(delta: float) -> void:
	_age += delta
	_look.position.y = 3.0 * sin(2.5 * _age + position.x + position.y)


func _on_body_entered(body: Node2D) -> void:
	if body is CharacterBody2D:
		collected.emit()
		queue_free()
