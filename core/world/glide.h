#pragma once

#include "core/model/units.h"

namespace lanesmith {

/// A point that moves steadily across the field, or not at all.
struct Glide {
    Distance origin; ///< At tick 0.
    Distance drift;  ///< In each tick.

    [[nodiscard]] constexpr Distance at(Tick tick) const { return origin + drift * tick.count(); }

    [[nodiscard]] constexpr Extent sweep(TickSpan ticks) const {
        const Distance first = at(ticks.begin);
        const Distance last = at(ticks.end - oneTick);
        return {std::min(first, last), std::max(first, last) + Distance(1)};
    }

    [[nodiscard]] constexpr TickSpan ticksWithin(Extent extent) const {
        if (drift == Distance(0)) {
            return extent.contains(origin) ? always : TickSpan{};
        }
        if (drift > Distance(0)) {
            const Speed speed(drift.count());
            return {ticksToCover(extent.begin - origin, speed), ticksToCover(extent.end - origin, speed)};
        }
        const Speed speed(-drift.count());
        const Distance past = origin + Distance(1);
        return {ticksToCover(past - extent.end, speed), ticksToCover(past - extent.begin, speed)};
    }
};

/// The room that a player takes up while they stand, or are carried.
struct Body {
    Glide centre;
    Distance reach; ///< To either side.

    [[nodiscard]] constexpr Extent at(Tick tick) const {
        return {centre.at(tick) - reach, centre.at(tick) + reach};
    }

    /// Touching is no overlap.
    [[nodiscard]] constexpr TickSpan ticksOver(Extent extent) const {
        return centre.ticksWithin({extent.begin - reach + Distance(1), extent.end + reach});
    }
};

} // namespace lanesmith
