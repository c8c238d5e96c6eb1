#pragma once

#include "core/model/lane.h"
#include "core/model/lane_rule.h"
#include "core/run/ruled_lanes.h"
#include "core/world/dice.h"

#include <bitset>

namespace lanesmith {

/// Lanes of one chunk, by index.
using LaneMask = std::bitset<limits::maxLanes>;

/// The lanes of `from` that `rule` chooses, or none if there are too few for it.
[[nodiscard]] LaneMask chooseLanes(const LaneRule& rule, const RuledLanes& lanes, const LaneMask& from,
                                   Dice dice);

/// The layer of a lane whose fields `rule` sets, if it has one.
[[nodiscard]] std::optional<int> layerFor(const LaneRule& rule, const Lane& lane);

} // namespace lanesmith
