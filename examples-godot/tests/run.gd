extends SceneTree
## Runs each `test_` method of each `*_test.gd` here. Words after `--` pick tests by name.
##
##     godot --headless --fixed-fps 60 --path examples-godot --script tests/run.gd -- fire


## Any error or warning, from the engine or a script, fails the test unless it expects that one.
class Errors:
	extends Logger
	var messages: PackedStringArray = []

	func _log_error(
		_function: String,
		file: String,
		line: int,
		code: String,
		rationale: String,
		_editor_notify: bool,
		_error_type: int,
		_script_backtraces: Array[ScriptBacktrace]
	) -> void:
		messages.append("%s %s (%s:%d)" % [code, rationale, file, line])


var _errors := Errors.new()


func _initialize() -> void:
	OS.add_logger(_errors)
	await process_frame
	var verdicts: Array[bool] = []
	for file: String in DirAccess.get_files_at("res://tests"):
		if not file.ends_with("_test.gd"):
			continue
		var script: GDScript = load("res://tests/" + file)
		if not script.can_instantiate():
			verdicts.append(false)
			continue
		for method: Dictionary in script.get_script_method_list():
			var title: String = "%s: %s" % [file.trim_suffix("_test.gd"), method.name]
			if method.name.begins_with("test_") and _is_wanted(title):
				verdicts.append(await _run(script, method.name, title))
	print("%d passed, %d failed" % [verdicts.count(true), verdicts.count(false)])
	OS.remove_logger(_errors)
	quit(1 if verdicts.is_empty() or false in verdicts else 0)


func _is_wanted(title: String) -> bool:
	var words := Array(OS.get_cmdline_user_args())
	return words.is_empty() or words.any(func(word: String) -> bool: return word in title)


func _run(script: GDScript, method: String, title: String) -> bool:
	_errors.messages.clear()
	var test: Test = script.new()
	test.errors = _errors.messages
	root.add_child(test)
	await test.call(method)
	var failures: PackedStringArray = test.failures
	if test.checks == 0:
		failures.append("it checked nothing")
	test.queue_free()
	paused = false
	Engine.time_scale = 1.0
	await process_frame
	await process_frame
	failures.append_array(_errors.messages)
	print("%s %s" % ["ok    " if failures.is_empty() else "FAILED", title.replace("test_", "")])
	for failure: String in failures:
		print("       ", failure)
	return failures.is_empty()
