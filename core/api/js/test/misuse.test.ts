import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { LanesmithError, Pack, Replay, type Run } from "lanesmith";
import { fixture } from "./fixtures.ts";
import { classic } from "./playing.ts";

test("a call before init says so", () => {
  const script = 'import { Pack } from "lanesmith"; Pack.load("{}")';
  const { stderr } = spawnSync(process.execPath, ["--input-type=module", "-e", script], {
    cwd: import.meta.dirname,
    encoding: "utf8",
  });
  assert.match(stderr, /LanesmithError: await init\(\) before using Lanesmith/);
});

test("the runtime's refusals are thrown with its words", () => {
  assert.throws(() => Pack.load(""), LanesmithError);
  assert.throws(() => Pack.load('{\n"format": ?'), {
    code: "bad_content",
    message: /^pack: line 2, column 11: /,
  });
  assert.throws(() => Pack.load("[".repeat(100_000)), { code: "bad_content", message: /nesting is deeper/ });
  assert.throws(() => Replay.load(fixture("format-1/game.pack.json")), { code: "bad_content" });
  assert.throws(() => classic.start("迷路", 1), {
    code: "bad_argument",
    message: 'the pack has no scenario "迷路"',
  });
  assert.throws(() => classic.start("course", 1).advance(-1), {
    code: "bad_argument",
    message: "ticks is negative",
  });
});

test("what WebAssembly would round or wrap is refused", () => {
  const run = classic.start("course", 1);
  const before = run.state();
  const misuses: [() => unknown, RegExp][] = [
    [() => run.advance(1.5), /^ticks is 1.5, and must be a whole number/],
    [() => run.advance(2 ** 32 + 1), /^ticks is 4294967297/],
    [() => run.update(NaN), /^seconds is NaN/],
    [() => run.lane(0.5), /^row is 0.5/],
    [() => run.hop("forward" as never), /^hop is "forward", and must be one of up, down, left, right$/],
    [() => run.objects({ firstRow: 0 } as never), /^the view's endRow is undefined/],
    [() => run.collect({} as never), /^the object's name is undefined/],
    [() => run.restore(classic as never), /^snapshot .* must be a run$/],
    [() => run.setGhost(run as never), /^the ghost .* must be a replay$/],
    [() => classic.start("course", -1), /^seed is -1/],
    [() => classic.start("course", 2n ** 64n), /^seed is 18446744073709551616/],
    [() => classic.start("course", 2 ** 60), /^seed is/],
    [() => classic.start("course\0x", 1), /^scenario is/],
    [() => classic.rules("maze"), /^scenario is "maze"/],
    [() => Pack.load({ format: 1 } as never), /must be the text or the bytes of a file$/],
  ];
  for (const [misuse, message] of misuses) {
    assert.throws(misuse, { code: "bad_argument", message });
  }
  assert.deepEqual(run.state(), before);
});

test("a handle that was disposed of throws, and what came from it lives on", () => {
  const pack = Pack.load(fixture("format-1/game.pack.json"));
  const [run, world] = [pack.start("course", 2), pack.openWorld("course", 2)];
  pack.dispose();
  pack.dispose();
  assert.throws(() => pack.info(), { code: "disposed", message: "the pack has been disposed of" });
  assert.deepEqual([run.lane(2).chunk.id, world.lane(2, 0).chunk.id], ["town", "town"]);

  let escaped: Run;
  {
    using snapshot = run.clone();
    escaped = snapshot;
  }
  assert.equal(escaped.disposed, true);
  assert.throws(() => escaped.objects(), { code: "disposed" });
  assert.throws(() => run.restore(escaped), { code: "disposed" });
});

test("a run goes on while the memory grows under it", () => {
  const run = classic.start("endless", 1);
  const before = run.objects();
  Pack.load(fixture("format-1/game.pack.json") + " ".repeat(40_000_000)).dispose();
  assert.deepEqual(run.objects(), before);
});
