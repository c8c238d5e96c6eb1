#include "core/analysis/scenario_checks.h"

#include "core/analysis/dead_ends.h"
#include "core/analysis/draw_checks.h"
#include "core/analysis/idle_settings.h"
#include "core/analysis/level_checks.h"
#include "core/analysis/proof_checks.h"
#include "core/analysis/property_checks.h"
#include "core/analysis/run_checks.h"
#include "core/analysis/scenario_faults.h"
#include "core/analysis/spawn_checks.h"
#include "core/analysis/theme_checks.h"
#include "core/analysis/vetting.h"
#include "core/format/chunk_file.h"
#include "core/run/standard_scenarios.h"
#include "core/world/faults.h"

namespace lanesmith {
namespace {

template <typename List, typename More>
void appendAll(List& list, const More& more) {
    list.insert(list.end(), more.begin(), more.end());
}

/// False if the scenario or one of its chunks is in error, so that searching it would mean nothing.
bool checkWithoutSearch(ScenarioReport& report) {
    checkReferences(report);
    checkRules(report);
    checkIdleSettings(report);
    checkLevelLayout(report);
    checkOverrides(report);
    if (report.hasErrors()) {
        return false;
    }
    for (const std::string& id : chunksUsedBy(report.project(), report.scenario())) {
        const Chunk& chunk = report.project().chunks.at(id);
        if (faultsOf(chunk).empty() && !startFaultOf(chunk, report.rules())) {
            continue;
        }
        if (report.scenario().loops()) {
            report
                .add(Severity::Error, "faulty-chunk", "",
                     "nothing can be proven while " + report.quoted(id) + " has an error")
                .chunk = id;
        }
        return false;
    }
    return true;
}

void checkServedRolls(ScenarioReport& report, const RunPlan& plan, const FairRolls& rolls,
                      const std::stop_token& stop) {
    if (plan.scenario.isProven()) {
        checkProof(report, plan, stop);
    } else {
        checkFairRolls(report, rolls);
    }
}

/// For where there is no proof.
void checkSampleOfRuns(ScenarioReport& report, const SharedPlan& plan, const std::stop_token& stop) {
    checkSeams(report, *plan, stop);
    // An error so far would only be found again, in every run that comes to it.
    if (!report.hasErrors()) {
        checkRuns(report, plan, stop);
    }
    if (plan->scenario.vetsRolls() && !report.isStandard()) {
        checkAgainstProof(report, *plan, stop);
    }
}

Problems checkScenario(const ProjectFolder& folder, const std::string& id, const std::stop_token& stop) {
    ScenarioReport report(folder, id);
    if (!checkWithoutSearch(report)) {
        return report.problems();
    }
    const auto held = folder.project.fairRolls.find(id);
    const FairRolls rolls = held != folder.project.fairRolls.end()
                                ? held->second
                                : vetScenario(folder.project, report.scenario(), stop);
    const SharedPlan plan = planRun(folder.project, report.scenario(), rolls);
    checkServedRolls(report, *plan, rolls, stop);
    checkCurve(report, *plan);
    if (plan->scenario.asLevel() != nullptr) {
        checkLevel(report, plan, stop);
    } else if (!plan->scenario.isProven()) {
        checkSampleOfRuns(report, plan, stop);
    }
    checkDeadEnds(report, *plan);
    return report.problems();
}

Problems everySpawnProblem(const ProjectFolder& folder) {
    Problems problems;
    for (const auto& [id, chunk] : folder.project.chunks) {
        appendAll(problems, spawnProblems(folder, id));
    }
    return problems;
}

} // namespace

std::vector<CheckTask> scenarioChecks(const ProjectFolder& folder) {
    const auto played = std::make_shared<ProjectFolder>(folder);
    played->project = withStandardScenarios(std::move(played->project));

    std::vector<CheckTask> tasks;
    for (const auto& [id, scenario] : played->project.scenarios) {
        tasks.emplace_back(
            [played, id](const std::stop_token& stop) { return checkScenario(*played, id, stop); });
    }
    tasks.emplace_back([played](const std::stop_token&) { return chunksNeverDrawn(*played); });
    tasks.emplace_back([played](const std::stop_token&) { return everySpawnProblem(*played); });
    tasks.emplace_back([played](const std::stop_token&) { return missingThemes(*played); });
    tasks.emplace_back([played](const std::stop_token&) { return propertyProblems(*played); });
    return tasks;
}

Problems scenarioFaults(const ProjectFolder& folder, const std::string& scenarioId) {
    ScenarioReport report(folder, scenarioId);
    const auto rolls = folder.project.fairRolls.find(scenarioId);
    if (checkWithoutSearch(report) && rolls != folder.project.fairRolls.end()) {
        checkServedRolls(report, *planRun(folder.project, scenarioId), rolls->second, {});
    }
    return report.problems();
}

Diagnostics diagnoseRun(const ProjectFolder& folder, const std::string& scenarioId) {
    // A file that could not be read might have been in the pool.
    Diagnostics diagnostics;
    std::ranges::copy_if(fileProblems(folder), std::back_inserter(diagnostics),
                         [](const Problem& problem) { return problem.check == fileCheck; });
    const Scenario& scenario = folder.project.scenarios.at(scenarioId);
    const Rules rules = rulesIn(scenario, folder.project.settings.rules);
    for (const std::string& id : chunksUsedBy(folder.project, scenario)) {
        appendAll(diagnostics, errorsIn(folder.project.chunks.at(id), rules, folder.fileOfChunk(id)));
        appendAll(diagnostics, spawnProblems(folder, id));
    }
    appendAll(diagnostics, scenarioFaults(folder, scenarioId));
    return diagnostics;
}

} // namespace lanesmith
