@tool
extends Node3D
## The player or the ghost. Its origin stays on the ground, under the arc of a hop.

const Boxes := preload("boxes.gd")
const Look := preload("look.gd")
const Looks := preload("looks.gd")

## By Lanesmith.Hop.
const TURNS: Array[float] = [0, PI, PI / 2, -PI / 2]
const SECONDS_TO_SETTLE := 0.08

## PLAYING while it lives. It takes any ending, and keeps only deaths.
var death := Lanesmith.PLAYING:
	set(ending):
		var dead := ending not in [Lanesmith.PLAYING, Lanesmith.FINISHED, Lanesmith.STOPPED]
		death = ending if dead else Lanesmith.PLAYING
var shielded := false

var _looks: Looks
var _is_ghost: bool
var _look: Look
var _model: Node3D
var _body := Node3D.new()
var _shadow: Boxes
var _bubble := MeshInstance3D.new()
var _turn := 0.0
var _since_landing := INF
var _since_death := 0.0


func _init(looks: Looks, is_ghost: bool) -> void:
	_looks = looks
	_is_ghost = is_ghost
	_shadow = Boxes.new(looks.paint, true)
	_shadow.add_shadow(Vector3.ZERO, Vector3(0.5, 0.6, 0.55))
	_bubble.mesh = SphereMesh.new()
	_bubble.material_override = looks.paint.ghost
	_bubble.transform = Transform3D(Basis.from_scale(Vector3.ONE * 1.25), Vector3(0, 0.4, 0))
	_body.add_child(_bubble)
	add_child(_shadow)
	add_child(_body)


func wear(theme: String) -> void:
	var look := _looks.of_key(theme, "player", 0)
	if look == _look or (_look and _look.is_own):
		return
	if _model:
		_model.free()
	_look = look
	_model = look.as_it_is()
	_body.add_child(_model)
	for part: GeometryInstance3D in _model.find_children("", "GeometryInstance3D", true, false):
		if _is_ghost:
			part.material_override = _looks.paint.ghost
		elif look.is_built_in:
			# To an eye that confuses red and green, the fox is the colour of the grass.
			part.material_overlay = _looks.paint.outline


## [param flow] is the velocity of its lane.
func act(facing: Lanesmith.Hop, hop_progress: float, flow: float, delta: float) -> void:
	_since_landing = _since_landing + delta if hop_progress >= 1 else 0.0
	_since_death = _since_death + delta if death != Lanesmith.PLAYING else 0.0
	_turn = rotate_toward(_turn, TURNS[facing], 40 * delta)
	var tall := 1 + 0.22 * _arc(hop_progress) - 0.25 * _arc(_since_landing / SECONDS_TO_SETTLE)
	# A ghost is a little smaller, so that it does not flicker on the tile that the player is on.
	_body.scale = Vector3(1 / sqrt(tall), tall, 1 / sqrt(tall)) * (0.96 if _is_ghost else 1.0)
	_body.position = Vector3(0, 0.45 * _arc(hop_progress), 0)
	_body.rotation.y = _turn
	_bubble.visible = shielded
	_shadow.visible = not _is_ghost and death == Lanesmith.PLAYING
	_act_death(flow)


func _act_death(flow: float) -> void:
	match death:
		Lanesmith.HIT_BY_CAR, Lanesmith.HIT_BY_HAZARD:
			_flatten(_after(0, 0.05))
		Lanesmith.HIT_BY_POLICE: # Tossed over the roof, spinning.
			_flatten(_after(0.67, 0.05))
			_body.position += Vector3(1.5 * signf(flow) * _after(0, 0.7), 2.4 * _arc(_after(0, 0.7)), 0)
			_body.rotation.y += 5 * PI * _after(0, 0.7)
		Lanesmith.HIT_BY_TRAIN: # Pressed flat on the engine, and taken along.
			_body.position.x = flow * minf(_since_death, 3)
			_body.scale = Vector3(0.3, 1.7, 1.4)
			_body.rotation.y = 0
		Lanesmith.DROWNED:
			_body.position.y -= 1.4 * _after(0.08, 0.37)
		Lanesmith.CARRIED_AWAY: # Still on the log, and looking about for a way off.
			_body.rotation.y += 1.2 * sin(14 * _since_death)
		Lanesmith.LEFT_BEHIND, Lanesmith.OUT_OF_TIME: # Whirled away.
			_body.position += Vector3(0, 20, 12) * _after(0.2, 1.5) ** 2
			_body.rotation.y += 12 * PI * _after(0, 1.7)


func _flatten(share: float) -> void:
	_body.scale = Vector3(1 + 0.6 * share, 1 - 0.88 * share, 1 + 0.3 * share)
	_body.position.y *= 1 - share


## Goes from 0 to 1 in so many seconds, beginning [param delay] after the death.
func _after(delay: float, seconds: float) -> float:
	return clampf((_since_death - delay) / seconds, 0, 1)


static func _arc(progress: float) -> float:
	return sin(PI * clampf(progress, 0, 1))
