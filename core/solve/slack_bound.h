#pragma once

#include "core/solve/course.h"

namespace lanesmith {

/// The most slack that the lanes allow when each is taken alone. Often the whole course allows just as much.
[[nodiscard]] Tick slackBound(const Course& course);

} // namespace lanesmith
