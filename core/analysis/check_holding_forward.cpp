#include "core/analysis/chunk_checks.h"
#include "core/analysis/memo.h"
#include "core/world/crossing.h"

namespace lanesmith {
namespace {

bool crossesByHoldingForward(const Terrain& terrain, const Rules& rules, Tick at) {
    Route dash;
    for (Row hop = 0; hop <= terrain.rows().size(); ++hop) {
        dash.push_back({at + rules.hopCooldown * hop, Hop::Up});
    }
    const Player start = startPlayer(crossingStart(terrain, at), terrain.width(), rules);
    return hasCrossed(playRoute(start, terrain, rules, dash), terrain);
}

/// The indices of the trials that it does for.
Answer trialsCrossedByHoldingForward(const CheckedChunk& checked, const Sample& sample) {
    Question question("holding forward");
    question.with(checked.chunk).with(checked.rules);
    for (const Trial& trial : sample.trials) {
        question.with(static_cast<std::int64_t>(trial.seed)).with(trial.entry.tick.count());
    }
    const auto search = [&] {
        Answer crossed;
        for (int index = 0; index < sample.size(); ++index) {
            const Trial& trial = sample.trials[index];
            if (crossesByHoldingForward(rollChunk(checked.chunk, trial.seed), checked.rules,
                                        trial.entry.tick)) {
                crossed.push_back(index);
            }
        }
        return crossed;
    };
    return question.answer(search, {});
}

} // namespace

Problems checkHoldingForward(const CheckedChunk& checked, const Sample& sample) {
    const Answer crossed = trialsCrossedByHoldingForward(checked, sample);
    const Tally tally{std::ssize(crossed), sample.size()};
    if (tally.count * 2 <= tally.size) {
        return {};
    }
    const Trial& first = sample.trials.at(crossed.front());
    return {seenIn({first.seed, {first.entry.tick}},
                   checked.problem(holdForwardCheck, Severity::Hint, std::nullopt,
                                   "the player " + tally.howOften() +
                                       "gets across just by holding forward from the " +
                                       (checked.rules.startColumn ? "starting" : "middle") + " column (" +
                                       tally.of("crossings") + ')'))};
}

} // namespace lanesmith
