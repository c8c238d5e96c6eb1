// What Node and browsers share: all but `init`.

export type {
  Ending,
  EventKind,
  Holder,
  Hop,
  Intervention,
  LaneKind,
  Listening,
  ObjectKind,
  Objection,
  Refusal,
} from "./enums.ts";
export * from "./error.ts";
export type { RunEvent } from "./events.ts";
export { Pack } from "./pack.ts";
export { Replay } from "./replay.ts";
export { Run } from "./run.ts";
export * from "./values.ts";
export { World } from "./world.ts";
