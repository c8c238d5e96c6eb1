#pragma once

#include "core/world/player.h"

// Plain tick-by-tick searches to hold the solver against. They share none of its geometry.

namespace lanesmith::testing {

struct OracleQuery {
    Player start;
    Row goal = 0;
    Tick deadline;
    /// Widens every hazard, and has each hop land on the same tile, over this many ticks either way.
    Tick slack;
};

/// The earliest arrival, with the scroll line (if the player has one) at its slowest.
[[nodiscard]] std::optional<Tick> oracleArrival(const Terrain& terrain, const Rules& rules,
                                                const OracleQuery& query);

} // namespace lanesmith::testing
