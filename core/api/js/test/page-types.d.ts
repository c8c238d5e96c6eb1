declare module "lanesmith/lanesmith.wasm" {
  const bytes: Uint8Array;
  export default bytes;
}

declare interface Window {
  ready: Promise<typeof import("./conformance.ts").play>;
}
