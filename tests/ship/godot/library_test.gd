extends "suite.gd"
## The classes of the extension, with no node.

const TYPED := "res://fixtures/format-2/typed.pack.json"
const ARCADE := "res://fixtures/format-2/arcade.pack.json"


func test_a_pack_describes_itself() -> void:
	same(Lanesmith.get_api_version(), Lanesmith.API_VERSION)
	var pack := pack_at(TYPED)
	same(pack.get_info().name, "Typed data")
	same(hash_text(pack.get_info().content_hash), "44acd11f78255d74")
	same(pack.get_info().properties, {"game": "ours", "music": "calm"})
	same(pack.get_declarations()[0].name, "surface")
	same([pack.get_scenario(0).id, pack.get_scenario(0).finite], ["course", true])
	same([pack.get_rules(0).hop_cooldown, pack.get_rules(0).player_width], [40, 0.6])
	same([pack.get_gear(0, 1).lead, pack.get_gear(0, 1).speed], [3.25, 1.0])
	same(pack.get_level(0), null)
	same(pack_at(ARCADE).get_level(0).goal_count, 2)


func test_objects_come_with_their_properties() -> void:
	var pack := pack_at(TYPED)
	var run := pack.start("course", 1)
	var world := pack.open_world("course", 1)
	var apple := _named(run.get_objects(), "apple")
	same(run.get_properties(apple, Lanesmith.OF_ITEM), {"heals": 2.5})
	same(world.get_properties(apple, 0, Lanesmith.OF_SPAWN), {"rare": true})
	same(run.get_properties(apple, Lanesmith.OF_PROP), {})
	same(run.get_lane(apple.row).properties, {"surface": "ice"})
	var eel := _named(world.get_objects_in(0, 9, 0, 9, 0), "eel")
	same(eel.kind, Lanesmith.HAZARD)
	same(world.get_footing(eel.row, eel.x, 0).death, Lanesmith.HIT_BY_HAZARD)


func test_a_world_has_what_a_run_will() -> void:
	var pack := pack_at(SAMPLES)
	var run := pack.start("level-5", 3)
	var world := pack.open_world("level-5", 3)
	run.advance(701)
	var objects := run.get_objects_in(0, 12, -4, 13)
	var again := world.get_objects_in(0, 12, -4, 13, 700)
	var pulses := 0
	same(again.size(), objects.size())
	for nth: int in objects.size():
		same([again[nth].id, again[nth].x], [objects[nth].id, objects[nth].x])
		same(world.get_tile_edge(again[nth].row, 700), run.get_tile_edge(again[nth].row))
		if run.get_pulse(objects[nth]):
			same(world.get_pulse(again[nth], 700).ticks_left, run.get_pulse(objects[nth]).ticks_left)
			pulses += 1
	check(pulses > 0, "something pulses")
	same(world.get_stage(1).theme, "space")


func test_values_outlive_their_handles() -> void:
	var scenario := pack_at(SAMPLES).get_scenario(3)
	var chunk := pack_at(TYPED).start("course", 1).get_lane(2).chunk
	for turn: int in 3:
		pack_at(ARCADE).start("tour", turn)
	same([scenario.id, chunk.id, chunk.properties], ["endless", "quay", {"music": "chase"}])


func test_nothing_is_left_behind() -> void:
	var before := Performance.get_monitor(Performance.OBJECT_COUNT)
	_use_and_drop_a_run()
	same(Performance.get_monitor(Performance.OBJECT_COUNT), before)


func test_a_run_is_saved_cloned_and_rolled_back() -> void:
	var pack := pack_at(SAMPLES)
	var run := pack.start("endless", -5)
	follow(run, run.get_hint())
	var snapshot := run.clone()
	var resumed := pack.resume(run.save())
	for each: LanesmithRun in [run, resumed]:
		follow(each, each.get_hint())
	same(resumed.get_state().hash, run.get_state().hash)
	check(run.get_state().score > snapshot.get_state().score, "the hint leads on")
	check(run.restore(snapshot), "it is rolled back")
	same(run.get_state().hash, snapshot.get_state().hash)


func test_a_death_is_rewound_to_its_last_chance() -> void:
	var pack := pack_at(SAMPLES)
	var run := pack.start("endless", 0)
	same(run.get_last_chance(), null)
	while run.get_state().player.ending == Lanesmith.PLAYING:
		run.hop(Lanesmith.UP)
		run.advance(60)
	var death := run.get_state()
	var chance := run.get_last_chance()
	check(chance.tick < death.tick and run.rewind(chance.tick), "it is rewound")
	follow(run, chance.hops)
	same(run.get_state().player.ending, Lanesmith.PLAYING)
	check(run.get_state().player.row >= death.player.row, "the way leads on")
	same(pack.verify(run.save()).objection, Lanesmith.REWOUND)
	check(not run.rewind(run.get_state().tick + 1), "it is not wound forward")
	logged("tick")


func test_interventions_are_recorded_and_must_be_allowed() -> void:
	var pack := pack_at(TYPED)
	var run := pack.start("course", 1)
	check(not run.revive(), "the living are not revived")
	check(run.collect(_named(run.get_objects(), "apple")), "it is collected")
	var eel := _named(run.get_objects(), "eel")
	check(run.move(eel.row, 0), "the player is moved")
	run.step()
	same(run.get_killer(), "eel")
	check(run.revive() and run.shield(50) and run.add_score(100), "the run is stepped into")
	same(run.get_shield(), 50)
	check(run.end(), "it is ended")

	var file := run.save_replay()
	var replay := LanesmithReplay.from_bytes(file)
	same([replay.get_usage().revives, replay.get_usage().added_score], [1, 100])
	same(pack.verify(file).objection, Lanesmith.NOT_ALLOWED)
	var verdict := pack.verify(file, run.get_usage().used)
	same([verdict.objection, verdict.score], [Lanesmith.VERIFIED, run.get_state().score])
	var again := replay.start()
	again.advance(10)
	same(again.get_state().hash, replay.get_info().hash)


func test_bad_input_is_named_in_the_log() -> void:
	same(LanesmithPack.from_bytes([]), null)
	logged(Lanesmith.get_last_error())
	var pack := pack_at(TYPED)
	same(pack.start("crêpe", 1), null)
	logged("crêpe")
	same(pack.get_scenario(1 << 32), null)
	logged("index")
	same(pack.resume("{}".to_utf8_buffer()), null)
	logged(Lanesmith.get_last_error())
	var run := pack.start("course", 1)
	same(run.get_pulse(null), null)
	logged("null")
	same(run.get_objects_in(0, 1, NAN, 1), [])
	logged("view")
	same(pack.verify([]).objection, Lanesmith.OTHER_OUTCOME)


func test_calls_that_are_not_typed_are_converted() -> void:
	var run: LanesmithRun = pack_at(TYPED).call("start", &"course", 1)
	run.call("update", 1)
	run.call("step")
	same(run.get_state().get("tick"), 30)
	same(run.call("restore", pack_at(TYPED)), false)
	logged("null")


func _use_and_drop_a_run() -> void:
	var run := pack_at(TYPED).start("course", 1)
	run.step(Lanesmith.UP)
	check(run.next_event().chunk.properties != null and run.get_objects().size() > 0, "there is something")
	run.call("get_state")


static func _named(objects: Array[LanesmithObject], wanted: String) -> LanesmithObject:
	return objects.filter(func(object: LanesmithObject) -> bool: return object.name == wanted).front()
