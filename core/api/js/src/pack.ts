import { refuse, toText, toUint64 } from "./arguments.ts";
import { lastError, statuses } from "./calls.ts";
import { Handle } from "./handle.ts";
import { withCopy } from "./memory.ts";
import type { Status } from "./native.ts";
import { Run } from "./run.ts";
import {
  readGear,
  readLevel,
  readPackInfo,
  readRules,
  readScenario,
  readVerdict,
  writeTerms,
} from "./structs.ts";
import { readText } from "./texts.ts";
import type {
  Declaration,
  Gear,
  Level,
  PackInfo,
  Rules,
  Scenario,
  Seed,
  Source,
  Terms,
  Verdict,
} from "./values.ts";
import { c, result } from "./wasm.ts";
import { World } from "./world.ts";

/** A `.pack.json`, as `lanesmith export` writes it. Runs and worlds outlive their pack. */
export class Pack extends Handle {
  private constructor(made: Status) {
    super("pack", made);
  }

  static load(file: Source): Pack {
    return withCopy("the pack", file, (bytes, size) => new Pack(c.ls_pack_load(bytes, size, result)));
  }

  info(): PackInfo {
    return this.take(readPackInfo, c.ls_pack_get_info(this.pointer, result));
  }

  /** In order of their ids. */
  scenarios(): Scenario[] {
    return Array.from({ length: this.info().scenarioCount }, (_, index) =>
      this.take(readScenario, c.ls_pack_get_scenario(this.pointer, index, result)),
    );
  }

  declarations(): Declaration[] {
    return JSON.parse(this.take(readText, c.ls_pack_get_declarations(this.pointer, result))) as Declaration[];
  }

  /** Undefined if the scenario is no level. */
  level(scenario: string): Level | undefined {
    return this.takeIfAny(readLevel, c.ls_pack_get_level(this.pointer, this.#indexOf(scenario), result));
  }

  rules(scenario: string): Rules {
    return this.take(readRules, c.ls_pack_get_rules(this.pointer, this.#indexOf(scenario), result));
  }

  /** By rising lead. */
  gears(scenario: string): Gear[] {
    const index = this.#indexOf(scenario);
    return Array.from({ length: this.rules(scenario).gearCount }, (_, gear) =>
      this.take(readGear, c.ls_pack_get_gear(this.pointer, index, gear, result)),
    );
  }

  start(scenario: string, seed: Seed): Run {
    return withCopy(
      "scenario",
      toText("scenario", scenario),
      (id) => new Run(c.ls_run_start(this.pointer, id, toUint64("seed", seed), result)),
    );
  }

  /** Goes on where `run.save()` stood. Its first events are those of the chunks that are placed there, as at a start.
   * Throws if the pack has changed so that the hops end otherwise. */
  resume(saved: Source): Run {
    return withCopy(
      "the saved run",
      saved,
      (bytes, size) => new Run(c.ls_run_resume(this.pointer, bytes, size, result)),
    );
  }

  openWorld(scenario: string, seed: Seed): World {
    return withCopy(
      "scenario",
      toText("scenario", scenario),
      (id) => new World(c.ls_world_open(this.pointer, id, toUint64("seed", seed), result)),
    );
  }

  /** Plays a replay file or a saved run on this pack, whatever content the file carries. A file that is false, or
   * cannot be read, gets a verdict too. */
  verify(file: Source, terms: Terms = {}): Verdict {
    const status = withCopy("the replay", file, (bytes, size) =>
      c.ls_replay_verify(this.pointer, bytes, size, writeTerms(terms), result),
    );
    return statuses[status] === "bad_content"
      ? { verified: false, reason: lastError(), ...readVerdict(result, this.texts) }
      : { verified: true, reason: "", ...this.take(readVerdict, status) };
  }

  #indexOf(scenario: string): number {
    const index = this.scenarios().findIndex(({ id }) => id === scenario);
    return index >= 0 ? index : refuse("scenario", scenario, "one of the pack's");
  }
}
