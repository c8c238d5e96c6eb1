extends Node
## Runs each test_ method of the suites that the command line names. Any error in Godot's log fails.

const Log := preload("log.gd")
const Suite := preload("suite.gd")


func _ready() -> void:
	var heard := Log.new()
	OS.add_logger(heard)
	var passed := 0
	var failed := 0
	for suite_name: String in OS.get_cmdline_user_args():
		var script: GDScript = load("res://tests/%s_test.gd" % suite_name)
		for method: Dictionary in script.get_script_method_list():
			var test: String = method.name
			if test.begins_with("test_"):
				var suite: Suite = script.new()
				suite.errors = heard.errors
				add_child(suite)
				await suite.call(test)
				var good := suite.checks > 0 and heard.errors.is_empty()
				print("%s %s: %s" % ["PASS" if good else "FAIL", suite_name, test])
				passed += int(good)
				failed += int(not good)
				heard.errors.clear()
				suite.queue_free()
				await get_tree().process_frame
	OS.remove_logger(heard)
	print("%d passed, %d failed." % [passed, failed])
	get_tree().quit(0 if passed > 0 and failed == 0 else 1)
