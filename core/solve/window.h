#pragma once

#include "core/model/units.h"

#include <algorithm>

// Slack is how many ticks early or late each hop of a route may be. Designers see it as a window.

namespace lanesmith {

inline constexpr Tick maxSlack{150};

/// Rounded down, so that comparing it with a whole number of milliseconds is exact.
[[nodiscard]] constexpr std::int64_t windowMs(Tick slack) {
    return (2 * slack.count() + 1) * 1000 / ticksPerSecond;
}

/// The least slack that gives a window of `milliseconds`, or `maxSlack` if none does.
[[nodiscard]] constexpr Tick slackForWindow(std::int64_t milliseconds) {
    return std::clamp(Tick(ceilDiv(milliseconds * ticksPerSecond, 1000) / 2), Tick(0), maxSlack);
}

} // namespace lanesmith
