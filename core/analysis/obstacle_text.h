#pragma once

#include "core/model/chunk.h"
#include "core/solve/obstacle.h"

namespace lanesmith {

/// Why the chunk, whose lane 0 is row 0, cannot be crossed: one sentence that names what is in the way.
[[nodiscard]] std::string obstacleText(const Obstacle& obstacle, const Chunk& chunk);

} // namespace lanesmith
