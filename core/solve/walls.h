#pragma once

#include "core/solve/course.h"

// Where trees, rocks and open ponds would let a player go, if traffic never mattered and a river were all
// logs.

namespace lanesmith {

/// For each of `rows`, the columns to which hops within `rows` lead from `seeds` on `row`.
[[nodiscard]] std::vector<Columns> regionAround(const Terrain& terrain, const Rules& rules, RowSpan rows,
                                                Row row, Columns seeds);

/// The furthest row in reach, up to the goal. No route gets further.
[[nodiscard]] Row furthestPastWalls(const Course& course);

} // namespace lanesmith
