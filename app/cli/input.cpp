#include "app/cli/input.h"

#include "core/analysis/roll_proof.h"
#include "core/analysis/scenario_checks.h"
#include "core/analysis/vetting.h"
#include "core/format/chunk_file.h"
#include "core/format/pack_file.h"
#include "core/format/project_file.h"
#include "core/format/text_file.h"
#include "core/run/standard_scenarios.h"

#include <iostream>
#include <ranges>

namespace lanesmith::cli {
namespace {

/// Of the stages that place the chunk, the first in which this entry fails a proof, or else this roll does,
/// so that a witness needs no stage. If there is none such, the first.
std::optional<Serving> servingToShow(const std::string& id, const Arguments& arguments, const RunPlan& plan,
                                     const Gates& gates) {
    std::vector<Serving> servings;
    std::ranges::copy_if(std::views::keys(gates.ofChunks), std::back_inserter(servings),
                         [&](const Serving& serving) { return serving.chunk == id; });
    if (servings.size() < 2) {
        return servings.empty() ? std::nullopt : std::optional(servings.front());
    }
    return std::ranges::min(servings, {}, [&](const Serving& serving) {
        RollProver prover(plan.find(serving)->chunk, plan.recipe(serving.stage), plan.rules(),
                          gates.ofChunks.at(serving));
        const bool isOpen = arguments.column &&
                            openColumnsOf(prover.terrainOf(arguments.seed)[0]).contains(*arguments.column);
        const TickSpan entry{arguments.at, arguments.at + oneTick};
        return std::pair(!prover.flawOf(arguments.seed, entry, isOpen ? arguments.column : std::nullopt),
                         !prover.flawOf(arguments.seed));
    });
}

Exit addScenario(const Arguments& arguments, const std::string& chunkId, LoadedChunk& loaded) {
    const auto refuse = [&](const std::string& cause) {
        return report({{Severity::Unreadable, pathText(arguments.target), "", cause}});
    };
    const std::optional<std::filesystem::path> root = projectRootAbove(arguments.target);
    if (!root) {
        return refuse("is in no project, so --scenario names nothing");
    }
    Parsed<ProjectFolder> folder = loadProject(*root);
    if (!folder.value) {
        return report(folder.diagnostics);
    }
    const Project project = withStandardScenarios(std::move(folder.value->project));
    const auto scenario = project.scenarios.find(arguments.scenario);
    if (scenario == project.scenarios.end()) {
        return refuse("its project " + noSuchScenario(project, arguments.scenario));
    }
    const SharedPlan plan = planRun(project, scenario->second);
    const Gates gates = gatesOf(*plan);
    const std::optional<Serving> serving = servingToShow(chunkId, arguments, *plan, gates);
    if (!serving) {
        return refuse("the scenario " + inQuotes(arguments.scenario) + " never places it");
    }
    loaded.scenario = plan->recipe(serving->stage);
    loaded.rules = rulesIn(loaded.scenario, loaded.rules);
    loaded.ends = gates.ofChunks.at(*serving);
    return Exit::Fine;
}

} // namespace

std::string noSuchScenario(const Project& project, const std::string& id) {
    std::string known;
    for (const auto& [each, scenario] : project.scenarios) {
        known += (known.empty() ? "" : ", ") + each;
    }
    return "has no scenario " + inQuotes(id) + (known.empty() ? ", nor any other" : "; it has " + known);
}

Exit exitFor(Severity worst) {
    if (worst == Severity::Unreadable) {
        return Exit::Failed;
    }
    return worst == Severity::Error ? Exit::DesignErrors : Exit::Fine;
}

Exit report(const Diagnostics& diagnostics) {
    for (const Diagnostic& diagnostic : diagnostics) {
        std::cerr << (diagnostic.severity < Severity::Error ? "warning: " : "") << diagnostic.text() << '\n';
    }
    return exitFor(worstOf(diagnostics));
}

Exit withChunk(const Arguments& arguments, Exit (*command)(const Arguments&, const LoadedChunk&)) {
    const Parsed<ProjectFolder> folder = loadLoneChunk(arguments.target);
    if (!folder.value) {
        return report(folder.diagnostics);
    }
    report(folder.value->diagnostics);
    const Project& project = folder.value->project;
    const auto& [id, chunk] = *project.chunks.begin();
    LoadedChunk loaded{chunk, project.settings.rules, project.settings.catalogue};
    if (arguments.column) {
        loaded.rules.startColumn.reset();
    }
    Exit status = report(errorsIn(chunk, loaded.rules, pathText(arguments.target)));
    if (status == Exit::Fine && !arguments.scenario.empty()) {
        status = addScenario(arguments, id, loaded);
    }
    return status == Exit::Fine ? command(arguments, loaded) : status;
}

Parsed<ProjectFolder> loadProjectOrPack(const std::filesystem::path& path) {
    if (std::error_code ignored; is_directory(path, ignored) || path.filename() == projectFileName) {
        return loadProject(path);
    }
    Parsed<Project> pack = loadPack(path);
    if (!pack.value) {
        return {.diagnostics = pack.diagnostics};
    }
    return {ProjectFolder{.project = std::move(*pack.value), .diagnostics = pack.diagnostics}};
}

Exit withScenario(const Arguments& arguments, Exit (*command)(const Arguments&, const SharedPlan&)) {
    Parsed<ProjectFolder> folder = loadProjectOrPack(arguments.target);
    if (!folder.value) {
        return report(folder.diagnostics);
    }
    Project& project = folder.value->project = withStandardScenarios(std::move(folder.value->project));
    const std::string& id = arguments.scenario;
    if (!project.scenarios.contains(id)) {
        report(folder.value->diagnostics);
        return report({{Severity::Unreadable, pathText(arguments.target), "", noSuchScenario(project, id)}});
    }
    std::erase_if(project.scenarios, [&](const auto& entry) { return entry.first != id; });
    project = vetted(std::move(project));
    const Exit status = report(diagnoseRun(*folder.value, id));
    return status == Exit::Fine ? command(arguments, planRun(project, id)) : status;
}

} // namespace lanesmith::cli
