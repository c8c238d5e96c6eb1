@tool
extends RefCounted
## The materials of one game, which share its light.

const OUTLINE_WIDTH := 0.022

var solid := _material_of(preload("../shaders/solid.gdshader"))
## For what is see-through.
var film := _material_of(preload("../shaders/film.gdshader"))
var ghost := _material_of(preload("../shaders/film.gdshader"))
var outline: ShaderMaterial
var sky: Color
var light: Color

var _across: Vector4
var _lit: Array[ShaderMaterial] = [solid, film, ghost]


func _init() -> void:
	ghost.set_shader_parameter("opacity", 0.5)
	for corner: Vector2 in [Vector2(1, 1), Vector2(1, -1), Vector2(-1, 1), Vector2(-1, -1)]:
		var shifted := _material_of(preload("../shaders/outline.gdshader"))
		shifted.set_shader_parameter("shift", corner * OUTLINE_WIDTH)
		shifted.next_pass = outline
		outline = shifted


## What stands in for a material that Godot imported from a model.
func instead_of(imported: BaseMaterial3D) -> ShaderMaterial:
	if not imported.albedo_texture and imported.cull_mode == BaseMaterial3D.CULL_BACK:
		return solid
	var material := _material_of(preload("../shaders/textured.gdshader"))
	# The filters that take the nearest texel have the even numbers.
	var colours := "blocky_colours" if imported.texture_filter % 2 == 0 else "smooth_colours"
	material.set_shader_parameter(colours, imported.albedo_texture)
	if imported.transparency == BaseMaterial3D.TRANSPARENCY_ALPHA_SCISSOR:
		material.set_shader_parameter("cut_off", imported.alpha_scissor_threshold)
	_lit.append(material)
	_light_up(material)
	return material


## [param field] is where the field lies in the world.
func set_light(new_sky: Color, new_light: Color, field: Transform3D, width: int) -> void:
	var inward := field.affine_inverse()
	var across := Vector4(inward.basis.x.x, inward.basis.y.x, inward.basis.z.x, inward.origin.x) / width
	if [new_sky, new_light, across] != [sky, light, _across]:
		sky = new_sky
		light = new_light
		_across = across
		for material: ShaderMaterial in _lit:
			_light_up(material)


func _light_up(material: ShaderMaterial) -> void:
	material.set_shader_parameter("sky", Vector3(sky.r, sky.g, sky.b))
	material.set_shader_parameter("light", Vector3(light.r, light.g, light.b))
	material.set_shader_parameter("across", _across)


static func _material_of(shader: Shader) -> ShaderMaterial:
	var material := ShaderMaterial.new()
	material.shader = shader
	return material
