shader_type spatial;
render_mode unshaded;

#include "shade.gdshaderinc"

void fragment() {
	ALBEDO = albedo_of(shade, on_field, OUTPUT_IS_SRGB);
}
