#include "core/review/figures.h"

#include "core/analysis/check.h"
#include "core/analysis/difficulty.h"
#include "core/analysis/scenario_checks.h"
#include "core/analysis/venues.h"
#include "core/analysis/vetting.h"

namespace lanesmith {
namespace {

std::optional<bool> proofOfScenario(ProjectFolder folder, const std::string& id,
                                    const std::stop_token& stop) {
    std::erase_if(folder.project.scenarios, [&](const auto& entry) { return entry.first != id; });
    if (folder.project.scenarios.empty() || !folder.project.scenarios.at(id).isProven()) {
        return std::nullopt;
    }
    return std::ranges::none_of(runChecks(scenarioChecks(folder), stop),
                                [&](const Problem& problem) { return failsProof(problem, id); });
}

bool bearsOn(const PartDiff& diff, const std::string& scenarioId, const Project& project) {
    const auto scenario = project.scenarios.find(scenarioId);
    const auto chunk = project.chunks.find(diff.id);
    return diff.subject == Subject::Settings ||
           (diff.subject == Subject::Chunk && scenario != project.scenarios.end() &&
            chunk != project.chunks.end() && isUsedBy(scenario->second, diff.id, chunk->second));
}

} // namespace

Figures figuresOfChunk(const Project& project, const std::string& id, const std::stop_token& stop) {
    if (!project.chunks.contains(id)) {
        return {};
    }
    const Chunk& chunk = project.chunks.at(id);
    const Rules rules = rulesOfChunk(project, id);
    Figures figures;
    if (const std::optional<ChunkReport> report = checkChunk({id, chunk, rules}, stop);
        report && report->sample) {
        figures.worst = report->sample->worst().rating;
        figures.difficulty = suggestedDifficulty(chunk, rules, stop);
    }
    for (const Venue& venue : venuesOf(project, id)) {
        if (venue.recipe.isProven() && figures.proven.value_or(true)) {
            RollProver prover(chunk, venue.recipe, venue.rules, venue.ends, stop);
            figures.proven = figures.worst && !proveChunk(id, prover, stop).seeds.empty();
        }
    }
    return figures;
}

Comparison withProofs(Comparison comparison, const ProjectFolder& before, const ProjectFolder& after,
                      const std::stop_token& stop) {
    Comparison affected;
    for (const auto& entry : after.project.scenarios) {
        const std::string& id = entry.first;
        const auto isOwn = [&](const PartDiff& diff) {
            return diff.subject == Subject::Scenario && diff.id == id;
        };
        const auto bears = [&](const PartDiff& diff) {
            return bearsOn(diff, id, before.project) || bearsOn(diff, id, after.project);
        };
        if (before.project.scenarios.contains(id) && std::ranges::none_of(comparison, isOwn) &&
            std::ranges::any_of(comparison, bears)) {
            affected.push_back({Subject::Scenario, id, Fate::Affected});
        }
    }
    for (Comparison* diffs : {&comparison, &affected}) {
        for (PartDiff& diff : *diffs) {
            if (diff.subject == Subject::Scenario) {
                diff.before.proven = proofOfScenario(before, diff.id, stop);
                diff.after.proven = proofOfScenario(after, diff.id, stop);
            }
        }
    }
    std::ranges::copy_if(affected, std::back_inserter(comparison),
                         [](const PartDiff& diff) { return diff.before != diff.after; });
    std::ranges::sort(comparison, {}, [](const PartDiff& diff) { return std::tie(diff.subject, diff.id); });
    return comparison;
}

Comparison withFigures(Comparison comparison, const ProjectFolder& before, const ProjectFolder& after,
                       const Progress& progress) {
    const auto rate = [&](std::size_t index) {
        if (PartDiff& diff = comparison[index / 2]; diff.subject == Subject::Chunk) {
            const bool isOld = index % 2 == 0;
            (isOld ? diff.before : diff.after) = figuresOfChunk((isOld ? before : after).project, diff.id);
        }
    };
    forEachInParallel(comparison.size() * 2, rate, {}, progress);
    return withProofs(std::move(comparison), before, after);
}

} // namespace lanesmith
