// Plays the runs of a conformance file, in Node or in a page, and tells them in the terms of that file.

import { type Ending, type Hop, Pack, type Run, type World } from "lanesmith";

export interface Given {
  scenario: string;
  seed: string;
  side_hops?: boolean;
  hops: [tick: number, hop: Hop][];
  until: number;
}

export interface Played {
  chunks: { id: string; row: number; lanes: { kind: string }[] }[];
  states: { tick: number; row: number; x: number; line: number; coins: number; state_hash: string }[];
  outcome: Record<string, string | number>;
}

const UNITS_PER_TILE = 300_000;

const endingsInFiles: Partial<Record<Ending, string>> = {
  playing: "stopped",
  hit_by_car: "car",
  hit_by_police: "police",
  hit_by_train: "train",
  hit_by_hazard: "hazard",
  drowned: "water",
};

const hashText = (hash: bigint) => hash.toString(16).padStart(16, "0");

export function play(packText: string, given: Given): Played {
  using pack = Pack.load(
    given.side_hops ? packText.replace('"side_hops": false', '"side_hops": true') : packText,
  );
  using run = pack.start(given.scenario, BigInt(given.seed));
  using world = pack.openWorld(given.scenario, BigInt(given.seed));
  const hops = new Map(given.hops);
  const playUntil = (last: number) => {
    for (let state; (state = run.state()).tick < last && state.player.ending === "playing";) {
      run.step(hops.get(state.tick + 1));
    }
  };
  const states = given.hops.map(([tick]) => {
    playUntil(tick);
    return stateOf(run);
  });
  playUntil(given.until);
  return { chunks: firstChunks(world), states, outcome: outcomeOf(run) };
}

function firstChunks(world: World): Played["chunks"] {
  const chunks: Played["chunks"] = [];
  for (let row = 0; row < 200; ++row) {
    const { chunk, kind } = world.lane(row, 0);
    if (chunk.id !== "") {
      if (row === chunk.firstRow) {
        chunks.push({ id: chunk.id, row, lanes: [] });
      }
      chunks.at(-1)?.lanes.push({ kind });
    }
  }
  return chunks;
}

function stateOf(run: Run): Played["states"][number] {
  const { tick, player, scrollLine, coins, hash } = run.state();
  const units = (tiles: number) => Math.round(tiles * UNITS_PER_TILE);
  return {
    tick,
    row: player.row,
    x: units(player.x),
    line: units(scrollLine),
    coins,
    state_hash: hashText(hash),
  };
}

function outcomeOf(run: Run): Played["outcome"] {
  const { player, tick, score, coins, checkpoints, hash } = run.state();
  const ending = endingsInFiles[player.ending] ?? player.ending;
  const [thing, goals] = [run.killer(), run.progress()?.goals];
  return {
    ending,
    tick,
    score,
    coins,
    checkpoints,
    state_hash: hashText(hash),
    ...(thing && { thing }),
    ...(goals && { goals }),
  };
}
