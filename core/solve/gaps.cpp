#include "core/solve/gaps.h"

#include "core/world/player.h"

namespace lanesmith {

Tick longestGapIn(int column, const RolledLayer& layer, const Rules& rules) {
    Tick longest;
    // Only the first gap can be cut short, and it comes again a period later.
    forEachGap(layer, bodyIn(column, rules), {{Tick(0), layer.period + oneTick}, maxSlack, eternity},
               [&](TickSpan gap) { longest = std::max(longest, gap.size()); });
    return longest + layer.fit.idle();
}

Tick longestGap(RolledLayer layer, const Rules& rules) {
    layer.fastest = layer.slowest;
    Tick longest;
    // Rounding to ticks can differ by one from column to column.
    for (int column = 0; column < columnAt(layer.width); ++column) {
        longest = std::max(longest, longestGapIn(column, layer, rules));
    }
    return longest;
}

} // namespace lanesmith
