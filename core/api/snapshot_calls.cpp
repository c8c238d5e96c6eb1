#include "core/api/boundary.h"
#include "core/api/handles.h"

using namespace lanesmith;
using namespace lanesmith::api;

ls_status ls_run_clone(const ls_run* run, ls_run** clone) {
    return guarded([&] {
        given(clone, "clone") = nullptr;
        *clone = new ls_run{given(run, "run").clone()};
    });
}

ls_status ls_run_restore(ls_run* run, const ls_run* snapshot) {
    return guarded([&] { given(run, "run").restore(given(snapshot, "snapshot")); });
}

ls_status ls_run_rewind(ls_run* run, int64_t tick) {
    return guarded([&] { given(run, "run").rewindTo(Tick(tick)); });
}

ls_status ls_run_save(const ls_run* run, char* text, size_t capacity, size_t* size) {
    return guarded([&] { return giveFile(given(run, "run").savedText(), text, capacity, size); });
}

ls_status ls_run_resume(const ls_pack* pack, const void* bytes, size_t size, ls_run** run) {
    return guarded([&] {
        given(run, "run") = nullptr;
        const auto saved = readBytes<SavedRun>(bytes, size, "saved run", readSavedRun);
        if (saved.chunkAlone) {
            throw Refusal(LS_BAD_CONTENT, "the run is of one chunk alone, and of no scenario");
        }
        *run = new ls_run{GameRun(given(pack, "pack").planOf(saved.id, LS_BAD_CONTENT), saved)};
    });
}
