// Numbers, text and files on their way into and out of the module's memory.

import { refuse } from "./arguments.ts";
import { LanesmithError } from "./error.ts";
import type { Pointer } from "./native.ts";
import type { Source } from "./values.ts";
import { c, heap, requireLoaded } from "./wasm.ts";

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export const int32 = (at: Pointer): number => heap.getInt32(at, true);
/** Ticks, rows and scores all stay within a double's whole numbers. */
export const int64 = (at: Pointer): number => int32(at + 4) * 2 ** 32 + heap.getUint32(at, true);
export const uint64 = (at: Pointer): bigint => heap.getBigUint64(at, true);
export const double = (at: Pointer): number => heap.getFloat64(at, true);
export const flag = (at: Pointer): boolean => int32(at) !== 0;
/** The memory ends at 2 GiB, so a pointer or a size is never negative. */
export const pointer = int32;

export function named<Name>(at: Pointer, names: readonly Name[]): Name {
  return names[int32(at)] as Name;
}

export function namedBits<Name>(at: Pointer, names: readonly Name[]): Name[] {
  return names.filter((_, bit) => (int32(at) & (1 << bit)) !== 0);
}

export function textAt(at: Pointer, size = new Uint8Array(heap.buffer, at).indexOf(0)): string {
  return decoder.decode(new Uint8Array(heap.buffer, at, size));
}

export function allocate(size: number): Pointer {
  const block = size < 2 ** 31 ? c.malloc(size) : 0;
  if (block === 0) {
    throw new LanesmithError("failed", "memory ran out");
  }
  return block;
}

/** In the module's memory, with a zero after it. */
export function copyOf(name: string, source: Source): { start: Pointer; size: number } {
  requireLoaded();
  const bytes = bytesOf(name, source);
  const start = allocate(bytes.length + 1);
  new Uint8Array(heap.buffer).set(bytes, start);
  heap.setUint8(start + bytes.length, 0);
  return { start, size: bytes.length };
}

export function withCopy<T>(name: string, source: Source, use: (bytes: Pointer, size: number) => T): T {
  const { start, size } = copyOf(name, source);
  try {
    return use(start, size);
  } finally {
    c.free(start);
  }
}

function bytesOf(name: string, source: Source): Uint8Array {
  if (typeof source === "string") {
    return encoder.encode(source);
  }
  if (ArrayBuffer.isView(source)) {
    return new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
  }
  return source instanceof ArrayBuffer
    ? new Uint8Array(source)
    : refuse(name, source, "the text or the bytes of a file");
}
