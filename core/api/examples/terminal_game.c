/* A whole game in a terminal. W, A, S and D or the arrows hop, and Q quits.
 *
 *     terminal_game PACK SCENARIO [SEED]    plays
 *     terminal_game REPLAY                  plays a recorded run again, and prints its state hash
 */
#include "example.h"

#include <inttypes.h>
#include <string.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

enum { ROWS = 18, CELLS_PER_TILE = 4, MOST_OBJECTS = 1024 };

static void paint(char* cells, int count, double middle, double length, char glyph) {
    for (int cell = 0; cell < count; ++cell) {
        const double x = (cell + 0.5) / CELLS_PER_TILE;
        if (x >= middle - length / 2 && x < middle + length / 2) {
            cells[cell] = glyph;
        }
    }
}

static void draw(ls_run* run, const ls_state* state) {
    static ls_object objects[MOST_OBJECTS];
    size_t count;
    check(ls_run_get_objects(run, NULL, objects, MOST_OBJECTS, &count));
    printf("\033[HScore %" PRId64 "   Coins %" PRId64 "\033[K\n", state->score, state->coins);

    for (int64_t row = state->view.first_row + ROWS; row > state->view.first_row; --row) {
        char cells[64 * CELLS_PER_TILE];
        const int width = state->width * CELLS_PER_TILE;
        ls_lane lane;
        check(ls_run_get_lane(run, row, &lane));
        memset(cells, lane.warning ? '!' : ".  -~~:"[lane.kind], sizeof cells);
        for (size_t i = 0; i < count && i < MOST_OBJECTS; ++i) {
            const char look = "TRO##PX=$F*  ^H"[objects[i].kind];
            ls_pulse pulse = {.on = 1};
            if (objects[i].row == row && look != ' ') {
                ls_run_get_pulse(run, &objects[i], &pulse);
                paint(cells, pulse.on || pulse.warning ? width : 0, objects[i].x, objects[i].length,
                      pulse.warning ? '?' : look);
            }
        }
        if (row == state->player.row) {
            paint(cells, width, state->player.x, 0.5, '@');
        }
        printf("|%.*s|\033[K\n", width, cells);
    }
}

static void play(ls_run* run) {
    struct termios cooked = {0};
    tcgetattr(STDIN_FILENO, &cooked);
    struct termios raw = cooked;
    raw.c_lflag &= ~(tcflag_t)(ICANON | ECHO | ISIG);
    raw.c_cc[VMIN] = raw.c_cc[VTIME] = 0;
    tcsetattr(STDIN_FILENO, TCSANOW, &raw);
    printf("\033[2J");

    const char* const keys = "wsadABDC"; /* An arrow sends an escape that ends in one of the capitals. */
    ls_state state = {0};
    for (char key = 0; key != 'q' && key != '\003' && state.player.ending == LS_PLAYING;) {
        while (read(STDIN_FILENO, &key, 1) == 1 && key != 'q') {
            if (key && strchr(keys, key)) {
                check(ls_run_hop(run, (int32_t)(strchr(keys, key) - keys) % 4));
            }
        }
        check(ls_run_advance(run, LS_TICKS_PER_SECOND / 30));
        check(ls_run_get_state(run, &state));
        draw(run, &state);
        nanosleep(&(struct timespec){.tv_nsec = 1000000000 / 30}, NULL);
    }
    tcsetattr(STDIN_FILENO, TCSANOW, &cooked);
}

int main(int argc, char** argv) {
    if (argc < 2) {
        fprintf(stderr, "Usage: %s PACK SCENARIO [SEED], or %s REPLAY\n", argv[0], argv[0]);
        return 2;
    }
    size_t size;
    char* bytes = read_file(argv[1], &size);
    ls_run* run;
    ls_state state = {0};
    if (argc == 2) {
        ls_replay* replay;
        check(ls_replay_load(bytes, size, &replay));
        check(ls_replay_start(replay, &run));
        ls_replay_free(replay);
        check(ls_run_advance(run, INT32_MAX));
    } else {
        ls_pack* pack;
        check(ls_pack_load(bytes, size, &pack));
        check(
            ls_run_start(pack, argv[2], argc > 3 ? strtoull(argv[3], NULL, 10) : (uint64_t)time(NULL), &run));
        ls_pack_free(pack);
        play(run);
    }
    check(ls_run_get_state(run, &state));
    printf("Score %" PRId64 " at tick %" PRId64 ", state hash %016" PRIx64 "\n", state.score, state.tick,
           state.hash);
    ls_run_free(run);
    free(bytes);
    return 0;
}
