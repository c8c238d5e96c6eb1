#pragma once

#include "core/model/rules.h"
#include "core/solve/window.h"
#include "core/world/traffic.h"

namespace lanesmith {

/// Beyond every tick that can be asked about, with room left to add to it.
inline constexpr Tick forever{std::int64_t{1} << 60};
inline constexpr TickSpan always{-forever, forever};

[[nodiscard]] constexpr TickSpan shared(TickSpan one, TickSpan other) {
    return {std::max(one.begin, other.begin), std::min(one.end, other.end)};
}

/// Calls `visit(TickSpan)` for each stretch that overlaps `ticks` and in which no vehicle touches `body`,
/// earliest first. Each has its true end, and its true beginning as far back as any slack can reach.
template <typename Visit>
void forEachGap(const RolledLane& lane, Extent body, TickSpan ticks, Visit&& visit) {
    const std::span emissions = lane.emissions();
    if (!hasVehicles(lane.kind) || emissions.empty()) {
        visit(always);
        return;
    }

    // Most vehicles take just as long as the longest and slowest, which saves dividing for each.
    const Distance longest = std::ranges::max(emissions, {}, &Emission::length).length;
    const TickSpan slowest = ticksOver(lane, {Tick(0), lane.slowest, longest}, body);
    Tick clearFrom = ticks.begin - maxSlack;
    const Tick firstToMatter = clearFrom - slowest.end;

    for (Tick start = firstToMatter - floorMod(firstToMatter, lane.period);; start += lane.period) {
        for (const Emission& emission : emissions) {
            const Tick emitted = start + emission.phase;
            if (emitted < firstToMatter) {
                continue;
            }
            const Speed speed = lane.speedOfObject(emitted);
            const TickSpan over = speed == lane.slowest && emission.length == longest
                                      ? TickSpan{emitted + slowest.begin, emitted + slowest.end}
                                      : ticksOver(lane, {emitted, speed, emission.length}, body);
            if (over.begin > std::max(clearFrom, ticks.begin)) {
                visit(TickSpan{clearFrom, over.begin});
            }
            clearFrom = std::max(clearFrom, over.end);
            if (clearFrom >= ticks.end) {
                return;
            }
        }
    }
}

/// The longest that a player can stand in a column of a lane whose vehicles all have one speed.
[[nodiscard]] Tick longestGapIn(int column, const RolledLane& lane, const Rules& rules);

/// The longest that a player can stand in any column of a lane of vehicles, at its slowest speed.
[[nodiscard]] Tick longestGap(RolledLane lane, const Rules& rules);

} // namespace lanesmith
