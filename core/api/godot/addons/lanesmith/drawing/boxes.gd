@tool
extends MultiMeshInstance3D
## Plain boxes in one draw, or flat films: the markings, signals and shadows that are not exported.
## Add them all before it enters the tree.

const Paint := preload("paint.gd")

const SHADOW := Color("101c383d")

static var _box := BoxMesh.new()
static var _plane := PlaneMesh.new()

var _places: Array[Transform3D] = []
var _colours: PackedColorArray = []


func _init(paint: Paint, flat := false) -> void:
	material_override = paint.film if flat else paint.solid
	multimesh = MultiMesh.new()
	multimesh.transform_format = MultiMesh.TRANSFORM_3D
	multimesh.use_colors = true
	multimesh.mesh = _plane as Mesh if flat else _box


func _ready() -> void:
	multimesh.instance_count = _places.size()
	for index: int in _places.size():
		multimesh.set_instance_transform(index, _places[index])
		multimesh.set_instance_color(index, _colours[index].srgb_to_linear())


## [param foot] is the middle of its underside.
func add(foot: Vector3, size: Vector3, colour: Color) -> void:
	_places.append(Transform3D(Basis.from_scale(size), foot + Vector3(0, size.y / 2, 0)))
	_colours.append(colour)


func add_film(middle: Vector3, width: float, depth: float, colour: Color) -> void:
	var size := Vector3(width / _plane.size.x, 1, depth / _plane.size.y)
	_places.append(Transform3D(Basis.from_scale(size), middle + Vector3(0, 0.02, 0)))
	_colours.append(colour)


## Of something of that size, unless it is too low to cast one.
func add_shadow(foot: Vector3, size: Vector3) -> void:
	var reach := 0.4 * minf(size.y, 1)
	if size.y > 0.25:
		add_film(foot + Vector3(reach / 2, 0, 0.03), size.x + reach, size.z + 0.06, SHADOW)
