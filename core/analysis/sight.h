#pragma once

#include "core/model/rules.h"
#include "core/world/rolled_lane.h"

namespace lanesmith {

/// The lane as someone would expect it who looked at `tick`: it has only the objects that were then in the
/// logical view, and a train whose light had come on. The rhythm of a pulse is taken to be plain.
[[nodiscard]] RolledLane asSeenAt(Tick tick, const RolledLane& lane, const Rules& rules);

} // namespace lanesmith
