#include "core/analysis/chunk_checks.h"

namespace lanesmith {

Problems checkWindow(const CheckedChunk& checked, const Sample& sample) {
    const Tally tight{sample.countTighterThan(checked.rules.minWindowMs), sample.size()};
    if (tight.count == 0) {
        return {};
    }
    const Trial& tightest = sample.trials[sample.size() - sample.count(Verdict::Crossable)];
    const Terrain terrain = rollChunk(checked.chunk, tightest.seed);
    const Solution solution = solve(terrain, checked.rules, tightest.entry);
    if (solution.verdict == Verdict::Refuted) {
        return {checked.problem("internal-error", Severity::Error, std::nullopt, std::string(refutedText))};
    }
    const std::string cause = "the player " + tight.howOften() +
                              "has too little time for a hop: " + std::to_string(tightest.rating.windowMs()) +
                              " ms at worst, and should have " + std::to_string(checked.rules.minWindowMs) +
                              " ms (" + tight.of("crossings") + ')';

    // A hop is tight for the lane that it enters, unless that stands still.
    std::optional<int> lane;
    for (const std::size_t end : {1, 2}) {
        const Row row = solution.advised.trail.at(2 * solution.advised.tightestHop + end).row;
        if (!terrain[row].isStill) {
            lane = static_cast<int>(row);
        }
    }
    return {seenIn(tightest, checked.problem(tightCheck, Severity::Warning, lane, cause))};
}

} // namespace lanesmith
