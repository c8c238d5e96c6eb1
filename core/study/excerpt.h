#pragma once

#include "core/run/run_plan.h"
#include "core/world/attempt.h"

namespace lanesmith {

/// A player's way through one chunk of a run, as an attempt on that chunk alone.
struct Excerpt {
    const PlannedChunk* source; ///< In the run's plan.
    Attempt attempt;            ///< Its seed is the copy's roll, and its ticks are the run's.
    std::optional<Death>
        unseen; ///< A death by the scroll line or the clock, neither of which a chunk alone has.
};

/// Of the chunk that the player is in after `tick`, until they die or leave it. It begins as early as plays
/// the same without the chunk before. Nothing if they are in none, or only an intervention explains their
/// way.
[[nodiscard]] std::optional<Excerpt> excerptOf(const SharedPlan& plan, const Attempt& attempt, Tick tick);

} // namespace lanesmith
