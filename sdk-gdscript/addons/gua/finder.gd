extends RefCounted
## A locator of [GuaGame]: it describes a node, which is looked for afresh at each step.

const GuaFinder := preload("finder.gd")

var _step: Callable
var _criteria: Dictionary
## A callable does not keep its object alive.
var _game: RefCounted


func _init(step: Callable, criteria: Dictionary) -> void:
	_step = step
	_criteria = criteria
	_game = step.get_object()


## The node below this one that matches a [code]Locator[/code] of the protocol.
func locator(criteria: Dictionary) -> GuaFinder:
	return GuaFinder.new(_step, criteria if _criteria.is_empty() else _below_this(criteria))


func get_by_role(role: String, label: String = "") -> GuaFinder:
	return locator({"role": role} if label.is_empty() else {"role": role, "name": label})


func get_by_text(text: String) -> GuaFinder:
	return locator({"text": text})


## One of several matches: 0 is the first, and -1 the last.
func nth(index: int) -> GuaFinder:
	# Under a name that the runtime refuses, a second one fails its step and replaces nothing.
	var criterion := "a second nth" if _criteria.has("nth") else "nth"
	return GuaFinder.new(_step, _criteria.merged({criterion: index}))


func click() -> bool:
	return await act({"type": "click"})


func focus() -> bool:
	return await act({"type": "focus"})


## Replaces the text or the number.
## With [param sensitive], only the game sees the value.
func fill(value: Variant, sensitive: bool = false) -> bool:
	var text: Variant = value
	if value != null:
		text = str(value)
	return await act({"type": "set_value", "value": text}, {"sensitive": sensitive})


func set_checked(checked: bool) -> bool:
	return await act({"type": "set_checked", "checked": checked})


## Chooses an option, or with none the row or tab itself.
func select(option: String = "") -> bool:
	return await act({"type": "select"}.merged({} if option.is_empty() else {"value": option}))


func press(key: String) -> bool:
	return await act({"type": "press_key", "key": key})


## Performs any [code]Interaction[/code] of the protocol. [param options] are further members of an
## [code]ActRequest[/code], such as [code]{"allowMoving": true}[/code].
func act(interaction: Dictionary, options: Dictionary = {}) -> bool:
	return await _step.call(
		options.merged({"type": "act", "locator": _criteria, "action": interaction}, true)
	)


## Waits until the node is visible, or until it is as [param state] says, such as
## [code]{"checked": true}[/code].
func expect(state: Dictionary = {}) -> bool:
	return await _step.call({"type": "wait", "until": state.merged({"locator": _criteria}, true)})


## Criteria that have a scope of their own keep it, inside this one.
func _below_this(criteria: Dictionary) -> Dictionary:
	var own: Variant = criteria.get("within")
	if own is Dictionary:
		return criteria.merged({"within": _below_this(own)}, true)
	return criteria.merged({"within": _criteria}, own == null)
