extends RefCounted
## The game's side of the virtual clock: its steps, and the calls that are scheduled on it.

signal ticked(delta: float)

const GuaLimits := preload("generated/limits.gd")

var _clock: RefCounted
var _last_id := 0
var _generation := 0
## What has been scheduled since the last step. If a call's own tasks did not wait for the next
## one, a step might never end.
var _arrivals: Dictionary[int, Task] = {}
var _tasks: Dictionary[int, Task] = {}
## A binary heap of a time and an id for each task, and for some that have been cancelled.
var _queue: Array[Array] = []


class Task:
	var callback: Callable
	var interval_ms: float
	var generation: int
	## Counted from the clock's first step, if it was not installed yet.
	var due_ms: float
	var is_waiting: bool


func _init(clock: RefCounted) -> void:
	_clock = clock


## Offers the clock to clients, or withdraws it.
func offer(is_offered: bool) -> void:
	_clock.offer(_step if is_offered else Callable())


## Returns the id to cancel it by, or 0 if a time is negative or not finite.
func schedule(delay_ms: float, callback: Callable, interval_ms: float) -> int:
	if minf(delay_ms, interval_ms) < 0.0 or not is_finite(delay_ms + interval_ms):
		return 0
	var now: Dictionary = _clock.status()
	var task := Task.new()
	task.callback = callback
	task.interval_ms = interval_ms
	task.is_waiting = not now.installed
	task.generation = now.generation
	task.due_ms = now.nowMs + delay_ms
	_last_id += 1
	_arrivals[_last_id] = task
	return _last_id


func cancel(id: int) -> bool:
	return _arrivals.erase(id) or _tasks.erase(id)


func _step(delta_ms: float, now_ms: float, generation: int) -> void:
	if generation != _generation:
		_generation = generation
		_tasks.clear()
	if _queue.size() > 2 * _tasks.size():
		_queue.assign(_queue.filter(func(entry: Array) -> bool: return _tasks.has(entry[1])))
		# What is sorted is a heap.
		_queue.sort()
	for id in _arrivals:
		var task := _arrivals[id]
		if task.is_waiting:
			task.due_ms += now_ms - delta_ms
		if task.is_waiting or task.generation == generation:
			_tasks[id] = task
			_push([task.due_ms, id])
	_arrivals.clear()
	_run_due(now_ms)
	ticked.emit(delta_ms / 1000.0)


func _run_due(now_ms: float) -> void:
	for _call: int in GuaLimits.MAX_CLOCK_STEPS:
		if _queue.is_empty() or _queue[0][0] > now_ms:
			return
		var id: int = _pop()[1]
		var task: Task = _tasks.get(id)
		if task == null:
			continue
		if task.interval_ms == 0.0 or not task.callback.is_valid():
			_tasks.erase(id)
		else:
			task.due_ms += task.interval_ms
			_push([task.due_ms, id])
		if task.callback.is_valid():
			task.callback.call()


func _push(entry: Array) -> void:
	var place := _queue.size()
	_queue.append(entry)
	while place > 0 and entry < _queue[(place - 1) >> 1]:
		_queue[place] = _queue[(place - 1) >> 1]
		place = (place - 1) >> 1
	_queue[place] = entry


func _pop() -> Array:
	var first := _queue[0]
	var last: Array = _queue[-1]
	var size := _queue.size() - 1
	var place := 0
	var child := 1
	while child < size:
		if child + 1 < size and _queue[child + 1] < _queue[child]:
			child += 1
		if last < _queue[child]:
			break
		_queue[place] = _queue[child]
		place = child
		child = 2 * place + 1
	_queue[place] = last
	_queue.pop_back()
	return first
