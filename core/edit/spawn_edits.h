#pragma once

#include "core/model/lane.h"

namespace lanesmith {

/// Replaces the points on the same tile. Does nothing beyond the limit for a lane.
[[nodiscard]] Lane withSpawnPoint(Lane lane, SpawnPoint point);
[[nodiscard]] Lane withoutSpawnPoints(Lane lane, int tile);

/// Replaces the slots that it overlaps. Does nothing off grass, or beyond the limit for a lane.
[[nodiscard]] Lane withPropSlot(Lane lane, PropSlot slot);
/// Removes the slots that cover the column.
[[nodiscard]] Lane withoutPropSlots(Lane lane, int column);

} // namespace lanesmith
