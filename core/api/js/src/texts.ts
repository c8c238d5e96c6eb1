import { toText } from "./arguments.ts";
import { copyOf, pointer, textAt } from "./memory.ts";
import type { Pointer } from "./native.ts";
import type { Json, Properties } from "./values.ts";

/** Makes a value of what lies in the module's memory. */
export type Read<T> = (at: Pointer, texts: Texts) => T;

export const readText: Read<string> = (at, texts) => texts.text(at);
export const readProperties: Read<Properties> = (at, texts) => texts.properties(at);

/** The texts of one handle. They stay put while it lives, so each is decoded once and not in every frame. */
export class Texts {
  readonly #texts = new Map<Pointer, string>();
  readonly #properties = new Map<Pointer, Properties>();

  /** Of the `const char*` that lies there. */
  text(at: Pointer): string {
    return recall(this.#texts, pointer(at), textAt);
  }

  properties(at: Pointer): Properties {
    return recall(this.#properties, pointer(at), propertiesAt);
  }
}

/** The names of objects are few, and are passed back in every frame, so their copies are kept for good. */
const names = new Map<string, Pointer>();

export function writeName(name: string): Pointer {
  return recall(names, name, () => copyOf("the object's name", toText("the object's name", name)).start);
}

function recall<Key, Value>(known: Map<Key, Value>, key: Key, make: (key: Key) => Value): Value {
  let value = known.get(key);
  if (value === undefined) {
    known.set(key, (value = make(key)));
  }
  return value;
}

function propertiesAt(text: Pointer): Properties {
  const value = JSON.parse(textAt(text) || "{}", (_, each: unknown) => Object.freeze(each)) as Json;
  const isObject = typeof value === "object" && value !== null && !Array.isArray(value);
  return isObject ? (value as Properties) : Object.freeze({ value });
}
