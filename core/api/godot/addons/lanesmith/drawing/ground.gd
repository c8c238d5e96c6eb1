@tool
extends Node3D
## One row's tiles, its markings, and what grows on it by itself. Its origin is on the surface.

const Boxes := preload("boxes.gd")
const Look := preload("look.gd")
const Looks := preload("looks.gd")

const VARIANTS := 8
const TILES_PER_RIPPLE := 2
## After so many, the ripples repeat.
const RIPPLE_CYCLE := 5

var surface: float
var standing: float

var _run: LanesmithRun
var _looks: Looks
var _row: int
var _columns: Vector2i
var _lane: LanesmithLane
var _chunk: int
var _theme: String
var _width: int
var _solids: Boxes
var _films: Boxes
## What a belt or a river moves along.
var _flow := Node3D.new()
## Those of a rail that is red, for each of the two beats of its lamps.
var _warnings: Array[Boxes] = []


func _init(run: LanesmithRun, looks: Looks, row: int, columns: Vector2i) -> void:
	_run = run
	_looks = looks
	_row = row
	_columns = columns
	_lane = run.get_lane(row)
	_chunk = _lane.chunk.index
	_theme = run.get_stage(row).theme
	_width = run.get_state().width
	_solids = _boxes_in(self)
	_films = _boxes_in(self, true)
	add_child(_flow)
	var built_in := _lay_tiles()
	match _lane.kind:
		Lanesmith.GRASS:
			if built_in and row % 2 != 0:
				_films.add_film(Vector3(_middle(), -0.01, 0), _length(), 1, Color(0, 0, 0, 0.05))
			_grow_meadow()
		Lanesmith.ROAD, Lanesmith.POLICE when built_in:
			_mark_road()
		Lanesmith.RAIL:
			_put_up_signals()
		Lanesmith.RIVER, Lanesmith.POND:
			_ripple()
		Lanesmith.BELT:
			_edge_belt()


func is_of(lane: LanesmithLane, columns: Vector2i) -> bool:
	return columns == _columns and lane.chunk.index == _chunk and lane.kind == _lane.kind


## [param late] is how many seconds the picture is after the run's tick.
func animate(lane: LanesmithLane, seconds: float, late: float) -> void:
	match lane.kind:
		Lanesmith.BELT:
			_flow.position.x = _run.get_tile_edge(_row) + lane.velocity * late
		Lanesmith.RIVER:
			_flow.position.x = fposmod(lane.velocity / 2 * seconds, TILES_PER_RIPPLE * RIPPLE_CYCLE)
		Lanesmith.RAIL:
			for beat: int in 2:
				_warnings[beat].visible = lane.warning and int(seconds * 7.5) % 2 == beat


## Gives whether they are the built-in ones.
func _lay_tiles() -> bool:
	var key := Looks.GROUNDS[_lane.kind]
	var stripe := _looks.of_key(_theme, key, posmod(_row, VARIANTS))
	surface = stripe.surface
	standing = stripe.standing
	var runs := _lane.kind == Lanesmith.BELT
	var turn := Basis(Vector3.UP, PI if runs and _lane.velocity < 0 else 0.0)
	var tiles: Dictionary[Look, Array] = {}
	for column: int in range(_columns.x - 1, _columns.y):
		# A belt's tiles move from column to column, and must not change as they do.
		var alike := runs or stripe.is_built_in or stripe.is_own
		var look := stripe if alike else _looks.of_key(_theme, key, _roll(column, 2, VARIANTS))
		_note(tiles, look, Transform3D(turn, Vector3(column + 0.5, 0, 0)))
	_scatter(tiles, _flow if runs else self as Node3D)
	_add_strip(_solids, Vector3(0, -0.66, 0), 0.32, 1, Color("262a35")) # Closes any gaps.
	return stripe.is_built_in


func _grow_meadow() -> void:
	var objects := _run.get_objects_in(_row, _row + 1, _columns.x, _columns.y)
	var growth: Dictionary[Look, Array] = {}
	for column: int in range(_columns.x, _columns.y):
		var percent := _roll(column, 0, 100)
		var outside := maxi(-column, column - _width + 1)
		var tree := outside > 0 and percent < (55 if outside == 1 else 26) and _has_room(objects, column)
		if tree or percent >= 95:
			var look := _looks.of_key(_theme, "tree" if tree else "wild_flowers", _roll(column, 1, VARIANTS))
			var foot := Vector3(column + 0.5, 0, 0)
			_note(growth, look, Transform3D(Basis(), foot))
			_films.add_shadow(foot, look.get_size() * Vector3(0.85, 1, 0.85))
	_scatter(growth, self)


## What moves along the row comes and goes through a clearing.
static func _has_room(objects: Array[LanesmithObject], column: int) -> bool:
	for object: LanesmithObject in objects:
		if object.velocity != 0 or absf(object.x - column - 0.5) < (object.length + 1) / 2:
			return false
	return true


