// Checks runs that players have sent in, as a server would before it lists their scores.
//
//     node verify-score.ts game.pack.json run.replay.json...

import { readFile } from "node:fs/promises";
import { init, Pack, type Terms, TICKS_PER_SECOND } from "lanesmith";

// This game sells revives, and nobody plays it for an hour.
const terms: Terms = { allowed: ["revive"], maxTicks: 3600 * TICKS_PER_SECOND };

const [packFile, ...runFiles] = process.argv.slice(2);
if (packFile === undefined || runFiles.length === 0) {
  console.error("Usage: node verify-score.ts PACK RUN...");
  process.exit(2);
}

await init();
using pack = Pack.load(await readFile(packFile));

for (const file of runFiles) {
  const { verified, reason, score, scenario, seed, usage } = pack.verify(await readFile(file), terms);
  if (verified) {
    console.log(`${file}: score ${score} in ${scenario}, seed ${seed}, revives ${usage.revives}`);
  } else {
    console.log(`${file}: refused: ${reason}`);
    process.exitCode = 1;
  }
}
