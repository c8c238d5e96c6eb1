// The C API's conventions: a status for an answer, and buffers that say how large they would have to be.

import { LanesmithError } from "./error.ts";
import { allocate, int32, textAt } from "./memory.ts";
import type { Pointer, Status } from "./native.ts";
import type { Read, Texts } from "./texts.ts";
import { c, result } from "./wasm.ts";

export const statuses = ["ok", "none", "too_small", "bad_argument", "bad_content", "failed"] as const;

export const lastError = (): string => textAt(c.ls_last_error());

/** True for LS_OK and false for LS_NONE. An error is thrown. */
export function check(status: Status): boolean {
  const name = statuses[status];
  if (name === "ok" || name === "none") {
    return name === "ok";
  }
  throw new LanesmithError(name === "bad_argument" || name === "bad_content" ? name : "failed", lastError());
}

type Fill = (items: Pointer, capacity: number, count: Pointer) => Status;

/** One for all calls, and it only grows, so that a frame allocates nothing in the module. */
let buffer = { start: 0, size: 0 };

/** Leaves the items in `buffer`, and their count in `result`. */
function fillBuffer(itemSize: number, fill: Fill): boolean {
  const status = fill(buffer.start, Math.floor(buffer.size / itemSize), result);
  if (statuses[status] !== "too_small") {
    return check(status);
  }
  const size = Math.max(int32(result) * itemSize, 2 * buffer.size);
  const start = allocate(size);
  c.free(buffer.start);
  buffer = { start, size };
  return fillBuffer(itemSize, fill);
}

export function writtenText(fill: Fill): string {
  fillBuffer(1, fill);
  return textAt(buffer.start, int32(result));
}

/** It is empty for LS_NONE. */
export function writtenList<T>(itemSize: number, read: Read<T>, texts: Texts, fill: Fill): T[] {
  const count = fillBuffer(itemSize, fill) ? int32(result) : 0;
  const items: T[] = [];
  for (let index = 0; index < count; ++index) {
    items.push(read(buffer.start + index * itemSize, texts));
  }
  return items;
}
