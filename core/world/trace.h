#pragma once

#include "core/world/rolled_lane.h"

#include <vector>

// The ticks at which something happens on a lane, earliest first.

namespace lanesmith {

[[nodiscard]] std::vector<Tick> emissionsOf(const RolledLayer& layer, TickSpan ticks);

/// When a pulse or a light comes on. Its opposite's are when it goes off.
[[nodiscard]] std::vector<Tick> onsetsOf(const Pulse& pulse, TickSpan ticks);

} // namespace lanesmith
