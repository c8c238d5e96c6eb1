@tool
extends Node3D
## One object of the run, with its shadow and the signs of its state.

const Boxes := preload("boxes.gd")
const Look := preload("look.gd")
const Looks := preload("looks.gd")
const Piece := preload("piece.gd")

const RISING_TICKS := 14.0
const FALLING_TICKS := 30.0

## That of the object when it was made. A slot that has been filled is made again.
var value: int

var _run: LanesmithRun
var _looks: Looks
var _model: Node3D
var _draws_itself: bool
var _height: float
var _floats: bool
var _hovers: bool
var _pulses: bool
## These show while it is on, while it is off, and in turns as it gives notice.
var _shadow: Boxes
var _mark: Boxes
var _frames: Array[Boxes] = []
## These take turns under a police car.
var _glows: Array[Boxes] = []


func _init(run: LanesmithRun, looks: Looks, object: LanesmithObject) -> void:
	_run = run
	_looks = looks
	value = object.value
	_floats = object.kind in [Lanesmith.LOG, Lanesmith.PAD]
	_hovers = object.kind in [Lanesmith.COIN, Lanesmith.BONUS]
	_pulses = run.get_pulse(object) != null
	var theme := run.get_stage(object.row).theme
	var look := looks.of_object(theme, object)
	_draws_itself = look.model != null and look.model.draws_itself
	_model = _model_of(look, object)
	add_child(_model)
	_cast_shadow(look, object)
	if _pulses:
		_add_signs_of_pulse(object.length)
	if object.kind == Lanesmith.POLICE_CAR:
		for colour: Color in [Color("ff2d3d40"), Color("2d7bff50")]:
			_glows.append(_boxes(true))
			_glows[-1].add_film(Vector3.ZERO, object.length + 0.8, 0.96, colour)
	if object.kind == Lanesmith.GOAL and value == 1 and not _draws_itself:
		var occupant := looks.of_key(theme, "player", 0).as_it_is()
		occupant.rotation.y = PI
		add_child(occupant)


func animate(object: LanesmithObject, seconds: float) -> void:
	var pulse := _run.get_pulse(object) if _pulses else null
	if _draws_itself:
		_model.get_child(0).call(Piece.OWN_DRAWING, object, pulse)
	elif _hovers:
		var phase := seconds * TAU + object.id % 1000
		_model.position.y = 0.06 * sin(phase)
		_model.rotation.y = 0.7 * sin(phase / 2)
	if pulse:
		_show_pulse(pulse, cos(seconds * 33))
	for beat: int in _glows.size():
		_glows[beat].visible = _shadow.visible and int(seconds * 6) % 2 == beat


func _model_of(look: Look, object: LanesmithObject) -> Node3D:
	var fills := object.velocity != 0 or object.kind == Lanesmith.PROP or look.fit == "repeat"
	var model := look.laid_over(object.length) if fills and not _draws_itself else look.as_it_is()
	if object.kind == Lanesmith.SCENERY:
		model.scale *= object.scale
	if object.velocity < 0:
		model.rotation.y = PI
	return model


func _cast_shadow(look: Look, object: LanesmithObject) -> void:
	var size := look.get_size() * _model.scale
	_height = size.y
	_shadow = _boxes(true)
	if _floats:
		if object.velocity != 0:
			_shadow.add_film(Vector3.ZERO, object.length + 0.2, 0.88, Color(1, 1, 1, 0.35))
	elif object.kind == Lanesmith.CHECKPOINT:
		_shadow.add_film(Vector3.ZERO, 0.92, 0.92, Color("ffffffb0"))
		_shadow.add_film(Vector3.ZERO, 0.72, 0.72, Color("ff4f8bd0"))
	elif _hovers:
		_shadow.add_shadow(Vector3.ZERO, Vector3(0.34, 0.26, 0.2))
	elif object.velocity != 0:
		_shadow.add_shadow(Vector3.ZERO, Vector3(object.length, size.y, size.z))
	else:
		_shadow.add_shadow(Vector3.ZERO, size * Vector3(0.85, 1, 0.85))


func _add_signs_of_pulse(length: float) -> void:
	_mark = _boxes(true)
	_mark.add_film(Vector3.ZERO, length - 0.14, 0.66, Color("102c5840"))
	for colour: Color in [Color("ffe14d"), Color("ff3b3b")]:
		_frames.append(_boxes(false))
		for side: float in [-0.46, 0.46]:
			_frames[-1].add(Vector3(0, 0, side), Vector3(length, 0.05, 0.08), colour)


## It eases only while it is off, so that it never looks less than it is.
func _show_pulse(pulse: LanesmithPulse, flutter: float) -> void:
	var easing := maxf(1 - pulse.ticks_since / FALLING_TICKS, 1 - pulse.ticks_left / RISING_TICKS)
	var presence := 1.0 if pulse.on else maxf(easing, 0)
	_shadow.visible = presence > 0.5
	_mark.visible = presence < 1
	_frames[0].visible = pulse.warning and flutter > 0
	_frames[1].visible = pulse.warning and flutter <= 0
	if _draws_itself:
		return
	# As it gives notice, what floats bobs, and anything else peeps out.
	var rise := maxf(presence, 0.3 + 0.05 * flutter) if pulse.warning and not _floats else presence
	_model.visible = rise > 0
	_model.position.y = (rise - 1) * _height + (0.02 * flutter if pulse.warning and _floats else 0.0)


func _boxes(flat: bool) -> Boxes:
	var boxes := Boxes.new(_looks.paint, flat)
	add_child(boxes)
	return boxes
