#pragma once

#include "core/model/chunk.h"

#include <set>

// A lane keeps its key through every edit here, so no edit rolls another lane again.

namespace lanesmith {

/// Lanes of one chunk, by index.
using LaneSet = std::set<int>;

/// `count` lanes in a row, from `first`.
[[nodiscard]] LaneSet laneRun(int first, int count);

/// What a new chunk starts as.
[[nodiscard]] Chunk starterChunk();

/// A lane that can be crossed as it is.
[[nodiscard]] Lane starterLane(LaneKind kind, int width);

/// Inserts before lane `index`, fitted to the chunk's width and under keys that no other lane has.
/// Does nothing beyond the limit on lanes.
[[nodiscard]] Chunk withLanesInserted(Chunk chunk, int index, std::vector<Lane> lanes);

[[nodiscard]] Chunk withoutLanes(Chunk chunk, const LaneSet& lanes);

[[nodiscard]] std::vector<Lane> copyOfLanes(const Chunk& chunk, const LaneSet& lanes);

/// Gathers `lanes`, in their order, so that the first of them has index `first`.
[[nodiscard]] Chunk withLanesMoved(Chunk chunk, const LaneSet& lanes, int first);

/// Drops what the new width leaves outside.
[[nodiscard]] Chunk withWidth(Chunk chunk, int width);

/// Left for right.
[[nodiscard]] Chunk mirrored(Chunk chunk);

/// The last lane first.
[[nodiscard]] Chunk reversed(Chunk chunk);

} // namespace lanesmith
