#pragma once

#include "core/solve/course.h"

namespace lanesmith {

/// The furthest row, up to the goal, to which a route is found that outruns the scroll line and lives to hop
/// again. The row after it stops the player. A long course is taken in overlapping legs, so a route that must
/// be chosen more than 32 rows before it pays off can be missed.
[[nodiscard]] Row reachAheadOfLine(const Course& course);

} // namespace lanesmith
