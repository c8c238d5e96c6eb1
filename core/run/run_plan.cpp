#include "core/run/run_plan.h"

#include <ranges>

namespace lanesmith {

Row RunPlan::sequenceEnd() const {
    Row end = firstRow();
    for (const std::size_t index : sequence) {
        end += chunks[index].chunk.laneCount();
    }
    return end;
}

int RunPlan::mostLanes() const {
    int most = 0;
    for (const PlannedChunk& planned : chunks) {
        most = std::max(most, planned.chunk.laneCount());
    }
    return most;
}

std::size_t RunPlan::mostLayers() const {
    std::size_t most = 0;
    for (const PlannedChunk& planned : chunks) {
        for (const Lane& lane : planned.chunk.lanes) {
            most = std::max(most, lane.layers.size());
        }
    }
    return most;
}

int weightInPool(const Scenario& scenario, const std::string& id, const Chunk& chunk) {
    for (const PoolEntry& entry : scenario.pool | std::views::reverse) {
        if (entry.chunk.empty() ? entry.tag == anyTag || std::ranges::count(chunk.tags, entry.tag) > 0
                                : entry.chunk == id) {
            return entry.weight;
        }
    }
    return 0;
}

std::vector<std::string> chunksUsedBy(const Project& project, const Scenario& scenario) {
    std::vector<std::string> ids;
    std::set<std::string_view> inSequence;
    for (const std::string& id : scenario.sequence) {
        if (project.chunks.contains(id) && inSequence.insert(id).second) {
            ids.push_back(id);
        }
    }
    for (const auto& [id, chunk] : project.chunks) {
        if (weightInPool(scenario, id, chunk) > 0 && !inSequence.contains(id)) {
            ids.push_back(id);
        }
    }
    return ids;
}

SharedPlan planRun(const Project& project, const Scenario& scenario, const FairRolls& rolls) {
    RunPlan plan{.settings = project.settings, .scenario = scenario};
    const std::vector<std::string> ids = chunksUsedBy(project, scenario);
    if (!ids.empty()) {
        plan.width = project.chunks.at(ids.front()).width();
    }
    for (const std::string& id : ids) {
        const Chunk& chunk = project.chunks.at(id);
        if (chunk.width() == plan.width && !chunk.lanes.empty()) {
            const auto vetted = scenario.vetsRolls() ? rolls.find(id) : rolls.end();
            plan.chunks.push_back({id, chunk, weightInPool(scenario, id, chunk),
                                   vetted == rolls.end() ? std::vector<Seed>() : vetted->second});
        }
    }
    std::ranges::sort(plan.chunks, {}, &PlannedChunk::id);
    for (const std::string& id : scenario.sequence) {
        const auto found = std::ranges::lower_bound(plan.chunks, id, {}, &PlannedChunk::id);
        if (found != plan.chunks.end() && found->id == id) {
            plan.sequence.push_back(found - plan.chunks.begin());
        }
    }
    return std::make_shared<const RunPlan>(std::move(plan));
}

SharedPlan planRun(const Project& project, const std::string& scenarioId) {
    const auto rolls = project.fairRolls.find(scenarioId);
    return planRun(project, project.scenarios.at(scenarioId),
                   rolls == project.fairRolls.end() ? FairRolls() : rolls->second);
}

SharedPlan planChunkAlone(const ProjectSettings& settings, const Chunk& chunk) {
    return std::make_shared<const RunPlan>(RunPlan{.settings = settings,
                                                   .width = chunk.width(),
                                                   .chunks = {{.chunk = chunk}},
                                                   .sequence = {0},
                                                   .alone = true});
}

} // namespace lanesmith
