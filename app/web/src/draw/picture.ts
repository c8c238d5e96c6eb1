import type { Run, View } from "lanesmith";
import { Color, LinearSRGBColorSpace, WebGLRenderer } from "three";
import type { Session, Spot } from "../session.ts";
import { drawBody } from "./body.ts";
import { ChaseCamera } from "./chase-camera.ts";
import { Figure } from "./figure.ts";
import { Frame, lerp } from "./frame.ts";
import { Ground } from "./ground.ts";
import type { Looks } from "./looks.ts";
import { type Burst, Particles } from "./particles.ts";
import { Sketch } from "./sketch.ts";

/** Beyond it, a phone spends its battery on pixels that nobody sees. */
const MOST_PIXELS_A_POINT = 2;
const NO_MIST = 1000;

/** Draws a session on the canvas. */
export class Picture {
  readonly #renderer: WebGLRenderer;
  readonly #looks: Looks;
  readonly #sketch = new Sketch();
  #moving = movingParts();
  #seconds = 0;

  constructor(canvas: HTMLCanvasElement, looks: Looks) {
    this.#looks = looks;
    this.#renderer = new WebGLRenderer({ canvas, antialias: devicePixelRatio < MOST_PIXELS_A_POINT });
    this.#renderer.outputColorSpace = LinearSRGBColorSpace; // The shaders work in sRGB already.
    const fit = () =>
      this.#renderer.setDrawingBufferSize(
        canvas.clientWidth,
        canvas.clientHeight,
        Math.min(devicePixelRatio, MOST_PIXELS_A_POINT),
      );
    addEventListener("resize", fit);
    fit();
  }

  /** For a run that does not follow on from the last frame. */
  reset(): void {
    this.#moving = movingParts();
  }

  burst(kind: Burst, { x, row }: Spot): void {
    this.#moving.particles.add(kind, x, row, this.#seconds);
    if (kind === "crash") {
      this.#moving.camera.shake();
    }
  }

  draw(session: Session, seconds: number, behindMenu: boolean): void {
    const { run } = session;
    const { camera, player, ghost, particles } = this.#moving;
    const { width, height } = this.#renderer.domElement;
    const frame = new Frame(this.#sketch, this.#looks, run, (this.#seconds += session.held ? 0 : seconds));
    camera.follow(run, Math.max(width / height || 1, 0.2), seconds, behindMenu);
    this.#sketch.origin = camera.row;

    const view = camera.view();
    for (let row = view.firstRow; row < view.endRow; ++row) {
      new Ground(frame, row, view.left, view.right).draw();
    }
    run.objects(view).forEach((object) => drawBody(frame, object));
    drawMarks(frame, session);
    const pose = run.state().player;
    // A death that only costs a life is shown like any other.
    player.draw(
      frame,
      { ...pose, ending: pose.ending === "playing" ? (run.progress()?.death ?? "playing") : pose.ending },
      run.motion(),
      seconds,
      false,
    );
    const [ghostPose, ghostMotion] = [run.ghost(), run.ghostMotion()];
    if (ghostPose && ghostMotion) {
      ghost.draw(frame, ghostPose, ghostMotion, seconds, true);
    }
    particles.draw(frame);

    this.#lightUp(frame, camera.row, placedRows(run, view, session.entry.end_row ?? Infinity));
    this.#sketch.flush();
    this.#renderer.render(this.#sketch.scene, camera.lens);
  }

  /** It fades from one theme's light to the next as the picture's middle crosses from row to row. */
  #lightUp(frame: Frame, middle: number, [first, end]: [number, number]): void {
    const { light } = this.#sketch;
    const row = Math.floor(middle);
    const blend = (key: "sky" | "light") => {
      const colourAt = (at: number) => new Color().setStyle(frame.themeAt(at)[key], LinearSRGBColorSpace);
      return colourAt(row).lerp(colourAt(row + 1), middle - row);
    };
    light.sky.value.setFromColor(blend("sky"));
    light.sun.value.setFromColor(blend("light"));
    light.fieldWidth.value = frame.width;
    light.clear.value.set(middle - end + 2.5, middle - first - 1.5);
    this.#renderer.setClearColor(blend("sky"));
  }
}

function movingParts() {
  return { camera: new ChaseCamera(), player: new Figure(), ghost: new Figure(), particles: new Particles() };
}

/** A tall picture reaches chunks that are retired, or not placed yet. They would show as grass, so mist hides them. */
function placedRows(run: Run, { firstRow, endRow }: View, courseEnd: number): [number, number] {
  const chunks = Array.from(
    { length: endRow - firstRow },
    (_, index) => run.lane(firstRow + index).chunk,
  ).filter(({ index }) => index >= 0);
  const [nearest, furthest] = [chunks[0], chunks.at(-1)];
  return [
    nearest && nearest.index > 0 && nearest.firstRow > firstRow ? nearest.firstRow : firstRow - NO_MIST,
    furthest && furthest.endRow < Math.min(courseEnd, endRow) ? furthest.endRow : endRow + NO_MIST,
  ];
}

/** The finish, the scroll line, and the way that would have saved the player. */
function drawMarks(
  { sketch, run, width }: Frame,
  { entry, level, hasHopped, held, isOver, escape }: Session,
): void {
  if (entry.end_row !== undefined && run.state().checkpointCount === 0 && !level?.goalCount) {
    for (let square = 0; square < 6 * width; ++square) {
      const [across, along] = [square >> 1, square & 1];
      sketch.film(
        [(across + 0.5) / 3, 0, entry.end_row + (along - 0.5) / 3],
        1 / 3,
        1 / 3,
        (across + along) % 2 === 0 ? 0xd9ffffff : 0xb0202738,
      );
    }
  }
  if (hasHopped && run.rules().scrollLine) {
    sketch.film([width / 2, 0, run.motion().scrollLine - 0.5], width, 0.1, 0xb0ff4a4a);
  }
  (held || isOver ? escape : []).forEach((to, index) => {
    const from = escape[index - 1] ?? to;
    const dots = Math.round(4 * Math.hypot(to.x - from.x, to.row - from.row));
    for (let dot = 1; dot <= dots; ++dot) {
      const size = dot === dots && index % 2 === 0 ? 0.22 : 0.09;
      sketch.box(
        [lerp(from.x, to.x, dot / dots), 0.02, lerp(from.row, to.row, dot / dots)],
        [size, 0.04, size],
        0xffffff,
        Math.PI / 4,
      );
    }
  });
}
