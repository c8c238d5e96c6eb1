#pragma once

#include "core/model/lane.h"
#include "core/world/rolled_lane.h"

namespace lanesmith {

/// Keeps each setting that means the same to the new kind and is legal there.
[[nodiscard]] Lane withKind(Lane lane, LaneKind kind);

/// Does nothing if the lane has no such field.
[[nodiscard]] Lane withSetting(Lane lane, Field field, Setting setting);

/// Pins the lane's offset or counter so that all on it comes `delay` later than in `rolled`.
[[nodiscard]] Lane delayed(Lane lane, const RolledLane& rolled, Tick delay);

/// Drops the trees, rocks, pads and spawn points that lie outside `width`.
[[nodiscard]] Lane fitted(Lane lane, int width);

/// Left for right. A direction that is rolled stays so.
[[nodiscard]] Lane mirrored(Lane lane, int width);

enum class Tile { Open, Tree, Rock, Pad };

[[nodiscard]] Tile tileAt(const LaneDesign& lane, int column);

/// Trees and rocks go on grass and pads on ponds; elsewhere this does nothing.
[[nodiscard]] Lane painted(Lane lane, int column, Tile tile);

} // namespace lanesmith