func _mark_road() -> void:
	for side: int in [-1, 1]:
		if _run.get_lane(_row + side).kind not in [Lanesmith.ROAD, Lanesmith.POLICE]:
			_add_strip(_solids, Vector3(0, 0, -0.45 * side), 0.03, 0.1, Color("7a8197"))
		elif side == 1:
			for column: int in range(_columns.x & ~1, _columns.y, 2):
				_solids.add(Vector3(column + 0.5, 0, -0.5), Vector3(0.9, 0.01, 0.08), Color("c9cedd"))


func _put_up_signals() -> void:
	_warnings = [_warning(), _warning()]
	for column: int in [1, _width - 1]:
		var post := Vector3(column, 0, 0.48)
		_solids.add(post, Vector3(0.1, 0.82, 0.1), Color("f6f7fb"))
		_solids.add(post + Vector3(0, 0.3, 0), Vector3(0.11, 0.22, 0.11), Color("e02f3c"))
		_solids.add(post + Vector3(0, 0.82, 0), Vector3(0.62, 0.3, 0.12), Color("22242e"))
		for beat: int in 2:
			var lamp := post + Vector3(0.32 * beat - 0.16, 0.97, 0)
			_add_lamp(_solids, lamp, 0.2, Color("59303a"))
			_add_lamp(_warnings[beat], lamp, 0.3, Color("ffe9c4"))
			_add_lamp(_warnings[1 - beat], lamp, 0.22, Color("ff3b3b"))


## Red alone is lost on some eyes, so the lane also gets edges of hazard tape.
func _warning() -> Boxes:
	var tape := _boxes_in(self)
	_boxes_in(tape, true).add_film(Vector3(_middle(), 0, 0), _length(), 1, Color("ff2a2a70"))
	for side: float in [-0.42, 0.42]:
		_add_strip(tape, Vector3(0, 0, side), 0.09, 0.15, Color("20222b"))
		for column: int in range(_columns.x, _columns.y):
			tape.add(Vector3(column + 0.5, 0, side), Vector3(0.55, 0.1, 0.16), Color("ffe14d"))
	return tape


func _ripple() -> void:
	var ripples := _boxes_in(_flow, true)
	var first := floori(float(_columns.x) / TILES_PER_RIPPLE) - RIPPLE_CYCLE
	for ripple: int in range(first, ceili(float(_columns.y) / TILES_PER_RIPPLE)):
		var nth := posmod(ripple, RIPPLE_CYCLE)
		var x := ripple * TILES_PER_RIPPLE + _roll(nth, 0, 120) / 100.0
		ripples.add_film(Vector3(x, 0, _roll(nth, 1, 72) / 100.0 - 0.36), 0.5, 0.07, Color(1, 1, 1, 0.4))
	if _lane.kind == Lanesmith.RIVER:
		# White water, where it carries its rider off the field.
		for nth: int in [-1, 0, 1]:
			var size := 0.18 + _roll(nth, 2, 14) / 100.0
			_solids.add(Vector3(_downstream(0.15), 0, nth * 0.32), Vector3(size, size / 2, size), Color.WHITE)


func _edge_belt() -> void:
	for side: float in [-0.45, 0.45]:
		_add_strip(_solids, Vector3(0, 0, side), 0.05, 0.08, Color("aab2c2"))
	_solids.add(Vector3(_downstream(0.06), 0, 0), Vector3(0.12, 0.07, 0.98), Color("ff5a52"))


static func _note(places: Dictionary[Look, Array], look: Look, place: Transform3D) -> void:
	places.get_or_add(look, [] as Array[Transform3D])
	places[look].append(place)


static func _scatter(places: Dictionary[Look, Array], parent: Node) -> void:
	for look: Look in places:
		if look.model:
			parent.add_child(look.model.scatter(places[look]))


func _boxes_in(parent: Node, flat := false) -> Boxes:
	var boxes := Boxes.new(_looks.paint, flat)
	parent.add_child(boxes)
	return boxes


func _add_strip(boxes: Boxes, foot: Vector3, height: float, depth: float, colour: Color) -> void:
	boxes.add(foot + Vector3(_middle(), 0, 0), Vector3(_length(), height, depth), colour)


static func _add_lamp(boxes: Boxes, middle: Vector3, size: float, colour: Color) -> void:
	boxes.add(middle - Vector3(0, size / 2, 0), Vector3.ONE * size, colour)


func _middle() -> float:
	return (_columns.x + _columns.y) / 2.0


func _length() -> float:
	return _columns.y - _columns.x


func _downstream(beyond: float) -> float:
	return _width + beyond if _lane.velocity > 0 else -beyond


## For decoration only. The same each time that the row is laid.
func _roll(column: int, purpose: int, sides: int) -> int:
	return hash([_row, column, purpose]) % sides
