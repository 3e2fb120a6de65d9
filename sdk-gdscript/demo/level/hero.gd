extends CharacterBody2D
## The player's character. It moves only in physics ticks, so the same input gives the same path.

signal landed

const Profile := preload("res://profile.gd")
const GRAVITY: float = 1500.0
const RUN_SPEED: float = 240.0
const JUMP_SPEED: float = 520.0
const SPRING_JUMP_SPEED: float = 700.0
const DASH_SPEED: float = 640.0
const DASH_TICKS: int = 15
## A jump that is pressed this shortly before landing still counts.
const JUMP_BUFFER_TICKS: int = 8

var wears_spring_boots: bool = false

var _facing: float = 1.0
var _dash_ticks: int = 0
var _jump_ticks: int = 0
var _may_dash: bool = true

@onready var _body: Node2D = %Body
@onready var _cloak: Sprite2D = %Cloak
@onready var _light: Sprite2D = %Light


func _ready() -> void:
	_cloak.modulate = Profile.CLOAKS[Profile.cloak]


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed("jump"):
		_jump_ticks = JUMP_BUFFER_TICKS
	elif event.is_action_pressed("dash") and _may_dash:
		_dash_ticks = DASH_TICKS
		_may_dash = false


func _physics_process(delta: float) -> void:
	if _dash_ticks > 0:
		_dash_ticks -= 1
		velocity = Vector2(_facing * DASH_SPEED, 0.0)
	else:
		_run_and_jump(delta)
	var was_on_floor: bool = is_on_floor()
	if move_and_slide() and is_on_floor() and not was_on_floor:
		landed.emit()
	_body.scale.x = _facing
	_body.skew = velocity.x / DASH_SPEED * 0.35 * _facing


func light_lantern() -> void:
	_light.show()


func _run_and_jump(delta: float) -> void:
	var direction: float = Input.get_axis("move_left", "move_right")
	if direction != 0.0:
		_facing = signf(direction)
	velocity = Vector2(direction * RUN_SPEED, velocity.y + GRAVITY * delta)
	if is_on_floor():
		_may_dash = true
		if _jump_ticks > 0:
			velocity.y = -(SPRING_JUMP_SPEED if wears_spring_boots else JUMP_SPEED)
	_jump_ticks = maxi(_jump_ticks - 1, 0)
