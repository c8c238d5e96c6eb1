shader_type spatial;
render_mode unshaded, cull_disabled;

#include "shade.gdshaderinc"

uniform sampler2D smooth_colours : filter_linear_mipmap, hint_default_white;
uniform sampler2D blocky_colours : filter_nearest, hint_default_white;
uniform float cut_off;

void fragment() {
	vec4 texel = texture(smooth_colours, UV) * texture(blocky_colours, UV);
	if (texel.a < cut_off) {
		discard;
	}
	ALBEDO = albedo_of(shade * texel.rgb, on_field, OUTPUT_IS_SRGB);
}
