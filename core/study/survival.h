#pragma once

#include "core/study/played_run.h"

namespace lanesmith {

/// A row that was the furthest of some who died.
struct SurvivalStep {
    Row row = 0;
    int reached = 0;
    int died = 0;
    double surviving = 1; ///< The share that gets beyond it.
};

struct Survival {
    int lives = 0;
    Row furthest = 0;
    std::vector<SurvivalStep> steps; ///< By rising row.
};

/// Kaplan and Meier's estimate: a life that was broken off, or finished, counts for as far as it went.
[[nodiscard]] Survival survivalOf(std::span<const PlayedRun* const> runs);

/// How often each headline of a death came up, the commonest first.
[[nodiscard]] std::vector<std::pair<std::string, int>> causesOf(std::span<const PlayedRun* const> runs);

} // namespace lanesmith
