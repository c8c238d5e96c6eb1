import { inflate, type Parcel } from "./parcel.ts";
import type { Store } from "./store.ts";

export interface Result {
  scenario: string;
  seed: string;
  rewound: boolean;
  finished: boolean;
  tick: number;
  score: number;
  goals: number;
  checkpoints: number;
  stars: number;
}

export interface KeptRun {
  id: string;
  /** The content hash of the pack that it was played on. */
  pack: string;
  tester: string;
  note?: string;
  rating?: number;
  played: string;
  result: Result;
  /** What `run.save()` gave. */
  run: unknown;
}

/** Every run that this browser has seen of the project, on this export and on others. */
export class Logbook {
  readonly #store: Store;
  readonly #parcel: Parcel;

  constructor(store: Store, parcel: Parcel) {
    this.#store = store;
    this.#parcel = parcel;
  }

  /** It replaces any of the same id. */
  keep(run: KeptRun): void {
    this.#store.set(`pack/${run.pack}`, this.#parcel.deflatedPack);
    this.#store.set(`run/${run.id}`, JSON.stringify(run));
  }

  runs(): KeptRun[] {
    return this.#store
      .keys()
      .filter((key) => key.startsWith("run/"))
      .map((key) => JSON.parse(this.#store.get(key) ?? "") as KeptRun)
      .sort((one, other) => one.played.localeCompare(other.played));
  }

  /** Those that can be records on this export. */
  contenders(): KeptRun[] {
    return this.runs().filter(({ pack, result }) => pack === this.#parcel.hash && !result.rewound);
  }

  /** Runs from before the tester gave a name get `name`. */
  async file(name: string): Promise<Blob> {
    const runs = this.runs();
    const exports = [];
    for (const hash of new Set(runs.map(({ pack }) => pack))) {
      // A full storage may have taken a run, and not its pack.
      const pack = hash === this.#parcel.hash ? this.#parcel.deflatedPack : this.#store.get(`pack/${hash}`);
      if (pack !== undefined) {
        exports.push({
          pack: (await inflate(pack).json()) as unknown,
          runs: runs
            .filter((run) => run.pack === hash)
            .map(({ id, tester, note, rating, played, run }) => ({
              id,
              tester: (tester || name).toWellFormed(),
              note: note?.toWellFormed(),
              rating,
              played,
              run,
            })),
        });
      }
    }
    return new Blob([JSON.stringify({ format: 2, type: "lanesmith-playtest", exports })], {
      type: "application/json",
    });
  }
}

/** Whether it takes the place of a record, in the order that docs/playtest.md gives. */
export function beats(result: Result, record: Result | undefined, finite: boolean): boolean {
  const rank = ({ finished, tick, goals, checkpoints, score }: Result) =>
    !finite ? [score] : finished ? [1, -tick] : [0, goals, checkpoints, score];
  const theirs = record ? rank(record) : [];
  const leads = rank(result).map((figure, index) => figure - (theirs[index] ?? 0));
  return !result.rewound && (leads.find((lead) => lead !== 0) ?? 0) > 0;
}
