#pragma once

#include "core/model/lane.h"

namespace lanesmith::cli {

/// One line, such as "road, direction left, speed 3", of a lane whose rolls are all worked out.
[[nodiscard]] std::string laneText(const Lane& lane);

} // namespace lanesmith::cli
