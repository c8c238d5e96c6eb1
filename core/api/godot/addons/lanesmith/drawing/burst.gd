@tool
extends CPUParticles3D
## A handful of flying chips, which frees itself.

const Paint := preload("paint.gd")

## How many, their speed, the spread in degrees, gravity, seconds, size, and colours.
const KINDS: Dictionary[String, Array] = {
	"dust": [5, 1.5, 80, 2, 0.3, 0.11, ["f4f1e4", "e4e8d4", "ffffff"]],
	"splash": [34, 6.7, 20, 16, 0.85, 0.2, ["ffffff", "bfeaff", "7fd4ff"]],
	"crash": [28, 6.5, 40, 15, 0.8, 0.19, ["ff8324", "f6f7fb", "ffb066"]],
	"sparkle": [14, 4.8, 30, 8, 0.6, 0.15, ["ffd21f", "fff2a8", "ffffff"]],
	"confetti": [56, 8.3, 35, 9, 1.5, 0.17, ["ff5a8a", "ffd21f", "3dc8ff"]],
}


func _init(key: String, paint: Paint) -> void:
	var kind := KINDS[key]
	amount = kind[0]
	initial_velocity_max = kind[1]
	initial_velocity_min = 0.45 * initial_velocity_max
	spread = kind[2]
	gravity.y = -kind[3]
	lifetime = kind[4]
	scale_amount_max = kind[5]
	scale_amount_min = 0.7 * scale_amount_max
	color_initial_ramp = Gradient.new()
	color_initial_ramp.interpolation_mode = Gradient.GRADIENT_INTERPOLATE_CONSTANT
	color_initial_ramp.offsets = [0, 0.33, 0.67]
	for index: int in 3:
		color_initial_ramp.set_color(index, Color(str(kind[6][index])).srgb_to_linear())

	scale_amount_curve = Curve.new()
	scale_amount_curve.add_point(Vector2(0.67, 1))
	scale_amount_curve.add_point(Vector2(1, 0))
	mesh = BoxMesh.new()
	material_override = paint.solid
	direction = Vector3.UP
	explosiveness = 1
	one_shot = true
	finished.connect(queue_free)
