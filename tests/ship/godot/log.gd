extends Logger

var errors: Array[String] = []


func _log_error(
	_function: String, _file: String, _line: int, code: String, rationale: String,
	_notify: bool, _type: int, _backtraces: Array[ScriptBacktrace]
) -> void:
	errors.append(code + rationale)
