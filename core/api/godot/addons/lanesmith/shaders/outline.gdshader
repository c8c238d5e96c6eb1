// The back of a model, shifted across the picture. Four of these outline it.
shader_type spatial;
render_mode unshaded, cull_front, skip_vertex_transform;

uniform vec2 shift;

void vertex() {
	VERTEX = (MODELVIEW_MATRIX * vec4(VERTEX, 1.0)).xyz + vec3(shift, 0.0);
}

void fragment() {
	ALBEDO = vec3(0.02, 0.02, 0.03);
}
