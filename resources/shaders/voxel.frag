VARYING vec4 shade;
VARYING vec2 onGround;

void MAIN()
{
    vec2 inside = step(litArea.xz - 0.04, onGround) * step(onGround, litArea.yw + 0.04);
    vec3 light = mix(vec3(0.74, 0.79, 0.85), vec3(1.0), inside.x * inside.y);
    FRAGCOLOR = vec4(shade.rgb * light * shade.a, shade.a);
}
