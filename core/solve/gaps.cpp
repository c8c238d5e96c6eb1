#include "core/solve/gaps.h"

#include "core/world/player.h"

namespace lanesmith {

Tick longestGap(RolledLane lane, const Rules& rules) {
    lane.fastest = lane.slowest;
    Tick longest;
    // Rounding to ticks can differ by one from column to column.
    for (int column = 0; column < columnAt(lane.width); ++column) {
        forEachGap(lane, bodyAt(columnCentre(column), rules), {Tick(0), lane.period * 2},
                   [&](TickSpan gap) { longest = std::max(longest, gap.size()); });
    }
    return longest;
}

} // namespace lanesmith
