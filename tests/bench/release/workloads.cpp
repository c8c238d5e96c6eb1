// scripts/bench-release compiles this against two versions of the core, so it uses only what both have.

#include "core/api/lanesmith.hpp"
#include "core/format/project_folder.h"
#include "core/run/recorder.h"
#include "core/run/replay.h"
#include "core/solve/solver.h"

#include <benchmark/benchmark.h>

#ifndef VERSION_NAME
#define VERSION_NAME "current"
#define SAMPLES "sample_chunks"
#endif

namespace lanesmith::bench {
namespace {

const Project& releasedSamples() {
    static const Project project = loadProject(SAMPLES).value.value().project;
    return project;
}

/// Times `work(terrain)` on four rolls of every sample chunk.
template <typename Work>
void onSamples(benchmark::State& state, Work work) {
    std::vector<Terrain> copies;
    for (const auto& [id, chunk] : releasedSamples().chunks) {
        for (Seed seed = 0; seed < 4; ++seed) {
            copies.push_back(rollChunk(chunk, seed));
        }
    }
    while (state.KeepRunningBatch(std::ssize(copies))) {
        for (const Terrain& terrain : copies) {
            benchmark::DoNotOptimize(work(terrain));
        }
    }
}

void verdictAndSlack(benchmark::State& state) {
    onSamples(state,
              [](const Terrain& terrain) { return rate(terrain, releasedSamples().settings.rules, {}); });
}

void solveAndReplay(benchmark::State& state) {
    onSamples(state, [](const Terrain& terrain) { return solve(terrain, releasedSamples().settings.rules); });
}

void rollAndRate(benchmark::State& state) {
    const Project& project = releasedSamples();
    while (state.KeepRunningBatch(std::ssize(project.chunks))) {
        for (const auto& [id, chunk] : project.chunks) {
            benchmark::DoNotOptimize(rate(rollChunk(chunk, 0), project.settings.rules, {}));
        }
    }
}

/// Plays the solver's route through 30 chunks of the endless sample, placing, spawning and all.
void stepRun(benchmark::State& state) {
    const SharedPlan plan = planRun(releasedSamples(), "endless");
    const Run fresh(plan, 0);
    const Row goal = streamOf(plan, 0, 30).terrain().rows().end;
    const Route route =
        routeFrom(fresh.player(), goal, streamOf(plan, 0, 31).terrain(), plan->rules()).value();
    for ([[maybe_unused]] const auto iteration : state) {
        Run run = fresh;
        run.playUntil(route.back().tick, route);
        benchmark::DoNotOptimize(run.stateHash());
    }
}

/// Such a route as a game plays it, through the C API at 60 frames a second.
void gameFrame(benchmark::State& state) {
    constexpr int ticksPerFrame = 5;
    Project project = releasedSamples();
    project.scenarios = {{"endless", project.scenarios.at("endless")}};
    project.scenarios.at("endless").fair = {};
    const SharedPlan plan = planRun(project, "endless");
    const Row goal = streamOf(plan, 0, 30).terrain().rows().end;
    const Route route =
        routeFrom(Run(plan, 0).player(), goal, streamOf(plan, 0, 31).terrain(), plan->rules()).value();
    Recorder recorder(plan, 0);
    for (const auto& [tick, hop] : route) {
        while (recorder.run().player().tick < tick) {
            recorder.step(recorder.run().player().tick + oneTick == tick ? std::optional(hop) : std::nullopt);
        }
    }
    const ls::Replay replay(writeReplay(replayOf(plan, "endless", recorder.attempt())));
    const std::int64_t frames = route.back().tick.count() / ticksPerFrame;
    std::vector<ls_object> objects(1024);
    while (state.KeepRunningBatch(frames)) {
        ls::Run run(replay);
        for (std::int64_t frame = 0; frame < frames; ++frame) {
            run.advance(ticksPerFrame);
            while (run.nextEvent()) {
            }
            const ls_view view = run.state().view;
            for (std::int64_t row = view.first_row; row < view.end_row; ++row) {
                benchmark::DoNotOptimize(run.lane(row));
            }
            size_t count = 0;
            ls_run_get_objects(run.get(), nullptr, objects.data(), objects.size(), &count);
        }
    }
}

BENCHMARK(gameFrame)->Name("gameFrame/" VERSION_NAME)->Unit(benchmark::kMicrosecond);
BENCHMARK(verdictAndSlack)->Name("verdictAndSlack/" VERSION_NAME)->Unit(benchmark::kMicrosecond);
BENCHMARK(solveAndReplay)->Name("solveAndReplay/" VERSION_NAME)->Unit(benchmark::kMicrosecond);
BENCHMARK(rollAndRate)->Name("rollAndRate/" VERSION_NAME)->Unit(benchmark::kMicrosecond);
BENCHMARK(stepRun)->Name("stepRun/" VERSION_NAME)->Unit(benchmark::kMicrosecond);

} // namespace
} // namespace lanesmith::bench
