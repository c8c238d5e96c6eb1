import { readFile } from "node:fs/promises";
import { load } from "./wasm.ts";

export * from "./api.ts";

/** Await it before anything else. It reads the package's `lanesmith.wasm`, unless it is given those bytes. */
export function init(wasm?: Uint8Array | ArrayBuffer): Promise<void> {
  return load(async () => wasm ?? readFile(new URL("./lanesmith.wasm", import.meta.url)));
}
