extends Node

const SAMPLES := "res://game.pack.json"

## What Godot has logged during this test.
var errors: Array[String]
var checks := 0


func check(holds: bool, what: String) -> void:
	checks += 1
	if not holds:
		push_error("Not so: " + what)


func same(actual: Variant, expected: Variant) -> void:
	check(actual == expected, "%s is %s" % [var_to_str(actual), var_to_str(expected)])


## Takes the newest error from the log, which must have this text in it.
func logged(text: String) -> void:
	var newest: String = errors.pop_back() if errors else ""
	check(text in newest, 'the error "%s" has "%s"' % [newest, text])


func pack_at(path: String) -> LanesmithPack:
	return LanesmithPack.from_bytes(FileAccess.get_file_as_bytes(path))


func hash_text(bits: int) -> String:
	return String.num_uint64(bits, 16).lpad(16, "0")


func follow(run: LanesmithRun, hops: Array[LanesmithHint]) -> void:
	for hint: LanesmithHint in hops:
		run.advance(hint.tick - 1 - run.get_state().tick)
		run.step(hint.hop)
