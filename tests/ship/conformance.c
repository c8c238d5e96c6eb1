/* Plays one run of the conformance set through the C API, and prints what conformance.sh expects of it.
 *
 *     conformance SCENARIO SEED UNTIL CHUNK_COUNT [TICK HOP]... <PACK
 */
#include <inttypes.h>
#include <lanesmith/lanesmith.h>
#include <stdio.h>
#include <stdlib.h>

static void check(ls_status status) {
    if (status != LS_OK) {
        fprintf(stderr, "Status %d: %s\n", (int)status, ls_last_error());
        exit(1);
    }
}

static void print_chunks(ls_world* world, int count) {
    ls_lane lane;
    for (int64_t row = 0; count > 0; ++row) {
        check(ls_world_get_lane(world, row, 0, &lane));
        if (lane.chunk.index >= 0 && lane.chunk.first_row == row) {
            printf("chunk %s %" PRId64 "\n", lane.chunk.id, row);
            --count;
        }
    }
}

/* Makes the hop in the last of the ticks. */
static ls_state play_until(ls_run* run, int64_t tick, int32_t hop) {
    ls_state state;
    check(ls_run_get_state(run, &state));
    while (state.tick < tick && state.player.ending == LS_PLAYING) {
        check(ls_run_step(run, state.tick + 1 == tick ? hop : LS_NO_HOP));
        check(ls_run_get_state(run, &state));
    }
    return state;
}

int main(int count, char** arguments) {
    static char text[1 << 20];
    const double units_per_tile = 300000;
    const uint64_t seed = strtoull(arguments[2], NULL, 10);
    ls_pack* pack;
    ls_world* world;
    ls_run* run;
    ls_state state;
    const char* killer;

    check(ls_pack_load(text, fread(text, 1, sizeof text, stdin), &pack));
    check(ls_world_open(pack, arguments[1], seed, &world));
    print_chunks(world, atoi(arguments[4]));

    /* This is thrown and caught within the library, which a toolchain can get wrong. */
    if (ls_run_start(pack, "no such scenario", seed, &run) != LS_BAD_ARGUMENT) {
        return 1;
    }
    check(ls_run_start(pack, arguments[1], seed, &run));
    for (int at = 5; at + 1 < count; at += 2) {
        state = play_until(run, atoi(arguments[at]), atoi(arguments[at + 1]));
        printf("state %" PRId64 " %" PRId64 " %.0f %.0f %" PRId64 " %016" PRIx64 "\n", state.tick,
               state.player.row, state.player.x * units_per_tile, state.scroll_line * units_per_tile,
               state.coins, state.hash);
    }
    state = play_until(run, atoi(arguments[3]), LS_NO_HOP);
    check(ls_run_get_killer(run, &killer));
    printf("outcome %d %" PRId64 " %" PRId64 " %" PRId64 " %d %016" PRIx64 " %s\n", state.player.ending,
           state.tick, state.score, state.coins, state.checkpoints, state.hash, killer);

    ls_run_free(run);
    ls_world_free(world);
    ls_pack_free(pack);
    return 0;
}
