@tool
@icon("icon.svg")
class_name LanesmithGame
extends Node3D
## Plays a Lanesmith pack, with the looks that were exported beside it.
##
## It steps [member run], draws it, and tells of its events. Every rule is the library's.
## A tile is one unit, x is 0 at the field's left edge, and forward is -z.

## Another run is being played.
signal started
## The run is over, until it is revived or rolled back.
signal ended(ending: Lanesmith.Ending)
signal score_changed(score: int)
## Something has come into view. [param node] draws it, and is freed when it has gone.
signal object_shown(object: LanesmithObject, node: Node3D)

signal hopped(event: LanesmithEvent)
signal hop_refused(event: LanesmithEvent)
signal landed(event: LanesmithEvent)
signal nearly_hit(event: LanesmithEvent)
## In a level, this may only cost a life.
signal died(event: LanesmithEvent)
signal picked_up(event: LanesmithEvent)
signal checkpoint_reached(event: LanesmithEvent)
signal goal_reached(event: LanesmithEvent)
## The player of a level is back at its start.
signal put_back(event: LanesmithEvent)
signal finished(event: LanesmithEvent)
signal revived(event: LanesmithEvent)
signal moved(event: LanesmithEvent)
signal shielded(event: LanesmithEvent)
## The red light of a rail has come on.
signal rail_warned(event: LanesmithEvent)
signal train_coming(event: LanesmithEvent)
signal siren_sounded(event: LanesmithEvent)
## Something is about to turn dangerous.
signal notice_given(event: LanesmithEvent)
signal chunk_placed(event: LanesmithEvent)
signal chunk_retired(event: LanesmithEvent)

const ChaseCamera := preload("chase_camera.gd")
const Controls := preload("controls.gd")
const Feedback := preload("feedback.gd")
const Field := preload("drawing/field.gd")
const Looks := preload("drawing/looks.gd")

## So that a hop that came too late does not also wipe the end away.
const SECONDS_BEFORE_RESTART := 0.7

## What [code]lanesmith export --looks[/code] wrote. Its folder of looks lies beside it.
@export_file_path("*.pack.json") var pack_file := "":
	set(path):
		pack_file = path
		pack = _read_pack()
		_looks = null
		notify_property_list_changed()
		_preview()
## Its id. Without one, the pack's first is played.
@export var scenario := "":
	set(id):
		scenario = id
		_preview()
## Whether each run has a new seed, and not [member run_seed].
@export var random_seed := true
## Of the run that [method start] last began, or will.
@export var run_seed := 0:
	set(value):
		run_seed = value
		_preview()
@export var autostart := true
## Whether a hop starts another run once one is over.
@export var restart_on_hop := true

@export_group("Looks")
## Scenes of your own, by the key of the look that each replaces, such as "car" or "player".
## They take effect with the next run.
@export var scenes: Dictionary[String, PackedScene] = {}:
	set(value):
		scenes = value
		_preview()
## Whether it brings a camera and a light. If not, it fills the picture of the current camera.
@export var chase_camera := true
@export var particles := true
@export var sounds := true
@export var sound_bus := &"Master"

@export_group("Input")
## The input action for each hop: up, down, left and right. An empty one is not heeded.
@export var actions: Array[StringName] = [&"ui_up", &"ui_down", &"ui_left", &"ui_right"]
## Whether a tap or a click hops up, and a swipe hops its way.
@export var swipes := true

## Null unless [member pack_file] could be read.
var pack: LanesmithPack
## Step into it at any time, as with [method LanesmithRun.revive]. The picture follows.
var run: LanesmithRun

var _looks: Looks
var _field: Field
var _camera: ChaseCamera
var _feedback: Feedback
var _controls := Controls.new()
var _score := 0
var _ending := Lanesmith.PLAYING
var _seconds_over := 0.0
var _signals: Dictionary[Lanesmith.EventKind, Signal] = {
	Lanesmith.EVENT_HOP: hopped,
	Lanesmith.EVENT_REFUSED_HOP: hop_refused,
	Lanesmith.EVENT_LANDED: landed,
	Lanesmith.EVENT_NEAR_MISS: nearly_hit,
	Lanesmith.EVENT_DEATH: died,
	Lanesmith.EVENT_PICKUP: picked_up,
	Lanesmith.EVENT_CHECKPOINT: checkpoint_reached,
	Lanesmith.EVENT_GOAL: goal_reached,
	Lanesmith.EVENT_RESTART: put_back,
	Lanesmith.EVENT_FINISHED: finished,
	Lanesmith.EVENT_REVIVED: revived,
	Lanesmith.EVENT_MOVED: moved,
	Lanesmith.EVENT_SHIELDED: shielded,
	Lanesmith.EVENT_WARNING: rail_warned,
	Lanesmith.EVENT_TRAIN: train_coming,
	Lanesmith.EVENT_SIREN: siren_sounded,
	Lanesmith.EVENT_NOTICE: notice_given,
	Lanesmith.EVENT_CHUNK_PLACED: chunk_placed,
	Lanesmith.EVENT_CHUNK_RETIRED: chunk_retired,
}


