import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { test } from "node:test";
import { desktop, exported, phone, pondProject, type Sent, Tester } from "./tester.ts";

const samples = exported(`${import.meta.dirname}/../../../sample_chunks`, "samples");
const markup = "</script><img src=x onerror=alert(1)>";
const small = { viewport: { width: 640, height: 560 } };
const runsOf = ({ exports }: Sent) => exports.flatMap(({ runs }) => runs);
const hopsOf = (sent: Sent) => runsOf(sent).map(({ run }) => run.hops.map(([, hop]) => hop).join());

test("the samples are one small file that asks for nothing, and a run of it outlives a reload", async (t) => {
  await using tester = await Tester.at(desktop);
  const { page } = tester;
  await page.evaluate(() => document.createElement("canvas").getContext("webgl2")?.finish()); // Starts the GPU's process.
  await tester.open(samples);
  await tester.frames(1);
  const ready = Math.round(await page.evaluate(() => performance.now()));
  t.diagnostic(`The page of the samples has ${statSync(samples).size} bytes, and was ready in ${ready} ms.`);
  assert.ok(statSync(samples).size < 3_000_000);
  await page.fill("#seed", "0");
  await page.fill("#tester", "A script");
  await tester.picture("menu");
  await tester.press("Enter", ...Array<string>(60).fill("ArrowUp"));
  await tester.reach("over");
  await page.getByLabel("4 of 5").click();
  await page.locator("#note").pressSequentially("r, n & z");
  await tester.picture("end");

  await tester.open(samples);
  assert.equal(await page.inputValue("#tester"), "A script");
  const [run, ...more] = runsOf(await tester.download());
  assert.deepEqual([run?.tester, run?.note, run?.rating, more], ["A script", "r, n & z", 4, []]);
  assert.deepEqual(
    tester.requests.filter((url) => !url.startsWith("blob:") && !url.endsWith("/samples.html")),
    [],
  );
});

test("every scenario of the samples starts and is drawn", async () => {
  await using tester = await Tester.at(small);
  await tester.open(samples);
  let seen = 0;
  for (const type of await tester.page.locator("#types button").all()) {
    await type.dispatchEvent("click");
    for (const variation of await tester.page.locator("#variations button").all()) {
      await variation.dispatchEvent("click");
      await tester.frames(1);
      assert.equal(await tester.page.textContent("#problem"), "");
      ++seen;
    }
  }
  assert.ok(seen > 15);
});

test("on a phone held upright, taps and swipes hop", async () => {
  await using tester = await Tester.at(phone);
  await tester.open(samples);
  await tester.page.getByText("Three worlds").tap();
  await tester.page.fill("#seed", "1");
  await tester.picture("phone-menu");
  await tester.page.tap("#play");
  for (const [right, down] of [
    [0, 0],
    [-60, 5],
    [60, 5],
    [5, 60],
    [5, -60],
  ] as const) {
    await tester.swipe(right, down);
  }
  await tester.frames(45);
  await tester.picture("phone");
  await tester.reach("over");
  await tester.frames(20);
  await tester.picture("phone-end");
  await tester.page.tap("#leave");
  assert.deepEqual(hopsOf(await tester.download()), ["up,left,right,down,up"]);
});

test("a death is explained and rewound, and both runs are kept", async () => {
  await using tester = await Tester.at(small);
  await tester.open(exported(pondProject("Pond", 3), "pond"));
  await tester.press("Enter", "w", "w");
  await tester.sees("outcome", "Fell in the water");
  await tester.sees("advice", "Your last chance");
  await tester.press("z");
  await tester.sees("prompt", "Last chance: hop left");
  await tester.press("a", "w", "w", "w");
  await tester.sees("outcome", "Finished");
  assert.ok(await tester.page.isHidden("#record"));
  await tester.press("Escape");
  const runs = runsOf(await tester.download()).map(({ run }) => [run.outcome.ending, run.rewound]);
  assert.deepEqual(runs, [
    ["water", undefined],
    ["finished", true],
  ]);
});

