// The structs of lanesmith.h as wasm32 lays them out. test/source/header.test.ts checks every offset against the compiler's.

import { toBits, toCode, toDouble, toInt64, toUint64 } from "./arguments.ts";
import {
  endings,
  eventKinds,
  hops,
  interventions,
  laneKinds,
  objectKinds,
  objections,
  refusals,
} from "./enums.ts";
import { double, flag, int32, int64, named, namedBits, uint64 } from "./memory.ts";
import type { Pointer } from "./native.ts";
import { type Texts, writeName } from "./texts.ts";
import type * as v from "./values.ts";
import { argument, heap } from "./wasm.ts";

export const OBJECT_SIZE = 80;
export const HINT_SIZE = 16;

export const readPackInfo = (at: Pointer, texts: Texts): v.PackInfo => ({
  name: texts.text(at),
  properties: texts.properties(at + 4),
  contentHash: uint64(at + 8),
  scenarioCount: int32(at + 16),
});

export const readScenario = (at: Pointer, texts: Texts): v.Scenario => ({
  id: texts.text(at),
  name: texts.text(at + 4),
  type: texts.text(at + 8),
  variation: texts.text(at + 12),
  properties: texts.properties(at + 16),
  finite: flag(at + 20),
});

export const readPose = (at: Pointer): v.Pose => ({
  row: int64(at),
  x: double(at + 8),
  hopProgress: double(at + 16),
  facing: named(at + 24, hops),
  ending: named(at + 28, endings),
});

export const readView = (at: Pointer): v.View => ({
  firstRow: int64(at),
  endRow: int64(at + 8),
  left: double(at + 16),
  right: double(at + 24),
});

export const readState = (at: Pointer): v.State => ({
  player: readPose(at),
  tick: int64(at + 32),
  score: int64(at + 40),
  coins: int64(at + 48),
  hash: uint64(at + 56),
  scrollLine: double(at + 64),
  view: readView(at + 72),
  width: int32(at + 104),
  checkpoints: int32(at + 108),
  checkpointCount: int32(at + 112),
});

export const readChunk = (at: Pointer, texts: Texts): v.Chunk => ({
  id: texts.text(at),
  properties: texts.properties(at + 4),
  index: int64(at + 8),
  firstRow: int64(at + 16),
  endRow: int64(at + 24),
});

export const readLane = (at: Pointer, texts: Texts): v.Lane => ({
  chunk: readChunk(at, texts),
  properties: texts.properties(at + 32),
  velocity: double(at + 40),
  kind: named(at + 48, laneKinds),
  warning: flag(at + 52),
});

export const readObject = (at: Pointer, texts: Texts): v.GameObject => ({
  name: texts.text(at),
  id: uint64(at + 8),
  row: int64(at + 16),
  x: double(at + 24),
  ahead: double(at + 32),
  length: double(at + 40),
  velocity: double(at + 48),
  scale: double(at + 56),
  kind: named(at + 64, objectKinds),
  variant: int32(at + 68),
  value: int32(at + 72),
});

export const readPulse = (at: Pointer): v.Pulse => ({
  ticksSince: int64(at),
  ticksLeft: int64(at + 8),
  on: flag(at + 16),
  warning: flag(at + 20),
});

export const readEvent = (at: Pointer, texts: Texts) => ({
  tick: int64(at),
  row: int64(at + 8),
  pickup: readObject(at + 16, texts),
  chunk: readChunk(at + 96, texts),
  kind: named(at + 128, eventKinds),
});

export const readStage = (at: Pointer, texts: Texts): v.Stage => ({
  name: texts.text(at),
  theme: texts.text(at + 4),
  properties: texts.properties(at + 8),
  index: int32(at + 12),
});

export const readLevel = (at: Pointer): v.Level => ({
  timeLimit: int64(at),
  parOneStar: int64(at + 8),
  parTwoStars: int64(at + 16),
  parThreeStars: int64(at + 24),
  order: int32(at + 32),
  lives: int32(at + 36),
  goalCount: int32(at + 40),
});

export const readProgress = (at: Pointer): v.Progress => ({
  timeLeft: int64(at),
  tripEnded: int64(at + 8),
  lives: int32(at + 16),
  goals: int32(at + 20),
  stars: int32(at + 24),
  death: named(at + 28, endings),
});

