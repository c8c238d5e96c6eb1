#pragma once

#include "core/run/placed_chunk.h"
#include "core/world/objects.h"

// What spawn points and prop slots come to in one copy of a chunk. See docs/spawns.md.

namespace lanesmith {

/// Whether the player can stand on this tile, which those of a river or a belt never count as.
[[nodiscard]] bool canHoldPickup(const RolledLane& lane, int column);

/// An item of the table, as an object that is yet to be given its id and place.
[[nodiscard]] std::optional<WorldObject> drawPickup(const ProjectSettings& settings, const std::string& table,
                                                    Dice dice);

/// Appends the pickups on tiles, and the props.
void addStandingSpawns(const RunPlan& plan, const PlacedChunk& placed, const Terrain& terrain,
                       std::vector<WorldObject>& objects);

/// Appends the pickups on the logs of `row` that overlap `across` at `tick`. Each log rolls its own.
void addLogPickups(const ProjectSettings& settings, const PlacedChunk& placed, const Terrain& terrain,
                   Row row, Extent across, Tick tick, std::vector<WorldObject>& objects);

} // namespace lanesmith
