#include "core/analysis/check.h"
#include "core/analysis/vetting.h"
#include "core/format/pack_file.h"
#include "core/run/run.h"
#include "core/solve/solver.h"

#include <benchmark/benchmark.h>

namespace lanesmith::bench {
namespace {

ProjectFolder loadVettedSamples() {
    ProjectFolder folder = loadProject(LANESMITH_SOURCE_DIR "/sample_chunks").value.value();
    folder.project = vetted(std::move(folder.project));
    return folder;
}

/// Plays the solver's route through 60 chunks of the endless sample, placing, spawning and all.
void stepEndlessRun(benchmark::State& state) {
    const SharedPlan plan = planRun(loadVettedSamples().project, "endless");
    const Run fresh(plan, 0);
    const Row goal = streamOf(plan, 0, 60).terrain().rows().end;
    const Route route =
        routeFrom(fresh.player(), goal, streamOf(plan, 0, 61).terrain(), plan->rules()).value();
    for ([[maybe_unused]] const auto iteration : state) {
        Run run = fresh;
        run.playUntil(route.back().tick, route);
        if (run.score() != goal) {
            state.SkipWithError("The run did not get to the end of its route");
        }
    }
    state.counters["times_real_time"] = {inSeconds(route.back().tick),
                                         benchmark::Counter::kIsIterationInvariantRate};
}
BENCHMARK(stepEndlessRun)->Unit(benchmark::kMillisecond);

/// An endless run of grass under the most scatter that the limits allow, with `points` coins on each lane.
SharedPlan crowdedPlan(int width, std::size_t lanes, int points) {
    Lane lane;
    for (int column = 0; column < points; ++column) {
        lane.spawns.push_back({column, "coins"});
    }
    const ScatterRule rule{{.scenery = "flower"}};
    Scenario scenario{.pool = {{anyTag}}, .scatter = std::vector(limits::maxScatterRules, rule)};
    for (ScatterRule& each : scenario.scatter) {
        each.count = {{limits::maxScatterCount, limits::maxScatterCount}};
        each.attempts = limits::maxScatterAttempts;
        each.clearance = 300;
        each.fromStart = true;
        each.companion = {{.scenery = "bee"}, 1};
    }
    return planRun({.settings = {.itemTables = {{"coins", {{"coin"}}}}},
                    .chunks = {{"a", {.statedWidth = width, .lanes = std::vector(lanes, lane)}}}},
                   scenario);
}

void placeCrowdedChunk(benchmark::State& state) {
    const SharedPlan plan = crowdedPlan(limits::maxWidth, limits::maxLanes, limits::maxOnLane);
    for ([[maybe_unused]] const auto iteration : state) {
        benchmark::DoNotOptimize(streamOf(plan, 0, 1));
    }
}
BENCHMARK(placeCrowdedChunk)->Unit(benchmark::kMillisecond);

void startOnTheMillionthRow(benchmark::State& state) {
    const SharedPlan plan = crowdedPlan(defaultWidth, 8, 0);
    for ([[maybe_unused]] const auto iteration : state) {
        benchmark::DoNotOptimize(Run(plan, 0, Start{.row = 1'000'000}));
    }
}
BENCHMARK(startOnTheMillionthRow)->Unit(benchmark::kMillisecond);

/// All that `lanesmith export` does but write the file. The CPU time is that of all threads together.
void vetAndExportSamples(benchmark::State& state) {
    for ([[maybe_unused]] const auto iteration : state) {
        const ProjectFolder folder = loadVettedSamples();
        benchmark::DoNotOptimize(checkProject(folder));
        benchmark::DoNotOptimize(writePack(folder.project));
    }
}
BENCHMARK(vetAndExportSamples)->Unit(benchmark::kMillisecond)->MeasureProcessCPUTime();

} // namespace
} // namespace lanesmith::bench
