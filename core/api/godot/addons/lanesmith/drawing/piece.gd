@tool
extends RefCounted
## One model: an exported one, or a scene of the game's own.

const Paint := preload("paint.gd")

## A scene that has this method is told of its object in each frame, and left to show it.
const OWN_DRAWING := &"_lanesmith_draw"

var bounds: AABB
var draws_itself: bool

var _scene: PackedScene
var _mesh: ArrayMesh


## With [param paint], it is taken for an exported model, and is lit as in Lanesmith.
func _init(scene: PackedScene, paint: Paint = null) -> void:
	var root := scene.instantiate()
	bounds = _bounds_of(root)
	# In the editor, the scene's script does not run.
	draws_itself = root.has_method(OWN_DRAWING) and not Engine.is_editor_hint()
	if paint:
		var model: MeshInstance3D = root.find_children("", "MeshInstance3D")[0]
		_mesh = _painted(model.mesh, paint)
	else:
		_scene = scene
	root.free()


func make() -> Node3D:
	if _scene:
		return _scene.instantiate()
	var node := MeshInstance3D.new()
	node.mesh = _mesh
	return node


## Copies that never change, in one draw if they can be.
func scatter(places: Array[Transform3D]) -> Node3D:
	if _scene:
		var group := Node3D.new()
		for place: Transform3D in places:
			var copy := make()
			copy.transform = place * copy.transform
			group.add_child(copy)
		return group
	var copies := MultiMeshInstance3D.new()
	copies.multimesh = MultiMesh.new()
	copies.multimesh.transform_format = MultiMesh.TRANSFORM_3D
	copies.multimesh.use_colors = true
	copies.multimesh.mesh = _mesh
	copies.multimesh.instance_count = places.size()
	for index: int in places.size():
		copies.multimesh.set_instance_transform(index, places[index])
		copies.multimesh.set_instance_color(index, Color.WHITE)
	return copies


## The copy also leaves out the coarser meshes of the import, which lose the details of a box.
static func _painted(imported: Mesh, paint: Paint) -> ArrayMesh:
	var mesh := ArrayMesh.new()
	for surface: int in imported.get_surface_count():
		var material: BaseMaterial3D = imported.surface_get_material(surface)
		mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, imported.surface_get_arrays(surface))
		mesh.surface_set_material(surface, paint.instead_of(material))
	return mesh


static func _bounds_of(node: Node) -> AABB:
	var model := node as MeshInstance3D
	var all := model.get_aabb() if model else AABB()
	for child: Node in node.get_children():
		all = all.merge(_bounds_of(child))
	var spatial := node as Node3D
	return spatial.transform * all if spatial else all
