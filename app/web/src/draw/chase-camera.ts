import type { Run, View } from "lanesmith";
import { OrthographicCamera } from "three";
import { clamp, lerp } from "./frame.ts";

const YAW = (13 * Math.PI) / 180;
const PITCH = (54 * Math.PI) / 180;
const DISTANCE = 200;
const EAGERNESS = 4;
const TALLEST = 1.5;

/** Frames the run as the editor's playtest does, and on an upright screen makes room for the cards below. */
export class ChaseCamera {
  readonly lens = new OrthographicCamera();
  row = NaN;

  #x = 0;
  #aside = 0;
  #shakeLeft = 0;

  shake(): void {
    this.#shakeLeft = 0.35;
  }

  /** The lens is placed with `row` at z = 0. */
  follow(run: Run, aspect: number, seconds: number, behindMenu: boolean): void {
    const { player, width } = run.state();
    const upright = aspect < 1;
    const rows = Math.max(run.rules().viewDepth - 4, 6);
    // An upright screen is short of width, and the rows near the player matter most.
    const across = (width + 0.5) * Math.cos(YAW) + (upright ? 5 : rows) * Math.sin(YAW);
    const height = Math.max(
      ((width + 0.5) * Math.sin(YAW) + rows * Math.cos(YAW)) * Math.sin(PITCH),
      across / aspect,
    );

    const isOver = player.ending !== "playing";
    const chasing = clamp(
      run.motion().scrollLine + rows / 2 - 1,
      player.row + rows / 5,
      player.row + rows / 2,
    );
    let wanted = isOver ? player.row + 0.5 : chasing;
    // The menu stands to the left of the field, and the end card over its right.
    let aside = behindMenu ? -3 : isOver ? Math.max(player.x - width / 2 - 1.5, 0) : 0;
    if (upright) {
      // Here they stand below. In play, the rows that are to spare lie ahead.
      const ahead = (height / Math.sin(PITCH)) * (behindMenu ? -0.3 : isOver ? -0.15 : 0.12);
      const isChasing = !isOver && !behindMenu;
      wanted = (isChasing ? chasing : player.row) + ahead;
      // The yaw would push the player's own row out of the middle.
      aside = -(ahead + (isChasing ? rows / 8 : 0)) * Math.tan(YAW);
    }
    const lag = Number.isNaN(this.row) ? 0 : Math.exp(-EAGERNESS * seconds);
    // However fast the player hops, they stay in the picture.
    this.row = Math.max(lag > 0 ? lerp(wanted, this.row, lag) : wanted, wanted - rows / 3);
    this.#aside = lerp(aside, this.#aside, lag);
    this.#shakeLeft = Math.max(this.#shakeLeft - seconds, 0);
    this.#x = width / 2 + this.#aside + 0.45 * this.#shakeLeft * Math.sin(55 * this.#shakeLeft);

    Object.assign(this.lens, {
      left: (-height * aspect) / 2,
      right: (height * aspect) / 2,
      top: height / 2,
      bottom: -height / 2,
      far: 2 * DISTANCE,
    });
    this.lens.updateProjectionMatrix();
    this.lens.rotation.set(-PITCH, YAW, 0, "YXZ");
    this.lens.position.set(this.#x, 0, 0);
    this.lens.translateZ(DISTANCE);
  }

  /** All ground from which anything can reach into the picture, in whole tiles. */
  view(): View {
    const [wide, deep] = [this.lens.right, (this.lens.top + TALLEST * Math.cos(PITCH)) / Math.sin(PITCH)];
    const across = wide * Math.cos(YAW) + deep * Math.sin(YAW) + 1;
    const along = wide * Math.sin(YAW) + deep * Math.cos(YAW) + 1;
    return {
      firstRow: Math.floor(this.row - along),
      endRow: Math.ceil(this.row + along),
      left: Math.floor(this.#x - across),
      right: Math.ceil(this.#x + across),
    };
  }
}
