import { setText } from "./dom.ts";
import { Looks } from "./draw/looks.ts";
import { Game } from "./game.ts";
import { openParcel } from "./parcel.ts";

/** As in the runtime, a stall slows the game down and skips nothing. */
const LONGEST_FRAME = 0.1;

async function start(): Promise<void> {
  setText("loading", "Loading…");
  const parcel = await openParcel();
  const game = new Game(parcel, await Looks.load(parcel.files));
  let last: number | undefined;
  requestAnimationFrame(function frame(now) {
    requestAnimationFrame(frame);
    game.frame(Math.min(Math.max(now - (last ?? now), 0) / 1000, LONGEST_FRAME));
    last = now;
  });
}

start().catch((error: unknown) => {
  setText("loading", `The game cannot start in this browser. ${error instanceof Error ? error.message : ""}`);
});
