extends Node
## The node plays by itself. This adds a score, a second chance, and a ghost of the last run.

const SHIELD_TICKS := 3 * Lanesmith.TICKS_PER_SECOND

var _last_run: LanesmithReplay

@onready var _game: LanesmithGame = $Game
@onready var _score: Label = $Score
@onready var _help: Label = $Help


func _ready() -> void:
	_game.started.connect(_on_started)
	_game.ended.connect(_on_ended)
	_game.score_changed.connect(func(score: int) -> void: _score.text = str(score))


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"ui_accept") and _game.run.revive():
		_game.run.shield(SHIELD_TICKS)
		_help.text = ""
	elif event.is_action_pressed(&"ui_focus_next"):
		var ids := _game.get_scenario_ids()
		_game.scenario = ids[(ids.find(_game.scenario) + 1) % ids.size()]
		_game.random_seed = true
		_last_run = null
		_game.start()


func _on_started() -> void:
	_game.run.set_ghost(_last_run)
	_help.text = "%s    Arrows: hop    Tab: next scenario" % _game.scenario.capitalize()


func _on_ended(ending: Lanesmith.Ending) -> void:
	_last_run = LanesmithReplay.from_bytes(_game.run.save_replay())
	_game.random_seed = false
	_help.text = "Arrows: race your ghost"
	if ending != Lanesmith.FINISHED:
		_help.text += "    Enter: revive"
