extends "playing.gd"

const OwnLook := preload("own_look.gd")


func test_keys_hop_and_signals_tell_of_it() -> void:
	await begin("endless")
	var x := game.run.get_state().player.x
	for key: Key in [KEY_LEFT, KEY_RIGHT, KEY_RIGHT, KEY_UP, KEY_UP, KEY_DOWN]:
		await hop_with(key)
	same([row(), game.run.get_state().player.x], [1, x + 1])
	same(_fields("hopped", "hop"), [2, 3, 3, 0, 0, 1])
	same(_fields("landed", "row"), [0, 0, 0, 1, 2, 1])
	same(heard.score_changed, [0, 1, 2])
	same(game.get_player().position, game.place_of(x + 1, 1))
	for hop: int in 4:
		await hop_with(KEY_RIGHT)
	same(_fields("hop_refused", "refusal"), [Lanesmith.OUT_OF_REACH])


func test_taps_and_swipes_hop() -> void:
	await begin("endless")
	for way: Vector2 in [Vector2(2, 3), Vector2(-900, 100), Vector2(900, 0), Vector2(0, 900)]:
		for down: bool in [true, false]:
			var touch := InputEventScreenTouch.new()
			touch.position = Vector2(40, 40) + (Vector2.ZERO if down else way / 8)
			touch.pressed = down
			Input.parse_input_event(touch)
		await frames(12)
	same(_fields("hopped", "hop"), [Lanesmith.UP, Lanesmith.LEFT, Lanesmith.RIGHT, Lanesmith.DOWN])


func test_input_can_be_left_to_the_game() -> void:
	game.actions = []
	await begin("endless")
	await hop_with(KEY_UP)
	same(row(), 0)
	game.hop(Lanesmith.UP)
	await frames(2)
	same(row(), 1)


func test_motion_is_smooth_between_ticks() -> void:
	await begin("endless")
	var cars := _bodies_of(Lanesmith.CAR)
	await begin("endless")
	var car: Node3D = cars[cars.keys()[-1]]
	var velocity: float = cars.keys()[-1].velocity
	Engine.time_scale = 0.07 # A third of a tick in each frame.
	game.hop(Lanesmith.UP)
	await frames(6)
	for frame: int in 6:
		var before := Vector2(car.position.x, game.get_player().position.z)
		await frames(1)
		check(absf(car.position.x - before.x - velocity * 0.07 / 60) < 0.0001, "the car moves evenly")
		check(game.get_player().position.z < before.y, "the player moves in every frame")
	Engine.time_scale = 1


func test_a_death_a_revival_and_another_run() -> void:
	await begin("endless")
	while heard.died.is_empty():
		await hop_with(KEY_UP)
	var death: LanesmithEvent = heard.died[0]
	same([heard.ended, death.cause.kind], [[Lanesmith.HIT_BY_CAR], Lanesmith.CAR])
	check(game.run.revive() and game.run.shield(3000), "it is revived")
	await frames(1)
	same(heard.revived.size(), 1)
	same(game.get_player().position, game.place_of(game.run.get_state().player.x, row()))
	check(game.run.move(death.row, floori(death.x)), "it is moved")
	while heard.shielded.is_empty():
		await frames(1)
	same([heard.moved.size(), heard.died.size()], [1, 1])

	game.run.end()
	await press(KEY_UP)
	same(heard.started.size(), 1)
	await frames(45)
	await press(KEY_UP)
	same([heard.started.size(), row()], [2, 0])


func test_a_level_is_played_to_its_end() -> void:
	game.pack_file = "res://arcade.pack.json"
	await begin("homes", 7)
	var slots := _bodies_of(Lanesmith.GOAL)
	for goal: LanesmithObject in game.run.get_objects():
		if goal.kind == Lanesmith.GOAL:
			check(game.run.move(goal.row, floori(goal.x)), "the player is put in a slot")
			await frames(90)
	same([heard.goal_reached.size(), heard.put_back.size(), heard.finished.size()], [2, 1, 1])
	same(heard.ended, [Lanesmith.FINISHED])
	same(slots.keys().filter(func(goal: LanesmithObject) -> bool: return goal.value == 1).size(), 2)


func test_every_sample_is_drawn_as_it_is_played() -> void:
	for id: String in game.get_scenario_ids():
		await begin(id, 1)
		await play_on(8)
		check(game.run.get_state().score > 0, id + " was played")
	for told: String in ["picked_up", "checkpoint_reached", "rail_warned", "train_coming", "siren_sounded",
			"notice_given", "chunk_placed", "chunk_retired"]:
		check(not heard[told].is_empty(), told + " was heard")


