#pragma once

#include "core/run/placed_chunk.h"
#include "core/world/objects.h"

namespace lanesmith {

/// Appends what the scenario's scatter rules strew on one copy of a chunk, clear of what `objects` already
/// holds from `firstOfChunk` on, which must be in order of rows. See docs/spawns.md.
void addScatter(const RunPlan& plan, const PlacedChunk& placed, const Terrain& terrain,
                std::size_t firstOfChunk, std::vector<WorldObject>& objects);

} // namespace lanesmith
