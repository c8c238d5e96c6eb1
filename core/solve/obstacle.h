#pragma once

#include "core/solve/course.h"

#include <string>

namespace lanesmith {

/// Why a course is impossible.
struct Obstacle {
    enum class Kind {
        Wall,       ///< Trees, rocks and ponds, whatever the timing.
        Stream,     ///< A lane with no gap to hop through.
        Traffic,    ///< A lane whose gaps are never where the player can be.
        Logs,       ///< Logs that are never in reach, or carry the player past every way on.
        ScrollLine, ///< The way opens only after the line has passed.
        TimeLimit,  ///< There are more rows than hops.
    };

    Kind kind = Kind::Wall;
    /// The furthest on which the player can land and live to hop again. The row after it stops them.
    Row furthestRow = 0;
    std::string text; ///< One sentence, which calls the terrain's first row lane 0.

    bool operator==(const Obstacle&) const = default;
};

/// `course` must be impossible.
[[nodiscard]] Obstacle obstacleOf(const Course& course);

} // namespace lanesmith
