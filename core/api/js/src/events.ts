import type { Ending, Hop, Refusal } from "./enums.ts";
import type { readEvent, readEventDetail } from "./structs.ts";
import type { Chunk, GameObject } from "./values.ts";

interface Occasion {
  tick: number;
  /** Of the player, of the lane, or the chunk's first. */
  row: number;
  /** Of the player. For a near miss, of the place that they left. */
  x: number;
}

interface Danger {
  /** The ending that was met, kept off or missed. */
  death: Ending;
  /** What struck the player or sank under them, or would have. */
  cause: GameObject | undefined;
}

/** Tell them apart by `kind`. */
export type RunEvent = Occasion &
  (
    | { kind: "hop" | "landed"; hop: Hop }
    | { kind: "refused_hop"; hop: Hop; refusal: Refusal }
    | ({ kind: "death"; thing: string } & Danger)
    | ({ kind: "shielded" } & Danger)
    | ({ kind: "near_miss"; margin: number } & Danger)
    | { kind: "pickup" | "checkpoint" | "goal"; pickup: GameObject }
    | { kind: "chunk_placed" | "chunk_retired"; chunk: Chunk }
    | { kind: "notice"; thing: string }
    | { kind: "finished" | "warning" | "train" | "siren" | "restart" | "revived" | "moved" }
  );

/** Joins C's two structs, and keeps the fields that mean something for the kind. */
export function joinEvent(
  { kind, tick, row, pickup, chunk }: ReturnType<typeof readEvent>,
  { x, hop, refusal, death, margin, ...detail }: ReturnType<typeof readEventDetail>,
): RunEvent {
  const cause = detail.hasCause ? detail.cause : undefined;
  switch (kind) {
    case "hop":
    case "landed":
      return { kind, tick, row, x, hop };
    case "refused_hop":
      return { kind, tick, row, x, hop, refusal };
    case "death":
      return { kind, tick, row, x, death, cause, thing: pickup.name };
    case "shielded":
      return { kind, tick, row, x, death, cause };
    case "near_miss":
      return { kind, tick, row, x, death, cause, margin };
    case "pickup":
    case "checkpoint":
    case "goal":
      return { kind, tick, row, x, pickup };
    case "chunk_placed":
    case "chunk_retired":
      return { kind, tick, row, x, chunk };
    case "notice":
      return { kind, tick, row, x, thing: pickup.name };
    default:
      return { kind, tick, row, x };
  }
}
