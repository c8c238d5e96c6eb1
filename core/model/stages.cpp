#include "core/model/stages.h"

namespace lanesmith {

StageVisit visitAt(const Scenario& scenario, Row row) {
    if (scenario.stages.empty()) {
        return {};
    }
    row = std::max<Row>(row, 0);
    Row first = scenario.loopStages ? row - row % lapOf(scenario) : 0;
    const int last = stageCountOf(scenario) - 1;
    int stage = 0;
    for (; stage < last && first + scenario.stages[stage].rows <= row; ++stage) {
        first += scenario.stages[stage].rows;
    }
    return {stage,
            {first, stage < last || scenario.loopStages ? first + scenario.stages[stage].rows : endlessRow}};
}

int stageCountOf(const Scenario& scenario) {
    return std::max(static_cast<int>(scenario.stages.size()), 1);
}

Row lapOf(const Scenario& scenario) {
    Row rows = 0;
    for (const ScenarioStage& stage : scenario.stages) {
        rows += stage.rows;
    }
    return rows;
}

Scenario recipeOf(const Scenario& scenario, int stage) {
    Scenario recipe = scenario;
    recipe.stages.clear();
    if (!scenario.stages.empty()) {
        const ScenarioStage& own = scenario.stages[stage];
        recipe.pool = own.pool.empty() ? scenario.pool : own.pool;
        recipe.curve = own.curve.empty() ? scenario.curve : own.curve;
        recipe.rules.insert(recipe.rules.end(), own.rules.begin(), own.rules.end());
        recipe.scatter.insert(recipe.scatter.end(), own.scatter.begin(), own.scatter.end());
    }
    return recipe;
}

std::vector<Scope> scopesOf(const Scenario& scenario) {
    std::vector<Scope> scopes(1);
    for (int stage = 0; stage < std::ssize(scenario.stages); ++stage) {
        scopes.emplace_back(stage);
    }
    return scopes;
}

} // namespace lanesmith
