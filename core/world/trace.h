#pragma once

#include "core/world/rolled_lane.h"

namespace lanesmith {

/// The ticks at which a lane emits, and at which its light changes.
struct LaneTrace {
    std::vector<Tick> emits;
    std::vector<Tick> lightOn;
    std::vector<Tick> lightOff;
};

[[nodiscard]] LaneTrace traceLane(const RolledLane& lane, TickSpan ticks);

} // namespace lanesmith
