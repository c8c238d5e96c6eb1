#include "core/api/boundary.h"
#include "core/api/c_values.h"
#include "core/api/game_run.h"
#include "core/format/chunk_file.h"

using namespace lanesmith;
using namespace lanesmith::api;

namespace {

/// A forced export can hold lanes that break the rules of the world, and those are not played.
SharedPlan soundPlan(const Project& project, const std::string& id) {
    if (!project.scenarios.contains(id)) {
        throw Refusal(LS_BAD_ARGUMENT, "the pack has no scenario " + inQuotes(id));
    }
    SharedPlan plan = planRun(project, id);
    for (const PlannedChunk& planned : plan->chunks) {
        if (const Diagnostics errors =
                errorsIn(planned.chunk, plan->rules(), "chunk " + inQuotes(planned.id));
            !errors.empty()) {
            throw Refusal(LS_BAD_CONTENT, errors.front().text());
        }
    }
    return plan;
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
ls_status ls_run_start(const ls_pack* pack, const char* scenario_id, uint64_t seed, ls_run** run) {
    return guarded([&] {
        given(run, "run") = nullptr;
        const std::string id = &given(scenario_id, "scenario_id");
        *run = new ls_run(soundPlan(given(pack, "pack").project, id), id, seed);
    });
}

void ls_run_free(ls_run* run) {
    delete run;
}

ls_status ls_run_hop(ls_run* run, int32_t hop) {
    return guarded([&] {
        require(hop >= LS_UP && hop <= LS_RIGHT, "hop is not an ls_hop");
        given(run, "run").hop(static_cast<Hop>(hop));
    });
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
        given(state, "state") = {.player = run->player(),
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

ls_status ls_run_get_lane(const ls_run* run, int64_t row, ls_lane* lane) {
    return guarded([&] {
        const GameRun& game = given(run, "run");
        given(lane, "lane") = laneOf(game.run(), row, game.clock(), game.properties());
    });
}

ls_status ls_run_get_objects(ls_run* run, const ls_view* view, ls_object* objects, size_t capacity,
                             size_t* count) {
    return guarded([&] {
        const Run& played = given(run, "run").run();
        require(objects != nullptr || capacity == 0, "objects is null");
        const ls_view wanted = view != nullptr ? *view : viewOf(played);
        const Extent across{edgeOfView(wanted.left), edgeOfView(wanted.right)};
        const RowSpan placed = played.terrain().rows();

        given(count, "count") = 0;
        // A level's hedge stands on the row after the last.
        for (Row row = std::max<Row>(wanted.first_row, placed.begin);
             row < std::min<Row>(wanted.end_row, placed.end + 1); ++row) {
            for (const WorldObject& object : run->objectsOn(row, across)) {
                if (*count < capacity) {
                    objects[*count] = toC(object);
                }
                ++*count;
            }
        }
        return *count <= capacity ? LS_OK : LS_TOO_SMALL;
    });
}

ls_status ls_run_get_pulse(ls_run* run, const ls_object* object, ls_pulse* pulse) {
    return guarded([&] {
        const ls_object& wanted = given(object, "object");
        ls_pulse& result = given(pulse, "pulse");
        const WorldObject* found = given(run, "run").find(wanted);
        return found == nullptr ? LS_NONE : giveIfAny(stateOfPulse(*found, run->clock()), result);
    });
}

ls_status ls_run_get_properties(ls_run* run, const ls_object* object, int32_t holder,
                                const char** properties) {
    return guarded([&] {
        const char*& result = given(properties, "properties");
        const std::optional<Holder> asked = holderOfCode(holder);
        require(asked.has_value(), "holder is not an ls_holder");
        const auto stated = given(run, "run").propertiesOf(given(object, "object"), *asked);
        result = stated ? run->properties().of(*asked, *stated) : "";
        return stated ? LS_OK : LS_NONE;
    });
}

ls_status ls_run_get_tile_edge(const ls_run* run, int64_t row, double* x) {
    return guarded([&] {
        const GameRun& game = given(run, "run");
        given(x, "x") = inTiles(game.run().terrain()[row].tileEdgeAt(game.clock()));
    });
}

ls_status ls_run_get_killer(const ls_run* run, const char** thing) {
    return guarded([&] { given(thing, "thing") = textOf(given(run, "run").run().killer()); });
}

ls_status ls_run_get_stage(const ls_run* run, int64_t row, ls_stage* stage) {
    return guarded([&] {
        require(row < endlessRow, "row is out of range");
        const GameRun& game = given(run, "run");
        given(stage, "stage") = stageOf(game.run(), row, game.properties());
    });
}

ls_status ls_run_get_progress(const ls_run* run, ls_progress* progress) {
    return guarded(
        [&] { return giveIfAny(progressOf(given(run, "run").run()), given(progress, "progress")); });
}

ls_status ls_run_next_event(ls_run* run, ls_event* event) {
    return guarded([&] {
        ls_event& result = given(event, "event");
        return giveIfAny(given(run, "run").nextEvent(), result);
    });
}

ls_status ls_run_get_ghost(const ls_run* run, ls_pose* pose) {
    return guarded([&] { return giveIfAny(given(run, "run").ghost(), given(pose, "pose")); });
}
