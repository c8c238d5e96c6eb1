#include "core/api/boundary.h"
#include "core/api/c_values.h"
#include "core/api/game_run.h"

using namespace lanesmith;
using namespace lanesmith::api;

ls_status ls_run_save_replay(const ls_run* run, char* text, size_t capacity, size_t* size) {
    return guarded([&] {
        require(text != nullptr || capacity == 0, "text is null");
        const std::string file = given(run, "run").replayText();
        given(size, "size") = file.size();
        std::copy_n(file.begin(), std::min(capacity, file.size()), text);
        return file.size() <= capacity ? LS_OK : LS_TOO_SMALL;
    });
}

ls_status ls_replay_load(const void* bytes, size_t size, ls_replay** replay) {
    return guarded([&] {
        given(replay, "replay") = nullptr;
        *replay = new ls_replay{readBytes<Replay>(bytes, size, "replay", readReplay)};
    });
}

void ls_replay_free(ls_replay* replay) {
    delete replay;
}

ls_status ls_replay_get_info(const ls_replay* replay, ls_replay_info* info) {
    return guarded([&] {
        const Attempt& attempt = given(replay, "replay").attempt;
        given(info, "info") = {.scenario = replay->chunkAlone ? "" : replay->id.c_str(),
                               .note = replay->note.c_str(),
                               .seed = attempt.seed,
                               .hash = attempt.outcome.stateHash,
                               .last_tick = attempt.outcome.tick.count(),
                               .score = attempt.outcome.score,
                               .ending = endingCode(attempt.outcome)};
    });
}

ls_status ls_replay_start(const ls_replay* replay, ls_run** run) {
    return guarded([&] {
        given(run, "run") = nullptr;
        *run = new ls_run(given(replay, "replay"));
    });
}

ls_status ls_run_set_ghost(ls_run* run, const ls_replay* replay) {
    return guarded([&] { given(run, "run").setGhost(replay); });
}
