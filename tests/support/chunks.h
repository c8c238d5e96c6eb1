#pragma once

#include "core/world/terrain.h"

#include <string_view>

namespace lanesmith::testing {

/// A chunk, from the JSON of its lanes with commas between them. Throws if that cannot be read.
[[nodiscard]] Chunk chunkOf(std::string_view lanes, int width = defaultWidth);
[[nodiscard]] Lane laneOf(std::string_view json);
[[nodiscard]] RolledLane rolledLaneOf(std::string_view json, Seed seed = 0);
/// Of the lane's own objects, when one that overlaps `place` at `tick` was emitted.
[[nodiscard]] std::optional<Tick> emissionOver(const RolledLane& lane, Extent place, Tick tick);
[[nodiscard]] Terrain terrainOf(std::string_view lanes);

} // namespace lanesmith::testing
