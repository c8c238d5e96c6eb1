// The one instance of the WebAssembly module, which all handles share.

import { LanesmithError } from "./error.ts";
import type { Native, Pointer } from "./native.ts";

export const API_VERSION = 1;
/** No struct of the API is larger. */
export const STRUCT_ROOM = 256;

export let c: Native;
/** The module's memory. It is replaced whenever that grows, so keep it across no call. */
export let heap: DataView;
/** Room for a struct that a call takes or for its second answer, and for one that it gives. */
export let argument: Pointer;
export let result: Pointer;

let loading: Promise<void> | undefined;
let loaded = false;

/** Only the first call that succeeds reads anything. */
export function load(read: () => Promise<Uint8Array | ArrayBuffer>): Promise<void> {
  return (loading ??= read()
    .then(instantiate)
    .catch((error: unknown) => {
      loading = undefined;
      throw error;
    }));
}

export function requireLoaded(): void {
  if (!loaded) {
    throw new LanesmithError("not_initialized", "await init() before using Lanesmith");
  }
}

async function instantiate(bytes: Uint8Array | ArrayBuffer): Promise<void> {
  const { instance } = await WebAssembly.instantiate(bytes as BufferSource, imports);
  c = instance.exports as unknown as Native;
  viewMemory();
  c._initialize();
  if (c.ls_api_version() !== API_VERSION) {
    throw new LanesmithError("failed", "lanesmith.wasm is of another version than this package");
  }
  argument = c.malloc(STRUCT_ROOM);
  result = c.malloc(STRUCT_ROOM);
  loaded = true;
}

function viewMemory(): void {
  heap = new DataView(c.memory.buffer);
}

const imports = {
  env: { emscripten_notify_memory_growth: viewMemory },
};
