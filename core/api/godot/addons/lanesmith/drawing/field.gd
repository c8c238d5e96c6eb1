@tool
extends Node3D
## Draws a run: keeps a node for each row and each object in the picture, and for the figures.

signal object_shown(object: LanesmithObject, node: Node3D)

const Body := preload("body.gd")
const Figure := preload("figure.gd")
const Ground := preload("ground.gd")
const Looks := preload("looks.gd")

## A float holds this many rows to a thousandth of a tile. Beyond them, the origin moves up.
const ROWS_PER_ORIGIN := 8192
## How far from the player a camera is given anything to see, in tiles.
const FARTHEST := 64.0
const TALLEST := 1.5

var run: LanesmithRun
var looks: Looks
var width: int
var player: Figure

var _ghost: Figure
var _origin := 0
var _seconds := 0.0
var _columns := Vector2i()
var _grounds: Dictionary[int, Ground] = {}
var _bodies: Dictionary[int, Body] = {}


func _init(shown: LanesmithRun, its_looks: Looks) -> void:
	run = shown
	looks = its_looks
	width = run.get_state().width
	player = Figure.new(looks, false)
	_ghost = Figure.new(looks, true)
	add_child(player)
	add_child(_ghost)


func place_of(x: float, row: float, height: float) -> Vector3:
	return Vector3(x, height, _origin - row)


func theme_at(row: int) -> String:
	return run.get_stage(row).theme


func standing_at(row: int) -> float:
	return looks.of_key(theme_at(row), Looks.GROUNDS[run.get_lane(row).kind], 0).standing


func move_figures(delta: float) -> void:
	var pose := run.get_state().player
	var progress := run.get_progress()
	_origin = snappedi(pose.row, ROWS_PER_ORIGIN)
	player.death = progress.death if progress and pose.ending == Lanesmith.PLAYING else pose.ending
	player.shielded = run.get_shield() > 0
	_move(player, pose, run.get_motion(), delta)
	var ghost := run.get_ghost()
	_ghost.visible = ghost != null
	if ghost:
		_ghost.death = ghost.ending
		_move(_ghost, ghost, run.get_ghost_motion(), delta)


## Without a camera, it draws the view of the rules.
func fill_picture(camera: Camera3D, delta: float) -> void:
	_seconds += delta
	var seen := _seen_by(camera) if camera else _seen_by_rules()
	var first := _origin - ceili(seen.end.y)
	var end := _origin - floori(seen.position.y) + 1
	# The library's objects are those of its last whole tick.
	var late := run.get_motion().fraction / Lanesmith.TICKS_PER_SECOND
	_take_light(_origin - seen.get_center().y)
	_widen(floori(seen.position.x), ceili(seen.end.x))
	_draw_grounds(first, end, late)
	_draw_bodies(run.get_objects_in(first, end, seen.position.x, seen.end.x), late)


func _move(figure: Figure, pose: LanesmithPose, motion: LanesmithMotion, delta: float) -> void:
	var height := lerpf(standing_at(roundi(motion.from_row)), standing_at(pose.row), motion.hop_progress)
	figure.position = place_of(motion.x, motion.row, height)
	figure.wear(theme_at(pose.row))
	figure.act(pose.facing, motion.hop_progress, run.get_lane(pose.row).velocity, delta)


## In x and z: all ground from which anything can reach into the picture.
func _seen_by(camera: Camera3D) -> Rect2:
	var picture := camera.get_viewport().get_visible_rect().size
	var inward := global_transform.affine_inverse()
	var middle := Vector2(player.position.x, player.position.z)
	var seen := Rect2(middle, Vector2.ZERO)
	for corner: Vector2 in [Vector2(0, 0), Vector2(1, 0), Vector2(0, 1), Vector2(1, 1)]:
		var eye := inward * camera.project_ray_origin(corner * picture)
		var ray := inward.basis * camera.project_ray_normal(corner * picture)
		for height: float in [0.0, TALLEST]:
			# A ray that goes over the horizon is taken to come down far away.
			var place := eye + ray * (height - eye.y) / minf(ray.y, -0.001)
			seen = seen.expand(Vector2(place.x, place.z))
	return seen.grow(1).intersection(Rect2(middle, Vector2.ZERO).grow(FARTHEST))


func _seen_by_rules() -> Rect2:
	var view := run.get_state().view
	return Rect2(view.left, _origin - view.end_row, view.right - view.left, view.end_row - view.first_row)


## It fades from one theme's to the next as the picture's middle crosses from row to row.
func _take_light(row: float) -> void:
	var behind := theme_at(floori(row))
	var ahead := theme_at(floori(row) + 1)
	var share := row - floorf(row)
	var sky := looks.colour_of(behind, "sky").lerp(looks.colour_of(ahead, "sky"), share)
	var light := looks.colour_of(behind, "light").lerp(looks.colour_of(ahead, "light"), share)
	looks.paint.set_light(sky, light, global_transform, width)


## With room to spare, since it has every row laid again.
func _widen(left: int, right: int) -> void:
	if left < _columns.x or right > _columns.y:
		_columns = Vector2i(mini(left - 2, _columns.x), maxi(right + 2, _columns.y))


func _draw_grounds(first: int, end: int, late: float) -> void:
	var before := _grounds
	_grounds = {}
	for row: int in range(first, end):
		var lane := run.get_lane(row)
		var ground: Ground = before.get(row)
		if ground and ground.is_of(lane, _columns):
			before.erase(row)
		else:
			ground = Ground.new(run, looks, row, _columns)
			add_child(ground)
		_grounds[row] = ground
		ground.position = place_of(0, row, ground.surface)
		ground.animate(lane, _seconds, late)
	for gone: Ground in before.values():
		gone.free()


func _draw_bodies(objects: Array[LanesmithObject], late: float) -> void:
	var before := _bodies
	_bodies = {}
	for object: LanesmithObject in objects:
		var body: Body = before.get(object.id)
		if body and body.value == object.value:
			before.erase(object.id)
		else:
			body = Body.new(run, looks, object)
			add_child(body)
			object_shown.emit(object, body)
		_bodies[object.id] = body
		var ground := _grounds[object.row]
		var height := ground.surface if object.kind <= Lanesmith.LOG else ground.standing
		body.position = place_of(object.x + object.velocity * late, object.row + object.ahead, height)
		body.animate(object, _seconds)
	for gone: Body in before.values():
		gone.hide()
		gone.queue_free()
