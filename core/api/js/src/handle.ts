/// <reference lib="esnext.disposable" preserve="true" />

import { refuse } from "./arguments.ts";
import { check } from "./calls.ts";
import { LanesmithError } from "./error.ts";
import { pointer } from "./memory.ts";
import type { Pointer, Status } from "./native.ts";
import { type Read, Texts } from "./texts.ts";
import { c, result } from "./wasm.ts";

type Kind = "pack" | "run" | "replay" | "world";

interface Owned {
  kind: Kind;
  pointer: Pointer;
}

function free({ kind, pointer }: Owned): void {
  c[`ls_${kind}_free`](pointer);
}

const forgotten = new FinalizationRegistry(free);

/** Owns memory in the module. The garbage collector does not see how much, and frees it late, so dispose of it. */
export abstract class Handle implements Disposable {
  readonly #owned: Owned;
  readonly #texts = new Texts();

  /** `made` is the status of the call that has left the new handle in `result`. */
  protected constructor(kind: Kind, made: Status) {
    check(made);
    this.#owned = { kind, pointer: pointer(result) };
    forgotten.register(this, this.#owned, this);
  }

  get disposed(): boolean {
    return this.#owned.pointer === 0;
  }

  /** What came from this stays valid. A second call does nothing, and any other throws. */
  dispose(): void {
    forgotten.unregister(this);
    free(this.#owned);
    this.#owned.pointer = 0;
  }

  [Symbol.dispose](): void {
    this.dispose();
  }

  /** @internal */
  protected static pointerOf(handle: unknown, name: string, kind: Kind): Pointer {
    return handle instanceof Handle && handle.#owned.kind === kind
      ? handle.pointer
      : refuse(name, handle, `a ${kind}`);
  }

  /** @internal */
  protected get pointer(): Pointer {
    if (this.disposed) {
      throw new LanesmithError("disposed", `the ${this.#owned.kind} has been disposed of`);
    }
    return this.#owned.pointer;
  }

  /** @internal */
  protected get texts(): Texts {
    return this.#texts;
  }

  /** @internal Reads what the call with this status has left in `result`. */
  protected take<T>(read: Read<T>, status: Status): T {
    check(status);
    return read(result, this.#texts);
  }

  /** @internal */
  protected takeIfAny<T>(read: Read<T>, status: Status): T | undefined {
    return check(status) ? read(result, this.#texts) : undefined;
  }
}
