#pragma once

#include "core/world/rolled_lane.h"

// From a lane as it is written to the ground and the layers that it comes to with one seed.

namespace lanesmith {

/// A steady one if the part has none.
[[nodiscard]] Pulse pulseOf(const Fields& fields, const LaneValues& values);

[[nodiscard]] RolledLane rollLane(const Lane& lane, int width, Seed seed);

/// The same in place, which allocates nothing if `rolled` has room for the layers. `ruled` is empty, or has
/// for each layer the fields that stand in for its own.
void rollInto(RolledLane& rolled, const Lane& lane, std::span<const Fields> ruled, int width, Seed seed);

/// The lane that gives with any seed what `lane` gives with this one, but for the speeds of police cars.
[[nodiscard]] Lane frozen(Lane lane, int width, Seed seed);

} // namespace lanesmith
