#pragma once

#include "core/world/rolled_lane.h"

// Edits of a layer whose objects are placed by hand. `rolled` is the layer as the designer sees it,
// and ticks are those of the timeline. An edit that cannot be made gives the layer back as it was.
// Like any other edit, one of these may leave objects overlapping, which `faultOf` then reports.

namespace lanesmith {

/// The same traffic as in `rolled`, as a pattern. This pins the speed, on which the spacing depends.
[[nodiscard]] Layer asPattern(Layer layer, const RolledLayer& rolled);

/// Bursts again: the very same traffic if the pattern is one burst, and otherwise as many objects of the
/// shortest length, evenly spaced.
[[nodiscard]] Layer asBursts(Layer layer, const RolledLayer& rolled);

/// The index in `layer.objects` of the object that is emitted at this tick.
[[nodiscard]] std::optional<int> objectEmittedAt(const RolledLayer& rolled, Tick emitted);

/// The new object is the pattern's last.
[[nodiscard]] Layer withObjectAdded(Layer layer, const RolledLayer& rolled, Tick emitted, Distance length);

/// Adds a copy of the last object in the middle of the widest gap, or as long a one as fits there.
[[nodiscard]] Layer withObjectAdded(Layer layer, const RolledLayer& rolled);

[[nodiscard]] Layer withObjectMoved(Layer layer, const RolledLayer& rolled, int index, Tick emitted);

/// The nose stays where it is. A log of whole tiles goes to the nearest whole tile.
[[nodiscard]] Layer withObjectResized(Layer layer, int index, Distance length);

/// A pattern keeps at least one object.
[[nodiscard]] Layer withoutObject(Layer layer, int index);

} // namespace lanesmith
