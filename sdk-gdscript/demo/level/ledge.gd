@tool
extends CollisionShape2D
## Paints its own rectangle as earth with grass on top.

const EARTH := Color("12122e")
const GRASS := Color("3fa08c")


func _draw() -> void:
	var box := StyleBoxFlat.new()
	box.bg_color = EARTH
	box.border_color = GRASS
	box.border_width_top = 7
	box.set_corner_radius_all(8)
	draw_style_box(box, shape.get_rect())
