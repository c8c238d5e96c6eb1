#pragma once

#include "core/model/hop.h"

namespace lanesmith::testing {

enum class Jitter {
    Early,
    Late,
    EarlyThenLate, ///< Which wastes the most lead.
    Alternating,
    Extreme, ///< Early or late at random.
    Random,
};

inline constexpr std::array allJitters{Jitter::Early,       Jitter::Late,    Jitter::EarlyThenLate,
                                       Jitter::Alternating, Jitter::Extreme, Jitter::Random};

/// With each hop up to `slack` off. One that would come before `ready`, or within a cooldown, is delayed.
[[nodiscard]] Route jittered(Route route, Jitter jitter, Tick slack, Tick ready, Tick cooldown, Seed seed);

} // namespace lanesmith::testing
