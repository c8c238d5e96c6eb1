// One row's tiles, its markings, and what grows on it by itself.

import type { GameObject, Lane } from "lanesmith";
import { type Frame, noise } from "./frame.ts";
import { lookOf, type Theme } from "./looks.ts";

const VARIANTS = 8;
/** After so many tiles, the ripples repeat. */
const RIPPLE_CYCLE = 10;
/** Far enough to either side to hold one of anything that moves along a row. */
const MOVERS_REACH = 60;

export class Ground {
  readonly #frame: Frame;
  readonly #row: number;
  readonly #lane: Lane;
  readonly #theme: Theme;
  readonly #left: number;
  readonly #right: number;
  readonly #y: number;

  /** `left` and `right` are whole. */
  constructor(frame: Frame, row: number, left: number, right: number) {
    this.#frame = frame;
    this.#row = row;
    this.#lane = frame.run.lane(row);
    this.#theme = frame.themeAt(row);
    this.#left = left;
    this.#right = right;
    this.#y = frame.heightsAt(row).surface;
  }

  draw(): void {
    const { kind } = this.#lane;
    const isBuiltIn = this.#layTiles();
    if (kind === "grass") {
      this.#growMeadow(isBuiltIn);
    } else if (kind === "rail") {
      this.#putUpSignals();
    } else if (kind === "river" || kind === "pond") {
      this.#ripple();
    } else if (kind === "belt") {
      [-0.45, 0.45].forEach((side) => this.#strip(side, 0.05, 0.08, 0xaab2c2));
      this.#frame.sketch.box([this.#downstream(0.06), this.#y, this.#row], [0.12, 0.07, 0.98], 0xff5a52);
    } else if (isBuiltIn) {
      this.#markRoad();
    }
  }

  #layTiles(): boolean {
    const { sketch, looks, run, late } = this.#frame;
    const { kind, velocity } = this.#lane;
    const stripe = lookOf(this.#theme, kind, this.#row & (VARIANTS - 1));
    const isBuiltIn = stripe.built_in ?? true;
    const runs = kind === "belt";
    const shift = runs ? run.tileEdge(this.#row) + velocity * late : 0;
    for (let column = this.#left - 1; column < this.#right; ++column) {
      // A belt's tiles move from column to column, and must not change as they do.
      const look = runs || isBuiltIn ? stripe : lookOf(this.#theme, kind, this.#variantAt(column));
      sketch.add(looks.model(look.model), [column + 0.5 + shift, this.#y, this.#row], {
        turn: runs && velocity < 0 ? Math.PI : 0,
        finish: "tile",
      });
    }
    this.#strip(0, 0.32, 1, 0x262a35, -0.66); // Closes any gaps.
    return isBuiltIn;
  }

  #growMeadow(isBuiltIn: boolean): void {
    const { sketch, looks, run, width } = this.#frame;
    if (isBuiltIn && this.#row % 2 !== 0) {
      this.#wash(-0.01, 0x0d000000);
    }
    const objects = run.objects({
      firstRow: this.#row,
      endRow: this.#row + 1,
      left: -MOVERS_REACH,
      right: width + MOVERS_REACH,
    });
    for (let column = this.#left; column < this.#right; ++column) {
      const chance = noise(this.#row, column);
      const outside = Math.max(-column, column - width + 1);
      const isTree = outside > 0 && chance < (outside === 1 ? 0.55 : 0.26) && hasRoom(objects, column);
      const model = looks.model(
        lookOf(this.#theme, isTree ? "tree" : "wild_flowers", this.#variantAt(column)).model,
      );
      if (model && (isTree || chance >= 0.95)) {
        const foot = [column + 0.5, this.#y, this.#row] as const;
        sketch.add(model, foot);
        sketch.shadow(foot, [0.85 * model.size.x, model.size.y, 0.85 * model.size.z]);
      }
    }
  }

  #markRoad(): void {
    for (const side of [-1, 1]) {
      if (!["road", "police"].includes(this.#frame.run.lane(this.#row + side).kind)) {
        this.#strip(0.45 * side, 0.03, 0.1, 0x7a8197);
      } else if (side === 1) {
        for (let column = this.#left & ~1; column < this.#right; column += 2) {
          this.#frame.sketch.box([column + 0.5, this.#y, this.#row + 0.5], [0.9, 0.01, 0.08], 0xc9cedd);
        }
      }
    }
  }

  #putUpSignals(): void {
    const { sketch, width, seconds } = this.#frame;
    const { warning } = this.#lane;
    const row = this.#row - 0.48;
    for (const x of [1, width - 1]) {
      sketch.box([x, this.#y, row], [0.1, 0.82, 0.1], 0xf6f7fb);
      sketch.box([x, this.#y + 0.3, row], [0.11, 0.22, 0.11], 0xe02f3c);
      sketch.box([x, this.#y + 0.82, row], [0.62, 0.3, 0.12], 0x22242e);
      for (const lamp of [0, 1]) {
        const [size, colour] = !warning
          ? [0.2, 0x59303a]
          : Math.floor(seconds * 7.5) % 2 === lamp
            ? [0.3, 0xffe9c4]
            : [0.22, 0xff3b3b];
        sketch.box([x + 0.32 * lamp - 0.16, this.#y + 0.97 - size / 2, row], [size, size, size], colour);
      }
    }
    // Red alone is lost on some eyes, so the lane also gets edges of hazard tape.
    for (const side of warning ? [-0.42, 0.42] : []) {
      this.#strip(side, 0.09, 0.15, 0x20222b);
      for (let column = this.#left; column < this.#right; ++column) {
        sketch.box([column + 0.5, this.#y, this.#row + side], [0.55, 0.1, 0.16], 0xffe14d);
      }
    }
    if (warning) {
      this.#wash(0, 0x70ff2a2a);
    }
  }

  #ripple(): void {
    const { sketch, seconds } = this.#frame;
    const { kind, velocity } = this.#lane;
    const drift = ((velocity / 2) * seconds) % RIPPLE_CYCLE;
    for (let x = (this.#left & ~1) - RIPPLE_CYCLE; x < this.#right + RIPPLE_CYCLE; x += 2) {
      const nth = ((x % RIPPLE_CYCLE) + RIPPLE_CYCLE) % RIPPLE_CYCLE;
      sketch.film(
        [
          x + drift + 1.2 * noise(this.#row, nth),
          this.#y,
          this.#row + 0.72 * noise(this.#row, nth, 1) - 0.36,
        ],
        0.5,
        0.07,
        0x66ffffff,
      );
    }
    // White water, where it carries its rider off the field.
    for (const nth of kind === "river" ? [-1, 0, 1] : []) {
      const size = 0.25 + 0.07 * Math.sin(7 * seconds + 2 * nth + this.#row);
      sketch.box([this.#downstream(0.15), this.#y, this.#row + 0.32 * nth], [size, size / 2, size], 0xffffff);
    }
  }

  #strip(ahead: number, height: number, depth: number, colour: number, lift = 0): void {
    this.#frame.sketch.box(
      [(this.#left + this.#right) / 2, this.#y + lift, this.#row + ahead],
      [this.#right - this.#left, height, depth],
      colour,
    );
  }

  #wash(lift: number, tint: number): void {
    this.#frame.sketch.film(
      [(this.#left + this.#right) / 2, this.#y + lift, this.#row],
      this.#right - this.#left,
      1,
      tint,
    );
  }

  #downstream(beyond: number): number {
    return this.#lane.velocity > 0 ? this.#frame.width + beyond : -beyond;
  }

  #variantAt(column: number): number {
    return Math.floor(VARIANTS * noise(this.#row, column, 1));
  }
}

/** What moves along the row comes and goes through a clearing. */
function hasRoom(objects: GameObject[], column: number): boolean {
  return objects.every(
    ({ velocity, x, length }) => velocity === 0 && Math.abs(x - column - 0.5) >= (length + 1) / 2,
  );
}
