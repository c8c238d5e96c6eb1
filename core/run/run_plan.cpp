#include "core/run/run_plan.h"

#include <ranges>

namespace lanesmith {

const PlannedChunk* RunPlan::find(const Serving& serving) const {
    const auto found = std::ranges::lower_bound(chunks, serving, {}, &PlannedChunk::serving);
    return found != chunks.end() && found->serving() == serving ? &*found : nullptr;
}

const PlannedChunk* RunPlan::transitionInto(int stage) const {
    if (scenario.stages.empty()) {
        return nullptr;
    }
    // Not by `find`, whose key would allocate in the middle of a run.
    const auto found = std::ranges::find_if(chunks, [&](const PlannedChunk& planned) {
        return planned.stage == stage && planned.id == scenario.stages[stage].transition;
    });
    return found == chunks.end() ? nullptr : &*found;
}

bool RunPlan::mayShow(const PropCombination& combination, int stage) const {
    return scenario.stages.empty() || scenario.stages[stage].props.empty() ||
           std::ranges::count(scenario.stages[stage].props, combination.name) > 0;
}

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

int weightInPool(const std::vector<PoolEntry>& pool, const std::string& id, const Chunk& chunk) {
    for (const PoolEntry& entry : pool | std::views::reverse) {
        if (entry.chunk.empty() ? entry.tag == anyTag || std::ranges::count(chunk.tags, entry.tag) > 0
                                : entry.chunk == id) {
            return entry.weight;
        }
    }
    return 0;
}

bool isDrawnBy(const Scenario& scenario, const std::string& id, const Chunk& chunk) {
    const auto inStage = [&](const ScenarioStage& stage) {
        return weightInPool(stage.pool.empty() ? scenario.pool : stage.pool, id, chunk) > 0;
    };
    return scenario.stages.empty() ? inStage({}) : std::ranges::any_of(scenario.stages, inStage);
}

bool isUsedBy(const Scenario& scenario, const std::string& id, const Chunk& chunk) {
    return isDrawnBy(scenario, id, chunk) || std::ranges::count(scenario.sequence, id) > 0 ||
           std::ranges::count(scenario.stages, id, &ScenarioStage::transition) > 0;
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
        if (!inSequence.contains(id) && isUsedBy(scenario, id, chunk)) {
            ids.push_back(id);
        }
    }
    return ids;
}

Rules rulesOfChunk(const Project& project, const std::string& id) {
    const Rules& usual = project.settings.rules;
    const auto chunk = project.chunks.find(id);
    std::optional<Rules> first;
    for (const auto& [name, scenario] : project.scenarios) {
        if (chunk != project.chunks.end() && isUsedBy(scenario, id, chunk->second)) {
            const Rules rules = rulesIn(scenario, usual);
            if (rules == usual) {
                return usual;
            }
            first = first.value_or(rules);
        }
    }
    return first.value_or(usual);
}

int widthOf(const Scenario& scenario, const Project& project) {
    const std::vector<std::string> ids = chunksUsedBy(project, scenario);
    return ids.empty() ? defaultWidth : project.chunks.at(ids.front()).width();
}

SharedPlan planRun(const Project& project, const Scenario& scenario, const FairRolls& rolls) {
    RunPlan plan{.settings = project.settings, .scenario = scenario, .width = widthOf(scenario, project)};
    plan.settings.rules = rulesIn(scenario, project.settings.rules);
    for (int stage = 0; stage < std::ssize(scenario.stages); ++stage) {
        plan.recipes.push_back(recipeOf(scenario, stage));
    }
    std::vector<std::string> ids = chunksUsedBy(project, scenario);
    std::erase_if(ids, [&](const std::string& id) {
        const Chunk& chunk = project.chunks.at(id);
        return chunk.width() != plan.width || chunk.lanes.empty();
    });
    std::ranges::sort(ids);

    std::vector<Serving> sequence;
    for (Row row = plan.firstRow(); const std::string& id : scenario.sequence) {
        if (std::ranges::binary_search(ids, id)) {
            sequence.emplace_back(id, visitAt(scenario, row).stage);
            row += project.chunks.at(id).laneCount();
        }
    }
    std::set<Serving> named(sequence.begin(), sequence.end());
    for (int stage = 0; stage < std::ssize(scenario.stages) && !scenario.isFinite(); ++stage) {
        named.emplace(scenario.stages[stage].transition, stage);
    }
    for (int stage = 0; stage < stageCountOf(scenario); ++stage) {
        for (const std::string& id : ids) {
            const Chunk& chunk = project.chunks.at(id);
            const int weight = weightInPool(plan.recipe(stage).pool, id, chunk);
            if (weight > 0 || named.contains({id, stage})) {
                const auto vetted = scenario.vetsRolls() ? rolls.find({id, stage}) : rolls.end();
                plan.chunks.push_back(
                    {id, chunk, weight, vetted == rolls.end() ? std::vector<Seed>() : vetted->second, stage});
            }
        }
    }
    for (const Serving& serving : sequence) {
        plan.sequence.push_back(plan.find(serving) - plan.chunks.data());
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

SharedPlan planChunkAsServed(const ProjectSettings& settings, const Chunk& chunk, const Scenario& recipe) {
    RunPlan plan = *planChunkAlone(settings, chunk);
    plan.settings.rules = rulesIn(recipe, settings.rules);
    plan.scenario = {.rules = recipe.rules, .fair = recipe.loops() ? FairMode::Proven : recipe.fair};
    return std::make_shared<const RunPlan>(std::move(plan));
}

} // namespace lanesmith
