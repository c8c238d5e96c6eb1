import assert from "node:assert/strict";
import { test } from "node:test";
import { Replay } from "lanesmith";
import { casesIn, fixture } from "./fixtures.ts";
import {
  arcade,
  caseThatEnds,
  classic,
  eventsOf,
  follow,
  playHops,
  present,
  runThatEnds,
  things,
} from "./playing.ts";

test("the frame rate changes nothing", () => {
  const hashes = [32, 64, 256].map((rate) => {
    using run = classic.start("endless", 7);
    run.hop("up");
    for (let frame = 0; frame < 2 * rate; ++frame) {
      run.update(1 / rate);
    }
    assert.equal(run.state().tick, 599);
    return run.state().hash;
  });
  assert.equal(new Set(hashes).size, 1);
});

test("hop holds a press through the cooldown, and step does not", () => {
  const run = classic.start("course", 2);
  run.step("up");
  run.step("left");
  assert.deepEqual(eventsOf(run, "refused_hop"), [
    { kind: "refused_hop", tick: 1, row: 1, x: 3.5, hop: "left", refusal: "too_soon" },
  ]);
  run.hop("up");
  run.advance(40);
  assert.deepEqual(eventsOf(run, "hop"), [{ kind: "hop", tick: 36, row: 2, x: 3.5, hop: "up" }]);
});

test("motion lies between the ticks and between the rows", () => {
  const run = classic.start("course", 2);
  run.hop("up");
  run.update(1 / 16);
  const { fraction, fromRow, row } = run.motion();
  assert.deepEqual({ fraction, fromRow }, { fraction: 0.75, fromRow: 0 });
  assert.ok(row > 0.4 && row < 0.6);
});

test("events tell of chunks, pickups and what killed the player", () => {
  const run = runThatEnds("car");
  const events = [...run.events()];
  const coins = events.flatMap((event) =>
    event.kind === "pickup" && event.pickup.kind === "coin" ? [event.pickup.value] : [],
  );
  assert.equal(
    coins.reduce((sum, value) => sum + value),
    run.state().coins,
  );
  assert.equal(
    events.find((event) => event.kind === "chunk_placed" && event.chunk.id !== "")?.kind,
    "chunk_placed",
  );
  const death = present(events.find((event) => event.kind === "death"));
  assert.equal(death.death, "hit_by_car");
  assert.ok(run.objects().some(({ id, row }) => id === death.cause?.id && row === death.row));
  assert.equal(run.nextEvent(), undefined);
});

test("landings are told only to those who listen", () => {
  const run = classic.start("course", 2);
  playHops(run, [[0, "up"]], 50);
  assert.deepEqual(eventsOf(run, "landed"), []);
  run.listen("landings", "near_misses");
  playHops(run, [[60, "down"]], 110);
  assert.deepEqual(
    eventsOf(run, "landed").map(({ hop }) => hop),
    ["down"],
  );
});

test("a level counts its goals and stars", () => {
  const { scenario, seed, hops, until } = present(casesIn("format-2/arcade.json")[1]);
  const run = playHops(arcade.start(scenario, BigInt(seed)), hops, until);
  assert.deepEqual(
    eventsOf(run, "goal").map(({ pickup }) => pickup.kind),
    ["goal", "goal"],
  );
  assert.equal(run.progress()?.stars, 2);
  assert.equal(classic.start("course", 1).progress(), undefined);
});

test("following the hints crosses a course", () => {
  const run = classic.start("course", 5);
  while (run.state().player.ending === "playing" && run.state().score < 10) {
    follow(run, run.hint());
  }
  assert.equal(run.state().player.ending, "playing");
  assert.deepEqual(runThatEnds("car").hint(), []);
});

test("rewound to the last chance, its hops save the player, and the run is practice", () => {
  const run = runThatEnds("car");
  const dead = run.state();
  const { tick, hops } = present(run.lastChance());
  run.rewind(tick);
  assert.deepEqual([run.state().tick, run.lastChance()], [tick, undefined]);
  follow(run, hops);
  assert.equal(run.state().player.ending, "playing");
  assert.ok(run.state().player.row > dead.player.row);
  assert.equal(run.usage().rewound, true);
  assert.equal(classic.verify(run.save()).objection, "rewound");
  assert.throws(() => run.rewind(run.state().tick + 1), { code: "bad_argument" });
});

