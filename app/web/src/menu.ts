import type { Hop } from "lanesmith";
import { element, onClick, setChoices, setShown, setText } from "./dom.ts";
import type { KeptRun } from "./logbook.ts";
import type { Entry, Parcel } from "./parcel.ts";
import type { Store } from "./store.ts";
import { starsText } from "./wording.ts";

/** The choice of a scenario and a seed, and the tester's name. All are remembered. */
export class Menu {
  entry: Entry;

  readonly #parcel: Parcel;
  readonly #store: Store;
  readonly #chosen: () => void;
  readonly #tester = element("tester", HTMLInputElement);
  readonly #seed = element("seed", HTMLInputElement);
  #contenders: KeptRun[] = [];

  constructor(parcel: Parcel, store: Store, chosen: () => void) {
    this.#parcel = parcel;
    this.#store = store;
    this.#chosen = chosen;
    const entry = parcel.entries.find(({ id }) => id === store.get("scenario")) ?? parcel.entries[0];
    if (!entry) {
      throw new Error("There is no scenario to play.");
    }
    this.entry = entry;
    this.#tester.value = store.get("tester") ?? "";
    this.#seed.value = store.get("seed") ?? anySeed();
    this.#tester.addEventListener("input", () => store.set("tester", this.tester));
    this.#seed.addEventListener("change", chosen);
    onClick("roll", () => {
      this.rollSeed();
      chosen();
    });
  }

  get tester(): string {
    return this.#tester.value.trim();
  }

  get seed(): bigint {
    return this.#seed.validity.valid ? BigInt(this.#seed.value) : 0n;
  }

  rollSeed(): void {
    this.#seed.value = anySeed();
  }

  remember(): void {
    this.#store.set("scenario", this.entry.id);
    this.#store.set("seed", String(this.seed));
  }

  levelAfter(entry: Entry): Entry | undefined {
    const siblings = this.#ofType(entry.type);
    return this.#parcel.pack.level(entry.id) && siblings[siblings.indexOf(entry) + 1];
  }

  /** Sideways among the types, and up and down among the variations. */
  move(hop: Hop): void {
    const step = hop === "right" || hop === "down" ? 1 : -1;
    const next = <Item>(list: Item[], item: Item) =>
      list.at((list.indexOf(item) + step) % list.length) ?? item;
    if (hop === "left" || hop === "right") {
      this.#chooseType(next(this.#types(), this.entry.type));
    } else {
      this.#choose(next(this.#ofType(this.entry.type), this.entry));
    }
  }

  show(contenders = this.#contenders): void {
    this.#contenders = contenders;
    const variations = this.#ofType(this.entry.type);
    setChoices(
      "types",
      this.#types().map((type) => ({
        text: type,
        chosen: type === this.entry.type,
        choose: () => this.#chooseType(type),
      })),
    );
    setChoices(
      "variations",
      variations.map((entry) => ({
        text: entry.variation + this.#markOf(entry),
        chosen: entry === this.entry,
        choose: () => this.#choose(entry),
      })),
    );
    setShown("types", this.#types().length > 1);
    setShown("variations", variations.length > 1);
    setShown("seeding", !this.#parcel.pack.level(this.entry.id));
    this.#seed.disabled = this.#parcel.pack.level(this.entry.id) !== undefined;
    setText("problem", "");
  }

  #types(): string[] {
    return [...new Set(this.#parcel.entries.map(({ type }) => type))];
  }

  #ofType(type: string): Entry[] {
    return this.#parcel.entries.filter((entry) => entry.type === type);
  }

  /** Empty unless it is a level that has been finished. */
  #markOf({ id }: Entry): string {
    const level = this.#parcel.pack.level(id);
    const stars = this.#contenders
      .filter(({ result }) => result.scenario === id && result.finished)
      .map(({ result }) => result.stars);
    return level && stars.length > 0 ? ` ✓ ${starsText(level, Math.max(...stars))}` : "";
  }

  #chooseType(type: string): void {
    const entries = this.#ofType(type);
    this.#choose(entries.find((entry) => !this.#markOf(entry)) ?? entries[0] ?? this.entry);
  }

  #choose(entry: Entry): void {
    this.entry = entry;
    this.show();
    this.#chosen();
  }
}

/** Short enough to read out. */
function anySeed(): string {
  return String(Math.floor(Math.random() * 100_000));
}
