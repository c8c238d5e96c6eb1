// Looks at the module's memory, which only the wrapper's source can.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { init, Pack, Replay } from "../../src/node.ts";
import { heap } from "../../src/wasm.ts";
import { fixture } from "../fixtures.ts";

await init(readFileSync(new URL("../../dist/lanesmith.wasm", import.meta.url)));

const packFile = fixture("format-1/game.pack.json");

/** After a first round, no other makes the memory grow. */
async function assertNoLeak(round: () => unknown) {
  await round();
  await round();
  const size = heap.byteLength;
  for (let again = 0; again < 10; ++again) {
    await round();
  }
  assert.equal(heap.byteLength, size);
}

test("disposing frees the memory, and so does a call that fails", () =>
  assertNoLeak(() => {
    for (let count = 0; count < 20; ++count) {
      using pack = Pack.load(packFile);
      using run = pack.start("endless", count);
      using replay = Replay.load(run.saveReplay());
      replay.start().dispose();
      pack.openWorld("endless", count).dispose();
      assert.throws(() => Pack.load("?".repeat(100_000)));
    }
  }));

test("a handle that is forgotten is freed", async () => {
  using pack = Pack.load(packFile);
  await assertNoLeak(async () => {
    for (let count = 0; count < 20; ++count) {
      pack.start("endless", count);
    }
    await gc?.({ execution: "async", type: "major" });
    await setImmediate();
  });
});
