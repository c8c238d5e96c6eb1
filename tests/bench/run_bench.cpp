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
