// Prints what the calls of a frame cost: node core/api/js/test/bench.ts PACK SCENARIO

import { readFileSync } from "node:fs";
import { init, Pack } from "lanesmith";

const [file = "", scenario = ""] = process.argv.slice(2);
await init();
using pack = Pack.load(readFileSync(file));
using run = pack.start(scenario, 7);
run.update(1 / 60);
const objects = run.objects();

/** The fastest of several rounds, which is the least disturbed. */
function time(name: string, calls: number, call: () => unknown): void {
  const rounds = Array.from({ length: 15 }, () => {
    const start = performance.now();
    for (let count = 0; count < calls; ++count) {
      call();
    }
    return ((performance.now() - start) * 1000) / calls;
  });
  console.log(`${name}: ${Math.min(...rounds).toFixed(1)} µs`);
}

time("state", 10_000, () => run.state());
time(`objects, which are ${objects.length}`, 2000, () => run.objects());
time("the pulse of each", 200, () => objects.map((object) => run.pulse(object)));
run.shield(180_000);
time("update by 1/60 s", 2000, () => run.update(1 / 60));
time("clone and dispose", 500, () => run.clone().dispose());
time("load the pack", 3, () => Pack.load(readFileSync(file)).dispose());
