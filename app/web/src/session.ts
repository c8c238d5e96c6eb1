import {
  type Hop,
  type LastChance,
  type Level,
  Replay,
  type Run,
  type RunEvent,
  TICKS_PER_SECOND,
} from "lanesmith";
import { beats, type KeptRun, type Result } from "./logbook.ts";
import type { Entry, Parcel } from "./parcel.ts";

export interface Spot {
  x: number;
  row: number;
}

/** One go at a scenario and seed: its run, the presses that wait, its record, and the rewinds after a death. */
export class Session {
  readonly entry: Entry;
  readonly seed: bigint;
  readonly run: Run;
  readonly level: Level | undefined;
  readonly record: Result | undefined;
  /** Time stands still until the player is ready. */
  held: boolean;
  hasHopped = false;
  /** After a death, and through the rewind from it. */
  chance: LastChance | undefined;
  escape: Spot[] = [];

  readonly #parcel: Parcel;
  #kept: KeptRun | undefined;
  /** The first is with the runtime, which holds it through the cooldown. */
  #presses: Hop[] = [];

  constructor(parcel: Parcel, entry: Entry, seed: bigint, contenders: KeptRun[]) {
    this.#parcel = parcel;
    this.entry = entry;
    this.level = parcel.pack.level(entry.id);
    this.seed = this.level ? 0n : seed;
    this.held = this.level !== undefined;
    this.run = parcel.pack.start(entry.id, this.seed);
    this.run.listen("landings");

    let best: KeptRun | undefined;
    for (const kept of contenders) {
      const { result } = kept;
      const isRival = result.scenario === entry.id && result.seed === String(this.seed);
      best = isRival && beats(result, best?.result, this.isFinite) ? kept : best;
    }
    this.record = best?.result;
    if (best) {
      const resumed = parcel.pack.resume(JSON.stringify(best.run));
      const ghost = Replay.load(resumed.saveReplay());
      this.run.setGhost(ghost);
      resumed.dispose();
      ghost.dispose();
    }
  }

  get isFinite(): boolean {
    return this.entry.end_row !== undefined;
  }

  get isOver(): boolean {
    return this.run.state().player.ending !== "playing";
  }

  get isNewBest(): boolean {
    return beats(this.result(), this.record, this.isFinite);
  }

  /** A key that is held down hops on, but never piles up hops to come after it is let go. */
  press(hop: Hop, repeated: boolean): void {
    const isReady = this.hasHopped && this.#presses.length === 0 && this.run.state().player.hopProgress >= 1;
    if ((repeated && !isReady) || (this.run.progress()?.tripEnded ?? -1) >= 0) {
      return;
    }
    this.held = false;
    if (this.#presses.push(hop) === 1) {
      this.run.hop(hop);
    }
  }

  forgetPresses(): void {
    this.#presses = [];
  }

  advance(seconds: number): RunEvent[] {
    this.run.update(this.held ? 0 : seconds);
    const events = [...this.run.events()];
    for (const { kind } of events) {
      this.hasHopped ||= kind === "hop";
      if (kind === "hop" || kind === "refused_hop") {
        this.#presses.shift();
      } else if (kind === "death" || kind === "goal" || kind === "restart") {
        this.forgetPresses();
      }
    }
    if (this.#presses[0] && !this.isOver) {
      this.run.hop(this.#presses[0]);
    }
    return events;
  }

  /** Looks for what would have saved the player, if they have died. */
  review(): void {
    const { rewind, advice } = this.#parcel.offers;
    const couldHelp = !["finished", "out_of_time"].includes(this.run.state().player.ending);
    this.chance = couldHelp && (rewind || advice) ? this.run.lastChance() : undefined;
    this.escape = this.chance && advice ? this.#follow(this.chance) : [];
  }

  /** To the last chance, and from there a second further each time. False if it cannot. */
  rewind(): boolean {
    if (!this.#parcel.offers.rewind || !this.chance || !(this.isOver || this.held)) {
      return false;
    }
    this.run.rewind(this.isOver ? this.chance.tick : Math.max(this.run.state().tick - TICKS_PER_SECOND, -1));
    this.forgetPresses();
    // The death stays in the logbook, and what follows is another run, once it has a hop.
    this.#kept = undefined;
    this.hasHopped = false;
    this.held = true;
    return true;
  }

  result(): Result {
    const { player, tick, score, checkpoints } = this.run.state();
    const { goals = 0, stars = 0 } = this.run.progress() ?? {};
    const { rewound } = this.run.usage();
    return {
      scenario: this.entry.id,
      seed: String(this.seed),
      rewound,
      finished: player.ending === "finished",
      tick,
      score,
      goals,
      checkpoints,
      stars,
    };
  }

  /** As it stands, and under one id however often it is asked for. Undefined until the player has done anything. */
  forLogbook(tester: string, remarks: Pick<KeptRun, "note" | "rating"> = {}): KeptRun | undefined {
    if (!this.hasHopped && !this.isOver) {
      return undefined;
    }
    const { id = newId(), played = new Date().toISOString() } = this.#kept ?? {};
    const run: unknown = JSON.parse(this.run.save());
    return (this.#kept = {
      tester,
      ...this.#kept,
      ...remarks,
      id,
      played,
      pack: this.#parcel.hash,
      result: this.result(),
      run,
    });
  }

  #follow({ tick, hops }: LastChance): Spot[] {
    const saved = this.run.clone();
    saved.rewind(tick);
    const spots: Spot[] = [saved.state().player];
    for (const { tick, hop } of hops) {
      saved.advance(tick - 1 - saved.state().tick);
      spots.push(saved.state().player);
      saved.step(hop);
      spots.push(saved.state().player);
    }
    saved.dispose();
    return spots;
  }
}

function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");
}
