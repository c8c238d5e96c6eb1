#include "core/analysis/check.h"

#include "core/analysis/scenario_checks.h"
#include "core/run/run_plan.h"

namespace lanesmith {
namespace {

/// Whether players only ever meet rolls of the chunk that have been vetted.
bool isAlwaysVetted(const Project& project, const std::string& id) {
    const auto chunk = project.chunks.find(id);
    if (chunk == project.chunks.end() || std::ranges::none_of(chunk->second.lanes, hasRolls)) {
        return false;
    }
    bool drawn = false;
    for (const auto& [name, scenario] : project.scenarios) {
        if (weightInPool(scenario, id, chunk->second) > 0 || std::ranges::count(scenario.sequence, id) > 0) {
            if (!scenario.fair) {
                return false;
            }
            drawn = true;
        }
    }
    return drawn;
}

/// Whether the problem is with some rolls, and others would do.
bool isLuckOfTheRoll(const Problem& problem, const ChunkReport& report, const Rules& rules) {
    return (problem.check == "impossible" || problem.check == "unproven" || problem.check == "tight") &&
           report.sample->median().rating.windowMs() >= std::max<std::int64_t>(rules.minWindowMs, 1);
}

} // namespace

Problems gatherProblems(const ProjectFolder& folder, const ChunkReports& reports, Problems others) {
    Problems problems;
    for (const Diagnostic& diagnostic : folder.diagnostics) {
        problems.push_back({diagnostic, "file"});
    }
    for (const auto& [id, report] : reports) {
        for (Problem problem : report.problems) {
            problem.file = folder.fileOfChunk(id);
            if (isLuckOfTheRoll(problem, report, folder.project.settings.rules) &&
                isAlwaysVetted(folder.project, id)) {
                problem.severity = Severity::Hint;
                problem.cause = "before fair scenarios vet its rolls, " + problem.cause;
            }
            problems.push_back(std::move(problem));
        }
    }
    std::ranges::move(others, std::back_inserter(problems));
    std::ranges::stable_sort(problems, std::greater(), &Problem::severity);
    return problems;
}

std::optional<ProjectReport> checkProject(const ProjectFolder& folder, ChunkReports known,
                                          const std::stop_token& stop, const Progress& progress) {
    const Project& project = folder.project;
    std::vector<CheckTask> tasks = scenarioChecks(folder);
    for (const auto& entry : project.chunks) {
        if (const auto [slot, isNew] = known.try_emplace(entry.first); isNew) {
            tasks.emplace_back([&, &report = slot->second](const std::stop_token& token) {
                report = checkChunk({entry.first, entry.second, project.settings.rules}, token)
                             .value_or(ChunkReport{});
                return Problems{};
            });
        }
    }

    std::vector<Problems> found(tasks.size());
    forEachInParallel(
        tasks.size(), [&](std::size_t index) { found[index] = tasks[index](stop); }, stop, progress);
    if (stop.stop_requested()) {
        return std::nullopt;
    }
    Problems others;
    for (Problems& more : found) {
        std::ranges::move(more, std::back_inserter(others));
    }
    return ProjectReport{gatherProblems(folder, known, std::move(others)), std::move(known)};
}

} // namespace lanesmith
