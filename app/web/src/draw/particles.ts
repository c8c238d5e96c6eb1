import { clamp, type Frame, lerp, noise } from "./frame.ts";

const kinds = {
  dust: {
    count: 5,
    speed: 1.5,
    spread: 1.4,
    gravity: 2,
    seconds: 0.3,
    size: 0.11,
    colours: [0xf4f1e4, 0xe4e8d4, 0xffffff],
  },
  splash: {
    count: 34,
    speed: 6.7,
    spread: 0.35,
    gravity: 16,
    seconds: 0.85,
    size: 0.2,
    colours: [0xffffff, 0xbfeaff, 0x7fd4ff],
  },
  crash: {
    count: 28,
    speed: 6.5,
    spread: 0.7,
    gravity: 15,
    seconds: 0.8,
    size: 0.19,
    colours: [0xff8324, 0xf6f7fb, 0xffb066],
  },
  sparkle: {
    count: 14,
    speed: 4.8,
    spread: 0.5,
    gravity: 8,
    seconds: 0.6,
    size: 0.15,
    colours: [0xffd21f, 0xfff2a8, 0xffffff],
  },
  confetti: {
    count: 56,
    speed: 8.3,
    spread: 0.6,
    gravity: 9,
    seconds: 1.5,
    size: 0.17,
    colours: [0xff5a8a, 0xffd21f, 0x3dc8ff],
  },
};
export type Burst = keyof typeof kinds;

/** Handfuls of flying chips. */
export class Particles {
  #bursts: { kind: Burst; x: number; row: number; began: number }[] = [];

  add(kind: Burst, x: number, row: number, began: number): void {
    this.#bursts.push({ kind, x, row, began });
  }

  draw(frame: Frame): void {
    this.#bursts = this.#bursts.filter(({ kind, began }) => frame.seconds - began < kinds[kind].seconds);
    for (const { kind, x, row, began } of this.#bursts) {
      const { count, speed, spread, gravity, seconds, size, colours } = kinds[kind];
      const age = frame.seconds - began;
      const side = size * clamp(3 * (1 - age / seconds), 0.01);
      const ground = frame.heightsAt(row).standing;
      for (let chip = 0; chip < count; ++chip) {
        const [around, tilt] = [2 * Math.PI * noise(row, chip), spread * Math.sqrt(noise(row, chip, 1))];
        const flown = speed * lerp(0.45, 1, noise(row, chip, 2)) * age;
        const out = flown * Math.sin(tilt);
        const height = ground + flown * Math.cos(tilt) - (gravity * age ** 2) / 2;
        frame.sketch.box(
          [x + out * Math.cos(around), height, row + out * Math.sin(around)],
          [side, side, side],
          colours[chip % colours.length] ?? 0,
        );
      }
    }
  }
}
