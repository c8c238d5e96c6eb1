// scripts/bench-release compiles this against two versions of the core, so it uses only what both have.

#include "core/format/project_folder.h"
#include "core/run/run.h"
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

BENCHMARK(verdictAndSlack)->Name("verdictAndSlack/" VERSION_NAME)->Unit(benchmark::kMicrosecond);
BENCHMARK(solveAndReplay)->Name("solveAndReplay/" VERSION_NAME)->Unit(benchmark::kMicrosecond);
BENCHMARK(rollAndRate)->Name("rollAndRate/" VERSION_NAME)->Unit(benchmark::kMicrosecond);
BENCHMARK(stepRun)->Name("stepRun/" VERSION_NAME)->Unit(benchmark::kMicrosecond);

} // namespace
} // namespace lanesmith::bench
