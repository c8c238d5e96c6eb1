// One object of the run, with its shadow and the signs of its state.

import type { GameObject, Pulse, State } from "lanesmith";
import { clamp, type Frame } from "./frame.ts";
import { type Look, lookOf, lookOfObject } from "./looks.ts";
import type { Place, Size } from "./sketch.ts";

const RISING_TICKS = 14;
const FALLING_TICKS = 30;
const onSurface = new Set(["tree", "rock", "pad", "car", "truck", "police_car", "train", "log"]);

export function drawBody(frame: Frame, object: GameObject): void {
  const { sketch, looks, run, seconds, late } = frame;
  const { kind, velocity, length, row } = object;
  const look = lookOfObject(frame.themeAt(row), object);
  const { surface, standing } = frame.heightsAt(row);
  const [x, y, z] = [
    object.x + velocity * late,
    onSurface.has(kind) ? surface : standing,
    row + object.ahead,
  ];
  const scale = kind === "scenery" ? object.scale : 1;
  const {
    x: width = 0,
    y: height = 0,
    z: depth = 0,
  } = looks.model(look.model)?.size.clone().multiplyScalar(scale) ?? {};

  let turn = velocity < 0 ? Math.PI : 0;
  let lift = 0;
  if (kind === "coin" || kind === "bonus") {
    const phase = 2 * Math.PI * seconds + Number(object.id % 1000n);
    [turn, lift] = [0.7 * Math.sin(phase / 2), 0.06 * Math.sin(phase)];
  }
  const pulse = run.pulse(object);
  const presence = pulse ? drawPulse(frame, pulse, [x, y, z], object) : 1;
  const foot = [x, y + lift + (presence - 1) * height, z] as const;
  if (presence > 0 && (velocity !== 0 || kind === "prop" || look.fit === "repeat") && look.fit !== "fixed") {
    layOver(frame, look, foot, length, turn);
  } else if (presence > 0) {
    sketch.add(looks.model(look.model), foot, { stretch: [scale, scale, scale], turn });
  }
  if (presence > 0.5) {
    drawUnder(frame, object, [x, y, z], [width, height, depth]);
  }
  const isUnder = ({ player }: State) => player.row === row && Math.abs(player.x - x) < 0.5;
  if (kind === "goal" && object.value === 1 && !isUnder(run.state())) {
    sketch.add(looks.model(lookOf(frame.themeAt(row), "player").model), foot, { turn: Math.PI });
  }
}

/** Its pieces, from the nose back, making up so many tiles. */
function layOver(
  { sketch, looks }: Frame,
  look: Look,
  [x, y, row]: Place,
  tiles: number,
  turn: number,
): void {
  const { fit, length = 1, head_length = 0, tail_length = 0 } = look;
  const ends = head_length + tail_length;
  const repeats = fit === "repeat" || (fit === "auto" && tiles > 2 * length);
  const count = Math.max(repeats ? Math.round((tiles - ends) / length) : 1, ends > 0 ? 0 : 1);
  const stretch = tiles / (ends + count * length);
  const forward = Math.cos(turn) < 0 ? -1 : 1;
  let nose = tiles / 2;
  const lay = (file: string | undefined, standsFor: number) => {
    sketch.add(looks.model(file), [x + forward * (nose - (standsFor * stretch) / 2), y, row], {
      stretch: [stretch, 1, 1],
      turn,
    });
    nose -= standsFor * stretch;
  };
  lay(look.head, head_length);
  for (let piece = 0; piece < count; ++piece) {
    lay(look.model, length);
  }
  lay(look.tail, tail_length);
}

function drawUnder(
  { sketch, seconds }: Frame,
  { kind, velocity, length }: GameObject,
  foot: Place,
  [width, height, depth]: Size,
): void {
  if (kind === "log" || kind === "pad") {
    sketch.film(foot, length + 0.2, 0.88, velocity === 0 ? 0 : 0x59ffffff);
  } else if (kind === "checkpoint") {
    sketch.film(foot, 0.92, 0.92, 0xb0ffffff);
    sketch.film(foot, 0.72, 0.72, 0xd0ff4f8b);
  } else if (kind === "coin" || kind === "bonus") {
    sketch.shadow(foot, [0.34, 0.26, 0.2]);
  } else {
    sketch.shadow(foot, velocity === 0 ? [0.85 * width, height, 0.85 * depth] : [length, height, depth]);
  }
  if (kind === "police_car") {
    sketch.film(foot, length + 0.8, 0.96, Math.floor(seconds * 6) % 2 === 0 ? 0x40ff2d3d : 0x502d7bff);
  }
}

/** Gives how much of the object is above the ground. It eases only while it is off, and so never looks less than it is. */
function drawPulse(
  { sketch, seconds }: Frame,
  pulse: Pulse,
  [x, y, row]: Place,
  { kind, length }: GameObject,
): number {
  const flutter = Math.cos(33 * seconds);
  const presence = pulse.on
    ? 1
    : clamp(Math.max(1 - pulse.ticksSince / FALLING_TICKS, 1 - pulse.ticksLeft / RISING_TICKS));
  if (presence < 1) {
    sketch.film([x, y, row], length - 0.14, 0.66, 0x40102c58);
  }
  if (!pulse.warning) {
    return presence;
  }
  for (const side of [-0.46, 0.46]) {
    sketch.box([x, y, row + side], [length, 0.05, 0.08], flutter > 0 ? 0xffe14d : 0xff3b3b);
  }
  // As it gives notice, what floats bobs, and anything else peeps out.
  return kind === "log" || kind === "pad"
    ? presence + 0.06 * flutter
    : Math.max(presence, 0.3 + 0.05 * flutter);
}
