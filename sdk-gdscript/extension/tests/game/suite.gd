extends Control
## The stage of one test, to which a GuaAutoAdapter is attached.

const GuaAdapter := preload("../../../addons/gua/gua_auto_adapter.gd")
const GuaActions := preload("../../../addons/gua/generated/actions.gd")

var gua := GuaAdapter.new()
var failures := PackedStringArray()


func _enter_tree() -> void:
	mouse_filter = Control.MOUSE_FILTER_IGNORE
	gua.attach(self)
	gua.reset_context()


func _exit_tree() -> void:
	gua.dispose()


## Always true, so that a test can end by returning it.
func expect(actual: Variant, expected: Variant) -> bool:
	if typeof(actual) != typeof(expected) or actual != expected:
		var line: int = get_stack()[1].line if get_stack().size() > 1 else 0
		failures.append("line %d: expected %s, got %s" % [line, expected, actual])
	return true


func frames(count: int = 2) -> void:
	for frame in count:
		await get_tree().process_frame


## Adds a named node. Properties are set before it enters the tree.
func put(child: Node, called: String, properties: Dictionary = {}, parent: Node = self) -> Node:
	child.name = called
	for property: String in properties:
		child.set(property, properties[property])
	parent.add_child(child)
	return child


func nodes() -> Array:
	return JSON.parse_string(gua.get_ui_tree_json()).nodes


func node(id: String) -> Dictionary:
	for candidate: Dictionary in nodes():
		if candidate.id == id:
			return candidate
	return {}


func bounds(id: String) -> Rect2i:
	var box: Dictionary = node(id).bounds
	return Rect2i(roundi(box.x), roundi(box.y), roundi(box.w), roundi(box.h))


## Performs an action, and returns its error code: 0 if it succeeded.
func act(
	action: String, id: String, fields: Dictionary = {}, enqueue: Callable = gua.enqueue_action
) -> int:
	await frames()
	var receipt: Dictionary = enqueue.call(fields.merged({"action": action, "node_id": id}))
	var event := receipt if receipt.error_code != 0 else {}
	while event.is_empty():
		await frames(1)
		event = gua.poll_action_result(receipt.request_id)
	return event.error_code
