#include "core/analysis/scenario_difficulty.h"

#include "core/analysis/difficulty.h"
#include "core/run/placed_chunk.h"

namespace lanesmith {

std::optional<double> scoreUnderRules(const Chunk& chunk, const std::vector<LaneRule>& laneRules,
                                      const Rules& rules, const std::stop_token& stop) {
    const RunPlan plan{.scenario{.rules = laneRules}, .chunks{{.chunk = chunk}}};
    const int copies = laneRules.empty() ? 1 : 8;
    double total = 0;
    for (int copy = 0; copy < copies; ++copy) {
        const PlacedChunk placed{.source = plan.chunks.data(), .rollSeed = static_cast<Seed>(copy)};
        const auto estimate = estimateDifficulty(laneRules.empty() ? chunk : frozenCopy(plan, placed), rules,
                                                 usualAttempts / copies, stop);
        if (!estimate) {
            return std::nullopt;
        }
        total += estimate->score;
    }
    return total / copies;
}

} // namespace lanesmith
