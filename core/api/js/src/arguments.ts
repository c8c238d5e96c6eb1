// WebAssembly would turn 1.5, NaN or "up" into some integer without a word, so these check what it is given.

import { LanesmithError } from "./error.ts";
import type { Seed } from "./values.ts";

export function refuse(name: string, value: unknown, expected: string): never {
  throw new LanesmithError("bad_argument", `${name} is ${shown(value)}, and must be ${expected}`);
}

function shown(value: unknown): string {
  if (typeof value === "string") {
    return JSON.stringify(value);
  }
  return typeof value === "bigint" ? `${value}n` : Object(value) === value ? "an object" : String(value);
}

export function toInt32(name: string, value: number): number {
  return Number.isInteger(value) && (value | 0) === value
    ? value
    : refuse(name, value, "a whole number of 32 bits");
}

export function toInt64(name: string, value: number): bigint {
  return Number.isSafeInteger(value) ? BigInt(value) : refuse(name, value, "a whole number");
}

export function toDouble(name: string, value: number): number {
  return Number.isFinite(value) ? value : refuse(name, value, "a finite number");
}

export function toUint64(name: string, value: Seed): bigint {
  const whole = Number.isSafeInteger(value) ? BigInt(value) : value;
  return typeof whole === "bigint" && BigInt.asUintN(64, whole) === whole
    ? whole
    : refuse(name, value, "a bigint or a safe integer from 0 to 2^64 - 1");
}

/** C would take a zero for its end. */
export function toText(name: string, value: unknown): string {
  return typeof value === "string" && !value.includes("\0")
    ? value
    : refuse(name, value, "text without U+0000");
}

export function toCode<Name extends string>(name: string, value: Name, names: readonly Name[]): number {
  const code = names.indexOf(value);
  return code >= 0 ? code : refuse(name, value, `one of ${names.join(", ")}`);
}

export function toBits<Name extends string>(
  name: string,
  values: readonly Name[],
  names: readonly Name[],
): number {
  return values.reduce((bits, value) => bits | (1 << toCode(name, value, names)), 0);
}
