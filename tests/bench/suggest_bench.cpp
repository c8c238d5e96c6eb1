#include "core/format/project_folder.h"
#include "core/suggest/suggest.h"
#include "core/suggest/tune_difficulty.h"
#include "tests/bench/layouts.h"

#include <benchmark/benchmark.h>

#include <chrono>

namespace lanesmith::bench {
namespace {

const Project& sampleProject() {
    static const Project project = loadProject(LANESMITH_SOURCE_DIR "/sample_chunks").value->project;
    return project;
}

/// Spread over 1 to 10, with another seed each time. `first_ms` is the mean wait for the first, and `missed`
/// how many are over a point off when the bots make eight times the attempts.
void suggestMany(benchmark::State& state) {
    Brief brief{.count = static_cast<int>(state.range(0)), .difficulties = difficultiesIn(botScale)};
    std::chrono::duration<double, std::milli> waited{};
    std::vector<Suggestion> all;
    while (state.KeepRunning()) {
        const auto start = std::chrono::steady_clock::now();
        const std::size_t before = all.size();
        std::ignore = suggest(sampleProject(), brief, {}, [&](const Suggestion& suggestion) {
            waited +=
                all.size() == before ? std::chrono::steady_clock::now() - start : std::chrono::nanoseconds();
            all.push_back(suggestion);
        });
        ++brief.seed;
    }
    const auto isOff = [](const Suggestion& each) {
        return std::abs(estimateDifficulty(each.chunk, sampleProject().settings.rules, 8 * usualAttempts)
                            ->suggested -
                        each.chunk.difficulty()) > 1;
    };
    state.counters["first_ms"] = waited.count() / static_cast<double>(state.iterations());
    state.counters["found"] = static_cast<double>(all.size());
    state.counters["missed"] = static_cast<double>(std::ranges::count_if(all, isOff));
}

BENCHMARK(suggestMany)->Arg(12)->Iterations(10)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(suggestMany)->Arg(60)->Iterations(2)->UseRealTime()->Unit(benchmark::kMillisecond);

void tuneDifficulty(benchmark::State& state) {
    const Chunk chunk = layout("grrgwwgrrt");
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(tuneToDifficulty(chunk, {}, 8));
    }
}

BENCHMARK(tuneDifficulty)->UseRealTime()->Unit(benchmark::kMillisecond);

} // namespace
} // namespace lanesmith::bench
