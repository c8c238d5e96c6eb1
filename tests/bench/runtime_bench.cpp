#include "core/api/lanesmith.hpp"
#include "core/format/text_file.h"
#include "core/run/verify.h"

#include <benchmark/benchmark.h>

namespace lanesmith::bench {
namespace {

const std::string& frozenPackText() {
    static const std::string text =
        loadText(LANESMITH_SOURCE_DIR "/tests/fixtures/format-1/game.pack.json", "").value.value();
    return text;
}

/// An endless run that has followed hints for 300 rows.
ls::Run runUnderWay() {
    ls::Run run(ls::Pack(frozenPackText()), "ruled", 0);
    while (run.state().score < 300) {
        const std::vector<ls_hint> hint = run.hint();
        if (hint.empty()) {
            throw std::runtime_error("There is no way on");
        }
        for (const auto& [tick, hop] : hint) {
            run.advance(static_cast<int>(tick - 1 - run.state().tick));
            run.step(static_cast<ls_hop>(hop));
        }
    }
    return run;
}

void runtimeClone(benchmark::State& state) {
    const ls::Run run = runUnderWay();
    for ([[maybe_unused]] const auto iteration : state) {
        benchmark::DoNotOptimize(run.clone());
    }
}
BENCHMARK(runtimeClone)->Unit(benchmark::kMicrosecond);

void runtimeRestore(benchmark::State& state) {
    ls::Run run = runUnderWay();
    const ls::Run snapshot = run.clone();
    for ([[maybe_unused]] const auto iteration : state) {
        run.restore(snapshot);
    }
}
BENCHMARK(runtimeRestore)->Unit(benchmark::kMicrosecond);

void runtimeResume(benchmark::State& state) {
    const ls::Pack pack(frozenPackText());
    const std::string saved = runUnderWay().save();
    for ([[maybe_unused]] const auto iteration : state) {
        benchmark::DoNotOptimize(ls::Run::resume(pack, saved));
    }
    state.counters["bytes"] = static_cast<double>(saved.size());
}
BENCHMARK(runtimeResume)->Unit(benchmark::kMillisecond);

void runtimeHint(benchmark::State& state) {
    const ls::Run run = runUnderWay();
    for ([[maybe_unused]] const auto iteration : state) {
        benchmark::DoNotOptimize(run.hint());
    }
}
BENCHMARK(runtimeHint)->Unit(benchmark::kMicrosecond);

/// As long as a replay may be, under a shield, with all the far moves that it may have.
void runtimeVerifyTheWorst(benchmark::State& state) {
    const ls::Pack pack(frozenPackText());
    ls::Run run(pack, "ruled", 0);
    const auto pause = static_cast<int>(limits::maxReplayTicks.count() / limits::maxRelocations);
    for (int move = 0; move < limits::maxRelocations; ++move) {
        run.shield(2 * pause);
        const std::int64_t from = run.state().player.row;
        // Out to the last row that may be moved to, and then to and fro. The line waits, as nobody hops.
        const std::int64_t step = from + limits::maxRowsMoved > limits::maxMovedRow ? -1 : 1;
        for (std::int64_t rows = limits::maxRowsMoved; rows > 0 && !run.move(from + step * rows, 4);) {
            --rows;
        }
        run.advance(pause);
    }
    const std::string saved = run.save();
    for ([[maybe_unused]] const auto iteration : state) {
        if (pack.verify(saved, {.allowed = LS_SHIELD | LS_MOVE}).objection != LS_VERIFIED) {
            state.SkipWithError(ls_last_error());
        }
    }
    state.counters["rows"] = static_cast<double>(run.state().score);
    state.counters["moves"] = run.usage().moves;
}
BENCHMARK(runtimeVerifyTheWorst)->Unit(benchmark::kSecond);

} // namespace
} // namespace lanesmith::bench
