extends RefCounted
## The game's side of the virtual clock: its steps, and the calls that are scheduled on it.

signal ticked(delta: float)

const GuaLimits := preload("generated/limits.gd")

var _clock: RefCounted
var _last_id := 0
var _tasks: Dictionary[int, Task] = {}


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
	_tasks[_last_id] = task
	return _last_id


func cancel(id: int) -> bool:
	return _tasks.erase(id)


func _step(delta_ms: float, now_ms: float, generation: int) -> void:
	for id: int in _tasks.keys():
		var task := _tasks[id]
		if task.is_waiting:
			task.is_waiting = false
			task.generation = generation
			task.due_ms += now_ms - delta_ms
		if task.generation != generation:
			_tasks.erase(id)
	_run_due(now_ms)
	ticked.emit(delta_ms / 1000.0)


## What a call schedules waits for the next step, or this one might never end.
func _run_due(now_ms: float) -> void:
	# Pairs of a time and an id, negated so that the next to run sorts last.
	var queue: Array[Array] = []
	for id in _tasks:
		if _tasks[id].due_ms <= now_ms:
			queue.append([-_tasks[id].due_ms, -id])
	queue.sort()
	for _call: int in GuaLimits.MAX_CLOCK_STEPS:
		if queue.is_empty():
			return
		var id: int = -queue.pop_back()[1]
		var task: Task = _tasks.get(id)
		if task == null:
			continue
		task.due_ms += task.interval_ms
		if task.interval_ms == 0.0 or not task.callback.is_valid():
			_tasks.erase(id)
		elif task.due_ms <= now_ms:
			var again := [-task.due_ms, -id]
			queue.insert(queue.bsearch(again), again)
		if task.callback.is_valid():
			task.callback.call()