func test_a_long_run_keeps_few_nodes_near_the_origin() -> void:
	game.sounds = false
	await begin("voyage")
	var nodes := get_tree().get_node_count()
	while row() < 9000:
		game.run.shield(1000)
		game.run.move(row() + randi_range(900, 1000), randi_range(0, 8))
		await frames(1)
	await frames(60)
	check(absf(game.get_player().position.z) < 4100, "the origin has moved")
	check(get_viewport().get_camera_3d().is_position_in_frustum(game.get_player().position), "it is seen")
	check(get_tree().get_node_count() < 3 * nodes, "what has gone is freed")


func test_own_scenes_replace_looks() -> void:
	game.scenes = {"car": _scene_of("Own car"), "player": _scene_of("Own player"), "grass": _scene_of("Own tile")}
	var cars := _bodies_of(Lanesmith.CAR)
	await begin("endless")
	check(game.get_player().find_child("Own player", true, false) != null, "the player is the game's")
	check(game.find_child("Own tile", true, false) != null, "so is the ground")
	check(cars.size() > 3, "there are cars")
	for car: LanesmithObject in cars:
		var own: MeshInstance3D = cars[car].find_child("Own car", true, false)
		check(is_equal_approx((own.global_transform * own.get_aabb()).size.x, car.length), "it is fitted")
		same(signf(own.global_basis.x.x), signf(car.velocity))


func test_an_own_scene_can_show_its_pulse_itself() -> void:
	game.scenes = {"gate": _scene_of("Own gate", OwnLook)}
	await begin("wild", 3)
	await frames(240)
	var switched := 0
	for own: OwnLook in game.find_children("Own gate", "", true, false):
		switched += int(own.pulses_seen.size() == 2)
		check(own.is_visible_in_tree(), "it is not sunk")
	check(switched > 0, "one was told of both states")


func test_sounds_are_those_of_the_theme() -> void:
	var files: Array[String] = []
	for id: String in ["endless", "level-5"]:
		await begin(id)
		await press(KEY_LEFT)
		for voice: AudioStreamPlayer in game.find_children("", "AudioStreamPlayer", true, false):
			if voice.playing and "hop-" in voice.stream.resource_path:
				files.append(voice.stream.resource_path)
	check(files.size() == 2 and files[0] != files[1], "two themes have two hops: %s" % [files])


func test_a_replay_and_a_ghost_are_shown() -> void:
	await begin("endless", 4)
	await play_on(3)
	var replay := LanesmithReplay.from_bytes(game.run.save_replay())
	check(game.play(replay.start()), "a replay is played")
	game.run.advance(replay.get_info().last_tick + 5)
	await frames(1)
	same(game.run.get_state().hash, replay.get_info().hash)
	await begin("endless", 4)
	check(game.run.set_ghost(replay), "it is raced")
	game.run.advance(replay.get_info().last_tick + 100)
	await frames(1)
	var ghost := game.run.get_ghost()
	var figures := game.get_player().get_parent().get_children().filter(func(node: Node) -> bool:
		return node.get_script() == game.get_player().get_script() and node != game.get_player())
	same([figures[0].visible, figures[0].position], [true, game.place_of(ghost.x, ghost.row)])


func test_what_is_missing_is_named() -> void:
	game.scenario = "nowhere"
	check(not game.start(), "it does not start")
	logged('has no scenario "nowhere"')
	game.pack_file = "res://fixtures/format-1/game.pack.json"
	game.start()
	logged("Export the pack with --looks")
	game.pack_file = "res://lost.pack.json"
	game.start()
	logged("There is no res://lost.pack.json")
	game.pack_file = "res://conformance/cases.json"
	logged("pack")
	game.start()
	logged("is not a pack")
	await press(KEY_UP)
	same(game.run, null)


func _fields(told: String, field: String) -> Array:
	return heard[told].map(func(event: LanesmithEvent) -> Variant: return event.get(field))


## It fills as they are shown.
func _bodies_of(kind: Lanesmith.ObjectKind) -> Dictionary[LanesmithObject, Node3D]:
	var bodies: Dictionary[LanesmithObject, Node3D] = {}
	game.object_shown.connect(func(object: LanesmithObject, node: Node3D) -> void:
		if object.kind == kind:
			bodies[object] = node)
	return bodies


static func _scene_of(root_name: String, script: GDScript = null) -> PackedScene:
	var root := MeshInstance3D.new()
	root.name = root_name
	root.mesh = BoxMesh.new()
	root.set_script(script)
	var scene := PackedScene.new()
	scene.pack(root)
	root.free()
	return scene
