#include "core/run/placed_chunk.h"

#include "core/run/lane_rules.h"

namespace lanesmith {

void appendCopy(Terrain& terrain, const Scenario& scenario, const Chunk& chunk, Seed rollSeed) {
    std::vector<LaneDesign> lanes;
    applyRules(scenario.rules, chunk, rollSeed, lanes);
    terrain.reserve(terrain.rows().size() + lanes.size());
    for (const LaneDesign& lane : lanes) {
        terrain.append(rollLane(lane, terrain.width(), rollSeed));
    }
}

Chunk frozenCopy(const RunPlan& plan, const PlacedChunk& placed) {
    Chunk chunk = placed.source->chunk;
    Terrain terrain(chunk.width());
    appendCopy(terrain, plan.scenario, chunk, placed.rollSeed);
    for (Row row = 0; Lane & lane : chunk.lanes) {
        lane = frozen(std::move(lane), terrain[row++]);
        std::erase_if(lane.rangeExtras, [&](const auto& entry) {
            return lane.settings[entry.first].mode != Setting::Mode::Ranged;
        });
    }
    return chunk;
}

} // namespace lanesmith
