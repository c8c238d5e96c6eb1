#include "app/cli/input.h"

#include "core/analysis/scenario_checks.h"
#include "core/analysis/vetting.h"
#include "core/format/chunk_file.h"
#include "core/format/pack_file.h"
#include "core/format/project_file.h"
#include "core/format/text_file.h"
#include "core/run/standard_scenarios.h"

#include <iostream>

namespace lanesmith::cli {
namespace {

std::string noSuchScenario(const Project& project, const std::string& id) {
    std::string known;
    for (const auto& [each, scenario] : project.scenarios) {
        known += (known.empty() ? "" : ", ") + each;
    }
    return "has no scenario " + inQuotes(id) + (known.empty() ? ", nor any other" : "; it has " + known);
}

} // namespace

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

Exit withChunk(const Arguments& arguments, Exit (*command)(const Arguments&, const Chunk&, const Rules&)) {
    const Parsed<ProjectFolder> folder = loadLoneChunk(arguments.target);
    if (!folder.value) {
        return report(folder.diagnostics);
    }
    report(folder.value->diagnostics);
    const Project& project = folder.value->project;
    const Chunk& chunk = project.chunks.begin()->second;
    Rules rules = project.settings.rules;
    if (arguments.column) {
        rules.startColumn.reset();
    }
    const Exit status = report(errorsIn(chunk, rules, pathText(arguments.target)));
    return status == Exit::Fine ? command(arguments, chunk, rules) : status;
}

Parsed<ProjectFolder> loadProjectOrPack(const std::filesystem::path& path) {
    if (std::error_code ignored; is_directory(path, ignored) || path.filename() == projectFileName) {
        return loadProject(path);
    }
    const Parsed<std::string> text = loadText(path, pathText(path), limits::pack);
    if (!text.value) {
        return {.diagnostics = text.diagnostics};
    }
    Parsed<Project> pack = readPack(*text.value, pathText(path));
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
