#pragma once

#include "core/analysis/tune.h"

namespace lanesmith {

struct DifficultyTuning : Tuning {
    // What the bots suggest.
    int difficultyBefore = 1;
    int difficulty = 1;
};

/// Makes all lanes harder or easier together, by the fields that Tune may change, until the bots suggest the
/// difficulty. The chunk then states what they suggest. Its worst sampled window stays above the minimum, or
/// gets no narrower if it was below. Nothing if a lane has a fault, or if stopped.
[[nodiscard]] std::optional<DifficultyTuning> tuneToDifficulty(const Chunk& chunk, const Rules& rules,
                                                               int difficulty,
                                                               const std::set<LaneField>& locks = {},
                                                               const std::stop_token& stop = {});

} // namespace lanesmith
