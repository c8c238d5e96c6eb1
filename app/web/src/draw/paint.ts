// The flat light of the editor's playfield. It is worked out in sRGB.

import {
  BackSide,
  type BufferGeometry,
  type MeshStandardMaterial,
  NoColorSpace,
  ShaderMaterial,
  Vector2,
  Vector3,
} from "three";

/** A film lies over what is behind it, and a ghost hides its own far side too. An outline is the back of a model. */
export type Finish = "solid" | "tile" | "film" | "ghost" | "outline";

/** Shared by all materials. */
export class Light {
  readonly sky = { value: new Vector3() };
  readonly sun = { value: new Vector3() };
  readonly fieldWidth = { value: 0 };
  /** The least and the greatest z that are clear of mist. */
  readonly clear = { value: new Vector2() };
}

const vertexShader = `
attribute vec4 place; // Its w is the turn about y.
attribute vec3 stretch;
attribute vec4 tint;
uniform vec3 sky, sun, base;
varying vec4 shade;
varying vec2 ground, texel;

vec3 turned(vec3 v) {
  return vec3(cos(place.w) * v.x + sin(place.w) * v.z, v.y, cos(place.w) * v.z - sin(place.w) * v.x);
}

void main() {
  vec3 linear = base;
#if defined(USE_COLOR) || defined(USE_COLOR_ALPHA)
  linear *= color.rgb;
#endif
  vec3 colour = mix(12.92 * linear, 1.055 * pow(linear, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, linear));
  float lit = clamp(0.70 + dot(normalize(turned(normal / stretch)), vec3(-0.12, 0.30, 0.08)), 0.0, 1.0);
  vec3 world = place.xyz + turned(position * stretch);
#ifdef TILE
  // The faces between two tiles would show through as a seam.
  if (abs(normal.x) > 0.99 && abs(position.x) > 0.495) world = place.xyz;
#endif
  shade = vec4(colour * mix(0.45 * sky, sun, lit), 1.0) * tint;
  ground = world.xz;
#ifdef TEXTURED
  texel = uv;
#endif
  gl_Position = projectionMatrix * viewMatrix * vec4(world, 1.0);
}`;

const fragmentShader = `
uniform vec3 sky;
uniform vec2 clear;
uniform float fieldWidth, cutOff;
uniform sampler2D colours;
varying vec4 shade;
varying vec2 ground, texel;

void main() {
  vec3 colour = shade.rgb;
#ifdef TEXTURED
  vec4 sampled = texture2D(colours, texel);
  if (sampled.a < cutOff) discard;
  colour *= sampled.rgb;
#endif
  // What lies beside the field is in a haze.
  colour = abs(ground.x / fieldWidth - 0.5) < 0.504 ? colour : 0.74 * colour + 0.15 * sky;
  float mist = clamp(max(clear.x - ground.y, ground.y - clear.y) / 2.0, 0.0, 1.0);
  gl_FragColor = vec4(mix(colour, sky, mist), shade.a);
}`;

export function materialFor(
  geometry: BufferGeometry,
  own: MeshStandardMaterial | undefined,
  finish: Finish,
  light: Light,
): ShaderMaterial {
  const colours = own?.map ?? null;
  if (colours) {
    colours.colorSpace = NoColorSpace;
  }
  const { sky, sun, fieldWidth, clear } = light;
  return new ShaderMaterial({
    vertexShader,
    fragmentShader,
    uniforms: {
      sky,
      sun,
      fieldWidth,
      clear,
      base: { value: own?.color ?? new Vector3(1, 1, 1) },
      colours: { value: colours },
      cutOff: { value: own?.alphaTest ?? 0 },
    },
    defines: { TEXTURED: colours !== null, TILE: finish === "tile" },
    vertexColors: geometry.hasAttribute("color"),
    transparent: finish === "film" || finish === "ghost",
    depthWrite: finish !== "film",
    ...(finish === "outline" ? { side: BackSide } : own && { side: own.side }),
  });
}
