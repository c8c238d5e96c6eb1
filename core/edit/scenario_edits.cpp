#include "core/edit/scenario_edits.h"

#include "core/model/limits.h"

#include <utility>

namespace lanesmith {

Scenario withCurveKey(Scenario scenario, Row row, int difficulty, Scope scope) {
    std::vector<CurveKey>& curve = curveOf(scenario, scope);
    row = std::clamp<Row>(row, 0, limits::maxCurveRow);
    auto key = std::ranges::lower_bound(curve, row, {}, &CurveKey::row);
    if (key == curve.end() || key->row != row) {
        if (curve.size() >= limits::maxListed) {
            return scenario;
        }
        key = curve.insert(key, {.row = row});
    }
    key->difficulty = std::clamp(difficulty, -limits::maxDifficulty, limits::maxDifficulty);
    return scenario;
}

Scenario withCurveKeyMoved(Scenario scenario, std::size_t index, Row row, int difficulty, Scope scope) {
    std::vector<CurveKey>& curve = curveOf(scenario, scope);
    CurveKey& key = curve.at(index);
    // A file may have two keys on one row, as a step.
    const Row least = index == 0 ? 0 : std::min(curve[index - 1].row + 1, key.row);
    const Row most =
        index + 1 == curve.size() ? limits::maxCurveRow : std::max(curve[index + 1].row - 1, key.row);
    key.row = std::clamp(row, least, most);
    key.difficulty = std::clamp(difficulty, -limits::maxDifficulty, limits::maxDifficulty);
    return scenario;
}

Scenario withChoiceRenamed(Scenario scenario, std::size_t rule, const std::string& name, Scope scope) {
    std::vector<LaneRule>& rules = laneRulesOf(scenario, scope);
    const std::string old = std::exchange(rules.at(rule).name, name);
    // An empty reference means something else, so one that loses its rule is left to be reported.
    if (old.empty() || name.empty()) {
        return scenario;
    }
    // False once another rule takes the name over.
    const auto follow = [&](LaneRule& later) {
        later.among = later.among == old ? name : later.among;
        for (Assignment& assignment : later.assignments) {
            assignment.to = assignment.to == old ? name : assignment.to;
        }
        return later.name != old;
    };
    if (std::ranges::all_of(std::span(rules).subspan(rule + 1), follow) && !scope) {
        for (ScenarioStage& stage : scenario.stages) {
            std::ignore = std::ranges::all_of(stage.rules, follow);
        }
    }
    return scenario;
}

Scenario withStageAdded(Scenario scenario, Scope after) {
    std::vector<ScenarioStage>& stages = scenario.stages;
    if (stages.empty()) {
        stages.resize(2);
    } else if (stages.size() < limits::maxStages) {
        const auto place = after ? stages.begin() + *after + 1 : stages.end();
        stages.insert(place, {.rows = (place - 1)->rows, .pool = (place - 1)->pool});
    }
    return scenario;
}

Assignment pruned(Assignment assignment) {
    if (assignment.pattern == Pattern::Relative) {
        assignment.value = {};
        assignment.valueExtras.clear();
        return assignment;
    }
    assignment.to.clear();
    if (assignment.pattern != Pattern::Stepped) {
        assignment.by = 0;
        assignment.inIntervals = false;
    }
    return assignment;
}

LaneRule pruned(LaneRule rule) {
    if (rule.pick == Pick::All) {
        rule.count = 1;
    }
    for (Assignment& assignment : rule.assignments) {
        assignment = pruned(std::move(assignment));
    }
    return rule;
}

} // namespace lanesmith
