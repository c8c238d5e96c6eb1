#include "core/api/boundary.h"
#include "core/api/c_values.h"
#include "core/api/handles.h"
#include "core/api/poses.h"

using namespace lanesmith;
using namespace lanesmith::api;

ls_status ls_run_save_replay(const ls_run* run, char* text, size_t capacity, size_t* size) {
    return guarded([&] { return giveFile(given(run, "run").replayText(), text, capacity, size); });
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

ls_status ls_replay_get_usage(const ls_replay* replay, ls_usage* usage) {
    return guarded([&] {
        const Attempt& attempt = given(replay, "replay").attempt;
        given(usage, "usage") = usageOf(attempt.interventions, attempt.rewound, attempt.start);
    });
}

ls_status ls_replay_verify(const ls_pack* pack, const void* bytes, size_t size, const ls_terms* terms,
                           ls_verdict* verdict) {
    return guarded([&] {
        given(verdict, "verdict") = {.scenario = "", .objection = LS_OTHER_OUTCOME};
        const Project& project = given(pack, "pack").project;
        const ls_terms asked = terms != nullptr ? *terms : ls_terms{};
        require(asked.max_ticks >= 0, "max_ticks is negative");
        const auto claim = readBytes<SavedRun>(bytes, size, "replay", readSavedRun);
        const Attempt& attempt = claim.attempt;
        const Verification result =
            verify(claim, project,
                   {InterventionKinds(asked.allowed),
                    asked.max_ticks > 0 ? Tick(asked.max_ticks) : limits::maxReplayTicks});

        const auto scenario = project.scenarios.find(claim.id);
        const Outcome actual = result.actual.value_or(Outcome());
        *verdict = {.usage = usageOf(attempt.interventions, attempt.rewound, attempt.start),
                    .scenario = claim.chunkAlone || scenario == project.scenarios.end()
                                    ? ""
                                    : scenario->first.c_str(),
                    .seed = attempt.seed,
                    .hash = actual.stateHash,
                    .last_tick = actual.tick.count(),
                    .score = actual.score,
                    .coins = actual.coins,
                    .ending = result.actual ? endingCode(actual) : LS_PLAYING,
                    .objection = result.objection ? codeOf(*result.objection) : LS_VERIFIED};
        if (result.objection) {
            throw Refusal(LS_BAD_CONTENT,
                          Diagnostic{Severity::Error, "replay", result.place, result.cause}.text());
        }
    });
}

ls_status ls_replay_start(const ls_replay* replay, ls_run** run) {
    return guarded([&] {
        given(run, "run") = nullptr;
        *run = new ls_run{GameRun(given(replay, "replay"))};
    });
}

ls_status ls_run_set_ghost(ls_run* run, const ls_replay* replay) {
    return guarded([&] { given(run, "run").setGhost(replay); });
}

ls_status ls_run_get_ghost(const ls_run* run, ls_pose* pose) {
    return guarded([&] { return giveIfAny(ghostPoseIn(given(run, "run").play()), given(pose, "pose")); });
}

ls_status ls_run_get_ghost_motion(const ls_run* run, ls_motion* motion) {
    return guarded(
        [&] { return giveIfAny(ghostMotionIn(given(run, "run").play()), given(motion, "motion")); });
}
