#pragma once

#include "core/model/chunk.h"

#include <string_view>

namespace lanesmith::bench {

/// A chunk with a lane for each letter: grass, road, police, train or water. Every field is left to its
/// ordinary rolls, and grass has a few trees. The letters are repeated `times` times.
[[nodiscard]] Chunk layout(std::string_view letters, int times = 1);

} // namespace lanesmith::bench
