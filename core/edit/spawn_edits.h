#pragma once

#include "core/model/project.h"

namespace lanesmith {

/// Replaces the points on the same tile. Does nothing beyond the limit for a lane.
[[nodiscard]] Lane withSpawnPoint(Lane lane, SpawnPoint point);
[[nodiscard]] Lane withoutSpawnPoints(Lane lane, int tile);

/// Replaces the slots that it overlaps. Does nothing beyond the limit for a lane, or off grass unless it
/// names its prop.
[[nodiscard]] Lane withPropSlot(Lane lane, PropSlot slot);
/// Removes the slots that cover the column.
[[nodiscard]] Lane withoutPropSlots(Lane lane, int column);

/// The name of every prop that the project places, or has in a combination.
[[nodiscard]] std::set<std::string> propsIn(const Project& project);

} // namespace lanesmith
