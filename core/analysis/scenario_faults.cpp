#include "core/analysis/scenario_faults.h"

#include "core/analysis/memo.h"
#include "core/analysis/vetting.h"
#include "core/edit/scenario_edits.h"
#include "core/run/lane_rules.h"
#include "core/run/run_plan.h"

namespace lanesmith {
namespace {

template <typename T>
void offerRemoval(ScenarioReport& report, std::vector<T> Scenario::* list, std::size_t index) {
    Scenario mended = report.scenario();
    (mended.*list).erase((mended.*list).begin() + static_cast<std::ptrdiff_t>(index));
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

void checkChunkReferences(ScenarioReport& report) {
    const Scenario& scenario = report.scenario();
    for (std::size_t index = 0; index < scenario.sequence.size(); ++index) {
        if (reportsMissingChunk(report, numbered("sequence entry", index), scenario.sequence[index])) {
            offerRemoval(report, &Scenario::sequence, index);
        }
    }
    for (std::size_t index = 0; index < scenario.pool.size(); ++index) {
        const PoolEntry& entry = scenario.pool[index];
        const std::string place = numbered("pool entry", index);
        if (entry.chunk.empty() ? entry.tag != anyTag && reportsMissingTag(report, place, entry.tag)
                                : reportsMissingChunk(report, place, entry.chunk)) {
            offerRemoval(report, &Scenario::pool, index);
        }
    }
}

void checkChunksUsed(ScenarioReport& report) {
    const Project& project = report.project();
    const Scenario& scenario = report.scenario();
    const std::vector<std::string> ids = chunksUsedBy(project, scenario);
    bool anyInPool = false;
    for (const std::string& id : ids) {
        const Chunk& chunk = project.chunks.at(id);
        const int width = project.chunks.at(ids.front()).width();
        anyInPool |= weightInPool(scenario, id, chunk) > 0;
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
    if (!scenario.isFinite() && !anyInPool) {
        report.add(Severity::Error, "empty-scenario", "",
                   "the player runs out of lanes: the pool holds no chunk to draw");
    } else if (scenario.isFinite() && scenario.sequence.empty()) {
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

void checkChoiceNames(ScenarioReport& report) {
    std::set<std::string> known{""};
    for (std::size_t index = 0; const LaneRule& rule : report.scenario().rules) {
        std::set<std::string> wanted{rule.among};
        for (const Assignment& assignment : rule.assignments) {
            wanted.insert(assignment.pattern == Pattern::Relative ? assignment.to : "");
        }
        for (const std::string& name : wanted) {
            if (!known.contains(name)) {
                report.add(Severity::Error, "broken-reference", numbered("rule", index),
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

void checkIdleKeys(ScenarioReport& report) {
    for (std::size_t index = 0; const LaneRule& rule : report.scenario().rules) {
        if (const LaneRule used = pruned(rule); used != rule) {
            report.add(Severity::Warning, "idle-key", numbered("rule", index), whyIdle(rule, used));
            Scenario mended = report.scenario();
            mended.rules[index] = used;
            report.offer("Remove what is not used", std::move(mended));
        }
        ++index;
    }
}

void checkRulesOn(ScenarioReport& report, const std::string& id, const Chunk& chunk) {
    constexpr Seed seedsTried = 64;
    std::optional<RuleTrouble> worst;
    RuledLanes lanes;
    for (Seed seed = 0; seed < seedsTried && !(worst && worst->isError()); ++seed) {
        const std::optional<RuleTrouble> trouble = applyRules(report.scenario().rules, chunk, seed, lanes);
        if (trouble && (!worst || trouble->isError())) {
            worst = trouble;
        } else if (const std::optional<Fault> fault = faultFromRules(lanes)) {
            Problem& problem = report.add(Severity::Error, "rule-fault", "",
                                          "the rules make lane " + std::to_string(fault->lane) + " of " +
                                              report.quoted(id) + " unplayable: " + fault->cause);
            problem.chunk = id;
            problem.lane = fault->lane;
            return;
        }
    }
    // A name that no rule has is no matter of the chunk, and is reported once.
    if (worst && worst->kind != RuleTrouble::Kind::UnknownChoice) {
        report
            .add(worst->isError() ? Severity::Error : Severity::Warning, "unsatisfied-rule",
                 numbered("rule", worst->rule),
                 "the player would not see this rule at work in " + report.quoted(id) + ": " + worst->cause())
            .chunk = id;
    }
}

} // namespace

void checkReferences(ScenarioReport& report) {
    checkChunkReferences(report);
    checkChunksUsed(report);
    checkChoiceNames(report);
    for (std::size_t index = 0; const ScatterRule& rule : report.scenario().scatter) {
        const std::string place = numbered("scatter rule", index++);
        checkScatterSubject(report, place, rule);
        if (rule.companion) {
            checkScatterSubject(report, joinPlaces(place, "companion"), *rule.companion);
        }
    }
}

void checkRules(ScenarioReport& report) {
    if (report.scenario().rules.empty()) {
        return;
    }
    checkIdleKeys(report);
    for (const std::string& id : chunksUsedBy(report.project(), report.scenario())) {
        const Chunk& chunk = report.project().chunks.at(id);
        if (faultsOf(chunk).empty()) {
            Question("rules on a chunk").with(report.scenario().rules).with(chunk).checkUnlessClean([&] {
                const std::size_t before = report.problems().size();
                checkRulesOn(report, id, chunk);
                return report.problems().size() > before;
            });
        }
    }
}

void checkFairRolls(ScenarioReport& report, const FairRolls& rolls) {
    const Scenario& scenario = report.scenario();
    const std::string withWindow = "with a window of " +
                                   std::to_string(minWindowOf(scenario, report.project().settings.rules)) +
                                   " ms at every sampled entry";
    for (const auto& [id, seeds] : rolls) {
        if (seeds.empty()) {
            report
                .add(Severity::Error, "no-fair-roll", "",
                     "the player can be given no fair copy of " + quotedChunk(report.project(), id) +
                         ": none of " + std::to_string(rollsTriedInVain) + " rolls can be crossed " +
                         withWindow)
                .chunk = id;
        } else if (std::ssize(seeds) < scenario.fairRolls) {
            report
                .add(Severity::Warning, "few-fair-rolls", "",
                     "the player meets the same few copies of " + quotedChunk(report.project(), id) +
                         " over and over: only " + std::to_string(seeds.size()) + " of the " +
                         std::to_string(scenario.fairRolls) + " rolls wanted can be crossed " + withWindow)
                .chunk = id;
        }
    }
}

} // namespace lanesmith
