import { type Run, TICKS_PER_SECOND } from "lanesmith";
import { lookOf, type Looks, type Theme } from "./looks.ts";
import type { Sketch } from "./sketch.ts";

/** What all parts of one picture are drawn from. */
export class Frame {
  readonly sketch: Sketch;
  readonly looks: Looks;
  readonly run: Run;
  /** For what moves by itself, and means nothing. */
  readonly seconds: number;
  readonly width: number;
  /** How many seconds the picture is after the run's last whole tick. */
  readonly late: number;

  constructor(sketch: Sketch, looks: Looks, run: Run, seconds: number) {
    this.sketch = sketch;
    this.looks = looks;
    this.run = run;
    this.seconds = seconds;
    this.width = run.state().width;
    this.late = run.motion().fraction / TICKS_PER_SECOND;
  }

  themeAt(row: number): Theme {
    return this.looks.theme(this.run.stage(row).theme);
  }

  /** Of the ground's model, and of feet on it. */
  heightsAt(row: number): { surface: number; standing: number } {
    const { surface = 0, standing = 0 } = lookOf(this.themeAt(row), this.run.lane(row).kind);
    return { surface, standing };
  }
}

export function clamp(value: number, least = 0, most = 1): number {
  return Math.min(Math.max(value, least), most);
}

export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** From 0 up to 1, and the same for the same keys. It is for decoration only. */
export function noise(...keys: number[]): number {
  const mixed = keys.reduce((hash, key) => Math.imul(hash ^ (hash >>> 15) ^ key, 0x2c1b3c6d), 0x9e3779b9);
  return (Math.imul(mixed ^ (mixed >>> 13), 0x297a2d39) >>> 8) / 2 ** 24;
}
