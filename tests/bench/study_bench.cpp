#include "core/study/bot_fit.h"
#include "core/study/gathering.h"
#include "tests/bench/testers_files.h"

#include <benchmark/benchmark.h>

namespace lanesmith::bench {
namespace {

void studyLoad(benchmark::State& state) {
    const std::array files{simulatedTesters()};
    for ([[maybe_unused]] const auto iteration : state) {
        const Study study(gatherRuns(files).runs);
        double seconds = 0;
        for (const PlayedRun& run : study.runs()) {
            seconds += inSeconds(run.attempt.elapsed());
        }
        state.counters["runs"] = static_cast<double>(study.runs().size());
        state.counters["hours"] = seconds / 3600;
    }
}
BENCHMARK(studyLoad)->Unit(benchmark::kSecond)->UseRealTime();

void studyFit(benchmark::State& state) {
    const Study study(gatherRuns(std::array{simulatedTesters()}).runs);
    for ([[maybe_unused]] const auto iteration : state) {
        benchmark::DoNotOptimize(fitBots(study));
    }
}
BENCHMARK(studyFit)->Unit(benchmark::kSecond)->UseRealTime();

} // namespace
} // namespace lanesmith::bench
