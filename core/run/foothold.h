#pragma once

#include "core/world/player.h"

namespace lanesmith {

/// `wanted`, moved to the nearest column of its row in which a player can stand at its tick. If the row has
/// none, it is moved back to the nearest row that has.
[[nodiscard]] Start footholdNear(Start wanted, const Terrain& terrain, const Rules& rules);

/// Where there is no safe row for this many, to get so far counts as safety.
inline constexpr Row mostRowsToSafety = 24;

[[nodiscard]] Row safeRowAfter(Row row, const Terrain& terrain);

} // namespace lanesmith
