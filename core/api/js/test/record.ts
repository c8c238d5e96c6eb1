// Writes two replays into a folder, for the editor to play again.

import { writeFileSync } from "node:fs";
import { runThatEnds } from "./playing.ts";

const folder = process.argv[2] ?? ".";
const run = runThatEnds("car");
writeFileSync(`${folder}/plain.replay.json`, run.saveReplay());
run.revive();
run.shield(600);
run.advance(100);
writeFileSync(`${folder}/helped.replay.json`, run.saveReplay());
