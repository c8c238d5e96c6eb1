import assert from "node:assert/strict";
import { test } from "node:test";
import { classic, present, things } from "./playing.ts";

test("a world shows what a run does", () => {
  const [run, world] = [things.start("course", 3), things.openWorld("course", 3)];
  run.advance(200);
  const { tick, view } = run.state();
  const objects = run.objects();
  assert.deepEqual(world.objects(view, tick), objects);
  assert.deepEqual(
    objects.map((object) => world.pulse(object, tick)),
    objects.map((object) => run.pulse(object)),
  );
  for (let row = 0; row < view.endRow; ++row) {
    assert.deepEqual(
      [world.lane(row, tick), world.stage(row), world.tileEdge(row, tick)],
      [run.lane(row), run.stage(row), run.tileEdge(row)],
    );
  }
  assert.ok(present(run.pulse(present(objects.find(({ name }) => name === "piège")))).ticksLeft > 0);
  assert.equal(run.lane(5).kind, "belt");
  assert.ok(run.tileEdge(5) > 0);
  assert.deepEqual(
    run.objects({ ...view, firstRow: 3, endRow: 4 }),
    objects.filter(({ row }) => row === 3),
  );
});

test("a world has rows far beyond any player, at ticks beyond 32 bits", () => {
  const world = classic.openWorld("endless", 2n ** 64n - 1n);
  const view = { firstRow: 5000, endRow: 6000, left: 0, right: 7 };
  const objects = world.objects(view, 2 ** 33);
  assert.ok(objects.length > 1000);
  assert.equal(new Set(objects.map(({ id }) => id)).size, objects.length);
  assert.notDeepEqual(world.objects(view, 0), objects);

  const middleOf = (kind: string) => {
    const { row, x } = present(
      objects.find((object) => object.kind === kind && object.x > 1 && object.x < 6),
    );
    return world.footing(row, x, 2 ** 33);
  };
  assert.equal(middleOf("car").death, "hit_by_car");
  assert.equal(middleOf("rock").blocked, true);
  assert.notEqual(middleOf("log").drift, 0);
});
