extends Node
## An autoload of unnamed buttons and tabs. With the argument `secrets`, private ones come first.


func _ready() -> void:
	var tabs := TabContainer.new()
	for is_private: bool in [true, false] if "secrets" in OS.get_cmdline_user_args() else [false]:
		var named := Button.new()
		named.set_meta(&"gua_id", "play")
		var added := {Button.new(): self, named: self, Control.new(): tabs}
		for child: Control in added:
			child.set_meta(&"gua_agent_exposure", "private" if is_private else "auto")
			added[child].add_child(child)
	var odd := Button.new()
	odd.name = "Odd"
	odd.set_meta(&"gua_agent_allowed_actions", "click")
	add_child(odd)
	add_child(tabs)
	tabs.size = Vector2(400, 200)
	tabs.current_tab = tabs.get_tab_count() - 1
	tabs.set_tab_title(tabs.current_tab, "Sound")
