@tool
extends Node
## The sound and the particles of each event.

const Field := preload("drawing/field.gd")
const Burst := preload("drawing/burst.gd")

const SOUNDS: Dictionary[Lanesmith.EventKind, String] = {
	Lanesmith.EVENT_HOP: "hop",
	Lanesmith.EVENT_REFUSED_HOP: "bump",
	Lanesmith.EVENT_PICKUP: "pickup",
	Lanesmith.EVENT_CHECKPOINT: "checkpoint",
	Lanesmith.EVENT_GOAL: "checkpoint",
	Lanesmith.EVENT_FINISHED: "finish",
	Lanesmith.EVENT_WARNING: "train_bell",
	Lanesmith.EVENT_TRAIN: "train_pass",
	Lanesmith.EVENT_SIREN: "siren",
}
const BURSTS: Dictionary[Lanesmith.EventKind, String] = {
	Lanesmith.EVENT_LANDED: "dust",
	Lanesmith.EVENT_RESTART: "dust",
	Lanesmith.EVENT_MOVED: "dust",
	Lanesmith.EVENT_PICKUP: "sparkle",
	Lanesmith.EVENT_REVIVED: "sparkle",
	Lanesmith.EVENT_CHECKPOINT: "confetti",
	Lanesmith.EVENT_GOAL: "confetti",
	Lanesmith.EVENT_FINISHED: "confetti",
}
## Of both. Any other death is a "crash".
const DEATHS: Dictionary[Lanesmith.Ending, String] = {
	Lanesmith.DROWNED: "splash",
	Lanesmith.CARRIED_AWAY: "splash",
	Lanesmith.LEFT_BEHIND: "swoop",
	Lanesmith.OUT_OF_TIME: "swoop",
}

var _field: Field


func _init(field: Field) -> void:
	_field = field


func sound(event: LanesmithEvent, bus: StringName) -> void:
	var key := _key_in(SOUNDS, event)
	if not key:
		return
	var row := _field.run.get_state().player.row
	var ahead := event.row - row
	var voice := AudioStreamPlayer.new()
	voice.stream = _field.looks.sound_of(_field.theme_at(row), key)
	# A lane is heard the less the further off it is, and far less once it is behind.
	voice.volume_linear = 1 / (1 + (0.5 if ahead < 0 else 0.04) * ahead * ahead)
	voice.bus = bus
	voice.autoplay = true
	voice.finished.connect(voice.queue_free)
	add_child(voice)


func burst(event: LanesmithEvent) -> void:
	var key := _key_in(BURSTS, event)
	if key in Burst.KINDS:
		var chips := Burst.new(key, _field.looks.paint)
		chips.position = _field.place_of(event.x, event.row, _field.standing_at(event.row))
		_field.add_child(chips)


static func _key_in(keys: Dictionary[Lanesmith.EventKind, String], event: LanesmithEvent) -> String:
	if event.kind == Lanesmith.EVENT_DEATH:
		return DEATHS.get(event.death, "crash")
	return keys.get(event.kind, "")
