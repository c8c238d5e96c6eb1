#include "core/analysis/scenario_faults.h"

#include "core/analysis/memo.h"
#include "core/analysis/vetting.h"
#include "core/edit/scenario_edits.h"
#include "core/format/reader.h"
#include "core/run/lane_rules.h"
#include "core/run/run_plan.h"

namespace lanesmith {
namespace {

/// `listOf` finds the list in a scenario.
void offerRemoval(ScenarioReport& report, const auto& listOf, std::size_t index) {
    Scenario mended = report.scenario();
    listOf(mended).erase(listOf(mended).begin() + static_cast<std::ptrdiff_t>(index));
    report.offer("Remove it", std::move(mended));
}

bool reportsMissingChunk(ScenarioReport& report, const std::string& place, const std::string& id) {
    const bool missing = !report.project().chunks.contains(id);
    if (missing) {
        report.add(Severity::Error, "broken-reference", place,
                   "a part of the run is missing: there is no chunk " + inQuotes(id));
    }
    return missing;
}

bool reportsMissingTag(ScenarioReport& report, const std::string& place, const std::string& tag) {
    const bool missing = std::ranges::none_of(report.project().chunks, [&](const auto& entry) {
        return std::ranges::count(entry.second.tags, tag) > 0;
    });
    if (missing) {
        report.add(Severity::Warning, "broken-reference", place,
                   "this adds nothing to the run: no chunk has the tag " + inQuotes(tag));
    }
    return missing;
}

void checkSequence(ScenarioReport& report) {
    const Scenario& scenario = report.scenario();
    for (std::size_t index = 0; index < scenario.sequence.size(); ++index) {
        if (reportsMissingChunk(report, numbered("sequence entry", index), scenario.sequence[index])) {
            offerRemoval(report, std::mem_fn(&Scenario::sequence), index);
        }
    }
}

void checkPool(ScenarioReport& report, Scope scope) {
    const auto listOf = [scope](auto& scenario) -> auto& { return poolOf(scenario, scope); };
    for (std::size_t index = 0; const PoolEntry& entry : listOf(report.scenario())) {
        const std::string place = placeIn(scope, numbered("pool entry", index));
        if (entry.chunk.empty() ? entry.tag != anyTag && reportsMissingTag(report, place, entry.tag)
                                : reportsMissingChunk(report, place, entry.chunk)) {
            offerRemoval(report, listOf, index);
        }
        ++index;
    }
}

void checkStage(ScenarioReport& report, int number) {
    const ScenarioStage& stage = report.scenario().stages[number];
    if (!stage.transition.empty() &&
        reportsMissingChunk(report, placeIn(number, "transition"), stage.transition)) {
        Scenario mended = report.scenario();
        mended.stages[number].transition.clear();
        report.offer("Remove it", std::move(mended));
    }
    const std::vector<PropCombination>& known = report.project().settings.propCombinations;
    for (std::size_t index = 0; index < stage.props.size(); ++index) {
        if (std::ranges::count(known, stage.props[index], &PropCombination::name) == 0) {
            report.add(
                Severity::Warning, "broken-reference", placeIn(number, numbered("prop combination", index)),
                "this adds nothing to the run: there is no prop combination " + inQuotes(stage.props[index]));
            offerRemoval(
                report, [number](Scenario& scenario) -> auto& { return scenario.stages[number].props; },
                index);
        }
    }
}

/// A stage that the sequence fills needs no pool.
void checkSomethingToDraw(ScenarioReport& report) {
    const SharedPlan plan = planRun(report.project(), report.scenario());
    const Scenario& scenario = plan->scenario;
    for (int stage = scenario.loopStages ? 0 : visitAt(scenario, plan->sequenceEnd()).stage;
         stage < stageCountOf(scenario); ++stage) {
        if (std::ranges::none_of(report.project().chunks, [&](const auto& entry) {
                return isDrawnBy(plan->recipe(stage), entry.first, entry.second);
            })) {
            report.add(Severity::Error, "empty-scenario", placeIn(report.scopeOf(stage)),
                       "the player runs out of lanes: the pool holds no chunk to draw");
        }
    }
}

void checkChunksUsed(ScenarioReport& report) {
    const Project& project = report.project();
    const Scenario& scenario = report.scenario();
    const std::vector<std::string> ids = chunksUsedBy(project, scenario);
    for (const std::string& id : ids) {
        const Chunk& chunk = project.chunks.at(id);
        const int width = project.chunks.at(ids.front()).width();
        if (chunk.lanes.empty()) {
            report
                .add(Severity::Error, "empty-chunk", "",
                     "the player has nothing to cross in " + report.quoted(id) + ": it has no lanes")
                .chunk = id;
        } else if (chunk.width() != width) {
            report
                .add(Severity::Error, "mixed-widths", "",
                     "the field would change its width under the player: " + report.quoted(id) + " is " +
                         std::to_string(chunk.width()) + " columns wide, and " + report.quoted(ids.front()) +
                         " is " + std::to_string(width))
                .chunk = id;
        }
    }
    if (!scenario.isFinite()) {
        checkSomethingToDraw(report);
    } else if (scenario.sequence.empty()) {
        report.add(Severity::Error, "empty-scenario", "",
                   "the player has nothing to cross: there is neither a sequence nor a pool of chunks");
    }
}

void checkScatterSubject(ScenarioReport& report, const std::string& place, const ScatterSubject& subject) {
    if (subject.scenery.empty() && report.project().settings.findTable(subject.table) == nullptr) {
        report.add(Severity::Error, "broken-reference", place,
                   subject.table.empty()
                       ? "nothing is scattered: the rule names neither scenery nor an item table"
                       : "nothing is scattered: there is no item table " + inQuotes(subject.table));
    }
}

void checkChoiceNames(ScenarioReport& report, Scope scope) {
    std::set<std::string> known{""};
    if (scope) {
        std::ranges::transform(report.scenario().rules, std::inserter(known, known.end()), &LaneRule::name);
    }
    for (std::size_t index = 0; const LaneRule& rule : laneRulesOf(report.scenario(), scope)) {
        std::set<std::string> wanted{rule.among};
        for (const Assignment& assignment : rule.assignments) {
            wanted.insert(assignment.pattern == Pattern::Relative ? assignment.to : "");
        }
        for (const std::string& name : wanted) {
            if (!known.contains(name)) {
                report.add(Severity::Error, "broken-reference", placeIn(scope, numbered("rule", index)),
                           "the player would not see this rule at work: no earlier rule has the name " +
                               inQuotes(name));
            }
        }
        known.insert(rule.name);
        ++index;
    }
}

/// Of the first key that `rule` has and `used` has not.
std::string whyIdle(const LaneRule& rule, const LaneRule& used) {
    if (rule.count != used.count) {
        return R"("count" changes nothing for the player unless "pick" is "first", "random" or "adjacent")";
    }
    const auto [given, kept] = std::ranges::mismatch(rule.assignments, used.assignments);
    const char* key = given->value != kept->value ? "value"
                      : given->to != kept->to     ? "to"
                      : given->by != kept->by     ? "by"
                                                  : "in_intervals";
    return joinPlaces(numbered("set", given - rule.assignments.begin()),
                      inQuotes(key) + " changes nothing for the player with the pattern " +
                          inQuotes(patternNames[static_cast<std::size_t>(given->pattern)]));
}

void checkIdleKeys(ScenarioReport& report, Scope scope) {
    for (std::size_t index = 0; const LaneRule& rule : laneRulesOf(report.scenario(), scope)) {
        if (const LaneRule used = pruned(rule); used != rule) {
            report.add(Severity::Warning, "idle-key", placeIn(scope, numbered("rule", index)),
                       whyIdle(rule, used));
            Scenario mended = report.scenario();
            laneRulesOf(mended, scope)[index] = used;
            report.offer("Remove what is not used", std::move(mended));
        }
        ++index;
    }
}

/// Of a rule among all that are at work in a stage.
std::string placeOfRule(const Scenario& scenario, int stage, std::size_t rule) {
    return rule < scenario.rules.size() ? numbered("rule", rule)
                                        : placeIn(stage, numbered("rule", rule - scenario.rules.size()));
}

void checkRulesOn(ScenarioReport& report, const PlannedChunk& planned, const std::vector<LaneRule>& rules) {
    const std::string& id = planned.id;
    constexpr Seed seedsTried = 64;
    std::optional<RuleTrouble> worst;
    RuledLanes lanes;
    for (Seed seed = 0; seed < seedsTried && !(worst && worst->isError()); ++seed) {
        const std::optional<RuleTrouble> trouble = applyRules(rules, planned.chunk, seed, lanes);
        if (trouble && (!worst || trouble->isError())) {
            worst = trouble;
        } else if (const std::optional<Fault> fault = faultFromRules(lanes)) {
            Problem& problem =
                report.add(Severity::Error, "rule-fault", placeIn(report.scopeOf(planned.stage)),
                           "the rules make lane " + std::to_string(fault->lane) + " of " + report.quoted(id) +
                               " unplayable: " + fault->cause);
            problem.chunk = id;
            problem.lane = fault->lane;
            return;
        }
    }
    // A name that no rule has is no matter of the chunk, and is reported once.
    if (worst && worst->kind != RuleTrouble::Kind::UnknownChoice) {
        report
            .add(worst->isError() ? Severity::Error : Severity::Warning, "unsatisfied-rule",
                 placeOfRule(report.scenario(), planned.stage, worst->rule),
                 "the player would not see this rule at work in " + report.quoted(id) + ": " + worst->cause())
            .chunk = id;
    }
}

} // namespace

void checkReferences(ScenarioReport& report) {
    const std::vector<Scope> scopes = scopesOf(report.scenario());
    checkSequence(report);
    for (const Scope scope : scopes) {
        checkPool(report, scope);
        if (scope) {
            checkStage(report, *scope);
        }
    }
    checkChunksUsed(report);
    for (const Scope scope : scopes) {
        checkChoiceNames(report, scope);
        for (std::size_t index = 0; const ScatterRule& rule : scatterOf(report.scenario(), scope)) {
            const std::string place = placeIn(scope, numbered("scatter rule", index++));
            checkScatterSubject(report, place, rule);
            if (rule.companion) {
                checkScatterSubject(report, joinPlaces(place, "companion"), *rule.companion);
            }
        }
    }
}

void checkRules(ScenarioReport& report) {
    for (const Scope scope : scopesOf(report.scenario())) {
        checkIdleKeys(report, scope);
    }
    const SharedPlan plan = planRun(report.project(), report.scenario());
    std::set<std::pair<std::string, std::size_t>> tried;
    for (const PlannedChunk& planned : plan->chunks) {
        const std::vector<LaneRule>& rules = plan->recipe(planned.stage).rules;
        // Stages without rules of their own would all say the same.
        const bool isNew =
            tried.emplace(planned.id, rules == plan->scenario.rules ? 0 : planned.stage + 1).second;
        if (!rules.empty() && isNew && faultsOf(planned.chunk).empty()) {
            Question("rules on a chunk").with(rules).with(planned.chunk).checkUnlessClean([&] {
                const std::size_t before = report.problems().size();
                checkRulesOn(report, planned, rules);
                return report.problems().size() > before;
            });
        }
    }
}

void checkOverrides(ScenarioReport& report) {
    const Scenario& scenario = report.scenario();
    if (!scenario.overrides.keys.contains(startColumnKey)) {
        return;
    }
    const int width = widthOf(scenario, report.project());
    if (const int column = scenario.overrides.values.startColumn.value_or(0); column >= width) {
        report.add(Severity::Error, "start-column", "overrides",
                   "the player would start beside the field: " +
                       outOfRangeText(std::string(startColumnKey), Unit::Count, column, {0, width - 1}));
    }
}

void checkFairRolls(ScenarioReport& report, const FairRolls& rolls) {
    const Scenario& scenario = report.scenario();
    const std::string withWindow = "with a window of " +
                                   std::to_string(minWindowOf(scenario, report.rules())) +
                                   " ms at every sampled entry";
    for (const auto& [serving, seeds] : rolls) {
        const std::string& id = serving.chunk;
        const std::string place = placeIn(report.scopeOf(serving.stage));
        if (seeds.empty()) {
            report
                .add(Severity::Error, "no-fair-roll", place,
                     "the player can be given no fair copy of " + quotedChunk(report.project(), id) +
                         ": none of " + std::to_string(rollsTriedInVain) + " rolls can be crossed " +
                         withWindow)
                .chunk = id;
        } else if (std::ssize(seeds) < scenario.fairRolls) {
            report
                .add(Severity::Warning, "few-fair-rolls", place,
                     "the player meets the same few copies of " + quotedChunk(report.project(), id) +
                         " over and over: only " + std::to_string(seeds.size()) + " of the " +
                         std::to_string(scenario.fairRolls) + " rolls wanted can be crossed " + withWindow)
                .chunk = id;
        }
    }
}

} // namespace lanesmith
