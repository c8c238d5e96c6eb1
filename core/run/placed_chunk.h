#pragma once

#include "core/run/run_plan.h"
#include "core/world/terrain.h"

namespace lanesmith {

/// One copy of a chunk in a run.
struct PlacedChunk {
    std::int64_t index = 0;               ///< How many were placed before it.
    const PlannedChunk* source = nullptr; ///< In the run's plan.
    RowSpan rows;
    Seed rollSeed = 0; ///< Decides the scenario's rules and the lanes' rolls.
    Seed spawnSeed = 0;

    [[nodiscard]] const Lane& laneAt(Row row) const { return source->chunk.lanes[row - rows.begin]; }
    bool operator==(const PlacedChunk&) const = default;
};

/// Appends the copy of `chunk` that has `rollSeed` under the scenario's rules.
void appendCopy(Terrain& terrain, const Scenario& scenario, const Chunk& chunk, Seed rollSeed);

/// A chunk that gives this copy's lanes with any seed and no rules. Police cars still roll their own speeds.
[[nodiscard]] Chunk frozenCopy(const RunPlan& plan, const PlacedChunk& placed);

} // namespace lanesmith
