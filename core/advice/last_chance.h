#pragma once

#include "core/run/run_plan.h"
#include "core/solve/solver.h"
#include "core/world/attempt.h"

namespace lanesmith {

/// The last moment before a death from which the player could still have reached the next grass.
struct LastChance {
    Player player; ///< As they stood then. What they did in the next tick, or did not do, was fatal.
    Route route;   ///< To that grass. Never empty.

    /// How long the player should have stood still before the route's first hop; often no time at all.
    [[nodiscard]] Tick wait() const { return route.front().tick - player.tick - oneTick; }
};

/// A death's cause is looked for no further back than this.
inline constexpr Tick lastChanceHorizon{20 * ticksPerSecond};

/// Nothing if the attempt did not end in a death that a hop could have put off, or if no way on is found
/// within the horizon.
[[nodiscard]] std::optional<LastChance> lastChanceOf(const SharedPlan& plan, const Attempt& attempt,
                                                     const std::stop_token& stop = {});

} // namespace lanesmith
