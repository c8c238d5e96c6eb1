import { type Ending, type Hop, type LastChance, type Level, TICKS_PER_SECOND } from "lanesmith";
import type { Result } from "./logbook.ts";

const headlines: Record<Ending, string> = {
  playing: "",
  stopped: "Stopped",
  finished: "Finished",
  hit_by_car: "Hit by a car",
  hit_by_police: "Hit by the police",
  hit_by_train: "Hit by a train",
  drowned: "Fell in the water",
  carried_away: "Carried away",
  left_behind: "Left behind",
  hit_by_hazard: "Hit by a hazard",
  out_of_time: "Out of time",
};
const beforeThings: Partial<Record<Ending, string>> = {
  drowned: "Went under with",
  carried_away: "Carried away by",
};
const hopNames: Record<Hop, string> = {
  up: "hop up",
  down: "hop back",
  left: "hop left",
  right: "hop right",
};

/** The least that shows as a hundredth of a second. */
const SHORTEST_TICKS = 3;

export function secondsText(ticks: number): string {
  return `${(Math.max(ticks, 0) / TICKS_PER_SECOND).toFixed(2)} s`;
}

export function headline(ending: Ending, thing: string, deaths: Map<string, string>): string {
  return (
    deaths.get(thing) ?? (thing ? `${beforeThings[ending] ?? "Hit by"} the ${thing}` : headlines[ending])
  );
}

export function starsText(level: Level, stars: number): string {
  return "★"
    .repeat(stars)
    .padEnd([level.parOneStar, level.parTwoStars, level.parThreeStars].filter(Boolean).length, "☆");
}

export function recordText({ finished, tick, goals, score }: Result, finite: boolean): string {
  if (finished) {
    return secondsText(tick);
  }
  return goals > 0 ? `${goals} ${goals === 1 ? "slot" : "slots"}` : `${finite ? "row " : ""}${score}`;
}

export function rescueText({ tick, hops: [first] }: LastChance): string {
  const wait = (first?.tick ?? 0) - tick - 1;
  const hop = hopNames[first?.hop ?? "up"];
  return wait > 0 ? `wait ${secondsText(Math.max(wait, SHORTEST_TICKS))}, then ${hop}` : hop;
}

export function adviceText(chance: LastChance, end: number): string {
  const before = end - chance.tick - 1;
  const when = before >= SHORTEST_TICKS ? `${secondsText(before)} before the end` : "at the very end";
  return `Your last chance was ${when}: ${rescueText(chance)}.`;
}
