/* What a game can do with a run besides playing it, one function each.
 *
 *     game_features PACK SCENARIO    for an endless scenario with coins
 */
#include "example.h"

#include <inttypes.h>

enum { SEED = 7, MOST_HOPS = 256, MOST_OBJECTS = 1024, MOST_TEXT = 1 << 16 };

static ls_object objects[MOST_OBJECTS];

static void expect(int holds, const char* what) {
    if (!holds) {
        fprintf(stderr, "Could not %s.\n", what);
        exit(1);
    }
}

static ls_state state_of(const ls_run* run) {
    ls_state state;
    check(ls_run_get_state(run, &state));
    return state;
}

static void follow_a_hint(ls_run* run) {
    ls_hint hops[MOST_HOPS];
    size_t count = 0;
    expect(ls_run_get_hint(run, hops, MOST_HOPS, &count) == LS_OK, "find a way on");
    for (size_t index = 0; index < count; ++index) {
        check(ls_run_advance(run, (int32_t)(hops[index].tick - 1 - state_of(run).tick)));
        check(ls_run_step(run, hops[index].hop));
    }
    printf("A hint of %zu hops led to row %" PRId64 ".\n", count, state_of(run).player.row);
}

static void draw_between_ticks(ls_run* run) {
    ls_motion motion;
    ls_rules rules;
    check(ls_run_update(run, 1.0 / 144));
    check(ls_run_get_motion(run, &motion));
    check(ls_run_get_rules(run, &rules));
    printf("The player is drawn on row %.3f, in a hop of %d ticks from row %.0f.\n", motion.row,
           rules.hop_cooldown, motion.from_row);
}

static void attract_a_coin(ls_run* run) {
    while (state_of(run).coins == 0) {
        size_t count = 0;
        check(ls_run_get_objects(run, NULL, objects, MOST_OBJECTS, &count));
        for (size_t index = 0; index < count && index < MOST_OBJECTS; ++index) {
            const char* properties = NULL;
            check(ls_run_get_properties(run, &objects[index], LS_OF_ITEM, &properties));
            if (objects[index].kind == LS_COIN && ls_run_collect(run, &objects[index]) == LS_OK) {
                printf("A magnet took the %s on row %" PRId64 ". %s\n", objects[index].name,
                       objects[index].row, properties);
                return;
            }
        }
        follow_a_hint(run);
    }
}

static void run_blindly(ls_run* run) {
    while (state_of(run).player.ending == LS_PLAYING) {
        check(ls_run_hop(run, LS_UP));
        check(ls_run_advance(run, 40));
    }
}

static void look_ahead(const ls_run* run) {
    ls_run* scout = NULL;
    check(ls_run_clone(run, &scout));
    run_blindly(scout);
    printf("Holding forward would end on row %" PRId64 ".\n", state_of(scout).player.row);
    ls_run_free(scout);
}

static void roll_back(ls_run* run) {
    ls_run* snapshot = NULL;
    check(ls_run_clone(run, &snapshot));
    run_blindly(run);
    check(ls_run_restore(run, snapshot));
    expect(state_of(run).hash == state_of(snapshot).hash, "roll back");
    ls_run_free(snapshot);
}

static void die_and_revive(ls_run* run) {
    check(ls_run_listen(run, LS_LANDINGS | LS_NEAR_MISSES));
    run_blindly(run);
    for (ls_event event; ls_run_next_event(run, &event) == LS_OK;) {
        ls_event_detail detail;
        check(ls_run_get_event_detail(run, &detail));
        if (event.kind == LS_EVENT_NEAR_MISS) {
            printf("A near miss on row %" PRId64 ", by %d ticks.\n", event.row, detail.margin);
        } else if (event.kind == LS_EVENT_REFUSED_HOP && detail.refusal == LS_BLOCKED) {
            printf("Hop %d was blocked at tick %" PRId64 ".\n", detail.hop, event.tick);
        } else if (event.kind == LS_EVENT_DEATH) {
            printf("Ending %d on row %" PRId64 "%s.\n", detail.death, event.row,
                   detail.has_cause ? ", by the object in detail.cause" : "");
        }
    }
    expect(ls_run_revive(run) == LS_OK, "revive");
    expect(ls_run_shield(run, 2 * LS_TICKS_PER_SECOND) == LS_OK, "shield");
    printf("Revived on row %" PRId64 ", with a score of %" PRId64 ".\n", state_of(run).player.row,
           state_of(run).score);
}

/* A run knows only the rows about its player. The world knows them all. */
static void fire_from_a_cannon(ls_run* run, const ls_pack* pack, const char* scenario) {
    const ls_state state = state_of(run);
    ls_world* world = NULL;
    ls_lane lane;
    ls_footing footing;
    int64_t row = state.player.row + 200;
    check(ls_world_open(pack, scenario, SEED, &world));
    do {
        ++row;
        check(ls_world_get_lane(world, row, state.tick, &lane));
        check(ls_world_get_footing(world, row, 0.5, state.tick, &footing));
    } while (lane.kind != LS_GRASS || footing.blocked);
    expect(ls_run_move(run, row, 0) == LS_OK, "move");
    expect(ls_run_add_score(run, 25) == LS_OK, "add to the score");
    printf("A cannon reached row %" PRId64 ", in the chunk %s.\n", row, lane.chunk.id);
    ls_world_free(world);
}

static ls_run* save_and_resume(ls_run* run, const ls_pack* pack) {
    static char text[MOST_TEXT];
    size_t size = 0;
    const uint64_t hash = state_of(run).hash;
    expect(ls_run_save(run, text, sizeof text, &size) == LS_OK, "save");
    ls_run_free(run);
    check(ls_run_resume(pack, text, size, &run));
    expect(state_of(run).hash == hash, "resume");
    printf("Saved in %zu bytes, and resumed.\n", size);
    return run;
}

static void verify_on_a_server(const ls_run* run, const ls_pack* pack) {
    static char text[MOST_TEXT];
    size_t size = 0;
    ls_verdict verdict;
    const ls_terms terms = {
        .max_ticks = (int64_t)3600 * LS_TICKS_PER_SECOND,
        .allowed = LS_REVIVE | LS_SHIELD | LS_MOVE | LS_END | LS_COLLECT | LS_ADD_SCORE,
    };
    expect(ls_run_save(run, text, sizeof text, &size) == LS_OK, "save");
    expect(ls_replay_verify(pack, text, size, NULL, &verdict) != LS_OK, "turn down a helped run");
    printf("A strict server says: %s.\n", ls_last_error());
    check(ls_replay_verify(pack, text, size, &terms, &verdict));
    printf("A lenient one accepts the score of %" PRId64 ", with %d revive.\n", verdict.score,
           verdict.usage.revives);
}

int main(int argc, char** argv) {
    if (argc != 3) {
        fputs("Usage: game_features PACK SCENARIO\n", stderr);
        return 2;
    }
    size_t size = 0;
    char* bytes = read_file(argv[1], &size);
    ls_pack* pack = NULL;
    ls_run* run = NULL;
    check(ls_pack_load(bytes, size, &pack));
    free(bytes);
    check(ls_run_start(pack, argv[2], SEED, &run));

    follow_a_hint(run);
    draw_between_ticks(run);
    attract_a_coin(run);
    look_ahead(run);
    roll_back(run);
    die_and_revive(run);
    fire_from_a_cannon(run, pack, argv[2]);
    run = save_and_resume(run, pack);
    expect(ls_run_end(run) == LS_OK, "end the run");
    verify_on_a_server(run, pack);

    ls_run_free(run);
    ls_pack_free(pack);
    puts("All shown.");
    return 0;
}
