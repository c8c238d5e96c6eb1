import { LanesmithError } from "./error.ts";
import { load } from "./wasm.ts";

export * from "./api.ts";

/** Await it before anything else. It fetches `lanesmith.wasm` from beside this script, unless it is given those bytes. */
export function init(wasm?: Uint8Array | ArrayBuffer): Promise<void> {
  return load(async () => wasm ?? download(new URL("./lanesmith.wasm", import.meta.url)));
}

async function download(url: URL): Promise<ArrayBuffer> {
  const response = await fetch(url);
  if (!response.ok) {
    throw new LanesmithError(
      "failed",
      `${url.href} gave the status ${response.status}: serve it, or pass its bytes to init()`,
    );
  }
  return response.arrayBuffer();
}
