import assert from "node:assert/strict";
import { test } from "node:test";
import { Pack } from "lanesmith";
import { play } from "./conformance.ts";
import { assertConformance, fixture } from "./fixtures.ts";
import { arcade, classic, present, typed } from "./playing.ts";

test("the conformance set holds in Node", () => assertConformance(play));

test("a pack tells what it holds", () => {
  assert.deepEqual(typed.info(), {
    name: "Typed data",
    properties: { game: "ours", music: "calm" },
    contentHash: 0x44acd11f78255d74n,
    scenarioCount: 1,
  });
  assert.equal(classic.info().name, "Every key — 全部");
  assert.deepEqual(
    classic.scenarios().map(({ id, finite }) => [id, finite]),
    [
      ["course", true],
      ["endless", false],
      ["ruled", false],
    ],
  );
  assert.deepEqual(typed.declarations()[0], {
    name: "surface",
    type: "choice",
    on: ["lane"],
    default: "stone",
    options: ["stone", "ice", "sand"],
    help: "For footsteps.",
  });
});

test("a scenario has its level, its rules and its gears", () => {
  assert.deepEqual(arcade.level("homes"), {
    timeLimit: 900,
    parOneStar: 3000,
    parTwoStars: 1500,
    parThreeStars: 600,
    order: 1,
    lives: 2,
    goalCount: 2,
  });
  assert.equal(arcade.level("tour"), undefined);
  const { hopCooldown, scrollLine } = arcade.rules("homes");
  assert.deepEqual({ hopCooldown, scrollLine }, { hopCooldown: 20, scrollLine: false });
  assert.deepEqual(arcade.start("homes", 1).rules(), arcade.rules("homes"));
  assert.deepEqual(classic.gears("endless"), [
    { lead: 0, speed: 0.2 },
    { lead: 4.5, speed: 1.5 },
  ]);
});

test("a pack is text, bytes, or a part of a buffer", () => {
  const bytes = new TextEncoder().encode(fixture("format-1/game.pack.json"));
  for (const file of [bytes, bytes.buffer, new Uint8Array([1, 2, ...bytes, 3]).subarray(2, -1)]) {
    assert.deepEqual(Pack.load(file).info(), classic.info());
  }
});

test("properties are frozen, and come from each holder", () => {
  const run = typed.start("course", 1);
  const named = (name: string) => present(run.objects().find((object) => object.name === name));
  assert.deepEqual(run.lane(2).properties, { surface: "sand", wind: [1, 2] });
  assert.ok(Object.isFrozen(run.lane(2).properties.wind));
  assert.deepEqual(run.lane(2).chunk.properties, { music: "chase" });
  assert.deepEqual(run.properties(named("apple"), "item"), { heals: 2.5 });
  assert.deepEqual(run.properties(named("apple"), "spawn"), { rare: true });
  assert.deepEqual(run.properties(named("eel"), "layer"), { damage: 2 });
  assert.deepEqual(run.properties(named("eel"), "thing"), { rare: true });
  assert.deepEqual(run.thingProperties("eel"), { rare: true });
  assert.equal(run.thingProperties(""), undefined);
  assert.equal(run.properties(named("eel"), "item"), undefined);
  assert.deepEqual(typed.openWorld("course", 1).properties(named("fence"), 0, "prop"), { glow: "#ff0000" });
  assert.equal(arcade.start("tour", 3).stage(0).name, "Town");
  assert.deepEqual(arcade.start("tour", 3).stage(0).properties, {});
});

test("properties that are no object come as a value", () => {
  const pack = JSON.parse(fixture("format-1/game.pack.json")) as { project: { properties: unknown } };
  pack.project.properties = [1, 2];
  assert.deepEqual(Pack.load(JSON.stringify(pack)).info().properties, { value: [1, 2] });
});
