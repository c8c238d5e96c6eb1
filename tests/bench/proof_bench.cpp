#include "core/analysis/vetting.h"
#include "core/analysis/window_map.h"
#include "core/format/project_folder.h"
#include "tests/bench/layouts.h"
#include "tests/core/proof/credit_sweep.h"

#include <benchmark/benchmark.h>

namespace lanesmith::bench {
namespace {

constexpr std::string_view landRoll = "grrtgrrprr";
constexpr std::string_view riverRoll = "grrgwwwgrt";
constexpr TickSpan wholeLoop{Tick(0), worldLoop};
constexpr Tick usualSlack = slackForWindow(150);

bool passesByLegs(const Terrain& roll) {
    const Rules usual;
    return !firstUnserved(passageToGoOn(roll, usual, usualSlack), {openColumnsOf(roll[0]), wholeLoop},
                          usualSlack);
}

bool passesBySweep(const Terrain& roll) {
    const Columns open = openColumnsOf(roll[0]);
    return std::ranges::all_of(testing::sweepCredit(roll, wholeLoop, usualSlack),
                               [&](Columns served) { return (served & open) == open; });
}

/// Only rolls that pass, since one that fails is given up early. They end on the gate of the samples'
/// `endless`.
void proveRoll(benchmark::State& state, std::string_view lanes, bool (*passes)(const Terrain&)) {
    const Chunk chunk = layout(lanes);
    const Scenario scenario{.fair = FairMode::Proven};
    const Rules usual;
    const RollProver prover(chunk, scenario, usual, {{}, {0b111000}});
    std::vector<Terrain> rolls;
    for (Seed seed = 0; rolls.size() < 16; ++seed) {
        if (Terrain roll = prover.terrainOf(seed); passesByLegs(roll)) {
            rolls.push_back(std::move(roll));
        }
    }
    while (state.KeepRunningBatch(std::ssize(rolls))) {
        if (!std::ranges::all_of(rolls, passes)) {
            state.SkipWithError("The sweep and the proof disagree");
        }
    }
}

BENCHMARK_CAPTURE(proveRoll, land, landRoll, passesByLegs)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(proveRoll, land_by_sweep, landRoll, passesBySweep)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(proveRoll, rivers, riverRoll, passesByLegs)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(proveRoll, rivers_by_sweep, riverRoll, passesBySweep)->Unit(benchmark::kMillisecond);

void proveSamples(benchmark::State& state) {
    const Project project = loadProject(LANESMITH_SOURCE_DIR "/sample_chunks").value.value().project;
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(vetted(project));
    }
}

BENCHMARK(proveSamples)->MeasureProcessCPUTime()->Unit(benchmark::kSecond);

void mapWindows(benchmark::State& state, std::string_view lanes) {
    constexpr Seed count = 4;
    while (state.KeepRunningBatch(count)) {
        for (Seed seed = 0; seed < count; ++seed) {
            benchmark::DoNotOptimize(
                windowMapOf(rollChunk(layout(lanes), seed), {}, Columns::upTo(defaultWidth)));
        }
    }
}

BENCHMARK_CAPTURE(mapWindows, land, landRoll)->MeasureProcessCPUTime()->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(mapWindows, rivers, riverRoll)->MeasureProcessCPUTime()->Unit(benchmark::kMillisecond);

} // namespace
} // namespace lanesmith::bench
