#pragma once

#include "core/model/setting.h"

// What the scroll line's speeds may be, in the units of a file.

namespace lanesmith {

inline constexpr std::size_t mostGears = 16;
inline constexpr Range gearLeadLimits{0, 256'000};
inline constexpr Range gearSpeedLimits{0, 200'000};

} // namespace lanesmith
