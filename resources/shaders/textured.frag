// As voxel.frag, with a texture. It is a shader of its own because a software renderer pays for every lookup.
VARYING vec4 shade;
VARYING vec2 onGround;
VARYING vec2 onTexture;

void MAIN()
{
    vec4 texel = texture(colours, onTexture);
    if (texel.a < cutOff)
        discard;
    vec3 colour = shade.rgb * texel.rgb;
    vec2 inside = step(litArea.xz - 0.04, onGround) * step(onGround, litArea.yw + 0.04);
    FRAGCOLOR = vec4(mix(0.74 * colour + 0.15 * sky, colour, inside.x * inside.y) * shade.a, shade.a);
}
