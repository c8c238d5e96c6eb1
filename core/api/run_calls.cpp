#include "core/api/boundary.h"
#include "core/api/c_values.h"
#include "core/api/handles.h"
#include "core/api/poses.h"

using namespace lanesmith;
using namespace lanesmith::api;

// NOLINTNEXTLINE(readability-identifier-naming)
ls_status ls_run_start(const ls_pack* pack, const char* scenario_id, uint64_t seed, ls_run** run) {
    return guarded([&] {
        given(run, "run") = nullptr;
        const std::string id = &given(scenario_id, "scenario_id");
        *run = new ls_run{GameRun(given(pack, "pack").planOf(id), id, seed)};
    });
}

void ls_run_free(ls_run* run) {
    delete run;
}

ls_status ls_run_hop(ls_run* run, int32_t hop) {
    return guarded([&] { given(run, "run").hop(hopOfCode(hop)); });
}

ls_status ls_run_step(ls_run* run, int32_t hop) {
    return guarded(
        [&] { given(run, "run").step(hop == LS_NO_HOP ? std::nullopt : std::optional(hopOfCode(hop))); });
}

ls_status ls_run_advance(ls_run* run, int32_t ticks) {
    return guarded([&] {
        require(ticks >= 0, "ticks is negative");
        require(given(run, "run").clock() <= Tick(limits::maxTick - ticks), "the run is at its last tick");
        run->advance(Tick(ticks));
    });
}

ls_status ls_run_update(ls_run* run, double seconds) {
    return guarded([&] {
        require(seconds >= 0, "seconds is negative or not a number");
        given(run, "run").update(seconds);
    });
}

ls_status ls_run_get_state(const ls_run* run, ls_state* state) {
    return guarded([&] {
        const Run& played = given(run, "run").run();
        given(state, "state") = {.player = playerPoseIn(run->play()),
                                 .tick = played.player().tick.count(),
                                 .score = played.score(),
                                 .coins = played.coins(),
                                 .hash = played.stateHash(),
                                 .scroll_line = inTiles(played.view().along.begin),
                                 .view = viewOf(played),
                                 .width = played.plan().width,
                                 .checkpoints = played.checkpoints(),
                                 .checkpoint_count = played.checkpointCount()};
    });
}

ls_status ls_run_get_motion(const ls_run* run, ls_motion* motion) {
    return guarded([&] { given(motion, "motion") = playerMotionIn(given(run, "run").play()); });
}

ls_status ls_run_get_rules(const ls_run* run, ls_rules* rules) {
    return guarded([&] {
        const RunPlan& plan = given(run, "run").run().plan();
        given(rules, "rules") = rulesOf(plan.rules(), plan.scenario, plan.width);
    });
}

ls_status ls_run_get_lane(const ls_run* run, int64_t row, ls_lane* lane) {
    return guarded([&] { given(lane, "lane") = given(run, "run").scene().laneAt(row); });
}

ls_status ls_run_get_objects(ls_run* run, const ls_view* view, ls_object* objects, size_t capacity,
                             size_t* count) {
    return guarded([&] {
        const Scene scene = given(run, "run").scene();
        return giveCount(scene.collect(view != nullptr ? *view : viewOf(run->run()),
                                       givenArray(objects, capacity, "objects")),
                         capacity, given(count, "count"));
    });
}

ls_status ls_run_get_pulse(ls_run* run, const ls_object* object, ls_pulse* pulse) {
    return guarded([&] {
        return giveIfAny(given(run, "run").scene().pulseOf(given(object, "object")), given(pulse, "pulse"));
    });
}

ls_status ls_run_get_properties(ls_run* run, const ls_object* object, int32_t holder,
                                const char** properties) {
    return guarded([&] {
        const SpawnProperties* gone = given(run, "run").events().propertiesOf(given(object, "object"));
        return giveIfAny(run->scene().propertiesOf(*object, holderOfCode(holder), gone),
                         given(properties, "properties"));
    });
}

ls_status ls_run_get_tile_edge(const ls_run* run, int64_t row, double* x) {
    return guarded([&] { given(x, "x") = given(run, "run").scene().tileEdgeAt(row); });
}

ls_status ls_run_get_killer(const ls_run* run, const char** thing) {
    return guarded([&] { given(thing, "thing") = textOf(given(run, "run").run().killer()); });
}

ls_status ls_run_get_stage(const ls_run* run, int64_t row, ls_stage* stage) {
    return guarded([&] {
        require(row < endlessRow, "row is out of range");
        given(stage, "stage") = given(run, "run").scene().stageAt(row);
    });
}

ls_status ls_run_get_progress(const ls_run* run, ls_progress* progress) {
    return guarded(
        [&] { return giveIfAny(progressOf(given(run, "run").run()), given(progress, "progress")); });
}

ls_status ls_run_next_event(ls_run* run, ls_event* event) {
    return guarded([&] {
        ls_event& result = given(event, "event");
        return giveIfAny(given(run, "run").events().take(), result);
    });
}

ls_status ls_run_get_event_detail(const ls_run* run, ls_event_detail* detail) {
    return guarded([&] { return giveIfAny(given(run, "run").events().detail(), given(detail, "detail")); });
}

ls_status ls_run_listen(ls_run* run, int32_t listening) {
    return guarded([&] {
        require((listening & ~(LS_LANDINGS | LS_NEAR_MISSES)) == 0,
                "listening has a bit that is no ls_listening");
        given(run, "run")
            .listenFor({.landings = (listening & LS_LANDINGS) != 0,
                        .nearMisses = (listening & LS_NEAR_MISSES) != 0});
    });
}
