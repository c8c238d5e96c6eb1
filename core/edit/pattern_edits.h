#pragma once

#include "core/world/rolled_lane.h"

// Edits of a lane whose vehicles or logs are placed by hand. `rolled` is the lane as the designer sees it,
// and ticks are those of the timeline. An edit that cannot be made gives the lane back as it was.
// Like any other edit, one of these may leave objects overlapping, which `faultOf` then reports.

namespace lanesmith {

/// The same traffic as in `rolled`, as a pattern. This pins the speed, on which the spacing depends.
[[nodiscard]] Lane asPattern(Lane lane, const RolledLane& rolled);

/// Bursts again: the very same traffic if the pattern is one burst, and otherwise as many objects of the
/// shortest length, evenly spaced.
[[nodiscard]] Lane asBursts(Lane lane, const RolledLane& rolled);

/// The index in `lane.pattern` of the object that is emitted at this tick.
[[nodiscard]] std::optional<int> objectEmittedAt(const Lane& lane, const RolledLane& rolled, Tick emitted);

/// The new object is the pattern's last.
[[nodiscard]] Lane withObjectAdded(Lane lane, const RolledLane& rolled, Tick emitted, Distance length);

/// Adds a copy of the last object in the middle of the widest gap, or as long a one as fits there.
[[nodiscard]] Lane withObjectAdded(Lane lane, const RolledLane& rolled);

[[nodiscard]] Lane withObjectMoved(Lane lane, const RolledLane& rolled, int index, Tick emitted);

/// The nose stays where it is. A log's length goes to the nearest whole tile.
[[nodiscard]] Lane withObjectResized(Lane lane, int index, Distance length);

/// A pattern keeps at least one object.
[[nodiscard]] Lane withoutObject(Lane lane, int index);

} // namespace lanesmith
