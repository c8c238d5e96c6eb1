#include "core/analysis/idle_settings.h"

namespace lanesmith {
namespace {

/// The keys of one part of a scenario, which `partOf` finds in the scenario and in a copy to mend.
template <typename PartOf>
auto idleKeysOf(ScenarioReport& report, std::string place, PartOf partOf) {
    return [&report, place = std::move(place), partOf]<typename Part, typename Value>(
               std::string_view key, Value Part::* member, std::string_view without) {
        const Value unset = Part().*member;
        if (partOf(report.scenario()).*member != unset) {
            report.add(Severity::Warning, "idle-key", place,
                       inQuotes(key) + " does nothing without " + std::string(without));
            Scenario mended = report.scenario();
            partOf(mended).*member = unset;
            report.offer("Remove what is not used", std::move(mended));
        }
    };
}

void checkIdleScatter(ScenarioReport& report, Scope scope, std::size_t index) {
    const ScatterRule& rule = scatterOf(report.scenario(), scope)[index];
    const std::string place = placeIn(scope, numbered("scatter rule", index));
    const auto idle =
        idleKeysOf(report, place, [=](auto& scenario) -> auto& { return scatterOf(scenario, scope)[index]; });
    if (rule.placement != Placement::Walk) {
        idle("angle", &ScatterRule::angle, R"("placement": "walk")");
        idle("distance", &ScatterRule::distance, R"("placement": "walk")");
    }
    if (rule.scenery.empty() && (!rule.companion || rule.companion->scenery.empty())) {
        idle("variant", &ScatterRule::variant, R"("scenery": an item has its own)");
    }
    const auto holdsIt = [&](LaneKind kind) { return kind != LaneKind::River || !rule.scenery.empty(); };
    if (std::ranges::none_of(rule.on, holdsIt)) {
        report.add(Severity::Warning, "idle-key", place,
                   rule.on.empty() ? R"(it places nothing, since "on" has no kind of lane)"
                                   : "it places nothing, since a scattered pickup cannot stand on a river");
    }
}

void checkIdleIntervals(ScenarioReport& report, Scope scope, std::size_t rule, std::size_t set) {
    const Assignment& assignment = laneRulesOf(report.scenario(), scope)[rule].assignments[set];
    // With any other pattern, the check of the rules has said that there is no step.
    const bool steps = assignment.pattern == Pattern::Stepped || assignment.pattern == Pattern::Relative;
    if (steps && generalSpec(assignment.field).unit != Unit::Ticks) {
        idleKeysOf(report, placeIn(scope, joinPlaces(numbered("rule", rule), numbered("set", set))),
                   [=](auto& scenario) -> auto& {
                       return laneRulesOf(scenario, scope)[rule].assignments[set];
                   })("in_intervals", &Assignment::inIntervals, "a field that is in ticks");
    }
}

} // namespace

void checkIdleSettings(ScenarioReport& report) {
    const Scenario& scenario = report.scenario();
    const auto idle = idleKeysOf(report, "", [](auto& whole) -> auto& { return whole; });
    if (!scenario.vetsRolls() && !scenario.level) {
        idle("min_window_ms", &Scenario::minWindowMs, R"("fair": true)");
    }
    if (!scenario.vetsRolls()) {
        idle("fair_rolls", &Scenario::fairRolls, R"("fair": true)");
        idle("fair_entries", &Scenario::fairEntries, R"("fair": true)");
    }
    if (scenario.isProven()) {
        idle("fair_entries", &Scenario::fairEntries, R"("fair": true, since a proof takes every entry)");
    }
    if (scenario.isFinite()) {
        idle("curve", &Scenario::curve, R"(a "pool" to draw from)");
    }
    if (!scenario.hasCurve()) {
        idle("variance", &Scenario::variance, R"(a "curve")");
    }
    if (scenario.stages.empty()) {
        idle("loop_stages", &Scenario::loopStages, R"("stages")");
    }
    for (const Scope scope : scopesOf(scenario)) {
        if (scope && scenario.isFinite()) {
            const auto idleInStage = idleKeysOf(
                report, placeIn(scope), [scope](auto& whole) -> auto& { return whole.stages[*scope]; });
            idleInStage("curve", &ScenarioStage::curve, R"(a "pool" to draw from)");
            idleInStage("transition", &ScenarioStage::transition, R"(a "pool": put it in the sequence)");
        }
        for (std::size_t index = 0; index < scatterOf(scenario, scope).size(); ++index) {
            checkIdleScatter(report, scope, index);
        }
        for (std::size_t rule = 0; const LaneRule& each : laneRulesOf(scenario, scope)) {
            for (std::size_t set = 0; set < each.assignments.size(); ++set) {
                checkIdleIntervals(report, scope, rule, set);
            }
            ++rule;
        }
    }
}

} // namespace lanesmith
