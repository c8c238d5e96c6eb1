import type { Ending, Hop, Motion, Pose } from "lanesmith";
import { clamp, type Frame, lerp } from "./frame.ts";
import { lookOf } from "./looks.ts";
import type { Size } from "./sketch.ts";

const turns: Record<Hop, number> = { up: 0, down: Math.PI, left: Math.PI / 2, right: -Math.PI / 2 };
const SECONDS_TO_SETTLE = 0.08;
const SECONDS_OF_SWOOP = 0.35;
const OUTLINE = 0.022;

interface Stance {
  x: number;
  row: number;
  lift: number;
  turn: number;
  stretch: Size;
  /** How many rows the owl still has to fly, or has flown on if it is below 0. */
  owl?: number;
}

function arc(progress: number): number {
  return Math.sin(Math.PI * clamp(progress));
}

/** The player or the ghost. */
export class Figure {
  #turn = 0;
  #sinceLanding = Infinity;
  #sinceDeath = 0;

  draw(frame: Frame, pose: Pose, motion: Motion, seconds: number, isGhost: boolean): void {
    const { sketch, looks, run } = frame;
    const { hopProgress } = motion;
    const isDead = !isGhost && !["playing", "finished", "stopped"].includes(pose.ending);
    const wanted = turns[pose.facing] - this.#turn;
    this.#turn += clamp(Math.atan2(Math.sin(wanted), Math.cos(wanted)), -40 * seconds, 40 * seconds);
    this.#sinceLanding = hopProgress >= 1 ? this.#sinceLanding + seconds : 0;
    this.#sinceDeath = isDead ? this.#sinceDeath + seconds : 0;

    const tall = 1 + 0.22 * arc(hopProgress) - 0.25 * arc(this.#sinceLanding / SECONDS_TO_SETTLE);
    // A ghost is a little smaller, so that it does not flicker on the tile that the player is on.
    const wide = (isGhost ? 0.96 : 1) / Math.sqrt(tall);
    const alive: Stance = {
      x: motion.x,
      row: motion.row,
      lift: 0.45 * arc(hopProgress),
      turn: this.#turn,
      stretch: [wide, tall * (isGhost ? 0.96 : 1), wide],
    };
    const { x, row, lift, turn, stretch, owl } = isDead
      ? this.#inDeath(alive, pose.ending, run.lane(pose.row).velocity)
      : alive;

    const ground = lerp(
      frame.heightsAt(Math.round(motion.fromRow)).standing,
      frame.heightsAt(pose.row).standing,
      hopProgress,
    );
    const look = lookOf(frame.themeAt(pose.row), "player");
    const model = looks.model(look.model);
    sketch.add(model, [x, ground + lift, row], {
      stretch,
      turn,
      ...(isGhost && { finish: "ghost", tint: 0x8cffffff }),
    });
    // To an eye that confuses red and green, the fox is the colour of the grass.
    for (const [aside, up] of !isGhost && look.built_in
      ? ([
          [1, 1],
          [1, -1],
          [-1, 1],
          [-1, -1],
        ] as const)
      : []) {
      sketch.add(model, [x + aside * OUTLINE, ground + lift + 0.6 * up * OUTLINE, row + 0.8 * up * OUTLINE], {
        stretch,
        turn,
        finish: "outline",
        tint: 0xff101018,
      });
    }
    if (!isGhost && !isDead) {
      sketch.shadow([x, ground, row], [0.5, 0.6, 0.55]);
    }
    if (owl !== undefined) {
      sketch.add(looks.model("owl.glb"), [x, ground + 0.8 + 0.55 * Math.abs(owl), motion.row + owl], {
        stretch: [1.2, 1.2 + 0.3 * Math.sin(3 * owl), 1.2],
      });
    }
  }

  /** `flow` is the velocity of the lane that it died on. */
  #inDeath(stance: Stance, death: Ending, flow: number): Stance {
    const { x, row, lift, turn } = stance;
    const after = (delay: number, seconds: number) => clamp((this.#sinceDeath - delay) / seconds);
    const flattened = (share: number): Stance => ({
      ...stance,
      lift: lift * (1 - share),
      stretch: [1 + 0.6 * share, 1 - 0.88 * share, 1 + 0.3 * share],
    });
    switch (death) {
      case "hit_by_police": {
        const tossed = after(0, 0.7);
        return {
          ...flattened(after(0.67, 0.05)),
          x: x + 1.5 * Math.sign(flow) * tossed,
          lift: 2.4 * arc(tossed),
          turn: turn + 5 * Math.PI * tossed,
        };
      }
      case "hit_by_train":
        return { ...stance, x: x + flow * Math.min(this.#sinceDeath, 3), turn: 0, stretch: [0.3, 1.7, 1.4] };
      case "drowned":
        return { ...stance, lift: lift - 1.4 * after(0.08, 0.37) };
      case "carried_away":
        return { ...stance, turn: turn + 1.2 * Math.sin(14 * this.#sinceDeath) };
      case "left_behind":
      case "out_of_time": {
        const owl = 13 * (SECONDS_OF_SWOOP - Math.min(this.#sinceDeath, 5));
        return { ...stance, owl, row: row + Math.min(owl, 0), lift: lift - 0.55 * Math.min(owl, 0) };
      }
      default:
        return flattened(after(0, 0.05));
    }
  }
}
