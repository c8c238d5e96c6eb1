@tool
extends RefCounted
## One variant of a look, as looks.json describes it.

const Piece := preload("piece.gd")

var fit := "fixed"
## Null for what is not drawn.
var model: Piece
var head: Piece
var tail: Piece
## The tiles that each piece stands for.
var length := 1.0
var head_length := 0.0
var tail_length := 0.0
## Of a ground: the height of its model, and of feet on it.
var surface := 0.0
var standing := 0.0
## Of a ground or the player: whether it is Lanesmith's, which goes with markings or an outline.
var is_built_in := false
var is_own := false


func as_it_is() -> Node3D:
	return laid_over(head_length + length + tail_length)


## Its pieces, from +x back, making up so many tiles.
func laid_over(tiles: float) -> Node3D:
	var ends := head_length + tail_length
	var repeats := fit == "repeat" or (fit == "auto" and tiles > 2 * length)
	var pieces: Array[Piece] = []
	pieces.resize(maxi(roundi((tiles - ends) / length) if repeats else 1, 0 if ends else 1))
	pieces.fill(model)
	var whole := ends + pieces.size() * length

	var group := Node3D.new()
	group.scale.x = tiles / whole
	var nose := _lay(group, head, whole / 2, head_length)
	for piece: Piece in pieces:
		nose = _lay(group, piece, nose, length)
	_lay(group, tail, nose, tail_length)
	return group


## The size of what casts its shadow.
func get_size() -> Vector3:
	return Vector3(model.bounds.size.x, model.bounds.end.y, model.bounds.size.z) if model else Vector3.ZERO


static func _lay(group: Node3D, piece: Piece, nose: float, tiles: float) -> float:
	if piece:
		var node := piece.make()
		node.position.x += nose - tiles / 2
		group.add_child(node)
	return nose - tiles
