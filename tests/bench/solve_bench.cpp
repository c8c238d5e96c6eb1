#include "core/format/chunk_file.h"
#include "core/solve/solver.h"
#include "tests/bench/bit_mask_search.h"
#include "tests/bench/layouts.h"

#include <benchmark/benchmark.h>

namespace lanesmith::bench {
namespace {

constexpr std::string_view land = "grrtgrrprr";
constexpr std::string_view rivers = "grrgwwwgrt";
const Rules rules;

/// Times `work(terrain)`, each time on the next of many rolled copies.
template <typename Work>
void onCopies(benchmark::State& state, const Chunk& chunk, Work work) {
    constexpr Seed count = 128;
    std::vector<Terrain> copies;
    copies.reserve(count);
    for (Seed seed = 0; seed < count; ++seed) {
        copies.push_back(rollChunk(chunk, seed));
    }
    while (state.KeepRunningBatch(std::ssize(copies))) {
        for (const Terrain& terrain : copies) {
            benchmark::DoNotOptimize(work(terrain));
        }
    }
}

std::optional<Route> fastestRoute(const Terrain& terrain) {
    const Start start{.row = -1, .scroll = ScrollLine::State::Removed};
    return routeFrom(startPlayer(start, terrain.width(), rules), terrain.rows().end, terrain, rules);
}

void solveFastest(benchmark::State& state, std::string_view lanes, int times) {
    onCopies(state, layout(lanes, times), fastestRoute);
}

void solveByMasks(benchmark::State& state, decltype(&arrivalByPlainMasks) arrival) {
    for (Seed seed = 0; seed < 128; ++seed) {
        const Terrain terrain = rollChunk(layout(land), seed);
        if (arrival(terrain, rules) != fastestRoute(terrain)->back().tick) {
            state.SkipWithError("The masks and the solver disagree");
            return;
        }
    }
    onCopies(state, layout(land), [&](const Terrain& terrain) { return arrival(terrain, rules); });
}

void solveVerdictAndSlack(benchmark::State& state, std::string_view lanes, int times) {
    onCopies(state, layout(lanes, times), [](const Terrain& terrain) { return rate(terrain, rules, {}); });
}

/// Ten lanes, with a pulse or a layer on every one.
void solveLayered(benchmark::State& state) {
    constexpr std::string_view text = R"({"format": 2, "lanes": [
        {"kind": "grass", "layers": [{"does": "kills", "speed": 1.2, "cycle": 1, "interval": 1800, "length": 2}]},
        {"kind": "road", "pulse": {"on": 600}},
        {"kind": "road", "layers": [{"does": "blocks", "columns": [2, 6]}]},
        {"kind": "grass", "layers": [{"does": "kills", "columns": [1, 2, 3, 4, 5, 6, 7], "pulse": {"on": 360}}]},
        {"kind": "river", "pulse": {"period": 1500, "on": 1140}},
        {"kind": "river", "length": 4, "layers": [{"does": "kills", "rides": true, "pulse": {"period": 600}}]},
        {"kind": "river", "length": 2.75, "layers": [{"does": "kills", "speed": 1, "cycle": 1, "interval": 2400}]},
        {"kind": "pond", "rolled_count": 5, "pulse": {"period": 1200, "on": 840}},
        {"kind": "belt", "layers": [{"does": "kills", "cycle": 1, "interval": 900, "length": 1}]},
        {"kind": "grass", "blocked": [0, 1, 7, 8], "layers": [{"does": "blocks", "columns": [2, 3, 4, 5, 6], "pulse": {}}]}
    ]})";
    onCopies(state, readChunk(text, "").value.value(),
             [](const Terrain& terrain) { return rate(terrain, rules, {}); });
}

void solveAndReplay(benchmark::State& state, std::string_view lanes) {
    onCopies(state, layout(lanes), [](const Terrain& terrain) { return solve(terrain, rules); });
}

void solveThousandCopies(benchmark::State& state, std::string_view lanes) {
    const Chunk chunk = layout(lanes);
    while (state.KeepRunning()) {
        for (Seed seed = 0; seed < 1000; ++seed) {
            benchmark::DoNotOptimize(rate(rollChunk(chunk, seed), rules, {}));
        }
    }
}

BENCHMARK_CAPTURE(solveFastest, land, land, 1)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(solveFastest, rivers, rivers, 1)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(solveFastest, land100, land, 10)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(solveFastest, land250, land, 25)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(solveByMasks, plain, arrivalByPlainMasks)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(solveByMasks, scheduled, arrivalByScheduledMasks)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(solveVerdictAndSlack, land, land, 1)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(solveVerdictAndSlack, rivers, rivers, 1)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(solveVerdictAndSlack, land100, land, 10)->Unit(benchmark::kMicrosecond);
BENCHMARK(solveLayered)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(solveAndReplay, land, land)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(solveAndReplay, rivers, rivers)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(solveThousandCopies, land, land)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(solveThousandCopies, rivers, rivers)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace lanesmith::bench
