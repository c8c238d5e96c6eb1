extends "suite.gd"
## What the tests of the node share. Godot runs them at a fixed 60 frames a second.

var game := LanesmithGame.new()
## The arguments of each signal of the game's own, by its name.
var heard: Dictionary[String, Array] = {}


func _ready() -> void:
	game.pack_file = SAMPLES
	game.autostart = false
	game.random_seed = false
	add_child(game)
	var script: GDScript = game.get_script()
	for declared: Dictionary in script.get_script_signal_list():
		var list: Array = heard.get_or_add(declared.name, [])
		game.connect(str(declared.name), func(...all: Array) -> void: list.append(all[0] if all else null))


func begin(scenario: String, run_seed := 0) -> void:
	game.scenario = scenario
	game.run_seed = run_seed
	check(game.start(), "it starts")
	await frames(1)


func frames(count: int) -> void:
	for frame: int in count:
		await get_tree().process_frame


func press(key: Key) -> void:
	for down: bool in [true, false]:
		var event := InputEventKey.new()
		event.keycode = key
		event.pressed = down
		Input.parse_input_event(event)
	await frames(2)


func hop_with(key: Key) -> void:
	await press(key)
	await frames(10)


## Without waiting for the frames between.
func play_on(hints: int) -> void:
	for hint: int in hints:
		follow(game.run, game.run.get_hint())
		await frames(1)


func row() -> int:
	return game.run.get_state().player.row
