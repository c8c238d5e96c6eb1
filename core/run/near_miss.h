#pragma once

#include "core/run/run.h"
#include "core/world/track.h"

namespace lanesmith {

inline constexpr Tick nearMissHorizon{60};

/// For a run whose player has just hopped off `left`: what would have killed them there within the horizon.
[[nodiscard]] std::optional<RunEvent> nearMissOf(const Run& run, const Footprint& left);

} // namespace lanesmith
