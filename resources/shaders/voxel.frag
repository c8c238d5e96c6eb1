VARYING vec4 shade;
VARYING vec2 onGround;
VARYING vec2 onTexture;

void MAIN()
{
    vec2 inside = step(litArea.xz - 0.04, onGround) * step(onGround, litArea.yw + 0.04);
    FRAGCOLOR = vec4(mix(0.74 * shade.rgb + 0.15 * sky, shade.rgb, inside.x * inside.y) * shade.a, shade.a);
}