func _ready() -> void:
	if Engine.is_editor_hint():
		_preview()
	elif autostart:
		_start_unless_playing.call_deferred() # Once the parent has connected to the signals.


func _process(delta: float) -> void:
	if run and not Engine.is_editor_hint():
		run.update(delta)
		_tell_events()
		_tell_changes(delta)
		_draw_run(delta)


func _unhandled_input(event: InputEvent) -> void:
	var direction := _controls.hop_of(event, actions, swipes)
	if run and direction != Lanesmith.NO_HOP:
		get_viewport().set_input_as_handled()
		hop(direction)


func _validate_property(property: Dictionary) -> void:
	if property.name == "scenario" and pack:
		property.hint = PROPERTY_HINT_ENUM
		property.hint_string = ",".join(get_scenario_ids())


func _get_configuration_warnings() -> PackedStringArray:
	var problem := _problem()
	return [problem] if problem else []


## Begins a run of [member scenario]. If it cannot, the log says why.
func start() -> bool:
	if _problem():
		push_error(_problem())
		return false
	if random_seed:
		run_seed = randi()
	return play(_new_run())


## Shows and steps any run of this pack, such as one that was resumed, or that of a replay.
func play(any: LanesmithRun) -> bool:
	if not any:
		return false
	_looks = _looks if _looks else Looks.read(_looks_file())
	if not _looks:
		return false
	_clear()
	run = any
	run.listen(Lanesmith.LANDINGS | Lanesmith.NEAR_MISSES)
	_looks.scenes = scenes
	_field = Field.new(run, _looks)
	_field.object_shown.connect(object_shown.emit, CONNECT_DEFERRED)
	_feedback = Feedback.new(_field)
	_field.add_child(_feedback)
	if chase_camera and not Engine.is_editor_hint():
		_camera = ChaseCamera.new(_field)
		_field.add_child(_camera)
	add_child(_field)
	_draw_run(0)
	started.emit()
	return true


## What the input does. Call it from controls of your own.
func hop(direction: Lanesmith.Hop) -> void:
	if restart_on_hop and _seconds_over > SECONDS_BEFORE_RESTART:
		start()
	elif run:
		run.hop(direction)


func get_scenario_ids() -> PackedStringArray:
	var ids: PackedStringArray = []
	for index: int in pack.get_info().scenario_count if pack else 0:
		ids.append(pack.get_scenario(index).id)
	return ids


## The node that draws the player of this run, for a camera or an effect to follow.
func get_player() -> Node3D:
	return _field.player if _field else null


## Where feet are at that place, in this node's space. Rows are drawn near the origin however far
## the run has come.
func place_of(x: float, row: int) -> Vector3:
	return _field.place_of(x, row, _field.standing_at(row)) if _field else Vector3.ZERO


func _read_pack() -> LanesmithPack:
	if not FileAccess.file_exists(pack_file):
		return null
	return LanesmithPack.from_bytes(FileAccess.get_file_as_bytes(pack_file))


func _looks_file() -> String:
	return pack_file.trim_suffix(".json").trim_suffix(".pack") + ".looks/looks.json"


func _problem() -> String:
	if not pack_file:
		return "Choose a pack file."
	if not FileAccess.file_exists(pack_file):
		return "There is no %s." % pack_file
	if not pack:
		return "%s is not a pack that can be played." % pack_file
	if not FileAccess.file_exists(_looks_file()):
		return "There is no %s. Export the pack with --looks." % _looks_file()
	if scenario not in get_scenario_ids() and (scenario or not get_scenario_ids()):
		return '%s has no scenario "%s".' % [pack_file, scenario]
	return ""


func _new_run() -> LanesmithRun:
	return pack.start(scenario if scenario else get_scenario_ids()[0], run_seed)


func _start_unless_playing() -> void:
	if not run:
		start()


## In the editor, shows the run as it begins.
func _preview() -> void:
	if Engine.is_editor_hint() and is_node_ready():
		update_configuration_warnings()
		_clear()
		if not _problem():
			play(_new_run())


func _clear() -> void:
	if _field:
		remove_child(_field)
		_field.queue_free()
	run = null
	_field = null
	_camera = null
	_score = -1
	_ending = Lanesmith.PLAYING
	_seconds_over = 0


func _tell_events() -> void:
	var event := run.next_event()
	while event:
		if sounds:
			_feedback.sound(event, sound_bus)
		if particles:
			_feedback.burst(event)
		_signals[event.kind].emit(event)
		event = run.next_event()


func _tell_changes(delta: float) -> void:
	var score := run.get_state().score
	if score != _score:
		_score = score
		score_changed.emit(score)
	var ending := run.get_state().player.ending
	_seconds_over = 0.0 if ending == Lanesmith.PLAYING else _seconds_over + delta
	if ending != _ending:
		_ending = ending
		if ending != Lanesmith.PLAYING:
			ended.emit(ending)


func _draw_run(delta: float) -> void:
	if not is_inside_tree():
		return
	_field.move_figures(delta)
	if _camera:
		_camera.follow(delta)
	_field.fill_picture(null if Engine.is_editor_hint() else get_viewport().get_camera_3d(), delta)
