import { toBits, toCode, toDouble, toInt32, toInt64 } from "./arguments.ts";
import { check, writtenList, writtenText } from "./calls.ts";
import { type Holder, holders, type Hop, hops, type Listening, listenings } from "./enums.ts";
import { joinEvent, type RunEvent } from "./events.ts";
import { Handle } from "./handle.ts";
import { double, int32, int64 } from "./memory.ts";
import type { Status } from "./native.ts";
import type { Replay } from "./replay.ts";
import * as structs from "./structs.ts";
import { readProperties, readText } from "./texts.ts";
import type {
  GameObject,
  Hint,
  Lane,
  LastChance,
  Motion,
  Pose,
  Progress,
  Properties,
  Pulse,
  Rules,
  Stage,
  State,
  Usage,
  View,
} from "./values.ts";
import { argument, c, result } from "./wasm.ts";

const NO_HOP = -1;

/** A player in a world. It comes from `pack.start`, `pack.resume` or `replay.start`. */
export class Run extends Handle {
  /** @internal */
  constructor(made: Status) {
    super("run", made);
  }

  // Playing

  /** Hops in the next tick or, during the cooldown, as soon as that is over. The last one asked for wins. */
  hop(hop: Hop): void {
    check(c.ls_run_hop(this.pointer, toCode("hop", hop, hops)));
  }

  /** Plays a frame's time, and carries over what is less than a tick. A stall counts as a tenth of a second. */
  update(seconds: number): void {
    check(c.ls_run_update(this.pointer, toDouble("seconds", seconds)));
  }

  /** Plays so many ticks. Once the run is over, the traffic and the ghost still move. */
  advance(ticks: number): void {
    check(c.ls_run_advance(this.pointer, toInt32("ticks", ticks)));
  }

  /** Plays one tick, and holds no hop: within the cooldown, it is refused. For a game with its own input buffer. */
  step(hop?: Hop): void {
    check(c.ls_run_step(this.pointer, hop === undefined ? NO_HOP : toCode("hop", hop, hops)));
  }

  // Looking

  state(): State {
    return this.take(structs.readState, c.ls_run_get_state(this.pointer, result));
  }

  motion(): Motion {
    return this.take(structs.readMotion, c.ls_run_get_motion(this.pointer, result));
  }

  rules(): Rules {
    return this.take(structs.readRules, c.ls_run_get_rules(this.pointer, result));
  }

  /** Undefined if the run is not of a level. */
  progress(): Progress | undefined {
    return this.takeIfAny(structs.readProgress, c.ls_run_get_progress(this.pointer, result));
  }

  /** The name of the thing that struck the player or sank under them. Empty if there is none. */
  killer(): string {
    return this.take(readText, c.ls_run_get_killer(this.pointer, result));
  }

  /** Any row has a lane: those of no placed chunk are open grass. A `World` has the rest. */
  lane(row: number): Lane {
    return this.take(structs.readLane, c.ls_run_get_lane(this.pointer, toInt64("row", row), result));
  }

  stage(row: number): Stage {
    return this.take(structs.readStage, c.ls_run_get_stage(this.pointer, toInt64("row", row), result));
  }

  /** Where one of the row's tiles begins, from 0 up to 1. Only on a belt is it ever other than 0. */
  tileEdge(row: number): number {
    return this.take(double, c.ls_run_get_tile_edge(this.pointer, toInt64("row", row), result));
  }

  /** All that overlaps the view, which is the state's unless one is given. It may reach 1,000 tiles either way. */
  objects(view?: View): GameObject[] {
    const run = this.pointer;
    const wanted = view === undefined ? 0 : structs.writeView(view);
    return writtenList(structs.OBJECT_SIZE, structs.readObject, this.texts, (objects, capacity, count) =>
      c.ls_run_get_objects(run, wanted, objects, capacity, count),
    );
  }

  /** Of an object that `objects` gave at this tick. Undefined if it is always on, or is not there. */
  pulse(object: GameObject): Pulse | undefined {
    const status = c.ls_run_get_pulse(this.pointer, structs.writeObject(object), result);
    return this.takeIfAny(structs.readPulse, status);
  }

  /** Of an object that `objects` gave at this tick, or the pickup of one of the newest 1,024 events. Undefined if it
   * has no such holder. */
  properties(object: GameObject, holder: Holder): Properties | undefined {
    const code = toCode("holder", holder, holders);
    const status = c.ls_run_get_properties(this.pointer, structs.writeObject(object), code, result);
    return this.takeIfAny(readProperties, status);
  }

  /** Of the `thing` that an event or `killer` names. Undefined for the empty name. */
  thingProperties(thing: string): Properties | undefined {
    return this.properties({ ...nowhere, name: thing }, "thing");
  }

  /** The hops that bring the player to a safe row ahead, with the widest timing window, or none if none do. It
   * searches, so call it when asked and not in every frame. */
  hint(): Hint[] {
    return writtenList(structs.HINT_SIZE, structs.readHint, this.texts, (hints, capacity, count) =>
      c.ls_run_get_hint(this.pointer, hints, capacity, count),
    );
  }

