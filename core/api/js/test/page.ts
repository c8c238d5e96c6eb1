// What a page that holds everything in one file runs.

import { init } from "lanesmith";
import wasm from "lanesmith/lanesmith.wasm";
import { play } from "./conformance.ts";

window.ready = init(wasm).then(() => play);
