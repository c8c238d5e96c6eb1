#include "core/run/placed_chunk.h"

#include "core/run/lane_rules.h"

namespace lanesmith {

void appendCopy(Terrain& terrain, const Scenario& scenario, const Chunk& chunk, Seed rollSeed) {
    RuledLanes lanes;
    applyRules(scenario.rules, chunk, rollSeed, lanes);
    lanes.rollOnto(terrain, rollSeed);
}

Chunk frozenCopy(const RunPlan& plan, const PlacedChunk& placed) {
    Chunk chunk = placed.source->chunk;
    RuledLanes lanes;
    applyRules(plan.recipe(placed.source->stage).rules, placed.source->chunk, placed.rollSeed, lanes);
    for (int index = 0; index < chunk.laneCount(); ++index) {
        chunk.lanes[index] = frozen(lanes.lane(index), chunk.width(), placed.rollSeed);
    }
    return chunk;
}

} // namespace lanesmith
