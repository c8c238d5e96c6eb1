// What the runtime tells. Each value is a plain copy, which outlives its handle and does not change with the run.
// Lengths are in tiles. `x` is 0 at the field's left edge, and the middle of row `r` is at `r`. Times are in ticks.

import type { Ending, Holder, Hop, Intervention, LaneKind, ObjectKind, Objection } from "./enums.ts";

export const TICKS_PER_SECOND = 300;

/** The contents of a file. */
export type Source = string | Uint8Array | ArrayBuffer;

/** From 0 to 2⁶⁴ − 1. */
export type Seed = bigint | number;

export type Json = null | boolean | number | string | readonly Json[] | Properties;

/** The designer's own data, frozen, with the project's defaults filled in. JSON that is no object comes as `value`. */
export interface Properties {
  readonly [name: string]: Json | undefined;
}

/** One of the project's `declared_properties`. */
export interface Declaration {
  name: string;
  type: "number" | "text" | "flag" | "choice" | "color";
  on: (Holder | "project" | "scenario" | "stage" | "chunk" | "lane")[];
  default: number | string | boolean;
  min?: number;
  max?: number;
  whole?: boolean;
  options?: string[];
  help?: string;
}

export interface PackInfo {
  name: string;
  properties: Properties;
  contentHash: bigint;
  scenarioCount: number;
}

export interface Scenario {
  id: string;
  name: string;
  /** The first level of a menu. */
  type: string;
  /** The second. */
  variation: string;
  properties: Properties;
  /** Whether it is a course with an end. */
  finite: boolean;
}

/** What a level asks. */
export interface Level {
  /** For each trip; 0 for none. */
  timeLimit: number;
  /** For the whole level. Each is 0 if there is none. */
  parOneStar: number;
  parTwoStars: number;
  parThreeStars: number;
  order: number;
  lives: number;
  goalCount: number;
}

export interface Rules {
  playerWidth: number;
  /** How far behind the player the line starts. */
  scrollStart: number;
  /** It is pulled up to at most this far behind them. */
  scrollMaxLead: number;
  viewDepth: number;
  viewSide: number;
  hopCooldown: number;
  width: number;
  startColumn: number;
  sideHops: boolean;
  scrollLine: boolean;
  gearCount: number;
}

/** From this lead of the player on, the scroll line moves at so many tiles a second. */
export interface Gear {
  lead: number;
  speed: number;
}

/** Where the player or the ghost is. A hop takes effect at once, and its arc is drawn afterwards. */
export interface Pose {
  row: number;
  x: number;
  /** From 0 at a hop to 1 once the next is allowed. */
  hopProgress: number;
  facing: Hop;
  ending: Ending;
}

/** Where to draw the player or the ghost, between two ticks. */
export interface Motion {
  /** Of a tick that `update` has left over. Draw an object at `x + velocity * fraction / TICKS_PER_SECOND`. */
  fraction: number;
  /** On the way from where the hop began to where it ends. */
  row: number;
  x: number;
  /** Where the last hop began. After anything else that moved the player, where they are. */
  fromRow: number;
  fromX: number;
  hopProgress: number;
  scrollLine: number;
}

/** The rows from `firstRow` up to but not including `endRow`, from `left` to `right`. */
export interface View {
  firstRow: number;
  endRow: number;
  left: number;
  right: number;
}

export interface State {
  player: Pose;
  /** The last that was played: -1 at the start, and then still once the run is over. */
  tick: number;
  score: number;
  coins: number;
  /** The same on every platform for the same pack, seed and hops. */
  hash: bigint;
  /** In rows. A camera follows this. */
  scrollLine: number;
  /** What the rules take the player to see, with a margin. Nothing appears within it. */
  view: View;
  width: number;
  checkpoints: number;
  /** 0 in an endless run. */
  checkpointCount: number;
}

