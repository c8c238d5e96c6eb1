// The sound and the particles that go with each event.

import type { Ending, EventKind, RunEvent } from "lanesmith";
import type { Burst } from "./draw/particles.ts";

interface Feedback {
  sound?: string;
  burst?: Burst;
}

const ofEvents: Partial<Record<EventKind, Feedback>> = {
  hop: { sound: "hop" },
  refused_hop: { sound: "bump" },
  landed: { burst: "dust" },
  restart: { burst: "dust" },
  pickup: { sound: "pickup", burst: "sparkle" },
  checkpoint: { sound: "checkpoint", burst: "confetti" },
  goal: { sound: "checkpoint", burst: "confetti" },
  finished: { sound: "finish", burst: "confetti" },
  warning: { sound: "train_bell" },
  train: { sound: "train_pass" },
  siren: { sound: "siren" },
  death: { sound: "crash", burst: "crash" },
};
const ofDeaths: Partial<Record<Ending, Feedback>> = {
  drowned: { sound: "splash", burst: "splash" },
  carried_away: { sound: "splash", burst: "splash" },
  left_behind: { sound: "swoop" },
  out_of_time: { sound: "swoop" },
};

export function feedbackOf(event: RunEvent): Feedback {
  return (event.kind === "death" ? ofDeaths[event.death] : undefined) ?? ofEvents[event.kind] ?? {};
}

/** A lane is heard the less the further off it is, and far less once it is behind. */
export function loudnessAt(rowsAhead: number): number {
  return 1 / (1 + (rowsAhead < 0 ? 0.5 : 0.04) * rowsAhead ** 2);
}
