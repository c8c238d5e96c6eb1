// The enums of lanesmith.h. Each name stands at the index of its number, or of its bit.

export const hops = ["up", "down", "left", "right"] as const;
export type Hop = (typeof hops)[number];

export const laneKinds = ["grass", "road", "police", "rail", "river", "pond", "belt"] as const;
export type LaneKind = (typeof laneKinds)[number];

export const objectKinds = [
  "tree",
  "rock",
  "pad",
  "car",
  "truck",
  "police_car",
  "train",
  "log",
  "coin",
  "checkpoint",
  "bonus",
  "prop",
  "scenery",
  "hazard",
  "barrier",
  "goal",
] as const;
/** A `bonus`, a `prop` and `scenery` go by their name. A `hazard` is of a layer that kills, and a `barrier` of one
 * that blocks. A `goal` is a slot of a level. */
export type ObjectKind = (typeof objectKinds)[number];

export const endings = [
  "playing",
  "finished",
  "hit_by_car",
  "hit_by_police",
  "hit_by_train",
  "drowned",
  "carried_away",
  "left_behind",
  "stopped",
  "hit_by_hazard",
  "out_of_time",
] as const;
/** `stopped` is for a run that the game has ended, and for a replay of one that was broken off. */
export type Ending = (typeof endings)[number];

export const eventKinds = [
  "hop",
  "refused_hop",
  "death",
  "pickup",
  "checkpoint",
  "finished",
  "warning",
  "train",
  "siren",
  "chunk_placed",
  "chunk_retired",
  "notice",
  "goal",
  "restart",
  "revived",
  "moved",
  "shielded",
  "landed",
  "near_miss",
] as const;
export type EventKind = (typeof eventKinds)[number];

export const listenings = ["landings", "near_misses"] as const;
export type Listening = (typeof listenings)[number];

export const refusals = ["not_refused", "too_soon", "blocked", "out_of_reach"] as const;
/** `too_soon` is within the cooldown. `out_of_reach` is off the field, behind the start, or sideways where the rules
 * have no side hops. */
export type Refusal = (typeof refusals)[number];

export const interventions = ["revive", "shield", "move", "end", "collect", "add_score"] as const;
export type Intervention = (typeof interventions)[number];

export const objections = [
  "verified",
  "other_scenario",
  "other_start",
  "rewound",
  "not_allowed",
  "too_long",
  "other_outcome",
] as const;
/** The first reason why a run does not verify. A file that cannot be read has `other_outcome`. */
export type Objection = (typeof objections)[number];

export const holders = ["layer", "object", "thing", "spawn", "item", "prop"] as const;
/** What an object can have properties from. */
export type Holder = (typeof holders)[number];
