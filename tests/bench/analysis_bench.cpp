#include "core/analysis/chunk_checks.h"
#include "core/analysis/difficulty.h"
#include "core/analysis/sweep.h"
#include "core/analysis/tune.h"
#include "tests/bench/layouts.h"

#include <benchmark/benchmark.h>

namespace lanesmith::bench {
namespace {

template <typename Work>
void analyse(benchmark::State& state, Work work) {
    const Chunk chunk = layout("grrgwwgrrt");
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(work(chunk, Rules()));
    }
}

/// The time of all threads together.
void overAllCores(benchmark::internal::Benchmark* benchmark) {
    benchmark->MeasureProcessCPUTime()->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(analyse, check, [](const Chunk& chunk, const Rules& rules) {
    return checkChunk({"bench", chunk, rules});
})->Apply(overAllCores);

BENCHMARK_CAPTURE(analyse, sweep, [](const Chunk& chunk, const Rules& rules) {
    return fairnessAlong({.lanes = {1}, .range = {0, 2000}}, chunk, rules);
})->Apply(overAllCores);

BENCHMARK_CAPTURE(analyse, bots, [](const Chunk& chunk, const Rules& rules) {
    return estimateDifficulty(chunk, rules);
})->Apply(overAllCores);

BENCHMARK_CAPTURE(analyse, tune, [](const Chunk& chunk, const Rules& rules) {
    return tune(chunk, rules, {.windowMs = 200});
})->Apply(overAllCores);

} // namespace
} // namespace lanesmith::bench