test("a record is raced, and a level is marked as finished", async () => {
  await using tester = await Tester.at(small);
  await tester.open(exported(pondProject("Level", 4, { level: { lives: 2, par: [9000] } }), "level"));
  await tester.press("Enter");
  await tester.sees("trip", "♥ 2");
  await tester.press("w", "w", "w", "w");
  await tester.sees("stars", "★");
  assert.ok(await tester.page.isVisible("#record"));
  await tester.press("r");
  await tester.sees("best", /Best 0\.\d\d s/);
  await tester.press("Escape");
  assert.match((await tester.page.textContent("#variations")) ?? "", /✓ ★/);
});

test("what the designer withholds is not offered, and runs of an older export are sent with it", async () => {
  await using tester = await Tester.at(small);
  await tester.open(exported(pondProject(markup, 3), "first", "--no-rewind", "--no-advice"));
  assert.deepEqual([await tester.page.textContent("#project"), await tester.page.title()], [markup, markup]);
  await tester.page.fill("#tester", markup);
  await tester.press("Enter", "w", "w");
  await tester.reach("over");
  await tester.press("z");
  assert.ok(
    (await tester.page.isVisible("#outcome")) &&
      (await tester.page.isHidden("#advice")) &&
      (await tester.page.isHidden("#rewind")),
  );

  await tester.open(exported(pondProject(markup, 4), "second"));
  await tester.press("Enter", "w", "w", "w", "w");
  await tester.sees("outcome", "Finished");
  await tester.press("Escape");
  const sent = await tester.download();
  assert.deepEqual(
    sent.exports.map(({ runs }) => runs.map(({ tester, run }) => [tester, run.outcome.ending])),
    [[[markup, "water"]], [[markup, "finished"]]],
  );
});

test("it pauses when it is hidden, and keeps the run so far", async () => {
  await using tester = await Tester.at(small);
  const file = exported(pondProject("Pause", 4), "pause");
  await tester.open(file);
  await tester.press("Enter", "a");
  await tester.frames(2);
  // A headless page is never hidden.
  await tester.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await tester.reach("paused");
  await tester.frames(1);
  const time = await tester.page.textContent("#score");
  await tester.frames(5);
  assert.equal(await tester.page.textContent("#score"), time);
  await tester.press("Enter", "a");
  await tester.frames(15);
  await tester.open(file);
  assert.deepEqual(hopsOf(await tester.download()), ["left,left"]);
});

for (const [how, script] of Object.entries({
  "is forbidden": `Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError"); } })`,
  "is full": `for (let size = 1 << 23, n = 0; size > 0; ) try { localStorage[n++] = "x".repeat(size); } catch { size >>= 1; }`,
})) {
  test(`if storage ${how}, it says so and still plays`, async () => {
    await using tester = await Tester.at(small);
    await tester.page.addInitScript(script);
    await tester.open(exported(pondProject("Storage", 3), "storage"));
    await tester.sees("keeping", "will not store");
    await tester.press("Enter", "w", "w");
    await tester.sees("unkept", "will not store");
    await tester.press("Escape");
    assert.deepEqual(hopsOf(await tester.download()), ["up,up"]);
  });
}

test("a gamepad starts a run and hops", async () => {
  await using tester = await Tester.at(small);
  await tester.open(exported(pondProject("Pad", 4), "pad"));
  const rest = { button: -1, axes: [0, 0] };
  for (const held of [
    { ...rest, button: 0 },
    { ...rest, button: 12 },
    { ...rest, axes: [0.9, 0.2] },
    { ...rest, button: 12 },
  ]) {
    for (const state of [held, rest]) {
      await tester.page.evaluate(({ button, axes }) => {
        const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: index === button }));
        Object.assign(navigator, { getGamepads: () => [null, { buttons, axes }] });
      }, state);
      await tester.frames(3);
    }
  }
  await tester.reach("over");
  await tester.press("Escape");
  assert.deepEqual(hopsOf(await tester.download()), ["up,right,up"]);
});
