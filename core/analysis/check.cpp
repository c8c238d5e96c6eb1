#include "core/analysis/check.h"

#include "core/analysis/best_run.h"
#include "core/analysis/property_checks.h"
#include "core/analysis/scenario_checks.h"
#include "core/analysis/vetting.h"
#include "core/format/text_file.h"
#include "core/run/run_plan.h"

namespace lanesmith {
namespace {

/// Whether players only ever meet rolls of the chunk that have been vetted, or the one roll of a level.
bool isAlwaysVetted(const Project& project, const std::string& id) {
    const auto chunk = project.chunks.find(id);
    if (chunk == project.chunks.end() || std::ranges::none_of(chunk->second.lanes, hasRolls)) {
        return false;
    }
    bool drawn = false;
    for (const auto& [name, scenario] : project.scenarios) {
        if (isUsedBy(scenario, id, chunk->second)) {
            if (!scenario.vetsRolls() && !scenario.level) {
                return false;
            }
            drawn = true;
        }
    }
    return drawn;
}

/// Whether the problem is with some rolls, and others would do.
bool isLuckOfTheRoll(const Problem& problem, const ChunkReport& report, const Rules& rules) {
    return (problem.check == "impossible" || problem.check == "unproven" || problem.check == tightCheck) &&
           report.sample->median().rating.windowMs() >= std::max<std::int64_t>(rules.minWindowMs, 1);
}

} // namespace

Problems problemsInProject(const ChunkReport& report, const Project& project) {
    Problems problems = report.problems;
    for (Problem& problem : problems) {
        if (isLuckOfTheRoll(problem, report, rulesOfChunk(project, problem.chunk)) &&
            isAlwaysVetted(project, problem.chunk)) {
            problem.severity = Severity::Hint;
            problem.cause =
                "fair scenarios serve only the rolls that pass their test. Among all rolls, " + problem.cause;
        }
    }
    return problems;
}

Problems gravestFirst(Problems problems) {
    Problems sorted;
    for (const Severity severity :
         {Severity::Unreadable, Severity::Error, Severity::Warning, Severity::Hint}) {
        for (Problem& problem : problems) {
            if (problem.severity == severity) {
                sorted.push_back(std::move(problem));
            }
        }
    }
    return sorted;
}

Problems fileProblems(const ProjectFolder& folder) {
    Problems problems;
    for (const Diagnostic& diagnostic : folder.diagnostics) {
        problems.push_back({diagnostic, themeIdOf(pathFromText(diagnostic.file)) ? themeCheck : fileCheck});
    }
    return problems;
}

Problems gatherProblems(const ProjectFolder& folder, const ChunkReports& reports, Problems others) {
    Problems problems = fileProblems(folder);
    for (const auto& [id, report] : reports) {
        for (Problem& problem : problemsInProject(report, folder.project)) {
            problem.file = folder.fileOfChunk(id);
            problems.push_back(std::move(problem));
        }
    }
    std::ranges::move(others, std::back_inserter(problems));
    return gravestFirst(std::move(problems));
}

Problems runChecks(const std::vector<CheckTask>& tasks, const std::stop_token& stop,
                   const Progress& progress) {
    std::vector<Problems> found(tasks.size());
    forEachInParallel(
        tasks.size(), [&](std::size_t index) { found[index] = tasks[index](stop); }, stop, progress);
    Problems problems;
    for (Problems& more : found) {
        std::ranges::move(more, std::back_inserter(problems));
    }
    return problems;
}

std::vector<CheckTask> chunkChecks(const Project& project, ChunkReports& reports) {
    std::vector<CheckTask> tasks;
    for (const auto& [id, chunk] : project.chunks) {
        if (const auto [slot, isNew] = reports.try_emplace(id); isNew) {
            tasks.emplace_back(
                [&project, &id = id, &chunk = chunk, &report = slot->second](const std::stop_token& stop) {
                    report = checkChunk({id, chunk, rulesOfChunk(project, id)}, stop).value_or(ChunkReport{});
                    return Problems{};
                });
        }
    }
    return tasks;
}

bool failsProof(const Problem& problem, const std::string& scenarioId) {
    // A file that could not be read might have been in the pool.
    return problem.severity >= Severity::Error && problem.check != themeCheck &&
           problem.check != propertyCheck && (problem.scenario == scenarioId || problem.check == fileCheck);
}

std::optional<ProjectReport> checkProject(const ProjectFolder& folder, ChunkReports known,
                                          const std::stop_token& stop, const Progress& progress) {
    std::vector<CheckTask> tasks = scenarioChecks(folder);
    std::ranges::move(chunkChecks(folder.project, known), std::back_inserter(tasks));
    Problems others = runChecks(tasks, stop, progress);
    if (stop.stop_requested()) {
        return std::nullopt;
    }
    ProjectReport report{gatherProblems(folder, known, std::move(others)), std::move(known)};
    for (const auto& [id, scenario] : folder.project.scenarios) {
        const auto fails = [&name = id](const Problem& problem) { return failsProof(problem, name); };
        if (scenario.isProven()) {
            report.proofs[id] = {std::ranges::none_of(report.problems, fails),
                                 minWindowOf(scenario, rulesIn(scenario, folder.project.settings.rules))};
        }
        if (scenario.asLevel() != nullptr) {
            const bool sound = std::ranges::none_of(report.problems, fails);
            report.levels[id] = sound ? bestTimeOf(vettedPlan(folder.project, id, stop), stop) : std::nullopt;
        }
    }
    return report;
}

} // namespace lanesmith
