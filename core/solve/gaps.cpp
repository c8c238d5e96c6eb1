#include "core/solve/gaps.h"

#include "core/world/player.h"

namespace lanesmith {

Tick longestGapIn(int column, const RolledLane& lane, const Rules& rules) {
    Tick longest;
    // Only the first gap can be cut short, and it comes again a period later.
    forEachGap(lane, bodyAt(columnCentre(column), rules), {Tick(0), lane.period + oneTick},
               [&](TickSpan gap) { longest = std::max(longest, gap.size()); });
    return longest;
}

Tick longestGap(RolledLane lane, const Rules& rules) {
    lane.fastest = lane.slowest;
    Tick longest;
    // Rounding to ticks can differ by one from column to column.
    for (int column = 0; column < columnAt(lane.width); ++column) {
        longest = std::max(longest, longestGapIn(column, lane, rules));
    }
    return longest;
}

} // namespace lanesmith
