#pragma once

#include "core/solve/window.h"
#include "core/world/place.h"
#include "core/world/player.h"

// The gaps in one layer's traffic, for a player who stands still. Its objects must move, and be always on.

namespace lanesmith {

/// Whether the functions below tell anything about the layer.
[[nodiscard]] inline bool isPlainTraffic(const RolledLayer& layer, const RolledLane& lane) {
    return layer.role == Role::Kills && layer.emissionCount > 0 && !layer.pulses && !lane.carries();
}

/// The longest that a player can stand in a column, if the objects all have one speed.
[[nodiscard]] Tick longestGapIn(int column, const RolledLayer& layer, const Rules& rules);

/// The longest that a player can stand in any column, at the layer's slowest speed.
[[nodiscard]] Tick longestGap(RolledLayer layer, const Rules& rules);

} // namespace lanesmith
