// The functions of lanesmith.h, as WebAssembly exports them. An int64_t or a uint64_t is a bigint.

/** An address in the module's memory. */
export type Pointer = number;
export type Status = number;

export interface Native {
  memory: { buffer: ArrayBuffer };
  _initialize(): void;
  malloc(size: number): Pointer;
  free(block: Pointer): void;

  ls_api_version(): number;
  ls_last_error(): Pointer;
  ls_pack_load(bytes: Pointer, size: number, pack: Pointer): Status;
  ls_pack_free(pack: Pointer): void;
  ls_pack_get_info(pack: Pointer, info: Pointer): Status;
  ls_pack_get_scenario(pack: Pointer, index: number, scenario: Pointer): Status;
  ls_pack_get_declarations(pack: Pointer, json: Pointer): Status;
  ls_pack_get_level(pack: Pointer, index: number, level: Pointer): Status;
  ls_pack_get_rules(pack: Pointer, index: number, rules: Pointer): Status;
  ls_pack_get_gear(pack: Pointer, index: number, which: number, gear: Pointer): Status;
  ls_run_start(pack: Pointer, scenarioId: Pointer, seed: bigint, run: Pointer): Status;
  ls_run_free(run: Pointer): void;
  ls_run_hop(run: Pointer, hop: number): Status;
  ls_run_step(run: Pointer, hop: number): Status;
  ls_run_advance(run: Pointer, ticks: number): Status;
  ls_run_update(run: Pointer, seconds: number): Status;
  ls_run_get_state(run: Pointer, state: Pointer): Status;
  ls_run_get_motion(run: Pointer, motion: Pointer): Status;
  ls_run_get_rules(run: Pointer, rules: Pointer): Status;
  ls_run_get_lane(run: Pointer, row: bigint, lane: Pointer): Status;
  ls_run_get_objects(run: Pointer, view: Pointer, objects: Pointer, capacity: number, count: Pointer): Status;
  ls_run_get_pulse(run: Pointer, object: Pointer, pulse: Pointer): Status;
  ls_run_get_properties(run: Pointer, object: Pointer, holder: number, properties: Pointer): Status;
  ls_run_get_tile_edge(run: Pointer, row: bigint, x: Pointer): Status;
  ls_run_get_killer(run: Pointer, thing: Pointer): Status;
  ls_run_get_stage(run: Pointer, row: bigint, stage: Pointer): Status;
  ls_run_get_progress(run: Pointer, progress: Pointer): Status;
  ls_run_next_event(run: Pointer, event: Pointer): Status;
  ls_run_get_event_detail(run: Pointer, detail: Pointer): Status;
  ls_run_listen(run: Pointer, listening: number): Status;
  ls_run_get_hint(run: Pointer, hops: Pointer, capacity: number, count: Pointer): Status;
  ls_run_get_last_chance(
    run: Pointer,
    tick: Pointer,
    hops: Pointer,
    capacity: number,
    count: Pointer,
  ): Status;
  ls_run_revive(run: Pointer): Status;
  ls_run_shield(run: Pointer, ticks: number): Status;
  ls_run_move(run: Pointer, row: bigint, column: number): Status;
  ls_run_end(run: Pointer): Status;
  ls_run_collect(run: Pointer, pickup: Pointer): Status;
  ls_run_add_score(run: Pointer, points: number): Status;
  ls_run_get_shield(run: Pointer, ticks: Pointer): Status;
  ls_run_get_usage(run: Pointer, usage: Pointer): Status;
  ls_run_clone(run: Pointer, clone: Pointer): Status;
  ls_run_restore(run: Pointer, snapshot: Pointer): Status;
  ls_run_rewind(run: Pointer, tick: bigint): Status;
  ls_run_save(run: Pointer, text: Pointer, capacity: number, size: Pointer): Status;
  ls_run_resume(pack: Pointer, bytes: Pointer, size: number, run: Pointer): Status;
  ls_run_save_replay(run: Pointer, text: Pointer, capacity: number, size: Pointer): Status;
  ls_replay_load(bytes: Pointer, size: number, replay: Pointer): Status;
  ls_replay_free(replay: Pointer): void;
  ls_replay_get_info(replay: Pointer, info: Pointer): Status;
  ls_replay_get_usage(replay: Pointer, usage: Pointer): Status;
  ls_replay_verify(pack: Pointer, bytes: Pointer, size: number, terms: Pointer, verdict: Pointer): Status;
  ls_replay_start(replay: Pointer, run: Pointer): Status;
  ls_run_set_ghost(run: Pointer, replay: Pointer): Status;
  ls_run_get_ghost(run: Pointer, pose: Pointer): Status;
  ls_run_get_ghost_motion(run: Pointer, motion: Pointer): Status;
  ls_world_open(pack: Pointer, scenarioId: Pointer, seed: bigint, world: Pointer): Status;
  ls_world_free(world: Pointer): void;
  ls_world_get_lane(world: Pointer, row: bigint, tick: bigint, lane: Pointer): Status;
  ls_world_get_objects(
    world: Pointer,
    view: Pointer,
    tick: bigint,
    objects: Pointer,
    capacity: number,
    count: Pointer,
  ): Status;
  ls_world_get_pulse(world: Pointer, object: Pointer, tick: bigint, pulse: Pointer): Status;
  ls_world_get_properties(
    world: Pointer,
    object: Pointer,
    tick: bigint,
    holder: number,
    properties: Pointer,
  ): Status;
  ls_world_get_tile_edge(world: Pointer, row: bigint, tick: bigint, x: Pointer): Status;
  ls_world_get_stage(world: Pointer, row: bigint, stage: Pointer): Status;
  ls_world_get_footing(world: Pointer, row: bigint, x: number, tick: bigint, footing: Pointer): Status;
}
