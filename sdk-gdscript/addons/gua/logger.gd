extends Logger
## Keeps what the engine prints, from any thread, until the library fetches it on the main one.

const GuaLogs := preload("generated/logs.gd")
## A game that logs without ever ending its frame must not fill the memory.
const MAX_LINES := 10000

## Called on the main thread when it has printed, so that a handler that hangs has had its say.
var printed: Callable
## The first script error on the main thread since the library last emptied this.
var script_error := ""

var _lock := Mutex.new()
## A level, then its message, and so on.
var _lines := PackedStringArray()


func _log_message(message: String, error: bool) -> void:
	var level := GuaLogs.GuaLogLevel.ERROR if error else GuaLogs.GuaLogLevel.INFO
	_keep(level, message.trim_suffix("\n"))
	if _on_main_thread() and printed.is_valid():
		printed.call()


func _log_error(
	_function: String,
	file: String,
	line: int,
	code: String,
	rationale: String,
	_editor_notify: bool,
	error_type: int,
	script_backtraces: Array[ScriptBacktrace]
) -> void:
	var place := "%s:%d" % [file, line]
	for backtrace in script_backtraces:
		if not backtrace.is_empty():
			place = "%s:%d" % [backtrace.get_frame_file(0), backtrace.get_frame_line(0)]
	var message := "%s (%s)" % [code if rationale.is_empty() else rationale, place]
	var warns := error_type == ERROR_TYPE_WARNING
	_keep(GuaLogs.GuaLogLevel.WARN if warns else GuaLogs.GuaLogLevel.ERROR, message)
	if error_type == ERROR_TYPE_SCRIPT and _on_main_thread() and script_error.is_empty():
		script_error = message


func take_lines() -> PackedStringArray:
	_lock.lock()
	var lines := _lines
	_lines = PackedStringArray()
	_lock.unlock()
	return lines


func _on_main_thread() -> bool:
	return OS.get_thread_caller_id() == OS.get_main_thread_id()


func _keep(level: String, message: String) -> void:
	_lock.lock()
	if _lines.size() < 2 * MAX_LINES:
		_lines.append_array([level, message])
	_lock.unlock()
