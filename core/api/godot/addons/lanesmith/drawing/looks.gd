@tool
extends RefCounted
## A folder of exported looks, under the scenes of the game's own.

const Look := preload("look.gd")
const Looks := preload("looks.gd")
const Paint := preload("paint.gd")
const Piece := preload("piece.gd")

## By Lanesmith.LaneKind.
const GROUNDS: Array[String] = ["grass", "road", "police", "rail", "river", "pond", "belt"]
## By Lanesmith.ObjectKind.
const KINDS: Array[String] = [
	"tree", "rock", "pad", "car", "truck", "police_car", "train", "log",
	"coin", "checkpoint", "bonus", "prop", "scenery", "hazard", "barrier", "goal",
]

var paint := Paint.new()
var scenes: Dictionary[String, PackedScene] = {}:
	set(value):
		scenes = value.duplicate()
		_looks.clear()

var _folder: String
var _themes: Dictionary[String, Dictionary] = {}
var _looks: Dictionary[Array, Look] = {}
var _pieces: Dictionary[String, Piece] = {}
var _sounds: Dictionary[String, AudioStream] = {}


## Null if the file is none of Lanesmith's.
static func read(path: String) -> Looks:
	var parsed: Variant = JSON.parse_string(FileAccess.get_file_as_string(path))
	var manifest: Dictionary = parsed if parsed is Dictionary else {}
	if manifest.get("type") != "lanesmith-looks" or manifest.get("format") != 2:
		push_error("%s is not a list of looks in format 2. Export the pack again." % path)
		return null
	var looks := Looks.new()
	looks._folder = path.get_base_dir()
	for theme: Dictionary in manifest.themes:
		looks._themes[theme.id] = theme
	return looks


## A name counts before a kind.
func of_object(theme: String, object: LanesmithObject) -> Look:
	var exported: Dictionary = _theme(theme).looks
	var named := object.name in scenes or object.name in exported
	return of_key(theme, object.name if named else KINDS[object.kind], object.variant)


func of_key(theme: String, key: String, variant: int) -> Look:
	var known: Array = [theme, key, variant]
	if known not in _looks:
		var exported: Dictionary = _theme(theme).looks
		var variants: Array = exported.get(key, [{}])
		var written: Dictionary = variants[variant % variants.size()]
		_looks[known] = _look_of(written, scenes.get(key) as PackedScene)
	return _looks[known]


## Its "sky" or its "light".
func colour_of(theme: String, key: String) -> Color:
	return Color(str(_theme(theme)[key]))


func sound_of(theme: String, key: String) -> AudioStream:
	var file: String = _theme(theme).sounds[key]
	if file not in _sounds:
		_sounds[file] = load(_folder.path_join(file))
	return _sounds[file]


func _theme(id: String) -> Dictionary:
	return _themes.get(id, _themes[""])


func _look_of(written: Dictionary, own: PackedScene) -> Look:
	var look := Look.new()
	look.surface = written.get("surface", 0.0)
	look.standing = written.get("standing", 0.0)
	if own:
		look.is_own = true
		look.model = Piece.new(own)
		look.fit = "auto"
		look.length = look.get_size().x if look.get_size().x > 0.1 else 1.0
		return look
	look.is_built_in = written.get("built_in", true)
	look.fit = written.get("fit", "fixed")
	look.model = _piece_of(written, "model")
	look.head = _piece_of(written, "head")
	look.tail = _piece_of(written, "tail")
	look.length = written.get("length", 1.0)
	look.head_length = written.get("head_length", 0.0)
	look.tail_length = written.get("tail_length", 0.0)
	return look


func _piece_of(written: Dictionary, part: String) -> Piece:
	var file: String = written.get(part, "")
	if file not in _pieces:
		var scene: PackedScene = load(_folder.path_join(file)) if file else null
		_pieces[file] = Piece.new(scene, paint) if scene else null
	return _pieces[file]
