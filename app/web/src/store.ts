/** The browser's storage for one project. What that will not take is kept for as long as the page is open. */
export class Store {
  readonly #prefix: string;
  readonly #unkept = new Map<string, string>();
  #unreachable = false;

  constructor(project: string) {
    // All pages that are opened as files may share one storage.
    this.#prefix = `lanesmith/${encodeURIComponent(project)}/`;
  }

  get isFailing(): boolean {
    return this.#unreachable || this.#unkept.size > 0;
  }

  get(key: string): string | undefined {
    return this.#unkept.get(key) ?? this.#read((storage) => storage.getItem(this.#prefix + key) ?? undefined);
  }

  set(key: string, value: string): void {
    try {
      localStorage.setItem(this.#prefix + key, value);
      this.#unkept.delete(key);
    } catch {
      this.#unkept.set(key, value);
    }
  }

  /** Those that another tab has added too. */
  keys(): string[] {
    const own = (this.#read(Object.keys) ?? []).filter((key) => key.startsWith(this.#prefix));
    return [...new Set([...own.map((key) => key.slice(this.#prefix.length)), ...this.#unkept.keys()])];
  }

  #read<Value>(read: (storage: Storage) => Value): Value | undefined {
    try {
      return read(localStorage);
    } catch {
      this.#unreachable = true;
      return undefined;
    }
  }
}
