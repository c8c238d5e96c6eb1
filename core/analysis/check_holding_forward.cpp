#include "core/analysis/chunk_checks.h"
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

} // namespace

Problems checkHoldingForward(const CheckedChunk& checked, const Sample& sample) {
    std::vector<Trial> crossed;
    for (const Trial& trial : sample.trials) {
        if (crossesByHoldingForward(rollChunk(checked.chunk, trial.seed), checked.rules, trial.entry.tick)) {
            crossed.push_back({trial.seed, {trial.entry.tick}});
        }
    }
    const Tally tally{std::ssize(crossed), sample.size()};
    if (tally.count * 2 <= tally.size) {
        return {};
    }
    return {seenIn(crossed.front(), checked.problem("hold-forward", Severity::Hint, std::nullopt,
                                                    "the player " + tally.howOften() +
                                                        "gets across just by holding forward from the " +
                                                        (checked.rules.startColumn ? "starting" : "middle") +
                                                        " column (" + tally.of("crossings") + ')'))};
}

} // namespace lanesmith