  /** After a death. Undefined if there was none within 20 seconds of it. It plays the run again, and searches. */
  lastChance(): LastChance | undefined {
    const hops = writtenList(structs.HINT_SIZE, structs.readHint, this.texts, (hints, capacity, count) =>
      c.ls_run_get_last_chance(this.pointer, argument, hints, capacity, count),
    );
    return hops.length > 0 ? { tick: int64(argument), hops } : undefined;
  }

  // Events

  /** Takes the oldest event, if there is one. The newest 1,024 are kept. */
  nextEvent(): RunEvent | undefined {
    const event = this.takeIfAny(structs.readEvent, c.ls_run_next_event(this.pointer, result));
    return (
      event &&
      joinEvent(event, this.take(structs.readEventDetail, c.ls_run_get_event_detail(this.pointer, result)))
    );
  }

  /** Takes events one by one, those that the loop's body causes too. */
  *events(): Generator<RunEvent, void, undefined> {
    for (let event; (event = this.nextEvent());) {
      yield event;
    }
  }

  /** Turns on these events, which are off at first, and turns off the others of them. */
  listen(...to: Listening[]): void {
    check(c.ls_run_listen(this.pointer, toBits("what to listen to", to, listenings)));
  }

  // Stepping in. Each takes effect at once and is recorded, or gives false if it cannot be done now. All but a revive
  // need a player who is alive, in a run that is not over.

  /** After a death that ended the run: back to the last safe tile that the player stood on, with score and coins
   * kept. The scroll line waits for the next hop. In a level, the next trip begins with one life. */
  revive(): boolean {
    return check(c.ls_run_revive(this.pointer));
  }

  /** For the next `ticks`, up to 180,000, nothing but a level's clock kills. It replaces what shield there was, so 0
   * takes that away. The player stands on open water, and is held at the edge of the field. */
  shield(ticks: number): boolean {
    return check(c.ls_run_shield(this.pointer, toInt32("ticks", ticks)));
  }

  /** To a column of a row up to 1,000 away, but not past the scroll line, the start, the end of a course or row
   * 1,000,000. False if it is blocked or open water. Rows that are gained count for the score. */
  move(row: number, column: number): boolean {
    return check(c.ls_run_move(this.pointer, toInt64("row", row), toInt32("column", column)));
  }

  /** Its ending is `stopped`. */
  end(): boolean {
    return check(c.ls_run_end(this.pointer));
  }

  /** Takes a pickup that `objects` gave at this tick, as if the player stood on it. */
  collect(pickup: GameObject): boolean {
    return check(c.ls_run_collect(this.pointer, structs.writeObject(pickup)));
  }

  /** Up to a million either way. The score does not fall below 0. */
  addScore(points: number): boolean {
    return check(c.ls_run_add_score(this.pointer, toInt32("points", points)));
  }

  /** For how many more ticks the shield holds. */
  shieldLeft(): number {
    return this.take(int32, c.ls_run_get_shield(this.pointer, result));
  }

  usage(): Usage {
    return this.take(structs.readUsage, c.ls_run_get_usage(this.pointer, result));
  }

  // Copies and records

  /** A run of its own from here on, with the same ghost and no unread event. */
  clone(): Run {
    return new Run(c.ls_run_clone(this.pointer, result));
  }

  /** Rolls back, or forward, to a clone of this run or of one of its clones. Unread events of the ticks that are
   * undone are dropped, and an event that has been taken is not told again if it happens again. */
  restore(snapshot: Run): void {
    check(c.ls_run_restore(this.pointer, Handle.pointerOf(snapshot, "snapshot", "run")));
  }

  /** Plays the run again as far as `tick`, from -1 up to the state's, and forgets all since. From then on it is
   * practice: it says that it was rewound, and does not verify. */
  rewind(tick: number): void {
    check(c.ls_run_rewind(this.pointer, toInt64("tick", tick)));
  }

  /** The run so far without its pack or its ghost, for `pack.resume` and `pack.verify`. */
  save(): string {
    return writtenText((text, capacity, size) => c.ls_run_save(this.pointer, text, capacity, size));
  }

  /** The run so far as a replay file, which the editor opens. */
  saveReplay(): string {
    return writtenText((text, capacity, size) => c.ls_run_save_replay(this.pointer, text, capacity, size));
  }

  // The ghost

  /** Races a replay of the same scenario, seed and start, or none. Throws if the pack has changed so that its hops
   * end otherwise. */
  setGhost(replay: Replay | undefined): void {
    check(
      c.ls_run_set_ghost(
        this.pointer,
        replay === undefined ? 0 : Handle.pointerOf(replay, "the ghost", "replay"),
      ),
    );
  }

  ghost(): Pose | undefined {
    return this.takeIfAny(structs.readPose, c.ls_run_get_ghost(this.pointer, result));
  }

  ghostMotion(): Motion | undefined {
    return this.takeIfAny(structs.readMotion, c.ls_run_get_ghost_motion(this.pointer, result));
  }
}

/** A thing's properties go by its name alone. */
const nowhere: GameObject = {
  name: "",
  id: 0n,
  row: 0,
  x: 0,
  ahead: 0,
  length: 0,
  velocity: 0,
  scale: 0,
  kind: "hazard",
  variant: 0,
  value: 0,
};
