// Light is worked out for each corner, which leaves a software renderer almost nothing to do for each pixel.
VARYING vec4 shade;
VARYING vec2 onGround;
VARYING vec2 onTexture;

void MAIN()
{
    // A mesh's alpha says how much of a colour is its own, and how much is the instance's paint.
    vec3 colour = COLOR.rgb * mix(INSTANCE_DATA.rgb, vec3(1.0), COLOR.a);
    vec3 facing = normalize(mat3(INSTANCE_MODEL_MATRIX) * NORMAL);
    float sun = clamp(0.70 + dot(facing, vec3(-0.12, 0.30, 0.08)), 0.0, 1.0);
    // Shade leans toward the colour of the sky, as it does out of doors.
    shade = vec4(colour * mix(0.45 * sky, light, sun), INSTANCE_DATA.a);
    vec4 inScene = INSTANCE_MODEL_MATRIX * vec4(VERTEX, 1.0);
    onGround = inScene.xz;
    onTexture = UV0;
    POSITION = VIEWPROJECTION_MATRIX * inScene;
    POSITION.z -= nearer;
}
