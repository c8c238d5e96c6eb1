import { toCode, toDouble, toInt64 } from "./arguments.ts";
import { writtenList } from "./calls.ts";
import { type Holder, holders } from "./enums.ts";
import { Handle } from "./handle.ts";
import { double } from "./memory.ts";
import type { Status } from "./native.ts";
import * as structs from "./structs.ts";
import { readProperties } from "./texts.ts";
import type { Footing, GameObject, Lane, Properties, Pulse, Stage, View } from "./values.ts";
import { c, result } from "./wasm.ts";

/** The world of a scenario and seed without a player, from `pack.openWorld`. Each call is as that of a `Run`, for any
 * tick from 0 and any row up to 10,000,000, in any order. Nothing is ever collected. */
export class World extends Handle {
  /** @internal */
  constructor(made: Status) {
    super("world", made);
  }

  lane(row: number, tick: number): Lane {
    return this.take(
      structs.readLane,
      c.ls_world_get_lane(this.pointer, toInt64("row", row), toInt64("tick", tick), result),
    );
  }

  stage(row: number): Stage {
    return this.take(structs.readStage, c.ls_world_get_stage(this.pointer, toInt64("row", row), result));
  }

  tileEdge(row: number, tick: number): number {
    return this.take(
      double,
      c.ls_world_get_tile_edge(this.pointer, toInt64("row", row), toInt64("tick", tick), result),
    );
  }

  /** The view may have up to 1,000 rows. */
  objects(view: View, tick: number): GameObject[] {
    const wanted = structs.writeView(view);
    return writtenList(structs.OBJECT_SIZE, structs.readObject, this.texts, (objects, capacity, count) =>
      c.ls_world_get_objects(this.pointer, wanted, toInt64("tick", tick), objects, capacity, count),
    );
  }

  pulse(object: GameObject, tick: number): Pulse | undefined {
    const status = c.ls_world_get_pulse(
      this.pointer,
      structs.writeObject(object),
      toInt64("tick", tick),
      result,
    );
    return this.takeIfAny(structs.readPulse, status);
  }

  properties(object: GameObject, tick: number, holder: Holder): Properties | undefined {
    const code = toCode("holder", holder, holders);
    const status = c.ls_world_get_properties(
      this.pointer,
      structs.writeObject(object),
      toInt64("tick", tick),
      code,
      result,
    );
    return this.takeIfAny(readProperties, status);
  }

  footing(row: number, x: number, tick: number): Footing {
    return this.take(
      structs.readFooting,
      c.ls_world_get_footing(
        this.pointer,
        toInt64("row", row),
        toDouble("x", x),
        toInt64("tick", tick),
        result,
      ),
    );
  }
}
