extends Control
## What every client is timed against: a Start button, in a tree of as many nodes as the argument.
## It also has a value to observe, and a crate for rays to hit.

## The window, this control and the button.
const OWN_NODES := 3

var score := 0


func _ready() -> void:
	for index: int in OS.get_cmdline_user_args()[0].to_int() - OWN_NODES:
		var label := Label.new()
		label.name = "Item%d" % index
		label.text = "Item %d" % index
		label.position = Vector2(index % 10 * 100, 40 + floorf(index / 10.0) * 24)
		add_child(label)
