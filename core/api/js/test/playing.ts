import assert from "node:assert/strict";
import { type Hint, type Hop, init, Pack, type Run, type RunEvent } from "lanesmith";
import { casesIn, fixture } from "./fixtures.ts";

await init();

export const classic = Pack.load(fixture("format-1/game.pack.json"));
export const things = Pack.load(fixture("format-2/game.pack.json"));
export const typed = Pack.load(fixture("format-2/typed.pack.json"));
export const arcade = Pack.load(fixture("format-2/arcade.pack.json"));

export function present<T>(value: T | undefined): T {
  assert.ok(value !== undefined);
  return value;
}

export function playHops(run: Run, hops: Iterable<readonly [number, Hop]>, lastTick: number): Run {
  const byTick = new Map(hops);
  for (let tick = run.state().tick + 1; tick <= lastTick; ++tick) {
    run.step(byTick.get(tick));
  }
  return run;
}

export function follow(run: Run, hints: Hint[]): void {
  playHops(
    run,
    hints.map(({ tick, hop }) => [tick, hop]),
    present(hints.at(-1)).tick,
  );
}

export const caseThatEnds = (ending: string) =>
  present(casesIn("cases.json").find(({ outcome }) => outcome.ending === ending));

/** Plays the conformance run of `classic` that has this ending, up to so many ticks before it. */
export function runThatEnds(ending: string, ticksBefore = 0): Run {
  const { scenario, seed, hops, outcome } = caseThatEnds(ending);
  return playHops(classic.start(scenario, BigInt(seed)), hops, Number(outcome.tick) - ticksBefore);
}

/** Takes all events, and gives those of one kind. */
export function eventsOf<Kind extends RunEvent["kind"]>(run: Run, kind: Kind) {
  return [...run.events()].filter((event): event is RunEvent & { kind: Kind } => event.kind === kind);
}