test("a revive keeps the score and the coins", () => {
  const run = runThatEnds("car");
  const dead = run.state();
  assert.equal(run.shield(10), false);
  assert.equal(run.revive(), true);
  const { player, score, coins } = run.state();
  assert.deepEqual([player.ending, score, coins], ["playing", dead.score, dead.coins]);
  assert.equal(run.lane(player.row).kind, "grass");
  assert.equal(eventsOf(run, "revived").length, 1);
  assert.equal(run.revive(), false);
  assert.equal(run.usage().revives, 1);
});

test("a shield keeps off a death", () => {
  const run = runThatEnds("car", 1);
  assert.equal(run.shield(10), true);
  playHops(run, caseThatEnds("car").hops, run.state().tick + 4);
  assert.equal(run.state().player.ending, "playing");
  assert.equal(run.shieldLeft(), 6);
  assert.deepEqual(
    eventsOf(run, "shielded").map(({ death }) => death),
    ["hit_by_car"],
  );
});

test("a game moves the player, collects, scores and ends, and the replay does the same", () => {
  const run = classic.start("course", 2);
  run.step();
  assert.equal(run.move(2, 0), false, "there is a tree");
  assert.equal(run.move(6, 1), true);
  assert.deepEqual([run.state().player.row, run.state().player.x], [6, 1.5]);

  const coin = present(run.objects().find(({ kind }) => kind === "coin"));
  const before = run.state();
  assert.equal(run.collect(coin), true);
  assert.equal(run.collect(coin), false);
  assert.equal(run.addScore(100), true);
  assert.deepEqual([run.state().coins, run.state().score], [before.coins + coin.value, before.score + 100]);
  run.advance(5);
  assert.equal(run.end(), true);
  assert.equal(run.state().player.ending, "stopped");

  const replay = Replay.load(run.saveReplay());
  assert.deepEqual(replay.usage(), {
    addedScore: 100,
    shieldTicks: 0,
    used: ["move", "end", "collect", "add_score"],
    revives: 0,
    moves: 1,
    collected: 1,
    rewound: false,
    otherStart: false,
  });
  const again = replay.start();
  again.advance(100);
  assert.equal(again.state().hash, run.state().hash);
});

test("a saved run goes on as the run would have", () => {
  const { hops, outcome } = caseThatEnds("police");
  const saved = runThatEnds("police", 500).save();
  const resumed = classic.resume(saved);
  assert.deepEqual(new Set(Array.from(resumed.events(), ({ kind }) => kind)), new Set(["chunk_placed"]));
  assert.equal(playHops(resumed, hops, Number(outcome.tick)).state().hash, BigInt(`0x${outcome.state_hash}`));
  assert.throws(() => things.resume(saved), { code: "bad_content" });
});

test("a clone goes its own way, and a rollback tells no event twice", () => {
  const run = classic.start("course", 2);
  const start = run.state();
  const snapshot = run.clone();
  run.step("up");
  const hopped = run.state();
  assert.equal(eventsOf(run, "hop").length, 1);
  assert.deepEqual(snapshot.state(), start);

  run.restore(snapshot);
  assert.deepEqual(run.state(), start);
  run.step("up");
  assert.deepEqual(run.state(), hopped);
  assert.deepEqual(eventsOf(run, "hop"), []);
});

test("a replay ends as it says, and can be raced", () => {
  const replay = Replay.load(fixture("format-1/course.replay.json"));
  const { scenario, seed, lastTick, hash, ending } = replay.info();
  const [watched, racing] = [replay.start(), classic.start(scenario, seed)];
  racing.setGhost(replay);
  replay.dispose();
  for (const run of [watched, racing]) {
    run.advance(lastTick + 100);
  }
  assert.deepEqual([watched.state().hash, watched.state().player.ending], [hash, ending]);
  assert.deepEqual(racing.ghost(), watched.state().player);
  assert.equal(racing.ghostMotion()?.row, watched.state().player.row);
  racing.setGhost(undefined);
  assert.deepEqual([racing.ghost(), racing.ghostMotion()], [undefined, undefined]);
});
