import { Handle } from "./handle.ts";
import { withCopy } from "./memory.ts";
import type { Status } from "./native.ts";
import { Run } from "./run.ts";
import { readReplayInfo, readUsage } from "./structs.ts";
import type { ReplayInfo, Source, Usage } from "./values.ts";
import { c, result } from "./wasm.ts";

/** A `.replay.json`, to watch or to race. It only says what it says: `pack.verify` finds out whether that is true. */
export class Replay extends Handle {
  private constructor(made: Status) {
    super("replay", made);
  }

  static load(file: Source): Replay {
    return withCopy("the replay", file, (bytes, size) => new Replay(c.ls_replay_load(bytes, size, result)));
  }

  info(): ReplayInfo {
    return this.take(readReplayInfo, c.ls_replay_get_info(this.pointer, result));
  }

  usage(): Usage {
    return this.take(readUsage, c.ls_replay_get_usage(this.pointer, result));
  }

  /** A run that makes the replay's hops by itself, on the content that the replay carries. */
  start(): Run {
    return new Run(c.ls_replay_start(this.pointer, result));
  }
}
