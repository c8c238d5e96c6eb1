#pragma once

#include "core/model/units.h"

#include <cmath>

namespace lanesmith {

/// In seconds. A stall counts for no more than this, so that it cannot fast-forward a player to their death.
inline constexpr double longestFrame = 0.1;

/// A time between two ticks. The fraction is for drawing smoothly; the simulation never sees it.
struct Moment {
    Tick tick;
    double fraction = 0;

    [[nodiscard]] double ticksSince(Tick earlier) const {
        return static_cast<double>((tick - earlier).count()) + fraction;
    }

    [[nodiscard]] Moment after(double seconds) const {
        const double ticks = fraction + seconds * ticksPerSecond;
        return {tick + Tick(static_cast<std::int64_t>(std::floor(ticks))), ticks - std::floor(ticks)};
    }
};

} // namespace lanesmith