/** How a level stands. */
export interface Progress {
  /** For this trip; -1 without a limit. */
  timeLeft: number;
  /** The tick of the last goal or death until the player is put back, or else -1. */
  tripEnded: number;
  lives: number;
  /** How many slots are filled. */
  goals: number;
  /** How many par times a finished level has met. */
  stars: number;
  /** Of a life that has just been lost, or else `playing`. */
  death: Ending;
}

/** The stretch of a run that a row belongs to. A scenario without stages is one, with the index 0. */
export interface Stage {
  name: string;
  /** An id, or empty for the built-in look. */
  theme: string;
  properties: Properties;
  index: number;
}

/** One placed copy of a chunk. */
export interface Chunk {
  id: string;
  properties: Properties;
  /** How many were placed before it; -1 for none, where the ground is open grass. */
  index: number;
  firstRow: number;
  endRow: number;
}

export interface Lane {
  chunk: Chunk;
  properties: Properties;
  /** In tiles a second toward higher columns. For police, of the slowest car. */
  velocity: number;
  kind: LaneKind;
  /** Whether a rail's red light is on. */
  warning: boolean;
}

export interface GameObject {
  /** The designer's, for things, pickups, props and scenery. Otherwise it is empty. */
  name: string;
  /** The same for as long as the object exists. */
  id: bigint;
  row: number;
  /** Of its middle. */
  x: number;
  /** Of the middle of its row, by up to half a tile either way. */
  ahead: number;
  length: number;
  /** In tiles a second toward higher columns. */
  velocity: number;
  scale: number;
  kind: ObjectKind;
  /** From 0 to 7. */
  variant: number;
  /** Of a pickup. For a goal, 1 once it is filled. */
  value: number;
}

/** The state of an object that switches on and off. While off, it neither kills, bears nor blocks. */
export interface Pulse {
  /** Since it last switched: 0 in that tick. */
  ticksSince: number;
  /** Until it next does: at least 1. */
  ticksLeft: number;
  on: boolean;
  /** Whether it gives notice that it will turn dangerous. */
  warning: boolean;
}

/** What a player would meet at one place and tick. */
export interface Footing {
  /** Where a hop to here would put them: the middle of a tile, or of a part of a log. */
  x: number;
  /** How fast that is carried along, in tiles a second. */
  drift: number;
  /** Whether no hop may end here. */
  blocked: boolean;
  /** Of a player who is at the very place asked for, or else `playing`. */
  death: Ending;
}

export interface Hint {
  /** In which to make the hop: ask for it when the state's tick is one less. */
  tick: number;
  hop: Hop;
}

/** How a death could have been avoided. */
export interface LastChance {
  /** The last after which the next safe row could still be reached. `rewind` takes it. */
  tick: number;
  /** What would have done it. */
  hops: Hint[];
}

/** All that makes a run other than an ordinary one. */
export interface Usage {
  addedScore: number;
  /** The sum of what was asked for. */
  shieldTicks: number;
  used: Intervention[];
  revives: number;
  moves: number;
  collected: number;
  /** Whether it was rewound. */
  rewound: boolean;
  /** Whether it did not begin as its scenario does. */
  otherStart: boolean;
}

/** What a replay says of itself. */
export interface ReplayInfo {
  /** Empty for a run of one chunk alone. */
  scenario: string;
  note: string;
  seed: bigint;
  hash: bigint;
  lastTick: number;
  score: number;
  ending: Ending;
}

/** What a server accepts. */
export interface Terms {
  /** A run that says it is longer is not played. Without it, or with 0, the limit is 24 hours. */
  maxTicks?: number;
  /** None, unless they are listed. */
  allowed?: readonly Intervention[];
}

/** The figures are those that the hops really come to. They are 0 if the run was not played. */
export interface Verdict {
  verified: boolean;
  objection: Objection;
  /** The objection in words, or empty. */
  reason: string;
  usage: Usage;
  /** Empty if the pack has no such scenario. */
  scenario: string;
  seed: bigint;
  hash: bigint;
  lastTick: number;
  score: number;
  coins: number;
  ending: Ending;
}
