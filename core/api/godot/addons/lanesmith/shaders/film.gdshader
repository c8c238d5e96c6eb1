shader_type spatial;
render_mode unshaded;

#include "shade.gdshaderinc"

uniform float opacity = 1.0;

void fragment() {
	ALBEDO = albedo_of(shade, on_field, OUTPUT_IS_SRGB);
	ALPHA = COLOR.a * opacity;
}
