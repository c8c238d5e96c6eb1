#include "core/suggest/brief.h"

#include "core/analysis/draw_checks.h"
#include "core/analysis/draw_map.h"
#include "core/analysis/gates.h"
#include "core/edit/ids.h"
#include "core/edit/project_edits.h"
#include "core/suggest/bands.h"

namespace lanesmith {
namespace {

/// Whose pool is at work in a stage, which is the first if none is named and the scenario has no pool of its
/// own.
Scope scopeOfPool(const Scenario& scenario, Scope stage) {
    if (!stage && scenario.pool.empty() && !scenario.stages.empty()) {
        stage = 0;
    }
    return poolOf(scenario, stage).empty() ? Scope() : stage;
}

} // namespace

std::set<int> difficultiesIn(Range range) {
    // A range that lies wholly beyond the bots' scale leaves just its nearest end.
    const Range inReach{botScale.clamp(range.min), botScale.clamp(range.max)};
    std::set<int> difficulties;
    for (std::int64_t difficulty = inReach.min; difficulty <= inReach.max; ++difficulty) {
        difficulties.insert(static_cast<int>(range.clamp(difficulty)));
    }
    return difficulties;
}

Brief briefLike(const Chunk& chunk) {
    const std::int64_t difficulty = botScale.clamp(chunk.difficulty());
    return {.difficulties = difficultiesIn({difficulty - 1, difficulty + 1}),
            .lanes = {std::max(chunk.laneCount() - 2, 2), std::min(chunk.laneCount() + 2, limits::maxLanes)},
            .tags = chunk.tags,
            .like = chunk};
}

Brief meantFor(Brief brief, const Project& project, const std::string& scenarioId, Scope stage) {
    const Scenario& scenario = project.scenarios.at(scenarioId);
    brief.scenario = scenarioId;
    brief.stage = scopeOfPool(scenario, stage);
    const std::vector<PoolEntry>& pool = poolOf(scenario, brief.stage);
    const auto byTag = std::ranges::find_if(
        pool, [](const PoolEntry& entry) { return entry.chunk.empty() && entry.weight > 0; });
    if (byTag != pool.end() && weightInPool(pool, "", {.tags = brief.tags}) == 0) {
        brief.tags.push_back(byTag->tag);
    }
    return brief;
}

Brief briefForGaps(const Project& project, const std::string& scenarioId, Scope stage) {
    const SharedPlan plan = planRun(project, project.scenarios.at(scenarioId));
    std::set<int> asked;
    std::set<int> gaps;
    for (const auto& [rows, difficulty, visit] : curveStretches(*plan)) {
        if (!difficulty || visit.stage != stage.value_or(visit.stage)) {
            continue;
        }
        asked.insert(*difficulty);
        if (!anyChunkFits(*plan, visit.stage, *difficulty)) {
            gaps.insert(*difficulty);
            // With no stage named, the first that has a gap is meant.
            stage = plan->scenario.stages.empty() ? Scope() : visit.stage;
        }
    }

    Brief brief = meantFor({.difficulties = gaps}, project, scenarioId, stage);
    if (gaps.empty()) {
        std::ranges::set_difference(asked, difficultiesInPool(project, plan->scenario, brief.stage),
                                    std::inserter(brief.difficulties, brief.difficulties.end()));
    }
    return brief;
}

std::set<std::string> usualIngredients(const Project& project, const Brief& brief) {
    std::set<std::string> names = brief.like ? ingredientsIn(*brief.like) : std::set<std::string>();
    if (!names.empty()) {
        return names;
    }
    const std::string belt(nameOf(LaneKind::Belt));
    const bool hasBelts = std::ranges::any_of(
        project.chunks, [&](const auto& entry) { return ingredientsIn(entry.second).contains(belt); });
    for (const Ingredient& ingredient : ingredientsOf(project.settings.catalogue)) {
        if (hasBelts || ingredient.name != belt) {
            names.insert(ingredient.name);
        }
    }
    for (const LaneType& type : project.settings.catalogue.laneTypes) {
        for (const Layer& layer : type.lane.layers) {
            names.erase(layer.type);
        }
    }
    return names;
}

Patch keeping(const Project& project, const Brief& brief, const std::string& id, Chunk chunk) {
    Patch patch;
    const auto scenario = project.scenarios.find(brief.scenario);
    if (scenario != project.scenarios.end() && brief.stage.value_or(0) < stageCountOf(scenario->second) &&
        weightInPool(poolOf(scenario->second, brief.stage), id, chunk) == 0) {
        poolOf(patch.scenarios[brief.scenario].emplace(scenario->second), brief.stage)
            .push_back({.chunk = id});
    }
    patch.chunks[id] = std::move(chunk);
    return patch;
}

Site siteOf(const Project& project, const Brief& brief) {
    const std::string id =
        freeId("suggestion", [&](const std::string& other) { return project.chunks.contains(other); });
    const Project with = patched(project, keeping(project, brief, id, {.tags = brief.tags}));
    Site site{widthOf(starterScenario(project), project), rulesOfChunk(with, id)};

    std::map<std::string, SharedPlan> plans;
    for (const auto& [name, scenario] : project.scenarios) {
        if (isDrawnBy(with.scenarios.at(name), id, with.chunks.at(id))) {
            plans[name] = planRun(project, scenario);
            site.width = plans.size() == 1 || name == brief.scenario ? plans[name]->width : site.width;
        }
    }
    site.width = brief.like ? brief.like->width() : site.width;

    for (const auto& [name, plan] : plans) {
        for (int stage = 0; stage < stageCountOf(plan->scenario); ++stage) {
            if (Scenario recipe = recipeOf(with.scenarios.at(name), stage);
                weightInPool(recipe.pool, id, with.chunks.at(id)) > 0) {
                site.laneRules.push_back(std::move(recipe.rules));
            }
        }
        if (plan->scenario.isProven() && plan->width == site.width) {
            for (const auto& [serving, ends] : gatesOf(*plan).ofChunks) {
                site.keptOpen = site.keptOpen | ends.gate;
            }
        }
    }
    site.keptOpen = site.keptOpen.empty() ? innerColumns(site.width) : site.keptOpen;
    site.keptOpen.set(site.rules.startColumnOf(site.width));
    return site;
}

} // namespace lanesmith
