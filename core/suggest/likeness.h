#pragma once

#include "core/model/chunk.h"

namespace lanesmith {

/// What it counts as when a lane is added, removed or made another sort altogether.
inline constexpr int wholeLane = 100;

/// Whether less than `difference` sets the two apart, as they are or with one mirrored. It is the cheapest
/// way to edit one into the other, where a fifth more speed counts as a third of a lane, and offsets, trees
/// and names count for little or nothing.
[[nodiscard]] bool isNearCopy(const Chunk& one, const Chunk& other, int difference);

} // namespace lanesmith
