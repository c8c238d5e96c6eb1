// The flat light of Lanesmith's playfield. It is worked out in sRGB, so every renderer gives the same colours.

uniform vec3 sky;
uniform vec3 light;
// A place's dot product with this is 0 at the field's left edge, and 1 at its right.
uniform vec4 across;

varying vec3 shade;
varying float on_field;

vec3 shade_of(vec3 linear, vec3 facing) {
	vec3 colour = mix(12.92 * linear, 1.055 * pow(linear, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, linear));
	float sun = clamp(0.70 + dot(normalize(facing), vec3(-0.12, 0.30, 0.08)), 0.0, 1.0);
	return colour * mix(0.45 * sky, light, sun);
}

// What lies beside the field is in a haze.
vec3 albedo_of(vec3 colour, float place, bool srgb) {
	vec3 seen = abs(place - 0.5) < 0.504 ? colour : 0.74 * colour + 0.15 * sky;
	return srgb ? seen : mix(seen / 12.92, pow((seen + 0.055) / 1.055, vec3(2.4)), step(0.04045, seen));
}

void vertex() {
	shade = shade_of(COLOR.rgb, mat3(MODEL_MATRIX) * NORMAL);
	on_field = dot(MODEL_MATRIX * vec4(VERTEX, 1.0), across);
}
