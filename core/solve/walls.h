#pragma once

#include "core/solve/course.h"

namespace lanesmith {

/// The furthest row, up to the goal, that trees, rocks and open ponds leave in reach if traffic never
/// mattered and a river were all logs. No route gets further.
[[nodiscard]] Row furthestPastWalls(const Course& course);

} // namespace lanesmith
