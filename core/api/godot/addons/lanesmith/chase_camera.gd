@tool
extends Camera3D
## Frames the run as Lanesmith's playtest does, and lights scenes of the game's own to match.

const Field := preload("drawing/field.gd")

const YAW := deg_to_rad(13)
const PITCH := deg_to_rad(54)
const DISTANCE := 60.0
const EAGERNESS := 4.0

var _field: Field
var _rows: float
var _row: float
var _sun := DirectionalLight3D.new()
var _surroundings := Environment.new()


func _init(field: Field) -> void:
	_field = field
	_rows = maxf(field.run.get_rules().view_depth - 4, 6)
	_row = _wanted_row()
	projection = PROJECTION_ORTHOGONAL
	rotation = Vector3(-PITCH, YAW, 0)
	current = true
	_sun.basis = basis.inverse() * Basis.looking_at(Vector3(0.12, -0.3, -0.08))
	_sun.light_energy = 0.6
	add_child(_sun)
	_surroundings.background_mode = Environment.BG_COLOR
	_surroundings.ambient_light_source = Environment.AMBIENT_SOURCE_COLOR


func _ready() -> void:
	if not get_world_3d().environment:
		environment = _surroundings


func follow(delta: float) -> void:
	var wanted := _wanted_row()
	# However fast the player hops, they stay in the picture.
	_row = clampf(lerpf(wanted, _row, exp(-EAGERNESS * delta)), wanted - _rows / 3, wanted + _rows)
	position = _field.place_of(_field.width / 2.0, _row, 0) + basis.z * DISTANCE
	far = 2 * (DISTANCE + _rows)

	var columns := _field.width + 0.5
	var across := columns * cos(YAW) + _rows * sin(YAW)
	var along := (columns * sin(YAW) + _rows * cos(YAW)) * sin(PITCH)
	size = maxf(along, across / maxf(get_viewport().get_visible_rect().size.aspect(), 0.2))

	var paint := _field.looks.paint
	_sun.light_color = paint.light
	_surroundings.background_color = paint.sky
	_surroundings.ambient_light_color = (paint.sky * 0.45).lerp(paint.light, 0.7)


func _wanted_row() -> float:
	var row := _field.run.get_state().player.row
	if _field.player.death != Lanesmith.PLAYING:
		return row + 0.5
	var over_line := _field.run.get_motion().scroll_line + _rows / 2 - 1
	return clampf(over_line, row + _rows / 5, row + _rows / 2)
