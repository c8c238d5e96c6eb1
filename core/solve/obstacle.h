#pragma once

#include "core/solve/course.h"

#include <vector>

namespace lanesmith {

/// Why a course is impossible.
struct Obstacle {
    enum class Kind {
        Wall,    ///< Trees, rocks and ponds, whatever the timing.
        Stream,  ///< A lane with no gap to hop through.
        Traffic, ///< A lane whose gaps are never where the player can be.
        Logs,    ///< Logs that are never in reach, or logs or a belt that carry the player past every way on.
        Things,  ///< Layers or pulses, without which the way would be open.
        ScrollLine, ///< The way opens only after the line has passed.
        TimeLimit,  ///< There are more rows than hops.
    };

    struct Culprit {
        Row row = 0;
        int layer = 0; ///< Counted as in `PartIndex`. Of a lane's own objects, it is their pulse.

        bool operator==(const Culprit&) const = default;
    };

    Kind kind = Kind::Wall;
    /// The furthest on which the player can land and live to hop again. The row after it stops them.
    Row furthestRow = 0;
    std::vector<Culprit>
        culprits; ///< For `Things`: just enough that taking them all away lets the player on.
    Tick timeAllowed;

    bool operator==(const Obstacle&) const = default;
};

/// `course` must be impossible.
[[nodiscard]] Obstacle obstacleOf(const Course& course);

} // namespace lanesmith
