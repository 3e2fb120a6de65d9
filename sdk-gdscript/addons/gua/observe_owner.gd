extends RefCounted
## The values of one UI node, one World object or the world, for a game that publishes from code.
##
## They last until they are unregistered or their node is freed, and clients see them whenever the
## tree has the id. In a release build, every method does nothing and returns false.

var _state: RefCounted
var _source: String
var _id: String
var _node: WeakRef
var _registrations: Dictionary[String, int] = {}


func _init(state: RefCounted, source: String, id: String, node: Node) -> void:
	_state = state
	_source = source
	_id = id
	_node = null if node == null else weakref(node)


## [param getter] is a callable, or the path of a property of the node. [param options] are those
## of the metadata [code]gua_observe[/code].
func observe(name: String, getter: Variant, options: Dictionary = {}) -> bool:
	var node: Node = null if _node == null else _node.get_ref()
	if _state == null or (_node != null and node == null):
		return false
	var answer: Variant = _state.observe(_source, _id, name, options.merged({"get": getter}), node)
	if answer is String:
		push_error('Gua cannot observe "%s": %s.' % [name, answer])
		return false
	_registrations[name] = answer
	return true


## Publishes the value at once, for a change that may be undone within the frame.
func notify(name: String) -> bool:
	return _registrations.has(name) and _state.notify(_registrations[name])


func unregister(name: String) -> bool:
	var registration: int = _registrations.get(name, 0)
	return _registrations.erase(name) and _state.unregister(registration)


## Unregisters every value.
func dispose() -> void:
	for name: String in _registrations.keys():
		unregister(name)
