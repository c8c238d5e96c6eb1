#pragma once

#include "core/analysis/difficulty.h"
#include "core/study/study.h"

// Bots are put into the very crossings that the testers made: the same roll, tick and column. Their pace is
// set so that they hop as quickly as the testers did, and their timing error so that they die as often.

namespace lanesmith {

/// With fewer deaths, or fewer crossings, a fit would say next to nothing.
inline constexpr int fewestToFit = 10;

struct BotFit {
    enum class Result {
        TooFewRuns, ///< `skill` is the regular bot's own.
        Fitted,
        BetterThanAnyBot, ///< For this and the next, `skill` is the nearest that was tried.
        WorseThanAnyBot
    };

    Result result = Result::TooFewRuns;
    Skill skill = skills[1];
    Range errorMs;     ///< The timing errors that the share of deaths allows, at 95%.
    SampleShare dying; ///< Of the testers' crossings.
    /// How `skill` fares in the crossings of each version of the study. It has no attempts where those give
    /// none.
    std::vector<BotResults> predictions;
};

/// What it gives once stopped is of no use.
[[nodiscard]] BotFit fitBots(const Study& study, const std::stop_token& stop = {});

} // namespace lanesmith