export const readReplayInfo = (at: Pointer, texts: Texts): v.ReplayInfo => ({
  scenario: texts.text(at),
  note: texts.text(at + 4),
  seed: uint64(at + 8),
  hash: uint64(at + 16),
  lastTick: int64(at + 24),
  score: int64(at + 32),
  ending: named(at + 40, endings),
});

export const readMotion = (at: Pointer): v.Motion => ({
  fraction: double(at),
  row: double(at + 8),
  x: double(at + 16),
  fromRow: double(at + 24),
  fromX: double(at + 32),
  hopProgress: double(at + 40),
  scrollLine: double(at + 48),
});

export const readEventDetail = (at: Pointer, texts: Texts) => ({
  cause: readObject(at, texts),
  x: double(at + 80),
  hasCause: flag(at + 88),
  hop: named(at + 92, hops),
  refusal: named(at + 96, refusals),
  death: named(at + 100, endings),
  margin: int32(at + 104),
});

export const readRules = (at: Pointer): v.Rules => ({
  playerWidth: double(at),
  scrollStart: double(at + 8),
  scrollMaxLead: double(at + 16),
  viewDepth: double(at + 24),
  viewSide: double(at + 32),
  hopCooldown: int32(at + 40),
  width: int32(at + 44),
  startColumn: int32(at + 48),
  sideHops: flag(at + 52),
  scrollLine: flag(at + 56),
  gearCount: int32(at + 60),
});

export const readGear = (at: Pointer): v.Gear => ({
  lead: double(at),
  speed: double(at + 8),
});

export const readFooting = (at: Pointer): v.Footing => ({
  x: double(at),
  drift: double(at + 8),
  blocked: flag(at + 16),
  death: named(at + 20, endings),
});

export const readHint = (at: Pointer): v.Hint => ({
  tick: int64(at),
  hop: named(at + 8, hops),
});

export const readUsage = (at: Pointer): v.Usage => ({
  addedScore: int64(at),
  shieldTicks: int64(at + 8),
  used: namedBits(at + 16, interventions),
  revives: int32(at + 20),
  moves: int32(at + 24),
  collected: int32(at + 28),
  rewound: flag(at + 32),
  otherStart: flag(at + 36),
});

export const readVerdict = (at: Pointer, texts: Texts): Omit<v.Verdict, "verified" | "reason"> => ({
  usage: readUsage(at),
  scenario: texts.text(at + 40),
  seed: uint64(at + 48),
  hash: uint64(at + 56),
  lastTick: int64(at + 64),
  score: int64(at + 72),
  coins: int64(at + 80),
  ending: named(at + 88, endings),
  objection: named(at + 92, objections),
});

export function writeView(view: v.View): Pointer {
  heap.setBigInt64(argument, toInt64("the view's firstRow", view.firstRow), true);
  heap.setBigInt64(argument + 8, toInt64("the view's endRow", view.endRow), true);
  heap.setFloat64(argument + 16, toDouble("the view's left", view.left), true);
  heap.setFloat64(argument + 24, toDouble("the view's right", view.right), true);
  return argument;
}

export function writeTerms({ maxTicks = 0, allowed = [] }: v.Terms): Pointer {
  heap.setBigInt64(argument, toInt64("maxTicks", maxTicks), true);
  heap.setInt32(argument + 8, toBits("an allowed intervention", allowed, interventions), true);
  return argument;
}

export function writeObject(object: v.GameObject): Pointer {
  const name = writeName(object.name); // First, since it may replace `heap`.
  heap.setInt32(argument, name, true);
  heap.setBigUint64(argument + 8, toUint64("the object's id", object.id), true);
  heap.setBigInt64(argument + 16, toInt64("the object's row", object.row), true);
  heap.setFloat64(argument + 24, toDouble("the object's x", object.x), true);
  heap.setFloat64(argument + 32, object.ahead, true);
  heap.setFloat64(argument + 40, object.length, true);
  heap.setFloat64(argument + 48, object.velocity, true);
  heap.setFloat64(argument + 56, object.scale, true);
  heap.setInt32(argument + 64, toCode("the object's kind", object.kind, objectKinds), true);
  heap.setInt32(argument + 68, object.variant, true);
  heap.setInt32(argument + 72, object.value, true);
  return argument;
}
