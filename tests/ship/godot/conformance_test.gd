extends "suite.gd"

const UNITS_PER_TILE := 300_000
const HOPS: Array[String] = ["up", "down", "left", "right"]
const LANES: Array[String] = ["grass", "road", "police", "rail", "river", "pond", "belt"]
## By Lanesmith.Ending. A run that is still going counts as stopped.
const ENDINGS: Array[String] = [
	"stopped", "finished", "car", "police", "train", "water", "carried_away", "left_behind",
	"stopped", "hazard", "out_of_time",
]


func test_format_1() -> void:
	_play_all("cases.json", "format-1/game.pack.json")


func test_format_2() -> void:
	_play_all("format-2/cases.json", "format-2/game.pack.json")


func test_stages_and_levels() -> void:
	_play_all("format-2/arcade.json", "format-2/arcade.pack.json")


func _play_all(cases_file: String, pack_file: String) -> void:
	var text := FileAccess.get_file_as_string("res://fixtures/" + pack_file)
	var cases: Dictionary = JSON.parse_string(FileAccess.get_file_as_string("res://conformance/" + cases_file))
	for entry: Dictionary in cases.runs:
		var ruled := text.replace('"side_hops": false', '"side_hops": true') if "side_hops" in entry else text
		var pack := LanesmithPack.from_bytes(ruled.to_utf8_buffer())
		_play(pack.start(str(entry.scenario), _seed_of(entry)), entry)
		_compare_chunks(pack.open_world(str(entry.scenario), _seed_of(entry)), entry)


func _play(run: LanesmithRun, entry: Dictionary) -> void:
	var states: Array = entry.states
	for nth: int in states.size():
		var tick: int = entry.hops[nth][0]
		run.advance(maxi(tick - 1 - run.get_state().tick, 0))
		run.step(HOPS.find(entry.hops[nth][1]) as Lanesmith.Hop)
		var state := run.get_state()
		same({
			"tick": float(state.tick),
			"row": float(state.player.row),
			"x": roundf(state.player.x * UNITS_PER_TILE),
			"line": roundf(state.scroll_line * UNITS_PER_TILE),
			"coins": float(state.coins),
			"state_hash": hash_text(state.hash),
		}, states[nth])
	var until: int = entry.until
	run.advance(until - run.get_state().tick)
	same(_outcome_of(run), entry.outcome)


func _outcome_of(run: LanesmithRun) -> Dictionary:
	var state := run.get_state()
	var outcome := {
		"ending": ENDINGS[state.player.ending],
		"tick": float(state.tick),
		"score": float(state.score),
		"coins": float(state.coins),
		"checkpoints": float(state.checkpoints),
		"state_hash": hash_text(state.hash),
	}
	if run.get_killer():
		outcome["thing"] = run.get_killer()
	if run.get_progress():
		outcome["goals"] = float(run.get_progress().goals)
	return outcome


func _compare_chunks(world: LanesmithWorld, entry: Dictionary) -> void:
	for chunk: Dictionary in entry.chunks:
		var row: int = chunk.row
		for written: Dictionary in chunk.lanes:
			var lane := world.get_lane(row, 0)
			same([lane.chunk.id, LANES[lane.kind]], [chunk.id, written.kind])
			row += 1


## All 64 bits of it, where String.to_int stops at 63.
static func _seed_of(entry: Dictionary) -> int:
	var bits := 0
	for digit: String in str(entry.seed):
		bits = bits * 10 + digit.to_int()
	return bits
