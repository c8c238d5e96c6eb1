// The tests run in the repository's root.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import type { Given, Played } from "./conformance.ts";

export const fixture = (file: string): string => readFileSync(`tests/fixtures/${file}`, "utf8");

export function casesIn(file: string): (Given & Played)[] {
  return (JSON.parse(readFileSync(`tests/conformance/${file}`, "utf8")) as { runs: (Given & Played)[] }).runs;
}

const conformanceSet = [
  ["cases.json", "format-1/game.pack.json"],
  ["format-2/cases.json", "format-2/game.pack.json"],
  ["format-2/arcade.json", "format-2/arcade.pack.json"],
] as const;

/** The dice, and the rolled values of lanes, are out of the C API's reach. The state hashes follow from them. */
export async function assertConformance(play: (pack: string, given: Given) => Played | Promise<Played>) {
  const endings = new Set();
  for (const [cases, pack] of conformanceSet) {
    for (const expected of casesIn(cases)) {
      const played = await play(fixture(pack), expected);
      assert.deepEqual(played.states, expected.states);
      assert.deepEqual(played.outcome, expected.outcome);
      assert.deepEqual(
        played.chunks.slice(0, expected.chunks.length),
        expected.chunks.map(({ id, row, lanes }) => ({
          id,
          row,
          lanes: lanes.map(({ kind }) => ({ kind })),
        })),
      );
      endings.add(played.outcome.ending);
    }
  }
  assert.equal(endings.size, 10, "the set holds every way to end");
}
