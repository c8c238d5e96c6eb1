#pragma once

#include "core/model/scenario.h"

namespace lanesmith {

/// Where a stage that goes on for ever ends.
inline constexpr Row endlessRow = Row{1} << 60;

/// One pass through a stage. A scenario without stages is one stage that never ends.
struct StageVisit {
    int stage = 0;
    RowSpan rows{0, endlessRow};
};

/// Rows before the first count as the first.
[[nodiscard]] StageVisit visitAt(const Scenario& scenario, Row row);
/// At least 1.
[[nodiscard]] int stageCountOf(const Scenario& scenario);
/// The rows of one round of all the stages.
[[nodiscard]] Row lapOf(const Scenario& scenario);
/// A scenario without stages, whose lists are those that are at work in one of them.
[[nodiscard]] Scenario recipeOf(const Scenario& scenario, int stage);

/// Whose lists are meant: those of a stage, or else the scenario's own.
using Scope = std::optional<int>;

/// The scenario's own, and then each stage.
[[nodiscard]] std::vector<Scope> scopesOf(const Scenario& scenario);

[[nodiscard]] auto& poolOf(auto& scenario, Scope scope) {
    return scope ? scenario.stages[*scope].pool : scenario.pool;
}
[[nodiscard]] auto& curveOf(auto& scenario, Scope scope) {
    return scope ? scenario.stages[*scope].curve : scenario.curve;
}
[[nodiscard]] auto& laneRulesOf(auto& scenario, Scope scope) {
    return scope ? scenario.stages[*scope].rules : scenario.rules;
}
[[nodiscard]] auto& scatterOf(auto& scenario, Scope scope) {
    return scope ? scenario.stages[*scope].scatter : scenario.scatter;
}

} // namespace lanesmith
