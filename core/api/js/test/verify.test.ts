import assert from "node:assert/strict";
import { test } from "node:test";
import { classic, runThatEnds, things } from "./playing.ts";

test("an honest run verifies, as a replay and as a save", () => {
  const run = runThatEnds("train");
  const { hash, score, tick } = run.state();
  for (const file of [run.saveReplay(), run.save()]) {
    const verdict = classic.verify(file);
    assert.deepEqual(verdict, {
      ...verdict,
      verified: true,
      objection: "verified",
      reason: "",
      ending: "hit_by_train",
      hash,
      score,
      lastTick: tick,
    });
  }
});

test("a false, foreign, long or unreadable run gets an objection", () => {
  const replay = runThatEnds("train").saveReplay();
  const verdicts = [
    classic.verify(replay.replace('"score": 10', '"score": 5000')),
    things.verify(replay),
    classic.verify(replay, { maxTicks: 100 }),
    classic.verify("{"),
  ];
  assert.deepEqual(
    verdicts.map(({ objection }) => objection),
    ["other_outcome", "other_outcome", "too_long", "other_outcome"],
  );
  assert.ok(verdicts.every(({ verified, reason }) => !verified && reason !== ""));
  assert.equal(verdicts[0]?.score, 10);
});

test("an intervention verifies only where it is allowed", () => {
  const run = runThatEnds("car");
  run.revive();
  run.advance(10);
  assert.equal(classic.verify(run.save()).objection, "not_allowed");
  assert.equal(classic.verify(run.save(), { allowed: ["shield"] }).objection, "not_allowed");
  const { verified, usage } = classic.verify(run.save(), { allowed: ["shield", "revive"] });
  assert.deepEqual([verified, usage.used], [true, ["revive"]]);
});
